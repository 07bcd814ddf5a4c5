/* Each setting at both ends of its range. UBSan watches for overflow. */
#include "referee.h"

#include <string.h>

static const char *const presets[] = {"clausewitz", "tricorne", "combined"};

/* As far apart as pieces can be, with the best and the worst of everything. */
static const char corners[] = "side,id,commander,kind,rating,initiative,radius,objectives,x,y\n"
                              "Red,red,,general,1,3,300m,,-100m,-100m\n"
                              "Red,far,red,brigadier,5,1,0,1,100m,100m\n"
                              "Red,foot,far,foot,5,,,1,-100m,100m\n"
                              "Red,horse,far,horse,1,,,,100m,100m\n"
                              "Red,guns,red,guns,1,,,1,100m,-100m\n"
                              "Blue,blue,,general,5,1,0,,100m,100m\n"
                              "Blue,near,blue,general,1,3,300m,,100m,100m\n"
                              "Blue,guard,near,foot,1,,,,100m,100m\n"
                              ",1,,objective,,,,,100m,-100m\n";

/* The ends of a range, by how its description begins. Those of a count are read from it. */
static const struct {
    const char *range, *ends[2];
} ends_of[] = {
    {"a length above 0", {"0.001mm", "300m"}},
    {"a length from 0", {"0", "300m"}},
    {"on or off", {"off", "on"}},
    {"clausewitz or", {"clausewitz", "tricorne"}},
    {"mm, cm", {"mm", "m"}},
    {"one word", {"assault", "hold"}},
    {"0 to 16 different", {"", "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p"}},
    {"1 to 16 different", {"hold", "assault,b,c,d,e,f,g,h,i,j,k,l,m,n,o,hold"}},
    {"1 to 3 dice", {"1d2", "3d10"}},
    {"five numbers", {"-100,-100,-100,-100,-100", "100,100,100,100,100"}},
    {"six numbers", {"0,0,0,0,0,0", "100,100,100,100,100,100"}},
    {"up to 16 cells", {"0/stop", "100,0,100/stop,3,4,5,6,7,8,9,10,11,12,13,14,100"}},
    {"six cells", {"-15,-15,-15,-15/h,h,-15", "+15,+15,+15,+15/h,h,+15"}},
};

static const char *end_of(int32_t setting, int end)
{
    const char *range = TEXT(galloper_setting_text, setting, GALLOPER_ABOUT_RANGE);

    for (int i = 0; i < COUNT(ends_of); i++)
        if (strncmp(range, ends_of[i].range, strlen(ends_of[i].range)) == 0)
            return ends_of[i].ends[end];
    assert_contains(range, " to ");
    return end ? strstr(range, " to ") + 4 : format("%.*s", (int)strcspn(range, " "), range);
}

/* Sets it, and moves whatever depends on it out of its way. */
static void set_end(galloper_rules *rules, int32_t setting, int end)
{
    const char *key = TEXT(galloper_setting_text, setting, GALLOPER_ABOUT_KEY);

    assert_ok(galloper_rules_set(rules, key, end_of(setting, end), NULL));
    if (galloper_rules_check(rules, NULL) == GALLOPER_OK)
        return;
    if (strcmp(key, "order.blunder") == 0)
        assert_ok(galloper_rules_set(rules, "order.perfect", "13", NULL));
    else if (strcmp(key, "order.perfect") == 0)
        assert_ok(galloper_rules_set(rules, "order.blunder", "1", NULL));
    else
        assert_ok(galloper_rules_set(rules, "ladder.hold", "hold", NULL));
}

/* Plays to the end, or for four turns of a game that is longer. */
static void play_out(const galloper_rules *rules, const galloper_scenario *scenario,
                     const galloper_dice *dice, galloper_commander commander)
{
    galloper_game *game = NULL;
    galloper_step step;
    galloper_odds odds;

    assert_ok(galloper_game_new(rules, scenario, dice, &game, NULL));
    while (galloper_game_wait(game) != GALLOPER_WAIT_OVER && prompt_of(game).turn < 5) {
        if (galloper_game_wait(game) == GALLOPER_WAIT_DICE)
            assert_ok(galloper_game_odds(game, GALLOPER_NONE, &odds));
        if (galloper_game_wait(game) == GALLOPER_WAIT_DISTANCE) {
            play(game, "distance 300m");
            continue;
        }
        assert_ok(galloper_commander_step(commander, game, GALLOPER_NONE, &step, NULL));
        assert_ok(galloper_game_apply(game, &step, NULL));
        assert_that(*told(game));
        assert_that(prompt_of(game).steps < 20000);
    }
    galloper_game_free(game);
}

static void try_rules(galloper_rules *rules)
{
    const galloper_scenario *scenario = scenario_from(corners);
    const galloper_dice *dice = dice_from("extremes");
    galloper_tally *tally = NULL;

    play_out(rules, scenario, dice, GALLOPER_COMMANDER_STANDARD);
    play_out(rules, scenario, dice, GALLOPER_COMMANDER_RANDOM);
    play_out(rules, scenario, dice, GALLOPER_COMMANDER_PLANNER);
    if (NUMBER(galloper_rules_get, rules, "turns") != 4)
        return;
    /* A simulation has nobody to ask. */
    assert_ok(galloper_rules_set(rules, "distances.asked", "off", NULL));
    assert_ok(galloper_tally_new(rules, scenario, dice, GALLOPER_COMMANDER_STANDARD, &tally, NULL));
    assert_ok(galloper_tally_run(tally, 0, 2, NULL));
    galloper_tally_free(tally);
}

TEST_EACH(each_setting_at_each_end_gives_a_game_that_ends, COUNT(presets))
{
    for (int32_t setting = 0; setting < galloper_setting_count(); setting++) {
        for (int end = 0; end < 2; end++) {
            galloper_rules *rules = rules_from(format("%s turns=4", presets[_i]));

            context("end %d of %s", end, TEXT(galloper_setting_text, setting, GALLOPER_ABOUT_KEY));
            set_end(rules, setting, end);
            try_rules(rules);
        }
    }
}

TEST(so_do_all_settings_at_their_ends_at_once)
{
    galloper_dice *coin = dice_from("ends");

    for (int trial = 0; trial < 100; trial++) {
        galloper_rules *rules = rules_from("clausewitz");

        context("trial %d", trial);
        for (int32_t setting = 0; setting < galloper_setting_count(); setting++)
            set_end(rules, setting, NUMBER(galloper_dice_roll, coin, 2) - 1);
        assert_ok(galloper_rules_set(rules, "turns", "4", NULL));
        try_rules(rules);
    }
}

TEST(the_longest_game_comes_to_its_end)
{
    const galloper_scenario *duel = scenario_from("id,kind\nred,general\nblue,general\n");
    galloper_game *game =
        game_from("clausewitz turns=1000000 chits.commander=1 chits.carry=100", duel, "long");
    galloper_step step;

    while (!galloper_commander_step(GALLOPER_COMMANDER_STANDARD, game, GALLOPER_NONE, &step, NULL))
        assert_ok(galloper_game_apply(game, &step, NULL));
    assert_text(events_of(game), "over 1000000");
    assert_int(value_of(game, "red", POINTS), 101);
}
