#include "pieces/vary.h"

#include "base/words.h"
#include "pieces/columns.h"
#include "pieces/correct.h"
#include "rules/settings.h"

#include <galloper/names.h>
#include <string.h>

enum {
    SLIP = 2 /* a key within so many edits of a setting was meant for that */
};

/* The cells that a key names: one piece's, or those of a side's officers. */
typedef struct cells {
    galloper_part part;
    int32_t index;
    const char *header;
} cells;

static int32_t side_called(const glpr_roster *roster, const char *name)
{
    for (int32_t side = 0; side < glpr_side_count(roster); side++)
        if (glpr_alike(name, roster->sides[side].id.text) ||
            glpr_alike(name, roster->sides[side].name.text))
            return side;
    return GALLOPER_NONE;
}

const char *glpr_cell_key(glpr_pool *pool, const glpr_roster *roster, galloper_part part,
                          int32_t index, const char *header)
{
    const char *id =
        part == GALLOPER_PART_SIDE ? roster->sides[index].id.text : glpr_id_of(roster, index);
    const char *key = glpr_pool_format(pool, "%s.%s", id, header);
    const bool clashes =
        glpr_setting_find(key, &(int32_t){0}, NULL) == GALLOPER_OK ||
        (side_called(roster, id) != GALLOPER_NONE && glpr_roster_find(roster, id) != GALLOPER_NONE);
    return clashes ? glpr_pool_format(pool, "%s.%s", galloper_name(GALLOPER_NAMES_PART, part), key)
                   : key;
}

/* "prussian" was meant for the side Prussia, and not for whichever piece has the nearest id. */
static galloper_status suggest_side(const glpr_roster *roster, const char *name,
                                    galloper_status status, galloper_error *error)
{
    glpr_nearest nearest = {.typed = name};
    for (int32_t piece = 0; piece < roster->count; piece++)
        glpr_nearest_offer(&nearest, glpr_id_of(roster, piece));
    for (int32_t side = 0; side < glpr_side_count(roster); side++)
        glpr_nearest_offer(&nearest, roster->sides[side].id.text);
    if (!nearest.best || nearest.edits > SLIP ||
        glpr_roster_find(roster, nearest.best) != GALLOPER_NONE)
        return status;
    return GLPR_FAIL(error, status,
                     "there is no piece or side \"%.60s\"; the nearest is the side \"%s\"", name,
                     nearest.best);
}

static galloper_status find_plain_owner(const galloper_scenario *scenario, const char *name,
                                        cells *found, galloper_error *error)
{
    const glpr_roster *roster = &scenario->roster;
    found->index = side_called(roster, name);
    found->part = found->index == GALLOPER_NONE ? GALLOPER_PART_PIECE : GALLOPER_PART_SIDE;
    if (found->part == GALLOPER_PART_PIECE) {
        const galloper_status status =
            galloper_scenario_find(scenario, found->part, name, &found->index, error);
        return status == GALLOPER_OK ? status : suggest_side(roster, name, status, error);
    }
    if (glpr_roster_find(roster, name) == GALLOPER_NONE)
        return GALLOPER_OK;
    return GLPR_FAIL(error, GALLOPER_ERROR_SYNTAX,
                     "\"%.60s\" is both a side and a piece; write side.%.60s or piece.%.60s", name,
                     name, name);
}

static galloper_status find_owner(const galloper_scenario *scenario, const char *name, cells *found,
                                  galloper_error *error)
{
    static const struct {
        const char *prefix;
        galloper_part part;
    } forms[] = {{"piece.", GALLOPER_PART_PIECE}, {"side.", GALLOPER_PART_SIDE}};
    for (int32_t i = 0; i < GLPR_COUNT(forms); i++) {
        const size_t size = strlen(forms[i].prefix);
        if (strncmp(name, forms[i].prefix, size) == 0) {
            found->part = forms[i].part;
            return galloper_scenario_find(scenario, found->part, name + size, &found->index, error);
        }
    }
    return find_plain_owner(scenario, name, found, error);
}

static bool has_column(const glpr_roster *roster, const char *header)
{
    return glpr_column_find(header) || glpr_note_find(roster, header) != GALLOPER_NONE;
}

/* Names and headers may both hold dots, so this is the first that has a column after it. */
static const char *dot_before_column(const glpr_roster *roster, const char *key)
{
    const char *dot = strchr(key, '.');
    while (dot && !has_column(roster, dot + 1))
        dot = strchr(dot + 1, '.');
    return dot ? dot : strrchr(key, '.');
}

/* A misspelt column must not become a new note, which would change nothing. */
static galloper_status refuse_column(const glpr_roster *roster, const char *header,
                                     galloper_error *error)
{
    glpr_nearest nearest = {.typed = header};
    for (glpr_column column = 1; column <= GLPR_COLUMNS; column++)
        glpr_nearest_offer(&nearest, glpr_column_name(column));
    for (int32_t note = 0; note < roster->header_count; note++)
        glpr_nearest_offer(&nearest, glpr_string_of(roster, roster->headers[note]));
    return GLPR_FAIL(error, GALLOPER_ERROR_UNKNOWN,
                     "the roster has no column \"%.60s\"; the nearest is \"%s\"", header,
                     nearest.best);
}

static bool is_near_setting(const char *key)
{
    bool is_near = false;
    for (int32_t i = 0; i < GLPR_SETTINGS; i++)
        is_near |= glpr_edit_distance(key, glpr_setting_at(i)->key) <= SLIP;
    return is_near;
}

/* If the key names no cells, the error is about whatever it was most likely meant for. */
static galloper_status find_cells(const galloper_scenario *scenario, const char *key, cells *found,
                                  galloper_error *error)
{
    const char *dot = dot_before_column(&scenario->roster, key);
    if (!dot || strlen(key) > 3 * (size_t)GALLOPER_LIMIT_NAME)
        return glpr_setting_find(key, &(int32_t){0}, error);
    char before[3 * GALLOPER_LIMIT_NAME + 1];
    glpr_text text = GLPR_TEXT_IN(before);
    glpr_put_bytes(&text, key, (size_t)(dot - key));
    const char *name = glpr_trim(before);

    found->header = dot + 1;
    const bool has_owner = find_owner(scenario, name, found, NULL) == GALLOPER_OK;
    const bool is_column = has_column(&scenario->roster, found->header);
    if (has_owner && is_column)
        return GALLOPER_OK;
    if (is_near_setting(key) || (!has_owner && !is_column))
        return glpr_setting_find(key, &(int32_t){0}, error);
    return has_owner ? refuse_column(&scenario->roster, found->header, error)
                     : find_owner(scenario, name, found, error);
}

galloper_status galloper_scenario_vary(galloper_scenario *scenario, galloper_rules *rules,
                                       const char *key, const char *value, galloper_error *error)
{
    if (!scenario || !rules || !key || !value)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (glpr_setting_find(key, &(int32_t){0}, NULL) == GALLOPER_OK)
        return galloper_rules_set(rules, key, value, error);
    cells wanted = {.header = ""};
    GLPR_TRY(find_cells(scenario, key, &wanted, error));
    const galloper_status status =
        wanted.part == GALLOPER_PART_SIDE
            ? glpr_scenario_set_officers(scenario, wanted.index, wanted.header, value, error)
            : galloper_scenario_set_text(scenario, wanted.part, wanted.index, wanted.header, value,
                                         error);
    if (status != GALLOPER_OK && status != GALLOPER_ERROR_MEMORY)
        glpr_error_prefix(error, "%.100s: ", key);
    return status;
}
