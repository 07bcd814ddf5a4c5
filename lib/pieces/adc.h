/* The ADC handle, and the rule for a ride, which the game and the odds share. */
#ifndef GLPR_PIECES_ADC_H
#define GLPR_PIECES_ADC_H

#include "rules/rules.h"

#include <galloper/adc.h>

/*
 * A leg is a ride toward one place in one turn. His position is always worked out from the leg's
 * start, so that riding action by action rounds no differently from riding all at once.
 */
struct galloper_adc {
    galloper_ride ride;
    int32_t actions_a_turn;
    galloper_length move;
    galloper_point leg_start, target;
    int32_t leg_ridden;
};

/* Works out the place and the distance of one who rides on a map. */
void glpr_adc_locate(galloper_adc *adc);

/* How far a rider goes in a whole turn. */
static inline int64_t glpr_ride_allowance(const galloper_rules *rules)
{
    return (int64_t)rules->adc.actions * rules->adc.move;
}

/* How far is still to go after riding; 0 means that he has arrived. */
static inline int32_t glpr_ride_left(int32_t distance, int64_t allowance)
{
    return distance <= allowance ? 0 : (int32_t)(distance - allowance);
}

#endif
