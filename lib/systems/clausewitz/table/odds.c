/* The odds of an order before it is given. By tape, they are as if the unit were close by. */
#include "table/reply/odds.h"
#include "systems/clausewitz/table/table.h"
#include "table/json/game.h"
#include "table/secrets.h"

static bool request_order(const galloper_game *game, int32_t general, int32_t unit,
                          galloper_request *request)
{
    *request = (galloper_request){
        .roll = GALLOPER_ROLL_ORDER,
        .general = piece_get(game, general, GALLOPER_ATTRIBUTE_RATING),
        .brigade = piece_get(game, unit, GALLOPER_ATTRIBUTE_RATING),
        .distance = game->rules->order.free,
    };
    const galloper_point from = place_of(game, general);
    const galloper_point to = place_of(game, unit);
    return !game->setup->on_map || !galloper_length_between(&from, &to, &request->distance);
}

/* A division's roll, as the unit that needs most reads it. */
static bool request_hardest(const galloper_game *game, int32_t general, galloper_request *request)
{
    int32_t highest = 0;
    GLPR_FOR_OWN(game, general, unit) {
        galloper_request each;
        if (!glpr_can_be_ordered(&game->pieces[unit]) || !request_order(game, general, unit, &each))
            continue;
        const int32_t score = glpr_need_of(game, &each).score;
        if (score && score <= highest)
            continue;
        *request = each;
        highest = score ? score : INT32_MAX;
    }
    return highest != 0;
}

void glpr_clausewitz_show_odds(glpr_table_draft *draft)
{
    const glpr_menu *menu = &draft->last->reply.menu;
    bool has_shown = false;
    for (int32_t i = 0; i < menu->count; i++) {
        const galloper_step *step = &menu->items[i].step;
        galloper_request request;
        galloper_odds odds;
        if (step->verb != GALLOPER_VERB_ORDER ||
            !request_order(draft->game, step->piece, step->target, &request) ||
            galloper_odds_roll(draft->game->rules, &request, &odds))
            continue;
        glpr_show_outcomes(draft, glpr_title_seen(draft, step->target), request.roll, &odds);
        has_shown = true;
    }
    if (has_shown && draft->game->setup->asks_distances)
        glpr_table_show(draft, GALLOPER_LOOK_ASIDE,
                        draft->game->setup->on_map
                            ? "These go by the straight line, and the distance will be asked."
                            : "These are for a unit that is close by.");
}

void glpr_clausewitz_put_choice(glpr_json *out, const galloper_game *game,
                                const galloper_step *choice)
{
    galloper_request request;
    if ((choice->verb == GALLOPER_VERB_DIVISION &&
         request_hardest(game, choice->piece, &request)) ||
        (choice->verb == GALLOPER_VERB_ORDER &&
         request_order(game, choice->piece, choice->target, &request)))
        glpr_json_chances(out, game, &request);
}
