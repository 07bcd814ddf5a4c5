/* What a player is shown, against a commander and at a shared screen. */
#include "tables.h"

#include <string.h>

TEST(a_commanders_secrets_are_hidden_unless_the_table_is_open)
{
    const galloper_game *game = quatre_bras("clausewitz");
    galloper_table *table = TABLE(game, .automatic = {0, GALLOPER_COMMANDER_STANDARD});
    static const char *const lines[] = {"", "pass", "status", "story", "note x"};
    for (int i = 0; i < COUNT(lines); i++) {
        say(table, lines[i]);
        assert_that(!tells_of(table, GALLOPER_EVENT_OBJECTIVE));
    }
    assert_that(!strstr(reply_at(table, ""), "picton") && !strstr(section(table, NAMES), "picton"));
    assert_text(reply_at(table, "pieces.perponcher.objectives"), "(absent)");
    assert_text(reply_at(table, "steps"), "(absent)");
    assert_declined(table, "hash", REFUSED);
    assert_declined(table, "pass allied", REFUSED);
    assert_declined(table, "remove picton", UNKNOWN);
    assert_text(reply_at(table, "code"), "unknown");
    say(table, "enter picton|auto off");
    assert_text(reply_at(table, "viewer"), "null");

    table = TABLE(game, .automatic = {0, GALLOPER_COMMANDER_STANDARD}, .open = 1);
    say(table, "|pass|story");
    assert_that(tells_of(table, GALLOPER_EVENT_OBJECTIVE));
}

/* The French commander has sent an ADC, and the player is asked how far he has to ride. */
static galloper_table *measuring_for_the_enemy(void)
{
    galloper_table *table =
        TABLE(ligny("clausewitz", "1"), .automatic = {GALLOPER_COMMANDER_STANDARD});
    say(table, "pass prussian|");
    while (strcmp(reply_at(table, "for"), "ride") != 0)
        say(table, "5");
    return table;
}

TEST(the_player_still_measures_for_a_commanders_rider)
{
    galloper_table *table = measuring_for_the_enemy();
    const galloper_game *game = galloper_table_game(table);
    assert_int(piece_of(game, reply_at(table, "who")), prompt_of(game).who);
    assert_text(reply_at(table, "adc"), "null");
    assert_that(!strstr(section(table, QUESTION), "ADC 1"));
    say(table, "200");
    assert_text(reply_at(table, "adcs.0.to"), "null");
    assert_contains(say(table, "status french"), "ADC: from");
}

TEST_EACH(a_measurement_for_the_enemy_is_no_answer_of_his_own, 2)
{
    galloper_table *table = measuring_for_the_enemy();
    const galloper_game *game = galloper_table_game(table);
    const char *target = lasting(TEXT(galloper_game_name, game, prompt_of(game).who));
    say(table, "note Dust|200");
    if (_i)
        table = TABLE(galloper_table_game(table), .automatic = {GALLOPER_COMMANDER_STANDARD});
    const char *answers = reply_at(table, "answers");
    assert_that(!strstr(answers, "200cm") && !strstr(answers, target));
    assert_that(!strstr(say(table, "log"), "200cm"));
    assert_declined(table, "fix 1 30", REFUSED);
}

TEST(he_is_told_at_the_start_if_he_will_have_to_measure_for_the_enemy)
{
    const galloper_game *by_tape = ligny("clausewitz", "1");
    assert_contains(section(TABLE(by_tape, .automatic = {1}), STORY), "measure");
    assert_contains(say(TABLE(by_tape, 0), "auto french"), "measure");
    assert_that(!strstr(section(TABLE(by_tape, .automatic = {1}, .open = 1), STORY), "measure"));
    assert_that(
        !strstr(section(TABLE(quatre_bras("clausewitz"), .automatic = {1}), STORY), "measure"));
}

