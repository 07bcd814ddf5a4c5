/* Seeded players who say all sorts of things. No table is ever stuck, or loses its place. */
#include "tables.h"

#include <string.h>

enum {
    LINES = 250
};

static const char *const asides[] = {
    "",
    "",
    "status",
    "odds",
    "log",
    "undo",
    "undo 2",
    "yes",
    "1",
    "pass",
    "again",
    "all",
    "f",
    "f a f",
    "foy: all, move",
    "foy has fallen",
    "X",
    "remove pire",
    "pire has rallied",
    "huber joins foy",
    "enter jerome",
    "contact foy",
    "capture ney",
    "fix 2 1 1",
    "fix 3 6",
    "fix 1 70",
    "real both",
    "real off",
    "rule adc.hazard 2",
    "rule chits.end 2",
    "play 1",
    "send brigade",
    "s",
    "note x",
};

/* A line that must be taken, whatever is asked. */
static const char *fitting_line(const galloper_table *table, galloper_dice *dice)
{
    int32_t count = 0;
    while (!galloper_table_item(table, GALLOPER_SECTION_CHOICES, count, &(galloper_item){0}))
        count++;
    if (count)
        return TEXT(galloper_table_text, table, GALLOPER_SECTION_CHOICES, pick(dice, count));
    return strstr(section(table, PROMPT), "(") ? format("%d", pick(dice, 60)) : "";
}

static const char *hash_at(const galloper_table *table)
{
    return TEXT(galloper_game_hash, galloper_table_game(table));
}

TEST_EACH(whatever_is_said_the_menu_is_good_and_the_save_is_the_game, 18)
{
    static const char *const presets[] = {"clausewitz", "tricorne", "combined"};
    const galloper_scenario *scenario =
        scenario_in((_i % 2 ? skirmish_by_tape : skirmish_on_map)("clausewitz"));
    galloper_table *table =
        TABLE(game_from(presets[_i / 2 % 3], scenario, "playthrough"), .real_dice = _i % 2,
              .secret = _i / 6 == 1, .automatic = {0, _i / 6 == 2 ? GALLOPER_COMMANDER_RANDOM : 0});
    galloper_dice *dice = dice_from(format("%d", _i));
    for (int i = 0; i < LINES; i++) {
        const bool fits = pick(dice, 3) > 0;
        const bool is_own_question =
            strstr(section(table, PROMPT), "which") || strstr(section(table, PROMPT), "yes");
        const char *line = fits ? fitting_line(table, dice) : asides[pick(dice, COUNT(asides))];
        const char *before = hash_at(table);
        context("line %d, `%s`", i, line);
        galloper_error error;
        if (galloper_table_say(table, line, &error)) {
            assert_text(fits && !is_own_question ? error.message : "", "");
            assert_text(hash_at(table), before);
        }
        assert_that(*section(table, QUESTION) && (i % 10 || *reply_at(table, "ask.kind")));
    }
    const char *save = table_save(table);
    galloper_game *read = NULL;
    assert_ok(galloper_game_read(save, strlen(save), 0, GALLOPER_DAMAGE_REFUSE, &read, NULL));
    assert_text(TEXT(galloper_game_hash, own_game(read)), hash_at(table));
    assert_that(prompt_of(read).turn > 1);
}

TEST_EACH(a_fix_that_changes_nothing_keeps_every_later_step, 3)
{
    static const char *const presets[] = {"clausewitz", "tricorne", "combined"};
    galloper_table *table =
        TABLE(game_from(presets[_i], scenario_in(skirmish_by_tape("clausewitz")), "fix"), 0);
    galloper_dice *dice = dice_from("fix");
    int fixes = 0;
    for (int i = 0; i < LINES / 2; i++) {
        say(table, fitting_line(table, dice));
        if (strcmp(reply_at(table, "answers.9.fix"), "distance") != 0)
            continue;
        const char *before = hash_at(table);
        const char *length = strchr(reply_at(table, "answers.9.line"), ' ');
        assert_text(warnings_from(table, format("fix 10 %s", length)), "");
        assert_text(hash_at(table), before);
        fixes++;
    }
    assert_that(fixes > 5);
}
