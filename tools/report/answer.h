/* The sentences with which a report opens, and the order of its runs. */
#ifndef REPORT_ANSWER_H
#define REPORT_ANSWER_H

#include "report/digest.h"

const char *report_answer(const report *whole);

/* Such as "the share of brigades acting". */
const char *headline_phrase(const report *whole);

/* The runs' numbers, from the greatest headline to the least, on the commanders' average. */
const int32_t *ranking(const report *whole);

/* A grid has too many variants to go through one by one, unless that is asked for. */
static inline bool is_ranking_alone(const report *whole, bool full)
{
    return whole->trial->is_grid && whole->run_count > 2 && !full;
}

#endif
