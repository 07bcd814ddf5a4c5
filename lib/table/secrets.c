#include "table/secrets.h"

#include "game/check.h"
#include "game/step_parse.h"
#include "game/view.h"

const galloper_game *glpr_seen(glpr_table_draft *draft)
{
    glpr_table_state *next = &draft->next;
    if (next->viewer == GALLOPER_NONE)
        return draft->game;
    if (!next->reply.view || draft->viewed_at != draft->game->state.steps) {
        glpr_table_drop_view(draft);
        draft->viewed_at = draft->game->state.steps;
        draft->pool->failed |=
            galloper_game_view(draft->game, next->viewer, &next->reply.view) != 0;
    }
    return next->reply.view ? next->reply.view : draft->game;
}

/* A piece has the same id in a game and in its views, but not the same number. */
static int32_t same_piece(const galloper_game *from, int32_t piece, const galloper_game *in)
{
    return piece == GALLOPER_NONE || from == in
               ? piece
               : glpr_roster_find(roster_of(in), piece_id(from, piece));
}

const char *glpr_title_seen(glpr_table_draft *draft, int32_t piece)
{
    const galloper_game *seen = glpr_seen(draft);
    return piece_name(seen, same_piece(draft->game, piece, seen));
}

int32_t glpr_piece_in_game(glpr_table_draft *draft, int32_t seen)
{
    return same_piece(glpr_seen(draft), seen, draft->game);
}

int32_t glpr_find_known(glpr_table_draft *draft, const char *word)
{
    return glpr_piece_in_game(draft, find_id(glpr_seen(draft), GALLOPER_PART_PIECE, word));
}

const char *glpr_step_seen(glpr_pool *pool, const glpr_table_state *state,
                           const galloper_step *step)
{
    const galloper_game *game = state->game;
    if (step->verb != GALLOPER_VERB_CAPTURE || state->viewer == GALLOPER_NONE)
        return glpr_step_line(pool, game, step);
    const galloper_dispatch captured = adc_numbered(game, step->value);
    int32_t place = 0;
    for (int32_t i = 0; i < glpr_adcs_out(game); i++)
        place += adc_of(game, i).from == captured.from && adc_of(game, i).number <= step->value;
    return glpr_pool_format(pool, "capture %d from %s", place, piece_id(game, captured.from));
}

/* Checks a step by the rules alone, where a view would first ask whose it is. */
static galloper_status check_by_rules(const galloper_game *game, const char *step,
                                      galloper_error *error)
{
    glpr_input line;
    GLPR_TRY(glpr_input_parse(game, step, &line, error));
    return glpr_check(&(glpr_objection){game, NULL, error}, &line);
}

galloper_status glpr_refusal_seen(glpr_table_draft *draft, const galloper_game *game, int32_t side,
                                  const char *step)
{
    const glpr_table_state *next = &draft->next;
    /* Other errors are about a figure that he has typed himself. */
    if (draft->error.status != GALLOPER_ERROR_REFUSED)
        return draft->error.status;
    if (side == GALLOPER_NONE &&
        (glpr_is_shared(&next->options) || next->has_seats || glpr_is_seat(next)))
        side = prompt_of(game).side;
    if (!glpr_is_side(side))
        side = next->viewer;
    if (side == GALLOPER_NONE)
        return draft->error.status;
    galloper_game *view = NULL;
    GLPR_TRY(glpr_table_check(draft, galloper_game_view(game, side, &view)));
    const galloper_status status = check_by_rules(view, step, &draft->error);
    galloper_game_free(view);
    return status ? status : GLPR_DECLINE(draft, "that cannot be done now");
}

bool glpr_is_asked_for_enemy(const glpr_table_state *state)
{
    return glpr_is_lone(state) && !glpr_sees_question(state->game, state->viewer);
}

galloper_prompt glpr_prompt_seen(const glpr_table_state *state, const galloper_game *seen)
{
    galloper_prompt prompt = prompt_of(seen);
    if (!glpr_is_asked_for_enemy(state))
        return prompt;
    const galloper_prompt whole = prompt_of(state->game);
    prompt.wait = whole.wait;
    prompt.side = whole.side;
    if (whole.wait == GALLOPER_WAIT_DISTANCE) {
        prompt.reason = whole.reason;
        prompt.who = same_piece(state->game, whole.who, seen);
        prompt.officer = same_piece(state->game, whole.officer, seen);
        prompt.from = whole.from;
        prompt.to = whole.to;
        prompt.on_map = whole.on_map;
    } else {
        prompt.result.dice = whole.result.dice;
        prompt.lowest = whole.lowest;
        prompt.highest = whole.highest;
    }
    return prompt;
}

