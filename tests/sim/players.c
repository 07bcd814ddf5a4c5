/* What holds of every built-in commander: however he is asked, he gives the same legal steps. */
#include "referee.h"

#include <stdbool.h>
#include <string.h>

static const char *const rules[] = {
    "clausewitz",
    "clausewitz-early chits.carry=2 order.cost=2 turns=8",
    "clausewitz adc.cost=7 chits.carry=3 division.cost=6 turns=9",
    "clausewitz chits.end=2 adc.hazard=2 adc.direct=on chits.rating=3,1,0,-1,-9",
    "combined adc.limit=1 order.dice=3d6 order.loss=5 order.attached=3 order.target=4",
    "clausewitz pace.officer=1cm chits.general=20 order.range=9cm adc.move=1m",
    "tricorne adc.limit=2",
    "tricorne ladder=hold",
    "tricorne-2007 adc.hazard=2 adc.move=9in",
    "combined chits.carry=2 order.made=1,4/stop,0,100 order.missed=2,1/stop,0",
    "tricorne-2007 pips.chart=0,9,0,1,0,2",
};

enum {
    COMMANDERS = 3,
    CASES = COMMANDERS * COUNT(rules)
};

static galloper_commander commander_of(int number)
{
    return 1 + number % COMMANDERS;
}

static const char *rules_of(int number)
{
    const char *text = rules[number / COMMANDERS];
    return strstr(text, "turns=") ? text : format("%s turns=5", text);
}

static const galloper_scenario *scenario_of(int number)
{
    if (strstr(rules_of(number), "2007"))
        return scenario_named("mollwitz");
    return scenario_named(number / COMMANDERS % 2 ? "scattered" : "quatre-bras");
}

static galloper_game *game_of(int number)
{
    return game_from(rules_of(number), scenario_of(number), "ask");
}

static bool asks(int number, const galloper_game *game, int32_t side, galloper_step *step)
{
    return galloper_commander_step(commander_of(number), game, side, step, NULL) == GALLOPER_OK;
}

TEST_EACH(step_by_step_he_plays_as_in_one_call_and_as_in_a_tally, CASES)
{
    galloper_game *game = game_of(_i);
    int32_t steps = 0;
    for (galloper_step step, again; asks(_i, game, GALLOPER_NONE, &step); steps++) {
        assert_ok(galloper_game_apply(game, &step, NULL));
        if (steps % 53)
            continue;
        assert_ok(galloper_game_undo(game, 1));
        assert_that(asks(_i, game, GALLOPER_NONE, &again));
        assert_that(memcmp(&again, &step, sizeof step) == 0);
        assert_ok(galloper_game_apply(game, &again, NULL));
    }
    assert_int(galloper_game_wait(game), GALLOPER_WAIT_OVER);

    galloper_game *at_once = game_of(_i);
    int32_t played = 0;
    assert_ok(galloper_commander_play(commander_of(_i), at_once, GALLOPER_NONE, 0, &played, NULL));
    assert_int(played, steps);
    assert_text(TEXT(galloper_game_write, at_once, 0), TEXT(galloper_game_write, game, 0));

    galloper_tally *tally;
    galloper_summary summary;
    assert_ok(galloper_tally_new(rules_from(rules_of(_i)), scenario_of(_i), dice_from("ask"),
                                 commander_of(_i), &tally, NULL));
    assert_ok(galloper_tally_run(tally, 0, 1, NULL));
    assert_ok(galloper_tally_summary(tally, &summary));
    galloper_tally_free(tally);
    assert_int((int32_t)summary.steps, steps);
}

