/* The rule for a ride, which the ADC handle, the game and the odds share. */
#ifndef GLPR_PIECES_ADC_H
#define GLPR_PIECES_ADC_H

#include "rules/rules.h"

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
