/* What is added after 1.0 stays out of hashes and files until a game uses it. */
#include "referee.h"

#include <string.h>

/* Each setting that 1.1 added, with a value that is not neutral. */
static const char *const added[][2] = {
    {"order.dice", "3d6"},     {"order.loss", "2"},    {"order.range", "20cm"},
    {"order.attached", "1"},   {"order.touch", "3cm"}, {"chits.rating", "1,0,0,0,0"},
    {"chits.end", "1"},        {"adc.hazard", "1"},    {"adc.direct", "on"},
    {"inertia.opening", "on"},
};

static int format_of(const galloper_game *game)
{
    const char *text = TEXT(galloper_game_write, game, 0);
    galloper_game *again = NULL;
    assert_ok(galloper_game_read(text, strlen(text), 0, GALLOPER_DAMAGE_REFUSE, &again, NULL));
    assert_text(TEXT(galloper_game_hash, own_game(again)), TEXT(galloper_game_hash, game));
    assert_text(TEXT(galloper_game_write, again, 0), text);
    return text[strlen("galloper save ")] - '0';
}

static const char *tally_under(const char *rules)
{
    galloper_tally *tally = NULL;
    assert_ok(galloper_tally_new(rules_from(rules), scenario_named("scattered"), dice_from("1"),
                                 GALLOPER_COMMANDER_STANDARD, &tally, NULL));
    const char *text = TEXT(galloper_tally_write, tally, 0);
    galloper_tally_free(tally);
    return text;
}

TEST_EACH(a_new_setting_shows_only_while_it_is_not_neutral, COUNT(added))
{
    const char *key = added[_i][0];
    const char *rules = format("clausewitz %s=%s", key, added[_i][1]);
    const galloper_game *plain = skirmish_on_map("clausewitz");
    const galloper_game *changed = skirmish_on_map(rules);
    assert_that(strstr(tally_under(rules), key));
    assert_that(!strstr(tally_under("clausewitz"), key));
    assert_that(!strstr(TEXT(galloper_game_write, plain, 0), key));
    assert_that(strcmp(TEXT(galloper_game_hash, plain), TEXT(galloper_game_hash, changed)) != 0);
    assert_int(format_of(plain), 1);
    assert_int(format_of(changed), 2);
}

TEST_EACH(a_chart_needs_format_3_whether_set_at_first_or_by_the_umpire, 3)
{
    static const char *const charts[][2] = {
        {"order.made", "1,2"}, {"order.missed", "0/stop"}, {"pips.chart", "0,2,3,4,5,6"}};
    const char *key = charts[_i][0];
    const char *rules = format("clausewitz %s=%s", key, charts[_i][1]);
    assert_contains(tally_under(rules), "galloper tally 3");
    assert_that(!strstr(tally_under("clausewitz"), key));
    assert_int(format_of(skirmish_on_map(rules)), 3);

    galloper_game *game = skirmish_on_map("clausewitz");
    play(game, format("rule %s %s", key, charts[_i][1]));
    assert_int(format_of(game), 3);
    assert_ok(galloper_game_undo(game, 1));
    assert_int(format_of(game), 1);
}

TEST_EACH(a_game_that_uses_nothing_new_is_saved_as_1_0_saved_it, 4)
{
    static const char *const names[] = {"mollwitz-house", "quatre-bras-combined", "tape-house",
                                        "binary-seed"};
    const char *old = data_text(format("1.0/%s.save", names[_i]));
    galloper_game *game = NULL;
    assert_ok(galloper_game_read(old, strlen(old), 0, GALLOPER_DAMAGE_REFUSE, &game, NULL));
    assert_text(TEXT(galloper_game_write, own_game(game), 0), old);
}

TEST(a_new_preset_needs_the_new_format_even_with_its_settings_made_neutral)
{
    assert_int(format_of(skirmish_on_map("clausewitz-early order.range=0")), 2);
}

TEST_EACH(a_new_step_needs_the_new_format_until_it_is_undone, 7)
{
    static const char *const steps[] = {"replace foy Lefol", "restore jamin", "transfer pire foy",
                                        "rule turns 5",      "note a",        "tell french b",
                                        "announce c"};
    galloper_game *game = skirmish_on_map("clausewitz");
    play(game, "remove jamin");
    play(game, steps[_i]);
    assert_int(format_of(game), 2);
    assert_ok(galloper_game_undo(game, 1));
    assert_int(format_of(game), 1);
}

TEST_EACH(what_a_correction_keeps_needs_format_3, 3)
{
    static const char *const steps[] = {"burn 9", "next; kept_chit french",
                                        "next; chit french; order foy jamin; kept_dice 4 3"};
    galloper_game *game = skirmish_on_map("clausewitz");
    play(game, steps[_i]);
    assert_int(format_of(game), 3);
    assert_ok(galloper_game_undo(game, 1));
    assert_int(format_of(game), 1);
}
