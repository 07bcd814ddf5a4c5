/*
 * An experiment's figures, matched across its runs and put in reading order. It is made from the
 * tallies alone, so merged ranges give the same report as one whole run.
 */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "report/topics.h"
#include "simulate/experiment.h"

enum {
    SIDES = 2
};

typedef enum verdict {
    VERDICT_NONE, /* The baseline itself, or a figure that one of the two runs lacks. */
    VERDICT_UNKNOWN,
    VERDICT_NOISE,
    VERDICT_HIGHER,
    VERDICT_LOWER
} verdict;

/* A figure in one run. If the run has no such row, it is all zero. */
typedef struct cell {
    galloper_row row;
    galloper_estimate difference;
    verdict verdict;
} cell;

typedef struct figure {
    galloper_row key;
    cell *cells; /* One for each run. */
} figure;

/* Figures that differ only in their bin. */
typedef struct series {
    const figure *figures;
    int32_t count;
} series;

/* All that is known on one topic. */
typedef struct section {
    topic about;
    series sides[SIDES];
    series *pieces;
    int32_t piece_count;
} section;

typedef struct run {
    const char *label; /* "baseline", or how a variant differs from that. */
    const char *rules; /* A preset and what differs from it. */
    const char *preset;
    galloper_rules *preset_rules;
    galloper_summary summary;
} run;

typedef struct report {
    const experiment *trial;
    const char *title;
    const char *method; /* The games, seed and commander, in a line. */
    const char *commander;
    const char *warnings[MOST_RUNS + 2];
    int32_t warning_count;
    run runs[MOST_RUNS];
    int32_t run_count;
    figure *figures;
    int32_t figure_count;
    section *sections;
    int32_t section_count;
} report;

void report_make(report *made, const experiment *trial);
void report_free(report *made);

/* NULL if no run has such figures. */
const section *report_section(const report *whole, galloper_measure measure, galloper_shape shape);

const char *side_text(const report *whole, int32_t side, const char *column);
const char *piece_text(const report *whole, int32_t piece, const char *column);

/* "unknown", "noise", "higher" or "lower"; NULL for none. */
const char *verdict_name(verdict judged);

/* The four forms. Each writes to standard output. */
void report_print_terminal(const report *whole, bool full);
void report_print_csv(const report *whole);
void report_print_json(const report *whole);
void report_print_html(const report *whole);

#endif
