/* A report as one row for each figure of each run. Every row says where it came from. */
#include "io/csv.h"

#include "base/real.h"
#include "report/figures.h"
#include "report/forms.h"
#include "report/runs.h"

#include <galloper/names.h>
#include <inttypes.h>

/* What all the rows of a run by one commander share. */
typedef struct source {
    int32_t run, commander;
    const char *label, *seed, *rules;
} source;

static void put_text(glpr_text *out, const char *text)
{
    glpr_put_csv_cell(out, text, GLPR_GUARD_NUMBERS);
    glpr_put(out, ",");
}

static void put_estimate(glpr_text *out, const galloper_estimate *estimate)
{
    const double numbers[] = {estimate->value, estimate->low, estimate->high};
    for (int32_t i = 0; i < GLPR_COUNT(numbers); i++) {
        if (estimate->known >= (i ? GALLOPER_KNOWN_INTERVAL : GALLOPER_KNOWN_VALUE))
            glpr_put_real(out, numbers[i]);
        glpr_put(out, ",");
    }
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static void put_row(glpr_text *out, const glpr_report *whole, const glpr_figure *item,
                    const source *from)
{
    const galloper_summary *summary = &whole->runs[from->run].summaries[from->commander];
    const glpr_finding *each = &item->found[from->run][from->commander];
    const galloper_row *row = &each->row;
    const galloper_row *key = &item->key;
    const bool of_piece = key->piece != GALLOPER_NONE;
    put_text(out, from->label);
    glpr_put_format(out, "%s,%s,", galloper_name(GALLOPER_NAMES_MEASURE, row->measure),
                    galloper_name(GALLOPER_NAMES_SHAPE, row->shape));
    put_text(out, glpr_side_id(whole, key->side));
    put_text(out, of_piece ? glpr_piece_id(whole, key->piece) : "");
    put_text(out,
             of_piece ? glpr_piece_label(whole, key->piece) : glpr_side_label(whole, key->side));
    if (glpr_topic_of(row)->bins)
        glpr_put_format(out, "%d", row->bin);
    glpr_put_format(out, ",%d,%" PRIu64 ",%" PRIu64 ",", row->last, row->numerator,
                    row->denominator);
    put_estimate(out, &row->estimate);
    put_estimate(out, &each->change.difference);
    glpr_put_format(out, "%s,%" PRIu64 ",", or_empty(glpr_judgement_name(each->verdict)),
                    summary->games);
    put_text(out, from->seed);
    put_text(out, from->rules);
    glpr_put_format(out, "%s,%d", galloper_name(GALLOPER_NAMES_COMMANDER, summary->commander),
                    summary->revision);
    if (whole->commanders > 1)
        glpr_put_format(out, ",%s,%s",
                        or_empty(glpr_judgement_name(glpr_conclusion(whole, item, from->run))),
                        or_empty(glpr_judge_name(whole, item, from->run)));
    glpr_put(out, "\n");
}

/* Its readers expect two sides, so the two together have no rows. */
void glpr_put_figures_csv(glpr_text *out, const glpr_report *whole)
{
    glpr_put_format(
        out,
        "run,measure,shape,side,piece,name,bin,last,numerator,denominator,value,low,high,"
        "difference,difference_low,difference_high,verdict,games,seed,rules,commander,revision%s\n",
        whole->commanders > 1 ? ",conclusion,judged_by" : "");
    for (int32_t i = 0; i < whole->run_count * whole->commanders; i++) {
        const int32_t run = i % whole->run_count;
        const source from = {run, i / whole->run_count, glpr_run_label(whole, run),
                             or_empty(glpr_report_seed(whole, true)), glpr_run_rules(whole, run)};
        for (int32_t j = 0; j < whole->figures.count; j++) {
            const glpr_figure *item = &whole->figures.items[j];
            if (item->found[run][from.commander].row.measure && item->key.side != GLPR_BOTH_SIDES)
                put_row(out, whole, item, &from);
        }
    }
}
