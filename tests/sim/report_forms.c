/* Every form of a report gives the tallies' figures, and keeps users' text as text. */
#include "tallies.h"

#include <stdlib.h>
#include <string.h>

enum {
    RUNS = 6,
    GAMES = 8,
    ROOM = 1 << 22
};

/* A grid of two settings. Cheap ADCs do most good, and a target that nobody can reach most harm. */
static const char *const grid[RUNS] = {
    "",
    "order.target=-20",
    "order.target=20",
    "adc.cost=1",
    "adc.cost=1 order.target=-20",
    "adc.cost=1 order.target=20",
};

typedef struct study {
    const galloper_tally *tallies[2 * RUNS];
    galloper_report *report;
} study;

static void free_report(void *report)
{
    galloper_report_free(report);
}

static study study_of(int32_t runs, galloper_report_options options)
{
    study made = {.report = NULL};
    const galloper_scenario *scenario = scenario_named("scattered");
    for (int32_t i = 0; i < 2 * runs; i++) {
        galloper_tally *tally =
            at_end(new_tally(rules_from(format("clausewitz turns=3 %s", grid[i / 2])), scenario,
                             "1", i % 2 ? GALLOPER_COMMANDER_PLANNER : GALLOPER_COMMANDER_STANDARD),
                   free_tally);
        assert_ok(galloper_tally_run(tally, 0, GAMES, NULL));
        made.tallies[i] = tally;
    }
    options.both = 1;
    options.rank = GALLOPER_MEASURE_ACTING;
    assert_ok(galloper_report_new(made.tallies, 2 * runs, &options, &made.report, NULL));
    (void)at_end(made.report, free_report);
    return made;
}

static const char *written(const study *of, galloper_output output)
{
    char *text = at_end(malloc(ROOM), free);
    assert_ok(galloper_report_write(of->report, output, text, ROOM, NULL));
    return text;
}

static galloper_row acting_in(const galloper_tally *tally, int32_t side)
{
    return ROW(tally, ACTING, SHARE, side, 0);
}

/* The share of both sides' brigades that acted, as people are shown it. */
static const char *percentage_in(const galloper_tally *tally)
{
    const galloper_row north = acting_in(tally, 0);
    const galloper_row south = acting_in(tally, 1);
    const long tenths = lround(1000.0 * (double)(north.numerator + south.numerator) /
                               (double)(north.denominator + south.denominator));
    return format("%ld.%ld%%", tenths / 10, tenths % 10);
}

static const galloper_output for_people[] = {GALLOPER_OUTPUT_SUMMARY, GALLOPER_OUTPUT_FULL_SUMMARY,
                                             GALLOPER_OUTPUT_HTML, GALLOPER_OUTPUT_FULL_HTML};

TEST_EACH(every_form_for_people_has_each_runs_figure_under_both_commanders, 3)
{
    const int32_t runs = (int32_t[]){1, 2, RUNS}[_i];
    const study made = study_of(runs, (galloper_report_options){.grid = runs == RUNS});
    for (int form = 0; form < COUNT(for_people); form++) {
        const char *text = written(&made, for_people[form]);
        for (int32_t i = 0; i < 2 * runs; i++) {
            context("form %d, tally %d", form, i);
            assert_that(strstr(text, percentage_in(made.tallies[i])) != NULL);
        }
    }
    assert_contains(written(&made, GALLOPER_OUTPUT_ANSWER), percentage_in(made.tallies[0]));
}

TEST(the_ranking_runs_from_the_most_brigades_acting_to_the_fewest)
{
    const study made = study_of(4, (galloper_report_options){0});
    const char *page = written(&made, GALLOPER_OUTPUT_HTML);
    assert_that(strstr(page, "1. adc.cost=1") && strstr(page, "4. order.target=20"));
    const char *answer = written(&made, GALLOPER_OUTPUT_ANSWER);
    assert_contains(answer, format("adc.cost=1, at %s", percentage_in(made.tallies[6])));
    assert_contains(answer, format("order.target=20, at %s", percentage_in(made.tallies[4])));
}

static int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

TEST(a_grid_has_a_heat_map_with_a_square_for_every_run)
{
    const study made = study_of(RUNS, (galloper_report_options){.grid = 1});
    const char *page = written(&made, GALLOPER_OUTPUT_HTML);
    assert_int(count_in(page, "<td class='square"), 2 * RUNS);
    for (int32_t i = 0; i < 2 * RUNS; i++) {
        context("tally %d", i);
        assert_that(strstr(page, format(">%s<br/>", percentage_in(made.tallies[i]))) != NULL);
    }
}

TEST(the_spreadsheet_has_each_tallys_own_counts)
{
    const study made = study_of(2, (galloper_report_options){0});
    const char *csv = written(&made, GALLOPER_OUTPUT_CSV);
    for (int32_t i = 0; i < 4; i++) {
        const galloper_row south = acting_in(made.tallies[i], 1);
        context("tally %d", i);
        assert_that(strstr(csv, format("%s,acting,share,south,,South,,0,%d,%d,",
                                       i < 2 ? "baseline" : grid[1], (int)south.numerator,
                                       (int)south.denominator)) != NULL);
    }
}

TEST(a_caption_stays_text_in_a_page_a_chart_and_a_spreadsheet)
{
    const study made = study_of(2, (galloper_report_options){0});
    assert_ok(galloper_report_set_caption(made.report, GALLOPER_CAPTION_TITLE, 0, "<b>Ours</b>"));
    assert_ok(galloper_report_set_caption(made.report, GALLOPER_CAPTION_NAME, 1, "=1+<i>"));
    const char *page = written(&made, GALLOPER_OUTPUT_FULL_HTML);
    assert_that(strstr(page, "&#60;b&#62;Ours") && !strstr(page, "<b>Ours") &&
                !strstr(page, "+<i>"));
    const char *chart = TEXT(galloper_report_chart, made.report, 0);
    assert_that(strstr(chart, "=1+&#60;i&#62;") && !strstr(chart, "<i>"));
    const char *csv = written(&made, GALLOPER_OUTPUT_CSV);
    assert_that(strstr(csv, "\n'=1+<i>,") && !strstr(csv, "\n="));

    assert_ok(galloper_report_set_caption(made.report, GALLOPER_CAPTION_NAME, 1, ""));
    assert_contains(written(&made, GALLOPER_OUTPUT_ANSWER), grid[1]);
    assert_status(galloper_report_set_caption(made.report, GALLOPER_CAPTION_NAME, 2, "x"),
                  GALLOPER_ERROR_RANGE);
}
