#include "report/changes.h"

#include "base/words.h"
#include "pieces/columns.h"
#include "pieces/vary.h"
#include "rules/settings.h"

#include <string.h>

/* Settings */

static bool is_same_setting(const glpr_setting *setting, const galloper_rules *one,
                            const galloper_rules *other)
{
    char values[2][GLPR_LONGEST_SETTING];
    glpr_text texts[] = {GLPR_TEXT_IN(values[0]), GLPR_TEXT_IN(values[1])};
    glpr_put_setting(&texts[0], setting, one, GALLOPER_CM);
    glpr_put_setting(&texts[1], setting, other, GALLOPER_CM);
    return strcmp(values[0], values[1]) == 0;
}

static glpr_value setting_value(glpr_pool *pool, const glpr_setting *setting,
                                const galloper_rules *rules)
{
    char written[GLPR_LONGEST_SETTING];
    glpr_text text = GLPR_TEXT_IN(written);
    glpr_put_setting(&text, setting, rules, rules->unit);
    glpr_value value = {glpr_pool_format(pool, "%s", written), 0};
    (void)galloper_rules_get(rules, setting->key, &value.number);
    return value;
}

glpr_changes glpr_setting_changes(glpr_pool *pool, const galloper_rules *from,
                                  const galloper_rules *to)
{
    glpr_changes changes = {0};
    for (int32_t i = 0; i < GLPR_SETTINGS; i++) {
        const glpr_setting *setting = glpr_setting_at(i);
        if (is_same_setting(setting, from, to))
            continue;
        const glpr_change change = {setting->key, setting_value(pool, setting, from),
                                    setting_value(pool, setting, to)};
        GLPR_APPEND(pool, changes, change);
    }
    return changes;
}

galloper_preset glpr_nearest_preset(glpr_pool *pool, const galloper_rules *rules,
                                    glpr_changes *changes)
{
    galloper_preset nearest = 0;
    galloper_rules candidate;
    for (galloper_preset preset = 1; glpr_rules_init(&candidate, preset) == GALLOPER_OK; preset++) {
        const glpr_changes own = glpr_setting_changes(pool, &candidate, rules);
        if (!nearest || own.count < changes->count) {
            nearest = preset;
            *changes = own;
        }
    }
    return nearest;
}

/* Cells */

int32_t glpr_same_side(const glpr_roster *own, int32_t side, const glpr_roster *other)
{
    for (int32_t found = 0; found < GLPR_SIDES; found++)
        if (glpr_same(own->sides[side].id.text, other->sides[found].id.text))
            return found;
    return GALLOPER_NONE;
}

/* A column of two rosters that have the same pieces and the same headers. */
typedef struct column_pair {
    const glpr_roster *from, *to;
    glpr_column column; /* 0 for notes */
    int32_t note;
} column_pair;

static const glpr_entry *entry_before(const column_pair *pair, int32_t piece)
{
    return &pair->from->entries[glpr_roster_find(pair->from, glpr_id_of(pair->to, piece))];
}

/* A cell in a form that is quick to compare: its number if it is one, and otherwise its text. */
static glpr_value stored_value(const column_pair *pair, const glpr_roster *roster,
                               const glpr_entry *entry)
{
    const int32_t commander = entry->traits.commander;
    switch (pair->column) {
    case 0:
        return (glpr_value){glpr_note_of(roster, entry, pair->note), 0};
    case GLPR_COLUMN_NAME:
        return (glpr_value){glpr_string_of(roster, entry->name), 0};
    case GALLOPER_ATTRIBUTE_ORDER:
        return (glpr_value){glpr_string_of(roster, entry->order), 0};
    case GALLOPER_ATTRIBUTE_COMMANDER:
        return (glpr_value){commander == GALLOPER_NONE ? "" : glpr_id_of(roster, commander), 0};
    default:
        return (glpr_value){"", entry->traits.by_attribute[pair->column - 1]};
    }
}

static bool are_same_cells(const column_pair *pair, const glpr_roster *roster,
                           const glpr_entry *entry, int32_t piece)
{
    const glpr_value one = stored_value(pair, roster, entry);
    const glpr_value other = stored_value(pair, pair->to, &pair->to->entries[piece]);
    return one.number == other.number && strcmp(one.text, other.text) == 0;
}

static bool has_changed(const column_pair *pair, int32_t piece)
{
    return !are_same_cells(pair, pair->from, entry_before(pair, piece), piece);
}

static glpr_value cell_value(glpr_pool *pool, const column_pair *pair, const glpr_roster *roster,
                             const glpr_entry *entry)
{
    glpr_value value = stored_value(pair, roster, entry);
    glpr_text text = GLPR_TEXT_ON_HEAP;
    if (pair->column)
        glpr_put_cell(&text, roster, entry, pair->column);
    else
        glpr_put_clean(&text, value.text, strlen(value.text), false);
    value.text = glpr_pool_adopt(pool, &text);
    return value;
}

/* The change in a piece's cell, as that of the piece or of its side. */
static glpr_change change_of(glpr_pool *pool, const column_pair *pair, galloper_part part,
                             int32_t piece)
{
    const glpr_roster *to = pair->to;
    const char *header =
        pair->column ? glpr_column_name(pair->column) : glpr_string_of(to, to->headers[pair->note]);
    const int32_t index = part == GALLOPER_PART_SIDE ? to->entries[piece].traits.side : piece;
    return (glpr_change){glpr_cell_key(pool, to, part, index, header),
                         cell_value(pool, pair, pair->from, entry_before(pair, piece)),
                         cell_value(pool, pair, to, &to->entries[piece])};
}

