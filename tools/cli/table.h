/* Columns of text, lined up on standard output. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include <stdint.h>

typedef struct table table;

/* `columns` has a letter for each column: 'r' to align it right, and any other for left. */
table *table_new(const char *columns, int32_t indent);

/* Adds the next cell, row by row. The text, which may be styled, is not copied. */
void table_add(table *grid, const char *cell);

/* Makes the first row a heading: it is bold, and columns with nothing under it are left out. */
void table_head(table *grid);

/* Prints the table and frees it. */
void table_print(table *grid);

#endif
