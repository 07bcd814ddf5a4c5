/* Lines that come `as` a side, at a table for people. twins.c tries what a seat can learn. */
#include "tables.h"

#include <stdlib.h>
#include <string.h>

/* A seat's line fails, and leaves all that the table knows as it was. */
static void assert_not_his(galloper_table *table, const char *line)
{
    char *before = stored_text(table);
    context("`%s`", line);
    assert_status(galloper_table_say(table, line, NULL), GALLOPER_ERROR_REFUSED);
    assert_same_long_text(before, stored_text(table));
    assert_text(reply_at(table, "viewer"), format("%.6s", line + strlen("as ")));
}

/* The first three chits are Allied. */
static galloper_table *under_way(galloper_table_options options)
{
    galloper_table *table = table_at(quatre_bras("clausewitz"), options);
    say(table, "as french next|as allied next");
    return table;
}

TEST(each_side_and_the_umpire_has_his_own_reply_and_is_told_things_once)
{
    galloper_table *table = under_way((galloper_table_options){0});
    assert_contains(say(table, "as allied send merlen 2"), "objective 2");
    assert_text(say(table, "as allied news"), "");

    const char *french = lasting(say(table, "as french news"));
    assert_contains(french, "Turn 1 begins.");
    assert_contains(french, "Wellington sends");
    assert_that(!strstr(french, "objective 2") && !strstr(reply_at(table, ""), "picton"));
    assert_text(reply_at(table, "ask.kind"), "wait");
    assert_text(reply_at(table, "choices"), "[]");
    assert_text(reply_at(table, "shortcuts"), "[]");
    assert_text(say(table, "as french news"), "");
    assert_text(reply_at(table, "duties"), "{}");

    assert_contains(say(table, "news"), "objective 2");
    assert_text(reply_at(table, "viewer"), "null");
    assert_text(reply_at(table, "ask.kind"), "game");
}

TEST(a_turn_begins_when_both_seats_or_the_umpire_have_said_so)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), 0);
    say(table, "as french");
    assert_text(reply_at(table, "turn"), "0");
    assert_text(reply_at(table, "ask.kind"), "wait");
    assert_text(reply_at(table, "queued.0.step"), "next");
    assert_not_his(table, "as french next");
    say(table, "as french undo|as french yes|as allied next");
    assert_text(reply_at(table, "turn"), "0");
    say(table, "next");
    assert_text(reply_at(table, "turn"), "1");
    assert_text(reply_at(table, "queued"), "[]");
}

TEST(a_seat_takes_no_step_of_the_umpires_or_of_the_other_sides)
{
    static const char *const lines[] = {"remove foy",    "foy has fallen",
                                        "place ney 0 0", "rally foy",
                                        "rule turns 2",  "note x",
                                        "end now",       "play 1",
                                        "real dice",     "skip off",
                                        "auto french",   "auto off",
                                        "hash",          "write x",
                                        "quit",          "reveal",
                                        "pass both",     "roll",
                                        "capture 1",     "set ney rating 1",
                                        "ney: move 1 1", "wellington: move 1 1",
                                        "chit french"};
    galloper_table *table = under_way((galloper_table_options){0});
    for (int i = 0; i < 2 * COUNT(lines); i++)
        assert_not_his(table,
                       lasting(format("as %s %s", i % 2 ? "french" : "allied", lines[i / 2])));
    static const char *const allied[] = {"1",           "save wellington", "wellington: move",
                                         "pass allied", "pass wellington", "choices",
                                         "hint",        "again allied"};
    for (int i = 0; i < COUNT(allied); i++)
        assert_not_his(table, lasting(format("as french %s", allied[i])));
    assert_text(reply_at(table, "umpire.ney"), "[]");
}

TEST(a_line_from_nobody_is_shown_nothing)
{
    galloper_table *table = under_way((galloper_table_options){0});
    say(table, "status");
    assert_status(galloper_table_say(table, "as prussia status", NULL), GALLOPER_ERROR_UNKNOWN);
    assert_that(!strstr(at_end(whole_reply(table), free), "ellington"));

    table = TABLE(quatre_bras("clausewitz"), .secret = 1);
    say(table, "");
    assert_status(galloper_table_say(table, "as allied status", NULL), GALLOPER_ERROR_REFUSED);
    assert_that(!strstr(at_end(whole_reply(table), free), "foy"));
}

