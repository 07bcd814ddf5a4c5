/* What the commanders share in Clausewitz, and where they differ. */
#ifndef GLPR_SYSTEMS_CLAUSEWITZ_SIM_DOCTRINE_H
#define GLPR_SYSTEMS_CLAUSEWITZ_SIM_DOCTRINE_H

#include "base/geometry.h"
#include "sim/commander.h"
#include "systems/clausewitz/rules/marks.h"
#include "systems/clausewitz/sim/worth.h"

#define GLPR_CLAUSEWITZ_ENDS_MARCHING                                                              \
    (GLPR_EVENT(SAVE) | GLPR_EVENT(DRAW) | GLPR_EVENT(END_CHIT) | GLPR_EVENT(FILL))

enum {
    GLPR_PLANNER_CACHE_SIZE = 1 << 20 /* holds the openings of about a hundred generals */
};

/* What a general means to do next. It stands for as long as he is saving up for it. */
typedef struct glpr_intention {
    galloper_verb verb; /* `save` if he has nothing to do */
    int32_t target;
    galloper_point goal; /* of a move */
    /* Unless one marches, he will only order so many brigades from this one on, and then save. */
    int32_t routine_orders;
    bool is_lasting; /* and so he will in later turns, since he has no other subordinates */
} glpr_intention;

/* What the rest of a turn allows a general. Each chit does one thing, whatever he has saved. */
typedef struct glpr_budget {
    int32_t points, chits;
} glpr_budget;

static inline glpr_budget glpr_budget_of(const galloper_game *game, int32_t general)
{
    const glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, general);
    const int32_t chits = marks->allowance - marks->chits;
    return (glpr_budget){marks->points + chits, chits};
}

/* What is left after doing something of one cost a number of times. It may be less than nothing. */
static inline glpr_budget glpr_budget_after(glpr_budget budget, int32_t times, int32_t cost)
{
    return (glpr_budget){budget.points - times * cost, budget.chits - times};
}

static inline bool glpr_can_afford(glpr_budget budget, int32_t times, int32_t cost)
{
    return times <= budget.chits && times * cost <= budget.points;
}

static inline bool glpr_can_order_division(const galloper_rules *rules, glpr_budget budget)
{
    return rules->division.orders.count && glpr_can_afford(budget, 1, rules->division.cost);
}

/* The least that it costs to order some brigades. */
static inline int32_t glpr_cost_of_orders(const galloper_rules *rules, int32_t brigades)
{
    const int32_t one_by_one = brigades * rules->order.cost;
    return rules->division.orders.count ? glpr_min(one_by_one, rules->division.cost) : one_by_one;
}

/* Whether a general could ever pay for something, by carrying points from turn to turn. */
static inline bool glpr_can_save_for(const galloper_game *game, int32_t general, int32_t cost)
{
    return cost <= glpr_clausewitz_at(game, general)->allowance + game->rules->chits.carry;
}

static inline bool glpr_generals_can_move(const galloper_game *game)
{
    return game->setup->on_map && game->rules->pace.officer;
}

/* The distance up to which an order is as good as one given on the spot. */
static inline galloper_length glpr_close_range(const galloper_rules *rules)
{
    galloper_length close_range = glpr_max(rules->order.free, rules->order.step - 1);
    if (rules->order.attached)
        close_range = glpr_min(close_range, rules->order.touch);
    return rules->order.range ? glpr_min(close_range, rules->order.range) : close_range;
}

/* Whether an order at a distance is worth less than half of one given on the spot. */
static inline bool glpr_is_too_far(glpr_worths *worths, const galloper_game *game, int32_t general,
                                   int32_t unit, galloper_length distance)
{
    const galloper_rules *rules = game->rules;
    const int32_t target =
        glpr_order_target(rules, game->pieces[general].is.rating, game->pieces[unit].is.rating);
    return 2 * glpr_gamble_of_order(worths, rules, target, distance).worth <
           glpr_gamble_of_order(worths, rules, target, 0).worth;
}

/*
 * The next piece that a general could send an ADC to, or GALLOPER_NONE. `next_own` is the next of
 * his own pieces, but with adc.direct a commander-in-chief has other officers too.
 */
