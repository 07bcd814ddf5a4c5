/* Comparisons of tallies, both sides together, and intervals on rare events and small runs. */
#include "tallies.h"

#include <stdbool.h>
#include <string.h>

#define KEY(name, form, whose, at)                                                                 \
    ((galloper_row){.measure = GALLOPER_MEASURE_##name,                                            \
                    .shape = GALLOPER_SHAPE_##form,                                                \
                    .side = (whose),                                                               \
                    .piece = GALLOPER_NONE,                                                        \
                    .bin = (at)})

static galloper_comparison compared(const galloper_tally *baseline, const galloper_tally *variant,
                                    galloper_row key)
{
    galloper_comparison found = {0};
    assert_ok(galloper_tally_compare(baseline, &key, variant, &key, &found));
    return found;
}

static double width_of(galloper_estimate estimate)
{
    assert_int(estimate.known, GALLOPER_KNOWN_INTERVAL);
    return estimate.high - estimate.low;
}

static bool holds(galloper_estimate estimate, double truth)
{
    return width_of(estimate) > 0 && estimate.low <= truth && truth <= estimate.high;
}

/* The caller frees it. */
static galloper_tally *part_of(const galloper_tally *blank, uint64_t first, uint64_t games)
{
    galloper_tally *part = NULL;
    assert_ok(galloper_tally_clone(blank, &part));
    assert_ok(galloper_tally_run(part, first, games, NULL));
    return part;
}

TEST(pairing_shows_an_effect_that_the_luck_of_two_runs_hides)
{
    const galloper_scenario *battle = scenario_named("quatre-bras");
    const galloper_tally *baseline = tally_of("clausewitz", battle, 0, 400);
    const galloper_tally *variant = tally_of("clausewitz order.bonus=2", battle, 0, 400);
    const galloper_tally *other_games = tally_of("clausewitz order.bonus=2", battle, 400, 400);
    const galloper_row key = KEY(ACTIONS, MEAN, GALLOPER_NONE, 0);
    const galloper_comparison paired = compared(baseline, variant, key);
    const galloper_comparison apart = compared(baseline, other_games, key);
    assert_that(paired.paired && !paired.identical && !apart.paired);
    assert_that(paired.difference.low > 0);
    assert_that(4 * width_of(paired.difference) < width_of(apart.difference));
}

TEST(with_a_game_in_each_lot_it_is_the_paired_t_interval)
{
    enum {
        GAMES = 31
    };
    const galloper_scenario *battle = scenario_named("scattered");
    const char *const rules[] = {"clausewitz turns=12", "clausewitz turns=12 adc.units=off"};
    double sum = 0;
    double squares = 0;
    for (uint64_t game = 0; game < GAMES; game++) {
        const double change =
            ROW(tally_of(rules[1], battle, game, 1), USED, MEAN, 1, 0).estimate.value -
            ROW(tally_of(rules[0], battle, game, 1), USED, MEAN, 1, 0).estimate.value;
        sum += change;
        squares += change * change;
    }
    const galloper_estimate found =
        compared(tally_of(rules[0], battle, 0, GAMES), tally_of(rules[1], battle, 0, GAMES),
                 KEY(USED, MEAN, 1, 0))
            .difference;
    const double games = GAMES;
    const double error = sqrt((squares - sum * sum / games) / (games - 1) / games);
    assert_that(fabs(found.value - sum / games) < 1e-9);
    assert_that(fabs(width_of(found) / 2 / error - 2.0423) < 1e-3);
}

TEST(a_setting_that_is_never_read_leaves_every_figure_identical_and_no_interval_empty)
{
    const galloper_scenario *battle = scenario_named("quatre-bras");
    const galloper_tally *baseline = tally_of("clausewitz turns=4", battle, 0, 40);
    const galloper_tally *same = tally_of("clausewitz turns=4 inertia.steady=0", battle, 0, 40);
    for (int32_t i = 0; i < summary_of(baseline).rows; i++) {
        galloper_row row;
        context("row %d", i);
        assert_ok(galloper_tally_row(baseline, i, &row));
        assert_that(row.side == 0 || row.side == 1);
        const galloper_comparison found = compared(baseline, same, row);
        assert_int(found.identical, row.estimate.known == GALLOPER_KNOWN_INTERVAL);
        assert_that(!found.identical ||
                    (holds(found.difference, 0) && holds(row.estimate, row.estimate.value)));
    }
    const galloper_tally *few = tally_of("clausewitz turns=4", battle, 0, 19);
    assert_int(compared(few, few, KEY(BLUNDERS, MEAN, 0, 0)).identical, 0);
    const galloper_tally *richer = tally_of("clausewitz turns=4 chits.commander=9", battle, 0, 40);
    const galloper_comparison draws = compared(baseline, richer, KEY(DRAWS, MEAN_BY_TURN, 0, 1));
    assert_that(!draws.identical && draws.difference.low > 0 && holds(draws.difference, 4));
}

