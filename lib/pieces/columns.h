/* A piece as a row of text cells. */
#ifndef GLPR_PIECES_COLUMNS_H
#define GLPR_PIECES_COLUMNS_H

#include "pieces/roster.h"

/* An attribute up to GALLOPER_ATTRIBUTE_ORDER, or one of the two below; 0 is a column of notes. */
typedef int32_t glpr_column;

enum {
    GLPR_COLUMN_ID = GALLOPER_ATTRIBUTE_ORDER + 1,
    GLPR_COLUMN_NAME,
    GLPR_COLUMNS = GLPR_COLUMN_NAME
};

const char *glpr_column_name(glpr_column column);

/* Ignores case, spaces and punctuation. */
glpr_column glpr_column_find(const char *header);

/* Whether a column says who a piece is and where it stands in the tree. */
bool glpr_column_is_identity(glpr_column column);

void glpr_put_cell(glpr_text *text, const glpr_roster *roster, const glpr_entry *entry,
                   glpr_column column);

/* For the columns that are not identity. Empty text makes a cell blank. */
galloper_status glpr_cell_set(glpr_roster *roster, glpr_entry *entry, glpr_column column,
                              const char *text, glpr_notation notation, galloper_error *error);

/* An officer stays an officer, and a unit a unit. */
galloper_status glpr_entry_set_kind(glpr_entry *entry, galloper_kind kind, galloper_error *error);

/* The bodies of the public `_text` and `_set_text` functions, which take notes as well. */
galloper_status glpr_entry_text(const glpr_roster *roster, const glpr_entry *entry,
                                const char *header, char *buffer, uint64_t capacity,
                                uint64_t *length);
galloper_status glpr_entry_set_text(glpr_roster *roster, glpr_entry *entry, const char *header,
                                    const char *text, galloper_error *error);
galloper_status glpr_side_text(const glpr_roster *roster, int32_t side, const char *header,
                               char *buffer, uint64_t capacity, uint64_t *length);

#endif
