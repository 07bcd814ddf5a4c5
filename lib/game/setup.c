/* The part of a game that never changes: its rules, its scenario, and how it starts. */
#include "base/digest.h"
#include "game/clausewitz.h"

#include <stdlib.h>

static galloper_status start_order(glpr_setup *setup, int32_t index, galloper_error *error)
{
    const glpr_roster *roster = &setup->scenario.roster;
    const char *word = glpr_string_of(roster, roster->entries[index].order);
    glpr_piece *piece = &setup->pieces[index];
    piece->order =
        glpr_is_chief(piece) ? setup->rules.hold : setup->pieces[piece->is.commander].order;
    if (*word)
        GLPR_TRY(glpr_list_find(&setup->rules.ladder, "the ladder", word, &piece->order, error));
    piece->written = (glpr_message){piece->order, piece->is.commander, 0};
    return GALLOPER_OK;
}

static galloper_status start_objectives(glpr_setup *setup, int32_t index, galloper_error *error)
{
    glpr_piece *piece = &setup->pieces[index];
    GLPR_TRY(glpr_objectives_check(&setup->rules, piece->is.objectives, error));
    if (glpr_follows_general(&setup->rules, setup->pieces, piece))
        piece->is.objectives = setup->pieces[piece->is.commander].is.objectives;
    return GALLOPER_OK;
}

static galloper_status start_piece(glpr_setup *setup, int32_t index, galloper_error *error)
{
    const glpr_entry *entry = &setup->scenario.roster.entries[index];
    glpr_piece *piece = &setup->pieces[index];
    *piece = (glpr_piece){
        .is = entry->traits, .first_own = entry->first_own, .next_sibling = entry->next_sibling};
    /* Fixed now, since the umpire's `set` of a radius changes nothing else. */
    if (piece->is.kind == GALLOPER_KIND_BRIGADIER)
        piece->is.foot_radius = glpr_reach(&piece->is, GALLOPER_KIND_FOOT);
    const bool is_there =
        piece->is.arrives == GLPR_BLANK &&
        (glpr_is_chief(piece) || glpr_is_present(&setup->pieces[piece->is.commander]));
    piece->presence = is_there ? GALLOPER_PRESENCE_PRESENT : GALLOPER_PRESENCE_ABSENT;

    if ((glpr_is_tricorne(&setup->rules) ? start_order : start_objectives)(setup, index, error) ==
        GALLOPER_OK)
        return GALLOPER_OK;
    glpr_error_prefix(error, "%s cannot start as the scenario says: ",
                      glpr_name_of(&setup->scenario.roster, index));
    if (error)
        error->status = GALLOPER_ERROR_RULES;
    return GALLOPER_ERROR_RULES;
}

static galloper_status fill(glpr_setup *setup, const galloper_scenario *scenario,
                            const galloper_dice *dice, galloper_error *error)
{
    static const char commander_label[] = "commander";
    if (glpr_sodium_start() != GALLOPER_OK)
        return GLPR_FAIL(error, GALLOPER_ERROR_SYSTEM, "libsodium could not start");
    if (glpr_scenario_copy(scenario, &setup->scenario) != GALLOPER_OK)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    setup->sequence = glpr_is_tricorne(&setup->rules) ? &glpr_tricorne : &glpr_clausewitz;
    setup->on_map = glpr_has_map(scenario);
    setup->seeded = dice != NULL;
    if (dice)
        setup->dice = *dice;
    glpr_key_derive(setup->commander_key, setup->dice.stream.key, commander_label,
                    sizeof commander_label - 1);
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        setup->chiefs[side] = glpr_chief_of(scenario, side);
    setup->chiefs[GLPR_SIDES] = scenario->roster.count;
    for (int32_t piece = 0; piece < scenario->roster.count; piece++)
        GLPR_TRY(start_piece(setup, piece, error));
    return GALLOPER_OK;
}

galloper_status glpr_setup_new(const galloper_rules *rules, const galloper_scenario *scenario,
                               const galloper_dice *dice, glpr_setup **setup, galloper_error *error)
{
    GLPR_TRY(galloper_rules_check(rules, error));
    glpr_setup *made =
        calloc(1, sizeof *made + (size_t)scenario->roster.count * sizeof(glpr_piece));
    if (!made)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    atomic_init(&made->users, 1);
    made->rules = *rules;
    const galloper_status status = fill(made, scenario, dice, error);
    if (status == GALLOPER_OK)
        *setup = made;
    else
        glpr_setup_release(made);
    return status;
}

glpr_setup *glpr_setup_share(glpr_setup *setup)
{
    atomic_fetch_add(&setup->users, 1);
    return setup;
}

void glpr_setup_release(glpr_setup *setup)
{
    if (atomic_fetch_sub(&setup->users, 1) == 1) {
        glpr_roster_release(&setup->scenario.roster);
        free(setup);
    }
}
