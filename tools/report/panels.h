/* Charts for a terminal of 80 columns. */
#ifndef REPORT_PANELS_H
#define REPORT_PANELS_H

#include "cli/terminal.h"
#include "report/digest.h"

style side_style(int32_t side);

/* A panel for each side of each run, by each commander. */
void draw_panels(const report *whole, const section *part, extent range);

#endif
