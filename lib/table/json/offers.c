#include "table/json/offers.h"

#include "game/turn.h"
#include "table/part.h"
#include "table/read/turns.h"
#include "table/seats.h"
#include "table/secrets.h"

void glpr_json_shortcut(glpr_json *out, const char *line, const char *label, const char *group)
{
    glpr_json_open(out, NULL, '{');
    glpr_json_text(out, "line", line);
    glpr_json_text(out, "label", label);
    glpr_json_text(out, "group", group);
    glpr_json_close(out, '}');
}

/* How a game may go on after its last turn, or end for good. */
static void put_endings(glpr_json *out, const glpr_table_state *now)
{
    const galloper_game *game = now->game;
    const bool is_over = galloper_game_wait(game) == GALLOPER_WAIT_OVER;
    const bool was_last = game->rules->turns && game->state.turn == game->rules->turns;
    if (was_last && (is_over || glpr_turn_is_over(game)))
        glpr_json_shortcut(out, "play 1 more turn", "Play one more turn", NULL);
    if (is_over && now->viewer != GALLOPER_NONE)
        glpr_json_shortcut(out, "reveal", "End for good, and reveal the secrets", NULL);
}

void glpr_json_shortcuts(glpr_json *out, const glpr_table_state *now)
{
    const galloper_game *game = now->game;
    const galloper_prompt prompt = glpr_prompt_asked(now);
    int32_t *can_repeat = glpr_pool_zeros(out->pool, game->piece_count);
    glpr_json_open(out, "shortcuts", '[');
    if (!now->reply.asked.asking && !glpr_is_seat(now) && !now->is_revealed)
        put_endings(out, now);
    if (can_repeat && !now->reply.asked.asking && prompt.reason == GALLOPER_REASON_ACTION) {
        const glpr_steps earlier = glpr_last_turns_actions(out->pool, game);
        for (int32_t i = 0; i < earlier.count; i++)
            can_repeat[earlier.items[i].piece] = true;
        if (part_of(game)->put_shortcuts)
            part_of(game)->put_shortcuts(out, now, can_repeat);
        if (prompt.who != GALLOPER_NONE && can_repeat[prompt.who])
            glpr_json_shortcut(out, "again", "As last turn", NULL);
        glpr_json_shortcut(out, glpr_pool_format(out->pool, "pass %s", side_id(game, prompt.side)),
                           "All sit out the turn", NULL);
    }
    glpr_json_close(out, ']');
}

/* Whether the referee would allow a step about a piece, if it came at the right time. */
static bool would_allow(const galloper_game *game, galloper_verb verb, int32_t piece)
{
    const glpr_input input = {{.verb = verb, .piece = piece, .value = 1}, "A successor"};
    return glpr_verbs[verb].check(&(glpr_objection){game, NULL, NULL}, &input) == GALLOPER_OK;
}

/* Some steps cannot be checked until the player has given their other parts. */
static bool suits(const galloper_game *game, galloper_verb verb, int32_t piece)
{
    if (verb == GALLOPER_VERB_SET)
        return is_present(game, piece);
    if (verb == GALLOPER_VERB_ATTACH || verb == GALLOPER_VERB_TRANSFER)
        return is_officer(game, piece) == (verb == GALLOPER_VERB_TRANSFER) &&
               would_allow(game, GALLOPER_VERB_REMOVE, piece);
    /* It is of use only to someone who can see what the officer makes of his order. */
    if (verb == GALLOPER_VERB_CONTACT && !piece_get(game, piece, GALLOPER_ATTRIBUTE_WRITTEN))
        return false;
    return glpr_is_umpires(verb) && glpr_verbs[verb].parts[0] == GLPR_PART_PIECE &&
           would_allow(game, verb, piece);
}

void glpr_json_umpire(glpr_json *out, const glpr_table_state *now, const galloper_game *seen)
{
    const bool has_none = galloper_game_wait(seen) == GALLOPER_WAIT_OVER || glpr_is_seat(now);
    glpr_json_open(out, "umpire", '{');
    for (int32_t piece = 0; piece < seen->piece_count; piece++) {
        glpr_json_open(out, piece_id(seen, piece), '[');
        for (galloper_verb verb = 1; verb <= GLPR_LAST_VERB && !has_none; verb++)
            if (suits(seen, verb, piece))
                glpr_json_text(out, NULL, galloper_name(GALLOPER_NAMES_VERB, verb));
        glpr_json_close(out, ']');
    }
    glpr_json_close(out, '}');
}
