/* A report on a variant of the roster and of the rules, by both commanders. */
#include "good.h"
#include "harness.h"

#include <galloper/galloper.h>

/* There are enough tallies and marks for any small count. */
static galloper_tally *tallies[8];
static galloper_report *report;
static const galloper_report_options options = {.both = 1, .grid = 1};
static const galloper_mark marks[8] = {{{1, 6}, "baseline", "blunder", {0}}};
static const specimens *sources;

static void make(const specimens *all)
{
    sources = all;
}

/* It takes a while, so it is made only for the functions that need it. */
static void make_report(void)
{
    galloper_rules *rules = NULL;
    galloper_scenario *scenario = NULL;

    assert_ok(galloper_rules_clone(sources->rules, &rules));
    assert_ok(galloper_scenario_clone(sources->scenario, &scenario));
    for (int i = 0; i < COUNT(tallies); i++) {
        if (i == 2) {
            assert_ok(galloper_scenario_vary(scenario, rules, "french.rating", "5", NULL));
            assert_ok(galloper_scenario_vary(scenario, rules, "adc.cost", "1", NULL));
        }
        assert_ok(galloper_tally_new(
            rules, scenario, sources->dice,
            i % 2 ? GALLOPER_COMMANDER_PLANNER : GALLOPER_COMMANDER_STANDARD, &tallies[i], NULL));
        assert_ok(galloper_tally_run(tallies[i], 0, i < 4 ? 2 : 0, NULL));
    }
    assert_ok(
        galloper_report_new((const galloper_tally *const *)tallies, 4, &options, &report, NULL));
    galloper_scenario_free(scenario);
    galloper_rules_free(rules);
}

static void release(void)
{
    for (int i = 0; report && i < COUNT(tallies); i++)
        galloper_tally_free(tallies[i]);
    galloper_report_free(report);
    report = NULL;
}

static const char *state(void)
{
    return report ? TEXT(galloper_report_write, report, GALLOPER_OUTPUT_SUMMARY) : "";
}

static bool good(const specimens *all, const function *called, const parameter *given,
                 argument *found)
{
    (void)all;
    if (!report && is_named("report_* *", called, given))
        make_report();
    const struct {
        const char *pattern;
        argument value;
    } values[] = {
        {"report_* report", {.pointer = report}},
        {"report_new tallies", {.pointer = (void *)tallies}},
        {"report_new count", {.number = 4}},
        {"report_new options", {.pointer = (void *)&options}},
        {"report_set_caption run", {.number = 1}},
        {"odds_chart title", {.pointer = (void *)"A title\nand more"}},
        {"odds_chart axis", {.pointer = (void *)"outcome"}},
        {"odds_chart marks", {.pointer = (void *)marks}},
        {"odds_chart count", {.number = 1}},
        {"scenario_vary key", {.pointer = (void *)"jamin.commander"}},
        {"scenario_vary value", {.pointer = (void *)"pire"}},
    };
    for (int i = 0; i < COUNT(values); i++) {
        if (is_named(values[i].pattern, called, given)) {
            *found = values[i].value;
            return true;
        }
    }
    return false;
}

const subject report_subject = {make, release, state, good};
