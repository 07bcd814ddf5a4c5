/* The sentences with which a report opens. */
#ifndef GLPR_REPORT_ANSWER_H
#define GLPR_REPORT_ANSWER_H

#include "report/report.h"

const char *glpr_answer(const glpr_report *whole);

#endif
