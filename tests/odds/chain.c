/* An order's way down a chain of command, held against every way that a real game can go. */
#include "exact.h"
#include "referee.h"

#include <math.h>
#include <stdbool.h>

enum {
    ATTACK = 2,
    HOLD = 5,
    TURNS = 4
};

/* The king's order goes to a duke, then an earl, and then the guards. */
static const struct example {
    const char *rules;
    int32_t inches[3]; /* from each one's commander, whose radius is 9 */
    const char *mean;
} examples[] = {
    {"tricorne", {0, 9, 9}, "3/2"},
    {"tricorne", {25, 9, 10}, "7/2"},
    {"tricorne inertia.hold=1 adc.hazard=2", {24, 25, 0}, "27/10"},
    {"tricorne inertia.opening=on", {5, 5, 5}, "2/1"},
    {"tricorne inertia.opening=on", {5, 10, 5}, "17/6"},
    {"tricorne inertia.opening=on pips.chart=0,1,0,2,0,3", {5, 5, 5}, "13/4"},
};

static void chain_of(const struct example *example, galloper_request chain[3])
{
    chain[0] = (galloper_request){.personality = GALLOPER_PERSONALITY_POLITICAL,
                                  .initiative = 1,
                                  .current = HOLD,
                                  .order = ATTACK,
                                  .sender = GALLOPER_PERSONALITY_STEADY};
    chain[1] = (galloper_request){
        .personality = GALLOPER_PERSONALITY_POLITICAL, .initiative = 2, .current = HOLD};
    chain[2] = (galloper_request){0};
    for (int i = 0; i < 3; i++)
        if (!i || example->inches[i] > 9)
            chain[i].distance = example->inches[i] * GALLOPER_IN;
}

static double as_double(galloper_fraction fraction)
{
    return (double)fraction.numerator / (double)fraction.denominator;
}

typedef struct outcomes {
    double acted[TURNS + 1], as_written[TURNS + 1]; /* in each turn */
} outcomes;

/* The pieces are numbered down the chain, from the king's 0. */
enum {
    GUARDS = 3
};

/* `holder` is the officer who has heeded the order and has yet to pass it on, or else 0. */
static void follow(galloper_game *game, int32_t holder, double chance, outcomes *found);

/* Faces with one outcome lead to the same game, so only the first of them is followed. */
static void follow_each_face(galloper_game *game, int32_t holder, double chance, outcomes *found)
{
    const galloper_prompt prompt = prompt_of(game);
    galloper_game *after[6];
    int32_t outcome[6];
    for (int face = 0; face < 6; face++) {
        assert_ok(galloper_game_clone(game, &after[face]));
        play(after[face], format("dice %d", face + 1));
        outcome[face] = event_of(after[face], 0).value;
        /* All that matters of pips is whether he has one for the order. */
        if (prompt.reason == GALLOPER_REASON_PIPS)
            outcome[face] = outcome[face] && holder == prompt.who;
    }
    for (int face = 0; face < 6; face++) {
        int alike = 0;
        bool is_first = true;
        for (int other = 0; other < 6; other++) {
            alike += outcome[other] == outcome[face];
            is_first &= other >= face || outcome[other] != outcome[face];
        }
        if (is_first)
            follow(after[face], prompt.reason == GALLOPER_REASON_INTERPRET ? prompt.who : holder,
                   chance * alike / 6, found);
        galloper_game_free(after[face]);
    }
}

static void pass_on(galloper_game *game, int32_t officer)
{
    galloper_step step = {.verb = GALLOPER_VERB_ORDER, .piece = officer, .target = officer + 1};
    if (galloper_game_apply(game, &step, NULL) == GALLOPER_OK)
        return;
    step.verb = GALLOPER_VERB_SEND;
    assert_ok(galloper_game_apply(game, &step, NULL));
}

static bool reached_guards(const galloper_game *game)
{
    for (int32_t i = 0; i < galloper_game_event_count(game); i++) {
        const galloper_event event = event_of(game, i);
        if (event.target == GUARDS &&
            (event.kind == GALLOPER_EVENT_PASS || event.kind == GALLOPER_EVENT_ARRIVE))
            return true;
    }
    return false;
}

