#include "sim/layout.h"

#include <stdlib.h>

enum {
    MOST_WORDS = 1 << 23, /* 64 MiB of the sums that every format has */
    MOST_TURNS_IN_LOTS = 100
};

enum {
    LONGEST_DELAY = 10,
    MOST_PIPS = 6
};

enum {
    CLAUSEWITZ = 1 << 0,
    TRICORNE = 1 << 1,
    WITH_ROLLOFF = 1 << 2,
    SHARE = 1 << 3,
    PER_GAME = 1 << 4,
    BY_PIECE = 1 << 5,
    NOT_BY_SIDE = 1 << 6,
    CUMULATIVE = 1 << 7,
    OPPOSED = 1 << 8, /* one side's gain is the other's loss */
    NEEDS_MAP = 1 << 9,
    LUMPY = 1 << 10
};

static const struct {
    glpr_tracking tracking;
    int traits;
    int32_t lowest, highest;
} measures[GLPR_LAST_MEASURE + 1] = {
    [GALLOPER_MEASURE_ACTING] = {GLPR_TRACK_BY_TURN, CLAUSEWITZ | SHARE, 0, 0},
    [GALLOPER_MEASURE_ACTIONS] = {GLPR_TRACK_BY_TURN, CLAUSEWITZ | PER_GAME | LUMPY, 0, 0},
    [GALLOPER_MEASURE_DRAWS] = {GLPR_TRACK_BY_TURN, CLAUSEWITZ | PER_GAME, 0, 0},
    [GALLOPER_MEASURE_ROLLS] = {GLPR_TRACK_BY_TURN, CLAUSEWITZ | TRICORNE | PER_GAME, 0, 0},
    [GALLOPER_MEASURE_FIRST_ACTION] = {GLPR_TRACK_FIRST_TURN, CLAUSEWITZ, 0, 0},
    [GALLOPER_MEASURE_FIRST_OBJECTIVE] = {GLPR_TRACK_FIRST_TURN, CLAUSEWITZ | NEEDS_MAP, 0, 0},
    [GALLOPER_MEASURE_ACTIVATED] = {GLPR_TRACK_FIRST_TURN, CLAUSEWITZ | BY_PIECE | NOT_BY_SIDE, 0,
                                    0},
    [GALLOPER_MEASURE_BLUNDERS] = {GLPR_TRACK_TOTAL, CLAUSEWITZ | PER_GAME, 0, 0},
    [GALLOPER_MEASURE_IDLE] = {GLPR_TRACK_TOTAL, CLAUSEWITZ | PER_GAME | LUMPY, 0, 0},
    [GALLOPER_MEASURE_LAPSED] = {GLPR_TRACK_TOTAL, CLAUSEWITZ | PER_GAME | LUMPY, 0, 0},
    [GALLOPER_MEASURE_DISCARDED] = {GLPR_TRACK_TOTAL, CLAUSEWITZ | PER_GAME | LUMPY, 0, 0},
    [GALLOPER_MEASURE_ROLLOFFS] = {GLPR_TRACK_TOTAL, TRICORNE | WITH_ROLLOFF | SHARE | OPPOSED, 0,
                                   0},
    [GALLOPER_MEASURE_OBEDIENCE] = {GLPR_TRACK_BY_VALUE, TRICORNE | BY_PIECE, 0, LONGEST_DELAY},
    [GALLOPER_MEASURE_MISREAD] = {GLPR_TRACK_TOTAL, TRICORNE | BY_PIECE | SHARE, 0, 0},
    [GALLOPER_MEASURE_PIPS] = {GLPR_TRACK_BY_VALUE, TRICORNE | BY_PIECE, 1, MOST_PIPS},
    [GALLOPER_MEASURE_NEEDED] = {GLPR_TRACK_TOTAL, TRICORNE | BY_PIECE, 0, 0},
    [GALLOPER_MEASURE_SHORT] = {GLPR_TRACK_TOTAL, TRICORNE | BY_PIECE | SHARE, 0, 0},
    [GALLOPER_MEASURE_ACTED] = {GLPR_TRACK_BY_TURN, CLAUSEWITZ | SHARE | CUMULATIVE, 0, 0},
    [GALLOPER_MEASURE_USED] = {GLPR_TRACK_BY_TURN, CLAUSEWITZ | PER_GAME | LUMPY, 0, 0},
};

