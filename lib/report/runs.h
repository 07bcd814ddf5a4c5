/* What a report says of its runs, apart from their figures. */
#ifndef GLPR_REPORT_RUNS_H
#define GLPR_REPORT_RUNS_H

#include "report/report.h"

/* Fills in the runs and the list of all pieces; false if memory ran out. */
bool glpr_describe_runs(glpr_report *made, const galloper_tally *const *tallies, int32_t count);

const char *glpr_report_title(const glpr_report *whole);

/* The games, seed and commanders, in a line. */
const char *glpr_method(const glpr_report *whole);

/* NULL unless it is UTF-8; or, if it is `to_type`, unless it could be shown and typed back. */
const char *glpr_report_seed(const glpr_report *whole, bool to_type);

/* Its name, or "baseline", or how a variant differs from that. */
const char *glpr_run_label(const glpr_report *whole, int32_t run);

/* A preset and what differs from it. */
const char *glpr_run_rules(const glpr_report *whole, int32_t run);

/* What to call its roster: a name, or its changes. It is empty if that is just the baseline's. */
const char *glpr_run_roster(const glpr_report *whole, int32_t run);

/* Such as "Baseline: clausewitz with turns=5". */
const char *glpr_run_line(const glpr_report *whole, int32_t run);

/* Whether brigades join a side, or either, in a turn of a run. */
bool glpr_has_arrivals(const glpr_report *whole, int32_t run, int32_t side, int32_t turn);

const char *glpr_commander_name(const glpr_report *whole, int32_t commander);

/* A side's name, or "Both sides". */
const char *glpr_side_label(const glpr_report *whole, int32_t side);
const char *glpr_side_id(const glpr_report *whole, int32_t side);

/* These take a place in the report's `pieces`. */
const char *glpr_piece_label(const glpr_report *whole, int32_t piece);
const char *glpr_piece_id(const glpr_report *whole, int32_t piece);

#endif
