/*
 * What the planner expects of the turns to come, without playing them out. A "value" is a worth
 * (see worth.h) times the weight of the turns in which it is had.
 */
#ifndef GLPR_SYSTEMS_CLAUSEWITZ_SIM_OUTLOOK_H
#define GLPR_SYSTEMS_CLAUSEWITZ_SIM_OUTLOOK_H

#include "base/geometry.h"
#include "systems/clausewitz/sim/situation.h"

enum {
    GLPR_USUAL_PRIORITY = 16,
    GLPR_PARTS_OF_TURN = 16
};

/* Some orders, the one worth most first. */
typedef struct glpr_ranking {
    int32_t count, sum;
    glpr_gamble orders[2 * GLPR_MOST_CONSIDERED];
} glpr_ranking;

static inline void glpr_rank(glpr_ranking *ranking, glpr_gamble order)
{
    if (!order.worth)
        return;
    int32_t at = ranking->count++;
    for (; at && ranking->orders[at - 1].worth < order.worth; at--)
        ranking->orders[at] = ranking->orders[at - 1];
    ranking->orders[at] = order;
    ranking->sum += order.worth;
}

/* A subordinate, as one who could get an order or an ADC. */
typedef struct glpr_recipient {
    const glpr_subordinate *who;
    galloper_point place; /* now; but in `brigades`, next turn */
    int32_t priority;     /* what he multiplies its worth by, in GLPR_USUAL_PRIORITY */
    int32_t strength;     /* the worth that activating a brigade adds to each turn */
} glpr_recipient;

/* A place from which to order his brigades in the turns to come. */
typedef struct glpr_post {
    galloper_point place;
    glpr_ranking orders;
    int32_t worth;       /* of a usual turn there */
    int32_t gain, turns; /* what others add, when he has marched on for some turns */
} glpr_post;

typedef struct glpr_outlook {
    const glpr_situation *situation;
    const galloper_rules *rules;
    glpr_worths *worths;
    bool can_move;
    int32_t lasts[GLPR_PARTS_OF_TURN]; /* the chance that end chits let a turn get so far */
    int32_t has_lasted;                /* that chance, for the chit in hand */
    int64_t close_range_squared;
    glpr_budget usual; /* of a whole turn */

    int32_t waiting_count, inactive_count, brigade_count;
    glpr_recipient waiting[GLPR_MOST_CONSIDERED], inactive[GLPR_MOST_CONSIDERED],
        brigades[GLPR_MOST_CONSIDERED];

    glpr_post post;      /* the best */
    int32_t room;        /* how many more brigades a usual turn could order */
    int32_t spare;       /* the points that its orders leave */
    int32_t adcs_a_turn; /* that later turns will send */
    int32_t adc_price;   /* the worth of the orders that each of those displaces */
    int64_t overcount;   /* what the value of a place counts for brigades not yet active */
} glpr_outlook;

void glpr_outlook_of(glpr_outlook *outlook, glpr_worths *worths, const galloper_game *game,
                     const glpr_situation *situation);

/* The weight of a turn so many from now, and of that turn and all later ones together. */
static inline int32_t glpr_weight_of(const glpr_outlook *outlook, int32_t delay)
{
    const glpr_situation *situation = outlook->situation;
    if (delay > situation->turns_left)
        return 0;
    return situation->weight - delay + (delay < situation->bonus_turns ? GLPR_OPENING_BONUS : 0);
}

static inline int32_t glpr_weight_from(const glpr_outlook *outlook, int32_t delay)
{
    const glpr_situation *situation = outlook->situation;
    const int32_t last = situation->turns_left;
    if (delay > last)
        return 0;
    return (last - delay + 1) * (2 * situation->weight - delay - last) / 2 +
           glpr_max(situation->bonus_turns - delay, 0) * GLPR_OPENING_BONUS;
}

/* An order to a brigade from a place, and from beside it. Its worth includes its priority. */
static inline glpr_gamble glpr_order_from(const glpr_outlook *outlook, const glpr_recipient *unit,
                                          galloper_point from)
{
    const int64_t range = outlook->rules->order.range;
    const int64_t squared = glpr_distance_squared(from, unit->place);
    /* Most distances are settled without a root. */
    if (range && squared >= (range + 1) * (range + 1))
        return (glpr_gamble){0};
    const galloper_length distance =
        squared <= outlook->close_range_squared ? 0 : glpr_distance(from, unit->place);
    glpr_gamble order =
        glpr_gamble_of_order(outlook->worths, outlook->rules, unit->who->target, distance);
    order.worth = order.worth * unit->priority / GLPR_USUAL_PRIORITY;
    return order;
}

static inline glpr_gamble glpr_order_at_hand(const glpr_outlook *outlook,
                                             const glpr_recipient *unit)
{
    return glpr_order_from(outlook, unit, unit->place);
}

/* How many of some brigades he can order one by one. */
static inline int32_t glpr_single_orders(const glpr_outlook *outlook, int32_t brigades,
                                         glpr_budget budget)
{
    const int32_t most = glpr_min(brigades, budget.chits);
    const int32_t cost = outlook->rules->order.cost;
    return most * cost <= budget.points ? most : budget.points / cost;
}

/* Discounts the worth of an action that leaves him some points, since end chits may come first. */
static inline int32_t glpr_if_in_time(const glpr_outlook *outlook, int32_t worth, int32_t points)
{
    if (!outlook->rules->chits.end)
        return worth;
    const int32_t allowance = outlook->usual.chits;
    const int32_t part = glpr_max(allowance - points, 0) * GLPR_PARTS_OF_TURN / (allowance + 1);
    return (int32_t)((int64_t)worth * outlook->lasts[part] / GLPR_CERTAIN);
}

/* The value of a worth so discounted, if it is had in this turn, which has not ended yet. */
static inline int64_t glpr_value_now(const glpr_outlook *outlook, int32_t worth)
{
    const int64_t value = (int64_t)worth * glpr_weight_of(outlook, 0);
    return outlook->rules->chits.end ? value * GLPR_CERTAIN / outlook->has_lasted : value;
}

/* The worth of ordering the best few one by one, when any roll may end his turn. */
static inline int32_t glpr_worth_singly(const glpr_outlook *outlook, const glpr_ranking *ranking,
                                        int32_t orders, int32_t points)
{
    uint64_t worth = 0;
    for (; orders > 0; orders--) {
        const glpr_gamble order = ranking->orders[orders - 1];
        worth = (uint32_t)glpr_if_in_time(outlook, order.worth,
                                          points - orders * outlook->rules->order.cost) +
                worth * (uint32_t)order.goes_on / GLPR_CERTAIN;
    }
    return (int32_t)worth;
}

/* The worth of the best orders that a budget will buy. */
int32_t glpr_worth_of_turn(const glpr_outlook *outlook, const glpr_ranking *ranking,
                           glpr_budget budget);

/* The value of ending this turn with some points unspent. */
int64_t glpr_value_of_points(const glpr_outlook *outlook, int32_t points);

/* About how far apart two brigades can be, for one place to serve them both. */
int64_t glpr_span_of(const galloper_rules *rules);

#endif
