/* Office Open XML: a list of sheets, a table of strings, a list of styles, and a part for each
 * sheet. */
#include "muster/book.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_FORMATS = 1024,
    MINUTES_A_DAY = 24 * 60
};

typedef struct xlsx {
    book *from;
    struct link {
        const char *id, *name, *part;
    } * sheets;
    size_t sheet_count;
    const char **strings;
    size_t string_count;
    struct cell_style {
        int32_t indent;
        bool is_time;
    } * styles;
    size_t style_count;
    bool is_time_format[MOST_FORMATS];
    bool is_in_styles, is_phonetic;

    const char *sheet;
    int32_t row, column, style;
    char type;
    bool lacks_value;
    size_t own_cells; /* those that are not copies, which come in order */
} xlsx;

static void start_listing(void *reader, const char *element, const char **attributes)
{
    xlsx *in = reader;
    if (is(element, "sheet") && in->sheet_count <= MOST_SHEETS) {
        in->sheets = one_more(in->sheets, in->sheet_count, sizeof *in->sheets);
        in->sheets[in->sheet_count++] =
            (struct link){text_format("%s", xml_attribute(attributes, "id")),
                          text_format("%s", xml_attribute(attributes, "name")), ""};
    }
    const char *target = xml_attribute(attributes, "Target");
    for (size_t i = 0; *target && i < in->sheet_count; i++)
        if (is(in->sheets[i].id, xml_attribute(attributes, "Id")))
            in->sheets[i].part =
                text_format("%s%s", *target == '/' ? "" : "xl/", target + (*target == '/'));
}

static void start_style(void *reader, const char *element, const char **attributes)
{
    xlsx *in = reader;
    const int32_t format = xml_number(attributes, "numFmtId", 0, MOST_FORMATS - 1);
    if (is(element, "numFmt")) {
        const char *code = xml_attribute(attributes, "formatCode");
        in->is_time_format[format] = strstr(code, "h:m") || strstr(code, "H:M");
    } else if (is(element, "cellXfs") || is(element, "dxfs")) {
        in->is_in_styles = is(element, "cellXfs");
    } else if (in->is_in_styles && is(element, "xf")) {
        in->styles = one_more(in->styles, in->style_count, sizeof *in->styles);
        /* Formats 18 to 21 are the built-in times of day. */
        in->styles[in->style_count++] =
            (struct cell_style){0, in->is_time_format[format] || (format >= 18 && format <= 21)};
    } else if (in->is_in_styles && in->style_count && is(element, "alignment")) {
        in->styles[in->style_count - 1].indent =
            xml_number(attributes, "indent", 0, GALLOPER_LIMIT_LEVELS);
    }
}

/* A reference such as "AB12". */
static const char *cut_place(const char *text, int32_t *row, int32_t *column)
{
    int32_t letters = 0;
    for (; *text >= 'A' && *text <= 'Z'; text++)
        letters = letters < MOST_COLUMNS ? 26 * letters + (*text - 'A' + 1) : letters;
    int32_t digits = 0;
    for (; *text >= '0' && *text <= '9'; text++)
        digits = digits < MOST_ROWS ? 10 * digits + (*text - '0') : digits;
    if (letters && digits) {
        *column = letters - 1;
        *row = digits - 1;
    }
    return text;
}

static void fill_merged(const xlsx *in, const char *range)
{
    sheet_cell top = {0};
    sheet_cell bottom = {0};
    range = cut_place(range, &top.row, &top.column);
    (void)cut_place(range + (*range == ':'), &bottom.row, &bottom.column);
    const sheet_cell *found =
        in->own_cells ? bsearch(&top, in->from->cells, in->own_cells, sizeof top, by_place) : NULL;
    const char *text = found ? found->text : NULL;
    for (int32_t row = top.row + 1; text && row <= bottom.row && row <= in->row; row++)
        book_put(in->from, (sheet_cell){row, top.column, text, true});
}

static void start_data(void *reader, const char *element, const char **attributes)
{
    xlsx *in = reader;
    if (is(element, "row")) {
        in->row = xml_number(attributes, "r", in->row + 2, MOST_ROWS) - 1;
        in->column = -1;
    } else if (is(element, "c")) {
        const char *type = xml_attribute(attributes, "t");
        in->column++;
        (void)cut_place(xml_attribute(attributes, "r"), &in->row, &in->column);
        in->style = xml_number(attributes, "s", 0, INT32_MAX);
        in->type = (char)(!*type ? 'n' : type[1] ? 't' : *type);
    } else if (is(element, "mergeCell")) {
        fill_merged(in, xml_attribute(attributes, "ref"));
    }
    in->lacks_value |= is(element, "f") && in->type == 'n';
    in->is_phonetic |= is(element, "rPh");
    in->from->gathers = !in->is_phonetic && (is(element, "t") || is(element, "v"));
}

static const char *value_of(const xlsx *in, const char *stored, bool is_time)
{
    uint64_t index;
    const double days = is_time ? strtod(stored, NULL) : 0;
    if (in->type == 's')
        return text_to_number(stored, &index) && index < in->string_count ? in->strings[index] : "";
    if (in->type == 'b')
        return *stored == '1' ? "TRUE" : "FALSE";
    if (in->type == 'n' && days > 0 && days < 1) {
        const int32_t minutes = (int32_t)(days * (double)MINUTES_A_DAY * 2 + 1) / 2;
        return text_format("%02d:%02d", minutes / 60, minutes % 60);
    }
    return in->type == 'n' && *stored ? shown_number(stored) : stored;
}

static void end_data(void *reader, const char *element)
{
    xlsx *in = reader;
    in->from->gathers = false;
    in->is_phonetic &= !is(element, "rPh");
    if (is(element, "si")) {
        in->strings = one_more((void *)in->strings, in->string_count, sizeof *in->strings);
        in->strings[in->string_count++] = book_take_text(in->from);
    } else if (is(element, "c")) {
        const struct cell_style style =
            (size_t)in->style < in->style_count ? in->styles[in->style] : (struct cell_style){0};
        const char *text = value_of(in, book_take_text(in->from), style.is_time);
        if (in->lacks_value && !*text)
            remark("%s [%s]: line %d: a formula has no stored value, so it is blank; save the file "
                   "from a spreadsheet",
                   in->from->path, in->sheet, in->row + 1);
        in->lacks_value = false;
        book_put(in->from, (sheet_cell){in->row, in->column, indented(text, style.indent), false});
        in->own_cells = in->from->cell_count;
    }
}

bool read_xlsx(book *from)
{
    xlsx in = {.from = from, .sheet = ""};
    const xml_handler listing = {start_listing, NULL};
    const xml_handler data = {start_data, end_data};
    if (!book_parse(from, "xl/workbook.xml", listing, &in))
        return false;
    (void)book_parse(from, "xl/_rels/workbook.xml.rels", listing, &in);
    (void)book_parse(from, "xl/styles.xml", (xml_handler){start_style, NULL}, &in);
    (void)book_parse(from, "xl/sharedStrings.xml", data, &in);
    for (size_t i = 0; i < in.sheet_count; i++) {
        in.sheet = in.sheets[i].name;
        in.row = -1;
        in.own_cells = 0;
        if (!book_parse(from, in.sheets[i].part, data, &in))
            fail("%s is damaged: its sheet \"%s\" is missing", from->path, in.sheet);
        book_end_sheet(from, in.sheet);
    }
    free(in.sheets);
    free((void *)in.strings);
    free(in.styles);
    return true;
}
