/* The chance that a changed order has been acted on. */
#include "exact.h"

/* He beats inertia one time in three, and reads the order rightly two times in three. */
static const galloper_request careful = {
    .personality = GALLOPER_PERSONALITY_CAREFUL, .initiative = 1, .order = 2};

typedef struct obedience {
    galloper_fraction acted;
    galloper_fraction as_written;
} obedience;

static obedience within(const char *rules, galloper_request request, int32_t turns)
{
    obedience chances;
    assert_ok(galloper_odds_obeyed(rules_from(rules), &request, turns, &chances.acted,
                                   &chances.as_written));
    return chances;
}

TEST(each_turn_gives_another_roll)
{
    static const char *const acted[] = {"0/1", "1/3", "5/9", "19/27"};
    static const char *const as_written[] = {"0/1", "2/9", "10/27", "38/81"};
    for (int32_t turns = 0; turns < COUNT(acted); turns++) {
        assert_fraction(within("tricorne", careful, turns).acted, acted[turns]);
        assert_fraction(within("tricorne", careful, turns).as_written, as_written[turns]);
    }
}
END_TEST

TEST(the_order_that_he_is_on_and_the_sender_count)
{
    const galloper_request request = {.personality = GALLOPER_PERSONALITY_POLITICAL,
                                      .initiative = 1,
                                      .current = 5,
                                      .order = 2,
                                      .sender = GALLOPER_PERSONALITY_POLITICAL};
    const obedience chances = within("tricorne inertia.hold=1", request, 1);
    assert_fraction(chances.acted, "2/3");
    assert_fraction(chances.as_written, "2/9");
}
END_TEST

TEST(a_certainty_holds_for_any_number_of_turns)
{
    assert_fraction(within("tricorne inertia.fail=1", careful, INT32_MAX).acted, "0/1");
    assert_fraction(within("tricorne inertia.fail=7 inertia.careful=5", careful, INT32_MAX).acted,
                    "1/1");
}
END_TEST

TEST(overflow_is_a_status)
{
    /* 3^40 fits in 64 bits, and 3^41 does not. */
    assert_that(within("tricorne", careful, 39).as_written.denominator == 12157665459056928801U);
    galloper_fraction acted = {7, 7};
    galloper_fraction as_written = {7, 7};
    const galloper_rules *rules = rules_from("tricorne");
    assert_status(galloper_odds_obeyed(rules, &careful, 40, &acted, &as_written),
                  GALLOPER_ERROR_OVERFLOW);
    assert_status(galloper_odds_obeyed(rules, &careful, INT32_MAX, &acted, &as_written),
                  GALLOPER_ERROR_OVERFLOW);
    assert_fraction(acted, "7/7");
    assert_fraction(as_written, "7/7");
}
END_TEST

TEST(no_initiative_is_added_in_the_opening_turn)
{
    const char *rules = "tricorne inertia.opening=on";
    galloper_request far = careful;
    far.distance = 30 * GALLOPER_IN;
    assert_fraction(within(rules, careful, 1).acted, "1/6");
    assert_fraction(within(rules, careful, 2).acted, "4/9");
    assert_fraction(within(rules, far, 2).acted, "1/3");
    assert_fraction(within("tricorne inertia.opening=on inertia.careful=0", careful, 2).acted,
                    "1/6");
}
END_TEST

TEST(a_bad_request_is_refused)
{
    const galloper_rules *rules = rules_from("tricorne");
    galloper_request bad[] = {careful, careful, careful, careful};
    bad[0].distance = -1;
    bad[1].order = 6;
    bad[2].initiative = 0;
    bad[3].personality = 0;
    static const galloper_status statuses[] = {GALLOPER_ERROR_LENGTH, GALLOPER_ERROR_ORDER,
                                               GALLOPER_ERROR_INITIATIVE,
                                               GALLOPER_ERROR_PERSONALITY};
    galloper_fraction chance;
    for (int i = 0; i < COUNT(bad); i++)
        assert_status(galloper_odds_obeyed(rules, &bad[i], 1, &chance, &chance), statuses[i]);
    assert_status(galloper_odds_obeyed(rules, &careful, -1, &chance, &chance),
                  GALLOPER_ERROR_RANGE);
}
END_TEST

/* The turn of a real game in which an order sent in turn 1 first meets inertia. */
static int32_t turn_of_first_roll(int32_t inches)
{
    galloper_game *game =
        game_from("tricorne",
                  scenario_from(format("side,id,commander,kind,personality,initiative,radius,x,y\n"
                                       "Blue,king,,general,steady,1,9in,0,0\n"
                                       "Blue,duke,king,general,careful,1,9in,%din,0\n"
                                       "Red,queen,,general,steady,1,9in,0,0\n",
                                       inches)),
                  "ride");
    play(game, "next; dice 6 1; first; send king duke attack; done");
    for (;;) {
        galloper_prompt prompt;
        assert_ok(galloper_game_prompt(game, &prompt));
        if (prompt.reason == GALLOPER_REASON_INERTIA)
            return prompt.turn;
        if (prompt.wait == GALLOPER_WAIT_CHOICE)
            play(game, prompt.reason == GALLOPER_REASON_SEQUENCE ? "first" : "done");
        else
            play(game, prompt.wait == GALLOPER_WAIT_NEXT ? "next" : "roll");
    }
}

TEST(the_ride_takes_as_long_as_in_a_game)
{
    static const int32_t inches[] = {0, 1, 24, 25, 48, 49, 100};
    for (int i = 0; i < COUNT(inches); i++) {
        context("%d in", inches[i]);
        galloper_request request = careful;
        request.distance = inches[i] * GALLOPER_IN;
        const int32_t turn = turn_of_first_roll(inches[i]);
        assert_fraction(within("tricorne", request, turn - 1).acted, "0/1");
        assert_fraction(within("tricorne", request, turn).acted, "1/3");
    }
}
END_TEST
