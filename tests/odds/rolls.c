/* The odds of single rolls, against the vectors and against a count of every face. */
#include "exact.h"
#include "jsonl.h"

#include <stdlib.h>
#include <string.h>

/* The word after an option in a vector's arguments, or "". */
static const char *argument(const char *arguments, const char *option)
{
    const char *found = strstr(arguments, option);
    if (!found)
        return "";
    found += strlen(option) + 1;
    return format("%.*s", (int)strcspn(found, " "), found);
}

static int32_t whole(const char *text)
{
    return (int32_t)strtol(text, NULL, 10);
}

static int32_t named(galloper_names names, const char *name)
{
    int32_t value = 0;
    if (*name)
        assert_ok(galloper_name_parse(names, name, &value, NULL));
    return value;
}

static int32_t on_ladder(const galloper_rules *rules, const char *order)
{
    int32_t place = 0;
    if (*order)
        assert_ok(galloper_rules_place(rules, "ladder", order, &place, NULL));
    return place;
}

static galloper_request request_from(const galloper_rules *rules, const char *arguments)
{
    galloper_request request = {0};
    request.roll =
        named(GALLOPER_NAMES_ROLL, format("%.*s", (int)strcspn(arguments, " "), arguments));
    request.personality = named(GALLOPER_NAMES_PERSONALITY, argument(arguments, "--personality"));
    request.sender = named(GALLOPER_NAMES_PERSONALITY, argument(arguments, "--sender"));
    request.initiative = whole(argument(arguments, "--initiative"));
    request.rival = strchr(arguments, ',') ? whole(strchr(arguments, ',') + 1) : 0;
    request.order = request.current = on_ladder(rules, argument(arguments, "--order"));
    request.foot = strstr(arguments, "--foot") != NULL;
    request.general = whole(argument(arguments, "--general"));
    request.brigade = whole(argument(arguments, "--brigade"));
    const char *distance = argument(arguments, "--distance");
    if (*distance)
        assert_ok(galloper_length_parse(distance, 0, &request.distance, NULL));
    return request;
}

static int32_t outcome_from(const galloper_rules *rules, galloper_roll roll, const char *name)
{
    switch (roll) {
    case GALLOPER_ROLL_PERSONALITY:
        return named(GALLOPER_NAMES_PERSONALITY, name);
    case GALLOPER_ROLL_ROLLOFF:
        return strcmp(name, "b") == 0;
    case GALLOPER_ROLL_INERTIA:
        return strcmp(name, "pass") == 0;
    case GALLOPER_ROLL_INTERPRET:
        return on_ladder(rules, name);
    default:
        return strcmp(name, "blunder") == 0 ? GALLOPER_OUTCOME_BLUNDER : whole(name);
    }
}

static const galloper_rules *rules_set_by(const char *arguments)
{
    const char *rules = "clausewitz";
    for (const char *rest = arguments; (rest = strstr(rest, "--set")) != NULL; rest++)
        rules = format("%s %s", rules, argument(rest, "--set"));
    return rules_from(rules);
}

TEST(the_vectors_hold)
{
    json_t *vectors = jsonl_load("vectors/odds.jsonl");
    assert_int(json_array_size(vectors), 76);
    size_t index;
    json_t *vector;
    json_array_foreach(vectors, index, vector) {
        const char *arguments = jsonl_text(vector, "args");
        context("%s", arguments);
        const galloper_rules *rules = rules_set_by(arguments);
        const galloper_request request = request_from(rules, arguments);
        galloper_odds odds;
        if (request.roll == GALLOPER_ROLL_PIPS)
            assert_ok(galloper_odds_rerolled(rules, &request, request.initiative - 1,
                                             whole(argument(arguments, "--need")), &odds));
        else
            assert_ok(galloper_odds_roll(rules, &request, &odds));

        json_t *expected = json_object_get(vector, "odds");
        assert_int(odds.count, json_object_size(expected));
        const char *name;
        json_t *chance;
        json_object_foreach(expected, name, chance)
            assert_fraction(chance_of(&odds, outcome_from(rules, request.roll, name)),
                            json_string_value(chance));
    }
}
END_TEST

enum {
    MOST_ACTIONS = 200
};

typedef struct count {
    uint64_t cases;
    uint64_t of[MOST_ACTIONS + 2]; /* By outcome, from a blunder up. */
} count;

