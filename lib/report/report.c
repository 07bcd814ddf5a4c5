/* The public calls. */
#include "report/answer.h"
#include "report/charts.h"
#include "report/figures.h"
#include "report/forms.h"
#include "report/headline.h"
#include "report/runs.h"
#include "sim/tally.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_RUNS = 1024
};

struct galloper_report {
    glpr_report whole;
    glpr_pool memory;
};

static galloper_status check_options(const galloper_report_options *options, galloper_error *error)
{
    if (!GLPR_RESERVED_IS_ZERO(options))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_RESERVED);
    if (!glpr_within(options->both, 0, 1) || !glpr_within(options->grid, 0, 1) ||
        !glpr_within(options->interrupted, 0, 1) ||
        !glpr_within(options->rank, 0, GLPR_LAST_MEASURE))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_RANGE);
    return GALLOPER_OK;
}

static galloper_status check_pair(const galloper_tally *const *pair, galloper_error *error)
{
    if (pair[0]->commander != GALLOPER_COMMANDER_STANDARD ||
        pair[1]->commander != GALLOPER_COMMANDER_PLANNER)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                         "with both commanders, each run has the standard one's tally and then "
                         "the planner's");
    glpr_pool pool = {0};
    glpr_changes cells;
    const bool differ =
        glpr_setting_changes(&pool, &pair[0]->setup->rules, &pair[1]->setup->rules).count ||
        !glpr_cell_changes(&pool, &pair[0]->setup->scenario, &pair[1]->setup->scenario, &cells) ||
        cells.count;
    const bool failed = pool.failed;
    glpr_pool_free(&pool);
    if (failed)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    return differ ? GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                              "the two tallies of a run differ in their rules or scenario")
                  : GALLOPER_OK;
}

static galloper_status check_tallies(const galloper_tally *const *tallies, int32_t count, bool both,
                                     galloper_error *error)
{
    if (count < 1 || (both && count % 2))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "a report needs %s for each run",
                         both ? "two tallies" : "a baseline, and one tally");
    if (count / (1 + both) > MOST_RUNS)
        return GLPR_FAIL(error, GALLOPER_ERROR_LIMIT, "a report has at most %d runs", MOST_RUNS);
    for (int32_t i = 0; i < count; i++) {
        if (!tallies[i])
            return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
        const glpr_setup *first = tallies[0]->setup;
        const glpr_setup *own = tallies[i]->setup;
        if (memcmp(first->dice.stream.key, own->dice.stream.key, GLPR_KEY_SIZE) != 0)
            return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                             "a variant has another seed than the baseline");
        for (int32_t side = 0; side < GLPR_SIDES; side++)
            if (glpr_same_side(&own->scenario.roster, side, &first->scenario.roster) ==
                GALLOPER_NONE)
                return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER,
                                 "a variant has other sides than the baseline, so there is nothing "
                                 "to compare");
        if (both && i % 2)
            GLPR_TRY(check_pair(&tallies[i - 1], error));
    }
    return GALLOPER_OK;
}

static galloper_status fill(glpr_report *made, const galloper_tally *const *tallies, int32_t count,
                            galloper_error *error)
{
    if (!glpr_describe_runs(made, tallies, count) || !glpr_gather_figures(made, tallies))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    return glpr_choose_headline(made, error);
}

galloper_status galloper_report_new(const galloper_tally *const *tallies, int32_t count,
                                    const galloper_report_options *options,
                                    galloper_report **report, galloper_error *error)
{
    if (!tallies || !report)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    const galloper_report_options chosen = options ? *options : (galloper_report_options){0};
    GLPR_TRY(check_options(&chosen, error));
    GLPR_TRY(check_tallies(tallies, count, chosen.both, error));
    galloper_report *made = calloc(1, sizeof *made);
    if (!made)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    made->whole = (glpr_report){
        .pool = &made->memory, .options = chosen, .title = "", .commanders = 1 + chosen.both};
    const galloper_status status = fill(&made->whole, tallies, count, error);
    if (status == GALLOPER_OK)
        *report = made;
    else
        galloper_report_free(made);
    return status;
}

