/* Working out a chain of command from rows that come in any order. */
#include "io/sheet.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/words.h"

#include <string.h>

/* With more officers of one name than this, the name is ambiguous without further search. */
enum {
    MOST_NAMESAKES = 16
};

enum {
    CHIEF_UNKNOWN = -1,
    CHIEF_SOUGHT = -2
};

const char *glpr_sheet_cell(const glpr_sheet *sheet, const glpr_csv_row *row, glpr_column column)
{
    const glpr_cell *cells = &sheet->table.cells[row->first];
    const int32_t place = sheet->header.place_of[column];
    for (int32_t i = 0; i < row->count && cells[i].column <= place; i++)
        if (cells[i].column == place)
            return cells[i].text;
    return "";
}

galloper_status glpr_sheet_locate(const glpr_sheet *sheet, const glpr_csv_row *row,
                                  glpr_column column, galloper_status status)
{
    if (status != GALLOPER_OK && status != GALLOPER_ERROR_MEMORY)
        glpr_error_locate(sheet->error, row->line, sheet->header.place_of[column] + 1);
    return status;
}

static const char *cell_of(const glpr_sheet *sheet, int32_t row, glpr_column column)
{
    return glpr_sheet_cell(sheet, sheet->rows[row].cells, column);
}

static const char *name_of(const glpr_sheet *sheet, int32_t row)
{
    const char *name = cell_of(sheet, row, GLPR_COLUMN_NAME);
    return *name ? name : cell_of(sheet, row, GLPR_COLUMN_ID);
}

static const char *id_key(const void *owner, int32_t row)
{
    const glpr_sheet *sheet = owner;
    return sheet->keys.bytes + sheet->rows[row].id;
}

static const char *name_key(const void *owner, int32_t row)
{
    const glpr_sheet *sheet = owner;
    return sheet->keys.bytes + sheet->rows[row].loose_name;
}

static void index_row(glpr_sheet *sheet, int32_t index)
{
    glpr_row *row = &sheet->rows[index];
    const int32_t twin = glpr_index_find(&sheet->ids, id_key(sheet, index), id_key, sheet);
    if (twin == GALLOPER_NONE)
        glpr_index_add(&sheet->ids, id_key(sheet, index), index);
    else
        row->id_is_shared = sheet->rows[twin].id_is_shared = true;

    if (!glpr_is_officer(row->kind))
        return;
    const int32_t first =
        glpr_index_find(&sheet->officers, name_key(sheet, index), name_key, sheet);
    if (first == GALLOPER_NONE) {
        glpr_index_add(&sheet->officers, name_key(sheet, index), index);
    } else {
        row->namesake = sheet->rows[first].namesake;
        sheet->rows[first].namesake = index;
    }
}

galloper_status glpr_sheet_add(glpr_sheet *sheet, const glpr_csv_row *cells, galloper_kind kind)
{
    if (sheet->row_count == GALLOPER_LIMIT_PIECES)
        return GLPR_FAIL(sheet->error, GALLOPER_ERROR_LIMIT, "there can be at most %d pieces",
                         GALLOPER_LIMIT_PIECES);
    glpr_label id;
    glpr_label name;
    GLPR_TRY(glpr_label_pair(glpr_sheet_cell(sheet, cells, GLPR_COLUMN_ID),
                             glpr_sheet_cell(sheet, cells, GLPR_COLUMN_NAME), &id, &name,
                             sheet->error));

    glpr_row row = {
        .cells = cells,
        .kind = kind,
        .id = sheet->keys.length,
        .namesake = GALLOPER_NONE,
        .chief = CHIEF_UNKNOWN,
        .first_own = GALLOPER_NONE,
        .last_own = GALLOPER_NONE,
        .next_sibling = GALLOPER_NONE,
    };
    glpr_put_bytes(&sheet->keys, id.text, strlen(id.text) + 1);
    row.loose_name = sheet->keys.length;
    glpr_put_loose(&sheet->keys, name.text);
    glpr_put_character(&sheet->keys, '\0');
    if (sheet->keys.failed ||
        !GLPR_RESERVE(sheet->rows, sheet->row_capacity, sheet->row_count + 1) ||
        !glpr_index_reserve(&sheet->ids) || !glpr_index_reserve(&sheet->officers))
        return GLPR_FAIL_PLAINLY(sheet->error, GALLOPER_ERROR_MEMORY);
    sheet->rows[sheet->row_count] = row;
    index_row(sheet, sheet->row_count++);
    return GALLOPER_OK;
}