static count count_every_face(const galloper_rules *rules, const galloper_request *request)
{
    static const struct {
        int32_t dice, sides, faces[6];
    } cups[] = {
        [GALLOPER_ROLL_INITIATIVE] = {2, 3, {1, 2, 3}},
        [GALLOPER_ROLL_PERSONALITY] = {1, 4, {1, 2, 3, 4}},
        [GALLOPER_ROLL_RADIUS] = {3, 6, {2, 3, 3, 4, 4, 5}},
        [GALLOPER_ROLL_ROLLOFF] = {2, 6, {1, 2, 3, 4, 5, 6}},
        [GALLOPER_ROLL_INERTIA] = {1, 6, {1, 2, 3, 4, 5, 6}},
        [GALLOPER_ROLL_INTERPRET] = {1, 6, {1, 2, 3, 4, 5, 6}},
        [GALLOPER_ROLL_PIPS] = {1, 6, {1, 2, 3, 4, 5, 6}},
        [GALLOPER_ROLL_ORDER] = {2, 6, {1, 2, 3, 4, 5, 6}},
    };
    const int32_t dice = cups[request->roll].dice;
    const int32_t sides = cups[request->roll].sides;
    int32_t throws = 1;
    for (int32_t i = 0; i < dice; i++)
        throws *= sides;

    count counted = {0};
    for (int32_t number = 0; number < throws; number++) {
        int32_t faces[3];
        for (int32_t i = 0, digits = number; i < dice; i++, digits /= sides)
            faces[i] = cups[request->roll].faces[digits % sides];
        galloper_result result;
        assert_ok(galloper_roll_faces(rules, request, faces, dice, &result));
        if (request->roll == GALLOPER_ROLL_ROLLOFF && result.outcome == GALLOPER_NONE)
            continue;
        counted.of[outcome_of(&result) + 1]++;
        counted.cases++;
    }
    return counted;
}

static void assert_counted(const galloper_rules *rules, galloper_request request)
{
    const count counted = count_every_face(rules, &request);
    galloper_odds odds;
    assert_ok(galloper_odds_roll(rules, &request, &odds));

    int32_t listed = 0;
    uint64_t divisor = odds.denominator;
    uint64_t left = counted.cases;
    uint64_t sum = 0;
    for (int32_t outcome = GALLOPER_OUTCOME_BLUNDER; outcome <= MOST_ACTIONS; outcome++) {
        const uint64_t cases = counted.of[outcome + 1];
        if (!cases)
            continue;
        assert_int(odds.outcomes[listed], outcome);
        assert_int(odds.weights[listed] * counted.cases, cases * odds.denominator);
        galloper_fraction at_least;
        assert_ok(galloper_odds_at_least(&odds, outcome, &at_least));
        assert_fraction(at_least, lowest_terms(left, counted.cases));
        divisor = common_divisor(divisor, odds.weights[listed++]);
        left -= cases;
        sum += outcome > 0 ? (uint64_t)outcome * cases : 0;
    }
    assert_int(odds.count, listed);
    assert_int(divisor, 1);
    assert_fraction(worth_of(&odds, 0), lowest_terms(sum, counted.cases));
}

TEST(rolls_that_no_setting_touches_agree_with_counting)
{
    const galloper_rules *rules = rules_from("tricorne");
    assert_counted(rules, (galloper_request){.roll = GALLOPER_ROLL_INITIATIVE});
    assert_counted(rules, (galloper_request){.roll = GALLOPER_ROLL_PERSONALITY});
    assert_counted(rules, (galloper_request){.roll = GALLOPER_ROLL_RADIUS});
    assert_counted(rules, (galloper_request){.roll = GALLOPER_ROLL_RADIUS, .foot = 1});
    for (int32_t own = 1; own <= 3; own++) {
        assert_counted(rules, (galloper_request){.roll = GALLOPER_ROLL_PIPS, .initiative = own});
        for (int32_t rival = 1; rival <= 3; rival++)
            assert_counted(rules, (galloper_request){.roll = GALLOPER_ROLL_ROLLOFF,
                                                     .initiative = own,
                                                     .rival = rival});
    }
}
END_TEST

static const char *const order_rules[] = {
    "clausewitz",
    "clausewitz order.actions=100 order.bonus=100 order.target=20",
    "clausewitz order.actions=1 order.bonus=0 order.target=-20",
    "clausewitz order.blunder=0 order.perfect=13 order.free=0",
    "clausewitz order.blunder=6 order.perfect=7 order.step=1in",
    "clausewitz order.blunder=12 order.perfect=13",
};

