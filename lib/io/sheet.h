/* A roster on its way from cells to a scenario. */
#ifndef GLPR_IO_SHEET_H
#define GLPR_IO_SHEET_H

#include "io/header.h"
#include "io/roster_file.h"

/* A row that is a piece. The links are indices among such rows, or GALLOPER_NONE. */
typedef struct glpr_row {
    const glpr_csv_row *cells;
    galloper_kind kind;
    size_t id, loose_name; /* offsets in the sheet's keys */
    bool id_is_shared;     /* another row's name or id makes the same one */
    int32_t namesake;      /* another officer with this name */
    int32_t commander, chief, first_own, last_own, next_sibling;
} glpr_row;

typedef struct glpr_sheet {
    glpr_csv table;
    glpr_header header;
    glpr_row *rows;
    int32_t row_count, row_capacity;
    glpr_text keys;
    glpr_index ids, officers;
    int32_t chiefs[GLPR_SIDES];
    const char *sides[GLPR_SIDES];
    galloper_error *error;
} glpr_sheet;

/* A row's text in a known column; empty if it has none. */
const char *glpr_sheet_cell(const glpr_sheet *sheet, const glpr_csv_row *row, glpr_column column);

/* Says where a failure is; column 0 stands for the whole row. It passes GALLOPER_OK through. */
galloper_status glpr_sheet_locate(const glpr_sheet *sheet, const glpr_csv_row *row,
                                  glpr_column column, galloper_status status);

#define GLPR_SHEET_FAIL(sheet, row, column, ...)                                                   \
    (glpr_sheet_locate(sheet, row, column,                                                         \
                       GLPR_FAIL((sheet)->error, GALLOPER_ERROR_ROSTER, __VA_ARGS__)),             \
     GALLOPER_ERROR_ROSTER)

/* Adds a piece's row, and indexes its id and name. */
galloper_status glpr_sheet_add(glpr_sheet *sheet, const glpr_csv_row *cells, galloper_kind kind);

/* Finds every row's commander, and the two sides. */
galloper_status glpr_sheet_link(glpr_sheet *sheet);

#endif
