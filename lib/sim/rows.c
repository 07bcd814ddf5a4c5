/* Reading a tally as one table, and comparing the figures of two. */
#include "sim/interval.h"
#include "sim/simulator.h"
#include "sim/tally.h"

#include <string.h>

/* A first turn's rows: its mean, how often it comes, and then its distribution. */
enum {
    FIRST_MEAN,
    FIRST_SHARE,
    FIRST_BINS
};

enum {
    BOTH_SIDES = -2,
    FEWEST_IDENTICAL = 20 /* fewer games are often alike by chance */
};

/* Row number `at` of one subject's, which may be BOTH_SIDES. */
typedef struct figure {
    const galloper_tally *tally;
    galloper_measure measure;
    int32_t subject, at;
} figure;

static const glpr_tally_section *section_of(figure which)
{
    return &which.tally->layout.sections[which.measure];
}

static int32_t turns_of(figure which)
{
    const glpr_tally_section *section = section_of(which);
    const bool is_one_turn =
        section->is_cumulative || (which.at && section->tracking == GLPR_TRACK_BY_TURN);
    return is_one_turn ? 1 : which.tally->setup->rules.turns;
}

static bool is_first_share(figure which)
{
    return section_of(which)->tracking == GLPR_TRACK_FIRST_TURN && which.at == FIRST_SHARE;
}

/* A game in which a thing never came counts as the turn after its last: the soonest it could. */
static uint64_t turn_of_never(figure which)
{
    return (uint64_t)section_of(which)->bins;
}

static bool has_lots(figure which)
{
    const glpr_tally_section *section = section_of(which);
    return which.tally->lots &&
           (which.at < section->yields.each || is_first_share(which) || section->x_from);
}

static figure with_measure(figure which, galloper_measure measure)
{
    which.measure = measure;
    return which;
}

static glpr_yield yield_of_one(figure which, int32_t lot)
{
    const glpr_tally_section *section = section_of(which);
    if (section->x_from)
        return (glpr_yield){yield_of_one(with_measure(which, section->x_from), lot).x,
                            yield_of_one(with_measure(which, section->y_from), lot).y};
    const glpr_yield *own =
        glpr_tally_lot(which.tally, lot) + glpr_extent_at(section->yields, which.subject);
    const uint64_t games = which.tally->games.in_lot[lot];
    if (is_first_share(which))
        return (glpr_yield){own->y, games};
    if (section->tracking == GLPR_TRACK_FIRST_TURN)
        return (glpr_yield){own->x + (games - own->y) * turn_of_never(which), games};
    return own[which.at];
}

/* Both sides are the two, or all the pieces of a measure that has no sides. */
static glpr_yield yield_of(figure which, int32_t lot)
{
    if (which.subject != BOTH_SIDES)
        return yield_of_one(which, lot);
    const glpr_tally_section *section = section_of(which);
    const int32_t count = section->sides ? section->sides : section->subjects;
    glpr_yield sum = {0};
    for (which.subject = 0; which.subject < count; which.subject++) {
        const glpr_yield own = yield_of_one(which, lot);
        sum = (glpr_yield){sum.x + own.x, section->is_per_game ? own.y : sum.y + own.y};
    }
    return sum;
}

static glpr_ratio_by_lot lots_of(figure which)
{
    glpr_ratio_by_lot by_lot = {
        .ratio = {.games = which.tally->games.total,
                  .turns = turns_of(which),
                  .is_share = section_of(which)->is_share || is_first_share(which),
                  .is_bursty = section_of(which)->is_bursty}};
    for (int32_t lot = 0; lot < GLPR_LOTS; lot++) {
        by_lot.lots[lot] = yield_of(which, lot);
        by_lot.ratio.terms += which.tally->games.in_lot[lot] > 0;
        const double x = (double)by_lot.lots[lot].x;
        const double y = (double)by_lot.lots[lot].y;
        const double parts[GLPR_SUMS] = {x, y, x * x, x * y, y * y};
        for (int32_t i = 0; i < GLPR_SUMS; i++)
            by_lot.ratio.sums[i] += parts[i];
    }
    return by_lot;
}

