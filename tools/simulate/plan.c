/* From the options to a baseline and its variants. */
#include "cli/inputs.h"
#include "report/changes.h"
#include "simulate/experiment.h"

#include <string.h>

void experiment_add(experiment *trial, galloper_rules *rules)
{
    if (trial->runs == MOST_RUNS)
        fail("a report can compare at most %d variants", MOST_RUNS - 1);
    trial->rules[trial->runs++] = rules;
}

int32_t experiment_find(const experiment *trial, const galloper_rules *rules)
{
    for (int32_t i = 0; i < trial->runs; i++)
        if (change_count(trial->rules[i], rules) == 0)
            return i;
    return GALLOPER_NONE;
}

void experiment_free(experiment *trial)
{
    for (int32_t i = 0; i < trial->runs; i++) {
        galloper_rules_free(trial->rules[i]);
        galloper_tally_free(trial->tallies[i]);
    }
    galloper_scenario_free(trial->scenario);
}

/* No key has a slash, so ./a=b.rules is a file. */
static bool names_rules(const char *variant)
{
    return !strchr(variant, '=') || strcspn(variant, "/") < strcspn(variant, "=");
}

static void add_variant(experiment *trial, const arguments *given, const char *variant)
{
    galloper_rules *rules = NULL;
    if (names_rules(variant)) {
        rules = input_rules_named(given, variant);
        experiment_add(trial, rules);
        for (int32_t i = 0; option_each(given, "set", i); i++)
            input_setting(rules, "set", option_each(given, "set", i));
        return;
    }
    must(galloper_rules_clone(trial->rules[0], &rules));
    experiment_add(trial, rules);
    char *rest = NULL;
    for (const char *change = strtok_r(text_format("%s", variant), ";", &rest); change;
         change = strtok_r(NULL, ";", &rest))
        input_setting(rules, "vs", change + strspn(change, " "));
}

static void add_sweep(experiment *trial, const char *sweep)
{
    const int key_length = (int)strcspn(sweep, "=");
    const char *values[MOST_RUNS];
    const int32_t count =
        sweep[key_length] ? text_split(sweep + key_length + 1, ",", values, COUNT(values)) : 0;
    if (count == 0)
        fail_usage("--sweep takes KEY=A,B,C, not \"%s\"", sweep);
    if (count > COUNT(values))
        fail("--sweep takes at most %d values", COUNT(values));

    for (int32_t i = 0; i < count; i++) {
        const char *change = text_format("%.*s=%s", key_length, sweep, values[i]);
        galloper_rules *rules = NULL;
        must(galloper_rules_clone(trial->rules[0], &rules));
        input_setting(rules, "sweep", change);
        const int32_t same = experiment_find(trial, rules);
        if (same == 0)
            remark("%s is the baseline", change);
        if (same == GALLOPER_NONE)
            experiment_add(trial, rules);
        else
            galloper_rules_free(rules);
    }
}

void experiment_plan(experiment *trial, const arguments *given)
{
    const galloper_commander commander =
        option_named(given, "commander", GALLOPER_NAMES_COMMANDER, GALLOPER_COMMANDER_STANDARD);
    experiment_add(trial, input_rules(given));
    for (int32_t i = 0; option_each(given, "vs", i); i++) {
        add_variant(trial, given, option_each(given, "vs", i));
        if (experiment_find(trial, trial->rules[trial->runs - 1]) == 0)
            remark("warning: the variant %s has the same rules as the baseline%s",
                   option_each(given, "vs", i),
                   option_given(given, "set") ? "; --set applies to both" : "");
    }
    for (int32_t i = 0; option_each(given, "sweep", i); i++)
        add_sweep(trial, option_each(given, "sweep", i));

    galloper_error error;
    const char *path = scenario_path(operand(given, 0));
    if (galloper_scenario_load(path, input_limit(given), &trial->scenario, &error))
        fail_file(path, &error);

    galloper_dice *dice = input_dice(given);
    trial->seed = seed_text(dice);
    for (int32_t i = 0; i < trial->runs; i++) {
        if (galloper_tally_new(trial->rules[i], trial->scenario, dice, commander,
                               &trial->tallies[i], &error) == GALLOPER_OK)
            continue;
        galloper_dice_free(dice);
        fail("%s", text_join(changes_text(trial->rules[0], trial->rules[i]), ": ", error.message));
    }
    galloper_dice_free(dice);
}
