/* A tree from a list in which each formation comes straight before its members. */
#ifndef GLPR_IMPORT_NESTING_H
#define GLPR_IMPORT_NESTING_H

#include "import/draft.h"

/* How far in a line begins, counting its bullet; `*text` is moved past both. */
int32_t glpr_cut_indent(const char **text);

/*
 * Links the nodes from `first` on by their `depths`. Those that are least indented nest by
 * echelon too, as headings do. Says whether any did.
 */
bool glpr_nest(glpr_draft *draft, int32_t first, const int32_t *depths);

#endif