static inline int32_t glpr_next_subordinate(const galloper_game *game, int32_t general,
                                            int32_t piece, int32_t next_own)
{
    const glpr_piece *pieces = game->pieces;
    if (!game->rules->adc.direct || !glpr_is_chief(&pieces[general]))
        return next_own;
    while (++piece < game->setup->chiefs[pieces[general].is.side + 1])
        if (pieces[piece].is.commander == general || glpr_is_officer(pieces[piece].is.kind))
            return piece;
    return GALLOPER_NONE;
}

#define GLPR_FOR_SUBORDINATES(game, general, piece)                                                \
    for (int32_t piece =                                                                           \
             glpr_next_subordinate(game, general, general, (game)->pieces[general].first_child);   \
         (piece) != GALLOPER_NONE; (piece) = glpr_next_subordinate(                                \
                                       game, general, piece, (game)->pieces[piece].next_sibling))

/* Whether a subordinate has no objective, nor an ADC coming, and he has one to give. */
static inline bool glpr_needs_activating(const galloper_game *game, int32_t general,
                                         const glpr_piece *piece)
{
    return !piece->is.objectives && !piece->adcs_to &&
           !glpr_follows_general(game->rules, game->pieces, piece) &&
           glpr_objectives_on_offer(game, general, piece);
}

/* The number of the first in a set of objectives, which must not be empty. */
static inline int32_t glpr_first_objective(int32_t objectives)
{
    static const uint8_t numbers[] = {[1] = 1, [2] = 2, [4] = 3, [8] = 4, [16] = 5, [32] = 6};
    _Static_assert(GLPR_COUNT(numbers) > 1 << (GLPR_OBJECTIVES - 1), "every bit has its number");
    return numbers[objectives & -objectives];
}

static inline galloper_point glpr_objective_place(const galloper_game *game, int32_t number)
{
    return game->setup->scenario.objectives[number - 1].traits.place;
}

/* Whether a unit on a map stands on one of its objectives. */
static inline bool glpr_is_on_objective(const galloper_game *game, const glpr_piece *unit)
{
    for (int32_t left = unit->is.objectives; left; left &= left - 1)
        if (glpr_same_place(glpr_objective_place(game, glpr_first_objective(left)), unit->is.place))
            return true;
    return false;
}

/* The one division order that they give, and the one that lets a brigade march. */
int32_t glpr_advance_order(const galloper_rules *rules);

/* The nearest of some objectives that has a place; 0 if none has. */
int32_t glpr_nearest_objective(const galloper_game *game, galloper_point from, int32_t objectives);

/* The place of the nearest of some objectives; false if none has a place. */
bool glpr_find_goal(const galloper_game *game, galloper_point from, int32_t objectives,
                    galloper_point *goal);

/* What a general intends with a budget. Its goal is where he would ride, whatever its verb. */
void glpr_standard_intention(glpr_worths *worths, const galloper_game *game, int32_t general,
                             glpr_budget budget, glpr_intention *intention);
/* The same for the planner, whose cache may be NULL. */
glpr_intention glpr_planned_intention(glpr_worths *worths, void *cache, const galloper_game *game,
                                      int32_t general, glpr_budget budget);

/* Whether the planner throws away the order roll in hand. */
bool glpr_plans_to_reroll(glpr_worths *worths, const galloper_game *game);

/* Gives the chit in hand to a general, who carries out his intention or saves for it. */
void glpr_use_chit(const glpr_player *player, const galloper_game *game, galloper_step *step);

/* Where a general meant to go, when he still had the chit that he has spent on moving. */
galloper_point glpr_goal_of_move(const glpr_player *player, const galloper_game *game,
                                 int32_t general);

/* Has a brigade's general think again, now that it marches. */
void glpr_forget_routine(const glpr_player *player, const glpr_piece *brigade);

/* These are members of the simulator's part: see sim/simulator.h. */
void glpr_clausewitz_choose(const glpr_player *player, const galloper_game *game,
                            galloper_step *step);
bool glpr_clausewitz_propose(const galloper_game *game, glpr_stream *dice, galloper_step *step);
bool glpr_clausewitz_march(const glpr_player *player, const galloper_game *game, int32_t side,
                           galloper_step *step);
size_t glpr_clausewitz_memory_size(galloper_commander commander, int32_t pieces);

#endif
