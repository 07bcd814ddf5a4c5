#include "systems/clausewitz/sim/ride.h"

#include "systems/clausewitz/sim/post.h"

/* He rides before he rolls if that is as good, lest he blunder. */
static void see_order(glpr_prospect *order, glpr_gamble there, bool is_here)
{
    if (is_here)
        *order = (glpr_prospect){there.worth, there.worth, there, true};
    else if (there.worth >= order->best.worth)
        *order = (glpr_prospect){order->here, there.worth, there, false};
    else
        order->at_end = there.worth;
}

void glpr_ride_stop_at(glpr_ride *ride, const glpr_outlook *outlook, galloper_point place)
{
    const bool is_here = !ride->moves;
    ride->end = place;
    for (int32_t i = 0; i < outlook->waiting_count; i++)
        see_order(&ride->orders[i], glpr_order_from(outlook, &outlook->waiting[i], place), is_here);
    for (int32_t i = 0; i < outlook->inactive_count; i++) {
        const glpr_recipient *recipient = &outlook->inactive[i];
        glpr_errand *errand = &ride->errands[i];
        errand->recipient = recipient;
        glpr_errand_stop_at(errand, outlook, place, is_here);
        see_order(&errand->order,
                  recipient->who->is_unit ? glpr_order_from(outlook, recipient, place)
                                          : (glpr_gamble){0},
                  is_here);
    }
}

/* A ride's ADCs so far, and the brigades that could be ordered on it, with those that they
 * activate. */
typedef struct draft {
    const glpr_ride *ride;
    const glpr_outlook *outlook;
    glpr_queue queue;
    int32_t sent;
    int64_t risk; /* the value lost because end chits may hold them back a turn */
    int32_t unit_count;
    struct unit {
        const glpr_recipient *recipient;
        int32_t worth;
    } units[2 * GLPR_MOST_CONSIDERED];
    glpr_ranking singly;
    int32_t division_here, division_at_end;
    int32_t best_here, best_unit_here; /* of those best ordered before he moves */
} draft;

/* What he does with the points that the ride and its ADCs leave. */
typedef struct orders {
    int64_t value;
    int32_t worth;
    int32_t points; /* unspent */
    int32_t count;  /* of the brigades ordered, which are the best */
    glpr_intention before_moving;
} orders;

static void add_unit(draft *plan, const glpr_recipient *unit, glpr_prospect order)
{
    plan->units[plan->unit_count++] = (struct unit){unit, order.best.worth};
    glpr_rank(&plan->singly, order.best);
    plan->division_here += order.here;
    plan->division_at_end += order.at_end;
    if (order.is_best_here && order.best.worth > plan->best_here) {
        plan->best_here = order.best.worth;
        plan->best_unit_here = unit->who->piece;
    }
}

/* `points` are those that he has left afterwards. */
static void send_next(draft *plan, int32_t points)
{
    const glpr_outlook *outlook = plan->outlook;
    const glpr_errand *next = plan->queue.now[plan->sent++];
    if (outlook->rules->chits.end) {
        const int64_t gain =
            glpr_value_if_sent(outlook, next, 0) - glpr_value_if_sent(outlook, next, 1);
        plan->risk +=
            gain - gain * glpr_if_in_time(outlook, GLPR_CERTAIN, points) / outlook->has_lasted;
    }
    if (glpr_delay_of(next, next->rides))
        return;
    const glpr_prospect order = {
        .here = next->is_best_here ? next->order.here * next->chance / GLPR_CERTAIN : 0,
        .at_end = next->order.at_end * next->chance / GLPR_CERTAIN,
        .best = {next->order.best.worth * next->chance / GLPR_CERTAIN, next->order.best.goes_on},
    };
    add_unit(plan, next->recipient, order);
}

static orders orders_of(const glpr_outlook *outlook, int32_t worth, int32_t points, int32_t count)
{
    const int64_t value = glpr_value_now(outlook, worth) + glpr_value_of_points(outlook, points);
    return (orders){.value = value, .worth = worth, .points = points, .count = count};
}

static orders best_orders(const draft *plan, glpr_budget budget)
{
    const glpr_outlook *outlook = plan->outlook;
    const galloper_rules *rules = outlook->rules;
    const int32_t count = glpr_single_orders(outlook, plan->singly.count, budget);
    orders singly =
        orders_of(outlook, glpr_worth_singly(outlook, &plan->singly, count, budget.points),
                  budget.points - count * rules->order.cost, count);
    if (count && plan->best_here >= plan->singly.orders[count - 1].worth)
        singly.before_moving =
            (glpr_intention){.verb = GALLOPER_VERB_ORDER, .target = plan->best_unit_here};
    if (!plan->singly.count || !glpr_can_order_division(rules, budget))
        return singly;

    const int32_t left = budget.points - rules->division.cost;
    const int32_t sum = glpr_max(plan->division_here, plan->division_at_end);
    orders together =
        orders_of(outlook, glpr_if_in_time(outlook, sum, left), left, plan->singly.count);
    if (sum == plan->division_here)
        together.before_moving.verb = GALLOPER_VERB_DIVISION;
    return together.worth && together.value > singly.value ? together : singly;
}

