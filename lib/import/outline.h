/* An order of battle as plain lines, with indentation or bullets, as on a blog. */
#ifndef GLPR_IMPORT_OUTLINE_H
#define GLPR_IMPORT_OUTLINE_H

#include "import/draft.h"

/* Adds the pieces of a text to a draft; false, adding none, if it does not look like an outline. */
bool glpr_outline_read(glpr_draft *draft, glpr_section section, const char *text);

#endif
