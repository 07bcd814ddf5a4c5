#include "table/steps/undo.h"

#include "table/queue/news.h"
#include "table/queue/queue.h"
#include "table/reply/labels.h"
#include "table/seats.h"
#include "table/secrets.h"
#include "table/steps/answers.h"
#include "table/steps/rewrite.h"

enum {
    MOST_NAMED = 6
};

/* Those to take back, latest first. Before a `fix` come the answers as they were without it. */
static galloper_status list_answers(glpr_table_draft *draft, int32_t back, glpr_answers *answers)
{
    const glpr_answer *each = glpr_answer_at(&draft->next, 1);
    for (int32_t i = 0; i < back; i++) {
        if (!each || !glpr_may_see(&draft->next, each->side))
            return GLPR_DECLINE(draft, "`log` does not go back to answer %d", back);
        GLPR_APPEND(draft->pool, *answers, *each);
        each = each->former ? each->former->answers : glpr_answer_before(&draft->next, each);
    }
    if (answers->items && answers->count == back)
        return GALLOPER_OK;
    (void)glpr_table_check(draft, GALLOPER_ERROR_MEMORY);
    return GALLOPER_ERROR_MEMORY;
}

static const char *name_answers(glpr_table_draft *draft, const glpr_answers *answers)
{
    const int32_t count = answers->count;
    const int32_t named = count < MOST_NAMED ? count : MOST_NAMED;
    glpr_text text = GLPR_TEXT_ON_HEAP;
    for (int32_t i = 0; i < named; i++) {
        glpr_put_list_break(&text, i, named, "and");
        const bool is_last = i + 1 == named;
        if (is_last && named < count)
            glpr_put_format(&text, "%d more, back to ", count - named);
        glpr_put(&text, glpr_label_seen(draft, answers->items[is_last ? count - 1 : i].text));
    }
    return glpr_pool_adopt(draft->pool, &text);
}

/* "" if he need not be asked. How many rolls there were may be a secret. */
static const char *undo_question(glpr_table_draft *draft, const glpr_answers *answers)
{
    const glpr_answer *answer = &answers->items[answers->count - 1];
    int32_t rolls = 0;
    (void)galloper_game_rolls_in_last(draft->game, draft->game->state.steps - answer->steps,
                                      &rolls);
    /* A draw that the answer went in ahead of is made again. */
    rolls -= rolls && answer->former && !answer->is_fix;
    const bool is_over = galloper_game_wait(draft->game) == GALLOPER_WAIT_OVER;
    bool is_hidden = draft->next.viewer != GALLOPER_NONE;
    /* Before a `fix`, steps are counted in another log. */
    for (int32_t i = 0; i + 1 < answers->count; i++)
        is_hidden |= answers->items[i].is_fix;
    if (answers->count == 1 && !rolls && !is_over && !is_hidden)
        return "";
    const char *seen =
        rolls == 1
            ? ", with a roll or draw that has been seen"
            : glpr_pool_format(draft->pool, ", with %d rolls or draws that have been seen", rolls);
    return glpr_pool_format(draft->pool, "%sTake back %s%s?", is_over ? "The game is over. " : "",
                            name_answers(draft, answers), rolls && !is_hidden ? seen : "");
}

/* Another queue, in which the viewer's choices are those that he had before an answer. */
static glpr_queue with_his_choices(glpr_pool *pool, const glpr_queue *queue,
                                   const glpr_answer *answer)
{
    glpr_queue made = {0};
    for (int32_t i = 0; i < queue->count; i++)
        if (queue->items[i].side != answer->side || queue->items[i].kind == GLPR_QUEUED_NEWS)
            GLPR_APPEND(pool, made, queue->items[i]);
    for (int32_t i = 0; i < answer->queue.count; i++)
        if (answer->queue.items[i].side == answer->side &&
            answer->queue.items[i].kind != GLPR_QUEUED_NEWS)
            GLPR_APPEND(pool, made, answer->queue.items[i]);
    return made;
}

/* Whatever the others have queued meanwhile stands. */
static galloper_status take_back_seats(glpr_table_draft *draft, const glpr_answer *answer)
{
    const glpr_answers later = glpr_lift_answers(draft, answer->earlier);
    for (int32_t i = 0; i < later.count; i++) {
        glpr_answer again = later.items[i];
        if (again.side == answer->side)
            continue;
        again.steps = answer->steps;
        again.queue = with_his_choices(draft->lasting, &again.queue, answer);
        glpr_answer_push(draft, again);
    }
    draft->next.queue = with_his_choices(draft->pool, &draft->next.queue, answer);
    return glpr_table_rewind(draft, answer->steps);
}

/* An earlier queue, less the news that has been told since. */
static glpr_queue without_told_news(glpr_table_draft *draft, const glpr_queue *earlier)
{
    glpr_queue made = {0};
    for (int32_t i = 0; i < earlier->count; i++)
        if (earlier->items[i].kind != GLPR_QUEUED_NEWS ||
            glpr_is_queued(&draft->next.queue, &earlier->items[i]))
            GLPR_APPEND(draft->pool, made, earlier->items[i]);
    return made;
}

static galloper_status take_back(glpr_table_draft *draft, const glpr_answers *answers)
{
    const glpr_answer *earliest = &answers->items[answers->count - 1];
    if (glpr_is_seat(&draft->next))
        return take_back_seats(draft, earliest);
    draft->next.correction = (glpr_correction){0};
    for (int32_t i = 0; i < answers->count; i++)
        if (answers->items[i].former)
            GLPR_TRY(glpr_rewrite_undo(draft, answers->items[i].former));
    draft->next.queue = without_told_news(draft, &earliest->queue);
    if (earliest->former)
        return GALLOPER_OK;
    draft->next.answers = earliest->earlier;
    return glpr_table_rewind(draft, earliest->steps);
}

galloper_status glpr_command_undo(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    int32_t back = 0;
    const glpr_answer *answer = NULL;
    GLPR_TRY(glpr_read_answer(in, &back, &answer));
    GLPR_TRY(glpr_read_end(in));
    GLPR_TRY(glpr_seat_may_undo(draft, answer));
    glpr_answers answers = {0};
    GLPR_TRY(list_answers(draft, back, &answers));
    if (!glpr_is_correcting(&draft->next))
        GLPR_TRY(glpr_confirm(in, undo_question(draft, &answers)));

    GLPR_REMARK(draft, GALLOPER_LOOK_ASIDE, "Taken back: %s.", name_answers(draft, &answers));
    GLPR_TRY(take_back(draft, &answers));
    glpr_tell_of_rewind(draft, &answers);
    return GALLOPER_OK;
}
