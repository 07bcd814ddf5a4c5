#include "pieces/bag.h"

#include "base/memory.h"
#include "dice/dice.h"

#include <stdlib.h>
#include <string.h>

static size_t size_for(int32_t colours)
{
    return sizeof(galloper_bag) + 2 * (size_t)colours * sizeof(int32_t);
}

static bool has_colour(const galloper_bag *bag, int32_t colour)
{
    return glpr_within(colour, 0, bag->colours - 1);
}

static bool is_when(galloper_when when)
{
    return when == GALLOPER_WHEN_NOW || when == GALLOPER_WHEN_NEXT_TURN;
}

galloper_status galloper_bag_new(int32_t colours, galloper_bag **bag)
{
    if (!bag)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(colours, 1, GALLOPER_LIMIT_PIECES))
        return GALLOPER_ERROR_RANGE;
    galloper_bag *made = calloc(1, size_for(colours));
    if (!made)
        return GALLOPER_ERROR_MEMORY;
    made->colours = colours;
    *bag = made;
    return GALLOPER_OK;
}

galloper_status galloper_bag_clone(const galloper_bag *bag, galloper_bag **copy)
{
    if (!bag || !copy)
        return GALLOPER_ERROR_NULL;
    galloper_bag *made = glpr_duplicate(bag, 1, size_for(bag->colours));
    if (!made)
        return GALLOPER_ERROR_MEMORY;
    *copy = made;
    return GALLOPER_OK;
}

void galloper_bag_free(galloper_bag *bag)
{
    free(bag);
}

galloper_status galloper_bag_add(galloper_bag *bag, int32_t colour, int32_t count,
                                 galloper_when when)
{
    if (!bag)
        return GALLOPER_ERROR_NULL;
    if (!has_colour(bag, colour) || !is_when(when))
        return GALLOPER_ERROR_RANGE;
    const int32_t at_once = when == GALLOPER_WHEN_NOW ? count : 0;
    int32_t *now = &bag->chits[colour];
    int32_t *next = &bag->chits[bag->colours + colour];
    if ((int64_t)*now + at_once < 0 || (int64_t)*next + count < 0)
        return GALLOPER_ERROR_EMPTY;
    if ((int64_t)bag->total_now + at_once > INT32_MAX ||
        (int64_t)bag->total_next + count > INT32_MAX)
        return GALLOPER_ERROR_LIMIT;
    *now += at_once;
    bag->total_now += at_once;
    *next += count;
    bag->total_next += count;
    return GALLOPER_OK;
}

galloper_status galloper_bag_take(galloper_bag *bag, int32_t colour)
{
    if (!bag)
        return GALLOPER_ERROR_NULL;
    if (!has_colour(bag, colour))
        return GALLOPER_ERROR_RANGE;
    if (!bag->chits[colour])
        return GALLOPER_ERROR_EMPTY;
    bag->chits[colour]--;
    bag->total_now--;
    return GALLOPER_OK;
}

galloper_status galloper_bag_draw(galloper_bag *bag, galloper_dice *dice, int32_t *colour)
{
    if (!bag || !dice || !colour)
        return GALLOPER_ERROR_NULL;
    if (!bag->total_now)
        return GALLOPER_ERROR_EMPTY;
    const int32_t picked = glpr_bag_pick(bag->chits, bag->colours, bag->total_now, &dice->stream);
    if (picked == GALLOPER_NONE)
        return GALLOPER_ERROR_OVERFLOW;
    *colour = picked;
    return galloper_bag_take(bag, picked);
}

galloper_status galloper_bag_count(const galloper_bag *bag, int32_t colour, galloper_when when,
                                   int32_t *count)
{
    if (!bag || !count)
        return GALLOPER_ERROR_NULL;
    if ((colour != GALLOPER_NONE && !has_colour(bag, colour)) || !is_when(when))
        return GALLOPER_ERROR_RANGE;
    if (when == GALLOPER_WHEN_NOW)
        *count = colour == GALLOPER_NONE ? bag->total_now : bag->chits[colour];
    else
        *count = colour == GALLOPER_NONE ? bag->total_next : bag->chits[bag->colours + colour];
    return GALLOPER_OK;
}

galloper_status galloper_bag_refill(galloper_bag *bag)
{
    if (!bag)
        return GALLOPER_ERROR_NULL;
    memcpy(bag->chits, bag->chits + bag->colours, (size_t)bag->colours * sizeof(int32_t));
    bag->total_now = bag->total_next;
    return GALLOPER_OK;
}
