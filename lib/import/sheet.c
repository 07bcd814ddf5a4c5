#include "import/sheet.h"

#include "base/number.h"
#include "base/unicode.h"
#include "base/words.h"
#include "import/markup.h"
#include "import/shape.h"
#include "io/roster_file.h"

#include <string.h>

enum {
    FEWEST_CELLS = 3
};

static const glpr_cell *cell_in(const glpr_sheet *sheet, const glpr_csv_row *row,
                                const glpr_heading *heading)
{
    static const glpr_cell empty = {.text = ""};
    const glpr_cell *cells = &sheet->table.cells[row->first];
    for (int32_t i = 0; heading && i < row->count && cells[i].column <= heading->cell->column; i++)
        if (cells[i].column == heading->cell->column)
            return &cells[i];
    return &empty;
}

const glpr_cell *glpr_sheet_cell(const glpr_sheet *sheet, int32_t row, const glpr_heading *heading)
{
    return cell_in(sheet, sheet->rows[row].cells, heading);
}

const char *glpr_sheet_under(const glpr_sheet *sheet, int32_t row, const glpr_heading *heading)
{
    const char *text = glpr_sheet_cell(sheet, row, heading)->text;
    return glpr_is_placeholder(text) ? "" : text;
}

const char *glpr_sheet_text(const glpr_sheet *sheet, int32_t row, glpr_role role)
{
    if (role == GLPR_COLUMN_ID || role == GLPR_COLUMN_NAME || role == GALLOPER_ATTRIBUTE_SIDE)
        return glpr_sheet_cell(sheet, row, sheet->heading_of[role])->text;
    return glpr_sheet_under(sheet, row, sheet->heading_of[role]);
}

glpr_sense glpr_sheet_kind(const glpr_sheet *sheet, int32_t row)
{
    return glpr_sense_of_kind(glpr_sheet_text(sheet, row, GALLOPER_ATTRIBUTE_KIND));
}

glpr_node *glpr_sheet_imply(const glpr_sheet *sheet, int32_t row)
{
    glpr_node *node = glpr_draft_add(sheet->draft, sheet->rows[row].cells->line);
    if (node) {
        node->section = sheet->rows[row].section;
        node->side = glpr_sheet_text(sheet, row, GALLOPER_ATTRIBUTE_SIDE);
        node->is_implied = true;
    }
    return node;
}

static bool is_blank(const glpr_cell *cell, glpr_role role, bool is_as_written)
{
    /* Any word could be on a ladder, so only marks stand for no order, or only a dash. */
    if (role == GALLOPER_ATTRIBUTE_ORDER && is_as_written && !glpr_is_dash(cell->text))
        return false;
    return !cell->guarded &&
           (role == GALLOPER_ATTRIBUTE_ORDER ? glpr_alike_any(cell->text, "|\u2013|\u2014")
                                             : glpr_is_placeholder(cell->text));
}

static bool is_value(glpr_role role)
{
    return role >= GLPR_ROLE_OFFICER_RATING || !glpr_column_is_identity(role);
}

