#include "io/header.h"

#include "base/length.h"
#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

/* How far down a header is looked for. */
enum {
    MOST_TITLE_ROWS = 100,
    MOST_CELLS_JUDGED = 300
};

static const char *const other_words[GLPR_COLUMNS + 1] = {
    [GALLOPER_ATTRIBUTE_KIND] = "type|arm|unit type|troop type",
    [GALLOPER_ATTRIBUTE_SIDE] = "army|faction|team",
    [GALLOPER_ATTRIBUTE_COMMANDER] = "reports to|parent|superior|commanded by|commander id",
    [GALLOPER_ATTRIBUTE_RATING] = "command rating",
    [GALLOPER_ATTRIBUTE_PERSONALITY] = "character|temperament",
    [GALLOPER_ATTRIBUTE_INITIATIVE] = "init|initiative rating",
    [GALLOPER_ATTRIBUTE_RADIUS] = "command radius",
    [GALLOPER_ATTRIBUTE_FOOT_RADIUS] = "infantry radius|radius foot|radius infantry",
    [GALLOPER_ATTRIBUTE_OBJECTIVES] = "objective",
    [GALLOPER_ATTRIBUTE_ARRIVES] = "arrival|arrival turn|arrives on|enters",
    [GALLOPER_ATTRIBUTE_X] = "x position|x pos|x coordinate",
    [GALLOPER_ATTRIBUTE_Y] = "y position|y pos|y coordinate",
    [GALLOPER_ATTRIBUTE_ORDER] = "orders|starting order|initial order",
    [GLPR_COLUMN_ID] = "identifier|key|code",
    [GLPR_COLUMN_NAME] = "unit|unit name|formation",
};

galloper_kind glpr_kind_parse(const char *word)
{
    static const char *const words[GLPR_KIND_OBJECTIVE + 1] = {
        [GALLOPER_KIND_GENERAL] =
            ("general|gen|cinc|commander-in-chief|commander|officer|marshal|gd|"
             "g\u00E9n\u00E9ral|g\u00E9n\u00E9ral de division|general of division"),
        [GALLOPER_KIND_BRIGADIER] = "brigadier|brigadier general|gb|g\u00E9n\u00E9ral de brigade",
        [GALLOPER_KIND_FOOT] = "foot|infantry|inf",
        [GALLOPER_KIND_HORSE] = "horse|cavalry|cav",
        [GALLOPER_KIND_GUNS] = "guns|gun|artillery|art|arty|battery",
        [GLPR_KIND_OBJECTIVE] = "objective|obj",
    };
    for (galloper_kind kind = 1; kind < GLPR_COUNT(words); kind++)
        if (glpr_alike_any(word, words[kind]))
            return kind;
    return 0;
}

typedef struct meaning {
    glpr_column column;
    galloper_length unit;
    bool is_exact;   /* the column's own name, which wins over any other word for it */
    glpr_label stem; /* the header without its unit or remark */
} meaning;

static glpr_column column_called(const char *word)
{
    for (glpr_column column = 1; column <= GLPR_COLUMNS; column++)
        if (glpr_alike_any(word, other_words[column]))
            return column;
    return glpr_column_find(word);
}

/* Cuts "(cm)", "[in]", "_mm", " in cm" or a remark in brackets off a header; gives any unit. */
static galloper_length cut_unit(char *header)
{
    char *bracket = strpbrk(header, "([");
    if (bracket) {
        *bracket++ = '\0';
        bracket[strcspn(bracket, ")]")] = '\0';
        const char *inside = glpr_trim(bracket);
        return glpr_unit_parse(inside + (strncmp(inside, "in ", 3) == 0 ? 3 : 0));
    }
    char *last = header + strlen(header);
    while (last > header && !strchr(" _,/-", last[-1]))
        last--;
    const galloper_length unit = last > header ? glpr_unit_parse(last) : 0;
    if (unit)
        *(last - header > 4 && strncmp(last - 4, " in ", 4) == 0 ? last - 4 : last) = '\0';
    return unit;
}