TEST_EACH(notes_and_the_umpires_secret_steps_do_not_put_him_out, CASES)
{
    galloper_game *quiet = game_of(_i);
    galloper_game *noisy = game_of(_i);
    const bool is_mollwitz = strstr(rules_of(_i), "2007");
    const char *enemy = is_mollwitz ? "neipperg" : _i / COMMANDERS % 2 ? "south" : "wellington";
    for (galloper_step step, same; asks(_i, quiet, GALLOPER_NONE, &step);) {
        play(noisy, "note a word");
        /* It is refused unless the game is at rest, and no rule reads a chief's radius in a turn.
         */
        if (!strstr(rules_of(_i), "tricorne"))
            (void)galloper_game_apply_text(noisy, format("set %s radius 5in", enemy), NULL);
        assert_that(asks(_i, noisy, GALLOPER_NONE, &same));
        assert_that(memcmp(&same, &step, sizeof step) == 0);
        assert_ok(galloper_game_apply(quiet, &step, NULL));
        assert_ok(galloper_game_apply(noisy, &step, NULL));
    }
}

/* A view holds no secrets and no dice to come. Without a seed, it has the game's commander's dice.
 */
TEST_EACH(he_plays_on_a_view_as_in_the_game, CASES)
{
    galloper_game *seeded = game_of(_i);
    galloper_game *game = game_from(rules_of(_i), scenario_of(_i), NULL);
    int his = 0;
    for (int count = 0; count < 400 && galloper_game_wait(seeded) != GALLOPER_WAIT_OVER; count++) {
        const int32_t side = count % 2;
        galloper_game *view;
        galloper_step step;
        galloper_step seen;
        assert_ok(galloper_game_view(game, side, &view));
        const bool is_his = asks(_i, game, side, &step);
        context("step %d, %s", count, is_his ? TEXT(galloper_game_step_text, game, &step) : "");
        assert_int(asks(_i, view, GALLOPER_NONE, &seen), is_his);
        if (is_his)
            assert_text(TEXT(galloper_game_step_text, view, &seen),
                        TEXT(galloper_game_step_text, game, &step));
        his += is_his;
        assert_that(!asks(_i, view, !side, &seen));
        galloper_game_free(view);

        /* The seeded twin supplies the dice. */
        if (!asks(_i, game, GALLOPER_NONE, &step))
            step = (galloper_step){.verb = GALLOPER_VERB_ROLL};
        assert_ok(galloper_game_apply(seeded, &step, NULL));
        assert_ok(galloper_game_log(seeded, count, &step));
        if (step.verb == GALLOPER_VERB_ROLL)
            step.verb = step.faces[0] ? GALLOPER_VERB_DICE : GALLOPER_VERB_CHIT;
        assert_ok(galloper_game_apply(game, &step, NULL));
    }
    assert_that(his > 10);
}

/* Adds the objectives that he gives each piece in a game by tape to `given`, as bits. */
static void note_objectives(galloper_commander commander, galloper_game *game, int32_t given[])
{
    while (galloper_game_wait(game) != GALLOPER_WAIT_OVER) {
        galloper_step step = {.verb = GALLOPER_VERB_DISTANCE, .value = GALLOPER_CM};
        if (galloper_game_wait(game) != GALLOPER_WAIT_DISTANCE)
            assert_ok(galloper_commander_step(commander, game, GALLOPER_NONE, &step, NULL));
        if (step.verb == GALLOPER_VERB_OBJECTIVE)
            given[prompt_of(game).who] |= 1 << (step.value - 1);
        assert_ok(galloper_game_apply(game, &step, NULL));
    }
}

TEST_EACH(by_tape_he_gives_any_objective_that_the_sender_can, 2)
{
    const galloper_scenario *scenario = scenario_from(
        "side,id,commander,kind,objectives\nRed,red,,general,\nRed,idle,red,general,\n"
        "Red,busy,red,general,2 5\nRed,line,busy,foot,\nRed,guns,idle,guns,\n"
        "Blue,blue,,general,\n");
    int32_t given[6] = {0};
    for (int seed = 0; seed < 60; seed++)
        note_objectives(_i ? GALLOPER_COMMANDER_PLANNER : GALLOPER_COMMANDER_STANDARD,
                        game_from("clausewitz turns=3", scenario, format("%d", seed)), given);
    const int32_t expected[] = {0, 077, 077, 0, 1 << 1 | 1 << 4, 0};
    for (int piece = 0; piece < COUNT(given); piece++)
        assert_int(given[piece], expected[piece]);
}

