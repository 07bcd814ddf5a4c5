/* A game on a map whose host gives the distances: distances.asked. */
#include "referee.h"
#include "tables.h"

#include <stdio.h>
#include <string.h>

#define ASKED " distances.asked=on"
#define CM GALLOPER_CM

#define assert_place(place, across, along)                                                         \
    (assert_int((place).x, across), assert_int((place).y, along))

/* Ney, at 0 0, sends to Piré, who is a metre off. An ADC rides 40cm. */
#define SEND_TO_PIRE "next; chit french; save ney; chit french; send ney pire"

TEST(an_order_is_rolled_at_the_distance_that_the_host_gives)
{
    galloper_game *game = skirmish_on_map("clausewitz" ASKED);
    play(game, "next; chit french; order foy gauthier");
    assert_text(awaited(game), "distance order gauthier");
    assert_place(prompt_of(game).from, 30 * CM, 0);
    assert_place(prompt_of(game).to, 30 * CM, 8 * CM);
    play(game, "place gauthier 31cm 9cm");
    assert_place(prompt_of(game).to, 31 * CM, 9 * CM);
    play(game, "distance 24cm");
    assert_int(prompt_of(game).result.request.distance, 24 * CM);
    assert_int(prompt_of(game).on_map, 0);
}

TEST(a_division_order_asks_for_each_unit)
{
    galloper_game *game = skirmish_on_map("clausewitz" ASKED);
    play(game, "next; chit french; save foy; chit french; division foy advance; distance 40cm");
    assert_text(awaited(game), "distance order jamin");
    assert_place(prompt_of(game).from, 30 * CM, 0);
    assert_place(prompt_of(game).to, 30 * CM, 18 * CM);
    play(game, "distance 0; dice 4 3");
    assert_int(value_of(game, "gauthier", ACTIONS), 2);
    assert_int(value_of(game, "jamin", ACTIONS), 5);
}

static const struct {
    const char *answer;
    galloper_length along;
} rides[] = {{"distance 100cm", 40 * CM},
             {"distance 200cm", 20 * CM},
             {"distance 50cm", 80 * CM},
             {"distance 300m", 1333}};

TEST_EACH(a_rider_covers_the_same_share_of_the_line_as_of_the_answer, COUNT(rides))
{
    galloper_game *game = skirmish_on_map("clausewitz" ASKED);
    play(game, SEND_TO_PIRE);
    assert_place(prompt_of(game).from, 0, 0);
    play(game, rides[_i].answer);
    assert_place(adc_of(game, 0).place, 0, rides[_i].along);
    empty_bag(game);
    play(game, "next");
    assert_int(prompt_of(game).on_map, 1);
    assert_place(prompt_of(game).from, 0, rides[_i].along);
    assert_place(prompt_of(game).to, 0, 100 * CM);
}

TEST(a_rider_arrives_when_the_host_says_and_undo_takes_him_back)
{
    galloper_game *game = skirmish_on_map("clausewitz" ASKED);
    play(game, SEND_TO_PIRE "; distance 40cm");
    assert_text(awaited(game), "choice objective pire");
    assert_place(adc_of(game, 0).place, 0, 100 * CM);
    assert_ok(galloper_game_undo(game, 1));
    assert_place(adc_of(game, 0).place, 0, 0);
    play(game, "place pire 0 0; distance 41cm");
    assert_text(awaited(game), "chit");
}

TEST(the_radius_goes_by_the_answer_and_not_by_the_line)
{
    galloper_game *game = skirmish_on_map("tricorne" ASKED);
    play(game, "next; dice 6 1; first; done; dice 3; keep; order foy tissot; distance 10in");
    assert_int(value_of(game, "tissot", ORDERED), 1);
    play(game, "order foy gauthier; distance 11in");
    assert_int(value_of(game, "gauthier", ORDERED), 0);
    assert_int(value_of(game, "foy", PIPS), 2);
}

TEST(by_tape_the_prompt_has_no_places)
{
    galloper_game *game = skirmish_by_tape("clausewitz" ASKED);
    play(game, SEND_TO_PIRE);
    assert_text(awaited(game), "distance ride pire");
    assert_int(prompt_of(game).on_map, 0);
    assert_place(prompt_of(game).to, 0, 0);
}

static galloper_prompt prompt_for(const galloper_game *game, int32_t side)
{
    galloper_game *view = NULL;
    assert_ok(galloper_game_view(game, side, &view));
    return prompt_of(own_game(view));
}

TEST(the_enemy_is_not_shown_where_a_ride_ends)
{
    galloper_game *game = skirmish_on_map("clausewitz" ASKED);
    play(game, SEND_TO_PIRE);
    assert_place(prompt_for(game, 0).to, 0, 100 * CM);
    assert_int(prompt_for(game, 1).on_map, 0);
    assert_place(prompt_for(game, 1).to, 0, 0);
}

TEST(it_is_fixed_for_a_game_and_needs_a_host)
{
    galloper_game *game = skirmish_on_map("clausewitz");
    assert_fails(game, "rule distances.asked on", GALLOPER_ERROR_REFUSED, "distances.asked");
    ck_assert_ptr_null(strstr(TEXT(galloper_game_write, game, 0), "distances"));

    galloper_tally *tally = NULL;
    galloper_error error;
    assert_int(galloper_tally_new(rules_from("clausewitz" ASKED), scenario_named("quatre-bras"),
                                  dice_from("1"), GALLOPER_COMMANDER_STANDARD, &tally, &error),
               GALLOPER_ERROR_RULES);
    ck_assert_ptr_nonnull(strstr(error.message, "distances.asked = off"));
}

/* The table */

