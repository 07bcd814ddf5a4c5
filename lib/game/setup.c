#include "game/setup.h"

#include "game/revision.h"

#include <stdlib.h>

static galloper_status check_piece(const glpr_referee *referee, const galloper_rules *rules,
                                   const galloper_scenario *scenario, int32_t piece,
                                   galloper_error *error)
{
    if (!referee->check_piece || referee->check_piece(rules, scenario, piece, error) == GALLOPER_OK)
        return GALLOPER_OK;
    glpr_error_prefix(
        error, "%s cannot start as the scenario says: ", glpr_title_of(&scenario->roster, piece));
    if (error)
        error->status = GALLOPER_ERROR_RULES;
    return GALLOPER_ERROR_RULES;
}

galloper_status galloper_scenario_check_piece(const galloper_scenario *scenario, int32_t piece,
                                              const galloper_rules *rules, galloper_error *error)
{
    if (!scenario || !rules)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!glpr_roster_has(&scenario->roster, piece))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_RANGE);
    return check_piece(glpr_system_of(rules->system)->referee, rules, scenario, piece, error);
}

static void start_piece(glpr_setup *setup, int32_t index)
{
    const glpr_entry *entry = &setup->scenario.roster.entries[index];
    glpr_piece *piece = &setup->pieces[index];
    *piece = (glpr_piece){.is = entry->traits,
                          .first_child = entry->first_child,
                          .next_sibling = entry->next_sibling,
                          .successor = GALLOPER_NONE};
    /* Fixed now, since the umpire's `set` of a radius changes nothing else. */
    if (piece->is.kind == GALLOPER_KIND_BRIGADIER)
        piece->is.foot_radius = glpr_reach(&piece->is, GALLOPER_KIND_FOOT);
    piece->was_present =
        piece->is.arrives == GLPR_BLANK &&
        (glpr_is_chief(piece) || glpr_is_present(&setup->pieces[piece->is.commander]));
    piece->presence = piece->was_present ? GALLOPER_PRESENCE_PRESENT : GALLOPER_PRESENCE_ABSENT;
}

static galloper_status fill(glpr_setup *setup, const galloper_scenario *scenario,
                            const galloper_dice *dice, galloper_error *error)
{
    static const char commander_label[] = "commander";
    const int32_t count = scenario->roster.count;
    if (glpr_sodium_start() != GALLOPER_OK)
        return GLPR_FAIL(error, GALLOPER_ERROR_SYSTEM, "libsodium could not start");
    setup->marks_size =
        setup->referee->marks_size + (size_t)count * setup->referee->piece_marks_size;
    setup->marks = calloc(1, setup->marks_size + 1); /* never NULL for having none */
    if (!setup->marks || glpr_scenario_copy(scenario, &setup->scenario) != GALLOPER_OK)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    setup->on_map = glpr_has_map(scenario);
    setup->asks_distances = !setup->on_map || setup->rules.distances.asked;
    setup->seeded = dice != NULL;
    if (dice)
        setup->dice = *dice;
    glpr_key_derive(setup->commander_key, setup->dice.stream.key, commander_label,
                    sizeof commander_label - 1);
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        setup->chiefs[side] = glpr_chief_of(scenario, side);
    int32_t *end = &setup->chiefs[GLPR_SIDES];
    for (*end = count; scenario->roster.entries[*end - 1].traits.side != GLPR_SIDES - 1;)
        --*end;
    for (int32_t piece = 0; piece < count; piece++)
        start_piece(setup, piece);
    if (setup->referee->start)
        setup->referee->start(setup);
    return GALLOPER_OK;
}

galloper_status glpr_setup_make(const glpr_system *system, const galloper_rules *rules,
                                const galloper_scenario *scenario, const galloper_dice *dice,
                                glpr_setup **setup, galloper_error *error)
{
    const glpr_referee *referee = system->referee;
    GLPR_TRY(galloper_rules_check(rules, error));
    GLPR_TRY(glpr_sides_check(scenario, error));
    if (referee->check_rules)
        GLPR_TRY(referee->check_rules(rules, scenario, error));
    for (int32_t piece = 0; piece < scenario->roster.count; piece++)
        GLPR_TRY(check_piece(referee, rules, scenario, piece, error));
    glpr_setup *made =
        calloc(1, sizeof *made + (size_t)scenario->roster.count * sizeof(glpr_piece));
    if (!made)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    atomic_init(&made->users, 1);
    made->system = system;
    made->referee = referee;
    made->revision = glpr_newest_revision();
    made->rules = *rules;
    const galloper_status status = fill(made, scenario, dice, error);
    if (status == GALLOPER_OK)
        *setup = made;
    else
        glpr_setup_release(made);
    return status;
}

galloper_status glpr_setup_new(const galloper_rules *rules, const galloper_scenario *scenario,
                               const galloper_dice *dice, glpr_setup **setup, galloper_error *error)
{
    const glpr_system *system = glpr_system_of(rules->system);
    if (!scenario->is_out_of_order)
        return glpr_setup_make(system, rules, scenario, dice, setup, error);
    galloper_scenario ordered;
    const galloper_status status =
        glpr_scenario_reorder(scenario, &ordered) == GALLOPER_OK
            ? glpr_setup_make(system, rules, &ordered, dice, setup, error)
            : GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    glpr_roster_release(&ordered.roster);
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
        free(setup->marks);
        free(setup);
    }
}
