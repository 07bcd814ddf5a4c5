#include "sim/layout.h"

#include "sim/simulator.h"

#include <stdlib.h>

enum {
    MOST_WORDS = 1 << 23, /* 64 MiB of the sums that every format has */
    MOST_TURNS_IN_LOTS = 100
};

enum {
    LONGEST_DELAY = 10
};

enum {
    SHARE = 1 << 0,
    PER_GAME = 1 << 1,
    BY_OFFICER = 1 << 2,
    ONLY_BY_PIECE = 1 << 3, /* for units as well as officers, and not for sides */
    CUMULATIVE = 1 << 4,
    OPPOSED = 1 << 5, /* one side's gain is the other's loss */
    BURSTY = 1 << 6
};

/* How each is kept, in whichever system has it. */
static const struct {
    glpr_tracking tracking;
    int traits;
    int32_t lowest, highest;
    galloper_measure x_from, y_from;
} measures[GLPR_LAST_MEASURE + 1] = {
    [GALLOPER_MEASURE_ACTING] = {GLPR_TRACK_BY_TURN, .traits = SHARE},
    [GALLOPER_MEASURE_ACTIONS] = {GLPR_TRACK_BY_TURN, .traits = PER_GAME | BURSTY},
    [GALLOPER_MEASURE_DRAWS] = {GLPR_TRACK_BY_TURN, .traits = PER_GAME},
    [GALLOPER_MEASURE_ROLLS] = {GLPR_TRACK_BY_TURN, .traits = PER_GAME},
    [GALLOPER_MEASURE_FIRST_ACTION] = {GLPR_TRACK_FIRST_TURN, .traits = 0},
    [GALLOPER_MEASURE_FIRST_OBJECTIVE] = {GLPR_TRACK_FIRST_TURN, .traits = 0},
    [GALLOPER_MEASURE_ACTIVATED] = {GLPR_TRACK_FIRST_TURN, .traits = ONLY_BY_PIECE},
    [GALLOPER_MEASURE_BLUNDERS] = {GLPR_TRACK_TOTAL, .traits = PER_GAME},
    [GALLOPER_MEASURE_IDLE] = {GLPR_TRACK_TOTAL, .traits = PER_GAME | BURSTY},
    [GALLOPER_MEASURE_LAPSED] = {GLPR_TRACK_TOTAL, .traits = PER_GAME | BURSTY},
    [GALLOPER_MEASURE_DISCARDED] = {GLPR_TRACK_TOTAL, .traits = PER_GAME | BURSTY},
    [GALLOPER_MEASURE_ROLLOFFS] = {GLPR_TRACK_TOTAL, .traits = SHARE | OPPOSED},
    [GALLOPER_MEASURE_OBEDIENCE] = {GLPR_TRACK_BY_VALUE, BY_OFFICER, .lowest = 0,
                                    .highest = LONGEST_DELAY},
    [GALLOPER_MEASURE_MISREAD] = {GLPR_TRACK_TOTAL, .traits = BY_OFFICER | SHARE},
    [GALLOPER_MEASURE_PIPS] = {GLPR_TRACK_BY_VALUE, BY_OFFICER, .lowest = 1,
                               .highest = GLPR_CHART_FACES},
    [GALLOPER_MEASURE_NEEDED] = {GLPR_TRACK_TOTAL, .traits = BY_OFFICER},
    [GALLOPER_MEASURE_SHORT] = {GLPR_TRACK_TOTAL, .traits = BY_OFFICER | SHARE},
    [GALLOPER_MEASURE_ACTED] = {GLPR_TRACK_BY_TURN, .traits = SHARE | CUMULATIVE},
    [GALLOPER_MEASURE_USED] = {GLPR_TRACK_BY_TURN, .traits = PER_GAME | BURSTY},
    [GALLOPER_MEASURE_BRIGADE_ACTIONS] = {GLPR_TRACK_BY_TURN, BURSTY,
                                          .x_from = GALLOPER_MEASURE_ACTIONS,
                                          .y_from = GALLOPER_MEASURE_ACTING},
};

/* No commander-in-chief has a slot, and a unit has one only if some measure is kept for it. */
static int32_t assign_slots(const glpr_setup *setup, uint64_t kept, glpr_layout *layout)
{
    bool follows_units = false;
    for (galloper_measure measure = 1; measure <= GLPR_LAST_MEASURE; measure++)
        follows_units |= kept & GLPR_BIT(measure) && measures[measure].traits & ONLY_BY_PIECE;
    int32_t slots = 0;
    for (int32_t index = 0; index < layout->piece_count; index++) {
        const glpr_piece *piece = &setup->pieces[index];
        const bool is_followed =
            !glpr_is_chief(piece) && (follows_units || glpr_is_officer(piece->is.kind));
        layout->slots[index] = is_followed ? slots : GALLOPER_NONE;
        if (is_followed)
            layout->slots[layout->piece_count + slots++] = index;
    }
    return slots;
}