TEST(a_line_that_the_host_refuses_leaves_the_reply_the_seats)
{
    galloper_table *table = under_way((galloper_table_options){0});
    say(table, "status|as french pass french");
    assert_ok(galloper_table_refuse(table, GALLOPER_ERROR_SYSTEM, "the disk is full"));
    assert_text(reply_at(table, "viewer"), "french");
    assert_text(reply_at(table, "queued"), "[]");
    assert_that(!strstr(at_end(whole_reply(table), free), "picton"));
}

TEST(a_seat_cannot_undo_past_a_draw_but_the_umpire_can)
{
    galloper_table *table = under_way((galloper_table_options){0});
    say(table, "as allied save");
    assert_not_his(table, "as allied undo");
    say(table, "as french news|undo|yes");
    assert_int(table_value(table, "wellington", POINTS), 0);
    assert_contains(warnings_from(table, "as french news"), "taken back");
}

TEST(a_seats_undo_leaves_what_the_other_has_queued)
{
    galloper_table *table = TABLE(skirmish_on_map("tricorne"), 0);
    say(table, "next|6 1|first|as french send foy attack|as allied wellington: send picton attack");
    assert_text(reply_at(table, "answers.1"), "(absent)");
    say(table, "as french undo|as french yes");
    assert_text(reply_at(table, "adcs"), "[]");
    say(table, "as allied news");
    assert_text(reply_at(table, "queued.1.step"), "send wellington picton attack");
    assert_not_his(table, "as allied undo");
    say(table, "undo");
    assert_text(reply_at(table, "queued"), "[]");
    assert_text(reply_at(table, "adcs"), "[]");
    assert_text(reply_at(table, "answers.0.line"), "first");
}

TEST(a_seat_fixes_his_own_dice_until_another_has_played_on)
{
    galloper_table *table = TABLE(skirmish_by_tape("clausewitz"), 0);
    say(table, "next|set jamin objectives 1|chit french|as french order jamin");
    assert_not_his(table, "as allied 5");
    say(table, "as french 5 2 1");
    assert_not_his(table, "as french undo");
    assert_not_his(table, "as allied fix 1 6 6");
    say(table, "as french fix 1 6 6");
    assert_int(table_value(table, "jamin", ACTIONS), 6);
    assert_not_his(table, "as french f");
    say(table, "chit allied");
    assert_not_his(table, "as french fix 2 5 5");
}

TEST(a_seat_cannot_choose_dice_that_are_the_seeds)
{
    galloper_table *table = TABLE(
        game_from("clausewitz", scenario_in(skirmish_by_tape("clausewitz")), "1"), .real_chits = 1);
    say(table, "next|set jamin objectives 1|chit french|as french order jamin");
    assert_status(galloper_table_say(table, "as french 5 6 6", NULL), GALLOPER_ERROR_SYNTAX);
    say(table, "real both|as french 5|as french roll");
    assert_not_his(table, "as french fix 1 6 6");
}

TEST(each_keeps_his_own_question_while_others_play)
{
    galloper_table *table = under_way((galloper_table_options){0});
    say(table, "remove foy|as allied 1|as french news|1");
    assert_int(table_value(table, "foy", PRESENCE), GALLOPER_PRESENCE_REMOVED);

    say(table, "undo 2|as allied 1|yes");
    assert_text(reply_at(table, "ask.kind"), "confirm");
    assert_int(table_value(table, "foy", PRESENCE), GALLOPER_PRESENCE_REMOVED);
}

TEST(what_the_umpire_types_is_kept_from_the_seats)
{
    galloper_table *table = under_way((galloper_table_options){0});
    say(table, "note Ambush|rule turns 7|wellington: send perponcher 3");
    say(table, "as french news");
    assert_that(!strstr(reply_at(table, ""), "Ambush") && !strstr(reply_at(table, ""), "turns 7"));
    assert_text(reply_at(table, "answers.0.line"), "next");
}

