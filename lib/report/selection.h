/* Which of a report's figures go into a table for people, and in what order. */
#ifndef GLPR_REPORT_SELECTION_H
#define GLPR_REPORT_SELECTION_H

#include "report/report.h"

enum {
    GLPR_EARLY_TURN = 3,
    GLPR_OPENING_TURNS = 5
};

typedef struct glpr_pick {
    const char *label;
    const glpr_figure *figure;
} glpr_pick;

typedef GLPR_LIST_OF(glpr_pick) glpr_selection;

/*
 * The opening turns and the single figures of a side, or of both, in a run or in the baseline. Each
 * side gets the same. Unless it is `full`, it leaves out a row that would repeat another.
 */
glpr_selection glpr_select_side(const glpr_report *whole, int32_t side, int32_t run, bool full);

/* Those, from the headline and then the one that moved most. A detail must move unless `full`. */
glpr_selection glpr_select_changes(const glpr_report *whole, int32_t side, int32_t run, bool full);

/* A single figure for each of a side's pieces. It is empty if it would say nothing. */
glpr_selection glpr_select_pieces(const glpr_report *whole, const glpr_chapter *part, int32_t side);

#endif
