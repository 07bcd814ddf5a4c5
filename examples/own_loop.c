/*
 * A bag and ADCs in a turn loop of one's own. Three armies race to wake their reserves: each chit
 * drawn lets that army's ADC ride for two actions, and a reserve adds a chit from the next turn on.
 */
#include <galloper/galloper.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    ARMIES = 3
};

static const char *const names[ARMIES] = {"French", "Allied", "Prussian"};
static const galloper_length distances[ARMIES] = {30 * GALLOPER_CM, 45 * GALLOPER_CM,
                                                  70 * GALLOPER_CM};

static void must(galloper_status status)
{
    if (status != GALLOPER_OK) {
        fprintf(stderr, "%s\n", galloper_status_message(status));
        exit(EXIT_FAILURE);
    }
}

/* Returns 1 if this is the chit on which the ADC arrives. */
static int use_chit(galloper_bag *bag, int32_t army, galloper_adc *adc)
{
    galloper_ride ride;
    char left[32];

    must(galloper_adc_state(adc, &ride));
    if (ride.arrived) {
        printf("  %s: the army marches.\n", names[army]);
        return 0;
    }
    must(galloper_adc_ride(adc, 2, NULL));
    must(galloper_adc_state(adc, &ride));
    if (ride.arrived) {
        printf("  %s: the ADC delivers objective %d.\n", names[army], ride.message);
        must(galloper_bag_add(bag, army, 1, GALLOPER_WHEN_NEXT_TURN));
    } else {
        must(galloper_length_text(ride.distance, GALLOPER_CM, left, sizeof left, NULL));
        printf("  %s: the ADC has %s to go.\n", names[army], left);
    }
    return ride.arrived;
}

int main(void)
{
    galloper_rules *rules;
    galloper_dice *dice;
    galloper_bag *bag;
    galloper_adc *adcs[ARMIES];

    must(galloper_rules_new(GALLOPER_PRESET_CLAUSEWITZ, &rules));
    must(galloper_dice_new_integer(1815, &dice));
    must(galloper_bag_new(ARMIES, &bag));
    for (int32_t army = 0; army < ARMIES; army++) {
        must(galloper_bag_add(bag, army, 2, GALLOPER_WHEN_NOW));
        must(galloper_adc_new_by_tape(rules, distances[army], army + 1, &adcs[army]));
    }

    for (int turn = 1, riding = ARMIES; riding > 0; turn++) {
        int32_t chits;
        int32_t army;

        must(galloper_bag_refill(bag));
        must(galloper_bag_count(bag, GALLOPER_NONE, GALLOPER_WHEN_NOW, &chits));
        printf("Turn %d, with %d chits in the bag.\n", turn, chits);
        for (; chits > 0; chits--) {
            must(galloper_bag_draw(bag, dice, &army));
            riding -= use_chit(bag, army, adcs[army]);
        }
        for (army = 0; army < ARMIES; army++)
            must(galloper_adc_next_turn(adcs[army]));
    }

    for (int32_t army = 0; army < ARMIES; army++)
        galloper_adc_free(adcs[army]);
    galloper_bag_free(bag);
    galloper_dice_free(dice);
    galloper_rules_free(rules);
    return 0;
}
