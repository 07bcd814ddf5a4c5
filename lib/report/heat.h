/* A grid's runs as a heat map, for the HTML page. */
#ifndef GLPR_REPORT_HEAT_H
#define GLPR_REPORT_HEAT_H

#include "report/report.h"

void glpr_put_heat_map(glpr_text *out, const glpr_report *whole, int32_t commander);

#endif
