/* The odds of what a live game waits for. */
#include "exact.h"

#include <string.h>

static const char roster[] = "side,id,commander,kind,rating,objectives,x,y\n"
                             "Blue,king,,general,2,,0,0\n"
                             "Blue,duke,king,general,3,1,0,0\n"
                             "Blue,near,duke,foot,4,1,18cm,0\n"
                             "Blue,far,duke,foot,1,1,0,40cm\n"
                             "Red,queen,,general,2,,1m,1m\n";

enum {
    KING,
    DUKE,
    NEAR,
    FAR
};

static galloper_odds odds_in(const galloper_game *game, int32_t unit)
{
    galloper_odds odds;
    assert_ok(galloper_game_odds(game, unit, &odds));
    return odds;
}

static void assert_odds_of(galloper_odds actual, const char *rules, galloper_request request)
{
    galloper_odds expected;
    assert_ok(galloper_odds_roll(rules_from(rules), &request, &expected));
    assert_that(memcmp(&actual, &expected, sizeof actual) == 0);
}

TEST(a_draw_follows_the_chits_left_in_the_bag)
{
    galloper_game *game =
        game_from("clausewitz chits.commander=1 chits.general=3", scenario_from(roster), NULL);
    play(game, "next");
    galloper_odds odds = odds_in(game, GALLOPER_NONE);
    assert_fraction(chance_of(&odds, 0), "4/5");
    assert_fraction(chance_of(&odds, 1), "1/5");

    play(game, "chit red; save queen");
    odds = odds_in(game, GALLOPER_NONE);
    assert_int(odds.count, 1);
    assert_int(odds.denominator, 1);
    assert_fraction(chance_of(&odds, 0), "1/1");
}
END_TEST

TEST(an_order_has_the_ratings_and_the_distance_of_the_game)
{
    const char *rules = "clausewitz order.target=1";
    galloper_game *game = game_from(rules, scenario_from(roster), NULL);
    play(game, "next; chit blue; order duke near");
    assert_odds_of(odds_in(game, GALLOPER_NONE), rules, order_request(3, 4, 18));
}
END_TEST

TEST(each_unit_of_a_division_has_its_own_odds)
{
    galloper_game *game = game_from("clausewitz division.cost=1", scenario_from(roster), NULL);
    play(game, "next; chit blue; division duke advance");
    assert_odds_of(odds_in(game, GALLOPER_NONE), "clausewitz", order_request(3, 4, 18));
    assert_odds_of(odds_in(game, NEAR), "clausewitz", order_request(3, 4, 18));
    assert_odds_of(odds_in(game, FAR), "clausewitz", order_request(3, 1, 40));
    galloper_odds odds;
    assert_that(galloper_game_odds(game, KING, &odds) != GALLOPER_OK);
    assert_that(galloper_game_odds(game, 99, &odds) != GALLOPER_OK);
}
END_TEST

static const char *const games[][2] = {{"tricorne turns=4 inertia.hold=1", "mollwitz"},
                                       {"combined turns=12", "quatre-bras"}};

TEST_EACH(there_are_odds_exactly_when_a_game_waits_for_chance, COUNT(games))
{
    galloper_game *game = game_from(games[_i][0], scenario_named(games[_i][1]), "odds");
    int rolls = 0;
    while (galloper_game_wait(game) > GALLOPER_WAIT_OVER) {
        galloper_prompt prompt;
        galloper_odds odds;
        assert_ok(galloper_game_prompt(game, &prompt));
        if (prompt.wait == GALLOPER_WAIT_DICE) {
            assert_odds_of(odds_in(game, GALLOPER_NONE), games[_i][0], prompt.result.request);
            rolls++;
        } else {
            assert_status(galloper_game_odds(game, GALLOPER_NONE, &odds),
                          prompt.wait == GALLOPER_WAIT_CHIT ? GALLOPER_OK : GALLOPER_ERROR_REFUSED);
        }
        galloper_step steps[256] = {{.verb = GALLOPER_VERB_ROLL}};
        const int32_t choices = NUMBER(galloper_game_choices, game, steps, COUNT(steps));
        assert_ok(galloper_game_apply(game, &steps[choices ? prompt.steps % choices : 0], NULL));
    }
    assert_that(rolls >= 10);
}
END_TEST
