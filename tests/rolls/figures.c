/* The figures that the manual works through, and the sentences that tell them. */
#include "fixtures.h"

static galloper_result order_roll(const char *rules, galloper_length distance, int32_t a, int32_t b)
{
    galloper_result result;

    assert_ok(galloper_roll_order(rules_from(rules), 3, 4, distance, a, b, &result));
    return result;
}

static void assert_told(galloper_request request, const int32_t *faces, const char *sentence)
{
    const galloper_rules *rules = rules_from("clausewitz inertia.hold=1");
    galloper_result result;
    int32_t count = 0;

    while (count < 3 && faces[count])
        count++;
    assert_ok(galloper_roll_faces(rules, &request, faces, count, &result));
    assert_text(TEXT(galloper_result_text, rules, &result), sentence);
}

#define FACES(...) ((const int32_t[3]){__VA_ARGS__})

TEST(initiatives_come_five_three_and_one_times_in_nine)
{
    int times[4] = {0};
    galloper_result result;

    for (int n = 0; n < 9; n++) {
        assert_ok(galloper_roll_initiative(n / 3 + 1, n % 3 + 1, &result));
        times[result.outcome]++;
    }
    assert_int(times[1], 5);
    assert_int(times[2], 3);
    assert_int(times[3], 1);
}

TEST(the_chart_keeps_to_the_authors_figures)
{
    const galloper_rules *rules = rules_from("tricorne");
    int right[5] = {0};
    int political_holds = 0;
    galloper_result result;

    for (int32_t personality = 1; personality <= 4; personality++) {
        for (int32_t face = 1; face <= 6; face++) {
            assert_ok(galloper_roll_interpret(rules, personality, 3, 0, face, &result));
            right[personality] += result.outcome == 3;
            political_holds += personality == GALLOPER_PERSONALITY_POLITICAL && result.outcome == 5;
        }
    }
    assert_int(right[1] + right[2] + right[3] + right[4], 24 * 2 / 3);
    assert_that(right[3] > right[1] && right[3] > right[2] && right[3] > right[4]);
    assert_int(political_holds, 6 / 3);
}

TEST(each_full_8cm_beyond_the_first_costs_one)
{
    assert_int(order_roll("clausewitz", 8 * GALLOPER_CM, 3, 4).modifier, 0);
    assert_int(order_roll("clausewitz", 81 * GALLOPER_MM, 3, 4).modifier, -1);
    assert_int(order_roll("clausewitz", 16 * GALLOPER_CM, 3, 4).modifier, -2);
    assert_int(order_roll("clausewitz", 18 * GALLOPER_CM, 3, 4).modifier, -2);
    assert_int(order_roll("clausewitz order.free=0", 8 * GALLOPER_CM, 3, 4).modifier, -1);
}

TEST(a_target_of_7_gives_the_authors_actions)
{
    assert_int(order_roll("clausewitz", 0, 3, 3).outcome, 4);
    assert_int(order_roll("clausewitz", 0, 3, 2).outcome, 3);
    assert_int(order_roll("clausewitz", 18 * GALLOPER_CM, 4, 5).outcome, 5);
    assert_int(order_roll("clausewitz", 18 * GALLOPER_CM, 4, 4).outcome, 4);
    assert_int(order_roll("clausewitz", GALLOPER_LONGEST, 6, 6).outcome, 6);
    assert_int(order_roll("clausewitz order.target=-20", 0, 1, 1).outcome, 0);
}

TEST(an_officers_rolls_are_told)
{
    galloper_request request = {.roll = GALLOPER_ROLL_INITIATIVE, .initiative = 1};

    assert_told(request, FACES(3, 2), "Initiative: 3 and 2, and the lower gives 2.");
    request.roll = GALLOPER_ROLL_PERSONALITY;
    assert_told(request, FACES(4), "Personality: a 4 makes him careful.");
    request.roll = GALLOPER_ROLL_RADIUS;
    assert_told(request, FACES(5, 3, 3),
                "Command radius: 5, 3 and 3 give 11in (6in for a brigadier's foot and guns).");
    request.roll = GALLOPER_ROLL_PIPS;
    assert_told(request, FACES(1), "Pips: a 1 gives 1 pip.");
    assert_told(request, FACES(4), "Pips: a 4 gives 4 pips.");
}

TEST(a_rolloff_is_told)
{
    galloper_request request = {.roll = GALLOPER_ROLL_ROLLOFF, .initiative = 3, .rival = 1};

    assert_told(request, FACES(3, 4),
                "Roll-off: 3 (+2 for initiative) against 4, so the first wins.");
    assert_told(request, FACES(2, 4),
                "Roll-off: 2 (+2 for initiative) against 4 is a tie, to be rolled again.");
    request = (galloper_request){.roll = GALLOPER_ROLL_ROLLOFF, .initiative = 1, .rival = 2};
    assert_told(request, FACES(4, 4),
                "Roll-off: 4 against 4 (+1 for initiative), so the second wins.");
}

TEST(inertia_is_told)
{
    galloper_request request = {
        .roll = GALLOPER_ROLL_INERTIA, .personality = GALLOPER_PERSONALITY_STEADY, .initiative = 2};

    assert_told(request, FACES(5),
                "Inertia: a 5, needing 5 or less (steady 3 + initiative 2), passes.");
    assert_told(request, FACES(6),
                "Inertia: a 6, needing 5 or less (steady 3 + initiative 2), fails.");
    request.current = 5;
    assert_told(request, FACES(6),
                "Inertia: a 6, needing 5 or less (steady 3 + initiative 2 + 1 on hold, but a 6 "
                "always fails), fails.");
    request = (galloper_request){
        .roll = GALLOPER_ROLL_INERTIA, .personality = GALLOPER_PERSONALITY_STEADY, .initiative = 3};
    assert_told(
        request, FACES(5),
        "Inertia: a 5, needing 5 or less (steady 3 + initiative 3, but a 6 always fails), passes.");
}

TEST(interpretation_is_told)
{
    const galloper_request request = {
        .roll = GALLOPER_ROLL_INTERPRET, .personality = GALLOPER_PERSONALITY_POLITICAL, .order = 2};

    assert_told(request, FACES(1),
                "Interpretation: a 1 on the political row is a hold, so attack is read as hold.");
    assert_told(request, FACES(4),
                "Interpretation: a 4 on the political row is no shift, so attack is read as "
                "written.");
    assert_told(request, FACES(6),
                "Interpretation: a 6 on the political row is a shift of +1, so attack is read as "
                "assault.");
}

TEST(an_order_is_told)
{
    galloper_request request = {.roll = GALLOPER_ROLL_ORDER, .general = 3, .brigade = 4};

    assert_told(request, FACES(1, 2), "Order: 1 and 2 make 3 against a target of 7, for 1 action.");
    assert_told(request, FACES(1, 1),
                "Order: 1 and 1 make 2 against a target of 7, and a natural 2 is a blunder.");
    assert_told(request, FACES(6, 6),
                "Order: 6 and 6 make 12 against a target of 7, and a natural 12 is perfect, for 6 "
                "actions.");
    request.distance = 18 * GALLOPER_CM;
    assert_told(request, FACES(4, 4),
                "Order: 4 and 4 make 8, less 2 at 18cm, against a target of 7, for 4 actions.");
    /* Rounding up to 16cm would make the modifier look wrong. */
    request.distance = 159999;
    assert_told(request, FACES(4, 4),
                "Order: 4 and 4 make 8, less 1 at about 15.9cm, against a target of 7, for 5 "
                "actions.");
}
