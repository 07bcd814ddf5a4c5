/* Finding a table's delimiter and header, and what its words mean. */
#ifndef GLPR_IMPORT_HEADER_H
#define GLPR_IMPORT_HEADER_H

#include "import/draft.h"
#include "io/csv.h"

enum {
    GLPR_MOST_HEADINGS = GLPR_COLUMNS + GALLOPER_LIMIT_NOTES,
    GLPR_MOST_CHOICES = 32
};

/* The columns that the user has named. */
typedef struct glpr_mapping {
    struct glpr_column_choice {
        glpr_role role;
        glpr_label header;
    } items[GLPR_MOST_CHOICES];
    int32_t count;
} glpr_mapping;

galloper_status glpr_mapping_parse(const char *lines, glpr_mapping *mapping, galloper_error *error);

/* How surely a header means its column. Of two for one column, the surer has it. */
typedef enum glpr_claim {
    GLPR_CHOSEN,
    GLPR_EXACT,
    GLPR_USUAL, /* two of these, or two exact ones, are a fault */
    GLPR_LIKELY,
    GLPR_POSSIBLE /* only enough for a remark */
} glpr_claim;

typedef struct glpr_heading {
    const glpr_cell *cell;
    glpr_role role;
    glpr_claim claim;
    galloper_length unit; /* of its bare numbers, or 0 */
    int32_t note;         /* its column of notes, or GALLOPER_NONE */
    uint32_t choice;      /* the bit for the item of the mapping that chose it, or 0 */
} glpr_heading;

typedef struct glpr_header {
    const glpr_csv_row *row;
    glpr_heading headings[GLPR_MOST_HEADINGS]; /* one for each cell of the row */
    int32_t count;
} glpr_header;

char glpr_delimiter_of(const char *text, const glpr_mapping *mapping);

/* NULL if no row looks like one. */
const glpr_csv_row *glpr_header_find(const glpr_csv *table, const glpr_mapping *mapping);

/* What one header would mean if it had no rival. */
glpr_heading glpr_heading_of(const glpr_cell *cell, const glpr_mapping *mapping);

/* The column that a header is a slip or two from, among those that are `missing`; or 0. */
glpr_column glpr_misspelt_column(const char *header, const bool missing[GLPR_ROLES]);

#endif
