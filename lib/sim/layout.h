/*
 * Where each measure's sums lie in a tally.
 *
 * Games are independent, but what happens within one is not. So a figure is kept as a ratio of two
 * numbers that each game yields, x and y, with the sums of their squares and product, from which
 * its interval follows. A first turn comes at most once in a game, and needs only a histogram.
 *
 * Games are also dealt into lots by their numbers, and x and y are summed for each lot. Lots are as
 * independent as games, so any two figures from the same games can be set side by side, lot by lot,
 * without their tallies ever having met.
 */
#ifndef GLPR_SIM_LAYOUT_H
#define GLPR_SIM_LAYOUT_H

#include "game/game.h"
#include "game/setup.h"

#include <galloper/simulation.h>

enum {
    GLPR_LAST_MEASURE = GALLOPER_MEASURE_BRIGADE_ACTIONS,
    GLPR_LAST_MEASURE_WITHOUT_LOTS = GALLOPER_MEASURE_SHORT, /* format 1 has no more */
    GLPR_LOTS = 31 /* a prime, so that games numbered at any usual stride fill them all */
};

/* What a game, or a lot of them, gives for a ratio. */
typedef struct glpr_yield {
    uint64_t x, y;
} glpr_yield;

/* The sums of one ratio, in this order. */
enum {
    GLPR_SUM_X,
    GLPR_SUM_Y,
    GLPR_SUM_XX,
    GLPR_SUM_XY,
    GLPR_SUM_YY,
    GLPR_SUMS
};

typedef enum glpr_tracking {
    GLPR_TRACK_TOTAL,     /* one ratio */
    GLPR_TRACK_BY_TURN,   /* one for the whole game, then one for each turn */
    GLPR_TRACK_BY_VALUE,  /* one for the mean, then one for each value's share */
    GLPR_TRACK_FIRST_TURN /* a count of games for each turn, from 0 */
} glpr_tracking;

/* A measure has a run of subjects: the two sides if it has `sides`, and then some pieces. */
typedef struct glpr_tally_section {
    glpr_tracking tracking;
    bool is_share;
    bool is_per_game;   /* y is 1 for the game, and for each turn that it reached */
    bool is_cumulative; /* each turn holds those before it */
    bool is_bursty;     /* however rare, it comes several at a time */
    bool has_both_sides;
    /* One that is worked out has only rows: from the x of one measure's lots, and another's y. */
    galloper_measure x_from, y_from;
    int32_t sides, subjects;
    int32_t first_bin, bins;
    /* Each is where the section starts, and how much a subject takes. */
    struct glpr_extent {
        int32_t first, each;
    } words, cells, rows, yields; /* a lot has yields for a subject's first few cells */
} glpr_tally_section;

typedef struct glpr_layout {
    glpr_tally_section sections[GLPR_LAST_MEASURE + 1];
    int32_t words, cells, rows, yields;
    int32_t piece_count;
    int32_t
        *slots; /* each piece's slot among the subjects, or GALLOPER_NONE; then each slot's piece */
} glpr_layout;

/* The caller frees `slots`, even after a failure. */
galloper_status glpr_layout_make(const glpr_setup *setup, glpr_layout *layout,
                                 galloper_error *error);

static inline int32_t glpr_extent_at(struct glpr_extent extent, int32_t subject)
{
    return extent.first + subject * extent.each;
}

static inline void glpr_yields_add(glpr_yield *sums, const glpr_yield *more, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        sums[i] = (glpr_yield){sums[i].x + more[i].x, sums[i].y + more[i].y};
}

/* The piece that is a subject, or GALLOPER_NONE for a side. */
static inline int32_t glpr_piece_of_subject(const glpr_layout *layout,
                                            const glpr_tally_section *section, int32_t subject)
{
    return subject < section->sides ? GALLOPER_NONE
                                    : layout->slots[layout->piece_count + subject - section->sides];
}

/* The subject for a piece, or with GALLOPER_NONE for a side; GALLOPER_NONE if there is none. */
int32_t glpr_subject_of(const glpr_layout *layout, const glpr_tally_section *section, int32_t side,
                        int32_t piece);

#endif
