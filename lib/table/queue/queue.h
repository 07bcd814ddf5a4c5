/* What players have asked for ahead of time. */
#ifndef GLPR_TABLE_QUEUE_QUEUE_H
#define GLPR_TABLE_QUEUE_QUEUE_H

#include "table/draft.h"

static inline bool glpr_is_umpires_item(const glpr_queued *item)
{
    return item->kind == GLPR_QUEUED_AT_REST || item->kind == GLPR_QUEUED_TURN_END;
}

glpr_queue glpr_queue_copy(glpr_pool *pool, const glpr_queue *queue);

void glpr_queue_add(glpr_table_draft *draft, glpr_queued item);

void glpr_queue_add_first(glpr_table_draft *draft, glpr_queued item);

void glpr_queue_remove(glpr_table_draft *draft, int32_t at);

/* A seat has said `next`. That stands until the step is taken. */
void glpr_queue_ready(glpr_table_draft *draft, int32_t side);
void glpr_queue_forget_ready(glpr_table_draft *draft);

/* A commander is always ready. */
bool glpr_is_ready(const glpr_table_state *state, int32_t side);

/* The turn that choices are queued for: between two, the one to come. */
int32_t glpr_turn_to_plan(const galloper_game *game);

/* An officer's choice, for whenever it is next his to make. */
glpr_queued glpr_queued_choice(const galloper_game *game, int32_t officer, galloper_step step);

/* Lets an officer, or with GALLOPER_NONE his whole side, sit out the turn in hand or at hand. */
void glpr_queue_sit_out(glpr_table_draft *draft, int32_t side, int32_t who);

bool glpr_sits_out(const glpr_table_state *state, int32_t side, int32_t who);

/* The choices that are queued for an officer, or with GALLOPER_NONE for any of a side. */
int32_t glpr_count_queued(const glpr_table_state *state, int32_t side, int32_t who);

/* Drops the choices and the sitting out of an officer, or with GALLOPER_NONE of all a side. */
void glpr_queue_withdraw(glpr_table_draft *draft, int32_t side, int32_t who);

/* Its step, as a player may read it. */
const char *glpr_queued_line(glpr_pool *pool, const galloper_game *game, const glpr_queued *item);

/* Whether the viewer has it in his list of what waits. */
bool glpr_is_listed(const glpr_table_state *state, const glpr_queued *item);

bool glpr_is_same_item(const glpr_queued *one, const glpr_queued *other);
bool glpr_is_queued(const glpr_queue *queue, const glpr_queued *item);

#endif
