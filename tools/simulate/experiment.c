#include "simulate/experiment.h"

#include "report/changes.h"

#include <string.h>

trial_run *experiment_add(experiment *trial)
{
    if (trial->run_count == MOST_RUNS)
        fail("a grid can have at most %d variants", MOST_RUNS - 1);
    trial->runs[trial->run_count] = (trial_run){0};
    return &trial->runs[trial->run_count++];
}

static bool is_same_roster(const galloper_scenario *one, const galloper_scenario *other)
{
    FETCH_TEXT(first, galloper_scenario_write, one);
    FETCH_TEXT(second, galloper_scenario_write, other);
    return strcmp(first, second) == 0;
}

int32_t experiment_place_last(experiment *trial)
{
    const size_t mark = text_mark();
    const trial_run *runs = trial->runs;
    trial_run *last = &trial->runs[trial->run_count - 1];
    int32_t same = 0;
    while (&runs[same] != last &&
           (runs[same].roster != same || !is_same_roster(runs[same].scenario, last->scenario)))
        same++;
    last->roster = same;
    while (runs[same].roster != last->roster || change_count(runs[same].rules, last->rules))
        same++;
    text_release(mark);
    return same;
}

void experiment_drop_last(experiment *trial)
{
    const trial_run *last = &trial->runs[--trial->run_count];
    galloper_rules_free(last->rules);
    galloper_scenario_free(last->scenario);
    for (int32_t i = 0; i < MOST_COMMANDERS; i++)
        galloper_tally_free(last->tallies[i]);
}

void experiment_free(experiment *trial)
{
    while (trial->run_count)
        experiment_drop_last(trial);
}

const char *seed_phrase(const experiment *trial)
{
    return trial->seed_shown ? text_format("seed %s", trial->seed_shown) : "an unprintable seed";
}

int32_t counterpart(const galloper_scenario *own, galloper_part part, int32_t index,
                    const galloper_scenario *other)
{
    const char *id = scenario_text(own, part, index, "id");
    int32_t found = GALLOPER_NONE;
    const bool has_id = galloper_scenario_find(other, part, id, &found, NULL) == GALLOPER_OK &&
                        text_same(id, scenario_text(other, part, found, "id"));
    return has_id ? found : GALLOPER_NONE;
}

bool has_same_sides(const galloper_scenario *one, const galloper_scenario *other)
{
    return counterpart(one, GALLOPER_PART_SIDE, 0, other) != GALLOPER_NONE &&
           counterpart(one, GALLOPER_PART_SIDE, 1, other) != GALLOPER_NONE;
}

static const char *given_text(const char *text)
{
    return text && *text ? text_clean(text) : NULL;
}

static bool has_joint_figure(const galloper_tally *tally, galloper_measure measure)
{
    galloper_row mean = {.measure = measure,
                         .shape = GALLOPER_SHAPE_MEAN,
                         .side = GALLOPER_NONE,
                         .piece = GALLOPER_NONE};
    galloper_row share = mean;
    share.shape = GALLOPER_SHAPE_SHARE;
    return galloper_tally_find(tally, &mean, &mean) == GALLOPER_OK ||
           galloper_tally_find(tally, &share, &share) == GALLOPER_OK;
}

void experiment_name(experiment *trial, const arguments *given)
{
    if (trial->run_count > 1 + MOST_VARIANTS && !trial->is_grid)
        fail("a report can compare at most %d variants, or with --grid %d", MOST_VARIANTS,
             MOST_RUNS - 1);
    trial->title = given_text(option_text(given, "title"));
    trial->runs[0].name = given_text(option_text(given, "base-name"));
    for (int32_t i = 0; option_each(given, "name", i); i++) {
        if (i + 1 == trial->run_count)
            fail_usage("--name \"%s\" has no variant to name; the baseline's is --base-name",
                       option_each(given, "name", i));
        trial->runs[i + 1].name = given_text(option_each(given, "name", i));
    }
    trial->rank = option_named(given, "rank", GALLOPER_NAMES_MEASURE, 0);
    if (trial->rank && !has_joint_figure(trial->runs[0].tallies[0], trial->rank))
        fail("--rank needs a measure that the baseline has for both sides together, and %s is not",
             option_text(given, "rank"));
}
