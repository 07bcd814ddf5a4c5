#include "cli/inputs.h"
#include "cli/json.h"
#include "cli/variant.h"
#include "platform/platform.h"
#include "play/savefile.h"
#include "simulate/experiment.h"
#include "subcommands.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    USUAL_GAMES = 1000,
    MOST_THREADS = 256
};

/* So that `games` and `steps` stay exact as plain numbers in JSON. */
static const uint64_t most_games = 1000000000000;

static const option experiment_options[] = {
    {"games", "N", "how many games to play with the baseline, and with each variant (default 1000)",
     false},
    {"vs", "VARIANT",
     "add a variant: KEY=VALUE, a preset, a file of house rules or another roster, or several with "
     "\";\" between them",
     true},
    {"sweep", "KEY=A,B,C",
     "add a variant for each value; if the values have commas in them, write \"KEY=A;B;C\"", true},
    {"grid", NULL, "try every combination of the sweeps' values", false},
    {"commander", "NAME",
     "who plays: standard, planner, random, or both of the first two (the default when comparing, "
     "except for CSV, JSON, --tally and --game)",
     false},
    {"threads", "T", "how many games to play at once (default: one for each processor)", false},
    {0},
};

static const option output_options[] = {
    {"first", "I", "start at game number I, to continue an earlier run (default 0)", false},
    {"tally", "FILE",
     "also save the games' totals, for --merge; those of variants go to FILE.1, FILE.2 and so on",
     false},
    {"merge", NULL,
     "add up the tally files that are given in place of SCENARIO, and report on them", false},
    {"game", "I", "play only game number I, for --save", false},
    {"save", "FILE", "where to save that game; variants go to FILE.1 and so on", false},
    {"force", NULL, "let --tally or --save replace a file that is there already", false},
    {0},
};

static const option report_options[] = {
    {"title", "TEXT", "the report's title", false},
    {"name", "TEXT", "what to call a variant; the first --name is for the first variant, and so on",
     true},
    {"base-name", "TEXT", "what to call the baseline", false},
    {"rank", "MEASURE",
     "the measure that the answer and the ranking are about (default: a main one that moved most)",
     false},
    {"full", NULL, "show every variant, measure and piece", false},
    {"csv", NULL, "write every figure as CSV, for a spreadsheet", false},
    {"excel", NULL, "write that CSV so that Excel shows accents correctly", false},
    {"html", NULL, "write the report as a web page, with charts", false},
    {"svg", "[MEASURE]", "draw a chart of one measure (default: the one that the answer is about)",
     false},
    {0},
};

static void exclude(const arguments *given, const char *name, const char *others)
{
    const char *words[16];
    const int32_t count = text_split(others, " ", words, COUNT(words));
    for (int32_t i = 0; i < count; i++)
        option_exclude(given, name, words[i]);
}

static void check_usage(const arguments *given)
{
    exclude(given, "svg", "json csv excel html");
    exclude(given, "json", "csv excel html");
    exclude(given, "html", "csv excel");
    exclude(given, "grid", "vs");
    exclude(given, "merge",
            "games sweep commander threads first seed rules set column encoding sheet");
    exclude(given, "game", "games first tally csv excel html svg");
    if (option_given(given, "game") != option_given(given, "save"))
        fail_usage("--game I and --save FILE go together");
    for (int32_t i = 1; i < operand_count(given) && !option_given(given, "merge"); i++)
        if (i >= SIDES || path_kind_of(operand(given, i)) == PATH_MISSING)
            fail_usage("simulate takes a scenario, or a file for each side, and has no use for "
                       "\"%s\"; the report goes to standard output, so use > to put it in a file",
                       operand(given, i));
}

static int32_t thread_count(const arguments *given)
{
    const int32_t processors = platform_processors();
    return option_int(given, "threads", 1, MOST_THREADS,
                      processors < MOST_THREADS ? processors : MOST_THREADS);
}

/* The tallies are counted through the runs, for one commander and then for the other. */
static int32_t tally_count(const experiment *trial)
{
    return trial->run_count * trial->commanders;
}

static const galloper_tally *tally_at(const experiment *trial, int32_t index)
{
    return trial->runs[index % trial->run_count].tallies[index / trial->run_count];
}

static const char *path_for(const experiment *trial, const char *path, int32_t index)
{
    const int32_t run_index = index % trial->run_count;
    path = index < trial->run_count ? path : text_format("%s.planner", path);
    return run_index ? text_format("%s.%d", path, run_index) : path;
}

static bool is_same_file(const char *output, const char *input)
{
    return input && path_is_same(output, input);
}

static bool is_input(const arguments *given, const char *path)
{
    bool found = is_same_file(path, option_text(given, "rules"));
    for (int32_t i = 0; option_each(given, "vs", i); i++)
        for (int32_t j = 0; variant_part(option_each(given, "vs", i), j); j++)
            found |= is_same_file(path, variant_part(option_each(given, "vs", i), j));
    for (int32_t i = 0; i < operand_count(given); i++)
        found |= is_same_file(path, scenario_path(operand(given, i)));
    return found;
}

