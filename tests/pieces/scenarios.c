/* Scenarios built through calls. */
#include "armies.h"

enum {
    PIECE = GALLOPER_PART_PIECE,
    SIDE = GALLOPER_PART_SIDE,
    OBJECTIVE = GALLOPER_PART_OBJECTIVE,
    NOTE = GALLOPER_PART_NOTE
};

/* Built breadth first, which is not roster order. */
static galloper_army *red_army(void)
{
    galloper_army *army = army_called("Red Army");
    galloper_officer *chief = add_officer(army, NULL, GALLOPER_KIND_GENERAL, "Red");
    galloper_officer *left = add_officer(army, chief, GALLOPER_KIND_BRIGADIER, "Left");

    add_unit(army, chief, GALLOPER_KIND_GUNS, "Guns");
    galloper_unit *foot = add_unit(army, left, GALLOPER_KIND_FOOT, "Foot");
    assert_ok(galloper_unit_set_text(foot, "Coat", "red", NULL));
    assert_ok(galloper_unit_set_text(foot, "order", "attack", NULL));
    return army;
}

static galloper_army *one_man(const char *side, const char *name)
{
    galloper_army *army = army_called(side);

    add_officer(army, NULL, GALLOPER_KIND_GENERAL, name);
    return army;
}

static galloper_scenario *red_and_blue(void)
{
    return scenario_of(red_army(), one_man("Blue", "Blue"));
}

static void assert_no_scenario(const galloper_army *first, const galloper_army *second,
                               const char *cause)
{
    const galloper_army *armies[] = {first, second};
    galloper_scenario *scenario = NULL;

    assert_error(GALLOPER_ERROR_ROSTER, cause, galloper_scenario_new, armies, 2, &scenario);
    assert_that(!scenario);
}

TEST(pieces_are_numbered_side_by_side_and_depth_first)
{
    static const char *const ids[] = {"red", "left", "foot", "guns", "blue"};
    static const int32_t commanders[] = {GALLOPER_NONE, 0, 1, 0, GALLOPER_NONE};
    const galloper_scenario *scenario = red_and_blue();
    int32_t found = 0;

    assert_int(NUMBER(galloper_scenario_count, scenario, PIECE), COUNT(ids));
    for (int32_t i = 0; i < COUNT(ids); i++) {
        assert_text(TEXT(galloper_scenario_text, scenario, PIECE, i, "id"), ids[i]);
        assert_int(NUMBER(galloper_scenario_get, scenario, i, GALLOPER_ATTRIBUTE_COMMANDER),
                   commanders[i]);
        assert_int(NUMBER(galloper_scenario_get, scenario, i, GALLOPER_ATTRIBUTE_SIDE), i == 4);
        assert_ok(galloper_scenario_find(scenario, PIECE, ids[i], &found, NULL));
        assert_int(found, i);
    }
    assert_ok(galloper_scenario_find(scenario, SIDE, "BLUE", &found, NULL));
    assert_int(found, 1);
    assert_text(TEXT(galloper_scenario_text, scenario, SIDE, 0, "id"), "red-army");
    assert_error(GALLOPER_ERROR_UNKNOWN, "\"left\"", galloper_scenario_find, scenario, PIECE,
                 "lfet", &found);
    assert_error(GALLOPER_ERROR_UNKNOWN, "red-army and blue", galloper_scenario_find, scenario,
                 SIDE, "green", &found);
}

