#include "pieces/adc.h"

#include "base/geometry.h"
#include "base/memory.h"

#include <stdlib.h>

static void begin_leg(galloper_adc *adc, galloper_point target)
{
    adc->leg_start = adc->ride.place;
    adc->leg_ridden = 0;
    adc->target = target;
    adc->ride.distance = glpr_distance(adc->ride.place, target);
}

static galloper_adc rider_for(const galloper_rules *rules, int32_t message)
{
    return (galloper_adc){
        .ride = {.message = message, .actions = rules->adc.actions},
        .actions_a_turn = rules->adc.actions,
        .move = rules->adc.move,
    };
}

galloper_status galloper_adc_new_on_map(const galloper_rules *rules, const galloper_point *from,
                                        const galloper_point *to, int32_t message,
                                        galloper_adc **adc)
{
    if (!rules || !from || !to)
        return GALLOPER_ERROR_NULL;
    if (!glpr_is_place(*from) || !glpr_is_place(*to))
        return GALLOPER_ERROR_LENGTH;
    galloper_adc made = rider_for(rules, message);
    made.ride.on_map = 1;
    made.ride.place = *from;
    begin_leg(&made, *to);
    return galloper_adc_clone(&made, adc);
}

galloper_status galloper_adc_new_by_tape(const galloper_rules *rules, galloper_length distance,
                                         int32_t message, galloper_adc **adc)
{
    if (!rules)
        return GALLOPER_ERROR_NULL;
    galloper_adc made = rider_for(rules, message);
    GLPR_TRY(galloper_adc_measure(&made, distance, NULL));
    return galloper_adc_clone(&made, adc);
}

galloper_status galloper_adc_clone(const galloper_adc *adc, galloper_adc **copy)
{
    if (!adc || !copy)
        return GALLOPER_ERROR_NULL;
    galloper_adc *made = glpr_duplicate(adc, 1, sizeof *adc);
    if (!made)
        return GALLOPER_ERROR_MEMORY;
    *copy = made;
    return GALLOPER_OK;
}

void galloper_adc_free(galloper_adc *adc)
{
    free(adc);
}

static galloper_status check_riding(const galloper_adc *adc, galloper_error *error)
{
    return adc->ride.arrived
               ? GLPR_FAIL(error, GALLOPER_ERROR_REFUSED, "the ADC has delivered his message")
               : GALLOPER_OK;
}

galloper_status galloper_adc_aim(galloper_adc *adc, const galloper_point *to, galloper_error *error)
{
    if (!adc || !to)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!glpr_is_place(*to))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_LENGTH);
    if (!adc->ride.on_map)
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED,
                         "the ADC rides by tape, so he needs a distance, not a place");
    GLPR_TRY(check_riding(adc, error));
    if (!glpr_same_place(*to, adc->target))
        begin_leg(adc, *to);
    return GALLOPER_OK;
}

galloper_status galloper_adc_measure(galloper_adc *adc, galloper_length distance,
                                     galloper_error *error)
{
    if (!adc)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!glpr_is_length(distance))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_LENGTH);
    if (adc->ride.on_map)
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED,
                         "the ADC rides on a map, so he needs a place, not a distance");
    GLPR_TRY(check_riding(adc, error));
    adc->ride.distance = distance;
    return GALLOPER_OK;
}

void glpr_adc_locate(galloper_adc *adc)
{
    adc->ride.place = glpr_move_toward(adc->leg_start, adc->target, adc->leg_ridden);
    adc->ride.distance = glpr_distance(adc->ride.place, adc->target);
}

static void ride_one_action(galloper_adc *adc)
{
    galloper_ride *ride = &adc->ride;
    ride->actions--;
    if (adc->ride.on_map) {
        adc->leg_ridden += adc->move;
        ride->arrived =
            !glpr_ride_left(glpr_distance(adc->leg_start, adc->target), adc->leg_ridden);
        glpr_adc_locate(adc);
    } else {
        ride->distance = glpr_ride_left(ride->distance, adc->move);
        ride->arrived = !ride->distance;
    }
}

galloper_status galloper_adc_ride(galloper_adc *adc, int32_t actions, galloper_error *error)
{
    if (!adc)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (actions < 1)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "an ADC rides for 1 action or more, not %d",
                         actions);
    GLPR_TRY(check_riding(adc, error));
    if (actions > adc->ride.actions)
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED,
                         "the ADC has %d of his %d actions left this turn", adc->ride.actions,
                         adc->actions_a_turn);
    for (; actions && !adc->ride.arrived; actions--)
        ride_one_action(adc);
    return GALLOPER_OK;
}

galloper_status galloper_adc_next_turn(galloper_adc *adc)
{
    if (!adc)
        return GALLOPER_ERROR_NULL;
    adc->ride.actions = adc->actions_a_turn;
    if (adc->ride.on_map)
        begin_leg(adc, adc->target);
    return GALLOPER_OK;
}

galloper_status galloper_adc_state(const galloper_adc *adc, galloper_ride *ride)
{
    if (!adc || !ride)
        return GALLOPER_ERROR_NULL;
    *ride = adc->ride;
    return GALLOPER_OK;
}
