#include "cli/table.h"

#include "cli/terminal.h"
#include "cli/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    GAP = 2
};

struct table {
    const char *columns;
    int32_t indent;
    bool headed;
    const char **cells;
    size_t count, capacity;
};

table *table_new(const char *columns, int32_t indent)
{
    table *grid = resize(NULL, 1, sizeof *grid);
    *grid = (table){.columns = columns, .indent = indent};
    return grid;
}

void table_add(table *grid, const char *cell)
{
    if (grid->count == grid->capacity) {
        grid->capacity = 2 * grid->capacity + 64;
        grid->cells = resize(grid->cells, grid->capacity, sizeof *grid->cells);
    }
    grid->cells[grid->count++] = cell;
}

void table_head(table *grid)
{
    grid->headed = true;
}

/* 0 if the column is to be left out. */
static int32_t column_width(const table *grid, size_t column, size_t columns)
{
    int32_t widest = 0;
    bool used = false;
    for (size_t i = column; i < grid->count; i += columns) {
        const int32_t width = text_width(grid->cells[i]);
        widest = width > widest ? width : widest;
        used |= width > 0 && (i >= columns || !grid->headed);
    }
    return used ? widest : 0;
}

static void print_row(const table *grid, size_t first, size_t columns, const int32_t *widths)
{
    /* Spaces are held back until there is text after them, so that no line ends in any. */
    int32_t spaces = grid->indent;
    for (size_t column = 0; column < columns && first + column < grid->count; column++) {
        if (widths[column] == 0)
            continue;
        const char *cell = grid->cells[first + column];
        const int32_t slack = widths[column] - text_width(cell);
        const int32_t before = grid->columns[column] == 'r' ? slack : 0;
        spaces += before;
        if (*cell) {
            printf("%*s%s", spaces, "",
                   grid->headed && first == 0 ? styled(STYLE_BOLD, cell) : cell);
            spaces = 0;
        }
        spaces += slack - before + GAP;
    }
    putchar('\n');
}

void table_print(table *grid)
{
    const size_t columns = strlen(grid->columns);
    int32_t *widths = resize(NULL, columns, sizeof *widths);
    for (size_t column = 0; column < columns; column++)
        widths[column] = column_width(grid, column, columns);
    for (size_t first = 0; first < grid->count; first += columns)
        print_row(grid, first, columns, widths);
    free(widths);
    free(grid->cells);
    free(grid);
}