static void read_first_turn(figure which, galloper_row *row)
{
    const glpr_tally_section *section = section_of(which);
    const uint64_t *counts = &which.tally->words[glpr_extent_at(section->words, which.subject)];
    const uint64_t games = which.tally->games.total;
    const int32_t at = which.at;
    if (at >= FIRST_BINS) {
        row->shape = GALLOPER_SHAPE_DISTRIBUTION;
        row->bin = at - FIRST_BINS;
        row->numerator = counts[row->bin];
        row->denominator = games;
        row->estimate = glpr_estimate_count(row->numerator, games);
        return;
    }
    uint64_t came = 0;
    uint64_t turns = 0;
    double squares = 0;
    for (int32_t turn = 0; turn < section->bins; turn++) {
        came += counts[turn];
        turns += counts[turn] * (uint64_t)turn;
        squares += (double)counts[turn] * turn * turn;
    }
    if (at == FIRST_SHARE) {
        row->shape = GALLOPER_SHAPE_SHARE;
        row->numerator = came;
        row->denominator = games;
        row->estimate = glpr_estimate_count(came, games);
        return;
    }
    row->shape = GALLOPER_SHAPE_MEAN;
    if (!came)
        return;
    const uint64_t never = turn_of_never(which);
    turns += (games - came) * never;
    squares += (double)(games - came) * (double)(never * never);
    const glpr_ratio mean = {
        .sums = {(double)turns, (double)games, squares, (double)turns, (double)games},
        .terms = games,
        .games = games,
        .turns = turns_of(which)};
    row->last = came < games;
    row->numerator = turns;
    row->denominator = games;
    row->estimate = glpr_estimate_ratio(&mean);
}

static glpr_ratio sum_one_subject(figure which, galloper_row *row)
{
    const uint64_t *words =
        &which.tally->words[glpr_extent_at(section_of(which)->words, which.subject) +
                            which.at * GLPR_SUMS];
    glpr_ratio ratio = {.terms = which.tally->games.total,
                        .games = which.tally->games.total,
                        .turns = turns_of(which),
                        .is_bursty = section_of(which)->is_bursty};
    for (int32_t i = 0; i < GLPR_SUMS; i++)
        ratio.sums[i] = (double)words[i];
    row->numerator = words[GLPR_SUM_X];
    row->denominator = words[GLPR_SUM_Y];
    return ratio;
}

/* The luck of two sides, or of two measures, is linked, and only their lots show how. */
static glpr_ratio sum_lots(figure which, galloper_row *row)
{
    const glpr_ratio_by_lot by_lot = lots_of(which);
    for (int32_t lot = 0; lot < GLPR_LOTS; lot++) {
        row->numerator += by_lot.lots[lot].x;
        row->denominator += by_lot.lots[lot].y;
    }
    return by_lot.ratio;
}

static void read_joint_first_turn(figure which, galloper_row *row)
{
    figure share = which;
    galloper_row came = {0};
    share.at = FIRST_SHARE;
    (void)sum_lots(share, &came);
    row->shape = which.at == FIRST_SHARE ? GALLOPER_SHAPE_SHARE : GALLOPER_SHAPE_MEAN;
    if (which.at == FIRST_MEAN && !came.numerator)
        return;
    const glpr_ratio ratio = sum_lots(which, row);
    row->last = which.at == FIRST_MEAN && came.numerator < came.denominator;
    row->estimate = glpr_estimate_ratio(&ratio);
}

