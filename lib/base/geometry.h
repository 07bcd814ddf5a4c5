/* Distances and movement on a map, in exact integers. */
#ifndef GLPR_BASE_GEOMETRY_H
#define GLPR_BASE_GEOMETRY_H

#include "base/error.h"

#include <galloper/length.h>

static inline bool glpr_is_length(int64_t value)
{
    return glpr_within(value, 0, GALLOPER_LONGEST);
}

static inline bool glpr_is_coordinate(int64_t value)
{
    return glpr_within(value, -GALLOPER_FARTHEST, GALLOPER_FARTHEST);
}

static inline bool glpr_is_place(galloper_point place)
{
    return glpr_is_coordinate(place.x) && glpr_is_coordinate(place.y);
}

static inline bool glpr_same_place(galloper_point a, galloper_point b)
{
    return a.x == b.x && a.y == b.y;
}

/* For comparing distances without a root. */
static inline int64_t glpr_distance_squared(galloper_point a, galloper_point b)
{
    const int64_t across = (int64_t)a.x - b.x;
    const int64_t along = (int64_t)a.y - b.y;
    return across * across + along * along;
}

galloper_length glpr_distance(galloper_point a, galloper_point b);

/* Where something gets to that moves as far as `allowance` toward a place. */
galloper_point glpr_move_toward(galloper_point from, galloper_point to, int64_t allowance);

#endif
