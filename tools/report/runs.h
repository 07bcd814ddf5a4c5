/* What a report says of its runs, apart from their figures. */
#ifndef REPORT_RUNS_H
#define REPORT_RUNS_H

#include "report/report.h"

/* Fills in the runs, the cast, the title, the method and the warnings. */
void describe_runs(report *made);

#endif
