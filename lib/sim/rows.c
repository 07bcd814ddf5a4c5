/* Reading a tally as one table. */
#include "sim/interval.h"
#include "sim/tally.h"

/* A first turn's rows: its mean, how often it comes, and then its distribution. */
enum {
    FIRST_MEAN,
    FIRST_SHARE,
    FIRST_BINS
};

static void read_first_turn(const galloper_tally *tally, const glpr_block *block,
                            const uint64_t *counts, int32_t at, galloper_row *row)
{
    if (at >= FIRST_BINS) {
        row->shape = GALLOPER_SHAPE_DISTRIBUTION;
        row->bin = at - FIRST_BINS;
        row->numerator = counts[row->bin];
        row->denominator = tally->games;
        row->estimate = glpr_estimate_count(row->numerator, tally->games);
        return;
    }
    uint64_t came = 0;
    uint64_t turns = 0;
    double squares = 0;
    for (int32_t turn = 0; turn < block->bins; turn++) {
        came += counts[turn];
        turns += counts[turn] * (uint64_t)turn;
        squares += (double)counts[turn] * turn * turn;
    }
    const double sums[GLPR_SUMS] = {(double)turns, (double)came, squares, (double)turns,
                                    (double)came};
    const bool is_mean = at == FIRST_MEAN;
    row->shape = is_mean ? GALLOPER_SHAPE_MEAN : GALLOPER_SHAPE_SHARE;
    row->numerator = is_mean ? turns : came;
    row->denominator = is_mean ? came : tally->games;
    row->estimate =
        is_mean ? glpr_estimate_ratio(sums, came, false) : glpr_estimate_count(came, tally->games);
}

static void read_ratio(const galloper_tally *tally, const glpr_block *block, const uint64_t *words,
                       int32_t at, galloper_row *row)
{
    const bool is_distribution = at && block->tracking == GLPR_TRACK_BY_VALUE;
    if (is_distribution)
        row->shape = GALLOPER_SHAPE_DISTRIBUTION;
    else if (at)
        row->shape = block->is_share ? GALLOPER_SHAPE_SHARE_BY_TURN : GALLOPER_SHAPE_MEAN_BY_TURN;
    else
        row->shape = block->is_share ? GALLOPER_SHAPE_SHARE : GALLOPER_SHAPE_MEAN;
    row->bin = at ? block->first_bin + at - 1 : 0;
    row->last = row->measure == GALLOPER_MEASURE_OBEDIENCE && at == block->bins;

    words += (ptrdiff_t)at * GLPR_SUMS;
    double sums[GLPR_SUMS];
    for (int32_t i = 0; i < GLPR_SUMS; i++)
        sums[i] = (double)words[i];
    row->numerator = words[GLPR_SUM_X];
    row->denominator = words[GLPR_SUM_Y];
    row->estimate = glpr_estimate_ratio(sums, tally->games, block->is_share || is_distribution);
}

/* Row number `at` of one subject's. */
static galloper_row row_of(const galloper_tally *tally, galloper_measure measure, int32_t subject,
                           int32_t at)
{
    const glpr_block *block = &tally->layout.blocks[measure];
    galloper_row row = {.measure = measure,
                        .piece = glpr_piece_of_subject(&tally->layout, block, subject)};
    row.side = row.piece == GALLOPER_NONE ? subject : tally->setup->pieces[row.piece].is.side;
    const uint64_t *words = &tally->words[glpr_extent_at(block->words, subject)];
    (block->tracking == GLPR_TRACK_FIRST_TURN ? read_first_turn : read_ratio)(tally, block, words,
                                                                              at, &row);
    return row;
}

galloper_status galloper_tally_row(const galloper_tally *tally, int32_t index, galloper_row *row)
{
    if (!tally || !row)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(index, 0, tally->layout.rows - 1))
        return GALLOPER_ERROR_RANGE;
    galloper_measure measure = GLPR_LAST_MEASURE;
    while (tally->layout.blocks[measure].rows.first > index)
        measure--;
    const struct glpr_extent rows = tally->layout.blocks[measure].rows;
    *row =
        row_of(tally, measure, (index - rows.first) / rows.each, (index - rows.first) % rows.each);
    return GALLOPER_OK;
}

galloper_status galloper_tally_find(const galloper_tally *tally, const galloper_row *key,
                                    galloper_row *row)
{
    if (!tally || !key || !row)
        return GALLOPER_ERROR_NULL;
    if (!GLPR_RESERVED_IS_ZERO(key))
        return GALLOPER_ERROR_RESERVED;
    if (!glpr_within(key->measure, 1, GLPR_LAST_MEASURE))
        return GALLOPER_ERROR_UNKNOWN;
    const glpr_block *block = &tally->layout.blocks[key->measure];
    const int32_t subject = glpr_subject_of(&tally->layout, block, key->side, key->piece);

    const bool is_binned = key->shape != GALLOPER_SHAPE_MEAN && key->shape != GALLOPER_SHAPE_SHARE;
    int64_t at = block->tracking == GLPR_TRACK_FIRST_TURN && key->shape == GALLOPER_SHAPE_SHARE
                     ? FIRST_SHARE
                     : 0;
    if (is_binned)
        at = (int64_t)key->bin - block->first_bin + (block->rows.each - block->bins);
    if (subject == GALLOPER_NONE || !glpr_within(at, 0, block->rows.each - 1))
        return GALLOPER_ERROR_UNKNOWN;
    const galloper_row found = row_of(tally, key->measure, subject, (int32_t)at);
    if (found.shape != key->shape || found.side != key->side || found.bin != key->bin)
        return GALLOPER_ERROR_UNKNOWN;
    *row = found;
    return GALLOPER_OK;
}

/* Under Tricorne Wars, to act is to heed an order. */
static bool is_inert(const galloper_tally *tally)
{
    const bool tricorne = glpr_is_tricorne(&tally->setup->rules);
    const galloper_measure measure =
        tricorne ? GALLOPER_MEASURE_OBEDIENCE : GALLOPER_MEASURE_ACTIONS;
    bool inert = tally->games > 0;
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        const galloper_row total = row_of(tally, measure, side, 0);
        inert &= !(tricorne ? total.denominator : total.numerator);
    }
    return inert;
}

galloper_status galloper_tally_summary(const galloper_tally *tally, galloper_summary *summary)
{
    if (!tally || !summary)
        return GALLOPER_ERROR_NULL;
    *summary = (galloper_summary){
        .games = tally->games,
        .steps = tally->steps,
        .rows = tally->layout.rows,
        .commander = tally->commander,
        .revision = tally->revision,
        .inert = is_inert(tally),
    };
    return GALLOPER_OK;
}
