/* A column names each row's superior, by id, name or leader. The rows come in any order. */
#include "base/number.h"
#include "base/words.h"
#include "import/shape.h"

#include <string.h>

enum {
    MOST_NAMESAKES = 16,  /* with more, a name is ambiguous without further search */
    MOST_SUGGESTIONS = 20 /* each takes a pass over the rows */
};

/* The owners of keys. */
enum {
    OFFICERS, /* and the rows that could be */
    LEADERS,
    UNITS
};

typedef struct parent_reader {
    const glpr_sheet *sheet;
    glpr_draft *draft;
    glpr_node *nodes; /* one for each row */
    glpr_keys ids, names;
    struct links {
        int32_t namesake; /* the one before it with its name */
        int32_t latest; /* for the last of a name: the nearest of that name above the row at hand */
        bool is_scattered; /* likewise: one of them is not followed at once by a subordinate */
        int32_t commander, seen_from;
    } * links;
} parent_reader;

static const char *superior_of(const parent_reader *in, int32_t row)
{
    return glpr_sheet_cell(in->sheet, row, in->sheet->heading_of[GALLOPER_ATTRIBUTE_COMMANDER])
        ->text;
}

/* A Cavalry Division may have the kind "Cavalry". */
static bool may_command(const glpr_node *node)
{
    return !node->by_kind.arm || node->by_kind.rank || *node->leader ||
           glpr_within(glpr_node_echelon(node), GLPR_ARMY, GLPR_REGIMENT);
}

static int32_t find_name(const parent_reader *in, int32_t owner, const char *text)
{
    return glpr_alike(text, "") ? GALLOPER_NONE
                                : glpr_keys_find(&in->names, glpr_key_for(owner, text).text);
}

static bool may_share_side(const glpr_node *a, const glpr_node *b)
{
    return !*a->side || !*b->side || glpr_alike(a->side, b->side);
}

/* Each side may number its own rows from 1. */
static const char *id_on_side(const parent_reader *in, int32_t row, const char *id)
{
    const char *side = in->nodes[row].side;
    return *side ? glpr_pool_format(&in->draft->pool, "%s\n%s", id, glpr_key_for(0, side).text)
                 : id;
}

static void index_id(parent_reader *in, const char *key, int32_t row)
{
    if (glpr_keys_find(&in->ids, key) == GALLOPER_NONE)
        glpr_keys_set(in->draft, &in->ids, key, row);
}

static int32_t find_id(const parent_reader *in, int32_t row, const char *id)
{
    const int32_t first = glpr_keys_find(&in->ids, id);
    if (first == GALLOPER_NONE || may_share_side(&in->nodes[row], &in->nodes[first]))
        return first;
    const int32_t own = glpr_keys_find(&in->ids, id_on_side(in, row, id));
    return own == GALLOPER_NONE ? first : own;
}

static void index_row(parent_reader *in, int32_t row)
{
    const glpr_node *node = &in->nodes[row];
    const char *called = glpr_node_called(node);
    const glpr_label id = glpr_label_id(node->id, node->name);
    if (*id.text) {
        const bool is_taken = glpr_keys_find(&in->ids, id.text) != GALLOPER_NONE;
        index_id(in, is_taken ? id_on_side(in, row, id.text) : id.text, row);
    }

    const int32_t owner = may_command(node) ? OFFICERS : UNITS;
    struct links *links = &in->links[row];
    *links = (struct links){find_name(in, owner, called), GALLOPER_NONE, false, GALLOPER_NONE, 0};
    links->is_scattered =
        row + 1 == in->sheet->row_count || !glpr_alike(superior_of(in, row + 1), called) ||
        (links->namesake != GALLOPER_NONE && in->links[links->namesake].is_scattered);
    glpr_keys_set(in->draft, &in->names, glpr_key_for(owner, called).text, row);
    /* A man may lead a corps and one of its divisions; the first row is likely the higher. */
    if (*node->leader && find_name(in, LEADERS, node->leader) == GALLOPER_NONE)
        glpr_keys_set(in->draft, &in->names, glpr_key_for(LEADERS, node->leader).text, row);
}

