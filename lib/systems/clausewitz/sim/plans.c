/* The planner tries a few rides, each to several lengths. */
#include "systems/clausewitz/sim/plans.h"

#include "systems/clausewitz/sim/post.h"
#include "systems/clausewitz/sim/ride.h"

#include <string.h>

enum {
    MOST_STOPS = 4,      /* on one ride; he passes those between without a thought */
    MOST_STRAGGLERS = 2, /* that he thinks of riding toward */
    MOST_ERRANDS = 3     /* likewise */
};

typedef struct search {
    const glpr_outlook *outlook;
    glpr_shortlist *list;
    glpr_ride staying;
    /* Upper bounds, if all are active: on his orders, and on the place he ends at. */
    glpr_ranking at_hand;
    int64_t best_place;
} search;

static void find_upper_bounds(search *all)
{
    const glpr_outlook *outlook = all->outlook;
    all->at_hand.count = all->at_hand.sum = 0;
    for (int32_t i = 0; i < outlook->waiting_count; i++)
        glpr_rank(&all->at_hand, glpr_order_at_hand(outlook, &outlook->waiting[i]));
    const int64_t at_post = glpr_value_of_place(outlook, outlook->post.place);
    const int64_t here = glpr_value_of_place(outlook, outlook->situation->here);
    all->best_place = at_post > here ? at_post : here;
}

static bool could_pay(const search *all, int32_t moves)
{
    const glpr_outlook *outlook = all->outlook;
    const glpr_budget budget = glpr_budget_after(outlook->situation->budget, moves, 1);
    if (budget.chits < 0 || budget.points < 0)
        return false;
    if (outlook->inactive_count)
        return true;
    const int32_t worth = glpr_worth_of_turn(outlook, &all->at_hand, budget);
    return all->best_place + glpr_value_now(outlook, worth) +
               glpr_value_of_points(outlook, budget.points) >
           glpr_value_to_beat(all->list);
}

static void consider_goal(const search *all, galloper_point goal)
{
    const glpr_outlook *outlook = all->outlook;
    const glpr_situation *situation = outlook->situation;
    const galloper_length pace = outlook->rules->pace.officer;
    const int32_t most = glpr_min(glpr_divide_up(glpr_distance(situation->here, goal), pace),
                                  glpr_min(situation->budget.points, outlook->usual.chits));
    const int32_t stride = glpr_divide_up(most, MOST_STOPS + 1);
    glpr_ride ride;
    ride.goal = goal;
    ride.moves = 0;
    ride.favourite = all->staying.favourite;
    memcpy(ride.orders, all->staying.orders, (size_t)outlook->waiting_count * sizeof *ride.orders);
    memcpy(ride.errands, all->staying.errands,
           (size_t)outlook->inactive_count * sizeof *ride.errands);
    while (ride.moves < most) {
        ride.moves = ride.moves ? glpr_min(ride.moves + stride, most) : 1;
        if (!could_pay(all, ride.moves))
            return;
        glpr_ride_stop_at(&ride, outlook,
                          glpr_move_toward(situation->here, goal, (int64_t)ride.moves * pace));
        glpr_consider_ride(&ride, outlook, all->list);
    }
}

static void consider_closing(const search *all, const glpr_recipient *piece, int64_t within)
{
    consider_goal(all, glpr_just_within(piece->place, all->outlook->situation->here, within));
}

static int32_t worth_of_spot(const glpr_outlook *outlook, galloper_point spot)
{
    int32_t worth = 0;
    for (int32_t i = 0; i < outlook->waiting_count; i++)
        worth += glpr_order_from(outlook, &outlook->waiting[i], spot).worth;
    return worth;
}

/* The best place for this turn's orders: amid them all, or between a straggler and another. */
static galloper_point best_spot(const glpr_outlook *outlook, uint64_t stragglers)
{
    glpr_group group = {0};
    for (int32_t i = 0; i < outlook->waiting_count; i++)
        glpr_group_add(&group, outlook->waiting[i].place);
    galloper_point best = glpr_group_middle(&group, outlook->situation->here);
    int32_t most = worth_of_spot(outlook, best);
    for (int32_t i = 1; i < outlook->waiting_count; i++)
        for (int32_t j = 0; j < i; j++) {
            if (!(stragglers & (GLPR_BIT(i) | GLPR_BIT(j))))
                continue;
            const galloper_point between =
                glpr_halfway(outlook->waiting[i].place, outlook->waiting[j].place);
            const int32_t worth = worth_of_spot(outlook, between);
            if (worth > most) {
                most = worth;
                best = between;
            }
        }
    return best;
}

static int32_t nearest_of(const glpr_outlook *outlook, uint64_t stragglers)
{
    int32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < outlook->waiting_count; i++) {
        const int64_t gap =
            glpr_distance_squared(outlook->situation->here, outlook->waiting[i].place);
        if (stragglers & GLPR_BIT(i) && gap < least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

/* Rides for the brigades that would be likelier to act if he were closer. */
static void consider_stragglers(const search *all)
{
    const glpr_outlook *outlook = all->outlook;
    uint64_t stragglers = 0;
    for (int32_t i = 0; i < outlook->waiting_count; i++)
        if (16 * all->staying.orders[i].here <
            15 * glpr_order_at_hand(outlook, &outlook->waiting[i]).worth)
            stragglers |= GLPR_BIT(i);
    if (stragglers && outlook->situation->is_opening)
        consider_goal(all, best_spot(outlook, stragglers));
    for (int32_t tried = 0; stragglers && tried < MOST_STRAGGLERS; tried++) {
        const int32_t nearest = nearest_of(outlook, stragglers);
        stragglers &= ~GLPR_BIT(nearest);
        consider_closing(all, &outlook->waiting[nearest], glpr_close_range(outlook->rules));
    }
}

/* Rides that would save an ADC a turn. */
static void consider_errands(const search *all)
{
    const glpr_outlook *outlook = all->outlook;
    glpr_queue queue;
    glpr_queue_errands(&queue, outlook, all->staying.errands, all->staying.favourite);
    for (int32_t i = 0, tried = 0; i < outlook->inactive_count && tried < MOST_ERRANDS; i++)
        if (queue.now[i]->rides > 1) {
            consider_closing(all, queue.now[i]->recipient, glpr_ride_allowance(outlook->rules));
            tried++;
        }
}

void glpr_make_plans(const glpr_outlook *outlook, int32_t favourite, glpr_shortlist *list)
{
    search all;
    all.outlook = outlook;
    all.list = list;
    all.staying.goal = outlook->post.place;
    all.staying.moves = 0;
    all.staying.favourite = favourite;
    glpr_ride_stop_at(&all.staying, outlook, outlook->situation->here);
    glpr_consider_ride(&all.staying, outlook, list);
    if (!outlook->can_move)
        return;
    if (!outlook->inactive_count)
        find_upper_bounds(&all);
    if (!could_pay(&all, 1))
        return;
    consider_goal(&all, outlook->post.place);
    consider_stragglers(&all);
    if (outlook->inactive_count)
        consider_errands(&all);
}