static glpr_tally_section section_for(galloper_measure measure, bool is_kept,
                                      const galloper_rules *rules, int32_t slots)
{
    const int traits = measures[measure].traits;
    glpr_tally_section section = {.tracking = measures[measure].tracking,
                                  .is_share = traits & SHARE,
                                  .is_per_game = traits & PER_GAME,
                                  .is_cumulative = traits & CUMULATIVE,
                                  .is_bursty = traits & BURSTY,
                                  .has_both_sides = !(traits & OPPOSED),
                                  .x_from = measures[measure].x_from,
                                  .y_from = measures[measure].y_from,
                                  .yields.each = 1};
    if (is_kept) {
        section.sides = traits & ONLY_BY_PIECE ? 0 : GLPR_SIDES;
        section.subjects = section.sides + (traits & (BY_OFFICER | ONLY_BY_PIECE) ? slots : 0);
    }
    if (section.tracking == GLPR_TRACK_FIRST_TURN) {
        section.bins = section.words.each = rules->turns + 1;
        section.cells.each = 1;
        section.rows.each = section.bins + 2;
        return section;
    }
    if (section.tracking == GLPR_TRACK_BY_TURN) {
        section.first_bin = 1;
        section.bins = rules->turns;
        section.yields.each +=
            section.bins < MOST_TURNS_IN_LOTS ? section.bins : MOST_TURNS_IN_LOTS;
    } else if (section.tracking == GLPR_TRACK_BY_VALUE) {
        int32_t highest = measures[measure].highest;
        section.first_bin = measures[measure].lowest;
        /* A chart only adds bins, so that every tally can be set beside one with the usual pips. */
        for (int32_t face = 0; measure == GALLOPER_MEASURE_PIPS && face < GLPR_CHART_FACES;
             face++) {
            const int32_t pips = rules->pips.chart[face];
            section.first_bin = pips < section.first_bin ? pips : section.first_bin;
            highest = pips > highest ? pips : highest;
        }
        section.bins = highest - section.first_bin + 1;
    }
    if (section.x_from) {
        section.rows.each = section.yields.each;
        section.bins = section.rows.each - 1;
        section.yields.each = 0;
        return section;
    }
    section.rows.each = section.bins + 1;
    section.words.each = section.rows.each * GLPR_SUMS;
    /* One more cell takes the turns that an umpire adds. */
    section.cells.each = section.rows.each + (section.tracking == GLPR_TRACK_BY_TURN);
    return section;
}

static void place(struct glpr_extent *extent, int32_t subjects, int32_t *total)
{
    extent->first = *total;
    *total += subjects * extent->each;
}

galloper_status glpr_layout_make(const glpr_setup *setup, glpr_layout *layout,
                                 galloper_error *error)
{
    *layout = (glpr_layout){.piece_count = setup->scenario.roster.count};
    layout->slots = calloc(2 * (size_t)layout->piece_count, sizeof *layout->slots);
    if (!layout->slots)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    const glpr_simulator *simulator = glpr_simulator_of(setup);
    const uint64_t kept =
        GLPR_MEASURE(ROLLS) | (simulator->measures ? simulator->measures(setup) : 0);
    const int32_t slots = assign_slots(setup, kept, layout);
    for (galloper_measure measure = 1; measure <= GLPR_LAST_MEASURE; measure++) {
        glpr_tally_section *section = &layout->sections[measure];
        *section = section_for(measure, kept & GLPR_BIT(measure), &setup->rules, slots);
        if (measure <= GLPR_LAST_MEASURE_WITHOUT_LOTS &&
            layout->words + (int64_t)section->subjects * section->words.each > MOST_WORDS)
            return GLPR_FAIL(error, GALLOPER_ERROR_LIMIT,
                             "%d turns of %d pieces are too many to tally; lower `turns`",
                             setup->rules.turns, layout->piece_count);
        place(&section->words, section->subjects, &layout->words);
        place(&section->cells, section->subjects, &layout->cells);
        place(&section->rows, section->subjects, &layout->rows);
        place(&section->yields, section->subjects, &layout->yields);
    }
    return GALLOPER_OK;
}

int32_t glpr_subject_of(const glpr_layout *layout, const glpr_tally_section *section, int32_t side,
                        int32_t piece)
{
    if (piece == GALLOPER_NONE)
        return glpr_within(side, 0, section->sides - 1) ? side : GALLOPER_NONE;
    if (section->subjects == section->sides || !glpr_within(piece, 0, layout->piece_count - 1) ||
        layout->slots[piece] == GALLOPER_NONE)
        return GALLOPER_NONE;
    return section->sides + layout->slots[piece];
}
