/* What officers and units are: their attributes, as numbers and as text, and the muster. */
#include "armies.h"

static void free_officer(void *officer)
{
    galloper_officer_free(officer);
}

static galloper_officer *lone(galloper_kind kind)
{
    galloper_officer *officer = NULL;

    assert_ok(galloper_officer_new(kind, NULL, "Marwitz", &officer, NULL));
    return at_end(officer, free_officer);
}

static galloper_unit *some_unit(void)
{
    galloper_army *army = army_called("Prussia");

    return add_unit(army, add_officer(army, NULL, GALLOPER_KIND_GENERAL, "Frederick"),
                    GALLOPER_KIND_HORSE, "Gensdarmes");
}

static int32_t get(const galloper_officer *officer, galloper_attribute attribute)
{
    return NUMBER(galloper_officer_get, officer, attribute);
}

TEST(a_new_officer_is_rated_3_and_otherwise_blank)
{
    const galloper_officer *officer = lone(GALLOPER_KIND_BRIGADIER);
    int32_t value = 0;

    assert_int(get(officer, GALLOPER_ATTRIBUTE_KIND), GALLOPER_KIND_BRIGADIER);
    assert_int(get(officer, GALLOPER_ATTRIBUTE_RATING), 3);
    assert_int(get(officer, GALLOPER_ATTRIBUTE_OBJECTIVES), 0);
    for (galloper_attribute a = GALLOPER_ATTRIBUTE_SIDE; a <= GALLOPER_ATTRIBUTE_PIPS; a++)
        if (a != GALLOPER_ATTRIBUTE_RATING && a != GALLOPER_ATTRIBUTE_OBJECTIVES)
            assert_status(galloper_officer_get(officer, a, &value), GALLOPER_ERROR_BLANK);
    assert_status(galloper_officer_get(officer, 0, &value), GALLOPER_ERROR_RANGE);
    assert_text(TEXT(galloper_officer_text, officer, "radius"), "");
    assert_text(TEXT(galloper_officer_text, officer, "kind"), "brigadier");
}

TEST(the_muster_rolls_personality_then_initiative_then_radius)
{
    galloper_dice *dice = dice_from("Mollwitz");
    galloper_dice *twin = dice_from("Mollwitz");

    for (int n = 0; n < 50; n++) {
        galloper_officer *officer = lone(GALLOPER_KIND_BRIGADIER);
        int32_t personality = NUMBER(galloper_dice_roll, twin, 4);
        int32_t first = NUMBER(galloper_dice_roll, twin, 3);
        int32_t second = NUMBER(galloper_dice_roll, twin, 3);
        int32_t total = 0;
        int32_t highest = 0;

        for (int i = 0; i < 3; i++) {
            int32_t face = NUMBER(galloper_dice_roll_average, twin);

            total += face;
            highest = face > highest ? face : highest;
        }
        assert_ok(galloper_officer_muster(officer, dice));
        assert_int(get(officer, GALLOPER_ATTRIBUTE_PERSONALITY), personality);
        assert_int(get(officer, GALLOPER_ATTRIBUTE_INITIATIVE), first < second ? first : second);
        assert_int(get(officer, GALLOPER_ATTRIBUTE_RADIUS), total * GALLOPER_IN);
        assert_int(get(officer, GALLOPER_ATTRIBUTE_FOOT_RADIUS), (total - highest) * GALLOPER_IN);
    }
}

TEST(the_muster_rolls_only_what_is_blank_and_all_of_it_or_none)
{
    galloper_officer *officer = lone(GALLOPER_KIND_GENERAL);
    galloper_dice *dice = dice_from("Mollwitz");

    assert_ok(galloper_dice_seek(dice, 0, UINT64_MAX - 1));
    assert_status(galloper_officer_muster(officer, dice), GALLOPER_ERROR_OVERFLOW);
    assert_text(TEXT(galloper_officer_text, officer, "personality"), "");

    assert_ok(galloper_officer_set(officer, GALLOPER_ATTRIBUTE_INITIATIVE, 3, NULL));
    assert_ok(galloper_officer_set(officer, GALLOPER_ATTRIBUTE_RADIUS, 1, NULL));
    assert_ok(galloper_officer_muster(officer, dice));
    assert_that(position_of(dice) == UINT64_MAX);
    assert_int(get(officer, GALLOPER_ATTRIBUTE_INITIATIVE), 3);
    assert_int(get(officer, GALLOPER_ATTRIBUTE_RADIUS), 1);
}