/* Each of the brigades ordered is expected to march as far as it is likely to act. */
static void find_marches(const draft *plan, int32_t count, glpr_ending *ending)
{
    if (!count)
        return;
    const int32_t least = plan->singly.orders[count - 1].worth;
    int32_t ties = 1;
    while (ties < count && plan->singly.orders[count - 1 - ties].worth == least)
        ties++;
    for (int32_t i = 0; i < plan->unit_count; i++) {
        const struct unit *each = &plan->units[i];
        if (each->worth < least || (each->worth == least && ties-- <= 0))
            continue;
        const int32_t chance =
            glpr_min(each->worth * GLPR_USUAL_PRIORITY / each->recipient->priority, GLPR_CERTAIN);
        ending->marches[each->recipient->who - plan->outlook->situation->subordinates] =
            (uint8_t)(chance * GLPR_PARTS_OF_STRIDE / GLPR_CERTAIN);
    }
}

/* Rolls come last at each stop, since a blunder or a stop ends his turn. */
static glpr_intention first_action(const draft *plan, glpr_intention order)
{
    const glpr_errand *first = NULL;
    for (int32_t i = 0; i < plan->sent; i++) {
        const glpr_errand *each = plan->queue.now[i];
        /* With few ADCs, one who is back at once goes before one who is not. */
        if (each->is_best_here && (!first || (first->rides > 1 && each->rides == 1)))
            first = each;
    }
    glpr_intention action = order;
    if (first)
        action =
            (glpr_intention){.verb = GALLOPER_VERB_SEND, .target = first->recipient->who->piece};
    else if (!order.verb)
        action.verb = plan->ride->moves ? GALLOPER_VERB_MOVE : GALLOPER_VERB_SAVE;
    action.goal = plan->ride->goal;
    return action;
}

static void consider(const draft *plan, orders given, int64_t besides, glpr_shortlist *list)
{
    const int64_t value = given.value + besides - plan->risk;
    if (value <= glpr_value_to_beat(list))
        return;
    const glpr_outlook *outlook = plan->outlook;
    glpr_plan made = {
        .value = value,
        .won = glpr_value_now(outlook, given.worth) - plan->risk,
        .first = first_action(plan, given.before_moving),
        .ending = {.place = plan->ride->end, .points = given.points, .sent = plan->sent}};
    for (int32_t i = 0; i < plan->sent; i++) {
        const glpr_errand *each = plan->queue.now[i];
        made.ending.adcs[i] = (struct glpr_dispatch){
            (uint8_t)(each->recipient->who - outlook->situation->subordinates),
            (uint8_t)glpr_min(each->rides, GLPR_HORIZON)};
        made.won += each->recipient->who->is_unit ? 0 : glpr_value_if_sent(outlook, each, 0);
    }
    if (outlook->situation->depth)
        find_marches(plan, given.count, &made.ending);
    glpr_enlist(list, outlook->situation, &made);
}

/* Where an ADC costs more than a turn brings, he may put points by for one. */
static void consider_saving(const draft *plan, glpr_budget budget, int64_t besides,
                            glpr_shortlist *list)
{
    const glpr_outlook *outlook = plan->outlook;
    const int32_t cost = outlook->rules->adc.cost;
    const int32_t wanting = cost - outlook->usual.chits;
    const int32_t put_by = glpr_min(wanting, budget.points);
    if (put_by <= 0 || cost <= budget.points || !plan->queue.ready)
        return;
    budget.points -= put_by;
    orders given = best_orders(plan, budget);
    given.points += put_by;
    consider(plan, given,
             besides + glpr_value_of_queue(outlook, &plan->queue, 1, 1) * put_by / wanting, list);
}

/* Tries every number of ADCs, and orders with the rest of his points. */
void glpr_consider_ride(const glpr_ride *ride, const glpr_outlook *outlook, glpr_shortlist *list)
{
    const int32_t cost = outlook->rules->adc.cost;
    const int64_t besides =
        glpr_value_of_place(outlook, ride->end) - outlook->overcount - ride->moves;
    glpr_budget budget = glpr_budget_after(outlook->situation->budget, ride->moves, 1);
    /* Set field by field, since clearing its arrays would take as long as all the rest. */
    draft plan;
    plan.ride = ride;
    plan.risk = 0;
    plan.outlook = outlook;
    plan.sent = plan.unit_count = plan.singly.count = plan.singly.sum = 0;
    plan.division_here = plan.division_at_end = plan.best_here = plan.best_unit_here = 0;
    for (int32_t i = 0; i < outlook->waiting_count; i++)
        add_unit(&plan, &outlook->waiting[i], ride->orders[i]);
    if (!outlook->inactive_count) {
        consider(&plan, best_orders(&plan, budget), besides, list);
        return;
    }

    glpr_queue_errands(&plan.queue, outlook, ride->errands, ride->favourite);
    consider_saving(&plan, budget, besides, list);
    for (;; send_next(&plan, budget.points)) {
        consider(&plan, best_orders(&plan, budget),
                 besides + glpr_value_of_queue(outlook, &plan.queue, plan.sent, 0), list);
        if (plan.sent == plan.queue.ready || !glpr_can_afford(budget, 1, cost))
            return;
        budget = glpr_budget_after(budget, 1, cost);
    }
}
