/*
 * The planner's use of a general's turn. He tries a few rides, each to several lengths. On each he
 * finds the best stop for every ADC and order, and the best share of the points among them. He
 * takes the first step of the best plan, and then thinks again.
 */
#include "base/geometry.h"
#include "game/riders.h"
#include "pieces/adc.h"
#include "sim/clausewitz/outlook.h"

#include <string.h>

enum {
    TRIFLE_FOR_ADC = 64,
    MOST_STOPS = 4,  /* on one ride; he passes those between without a thought */
    MOST_ERRANDS = 3 /* the sleepers whom he thinks of riding toward */
};

/* What an order to one unit is worth: where he stands, at the ride's end, and at its best stop. */
typedef struct prospect {
    int32_t here, at_end, best;
    bool is_best_here;
} prospect;

/* What an ADC to one sleeper would do. */
typedef struct errand {
    const glpr_charge *sleeper;
    int32_t rides;            /* from the best stop */
    galloper_length from_end; /* of the ride */
    bool is_best_here;
    int32_t chance; /* that he gets there */
    prospect order; /* to a unit, once it is awake */
    int64_t gain;   /* over leaving it till next turn */
} errand;

typedef struct ride {
    galloper_point goal;
    int32_t moves;
    prospect orders[GLPR_MOST_IN_MIND];
    errand errands[GLPR_MOST_IN_MIND];
} ride;

typedef struct plan {
    int64_t value;
    glpr_intention first;
} plan;

/* Stops */

/* He rides before he rolls if that is as good, lest he blunder; unless the turn may end early. */
static int32_t gain_to_wait_for(const galloper_rules *rules)
{
    return rules->chits.end ? GLPR_CERTAIN / (rules->chits.end + 1) : 0;
}

static void see_order(const glpr_outlook *outlook, const glpr_charge *unit, galloper_point from,
                      bool is_here, prospect *order)
{
    const int32_t worth =
        glpr_worth_between(outlook, from, unit->place, unit->target, unit->stress);
    if (is_here)
        *order = (prospect){worth, worth, worth, true};
    else if (worth >= order->best + (order->is_best_here ? gain_to_wait_for(outlook->rules) : 0))
        *order = (prospect){order->here, worth, worth, false};
    else
        order->at_end = worth;
}

static int32_t rides_for(const galloper_rules *rules, int64_t distance)
{
    return distance > 0 ? glpr_cover((int32_t)distance, glpr_ride_allowance(rules)) : 1;
}

static int32_t chance_of_arriving(const galloper_rules *rules, int32_t rides)
{
    const int32_t sides = glpr_cup_for(rules, GALLOPER_ROLL_HAZARD).sides;
    int32_t chance = GLPR_CERTAIN;
    for (; rules->adc.hazard && rides && chance; rides--)
        chance = chance * (sides - rules->adc.hazard) / sides;
    return chance;
}

static void stop_at(const glpr_outlook *outlook, galloper_point place, ride *way)
{
    const bool is_here = !way->moves;
    for (int32_t i = 0; i < outlook->waiting_count; i++)
        see_order(outlook, &outlook->waiting[i], place, is_here, &way->orders[i]);
    for (int32_t i = 0; i < outlook->sleeper_count; i++) {
        const glpr_charge *sleeper = &outlook->sleepers[i];
        const galloper_length distance = glpr_distance(place, sleeper->place);
        errand *each = &way->errands[i];
        each->sleeper = sleeper;
        each->from_end = distance;
        const int32_t rides = rides_for(outlook->rules, distance);
        if (is_here || rides < each->rides) {
            each->rides = rides;
            each->is_best_here = is_here;
            each->chance = chance_of_arriving(outlook->rules, each->rides);
        }
        if (sleeper->is_unit)
            see_order(outlook, sleeper, place, is_here, &each->order);
    }
}

/* ADCs */

/* A unit can be ordered in the turn of the last ride. A general has no chits until the next. */
static int32_t delay_of(const errand *each, int32_t rides)
{
    return rides - each->sleeper->is_unit;
}

static bool wakes_at_once(const errand *each)
{
    return !delay_of(each, each->rides);
}

