/* Every roll with every combination of faces, against the rules as the manual gives them. */
#include "fixtures.h"

#include <string.h>

enum {
    ASSAULT = 1,
    HOLD = 5,
    POLITICAL = GALLOPER_PERSONALITY_POLITICAL
};

/* Takes the next digit, from 1 to `base`, off a counter: one loop then runs through every case. */
static int32_t digit(int *counter, int base)
{
    int32_t value = *counter % base + 1;

    *counter /= base;
    return value;
}

/* The general form must give all that the typed one did. */
static void assert_general_form_agrees(const galloper_rules *rules, const galloper_result *typed)
{
    galloper_result general;

    assert_ok(galloper_roll_faces(rules, &typed->request, typed->faces, typed->dice, &general));
    assert_int(memcmp(&general, typed, sizeof general), 0);
}

TEST(initiative_is_the_lower_of_two_d3)
{
    static const int32_t expected[3][3] = {{1, 1, 1}, {1, 2, 2}, {1, 2, 3}};
    galloper_result result;

    for (int32_t a = 1; a <= 3; a++) {
        for (int32_t b = 1; b <= 3; b++) {
            assert_ok(galloper_roll_initiative(a, b, &result));
            assert_int(result.outcome, expected[a - 1][b - 1]);
            assert_general_form_agrees(rules_from("tricorne"), &result);
        }
    }
}

TEST(personality_is_a_d4)
{
    static const char *const expected[] = {"political", "aggressive", "steady", "careful"};
    galloper_result result;

    for (int32_t face = 1; face <= 4; face++) {
        assert_ok(galloper_roll_personality(face, &result));
        assert_text(galloper_name(GALLOPER_NAMES_PERSONALITY, result.outcome), expected[face - 1]);
        assert_general_form_agrees(rules_from("tricorne"), &result);
    }
}

TEST(radius_is_the_total_and_for_foot_the_two_lowest)
{
    const galloper_rules *rules = rules_from("tricorne");
    const galloper_request for_foot = {.roll = GALLOPER_ROLL_RADIUS, .foot = 1};

    for (int n = 0; n < 4 * 4 * 4; n++) {
        int rest = n;
        int32_t a = 1 + digit(&rest, 4);
        int32_t b = 1 + digit(&rest, 4);
        int32_t c = 1 + digit(&rest, 4);
        int32_t least_pair = a + b < a + c ? a + b : a + c;
        galloper_result result;

        least_pair = b + c < least_pair ? b + c : least_pair;
        assert_ok(galloper_roll_radius(a, b, c, &result));
        assert_int(result.outcome, a + b + c);
        assert_int(result.radius, (a + b + c) * 25400);
        assert_int(result.foot_radius, least_pair * 25400);
        assert_general_form_agrees(rules, &result);
        assert_ok(galloper_roll_faces(rules, &for_foot, (int32_t[]){a, b, c}, 3, &result));
        assert_int(result.outcome, least_pair);
    }
}

TEST(the_higher_initiative_adds_the_difference_in_a_rolloff)
{
    const galloper_rules *rules = rules_from("tricorne");

    for (int n = 0; n < 3 * 3 * 6 * 6; n++) {
        int rest = n;
        int32_t ours = digit(&rest, 3);
        int32_t theirs = digit(&rest, 3);
        int32_t a = digit(&rest, 6);
        int32_t b = digit(&rest, 6);
        int32_t our_total = a + (ours > theirs ? ours - theirs : 0);
        int32_t their_total = b + (theirs > ours ? theirs - ours : 0);
        galloper_result result;

        assert_ok(galloper_roll_rolloff(ours, theirs, a, b, &result));
        assert_int(result.outcome, our_total == their_total ? -1 : their_total > our_total);
        assert_int(result.modifier, ours - theirs);
        assert_general_form_agrees(rules, &result);
    }
}

static const struct {
    const char *rules;
    int32_t inertia[4];
    int32_t on_hold, fail;
} inertias[] = {
    {"tricorne", {2, 3, 3, 1}, 0, 6},
    {"tricorne-2008", {2, 3, 2, 1}, 0, 6},
    {"tricorne inertia.hold=1 inertia.fail=5", {2, 3, 3, 1}, 1, 5},
    {"tricorne inertia.careful=0 inertia.aggressive=9 inertia.fail=7", {2, 9, 3, 0}, 0, 7},
};

TEST_EACH(inertia_passes_at_or_under_its_target, COUNT(inertias))
{
    const galloper_rules *rules = rules_from(inertias[_i].rules);

    for (int n = 0; n < 4 * 3 * 6 * 6; n++) {
        int rest = n;
        int32_t personality = digit(&rest, 4);
        int32_t initiative = digit(&rest, 3);
        int32_t current = digit(&rest, 6) - 1;
        int32_t face = digit(&rest, 6);
        int32_t bonus = current == HOLD ? inertias[_i].on_hold : 0;
        int32_t target = inertias[_i].inertia[personality - 1] + initiative + bonus;
        galloper_result result;

        context("case %d", n);
        assert_ok(galloper_roll_inertia(rules, personality, initiative, current, face, &result));
        assert_int(result.outcome, face <= target && face < inertias[_i].fail);
        assert_int(result.target, target);
        assert_int(result.modifier, bonus);
        assert_int(result.special, face >= inertias[_i].fail ? GALLOPER_SPECIAL_FAIL : 0);
        assert_general_form_agrees(rules, &result);
    }
}

