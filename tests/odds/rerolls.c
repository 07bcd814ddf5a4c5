/* The best use of re-rolls, against every policy that a player could follow. */
#include "exact.h"

static const struct {
    const char *rules;
    galloper_request request;
} rolls[] = {
    {"tricorne", {.roll = GALLOPER_ROLL_PIPS, .initiative = 3}},
    {"combined", {.roll = GALLOPER_ROLL_ORDER, .general = 3, .brigade = 4, .distance = 180000}},
    {"combined", {.roll = GALLOPER_ROLL_ORDER, .general = 1, .brigade = 2}},
    {"combined order.blunder=6", {.roll = GALLOPER_ROLL_ORDER, .general = 5, .brigade = 5}},
    {"combined order.blunder=0", {.roll = GALLOPER_ROLL_ORDER, .general = 5, .brigade = 4}},
};

enum {
    MOST_OUTCOME = 6,
    POLICIES = 2 << MOST_OUTCOME /* Bit n of a policy says to throw outcome n away. */
};

static uint64_t worth(int32_t outcome, int32_t need)
{
    if (need)
        return outcome >= need;
    return outcome > 0 ? (uint64_t)outcome : 0;
}

/* The worth of a roll under a policy, when a roll thrown away is worth `afterwards`. */
static galloper_fraction follow(const galloper_odds *once, int32_t need, unsigned policy,
                                galloper_fraction afterwards)
{
    galloper_fraction sum = {0, once->denominator * afterwards.denominator};
    for (int32_t i = 0; i < once->count; i++) {
        const int32_t outcome = once->outcomes[i];
        const int thrown_away = outcome != GALLOPER_OUTCOME_BLUNDER && (policy >> outcome & 1);
        sum.numerator +=
            once->weights[i] *
            (thrown_away ? afterwards.numerator : worth(outcome, need) * afterwards.denominator);
    }
    return sum;
}

/* Tries every pair of policies: one for the last re-roll, and one for any before it. */
static galloper_fraction best_of_all(const galloper_odds *once, int32_t rerolls, int32_t need)
{
    const galloper_fraction plain = follow(once, need, 0, (galloper_fraction){0, 1});
    galloper_fraction best = {0, 1};
    for (unsigned last = 0; last < POLICIES; last++) {
        const galloper_fraction later = rerolls >= 1 ? follow(once, need, last, plain) : plain;
        for (unsigned first = 0; first < POLICIES; first++) {
            const galloper_fraction all = rerolls == 2 ? follow(once, need, first, later) : later;
            if (all.numerator >= best.numerator) /* They all have one denominator. */
                best = all;
        }
    }
    return best;
}

TEST_EACH(no_policy_does_better, COUNT(rolls))
{
    const galloper_rules *rules = rules_from(rolls[_i].rules);
    galloper_odds once;
    assert_ok(galloper_odds_roll(rules, &rolls[_i].request, &once));
    for (int32_t rerolls = 0; rerolls <= 2; rerolls++) {
        for (int32_t need = 0; need <= MOST_OUTCOME + 1; need++) {
            context("%d re-rolls, need %d", rerolls, need);
            galloper_odds odds;
            assert_ok(galloper_odds_rerolled(rules, &rolls[_i].request, rerolls, need, &odds));
            const galloper_fraction best = best_of_all(&once, rerolls, need);
            assert_fraction(worth_of(&odds, need), lowest_terms(best.numerator, best.denominator));
        }
    }
}
END_TEST

static galloper_result throw_number(const galloper_rules *rules, const galloper_request *request,
                                    int32_t number)
{
    const int32_t faces[] = {number % 6 + 1, number / 6 + 1};
    galloper_result result;
    assert_ok(galloper_roll_faces(rules, request, faces,
                                  request->roll == GALLOPER_ROLL_ORDER ? 2 : 1, &result));
    return result;
}

static galloper_advice advice_on(const galloper_rules *rules, const galloper_result *result,
                                 int32_t rerolls, int32_t need)
{
    galloper_advice advice;
    assert_ok(galloper_odds_advise(rules, result, rerolls, need, &advice));
    return advice;
}

TEST_EACH(a_player_who_takes_the_advice_gets_the_odds, COUNT(rolls))
{
    const galloper_rules *rules = rules_from(rolls[_i].rules);
    const galloper_request *request = &rolls[_i].request;
    for (int32_t need = 0; need <= MOST_OUTCOME; need += 3) {
        uint64_t counted[MOST_OUTCOME + 2] = {0};
        for (int32_t throws = 0; throws < 36 * 36; throws++) {
            galloper_result result = throw_number(rules, request, throws % 36);
            if (advice_on(rules, &result, 1, need).reroll)
                result = throw_number(rules, request, throws / 36);
            counted[outcome_of(&result) + 1]++;
        }
        galloper_odds odds;
        assert_ok(galloper_odds_rerolled(rules, request, 1, need, &odds));
        for (int32_t outcome = GALLOPER_OUTCOME_BLUNDER; outcome <= MOST_OUTCOME; outcome++)
            assert_fraction(chance_of(&odds, outcome), lowest_terms(counted[outcome + 1], 1296));
    }
}
END_TEST

