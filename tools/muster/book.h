/* What the readers of .xlsx and .ods share: a zip of XML parts, and the sheet being filled. */
#ifndef MUSTER_BOOK_H
#define MUSTER_BOOK_H

#include "muster/workbook.h"

#include <string.h>
#include <zip.h>

enum {
    MOST_SHEETS = 256,
    MOST_ROWS = 1 << 20,
    MOST_COLUMNS = 1 << 14
};

typedef struct sheet_cell {
    int32_t row, column; /* from 0 */
    const char *text;
    bool is_copy; /* of a merged cell above it */
} sheet_cell;

typedef struct book {
    const char *path;
    zip_t *zip;
    uint64_t limit, unpacked;
    uint64_t filled; /* with cells, of which one in the file may stand for millions */
    sheet_cell *cells;
    size_t cell_count;
    worksheet *sheets;
    size_t sheet_count;
    char *chars; /* the text gathered since it was last taken */
    size_t char_count, char_capacity;
    bool gathers;
} book;

/* Names come without their prefixes. `end` may be NULL. */
typedef struct xml_handler {
    void (*start)(void *reader, const char *element, const char **attributes);
    void (*end)(void *reader, const char *element);
} xml_handler;

static inline bool is(const char *element, const char *name)
{
    return strcmp(element, name) == 0;
}

/* False if there is no such part. */
bool book_parse(book *from, const char *part, xml_handler handler, void *reader);

/* Empty if there is none. */
const char *xml_attribute(const char **attributes, const char *name);

/* A count or an index, which is held to at most `most`. */
int32_t xml_number(const char **attributes, const char *name, int32_t otherwise, int32_t most);

/* Makes room for one more in an array of `count` items. */
void *one_more(void *items, size_t count, size_t size);

void book_gather(book *from, const char *text, size_t size);
const char *book_take_text(book *from);

/* A number as a spreadsheet shows it: 1.1, not 1.1000000000000001. */
const char *shown_number(const char *stored);

/* Two spaces in front for each step that a cell's style indents it by. */
const char *indented(const char *text, int32_t steps);

/* For qsort() and bsearch(). */
int by_place(const void *first, const void *second);

void book_put(book *from, sheet_cell cell);
void book_end_sheet(book *from, const char *name);

/* Each is false if the zip is not of its kind. */
bool read_xlsx(book *from);
bool read_ods(book *from);

#endif
