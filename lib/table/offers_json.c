#include "table/offers_json.h"

#include "table/aide.h"
#include "table/orders.h"

static void put_shortcut(glpr_json *out, const char *line, const char *label, const char *group)
{
    glpr_json_open(out, NULL, '{');
    glpr_json_text(out, "line", line);
    glpr_json_text(out, "label", label);
    glpr_json_text(out, "group", group);
    glpr_json_close(out, '}');
}

static void put_for_generals(glpr_json *out, const glpr_moment *now, const int32_t *has_last_turn)
{
    const glpr_menu *menu = &now->menu;
    bool can_order = false;
    for (int32_t i = 0; i < menu->count; i++) {
        const int32_t general = menu->items[i].group;
        const char *id = piece_id(now->game, general);
        can_order |= menu->items[i].step.verb == GALLOPER_VERB_ORDER;
        if (i + 1 < menu->count && menu->items[i + 1].group == general)
            continue;
        if (can_order)
            put_shortcut(out, glpr_pool_format(out->pool, "%s: all", id), "Order all", id);
        if (has_last_turn[general])
            put_shortcut(out, glpr_pool_format(out->pool, "again %s", id), "As last turn", id);
        put_shortcut(out, glpr_pool_format(out->pool, "%s: pass", id), "Sit out the turn", id);
        can_order = false;
    }
}

static void put_for_officer(glpr_json *out, const glpr_moment *now, const int32_t *has_last_turn)
{
    bool can_pass_on = false;
    for (int32_t i = 0; i < now->menu.count && glpr_is_passing_on(now->game); i++) {
        const galloper_step *step = &now->menu.items[i].step;
        can_pass_on |=
            glpr_is_action(step->verb) && glpr_is_lacking(now->game, step->piece, step->target);
    }
    if (can_pass_on)
        put_shortcut(out, "all", "To all who lack it", NULL);
    if (has_last_turn[prompt_of(now->game).who])
        put_shortcut(out, "again", "As last turn", NULL);
}

void glpr_json_shortcuts(glpr_json *out, const glpr_moment *now)
{
    const galloper_game *game = now->game;
    const galloper_prompt prompt = prompt_of(game);
    int32_t *has_last_turn = glpr_pool_zeros(out->pool, pieces_of(game));
    glpr_json_open(out, "shortcuts", '[');
    if (has_last_turn && !now->query.asking && prompt.reason == GALLOPER_REASON_ACTION) {
        const glpr_steps earlier = glpr_last_turns_actions(out->pool, game);
        for (int32_t i = 0; i < earlier.count; i++)
            has_last_turn[earlier.items[i].piece] = true;
        (manner_of(game)->has_pips ? put_for_officer : put_for_generals)(out, now, has_last_turn);
        put_shortcut(out, glpr_pool_format(out->pool, "pass %s", side_id(game, prompt.side)),
                     "All sit out the turn", NULL);
    }
    glpr_json_close(out, ']');
}

static void put_verbs_for(glpr_json *out, const galloper_game *game, int32_t piece)
{
    const galloper_presence presence = piece_get(game, piece, GALLOPER_ATTRIBUTE_PRESENCE);
    const bool is_here = presence == GALLOPER_PRESENCE_PRESENT;
    const bool can_come = !is_here && is_present(game, commander_of(game, piece));
    const bool is_junior = is_here && !is_chief(game, piece);
    const bool commands = is_officer(game, piece);
    const bool suits[] = {
        [GALLOPER_VERB_PLACE] = is_here && is_on_map(game),
        [GALLOPER_VERB_SPEND] = is_here && piece_get(game, piece, GALLOPER_ATTRIBUTE_ACTIONS),
        [GALLOPER_VERB_ENTER] = can_come && presence == GALLOPER_PRESENCE_ABSENT,
        [GALLOPER_VERB_REMOVE] = is_junior,
        [GALLOPER_VERB_ATTACH] = is_junior && !commands,
        [GALLOPER_VERB_SET] = is_here,
        [GALLOPER_VERB_CONTACT] =
            is_junior && commands && piece_get(game, piece, GALLOPER_ATTRIBUTE_WRITTEN),
        [GALLOPER_VERB_REPLACE] = is_here && commands,
        [GALLOPER_VERB_RESTORE] = can_come && presence == GALLOPER_PRESENCE_REMOVED,
        [GALLOPER_VERB_TRANSFER] = is_junior && commands,
    };
    for (galloper_verb verb = 1; verb < GLPR_COUNT(suits); verb++)
        if (suits[verb])
            glpr_json_text(out, NULL, galloper_name(GALLOPER_NAMES_VERB, verb));
}

void glpr_json_umpire(glpr_json *out, const galloper_game *seen)
{
    glpr_json_open(out, "umpire", '{');
    for (int32_t piece = 0; piece < pieces_of(seen); piece++) {
        glpr_json_open(out, piece_id(seen, piece), '[');
        if (galloper_game_wait(seen) != GALLOPER_WAIT_OVER)
            put_verbs_for(out, seen, piece);
        glpr_json_close(out, ']');
    }
    glpr_json_close(out, '}');
}