static int32_t find_by_id(const glpr_sheet *sheet, const char *text)
{
    glpr_label id;
    glpr_label name;
    if (glpr_label_pair(text, NULL, &id, &name, NULL) != GALLOPER_OK)
        return GALLOPER_NONE;
    const int32_t found = glpr_index_find(&sheet->ids, id.text, id_key, sheet);
    int32_t number;
    if (found != GALLOPER_NONE ||
        glpr_integer_parse(text, "", 0, INT32_MAX, &number, NULL) != GALLOPER_OK)
        return found;
    /* A column of numbers with blanks in it is often saved with decimals. */
    glpr_text digits = GLPR_TEXT_IN(id.text);
    glpr_put_format(&digits, "%d", number);
    return glpr_index_find(&sheet->ids, id.text, id_key, sheet);
}

static bool may_share_side(const glpr_sheet *sheet, int32_t a, int32_t b)
{
    const char *one = cell_of(sheet, a, GALLOPER_ATTRIBUTE_SIDE);
    const char *other = cell_of(sheet, b, GALLOPER_ATTRIBUTE_SIDE);
    return !*one || !*other || glpr_alike(one, other);
}

static galloper_status find_by_name(const glpr_sheet *sheet, int32_t row, const char *text,
                                    int32_t *commander)
{
    char loose[GALLOPER_LIMIT_NAME + 2];
    glpr_text key = GLPR_TEXT_IN(loose);
    glpr_put_loose(&key, text);
    const int32_t first =
        *loose ? glpr_index_find(&sheet->officers, loose, name_key, sheet) : GALLOPER_NONE;

    /* If all of that name are on the other side, the first serves, and the sides are blamed. */
    *commander = first;
    int32_t fitting = 0;
    int32_t seen = 0;
    for (int32_t officer = first; officer != GALLOPER_NONE;
         officer = sheet->rows[officer].namesake) {
        if (++seen <= MOST_NAMESAKES && (officer == row || !may_share_side(sheet, row, officer)))
            continue;
        if (fitting++ || seen > MOST_NAMESAKES)
            return GLPR_SHEET_FAIL(
                sheet, sheet->rows[row].cells, GALLOPER_ATTRIBUTE_COMMANDER,
                "the commander \"%s\" fits two officers, on lines %d and %d; give "
                "them ids, and name him by his",
                text, sheet->rows[*commander].cells->line, sheet->rows[officer].cells->line);
        *commander = officer;
    }
    return GALLOPER_OK;
}

static galloper_status refuse_commander(const glpr_sheet *sheet, int32_t row, const char *text,
                                        int32_t unit)
{
    const glpr_csv_row *cells = sheet->rows[row].cells;
    glpr_nearest nearest = {.typed = text};
    for (int32_t other = 0; other < sheet->row_count; other++) {
        if (glpr_is_officer(sheet->rows[other].kind))
            glpr_nearest_offer(&nearest, name_of(sheet, other));
        else if (other == unit || glpr_alike(text, name_of(sheet, other)))
            return GLPR_SHEET_FAIL(sheet, cells, GALLOPER_ATTRIBUTE_COMMANDER,
                                   "\"%s\" is a unit, and a unit commands nothing", text);
    }
    return GLPR_SHEET_FAIL(
        sheet, cells, GALLOPER_ATTRIBUTE_COMMANDER, "no officer has the name or id \"%.60s\"%s%s",
        text, nearest.best ? "; the nearest is " : "", nearest.best ? nearest.best : "");
}

/* Beside the id "foy", "Foy" is still his name, which another officer may share. */
static bool is_meant_as_id(const glpr_sheet *sheet, int32_t row, const char *text)
{
    const char *id = cell_of(sheet, row, GLPR_COLUMN_ID);
    return glpr_is_officer(sheet->rows[row].kind) && *id &&
           (strcmp(text, id) == 0 || strcmp(text, cell_of(sheet, row, GLPR_COLUMN_NAME)) != 0);
}

static galloper_status find_commander(const glpr_sheet *sheet, int32_t row, int32_t *commander)
{
    const char *text = cell_of(sheet, row, GALLOPER_ATTRIBUTE_COMMANDER);
    const int32_t by_id = find_by_id(sheet, text);
    *commander = by_id;
    if (by_id != GALLOPER_NONE && is_meant_as_id(sheet, by_id, text))
        return GALLOPER_OK;
    GLPR_TRY(find_by_name(sheet, row, text, commander));
    if (*commander != GALLOPER_NONE)
        return GALLOPER_OK;
    if (!glpr_is_placeholder(text))
        return refuse_commander(sheet, row, text, by_id);
    if (!glpr_is_officer(sheet->rows[row].kind))
        return GLPR_SHEET_FAIL(sheet, sheet->rows[row].cells, GALLOPER_ATTRIBUTE_COMMANDER,
                               "%s is a unit, and needs a commander", name_of(sheet, row));
    return GALLOPER_OK;
}