void galloper_report_free(galloper_report *report)
{
    if (!report)
        return;
    for (int32_t i = 0; i < report->whole.run_count; i++)
        glpr_setup_release(report->whole.runs[i].setup);
    glpr_pool_free(&report->memory);
    free(report);
}

galloper_status galloper_report_set_caption(galloper_report *report, galloper_caption caption,
                                            int32_t run, const char *text)
{
    if (!report || !text)
        return GALLOPER_ERROR_NULL;
    glpr_report *whole = &report->whole;
    if (!glpr_within(caption, GALLOPER_CAPTION_TITLE, GALLOPER_CAPTION_ROSTER) ||
        !glpr_within(run, 0, caption == GALLOPER_CAPTION_TITLE ? 0 : whole->run_count - 1))
        return GALLOPER_ERROR_RANGE;
    glpr_text clean = GLPR_TEXT_ON_HEAP;
    glpr_put_clean(&clean, text, strlen(text), false);
    const char *kept = glpr_pool_adopt(&report->memory, &clean);
    if (report->memory.failed) {
        report->memory.failed = false;
        return GALLOPER_ERROR_MEMORY;
    }
    const char **places[] = {[GALLOPER_CAPTION_TITLE] = &whole->title,
                             [GALLOPER_CAPTION_NAME] = &whole->runs[run].name,
                             [GALLOPER_CAPTION_ROSTER] = &whole->runs[run].roster_name};
    *places[caption] = kept;
    return GALLOPER_OK;
}

/* A call that only reads has a pool of its own, so that threads can share the report. */
static glpr_report borrow(const galloper_report *report, glpr_pool *scratch)
{
    glpr_report whole = report->whole;
    whole.pool = scratch;
    return whole;
}

galloper_status galloper_report_write(const galloper_report *report, galloper_output output,
                                      char *buffer, uint64_t capacity, uint64_t *length)
{
    if (!report)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(output, GALLOPER_OUTPUT_ANSWER, GALLOPER_OUTPUT_CSV))
        return GALLOPER_ERROR_RANGE;
    glpr_pool scratch = {0};
    const glpr_report whole = borrow(report, &scratch);
    glpr_json out = {.text = GLPR_TEXT_ON_HEAP, .pool = &scratch};
    switch (output) {
    case GALLOPER_OUTPUT_ANSWER:
        glpr_put(&out.text, glpr_answer(&whole));
        break;
    case GALLOPER_OUTPUT_SUMMARY:
    case GALLOPER_OUTPUT_FULL_SUMMARY:
        glpr_put_summary(&out, &whole, output == GALLOPER_OUTPUT_FULL_SUMMARY);
        break;
    case GALLOPER_OUTPUT_HTML:
    case GALLOPER_OUTPUT_FULL_HTML:
        glpr_put_html(&out.text, &whole, output == GALLOPER_OUTPUT_FULL_HTML);
        break;
    case GALLOPER_OUTPUT_JSON:
        glpr_put_figures_json(&out, &whole);
        break;
    default:
        glpr_put_figures_csv(&out.text, &whole);
        break;
    }
    return glpr_json_give(&out, buffer, capacity, length);
}

galloper_status galloper_report_chart(const galloper_report *report, galloper_measure measure,
                                      char *buffer, uint64_t capacity, uint64_t *length)
{
    if (!report)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(measure, 0, GLPR_LAST_MEASURE))
        return GALLOPER_ERROR_RANGE;
    const glpr_figure *subject =
        measure ? glpr_figure_for(&report->whole, measure) : report->whole.headline;
    if (!subject)
        return GALLOPER_ERROR_UNKNOWN;
    glpr_pool scratch = {0};
    const glpr_report whole = borrow(report, &scratch);
    glpr_text text = GLPR_TEXT_ON_HEAP;
    glpr_put_lone_chart(&text, &whole, subject);
    return glpr_pool_give(&scratch, &text, buffer, capacity, length);
}