/* The value of an ADC that is left to a later turn, with so many others ahead of him. */
static int64_t value_if_later(const glpr_outlook *outlook, const errand *each, int32_t ahead)
{
    const int32_t wait = glpr_greater(1 + ahead / outlook->adcs_a_turn, each->sleeper->due);
    if (outlook->rules->adc.cost > outlook->usual.points)
        return 0;
    /* He can ride nearer meanwhile, in the turns that those ahead leave him. */
    const int32_t turns = ahead ? wait - 1 - ahead / outlook->adcs_a_turn : wait;
    const int32_t moves = outlook->spare * turns - outlook->rules->adc.cost;
    const int64_t nearer = (int64_t)glpr_greater(moves, 0) * outlook->rules->pace.officer;
    const int32_t rides = rides_for(outlook->rules, each->from_end - nearer);
    const int64_t value =
        (int64_t)each->sleeper->strength * glpr_weight_from(outlook, wait + delay_of(each, rides)) -
        (int64_t)outlook->adc_price * glpr_weight_of(outlook, wait);
    if (value <= 0)
        return 0;
    return outlook->rules->adc.hazard ? value * (3 * GLPR_CERTAIN + each->chance) / GLPR_CERTAIN / 4
                                      : value;
}

/* The value, in later turns, of one that goes after some turns of saving. */
static int64_t value_if_sent(const glpr_outlook *outlook, const errand *each, int32_t saving)
{
    const int64_t value =
        (int64_t)each->sleeper->strength *
        glpr_weight_from(outlook, glpr_greater(saving + delay_of(each, each->rides), 1));
    if (each->chance == GLPR_CERTAIN)
        return value;
    const int64_t if_lost = value_if_later(outlook, each, 0);
    return if_lost + (value - if_lost) * each->chance / GLPR_CERTAIN;
}

/* Those who can be sent to come first, by what is gained by sending now. */
static void queue_errands(const glpr_outlook *outlook, ride *way, const errand **queue)
{
    for (int32_t i = 0; i < outlook->sleeper_count; i++) {
        errand *each = &way->errands[i];
        each->gain = each->sleeper->due
                         ? INT32_MIN - (int64_t)each->sleeper->due
                         : value_if_sent(outlook, each, 0) - value_if_later(outlook, each, 0) +
                               (wakes_at_once(each) ? each->order.best * GLPR_HORIZON : 0) -
                               glpr_lesser(each->rides, GLPR_CERTAIN);
        int32_t at = i;
        for (; at && queue[at - 1]->gain < each->gain; at--)
            queue[at] = queue[at - 1];
        queue[at] = each;
    }
}

/* The value of the whole queue if its first few go. A brigade that he could not order adds none. */
static int64_t value_of_queue(const glpr_outlook *outlook, const errand *const *queue, int32_t sent,
                              int32_t saving)
{
    /* Other things being equal, he sends, and rides toward whoever is next. */
    int64_t value = (int64_t)sent * TRIFLE_FOR_ADC;
    if (sent < outlook->sleeper_count && glpr_generals_can_move(outlook->game)) {
        const int64_t gap = queue[sent]->from_end - glpr_ride_allowance(outlook->rules);
        value -= gap > 0 ? 2 * (int64_t)glpr_cover((int32_t)gap, outlook->rules->pace.officer) : 0;
    }
    int32_t room = outlook->room;
    for (int32_t i = 0; i < outlook->sleeper_count; i++)
        if (!queue[i]->sleeper->is_unit || room-- > 0)
            value += i < sent ? value_if_sent(outlook, queue[i], saving)
                              : value_if_later(outlook, queue[i], i - sent);
    return value;
}

/* Orders */

/* The brigades that could be ordered on a ride, with those that its ADCs wake. */
typedef struct orders {
    glpr_ranking singly;
    int32_t division_here, division_at_end;
    int32_t best_here, best_unit_here; /* of those best ordered before he moves */
} orders;

static void add_order(orders *all, int32_t unit, prospect order)
{
    glpr_rank(&all->singly, order.best);
    all->division_here += order.here;
    all->division_at_end += order.at_end;
    if (order.is_best_here && order.best > all->best_here) {
        all->best_here = order.best;
        all->best_unit_here = unit;
    }
}

static void add_woken(orders *all, const errand *each)
{
    const prospect order = {
        .here = each->is_best_here ? each->order.here * each->chance / GLPR_CERTAIN : 0,
        .at_end = each->order.at_end * each->chance / GLPR_CERTAIN,
        .best = each->order.best * each->chance / GLPR_CERTAIN,
    };
    add_order(all, each->sleeper->piece, order);
}