/* Clausewitz follows every piece below a commander-in-chief, and Tricorne Wars every officer. */
static int32_t assign_slots(const glpr_setup *setup, glpr_layout *layout)
{
    int32_t slots = 0;
    for (int32_t index = 0; index < layout->piece_count; index++) {
        const glpr_piece *piece = &setup->pieces[index];
        const bool is_followed =
            !glpr_is_chief(piece) && (setup->sequence->has_bag || glpr_is_officer(piece->is.kind));
        layout->slots[index] = is_followed ? slots : GALLOPER_NONE;
        if (is_followed)
            layout->slots[layout->piece_count + slots++] = index;
    }
    return slots;
}

static glpr_block block_for(galloper_measure measure, const glpr_setup *setup, int32_t slots)
{
    const galloper_rules *rules = &setup->rules;
    const int traits = measures[measure].traits;
    glpr_block block = {.tracking = measures[measure].tracking,
                        .is_share = traits & SHARE,
                        .is_per_game = traits & PER_GAME,
                        .is_cumulative = traits & CUMULATIVE,
                        .is_lumpy = traits & LUMPY,
                        .has_both_sides = !(traits & OPPOSED),
                        .yields.each = 1};
    const int system = rules->system == GALLOPER_SYSTEM_TRICORNE
                           ? TRICORNE
                           : CLAUSEWITZ | (rules->chits.rolloff ? WITH_ROLLOFF : 0);
    if (traits & system && (setup->on_map || !(traits & NEEDS_MAP))) {
        block.sides = traits & NOT_BY_SIDE ? 0 : GLPR_SIDES;
        block.subjects = block.sides + (traits & BY_PIECE ? slots : 0);
    }
    if (block.tracking == GLPR_TRACK_FIRST_TURN) {
        block.bins = block.words.each = rules->turns + 1;
        block.has_both_sides = false;
        block.cells.each = 1;
        block.rows.each = block.bins + 2;
        return block;
    }
    if (block.tracking == GLPR_TRACK_BY_TURN) {
        block.first_bin = 1;
        block.bins = rules->turns;
        block.yields.each += block.bins < MOST_TURNS_IN_LOTS ? block.bins : MOST_TURNS_IN_LOTS;
    } else if (block.tracking == GLPR_TRACK_BY_VALUE) {
        block.first_bin = measures[measure].lowest;
        block.bins = measures[measure].highest - block.first_bin + 1;
    }
    block.rows.each = block.bins + 1;
    block.words.each = block.rows.each * GLPR_SUMS;
    /* One more cell takes the turns that an umpire adds. */
    block.cells.each = block.rows.each + (block.tracking == GLPR_TRACK_BY_TURN);
    return block;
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
    const int32_t slots = assign_slots(setup, layout);
    for (galloper_measure measure = 1; measure <= GLPR_LAST_MEASURE; measure++) {
        glpr_block *block = &layout->blocks[measure];
        *block = block_for(measure, setup, slots);
        if (measure <= GLPR_LAST_MEASURE_WITHOUT_LOTS &&
            layout->words + (int64_t)block->subjects * block->words.each > MOST_WORDS)
            return GLPR_FAIL(error, GALLOPER_ERROR_LIMIT,
                             "%d turns of %d pieces are too many to tally; lower `turns`",
                             setup->rules.turns, layout->piece_count);
        place(&block->words, block->subjects, &layout->words);
        place(&block->cells, block->subjects, &layout->cells);
        place(&block->rows, block->subjects, &layout->rows);
        place(&block->yields, block->subjects, &layout->yields);
    }
    return GALLOPER_OK;
}

int32_t glpr_subject_of(const glpr_layout *layout, const glpr_block *block, int32_t side,
                        int32_t piece)
{
    if (piece == GALLOPER_NONE)
        return glpr_within(side, 0, block->sides - 1) ? side : GALLOPER_NONE;
    if (block->subjects == block->sides || !glpr_within(piece, 0, layout->piece_count - 1) ||
        layout->slots[piece] == GALLOPER_NONE)
        return GALLOPER_NONE;
    return block->sides + layout->slots[piece];
}
