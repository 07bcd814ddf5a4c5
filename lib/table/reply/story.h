/* Telling what has happened, without the bookkeeping. */
#ifndef GLPR_TABLE_REPLY_STORY_H
#define GLPR_TABLE_REPLY_STORY_H

#include "table/draft.h"

/* Adds to the story whatever the viewer has not been told yet. */
void glpr_story_catch_up(glpr_table_draft *draft);

/* Adds the whole game as it would have been told all at once. */
void glpr_story_in_full(glpr_table_draft *draft);

/* Adds the whole game, turn by turn. */
void glpr_story_in_brief(glpr_table_draft *draft);

/* Fills the section of the latest roll. */
void glpr_story_result(glpr_table_draft *draft);

#endif