/* The best orders that some means will buy, and the one to give before moving, if any. */
static plan plan_orders(const glpr_outlook *outlook, const orders *all, glpr_means means)
{
    const galloper_rules *rules = outlook->rules;
    const int32_t count = glpr_single_orders(outlook, all->singly.count, means);
    plan best = {.value = (int64_t)glpr_worth_singly(outlook, &all->singly, count) * GLPR_HORIZON +
                          glpr_value_of_points(outlook, means.points - count * rules->order.cost)};
    if (count && all->best_here >= all->singly.worths[count - 1])
        best.first = (glpr_intention){.verb = GALLOPER_VERB_ORDER, .target = all->best_unit_here};
    if (!all->singly.count || !glpr_can_order_division(rules, means))
        return best;

    const bool is_here = all->division_here + gain_to_wait_for(rules) >= all->division_at_end;
    const int32_t worth = is_here ? all->division_here : all->division_at_end;
    /* If the turn may end early, each further chit may never come, or be another general's. */
    const int32_t dearer = rules->division.cost - count * rules->order.cost;
    const int32_t risk =
        gain_to_wait_for(rules) * (2 * dearer + all->singly.count * (rules->division.cost - 1) / 4);
    const int64_t value = (int64_t)(worth - (count ? risk : 0)) * GLPR_HORIZON +
                          glpr_value_of_points(outlook, means.points - rules->division.cost);
    if (worth && value > best.value)
        return (plan){value, {.verb = is_here ? GALLOPER_VERB_DIVISION : 0}};
    return best;
}

/* Plans */

static void consider(plan *best, plan candidate, const ride *way, const errand *first_sent)
{
    if (candidate.value <= best->value)
        return;
    /* Rolls come last at each stop, since a blunder ends his turn. */
    if (first_sent)
        candidate.first =
            (glpr_intention){.verb = GALLOPER_VERB_SEND, .target = first_sent->sleeper->piece};
    else if (!candidate.first.verb)
        candidate.first.verb = way->moves ? GALLOPER_VERB_MOVE : GALLOPER_VERB_SAVE;
    candidate.first.goal = way->goal;
    *best = candidate;
}

/* Where an ADC costs more than a turn brings, he may put points by for one. */
static void consider_saving(const glpr_outlook *outlook, const ride *way, const orders *all,
                            const errand *const *queue, glpr_means means, int64_t base, plan *best)
{
    const int32_t allowance = outlook->usual.chits;
    const int32_t cost = outlook->rules->adc.cost;
    const int32_t put_by = glpr_lesser(cost - allowance, means.points);
    if (put_by <= 0 || cost <= means.points)
        return;
    means.points -= put_by;
    plan candidate = plan_orders(outlook, all, means);
    candidate.value += base + value_of_queue(outlook, queue, 1, 1) * put_by / (cost - allowance);
    consider(best, candidate, way, NULL);
}

/* Tries every number of ADCs with the means that a ride leaves, and orders with the rest. */
static void consider_ride(const glpr_outlook *outlook, ride *way, galloper_point end,
                          glpr_means means, plan *best)
{
    const galloper_rules *rules = outlook->rules;
    const int64_t base = glpr_value_of_place(outlook, end) - way->moves;
    orders all = {0};
    for (int32_t i = 0; i < outlook->waiting_count; i++)
        add_order(&all, outlook->waiting[i].piece, way->orders[i]);
    const errand *queue[GLPR_MOST_IN_MIND];
    queue_errands(outlook, way, queue);

    const errand *first_sent = NULL;
    int32_t adcs_out = outlook->game->pieces[outlook->general].adcs_from;
    for (int32_t sent = 0;; sent++) {
        plan candidate = plan_orders(outlook, &all, means);
        candidate.value += base + value_of_queue(outlook, queue, sent, 0);
        consider(best, candidate, way, first_sent);
        if (sent >= outlook->sleeper_count || queue[sent]->sleeper->due ||
            (rules->adc.limit && adcs_out >= rules->adc.limit))
            return;
        if (!sent)
            consider_saving(outlook, way, &all, queue, means, base, best);
        if (!glpr_can_afford(means, 1, rules->adc.cost))
            return;

        const errand *next = queue[sent];
        means = glpr_means_after(means, 1, rules->adc.cost);
        adcs_out += next->rides > 1;
        if (wakes_at_once(next))
            add_woken(&all, next);
        /* With few ADCs, one who is back at once goes before one who is not. */
        if (next->is_best_here && (!first_sent || (first_sent->rides > 1 && next->rides == 1)))
            first_sent = next;
    }
}

