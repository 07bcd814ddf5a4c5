/* The four handles from one battle to the next. */
#include "fixtures.h"

#include <string.h>

static void free_army(void *army)
{
    galloper_army_free(army);
}

static galloper_army *side_of(const char *scenario, int32_t side)
{
    galloper_army *army = NULL;
    assert_ok(galloper_scenario_army(scenario_named(scenario), side, &army));
    return at_end(army, free_army);
}

static galloper_army *read_back(const galloper_army *army)
{
    const char *text = TEXT(galloper_army_write, army);
    galloper_army *copy = NULL;
    assert_ok(galloper_army_read(text, strlen(text), 0, &copy, NULL));
    assert_text(TEXT(galloper_army_write, copy), text);
    return at_end(copy, free_army);
}

TEST(an_army_reads_back_even_if_empty_or_unfit_for_a_battle)
{
    galloper_army *army = NULL;
    galloper_officer *chief = NULL;
    assert_ok(galloper_army_new("1/95, Nord", &army, NULL));
    at_end(army, free_army);
    assert_text(TEXT(galloper_army_text, read_back(army), "name"), "1/95, Nord");
    assert_ok(
        galloper_army_add_officer(army, NULL, GALLOPER_KIND_BRIGADIER, NULL, "Ney", &chief, NULL));
    assert_ok(galloper_officer_set(chief, GALLOPER_ATTRIBUTE_X, -1234567, NULL));
    assert_ok(galloper_officer_set_text(chief, "Parent", "007\n\"x\"", NULL));
    assert_ok(galloper_officer_set_text(chief, "unused", "", NULL));

    const galloper_army *copy = read_back(army);
    assert_int(NUMBER(galloper_officer_get, galloper_army_chief(copy), GALLOPER_ATTRIBUTE_X),
               -1234567);
    assert_text(TEXT(galloper_officer_text, galloper_army_chief(copy), "parent"), "007\n\"x\"");
    assert_text(TEXT(galloper_army_text, copy, "notes"), "Parent\nunused\n");
}

TEST(an_officer_is_written_alone_and_each_reader_takes_only_its_own)
{
    const galloper_army *army = side_of("quatre-bras", 0);
    const char *text = TEXT(galloper_officer_write, galloper_army_officer(army, "jerome"));
    galloper_officer *alone = NULL;
    assert_ok(galloper_officer_read(text, strlen(text), 0, &alone, NULL));
    assert_int(NUMBER(galloper_officer_get, alone, GALLOPER_ATTRIBUTE_ARRIVES), 4);
    assert_that(!galloper_officer_commander(alone) && !galloper_officer_next_unit(alone, NULL));
    assert_text(TEXT(galloper_officer_write, alone), text);
    galloper_officer_free(alone);

    galloper_army *none = NULL;
    assert_error(GALLOPER_ERROR_ROSTER, "one army", galloper_army_read, text, strlen(text), 0,
                 &none);
    text = TEXT(galloper_scenario_write, scenario_named("tape"));
    assert_error(GALLOPER_ERROR_ROSTER, "one army", galloper_army_read, text, strlen(text), 0,
                 &none);
    assert_error(GALLOPER_ERROR_ROSTER, "lone", galloper_officer_read, text, strlen(text), 0,
                 &alone);
}

TEST(an_adopted_officer_brings_his_command_and_leaves_his_army)
{
    galloper_army *french = side_of("quatre-bras", 0);
    galloper_army *allied = side_of("quatre-bras", 1);
    galloper_officer *picton = galloper_army_officer(allied, "picton");
    galloper_officer *adopted = NULL;
    assert_ok(galloper_unit_set_text(galloper_army_unit(allied, "pack"), "kilts", "yes", NULL));
    assert_ok(galloper_army_adopt(french, galloper_army_chief(french), picton, &adopted, NULL));

    assert_that(galloper_unit_commander(galloper_army_unit(french, "pack")) == adopted);
    assert_text(TEXT(galloper_unit_text, galloper_army_unit(french, "pack"), "kilts"), "yes");
    assert_that(!galloper_army_unit(allied, "pack") && !galloper_officer_commander(picton));
    assert_error(GALLOPER_ERROR_ROSTER, "attach", galloper_army_adopt, french, adopted, adopted,
                 NULL);
}

TEST(an_adoption_with_a_clash_of_ids_changes_neither_army)
{
    galloper_army *french = side_of("quatre-bras", 0);
    galloper_army *allied = side_of("quatre-bras", 1);
    assert_ok(galloper_army_add_unit(french, galloper_army_chief(french), GALLOPER_KIND_FOOT,
                                     "best", NULL, NULL, NULL));
    const char *before = TEXT(galloper_army_write, french);
    assert_error(GALLOPER_ERROR_ROSTER, "\"best\"", galloper_army_adopt, french,
                 galloper_army_chief(french), galloper_army_officer(allied, "picton"), NULL);
    assert_text(TEXT(galloper_army_write, french), before);
    assert_text(TEXT(galloper_army_write, allied),
                TEXT(galloper_army_write, side_of("quatre-bras", 1)));
}

