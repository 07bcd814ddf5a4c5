/* The odds of an order before it is given. By tape, they are as if the unit were close by. */
#include "table/reply/odds.h"
#include "base/geometry.h"
#include "odds/odds.h"
#include "systems/clausewitz/table/table.h"
#include "table/json/game.h"
#include "table/secrets.h"

static galloper_request request_order(const galloper_game *game, int32_t general, int32_t unit)
{
    const galloper_length distance =
        game->setup->on_map ? glpr_distance(place_of(game, general), place_of(game, unit))
                            : game->rules->order.free;
    return glpr_order_request(game, general, unit, distance);
}

/* A division's roll, as the unit that needs most reads it. Its `roll` is 0 if there is none. */
static galloper_request request_hardest(const galloper_game *game, int32_t general)
{
    galloper_request hardest = {0};
    int32_t highest = 0;
    GLPR_FOR_OWN(game, general, unit) {
        if (!glpr_can_be_ordered(&game->pieces[unit]))
            continue;
        const galloper_request each = request_order(game, general, unit);
        const int32_t score = glpr_need_of(game, &each).score;
        if (score && score <= highest)
            continue;
        hardest = each;
        highest = score ? score : INT32_MAX;
    }
    return hardest;
}

void glpr_clausewitz_show_odds(glpr_table_draft *draft)
{
    const glpr_menu *menu = &draft->last->reply.menu;
    bool has_shown = false;
    for (int32_t i = 0; i < menu->count; i++) {
        const galloper_step *step = &menu->items[i].step;
        if (step->verb != GALLOPER_VERB_ORDER)
            continue;
        const galloper_request request = request_order(draft->game, step->piece, step->target);
        galloper_odds odds;
        glpr_odds_of_roll(draft->game->rules, &request, &odds);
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
    galloper_request request = {0};
    if (choice->verb == GALLOPER_VERB_DIVISION)
        request = request_hardest(game, choice->piece);
    else if (choice->verb == GALLOPER_VERB_ORDER)
        request = request_order(game, choice->piece, choice->target);
    if (request.roll)
        glpr_json_chances(out, game, &request);
}
