/* Headers are ambiguous alone. "Commander" may be a row's superior or its own leader. */
#include "import/shape.h"

#include "base/number.h"
#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

enum {
    LARGEST_RATING_ELSEWHERE = 12
};

static glpr_spot spot_of(const glpr_sheet *sheet, const glpr_heading *heading)
{
    return (glpr_spot){sheet->file, sheet->header.row->line,
                       heading ? heading->cell->column + 1 : 0};
}

static glpr_heading *end_of(glpr_sheet *sheet)
{
    return sheet->header.headings + sheet->header.count;
}

/* The surest heading for a role; the first of equals. */
static glpr_heading *best_for(glpr_sheet *sheet, glpr_role role)
{
    glpr_heading *best = NULL;
    for (glpr_heading *each = sheet->header.headings; each < end_of(sheet); each++)
        if (each->role == role && each->claim < (best ? best->claim : GLPR_POSSIBLE))
            best = each;
    return best;
}

void glpr_choose_headings(glpr_sheet *sheet)
{
    for (glpr_role role = 1; role < GLPR_ROLES; role++)
        sheet->heading_of[role] = best_for(sheet, role);
}

static void make_notes(glpr_sheet *sheet, glpr_role role)
{
    for (glpr_heading *each = sheet->header.headings; each < end_of(sheet); each++)
        if (each->role == role)
            each->role = 0;
}

static bool may_be_leader(const glpr_heading *heading)
{
    return heading->role == GALLOPER_ATTRIBUTE_COMMANDER && heading->claim != GLPR_CHOSEN &&
           glpr_alike_any(heading->cell->text, "commander|commanders|commanded by");
}

/* Only the likeliest superiors are tried, the first row and the last, so that reading is linear. */
static bool is_slip_for_superior(const glpr_sheet *sheet, int32_t row, const char *text)
{
    const int32_t most_edits = strlen(text) > 8 ? 2 : strlen(text) > 4;
    return row &&
           (glpr_is_digit(*text) ||
            glpr_edit_distance(text, glpr_sheet_text(sheet, 0, GLPR_COLUMN_NAME)) <= most_edits ||
            glpr_edit_distance(text, glpr_sheet_text(sheet, row - 1, GLPR_COLUMN_NAME)) <=
                most_edits);
}

/* Whether at least half of a column's cells are meant for the names or ids of other rows. */
static bool names_other_rows(const glpr_sheet *sheet, const glpr_heading *heading)
{
    static const glpr_role roles[] = {GLPR_COLUMN_NAME, GLPR_COLUMN_ID};
    glpr_keys rows = {0};
    for (int32_t row = 0; row < sheet->row_count; row++)
        for (int32_t i = 0; i < GLPR_COUNT(roles); i++)
            glpr_keys_set(sheet->draft, &rows,
                          glpr_key_for(0, glpr_sheet_text(sheet, row, roles[i])).text, row);
    int32_t balance = 0;
    int32_t filled = 0;
    for (int32_t row = 0; row < sheet->row_count; row++) {
        const char *text = glpr_sheet_under(sheet, row, heading);
        if (!*text)
            continue;
        const int32_t named = glpr_keys_find(&rows, glpr_key_for(0, text).text);
        const bool is_other =
            named == GALLOPER_NONE ? is_slip_for_superior(sheet, row, text) : named != row;
        balance += is_other ? 1 : -1;
        filled++;
    }
    glpr_keys_release(&rows);
    return filled && balance >= 0;
}

/* Where officers have rows of their own, the first is a person with nobody above him. */
static bool starts_with_person(const glpr_sheet *sheet, const glpr_heading *commander)
{
    const char *name = glpr_sheet_text(sheet, 0, GLPR_COLUMN_NAME);
    return (*name || *glpr_sheet_text(sheet, 0, GLPR_COLUMN_ID)) && !glpr_sense_of(name).echelon &&
           !*glpr_sheet_under(sheet, 0, commander) && glpr_sheet_kind(sheet, 0).rank;
}

/* A formation with a leader, and a smaller one straight after it. */
static bool starts_with_formations(const glpr_sheet *sheet, const glpr_heading *commander)
{
    glpr_echelon echelons[2] = {0, 0};
    for (int32_t row = 0; row < 2 && row < sheet->row_count; row++) {
        const glpr_sense kind = glpr_sheet_kind(sheet, row);
        const glpr_sense name = glpr_sense_of(glpr_sheet_text(sheet, row, GLPR_COLUMN_NAME));
        echelons[row] = name.echelon           ? name.echelon
                        : kind.echelon         ? kind.echelon
                        : name.arm || kind.arm ? GLPR_BELOW_ALL
                                               : 0;
    }
    return echelons[0] && echelons[1] > echelons[0] && *glpr_sheet_under(sheet, 0, commander);
}

