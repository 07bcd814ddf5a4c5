/* Which of a report's figures go into a chart. */
#ifndef GLPR_REPORT_CHARTS_H
#define GLPR_REPORT_CHARTS_H

#include "report/report.h"

/* What a chapter's charts have to hold. */
typedef struct glpr_span {
    int32_t first, last; /* bins; there are none if `last` is below `first` */
    double lowest, highest;
    bool is_open; /* the last bin holds all higher values */
} glpr_span;

#define GLPR_NO_SPAN ((glpr_span){INT32_MAX, -1, 0, 0, false})

/* Widens a span to hold a series' estimates or differences, but not a distribution's zeros. */
void glpr_span_add(glpr_span *range, const glpr_report *whole, const glpr_series *data,
                   bool of_differences);
glpr_span glpr_span_of_sides(const glpr_report *whole, const glpr_chapter *part,
                             bool of_differences);

/* Whether a chapter's charts of a run would show anything. */
bool glpr_has_cases(const glpr_chapter *part, int32_t run, int32_t commander);

/* The chapter whose charts come first: the headline's, if it has bins. It may be NULL. */
const glpr_chapter *glpr_main_chart(const glpr_report *whole);

/* One side's figures by one commander: the baseline's, and a variant's unless that is run 0. */
typedef struct glpr_chart {
    const glpr_chapter *part;
    int32_t side, run, commander;
    bool of_differences;
    glpr_span range;
} glpr_chart;

/* For the HTML page: lines for a series by turn, and columns for a distribution. */
void glpr_put_chart(glpr_text *out, const glpr_report *whole, const glpr_chart *wanted);

/* The baseline's distribution, small enough for a table's cell. */
void glpr_put_sketch(glpr_text *out, const glpr_report *whole, const glpr_series *data,
                     int32_t commander, glpr_span range);

/* The one chart that shows a measure best, as a document. It takes glpr_figure_for() that. */
void glpr_put_lone_chart(glpr_text *out, const glpr_report *whole, const glpr_figure *subject);
const char *glpr_lone_chart_title(const glpr_report *whole, const glpr_figure *subject);

#endif
