/* What the tests of simulation share. */
#ifndef TESTS_SIM_TALLIES_H
#define TESTS_SIM_TALLIES_H

#include "fixtures.h"

#include <math.h>

static inline void free_tally(void *tally)
{
    galloper_tally_free(tally);
}

/* An experiment with no games, which the test frees. */
static inline galloper_tally *new_tally(const galloper_rules *rules,
                                        const galloper_scenario *scenario, const char *seed,
                                        galloper_commander commander)
{
    galloper_dice *dice;
    galloper_tally *tally = NULL;
    assert_ok(galloper_dice_new_text(seed, &dice));
    assert_ok(galloper_tally_new(rules, scenario, dice, commander, &tally, NULL));
    galloper_dice_free(dice);
    return tally;
}

/* The standard commander's games from `first` on. It is freed when the test ends. */
static inline galloper_tally *tally_of(const char *rules, const galloper_scenario *scenario,
                                       uint64_t first, uint64_t games)
{
    galloper_tally *tally = at_end(
        new_tally(rules_from(rules), scenario, "tally", GALLOPER_COMMANDER_STANDARD), free_tally);
    assert_ok(galloper_tally_run(tally, first, games, NULL));
    return tally;
}

static inline galloper_row find_row(const galloper_tally *tally, galloper_row key)
{
    galloper_row row = {0};
    assert_ok(galloper_tally_find(tally, &key, &row));
    return row;
}

#define PIECE_ROW(tally, name, form, whose, who, at)                                               \
    find_row(tally, (galloper_row){.measure = GALLOPER_MEASURE_##name,                             \
                                   .shape = GALLOPER_SHAPE_##form,                                 \
                                   .side = (whose),                                                \
                                   .piece = (who),                                                 \
                                   .bin = (at)})
#define ROW(tally, name, form, whose, at) PIECE_ROW(tally, name, form, whose, GALLOPER_NONE, at)

static inline galloper_summary summary_of(const galloper_tally *tally)
{
    galloper_summary summary = {0};
    assert_ok(galloper_tally_summary(tally, &summary));
    return summary;
}

#endif
