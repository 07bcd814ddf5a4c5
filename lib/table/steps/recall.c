#include "table/steps/recall.h"

#include "game/view.h"
#include "table/queue/queue.h"
#include "table/secrets.h"
#include "table/steps/answers.h"
#include "table/steps/autoplay.h"

void glpr_recall_chance(glpr_table_state *state)
{
    galloper_table_options *options = &state->options;
    if (!state->game->setup->seeded)
        options->real_dice = options->real_chits = 1;
    for (int32_t i = 0; i < state->game->state.steps && !glpr_is_unattended(state); i++) {
        const galloper_verb verb = logged_step(state->game, i).verb;
        options->real_dice |= verb == GALLOPER_VERB_DICE;
        options->real_chits |= verb == GALLOPER_VERB_CHIT;
    }
}

/* A save holds only steps, so an answer is any that neither the table nor a commander would take.
 */
static bool was_answer(const glpr_table_state *then, const galloper_prompt *prompt,
                       const galloper_step *step)
{
    const galloper_commander *automatic = then->options.automatic;
    if (is_for_corrections(step->verb))
        return false;
    if (step->verb == GALLOPER_VERB_PLACE || step->verb == GALLOPER_VERB_SPEND)
        return !automatic[side_of(then->game, step->piece)];
    if (glpr_is_umpires(step->verb))
        return true;
    if (step->verb == GALLOPER_VERB_ROLL ||
        (prompt->wait == GALLOPER_WAIT_CHOICE && automatic[prompt->side]))
        return false;
    return prompt->wait != GALLOPER_WAIT_CHOICE || glpr_must_ask(then);
}

/* Whether the text of a step would tell a lone player something that his view does not. */
static bool is_enemys_secret(const glpr_table_draft *draft, const glpr_table_state *then,
                             const galloper_step *step)
{
    if (!glpr_is_umpires(step->verb))
        return glpr_is_asked_for_enemy(then);
    return !glpr_is_shared(&then->options) &&
           !glpr_sees_event(draft->game, then->viewer, then->game->event_count);
}

static void find_answer(glpr_table_draft *draft, const glpr_table_state *then,
                        const galloper_step *step)
{
    const galloper_prompt prompt = prompt_of(then->game);
    if (!was_answer(then, &prompt, step) || is_enemys_secret(draft, then, step))
        return;
    const bool is_open = draft->next.viewer == GALLOPER_NONE;
    const bool is_players = then->options.secret && !glpr_is_umpires(step->verb);
    glpr_answer_push(draft,
                     (glpr_answer){
                         .text = step->verb == GALLOPER_VERB_CAPTURE
                                     ? glpr_step_seen(draft->lasting, then, step)
                                     : glpr_step_line(draft->lasting, draft->game, step),
                         .question = is_open ? glpr_question_line(draft->lasting, then->game) : "",
                         .steps = prompt.steps,
                         .side = is_players ? prompt.side : GLPR_UMPIRE,
                         .wait = glpr_is_umpires(step->verb) ? 0 : prompt.wait,
                         .dice = {prompt.result.dice, prompt.lowest, prompt.highest},
                     });
}

static galloper_status go_through_log(glpr_table_draft *draft)
{
    const int32_t steps = draft->game->state.steps;
    glpr_table_state then = {.options = draft->next.options, .viewer = draft->next.viewer};
    galloper_status status = galloper_game_clone(draft->game, &then.game);
    if (!status)
        status = galloper_game_undo(then.game, steps);
    for (int32_t i = 0; i < steps && !status; i++) {
        const galloper_step step = logged_step(draft->game, i);
        find_answer(draft, &then, &step);
        status = glpr_copy_steps(then.game, draft->game, i + 1);
    }
    galloper_game_free(then.game);
    return glpr_table_check(draft, status);
}

/* The umpire's steps that wait are in no log, and `undo` has to name them as it takes them back. */
static void find_waiting(glpr_table_draft *draft)
{
    const glpr_queue *queue = &draft->next.queue;
    for (int32_t i = 0; i < queue->count; i++) {
        if (!glpr_is_umpires_item(&queue->items[i]) ||
            !glpr_may_see(&draft->next, queue->items[i].side))
            continue;
        glpr_answer answer = glpr_answer_of(draft, queue->items[i].shown, 0);
        answer.queue = glpr_queue_copy(draft->lasting, &(glpr_queue){queue->items, i, i});
        glpr_answer_push(draft, answer);
    }
}

galloper_status glpr_recall_answers(glpr_table_draft *draft)
{
    draft->next.answers = NULL;
    if (glpr_is_unattended(&draft->next))
        return GALLOPER_OK;
    GLPR_TRY(go_through_log(draft));
    find_waiting(draft);
    return GALLOPER_OK;
}
