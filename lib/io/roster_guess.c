/* From a roster's rows to a scenario. */
#include "base/number.h"
#include "base/words.h"
#include "io/file.h"
#include "io/seal.h"
#include "io/sheet.h"

#include <galloper/files.h>
#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_CELLS = 3
};

typedef struct reader {
    glpr_sheet sheet;
    galloper_scenario *scenario;
    char mark;
    int32_t note_places[GALLOPER_LIMIT_NOTES]; /* where in the file each column of notes is */
    int32_t *row_of_piece;
    int32_t objective_lines[GLPR_OBJECTIVES];
} reader;

static const glpr_csv_row *header_row(const glpr_sheet *sheet)
{
    return &sheet->table.rows[sheet->header.row];
}

/* Adds a column of notes, under another header if its own is missing or taken. */
static galloper_status add_note_column(reader *in, const char *header, int32_t place)
{
    glpr_roster *roster = &in->scenario->roster;
    const int32_t before = roster->header_count;
    int32_t column = 0;
    if (*header)
        GLPR_TRY(glpr_note_column(roster, header, &column, in->sheet.error));
    for (int32_t number = place + 1; roster->header_count == before; number++) {
        char other[GALLOPER_LIMIT_NAME + 32];
        glpr_text text = GLPR_TEXT_IN(other);
        glpr_put_format(&text, "%s %d", *header ? header : "column", number);
        GLPR_TRY(glpr_note_column(roster, other, &column, in->sheet.error));
    }
    in->note_places[column] = place;
    return GALLOPER_OK;
}

static galloper_status take_note(reader *in, glpr_entry *entry, const glpr_cell *cell)
{
    glpr_roster *roster = &in->scenario->roster;
    int32_t column = 0;
    while (column < roster->header_count && in->note_places[column] != cell->column)
        column++;
    if (column == roster->header_count)
        GLPR_TRY(add_note_column(in, "", cell->column));
    return glpr_note_set(roster, entry, column, cell->text, in->sheet.error);
}

static bool is_blank(const glpr_cell *cell, glpr_column column)
{
    /* Any word could be on a ladder, so only dashes stand for no order. */
    return !cell->guarded &&
           (column == GALLOPER_ATTRIBUTE_ORDER ? glpr_alike_any(cell->text, "|\u2013|\u2014")
                                               : glpr_is_placeholder(cell->text));
}

static galloper_status take_cells(reader *in, glpr_entry *entry, const glpr_csv_row *row)
{
    const glpr_sheet *sheet = &in->sheet;
    for (int32_t i = 0; i < row->count; i++) {
        const glpr_cell *cell = &sheet->table.cells[row->first + i];
        const glpr_column column = glpr_header_column_at(&sheet->header, cell->column);
        const glpr_notation notation = {sheet->header.unit_of[column], in->mark};
        galloper_status status = GALLOPER_OK;
        if (!column)
            status = take_note(in, entry, cell);
        else if (!glpr_column_is_identity(column) && !is_blank(cell, column))
            status = glpr_cell_set(&in->scenario->roster, entry, column, cell->text, notation,
                                   sheet->error);
        GLPR_TRY(glpr_sheet_locate(sheet, row, column, status));
    }
    return GALLOPER_OK;
}

/* With no id, an objective's name may be its number. */
static int32_t number_given(const glpr_sheet *sheet, const glpr_csv_row *row)
{
    const char *id = glpr_sheet_cell(sheet, row, GLPR_COLUMN_ID);
    int32_t number = 0;
    (void)glpr_integer_parse(*id ? id : glpr_sheet_cell(sheet, row, GLPR_COLUMN_NAME), "", 1,
                             GLPR_OBJECTIVES, &number, NULL);
    return number;
}

