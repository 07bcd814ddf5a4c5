/* Charts for the HTML page, on standard output. The page's style sheet colours them. */
#ifndef REPORT_SVG_H
#define REPORT_SVG_H

#include "report/digest.h"

/* Text that stays text in an element or a quoted attribute. */
const char *escaped(const char *text);

/* The class that gives a run its colour. */
const char *run_class(int32_t run_index);

/* Lines in bands for a series by turn, and bars with whiskers for a distribution. */
void svg_chart(const report *whole, const section *part, int32_t side, bool of_differences);

/* A distribution small enough for a table's cell. */
void svg_sketch(const report *whole, const series *data, extent range);

#endif