TEST_EACH(order_rolls_agree_with_counting, COUNT(order_rules))
{
    static const int32_t distances[] = {0, 8, 9, 16, 41, 30000};
    const galloper_rules *rules = rules_from(order_rules[_i]);
    for (int32_t general = 1; general <= 5; general++) {
        for (int32_t brigade = 1; brigade <= 5; brigade++) {
            for (int i = 0; i < COUNT(distances); i++) {
                context("ratings %d and %d at %d cm", general, brigade, distances[i]);
                assert_counted(rules, order_request(general, brigade, distances[i]));
            }
        }
    }
}
END_TEST

static const char *const officer_rules[] = {
    "tricorne",
    "tricorne-2008 inertia.hold=1",
    "tricorne inertia.fail=1",
    "tricorne inertia.fail=7 inertia.careful=100 inertia.steady=0",
    "tricorne ladder=charge,wait,flee ladder.hold=wait interpret.careful=-15,+15,h,+1/h,-1,0",
};

TEST_EACH(inertia_and_interpretation_agree_with_counting, COUNT(officer_rules))
{
    const galloper_rules *rules = rules_from(officer_rules[_i]);
    const int32_t orders = NUMBER(galloper_rules_get, rules, "ladder");
    galloper_request request = {0};
    for (request.personality = 1; request.personality <= 4; request.personality++) {
        for (request.order = 1; request.order <= orders; request.order++) {
            context("personality %d, order %d", request.personality, request.order);
            request.current = request.order;
            request.roll = GALLOPER_ROLL_INERTIA;
            for (int32_t initiative = 1; initiative <= 3; initiative++) {
                request.initiative = initiative;
                assert_counted(rules, request);
            }
            request.roll = GALLOPER_ROLL_INTERPRET;
            for (int32_t sender = 0; sender <= 4; sender++) {
                request.sender = sender;
                assert_counted(rules, request);
            }
        }
    }
}
END_TEST

TEST(an_impossible_outcome_has_no_chance)
{
    const galloper_request request = order_request(1, 1, 0);
    galloper_odds odds;
    assert_ok(galloper_odds_roll(rules_from("clausewitz"), &request, &odds));
    assert_fraction(chance_of(&odds, 3), "0/1");
    assert_fraction(worth_of(&odds, 3), "35/36");
    assert_fraction(worth_of(&odds, 7), "0/1");
}
END_TEST

TEST(a_bad_request_is_refused_and_leaves_the_odds_alone)
{
    const galloper_rules *rules = rules_from("clausewitz");
    galloper_odds odds = {.count = 99};
    galloper_request request = order_request(6, 1, 0);
    assert_status(galloper_odds_roll(rules, &request, &odds), GALLOPER_ERROR_RATING);
    request = order_request(1, 1, -1);
    assert_status(galloper_odds_roll(rules, &request, &odds), GALLOPER_ERROR_LENGTH);
    request = order_request(1, 1, 0);
    assert_status(galloper_odds_roll(rules_from("clausewitz order.blunder=12"), &request, &odds),
                  GALLOPER_ERROR_RULES);
    assert_status(galloper_odds_roll(NULL, &request, &odds), GALLOPER_ERROR_NULL);
    request.reserved[0] = 1;
    assert_status(galloper_odds_roll(rules, &request, &odds), GALLOPER_ERROR_RESERVED);
    assert_int(odds.count, 99);
}
END_TEST

TEST(odds_that_a_caller_filled_in_are_checked)
{
    const galloper_odds sound = {
        .denominator = 3, .weights = {1, 2}, .outcomes = {1, 4}, .count = 2};
    assert_fraction(worth_of(&sound, 0), "3/1");

    galloper_odds unsound[] = {sound, sound, sound, sound};
    unsound[0].count = 0;
    unsound[1].count = 33;
    unsound[2].denominator = 4;
    unsound[3].weights[0] = UINT64_MAX; /* The weights wrap round to the denominator. */
    unsound[3].weights[1] = 4;
    galloper_fraction answer;
    for (int i = 0; i < COUNT(unsound); i++) {
        assert_status(galloper_odds_of(&unsound[i], 1, &answer), GALLOPER_ERROR_RANGE);
        assert_status(galloper_odds_at_least(&unsound[i], 1, &answer), GALLOPER_ERROR_RANGE);
        assert_status(galloper_odds_mean(&unsound[i], &answer), GALLOPER_ERROR_RANGE);
    }
}
END_TEST

TEST(a_mean_too_large_to_be_exact_is_a_status)
{
    const galloper_odds odds = {
        .denominator = UINT64_MAX, .weights = {1, UINT64_MAX - 1}, .outcomes = {1, 2}, .count = 2};
    galloper_fraction mean = {7, 7};
    assert_status(galloper_odds_mean(&odds, &mean), GALLOPER_ERROR_OVERFLOW);
    assert_fraction(mean, "7/7");
}
END_TEST