void glpr_sheet_describe(const glpr_sheet *sheet, int32_t row, glpr_node *node)
{
    const glpr_csv_row *cells = sheet->rows[row].cells;
    node->line = cells->line;
    node->is_implied = false;
    node->id = glpr_sheet_text(sheet, row, GLPR_COLUMN_ID);
    node->kind = glpr_sheet_text(sheet, row, GALLOPER_ATTRIBUTE_KIND);
    node->by_kind = glpr_sense_of_kind(node->kind);

    const bool is_as_written = sheet->draft->sections[node->section].is_as_written;
    const glpr_heading *heading = sheet->header.headings;
    const glpr_heading *last = heading + sheet->header.count - 1;
    for (int32_t i = 0; i < cells->count; i++) {
        const glpr_cell *cell = &sheet->table.cells[cells->first + i];
        while (heading < last && heading->cell->column < cell->column)
            heading++;
        glpr_raw_value value = {heading->role, heading->cell->text, cell->text,
                                heading->note, cell->column + 1,    {heading->unit, sheet->mark}};
        if (heading->cell->column != cell->column)
            value = (glpr_raw_value){
                .header = glpr_pool_format(&sheet->draft->pool, "column %d", value.place),
                .text = cell->text,
                .note = GALLOPER_NONE,
                .place = value.place};
        if (value.role && glpr_cell_is_error(cell))
            GLPR_FAULT(sheet->draft, ((glpr_spot){sheet->file, cells->line, value.place}),
                       "the cell under \"%.60s\" shows the error %.20s; mend its formula, or type "
                       "its value",
                       value.header, cell->text);
        else if (!value.role ||
                 (is_value(value.role) && !is_blank(cell, value.role, is_as_written)))
            glpr_draft_add_value(sheet->draft, node, value);
    }
}

glpr_node *glpr_sheet_add(const glpr_sheet *sheet, int32_t row)
{
    glpr_node *node = glpr_sheet_imply(sheet, row);
    if (node) {
        glpr_sheet_describe(sheet, row, node);
        node->leader = glpr_sheet_text(sheet, row, GLPR_ROLE_LEADER);
    }
    return node;
}

static glpr_spot spot_of(const glpr_sheet *sheet, const glpr_csv_row *row)
{
    return (glpr_spot){sheet->file, row->line, 0};
}

/* Whether a line has a kind in its place, and cells enough for a name and a commander. */
static bool looks_like_row(const glpr_sheet *sheet, const char *line)
{
    const glpr_heading *kind = sheet->heading_of[GALLOPER_ATTRIBUTE_KIND];
    const char endings[] = {sheet->table.delimiter, '\n', '\0'};
    bool has_kind = false;
    for (int32_t place = 0;; place++) {
        const size_t size = strcspn(line, endings);
        if (kind && place == kind->cell->column) {
            const glpr_sense sense = glpr_sense_of_kind(glpr_excerpt(line, size).text);
            has_kind = size > 1 && sense.known && sense.known == sense.words;
        }
        if (line[size] != sheet->table.delimiter)
            return place + 1 >= FEWEST_CELLS &&
                   (kind ? has_kind : place + 1 >= sheet->header.row->width);
        line += size + 1;
    }
}

/* A stray quote or a ditto mark opens a cell that runs on until the next. */
static bool has_swallowed_rows(const glpr_sheet *sheet, const glpr_cell *cell)
{
    if (!cell->spans_lines || cell->guarded)
        return false;
    for (const char *line = cell->text; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        if (looks_like_row(sheet, line))
            return true;
    }
    return false;
}

static bool is_well_formed(const glpr_sheet *sheet, const glpr_csv_row *row)
{
    const glpr_cell *cells = &sheet->table.cells[row->first];
    for (int32_t i = 0; i < row->count; i++) {
        if (has_swallowed_rows(sheet, &cells[i])) {
            GLPR_FAULT(sheet->draft, spot_of(sheet, row),
                       "a quote opens in cell %d and takes in the rows below; close it, or write "
                       "out what a ditto mark stands for",
                       cells[i].column + 1);
            return false;
        }
    }
    if (cells[row->count - 1].column < sheet->header.row->width)
        return true;
    GLPR_FAULT(sheet->draft, spot_of(sheet, row),
               "the row has %d cells but the header has %d; put quotes around a cell that holds "
               "the separator",
               row->width, sheet->header.row->width);
    return false;
}

/* The header may come again, as above the second army. */
static bool is_header_again(const glpr_sheet *sheet, const glpr_csv_row *row)
{
    const glpr_heading *kind = sheet->heading_of[GALLOPER_ATTRIBUTE_KIND];
    const glpr_heading *first = sheet->header.headings;
    if (kind)
        return glpr_alike(cell_in(sheet, row, kind)->text, kind->cell->text);
    return glpr_alike(cell_in(sheet, row, first)->text, first->cell->text) &&
           glpr_alike(cell_in(sheet, row, first + 1)->text, first[1].cell->text);
}