/* The first number that no objective has, above or below; failing that, the last. */
static int32_t free_number(const reader *in)
{
    const glpr_sheet *sheet = &in->sheet;
    bool claimed[GLPR_OBJECTIVES + 1] = {false};
    for (int32_t i = sheet->header.row + 1; i < sheet->table.row_count; i++) {
        const glpr_csv_row *row = &sheet->table.rows[i];
        if (glpr_kind_parse(glpr_sheet_cell(sheet, row, GALLOPER_ATTRIBUTE_KIND)) ==
            GLPR_KIND_OBJECTIVE)
            claimed[number_given(sheet, row)] = true;
    }
    int32_t number = 1;
    while (number < GLPR_OBJECTIVES && (claimed[number] || in->objective_lines[number - 1]))
        number++;
    return number;
}

static galloper_status take_objective(reader *in, const glpr_csv_row *row)
{
    const glpr_sheet *sheet = &in->sheet;
    const char *id = glpr_sheet_cell(sheet, row, GLPR_COLUMN_ID);
    const char *name = glpr_sheet_cell(sheet, row, GLPR_COLUMN_NAME);
    int32_t number = number_given(sheet, row);
    if (!number && *id)
        GLPR_TRY(glpr_sheet_locate(sheet, row, GLPR_COLUMN_ID,
                                   glpr_integer_parse(id, "an objective's id", 1, GLPR_OBJECTIVES,
                                                      &number, sheet->error)));
    if (!number)
        number = free_number(in);
    if (in->objective_lines[number - 1])
        return GLPR_SHEET_FAIL(sheet, row, GLPR_COLUMN_ID, "objective %d is on line %d already",
                               number, in->objective_lines[number - 1]);
    if (!glpr_is_placeholder(glpr_sheet_cell(sheet, row, GALLOPER_ATTRIBUTE_COMMANDER)))
        return GLPR_SHEET_FAIL(sheet, row, GALLOPER_ATTRIBUTE_COMMANDER,
                               "an objective has no commander");
    in->objective_lines[number - 1] = row->line;

    glpr_entry *entry = &in->scenario->objectives[number - 1];
    GLPR_TRY(glpr_sheet_locate(
        sheet, row, GLPR_COLUMN_NAME,
        galloper_scenario_set_objective(in->scenario, number, name, NULL, sheet->error)));
    GLPR_TRY(take_cells(in, entry, row));
    if (glpr_is_placed(entry) != (entry->traits.place.y != GLPR_BLANK))
        return GLPR_SHEET_FAIL(sheet, row, 0, "objective %d needs both x and y, or neither",
                               number);
    return GALLOPER_OK;
}

