#include "table/fix.h"

#include "table/figures.h"
#include "table/recall.h"
#include "table/secrets.h"
#include "table/story.h"
#include "table/wishes.h"

/* What the seed gave was seen, so it stands, as real dice or a real chit. */
static glpr_redo redo_of(glpr_table_draft *draft, galloper_step step)
{
    glpr_redo redo = {.question = prompt_of(draft->game), .verb = step.verb};
    if (step.verb == GALLOPER_VERB_ROLL)
        step.verb =
            redo.question.wait == GALLOPER_WAIT_CHIT ? GALLOPER_VERB_CHIT : GALLOPER_VERB_DICE;
    for (int32_t i = 0; step.verb == GALLOPER_VERB_CAPTURE && i < redo.question.adcs; i++)
        if (adc_of(draft->game, i).number == step.value)
            redo.captured = adc_of(draft->game, i);
    redo.text = glpr_step_line(draft->lasting, draft->last->game, &step);
    return redo;
}

/* Lists the steps after that of an answer, and goes back to before it. */
static galloper_status set_aside(glpr_table_draft *draft, const glpr_answer *wrong)
{
    const galloper_game *was = draft->last->game;
    const int32_t first = wrong->steps + 1;
    const int32_t count = steps_of(was) - first;
    glpr_redo *later = glpr_pool_take(draft->lasting, (size_t)count * sizeof *later);
    if (!later)
        return glpr_table_check(draft, GALLOPER_ERROR_MEMORY);
    GLPR_TRY(glpr_table_rewind(draft, first));
    for (int32_t i = 0; i < count; i++) {
        later[i] = redo_of(draft, logged_step(was, first + i));
        GLPR_TRY(glpr_table_check(draft, glpr_copy_steps(draft->game, was, first + i + 1)));
    }
    for (const glpr_answer *each = draft->next.answers; each != wrong; each = each->earlier)
        if (glpr_within(each->steps - first, 0, count - 1))
            later[each->steps - first].answer = each;
    draft->next.answers = wrong->earlier;
    draft->next.redo = later;
    draft->next.redo_end = later + count;
    return glpr_table_rewind(draft, wrong->steps);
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
static bool is_outrun(const glpr_moment *moment, const galloper_prompt *prompt)
{
    const int32_t weight = weight_of(prompt->wait);
    if (weight)
        return weight_of(moment->redo->question.wait) <= weight;
    for (const glpr_redo *each = moment->redo;
         each != moment->redo_end && !weight_of(each->question.wait); each++)
        if (is_same_question(&each->question, prompt))
            return true;
    return false;
}

/* A dispatch that was dropped gives the later ADCs other numbers. */
static galloper_status capture_again(glpr_table_draft *draft, const galloper_dispatch *was)
{
    for (int32_t i = 0; i < prompt_of(draft->game).adcs; i++) {
        const galloper_dispatch adc = adc_of(draft->game, i);
        if (adc.from == was->from && adc.to == was->to && adc.turn == was->turn)
            return glpr_table_apply(
                draft, &(galloper_step){.verb = GALLOPER_VERB_CAPTURE, .value = adc.number});
    }
    return GLPR_DECLINE(draft, "that ADC is not out now");
}

static galloper_status take_again(glpr_table_draft *draft, const glpr_redo *redo)
{
    const int32_t steps = steps_of(draft->game);
    GLPR_TRY(redo->captured.number ? capture_again(draft, &redo->captured)
                                   : glpr_table_apply_text(draft, redo->text));
    if (redo->answer) {
        glpr_answer again = *redo->answer;
        again.steps = steps;
        glpr_answer_push(draft, again);
    }
    return GALLOPER_OK;
}

/* False if the step has to wait for an answer to a new question. */
static bool redo_first(glpr_table_draft *draft)
{
    const glpr_redo *redo = draft->next.redo;
    const galloper_prompt prompt = prompt_of(draft->game);
    const char *why = "that is no longer asked";
    if (is_same_question(&redo->question, &prompt) ||
        (is_umpires(redo->verb) && is_outrun(&draft->next, &prompt)))
        why = take_again(draft, redo) ? draft->error.message : NULL;
    else if (!is_outrun(&draft->next, &prompt))
        return false;

    const int32_t side = redo->question.side;
    const bool was_automatic =
        redo->verb == GALLOPER_VERB_ROLL || (redo->verb == GALLOPER_VERB_SAVE && !redo->answer) ||
        (side != GALLOPER_NONE && draft->next.habits.automatic[side] && !redo->answer);
    if (why && !was_automatic)
        glpr_tell_dropped(draft, side, redo->text, why);
    draft->next.redo++;
    return true;
}

bool glpr_redo_some(glpr_table_draft *draft)
{
    glpr_moment *next = &draft->next;
    const glpr_redo *start = next->redo;
    if (!glpr_is_redoing(next))
        return false;
    glpr_story_catch_up(draft);
    while (glpr_is_redoing(next) && !draft->pool->failed && redo_first(draft))
        continue;
    *glpr_told(next) = history_end(glpr_seen(draft));
    return next->redo != start;
}

/* A distance changes what the dice after it came to, so those are told again. */
static void retell_roll(glpr_table_draft *draft)
{
    galloper_wait wait = GALLOPER_WAIT_DISTANCE;
    while (wait == GALLOPER_WAIT_DISTANCE && glpr_is_redoing(&draft->next)) {
        const galloper_prompt prompt = prompt_of(draft->game);
        if (prompt.unit == GALLOPER_NONE || !redo_first(draft))
            break;
        wait = prompt.wait;
    }
}

galloper_status glpr_command_fix(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    if (glpr_is_redoing(&draft->next))
        return GLPR_DECLINE(draft, "answer the question that the last correction raised first");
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
    if (glpr_is_read(in))
        return glpr_ask_for_rest(in, glpr_pool_format(draft->pool, "What should `%s` have been? %s",
                                                      wrong->text, wrong->question));
    if (galloper_game_wait(draft->game) == GALLOPER_WAIT_OVER)
        GLPR_TRY(glpr_confirm(in, "The game is over. Rewrite its record?"));

    GLPR_TRY(set_aside(draft, wrong));
    GLPR_TRY(glpr_take_figure(in));
    GLPR_TRY(glpr_read_end(in));
    if (draft->lasting->failed)
        return GALLOPER_ERROR_MEMORY;
    glpr_table_remark(draft, GALLOPER_LOOK_ASIDE,
                      glpr_pool_format(draft->pool,
                                       "`%s` is now `%s`. Later answers stand where they can.",
                                       wrong->text, draft->next.answers->text));
    if (wrong->wait == GALLOPER_WAIT_DISTANCE)
        retell_roll(draft);
    return GALLOPER_OK;
}
