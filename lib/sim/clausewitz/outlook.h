/*
 * What the planner knows of one general's command, and what he expects of the turns to come. A
 * "value" is a worth (see worth.h) times the weight of the turns in which it is had.
 */
#ifndef GLPR_SIM_CLAUSEWITZ_OUTLOOK_H
#define GLPR_SIM_CLAUSEWITZ_OUTLOOK_H

#include "base/geometry.h"
#include "sim/clausewitz/doctrine.h"

enum {
    GLPR_USUAL_STRESS = 16,
    GLPR_HORIZON = 24,     /* the weight of this turn; each later one has one less */
    GLPR_MOST_IN_MIND = 16 /* of a larger command, he thinks of the first that he can help */
};

/* Some worths, the highest first. */
typedef struct glpr_ranking {
    int32_t count, sum;
    int32_t worths[2 * GLPR_MOST_IN_MIND];
} glpr_ranking;

static inline void glpr_rank(glpr_ranking *ranking, int32_t worth)
{
    if (!worth)
        return;
    int32_t at = ranking->count++;
    for (; at && ranking->worths[at - 1] < worth; at--)
        ranking->worths[at] = ranking->worths[at - 1];
    ranking->worths[at] = worth;
    ranking->sum += worth;
}

/* A brigade that can be ordered now, or a piece that needs an ADC. */
typedef struct glpr_charge {
    int32_t piece;
    galloper_point place;
    bool is_unit;
    int32_t target;   /* of a unit's order roll */
    int32_t stress;   /* see glpr_brigade */
    int32_t strength; /* the worth that waking it adds to each turn */
    int32_t due;      /* the turns until it arrives */
} glpr_charge;

typedef struct glpr_outlook {
    const galloper_game *game;
    const galloper_rules *rules;
    glpr_worths *worths;
    int32_t general, no_blunder;
    galloper_point here;
    int64_t earshot_squared;
    int32_t turns_left; /* after this one, within the horizon */
    glpr_means usual;   /* of a whole turn */

    int32_t waiting_count, sleeper_count, brigade_count;
    glpr_charge waiting[GLPR_MOST_IN_MIND], sleepers[GLPR_MOST_IN_MIND];
    /* All his brigades, where he expects them to be next turn. */
    struct glpr_brigade {
        galloper_point place;
        int32_t target;
        int32_t stress;        /* what he multiplies its worth by, in GLPR_USUAL_STRESS */
        galloper_length to_go; /* to its objective */
        int32_t waiting;       /* its place among those, or GALLOPER_NONE */
    } brigades[GLPR_MOST_IN_MIND];

    galloper_point post; /* the best place from which to order them */
    glpr_ranking at_post;
    int32_t turn_at_post; /* the worth of a usual turn there */
    int32_t room;         /* how many more brigades a usual turn could order */
    int32_t spare;        /* the points that its orders leave */
    int32_t adcs_a_turn;  /* that later turns will send */
    int32_t adc_price;    /* the worth of the orders that each of those displaces */
} glpr_outlook;

void glpr_outlook_of(glpr_outlook *outlook, glpr_worths *worths, const galloper_game *game,
                     int32_t general);

/* The weight of a turn so many from now, and of that turn and all later ones together. */
static inline int32_t glpr_weight_of(const glpr_outlook *outlook, int32_t delay)
{
    return delay <= outlook->turns_left ? GLPR_HORIZON - delay : 0;
}

static inline int32_t glpr_weight_from(const glpr_outlook *outlook, int32_t delay)
{
    const int32_t last = outlook->turns_left;
    return delay <= last ? (last - delay + 1) * (2 * GLPR_HORIZON - delay - last) / 2 : 0;
}

/* The worth of an order from one place to another, with a stress on it. */
static inline int32_t glpr_worth_between(const glpr_outlook *outlook, galloper_point from,
                                         galloper_point to, int32_t target, int32_t stress)
{
    const int64_t range = outlook->rules->order.range;
    const int64_t squared = glpr_distance_squared(from, to);
    /* Most distances are settled without a root. */
    if (range && squared >= (range + 1) * (range + 1))
        return 0;
    const galloper_length distance =
        squared <= outlook->earshot_squared ? 0 : glpr_distance(from, to);
    return glpr_worth_of_order(outlook->worths, outlook->rules, target, distance) * stress /
           GLPR_USUAL_STRESS;
}

/* How many of some brigades he can order one by one. */
static inline int32_t glpr_single_orders(const glpr_outlook *outlook, int32_t brigades,
                                         glpr_means means)
{
    const int32_t most = glpr_lesser(brigades, means.chits);
    const int32_t cost = outlook->rules->order.cost;
    return most * cost <= means.points ? most : means.points / cost;
}

/* The worth of ordering the best few one by one, when any roll may end his turn. */
static inline int32_t glpr_worth_singly(const glpr_outlook *outlook, const glpr_ranking *ranking,
                                        int32_t orders)
{
    uint64_t worth = 0;
    while (orders-- > 0)
        worth = (uint32_t)ranking->worths[orders] +
                worth * (uint32_t)outlook->no_blunder / GLPR_CERTAIN;
    return (int32_t)worth;
}

/* The value of ending this turn at a place, and of ending it with some points unspent. */
int64_t glpr_value_of_place(const glpr_outlook *outlook, galloper_point place);
int64_t glpr_value_of_points(const glpr_outlook *outlook, int32_t points);

#endif