TEST(both_sides_together_are_found_but_never_listed)
{
    const galloper_tally *tally =
        tally_of("combined turns=101", scenario_named("quatre-bras"), 0, 20);
    const galloper_row acting = ROW(tally, ACTING, SHARE_BY_TURN, GALLOPER_NONE, 100);
    const galloper_row draws = ROW(tally, DRAWS, MEAN, GALLOPER_NONE, 0);
    const galloper_row red = ROW(tally, ACTING, SHARE_BY_TURN, 0, 100);
    const galloper_row blue = ROW(tally, ACTING, SHARE_BY_TURN, 1, 100);
    assert_int(acting.numerator, red.numerator + blue.numerator);
    assert_int(acting.denominator, red.denominator + blue.denominator);
    assert_int(draws.numerator,
               ROW(tally, DRAWS, MEAN, 0, 0).numerator + ROW(tally, DRAWS, MEAN, 1, 0).numerator);
    assert_int(draws.denominator, 20);
    const galloper_row missing[] = {
        KEY(ACTING, SHARE_BY_TURN, GALLOPER_NONE, 101), KEY(ROLLOFFS, SHARE, GALLOPER_NONE, 0),
        KEY(FIRST_ACTION, DISTRIBUTION, GALLOPER_NONE, 1), KEY(PIPS, MEAN, GALLOPER_NONE, 0)};
    galloper_row row;
    for (int i = 0; i < COUNT(missing); i++)
        assert_status(galloper_tally_find(tally, &missing[i], &row), GALLOPER_ERROR_UNKNOWN);
    const galloper_comparison late = compared(tally, tally, KEY(ACTING, SHARE_BY_TURN, 0, 101));
    assert_that(!late.paired && late.identical);
}

TEST(no_share_changes_by_more_than_the_whole)
{
    const galloper_scenario *battle = scenario_named("quatre-bras");
    const galloper_tally *all = tally_of("clausewitz turns=3", battle, 0, 20);
    const galloper_tally *none = tally_of("clausewitz turns=3 adc.cost=9", battle, 0, 20);
    const galloper_row key = KEY(FIRST_ACTION, SHARE, 0, 0);
    assert_that(compared(all, none, key).difference.low == -1);
    assert_that(compared(none, all, key).difference.high == 1);
}

TEST(a_mean_of_one_observation_has_no_interval)
{
    const galloper_tally *blank = tally_of("tricorne turns=3", scenario_named("mollwitz"), 0, 0);
    int alone = 0;
    for (uint64_t first = 0; first < 60; first += 2) {
        const galloper_tally *tally = at_end(part_of(blank, first, 2), free_tally);
        const galloper_row row = PIECE_ROW(tally, OBEDIENCE, MEAN, 0, 1, 0);
        assert_int(row.estimate.known, row.denominator);
        alone += row.denominator == 1;
    }
    assert_that(alone > 0);
}

/* The truth is that of a run many times as long. Of 300 runs, 285 are due, give or take 4. */
static const struct {
    const char *variant;
    uint64_t games;
} small_runs[] = {{"order.blunder=3", 10}, {"order.bonus=2", 30}, {"order.blunder=3", 100}};

