/* order.made, order.missed and pips.chart: as settings, as rolls, in a game and at the table. */
#include "tables.h"

#include <string.h>

#define STAFF "order.made=1,1,2,3 order.missed=0/stop"

/* Foy needs 5 for Gauthier, and 9 for Jamin. He has two re-rolls under the combined rules. */
#define FOY_HAS_A_CHIT "next; chit french; "

TEST(a_chart_is_read_as_people_write_it)
{
    static const char *const forms[][2] = {
        {" 2 , 1 / STOP;0/stop, ", "2,1/stop,0/stop"},
        {"100,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14", "100,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14"},
        {"none", ""},
        {"", ""},
    };
    galloper_rules *rules = rules_from("clausewitz");
    for (int i = 0; i < COUNT(forms); i++) {
        assert_ok(galloper_rules_set(rules, "order.missed", forms[i][0], NULL));
        assert_text(TEXT(galloper_rules_text, rules, "order.missed"), forms[i][1]);
    }
}

TEST(a_bad_chart_is_refused)
{
    static const char *const cells[] = {
        "101", "-1",  "1,,2", "stop",        "/stop",
        "1/",  "1/h", "1.5",  "1/stop/stop", "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16"};
    static const char *const pips[] = {"",  "1,2,3,4,5",       "1,2,3,4,5,6,7", "1,2,3,4,5,101",
                                       "6", "1,2,3,4,5,6/stop"};
    galloper_rules *rules = rules_from("clausewitz order.made=3");
    for (int i = 0; i < COUNT(cells); i++)
        assert_error(GALLOPER_ERROR_RANGE, "ends the general's turn", galloper_rules_set, rules,
                     "order.made", cells[i]);
    for (int i = 0; i < COUNT(pips); i++)
        assert_error(GALLOPER_ERROR_RANGE, "six numbers from 0 to 100", galloper_rules_set, rules,
                     "pips.chart", pips[i]);
    assert_text(TEXT(galloper_rules_text, rules, "order.made"), "3");
}

static const struct {
    const char *rules;
    int32_t faces[3], centimetres, actions;
    galloper_special special;
} throws[] = {
    {STAFF, {3, 3}, 0, 1, 0},
    {STAFF, {4, 4}, 0, 2, 0},
    {STAFF, {5, 6}, 0, 3, 0},
    {STAFF, {5, 6}, 32, 1, 0},
    {STAFF, {2, 3}, 0, 0, GALLOPER_SPECIAL_STOP},
    {STAFF " order.attached=3", {2, 3}, 0, 2, 0},
    {STAFF, {1, 1}, 0, 0, GALLOPER_SPECIAL_BLUNDER},
    {STAFF, {6, 6}, 999, 6, GALLOPER_SPECIAL_PERFECT},
    {STAFF " order.range=9cm", {1, 1}, 10, 0, GALLOPER_SPECIAL_BLUNDER},
    {STAFF " order.range=9cm", {1, 2}, 10, 0, GALLOPER_SPECIAL_RANGE},
    {STAFF " order.range=9cm", {6, 6}, 10, 0, GALLOPER_SPECIAL_RANGE},
    {STAFF " order.dice=3d6", {4, 4, 4}, 0, 3, 0},
    {"order.made=1", {2, 3}, 0, 4, 0},
    {"order.made=9/stop", {3, 3}, 0, 9, GALLOPER_SPECIAL_STOP},
    {"order.missed=1,7", {3, 3}, 0, 5, 0},
    {"order.missed=1,7 order.step=1mm", {5, 6}, 29999, 7, 0},
    {"order.made=1 order.actions=100 order.bonus=100", {6, 6}, 0, 200, GALLOPER_SPECIAL_PERFECT},
};

TEST_EACH(an_order_roll_against_6_reads_the_right_cell, COUNT(throws))
{
    const galloper_request request = {.roll = GALLOPER_ROLL_ORDER,
                                      .general = 3,
                                      .brigade = 3,
                                      .distance = throws[_i].centimetres * GALLOPER_CM};
    galloper_result result;
    assert_ok(galloper_roll_faces(rules_from(format("clausewitz %s", throws[_i].rules)), &request,
                                  throws[_i].faces, throws[_i].faces[2] ? 3 : 2, &result));
    assert_int(result.outcome, throws[_i].actions);
    assert_int(result.special, throws[_i].special);
}

