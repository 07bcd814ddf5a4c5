/* A baseline and its variants, all on one scenario and seed. */
#ifndef SIMULATE_EXPERIMENT_H
#define SIMULATE_EXPERIMENT_H

#include "cli/options.h"

enum {
    MOST_RUNS = 32
};

typedef struct experiment {
    galloper_scenario *scenario;
    const char *seed;
    int32_t runs; /* The first is the baseline. */
    galloper_rules *rules[MOST_RUNS];
    galloper_tally *tallies[MOST_RUNS];
    bool interrupted;
} experiment;

/* Sets up what the options ask for, with no games yet. */
void experiment_plan(experiment *trial, const arguments *given);

/* Plays the same games in every run. Ctrl-C ends it early, and sets `interrupted`. */
void experiment_play(experiment *trial, uint64_t first, uint64_t games, int32_t threads);

/* Reads the tallies that the operands name. Those with the same rules make one run. */
void experiment_merge(experiment *trial, const arguments *given);

/* Adds a run that has no tally yet, and takes over its rules. */
void experiment_add(experiment *trial, galloper_rules *rules);

/* The first run with these rules, or GALLOPER_NONE. */
int32_t experiment_find(const experiment *trial, const galloper_rules *rules);

void experiment_free(experiment *trial);

#endif
