#include "systems/clausewitz/sim/errands.h"

enum {
    TIE_BREAK_FOR_ADC = 64
};

static int32_t chance_of_arriving(const galloper_rules *rules, int32_t rides)
{
    const int32_t sides = glpr_cup_for(rules, GALLOPER_ROLL_HAZARD).sides;
    int32_t chance = GLPR_CERTAIN;
    for (; rules->adc.hazard && rides && chance; rides--)
        chance = chance * (sides - rules->adc.hazard) / sides;
    return chance;
}

void glpr_errand_stop_at(glpr_errand *errand, const glpr_outlook *outlook, galloper_point place,
                         bool is_first)
{
    errand->from_end = glpr_distance(place, errand->recipient->place);
    const int32_t rides = glpr_rides_for(outlook->rules, errand->from_end);
    /* With few ADCs, one who will not be back at once goes last. */
    if (is_first || rides < errand->rides || (outlook->rules->adc.limit && errand->rides > 1)) {
        errand->rides = rides;
        errand->is_best_here = is_first;
        errand->chance = chance_of_arriving(outlook->rules, rides);
    }
}

/* The value of a recipient who is at work from some turn on. */
static int64_t value_from(const glpr_outlook *outlook, const glpr_recipient *recipient,
                          int32_t delay)
{
    if (recipient->who->is_unit)
        return (int64_t)recipient->strength * glpr_weight_from(outlook, delay);
    int64_t value = 0;
    for (int32_t turn = 0, before = 0; turn < GLPR_FIRST_TURNS; turn++) {
        const int32_t worth = recipient->who->output.of_turn[turn];
        value += (int64_t)(worth - before) * glpr_weight_from(outlook, delay + turn);
        before = worth;
    }
    return value;
}

/* The value of an ADC that is left to a later turn, with so many others ahead of him. */
static int64_t value_if_later(const glpr_outlook *outlook, const glpr_errand *errand, int32_t ahead)
{
    const galloper_rules *rules = outlook->rules;
    if (rules->adc.cost > outlook->usual.points)
        return 0;
    const int32_t own_turn = 1 + ahead / outlook->adcs_a_turn;
    const int32_t wait = glpr_max(own_turn, errand->recipient->who->due);
    /* He can ride nearer meanwhile, in the turns that those ahead leave him. */
    const int32_t moves = outlook->spare * (ahead ? wait - own_turn : wait) - rules->adc.cost;
    const int64_t nearer = (int64_t)glpr_max(moves, 0) * rules->pace.officer;
    const int32_t rides = glpr_rides_for(rules, errand->from_end - nearer);
    const int64_t value =
        value_from(outlook, errand->recipient, wait + glpr_delay_of(errand, rides)) -
        (int64_t)outlook->adc_price * glpr_weight_of(outlook, wait);
    if (value <= 0)
        return 0;
    /* A lost ADC costs only a part of it, since he sends another. */
    return value * (3 * GLPR_CERTAIN + errand->chance) / GLPR_CERTAIN / 4;
}

int64_t glpr_value_if_sent(const glpr_outlook *outlook, const glpr_errand *errand, int32_t saving)
{
    const int32_t delay = glpr_max(saving + glpr_delay_of(errand, errand->rides), 1);
    const int64_t value = value_from(outlook, errand->recipient, delay);
    if (errand->chance == GLPR_CERTAIN)
        return value;
    const int64_t if_lost = value_if_later(outlook, errand, 0);
    return if_lost + (value - if_lost) * errand->chance / GLPR_CERTAIN;
}

/* Fills `places` with 0 to `count`, in falling order of their keys. */
static void sort_by(const int64_t *keys, int32_t count, uint8_t *places)
{
    for (int32_t i = 0; i < count; i++) {
        int32_t at = i;
        for (; at && keys[places[at - 1]] < keys[i]; at--)
            places[at] = places[at - 1];
        places[at] = (uint8_t)i;
    }
}

static int64_t gain_of_sending(const glpr_outlook *outlook, const glpr_errand *errand)
{
    if (errand->recipient->who->due)
        return INT32_MIN - (int64_t)errand->recipient->who->due;
    const int64_t order = glpr_delay_of(errand, errand->rides) ? 0 : errand->order.best.worth;
    return glpr_value_if_sent(outlook, errand, 0) - value_if_later(outlook, errand, 0) +
           order * glpr_weight_of(outlook, 0) - glpr_min(errand->rides, GLPR_CERTAIN);
}

void glpr_queue_errands(glpr_queue *queue, const glpr_outlook *outlook, const glpr_errand *errands,
                        int32_t favourite)
{
    const int32_t count = outlook->inactive_count;
    int64_t keys[GLPR_MOST_CONSIDERED] = {0};
    uint8_t places[GLPR_MOST_CONSIDERED];
    for (int32_t i = 0; i < count; i++)
        keys[i] = i == favourite ? INT64_MAX : gain_of_sending(outlook, &errands[i]);
    sort_by(keys, count, places);

    const int32_t limit = outlook->rules->adc.limit;
    const int32_t at_hand = limit ? limit - outlook->situation->adcs_out : GLPR_MOST_CONSIDERED;
    queue->ready = 0;
    for (int32_t i = 0, away = 0; i < count; i++) {
        const glpr_errand *each = &errands[places[i]];
        const bool can_go =
            !each->recipient->who->due && (each->rides > 1 ? away++ < at_hand : at_hand > 0);
        int32_t at = i;
        for (; can_go && at > queue->ready; at--)
            queue->now[at] = queue->now[at - 1];
        queue->now[at] = each;
        queue->ready += can_go;
    }

    for (int32_t i = 0; i < count; i++)
        keys[i] = value_if_later(outlook, queue->now[i], 0) -
                  value_if_later(outlook, queue->now[i], outlook->adcs_a_turn);
    sort_by(keys, count, queue->later);
}

/* A brigade that he could not order adds nothing. */
int64_t glpr_value_of_queue(const glpr_outlook *outlook, const glpr_queue *queue, int32_t sent,
                            int32_t saving)
{
    /* Other things being equal, he sends, and rides toward whoever is next. */
    int64_t value = (int64_t)sent * TIE_BREAK_FOR_ADC;
    if (sent < outlook->inactive_count && outlook->can_move) {
        const int64_t gap = queue->now[sent]->from_end - glpr_ride_allowance(outlook->rules);
        value -=
            gap > 0 ? 2 * (int64_t)glpr_divide_up((int32_t)gap, outlook->rules->pace.officer) : 0;
    }
    int32_t room = outlook->room;
    for (int32_t i = 0; i < sent; i++)
        if (!queue->now[i]->recipient->who->is_unit || room-- > 0)
            value += glpr_value_if_sent(outlook, queue->now[i], saving);
    for (int32_t i = 0, ahead = 0; i < outlook->inactive_count; i++) {
        const glpr_errand *each = queue->now[queue->later[i]];
        if (queue->later[i] >= sent && (!each->recipient->who->is_unit || room-- > 0))
            value += value_if_later(outlook, each, ahead++);
    }
    return value;
}
