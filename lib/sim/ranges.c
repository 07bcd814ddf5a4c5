#include "sim/ranges.h"

#include "base/memory.h"

#include <inttypes.h>
#include <string.h>

static galloper_status refuse_twice(uint64_t game, galloper_error *error)
{
    return GLPR_FAIL(error, GALLOPER_ERROR_RANGE,
                     "game %" PRIu64 " is counted already, and would be counted twice", game);
}

/* How many of the first `count` ranges end before a game. */
static int32_t count_before(const glpr_range *ranges, int32_t count, uint64_t game)
{
    int32_t low = 0;
    while (low < count) {
        const int32_t middle = low + (count - low) / 2;
        if (ranges[middle].last < game)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

galloper_status glpr_ranges_check_new(const glpr_ranges *set, glpr_range range,
                                      galloper_error *error)
{
    const int32_t next = count_before(set->ranges, set->count, range.first);
    if (next == set->count || set->ranges[next].first > range.last)
        return GALLOPER_OK;
    const uint64_t held = set->ranges[next].first;
    return refuse_twice(held > range.first ? held : range.first, error);
}

galloper_status glpr_ranges_append(glpr_ranges *set, glpr_range range, galloper_error *error)
{
    if (set->count && range.first <= set->ranges[set->count - 1].last)
        return refuse_twice(range.first, error);
    glpr_ranges one = {.ranges = &range, .count = 1, .total = range.last - range.first + 1};
    if (!one.total)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_OVERFLOW);
    for (uint64_t i = 0; i < GLPR_LOTS; i++)
        one.in_lot[(range.first % GLPR_LOTS + i) % GLPR_LOTS] =
            one.total / GLPR_LOTS + (i < one.total % GLPR_LOTS);
    return glpr_ranges_merge(set, &one, error);
}

static void move(glpr_range *to, const glpr_range *from, int32_t count)
{
    memmove(to, from, (size_t)count * sizeof *to);
}

/* Joins each of those from `first` up to `end` to the one before it, if there is no gap. */
static void close_gaps(glpr_ranges *set, int32_t first, int32_t end)
{
    int32_t kept = first;
    for (int32_t i = first; i < end; i++) {
        if (kept && set->ranges[kept - 1].last + 1 == set->ranges[i].first)
            set->ranges[kept - 1].last = set->ranges[i].last;
        else
            set->ranges[kept++] = set->ranges[i];
    }
    if (kept < end)
        move(&set->ranges[kept], &set->ranges[end], set->count - end);
    set->count -= end - kept;
}

/* It works in place from the top down, so that those below the newcomers are never touched. */
static void interleave(glpr_ranges *set, const glpr_ranges *other)
{
    const int32_t highest =
        count_before(set->ranges, set->count, other->ranges[other->count - 1].first) + other->count;
    int32_t unmoved = set->count;
    for (int32_t left = other->count; left > 0; left--) {
        const glpr_range range = other->ranges[left - 1];
        const int32_t below = count_before(set->ranges, unmoved, range.first);
        move(&set->ranges[below + left], &set->ranges[below], unmoved - below);
        set->ranges[below + left - 1] = range;
        unmoved = below;
    }
    set->count += other->count;
    close_gaps(set, unmoved, highest + (highest < set->count));
}

galloper_status glpr_ranges_merge(glpr_ranges *set, const glpr_ranges *other, galloper_error *error)
{
    if (!other->count)
        return GALLOPER_OK;
    for (int32_t i = 0; set->count && i < other->count; i++)
        GLPR_TRY(glpr_ranges_check_new(set, other->ranges[i], error));
    if (other->total > UINT64_MAX - set->total)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_OVERFLOW);
    if (!GLPR_RESERVE(set->ranges, set->capacity, (int64_t)set->count + other->count))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    if (set->count) {
        interleave(set, other);
    } else {
        set->count = other->count;
        move(set->ranges, other->ranges, other->count);
    }
    set->total += other->total;
    for (int32_t lot = 0; lot < GLPR_LOTS; lot++)
        set->in_lot[lot] += other->in_lot[lot];
    return GALLOPER_OK;
}

bool glpr_ranges_equal(const glpr_ranges *a, const glpr_ranges *b)
{
    return a->count == b->count &&
           (!a->count || memcmp(a->ranges, b->ranges, (size_t)a->count * sizeof *a->ranges) == 0);
}