TEST(without_a_seed_he_rolls_the_enemys_secret_dice_blind)
{
    galloper_table *table = TABLE(skirmish_on_map("tricorne"), .automatic = {1});
    say(table, "next|1 6|second");
    assert_text(reply_at(table, "dice"), "{\"roll\":null,\"count\":1,\"lowest\":1,\"highest\":6}");
    assert_text(reply_at(table, "who"), "null");
    assert_text(reply_at(table, "for"), "null");
    assert_text(reply_at(table, "ask.odds"), "(absent)");
    say(table, "3");
    assert_text(reply_at(table, "answers.0.line"), "second");
}

TEST(a_capture_that_waits_does_not_count_the_enemys_riders)
{
    galloper_game *game = ligny("clausewitz adc.cost=1", NULL);
    play(game, "next; chit prussian; send blücher pirch; distance 1m; chit french; "
               "send napoléon drouot; distance 1m; chit french; order vandamme lefol");
    galloper_table *table = TABLE(game, .secret = 1);
    say(table, "|capture 1|capture 1");
    assert_text(reply_at(table, "queued.0.step"), "capture 1 from napoléon");
    assert_contains(warnings_from(table, "5 4 4"), "the capture of ADC 1 from Napoléon");
    assert_text(last_steps(table, 1), "capture 2");
}

static galloper_table *shared_screen(const char *order)
{
    galloper_table *table =
        TABLE(game_from("tricorne", scenario_named("mollwitz"), "1"), .secret = 1);
    assert_text(reply_at(table, "ask.to"), "prussia");
    assert_text(reply_at(table, "pieces"), "(absent)");
    say(table, "|real dice||6 1|first");
    say(table, format("%s|pass prussia", order));
    while (strcmp(reply_at(table, "wait"), "dice") == 0)
        say(table, "1");
    say(table, "");
    return table;
}

TEST(the_screen_is_cleared_between_two_players)
{
    galloper_table *table = shared_screen("send anhalt attack");
    assert_text(reply_at(table, "ask.kind"), "hand_over");
    assert_text(reply_at(table, "wait"), "other_side");
    assert_text(reply_at(table, "choices"), "[]");
    assert_declined(table, "done", REFUSED);
    assert_contains(say(table, "status"), "attack");
    say(table, "");
    assert_text(reply_at(table, "duties"), "{\"save\":true,\"clear\":true}");
    assert_that(!strstr(reply_at(table, ""), "anhalt") && !*section(table, RESULT));
    assert_declined(table, "status", REFUSED);
    say(table, "");
    assert_text(reply_at(table, "viewer"), "austria");
    assert_declined(table, "undo", REFUSED);
    say(table, "send roemer hold|undo|yes");
    assert_text(reply_at(table, "who"), "neipperg");
}

TEST(games_that_differ_in_secrets_give_the_next_player_the_same_replies)
{
    galloper_table *one = shared_screen("send anhalt attack, schwerin hold");
    galloper_table *other = shared_screen("send schwerin assault");
    static const char *const lines[] = {"",    "",    "status", "story", "hint", "send roemer hold",
                                        "log", "done"};
    for (int i = 0; i < COUNT(lines); i++) {
        say(one, lines[i]);
        say(other, lines[i]);
        assert_text(reply_at(one, ""), reply_at(other, ""));
    }
}

TEST(a_player_captures_by_his_own_numbers_or_by_the_sender)
{
    galloper_game *game = ligny("clausewitz adc.cost=1", NULL);
    play(game,
         "next; chit prussian; send blücher pirch; distance 1m; chit french; "
         "send napoléon drouot; distance 1m; chit french; send napoléon grouchy; distance 1m");
    galloper_table *table = TABLE(game, .secret = 1);
    say(table, "|capture adc 2|capture blucher");
    assert_text(last_steps(table, 2), "capture 3; capture 1");
    assert_declined(table, "capture 2", REFUSED);
}

TEST(he_tells_apart_the_enemys_riders_from_one_sender_by_their_order)
{
    galloper_game *game = ligny("clausewitz adc.cost=1", NULL);
    play(game, "next; chit prussian; send blücher pirch; distance 1m; chit prussian; "
               "send blücher zieten; distance 1m");
    galloper_table *table = TABLE(game, .secret = 1);
    say(table, "|capture 2 from blucher");
    assert_text(last_steps(table, 1), "capture 2");
    assert_declined(table, "capture 2 from blucher", REFUSED);
    assert_declined(table, "capture 0 from blucher", REFUSED);
}

