/* From the options to a baseline and its variants. */
#include "cli/inputs.h"
#include "cli/variant.h"
#include "platform/platform.h"
#include "simulate/experiment.h"

#include <string.h>

enum {
    MOST_SWEEPS = 8
};

typedef struct sweep {
    const char *changes[MOST_RUNS]; /* Each is KEY=VALUE. */
    int32_t count;
} sweep;

static trial_run *add_copy_of_baseline(experiment *trial)
{
    trial_run *added = experiment_add(trial);
    must(galloper_rules_clone(trial->runs[0].rules, &added->rules));
    must(galloper_scenario_clone(trial->runs[0].scenario, &added->scenario));
    return added;
}

static bool is_roster(const arguments *given, const char *name)
{
    static const char *const endings[] = {".csv", ".tsv", ".xlsx", ".ods"};
    const char *ending = strrchr(name, '.');
    for (int32_t i = 0; ending && i < COUNT(endings); i++)
        if (text_same(ending, endings[i]))
            return true;
    /* A pipe can be read only once, so it is left for rules. */
    if (path_kind_of(name) != PATH_FILE)
        return false;
    galloper_scenario *scenario = NULL;
    const galloper_status status =
        galloper_scenario_load(name, input_limit(given), &scenario, NULL);
    galloper_scenario_free(scenario);
    return status == GALLOPER_OK || status == GALLOPER_ERROR_DOUBT;
}

static bool names_roster(const arguments *given, const char *part)
{
    galloper_preset preset;
    return !variant_part_is_setting(part) &&
           galloper_name_parse(GALLOPER_NAMES_PRESET, part, &preset, NULL) &&
           is_roster(given, part);
}

/* Adds a change to a list, unless it is of a setting. */
static const char *add_if_of_roster(const char *so_far, const galloper_rules *rules,
                                    const char *part)
{
    const char *key = text_format("%.*s", (int)strcspn(part, "="), part);
    const bool is_of_roster =
        variant_part_is_setting(part) && galloper_rules_text(rules, key, NULL, 0, NULL);
    return is_of_roster ? text_join(so_far, "; ", part) : so_far;
}

static void take_roster(trial_run *variant, const arguments *given, const char *name)
{
    galloper_scenario *scenario = input_roster(given, name);
    const bool fits = has_same_sides(variant->scenario, scenario);
    galloper_scenario_free(variant->scenario);
    variant->scenario = scenario;
    variant->roster_name = name;
    if (!fits)
        fail("%s does not have the same two sides as the baseline, so they cannot be compared",
             name);
    galloper_rules *spare = NULL;
    must(galloper_rules_clone(variant->rules, &spare));
    input_changes(spare, scenario, given);
    galloper_rules_free(spare);
}

/* Another roster is taken first, so that no change to a piece is lost with the one before. */
static void add_variant(experiment *trial, const arguments *given, const char *variant)
{
    trial_run *added = add_copy_of_baseline(trial);
    const char *roster = NULL;
    const char *part;
    added->asked = variant;
    if (!variant_part(variant, 0))
        fail_usage("--vs takes KEY=VALUE, a preset, a rules file or a roster");
    for (int32_t i = 0; (part = variant_part(variant, i)) != NULL; i++)
        if (names_roster(given, part))
            roster = variant_only("rosters", roster, part);
    if (roster)
        take_roster(added, given, roster);
    variant_apply(&added->rules, added->scenario, given, variant, roster);
    for (int32_t i = 0; roster && (part = variant_part(variant, i)) != NULL; i++)
        added->roster_name = add_if_of_roster(added->roster_name, added->rules, part);
    if (experiment_place_last(trial) == 0)
        remark("warning: the variant %s has the same rules and roster as the baseline%s", variant,
               option_given(given, "set") ? "; --set applies to both" : "");
}

static sweep read_sweep(const char *text)
{
    const int key_length = (int)strcspn(text, "=");
    /* Values that hold commas, as charts do, have semicolons between them. */
    const char *between = strchr(text, ';') ? ";" : ",";
    sweep read = {0};
    if (text[key_length])
        read.count = text_split(text + key_length + 1, between, read.changes, COUNT(read.changes));
    if (read.count == 0)
        fail_usage("--sweep takes KEY=A,B,C, not \"%s\"", text);
    if (read.count > COUNT(read.changes))
        fail("--sweep takes at most %d values", COUNT(read.changes));
    for (int32_t i = 0; i < read.count; i++)
        read.changes[i] = text_format("%.*s=%s", key_length, text, read.changes[i]);
    return read;
}