static void check_header_copy(const glpr_sheet *sheet, const glpr_csv_row *row,
                              const glpr_mapping *mapping)
{
    for (int32_t i = 0; i < row->count; i++) {
        const glpr_heading again = glpr_heading_of(&sheet->table.cells[row->first + i], mapping);
        const glpr_heading *first = &sheet->header.headings[i < sheet->header.count ? i : 0];
        if (first->cell->column != again.cell->column ||
            (first->role ? again.role != first->role || (again.unit && again.unit != first->unit)
                         : !glpr_alike(first->cell->text, again.cell->text))) {
            GLPR_FAULT(sheet->draft, spot_of(sheet, row),
                       "this header differs from the one on line %d, in cell %d; give all the "
                       "rows the same columns",
                       sheet->header.row->line, again.cell->column + 1);
            return;
        }
    }
}

/* Of the lines above a header, the one that names an army; or else the last. */
static const char *title_among(const glpr_sheet *sheet, const glpr_csv_row *first,
                               const glpr_csv_row *header)
{
    const char *title = "";
    for (const glpr_csv_row *row = first; row < header; row++) {
        const char *text = sheet->table.cells[row->first].text;
        const glpr_sense kind = glpr_sense_of_kind(
            cell_in(sheet, row, sheet->heading_of[GALLOPER_ATTRIBUTE_KIND])->text);
        if (row->count > 1 && (kind.rank || kind.arm) && kind.known == kind.words)
            GLPR_FAULT(sheet->draft, spot_of(sheet, row),
                       "this row is above the header, on line %d; move it below", header->line);
        if (glpr_sense_of(title).echelon != GLPR_ARMY && strncmp(text, "sep=", 4) != 0)
            title = text;
    }
    return title;
}

/* A row with no kind, whose name, lowest level or first words are "Total". */
static bool is_total(const glpr_sheet *sheet, const glpr_csv_row *row)
{
    static const char words[] = "total|totals|subtotal|grand total|sum";
    if (*cell_in(sheet, row, sheet->heading_of[GALLOPER_ATTRIBUTE_KIND])->text)
        return false;
    const glpr_cell *first = &sheet->table.cells[row->first];
    while (first + 1 < &sheet->table.cells[row->first + row->count] && glpr_is_digit(*first->text))
        first++;
    const char *name = cell_in(sheet, row, sheet->heading_of[GLPR_COLUMN_NAME])->text;
    for (int32_t i = sheet->header.count - 1; i >= 0 && !*name; i--)
        if (sheet->header.headings[i].role == GLPR_ROLE_LEVEL)
            name = cell_in(sheet, row, &sheet->header.headings[i])->text;
    const char *text = *name ? name : first->text;
    return glpr_alike_any(text, words) || glpr_after_label(text, words, " :") ||
           glpr_alike_any(glpr_last_word(text), words);
}

/* Markdown's rule under a header, or its fence. */
static bool is_rule(const glpr_sheet *sheet, const glpr_csv_row *row)
{
    for (int32_t i = 0; i < row->count; i++) {
        const char *text = sheet->table.cells[row->first + i].text;
        if (text[strspn(text, "-:=`")])
            return false;
    }
    return true;
}

static bool is_footnote(const glpr_sheet *sheet, const glpr_csv_row *row)
{
    const glpr_cell *cell = &sheet->table.cells[row->first];
    return row->count == 1 && !cell->spans_lines &&
           glpr_skip_comment(sheet->draft, spot_of(sheet, row), cell->text, false);
}

