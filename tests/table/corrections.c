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
    assert_declined(table, "undo", REFUSED);
    assert_declined(table, "log", REFUSED);
    say(table, "");
    const char *before = TEXT(galloper_game_hash, galloper_table_game(table));
    say(table, "send perp 2|undo");
    assert_contains(section(table, QUESTION), "`send perp 2`");
    assert_text(reply_at(table, "ask.kind"), "confirm");
    say(table, "no|undo||undo|y");
    assert_text(TEXT(galloper_game_hash, galloper_table_game(table)), before);
    say(table, "remove merlen|remove perponcher|yes|undo|undo");
    assert_text(TEXT(galloper_game_hash, galloper_table_game(table)), before);
}

TEST(undo_counts_as_the_log_does_and_asks_once)
{
    galloper_table *table = three_rolls();
    assert_text(reply_at(table, "answers.3.line"), "dice 5 5");
    assert_declined(table, "undo 40", REFUSED);
    assert_declined(table, "undo x", SYNTAX);
    say(table, "undo 8");
    assert_contains(section(table, QUESTION), "`order lefol, habert`");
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
    assert_text(reply_at(table, "answers.0.line"), "fix 6 6 6");
    for (int i = 0; i < 11; i++)
        assert_text(reply_at(table, format("answers.%d", i + 1)),
                    reply_at(right, format("answers.%d", i)));
}

TEST(fix_of_a_distance_tells_the_roll_again)
{
    galloper_table *table = three_rolls();
    assert_declined(table, "fix 3 4 4", REFUSED);
    assert_declined(table, "fix 6 9 9", FACE);
    say(table, "fix 7 5");
    assert_that(tells_of(table, GALLOPER_EVENT_ROLL));
    assert_int(table_value(table, "lefol", ACTIONS), 5);
    assert_declined(TABLE(ligny("clausewitz", NULL), 0), "fix", REFUSED);
}

TEST(fix_says_what_no_longer_fits_and_asks_only_what_is_new)
{
    galloper_table *table = three_rolls();
    assert_contains(warnings_from(table, "fix 6 1 1"), "Vandamme's order to Habert");
    assert_text(reply_at(table, "dropped.0"), "Vandamme's order to Habert");
    assert_text(reply_at(table, "for"), "action");
    assert_declined(table, "fix 1 2 2", REFUSED);
    assert_contains(warnings_from(table, "save grouchy"), "the dice 5 5");
    assert_text(reply_at(table, "dropped"), "[\"the distance of 5cm\",\"the dice 5 5\"]");
    assert_text(last_steps(table, 5),
                "save grouchy; chit prussian; order zieten 1st-brigade; distance 5cm; dice 2 2");
}

TEST(a_fix_that_leaves_the_stream_in_step_keeps_its_rolls_as_they_were)
{
    galloper_table *table = TABLE(ligny("clausewitz", "1"), 0);
    say(table, "pass prussian|vandamme: order lefol, habert|pass french||30|5");
    const char *habert = format("%s", strchr(section(table, RESULT), ':'));
    const int32_t steps = prompt_of(galloper_table_game(table)).steps;
    say(table, "fix 2 5");
    assert_text(strchr(section(table, RESULT), ':'), habert);
    assert_int(prompt_of(galloper_table_game(table)).steps, steps);
    assert_contains(table_save(table), "galloper save 1\n");
    assert_that(!strstr(table_save(table), "\ndice") && !strstr(table_save(table), "\nchit "));
}

/* Five turns, in the first of which an ADC rode 18cm. Had it been 81cm, he would ride again. */
static galloper_table *five_turns(const char *target)
{
    galloper_scenario *scenario = scenario_named("quatre-bras");
    assert_ok(galloper_scenario_drop_map(scenario));
    galloper_table *table = TABLE(game_from("clausewitz", scenario, "1"), 0);
    say(table, format("next|send %s 2|18|pass both", target));
    for (int i = 0; i < 4; i++)
        say(table, "next|pass both");
    return table;
}

static uint64_t position_at(const galloper_table *table)
{
    galloper_dice *dice = NULL;
    assert_ok(galloper_game_dice(galloper_table_game(table), &dice));
    uint64_t position = 0;
    assert_ok(galloper_dice_tell(dice, &(uint64_t){0}, &position));
    galloper_dice_free(dice);
    return position;
}

static galloper_table *reopened(const galloper_table *table)
{
    const char *save = table_save(table);
    galloper_game *game = NULL;
    assert_ok(galloper_game_read(save, strlen(save), 0, GALLOPER_DAMAGE_REFUSE, &game, NULL));
    return TABLE(own_game(game), 0);
}

static void answer_until_corrected(galloper_table *table, const char *before)
{
    for (int i = 0; i < 50 && strcmp(table_save(table), before) == 0; i++) {
        assert_contains(section(table, QUESTION), "correction");
        say(table,
            strcmp(reply_at(table, "wait"), "distance") ? reply_at(table, "choices.0.line") : "5");
    }
    assert_that(!strstr(section(table, QUESTION), "correction"));
    assert_text(reply_at(table, "duties"), "{\"save\":true}");
}

TEST(until_its_questions_are_answered_a_fix_leaves_the_old_game)
{
    galloper_table *table = five_turns("merlen");
    const char *before = lasting(table_save(table));
    const char *answers = lasting(reply_at(table, "answers"));
    say(table, "fix 10 81");
    assert_text(table_save(table), before);
    say(table, "quit");
    table = reloaded(table);
    assert_text(table_save(table), before);
    assert_text(reply_at(table, "answers.0.line"), "fix 10 81");
    assert_declined(table, "remove merlen", REFUSED);
    assert_declined(table, "auto french", REFUSED);
    assert_declined(table, "undo 2", REFUSED);
    say(table, "undo");
    assert_text(table_save(table), before);
    assert_text(reply_at(table, "answers"), answers);
    assert_text(reply_at(table, "turn"), "5");
}

