/* The forms in which a report is written. Each has a file of its own. */
#ifndef GLPR_REPORT_FORMS_H
#define GLPR_REPORT_FORMS_H

#include "io/json.h"
#include "report/report.h"

void glpr_put_summary(glpr_json *out, const glpr_report *whole, bool full);
void glpr_put_html(glpr_text *out, const glpr_report *whole, bool full);
void glpr_put_figures_json(glpr_json *out, const glpr_report *whole);
void glpr_put_figures_csv(glpr_text *out, const glpr_report *whole);

#endif
