/* The tables of a summary, which a terminal of 80 columns can hold. */
#ifndef GLPR_REPORT_TABLES_H
#define GLPR_REPORT_TABLES_H

#include "report/report.h"

typedef GLPR_LIST_OF(const char *) glpr_cell_texts;

typedef struct glpr_listing {
    const char *title;            /* empty for one that goes on from the table before */
    const char *columns;          /* a letter for each: l for left, r for right, and n for a note */
    glpr_cell_texts heads, cells; /* row by row */
    GLPR_LIST_OF(bool) moved;     /* for each row of cells */
} glpr_listing;

typedef GLPR_LIST_OF(glpr_listing) glpr_listings;

/* Unless they are `full`, they take some thirty lines however many variants there are. */
glpr_listings glpr_tables_of(const glpr_report *whole, bool full);

#endif
