/* What the benchmarks share. Each figure is the median of ratios taken side by side. */
#ifndef BENCHMARKS_BENCH_H
#define BENCHMARKS_BENCH_H

#include <galloper/galloper.h>

enum {
    ROUNDS = 15
};

/* Does a batch of work, and returns how many pieces of work that was. */
typedef struct job {
    int64_t (*run)(void *subject);
    void *subject;
} job;

double seconds_now(void);

/* Sorts the values. */
double median(double *values, int count);

/* The time of one piece of work over that of one piece of the base, run turn and turn about. */
double cost_ratio(job work, job base);

/* Ends the program if a call failed. */
void must(galloper_status status);

/* A roster with so many divisions a side, each of four brigades, all active. The caller frees it.
 */
char *roster_of(int divisions);

#endif