TEST(advice_gives_the_worth_of_each_course)
{
    const galloper_rules *rules = rules_from("tricorne");
    galloper_result four;
    assert_ok(galloper_roll_pips(3, 4, &four));

    galloper_advice advice = advice_on(rules, &four, 2, 0);
    assert_int(advice.reroll, 1);
    assert_fraction(advice.if_kept, "4/1");
    assert_fraction(advice.if_rerolled, "17/4");

    advice = advice_on(rules, &four, 1, 0);
    assert_int(advice.reroll, 0);
    assert_fraction(advice.if_rerolled, "7/2");

    advice = advice_on(rules, &four, 2, 5);
    assert_int(advice.reroll, 1);
    assert_fraction(advice.if_kept, "0/1");
    assert_fraction(advice.if_rerolled, "5/9");
}
END_TEST

TEST(a_roll_is_kept_when_another_is_worth_no_more)
{
    galloper_result one;
    assert_ok(galloper_roll_pips(3, 1, &one));
    assert_int(advice_on(rules_from("tricorne"), &one, 2, 1).reroll, 0);
    assert_int(advice_on(rules_from("tricorne"), &one, 2, 7).reroll, 0);
}
END_TEST

TEST(a_blunder_stands)
{
    const galloper_rules *rules = rules_from("combined");
    galloper_result blunder;
    assert_ok(galloper_roll_order(rules, 1, 1, 0, 1, 1, &blunder));
    const galloper_advice advice = advice_on(rules, &blunder, 2, 0);
    assert_int(advice.reroll, 0);
    assert_fraction(advice.if_kept, "0/1");
}
END_TEST

TEST(overflow_is_a_status_and_all_before_it_is_exact)
{
    const galloper_rules *rules = rules_from("tricorne");
    uint64_t all = 6;
    uint64_t without_a_six = 5;
    galloper_odds odds;
    for (int32_t rerolls = 1; rerolls <= 23; rerolls++) { /* 6^24 fits in 64 bits; 6^25 does not. */
        all *= 6;
        without_a_six *= 5;
        assert_ok(galloper_odds_rerolled(rules, &rolls[0].request, rerolls, 6, &odds));
        assert_fraction(chance_of(&odds, 6), lowest_terms(all - without_a_six, all));
    }
    for (int32_t rerolls = 24; rerolls <= 100; rerolls++)
        assert_status(galloper_odds_rerolled(rules, &rolls[0].request, rerolls, 6, &odds),
                      GALLOPER_ERROR_OVERFLOW);
    assert_that(odds.denominator == all);

    const galloper_result one = throw_number(rules, &rolls[0].request, 0);
    galloper_advice advice;
    assert_status(galloper_odds_advise(rules, &one, 25, 6, &advice), GALLOPER_ERROR_OVERFLOW);
}
END_TEST

/* Of the 36 throws, a double 1 blunders, and the nine others below 6 miss. */
TEST(only_a_stop_that_stands_is_counted)
{
    const galloper_request order = order_request(3, 3, 0);
    const galloper_rules *missing = rules_from("clausewitz order.missed=0/stop");
    galloper_fraction chance;
    assert_ok(galloper_odds_stop(missing, &order, 0, 0, &chance));
    assert_fraction(chance, "1/4");
    assert_ok(galloper_odds_stop(missing, &order, 2, 1, &chance));
    assert_fraction(chance, "1/64");

    /* One that meets his need is kept, so it comes on the first throw or after a miss. */
    const galloper_rules *making =
        rules_from("clausewitz order.made=2/stop order.missed=0 order.perfect=13");
    assert_ok(galloper_odds_stop(making, &order, 1, 2, &chance));
    assert_fraction(chance, "65/72");

    assert_ok(galloper_odds_stop(rules_from("clausewitz"), &order, 1, 0, &chance));
    assert_fraction(chance, "0/1");
    assert_status(galloper_odds_stop(missing, &order, -1, 0, &chance), GALLOPER_ERROR_RANGE);
    assert_status(galloper_odds_stop(missing, &order, 101, 0, &chance), GALLOPER_ERROR_RANGE);
    assert_status(galloper_odds_stop(missing, &order, 100, 1, &chance), GALLOPER_ERROR_OVERFLOW);
}
END_TEST

TEST(what_cannot_be_rerolled_is_refused)
{
    const galloper_rules *rules = rules_from("tricorne");
    const galloper_request radius = {.roll = GALLOPER_ROLL_RADIUS};
    const galloper_request *pips = &rolls[0].request;
    galloper_odds odds;
    assert_status(galloper_odds_rerolled(rules, &radius, 1, 0, &odds), GALLOPER_ERROR_REFUSED);
    assert_status(galloper_odds_rerolled(rules, pips, -1, 0, &odds), GALLOPER_ERROR_RANGE);
    assert_status(galloper_odds_rerolled(rules, pips, 101, 0, &odds), GALLOPER_ERROR_RANGE);
    assert_status(galloper_odds_rerolled(rules, pips, 1, -1, &odds), GALLOPER_ERROR_RANGE);

    galloper_result result = throw_number(rules, pips, 0);
    galloper_advice advice;
    assert_status(galloper_odds_advise(rules, &result, 0, 0, &advice), GALLOPER_ERROR_RANGE);
    result.faces[0] = 7;
    assert_status(galloper_odds_advise(rules, &result, 1, 0, &advice), GALLOPER_ERROR_FACE);
}
END_TEST
