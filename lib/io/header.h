/* Finding a roster's delimiter and header, and what its words mean. */
#ifndef GLPR_IO_HEADER_H
#define GLPR_IO_HEADER_H

#include "io/csv.h"
#include "pieces/columns.h"

typedef struct glpr_header {
    int32_t row;                               /* among the table's */
    int32_t place_of[GLPR_COLUMNS + 1];        /* by column; GALLOPER_NONE if the file lacks it */
    galloper_length unit_of[GLPR_COLUMNS + 1]; /* of its bare numbers, or 0 */
} glpr_header;

char glpr_delimiter_of(const char *text);

galloper_status glpr_header_find(const glpr_csv *table, glpr_header *header, galloper_error *error);

/* The known column at a place in the file; 0 for one of notes. */
glpr_column glpr_header_column_at(const glpr_header *header, int32_t place);

/* The first cell in which a second header departs from the first, from 1; 0 if it is a copy. */
int32_t glpr_header_difference(const glpr_csv *table, const glpr_header *header,
                               const glpr_csv_row *row);

/* A kind of piece or GLPR_KIND_OBJECTIVE, by any of its usual words; 0 if it is none. */
galloper_kind glpr_kind_parse(const char *word);

#endif
