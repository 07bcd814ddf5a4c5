/* What a game's log shows of how it was played, for a table that was not there. */
#ifndef GLPR_TABLE_STEPS_RECALL_H
#define GLPR_TABLE_STEPS_RECALL_H

#include "table/draft.h"

/* Asks for real dice or chits if the game has had any. */
void glpr_recall_chance(glpr_table_state *state);

/* Finds the answers afresh, as those who now play may know them. */
galloper_status glpr_recall_answers(glpr_table_draft *draft);

#endif