/* The shape of the table if it had no column of superiors; NULL if it had none. */
static glpr_shape *other_shape(glpr_sheet *sheet)
{
    if (sheet->heading_of[GLPR_ROLE_PATH] ||
        glpr_path_separator(sheet, sheet->heading_of[GLPR_COLUMN_ID]))
        return glpr_link_by_path;
    if (sheet->heading_of[GLPR_ROLE_LEVEL])
        return glpr_link_by_levels;
    return sheet->heading_of[GLPR_ROLE_DEPTH] || glpr_names_are_indented(sheet)
               ? glpr_link_by_indent
               : NULL;
}

/* With no header for a name, a lone level is the name. A column of dotted numbers is a path. */
static void find_unnamed_roles(glpr_sheet *sheet)
{
    int32_t levels = 0;
    glpr_heading *level = NULL;
    for (glpr_heading *each = sheet->header.headings; each < end_of(sheet); each++) {
        if (each->role == GLPR_ROLE_LEVEL) {
            level = each;
            levels++;
        }
        if (!each->role && each->claim != GLPR_CHOSEN &&
            glpr_alike_any(glpr_last_word(each->cell->text),
                           "|id|code|no|nr|number|ref|index|wbs|oob") &&
            glpr_path_separator(sheet, each))
            each->role = GLPR_ROLE_PATH;
    }
    if (levels == 1 && !best_for(sheet, GLPR_COLUMN_NAME) && !best_for(sheet, GLPR_COLUMN_ID))
        level->role = GLPR_COLUMN_NAME;
    /* "Formation" beside "Unit" is the level above it. */
    const glpr_heading *name = best_for(sheet, GLPR_COLUMN_NAME);
    for (glpr_heading *each = sheet->header.headings; name && each < name; each++)
        if (each->role == GLPR_COLUMN_NAME && glpr_alike(each->cell->text, "formation"))
            each->role = GLPR_ROLE_LEVEL;
}

static void tell_leaders_from_superiors(glpr_sheet *sheet, bool has_other_shape)
{
    bool has_parent = false;
    for (glpr_heading *each = sheet->header.headings; each < end_of(sheet); each++)
        has_parent |= each->role == GALLOPER_ATTRIBUTE_COMMANDER && !may_be_leader(each);
    for (glpr_heading *each = sheet->header.headings; each < end_of(sheet); each++) {
        if (!sheet->row_count || !may_be_leader(each))
            continue;
        const bool has_tree = has_parent || has_other_shape || starts_with_formations(sheet, each);
        if (has_tree && !names_other_rows(sheet, each) && !starts_with_person(sheet, each))
            each->role = GLPR_ROLE_LEADER;
    }
}

/* Beside the usual headers for superior and kind, a roster is whole: "General" is just a note. */
static void leave_usual_roster_alone(glpr_sheet *sheet)
{
    const glpr_heading *kind = best_for(sheet, GALLOPER_ATTRIBUTE_KIND);
    const bool is_usual = kind && kind->claim <= GLPR_USUAL &&
                          best_for(sheet, GALLOPER_ATTRIBUTE_COMMANDER)->claim <= GLPR_USUAL;
    for (glpr_heading *each = sheet->header.headings; each < end_of(sheet); each++)
        if (is_usual && each->role == GLPR_ROLE_LEADER && each->claim == GLPR_LIKELY &&
            !glpr_alike(each->cell->text, "commanders"))
            each->role = 0;
}

static bool holds_small_numbers(const glpr_sheet *sheet, const glpr_heading *heading)
{
    bool has_any = false;
    for (int32_t row = 0; row < sheet->row_count; row++) {
        const char *text = glpr_sheet_under(sheet, row, heading);
        if (*text && !glpr_is_integer(text, 0, LARGEST_RATING_ELSEWHERE, &(int32_t){0}))
            return false;
        has_any |= *text != '\0';
    }
    return has_any;
}

/* Names a column of notes that may hold what the table lacks. */
static void remark_on_unused(glpr_sheet *sheet, const glpr_heading *heading, bool is_by_order)
{
    const glpr_heading *const *has = sheet->heading_of;
    const char *header = heading->cell->text;
    const bool may_count = !has[GALLOPER_ATTRIBUTE_COMMANDER] &&
                           glpr_alike_any(header, "qty|quantity|count|number of units|no of units");
    if (may_count || (is_by_order && glpr_alike_any(header, "command|cmd|group|force|attached"))) {
        GLPR_DOUBT(sheet->draft, spot_of(sheet, heading),
                   "\"%.60s\" is only kept as notes, but seems to say %s", header,
                   may_count ? "how many units a row is; write that in its name, as in \"3 x Line\""
                             : "who is under whom; name each row's superior, under \"commander\"");
        return;
    }
    glpr_role role = heading->claim == GLPR_POSSIBLE && !has[heading->role] ? heading->role : 0;
    if (!role && holds_small_numbers(sheet, heading))
        role = GALLOPER_ATTRIBUTE_RATING;
    if (!role || has[role] ||
        (role == GALLOPER_ATTRIBUTE_RATING &&
         (has[GLPR_ROLE_OFFICER_RATING] || has[GLPR_ROLE_UNIT_RATING])))
        return;
    const char *column = glpr_column_name(role);
    glpr_remark_with_remedy(
        sheet->draft, GALLOPER_REMEDY_COLUMNS, GALLOPER_OK, spot_of(sheet, heading),
        "\"%.60s\" is only kept as notes, and there is no %s column; if this is it, "
        "choose it as the %s column",
        header, column, column);
}

