#include "simulate/experiment.h"

#include <string.h>

trial_run *experiment_add(experiment *trial)
{
    if (trial->run_count == MOST_RUNS)
        fail("a grid can have at most %d variants", MOST_RUNS - 1);
    trial->runs[trial->run_count] = (trial_run){.asked = ""};
    return &trial->runs[trial->run_count++];
}

static bool is_same_roster(const galloper_scenario *one, const galloper_scenario *other)
{
    FETCH_TEXT(first, galloper_scenario_write, one);
    FETCH_TEXT(second, galloper_scenario_write, other);
    return strcmp(first, second) == 0;
}

static bool are_same_rules(const galloper_rules *one, const galloper_rules *other)
{
    bool same = true;
    for (int32_t i = 0; same && i < galloper_setting_count(); i++) {
        FETCH_TEXT(key, galloper_setting_text, i, GALLOPER_ABOUT_KEY);
        same = strcmp(rules_text(one, key), rules_text(other, key)) == 0;
    }
    return same;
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
    while (runs[same].roster != last->roster || !are_same_rules(runs[same].rules, last->rules))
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

bool has_same_sides(const galloper_scenario *one, const galloper_scenario *other)
{
    int32_t matches = 0;
    for (int32_t i = 0; i < SIDES * SIDES; i++) {
        const char *id = "";
        if (i % SIDES < scenario_count(other, GALLOPER_PART_SIDE))
            id = scenario_text(other, GALLOPER_PART_SIDE, i % SIDES, "id");
        matches += text_same(id, scenario_text(one, GALLOPER_PART_SIDE, i / SIDES, "id"));
    }
    return matches == SIDES;
}
