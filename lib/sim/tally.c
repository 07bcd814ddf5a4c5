/* Making, copying and merging tallies. */
#include "sim/tally.h"

#include "sim/commander.h"

#include <galloper/names.h>
#include <stdlib.h>
#include <string.h>

static galloper_status check_experiment(const glpr_setup *setup, galloper_commander commander,
                                        galloper_error *error)
{
    if (!galloper_name(GALLOPER_NAMES_COMMANDER, commander))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "there is no commander number %d", commander);
    if (!setup->on_map && commander != GALLOPER_COMMANDER_HOST)
        return GLPR_FAIL(
            error, GALLOPER_ERROR_ROSTER,
            "the scenario has no positions, and a simulation has nobody to measure; give "
            "every piece an x and a y");
    if (setup->asks_distances && commander != GALLOPER_COMMANDER_HOST)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                         "a simulation has nobody to ask for distances; set distances.asked = off "
                         "to use straight lines");
    if (!setup->rules.turns)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                         "with turns = 0 a game has no end; set `turns` to simulate");
    if (!setup->seeded)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES, "a simulation needs a seed");
    return commander == GALLOPER_COMMANDER_HOST ? GALLOPER_OK
                                                : glpr_commander_check(commander, setup, error);
}

/* The digest that the tally would have with another setup's rules and scenario. */
static galloper_status digest_experiment(const galloper_tally *tally, glpr_setup *setup,
                                         char digits[GLPR_DIGEST_DIGITS + 1], galloper_error *error)
{
    galloper_game *game;
    GLPR_TRY(glpr_game_begin(setup, false, &game, error));
    const galloper_status status = galloper_game_hash(game, digits, GLPR_DIGEST_DIGITS + 1, NULL);
    galloper_game_free(game);
    glpr_digest digest;
    if (status != GALLOPER_OK || glpr_digest_begin(&digest) != GALLOPER_OK)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_SYSTEM);

    glpr_digest_string(&digest, digits);
    GLPR_DIGEST(&digest, tally->commander, tally->revision, setup->rules.pace.foot,
                setup->rules.pace.horse, setup->rules.pace.guns, setup->rules.pace.officer);
    for (int32_t i = 0; i < GLPR_OBJECTIVES; i++)
        GLPR_DIGEST(&digest, setup->scenario.objectives[i].traits.place.x,
                    setup->scenario.objectives[i].traits.place.y);
    for (int32_t i = 0; i < GLPR_KEY_SIZE; i++)
        GLPR_DIGEST(&digest, tally->setup->dice.stream.key[i]);
    glpr_digest_end(&digest, digits);
    return GALLOPER_OK;
}

galloper_status glpr_tally_check_setup(const galloper_tally *tally, glpr_setup *setup,
                                       galloper_error *error)
{
    char digits[GLPR_DIGEST_DIGITS + 1];
    GLPR_TRY(digest_experiment(tally, setup, digits, error));
    if (strcmp(digits, tally->experiment) != 0)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                         "the game began with other rules or another scenario than the tally has");
    return GALLOPER_OK;
}

galloper_status glpr_tally_make_lots(galloper_tally *tally, galloper_error *error)
{
    tally->lots = calloc((size_t)tally->layout.yields, GLPR_LOTS * sizeof *tally->lots);
    return tally->lots ? GALLOPER_OK : GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
}

/* Hands over a new tally if all went well with it. */
static galloper_status give(galloper_status status, galloper_tally *made, galloper_tally **tally)
{
    if (status == GALLOPER_OK)
        *tally = made;
    else
        galloper_tally_free(made);
    return status;
}

static galloper_status fill(galloper_tally *tally, galloper_error *error)
{
    GLPR_TRY(glpr_layout_make(tally->setup, &tally->layout, error));
    tally->words = calloc((size_t)tally->layout.words, sizeof *tally->words);
    return tally->words ? GALLOPER_OK : GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
}

/* `experiment` is its digest, if that is known already. */
static galloper_status make(glpr_setup *setup, galloper_commander commander, int32_t revision,
                            const char *experiment, galloper_tally **tally, galloper_error *error)
{
    galloper_tally *made = calloc(1, sizeof *made);
    if (!made)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    made->setup = glpr_setup_share(setup);
    made->commander = commander;
    made->revision = revision;
    galloper_status status = fill(made, error);
    if (experiment)
        memcpy(made->experiment, experiment, sizeof made->experiment);
    else if (status == GALLOPER_OK)
        status = digest_experiment(made, setup, made->experiment, error);
    return give(status, made, tally);
}

