/* Telling players of what they queued and will not get. */
#ifndef GLPR_TABLE_QUEUE_NEWS_H
#define GLPR_TABLE_QUEUE_NEWS_H

#include "table/draft.h"

/* Keeps word of a step that was not taken until that side's player is there to be told. */
void glpr_tell_dropped(glpr_table_draft *draft, int32_t side, const char *step, const char *why);
void glpr_tell_news(glpr_table_draft *draft);

/* Drops a side's queued choices, and says so. What the umpire has asked for stays. */
void glpr_queue_cancel(glpr_table_draft *draft, int32_t side, const char *why);

/* After a rewind, tells the other seats that some of what they heard no longer stands. */
void glpr_tell_of_rewind(glpr_table_draft *draft, const glpr_answers *undone);

#endif