static void read_ratio(figure which, galloper_row *row)
{
    const glpr_tally_section *section = section_of(which);
    const int32_t at = which.at;
    const bool is_distribution = at && section->tracking == GLPR_TRACK_BY_VALUE;
    if (is_distribution)
        row->shape = GALLOPER_SHAPE_DISTRIBUTION;
    else if (at)
        row->shape = section->is_share ? GALLOPER_SHAPE_SHARE_BY_TURN : GALLOPER_SHAPE_MEAN_BY_TURN;
    else
        row->shape = section->is_share ? GALLOPER_SHAPE_SHARE : GALLOPER_SHAPE_MEAN;
    row->bin = at ? section->first_bin + at - 1 : 0;
    if (row->measure == GALLOPER_MEASURE_OBEDIENCE)
        row->last = at ? at == section->bins : which.tally->omits_unheeded;

    const bool is_by_lot = which.subject == BOTH_SIDES || section->x_from;
    glpr_ratio ratio = (is_by_lot ? sum_lots : sum_one_subject)(which, row);
    ratio.is_share = section->is_share || is_distribution;
    row->estimate = glpr_estimate_ratio(&ratio);
}

static galloper_row row_of(figure which)
{
    const glpr_tally_section *section = section_of(which);
    galloper_row row = {.measure = which.measure, .side = GALLOPER_NONE, .piece = GALLOPER_NONE};
    if (which.subject != BOTH_SIDES) {
        row.piece = glpr_piece_of_subject(&which.tally->layout, section, which.subject);
        row.side = row.piece == GALLOPER_NONE ? which.subject
                                              : which.tally->setup->pieces[row.piece].is.side;
    }
    if (section->tracking != GLPR_TRACK_FIRST_TURN)
        read_ratio(which, &row);
    else
        (which.subject == BOTH_SIDES ? read_joint_first_turn : read_first_turn)(which, &row);
    return row;
}

static int32_t row_count(const galloper_tally *tally)
{
    const glpr_tally_section *last = &tally->layout.sections[glpr_tally_last_measure(tally)];
    return glpr_extent_at(last->rows, last->subjects);
}

galloper_status galloper_tally_row(const galloper_tally *tally, int32_t index, galloper_row *row)
{
    if (!tally || !row)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(index, 0, row_count(tally) - 1))
        return GALLOPER_ERROR_RANGE;
    galloper_measure measure = GLPR_LAST_MEASURE;
    while (tally->layout.sections[measure].rows.first > index)
        measure--;
    const struct glpr_extent rows = tally->layout.sections[measure].rows;
    *row = row_of((figure){tally, measure, (index - rows.first) / rows.each,
                           (index - rows.first) % rows.each});
    return GALLOPER_OK;
}

static galloper_status find(const galloper_tally *tally, const galloper_row *key, figure *which,
                            galloper_row *row)
{
    if (!GLPR_RESERVED_IS_ZERO(key))
        return GALLOPER_ERROR_RESERVED;
    if (!glpr_within(key->measure, 1, glpr_tally_last_measure(tally)))
        return GALLOPER_ERROR_UNKNOWN;
    const glpr_tally_section *section = &tally->layout.sections[key->measure];
    const bool both = key->side == GALLOPER_NONE && key->piece == GALLOPER_NONE &&
                      section->subjects && section->has_both_sides;
    const int32_t subject =
        both ? BOTH_SIDES : glpr_subject_of(&tally->layout, section, key->side, key->piece);

    const bool is_binned = key->shape != GALLOPER_SHAPE_MEAN && key->shape != GALLOPER_SHAPE_SHARE;
    int64_t at = section->tracking == GLPR_TRACK_FIRST_TURN && key->shape == GALLOPER_SHAPE_SHARE
                     ? FIRST_SHARE
                     : 0;
    if (is_binned)
        at = (int64_t)key->bin - section->first_bin + (section->rows.each - section->bins);
    if (subject == GALLOPER_NONE || !glpr_within(at, 0, section->rows.each - 1))
        return GALLOPER_ERROR_UNKNOWN;
    *which = (figure){tally, key->measure, subject, (int32_t)at};
    if (both && !has_lots(*which))
        return GALLOPER_ERROR_UNKNOWN;
    const galloper_row found = row_of(*which);
    if (found.shape != key->shape || found.side != key->side || found.bin != key->bin)
        return GALLOPER_ERROR_UNKNOWN;
    *row = found;
    return GALLOPER_OK;
}

