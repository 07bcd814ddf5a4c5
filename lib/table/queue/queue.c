#include "table/queue/queue.h"

#include "table/secrets.h"

#include <string.h>

glpr_queue glpr_queue_copy(glpr_pool *pool, const glpr_queue *queue)
{
    const size_t size = (size_t)queue->count * sizeof *queue->items;
    glpr_queued *items = size ? glpr_pool_keep(pool, queue->items, size) : NULL;
    return items ? (glpr_queue){items, queue->count, queue->count} : (glpr_queue){0};
}

void glpr_queue_add(glpr_table_draft *draft, glpr_queued item)
{
    GLPR_APPEND(draft->pool, draft->next.queue, item);
}

void glpr_queue_add_first(glpr_table_draft *draft, glpr_queued item)
{
    glpr_queue *queue = &draft->next.queue;
    glpr_queue_add(draft, item);
    if (draft->pool->failed)
        return;
    memmove(queue->items + 1, queue->items, (size_t)(queue->count - 1) * sizeof item);
    queue->items[0] = item;
}

void glpr_queue_remove(glpr_table_draft *draft, int32_t at)
{
    glpr_queue *queue = &draft->next.queue;
    memmove(queue->items + at, queue->items + at + 1,
            (size_t)(--queue->count - at) * sizeof *queue->items);
}

void glpr_queue_ready(glpr_table_draft *draft, int32_t side)
{
    glpr_queue_add(draft, (glpr_queued){.kind = GLPR_QUEUED_READY,
                                        .side = side,
                                        .who = GALLOPER_NONE,
                                        .step.verb = GALLOPER_VERB_NEXT});
}

void glpr_queue_forget_ready(glpr_table_draft *draft)
{
    for (int32_t i = draft->next.queue.count - 1; i >= 0; i--)
        if (draft->next.queue.items[i].kind == GLPR_QUEUED_READY)
            glpr_queue_remove(draft, i);
}

bool glpr_is_ready(const glpr_table_state *state, int32_t side)
{
    for (int32_t i = 0; i < state->queue.count; i++)
        if (state->queue.items[i].kind == GLPR_QUEUED_READY && state->queue.items[i].side == side)
            return true;
    return state->options.automatic[side];
}

int32_t glpr_turn_to_plan(const galloper_game *game)
{
    return game->state.turn + (glpr_turn_is_over(game) || game->state.turn == 0);
}

glpr_queued glpr_queued_choice(const galloper_game *game, int32_t officer, galloper_step step)
{
    return (glpr_queued){.kind = GLPR_QUEUED_STEP,
                         .side = side_of(game, officer),
                         .who = officer,
                         .turn = glpr_turn_to_plan(game),
                         .step = step};
}

void glpr_queue_sit_out(glpr_table_draft *draft, int32_t side, int32_t who)
{
    const glpr_queued item = {.kind = GLPR_QUEUED_SIT_OUT,
                              .side = side,
                              .who = who,
                              .turn = glpr_turn_to_plan(draft->game)};
    if (!glpr_is_queued(&draft->next.queue, &item))
        glpr_queue_add(draft, item);
}

bool glpr_sits_out(const glpr_table_state *state, int32_t side, int32_t who)
{
    for (int32_t i = 0; i < state->queue.count; i++) {
        const glpr_queued *item = &state->queue.items[i];
        if (item->kind == GLPR_QUEUED_SIT_OUT && item->side == side &&
            (item->who == GALLOPER_NONE || item->who == who) &&
            item->turn <= glpr_turn_to_plan(state->game))
            return true;
    }
    return false;
}

int32_t glpr_count_queued(const glpr_table_state *state, int32_t side, int32_t who)
{
    int32_t count = 0;
    for (int32_t i = 0; i < state->queue.count; i++) {
        const glpr_queued *item = &state->queue.items[i];
        count += item->kind == GLPR_QUEUED_STEP && item->side == side &&
                 (who == GALLOPER_NONE || item->who == who);
    }
    return count;
}

void glpr_queue_withdraw(glpr_table_draft *draft, int32_t side, int32_t who)
{
    for (int32_t i = draft->next.queue.count - 1; i >= 0; i--) {
        const glpr_queued *item = &draft->next.queue.items[i];
        if ((item->kind == GLPR_QUEUED_STEP || item->kind == GLPR_QUEUED_SIT_OUT) &&
            item->side == side && (who == GALLOPER_NONE || item->who == who))
            glpr_queue_remove(draft, i);
    }
}

const char *glpr_queued_line(glpr_pool *pool, const galloper_game *game, const glpr_queued *item)
{
    if (item->kind == GLPR_QUEUED_SIT_OUT)
        return "pass";
    return item->shown ? item->shown : glpr_step_line(pool, game, &item->step);
}

bool glpr_is_listed(const glpr_table_state *state, const glpr_queued *item)
{
    return item->kind != GLPR_QUEUED_NEWS && item->kind != GLPR_QUEUED_CHIT &&
           item->kind != GLPR_QUEUED_ON_ARRIVAL && glpr_may_see(state, item->side);
}

static bool is_same_text(const char *one, const char *other)
{
    return one == other || (one && other && strcmp(one, other) == 0);
}

bool glpr_is_same_item(const glpr_queued *one, const glpr_queued *other)
{
    /* Up to there it is whole numbers, with no padding. */
    return memcmp(one, other, offsetof(glpr_queued, places) + sizeof one->places) == 0 &&
           is_same_text(one->text, other->text) && is_same_text(one->shown, other->shown);
}

bool glpr_is_queued(const glpr_queue *queue, const glpr_queued *item)
{
    for (int32_t i = 0; i < queue->count; i++)
        if (glpr_is_same_item(&queue->items[i], item))
            return true;
    return false;
}