/* Adds each way to take one value from every sweep, unless a run is the same already. */
static void add_crossing(experiment *trial, const sweep *sweeps, int32_t count)
{
    int32_t cells = 1;
    for (int32_t i = 0; i < count; i++)
        if ((cells *= sweeps[i].count) >= MOST_RUNS)
            fail("a grid can have at most %d variants", MOST_RUNS - 1);
    for (int32_t cell = 0; cell < cells; cell++) {
        trial_run *added = add_copy_of_baseline(trial);
        for (int32_t i = 0, stride = cells; i < count; i++) {
            stride /= sweeps[i].count;
            const char *change = sweeps[i].changes[cell / stride % sweeps[i].count];
            input_change(added->rules, added->scenario, "sweep", change);
            added->asked = text_join(added->asked, "; ", change);
        }
        const int32_t same = experiment_place_last(trial);
        if (same == 0 && !trial->is_grid)
            remark("%s is the baseline", added->asked);
        if (same < trial->run_count - 1)
            experiment_drop_last(trial);
    }
}

static void add_grid(experiment *trial, const arguments *given)
{
    sweep sweeps[MOST_SWEEPS];
    int32_t count = 0;
    option_require(given, "sweep");
    for (const char *text; (text = option_each(given, "sweep", count)) != NULL; count++) {
        if (count == MOST_SWEEPS)
            fail("--grid can combine at most %d sweeps", MOST_SWEEPS);
        const char *key = text_format("%.*s=", (int)strcspn(text, "="), text);
        for (int32_t i = 0; i < count; i++)
            if (text_starts(option_each(given, "sweep", i), key))
                fail_usage("--grid combines different settings, but two sweeps begin %s", key);
        sweeps[count] = read_sweep(text);
    }
    add_crossing(trial, sweeps, count);
}

/* What is written for programs stays with one commander unless both are asked for. */
static galloper_commander choose_commanders(experiment *trial, const arguments *given)
{
    static const char *const for_programs[] = {"json", "csv", "excel", "tally", "game"};
    const char *name = option_text(given, "commander");
    bool both = name ? text_same(name, "both") : trial->run_count > 1;
    for (int32_t i = 0; !name && i < COUNT(for_programs); i++)
        both &= !option_given(given, for_programs[i]);
    trial->commanders = both ? 2 : 1;
    galloper_commander first = GALLOPER_COMMANDER_STANDARD;
    if (name && !both &&
        (galloper_name_parse(GALLOPER_NAMES_COMMANDER, name, &first, NULL) ||
         first == GALLOPER_COMMANDER_HOST))
        fail("--commander is standard, planner, random or both, not \"%s\"", name);
    return first;
}

static void make_tallies(experiment *trial, const arguments *given)
{
    const galloper_commander commanders[] = {choose_commanders(trial, given),
                                             GALLOPER_COMMANDER_PLANNER};
    galloper_dice *dice = input_dice(given);
    trial->seed = seed_exact(dice);
    trial->seed_shown = seed_to_type(dice);
    for (int32_t i = 0; i < trial->run_count * trial->commanders; i++) {
        trial_run *each = &trial->runs[i / trial->commanders];
        galloper_error error;
        if (galloper_tally_new(each->rules, each->scenario, dice, commanders[i % trial->commanders],
                               &each->tallies[i % trial->commanders], &error) == GALLOPER_OK)
            continue;
        galloper_dice_free(dice);
        fail("%s", text_join(each->asked, ": ", error.message));
    }
    galloper_dice_free(dice);
}

void experiment_plan(experiment *trial, const arguments *given)
{
    trial_run *baseline = experiment_add(trial);
    baseline->scenario = input_armies(given, NULL, NULL);
    baseline->rules = input_setup(given, baseline->scenario);
    check_pieces(baseline->scenario, baseline->rules);
    const char *changes = "";
    for (int32_t i = 0; option_each(given, "set", i); i++)
        changes = add_if_of_roster(changes, baseline->rules, option_each(given, "set", i));
    if (*changes)
        baseline->roster_name = text_format("%s with %s", operand(given, 0), changes);

    for (int32_t i = 0; option_each(given, "vs", i); i++)
        add_variant(trial, given, option_each(given, "vs", i));
    if (trial->is_grid)
        add_grid(trial, given);
    for (int32_t i = 0; !trial->is_grid && option_each(given, "sweep", i); i++) {
        const sweep alone = read_sweep(option_each(given, "sweep", i));
        add_crossing(trial, &alone, 1);
    }
    make_tallies(trial, given);
}