TEST(the_table_says_where_to_measure_and_a_fix_moves_the_rider)
{
    galloper_table *table =
        TABLE(skirmish_on_map("clausewitz" ASKED), .real_dice = 1, .real_chits = 1);
    say(table, "next|french|save ney|french|send ney pire");
    assert_contains(section(table, QUESTION), "Measure from 0cm 0cm to 0cm 100cm.");
    assert_text(reply_at(table, "ends.1.y"), "1000000");
    say(table, "200|fix 1 50");
    assert_place(adc_of(galloper_table_game(table), 0).place, 0, 80 * CM);
}

TEST(a_lone_player_is_told_where_to_measure_for_the_enemy)
{
    galloper_table *table = TABLE(game_from("tricorne" ASKED, scenario_named("mollwitz"), "1741"),
                                  .automatic = {GALLOPER_COMMANDER_STANDARD, 0});
    say(table, "next");
    while (prompt_of(galloper_table_game(table)).wait == GALLOPER_WAIT_CHOICE)
        say(table, reply_at(table, "legal.0"));
    const galloper_prompt whole = prompt_of(galloper_table_game(table));
    assert_int(whole.side, 0);
    assert_text(reply_at(table, "ends.0.x"), format("%d", whole.from.x));
    assert_text(reply_at(table, "ends.1.y"), format("%d", whole.to.y));
}

/* The commanders */

/* Plays to the end. The host's answers are a percentage of the straight line. */
static galloper_game *hosted(galloper_game *game, galloper_commander commander, int64_t percentage)
{
    while (galloper_game_wait(game) != GALLOPER_WAIT_OVER) {
        const galloper_prompt prompt = prompt_of(game);
        ck_assert_int_lt(prompt.steps, 20000);
        galloper_step step = {.verb = GALLOPER_VERB_DISTANCE};
        if (prompt.on_map) {
            assert_ok(galloper_length_between(&prompt.from, &prompt.to, &step.value));
            step.value = (galloper_length)(step.value * percentage / 100);
        } else {
            assert_ok(galloper_commander_step(commander, game, GALLOPER_NONE, &step, NULL));
        }
        assert_ok(galloper_game_apply(game, &step, NULL));
    }
    return game;
}

static const struct {
    const char *rules, *scenario;
    galloper_commander commander;
} battles[] = {
    {"clausewitz turns=6", "quatre-bras", GALLOPER_COMMANDER_STANDARD},
    {"combined turns=6 adc.hazard=1", "scattered", GALLOPER_COMMANDER_PLANNER},
    {"tricorne-2007 turns=8", "mollwitz", GALLOPER_COMMANDER_PLANNER},
    {"tricorne turns=6 adc.hazard=1", "mollwitz", GALLOPER_COMMANDER_STANDARD},
    {"clausewitz turns=3", "scattered", GALLOPER_COMMANDER_RANDOM},
    {"tricorne turns=3", "mollwitz", GALLOPER_COMMANDER_RANDOM},
};

static galloper_game *battle(int index, const char *more_rules, int64_t percentage)
{
    char rules[100];
    (void)snprintf(rules, sizeof rules, "%s%s", battles[index].rules, more_rules);
    return hosted(game_from(rules, scenario_named(battles[index].scenario), "1815"),
                  battles[index].commander, percentage);
}

/* The later battles use the commander's own dice, which an `order` that is too far moves on. */
TEST_EACH(straight_answers_give_the_battle_that_the_map_does, 3)
{
    const galloper_game *plain = battle(_i, "", 100);
    const galloper_game *asked = battle(_i, ASKED, 100);
    ck_assert_int_gt(prompt_of(asked).steps, prompt_of(plain).steps);
    const int32_t pieces = NUMBER(galloper_scenario_count, scenario_in(plain), GALLOPER_PART_PIECE);
    for (int32_t piece = 0; piece < pieces; piece++)
        for (int32_t axis = GALLOPER_ATTRIBUTE_X; axis <= GALLOPER_ATTRIBUTE_Y; axis++)
            assert_int(NUMBER(galloper_game_get, asked, piece, axis),
                       NUMBER(galloper_game_get, plain, piece, axis));
}

TEST_EACH(a_battle_ends_and_is_saved_whatever_the_answers, COUNT(battles))
{
    static const int64_t percentages[] = {0, 50, 300, 5000};
    for (int i = 0; i < COUNT(percentages); i++) {
        const galloper_game *game = battle(_i, ASKED, percentages[i]);
        const char *save = TEXT(galloper_game_write, game, 0);
        galloper_game *read = NULL;
        assert_ok(galloper_game_read(save, strlen(save), 0, GALLOPER_DAMAGE_REFUSE, &read, NULL));
        assert_text(TEXT(galloper_game_hash, own_game(read)), TEXT(galloper_game_hash, game));
    }
}

/* By the line the brigade is at hand, so he would order it in vain for ever. */
TEST_EACH(a_general_closes_up_on_a_brigade_that_proves_out_of_range, 2)
{
    const galloper_scenario *scenario = scenario_from("side,name,commander,kind,objectives,x,y\n"
                                                      "French,Ney,,general,,0cm,0cm\n"
                                                      "French,Guiton,ney,horse,1,0cm,15cm\n"
                                                      "Allied,Wellington,,general,,0cm,2m\n");
    const galloper_game *game =
        hosted(game_from("clausewitz-early turns=2" ASKED, scenario, "1815"),
               _i ? GALLOPER_COMMANDER_PLANNER : GALLOPER_COMMANDER_STANDARD, 200);
    assert_that(value_of(game, "ney", Y) >= 5 * CM);
    ck_assert_int_gt(value_of(game, "guiton", ACTIONS), 0);
}