static int32_t find_by_id(const parent_reader *in, int32_t row, const char *text)
{
    const int32_t found = find_id(in, row, glpr_label_id(text, NULL).text);
    int32_t number;
    if (found != GALLOPER_NONE || !glpr_is_integer(text, 0, INT32_MAX, &number))
        return found;
    /* A column of numbers with blanks in it is often saved with decimals. */
    return find_id(in, row, glpr_pool_format(&in->draft->pool, "%d", number));
}

static glpr_spot spot_of(const parent_reader *in, int32_t row)
{
    return glpr_spot_of(in->draft, &in->nodes[row], GALLOPER_ATTRIBUTE_COMMANDER);
}

/* Officers by their kind come before formations that only might be. */
static int32_t choose_namesake(const parent_reader *in, int32_t row, int32_t last)
{
    int32_t fitting[2] = {GALLOPER_NONE, GALLOPER_NONE};
    int32_t seen = 0;
    for (int32_t each = last; each != GALLOPER_NONE && seen <= MOST_NAMESAKES;
         each = in->links[each].namesake) {
        if (++seen <= MOST_NAMESAKES &&
            (each == row || !may_share_side(&in->nodes[row], &in->nodes[each])))
            continue;
        const int32_t held = fitting[0];
        if (held == GALLOPER_NONE ||
            (in->nodes[each].by_kind.rank && !in->nodes[held].by_kind.rank)) {
            fitting[0] = each;
            fitting[1] = seen > MOST_NAMESAKES ? last : GALLOPER_NONE;
        } else if (in->nodes[each].by_kind.rank || !in->nodes[held].by_kind.rank) {
            fitting[1] = each;
        }
    }
    /* If all of that name are on the other side, one serves, and the sides are blamed. */
    if (fitting[1] == GALLOPER_NONE)
        return fitting[0] == GALLOPER_NONE ? last : fitting[0];
    if (!in->links[last].is_scattered && in->links[last].latest != GALLOPER_NONE)
        return in->links[last].latest;
    in->nodes[row].is_left_out = true;
    GLPR_FAULT(in->draft, spot_of(in, row),
               "the commander \"%.60s\" fits two officers, on lines %d and %d; give them ids, or "
               "put each straight above his own subordinates",
               superior_of(in, row), in->nodes[fitting[1]].line, in->nodes[fitting[0]].line);
    return GALLOPER_NONE;
}

/* The header of a column of notes, such as "CO", in which some row has a name; or NULL. */
static const char *notes_that_name(const parent_reader *in, const char *name)
{
    const glpr_header *header = &in->sheet->header;
    for (int32_t i = 0; i < header->count && in->draft->faults < MOST_SUGGESTIONS; i++) {
        const glpr_heading *each = &header->headings[i];
        if (each->role || glpr_heading_of(each->cell, &(glpr_mapping){0}).role != GLPR_ROLE_LEADER)
            continue;
        for (int32_t row = 0; row < in->sheet->row_count; row++)
            if (glpr_alike(glpr_sheet_under(in->sheet, row, each), name))
                return each->cell->text;
    }
    return NULL;
}

static void refuse_commander(const parent_reader *in, int32_t row, const char *text, bool is_unit)
{
    in->nodes[row].is_left_out = true;
    if (is_unit) {
        GLPR_FAULT(in->draft, spot_of(in, row),
                   "\"%.60s\" is a unit, and a unit commands nothing; make its kind general or "
                   "brigadier",
                   text);
        return;
    }
    const char *leaders = notes_that_name(in, text);
    if (leaders) {
        glpr_remark_with_remedy(
            in->draft, GALLOPER_REMEDY_COLUMNS, GALLOPER_ERROR_ROSTER, spot_of(in, row),
            "no officer has the name or id \"%.60s\"; to name a row by its leader, choose "
            "\"%.60s\" as the leader column",
            text, leaders);
        return;
    }
    glpr_nearest nearest = {.typed = text};
    for (int32_t other = 0; other < in->sheet->row_count && in->draft->faults < MOST_SUGGESTIONS;
         other++)
        if (other != row && may_command(&in->nodes[other]))
            glpr_nearest_offer(&nearest, glpr_node_called(&in->nodes[other]));
    const bool is_near = nearest.best && 2 * (size_t)nearest.edits <= strlen(text);
    if (is_near)
        GLPR_FAULT(in->draft, spot_of(in, row),
                   "no officer has the name or id \"%.60s\"; the nearest is %.60s", text,
                   nearest.best);
    else
        glpr_remark_with_remedy(
            in->draft, GALLOPER_REMEDY_COLUMNS, GALLOPER_ERROR_ROSTER, spot_of(in, row),
            "no officer has the name or id \"%.60s\"; give him a row, or if he leads this one, "
            "choose \"%.60s\" as the leader column",
            text, in->sheet->heading_of[GALLOPER_ATTRIBUTE_COMMANDER]->cell->text);
}

