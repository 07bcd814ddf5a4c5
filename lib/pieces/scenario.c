#include "pieces/scenario.h"

#include "base/geometry.h"
#include "base/words.h"
#include "dice/dice.h"
#include "pieces/army.h"
#include "pieces/columns.h"
#include "pieces/titles.h"

#include <stdlib.h>

static const galloper_point nowhere = {GLPR_BLANK, GLPR_BLANK};

galloper_status glpr_scenario_begin(galloper_scenario **scenario, galloper_error *error)
{
    galloper_scenario *made = calloc(1, sizeof *made);
    if (!made)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    for (int32_t i = 0; i < GLPR_OBJECTIVES; i++) {
        const char id[] = {(char)('1' + i), '\0'};
        made->objectives[i] = glpr_entry_of(GLPR_KIND_OBJECTIVE);
        const galloper_status status =
            glpr_roster_keep(&made->roster, id, false, &made->objectives[i].id, error);
        if (status != GALLOPER_OK) {
            galloper_scenario_free(made);
            return status;
        }
    }
    *scenario = made;
    return GALLOPER_OK;
}

galloper_status glpr_piece_check(const glpr_roster *roster, int32_t piece, galloper_error *error)
{
    const glpr_entry *entry = &roster->entries[piece];
    const glpr_traits *traits = &entry->traits;
    const char *name = glpr_name_of(roster, piece);
    if (traits->commander == GALLOPER_NONE && traits->arrives != GLPR_BLANK)
        return GLPR_FAIL(
            error, GALLOPER_ERROR_ROSTER,
            "%s is commander-in-chief, and is there from the start; leave arrives blank", name);
    if (traits->foot_radius != GLPR_BLANK && traits->radius == GLPR_BLANK)
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER, "%s has a foot_radius, so he needs a radius",
                         name);
    if (glpr_is_placed(entry) != (traits->place.y != GLPR_BLANK))
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER, "%s needs both x and y, or neither", name);
    if (glpr_is_placed(entry) != glpr_is_placed(&roster->entries[0])) {
        const char *first = glpr_name_of(roster, 0);
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER,
                         "%s has x and y but %s has not; give them to all pieces or to none",
                         glpr_is_placed(entry) ? name : first,
                         glpr_is_placed(entry) ? first : name);
    }
    return GALLOPER_OK;
}

galloper_status glpr_objective_check(const galloper_scenario *scenario, int32_t number,
                                     galloper_error *error)
{
    const glpr_entry *entry = &scenario->objectives[number - 1];
    if (glpr_is_placed(entry) != (entry->traits.place.y != GLPR_BLANK))
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER,
                         "objective %d needs both x and y, or neither", number);
    return GALLOPER_OK;
}

galloper_status glpr_sides_check(const galloper_scenario *scenario, galloper_error *error)
{
    const glpr_roster *roster = &scenario->roster;
    if (glpr_side_count(roster) < GLPR_SIDES)
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER,
                         "the roster has %s; a game needs two, in one file or in a file each",
                         roster->count ? "only one side" : "no sides");
    if (glpr_alike(roster->sides[0].id.text, roster->sides[1].id.text))
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER, "both sides are called %s",
                         roster->sides[1].name.text);
    return GALLOPER_OK;
}

galloper_status glpr_scenario_finish(galloper_scenario *scenario, galloper_error *error)
{
    for (int32_t piece = 0; piece < scenario->roster.count; piece++)
        GLPR_TRY(glpr_piece_check(&scenario->roster, piece, error));
    GLPR_TRY(glpr_sides_check(scenario, error));
    return glpr_roster_make_titles(&scenario->roster, error);
}

static galloper_status add_armies(galloper_scenario *scenario, const galloper_army *const *armies,
                                  galloper_error *error)
{
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        if (!armies[side])
            return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
        const glpr_roster *army = &armies[side]->roster;
        if (!army->count)
            return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER, "the army %s has no commander-in-chief",
                             army->sides[0].name.text);
        GLPR_TRY(glpr_roster_add_side(&scenario->roster, side, army, armies[side]->chief, error));
    }
    return glpr_scenario_finish(scenario, error);
}

galloper_status galloper_scenario_new(const galloper_army *const *armies, int32_t count,
                                      galloper_scenario **scenario, galloper_error *error)
{
    if (!armies || !scenario)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (count != GLPR_SIDES)
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER, "a scenario has two armies, not %d", count);
    galloper_scenario *made;
    GLPR_TRY(glpr_scenario_begin(&made, error));
    const galloper_status status = add_armies(made, armies, error);
    if (status == GALLOPER_OK)
        *scenario = made;
    else
        galloper_scenario_free(made);
    return status;
}

