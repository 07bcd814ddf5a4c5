/*
 * The rows of a table's text, such as "told|1|12": a name, and fields after bars. Each function
 * here writes or reads, so that what is stored is described once.
 */
#ifndef GLPR_TABLE_STORE_FIELDS_H
#define GLPR_TABLE_STORE_FIELDS_H

#include "base/pool.h"
#include "io/decode.h"

typedef struct glpr_rows {
    glpr_pool *pool; /* for what is read, or for the work of writing */
    glpr_text *text; /* to write to; NULL when reading */
    int32_t bars;    /* owed to the row, for fields that were empty */

    glpr_lines lines; /* to read */
    char *ahead;      /* the next row, or NULL after the last */
    char *fields;     /* what is left of the row in hand, or NULL */
    int32_t line;     /* of the row in hand */
    bool is_wrong;    /* that row is; nothing more is read */
} glpr_rows;

glpr_rows glpr_rows_to_read(glpr_lines lines, glpr_pool *pool);

/* Whether there is such a row: one is begun if `is_wanted`, or the next is taken if it has the
 * name. */
bool glpr_row(glpr_rows *rows, const char *name, bool is_wanted);

/* Ends the last row. When reading, any that is left is wrong. */
void glpr_rows_end(glpr_rows *rows);

/* An empty field is 0, or "". */
void glpr_field_within(glpr_rows *rows, int32_t *number, int32_t lowest, int32_t highest);
void glpr_field_text(glpr_rows *rows, const char **text);

static inline void glpr_field_number(glpr_rows *rows, int32_t *number)
{
    glpr_field_within(rows, number, INT32_MIN, INT32_MAX);
}

#endif
