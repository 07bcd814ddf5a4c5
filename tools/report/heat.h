/* A grid's runs as a heat map, for the HTML page. */
#ifndef REPORT_HEAT_H
#define REPORT_HEAT_H

#include "report/report.h"

void print_heat_map(const report *whole, int32_t commander);

#endif