TEST(a_fix_can_be_undone_and_so_can_the_one_before)
{
    galloper_table *table = five_turns("perponcher");
    const char *first = lasting(table_save(table));
    const char *answers = lasting(reply_at(table, "answers"));
    say(table, "fix 10 19");
    const char *second = lasting(table_save(table));
    say(table, "fix 11 81");
    answer_until_corrected(table, second);
    assert_text(reply_at(table, "turn"), "5");
    say(table, "next|undo|yes|undo");
    assert_text(table_save(table), second);
    say(table, "undo");
    assert_text(table_save(table), first);
    assert_text(reply_at(table, "answers"), answers);
}

TEST_EACH(undoing_several_answers_is_undoing_each_with_any_fix_among_them, 3)
{
    static const char *const lines[] = {"fix 10 19", "fix 10 19|fix 11 20", "fix 10 19|next"};
    galloper_table *table = five_turns("perponcher");
    galloper_table *twin = five_turns("perponcher");
    say(table, lines[_i]);
    say(twin, lines[_i]);
    say(table, "undo 3|yes");
    for (int i = 0; i < 3; i++) {
        say(twin, "undo");
        if (strcmp(reply_at(twin, "ask.kind"), "confirm") == 0)
            say(twin, "yes");
    }
    assert_contains(table_save(table), "\ndistance 18cm");
    assert_text(table_save(table), table_save(twin));
    assert_text(reply_at(table, "answers"), reply_at(twin, "answers"));
}

TEST_EACH(after_a_fix_the_seed_goes_on_from_where_it_was, 2)
{
    galloper_table *table = five_turns("perponcher");
    const uint64_t position = position_at(table);
    const char *before = lasting(table_save(table));
    say(table, "fix 10 81");
    answer_until_corrected(table, before);
    table = _i ? reopened(table) : table;
    assert_that(position_at(table) >= position);
    assert_contains(table_save(table), "\nkept_chit ");
    assert_text(reply_at(table, "table.real_dice"), "false");
    assert_text(reply_at(table, "table.real_chits"), "false");
}

TEST(undoing_a_later_answer_does_not_deal_the_kept_rolls_again)
{
    galloper_table *table = five_turns("perponcher");
    const uint64_t position = position_at(table);
    const char *before = lasting(table_save(table));
    say(table, "fix 10 81");
    answer_until_corrected(table, before);
    table = reopened(table);
    say(table, "undo 2|yes");
    assert_int(prompt_of(galloper_table_game(table)).turn, 5);
    assert_that(position_at(table) >= position);
}

TEST(what_waits_for_an_adc_follows_him_when_a_fix_changes_his_number)
{
    galloper_table *table = TABLE(ligny("clausewitz adc.cost=1", NULL), 0);
    say(table, "|f f p p f|order lefol|5 4 4|send domon|90|send roder 3|90|send hobe 2|90");
    say(table, "order hulot|capture 2|fix 9 1 1|save grouchy|5 4 4");
    assert_text(last_steps(table, 1), "capture 1");
    assert_text(reply_at(table, "adcs.0.to"), "hobe");
    assert_contains(say(table, "pass both||5"), "Thielmann does not hold objective 2");
}

TEST(a_seeded_roll_that_is_replaced_by_real_dice_is_not_dealt_again)
{
    galloper_table *table = TABLE(ligny("clausewitz", "1"), .real_dice = 1, .real_chits = 1);
    say(table, "|f f|order lefol, habert|5|roll|5|roll");
    const char *habert = format("%s", section(table, RESULT));
    const uint64_t position = position_at(table);
    say(table, "fix 3 5 5");
    assert_text(section(table, RESULT), habert);
    assert_that(position == 4 && position_at(reopened(table)) == position);
}

TEST(a_chit_in_hand_is_not_dealt_again_as_a_successors_die)
{
    galloper_table *table = TABLE(ligny("combined", "1"), 0);
    say(table, "|first");
    say(table, reply_at(table, "choices.0.line"));
    const char *before = lasting(table_save(table));
    const char *bag = lasting(reply_at(table, "bag"));
    const uint64_t position = position_at(table);
    say(table, "replace zieten Steinmetz");
    assert_text(reply_at(table, "bag"), bag);
    assert_that(position_at(table) >= position + 3);
    assert_text(reply_at(reopened(table), "table.real_chits"), "false");
    say(table, "undo|yes");
    assert_text(table_save(table), before);
}

TEST(a_fix_can_still_be_undone_after_a_step_has_gone_in_before_the_draw)
{
    galloper_table *table = TABLE(ligny("clausewitz", "1"), 0);
    say(table, "pass prussian||order lefol|30");
    const char *before = lasting(table_save(table));
    say(table, "fix 1 5|remove hobe|undo|undo");
    assert_text(table_save(table), before);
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

TEST(real_dice_and_chits_are_remembered)
{
    galloper_game *game = ligny("clausewitz", "1");
    play(game, "next; chit french");
    assert_text(reply_at(TABLE(game, 0), "table.real_chits"), "true");
    assert_text(reply_at(TABLE(game, 0), "table.real_dice"), "false");
}

TEST_EACH(a_commander_goes_on_as_he_would_have, 3)
{
    galloper_table *first = TABLE(quatre_bras("clausewitz"), .automatic = {0, _i + 1});
    say(first, "|pass||pass");
    galloper_table *table = reloaded(first);
    assert_ok(galloper_table_resume(table, NULL, NULL));
    say(table, "|pass");
    say(first, "|pass");
    assert_text(reply_at(table, "viewer"), "french");
    assert_text(table_save(table), table_save(first));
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