static void consider_goal(const glpr_outlook *outlook, const ride *standing, galloper_point goal,
                          glpr_means means, plan *best)
{
    const galloper_length pace = outlook->rules->pace.officer;
    const int32_t most = glpr_lesser(glpr_cover(glpr_distance(outlook->here, goal), pace),
                                     glpr_lesser(means.points, outlook->usual.chits));
    if (!most)
        return;
    const int32_t stride = glpr_cover(most, MOST_STOPS + 1);
    ride way;
    way.goal = goal;
    way.moves = 0;
    memcpy(way.orders, standing->orders, (size_t)outlook->waiting_count * sizeof *way.orders);
    memcpy(way.errands, standing->errands, (size_t)outlook->sleeper_count * sizeof *way.errands);
    while (way.moves < most) {
        way.moves = way.moves ? glpr_lesser(way.moves + stride, most) : 1;
        if (way.moves > means.chits)
            return;
        const galloper_point end = glpr_move_toward(outlook->here, goal, (int64_t)way.moves * pace);
        stop_at(outlook, end, &way);
        consider_ride(outlook, &way, end, glpr_means_after(means, way.moves, 1), best);
    }
}

/* Rides that would save an ADC a turn, or bring a distant brigade within reach. */
static void consider_errands(const glpr_outlook *outlook, ride *standing, glpr_means means,
                             plan *best)
{
    const errand *queue[GLPR_MOST_IN_MIND];
    queue_errands(outlook, standing, queue);
    /* A hair short, since places are rounded. */
    const int64_t one_ride = glpr_ride_allowance(outlook->rules) * 63 / 64;
    for (int32_t i = 0, tried = 0; i < outlook->sleeper_count && tried < MOST_ERRANDS; i++) {
        if (queue[i]->rides == 1)
            continue;
        tried++;
        consider_goal(outlook, standing,
                      glpr_move_toward(queue[i]->sleeper->place, outlook->here, one_ride), means,
                      best);
    }
}

/* A ride toward the nearest brigade that would be likelier to act if he were closer. */
static void consider_stragglers(const glpr_outlook *outlook, const ride *standing, glpr_means means,
                                plan *best)
{
    const glpr_charge *nearest = NULL;
    for (int32_t i = 0; i < outlook->waiting_count; i++) {
        const glpr_charge *unit = &outlook->waiting[i];
        if (16 * standing->orders[i].here * GLPR_USUAL_STRESS <
                15 * unit->stress *
                    glpr_worth_of_order(outlook->worths, outlook->rules, unit->target, 0) &&
            (!nearest || glpr_distance_squared(outlook->here, unit->place) <
                             glpr_distance_squared(outlook->here, nearest->place)))
            nearest = unit;
    }
    if (nearest)
        consider_goal(outlook, standing, nearest->place, means, best);
}

glpr_intention glpr_planned_intention(glpr_worths *worths, const galloper_game *game,
                                      int32_t general, glpr_means means)
{
    glpr_outlook outlook;
    glpr_outlook_of(&outlook, worths, game, general);
    ride standing;
    standing.goal = outlook.post;
    standing.moves = 0;
    stop_at(&outlook, outlook.here, &standing);
    plan best = {.value = INT64_MIN};
    consider_ride(&outlook, &standing, outlook.here, means, &best);
    if (glpr_generals_can_move(game)) {
        consider_goal(&outlook, &standing, outlook.post, means, &best);
        consider_stragglers(&outlook, &standing, means, &best);
        consider_errands(&outlook, &standing, means, &best);
    }
    return best.first;
}

bool glpr_plans_to_reroll(glpr_worths *worths, const galloper_game *game)
{
    const galloper_rules *rules = game->rules;
    const int32_t *faces = game->rolled.faces;
    int64_t gain = 0;
    for (int32_t unit = game->state.unit; unit != GALLOPER_NONE;
         unit = glpr_next_unit_in_hand(game, unit)) {
        const galloper_length distance = glpr_clausewitz_at(game, unit)->distance;
        if (glpr_is_out_of_range(rules, distance))
            continue;
        const int32_t target =
            glpr_order_target(rules, game->rolled.request.general, game->pieces[unit].is.rating);
        const int32_t actions = glpr_order_actions(rules, faces[0] + faces[1] + faces[2],
                                                   target - glpr_order_modifier(rules, distance));
        gain += glpr_worth_of_order(worths, rules, target, distance) -
                glpr_worth_of_actions(rules, actions);
    }
    /* Another roll is another chance to blunder, and so to lose the orders still to be given. */
    int32_t later = -1;
    GLPR_FOR_OWN(game, game->state.officer, own)
        later += glpr_can_be_ordered(&game->pieces[own]);
    const int32_t affordable = glpr_means_of(game, game->state.officer).points / rules->order.cost;
    const int64_t at_risk = game->state.division ? 0 : glpr_lesser(later, affordable);
    return gain > at_risk * (GLPR_CERTAIN - glpr_chance_of_no_blunder(worths, rules));
}