/* Lists the rows that are pieces, and begins a section at each copy of the header. */
static void list_rows(glpr_sheet *sheet, glpr_section section, const glpr_mapping *mapping)
{
    glpr_draft *draft = sheet->draft;
    const glpr_csv_row *end = sheet->table.rows + sheet->table.row_count;
    section.title = title_among(sheet, sheet->table.rows, sheet->header.row);
    sheet->rows =
        glpr_pool_take(&draft->pool, (size_t)sheet->table.row_count * sizeof *sheet->rows);
    if (!sheet->rows || !glpr_draft_begin_section(draft, section))
        return;
    for (const glpr_csv_row *row = sheet->header.row + 1; row < end; row++) {
        const bool is_title = row->count == 1 && row + 1 < end && is_header_again(sheet, row + 1);
        if (is_title) {
            section.title = title_among(sheet, row, row + 1);
            (void)glpr_draft_begin_section(draft, section);
        } else if (is_header_again(sheet, row)) {
            check_header_copy(sheet, row, mapping);
        } else if (is_total(sheet, row)) {
            GLPR_ASSUME(draft, spot_of(sheet, row), "this row is taken for a total, and left out");
        } else if (!is_rule(sheet, row) && !is_footnote(sheet, row) && is_well_formed(sheet, row)) {
            sheet->rows[sheet->row_count++] =
                (struct glpr_sheet_row){row, draft->section_count - 1};
        }
    }
}

/* Objectives are in no tree, so no shape need know of them. */
static void take_objectives(glpr_sheet *sheet)
{
    int32_t pieces = 0;
    for (int32_t row = 0; row < sheet->row_count; row++) {
        if (glpr_sheet_kind(sheet, row).rank != GLPR_KIND_OBJECTIVE) {
            sheet->rows[pieces++] = sheet->rows[row];
            continue;
        }
        glpr_node *node = glpr_sheet_add(sheet, row);
        if (!node)
            break;
        node->name = glpr_sheet_text(sheet, row, GLPR_COLUMN_NAME);
        for (int32_t i = 0; i < sheet->header.count && !*node->name; i++)
            if (sheet->header.headings[i].role == GLPR_ROLE_LEVEL)
                node->name = glpr_sheet_cell(sheet, row, &sheet->header.headings[i])->text;
        if (*glpr_sheet_text(sheet, row, GALLOPER_ATTRIBUTE_COMMANDER))
            GLPR_FAULT(sheet->draft, glpr_spot_of(sheet->draft, node, GALLOPER_ATTRIBUTE_COMMANDER),
                       "an objective has no commander; leave this cell blank");
    }
    sheet->row_count = pieces;
}

/*
 * The mark of any length in which it cannot be parting thousands; a comma before a point. With no
 * such length, semicolons suggest a country where a point does part them, so neither is trusted.
 */
static char decimal_mark_of(const glpr_sheet *sheet)
{
    static const glpr_column lengths[] = {GALLOPER_ATTRIBUTE_RADIUS, GALLOPER_ATTRIBUTE_FOOT_RADIUS,
                                          GALLOPER_ATTRIBUTE_X, GALLOPER_ATTRIBUTE_Y};
    char mark = sheet->table.delimiter == ';' ? '\0' : '.';
    for (int32_t row = 0; row < sheet->row_count && mark != ','; row++) {
        for (int32_t i = 0; i < GLPR_COUNT(lengths) && mark != ','; i++) {
            glpr_decimal decimal;
            if (glpr_decimal_scan(glpr_sheet_text(sheet, row, lengths[i]), &decimal) &&
                decimal.mark && glpr_decimal_as_thousands(&decimal) < 0)
                mark = decimal.mark;
        }
    }
    return mark;
}

