#include "table/steps/fix.h"

#include "table/queue/due.h"
#include "table/queue/news.h"
#include "table/read/figures.h"
#include "table/reply/labels.h"
#include "table/reply/story.h"
#include "table/seats.h"
#include "table/secrets.h"
#include "table/steps/answers.h"
#include "table/steps/rewrite.h"

/* The next of the former steps to be dealt with, and so on; NULL after the last. */
static const glpr_past_step *step_to_redo(const glpr_correction *correction, int32_t ahead)
{
    const glpr_former_log *former = correction->fix->former;
    const int32_t index = correction->redone + ahead;
    return index < former->count ? &former->steps[index] : NULL;
}

static bool is_same_question(const galloper_prompt *one, const galloper_prompt *other)
{
    return one->turn == other->turn && one->wait == other->wait && one->reason == other->reason &&
           one->side == other->side && one->who == other->who && one->officer == other->officer &&
           one->unit == other->unit;
}

/* No question is put off past the next chit, and no chit past the end of the turn or the phase. */
static int32_t weight_of(galloper_wait wait)
{
    if (wait == GALLOPER_WAIT_NEXT || wait == GALLOPER_WAIT_OVER)
        return 2;
    return wait == GALLOPER_WAIT_CHIT;
}

/* Whether the first step to redo answers something that the game has now gone past. */
static bool is_passed(const glpr_correction *correction, const galloper_prompt *prompt)
{
    const int32_t weight = weight_of(prompt->wait);
    if (weight)
        return weight_of(step_to_redo(correction, 0)->question.wait) <= weight;
    const glpr_past_step *each = NULL;
    for (int32_t i = 0; (each = step_to_redo(correction, i)) && !weight_of(each->question.wait);
         i++)
        if (is_same_question(&each->question, prompt))
            return true;
    return false;
}

static galloper_status take_again(glpr_table_draft *draft, const glpr_past_step *past)
{
    if (past->captured.number)
        return glpr_capture_again(draft, &past->captured);
    if (glpr_is_umpires(past->step.verb))
        return glpr_table_apply_text(draft, past->text);
    const galloper_step step = glpr_same_result(draft->game, past);
    /* The burn goes first, so that no `undo` takes it back and leaves a kept roll standing. */
    if (step.verb != past->step.verb)
        GLPR_TRY(glpr_burn_seen_dice(draft, draft->next.correction.fix->former));
    return glpr_table_apply(draft, &step);
}

/*
 * Lists again, as given after so many `steps`, the answers that came before the next step to redo.
 * True if there were any. An earlier `fix` is now part of the record.
 */
static bool relist_answers(glpr_table_draft *draft, int32_t steps, bool is_dropped)
{
    glpr_correction *correction = &draft->next.correction;
    glpr_answers *later = &correction->later;
    const int32_t reached = correction->fix->former->from + correction->redone;
    bool any = false;
    for (; later->count && later->items->steps <= reached; later->items++, later->count--) {
        glpr_answer again = *later->items;
        any |= !again.is_fix;
        again.steps = steps;
        again.former = NULL;
        /* Of several answers in a row, it was the last that gave the step. */
        const bool gave_step = later->count == 1 || later->items[1].steps > reached;
        if (!again.is_fix && !(is_dropped && gave_step))
            glpr_answer_push(draft, again);
    }
    return any;
}

/* Whether no player would miss a step, since none asked for it. */
static bool was_automatic(const glpr_table_state *state, const glpr_past_step *past,
                          bool has_answer)
{
    const galloper_verb verb = past->step.verb;
    const int32_t side = past->question.side;
    if (verb == GALLOPER_VERB_ROLL || is_for_corrections(verb))
        return true;
    return !has_answer && !glpr_is_umpires(verb) &&
           (verb == GALLOPER_VERB_SAVE ||
            (side != GALLOPER_NONE && state->options.automatic[side]));
}

static void drop(glpr_table_draft *draft, const glpr_past_step *past, const char *why)
{
    const int32_t side =
        glpr_is_umpires(past->step.verb) ? draft->next.correction.fix->side : past->question.side;
    glpr_tell_dropped(draft, side, past->shown, why);
    if (glpr_may_see(&draft->next, side))
        GLPR_APPEND(draft->pool, draft->next.reply.dropped,
                    (glpr_table_line){.text = glpr_label_seen(draft, past->shown)});
}

/* False if the step has to wait for an answer to a new question. */
static bool redo_first(glpr_table_draft *draft)
{
    glpr_correction *correction = &draft->next.correction;
    const glpr_past_step *past = step_to_redo(correction, 0);
    const galloper_prompt prompt = prompt_of(draft->game);
    const bool fits = is_same_question(&past->question, &prompt);
    if (!fits && !is_passed(correction, &prompt))
        return false;

    const char *why = "that is no longer asked";
    if (fits || glpr_is_umpires(past->step.verb))
        why = take_again(draft, past) ? draft->error.message : NULL;
    const bool has_answer = relist_answers(draft, prompt.steps, why != NULL);
    if (why && !was_automatic(&draft->next, past, has_answer))
        drop(draft, past, why);
    correction->redone++;
    return true;
}

