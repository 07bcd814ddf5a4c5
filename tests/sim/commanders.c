/* The built-in commanders, held to their doctrine. */
#include "fixtures.h"

#include <stdio.h>
#include <string.h>

#define HEADER                                                                                     \
    "side,id,commander,kind,rating,initiative,objectives,x (cm),y "                                \
    "(cm)\n,1,,objective,,,,100,0\n,2,,objective,,,,0,50\n"
#define RED_CHIEF "Red,red,,general,1,3,,0,0\n"
#define BLUE_CHIEF "Blue,blue,,general,1,1,,0,200\n"

/* What the commander of side 0 does until the next step is not his. */
static const char *his_steps(galloper_game *game)
{
    const char *told = "";
    for (galloper_step step; galloper_commander_step(GALLOPER_COMMANDER_STANDARD, game, 0, &step,
                                                     NULL) == GALLOPER_OK;) {
        told =
            format("%s%s%s", told, *told ? "; " : "", TEXT(galloper_game_step_text, game, &step));
        assert_ok(galloper_game_apply(game, &step, NULL));
    }
    return told;
}

static const char *answer(galloper_game *game, const char *steps)
{
    play(game, steps);
    return his_steps(game);
}

#define ANSWER(game, steps, expected) assert_text(answer(game, steps), expected)

TEST(he_says_why_a_step_is_not_his)
{
    galloper_game *game = game_from("clausewitz", scenario_from(HEADER RED_CHIEF BLUE_CHIEF), NULL);
    const galloper_commander he = GALLOPER_COMMANDER_STANDARD;
    galloper_step step;
    assert_error(GALLOPER_ERROR_RANGE, "no side 2", galloper_commander_step, he, game, 2, &step);
    assert_error(GALLOPER_ERROR_REFUSED, "does not roll, draw or begin", galloper_commander_step,
                 he, game, 0, &step);
    play(game, "next");
    assert_error(GALLOPER_ERROR_REFUSED, "has no seed", galloper_commander_step, he, game,
                 GALLOPER_NONE, &step);
    play(game, "chit blue");
    assert_error(GALLOPER_ERROR_REFUSED, "the other side's", galloper_commander_step, he, game, 0,
                 &step);
}

TEST(he_activates_generals_first_and_gives_the_nearest_objective)
{
    galloper_game *game = game_from(
        "clausewitz",
        scenario_from(HEADER RED_CHIEF
                      "Red,guard,red,foot,,,,0,0\nRed,foy,red,general,,,,30,0\n" BLUE_CHIEF),
        NULL);
    ANSWER(game, "next; chit red", "save red");
    ANSWER(game, "chit red", "send red foy; objective 2");
    ANSWER(game, "chit blue", "");
    ANSWER(game, "save blue; chit red", "save red");
    ANSWER(game, "chit red", "send red guard; objective 2");
    ANSWER(game, "chit red", "order red guard");
    ANSWER(game, "dice 3 3", "spend guard 5; place guard 0cm 10cm");
}

TEST(he_sends_one_adc_a_turn_even_when_no_points_are_spare)
{
    galloper_game *game = game_from(
        "clausewitz chits.commander=3",
        scenario_from(HEADER RED_CHIEF "Red,a,red,foot,,,2,0,0\nRed,b,red,foot,,,2,0,0\nRed,c,red,"
                                       "foot,,,,0,0\nRed,d,red,foot,,,,0,0\n" BLUE_CHIEF),
        NULL);
    ANSWER(game, "next; chit red", "save red");
    ANSWER(game, "chit red", "send red c; objective 2");
    ANSWER(game, "chit red", "order red a");
}

TEST(he_closes_up_with_spare_points_and_is_idle_only_when_there)
{
    galloper_game *game = game_from(
        "clausewitz",
        scenario_from(HEADER RED_CHIEF "Red,lancers,red,horse,1,,1,10,0\n" BLUE_CHIEF), NULL);
    ANSWER(game, "next; chit red", "move red; place red 8cm 0cm");
    ANSWER(game, "chit red", "order red lancers");
    ANSWER(game, "dice 1 2", "spend lancers 5; place lancers 30cm 0cm");
    ANSWER(game, "chit red", "move red; place red 16cm 0cm");
    ANSWER(game, "chit red", "move red; place red 24cm 0cm");
    ANSWER(game, "chit red", "move red; place red 30cm 0cm");
}

TEST(he_orders_the_division_when_he_cannot_afford_each_brigade)
{
    const galloper_scenario *scenario = scenario_from(
        HEADER RED_CHIEF
        "Red,a,red,foot,,,2,0,0\nRed,b,red,guns,,,2,0,0\nRed,c,red,foot,,,3,0,0\n" BLUE_CHIEF);
    galloper_game *game = game_from("clausewitz chits.commander=2", scenario, NULL);
    ANSWER(game, "next; chit red", "save red");
    ANSWER(game, "chit red", "division red advance");
    ANSWER(game, "dice 3 3", "spend a 5; place a 0cm 10cm; spend b 5; place b 0cm 7.5cm");
    ANSWER(game_from("clausewitz chits.commander=3", scenario, NULL), "next; chit red",
           "order red a");
    ANSWER(game_from("clausewitz chits.commander=2 division.orders=", scenario, NULL),
           "next; chit red", "order red a");
}

