/* From tally files to a baseline and its variants. */
#include "cli/inputs.h"
#include "simulate/experiment.h"

#include <string.h>

static const char *roster_text(const galloper_scenario *scenario)
{
    FETCH_TEXT(text, galloper_scenario_write, scenario);
    return text;
}

/* Starts an experiment whose one run is a file's tally. */
static void read_tally(experiment *part, const arguments *given, const char *path)
{
    galloper_error error;
    galloper_game *game = NULL;
    galloper_dice *dice = NULL;
    *part = (experiment){.runs = 1};
    if (galloper_tally_load(path, input_limit(given), &part->tallies[0], &error) ||
        galloper_tally_game(part->tallies[0], 0, &game, &error))
        fail_file(path, &error);
    must(galloper_game_rules(game, &part->rules[0]));
    must(galloper_game_scenario(game, &part->scenario));
    must(galloper_game_dice(game, &dice));
    part->seed = seed_text(dice);
    galloper_dice_free(dice);
    galloper_game_free(game);
}

/* What, besides its rules, keeps a tally from standing beside the others; NULL if nothing does. */
static const char *mismatch(const experiment *trial, const experiment *part)
{
    galloper_summary first;
    galloper_summary other;
    must(galloper_tally_summary(trial->tallies[0], &first));
    must(galloper_tally_summary(part->tallies[0], &other));
    if (first.commander != other.commander || first.revision != other.revision)
        return "commander";
    if (strcmp(trial->seed, part->seed) != 0)
        return "seed";
    return strcmp(roster_text(trial->scenario), roster_text(part->scenario)) != 0 ? "scenario"
                                                                                  : NULL;
}

void experiment_merge(experiment *trial, const arguments *given)
{
    /* Static, so that a failure's exit leaves it reachable and not leaked. */
    static experiment part;
    read_tally(trial, given, operand(given, 0));
    for (int32_t i = 1; i < operand_count(given); i++) {
        const size_t mark = text_mark();
        const char *path = operand(given, i);
        read_tally(&part, given, path);
        const char *difference = mismatch(trial, &part);
        if (difference)
            fail("%s has another %s than %s", path, difference, operand(given, 0));

        galloper_error error;
        const int32_t same = experiment_find(trial, part.rules[0]);
        if (same == GALLOPER_NONE) {
            experiment_add(trial, part.rules[0]);
            trial->tallies[trial->runs - 1] = part.tallies[0];
            part.runs = 0;
        } else if (galloper_tally_merge(trial->tallies[same], part.tallies[0], &error)) {
            fail("%s: %s", path, error.message);
        }
        experiment_free(&part);
        text_release(mark);
    }
}