static void link_under(glpr_row *rows, int32_t row)
{
    glpr_row *above = &rows[rows[row].commander];
    *(above->last_own == GALLOPER_NONE ? &above->first_own : &rows[above->last_own].next_sibling) =
        row;
    above->last_own = row;
}

/* Climbs to a row whose chief is known, then gives that chief to all the rows on the way. */
static galloper_status find_chief(const glpr_sheet *sheet, int32_t row)
{
    glpr_row *rows = sheet->rows;
    int32_t top = row;
    for (; rows[top].chief == CHIEF_UNKNOWN; top = rows[top].commander)
        rows[top].chief = CHIEF_SOUGHT;
    if (rows[top].chief == CHIEF_SOUGHT)
        return GLPR_SHEET_FAIL(sheet, rows[top].cells, GALLOPER_ATTRIBUTE_COMMANDER,
                               "the chain of command has a cycle: through %s, %s is under himself",
                               name_of(sheet, rows[top].commander), name_of(sheet, top));
    for (; row != top; row = rows[row].commander)
        rows[row].chief = rows[top].chief;
    return GALLOPER_OK;
}

static galloper_status join_side(glpr_sheet *sheet, int32_t row)
{
    const int32_t chief = sheet->rows[row].chief;
    int32_t side = 0;
    while (side < GLPR_SIDES && sheet->chiefs[side] != chief &&
           sheet->chiefs[side] != GALLOPER_NONE)
        side++;
    if (side == GLPR_SIDES)
        return GLPR_SHEET_FAIL(sheet, sheet->rows[chief].cells, GALLOPER_ATTRIBUTE_COMMANDER,
                               "%s has no commander, and nor have %s and %s; there are two sides, "
                               "each with one commander-in-chief",
                               name_of(sheet, chief), name_of(sheet, sheet->chiefs[0]),
                               name_of(sheet, sheet->chiefs[1]));
    if (sheet->chiefs[side] == GALLOPER_NONE) {
        sheet->chiefs[side] = chief;
        sheet->sides[side] = cell_of(sheet, chief, GALLOPER_ATTRIBUTE_SIDE);
    }
    const char *given = cell_of(sheet, row, GALLOPER_ATTRIBUTE_SIDE);
    if (!*sheet->sides[side])
        sheet->sides[side] = given;
    if (*given && !glpr_alike(given, sheet->sides[side]))
        return GLPR_SHEET_FAIL(sheet, sheet->rows[row].cells, GALLOPER_ATTRIBUTE_SIDE,
                               "%s is on the side \"%.60s\", but under %s, whose side is \"%.60s\"",
                               name_of(sheet, row), given, name_of(sheet, chief),
                               sheet->sides[side]);
    if (row == chief && side && *given && glpr_alike(given, sheet->sides[0]))
        return GLPR_SHEET_FAIL(
            sheet, sheet->rows[row].cells, GALLOPER_ATTRIBUTE_COMMANDER,
            "%s has no commander, but %s is commander-in-chief of that side already",
            name_of(sheet, row), name_of(sheet, sheet->chiefs[0]));
    return GALLOPER_OK;
}

galloper_status glpr_sheet_link(glpr_sheet *sheet)
{
    for (int32_t row = 0; row < sheet->row_count; row++) {
        GLPR_TRY(find_commander(sheet, row, &sheet->rows[row].commander));
        if (sheet->rows[row].commander == GALLOPER_NONE)
            sheet->rows[row].chief = row;
        else
            link_under(sheet->rows, row);
    }
    for (int32_t row = 0; row < sheet->row_count; row++)
        GLPR_TRY(find_chief(sheet, row));

    sheet->chiefs[0] = sheet->chiefs[1] = GALLOPER_NONE;
    for (int32_t row = 0; row < sheet->row_count; row++)
        GLPR_TRY(join_side(sheet, row));
    if (sheet->chiefs[1] == GALLOPER_NONE)
        return GLPR_FAIL(sheet->error, GALLOPER_ERROR_ROSTER,
                         "the roster has %s; it needs two, each under an officer with no commander",
                         sheet->row_count ? "only one side" : "no sides");
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        if (!*sheet->sides[side])
            sheet->sides[side] = name_of(sheet, sheet->chiefs[side]);
    return GALLOPER_OK;
}
