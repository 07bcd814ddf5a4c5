/* Every figure of a report, as one JSON object. */
#include "report/answer.h"
#include "report/figures.h"
#include "report/forms.h"
#include "report/runs.h"

#include <galloper/names.h>

static void put_estimate(glpr_json *out, const galloper_estimate *estimate)
{
    const bool has_interval = estimate->known == GALLOPER_KNOWN_INTERVAL;
    glpr_json_real(out, "value", estimate->known ? &estimate->value : NULL);
    glpr_json_real(out, "low", has_interval ? &estimate->low : NULL);
    glpr_json_real(out, "high", has_interval ? &estimate->high : NULL);
}

static void put_difference(glpr_json *out, const glpr_report *whole, const glpr_figure *item,
                           int32_t run, int32_t commander)
{
    const glpr_finding *each = &item->found[run][commander];
    glpr_json_open(out, "difference", '{');
    put_estimate(out, &each->change.difference);
    glpr_json_text(out, "verdict", glpr_judgement_name(each->verdict));
    glpr_json_switch(out, "paired", each->change.paired);
    glpr_json_switch(out, "identical", each->change.identical);
    glpr_json_text(out, "conclusion", glpr_judgement_name(glpr_conclusion(whole, item, run)));
    glpr_json_text(out, "judged_by", glpr_judge_name(whole, item, run));
    glpr_json_close(out, '}');
}

static void put_figure(glpr_json *out, const glpr_report *whole, const glpr_figure *item,
                       int32_t run, int32_t commander)
{
    const galloper_row *row = &item->found[run][commander].row;
    glpr_json_open(out, NULL, '{');
    glpr_json_text(out, "measure", galloper_name(GALLOPER_NAMES_MEASURE, row->measure));
    glpr_json_text(out, "shape", galloper_name(GALLOPER_NAMES_SHAPE, row->shape));
    if (item->key.side != GLPR_BOTH_SIDES) {
        glpr_json_text(out, "side", glpr_side_id(whole, item->key.side));
        glpr_json_text(out, "piece",
                       row->piece == GALLOPER_NONE ? NULL : glpr_piece_id(whole, item->key.piece));
    }
    if (glpr_topic_of(row)->bins)
        glpr_json_number(out, "bin", row->bin);
    else
        glpr_json_text(out, "bin", NULL);
    glpr_json_switch(out, "last", row->last);
    glpr_json_wide(out, "numerator", row->numerator, true);
    glpr_json_wide(out, "denominator", row->denominator, true);
    put_estimate(out, &row->estimate);
    if (item->found[run][commander].verdict)
        put_difference(out, whole, item, run, commander);
    else
        glpr_json_text(out, "difference", NULL);
    glpr_json_close(out, '}');
}

static void put_figures(glpr_json *out, const glpr_report *whole, int32_t run, int32_t commander,
                        bool together)
{
    glpr_json_open(out, together ? "together" : "figures", '[');
    for (int32_t i = 0; i < whole->figures.count; i++) {
        const glpr_figure *item = &whole->figures.items[i];
        if (item->found[run][commander].row.measure &&
            (item->key.side == GLPR_BOTH_SIDES) == together)
            put_figure(out, whole, item, run, commander);
    }
    glpr_json_close(out, ']');
}

static void put_run(glpr_json *out, const glpr_report *whole, int32_t run, int32_t commander)
{
    const glpr_run *own = &whole->runs[run];
    const galloper_summary *summary = &own->summaries[commander];
    const char *roster = glpr_run_roster(whole, run);
    glpr_json_open(out, NULL, '{');
    glpr_json_text(out, "label", glpr_run_label(whole, run));
    glpr_json_text(out, "preset", galloper_name(GALLOPER_NAMES_PRESET, own->preset));
    glpr_json_open(out, "changes", '{');
    for (int32_t i = 0; i < own->from_preset.count; i++)
        glpr_json_text(out, own->from_preset.items[i].key, own->from_preset.items[i].after.text);
    glpr_json_close(out, '}');
    glpr_json_wide(out, "games", summary->games, false);
    glpr_json_wide(out, "steps", summary->steps, false);
    glpr_json_switch(out, "inert", summary->inert);
    put_figures(out, whole, run, commander, false);
    put_figures(out, whole, run, commander, true);
    glpr_json_text(out, "roster", *roster ? roster : NULL);
    glpr_json_text(out, "commander", galloper_name(GALLOPER_NAMES_COMMANDER, summary->commander));
    glpr_json_number(out, "revision", summary->revision);
    glpr_json_close(out, '}');
}

static void put_runs(glpr_json *out, const glpr_report *whole, int32_t commander)
{
    glpr_json_open(out, "runs", '[');
    for (int32_t run = 0; run < whole->run_count; run++)
        put_run(out, whole, run, commander);
    glpr_json_close(out, ']');
}

static void put_play(glpr_json *out, const glpr_report *whole, int32_t commander)
{
    uint64_t steps = 0;
    for (int32_t run = 0; run < whole->run_count; run++)
        steps += whole->runs[run].summaries[commander].steps;
    glpr_json_wide(out, "games", whole->runs->summaries[commander].games, false);
    glpr_json_wide(out, "steps", steps, false);
    glpr_json_text(out, "seed", glpr_report_seed(whole, false));
    glpr_json_text(out, "commander", glpr_commander_name(whole, commander));
    glpr_json_number(out, "revision", whole->runs->summaries[commander].revision);
}

static void put_names(glpr_json *out, const glpr_report *whole)
{
    glpr_json_open(out, "sides", '{');
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        glpr_json_text(out, glpr_side_id(whole, side), glpr_side_label(whole, side));
    glpr_json_close(out, '}');
    glpr_json_open(out, "pieces", '{');
    for (int32_t piece = 0; piece < whole->pieces.count; piece++)
        glpr_json_text(out, glpr_piece_id(whole, piece), glpr_piece_label(whole, piece));
    glpr_json_close(out, '}');
}

void glpr_put_figures_json(glpr_json *out, const glpr_report *whole)
{
    glpr_json_open(out, NULL, '{');
    put_play(out, whole, 0);
    glpr_json_switch(out, "interrupted", whole->options.interrupted);
    put_names(out, whole);
    put_runs(out, whole, 0);
    glpr_json_text(out, "title", glpr_report_title(whole));
    glpr_json_text(out, "answer", glpr_answer(whole));
    glpr_json_text(out, "headline",
                   galloper_name(GALLOPER_NAMES_MEASURE, whole->headline->key.measure));
    glpr_json_open(out, "ranking", '[');
    for (int32_t place = 0; place < whole->run_count; place++)
        glpr_json_number(out, NULL, whole->ranking[place]);
    glpr_json_close(out, ']');
    if (whole->commanders > 1) {
        glpr_json_open(out, "planner", '{');
        put_play(out, whole, 1);
        put_runs(out, whole, 1);
        glpr_json_close(out, '}');
    } else {
        glpr_json_text(out, "planner", NULL);
    }
    glpr_json_close(out, '}');
}