/* Leaves each role with one heading, but for the levels and their leaders. */
static void settle_shared_roles(glpr_sheet *sheet, bool has_levels, bool is_by_order)
{
    glpr_choose_headings(sheet);
    bool missing[GLPR_ROLES];
    for (glpr_role role = 0; role < GLPR_ROLES; role++)
        missing[role] = !sheet->heading_of[role];
    missing[GLPR_COLUMN_NAME] &= !has_levels;
    for (glpr_heading *each = sheet->header.headings; each < end_of(sheet); each++) {
        const glpr_heading *best = sheet->heading_of[each->role];
        const glpr_column misspelt = each->role || each->claim == GLPR_CHOSEN
                                         ? 0
                                         : glpr_misspelt_column(each->cell->text, missing);
        if (misspelt)
            GLPR_REPORT(sheet->draft, GALLOPER_ERROR_SYNTAX, spot_of(sheet, each),
                        "the header \"%.60s\" looks like a misspelt \"%s\"; correct it, or to "
                        "keep it as notes, give it another name",
                        each->cell->text, glpr_column_name(misspelt));
        if (each->role && (each == best || (has_levels && (each->role == GLPR_ROLE_LEVEL ||
                                                           each->role == GLPR_ROLE_LEADER))))
            continue;
        if (each->claim != GLPR_CHOSEN)
            remark_on_unused(sheet, each, is_by_order);
        if (each->role && best && each->claim == best->claim && each->claim <= GLPR_USUAL &&
            each->role <= GLPR_COLUMNS)
            glpr_remark_with_remedy(
                sheet->draft, GALLOPER_REMEDY_COLUMNS, GALLOPER_ERROR_SYNTAX, spot_of(sheet, each),
                "columns %d and %d both give the %s; rename one of them, or choose one",
                best->cell->column + 1, each->cell->column + 1, glpr_column_name(each->role));
        each->role = 0;
    }
}

glpr_shape *glpr_shape_choose(glpr_sheet *sheet)
{
    find_unnamed_roles(sheet);
    glpr_choose_headings(sheet);
    glpr_shape *shape = other_shape(sheet);
    tell_leaders_from_superiors(sheet, shape != NULL);
    if (best_for(sheet, GALLOPER_ATTRIBUTE_COMMANDER)) {
        shape = glpr_link_by_parent;
        leave_usual_roster_alone(sheet);
    }
    const bool is_by_order = !shape;
    if (is_by_order)
        shape = glpr_link_by_indent;
    if (shape != glpr_link_by_path)
        make_notes(sheet, GLPR_ROLE_PATH);
    if (shape != glpr_link_by_indent)
        make_notes(sheet, GLPR_ROLE_DEPTH);
    if (shape != glpr_link_by_levels)
        make_notes(sheet, GLPR_ROLE_LEVEL);

    /* Among levels, "Army" is the top one, whether or not it is also the side. */
    const glpr_heading *side = best_for(sheet, GALLOPER_ATTRIBUTE_SIDE);
    for (glpr_heading *each = sheet->header.headings; each < end_of(sheet); each++)
        if (shape == glpr_link_by_levels && each != side && glpr_alike(each->cell->text, "army") &&
            each->role == GALLOPER_ATTRIBUTE_SIDE)
            each->role = GLPR_ROLE_LEVEL;
    settle_shared_roles(sheet, shape == glpr_link_by_levels, is_by_order);

    if (sheet->heading_of[GLPR_COLUMN_NAME] || sheet->heading_of[GLPR_COLUMN_ID] ||
        sheet->heading_of[GLPR_ROLE_LEVEL] || sheet->heading_of[GLPR_ROLE_PATH])
        return shape;
    glpr_remark_with_remedy(
        sheet->draft, GALLOPER_REMEDY_COLUMNS, GALLOPER_ERROR_SYNTAX, spot_of(sheet, NULL),
        "the header has no \"name\" or \"id\" column; choose one as the name column");
    return NULL;
}
