#include "table/seats.h"

#include "base/words.h"
#include "game/view.h"
#include "table/queue/queue.h"
#include "table/read/words.h"
#include "table/secrets.h"
#include "table/steps/answers.h"

static galloper_status check_seat(const glpr_table_state *state, int32_t side,
                                  galloper_error *error)
{
    if (state->is_undecided)
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED,
                         "the umpire has yet to say how this game is played");
    if (state->options.secret)
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED,
                         "this table is `secret`, which is for players who share one "
                         "screen; seats keep their secrets without that option");
    if (state->options.automatic[side] && !state->options.open)
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED, "a commander plays %s",
                         side_name(state->game, side));
    return GALLOPER_OK;
}

galloper_status glpr_read_seat(const glpr_table_state *state, const char **line, int32_t *side,
                               galloper_error *error)
{
    glpr_pool pool = {0};
    const char *rest = *line;
    galloper_status status = GALLOPER_OK;
    *side = GALLOPER_NONE;
    if (glpr_same(glpr_next_word(&pool, &rest), "as")) {
        status = galloper_scenario_find(&state->game->setup->scenario, GALLOPER_PART_SIDE,
                                        glpr_next_word(&pool, &rest), side, error);
        status = status ? status : check_seat(state, *side, error);
        *line = rest;
    }
    if (pool.failed)
        status = GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    glpr_pool_free(&pool);
    return status;
}

void glpr_turn_to_seat(glpr_table_draft *draft, int32_t side)
{
    glpr_table_state *next = &draft->next;
    if (side != GALLOPER_NONE || next->is_seated)
        next->viewer = side == GALLOPER_NONE ? glpr_screen_viewer(next) : side;
    next->is_seated = side != GALLOPER_NONE;
}

galloper_prompt glpr_prompt_asked(const glpr_table_state *state)
{
    const galloper_prompt prompt = prompt_of(state->game);
    if (!glpr_is_seat(state) || prompt.side == state->viewer || prompt.wait == GALLOPER_WAIT_OVER)
        return prompt;
    const bool may_go_on = glpr_wait_seen(state->game, state->viewer) == GALLOPER_WAIT_NEXT &&
                           !glpr_is_ready(state, state->viewer);
    return (galloper_prompt){.turn = prompt.turn,
                             .wait = may_go_on ? GALLOPER_WAIT_NEXT : GALLOPER_WAIT_OTHER_SIDE,
                             .who = GALLOPER_NONE,
                             .side = GALLOPER_NONE,
                             .unit = GALLOPER_NONE};
}

static galloper_status not_yours(glpr_table_draft *draft, galloper_status status)
{
    draft->verdict = (galloper_verdict){
        .refusal = GALLOPER_REFUSAL_NOT_YOURS, .piece = GALLOPER_NONE, .target = GALLOPER_NONE};
    return status;
}

galloper_status glpr_refuse_player(glpr_table_draft *draft, const char *what)
{
    return not_yours(draft, GLPR_DECLINE(draft, "%s is not for a player", what));
}

galloper_status glpr_require_umpire(glpr_table_draft *draft, const char *what)
{
    return glpr_is_seat(&draft->next) ? glpr_refuse_player(draft, what) : GALLOPER_OK;
}

/* Whether nobody else has moved the game on since a seat's answer, or could have done so unseen. */
static bool is_still_his(const glpr_table_state *state, const glpr_answer *his)
{
    if (glpr_is_correcting(state) || !glpr_sees_question(state->game, state->viewer))
        return false;
    int32_t until = state->game->state.steps;
    for (const glpr_answer *each = state->answers; each != his; each = each->earlier) {
        if (each->side != his->side && (each->steps != until || each->former))
            return false;
        until = each->steps;
    }
    return true;
}

/* Whether all that has happened since is his own side's choices, with no die and no chit. */
static bool is_only_choices(const glpr_table_state *state, const glpr_answer *his)
{
    const galloper_game *game = state->game;
    for (const glpr_answer *each = state->answers; each != his->earlier; each = each->earlier)
        if (each->former)
            return false;
    for (int32_t i = his->steps; i < game->state.steps; i++) {
        const galloper_verb verb = logged_step(game, i).verb;
        if (glpr_verbs[verb].occasion != GLPR_SIDE_ANSWERS || verb == GALLOPER_VERB_ROLL)
            return false;
    }
    for (int32_t i = game->event_count - 1; i >= 0 && record_of(game, i).step >= his->steps; i--)
        if (record_of(game, i).event.side != his->side)
            return false;
    return true;
}

galloper_status glpr_seat_may_undo(glpr_table_draft *draft, const glpr_answer *earliest)
{
    const glpr_table_state *state = &draft->next;
    if (!glpr_is_seat(state) || (is_still_his(state, earliest) && is_only_choices(state, earliest)))
        return GALLOPER_OK;
    return not_yours(draft, GLPR_DECLINE(draft,
                                         "only the umpire can go back past a roll, a draw, a "
                                         "distance or what another has done; `%s:` withdraws what "
                                         "you have queued",
                                         side_id(draft->game, state->viewer)));
}

galloper_status glpr_seat_may_fix(glpr_table_draft *draft, const glpr_answer *wrong)
{
    const glpr_table_state *state = &draft->next;
    if (!glpr_is_seat(state) || (is_still_his(state, wrong) &&
                                 logged_step(state->game, wrong->steps).verb != GALLOPER_VERB_ROLL))
        return GALLOPER_OK;
    return not_yours(draft,
                     GLPR_DECLINE(draft, "only the umpire can correct the seed's dice, or an "
                                         "answer that another has played on from"));
}

galloper_status glpr_take_seats_next(glpr_table_draft *draft)
{
    glpr_answer_note(draft, "next", 0);
    glpr_queue_ready(draft, draft->next.viewer);
    return GALLOPER_OK;
}