TEST(a_brigadier_has_a_shorter_reach_for_foot_and_guns)
{
    static const int32_t inches[] = {11, 11, 6, 11, 6};
    galloper_officer *officer = lone(GALLOPER_KIND_BRIGADIER);
    galloper_length reach = 0;

    assert_status(galloper_officer_reach(officer, GALLOPER_KIND_FOOT, &reach),
                  GALLOPER_ERROR_BLANK);
    assert_ok(galloper_officer_set_text(officer, "radius", "11in", NULL));
    assert_int(NUMBER(galloper_officer_reach, officer, GALLOPER_KIND_FOOT), 11 * GALLOPER_IN);
    assert_ok(galloper_officer_set_text(officer, "foot_radius", "6in", NULL));
    for (galloper_kind kind = GALLOPER_KIND_GENERAL; kind <= GALLOPER_KIND_GUNS; kind++)
        assert_int(NUMBER(galloper_officer_reach, officer, kind), inches[kind - 1] * GALLOPER_IN);
    assert_status(galloper_officer_reach(officer, 0, &reach), GALLOPER_ERROR_RANGE);
}

TEST(a_column_is_the_same_as_text_and_as_a_number)
{
    static const struct {
        const char *column, *typed, *shown;
        int32_t value;
    } cases[] = {
        {"rating", "5", "5", 5},
        {"personality", "Careful", "careful", GALLOPER_PERSONALITY_CAREFUL},
        {"initiative", " 2 ", "2", 2},
        {"radius", "11 in", "11in", 279400},
        {"foot_radius", "20cm", "20cm", 200000},
        {"objectives", "4", "4", 8},
        {"objectives", "6, 1 and 3", "1 3 6", 37},
        {"arrives", "Turn 4", "4", 4},
        {"arrives", "on call", "call", GALLOPER_ARRIVES_ON_CALL},
        {"x", "-1m", "-100cm", -1000000},
        {"y", "12.5cm", "12.5cm", 125000},
    };
    galloper_officer *typed = lone(GALLOPER_KIND_BRIGADIER);
    galloper_officer *given = lone(GALLOPER_KIND_BRIGADIER);

    for (int i = 0; i < COUNT(cases); i++) {
        galloper_attribute attribute = 0;

        context("%s", cases[i].column);
        assert_ok(galloper_name_parse(GALLOPER_NAMES_ATTRIBUTE, cases[i].column, &attribute, NULL));
        assert_ok(galloper_officer_set_text(typed, cases[i].column, cases[i].typed, NULL));
        assert_int(get(typed, attribute), cases[i].value);
        assert_ok(galloper_officer_set(given, attribute, cases[i].value, NULL));
        assert_text(TEXT(galloper_officer_text, given, cases[i].column), cases[i].shown);
    }
    assert_ok(galloper_officer_set_text(typed, "rating", "", NULL));
    assert_int(get(typed, GALLOPER_ATTRIBUTE_RATING), 3);
    assert_ok(galloper_officer_set_text(typed, "arrives", " ", NULL));
    assert_text(TEXT(galloper_officer_text, typed, "arrives"), "");
}

TEST(a_bad_number_is_refused)
{
    static const struct {
        galloper_attribute attribute;
        int32_t value;
        galloper_status status;
        const char *cause;
    } cases[] = {
        {GALLOPER_ATTRIBUTE_RATING, 0, GALLOPER_ERROR_RATING, "1 to 5"},
        {GALLOPER_ATTRIBUTE_RATING, 6, GALLOPER_ERROR_RATING, "1 to 5"},
        {GALLOPER_ATTRIBUTE_PERSONALITY, 5, GALLOPER_ERROR_PERSONALITY, "steady"},
        {GALLOPER_ATTRIBUTE_INITIATIVE, 4, GALLOPER_ERROR_INITIATIVE, "1 to 3"},
        {GALLOPER_ATTRIBUTE_RADIUS, -1, GALLOPER_ERROR_LENGTH, "300m"},
        {GALLOPER_ATTRIBUTE_FOOT_RADIUS, 1, GALLOPER_ERROR_ROSTER, "brigadier"},
        {GALLOPER_ATTRIBUTE_OBJECTIVES, 64, GALLOPER_ERROR_RANGE, "1 to 6"},
        {GALLOPER_ATTRIBUTE_ARRIVES, -1, GALLOPER_ERROR_RANGE, "turn 1"},
        {GALLOPER_ATTRIBUTE_X, GALLOPER_FARTHEST + 1, GALLOPER_ERROR_LENGTH, "100m"},
        {GALLOPER_ATTRIBUTE_KIND, GALLOPER_KIND_FOOT, GALLOPER_ERROR_RANGE, "kind"},
        {99, 1, GALLOPER_ERROR_RANGE, "cannot be set"},
    };
    galloper_officer *officer = lone(GALLOPER_KIND_GENERAL);

    for (int i = 0; i < COUNT(cases); i++)
        assert_error(cases[i].status, cases[i].cause, galloper_officer_set, officer,
                     cases[i].attribute, cases[i].value);
    assert_int(get(officer, GALLOPER_ATTRIBUTE_RATING), 3);
}