TEST(interpretation_follows_the_chart)
{
    /* For each personality and face, what the five orders become, boldest first. */
    static const char *const readings[4][6] = {
        {"55555", "55555", "12345", "12345", "12345", "11234"},
        {"12345", "12345", "12345", "12345", "11234", "11123"},
        {"23455", "12345", "12345", "12345", "12345", "12345"},
        {"34555", "23455", "12345", "12345", "12345", "12345"},
    };
    static const int32_t holds_for_a_political_sender[4] = {3, 0, 0, 1};
    const galloper_rules *rules = rules_from("tricorne");

    for (int n = 0; n < 4 * 5 * 5 * 6; n++) {
        int rest = n;
        int32_t personality = digit(&rest, 4);
        int32_t order = digit(&rest, 5);
        int32_t sender = digit(&rest, 5) - 1;
        int32_t face = digit(&rest, 6);
        int32_t expected = readings[personality - 1][face - 1][order - ASSAULT] - '0';
        galloper_result result;

        if (sender == POLITICAL && face == holds_for_a_political_sender[personality - 1])
            expected = HOLD;
        context("case %d", n);
        assert_ok(galloper_roll_interpret(rules, personality, order, sender, face, &result));
        assert_int(result.outcome, expected);
        assert_general_form_agrees(rules, &result);
    }
}

TEST(a_house_chart_uses_the_house_ladder)
{
    static const int32_t expected[] = {2, 2, 1, 4, 4, 3};
    const galloper_rules *rules =
        rules_from("tricorne ladder=charge,stand,yield,flee "
                   "ladder.hold=stand interpret.steady=h,2/h,15,-1,-15,0");
    galloper_result result;

    for (int32_t face = 1; face <= 6; face++) {
        assert_ok(galloper_roll_interpret(rules, GALLOPER_PERSONALITY_STEADY, 3, POLITICAL, face,
                                          &result));
        assert_int(result.outcome, expected[face - 1]);
        assert_int(result.special, face <= 2 ? GALLOPER_SPECIAL_HOLD : 0);
    }
}

TEST(pips_are_the_face)
{
    galloper_result result;

    for (int n = 0; n < 3 * 6; n++) {
        assert_ok(galloper_roll_pips(n / 6 + 1, n % 6 + 1, &result));
        assert_int(result.outcome, n % 6 + 1);
        assert_general_form_agrees(rules_from("tricorne"), &result);
    }
}

static const galloper_length distances[] = {0,      79999,  80000,  80001,
                                            159999, 160000, 400000, 300000000};

static const struct {
    const char *rules;
    int32_t penalties[COUNT(distances)];
    int32_t added, actions, bonus, blunder, perfect;
} orders[] = {
    {"clausewitz", {0, 0, 0, 1, 1, 2, 5, 3750}, 0, 5, 1, 2, 12},
    {"clausewitz order.free=0 order.blunder=4", {0, 0, 1, 1, 1, 2, 5, 3750}, 0, 5, 1, 4, 12},
    {"clausewitz order.step=10cm order.target=-2 order.actions=3 order.bonus=4 order.perfect=10",
     {0, 0, 0, 0, 1, 1, 4, 3000},
     -2,
     3,
     4,
     2,
     10},
    {"clausewitz order.blunder=0 order.perfect=13", {0, 0, 0, 1, 1, 2, 5, 3750}, 0, 5, 1, 0, 13},
};

TEST_EACH(an_order_loses_an_action_for_each_point_short, COUNT(orders))
{
    const galloper_rules *rules = rules_from(orders[_i].rules);

    for (int n = 0; n < 5 * 5 * 6 * 6 * COUNT(distances); n++) {
        int rest = n;
        int32_t general = digit(&rest, 5);
        int32_t brigade = digit(&rest, 5);
        int32_t a = digit(&rest, 6);
        int32_t b = digit(&rest, 6);
        int32_t target = general + brigade + orders[_i].added;
        int32_t actions = orders[_i].actions;
        galloper_special special = 0;
        galloper_result result;

        for (int32_t total = a + b - orders[_i].penalties[rest]; total < target && actions; total++)
            actions--;
        if (a + b >= orders[_i].perfect) {
            special = GALLOPER_SPECIAL_PERFECT;
            actions = orders[_i].actions + orders[_i].bonus;
        } else if (a + b <= orders[_i].blunder) {
            special = GALLOPER_SPECIAL_BLUNDER;
            actions = 0;
        }
        context("case %d", n);
        assert_ok(galloper_roll_order(rules, general, brigade, distances[rest], a, b, &result));
        assert_int(result.outcome, actions);
        assert_int(result.special, special);
        assert_int(result.target, target);
        assert_int(result.modifier, -orders[_i].penalties[rest]);
        assert_general_form_agrees(rules, &result);
    }
}