TEST(a_scenario_and_its_copies_share_nothing)
{
    galloper_army *red = red_army();
    galloper_scenario *scenario = scenario_of(red, one_man("Blue", "Blue"));
    galloper_scenario *copy = NULL;
    galloper_army *side = NULL;

    assert_ok(galloper_scenario_clone(scenario, &copy));
    assert_ok(galloper_scenario_army(own_scenario(copy), 0, &side));
    galloper_unit *foot = galloper_army_unit(own_army(side), "foot");
    assert_text(TEXT(galloper_unit_text, foot, "order"), "attack");
    assert_text(TEXT(galloper_unit_text, foot, "coat"), "red");
    assert_that(!galloper_army_officer(side, "blue"));

    assert_ok(galloper_unit_set_text(foot, "coat", "green", NULL));
    assert_ok(galloper_unit_set_text(galloper_army_unit(red, "foot"), "coat", "green", NULL));
    assert_ok(galloper_scenario_muster(scenario, dice_from("1")));
    assert_text(TEXT(galloper_scenario_text, scenario, PIECE, 2, "coat"), "red");
    assert_text(TEXT(galloper_scenario_text, copy, PIECE, 2, "coat"), "red");
    assert_text(TEXT(galloper_scenario_text, copy, PIECE, 0, "radius"), "");
}

TEST(the_notes_of_both_armies_are_merged)
{
    galloper_army *blue = one_man("Blue", "Blue");

    assert_ok(galloper_officer_set_text(galloper_army_chief(blue), "Horse", "grey", NULL));
    assert_ok(galloper_officer_set_text(galloper_army_chief(blue), "coat", "blue", NULL));
    const galloper_scenario *scenario = scenario_of(red_army(), blue);
    assert_int(NUMBER(galloper_scenario_count, scenario, NOTE), 2);
    assert_text(TEXT(galloper_scenario_text, scenario, NOTE, 1, "name"), "Horse");
    assert_text(TEXT(galloper_scenario_text, scenario, PIECE, 4, "Coat"), "blue");
    assert_text(TEXT(galloper_scenario_text, scenario, PIECE, 2, "horse"), "");
    assert_status(galloper_scenario_text(scenario, NOTE, 1, "id", NULL, 0, NULL),
                  GALLOPER_ERROR_UNKNOWN);
}

TEST(the_muster_takes_officers_in_roster_order)
{
    static const int32_t pieces[] = {0, 1, 4};
    galloper_scenario *scenario = red_and_blue();
    galloper_dice *dice = dice_from("muster");
    galloper_dice *twin = dice_from("muster");

    assert_ok(galloper_dice_seek(dice, 0, UINT64_MAX - 10));
    assert_status(galloper_scenario_muster(scenario, dice), GALLOPER_ERROR_OVERFLOW);
    assert_that(position_of(dice) == UINT64_MAX - 10);
    assert_text(TEXT(galloper_scenario_text, scenario, PIECE, 0, "personality"), "");

    assert_ok(galloper_dice_seek(dice, 0, 0));
    assert_ok(galloper_scenario_muster(scenario, dice));
    for (int i = 0; i < COUNT(pieces); i++) {
        galloper_officer *officer = galloper_army_chief(one_man("Any", "Any"));

        assert_ok(galloper_officer_muster(officer, twin));
        for (galloper_attribute a = GALLOPER_ATTRIBUTE_PERSONALITY; a <= GALLOPER_ATTRIBUTE_RADIUS;
             a++)
            assert_int(NUMBER(galloper_scenario_get, scenario, pieces[i], a),
                       NUMBER(galloper_officer_get, officer, a));
    }
    assert_int(position_of(dice), position_of(twin));
}