const char *glpr_question_seen(glpr_pool *pool, const glpr_table_state *state,
                               const galloper_game *seen)
{
    if (!glpr_is_asked_for_enemy(state))
        return glpr_question_line(pool, seen);
    const galloper_prompt prompt = glpr_prompt_seen(state, seen);
    if (prompt.wait != GALLOPER_WAIT_DISTANCE)
        return glpr_pool_format(pool, "Roll %d %s for %s, showing %d to %d.", prompt.result.dice,
                                prompt.result.dice == 1 ? "die" : "dice",
                                side_name(seen, prompt.side), prompt.lowest, prompt.highest);
    const char *officer = piece_name(seen, prompt.officer);
    if (prompt.reason != GALLOPER_REASON_RIDE)
        return glpr_pool_format(pool, "How far is %s from %s?", piece_name(seen, prompt.who),
                                officer);
    /* The turn tells one rider from another, as his number would, but counts none of them. */
    return glpr_pool_format(pool, "How far is the ADC that %s sent in turn %d from %s?", officer,
                            adc_numbered(state->game, prompt_of(state->game).adc).turn,
                            piece_name(seen, prompt.who));
}

/* One who has watched through other eyes, or has only now sat down, has nothing to catch up on. */
static void skip_history(glpr_table_draft *draft, int32_t viewer)
{
    const glpr_table_state *last = draft->last;
    const bool was_told_apart =
        viewer != GALLOPER_NONE && (glpr_players_options(last).secret || last->has_seats);
    glpr_table_drop_view(draft);
    draft->next.viewer = viewer;
    if (!was_told_apart && (viewer != last->viewer || last->is_blank || last->options.exact))
        *glpr_told(&draft->next) = glpr_seen(draft)->event_count;
}

void glpr_choose_viewer(glpr_table_draft *draft)
{
    glpr_table_state *next = &draft->next;
    const int32_t former = next->viewer;
    const bool is_shared = glpr_is_shared(&next->options);
    int32_t viewer = glpr_screen_viewer(next);
    if (is_shared) {
        const int32_t asked = prompt_of(draft->game).side;
        viewer = (asked == GALLOPER_NONE ? former : asked) == 1;
        skip_history(draft, !viewer);
    }
    skip_history(draft, viewer);
    const bool changes_hands =
        former != GALLOPER_NONE && viewer != GALLOPER_NONE && (next->is_blank || viewer != former);
    next->is_blank = is_shared || (next->options.secret && changes_hands);
    next->reply.events_from = *glpr_told(next);
}

int32_t glpr_side_awaited(const glpr_table_state *state)
{
    if (state->is_blank)
        return state->viewer;
    if (!glpr_is_shared(&state->options))
        return GALLOPER_NONE;
    const int32_t side = prompt_of(state->game).side;
    return side == state->viewer ? GALLOPER_NONE : side;
}

void glpr_hand_over(glpr_table_draft *draft)
{
    glpr_table_state *next = &draft->next;
    glpr_table_drop_view(draft);
    next->viewer = glpr_side_awaited(next);
    next->is_blank = !next->is_blank;
    next->reply.events_from = *glpr_told(next);
    if (next->is_blank)
        glpr_table_duty(draft, GALLOPER_DUTY_CLEAR, "");
}

void glpr_forget_undone(glpr_table_draft *draft)
{
    glpr_table_state *next = &draft->next;
    const int32_t viewer = next->viewer;
    for (int32_t each = GALLOPER_NONE; each < GLPR_SIDES; each++) {
        next->viewer = each;
        glpr_table_drop_view(draft);
        if (each != viewer && *glpr_told(next) == 0)
            continue;
        const int32_t end = glpr_seen(draft)->event_count;
        if (end < *glpr_told(next))
            *glpr_told(next) = end;
        if (each == viewer && end < next->reply.events_from)
            next->reply.events_from = end;
    }
    glpr_table_drop_view(draft);
    next->viewer = viewer;
}
