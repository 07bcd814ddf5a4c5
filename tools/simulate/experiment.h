/* A baseline and its variants, all from one seed, played by one commander or by both. */
#ifndef SIMULATE_EXPERIMENT_H
#define SIMULATE_EXPERIMENT_H

#include "cli/options.h"

enum {
    SIDES = 2,
    MOST_COMMANDERS = 2,
    MOST_VARIANTS = 31,
    MOST_RUNS = 257 /* A baseline and the largest grid. */
};

typedef struct trial_run {
    galloper_rules *rules;
    galloper_scenario *scenario;
    int32_t roster;          /* The first run that has this scenario. */
    const char *roster_name; /* Where it came from, if that is needed and known. */
    const char *name;        /* What a host's tally is called, or NULL. */
    const char *asked;       /* The words that made a variant, for an error. */
    galloper_tally *tallies[MOST_COMMANDERS];
} trial_run;

typedef struct experiment {
    const char *seed;       /* NULL if it is not text. */
    const char *seed_shown; /* NULL if it could not be typed back. */
    int32_t commanders;     /* With two, they are the standard commander and the planner. */
    int32_t run_count;
    trial_run runs[MOST_RUNS]; /* The first is the baseline. */
    bool is_grid, interrupted;
} experiment;

/* Sets up what the options ask for, with no games yet. */
void experiment_plan(experiment *trial, const arguments *given);

/* Plays the same games in every run. Ctrl-C ends it early, and sets `interrupted`. */
void experiment_play(experiment *trial, uint64_t first, uint64_t games, int32_t threads);

/* Reads tallies. Operands with the same rules and roster make one run, and so does each --vs. */
void experiment_merge(experiment *trial, const arguments *given);

/* Fails before a long run, and not after it, if the report that is asked for cannot be had. */
void experiment_check_report(const experiment *trial, const arguments *given);

/* Writes the report to standard output, and its warnings to standard error. */
void experiment_report(const experiment *trial, const arguments *given);

/* Adds a run with nothing in it. Whatever it is given is freed with the experiment. */
trial_run *experiment_add(experiment *trial);

/* Notes which roster the last run has, and returns the first run that is the same as it. */
int32_t experiment_place_last(experiment *trial);

void experiment_drop_last(experiment *trial);
void experiment_free(experiment *trial);

bool has_same_sides(const galloper_scenario *one, const galloper_scenario *other);

#endif
