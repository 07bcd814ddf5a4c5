#include "table/steps/rewrite.h"

#include "table/secrets.h"

/* How far the game has gone into its stream, as `burn` counts. */
static int32_t bytes_used(const galloper_game *game)
{
    const uint64_t used =
        glpr_stream_position(&game->stream) - glpr_stream_position(&game->setup->dice.stream);
    return used < INT32_MAX ? (int32_t)used : INT32_MAX;
}

static glpr_past_step past_step_of(glpr_table_draft *draft, galloper_step step)
{
    const galloper_game *then = draft->game;
    glpr_past_step past = {
        .step = step,
        .text = glpr_step_line(draft->lasting, draft->last->game, &step),
        .question = prompt_of(then),
        .bytes_used = bytes_used(then),
    };
    for (int32_t colour = 0; colour < GLPR_COUNT(past.bag); colour++)
        past.bag[colour] = chits_of(then, colour);
    past.shown = past.text;
    if (step.verb == GALLOPER_VERB_CAPTURE) {
        past.captured = adc_numbered(then, step.value);
        past.shown = glpr_step_seen(draft->lasting, &draft->next, &step);
    }
    return past;
}

galloper_status glpr_rewrite_begin(glpr_table_draft *draft, int32_t from,
                                   const glpr_former_log **former)
{
    const galloper_game *was = draft->last->game;
    const int32_t count = was->state.steps - from;
    GLPR_TRY(glpr_table_rewind(draft, from));
    glpr_former_log *made = glpr_pool_take(draft->lasting, sizeof *made);
    glpr_past_step *steps = glpr_pool_take(draft->lasting, (size_t)count * sizeof *steps);
    if (!made || !steps)
        return glpr_table_check(draft, GALLOPER_ERROR_MEMORY);
    for (int32_t i = 0; i < count; i++) {
        steps[i] = past_step_of(draft, logged_step(was, from + i));
        GLPR_TRY(glpr_table_check(draft, glpr_copy_steps(draft->game, was, from + i + 1)));
    }
    *made = (glpr_former_log){from, count, steps, bytes_used(was), draft->last->answers};
    *former = made;
    return glpr_table_rewind(draft, from);
}

galloper_status glpr_rewrite_undo(glpr_table_draft *draft, const glpr_former_log *former)
{
    GLPR_TRY(glpr_table_rewind(draft, former->from));
    for (int32_t i = 0; i < former->count; i++)
        GLPR_TRY(glpr_table_apply_text(draft, former->steps[i].text));
    draft->next.answers = former->answers;
    *glpr_told(&draft->next) = glpr_seen(draft)->event_count;
    return GALLOPER_OK;
}

glpr_answers glpr_lift_answers(glpr_table_draft *draft, const glpr_answer *last_to_stay)
{
    int32_t count = 0;
    for (const glpr_answer *each = draft->next.answers; each != last_to_stay; each = each->earlier)
        count++;
    glpr_answer *items = glpr_pool_take(draft->lasting, (size_t)count * sizeof *items);
    if (!items)
        return (glpr_answers){0};
    for (int32_t i = count - 1; i >= 0; i--) {
        items[i] = *draft->next.answers;
        draft->next.answers = items[i].earlier;
    }
    return (glpr_answers){items, count, count};
}

static bool would_deal_the_same(const galloper_game *game, const glpr_past_step *past)
{
    const galloper_prompt now = prompt_of(game);
    const galloper_prompt *then = &past->question;
    bool is_same = past->bytes_used == bytes_used(game) && now.wait == then->wait &&
                   now.result.dice == then->result.dice && now.highest == then->highest;
    for (int32_t colour = 0; now.wait == GALLOPER_WAIT_CHIT && colour < GLPR_COUNT(past->bag);
         colour++)
        is_same &= past->bag[colour] == chits_of(game, colour);
    return is_same;
}

galloper_step glpr_same_result(const galloper_game *game, const glpr_past_step *past)
{
    galloper_step step = past->step;
    if (step.verb == GALLOPER_VERB_ROLL && !would_deal_the_same(game, past))
        step.verb = past->question.wait == GALLOPER_WAIT_CHIT ? GALLOPER_VERB_KEPT_CHIT
                                                              : GALLOPER_VERB_KEPT_DICE;
    return step;
}

int32_t glpr_adc_number_now(const galloper_game *game, const galloper_dispatch *was)
{
    int32_t number = 0;
    for (int32_t i = 0; i < glpr_adcs_out(game); i++) {
        const galloper_dispatch adc = adc_of(game, i);
        if (is_same_dispatch(&adc, was) && (!number || adc.number == was->number))
            number = adc.number;
    }
    return number;
}

galloper_status glpr_capture_again(glpr_table_draft *draft, const galloper_dispatch *was)
{
    const galloper_step step = {.verb = GALLOPER_VERB_CAPTURE,
                                .value = glpr_adc_number_now(draft->game, was)};
    return step.value ? glpr_table_apply(draft, &step)
                      : GLPR_DECLINE(draft, "that ADC is not out now");
}

galloper_status glpr_burn_seen_dice(glpr_table_draft *draft, const glpr_former_log *former)
{
    const galloper_step burn = {.verb = GALLOPER_VERB_BURN, .value = former->bytes_used};
    return bytes_used(draft->game) < burn.value ? glpr_table_apply(draft, &burn) : GALLOPER_OK;
}
