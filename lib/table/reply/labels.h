/* Naming an answer or a step for someone who gave it by a button, and never saw its line. */
#ifndef GLPR_TABLE_REPLY_LABELS_H
#define GLPR_TABLE_REPLY_LABELS_H

#include "table/secrets.h"

/*
 * Such as "Ney's ADC to Foy" for `send ney foy`, with the names that `seen` has. Every line that a
 * reply offers has a label. A player's own short form is quoted as he typed it.
 */
const char *glpr_label_of(glpr_pool *pool, const galloper_game *seen, const char *line);

static inline const char *glpr_label_seen(glpr_table_draft *draft, const char *line)
{
    return glpr_label_of(draft->pool, glpr_seen(draft), line);
}

#endif