static void follow(galloper_game *game, int32_t holder, double chance, outcomes *found)
{
    for (galloper_prompt prompt; (prompt = prompt_of(game)).wait != GALLOPER_WAIT_OVER;) {
        if (reached_guards(game)) {
            found->acted[prompt.turn] += chance;
            found->as_written[prompt.turn] += chance * (value_of(game, "guards", ORDER) == ATTACK);
            return;
        }
        if (prompt.reason == GALLOPER_REASON_ROLLOFF) {
            play(game, "dice 6 1; first");
        } else if (prompt.wait == GALLOPER_WAIT_DICE) {
            follow_each_face(game, holder, chance, found);
            return;
        } else if (prompt.reason == GALLOPER_REASON_REROLL) {
            play(game, holder == prompt.who && !prompt.result.outcome ? "reroll" : "keep");
        } else if (holder && holder == prompt.who) {
            pass_on(game, holder);
            holder = 0;
        } else {
            play(game, prompt.wait == GALLOPER_WAIT_NEXT ? "next" : "done");
        }
    }
}

TEST_EACH(the_odds_are_those_of_every_way_that_a_game_can_go, COUNT(examples))
{
    const int32_t *inches = examples[_i].inches;
    galloper_game *game = game_from(
        format("%s turns=%d", examples[_i].rules, TURNS),
        scenario_from(format("side,id,commander,kind,personality,initiative,radius,x,y\n"
                             "Blue,king,,general,steady,1,9in,0,0\n"
                             "Blue,duke,king,general,political,1,9in,%din,0\n"
                             "Blue,earl,duke,general,political,2,9in,%din,0\n"
                             "Blue,guards,earl,horse,,,,%din,0\n"
                             "Red,queen,,general,steady,1,9in,0,0\n",
                             inches[0], inches[0] + inches[1], inches[0] + inches[1] + inches[2])),
        NULL);
    play(game, "next; dice 6 1; first; send king duke attack");
    outcomes found = {{0}, {0}};
    follow(game, 0, 1, &found);

    galloper_request chain[3];
    chain_of(&examples[_i], chain);
    for (int32_t turns = 1; turns <= TURNS; turns++) {
        context("%d turns", turns);
        found.acted[turns] += found.acted[turns - 1];
        found.as_written[turns] += found.as_written[turns - 1];
        galloper_fraction acted;
        galloper_fraction as_written;
        assert_ok(galloper_odds_chain(rules_from(examples[_i].rules), chain, 3, turns, &acted,
                                      &as_written));
        assert_that(fabs(as_double(acted) - found.acted[turns]) < 1e-12);
        assert_that(fabs(as_double(as_written) - found.as_written[turns]) < 1e-12);
    }
    assert_that(found.as_written[TURNS] > 0);
}

TEST_EACH(the_mean_delay_adds_up_the_chances_of_still_waiting, COUNT(examples))
{
    galloper_rules *rules = rules_from(examples[_i].rules);
    galloper_request chain[3];
    chain_of(&examples[_i], chain);
    galloper_fraction mean;
    assert_ok(galloper_odds_delay(rules, chain, 3, &mean));

    /* The sum goes on for as long as its terms fit in 64 bits, and the rest is small. */
    assert_ok(galloper_rules_set(rules, "adc.hazard", "0", NULL));
    galloper_fraction acted;
    double sum = 0;
    for (int32_t turns = 1;
         !galloper_odds_chain(rules, chain, 3, turns, &acted, &(galloper_fraction){0}); turns++)
        sum += 1 - as_double(acted);
    assert_that(fabs(as_double(mean) - sum) < 1e-3);
    assert_fraction(mean, examples[_i].mean);
}

TEST_EACH(an_order_that_cannot_get_through_has_no_mean_delay, 2)
{
    const galloper_rules *rules =
        rules_from(_i ? "tricorne inertia.fail=1" : "tricorne pips.chart=0,0,0,0,0,0");
    galloper_request chain[3];
    chain_of(examples, chain);
    galloper_fraction figure;
    assert_status(galloper_odds_delay(rules, chain, 3, &figure), GALLOPER_ERROR_BLANK);
    assert_ok(galloper_odds_chain(rules, chain, 3, INT32_MAX, &figure, &figure));
    assert_fraction(figure, "0/1");
}

TEST(troops_come_last_and_a_chain_is_no_longer_than_an_army_is_deep)
{
    const galloper_rules *rules = rules_from("tricorne");
    galloper_request chain[GALLOPER_LIMIT_LEVELS];
    galloper_fraction mean;
    chain_of(examples, chain);
    chain[3] = chain[1];
    assert_status(galloper_odds_delay(rules, chain, 4, &mean), GALLOPER_ERROR_PERSONALITY);
    for (int i = 0; i < COUNT(chain); i++)
        chain[i] = chain[0];
    assert_ok(galloper_odds_delay(rules, chain, COUNT(chain) - 1, &mean));
    assert_fraction(mean, "63/1");
    assert_status(galloper_odds_delay(rules, chain, COUNT(chain), &mean), GALLOPER_ERROR_RANGE);
    assert_status(galloper_odds_delay(rules, chain, 0, &mean), GALLOPER_ERROR_RANGE);
}