TEST_EACH(rare_events_and_small_runs_are_covered, COUNT(small_runs))
{
    enum {
        RUNS = 300,
        KEYS = 8,
        MANY = 12000
    };
    const galloper_row keys[KEYS] = {KEY(ACTING, SHARE_BY_TURN, 0, 3),
                                     KEY(ACTING, SHARE_BY_TURN, 1, 2),
                                     KEY(ACTING, SHARE, GALLOPER_NONE, 0),
                                     KEY(ACTED, SHARE, 0, 0),
                                     KEY(BLUNDERS, MEAN, 0, 0),
                                     KEY(DRAWS, MEAN, 1, 0),
                                     KEY(FIRST_ACTION, MEAN, 0, 0),
                                     KEY(USED, MEAN, GALLOPER_NONE, 0)};
    const galloper_scenario *battle = scenario_named("scattered");
    const char *const rules[] = {"clausewitz turns=3",
                                 format("clausewitz turns=3 %s", small_runs[_i].variant)};
    const galloper_tally *truths[2];
    const galloper_tally *blanks[2];
    for (int i = 0; i < 2; i++) {
        truths[i] = tally_of(rules[i], battle, UINT32_MAX, MANY);
        blanks[i] = tally_of(rules[i], battle, 0, 0);
    }
    int covered[KEYS][2] = {{0}};
    const uint64_t games = small_runs[_i].games;
    for (uint64_t run = 0; run < RUNS; run++) {
        galloper_tally *baseline = part_of(blanks[0], run * games, games);
        galloper_tally *variant = part_of(blanks[1], run * games, games);
        for (int i = 0; i < KEYS; i++) {
            const double truth = find_row(truths[0], keys[i]).estimate.value;
            covered[i][0] += holds(find_row(baseline, keys[i]).estimate, truth);
            covered[i][1] += holds(compared(baseline, variant, keys[i]).difference,
                                   find_row(truths[1], keys[i]).estimate.value - truth);
        }
        galloper_tally_free(baseline);
        galloper_tally_free(variant);
    }
    for (int i = 0; i < KEYS; i++) {
        context("figure %d: %d, and its change %d", i, covered[i][0], covered[i][1]);
        assert_that(covered[i][0] >= 273 && covered[i][1] >= 273);
    }
}

/* A blunder discards several chits at once, and one game in fifty or so is first to do a thing. */
static const struct {
    const char *scenario, *rules;
    galloper_measure measure;
    galloper_shape shape;
    int32_t side, bin;
} rarities[] = {
    {"scattered", "clausewitz-early turns=3", GALLOPER_MEASURE_DISCARDED, GALLOPER_SHAPE_MEAN, 0,
     0},
    {"quatre-bras", "clausewitz turns=3", GALLOPER_MEASURE_FIRST_OBJECTIVE,
     GALLOPER_SHAPE_DISTRIBUTION, 1, 3},
};

TEST_EACH(what_ten_games_seldom_show_is_covered, COUNT(rarities))
{
    const galloper_scenario *battle = scenario_named(rarities[_i].scenario);
    const galloper_row key = {.measure = rarities[_i].measure,
                              .shape = rarities[_i].shape,
                              .side = rarities[_i].side,
                              .piece = GALLOPER_NONE,
                              .bin = rarities[_i].bin};
    const galloper_tally *blank = tally_of(rarities[_i].rules, battle, 0, 0);
    const double truth =
        find_row(tally_of(rarities[_i].rules, battle, 0, 3000), key).estimate.value;
    int covered = 0;
    for (uint64_t first = 0; first < 3000; first += 10) {
        galloper_tally *few = part_of(blank, first, 10);
        covered += holds(find_row(few, key).estimate, truth);
        galloper_tally_free(few);
    }
    context("%d of 300 hold %f", covered, truth);
    assert_that(covered >= 273);
}

TEST(those_that_have_acted_by_the_end_are_those_of_the_last_turn)
{
    const galloper_tally *tally =
        tally_of("clausewitz turns=5", scenario_named("scattered"), 0, 50);
    const galloper_estimate end = ROW(tally, ACTED, SHARE, 0, 0).estimate;
    const galloper_estimate last = ROW(tally, ACTED, SHARE_BY_TURN, 0, 5).estimate;
    assert_that(end.value == last.value && end.low == last.low && end.high == last.high);
}

static galloper_tally *first_release(void)
{
    galloper_tally *tally = NULL;
    assert_ok(galloper_tally_load(source_path("tests/data/1.0/clausewitz.tally"), 0, &tally, NULL));
    return at_end(tally, free_tally);
}

TEST(a_tally_of_the_first_format_compares_unpaired_and_lacks_what_came_later)
{
    const galloper_tally *old = first_release();
    galloper_tally *copy = at_end(part_of(old, 0, 0), free_tally);
    const galloper_comparison found = compared(old, copy, KEY(ACTIONS, MEAN, 0, 0));
    assert_that(!found.paired && !found.identical && holds(found.difference, 0));
    galloper_row row;
    assert_status(galloper_tally_find(copy, &KEY(USED, MEAN, 0, 0), &row), GALLOPER_ERROR_UNKNOWN);
    assert_status(galloper_tally_find(copy, &KEY(ACTING, SHARE, GALLOPER_NONE, 0), &row),
                  GALLOPER_ERROR_UNKNOWN);
    assert_ok(galloper_tally_row(copy, summary_of(copy).rows - 1, &row));
    assert_that(row.measure < GALLOPER_MEASURE_ACTED);
    assert_int(strncmp(TEXT(galloper_tally_write, copy, 0), "galloper tally 1\n", 17), 0);
}