galloper_status glpr_scenario_copy(const galloper_scenario *scenario, galloper_scenario *copy)
{
    *copy = *scenario;
    return glpr_roster_copy(&scenario->roster, &copy->roster);
}

galloper_status glpr_scenario_reorder(const galloper_scenario *scenario, galloper_scenario *copy)
{
    const glpr_roster *from = &scenario->roster;
    GLPR_TRY(glpr_scenario_copy(scenario, copy));
    /* The pieces are added afresh. The texts stay, since the objectives' are among them. */
    glpr_roster *roster = &copy->roster;
    free(roster->ids.slots);
    roster->ids = (glpr_index){0};
    roster->count = 0;
    for (int32_t side = 0; side < glpr_side_count(from); side++)
        GLPR_TRY(glpr_roster_add_side(roster, side, from, glpr_chief_of(scenario, side), NULL));
    copy->is_out_of_order = false;
    return glpr_roster_make_titles(roster, NULL);
}

galloper_status galloper_scenario_clone(const galloper_scenario *scenario, galloper_scenario **copy)
{
    if (!scenario || !copy)
        return GALLOPER_ERROR_NULL;
    galloper_scenario *made = malloc(sizeof *made);
    if (!made || glpr_scenario_copy(scenario, made) != GALLOPER_OK) {
        free(made);
        return GALLOPER_ERROR_MEMORY;
    }
    *copy = made;
    return GALLOPER_OK;
}

void galloper_scenario_free(galloper_scenario *scenario)
{
    if (scenario)
        glpr_roster_release(&scenario->roster);
    free(scenario);
}

int32_t glpr_chief_of(const galloper_scenario *scenario, int32_t side)
{
    int32_t piece = 0;
    while (scenario->roster.entries[piece].traits.side != side)
        piece++;
    return piece;
}

static bool is_objective(int32_t number)
{
    return glpr_within(number, 1, GLPR_OBJECTIVES);
}

galloper_status galloper_scenario_set_objective(galloper_scenario *scenario, int32_t number,
                                                const char *name, const galloper_point *place,
                                                galloper_error *error)
{
    if (!scenario)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!is_objective(number))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "objectives are numbered 1 to 6, not %d",
                         number);
    if (place && !glpr_is_place(*place))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_LENGTH);
    glpr_label label;
    glpr_entry *objective = &scenario->objectives[number - 1];
    GLPR_TRY(glpr_label_name(name, &label, error));
    GLPR_TRY(glpr_roster_keep(&scenario->roster, label.text, false, &objective->name, error));
    objective->traits.place = place ? *place : nowhere;
    return GALLOPER_OK;
}

galloper_status galloper_scenario_objective(const galloper_scenario *scenario, int32_t number,
                                            galloper_point *place)
{
    if (!scenario || !place)
        return GALLOPER_ERROR_NULL;
    if (!is_objective(number))
        return GALLOPER_ERROR_RANGE;
    if (!glpr_is_placed(&scenario->objectives[number - 1]))
        return GALLOPER_ERROR_BLANK;
    *place = scenario->objectives[number - 1].traits.place;
    return GALLOPER_OK;
}

galloper_status galloper_scenario_place(galloper_scenario *scenario, int32_t piece,
                                        const galloper_point *place)
{
    if (!scenario || !place)
        return GALLOPER_ERROR_NULL;
    glpr_roster *roster = &scenario->roster;
    if (!glpr_roster_has(roster, piece))
        return GALLOPER_ERROR_RANGE;
    if (!glpr_is_place(*place))
        return GALLOPER_ERROR_LENGTH;
    if (!glpr_has_map(scenario))
        for (int32_t each = 0; each < roster->count; each++)
            roster->entries[each].traits.place = *place;
    roster->entries[piece].traits.place = *place;
    return GALLOPER_OK;
}

galloper_status galloper_scenario_drop_map(galloper_scenario *scenario)
{
    if (!scenario)
        return GALLOPER_ERROR_NULL;
    for (int32_t piece = 0; piece < scenario->roster.count; piece++)
        scenario->roster.entries[piece].traits.place = nowhere;
    for (int32_t i = 0; i < GLPR_OBJECTIVES; i++)
        scenario->objectives[i].traits.place = nowhere;
    return GALLOPER_OK;
}

