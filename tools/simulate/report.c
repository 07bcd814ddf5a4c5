/* From an experiment's tallies to its report, in the form that was asked for. */
#include "cli/json.h"
#include "cli/terminal.h"
#include "report/terminal.h"
#include "simulate/experiment.h"

#include <stdio.h>

static galloper_measure measure_of(const arguments *given, const char *name)
{
    const bool is_bare =
        text_same(name, "svg") && option_given(given, name) && !*option_text(given, name);
    return is_bare ? 0 : option_named(given, name, GALLOPER_NAMES_MEASURE, 0);
}

static galloper_report *compare(const experiment *trial, galloper_measure rank, const char *name)
{
    const galloper_tally *tallies[MOST_RUNS * MOST_COMMANDERS];
    const int32_t count = trial->run_count * trial->commanders;
    const galloper_report_options options = {.both = trial->commanders > 1,
                                             .rank = rank,
                                             .grid = trial->is_grid,
                                             .interrupted = trial->interrupted};
    for (int32_t i = 0; i < count; i++)
        tallies[i] = trial->runs[i / trial->commanders].tallies[i % trial->commanders];
    galloper_report *made = NULL;
    galloper_error error;
    if (galloper_report_new(tallies, count, &options, &made, &error) == GALLOPER_ERROR_UNKNOWN)
        fail("--%s: %s", name, error.message);
    must_explained(made ? GALLOPER_OK : error.status, &error);
    return made;
}

void experiment_check_report(const experiment *trial, const arguments *given)
{
    static const char *const take_measures[] = {"rank", "svg"};
    if (trial->run_count > 1 + MOST_VARIANTS && !trial->is_grid)
        fail("a report can compare at most %d variants, or with --grid %d", MOST_VARIANTS,
             MOST_RUNS - 1);
    if (option_each(given, "name", trial->run_count - 1))
        fail_usage("--name \"%s\" has no variant to name; the baseline's is --base-name",
                   option_each(given, "name", trial->run_count - 1));
    for (int32_t i = 0; i < COUNT(take_measures); i++)
        if (option_given(given, take_measures[i]))
            galloper_report_free(
                compare(trial, measure_of(given, take_measures[i]), take_measures[i]));
}

static void set_caption(galloper_report *report, galloper_caption caption, int32_t run,
                        const char *text)
{
    if (text && *text)
        must(galloper_report_set_caption(report, caption, run, text));
}

static void set_captions(galloper_report *report, const experiment *trial, const arguments *given)
{
    set_caption(report, GALLOPER_CAPTION_TITLE, 0, option_text(given, "title"));
    for (int32_t i = 0; i < trial->run_count; i++) {
        set_caption(report, GALLOPER_CAPTION_ROSTER, i, trial->runs[i].roster_name);
        set_caption(report, GALLOPER_CAPTION_NAME, i, trial->runs[i].name);
        set_caption(report, GALLOPER_CAPTION_NAME, i,
                    i ? option_each(given, "name", i - 1) : option_text(given, "base-name"));
    }
}

static const char *written(const galloper_report *report, galloper_output output)
{
    FETCH_TEXT(text, galloper_report_write, report, output);
    return text;
}

static void print_form(const galloper_report *report, const json_t *summary, const arguments *given)
{
    const bool full = option_given(given, "full");
    if (option_given(given, "json")) {
        puts(written(report, GALLOPER_OUTPUT_JSON));
    } else if (option_given(given, "csv") || option_given(given, "excel")) {
        (void)fputs(option_given(given, "excel") ? "\xEF\xBB\xBF" : "", stdout);
        (void)fputs(written(report, GALLOPER_OUTPUT_CSV), stdout);
    } else if (option_given(given, "html")) {
        (void)fputs(written(report, full ? GALLOPER_OUTPUT_FULL_HTML : GALLOPER_OUTPUT_HTML),
                    stdout);
    } else if (option_given(given, "svg")) {
        FETCH_TEXT(chart, galloper_report_chart, report, measure_of(given, "svg"));
        (void)fputs(chart, stdout);
    } else {
        print_summary(summary);
        if (!full)
            printf("\n%s\n",
                   styled(STYLE_DIM, "For every measure, interval and piece, add --full."));
    }
}

void experiment_report(const experiment *trial, const arguments *given)
{
    galloper_report *report = compare(trial, measure_of(given, "rank"), "rank");
    set_captions(report, trial, given);
    const galloper_output form =
        option_given(given, "full") ? GALLOPER_OUTPUT_FULL_SUMMARY : GALLOPER_OUTPUT_SUMMARY;
    json_t *summary = json_loads(written(report, form), 0, NULL);
    must(summary ? GALLOPER_OK : GALLOPER_ERROR_MEMORY);
    print_form(report, summary, given);
    const json_t *warnings = json_object_get(summary, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        remark("warning: %s", json_string_value(json_array_get(warnings, i)));
    json_decref(summary);
    galloper_report_free(report);
}
