/* Charts for the HTML page, on standard output. The page's style sheet colours them. */
#ifndef REPORT_SVG_H
#define REPORT_SVG_H

#include "report/digest.h"

/* Text that stays text in an element or a quoted attribute. */
const char *escaped(const char *text);

/* One side's figures by one commander: the baseline's, and a variant's unless that is run 0. */
typedef struct chart {
    const section *part;
    int32_t side, run_index, commander;
    bool of_differences;
    extent range;
} chart;

/* Lines in bands for a series by turn, and bars with whiskers for a distribution. */
void svg_chart(const report *whole, const chart *wanted);

/* The baseline's distribution, small enough for a table's cell. */
void svg_sketch(const report *whole, const series *data, int32_t commander, extent range);

#endif
