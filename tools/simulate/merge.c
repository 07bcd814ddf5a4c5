/* From tally files to a baseline and its variants. */
#include "cli/inputs.h"
#include "cli/variant.h"
#include "platform/platform.h"
#include "simulate/experiment.h"

#include <string.h>

/* What the files so far have had, which the rest must match. */
typedef struct first_tally {
    const char *path, *dice;
    galloper_summary summaries[MOST_COMMANDERS]; /* The second is the planner's. */
} first_tally;

static const char use_vs[] = "; to compare the two, give one with --vs";

/* Makes a file's tally the first of a new last run. */
static trial_run *read_tally(experiment *trial, const arguments *given, first_tally *before,
                             const char *path)
{
    galloper_error error;
    galloper_game *game = NULL;
    galloper_dice *dice = NULL;
    trial_run *added = experiment_add(trial);
    if (galloper_tally_load(path, input_limit(given), &added->tallies[0], &error) ||
        galloper_tally_game(added->tallies[0], 0, &game, &error))
        fail_file(path, &error);
    must(galloper_game_rules(game, &added->rules));
    must(galloper_game_scenario(game, &added->scenario));
    must(galloper_game_dice(game, &dice));
    must(galloper_dice_seek(dice, 0, 0));
    FETCH_TEXT(written, galloper_dice_write, dice);
    if (!before->dice) {
        trial->seed = seed_exact(dice);
        trial->seed_shown = seed_to_type(dice);
        before->dice = written;
    }
    galloper_dice_free(dice);
    galloper_game_free(game);
    if (strcmp(before->dice, written) != 0)
        fail("%s was played from a different seed than %s", path, before->path);
    if (!has_same_sides(trial->runs[0].scenario, added->scenario))
        fail("%s is for a different scenario than %s", path, before->path);
    return added;
}

/* Which of a run's tallies this one is. Only the standard commander and the planner go together. */
static int32_t admit_commander(first_tally *before, const galloper_tally *tally, const char *path)
{
    galloper_summary summary;
    must(galloper_tally_summary(tally, &summary));
    const int32_t slot = summary.commander == GALLOPER_COMMANDER_PLANNER;
    const galloper_summary earlier = before->summaries[slot];
    before->summaries[slot] = summary;
    if ((earlier.commander && earlier.commander != summary.commander) ||
        (before->summaries[1].commander &&
         before->summaries[0].commander > GALLOPER_COMMANDER_STANDARD))
        fail("%s was played by a different commander than %s%s", path, before->path, use_vs);
    if (earlier.commander && earlier.revision != summary.revision)
        fail("%s has revision %d of the commander, and an earlier file has revision %d; they play "
             "differently, so run the older one again",
             path, summary.revision, earlier.revision);
    return slot;
}

static void take_file(experiment *trial, const arguments *given, first_tally *before,
                      const char *path)
{
    trial_run *added = read_tally(trial, given, before, path);
    const int32_t slot = admit_commander(before, added->tallies[0], path);
    trial_run *same = &trial->runs[experiment_place_last(trial)];
    galloper_tally *tally = added->tallies[0];
    galloper_error error;
    if (same == added || !same->tallies[slot]) {
        added->tallies[0] = NULL;
        same->tallies[slot] = tally;
    } else if (galloper_tally_merge(same->tallies[slot], tally, &error)) {
        fail("%s: %s%s", path, error.message,
             before->summaries[slot].commander == GALLOPER_COMMANDER_HOST ? use_vs : "");
    }
    if (same != added)
        experiment_drop_last(trial);
}

/* A host's tallies do not say what he did differently, so only --vs can tell them apart. */
static void take_variant(experiment *trial, const arguments *given, first_tally *before,
                         const char *variant)
{
    if (trial->commanders > 1)
        fail("--vs compares tallies of one commander each, and the other files have both");
    trial_run *own = NULL;
    for (int32_t i = 0; !own || variant_part(variant, i); i++) {
        const char *path = variant_part(variant, i);
        if (!path || path_kind_of(path) == PATH_MISSING)
            fail_usage("with --merge, --vs takes tally files, and there is no file \"%s\"",
                       path ? path : "");
        trial_run *added = read_tally(trial, given, before, path);
        galloper_error error;
        own = own ? own : added;
        if (own == added)
            continue;
        if (galloper_tally_merge(own->tallies[0], added->tallies[0], &error))
            fail("%s: %s", path, error.message);
        experiment_drop_last(trial);
    }
    own->name = text_clean(variant);
    (void)experiment_place_last(trial);
}

void experiment_merge(experiment *trial, const arguments *given)
{
    first_tally before = {.path = operand(given, 0)};
    take_file(trial, given, &before, operand(given, 0));
    for (int32_t i = 1; i < operand_count(given); i++) {
        const size_t mark = text_mark();
        take_file(trial, given, &before, operand(given, i));
        text_release(mark);
    }
    trial->commanders = before.summaries[0].commander && before.summaries[1].commander ? 2 : 1;
    for (int32_t i = 0; i < trial->run_count; i++) {
        galloper_tally **tallies = trial->runs[i].tallies;
        if (trial->commanders == 2 && (!tallies[0] || !tallies[1]))
            fail("the files have both commanders, but %s has no tally by the %s",
                 i ? text_format("variant %d", i) : "the baseline",
                 tallies[0] ? "planner" : "standard one");
        if (!tallies[0]) {
            tallies[0] = tallies[1];
            tallies[1] = NULL;
        }
    }
    for (int32_t i = 0; option_each(given, "vs", i); i++)
        take_variant(trial, given, &before, option_each(given, "vs", i));
}
