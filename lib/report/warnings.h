/* What a reader must know before he trusts a report. */
#ifndef GLPR_REPORT_WARNINGS_H
#define GLPR_REPORT_WARNINGS_H

#include "report/report.h"

typedef GLPR_LIST_OF(const char *) glpr_warnings;

glpr_warnings glpr_warnings_of(const glpr_report *whole);

#endif
