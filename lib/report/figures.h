/* Matching the figures of a report's runs, and judging their changes. */
#ifndef GLPR_REPORT_FIGURES_H
#define GLPR_REPORT_FIGURES_H

#include "report/report.h"

/* Fills in the figures and the chapters; false if memory ran out. */
bool glpr_gather_figures(glpr_report *made, const galloper_tally *const *tallies);

/* NULL if no run has such figures. */
const glpr_chapter *glpr_chapter_of(const glpr_report *whole, galloper_measure measure,
                                    galloper_shape shape);

/* A measure's figures by turn, or its distribution; NULL if it has neither. */
const glpr_chapter *glpr_binned_chapter(const glpr_report *whole, galloper_measure measure);

/*
 * The one figure that stands for a measure: that of both sides, or failing that of the first.
 * NULL if there is none.
 */
const glpr_figure *glpr_figure_for(const glpr_report *whole, galloper_measure measure);

/* The same figure for a side; NULL if there is none. */
const glpr_figure *glpr_figure_of_side(const glpr_report *whole, const glpr_figure *each,
                                       int32_t side);

/* The one of two commanders with the cases to judge a change; GALLOPER_NONE for both or neither. */
int32_t glpr_sole_judge(const glpr_report *whole, const glpr_figure *each, int32_t run);

/* What can be said of a change, whichever of the commanders with such cases plays. */
glpr_judgement glpr_conclusion(const glpr_report *whole, const glpr_figure *each, int32_t run);

/* Whose verdict that is: "both", or a commander's name; NULL if nobody has the cases. */
const char *glpr_judge_name(const glpr_report *whole, const glpr_figure *each, int32_t run);

/*
 * A change beside the larger of its two figures, from 0 to 1, on the average of the commanders who
 * have a say. One for whom it is within noise counts as 0.
 */
double glpr_size_of_change(const glpr_report *whole, const glpr_figure *each, int32_t run);

/* For programs, such as "noise"; NULL for none. */
const char *glpr_judgement_name(glpr_judgement judged);

/* For people, such as "within noise"; empty for none. */
const char *glpr_judgement_text(glpr_judgement judged);

/* That of a conclusion, such as "lower (standard)" if the other commander has no say. */
const char *glpr_conclusion_text(const glpr_report *whole, const glpr_figure *each, int32_t run);

#endif