static bool is_officer_of(const glpr_roster *roster, int32_t piece, int32_t side)
{
    const glpr_traits *traits = &roster->entries[piece].traits;
    return traits->side == side && glpr_is_officer(traits->kind);
}

/* Several officers who change so that all their side's are alike are told as one. */
static bool add_side_change(glpr_pool *pool, const column_pair *pair, int32_t chief,
                            glpr_changes *changes)
{
    const glpr_roster *to = pair->to;
    const glpr_value chiefs = stored_value(pair, pair->from, entry_before(pair, chief));
    int32_t changed = 0;
    bool were_alike = true;
    for (int32_t piece = 0; piece < to->count; piece++) {
        if (!is_officer_of(to, piece, to->entries[chief].traits.side))
            continue;
        if (!are_same_cells(pair, to, &to->entries[piece], chief))
            return false;
        const glpr_value own = stored_value(pair, pair->from, entry_before(pair, piece));
        changed += has_changed(pair, piece);
        were_alike &= own.number == chiefs.number && strcmp(own.text, chiefs.text) == 0;
    }
    if (changed < 2)
        return false;
    glpr_change change = change_of(pool, pair, GALLOPER_PART_SIDE, chief);
    if (!were_alike)
        change.before = (glpr_value){"mixed", INT32_MIN};
    GLPR_APPEND(pool, *changes, change);
    return true;
}

static void add_column_changes(glpr_pool *pool, const column_pair *pair, glpr_changes *changes)
{
    bool officers_are_told = false;
    for (int32_t piece = 0; piece < pair->to->count; piece++) {
        const glpr_traits *traits = &pair->to->entries[piece].traits;
        if (traits->commander == GALLOPER_NONE)
            officers_are_told = add_side_change(pool, pair, piece, changes);
        if (!has_changed(pair, piece) || (officers_are_told && glpr_is_officer(traits->kind)))
            continue;
        const glpr_change change = change_of(pool, pair, GALLOPER_PART_PIECE, piece);
        GLPR_APPEND(pool, *changes, change);
    }
}

/* Only a new commander explains a new order. */
static bool have_same_pieces(const glpr_roster *from, const glpr_roster *to)
{
    const column_pair commanders = {from, to, GALLOPER_ATTRIBUTE_COMMANDER, 0};
    bool is_reordered = false;
    bool has_new_commander = false;
    for (int32_t piece = 0; piece < to->count; piece++) {
        const int32_t before = glpr_roster_find(from, glpr_id_of(to, piece));
        if (before == GALLOPER_NONE ||
            from->entries[before].traits.side != to->entries[piece].traits.side)
            return false;
        is_reordered |= before != piece;
        has_new_commander |= has_changed(&commanders, piece);
    }
    return from->count == to->count && (has_new_commander || !is_reordered);
}

static bool is_same_string(const glpr_roster *from, glpr_string one, const glpr_roster *to,
                           glpr_string other)
{
    return strcmp(glpr_string_of(from, one), glpr_string_of(to, other)) == 0;
}

static bool have_same_frame(const galloper_scenario *one, const galloper_scenario *other)
{
    const glpr_roster *from = &one->roster;
    const glpr_roster *to = &other->roster;
    bool same = from->header_count == to->header_count;
    for (int32_t i = 0; same && i < to->header_count; i++)
        same = is_same_string(from, from->headers[i], to, to->headers[i]);
    for (int32_t i = 0; same && i < GLPR_SIDES; i++)
        same = strcmp(from->sides[i].name.text, to->sides[i].name.text) == 0;
    for (int32_t i = 0; same && i < GLPR_OBJECTIVES; i++) {
        const glpr_entry *before = &one->objectives[i];
        const glpr_entry *after = &other->objectives[i];
        same = is_same_string(from, before->name, to, after->name) &&
               before->traits.place.x == after->traits.place.x &&
               before->traits.place.y == after->traits.place.y;
    }
    return same && have_same_pieces(from, to);
}

bool glpr_cell_changes(glpr_pool *pool, const galloper_scenario *from, const galloper_scenario *to,
                       glpr_changes *changes)
{
    *changes = (glpr_changes){0};
    if (!have_same_frame(from, to))
        return false;
    column_pair pair = {&from->roster, &to->roster, 0, 0};
    for (pair.column = 1; pair.column <= GLPR_COLUMNS; pair.column++)
        if (pair.column != GLPR_COLUMN_ID)
            add_column_changes(pool, &pair, changes);
    for (pair.column = 0; pair.note < to->roster.header_count; pair.note++)
        add_column_changes(pool, &pair, changes);
    return true;
}

const char *glpr_changes_text(glpr_pool *pool, glpr_changes changes)
{
    glpr_text text = GLPR_TEXT_ON_HEAP;
    for (int32_t i = 0; i < changes.count; i++)
        glpr_put_format(&text, "%s%s=%s", i ? "; " : "", changes.items[i].key,
                        changes.items[i].after.text);
    return glpr_pool_adopt(pool, &text);
}