galloper_status galloper_scenario_muster(galloper_scenario *scenario, galloper_dice *dice)
{
    if (!scenario || !dice)
        return GALLOPER_ERROR_NULL;
    /* A rehearsal first, so that nothing changes if the stream should end. */
    glpr_stream rehearsal = dice->stream;
    for (int32_t piece = 0; piece < scenario->roster.count; piece++) {
        glpr_traits traits = scenario->roster.entries[piece].traits;
        if (!glpr_muster(&traits, &rehearsal))
            return GALLOPER_ERROR_OVERFLOW;
    }
    for (int32_t piece = 0; piece < scenario->roster.count; piece++)
        (void)glpr_muster(&scenario->roster.entries[piece].traits, &dice->stream);
    return GALLOPER_OK;
}

galloper_status galloper_scenario_army(const galloper_scenario *scenario, int32_t side,
                                       galloper_army **army)
{
    if (!scenario || !army)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(side, 0, glpr_side_count(&scenario->roster) - 1))
        return GALLOPER_ERROR_RANGE;
    return glpr_army_copy(&scenario->roster, side, glpr_chief_of(scenario, side), army);
}

galloper_status galloper_scenario_count(const galloper_scenario *scenario, galloper_part part,
                                        int32_t *count)
{
    if (!scenario || !count)
        return GALLOPER_ERROR_NULL;
    const int32_t counts[] = {
        [GALLOPER_PART_PIECE] = scenario->roster.count,
        [GALLOPER_PART_SIDE] = glpr_side_count(&scenario->roster),
        [GALLOPER_PART_OBJECTIVE] = GLPR_OBJECTIVES,
        [GALLOPER_PART_NOTE] = scenario->roster.header_count,
        [GALLOPER_PART_TITLE] = scenario->roster.count,
    };
    if (!glpr_within(part, 1, GLPR_COUNT(counts) - 1))
        return GALLOPER_ERROR_RANGE;
    *count = counts[part];
    return GALLOPER_OK;
}

static galloper_status find_side(const glpr_roster *roster, const char *id, int32_t *index,
                                 galloper_error *error)
{
    for (int32_t side = 0; side < glpr_side_count(roster); side++) {
        if (glpr_alike(id, roster->sides[side].id.text)) {
            *index = side;
            return GALLOPER_OK;
        }
    }
    return GLPR_FAIL(error, GALLOPER_ERROR_UNKNOWN,
                     "there is no side \"%.60s\"; the sides are %s and %s", id,
                     roster->sides[0].id.text, roster->sides[1].id.text);
}

galloper_status galloper_scenario_find(const galloper_scenario *scenario, galloper_part part,
                                       const char *id, int32_t *index, galloper_error *error)
{
    if (!scenario || !id || !index)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    const glpr_roster *roster = &scenario->roster;
    if (part == GALLOPER_PART_SIDE)
        return find_side(roster, id, index, error);
    if (part != GALLOPER_PART_PIECE)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "only pieces and sides are found by id");
    return glpr_roster_find_called(roster, id, GLPR_SKIP_NONE, index, error);
}

galloper_status galloper_scenario_get(const galloper_scenario *scenario, int32_t piece,
                                      galloper_attribute attribute, int32_t *value)
{
    if (!scenario)
        return GALLOPER_ERROR_NULL;
    if (!glpr_roster_has(&scenario->roster, piece))
        return GALLOPER_ERROR_RANGE;
    return glpr_traits_get(&scenario->roster.entries[piece].traits, attribute, value);
}

galloper_status galloper_scenario_text(const galloper_scenario *scenario, galloper_part part,
                                       int32_t index, const char *column, char *buffer,
                                       uint64_t capacity, uint64_t *length)
{
    int32_t count;
    GLPR_TRY(galloper_scenario_count(scenario, part, &count));
    if (!column)
        return GALLOPER_ERROR_NULL;
    const int32_t first = part == GALLOPER_PART_OBJECTIVE;
    if (!glpr_within(index, first, first + count - 1))
        return GALLOPER_ERROR_RANGE;

    const glpr_roster *roster = &scenario->roster;
    switch (part) {
    case GALLOPER_PART_PIECE:
        return glpr_entry_text(roster, &roster->entries[index], column, buffer, capacity, length);
    case GALLOPER_PART_OBJECTIVE:
        return glpr_entry_text(roster, &scenario->objectives[index - 1], column, buffer, capacity,
                               length);
    case GALLOPER_PART_SIDE:
        return glpr_side_text(roster, index, column, buffer, capacity, length);
    default:
        if (glpr_column_find(column) != GLPR_COLUMN_NAME)
            return GALLOPER_ERROR_UNKNOWN;
        return glpr_text_give(part == GALLOPER_PART_TITLE
                                  ? glpr_title_of(roster, index)
                                  : glpr_string_of(roster, roster->headers[index]),
                              buffer, capacity, length);
    }
}
