/* A set of games, by their numbers. */
#ifndef GLPR_SIM_RANGES_H
#define GLPR_SIM_RANGES_H

#include "sim/layout.h"

/* Both ends are included. */
typedef struct glpr_range {
    uint64_t first, last;
} glpr_range;

typedef struct glpr_ranges {
    glpr_range *ranges; /* ascending, and with a gap between any two */
    int32_t count, capacity;
    uint64_t total, in_lot[GLPR_LOTS];
} glpr_ranges;

/* Whether none of some games is in it yet. */
galloper_status glpr_ranges_check_new(const glpr_ranges *set, glpr_range range,
                                      galloper_error *error);

/* Adds some games that are numbered above all that it has. */
galloper_status glpr_ranges_append(glpr_ranges *set, glpr_range range, galloper_error *error);

/* Adds those of another set, unless the two have one in common. */
galloper_status glpr_ranges_merge(glpr_ranges *set, const glpr_ranges *other,
                                  galloper_error *error);

bool glpr_ranges_equal(const glpr_ranges *a, const glpr_ranges *b);

#endif
