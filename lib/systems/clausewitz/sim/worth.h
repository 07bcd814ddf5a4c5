/* What an order is worth to a commander, from its exact odds and in whole numbers. */
#ifndef GLPR_SYSTEMS_CLAUSEWITZ_SIM_WORTH_H
#define GLPR_SYSTEMS_CLAUSEWITZ_SIM_WORTH_H

#include "rolls/order.h"

enum {
    GLPR_CERTAIN = 1 << 12, /* a chance of 1, and the worth of a brigade's acting at all */
    GLPR_MOST_TOTALS = 30,
    GLPR_NEEDS_BELOW = GALLOPER_LIMIT_LIST, /* the lowest total, since `order.made` goes so far */
    GLPR_MOST_NEEDS = GLPR_NEEDS_BELOW + GLPR_MOST_TOTALS + 101
};

/* What a commander expects of an order roll. */
typedef struct glpr_gamble {
    int32_t worth;   /* the mean */
    int32_t goes_on; /* the chance that neither a blunder nor a stop ends his turn */
} glpr_gamble;

/* A table for one set of rules, which starts as zeros and is filled as it is read. */
typedef struct glpr_worths {
    int32_t rolls, totals;
    int32_t most_actions;
    int16_t ways[GLPR_MOST_TOTALS]; /* to roll each total, from the lowest */
    struct glpr_kept_gamble {
        int16_t worth; /* 1 over, and 0 if unknown */
        int16_t goes_on;
    } by_need[GLPR_MOST_NEEDS];
} glpr_worths;

/* The most actions that a roll gives by making its target. */
int32_t glpr_full_actions(const galloper_rules *rules);

int32_t glpr_worth_of_actions(glpr_worths *worths, const galloper_rules *rules, int32_t actions);

void glpr_worths_fill(glpr_worths *worths, const galloper_rules *rules, int32_t place);

/* Out of range it is worth nothing, so he never gives it, nor goes on from it. */
static inline glpr_gamble glpr_gamble_of_order(glpr_worths *worths, const galloper_rules *rules,
                                               int32_t target, galloper_length distance)
{
    if (glpr_is_out_of_range(rules, distance))
        return (glpr_gamble){0};
    const int32_t need =
        target - glpr_order_modifier(rules, distance) - rules->order.dice.dice + GLPR_NEEDS_BELOW;
    /* Every need beyond either end of the table has the odds of that end. */
    const int32_t place = need < 0 ? 0 : need < GLPR_MOST_NEEDS ? need : GLPR_MOST_NEEDS - 1;
    const struct glpr_kept_gamble *kept = &worths->by_need[place];
    if (!kept->worth)
        glpr_worths_fill(worths, rules, place);
    return (glpr_gamble){kept->worth - 1, kept->goes_on};
}

#endif