/* Whether a line has a kind in its place, and cells enough for a name and a commander. */
static bool looks_like_row(const glpr_sheet *sheet, const char *line)
{
    const char endings[] = {sheet->table.delimiter, '\n', '\0'};
    bool has_kind = false;
    for (int32_t place = 0;; place++) {
        const size_t size = strcspn(line, endings);
        if (place == sheet->header.place_of[GALLOPER_ATTRIBUTE_KIND]) {
            char word[GLPR_WORD_SIZE];
            glpr_text text = GLPR_TEXT_IN(word);
            glpr_put_bytes(&text, line, size);
            has_kind = glpr_kind_parse(word) != 0;
        }
        if (line[size] != sheet->table.delimiter)
            return has_kind && place + 1 >= FEWEST_CELLS;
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

static galloper_status check_shape(const glpr_sheet *sheet, const glpr_csv_row *row)
{
    const glpr_cell *cells = &sheet->table.cells[row->first];
    for (int32_t i = 0; i < row->count; i++)
        if (has_swallowed_rows(sheet, &cells[i]))
            return GLPR_SHEET_FAIL(sheet, row, 0,
                                   "a quote opens in cell %d and takes in the rows below; close "
                                   "it, or write out what a ditto mark stands for",
                                   cells[i].column + 1);
    if (cells[row->count - 1].column >= header_row(sheet)->width)
        return GLPR_SHEET_FAIL(sheet, row, 0,
                               "the row has %d cells but the header has %d; put quotes around a "
                               "cell that holds the separator",
                               row->width, header_row(sheet)->width);
    return GALLOPER_OK;
}

/* The header may come again, as above the second army. */
static galloper_status check_header_copy(const glpr_sheet *sheet, const glpr_csv_row *row)
{
    const int32_t cell = glpr_header_difference(&sheet->table, &sheet->header, row);
    return cell ? GLPR_SHEET_FAIL(sheet, row, 0,
                                  "this header differs from the one on line %d, in cell %d; give "
                                  "all the rows the same columns",
                                  header_row(sheet)->line, cell)
                : GALLOPER_OK;
}

static galloper_status take_row(reader *in, const glpr_csv_row *row)
{
    glpr_sheet *sheet = &in->sheet;
    const char *word = glpr_sheet_cell(sheet, row, GALLOPER_ATTRIBUTE_KIND);
    const galloper_kind kind = glpr_kind_parse(word);
    if (row < header_row(sheet))
        return kind ? GLPR_SHEET_FAIL(sheet, row, 0,
                                      "this row is above the header, on line %d; move it below",
                                      header_row(sheet)->line)
                    : GALLOPER_OK;
    if (glpr_alike(word, glpr_sheet_cell(sheet, header_row(sheet), GALLOPER_ATTRIBUTE_KIND)))
        return check_header_copy(sheet, row);

    GLPR_TRY(check_shape(sheet, row));
    if (!*word)
        return GLPR_SHEET_FAIL(
            sheet, row, GALLOPER_ATTRIBUTE_KIND,
            "the row that begins \"%.60s\" has no kind; give it one, or delete the row",
            sheet->table.cells[row->first].text);
    if (!kind)
        return GLPR_SHEET_FAIL(
            sheet, row, GALLOPER_ATTRIBUTE_KIND,
            "there is no kind \"%.60s\"; use general, brigadier, foot, horse, guns or objective",
            word);
    if (kind == GLPR_KIND_OBJECTIVE)
        return take_objective(in, row);
    return glpr_sheet_locate(sheet, row, 0, glpr_sheet_add(sheet, row, kind));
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
    for (int32_t row = sheet->header.row + 1; row < sheet->table.row_count && mark != ','; row++) {
        for (int32_t i = 0; i < GLPR_COUNT(lengths) && mark != ','; i++) {
            glpr_decimal decimal;
            if (glpr_decimal_scan(glpr_sheet_cell(sheet, &sheet->table.rows[row], lengths[i]),
                                  &decimal) &&
                decimal.mark && glpr_decimal_as_thousands(&decimal) < 0)
                mark = decimal.mark;
        }
    }
    return mark;
}

static galloper_status add_tree(reader *in, int32_t index, int32_t side, int32_t commander)
{
    const glpr_sheet *sheet = &in->sheet;
    const glpr_row *row = &sheet->rows[index];
    glpr_roster *roster = &in->scenario->roster;

    /* Two "1st Brigade"s are told apart by their commanders' ids. */
    char id[2 * sizeof(glpr_label)];
    glpr_text text = GLPR_TEXT_IN(id);
    const char *given = glpr_sheet_cell(sheet, row->cells, GLPR_COLUMN_ID);
    if (!*given && row->id_is_shared)
        glpr_put_format(&text, "%s-%s",
                        commander == GALLOPER_NONE ? roster->sides[side].id.text
                                                   : glpr_id_of(roster, commander),
                        sheet->keys.bytes + row->id);

    const int32_t piece = roster->count;
    GLPR_TRY(glpr_sheet_locate(sheet, row->cells, 0,
                               glpr_roster_add(roster, commander, row->kind, *id ? id : given,
                                               glpr_sheet_cell(sheet, row->cells, GLPR_COLUMN_NAME),
                                               sheet->error)));
    in->row_of_piece[piece] = index;
    roster->entries[piece].traits.side = side;
    GLPR_TRY(take_cells(in, &roster->entries[piece], row->cells));
    for (int32_t own = row->first_own; own != GALLOPER_NONE; own = sheet->rows[own].next_sibling)
        GLPR_TRY(add_tree(in, own, side, piece));
    return GALLOPER_OK;
}

static galloper_status add_sides(reader *in)
{
    const glpr_sheet *sheet = &in->sheet;
    in->row_of_piece = calloc((size_t)sheet->row_count + 1, sizeof *in->row_of_piece);
    if (!in->row_of_piece)
        return GLPR_FAIL_PLAINLY(sheet->error, GALLOPER_ERROR_MEMORY);
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        struct glpr_side *labels = &in->scenario->roster.sides[side];
        GLPR_TRY(glpr_sheet_locate(
            sheet, sheet->rows[sheet->chiefs[side]].cells, GALLOPER_ATTRIBUTE_SIDE,
            glpr_label_pair(NULL, sheet->sides[side], &labels->id, &labels->name, sheet->error)));
        GLPR_TRY(add_tree(in, sheet->chiefs[side], side, GALLOPER_NONE));
    }
    for (int32_t piece = 0; piece < in->scenario->roster.count; piece++)
        GLPR_TRY(glpr_sheet_locate(sheet, sheet->rows[in->row_of_piece[piece]].cells, 0,
                                   glpr_piece_check(&in->scenario->roster, piece, sheet->error)));
    return glpr_scenario_finish(in->scenario, sheet->error);
}

static galloper_status read_all(reader *in, glpr_lines lines)
{
    glpr_sheet *sheet = &in->sheet;
    sheet->table.delimiter = glpr_delimiter_of(lines.rest);
    GLPR_TRY(glpr_csv_cut(&sheet->table, lines, sheet->error));
    GLPR_TRY(glpr_header_find(&sheet->table, &sheet->header, sheet->error));
    GLPR_TRY(glpr_scenario_begin(&in->scenario, sheet->error));
    in->mark = decimal_mark_of(sheet);

    const glpr_csv_row *header = header_row(sheet);
    for (int32_t i = 0; i < header->count; i++) {
        const glpr_cell *cell = &sheet->table.cells[header->first + i];
        if (!glpr_header_column_at(&sheet->header, cell->column))
            GLPR_TRY(
                glpr_sheet_locate(sheet, header, 0, add_note_column(in, cell->text, cell->column)));
    }
    for (int32_t row = 0; row < sheet->table.row_count; row++)
        GLPR_TRY(take_row(in, &sheet->table.rows[row]));
    GLPR_TRY(glpr_sheet_link(sheet));
    return add_sides(in);
}

static galloper_status guess(glpr_lines lines, galloper_scenario **scenario, galloper_error *error)
{
    reader in = {.sheet = {.keys = GLPR_TEXT_ON_HEAP, .error = error}};
    const galloper_status status = read_all(&in, lines);
    if (status == GALLOPER_OK)
        *scenario = in.scenario;
    else
        galloper_scenario_free(in.scenario);
    glpr_csv_release(&in.sheet.table);
    free(in.sheet.rows);
    free(in.sheet.keys.bytes);
    free(in.sheet.ids.slots);
    free(in.sheet.officers.slots);
    free(in.row_of_piece);
    return status;
}

galloper_status galloper_scenario_read(const void *bytes, uint64_t size, uint64_t limit,
                                       galloper_scenario **scenario, galloper_error *error)
{
    if (!scenario)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    char *text;
    GLPR_TRY(glpr_decode(bytes, size, limit, false, &text, error));
    const bool looks_sealed = glpr_looks_sealed(text);
    const galloper_status status = guess((glpr_lines){text, 0}, scenario, error);
    free(text);
    if (status != GALLOPER_OK && status != GALLOPER_ERROR_MEMORY && looks_sealed)
        return GLPR_FAIL(error, GALLOPER_ERROR_SYNTAX,
                         "this is a saved game or a tally, not a roster");
    return status;
}

galloper_status galloper_scenario_load(const char *path, uint64_t limit,
                                       galloper_scenario **scenario, galloper_error *error)
{
    glpr_text file;
    galloper_status status = glpr_file_read(path, limit, &file, error);
    if (status == GALLOPER_OK)
        status = galloper_scenario_read(file.bytes, file.length, limit, scenario, error);
    free(file.bytes);
    return status;
}