galloper_status galloper_tally_find(const galloper_tally *tally, const galloper_row *key,
                                    galloper_row *row)
{
    figure which;
    return tally && key && row ? find(tally, key, &which, row) : GALLOPER_ERROR_NULL;
}

static bool share_their_games(const galloper_tally *a, const galloper_tally *b)
{
    return a->lots && b->lots && glpr_ranges_equal(&a->games, &b->games) &&
           memcmp(a->setup->dice.stream.key, b->setup->dice.stream.key, GLPR_KEY_SIZE) == 0;
}

/* A figure with no lots of its own can be identical only if its subject's total is. */
static void compare_lots(figure baseline, figure variant, galloper_comparison *found)
{
    const bool can_pair = has_lots(baseline) && has_lots(variant);
    if (!can_pair)
        baseline.at = variant.at = 0;
    const glpr_ratio_by_lot before = lots_of(baseline);
    const glpr_ratio_by_lot after = lots_of(variant);
    const galloper_estimate paired = glpr_estimate_paired(&before, &after);
    found->paired = can_pair && paired.known == GALLOPER_KNOWN_INTERVAL;
    found->identical = before.ratio.games >= FEWEST_IDENTICAL &&
                       memcmp(before.lots, after.lots, sizeof before.lots) == 0;
    if (found->paired)
        found->difference = paired;
}

/* Two figures that deal differently with what never happened would differ for that alone. */
static bool are_like(figure baseline, const galloper_row *before, figure variant,
                     const galloper_row *after)
{
    if (baseline.measure == GALLOPER_MEASURE_OBEDIENCE)
        return baseline.tally->omits_unheeded == variant.tally->omits_unheeded;
    return section_of(baseline)->tracking != GLPR_TRACK_FIRST_TURN ||
           !(before->last || after->last) || turn_of_never(baseline) == turn_of_never(variant);
}

galloper_status galloper_tally_compare(const galloper_tally *baseline,
                                       const galloper_row *baseline_key,
                                       const galloper_tally *variant,
                                       const galloper_row *variant_key,
                                       galloper_comparison *comparison)
{
    if (!baseline || !baseline_key || !variant || !variant_key || !comparison)
        return GALLOPER_ERROR_NULL;
    figure first;
    figure second;
    galloper_row before;
    galloper_row after;
    galloper_comparison found = {0};
    GLPR_TRY(find(baseline, baseline_key, &first, &before));
    GLPR_TRY(find(variant, variant_key, &second, &after));
    if (are_like(first, &before, second, &after))
        GLPR_TRY(
            galloper_estimate_difference(&before.estimate, &after.estimate, &found.difference));
    if (found.difference.known == GALLOPER_KNOWN_INTERVAL && share_their_games(baseline, variant)) {
        compare_lots(first, second, &found);
        found.identical &=
            before.numerator == after.numerator && before.denominator == after.denominator;
    }
    *comparison = found;
    return GALLOPER_OK;
}

static bool is_inert(const galloper_tally *tally)
{
    const galloper_measure measure = glpr_simulator_of(tally->setup)->activity;
    bool inert = measure && tally->games.total > 0;
    for (int32_t side = 0; inert && side < GLPR_SIDES; side++) {
        const galloper_row total = row_of((figure){tally, measure, side, 0});
        inert =
            !(tally->layout.sections[measure].is_per_game ? total.numerator : total.denominator);
    }
    return inert;
}

galloper_status galloper_tally_summary(const galloper_tally *tally, galloper_summary *summary)
{
    if (!tally || !summary)
        return GALLOPER_ERROR_NULL;
    *summary = (galloper_summary){
        .games = tally->games.total,
        .steps = tally->steps,
        .rows = row_count(tally),
        .commander = tally->commander,
        .revision = tally->revision,
        .inert = is_inert(tally),
    };
    return GALLOPER_OK;
}