TEST(he_rerolls_a_poor_order_and_keeps_a_good_one)
{
    galloper_game *game =
        game_from("clausewitz order.rerolls=on",
                  scenario_from(HEADER RED_CHIEF "Red,a,red,foot,5,,3,0,0\n" BLUE_CHIEF), NULL);
    ANSWER(game, "dice 1; dice 1; next; chit red", "order red a");
    ANSWER(game, "dice 2 2", "reroll");
    ANSWER(game, "dice 3 3", "keep");
}

TEST(by_tape_he_chooses_and_leaves_the_measuring_to_the_players)
{
    galloper_game *game = game_from("clausewitz", scenario_named("tape"), NULL);
    ANSWER(game, "next; chit red; save red; chit red", "send red r1");
    ANSWER(game, "distance 1cm", "objective 1");
}

TEST(in_tricorne_wars_he_moves_rerolls_and_passes_on_his_order)
{
    galloper_game *game = game_from(
        "tricorne inertia.fail=1",
        scenario_from(
            "side,id,commander,kind,personality,initiative,radius,order,x (in),y (in)\n"
            "Red,red,,general,steady,3,99in,,0,0\nRed,foy,red,general,steady,3,8in,attack,0,0\n"
            "Red,far,foy,guns,,,,hold,30,0\nRed,near,foy,foot,,,,hold,6,0\nRed,going,foy,foot,,,,,"
            "0,0\n"
            "Blue,blue,,general,steady,1,9in,,0,80\n"),
        NULL);
    play(game, "next; dice 6 1");
    const char *plan = his_steps(game);
    assert_that(strncmp(plan, "first; send red foy ", 20) == 0 && !strstr(plan, "attack"));
    assert_contains(plan, "; done");
    ANSWER(game, "dice 1; dice 1", "reroll");
    ANSWER(game, "dice 3",
           "keep; place going 0in 6in; place foy 30.0654cm 5.0109cm; order foy near; send foy far; "
           "done");
}

TEST(the_random_commander_takes_each_choice_equally_often)
{
    const galloper_scenario *scenario = scenario_named("tape");
    const galloper_rules *rules = rules_from("clausewitz");
    galloper_dice *dice = dice_from("random");
    int counts[2][2] = {{0}};
    for (uint64_t stream = 0; stream < 2000; stream++) {
        galloper_game *game;
        galloper_step step;
        assert_ok(galloper_dice_seek(dice, stream, 0));
        assert_ok(galloper_game_new(rules, scenario, dice, &game, NULL));
        play(game, "next; chit blue");
        assert_ok(galloper_commander_step(GALLOPER_COMMANDER_RANDOM, game, 1, &step, NULL));
        counts[step.verb == GALLOPER_VERB_SAVE][step.piece == 7]++;
        galloper_game_free(game);
    }
    /* 500 each, with a standard error of 19. */
    for (int i = 0; i < 4; i++)
        assert_that(counts[i / 2][i % 2] > 430 && counts[i / 2][i % 2] < 570);
}

static const char *const presets[] = {"clausewitz", "combined adc.limit=1", "tricorne adc.limit=2",
                                      "tricorne ladder=hold"};
static const char *const scenarios[] = {"quatre-bras", "scattered"};

TEST_EACH(asking_changes_nothing_and_undo_brings_the_same_answer,
          2 * COUNT(presets) * COUNT(scenarios))
{
    const galloper_commander commander = 1 + _i % 2;
    galloper_game *game = game_from(format("%s turns=5", presets[_i / 2 % COUNT(presets)]),
                                    scenario_named(scenarios[_i / 2 / COUNT(presets)]), "ask");
    galloper_game *unasked;
    assert_ok(galloper_game_clone(game, &unasked));
    own_game(unasked);
    int steps = 0;
    for (galloper_step step;
         galloper_commander_step(commander, game, GALLOPER_NONE, &step, NULL) == GALLOPER_OK;
         steps++) {
        assert_ok(galloper_game_apply(game, &step, NULL));
        assert_ok(galloper_game_apply(unasked, &step, NULL));
        if (steps % 17 == 0) {
            galloper_step again;
            assert_ok(galloper_game_undo(game, 1));
            assert_ok(galloper_commander_step(commander, game, GALLOPER_NONE, &again, NULL));
            assert_that(memcmp(&again, &step, sizeof step) == 0);
            assert_ok(galloper_game_apply(game, &again, NULL));
        }
    }
    assert_int(galloper_game_wait(game), GALLOPER_WAIT_OVER);
    assert_text(TEXT(galloper_game_hash, game), TEXT(galloper_game_hash, unasked));
}
