#include "muster/book.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_UNPACKED = 8, /* times the largest file */
    CHUNK = 16384
};

static void spend(const book *from, uint64_t *spent, uint64_t more)
{
    const uint64_t limit = MOST_UNPACKED * from->limit;
    *spent += more;
    if (*spent > limit)
        fail("%s unpacks to more than %d MiB; raise the limit with --max-size, or save the "
             "roster's sheet as CSV",
             from->path, (int)(limit >> 20));
}

void *one_more(void *items, size_t count, size_t size)
{
    return count & (count - 1) ? items : resize(items, 2 * count + 1, size);
}

void book_gather(book *from, const char *text, size_t size)
{
    spend(from, &from->filled, size);
    if (from->char_count + size >= from->char_capacity) {
        from->char_capacity = 2 * (from->char_count + size) + 1;
        from->chars = resize(from->chars, from->char_capacity, 1);
    }
    memcpy(from->chars + from->char_count, text, size);
    from->char_count += size;
}

const char *book_take_text(book *from)
{
    const size_t size = from->char_count;
    if (!size)
        return "";
    char *text = memcpy(text_room(size), from->chars, size);
    text[size] = '\0';
    from->char_count = 0;
    return text;
}

static const char *local_name(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(local_name(*attributes), name) == 0)
            return attributes[1];
    return "";
}

int32_t xml_number(const char **attributes, const char *name, int32_t otherwise, int32_t most)
{
    uint64_t number;
    if (!text_to_number(xml_attribute(attributes, name), &number))
        return otherwise;
    return number < (uint64_t)most ? (int32_t)number : most;
}

typedef struct parse {
    book *from;
    xml_handler handler;
    void *reader;
} parse;

static void XMLCALL on_start(void *data, const char *element, const char **attributes)
{
    const parse *in = data;
    in->handler.start(in->reader, local_name(element), attributes);
}

static void XMLCALL on_end(void *data, const char *element)
{
    const parse *in = data;
    if (in->handler.end)
        in->handler.end(in->reader, local_name(element));
}

static void XMLCALL on_text(void *data, const char *text, int size)
{
    const parse *in = data;
    if (in->from->gathers)
        book_gather(in->from, text, (size_t)size);
}

bool book_parse(book *from, const char *part, xml_handler handler, void *reader)
{
    if (zip_name_locate(from->zip, part, ZIP_FL_NOCASE) < 0)
        return false;
    zip_file_t *file = zip_fopen(from->zip, part, ZIP_FL_NOCASE);
    if (!file)
        fail("%s is damaged: %s", from->path, zip_strerror(from->zip));
    parse in = {from, handler, reader};
    XML_Parser parser = XML_ParserCreate(NULL);
    must(parser ? GALLOPER_OK : GALLOPER_ERROR_MEMORY);
    XML_SetUserData(parser, &in);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    for (zip_int64_t size = 1; size;) {
        char chunk[CHUNK];
        size = zip_fread(file, chunk, sizeof chunk);
        if (size < 0)
            fail("%s is damaged: %s", from->path, zip_file_strerror(file));
        spend(from, &from->unpacked, (uint64_t)size);
        if (XML_Parse(parser, chunk, (int)size, !size) != XML_STATUS_OK)
            fail("%s is damaged, or has a password: %s in %s", from->path,
                 XML_ErrorString(XML_GetErrorCode(parser)), part);
    }
    XML_ParserFree(parser);
    (void)zip_fclose(file);
    return true;
}

const char *shown_number(const char *stored)
{
    char *end;
    const double number = strtod(stored, &end);
    return *stored && !*end ? text_format("%.15g", number) : text_format("%s", stored);
}

const char *indented(const char *text, int32_t steps)
{
    return steps && *text ? text_format("%*s%s", 2 * steps, "", text) : text;
}

void book_put(book *from, sheet_cell cell)
{
    if (!*cell.text)
        return;
    spend(from, &from->filled, sizeof cell + strlen(cell.text));
    from->cells = one_more(from->cells, from->cell_count, sizeof cell);
    from->cells[from->cell_count++] = cell;
}

int by_place(const void *first, const void *second)
{
    const sheet_cell *a = first;
    const sheet_cell *b = second;
    if (a->row != b->row)
        return a->row - b->row;
    return a->column != b->column ? a->column - b->column : a->is_copy - b->is_copy;
}

/* A line break becomes a tab, so that the lines of remarks are the sheet's rows. */
static void gather_cell(book *from, const char *text)
{
    const size_t quotes = strpbrk(text, "\t\r\n") || text[strspn(text, " ")] == '"';
    book_gather(from, "\"", quotes);
    for (; *text; text++) {
        book_gather(from, strchr("\r\n", *text) ? "\t" : text, 1);
        book_gather(from, "\"", quotes && *text == '"');
    }
    book_gather(from, "\"", quotes);
}

/* Gives the first cell of the next row. A row that has nothing of its own is left empty. */
static const sheet_cell *gather_row(book *from, const sheet_cell *first, int32_t last_column)
{
    const sheet_cell *end = first;
    bool has_own = false;
    for (; end < from->cells + from->cell_count && end->row == first->row; end++)
        has_own |= !end->is_copy;
    for (int32_t column = 0; has_own && column <= last_column; column++) {
        while (first + 1 < end && first->column < column)
            first++;
        if (first->column == column)
            gather_cell(from, first->text);
        book_gather(from, "\t", column < last_column);
    }
    return end;
}

void book_end_sheet(book *from, const char *name)
{
    if (from->sheet_count == MOST_SHEETS)
        fail("%s has more than %d sheets; save the roster's as CSV", from->path, MOST_SHEETS);
    int32_t last_column = 0;
    for (size_t i = 0; i < from->cell_count; i++)
        last_column = from->cells[i].column > last_column ? from->cells[i].column : last_column;
    if (from->cell_count) {
        qsort(from->cells, from->cell_count, sizeof *from->cells, by_place);
        int32_t row = 0;
        for (const sheet_cell *cell = from->cells; cell < from->cells + from->cell_count;) {
            for (; row < cell->row; row++)
                book_gather(from, "\n", 1);
            cell = gather_row(from, cell, last_column);
        }
    }
    from->cell_count = 0;
    from->sheets = one_more(from->sheets, from->sheet_count, sizeof *from->sheets);
    from->sheets[from->sheet_count++] = (worksheet){name, book_take_text(from)};
}

int32_t workbook_read(const char *path, file_bytes file, uint64_t limit, worksheet **sheets)
{
    book from = {.path = path, .limit = limit};
    if (file.size > limit)
        fail("%s is larger than %d MiB; raise the limit with --max-size", path, (int)(limit >> 20));
    zip_source_t *source = zip_source_buffer_create(file.bytes, file.size, 0, NULL);
    from.zip = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!from.zip) {
        zip_source_free(source);
        fail("%s is damaged or cut off: it does not open as a workbook", path);
    }
    if (!read_xlsx(&from) && !read_ods(&from))
        fail("%s is an archive, but not an .xlsx or .ods workbook", path);
    zip_discard(from.zip);
    free(from.cells);
    free(from.chars);
    *sheets = from.sheets;
    return (int32_t)from.sheet_count;
}