/* Files share a column of notes by its header. Within a file, a second one gets a number. */
static void add_note_columns(glpr_sheet *sheet)
{
    glpr_draft *draft = sheet->draft;
    bool taken[GALLOPER_LIMIT_NOTES] = {false};
    for (int32_t i = 0; i < sheet->header.count; i++) {
        glpr_heading *heading = &sheet->header.headings[i];
        const char *header = heading->cell->text;
        for (int32_t number = heading->cell->column + 1; !heading->role; number++) {
            int32_t note = 0;
            if (!glpr_draft_check(
                    draft, spot_of(sheet, sheet->header.row),
                    glpr_note_column(&draft->scenario->roster, header, &note, &draft->error)))
                break;
            if (!taken[note]) {
                taken[note] = true;
                heading->note = note;
                break;
            }
            header = glpr_pool_format(&draft->pool, "%s %d", heading->cell->text, number);
        }
    }
}

static bool read_header(glpr_sheet *sheet, bool is_as_written, const glpr_mapping *mapping)
{
    glpr_header *header = &sheet->header;
    if (header->row->count > GLPR_MOST_HEADINGS) {
        GLPR_REPORT(sheet->draft, GALLOPER_ERROR_LIMIT, spot_of(sheet, header->row),
                    "there can be at most %d columns of notes", GALLOPER_LIMIT_NOTES);
        return false;
    }
    for (; header->count < header->row->count; header->count++) {
        glpr_heading *heading = &header->headings[header->count];
        *heading =
            glpr_heading_of(&sheet->table.cells[header->row->first + header->count], mapping);
        sheet->draft->choices_found |= heading->choice;
        if (is_as_written && heading->claim != GLPR_CHOSEN) {
            heading->role = header->count < GLPR_COLUMNS ? heading->role : 0;
            heading->claim = mapping->count && heading->role ? GLPR_EXACT : GLPR_CHOSEN;
        }
    }
    glpr_choose_headings(sheet);
    return true;
}

static void read_table(glpr_sheet *sheet, glpr_section section, const glpr_mapping *mapping)
{
    glpr_draft *draft = sheet->draft;
    const int32_t first_section = draft->section_count;
    section.is_as_written = glpr_is_written_header(&sheet->table, sheet->header.row);
    if (!read_header(sheet, section.is_as_written, mapping))
        return;
    list_rows(sheet, section, mapping);
    glpr_shape *shape = glpr_shape_choose(sheet);
    for (int32_t i = first_section; i < draft->section_count; i++) {
        draft->sections[i].names_superiors = shape == glpr_link_by_parent;
        for (glpr_role role = 1; role < GLPR_ROLES; role++)
            draft->sections[i].place_of[role] =
                sheet->heading_of[role] ? sheet->heading_of[role]->cell->column + 1 : 0;
    }
    if (!shape || !glpr_draft_can_go_on(draft))
        return;
    sheet->mark = decimal_mark_of(sheet);
    add_note_columns(sheet);
    take_objectives(sheet);
    shape(sheet);
}

bool glpr_sheet_read(glpr_draft *draft, glpr_section section, const char *text,
                     const glpr_mapping *mapping)
{
    const char delimiter = glpr_delimiter_of(text, mapping);
    glpr_sheet *sheet = glpr_pool_take(&draft->pool, sizeof *sheet);
    char *copy = delimiter ? glpr_pool_copy(&draft->pool, text) : NULL;
    if (!sheet || !copy)
        return draft->pool.failed;
    *sheet = (glpr_sheet){.draft = draft, .file = section.file, .table.delimiter = delimiter};
    galloper_error error;
    const galloper_status status = glpr_csv_cut(&sheet->table, (glpr_lines){copy, 0}, &error);
    if (status == GALLOPER_ERROR_SYNTAX)
        GLPR_REPORT(draft, status, (glpr_spot){section.file, error.line, error.column},
                    "a quote opens here and is never closed");
    /* Its headers may be any. */
    draft->choices_found |= status ? UINT32_MAX : 0;
    draft->pool.failed |= status == GALLOPER_ERROR_MEMORY;
    sheet->header.row = status ? NULL : glpr_header_find(&sheet->table, mapping);
    if (sheet->header.row)
        read_table(sheet, section, mapping);
    glpr_csv_release(&sheet->table);
    return status || sheet->header.row;
}