TEST(a_bad_text_is_refused)
{
    static const struct {
        const char *column, *text;
        galloper_status status;
        const char *cause;
    } cases[] = {
        {"rating", "0", GALLOPER_ERROR_RANGE, "1 to 5"},
        {"personality", "timid", GALLOPER_ERROR_UNKNOWN, "timid"},
        {"radius", "11", GALLOPER_ERROR_SYNTAX, "unit"},
        {"objectives", "1 7", GALLOPER_ERROR_RANGE, "1 to 6"},
        {"objectives", "2 2", GALLOPER_ERROR_SYNTAX, "twice"},
        {"arrives", "0", GALLOPER_ERROR_SYNTAX, "from 1 on"},
        {"id", "other", GALLOPER_ERROR_ROSTER, "id"},
        {"commander", "other", GALLOPER_ERROR_ROSTER, "commander"},
        {" ", "note", GALLOPER_ERROR_ROSTER, "header"},
    };
    galloper_officer *officer = lone(GALLOPER_KIND_GENERAL);

    for (int i = 0; i < COUNT(cases); i++)
        assert_error(cases[i].status, cases[i].cause, galloper_officer_set_text, officer,
                     cases[i].column, cases[i].text);
    assert_text(TEXT(galloper_officer_text, officer, "objectives"), "");
}

TEST(a_unit_has_a_rating_an_order_and_notes_but_no_character)
{
    galloper_unit *unit = some_unit();

    assert_ok(galloper_unit_set(unit, GALLOPER_ATTRIBUTE_RATING, 1, NULL));
    assert_int(NUMBER(galloper_unit_get, unit, GALLOPER_ATTRIBUTE_RATING), 1);
    assert_error(GALLOPER_ERROR_ROSTER, "officer", galloper_unit_set, unit,
                 GALLOPER_ATTRIBUTE_INITIATIVE, 1);
    assert_ok(galloper_unit_set_text(unit, "order", "Attack", NULL));
    assert_ok(galloper_unit_set_text(unit, "name", "Regiment Gensdarmes", NULL));
    assert_ok(galloper_unit_set_text(unit, "Coat", "white", NULL));
    assert_ok(galloper_unit_set_text(unit, "History", "raised\r\n1691", NULL));
    assert_text(TEXT(galloper_unit_text, unit, "order"), "attack");
    assert_text(TEXT(galloper_unit_text, unit, "name"), "Regiment Gensdarmes");
    assert_text(TEXT(galloper_unit_text, unit, "id"), "gensdarmes");
    assert_text(TEXT(galloper_unit_text, unit, "side"), "Prussia");
    assert_text(TEXT(galloper_unit_text, unit, "coat"), "white");
    assert_text(TEXT(galloper_unit_text, unit, "history"), "raised\n1691");
    assert_text(TEXT(galloper_officer_text, galloper_unit_commander(unit), "coat"), "");
    assert_status(galloper_unit_text(unit, "flag", NULL, 0, NULL), GALLOPER_ERROR_UNKNOWN);
    assert_ok(galloper_unit_set_text(unit, "order", "", NULL));
    assert_text(TEXT(galloper_unit_text, unit, "order"), "");
}

TEST(missing_arguments_are_refused)
{
    galloper_officer *officer = lone(GALLOPER_KIND_GENERAL);
    int32_t value = 0;

    assert_status(galloper_officer_new(GALLOPER_KIND_FOOT, "x", NULL, &officer, NULL),
                  GALLOPER_ERROR_RANGE);
    assert_status(galloper_officer_new(1, "x", NULL, NULL, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_officer_muster(officer, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_officer_reach(NULL, 1, &value), GALLOPER_ERROR_NULL);
    assert_status(galloper_officer_text(officer, NULL, NULL, 0, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_officer_set_text(officer, "name", NULL, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_unit_get(NULL, 1, &value), GALLOPER_ERROR_NULL);
    assert_status(galloper_unit_set(NULL, 4, 1, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_unit_text(NULL, "id", NULL, 0, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_unit_set_text(NULL, "name", "x", NULL), GALLOPER_ERROR_NULL);
}

TEST(a_muster_keeps_a_foot_radius_that_was_given)
{
    galloper_officer *officer = lone(GALLOPER_KIND_BRIGADIER);

    assert_ok(galloper_officer_set(officer, GALLOPER_ATTRIBUTE_FOOT_RADIUS, 5 * GALLOPER_CM, NULL));
    assert_ok(galloper_officer_muster(officer, dice_from("42")));
    assert_int(get(officer, GALLOPER_ATTRIBUTE_FOOT_RADIUS), 5 * GALLOPER_CM);
    assert_that(get(officer, GALLOPER_ATTRIBUTE_RADIUS) >= 6 * GALLOPER_IN);
}
