#include "systems/clausewitz/sim/outlook.h"

#include "systems/clausewitz/sim/post.h"

enum {
    CATCHING_UP = 4 /* the turns that a laggard is taken to need */
};

int32_t glpr_worth_of_turn(const glpr_outlook *outlook, const glpr_ranking *ranking,
                           glpr_budget budget)
{
    const galloper_rules *rules = outlook->rules;
    const int32_t together =
        glpr_can_order_division(rules, budget)
            ? glpr_if_in_time(outlook, ranking->sum, budget.points - rules->division.cost)
            : 0;
    if (together == ranking->sum)
        return together;
    const int32_t orders = glpr_single_orders(outlook, ranking->count, budget);
    return glpr_max(together, glpr_worth_singly(outlook, ranking, orders, budget.points));
}

int64_t glpr_value_of_points(const glpr_outlook *outlook, int32_t points)
{
    glpr_budget budget = outlook->usual;
    budget.points += glpr_min(points, outlook->rules->chits.carry);
    if (budget.points == outlook->usual.points)
        return 0;
    const int32_t gain =
        glpr_worth_of_turn(outlook, &outlook->post.orders, budget) - outlook->post.worth;
    return (int64_t)gain * glpr_weight_of(outlook, 1);
}

/* About how far short an order roll must fall, to give nothing. */
static int32_t ruinous_shortfall(const galloper_rules *rules)
{
    if (!rules->order.missed.count)
        return rules->order.actions / rules->order.loss;
    int32_t shortfall = 1;
    while (shortfall < GALLOPER_LIMIT_LIST && glpr_cell_at(rules, -shortfall).actions)
        shortfall++;
    return shortfall;
}

int64_t glpr_span_of(const galloper_rules *rules)
{
    const int64_t steps = glpr_max(ruinous_shortfall(rules), 2) / 2 + 1;
    const int64_t reach = steps * rules->order.step > rules->order.free ? steps * rules->order.step
                                                                        : rules->order.free;
    const int64_t most = rules->order.range ? rules->order.range : GALLOPER_LONGEST;
    return (reach < most ? reach : most) * 3 / 2;
}

/* Each end chit is as likely to lie in one part of the bag as in another. */
static void weigh_end_chits(glpr_outlook *outlook)
{
    for (int32_t part = 0; part < GLPR_PARTS_OF_TURN; part++) {
        int32_t ended = GLPR_CERTAIN;
        for (int32_t i = 0; i < outlook->rules->chits.end && ended; i++)
            ended = ended * part / GLPR_PARTS_OF_TURN;
        outlook->lasts[part] = GLPR_CERTAIN - ended;
    }
    outlook->has_lasted =
        glpr_if_in_time(outlook, GLPR_CERTAIN, outlook->situation->budget.points - 1);
}

static void note_subordinate(glpr_outlook *outlook, const glpr_subordinate *subordinate)
{
    glpr_recipient recipient = {subordinate, subordinate->place, GLPR_USUAL_PRIORITY, 0};
    const bool is_inactive = subordinate->status == GLPR_INACTIVE;
    if (is_inactive)
        outlook->inactive[outlook->inactive_count++] = recipient;
    if (subordinate->status == GLPR_WAITING && outlook->waiting_count < GLPR_MOST_CONSIDERED) {
        outlook->waiting[outlook->waiting_count++] = recipient;
        recipient.place =
            glpr_move_toward(subordinate->place, subordinate->goal, subordinate->stride);
    }
    if (subordinate->is_unit && !(is_inactive && subordinate->due) &&
        outlook->brigade_count < GLPR_MOST_CONSIDERED)
        outlook->brigades[outlook->brigade_count++] = recipient;
}

/*
 * A brigade that falls behind the others may be lost to him for the rest of the game, so he gives
 * it more priority, the farther behind it is and the more turns there are to come.
 */
