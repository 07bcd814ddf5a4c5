/* The commanders and the measures, under order.made, order.missed and pips.chart. */
#define HE GALLOPER_COMMANDER_PLANNER
#include "answers.h"
#include "tallies.h"

#include <string.h>

/* Three brigades stand with their general, and each needs a 6. */
static galloper_game *three_brigades(const char *rules)
{
    return game_from(rules,
                     scenario_from(HEADER RED_CHIEF "Red,a,red,foot,5,,1,0,0\n"
                                                    "Red,b,red,foot,5,,1,0,0\n"
                                                    "Red,c,red,foot,5,,1,0,0\n" BLUE_CHIEF),
                     NULL);
}

TEST(the_planner_weighs_a_stop_as_he_weighs_a_blunder)
{
    static const char *const rules = "clausewitz turns=1 order.blunder=0 chits.commander=4 "
                                     "division.cost=4 pace.officer=0";
    ANSWER(three_brigades(format("%s order.missed=0", rules)), "next; chit red", "order red a");
    galloper_game *game = three_brigades(format("%s order.missed=0/stop", rules));
    ANSWER(game, "next; chit red", "save red");
    ANSWER(game, "chit red; save red; chit red; save red; chit red", "division red advance");
}

TEST(he_rolls_a_stop_again_only_while_it_would_cost_him_orders)
{
    galloper_game *game =
        three_brigades("clausewitz order.rerolls=on order.made=5 order.missed=5/stop,0");
    play(game, "dice 1; dice 1; next; chit red; order red a");
    ANSWER(game, "dice 2 3", "reroll");
    play(game, "dice 3 3; keep; chit red; order red b; dice 3 3; keep; chit red; order red c");
    play(game, "dice 2 3");
    assert_contains(his_steps(game), "keep; spend c 5");
}

TEST_EACH(both_go_by_the_figures_though_they_fall_as_the_roll_rises, 2)
{
    const galloper_commander he = _i ? HE : GALLOPER_COMMANDER_STANDARD;
    galloper_step step;
    galloper_game *game = three_brigades("clausewitz order.rerolls=on order.made=5,5,5,0");
    play(game, "dice 1; dice 1; next; chit red; order red a; dice 5 6");
    assert_ok(galloper_commander_step(he, game, 0, &step, NULL));
    assert_int(step.verb, GALLOPER_VERB_REROLL);

    for (int32_t face = 1; face <= 6; face += 5) {
        game =
            game_from("tricorne pips.chart=2,1,1,1,1,0",
                      scenario_from("side,id,commander,kind,personality,initiative,radius,order\n"
                                    "Red,red,,general,steady,1,9in,attack\n"
                                    "Red,foy,red,general,steady,2,9in,\n"
                                    "Red,a,foy,foot,,,,\nRed,b,foy,foot,,,,\n"
                                    "Blue,blue,,general,steady,1,9in,\n"),
                      NULL);
        play(game,
             format("set a order hold; set b order hold; next; dice 6 1; first; done; dice %d",
                    face));
        assert_ok(galloper_commander_step(he, game, 0, &step, NULL));
        assert_int(step.verb, face == 1 ? GALLOPER_VERB_KEEP : GALLOPER_VERB_REROLL);
    }
}

TEST(troops_follow_their_orders_though_their_officer_has_no_pips)
{
    const galloper_scenario *scenario = scenario_named("mollwitz");
    galloper_game *idle = game_from("tricorne turns=3 pips.chart=0,0,0,0,0,0", scenario, "1");
    galloper_game *busy = game_from("tricorne turns=3", scenario, "1");
    assert_ok(galloper_commander_play(HE, idle, GALLOPER_NONE, 0, NULL, NULL));
    assert_ok(galloper_commander_play(HE, busy, GALLOPER_NONE, 0, NULL, NULL));
    int32_t moved = 0;
    for (int32_t piece = 0, y = 0; !galloper_game_get(busy, piece, GALLOPER_ATTRIBUTE_Y, &y);
         piece++) {
        assert_int(NUMBER(galloper_game_get, idle, piece, GALLOPER_ATTRIBUTE_Y), y);
        moved += y != NUMBER(galloper_scenario_get, scenario, piece, GALLOPER_ATTRIBUTE_Y);
    }
    assert_that(moved > 5);
}

TEST(a_stop_is_not_counted_as_a_blunder)
{
    const galloper_tally *tally = tally_of("clausewitz turns=4 order.blunder=0 order.made=1/stop",
                                           scenario_named("quatre-bras"), 0, 5);
    assert_that(ROW(tally, ACTIONS, MEAN, 0, 0).numerator > 0);
    assert_int(ROW(tally, BLUNDERS, MEAN, 0, 0).numerator, 0);
}

TEST(every_number_of_pips_has_its_own_share)
{
    const galloper_tally *tally =
        tally_of("tricorne turns=6 pips.chart=0,0,0,9,9,9", scenario_named("mollwitz"), 0, 20);
    const galloper_row none = ROW(tally, PIPS, DISTRIBUTION, 0, 0);
    const galloper_row nine = ROW(tally, PIPS, DISTRIBUTION, 0, 9);
    assert_that(none.numerator && nine.numerator);
    assert_int(none.numerator + nine.numerator, none.denominator);
    assert_int(ROW(tally, PIPS, MEAN, 0, 0).numerator, 9 * nine.numerator);
}
