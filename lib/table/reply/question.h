/* Finishing a reply: the story, and the next question with all that it takes to answer it. */
#ifndef GLPR_TABLE_REPLY_QUESTION_H
#define GLPR_TABLE_REPLY_QUESTION_H

#include "table/draft.h"

void glpr_reply_compose(glpr_table_draft *draft);

/* Only puts the question again, and leaves all else that the table keeps as it is. */
void glpr_reply_restate(glpr_table_draft *draft);

#endif
