/* OpenDocument: styles and then sheets, all in one part. */
#include "muster/book.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_INDENTED_STYLES = 256,
    MOST_SPACES = 256
};

typedef struct ods {
    book *from;
    const char *style; /* the one being defined */
    struct indent {
        const char *style;
        int32_t steps;
    } indents[MOST_INDENTED_STYLES];
    int32_t indent_count;
    uint8_t column_steps[MOST_COLUMNS];

    const char *sheet, *value;
    int32_t row, column, rows, columns, span, steps;
    int32_t paragraphs, comments;
    bool is_spreadsheet;
} ods;

static bool is_cell(const char *element)
{
    return is(element, "table-cell") || is(element, "covered-table-cell");
}

/* A step of indentation is 10 points. */
static void note_indent(ods *in, const char *margin)
{
    char *unit;
    const double size = strtod(margin, &unit);
    const double points = size * (is(unit, "in")   ? 72
                                  : is(unit, "cm") ? 28.35
                                  : is(unit, "mm") ? 2.835
                                                   : 1);
    if (points >= 1 && points < 10 * GALLOPER_LIMIT_LEVELS &&
        in->indent_count < MOST_INDENTED_STYLES)
        in->indents[in->indent_count++] = (struct indent){in->style, (int32_t)(points + 7) / 10};
}

static int32_t steps_of(const ods *in, const char *style)
{
    for (int32_t i = 0; i < in->indent_count; i++)
        if (is(in->indents[i].style, style))
            return in->indents[i].steps;
    return 0;
}

static void start_columns(ods *in, const char **attributes)
{
    const int32_t steps = steps_of(in, xml_attribute(attributes, "default-cell-style-name"));
    const int32_t count =
        xml_number(attributes, "number-columns-repeated", 1, MOST_COLUMNS - in->column);
    if (in->column < MOST_COLUMNS) {
        memset(in->column_steps + in->column, steps, (size_t)count);
        in->column += count;
    }
}

static void start_cell(ods *in, const char **attributes)
{
    const char *style = xml_attribute(attributes, "style-name");
    const char *value = xml_attribute(attributes, "value");
    in->columns = xml_number(attributes, "number-columns-repeated", 1, MOST_COLUMNS - in->column);
    in->span = xml_number(attributes, "number-rows-spanned", 1, MOST_ROWS);
    in->steps =
        *style || in->column >= MOST_COLUMNS ? steps_of(in, style) : in->column_steps[in->column];
    in->value = *value ? shown_number(value) : NULL;
    in->paragraphs = 0;
}

static void start_element(void *reader, const char *element, const char **attributes)
{
    ods *in = reader;
    book *from = in->from;
    in->is_spreadsheet |= is(element, "spreadsheet");
    if (is(element, "annotation") || is(element, "shapes") || is(element, "frame") ||
        in->comments) {
        in->comments++;
    } else if (is(element, "style")) {
        in->style = text_format("%s", xml_attribute(attributes, "name"));
    } else if (is(element, "paragraph-properties")) {
        note_indent(in, xml_attribute(attributes, "margin-left"));
    } else if (is(element, "table")) {
        in->sheet = text_format("%s", xml_attribute(attributes, "name"));
        in->row = in->column = 0;
    } else if (is(element, "table-column")) {
        start_columns(in, attributes);
    } else if (is(element, "table-row")) {
        in->rows = xml_number(attributes, "number-rows-repeated", 1, MOST_ROWS);
        in->column = 0;
    } else if (is_cell(element)) {
        start_cell(in, attributes);
    } else if (is(element, "p")) {
        book_gather(from, "\n", in->paragraphs++ > 0);
        from->gathers = true;
    } else if (is(element, "s")) {
        for (int32_t i = xml_number(attributes, "c", 1, MOST_SPACES); i > 0; i--)
            book_gather(from, " ", 1);
    } else if (is(element, "tab") || is(element, "line-break")) {
        book_gather(from, "\t", 1);
    }
}

static void end_cell(ods *in)
{
    const char *shown = book_take_text(in->from);
    const char *text = indented(in->value ? in->value : shown, in->steps);
    const int32_t rows = in->span > in->rows ? in->span : in->rows;
    for (int32_t row = 0; *text && in->columns && row < rows; row++)
        for (int32_t column = 0; column < in->columns; column++)
            book_put(in->from,
                     (sheet_cell){in->row + row, in->column + column, text, row >= in->rows});
    in->column += in->column < MOST_COLUMNS ? in->columns : 0;
}

static void end_element(void *reader, const char *element)
{
    ods *in = reader;
    if (in->comments)
        in->comments--;
    else if (is(element, "p"))
        in->from->gathers = false;
    else if (is_cell(element))
        end_cell(in);
    else if (is(element, "table-row") && in->row < MOST_ROWS)
        in->row += in->rows;
    else if (is(element, "table"))
        book_end_sheet(in->from, in->sheet);
}

bool read_ods(book *from)
{
    ods in = {.from = from, .style = "", .sheet = ""};
    return book_parse(from, "content.xml", (xml_handler){start_element, end_element}, &in) &&
           in.is_spreadsheet;
}
