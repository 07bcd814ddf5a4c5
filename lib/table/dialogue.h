/* Taking a line from a person: working out what kind of answer it is. */
#ifndef GLPR_TABLE_DIALOGUE_H
#define GLPR_TABLE_DIALOGUE_H

#include "table/table.h"

galloper_status glpr_dialogue_take(glpr_table_draft *draft, const char *line);

/* Fills the section of words that can begin a line. */
void glpr_list_verbs(glpr_table_draft *draft);

#endif
