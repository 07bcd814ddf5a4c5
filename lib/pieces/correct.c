/* Correcting a scenario, as after an import. The work is done on a copy, in case it fails. */
#include "pieces/correct.h"

#include "pieces/columns.h"
#include "pieces/titles.h"

#include <galloper/names.h>

/* Keeps the copy if the work on it went well, and releases whichever is left over. */
static galloper_status settle(galloper_scenario *scenario, galloper_scenario *copy,
                              galloper_status status)
{
    glpr_roster_release(status == GALLOPER_OK ? &scenario->roster : &copy->roster);
    if (status == GALLOPER_OK)
        *scenario = *copy;
    return status;
}

static galloper_status renumber(galloper_scenario *scenario, galloper_error *error)
{
    galloper_scenario ordered;
    const galloper_status status = glpr_scenario_reorder(scenario, &ordered);
    return settle(scenario, &ordered, status) ? GLPR_FAIL_PLAINLY(error, status) : GALLOPER_OK;
}

/* With a commander and nobody under it, a piece can be an officer or a unit. */
static galloper_status set_kind(glpr_entry *entry, const char *text, galloper_error *error)
{
    galloper_kind kind;
    GLPR_TRY(galloper_name_parse(GALLOPER_NAMES_KIND, text, &kind, error));
    glpr_traits *traits = &entry->traits;
    if (traits->commander != GALLOPER_NONE && entry->first_child == GALLOPER_NONE)
        traits->kind = kind;
    if (glpr_is_unit(traits->kind))
        traits->personality = traits->initiative = traits->radius = GLPR_BLANK;
    return glpr_entry_set_kind(entry, kind, error);
}

static galloper_status set_commander(galloper_scenario *scenario, int32_t piece, const char *name,
                                     galloper_error *error)
{
    glpr_roster *roster = &scenario->roster;
    int32_t commander;
    GLPR_TRY(glpr_roster_find_called(roster, name, GLPR_SKIP_NONE, &commander, error));
    if (roster->entries[piece].traits.commander == GALLOPER_NONE)
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER,
                         "%s is commander-in-chief, and can be under nobody",
                         glpr_name_of(roster, piece));
    if (!glpr_is_officer(roster->entries[commander].traits.kind))
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER, "%s is a unit, and a unit commands nothing",
                         glpr_name_of(roster, commander));
    if (commander != roster->entries[piece].traits.commander)
        GLPR_TRY(glpr_roster_attach(roster, piece, commander, error));
    return renumber(scenario, error);
}

static galloper_status take_out(galloper_scenario *scenario, int32_t piece, galloper_error *error)
{
    glpr_roster *roster = &scenario->roster;
    const glpr_entry *entry = &roster->entries[piece];
    while (entry->traits.commander != GALLOPER_NONE && entry->first_child != GALLOPER_NONE)
        GLPR_TRY(glpr_roster_attach(roster, entry->first_child, entry->traits.commander, error));
    GLPR_TRY(glpr_roster_remove(roster, piece, error));
    return renumber(scenario, error);
}

static galloper_status correct(galloper_scenario *scenario, galloper_part part, int32_t index,
                               const char *header, const char *text, galloper_error *error)
{
    glpr_roster *roster = &scenario->roster;
    const glpr_column column = glpr_column_find(header);
    if (part == GALLOPER_PART_PIECE && column == GALLOPER_ATTRIBUTE_COMMANDER)
        return set_commander(scenario, index, text, error);
    if (part == GALLOPER_PART_PIECE) {
        glpr_entry *entry = &roster->entries[index];
        GLPR_TRY(column == GALLOPER_ATTRIBUTE_KIND
                     ? set_kind(entry, text, error)
                     : glpr_entry_set_text(roster, entry, header, text, error));
        return glpr_piece_check(roster, index, error);
    }
    if (part == GALLOPER_PART_OBJECTIVE) {
        glpr_entry *entry = &scenario->objectives[index - 1];
        const galloper_point place = entry->traits.place;
        GLPR_TRY(column == GLPR_COLUMN_NAME
                     ? galloper_scenario_set_objective(scenario, index, text,
                                                       glpr_is_placed(entry) ? &place : NULL, error)
                     : glpr_entry_set_text(roster, entry, header, text, error));
        return glpr_objective_check(scenario, index, error);
    }
    if (part != GALLOPER_PART_SIDE || column != GLPR_COLUMN_NAME)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE,
                         "only pieces, objectives and the names of sides can be set");
    struct glpr_side *side = &roster->sides[index];
    GLPR_TRY(glpr_label_pair(NULL, text, &side->id, &side->name, error));
    return glpr_side_count(roster) < GLPR_SIDES ? GALLOPER_OK : glpr_sides_check(scenario, error);
}

galloper_status galloper_scenario_set_text(galloper_scenario *scenario, galloper_part part,
                                           int32_t index, const char *column, const char *text,
                                           galloper_error *error)
{
    if (!scenario || !column || !text)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (galloper_scenario_text(scenario, part, index, "name", NULL, 0, &(uint64_t){0}))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_RANGE);

    galloper_scenario changed;
    if (glpr_scenario_copy(scenario, &changed) != GALLOPER_OK)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    galloper_status status = correct(&changed, part, index, column, text, error);
    if (status == GALLOPER_OK)
        status = glpr_roster_make_titles(&changed.roster, error);
    return settle(scenario, &changed, status);
}

galloper_status glpr_scenario_set_officers(galloper_scenario *scenario, int32_t side,
                                           const char *column, const char *text,
                                           galloper_error *error)
{
    galloper_scenario changed;
    if (glpr_scenario_copy(scenario, &changed) != GALLOPER_OK)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    galloper_status status = GALLOPER_OK;
    for (int32_t piece = 0; status == GALLOPER_OK && piece < changed.roster.count; piece++) {
        const glpr_traits *traits = &changed.roster.entries[piece].traits;
        if (traits->side == side && glpr_is_officer(traits->kind))
            status = correct(&changed, GALLOPER_PART_PIECE, piece, column, text, error);
    }
    if (status == GALLOPER_OK)
        status = glpr_roster_make_titles(&changed.roster, error);
    return settle(scenario, &changed, status);
}

galloper_status galloper_scenario_remove(galloper_scenario *scenario, int32_t piece,
                                         galloper_error *error)
{
    if (!scenario)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!glpr_roster_has(&scenario->roster, piece))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_RANGE);
    galloper_scenario changed;
    if (glpr_scenario_copy(scenario, &changed) != GALLOPER_OK)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    return settle(scenario, &changed, take_out(&changed, piece, error));
}
