/* Calls to one public function, each held to what base.h promises of a failure. */
#ifndef TESTS_ATTEMPT_H
#define TESTS_ATTEMPT_H

#include "good.h"

typedef struct attempt {
    const function *called;
    specimens all;
    char *state;                         /* of the specimens, if the function can change them */
    argument arguments[MOST_PARAMETERS]; /* good ones */
} attempt;

/* Moves into an empty folder for the rest of the test, since some functions write files. */
void work_in_scratch_folder(void);

void attempt_begin(attempt *tried, const function *called);
void attempt_end(attempt *tried);

/* Makes the call, with one allocation to fail unless that is 0. */
galloper_status attempt_call(attempt *tried, int failing);

/* Makes the call with one argument replaced. */
galloper_status attempt_with(attempt *tried, int index, argument instead);

#endif
