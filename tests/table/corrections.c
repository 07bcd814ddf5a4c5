/* Taking answers back, correcting them, and going on another evening. */
#include "tables.h"

#include <string.h>

/* Vandamme rolls for two units, and then Zieten for one. */
static galloper_table *three_rolls(void)
{
    galloper_table *table = TABLE(ligny("clausewitz", NULL), 0);
    say(table, "|f f p|order lefol, habert|18 4 3|5 5 5|order 1st|5 2 2");
    return table;
}

TEST(undo_takes_back_a_whole_answer_and_asks_about_rolls_seen)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), 0);
    assert_declined(table, "undo", "no answer");
    assert_declined(table, "log", "no answer");
    say(table, "");
    const char *before = TEXT(galloper_game_hash, galloper_table_game(table));
    say(table, "send perp 2|undo");
    assert_contains(section(table, QUESTION), "`send perp 2`, with 2 rolls");
    say(table, "no|undo||undo|y");
    assert_text(TEXT(galloper_game_hash, galloper_table_game(table)), before);
    say(table, "remove merlen|remove perponcher|yes|undo|undo");
    assert_text(TEXT(galloper_game_hash, galloper_table_game(table)), before);
}

TEST(undo_counts_as_the_log_does_and_asks_once)
{
    galloper_table *table = three_rolls();
    assert_contains(say(table, "log"), " 4) dice 5 5\t");
    assert_declined(table, "undo 40", "40");
    assert_declined(table, "undo x", "number");
    say(table, "undo 8");
    assert_contains(section(table, QUESTION), "back to `order lefol, habert`");
    say(table, "undo 4|yes");
    assert_text(awaited(galloper_table_game(table)), "dice order vandamme");
    say(table, "6 6");
    assert_text(reply_at(table, "side"), "prussian");
}

TEST(a_finished_game_is_not_rewritten_unasked)
{
    galloper_table *table = TABLE(ligny("clausewitz turns=1", NULL), 0);
    say(table, "|f|order lefol|5 4 4|pass both||undo");
    assert_text(reply_at(table, "ask.kind"), "confirm");
    say(table, "fix 3 6 6");
    assert_text(reply_at(table, "ask.kind"), "confirm");
    say(table, "yes");
    assert_text(reply_at(table, "wait"), "over");
    assert_int(table_value(table, "lefol", ACTIONS), 6);
}

TEST_EACH(fix_keeps_the_later_answers, 3)
{
    static const char *const lines[] = {"fix 6 6 6", "fix|6 6 6", "fix 6|6 6"};
    galloper_table *right = TABLE(ligny("clausewitz", NULL), 0);
    say(right, "|f f p|order lefol, habert|18 6 6|5 5 5|order 1st|5 2 2");
    galloper_table *table = three_rolls();
    say(table, lines[_i]);
    assert_text(table_save(table), table_save(right));
    assert_text(reply_at(table, "answers"), reply_at(right, "answers"));
}

TEST(fix_of_a_distance_tells_the_roll_again)
{
    galloper_table *table = three_rolls();
    assert_declined(table, "fix 3 4 4", "no roll or distance");
    assert_declined(table, "fix 6 9 9", "1 to 6");
    assert_contains(say(table, "fix 7 5"), "Lefol: 4 and 3");
    assert_int(table_value(table, "lefol", ACTIONS), 5);
    assert_declined(TABLE(ligny("clausewitz", NULL), 0), "fix", "no recent answer");
}

TEST(fix_says_what_no_longer_fits_and_asks_only_what_is_new)
{
    galloper_table *table = three_rolls();
    say(table, "fix 6 1 1");
    assert_text(awaited(galloper_table_game(table)), "choice action");
    assert_contains(section(table, STORY), "Dropped `order vandamme habert`");
    assert_declined(table, "fix 1 2 2", "first");
    assert_contains(say(table, "save grouchy"), "Dropped `dice 5 5`");
    assert_text(last_steps(table, 5),
                "save grouchy; chit prussian; order zieten 1st-brigade; distance 5cm; dice 2 2");
}

TEST(after_a_fix_seeded_rolls_keep_their_faces_as_real_dice)
{
    galloper_table *table = TABLE(ligny("clausewitz", "1"), 0);
    say(table, "pass prussian|vandamme: order lefol, habert|pass french||30|5");
    const char *habert = format("%s", strchr(section(table, RESULT), ':'));
    const int32_t steps = prompt_of(galloper_table_game(table)).steps;
    say(table, "fix 2 5");
    assert_text(strchr(section(table, RESULT), ':'), habert);
    assert_int(prompt_of(galloper_table_game(table)).steps, steps);
    assert_that(!strstr(strstr(table_save(table), "\ndistance"), "\nroll"));
}

TEST(a_capture_still_takes_the_same_rider_when_an_earlier_one_is_dropped)
{
    galloper_table *table = TABLE(ligny("clausewitz adc.cost=1", NULL), 0);
    say(table, "|f f p p|order lefol|5 4 4|send domon|90|send roder|90|send hobe|90|capture 2");
    say(table, "fix 8 1 1|save grouchy");
    assert_text(last_steps(table, 1), "capture 1");
    assert_text(reply_at(table, "adcs.0.to"), "hobe");
}

