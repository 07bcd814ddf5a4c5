#include "table/steps/answers.h"

#include "base/number.h"
#include "game/view.h"
#include "table/queue/queue.h"
#include "table/secrets.h"

#include <string.h>

void glpr_answer_push(glpr_table_draft *draft, glpr_answer answer)
{
    glpr_answer *kept = glpr_pool_take(draft->lasting, sizeof *kept);
    if (!kept)
        return;
    *kept = answer;
    kept->earlier = draft->next.answers;
    kept->serial = ++draft->next.answers_made;
    draft->next.answers = kept;
}

glpr_answer glpr_answer_of(glpr_table_draft *draft, const char *text, galloper_wait wait)
{
    const galloper_prompt prompt = prompt_of(draft->game);
    glpr_text clean = GLPR_TEXT_ON_HEAP;
    glpr_put_clean(&clean, text, strlen(text), false);
    return (glpr_answer){
        .text = glpr_pool_adopt(draft->lasting, &clean),
        .question = glpr_question_line(draft->lasting, glpr_seen(draft)),
        .steps = draft->game->state.steps,
        .side = glpr_speaker(&draft->next),
        .wait = wait,
        .dice = {prompt.result.dice, prompt.lowest, prompt.highest},
        .queue = glpr_queue_copy(draft->lasting, &draft->next.queue),
    };
}

void glpr_answer_note(glpr_table_draft *draft, const char *text, galloper_wait wait)
{
    if (!wait || !glpr_is_asked_for_enemy(&draft->next))
        glpr_answer_push(draft, glpr_answer_of(draft, text, wait));
}

/* A seat does not know how many lines the others have given, so his list passes over them. */
static const glpr_answer *first_listed(const glpr_table_state *state, const glpr_answer *answer)
{
    while (answer && glpr_is_seat(state) && !glpr_may_see(state, answer->side))
        answer = answer->earlier;
    return answer && glpr_may_see(state, answer->side) ? answer : NULL;
}

const glpr_answer *glpr_answer_before(const glpr_table_state *state, const glpr_answer *answer)
{
    return first_listed(state, answer->earlier);
}

const glpr_answer *glpr_answer_at(const glpr_table_state *state, int32_t back)
{
    const glpr_answer *answer =
        first_listed(state, glpr_is_correcting(state) ? state->correction.fix : state->answers);
    while (answer && --back > 0)
        answer = glpr_answer_before(state, answer);
    return answer;
}

galloper_status glpr_read_answer(glpr_reader *in, int32_t *back, const glpr_answer **answer)
{
    uint64_t number = 1;
    if (!glpr_is_read(in) && (!glpr_unsigned_parse(glpr_read_word(in), &number) ||
                              !glpr_within((int64_t)number, 1, INT32_MAX)))
        return GLPR_MISREAD(in->draft, "give the answer's number in `log`");
    *back = (int32_t)number;
    *answer = glpr_answer_at(&in->draft->next, *back);
    if (*answer)
        return GALLOPER_OK;
    return *back == 1 ? GLPR_DECLINE(in->draft, "there is no answer of yours to go back to")
                      : GLPR_DECLINE(in->draft, "`log` does not go back to answer %d", *back);
}

bool glpr_show_answers(glpr_table_draft *draft, bool only_fixable)
{
    bool any = false;
    for (int32_t back = GLPR_RECENT; back > 0; back--) {
        const glpr_answer *answer = glpr_answer_at(&draft->next, back);
        if (!answer || (only_fixable && !glpr_can_be_fixed(answer)))
            continue;
        any = true;
        GLPR_SHOW(draft, GALLOPER_LOOK_LIST, "%2d) %s\t%s", back, answer->text,
                  glpr_can_be_fixed(answer) ? answer->question : "");
    }
    return any;
}