TEST(with_real_chits_his_objective_varies_with_the_draws)
{
    const char *draws = "next; chit red; save red";
    int32_t given = 0;
    for (int i = 0; i < 5; i++, draws = format("%s; chit blue; save blue", draws)) {
        galloper_game *game = game_from("clausewitz", scenario_named("tape"), NULL);
        galloper_step step;
        play(game, format("%s; chit red; send red r1; distance 1cm", draws));
        assert_that(asks(0, game, 0, &step));
        given |= 1 << step.value;
    }
    assert_that(given & (given - 1));
}

TEST(his_dice_do_not_count_the_enemys_steps)
{
    const char *plans[2];
    for (int busy = 0; busy < 2; busy++) {
        galloper_game *game = game_from(
            "tricorne",
            scenario_from("side,id,commander,kind,personality,initiative,radius\n"
                          "Red,red,,general,steady,1,9in\nRed,a,red,foot,,,\nRed,b,red,foot,,,\n"
                          "Red,c,red,foot,,,\nRed,d,red,foot,,,\n"
                          "Blue,blue,,general,steady,1,9in\nBlue,e,blue,foot,,,\n"),
            "secrets");
        play(game, "next; dice 1 6; first");
        play(game, busy ? "send blue e attack; distance 1in; done; next" : "done; next");
        plans[busy] = "";
        for (int i = 0; i < 4; i++) {
            galloper_step step;
            assert_that(asks(0, game, 0, &step));
            plans[busy] = format("%s%s; ", plans[busy], TEXT(galloper_game_step_text, game, &step));
            assert_ok(galloper_game_apply(game, &step, NULL));
            play(game, "distance 1in");
        }
    }
    assert_text(plans[1], plans[0]);
}

TEST_EACH(a_rollout_stops_at_the_end_of_a_turn_and_leaves_its_parent_alone, 2)
{
    const galloper_commander he = GALLOPER_COMMANDER_PLANNER;
    galloper_game *game =
        game_from(_i ? "tricorne turns=0" : "clausewitz turns=0", scenario_named("mollwitz"), "a");
    galloper_game *fork;
    int32_t steps = -1;
    assert_ok(galloper_game_fork(game, dice_from("b"), &fork));
    own_game(fork);
    assert_error(GALLOPER_ERROR_REFUSED, "no end", galloper_commander_play, he, fork, GALLOPER_NONE,
                 0, &steps);
    assert_ok(galloper_commander_play(he, fork, 0, 0, &steps, NULL));
    assert_int(steps, 0);
    assert_ok(galloper_commander_play(he, fork, GALLOPER_NONE, 2, &steps, NULL));
    assert_int(prompt_of(fork).turn, 2);
    assert_int(prompt_of(game).turn, 0);
    play(fork, "next");
    assert_int(prompt_of(fork).turn, 3);
}

TEST(the_host_is_no_built_in_commander_and_a_view_cannot_be_played)
{
    galloper_game *game = game_of(0);
    galloper_game *view;
    galloper_step step;
    assert_ok(galloper_game_view(game, 0, &view));
    own_game(view);
    assert_error(GALLOPER_ERROR_RANGE, "no built-in", galloper_commander_step,
                 GALLOPER_COMMANDER_HOST, game, 0, &step);
    assert_error(GALLOPER_ERROR_RANGE, "no built-in", galloper_commander_play,
                 GALLOPER_COMMANDER_HOST, game, 0, 0, NULL);
    assert_error(GALLOPER_ERROR_REFUSED, "view", galloper_commander_play,
                 GALLOPER_COMMANDER_STANDARD, view, 0, 0, NULL);
}