TEST(an_objective_has_a_name_and_a_place_until_the_map_is_dropped)
{
    galloper_scenario *scenario = red_and_blue();
    galloper_point place = {GALLOPER_IN, -2 * GALLOPER_IN};

    assert_ok(galloper_scenario_set_objective(scenario, 6, "The mill", &place, NULL));
    assert_error(GALLOPER_ERROR_RANGE, "1 to 6", galloper_scenario_set_objective, scenario, 7, NULL,
                 NULL);
    assert_error(GALLOPER_ERROR_LENGTH, "100m", galloper_scenario_set_objective, scenario, 6, NULL,
                 &(galloper_point){INT32_MAX, 0});
    place.y = 0;
    assert_ok(galloper_scenario_objective(scenario, 6, &place));
    assert_int(place.y, -2 * GALLOPER_IN);
    assert_text(TEXT(galloper_scenario_text, scenario, OBJECTIVE, 6, "y"), "-2in");
    assert_text(TEXT(galloper_scenario_text, scenario, OBJECTIVE, 6, "kind"), "objective");
    assert_status(galloper_scenario_objective(scenario, 1, &place), GALLOPER_ERROR_BLANK);

    assert_ok(galloper_scenario_drop_map(scenario));
    assert_status(galloper_scenario_objective(scenario, 6, &place), GALLOPER_ERROR_BLANK);
    assert_text(TEXT(galloper_scenario_text, scenario, OBJECTIVE, 6, "name"), "The mill");
}

TEST(armies_that_make_no_scenario_are_refused)
{
    static const char *const faults[][3] = {
        {"arrives", "2", "commander-in-chief"},
        {"x", "1cm", "both x and y"},
        {"y", "1cm", "both x and y"},
    };
    galloper_army *red = red_army();
    galloper_army *blue = NULL;

    assert_no_scenario(red, army_called("Blue"), "no commander-in-chief");
    assert_no_scenario(red, one_man("Blue", "Left"), "\"left\"");
    assert_no_scenario(red, one_man("red army", "Blue"), "both sides");
    for (int i = 0; i < COUNT(faults); i++) {
        blue = one_man("Blue", "Blue");
        assert_ok(
            galloper_officer_set_text(galloper_army_chief(blue), faults[i][0], faults[i][1], NULL));
        assert_no_scenario(red, blue, faults[i][2]);
    }
    assert_ok(galloper_officer_set_text(galloper_army_chief(blue), "x", "0", NULL));
    assert_no_scenario(red, blue, "all pieces or to none");
    assert_ok(
        galloper_officer_set_text(galloper_army_officer(red, "left"), "foot_radius", "6in", NULL));
    assert_no_scenario(red, one_man("Blue", "Blue"), "needs a radius");
}

TEST(bad_arguments_are_refused)
{
    galloper_scenario *scenario = red_and_blue();
    const galloper_army *armies[] = {red_army(), NULL};
    galloper_army *army = NULL;
    galloper_point place;
    int32_t value = 0;

    assert_error(GALLOPER_ERROR_ROSTER, "two armies", galloper_scenario_new, armies, 1, &scenario);
    assert_status(galloper_scenario_army(scenario, 2, &army), GALLOPER_ERROR_RANGE);
    assert_status(galloper_scenario_count(scenario, 0, &value), GALLOPER_ERROR_RANGE);
    assert_status(galloper_scenario_find(scenario, NOTE, "coat", &value, NULL),
                  GALLOPER_ERROR_RANGE);
    assert_status(galloper_scenario_get(scenario, 5, 1, &value), GALLOPER_ERROR_RANGE);
    assert_status(galloper_scenario_objective(scenario, 0, &place), GALLOPER_ERROR_RANGE);
    assert_status(galloper_scenario_text(scenario, OBJECTIVE, 0, "id", NULL, 0, NULL),
                  GALLOPER_ERROR_RANGE);

    assert_status(galloper_scenario_new(armies, 2, &scenario, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_new(NULL, 2, &scenario, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_clone(NULL, &scenario), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_set_objective(NULL, 1, NULL, NULL, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_objective(scenario, 1, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_drop_map(NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_muster(scenario, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_army(NULL, 0, &army), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_count(NULL, PIECE, &value), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_find(scenario, PIECE, NULL, &value, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_get(NULL, 0, 1, &value), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_get(scenario, 0, 1, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_scenario_text(scenario, PIECE, 0, NULL, NULL, 0, NULL),
                  GALLOPER_ERROR_NULL);
    galloper_scenario_free(NULL);
}