TEST(a_successor_takes_over_all_that_the_chief_had)
{
    galloper_army *armies[] = {side_of("quatre-bras", 0), side_of("quatre-bras", 1)};
    galloper_officer *ney = galloper_army_chief(armies[0]);
    galloper_officer *jerome = galloper_army_officer(armies[0], "jerome");
    assert_ok(galloper_officer_succeed(jerome, NULL));
    assert_that(galloper_army_chief(armies[0]) == jerome &&
                !galloper_army_officer(armies[0], "ney"));
    assert_that(galloper_officer_commander(galloper_army_officer(read_back(armies[0]), "foy")));
    assert_error(GALLOPER_ERROR_ROSTER, "already", galloper_officer_succeed, jerome);
    assert_error(GALLOPER_ERROR_ROSTER, "removed", galloper_officer_succeed, ney);

    galloper_scenario *next = NULL;
    assert_ok(galloper_scenario_new((const galloper_army *const *)armies, 2, &next, NULL));
    assert_text(TEXT(galloper_scenario_text, own_scenario(next), GALLOPER_PART_PIECE, 0, "id"),
                "jerome");
    assert_int(NUMBER(galloper_scenario_count, next, GALLOPER_PART_PIECE),
               NUMBER(galloper_scenario_count, scenario_named("quatre-bras"), GALLOPER_PART_PIECE) -
                   1);
}

TEST(a_promoted_brigadier_has_one_radius_for_all)
{
    galloper_officer *marwitz = galloper_army_officer(side_of("mollwitz", 0), "marwitz");
    assert_int(NUMBER(galloper_officer_reach, marwitz, GALLOPER_KIND_FOOT), 6 * GALLOPER_IN);
    assert_ok(galloper_officer_set(marwitz, GALLOPER_ATTRIBUTE_KIND, GALLOPER_KIND_GENERAL, NULL));
    assert_int(NUMBER(galloper_officer_reach, marwitz, GALLOPER_KIND_FOOT), 11 * GALLOPER_IN);
    assert_error(GALLOPER_ERROR_RANGE, "officer", galloper_officer_set_text, marwitz, "kind",
                 "foot");
}

TEST(a_bag_reads_back_in_mid_turn_and_never_from_a_part_of_its_text)
{
    galloper_bag *bag = NULL;
    galloper_bag *copy = NULL;
    assert_ok(galloper_bag_new(2, &bag));
    assert_ok(galloper_bag_add(bag, 1, 12, GALLOPER_WHEN_NOW));
    assert_ok(galloper_bag_add(bag, 0, 2, GALLOPER_WHEN_NEXT_TURN));
    assert_ok(galloper_bag_take(bag, 1));
    const char *text = TEXT(galloper_bag_write, bag);
    assert_ok(galloper_bag_read(text, strlen(text), &copy, NULL));
    assert_int(NUMBER(galloper_bag_count, copy, GALLOPER_NONE, GALLOPER_WHEN_NOW), 11);
    assert_int(NUMBER(galloper_bag_count, copy, GALLOPER_NONE, GALLOPER_WHEN_NEXT_TURN), 14);
    galloper_bag_free(bag);
    galloper_bag_free(copy);
    for (size_t size = 0; size < strlen(text); size++)
        assert_that(galloper_bag_read(text, size, &copy, NULL) != GALLOPER_OK);
    text = format("%smore\n", text);
    assert_error(GALLOPER_ERROR_SYNTAX, "end", galloper_bag_read, text, strlen(text), &copy);
}

static void ride_once(galloper_adc *adc, galloper_ride *ride)
{
    assert_ok(galloper_adc_ride(adc, 1, NULL));
    assert_ok(galloper_adc_state(adc, ride));
    if (!ride->actions)
        assert_ok(galloper_adc_next_turn(adc));
}

TEST_EACH(a_rider_read_back_after_every_action_rides_the_same, 2)
{
    const galloper_rules *rules = rules_from("clausewitz adc.actions=3 adc.move=37mm");
    galloper_adc *adc = NULL;
    galloper_adc *twin = NULL;
    assert_ok(_i ? galloper_adc_new_by_tape(rules, 987654, INT32_MIN, &adc)
                 : galloper_adc_new_on_map(rules, &(galloper_point){-7, 13},
                                           &(galloper_point){712345, -456789}, INT32_MAX, &adc));
    assert_ok(galloper_adc_clone(adc, &twin));
    for (galloper_ride ride = {0}, again; !ride.arrived;) {
        const char *text = TEXT(galloper_adc_write, twin);
        galloper_adc_free(twin);
        assert_that(galloper_adc_read(text, strlen(text) - 1, &twin, NULL) != GALLOPER_OK);
        assert_ok(galloper_adc_read(text, strlen(text), &twin, NULL));
        ride_once(adc, &ride);
        ride_once(twin, &again);
        assert_int(memcmp(&ride, &again, sizeof ride), 0);
    }
    galloper_adc_free(adc);
    galloper_adc_free(twin);
}
