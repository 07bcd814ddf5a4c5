/* Lines beside the menu that a front end can offer as buttons. */
#ifndef GLPR_TABLE_JSON_OFFERS_H
#define GLPR_TABLE_JSON_OFFERS_H

#include "io/json.h"
#include "table/draft.h"

/* `group` is the id of the piece that it is listed under, or NULL. */
void glpr_json_shortcut(glpr_json *out, const char *line, const char *label, const char *group);

void glpr_json_shortcuts(glpr_json *out, const glpr_table_state *now);

/* By piece, the umpire's verbs that suit it. */
void glpr_json_umpire(glpr_json *out, const glpr_table_state *now, const galloper_game *seen);

#endif
