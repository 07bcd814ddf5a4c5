#include "base/geometry.h"

#include <math.h>

galloper_length glpr_distance(galloper_point a, galloper_point b)
{
    /* The floating-point root is only a first guess: the loops make it exact on any platform. */
    const int64_t square = glpr_distance_squared(a, b);
    int64_t root = (int64_t)sqrt((double)square) + 1;
    while (root * root > square)
        root--;
    while ((root + 1) * (root + 1) <= square)
        root++;
    return (galloper_length)root;
}

static galloper_length move_along(galloper_length from, galloper_length to, int64_t allowance,
                                  int64_t distance)
{
    const int64_t product = ((int64_t)to - from) * allowance;
    const int64_t away_from_zero = product < 0 ? 1 - distance : distance - 1;
    return (galloper_length)(from + (product + away_from_zero) / distance);
}

galloper_point glpr_move_toward(galloper_point from, galloper_point to, int64_t allowance)
{
    const int64_t distance = glpr_distance(from, to);
    if (distance <= allowance)
        return to;
    return (galloper_point){move_along(from.x, to.x, allowance, distance),
                            move_along(from.y, to.y, allowance, distance)};
}

galloper_status galloper_length_between(const galloper_point *from, const galloper_point *to,
                                        galloper_length *distance)
{
    if (!from || !to || !distance)
        return GALLOPER_ERROR_NULL;
    if (!glpr_is_place(*from) || !glpr_is_place(*to))
        return GALLOPER_ERROR_LENGTH;
    *distance = glpr_distance(*from, *to);
    return GALLOPER_OK;
}
