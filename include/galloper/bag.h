/**
 * @file
 * A bag of chits: coloured counters, which are drawn to say which side acts next. It is for a host
 * that runs the turn itself.
 */
#ifndef GALLOPER_BAG_H
#define GALLOPER_BAG_H

#include <galloper/dice.h>

GALLOPER_BEGIN_DECLS

/** Chits of any number of colours, which are counted from 0. */
typedef struct galloper_bag galloper_bag;

/** Which turn's chits are meant: one of ::galloper_when_values. */
typedef int32_t galloper_when;

/** The values of ::galloper_when. */
enum galloper_when_values {
    GALLOPER_WHEN_NOW = 1,      /**< Those in the bag. */
    GALLOPER_WHEN_NEXT_TURN = 2 /**< Those that galloper_bag_refill() will leave in it. */
};

/** Makes an empty bag for 1 to ::GALLOPER_LIMIT_PIECES colours. */
GALLOPER_API galloper_status galloper_bag_new(int32_t colours, galloper_bag **bag);

/** Copies a bag. */
GALLOPER_API galloper_status galloper_bag_clone(const galloper_bag *bag, galloper_bag **copy);

/** Frees a bag. */
GALLOPER_API void galloper_bag_free(galloper_bag *bag);

/**
 * Adds chits, either now or from the next refill on. Every later refill has them too. A negative
 * @p count takes chits away in the same manner. A bag holds at most 2^31 - 1. To put back a chit
 * that was drawn, add 1 now and -1 for next turn.
 * @param colour From 0, and below the number that the bag was made for.
 */
GALLOPER_API galloper_status galloper_bag_add(galloper_bag *bag, int32_t colour, int32_t count,
                                              galloper_when when);

/** Draws a chit at random. It stays out until the next refill. */
GALLOPER_API galloper_status galloper_bag_draw(galloper_bag *bag, galloper_dice *dice,
                                               int32_t *colour);

/** Takes out a chit of a given colour, as when one is drawn from a real bag. */
GALLOPER_API galloper_status galloper_bag_take(galloper_bag *bag, int32_t colour);

/** Counts the chits of a colour, or of all colours for ::GALLOPER_NONE. */
GALLOPER_API galloper_status galloper_bag_count(const galloper_bag *bag, int32_t colour,
                                                galloper_when when, int32_t *count);

/** Begins a turn: puts back the chits that are out, and puts in those added for it. */
GALLOPER_API galloper_status galloper_bag_refill(galloper_bag *bag);

GALLOPER_END_DECLS

#endif
