/* The figure that a report is about, and the order of its runs by that. */
#ifndef GLPR_REPORT_HEADLINE_H
#define GLPR_REPORT_HEADLINE_H

#include "report/report.h"

/* Fills in the headline and the ranking. */
galloper_status glpr_choose_headline(glpr_report *made, galloper_error *error);

/* Such as "the share of brigades acting". */
const char *glpr_phrase_for(const glpr_report *whole, const glpr_figure *each);

/* The headline in a run; -1, which is below any figure, if it has no cases. */
double glpr_headline_in(const glpr_report *whole, int32_t run, int32_t commander);

/* The variant in which a figure moved most, or the first if it moved in none. */
int32_t glpr_most_moved(const glpr_report *whole, const glpr_figure *each);

#endif