TEST(a_host_can_refuse_a_line_that_it_cannot_save)
{
    galloper_table *table = three_rolls();
    galloper_table *untroubled = three_rolls();
    static const char *const lines[] = {"f", "note a", "fix 8 6 6", "undo 3", "yes", "pass both"};
    for (int i = 0; i < COUNT(lines); i++) {
        const char *before = table_save(table);
        say(table, lines[i]);
        assert_ok(galloper_table_refuse(table, GALLOPER_ERROR_SYSTEM, "the disk is full"));
        assert_text(table_save(table), before);
        assert_text(reply_at(table, "code"), "system");
        assert_text(reply_at(table, "duties"), "{}");
        say(table, lines[i]);
        say(untroubled, lines[i]);
        assert_text(reply_at(table, ""), reply_at(untroubled, ""));
    }
}

TEST(another_evening_gives_the_same_game_and_can_undo_the_last)
{
    static const char *const lines[] = {"", "send perp 2",  "move 80 80", "pass|pass",
                                        "", "send merlen 1"};
    galloper_table *unbroken = TABLE(quatre_bras("clausewitz"), 0);
    galloper_table *table = TABLE(quatre_bras("clausewitz"), 0);
    for (int i = 0; i < COUNT(lines); i++) {
        table = TABLE(galloper_table_game(table), 0);
        say(table, lines[i]);
        say(unbroken, lines[i]);
    }
    assert_text(table_save(table), table_save(unbroken));

    table = TABLE(galloper_table_game(three_rolls()), 0);
    say(table, "fix 1 6 6");
    assert_int(table_value(table, "1st-brigade", ACTIONS), 6);
}

TEST(it_asks_which_side_if_both_played_as_a_commander_would)
{
    galloper_game *game = quatre_bras("clausewitz turns=3");
    for (galloper_step step; prompt_of(game).turn < 3;) {
        assert_ok(
            galloper_commander_step(GALLOPER_COMMANDER_RANDOM, game, GALLOPER_NONE, &step, NULL));
        assert_ok(galloper_game_apply(game, &step, NULL));
    }
    galloper_table *table = TABLE(game, 0);
    say(table, "French");
    assert_text(reply_at(table, "table.sides.0.automatic"), "random");
    assert_text(reply_at(table, "viewer"), "allied");
}

TEST(real_dice_and_chits_are_remembered)
{
    galloper_game *game = ligny("clausewitz", "1");
    play(game, "next; chit french");
    assert_text(reply_at(TABLE(game, 0), "table.real_chits"), "true");
    assert_text(reply_at(TABLE(game, 0), "table.real_dice"), "false");
}

TEST_EACH(it_asks_whether_a_commander_is_to_go_on_and_shows_nothing_till_then, 3)
{
    galloper_table *first = TABLE(quatre_bras("clausewitz"), .automatic = {0, _i + 1});
    say(first, "|pass||pass");
    galloper_table *table = TABLE(galloper_table_game(first), 0);
    assert_text(reply_at(table, "ask.kind"), "confirm");
    assert_text(reply_at(table, "pieces"), "(absent)");
    say(table, "yes||pass");
    say(first, "|pass");
    assert_text(reply_at(table, "viewer"), "french");
    assert_text(table_save(table), table_save(first));

    table = TABLE(galloper_table_game(first), 0);
    say(table, "no");
    assert_text(reply_at(table, "table.sides.1.automatic"), "null");
    assert_text(reply_at(table, "wait"), "next");
}

TEST(one_choice_of_a_commanders_is_enough_to_ask)
{
    galloper_game *game = quatre_bras("clausewitz");
    play(game, "next; chit allied");
    galloper_step step;
    assert_ok(galloper_commander_step(GALLOPER_COMMANDER_PLANNER, game, 1, &step, NULL));
    assert_ok(galloper_game_apply(game, &step, NULL));
    assert_text(reply_at(TABLE(game, 0), "ask.kind"), "confirm");
}

TEST(a_choice_that_he_would_not_make_now_does_not_hide_a_commander)
{
    galloper_game *game = quatre_bras("clausewitz");
    play(game, "next; chit allied; move wellington");
    galloper_table *first = TABLE(game, .automatic = {0, GALLOPER_COMMANDER_STANDARD});
    say(first, "real off|pass french||pass");
    assert_text(reply_at(TABLE(galloper_table_game(first), 0), "ask.kind"), "confirm");
}

TEST_EACH(a_command_is_not_taken_for_the_rest_of_a_line, 2)
{
    galloper_table *table = three_rolls();
    say(table, _i ? "fix" : "zieten has fallen");
    say(table, "status french");
    assert_text(table_save(table), table_save(three_rolls()));
    say(table, "zieten has fallen|remove hobe|zieten has fallen|lefol has fallen");
    assert_int(table_value(table, "hobe", PRESENCE), GALLOPER_PRESENCE_REMOVED);
    assert_int(table_value(table, "lefol", PRESENCE), GALLOPER_PRESENCE_REMOVED);
    assert_that(!strstr(table_save(table), "replace"));
}
