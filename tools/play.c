#include "cli/inputs.h"
#include "platform/platform.h"
#include "play/console.h"
#include "play/lines.h"
#include "play/sides.h"
#include "subcommands.h"

#include <stdlib.h>

static const option start_options[] = {
    {"tape", NULL, "ignore the scenario's map, and ask you to measure each distance", false},
    {0},
};

static const option table_options[] = {
    {"real-dice", NULL, "ask for the faces of your own dice", false},
    {"real-chits", NULL, "ask whose chit came out of your own bag", false},
    {"no-skip", NULL, "in Tricorne Wars, ask even about officers who have no new order to pass on",
     false},
    {"auto", "SIDE|both", "let the computer play that side", true},
    {"commander", "NAME", "how the computer plays: planner (the default), standard or random",
     false},
    {"open", NULL, "show the computer's secrets, or end the secrecy of a saved game", false},
    {"secret", NULL, "for two players at one screen: show each only what his side knows", false},
    {0},
};

/* A seed would tell a player of a secret game the rolls to come, so a fresh one is not shown. */
static galloper_dice *dice_for(const arguments *given)
{
    if (option_given(given, "seed") || !option_given(given, "secret"))
        return input_dice(given);
    galloper_dice *dice = NULL;
    must(galloper_dice_new_random(&dice));
    return dice;
}

/* Only a person at a terminal can be asked whether a doubted roster is right. */
static galloper_scenario *agreed_armies(const arguments *given, const file_bytes *roster)
{
    doubt_list doubts = {NULL, 0};
    const bool can_ask = at_terminal() && !option_given(given, "json");
    galloper_scenario *scenario = input_armies(given, roster, can_ask ? &doubts : NULL);
    print_doubts(stdout, &doubts);
    if (!doubts.count || confirm("Play with the armies as they were read?"))
        return scenario;
    galloper_scenario_free(scenario);
    fail("no game was started");
}

static galloper_game *start_game(const arguments *given, const file_bytes *roster)
{
    galloper_scenario *scenario = agreed_armies(given, roster);
    galloper_rules *rules = input_setup(given, scenario);
    if (option_given(given, "tape"))
        must(galloper_scenario_drop_map(scenario));
    check_pieces(scenario, rules);
    galloper_dice *dice = dice_for(given);
    galloper_game *game = NULL;
    galloper_error error;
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

static void choose_automatic(const arguments *given, const galloper_game *game,
                             galloper_table_options *options)
{
    const galloper_commander commander =
        option_named(given, "commander", GALLOPER_NAMES_COMMANDER, GALLOPER_COMMANDER_PLANNER);
    if (option_given(given, "commander"))
        option_require(given, "auto");
    galloper_scenario *scenario = NULL;
    must(galloper_game_scenario(game, &scenario));
    const char *name = NULL;
    for (int32_t i = 0; (name = option_each(given, "auto", i)) != NULL; i++) {
        const int32_t side = side_named(scenario, name);
        if (text_same(name, "both"))
            options->automatic[0] = options->automatic[1] = commander;
        else if (side != GALLOPER_NONE)
            options->automatic[side] = commander;
        else
            fail("--auto: \"%s\" is not one of the sides; use %s, %s or both", name,
                 scenario_text(scenario, GALLOPER_PART_SIDE, 0, "id"),
                 scenario_text(scenario, GALLOPER_PART_SIDE, 1, "id"));
    }
    galloper_scenario_free(scenario);
}

static galloper_table_options options_for(const arguments *given, const galloper_game *game)
{
    galloper_table_options options = {
        .exact = option_given(given, "json"),
        .real_dice = option_given(given, "real-dice"),
        .real_chits = option_given(given, "real-chits"),
        .no_skip = option_given(given, "no-skip"),
        .secret = option_given(given, "secret"),
        .open = option_given(given, "open"),
    };
    choose_automatic(given, game, &options);
    return options;
}

static galloper_table *start_table(const arguments *given, const file_bytes *roster)
{
    galloper_game *game = start_game(given, roster);
    const galloper_table_options options = options_for(given, game);
    galloper_table *host = NULL;
    galloper_error error;
    must_explained(galloper_table_new(game, &options, &host, &error), &error);
    galloper_game_free(game);
    return host;
}

static void resume_table(const arguments *given, galloper_table *host)
{
    if (operand_count(given) > 1)
        fail_usage("a save has its own armies, so it takes no second file");
    const option *const fixed[] = {rules_options, seed_options, start_options, roster_options};
    for (int32_t i = 0; i < COUNT(fixed); i++)
        refuse_options(given, fixed[i],
                       "is for a new game; a save has its own rules, seed and map");
    const galloper_table_options options = options_for(given, galloper_table_game(host));
    galloper_error error;
    must_explained(galloper_table_resume(host, &options, &error), &error);
}

/* A save goes on being saved where it is, unless --save names another file. */
static galloper_table *open_table(const arguments *given, savefile *file)
{
    const char *path = scenario_path(operand(given, 0));
    const uint64_t limit = input_limit(given);
    savefile_claim(file, path);
    const file_bytes read = input_file(path, limit);

    galloper_table *host = NULL;
    galloper_error error;
    const galloper_status status =
        galloper_table_from_text(read.bytes, read.size, limit, &host, &error);
    if (status == GALLOPER_ERROR_SYNTAX)
        host = start_table(given, &read);
    else if (status)
        fail_save(path, &error, limit);
    else
        resume_table(given, host);
    if (status || path_kind_of(path) != PATH_FILE)
        *file = (savefile){0};
    savefile_protect_mail(file, read, given);
    free(read.bytes);
    return host;
}

static int run_play(const arguments *given)
{
    const bool for_host = option_given(given, "json");
    if (for_host)
        refuse_options(given, table_options,
                       "cannot be used with --json, where the other program gives every step");
    option_exclude(given, "secret", "open");
    savefile file = {0};
    galloper_table *host = open_table(given, &file);
    savefile_choose(&file, given);
    const char *trouble = option_given(given, "save") ? savefile_write(&file, host) : NULL;
    if (trouble)
        fail("%s", trouble);

    (for_host ? console_serve : console_converse)(host, &file);
    galloper_table_free(host);
    return file.failed && !for_host ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

const subcommand play_subcommand = {
    .name = "play",
    .operands = "SCENARIO|SAVE [ARMY]",
    .fewest = 1,
    .most = 2,
    .summary = "Referee a game.",
    .details = "SCENARIO is a file that lists both armies, or one of Galloper's own battles:\n"
               "quatre-bras, mollwitz, scattered or tape. If each army has a file to itself,\n"
               "give both. The file can be CSV, an .xlsx or .ods workbook, or an indented list.\n"
               "A SAVE carries on where it stopped, with the same players and secrets, and goes\n"
               "on being saved. During a game, type help to see what you can do.\n"
               "With --json, another program plays: each line that it sends gets a line of JSON.\n",
    .options = {rules_options, seed_options, start_options, roster_options, save_options,
                table_options, limit_options},
    .run = run_play,
};
