/* The tally as plain data. */
#ifndef GLPR_SIM_TALLY_H
#define GLPR_SIM_TALLY_H

#include "base/digest.h"
#include "sim/layout.h"

/* The numbers of some games, with both ends included. */
typedef struct glpr_range {
    uint64_t first, last;
} glpr_range;

struct galloper_tally {
    glpr_setup *setup;
    galloper_commander commander;
    int32_t revision;
    char experiment[GLPR_DIGEST_DIGITS + 1]; /* a digest of all that its games depend on */
    glpr_layout layout;
    glpr_range *ranges; /* ascending, and with a gap between any two */
    int32_t range_count, range_capacity;
    uint64_t games, steps;
    uint64_t *words;
};

/* Makes one with no games, as one more user of a setup. */
galloper_status glpr_tally_begin(glpr_setup *setup, galloper_commander commander, int32_t revision,
                                 galloper_tally **tally, galloper_error *error);

/* Makes one of the same experiment, with no games. */
galloper_status glpr_tally_blank(const galloper_tally *tally, galloper_tally **blank,
                                 galloper_error *error);

/* Counts some games that are numbered above all that it has. */
galloper_status glpr_tally_append(galloper_tally *tally, glpr_range range, galloper_error *error);

/* Whether none of some games is in it yet. */
galloper_status glpr_tally_check_new(const galloper_tally *tally, glpr_range range,
                                     galloper_error *error);

#endif
