/* CSV and TSV: cutting a text into cells, and writing cells that a spreadsheet leaves alone. */
#ifndef GLPR_IO_CSV_H
#define GLPR_IO_CSV_H

#include "io/decode.h"

typedef struct glpr_cell {
    const char *text; /* trimmed, without its guard, and not empty */
    int32_t column;   /* from 0 */
    bool guarded;
    bool spans_lines; /* before it was trimmed */
} glpr_cell;

typedef struct glpr_csv_row {
    int32_t line;
    int32_t first, count; /* a run of the table's cells, of which there is at least one */
    int32_t width;        /* counting the empty cells too */
} glpr_csv_row;

typedef struct glpr_csv {
    char delimiter;
    glpr_cell *cells;
    int32_t cell_count, cell_capacity;
    glpr_csv_row *rows;
    int32_t row_count, row_capacity;
} glpr_csv;

/* Cuts up a text in place, by the table's delimiter. The table is released whatever happens. */
galloper_status glpr_csv_cut(glpr_csv *table, glpr_lines lines, galloper_error *error);
void glpr_csv_release(glpr_csv *table);

/* Writes a cell for a comma-separated file. A number is guarded only if it is a name. */
void glpr_put_csv_cell(glpr_text *text, const char *cell, bool is_name);

#endif
