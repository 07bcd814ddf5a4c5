#include "report/terminal.h"

#include "cli/table.h"
#include "cli/terminal.h"
#include "cli/text.h"

#include <stdio.h>
#include <string.h>

static void print_heading(const char *text)
{
    printf("\n%s\n", styled(STYLE_BOLD, text));
}

static void print_paragraph(const char *text)
{
    flow words = flow_begin("", 1, 0);
    for (size_t size = 0; *text; text += size + (text[size] == ' ')) {
        size = strcspn(text, " ");
        flow_add(&words, text_format("%.*s", (int)size, text));
    }
    flow_end();
}

/* Notes are dim. So is a verdict, in the last column, unless the figure moved. */
static style style_of(const char *column, bool moved)
{
    if (*column == 'l' && !column[1])
        return moved ? STYLE_BOLD : STYLE_DIM;
    return *column == 'n' ? STYLE_DIM : STYLE_PLAIN;
}

static void add_rows(table *grid, const json_t *listing)
{
    const char *columns = text_at(listing, "columns");
    const json_t *heads = json_object_get(listing, "heads");
    const json_t *rows = json_object_get(listing, "rows");
    for (size_t row = 0; row < json_array_size(heads); row++)
        for (size_t i = 0; columns[i]; i++)
            table_add(grid, styled(STYLE_BOLD, json_string_value(
                                                   json_array_get(json_array_get(heads, row), i))));
    for (size_t row = 0; row < json_array_size(rows); row++) {
        const bool moved = json_is_true(json_array_get(json_object_get(listing, "moved"), row));
        for (size_t i = 0; columns[i]; i++)
            table_add(grid,
                      styled(style_of(columns + i, moved),
                             json_string_value(json_array_get(json_array_get(rows, row), i))));
    }
}

/* A table with no title is lined up with the one before. */
static void print_tables(const json_t *tables)
{
    table *grid = NULL;
    for (size_t i = 0; i < json_array_size(tables); i++) {
        const json_t *listing = json_array_get(tables, i);
        const json_t *next = json_array_get(tables, i + 1);
        if (!grid) {
            print_heading(text_at(listing, "title"));
            grid = table_new(text_at(listing, "columns"), 2);
            table_head(grid);
        }
        add_rows(grid, listing);
        if (!next || *text_at(next, "title")) {
            table_print(grid);
            grid = NULL;
        }
    }
}

static void print_sketches(const json_t *sketches)
{
    for (size_t i = 0; i < json_array_size(sketches); i++) {
        print_heading(text_at(json_array_get(sketches, i), "title"));
        print_sketch(json_array_get(sketches, i));
    }
}

void print_summary(const json_t *summary)
{
    const json_t *runs = json_object_get(summary, "runs");
    const bool is_comparison = json_array_size(runs) > 1;
    puts(styled(STYLE_BOLD, text_at(summary, "title")));
    print_paragraph(text_at(summary, "answer"));
    printf("\n%s\n", text_at(summary, "method"));
    for (size_t i = 0; i < json_array_size(runs); i++)
        puts(json_string_value(json_array_get(runs, i)));
    if (!is_comparison)
        print_sketches(json_object_get(summary, "sketches"));
    print_tables(json_object_get(summary, "tables"));
    if (is_comparison)
        print_sketches(json_object_get(summary, "sketches"));
}