galloper_status glpr_tally_begin(glpr_setup *setup, galloper_commander commander, int32_t revision,
                                 galloper_tally **tally, galloper_error *error)
{
    GLPR_TRY(check_experiment(setup, commander, error));
    return make(setup, commander, revision, NULL, tally, error);
}

galloper_status glpr_tally_blank(const galloper_tally *tally, galloper_tally **blank,
                                 galloper_error *error)
{
    galloper_tally *made;
    GLPR_TRY(
        make(tally->setup, tally->commander, tally->revision, tally->experiment, &made, error));
    return give(glpr_tally_make_lots(made, error), made, blank);
}

galloper_status galloper_tally_new(const galloper_rules *rules, const galloper_scenario *scenario,
                                   const galloper_dice *dice, galloper_commander commander,
                                   galloper_tally **tally, galloper_error *error)
{
    if (!rules || !scenario || !dice || !tally)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    galloper_dice from_start = *dice;
    (void)galloper_dice_seek(&from_start, 0, 0);
    glpr_setup *setup;
    GLPR_TRY(glpr_setup_new(rules, scenario, &from_start, &setup, error));
    const int32_t revision = commander == GALLOPER_COMMANDER_HOST ? 1 : GLPR_COMMANDER_REVISION;
    galloper_tally *made;
    const galloper_status status = glpr_tally_begin(setup, commander, revision, &made, error);
    glpr_setup_release(setup);
    GLPR_TRY(status);
    return give(glpr_tally_make_lots(made, error), made, tally);
}

galloper_status galloper_tally_clone(const galloper_tally *tally, galloper_tally **copy)
{
    if (!tally || !copy)
        return GALLOPER_ERROR_NULL;
    galloper_tally *made;
    GLPR_TRY(tally->lots ? glpr_tally_blank(tally, &made, NULL)
                         : make(tally->setup, tally->commander, tally->revision, tally->experiment,
                                &made, NULL));
    made->omits_unheeded = tally->omits_unheeded;
    return give(galloper_tally_merge(made, tally, NULL), made, copy);
}

void galloper_tally_free(galloper_tally *tally)
{
    if (!tally)
        return;
    glpr_setup_release(tally->setup);
    free(tally->layout.slots);
    free(tally->games.ranges);
    free(tally->words);
    free(tally->lots);
    free(tally);
}

static void merge_lots(galloper_tally *tally, const galloper_tally *other)
{
    if (!other->lots && other->games.total) {
        free(tally->lots);
        tally->lots = NULL;
    }
    for (int32_t lot = 0; tally->lots && lot < GLPR_LOTS; lot++)
        if (other->games.in_lot[lot])
            glpr_yields_add(glpr_tally_lot(tally, lot), glpr_tally_lot(other, lot),
                            tally->layout.yields);
}

galloper_status galloper_tally_merge(galloper_tally *tally, const galloper_tally *other,
                                     galloper_error *error)
{
    if (!tally || !other)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (tally->commander == other->commander && tally->revision != other->revision)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                         "revisions %d and %d of the commander play differently, so their games "
                         "cannot be added up",
                         tally->revision, other->revision);
    if (strcmp(tally->experiment, other->experiment) != 0)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                         "the two tallies differ in their rules, scenario, seed or commander");
    if (tally->omits_unheeded != other->omits_unheeded)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                         "a tally from before Galloper 1.2 leaves out the orders that were never "
                         "obeyed, so it cannot be added up with later games; begin a new run");
    bool overflows = tally->steps > UINT64_MAX - other->steps;
    for (int32_t i = 0; i < tally->layout.words; i++)
        overflows |= tally->words[i] > UINT64_MAX - other->words[i];
    if (overflows)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_OVERFLOW);

    GLPR_TRY(glpr_ranges_merge(&tally->games, &other->games, error));
    merge_lots(tally, other);
    tally->steps += other->steps;
    for (int32_t i = 0; i < tally->layout.words; i++)
        tally->words[i] += other->words[i];
    return GALLOPER_OK;
}
