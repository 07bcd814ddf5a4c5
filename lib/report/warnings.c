#include "report/warnings.h"

#include "report/figures.h"
#include "report/runs.h"
#include "sim/simulator.h"

enum {
    MOST_INERT_NAMED = 3
};

static void add(const glpr_report *whole, glpr_warnings *list, const char *warning)
{
    GLPR_APPEND(whole->pool, *list, warning);
}

static const char *why_inert(const glpr_run *own, int32_t commander)
{
    const glpr_simulator *simulator = glpr_simulator_of(own->setup);
    const galloper_summary *summary = &own->summaries[commander];
    return summary->inert && simulator->why_inert
               ? simulator->why_inert(&own->setup->rules, summary->commander)
               : NULL;
}

static void warn_of_inert_runs(const glpr_report *whole, glpr_warnings *list)
{
    const char *known_cause = NULL;
    int32_t inert = 0;
    for (int32_t run = 0; run < whole->run_count; run++) {
        bool idle[GLPR_MOST_COMMANDERS] = {false};
        for (int32_t i = 0; i < whole->commanders; i++) {
            const char *cause = why_inert(&whole->runs[run], i);
            known_cause = cause ? cause : known_cause;
            idle[i] = whole->runs[run].summaries[i].inert && !cause;
        }
        if (!(idle[0] || idle[1]) || inert++ >= MOST_INERT_NAMED)
            continue;
        const char *whose = whole->commanders > 1 && idle[0] != idle[1]
                                ? glpr_pool_format(whole->pool, " (%s commander)",
                                                   glpr_commander_name(whole, idle[1]))
                                : "";
        add(whole, list,
            glpr_pool_format(whole->pool, "nobody ever acted, in any game, under %s%s",
                             glpr_pool_join(whole->pool, glpr_run_rules(whole, run), "; ",
                                            glpr_run_roster(whole, run)),
                             whose));
    }
    if (known_cause)
        add(whole, list, known_cause);
    if (inert > MOST_INERT_NAMED)
        add(whole, list,
            glpr_pool_format(whole->pool, "nor did anybody act in %s",
                             glpr_pool_counted(whole->pool, inert - MOST_INERT_NAMED, "more run")));
}

static bool turns_differ(const glpr_report *whole)
{
    bool found = false;
    for (int32_t run = 1; run < whole->run_count; run++)
        found |= whole->runs[run].setup->rules.turns != whole->runs->setup->rules.turns;
    return found;
}

static bool has_unpaired_run(const glpr_report *whole)
{
    bool found = false;
    for (int32_t run = 1; run < whole->run_count; run++)
        for (int32_t i = 0; i < whole->commanders; i++)
            found |= whole->headline->found[run][i].verdict > GLPR_JUDGED_UNKNOWN &&
                     !whole->headline->found[run][i].change.paired;
    return found;
}

/* Only a tally from before release 1.2 has a mean delay that is cut short. */
static bool omits_unheeded_orders(const glpr_report *whole)
{
    const glpr_figure *delay = glpr_figure_for(whole, GALLOPER_MEASURE_OBEDIENCE);
    bool found = false;
    for (int32_t run = 0; delay && run < whole->run_count; run++)
        found |= delay->found[run]->row.last;
    return found;
}

glpr_warnings glpr_warnings_of(const glpr_report *whole)
{
    glpr_warnings list = {0};
    if (whole->options.interrupted)
        add(whole, &list,
            glpr_pool_format(whole->pool,
                             "interrupted: this reports the %s games that were finished",
                             glpr_grouped_text(whole->pool, whole->runs->summaries->games)));
    warn_of_inert_runs(whole, &list);
    if (turns_differ(whole))
        add(whole, &list,
            "the runs differ in their turns, so figures for a whole game are not like for like");
    if (has_unpaired_run(whole))
        add(whole, &list,
            "the runs hold different games, or come from Galloper 1.0, so they are compared "
            "unpaired, and small changes may be missed");
    if (omits_unheeded_orders(whole))
        add(whole, &list,
            "a tally from before Galloper 1.2 leaves out the orders that were never obeyed, so its "
            "turns to obey (marked +) are too few, and are not compared with a later run's; play "
            "its games again");
    return list;
}
