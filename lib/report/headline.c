#include "report/headline.h"

#include "report/figures.h"
#include "report/runs.h"

#include <galloper/names.h>

const char *glpr_phrase_for(const glpr_report *whole, const glpr_figure *each)
{
    const char *phrase = glpr_topic_of(&each->key)->phrase;
    if (each->key.side == GLPR_BOTH_SIDES)
        return phrase;
    return glpr_pool_format(whole->pool, "%s (%s)", phrase, glpr_side_label(whole, each->key.side));
}

double glpr_headline_in(const glpr_report *whole, int32_t run, int32_t commander)
{
    const galloper_estimate *estimate = &whole->headline->found[run][commander].row.estimate;
    return estimate->known ? estimate->value : -1;
}

int32_t glpr_most_moved(const glpr_report *whole, const glpr_figure *each)
{
    int32_t found = whole->run_count > 1;
    for (int32_t run = 2; run < whole->run_count; run++)
        if (glpr_size_of_change(whole, each, run) > glpr_size_of_change(whole, each, found))
            found = run;
    return found;
}

/* If none moved, it is the first that the baseline has. Every system has a count of rolls. */
static const glpr_figure *felt_figure(const glpr_report *whole)
{
    const glpr_figure *found = glpr_figure_for(whole, GALLOPER_MEASURE_ROLLS);
    double largest = -1;
    for (int32_t i = 0; i < whole->chapters.count; i++) {
        const glpr_topic *about = whole->chapters.items[i].about;
        const glpr_figure *each =
            about->prominence == GLPR_FELT ? glpr_figure_for(whole, about->measure) : NULL;
        if (!each || !each->found[0]->row.measure)
            continue;
        const double size = glpr_size_of_change(whole, each, glpr_most_moved(whole, each));
        found = size > largest ? each : found;
        largest = size > largest ? size : largest;
    }
    return found;
}

static galloper_status refuse_rank(const glpr_report *whole, galloper_error *error)
{
    char measures[sizeof error->message];
    glpr_text text = GLPR_TEXT_IN(measures);
    const char *name;
    for (galloper_measure each = 1; (name = galloper_name(GALLOPER_NAMES_MEASURE, each)); each++)
        if (glpr_figure_for(whole, each))
            glpr_put_format(&text, "%s%s", text.length ? ", " : "", name);
    return GLPR_FAIL(error, GALLOPER_ERROR_UNKNOWN, "these runs do not measure %s; they have %s",
                     galloper_name(GALLOPER_NAMES_MEASURE, whole->options.rank), measures);
}

static int32_t runs_with_cases(const glpr_report *whole, int32_t commander)
{
    int32_t count = 0;
    for (int32_t run = 0; run < whole->run_count; run++)
        count += glpr_headline_in(whole, run, commander) >= 0;
    return count;
}

/* A commander who gives cases in fewer runs than the other has no say. Ties keep their order. */
static void rank_runs(const glpr_report *made, double *scores)
{
    const int32_t last = made->commanders - 1;
    const int32_t lead = runs_with_cases(made, 0) - runs_with_cases(made, last);
    for (int32_t run = 0; run < made->run_count; run++) {
        scores[run] = glpr_headline_in(made, run, lead < 0 ? last : 0) +
                      glpr_headline_in(made, run, lead > 0 ? 0 : last);
        int32_t place = run;
        for (; place > 0 && scores[made->ranking[place - 1]] < scores[run]; place--)
            made->ranking[place] = made->ranking[place - 1];
        made->ranking[place] = run;
    }
}

galloper_status glpr_choose_headline(glpr_report *made, galloper_error *error)
{
    const galloper_measure rank = made->options.rank;
    made->headline = rank ? glpr_figure_for(made, rank) : felt_figure(made);
    if (!made->headline)
        return refuse_rank(made, error);
    double *scores = glpr_pool_array(made->pool, made->run_count, sizeof *scores);
    made->ranking = glpr_pool_zeros(made->pool, made->run_count);
    if (!scores || !made->ranking)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    rank_runs(made, scores);
    return GALLOPER_OK;
}