static void favour_laggards(glpr_outlook *outlook)
{
    galloper_length to_go[GLPR_MOST_CONSIDERED];
    int64_t sum = 0;
    for (int32_t i = 0; i < outlook->brigade_count; i++) {
        const glpr_subordinate *unit = outlook->brigades[i].who;
        to_go[i] =
            glpr_same_place(unit->place, unit->goal) ? 0 : glpr_distance(unit->place, unit->goal);
        sum += to_go[i];
    }
    if (!sum)
        return;
    const int64_t mean = sum / outlook->brigade_count;
    const int64_t far_behind = glpr_span_of(outlook->rules) * 3 / 4 + 1;
    /* He reckons three eighths of what it would be worth once it had caught up. */
    const int64_t most = GLPR_USUAL_PRIORITY * glpr_weight_from(outlook, CATCHING_UP) * 3 /
                         (8 * outlook->situation->weight);
    for (int32_t i = 0, waiting = 0; i < outlook->brigade_count; i++) {
        glpr_recipient *brigade = &outlook->brigades[i];
        const int64_t lag = to_go[i] - mean;
        if (lag > 0)
            brigade->priority += (int32_t)(lag < far_behind ? most * lag / far_behind : most);
        if (waiting < outlook->waiting_count && outlook->waiting[waiting].who == brigade->who)
            outlook->waiting[waiting++].priority = brigade->priority;
    }
}

/* What later turns will do for those who are still inactive. */
static void weigh_inactive(glpr_outlook *outlook)
{
    const galloper_rules *rules = outlook->rules;
    const glpr_budget usual = outlook->usual;
    const glpr_post *post = &outlook->post;
    int32_t active = post->orders.count;
    for (int32_t i = 0; i < outlook->inactive_count; i++) {
        glpr_recipient *recipient = &outlook->inactive[i];
        if (!recipient->who->is_unit)
            continue;
        const int32_t at_post = glpr_order_from(outlook, recipient, post->place).worth;
        recipient->strength = (3 * at_post + glpr_order_at_hand(outlook, recipient).worth) / 4;
        if (at_post && !recipient->who->due) {
            active--;
            outlook->overcount += (int64_t)at_post * glpr_weight_from(outlook, 1);
        }
    }
    outlook->room = glpr_can_order_division(rules, usual)
                        ? GLPR_MOST_CONSIDERED
                        : glpr_divide_up(usual.points, rules->order.cost) - active;
    outlook->spare = usual.points - glpr_cost_of_orders(rules, post->orders.count);
    outlook->adcs_a_turn = glpr_max(outlook->spare / rules->adc.cost, 1);
    outlook->adc_price =
        post->worth -
        glpr_worth_of_turn(outlook, &post->orders, glpr_budget_after(usual, 1, rules->adc.cost));
}

void glpr_outlook_of(glpr_outlook *outlook, glpr_worths *worths, const galloper_game *game,
                     const glpr_situation *situation)
{
    const galloper_rules *rules = game->rules;
    const int32_t allowance = situation->allowance;
    const int32_t cheapest = glpr_cost_of_orders(rules, 1);
    outlook->situation = situation;
    outlook->rules = rules;
    outlook->worths = worths;
    outlook->can_move = glpr_generals_can_move(game);
    outlook->close_range_squared = (int64_t)glpr_close_range(rules) * glpr_close_range(rules);
    outlook->usual = (glpr_budget){
        cheapest <= allowance + rules->chits.carry ? glpr_max(allowance, cheapest) : allowance,
        allowance};
    outlook->waiting_count = outlook->inactive_count = outlook->brigade_count = 0;
    outlook->overcount = 0;

    if (rules->chits.end)
        weigh_end_chits(outlook);
    for (int32_t i = 0; i < situation->count; i++)
        note_subordinate(outlook, &situation->subordinates[i]);
    if (!situation->is_opening)
        favour_laggards(outlook);
    glpr_choose_post(outlook);
    if (outlook->inactive_count)
        weigh_inactive(outlook);
}