static void finish(glpr_table_draft *draft)
{
    glpr_answer fix = *draft->next.correction.fix;
    fix.steps = draft->game->state.steps;
    (void)relist_answers(draft, fix.steps, false);
    glpr_answer_push(draft, fix);
    draft->next.correction = (glpr_correction){0};
}

bool glpr_redo_some(glpr_table_draft *draft)
{
    glpr_correction *correction = &draft->next.correction;
    const int32_t start = correction->redone;
    if (!correction->fix)
        return false;
    glpr_story_catch_up(draft);
    while (step_to_redo(correction, 0) && !draft->pool->failed && redo_first(draft))
        continue;
    *glpr_told(&draft->next) = glpr_seen(draft)->event_count;
    glpr_queue_follow_adcs(draft);

    const galloper_wait wait = galloper_game_wait(draft->game);
    const bool is_whole = !step_to_redo(correction, 0);
    if (is_whole || wait == GALLOPER_WAIT_DICE || wait == GALLOPER_WAIT_CHIT)
        (void)glpr_burn_seen_dice(draft, correction->fix->former);
    if (is_whole)
        finish(draft);
    return is_whole || correction->redone != start;
}

/* A distance changes what the dice after it came to, so those are told again. */
static void retell_roll(glpr_table_draft *draft)
{
    galloper_wait wait = GALLOPER_WAIT_DISTANCE;
    while (wait == GALLOPER_WAIT_DISTANCE && step_to_redo(&draft->next.correction, 0)) {
        const galloper_prompt prompt = prompt_of(draft->game);
        if (prompt.unit == GALLOPER_NONE || !redo_first(draft))
            break;
        wait = prompt.wait;
    }
}

galloper_status glpr_require_no_correction(glpr_table_draft *draft)
{
    return glpr_is_correcting(&draft->next)
               ? GLPR_DECLINE(draft, "answer the question that the last correction raised first, "
                                     "or undo it")
               : GALLOPER_OK;
}

/* Goes back to an answer, and takes the rest of the line in its place. */
static galloper_status begin(glpr_reader *in, const glpr_answer *wrong)
{
    glpr_table_draft *draft = in->draft;
    glpr_answer *fix = glpr_pool_take(draft->lasting, sizeof *fix);
    if (!fix)
        return glpr_table_check(draft, GALLOPER_ERROR_MEMORY);
    *fix = glpr_answer_of(draft, in->line, 0);
    fix->is_fix = true;
    GLPR_TRY(glpr_rewrite_begin(draft, wrong->steps, &fix->former));
    draft->next.correction = (glpr_correction){fix, 1, glpr_lift_answers(draft, wrong)};
    draft->next.answers = wrong->earlier;
    glpr_tell_of_rewind(draft, &(glpr_answers){0});

    GLPR_TRY(glpr_take_figure(in));
    GLPR_TRY(glpr_read_end(in));
    if (draft->lasting->failed)
        return GALLOPER_ERROR_MEMORY;
    /* Undoing the new answer leaves queued what was then, and not what is now. */
    glpr_answer right = *draft->next.answers;
    right.queue = wrong->queue;
    draft->next.answers = wrong->earlier;
    glpr_answer_push(draft, right);
    GLPR_REMARK(draft, GALLOPER_LOOK_ASIDE, "Changed %s to %s. Later answers stand where they can.",
                glpr_label_seen(draft, wrong->text), glpr_label_seen(draft, right.text));
    if (wrong->wait == GALLOPER_WAIT_DISTANCE)
        retell_roll(draft);
    return GALLOPER_OK;
}

galloper_status glpr_command_fix(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    GLPR_TRY(glpr_require_no_correction(draft));
    if (draft->is_late)
        return GLPR_DECLINE(draft, "the game has gone on since that was asked; give `fix` again");
    if (glpr_is_read(in)) {
        const galloper_status status = glpr_ask_for_rest(
            in, "Which number, and what should it have been? Type both, as in `2 4 3`.");
        return glpr_show_answers(draft, true)
                   ? status
                   : GLPR_DECLINE(draft, "no recent answer is a roll or a distance");
    }
    int32_t back = 0;
    const glpr_answer *wrong = NULL;
    GLPR_TRY(glpr_read_answer(in, &back, &wrong));
    if (!glpr_can_be_fixed(wrong))
        return GLPR_DECLINE(draft,
                            "answer %d, `%.40s`, is no roll or distance; `fix` alone lists those",
                            back, wrong->text);
    GLPR_TRY(glpr_seat_may_fix(draft, wrong));
    if (glpr_is_read(in))
        return glpr_ask_for_rest(in, glpr_pool_format(draft->pool, "What should `%s` have been? %s",
                                                      wrong->text, wrong->question));
    if (galloper_game_wait(draft->game) == GALLOPER_WAIT_OVER)
        GLPR_TRY(glpr_confirm(in, "The game is over. Rewrite its record?"));
    return begin(in, wrong);
}