/* Before a long run, and not after it. A merge holds all of its parts, so it may replace one. */
static void check_output(const experiment *trial, const arguments *given, const char *name)
{
    const bool holds_inputs = option_given(given, "merge") && text_same(name, "tally");
    for (int32_t i = 0; option_given(given, name) && i < tally_count(trial); i++) {
        const char *path = path_for(trial, option_text(given, name), i);
        if (!is_input(given, path))
            savefile_require_consent(&(savefile){0}, path, given);
        else if (!holds_inputs)
            fail("%s is one of the inputs, so it will not be replaced", path);
        savefile_require_writable(path);
    }
}

static void save_games(const experiment *trial, const arguments *given)
{
    const uint64_t number = option_number(given, "game", 0, UINT64_MAX, 0);
    const char *paths[MOST_RUNS * MOST_COMMANDERS];
    for (int32_t i = 0; i < tally_count(trial); i++) {
        galloper_game *game = NULL;
        galloper_error error;
        paths[i] = path_for(trial, option_text(given, "save"), i);
        must_explained(galloper_tally_game(tally_at(trial, i), number, &game, &error), &error);
        const galloper_status status =
            galloper_game_save(game, paths[i], input_limit(given), &error);
        galloper_game_free(game);
        if (status)
            fail_file(paths[i], &error);
        if (!option_given(given, "json"))
            printf("Saved game %" PRIu64 " of %s in %s\n", number,
                   trial->seed_shown ? text_format("seed %s", trial->seed_shown)
                                     : "an unprintable seed",
                   text_clean(paths[i]));
    }
    if (!option_given(given, "json"))
        return;
    json_t *object = json_object();
    json_t *files = json_array();
    for (int32_t i = 0; i < tally_count(trial); i++)
        append(files, json_string(text_clean(paths[i])));
    put_wide(object, "game", number);
    put_text(object, "seed", trial->seed);
    put(object, "files", files);
    print_json(object);
}

/* Returns the path that could not be written, or NULL. */
static const char *save_tallies(const experiment *trial, const arguments *given,
                                galloper_error *error)
{
    for (int32_t i = 0; option_given(given, "tally") && i < tally_count(trial); i++) {
        const char *path = path_for(trial, option_text(given, "tally"), i);
        if (galloper_tally_save(tally_at(trial, i), path, input_limit(given), error))
            return path;
    }
    return NULL;
}

static int run_simulate(const arguments *given)
{
    check_usage(given);
    const uint64_t games = option_number(given, "games", 1, most_games, USUAL_GAMES);
    const uint64_t first = option_number(given, "first", 0, UINT64_MAX - games, 0);
    const int32_t threads = thread_count(given);

    /* Static, so that a failure's exit leaves it reachable and not leaked. */
    static experiment trial;
    trial.is_grid = option_given(given, "grid");
    if (option_given(given, "merge"))
        experiment_merge(&trial, given);
    else
        experiment_plan(&trial, given);
    experiment_check_report(&trial, given);
    check_output(&trial, given, "save");
    check_output(&trial, given, "tally");

    if (option_given(given, "game")) {
        save_games(&trial, given);
    } else {
        if (!option_given(given, "merge"))
            experiment_play(&trial, first, games, threads);
        /* Either output may fail, and the other is still worth having after a long run. */
        galloper_error error;
        const char *unwritten = save_tallies(&trial, given, &error);
        experiment_report(&trial, given);
        if (unwritten)
            fail_file(unwritten, &error);
    }
    experiment_free(&trial);
    return trial.interrupted ? EXIT_INTERRUPTED : EXIT_SUCCESS;
}

const subcommand simulate_subcommand = {
    .name = "simulate",
    .operands = "SCENARIO",
    .fewest = 1,
    .most = INT32_MAX,
    .summary = "Play many games, report on their pace, and compare variants.",
    .details =
        "The computer plays both sides, so every piece in the scenario needs an x and a\n"
        "y. The rules and armies that you start from are the baseline. Each --vs adds a\n"
        "variant to compare with it, and --set applies to them all.\n"
        "\n"
        "A KEY can be a setting (adc.cost), a column of the roster for one piece\n"
        "(foy.rating), or for all of a side's officers (french.rating). A MEASURE is\n"
        "something that is counted, such as acting, first_action or obedience.\n"
        "\n"
        "  galloper simulate quatre-bras --vs foy.rating=1 --vs french.rating=2\n"
        "  galloper simulate quatre-bras --vs adc.cost=1 --svg acting > acting.svg\n"
        "  galloper simulate scattered --rules clausewitz-early --vs clausewitz\n"
        "  galloper simulate quatre-bras --grid --sweep adc.cost=1,2 --sweep chits.carry=0,1\n"
        "  galloper simulate quatre-bras --seed 1 --sweep adc.cost=1,3 --html > cost.html\n"
        "  galloper simulate --merge first.tally second.tally\n"
        "  galloper simulate --merge standard.tally --vs my-commander.tally\n",
    .options = {experiment_options, seed_options, rules_options, roster_options, output_options,
                report_options, limit_options},
    .run = run_simulate,
};