TEST(a_lone_player_is_his_own_umpire_with_a_seat_or_without)
{
    galloper_table *table =
        TABLE(quatre_bras("clausewitz"), .automatic = {0, GALLOPER_COMMANDER_STANDARD});
    say(table, "as french next|as french remove jamin|as french save ney|as french undo|as french "
               "yes|rally jamin");
    assert_text(reply_at(table, "turn"), "1");
    assert_not_his(table, "as french write x");
    assert_status(galloper_table_say(table, "as allied status", NULL), GALLOPER_ERROR_REFUSED);
    assert_that(!strstr(at_end(whole_reply(table), free), "picton"));
}

TEST(an_umpire_who_hands_a_seat_to_a_commander_stays_the_umpire)
{
    galloper_table *table = under_way((galloper_table_options){0});
    say(table, "auto allied standard");
    assert_text(reply_at(table, "viewer"), "null");
    assert_not_his(table, "as french remove foy");
    say(table, "as french pass|as french next");
    assert_text(reply_at(table, "turn"), "2");
}

TEST(a_table_with_seats_that_is_read_shows_nothing_until_a_line_says_who_looks)
{
    galloper_table *table = reloaded(under_way((galloper_table_options){0}));
    assert_text(at_end(whole_reply(table), free), "{\"ok\":true,\"events\":[]}");
    assert_text(section(table, MENU), "");
    say(table, "1");
    assert_int(table_value(table, "wellington", POINTS), 1);
}

TEST_EACH(the_seats_lose_nothing_when_their_umpire_comes_back, 2)
{
    galloper_table *table = under_way((galloper_table_options){0});
    say(table, "real chits|as allied 1|chit french|real off|as french news|as allied pass|news");
    char *before = stored_text(table);
    table = reloaded(table);
    assert_ok(galloper_table_resume(table, &(galloper_table_options){.open = _i}, NULL));
    if (!_i) {
        assert_that(!strstr(at_end(whole_reply(table), free), "bachelu"));
        say(table = reloaded(table), "6");
    }
    assert_same_long_text(before, stored_text(table));
}

TEST(a_seat_hears_once_of_what_is_taken_back_however_often_the_umpire_goes_back)
{
    galloper_table *table = under_way((galloper_table_options){0});
    say(table, "note x|as allied save|as french news|undo|yes|undo");
    const char *warnings = warnings_from(table, "as french news");
    assert_contains(warnings, "taken back");
    assert_text(strchr(warnings, '\n'), "\n");

    say(table, "note y|as allied news|undo");
    assert_text(warnings_from(table, "as allied news"), "");
}

TEST(a_seat_hears_when_the_umpire_takes_back_what_he_had_only_queued)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), 0);
    say(table, "as french next|undo");
    assert_contains(warnings_from(table, "as french news"), "taken back");
    assert_text(warnings_from(table, "as allied news"), "");
}

TEST(a_seat_passes_out_of_turn_and_can_withdraw_that_when_the_enemy_has_moved)
{
    galloper_table *table = under_way((galloper_table_options){0});
    say(table, "as french pass|as french pass french french");
    assert_text(reply_at(table, "queued.0.step"), "pass");
    assert_text(reply_at(table, "queued.1"), "(absent)");
    say(table, "as french foy: move|as allied save");
    assert_not_his(table, "as french undo");
    assert_contains(reply_at(table, "error"), "`french:`");
    assert_not_his(table, "as allied french:");
    say(table, "as french french:");
    assert_text(reply_at(table, "queued"), "[]");
    say(table, "as allied pass|as french news");
    assert_text(reply_at(table, "wait"), "choice");
}

TEST(help_shows_a_seat_only_his_own_commands)
{
    galloper_table *table = under_way((galloper_table_options){0});
    const char *his = lasting(say(table, "as french help"));
    const char *umpires = lasting(say(table, "help"));
    static const char *const barred[] = {"real dice", "auto SIDE", "write FILE", "help umpire"};
    for (int i = 0; i < COUNT(barred); i++)
        assert_that(strstr(umpires, barred[i]) && !strstr(his, barred[i]));
    assert_contains(his, "undo [N]");
    assert_status(galloper_table_say(table, "as french help umpire", NULL), GALLOPER_ERROR_REFUSED);
}