TEST(an_id_may_be_one_of_the_little_words_of_a_step)
{
    galloper_game *game =
        game_from("clausewitz adc.cost=1",
                  scenario_from("id,side,commander,kind\nadc,A,,general\nto,A,adc,general\n"
                                "line,A,adc,foot\nb,B,,general\n"),
                  NULL);
    play(game, "next; chit a; send adc to; distance 1m");
    galloper_table *table = TABLE(game, 0);
    say(table, "capture adc|attach line to");
    assert_text(last_steps(table, 2), "capture 1; attach line to");
}

static galloper_table *against_reserves(const char *reserves)
{
    const char *roster = format("id,side,name,commander,kind,rating,objectives,arrives\n"
                                "a,A,Ann,,general,2,,\na1,A,Guard,a,general,3,1,\n"
                                "a2,A,Line,a1,foot,3,1,\na3,A,Light,a1,foot,3,,\n"
                                "b,B,Bea,,general,2,,\n%s",
                                reserves);
    return TABLE(game_from("clausewitz", scenario_from(roster), "1"),
                 .automatic = {0, GALLOPER_COMMANDER_STANDARD});
}

TEST(no_title_betrays_a_namesake_in_reserve)
{
    galloper_table *one = against_reserves("b1,B,Guard,b,general,3,,9\nb2,B,Line,b1,foot,3,,9\n");
    galloper_table *other = against_reserves("");
    static const char *const lines[] = {"", "odds",        "order li",     "guard has fallen",
                                        "", "send a line", "remove guard", "pass guard"};
    for (int i = 0; i < COUNT(lines); i++) {
        assert_int(galloper_table_say(one, lines[i], NULL),
                   galloper_table_say(other, lines[i], NULL));
        assert_text(reply_at(one, ""), reply_at(other, ""));
    }
}

TEST(status_says_whether_an_enemy_is_active_apart_from_objectives)
{
    const char *status = say(against_reserves(""), "status");
    assert_contains(status, "\tobjectives\tactive\t");
    assert_contains(status, "\n  a1\t3\t\t\t1\t\t");
    assert_contains(status, "\nb\t2\t\t\t\tyes\t");
}

TEST_EACH(a_side_of_a_secret_game_can_be_handed_to_the_computer, 2)
{
    galloper_table *table = shared_screen("send anhalt attack");
    say(table, _i ? "||auto austria|yes" : "auto austria|yes");
    assert_text(reply_at(table, "viewer"), _i ? "null" : "prussia");
    assert_text(reply_at(table, "duties.clear"), _i ? "true" : "(absent)");
    say(table, _i ? "" : "news");
    assert_text(reply_at(table, "viewer"), "prussia");
    assert_text(reply_at(table, "wait"), "next");
    assert_text(reply_at(table, "pieces.neipperg.order"), "(absent)");

    say(table, "auto off|yes");
    assert_text(reply_at(table, "ask.kind"), "hand_over");
    assert_text(reply_at(table, "pieces"), "(absent)");
}

TEST(secrets_are_revealed_only_when_the_game_has_ended_for_good)
{
    galloper_table *table =
        TABLE(quatre_bras("clausewitz turns=1"), .automatic = {0, GALLOPER_COMMANDER_STANDARD});
    say(table, "");
    assert_declined(table, "reveal", REFUSED);
    say(table, "pass||story");
    assert_that(!tells_of(table, GALLOPER_EVENT_OBJECTIVE));
    say(table, "reveal|no");
    assert_text(reply_at(table, "viewer"), "french");
    say(table, "reveal|yes");
    say(table = reloaded(table), "story");
    assert_that(tells_of(table, GALLOPER_EVENT_OBJECTIVE));
    assert_text(reply_at(table, "table.revealed"), "true");
    assert_declined(table, "play 1", REFUSED);
    say(table, "undo");
    assert_declined(table, "yes", REFUSED);
}