TEST(a_stop_gives_its_actions_and_ends_the_generals_turn)
{
    galloper_game *game = skirmish_on_map("clausewitz order.missed=2/stop");
    play(game, FOY_HAS_A_CHIT "save foy; chit french; order foy gauthier; dice 1 3");
    assert_contains(told(game), "missed by 1, for 2 actions and a stop.");
    assert_contains(events_of(game), "actions foy gauthier 2; stop foy 1");
    assert_int(value_of(game, "foy", BLUNDERED), 1);
    assert_int(value_of(game, "foy", POINTS), 0);

    galloper_game *view = NULL;
    assert_ok(galloper_game_view(game, 1, &view));
    assert_contains(told(own_game(view)), "Foy is stopped");
    play(game, "chit french");
    assert_refused(game, "order foy jamin", "blundered foy");
}

TEST(one_stop_among_the_brigades_of_a_division_is_enough)
{
    galloper_game *game = skirmish_on_map("clausewitz " STAFF);
    play(game, FOY_HAS_A_CHIT "save foy; chit french; division foy advance; dice 4 4");
    assert_int(value_of(game, "gauthier", ACTIONS), 3);
    assert_int(value_of(game, "jamin", ACTIONS), 0);
    assert_int(value_of(game, "foy", BLUNDERED), 1);
    assert_ok(galloper_game_undo(game, 1));
    play(game, "dice 4 5");
    assert_int(value_of(game, "foy", BLUNDERED), 0);
}

TEST(a_stop_can_be_rolled_again_and_counts_only_if_it_stands)
{
    galloper_game *game = skirmish_on_map("combined " STAFF);
    play(game, "next; dice 6 1; first; order foy gauthier; dice 1 2");
    assert_text(awaited(game), "choice reroll foy");
    assert_int(value_of(game, "foy", BLUNDERED), 0);
    play(game, "reroll; dice 3 3; keep; chit french; order foy jamin; dice 3 3; keep");
    assert_int(value_of(game, "gauthier", ACTIONS), 1);
    assert_int(value_of(game, "foy", BLUNDERED), 1);
}

TEST(the_umpire_can_bring_in_a_chart_and_take_it_away)
{
    galloper_game *game = skirmish_on_map("clausewitz");
    play(game, "rule order.made 1, 2/stop; " FOY_HAS_A_CHIT "order foy gauthier; dice 3 3");
    const int32_t events = NUMBER(galloper_game_history_count, game, prompt_of(game).steps);
    empty_bag(game);
    play(game, "rule order.made");
    assert_contains(told(game), "order.made none");
    play(game, FOY_HAS_A_CHIT "order foy gauthier; dice 3 3");
    assert_int(value_of(game, "gauthier", ACTIONS), 5);
    assert_contains(TEXT(galloper_game_history_text, game, events - 3),
                    "made by 1, for 2 actions and a stop");

    const char *save = TEXT(galloper_game_write, game, 0);
    galloper_game *again = NULL;
    assert_ok(galloper_game_read(save, strlen(save), 0, GALLOPER_DAMAGE_REFUSE, &again, NULL));
    assert_text(snapshot(own_game(again)), snapshot(game));
}

TEST(with_no_pips_an_officers_turn_ends_when_the_roll_stands)
{
    galloper_game *game = skirmish_on_map("tricorne pips.chart=0,1,1,2,2,9");
    play(game, "next; dice 6 1; first; done; dice 1");
    assert_text(awaited(game), "choice reroll foy");
    play(game, "reroll; dice 6");
    assert_contains(told(game), "a 6 gives 9 pips");
    play(game, "reroll; dice 1");
    assert_text(awaited(game), "dice pips pire");
    play(game, "dice 1");
    assert_text(awaited(game), "next");
}

TEST_EACH(the_table_says_what_an_order_needs, 4)
{
    static const char *const cases[][3] = {
        {STAFF, "5", "5/6"},
        {"order.missed=9", "5", "5/6"},
        {"order.made=2,0,1", "7", "7/12"},
        {"order.made=0 order.perfect=13", "null", "0/1"},
    };
    galloper_game *game = skirmish_on_map(format("clausewitz %s", cases[_i][0]));
    play(game, FOY_HAS_A_CHIT "order foy gauthier");
    const galloper_table *table = TABLE(game, .real_dice = 1);
    assert_text(reply_at(table, "ask.at_least"), cases[_i][1]);
    assert_text(reply_at(table, "ask.chance"), cases[_i][2]);
}
