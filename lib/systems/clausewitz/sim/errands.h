/* What the ADCs that a general could send on a ride are worth, now and later. */
#ifndef GLPR_SYSTEMS_CLAUSEWITZ_SIM_ERRANDS_H
#define GLPR_SYSTEMS_CLAUSEWITZ_SIM_ERRANDS_H

#include "systems/clausewitz/sim/outlook.h"

/* What an order to one unit is worth: where he stands, at the ride's end, and at its best stop. */
typedef struct glpr_prospect {
    int32_t here, at_end;
    glpr_gamble best;
    bool is_best_here;
} glpr_prospect;

/* What an ADC to one inactive piece would do. */
typedef struct glpr_errand {
    const glpr_recipient *recipient;
    int32_t rides;            /* from the best stop */
    galloper_length from_end; /* of the ride */
    bool is_best_here;
    int32_t chance;      /* that he gets there */
    glpr_prospect order; /* to a unit, once it is active */
} glpr_errand;

/* An errand for each inactive piece. */
typedef struct glpr_queue {
    int32_t ready;                                /* how many, from the first, can go this turn */
    const glpr_errand *now[GLPR_MOST_CONSIDERED]; /* by what is gained by sending this turn */
    uint8_t later[GLPR_MOST_CONSIDERED]; /* their places, by what is lost in each further turn */
} glpr_queue;

/* Takes in one more stop of a ride. The first is where he stands. */
void glpr_errand_stop_at(glpr_errand *errand, const glpr_outlook *outlook, galloper_point place,
                         bool is_first);

/* A unit can be ordered in the turn of the last ride. A general has no chits until the next. */
static inline int32_t glpr_delay_of(const glpr_errand *errand, int32_t rides)
{
    return rides - errand->recipient->who->is_unit;
}

/* `favourite` is a recipient who goes first whatever is gained, or GALLOPER_NONE. */
void glpr_queue_errands(glpr_queue *queue, const glpr_outlook *outlook, const glpr_errand *errands,
                        int32_t favourite);

/* The value, in later turns, of an ADC that goes after some turns of saving. */
int64_t glpr_value_if_sent(const glpr_outlook *outlook, const glpr_errand *errand, int32_t saving);

/* The value of a whole queue, if its first few go in that way. */
int64_t glpr_value_of_queue(const glpr_outlook *outlook, const glpr_queue *queue, int32_t sent,
                            int32_t saving);

#endif