/* Beside the id "foy", "Foy" is still his name, which another officer may share. */
static bool is_meant_as_id(const glpr_node *node, const char *text)
{
    return may_command(node) && *node->id &&
           (strcmp(text, node->id) == 0 || strcmp(text, node->name) != 0);
}

static int32_t find_commander(const parent_reader *in, int32_t row)
{
    glpr_node *node = &in->nodes[row];
    const char *text = superior_of(in, row);
    const int32_t by_id = find_by_id(in, row, text);
    if (by_id != GALLOPER_NONE && is_meant_as_id(&in->nodes[by_id], text))
        return by_id;
    const int32_t by_name = find_name(in, OFFICERS, text);
    if (by_name != GALLOPER_NONE)
        return choose_namesake(in, row, by_name);
    if (glpr_is_placeholder(text) || (by_id == GALLOPER_NONE && glpr_alike_any(text, "0|root")) ||
        strcmp(text, "-1") == 0)
        return GALLOPER_NONE;
    const int32_t by_leader = find_name(in, LEADERS, text);
    if (by_leader != GALLOPER_NONE && by_leader != row)
        return by_leader;
    if (!glpr_alike(text, node->side))
        refuse_commander(in, row, text,
                         by_id != GALLOPER_NONE || find_name(in, UNITS, text) != GALLOPER_NONE);
    return GALLOPER_NONE;
}

/* Climbs until it meets a row that an earlier climb has passed, or one that this climb has. */
static void break_cycle(const parent_reader *in, int32_t row)
{
    int32_t top = row;
    for (; top != GALLOPER_NONE && !in->links[top].seen_from; top = in->links[top].commander)
        in->links[top].seen_from = row + 1;
    if (top == GALLOPER_NONE || in->links[top].seen_from != row + 1)
        return;
    GLPR_FAULT(in->draft, spot_of(in, top),
               "the chain of command has a cycle: through %.60s, %.60s is under himself",
               glpr_node_called(&in->nodes[in->links[top].commander]),
               glpr_node_called(&in->nodes[top]));
    in->links[top].commander = GALLOPER_NONE;
    in->nodes[top].is_left_out = true;
}

static void link_all(parent_reader *in, int32_t first)
{
    const int32_t count = in->sheet->row_count;
    for (int32_t row = 0; row < count; row++)
        index_row(in, row);
    for (int32_t row = 0; row < count; row++) {
        in->links[row].commander = find_commander(in, row);
        const int32_t last = find_name(in, OFFICERS, glpr_node_called(&in->nodes[row]));
        if (last != GALLOPER_NONE && may_command(&in->nodes[row]))
            in->links[last].latest = row;
    }
    for (int32_t row = 0; row < count; row++)
        break_cycle(in, row);
    for (int32_t row = 0; row < count; row++)
        if (in->links[row].commander != GALLOPER_NONE)
            glpr_draft_link(in->draft, first + row, first + in->links[row].commander);
}

void glpr_link_by_parent(const glpr_sheet *sheet)
{
    glpr_draft *draft = sheet->draft;
    const int32_t first = draft->count;
    for (int32_t row = 0; row < sheet->row_count; row++) {
        glpr_node *node = glpr_sheet_add(sheet, row);
        if (!node)
            return;
        glpr_node_name(node, glpr_sheet_text(sheet, row, GLPR_COLUMN_NAME));
    }
    parent_reader in = {.sheet = sheet, .draft = draft};
    in.links = glpr_pool_take(&draft->pool, (size_t)sheet->row_count * sizeof *in.links);
    if (in.links && sheet->row_count) {
        in.nodes = draft->nodes + first;
        link_all(&in, first);
    }
    glpr_keys_release(&in.ids);
    glpr_keys_release(&in.names);
}
