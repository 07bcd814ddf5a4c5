#include "cli/inputs.h"
#include "play/dialogue.h"
#include "play/help.h"
#include "play/protocol.h"
#include "subcommands.h"
#include "system/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const option start_options[] = {
    {"tape", NULL, "ignore the scenario's coordinates, and ask for distances", false},
    {0},
};

static const option table_options[] = {
    {"real-dice", NULL, "ask for the faces of your own dice", false},
    {"real-chits", NULL, "ask whose chit came out of your own bag", false},
    {"no-skip", NULL, "ask even those officers who have nothing new to pass on", false},
    {"auto", "SIDE|both", "let a built-in commander play that side", true},
    {"commander", "NAME", "that commander: standard (the default) or random", false},
    {0},
};

typedef struct contents {
    char *bytes;
    size_t size;
} contents;

/* The file is read once, since it may be a pipe; and only until it is known to be too large. */
static contents read_file(const char *path, uint64_t limit)
{
    FILE *stream = fopen(path, "rb");
    contents file = {0};
    for (size_t room = BUFSIZ; stream && !feof(stream) && !ferror(stream) && file.size <= limit;
         room *= 2) {
        room = room > limit ? (size_t)limit + 1 : room;
        file.bytes = resize(file.bytes, room, 1);
        file.size += fread(file.bytes + file.size, 1, room - file.size, stream);
    }
    if (!stream || ferror(stream))
        fail("cannot read %s: %s", path, strerror(errno));
    (void)fclose(stream);
    return file;
}

static galloper_game *start_game(const arguments *given, const char *path, const contents *roster)
{
    galloper_scenario *scenario = NULL;
    galloper_error error;
    if (galloper_scenario_read(roster->bytes, roster->size, input_limit(given), &scenario, &error))
        fail_file(path, &error);
    if (option_given(given, "tape"))
        must(galloper_scenario_drop_map(scenario));
    galloper_rules *rules = input_rules(given);
    galloper_dice *dice = input_dice(given);
    galloper_game *game = NULL;
    must_explained(galloper_game_new(rules, scenario, dice, &game, &error), &error);
    galloper_dice_free(dice);
    galloper_rules_free(rules);
    galloper_scenario_free(scenario);
    return game;
}

static void refuse_options(const arguments *given, const option *options, const char *why)
{
    for (; options->name; options++)
        if (option_given(given, options->name))
            fail_usage("--%s %s", options->name, why);
}

/* A save goes on being saved where it is, unless --save names another file. */
static galloper_game *open_game(const arguments *given, savefile *file)
{
    const char *path = scenario_path(operand(given, 0));
    const uint64_t limit = input_limit(given);
    savefile_claim(file, path);
    const contents read = read_file(path, limit);

    galloper_game *game = NULL;
    galloper_error error;
    const galloper_status status =
        galloper_game_read(read.bytes, read.size, limit, GALLOPER_DAMAGE_REFUSE, &game, &error);
    if (status == GALLOPER_ERROR_SYNTAX) {
        game = start_game(given, path, &read);
    } else if (status) {
        fail_save(path, &error, limit);
    } else {
        const option *const fixed[] = {rules_options, seed_options, start_options};
        for (int32_t i = 0; i < COUNT(fixed); i++)
            refuse_options(given, fixed[i],
                           "is for a new game; a save has its own rules, seed and map");
    }
    if (status || path_kind_of(path) != PATH_FILE)
        *file = (savefile){0};
    free(read.bytes);
    return game;
}

/* A game that is taken up again goes on with real dice or chits, if it has had any. */
static void recall_habits(aide *helper, const match *played)
{
    for (int32_t i = 0, steps = match_prompt(played).steps; i < steps; i++) {
        const galloper_verb verb = match_logged(played, i).verb;
        helper->real_dice |= verb == GALLOPER_VERB_DICE;
        helper->real_chits |= verb == GALLOPER_VERB_CHIT;
    }
}

static aide hire_aide(const arguments *given, const match *played)
{
    aide helper = {
        .real_dice = option_given(given, "real-dice") || !played->seeded,
        .real_chits = option_given(given, "real-chits") || !played->seeded,
        .skips = !option_given(given, "no-skip"),
        .commander =
            option_named(given, "commander", GALLOPER_NAMES_COMMANDER, GALLOPER_COMMANDER_STANDARD),
    };
    if (option_given(given, "commander"))
        option_require(given, "auto");
    const char *name = NULL;
    for (int32_t i = 0; (name = option_each(given, "auto", i)) != NULL; i++) {
        bool known = false;
        for (int32_t side = 0; side < played->sides; side++)
            if (text_same(name, "both") || text_same(name, side_id(played, side)) ||
                text_same(name, side_name(played, side)))
                known = helper.automatic[side] = true;
        if (!known)
            fail("--auto: there is no side \"%s\"; use %s, %s or both", name, side_id(played, 0),
                 side_id(played, 1));
    }
    if (!aide_is_unattended(&helper))
        recall_habits(&helper, played);
    else if (rules_number(played->rules, "turns") == 0)
        fail("with turns = 0, a game that nobody attends would never end");
    return helper;
}

static int run_play(const arguments *given)
{
    const bool for_host = option_given(given, "json");
    if (for_host)
        refuse_options(given, table_options, "is not for --json, where nothing is automatic");
    savefile file = {0};
    match played = match_open(open_game(given, &file));
    sitting table = {.played = &played, .file = &file, .helper = hire_aide(given, &played)};

    savefile_choose(&file, given);
    const char *trouble = option_given(given, "save") ? savefile_write(&file, played.game) : NULL;
    if (trouble)
        fail("%s", trouble);

    if (for_host) {
        protocol_serve(&played, &file);
    } else {
        welcome_print(&played, &table.helper, file.path);
        dialogue_hold(&table);
    }
    sitting_close(&table);
    match_close(&played);
    return file.failed && !for_host ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

const subcommand play_subcommand = {
    .name = "play",
    .operands = "SCENARIO|SAVE",
    .fewest = 1,
    .most = 1,
    .summary = "Referee a game.",
    .details =
        "SCENARIO is a CSV or TSV file, or the name of an installed one, such as quatre-bras.\n"
        "A SAVE is taken up where it stopped, and goes on being saved.\n"
        "With --json, each line read is a step or a query, and gets one line of JSON.\n",
    .options = {rules_options, seed_options, start_options, save_options, table_options,
                limit_options},
    .run = run_play,
};