static meaning meaning_of(const char *header)
{
    meaning found = {0};
    if (glpr_label_name(header, &found.stem, NULL) != GALLOPER_OK)
        return found;
    found.unit = cut_unit(found.stem.text);
    found.is_exact = glpr_column_find(header) != 0;
    /* The brackets may be part of its name, as in "radius (foot)". */
    found.column = column_called(header);
    if (!found.column)
        found.column = column_called(found.stem.text);
    return found;
}

static int32_t count_bits(uint32_t bits)
{
    int32_t count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* The known columns that a line names, if it is split at every delimiter, quoted or not. */
static int32_t columns_named(const char *line, char delimiter)
{
    const char endings[] = {delimiter, '\n', '\0'};
    uint32_t named = 0;
    for (int32_t i = 0; i < MOST_CELLS_JUDGED; i++) {
        const size_t size = strcspn(line, endings);
        char cell[GALLOPER_LIMIT_NAME + 1];
        glpr_text text = GLPR_TEXT_IN(cell);
        glpr_put_bytes(&text, line, size);
        named |= size ? 1U << column_called(cell) : 0;
        if (line[size] != delimiter)
            break;
        line += size + 1;
    }
    return count_bits(named >> 1);
}

char glpr_delimiter_of(const char *text)
{
    static const char delimiters[] = ",;\t|";
    const char *declared = text + (*text == '"');
    if (strncmp(declared, "sep=", 4) == 0 && declared[4] && strchr(delimiters, declared[4]))
        return declared[4];

    char best = ',';
    int32_t most = 0;
    for (int32_t line = 0; line < MOST_TITLE_ROWS && *text; line++) {
        for (const char *delimiter = delimiters; *delimiter; delimiter++) {
            const int32_t named = columns_named(text, *delimiter);
            if (named > most) {
                most = named;
                best = *delimiter;
            }
        }
        text += strcspn(text, "\n");
        text += strspn(text, "\n,;\t ");
    }
    return best;
}

static int32_t best_row(const glpr_csv *table)
{
    int32_t best = GALLOPER_NONE;
    int32_t most = 1;
    for (int32_t row = 0; row < table->row_count && row < MOST_TITLE_ROWS; row++) {
        uint32_t named = 0;
        for (int32_t i = 0; i < table->rows[row].count && i < MOST_CELLS_JUDGED; i++)
            named |= 1U << meaning_of(table->cells[table->rows[row].first + i].text).column;
        if (count_bits(named >> 1) > most) {
            most = count_bits(named >> 1);
            best = row;
        }
    }
    return best;
}

glpr_column glpr_header_column_at(const glpr_header *header, int32_t place)
{
    for (glpr_column column = 1; column <= GLPR_COLUMNS; column++)
        if (header->place_of[column] == place)
            return column;
    return 0;
}

/* Takes the headers that are exact, or else the others for the columns that are still missing. */
static galloper_status assign(const glpr_cell **cell, const glpr_cell *end, bool exact,
                              glpr_header *header, galloper_error *error)
{
    const glpr_header before = *header;
    for (; *cell < end; ++*cell) {
        const meaning found = meaning_of((*cell)->text);
        if (!found.column || found.is_exact != exact ||
            before.place_of[found.column] != GALLOPER_NONE)
            continue;
        if (header->place_of[found.column] != GALLOPER_NONE)
            return GLPR_FAIL(error, GALLOPER_ERROR_SYNTAX,
                             "columns %d and %d both give the %s; rename one of them",
                             header->place_of[found.column] + 1, (*cell)->column + 1,
                             glpr_column_name(found.column));
        header->place_of[found.column] = (*cell)->column;
        header->unit_of[found.column] = found.unit;
    }
    return GALLOPER_OK;
}

/* Short words are too near to others to judge: "x" is one slip from any letter. */
static bool is_misspelling(const char *typed, const char *word, size_t size, size_t shortest)
{
    char known[GALLOPER_LIMIT_NAME + 1];
    glpr_text text = GLPR_TEXT_IN(known);
    glpr_put_bytes(&text, word, size);
    return size >= shortest && glpr_edit_distance(typed, known) <= (size >= 9 ? 2 : 1);
}

static bool is_misspelt(const char *typed, glpr_column column)
{
    const char *name = glpr_column_name(column);
    bool misspelt = is_misspelling(typed, name, strlen(name), 4);
    for (const char *word = other_words[column]; *word; word += *word == '|') {
        const size_t size = strcspn(word, "|");
        misspelt |= is_misspelling(typed, word, size, 7);
        word += size;
    }
    return misspelt;
}

static galloper_status check_spelling(const glpr_cell **cell, const glpr_cell *end,
                                      const glpr_header *header, galloper_error *error)
{
    for (; *cell < end; ++*cell) {
        const meaning found = meaning_of((*cell)->text);
        for (glpr_column column = 1; !found.column && column <= GLPR_COLUMNS; column++)
            if (header->place_of[column] == GALLOPER_NONE && is_misspelt(found.stem.text, column))
                return GLPR_FAIL(
                    error, GALLOPER_ERROR_SYNTAX,
                    "the header \"%.60s\" looks like a misspelt \"%s\"; correct it, or to "
                    "keep it as notes, give it another name",
                    (*cell)->text, glpr_column_name(column));
    }
    return GALLOPER_OK;
}

/* `cell` is left at the one that is wrong, or at the row's end. */
static galloper_status read_row(const glpr_cell **cell, const glpr_cell *end, glpr_header *header,
                                galloper_error *error)
{
    const glpr_cell *first = *cell;
    if (end - first > GLPR_COLUMNS + GALLOPER_LIMIT_NOTES)
        return GLPR_FAIL(error, GALLOPER_ERROR_LIMIT, "there can be at most %d columns of notes",
                         GALLOPER_LIMIT_NOTES);
    GLPR_TRY(assign(cell, end, true, header, error));
    *cell = first;
    GLPR_TRY(assign(cell, end, false, header, error));
    *cell = first;
    GLPR_TRY(check_spelling(cell, end, header, error));
    if (header->place_of[GALLOPER_ATTRIBUTE_KIND] == GALLOPER_NONE)
        return GLPR_FAIL(
            error, GALLOPER_ERROR_SYNTAX,
            "the header has no \"kind\" column, for general, brigadier, foot, horse or guns");
    if (header->place_of[GLPR_COLUMN_ID] == GALLOPER_NONE &&
        header->place_of[GLPR_COLUMN_NAME] == GALLOPER_NONE)
        return GLPR_FAIL(error, GALLOPER_ERROR_SYNTAX,
                         "the header has no \"name\" or \"id\" column");
    return GALLOPER_OK;
}

galloper_status glpr_header_find(const glpr_csv *table, glpr_header *header, galloper_error *error)
{
    *header = (glpr_header){.row = best_row(table)};
    if (header->row == GALLOPER_NONE)
        return GLPR_FAIL(
            error, GALLOPER_ERROR_SYNTAX,
            "%s; a roster needs a row of headers such as side, name, commander and kind",
            table->row_count ? "no row looks like a header" : "the file is empty");
    for (glpr_column column = 0; column <= GLPR_COLUMNS; column++)
        header->place_of[column] = GALLOPER_NONE;

    const glpr_csv_row *row = &table->rows[header->row];
    const glpr_cell *cell = &table->cells[row->first];
    const glpr_cell *end = cell + row->count;
    const galloper_status status = read_row(&cell, end, header, error);
    if (status != GALLOPER_OK)
        glpr_error_locate(error, row->line, cell < end ? cell->column + 1 : 0);
    return status;
}

static bool repeats(const glpr_header *header, const glpr_cell *first, const glpr_cell *again)
{
    const glpr_column column = glpr_header_column_at(header, first->column);
    const meaning found = meaning_of(again->text);
    if (first->column != again->column)
        return false;
    return column ? found.column == column && (!found.unit || found.unit == header->unit_of[column])
                  : glpr_alike(first->text, again->text);
}

int32_t glpr_header_difference(const glpr_csv *table, const glpr_header *header,
                               const glpr_csv_row *row)
{
    const glpr_csv_row *first = &table->rows[header->row];
    for (int32_t i = 0; i < row->count; i++) {
        const glpr_cell *again = &table->cells[row->first + i];
        if (i == first->count || !repeats(header, &table->cells[first->first + i], again))
            return again->column + 1;
    }
    return 0;
}
