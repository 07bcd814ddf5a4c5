/* An ADC on his own. */
#include "fixtures.h"

#include <string.h>

static void free_adc(void *adc)
{
    galloper_adc_free(adc);
}

static galloper_adc *by_tape(const char *rules, galloper_length distance)
{
    galloper_adc *adc = NULL;

    assert_ok(galloper_adc_new_by_tape(rules_from(rules), distance, 77, &adc));
    return at_end(adc, free_adc);
}

/* He starts from the origin. */
static galloper_adc *on_map(const char *rules, galloper_length x, galloper_length y)
{
    galloper_adc *adc = NULL;

    assert_ok(galloper_adc_new_on_map(rules_from(rules), &(galloper_point){0, 0},
                                      &(galloper_point){x, y}, 77, &adc));
    return at_end(adc, free_adc);
}

static galloper_ride state(const galloper_adc *adc)
{
    galloper_ride ride;

    assert_ok(galloper_adc_state(adc, &ride));
    return ride;
}

static galloper_ride after(galloper_adc *adc, int32_t actions)
{
    assert_ok(galloper_adc_ride(adc, actions, NULL));
    return state(adc);
}

TEST(a_ride_is_five_actions_of_8cm_a_turn)
{
    galloper_adc *adc = by_tape("clausewitz", 50 * GALLOPER_CM);

    assert_int(after(adc, 1).distance, 42 * GALLOPER_CM);
    assert_error(GALLOPER_ERROR_REFUSED, "has 4 of his 5 actions left", galloper_adc_ride, adc, 5);
    assert_int(after(adc, 4).distance, 10 * GALLOPER_CM);
    assert_status(galloper_adc_ride(adc, 1, NULL), GALLOPER_ERROR_REFUSED);
    assert_ok(galloper_adc_next_turn(adc));
    assert_ok(galloper_adc_measure(adc, 17 * GALLOPER_CM, NULL));

    galloper_ride ride = after(adc, 5);
    assert_int(ride.arrived, 1);
    assert_int(ride.actions, 2);
    assert_int(ride.distance, 0);
    assert_int(ride.message, 77);
    assert_status(galloper_adc_ride(adc, 1, NULL), GALLOPER_ERROR_REFUSED);
    assert_error(GALLOPER_ERROR_REFUSED, "has delivered", galloper_adc_measure, adc, 1);
}

TEST(he_arrives_if_the_distance_is_no_more_than_his_ride)
{
    assert_int(after(by_tape("clausewitz", 400000), 5).arrived, 1);
    assert_int(after(by_tape("clausewitz", 400001), 5).arrived, 0);
    assert_int(after(by_tape("tricorne", 24 * GALLOPER_IN), 1).arrived, 1);
    assert_int(after(by_tape("clausewitz", 0), 1).arrived, 1);
    assert_int(after(on_map("clausewitz", 400001, 0), 5).arrived, 0);
    assert_int(after(on_map("clausewitz adc.actions=100 adc.move=300m", GALLOPER_FARTHEST, 1), 100)
                   .actions,
               99);

    /* The distance is rounded down before it is compared. */
    galloper_ride ride = after(on_map("clausewitz", 400000, 800), 5);
    assert_int(ride.arrived, 1);
    assert_int(ride.place.x, 400000);
    assert_int(ride.place.y, 800);
}

TEST(each_coordinate_is_rounded_away_from_zero)
{
    /* The distance is 1,414,213, so each moves by 282,842.8. */
    galloper_ride ride = after(on_map("clausewitz", GALLOPER_M, -GALLOPER_M), 5);

    assert_int(ride.place.x, 282843);
    assert_int(ride.place.y, -282843);
    assert_int(after(on_map("clausewitz", GALLOPER_FARTHEST, -1), 1).place.y, -1);
}

TEST(action_by_action_ends_each_turn_where_all_at_once_would)
{
    galloper_adc *slow = on_map("clausewitz", 1234567, -765431);
    galloper_adc *quick = NULL;
    int turns = 0;

    assert_ok(galloper_adc_clone(slow, &quick));
    at_end(quick, free_adc);
    for (; !state(quick).arrived; turns++) {
        galloper_ride expected = after(quick, 5);
        galloper_ride ride = state(slow);

        while (ride.actions && !ride.arrived) {
            assert_ok(galloper_adc_aim(slow, &(galloper_point){1234567, -765431}, NULL));
            ride = after(slow, 1);
        }
        assert_int(memcmp(&ride, &expected, sizeof ride), 0);
        assert_ok(galloper_adc_next_turn(slow));
        assert_ok(galloper_adc_next_turn(quick));
    }
    assert_int(turns, 4);
}

TEST(he_rides_toward_where_his_target_is_now)
{
    galloper_adc *adc = on_map("clausewitz", GALLOPER_M, 0);

    assert_int(after(adc, 2).place.x, 16 * GALLOPER_CM);
    assert_ok(galloper_adc_aim(adc, &(galloper_point){16 * GALLOPER_CM, GALLOPER_M}, NULL));

    galloper_ride ride = after(adc, 3);
    assert_int(ride.place.x, 16 * GALLOPER_CM);
    assert_int(ride.place.y, 24 * GALLOPER_CM);
    assert_int(ride.distance, 76 * GALLOPER_CM);
}

TEST(bad_arguments_are_refused)
{
    const galloper_rules *rules = rules_from("clausewitz");
    const galloper_point here = {0, 0};
    const galloper_point beyond = {GALLOPER_FARTHEST + 1, 0};
    galloper_adc *taped = by_tape("clausewitz", 9);
    galloper_adc *mapped = on_map("clausewitz", 9, 0);

    assert_status(galloper_adc_ride(taped, 0, NULL), GALLOPER_ERROR_RANGE);
    assert_that(state(mapped).on_map == 1 && state(taped).on_map == 0);
    assert_error(GALLOPER_ERROR_REFUSED, "rides by tape", galloper_adc_aim, taped, &here);
    assert_error(GALLOPER_ERROR_REFUSED, "rides on a map", galloper_adc_measure, mapped, 1);
    assert_status(galloper_adc_measure(taped, GALLOPER_LONGEST + 1, NULL), GALLOPER_ERROR_LENGTH);
    assert_status(galloper_adc_aim(mapped, &beyond, NULL), GALLOPER_ERROR_LENGTH);
    assert_status(galloper_adc_new_by_tape(rules, -1, 0, &taped), GALLOPER_ERROR_LENGTH);
    assert_status(galloper_adc_new_on_map(rules, &here, &beyond, 0, &mapped),
                  GALLOPER_ERROR_LENGTH);
    assert_int(state(taped).distance, 9);
    assert_int(state(mapped).distance, 9);

    assert_status(galloper_adc_new_by_tape(NULL, 1, 0, &taped), GALLOPER_ERROR_NULL);
    assert_status(galloper_adc_new_on_map(rules, NULL, &here, 0, &mapped), GALLOPER_ERROR_NULL);
    assert_status(galloper_adc_clone(taped, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_adc_aim(mapped, NULL, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_adc_measure(NULL, 1, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_adc_ride(NULL, 1, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_adc_next_turn(NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_adc_state(taped, NULL), GALLOPER_ERROR_NULL);
    galloper_adc_free(NULL);
}
