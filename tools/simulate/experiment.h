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
    int32_t roster;   /* The first run that has this scenario. */
    const char *file; /* Where another roster came from, if that is known. */
    const char *name; /* From --name or --base-name, or NULL. */
    galloper_tally *tallies[MOST_COMMANDERS];
} trial_run;

typedef struct experiment {
    const char *seed;       /* NULL if it is not text. */
    const char *seed_shown; /* NULL if it could not be typed back. */
    const char *title;      /* Or NULL. */
    galloper_measure rank;  /* What the answer is about; 0 for the system's own headline. */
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

/* Takes --title, --name, --base-name and --rank. */
void experiment_name(experiment *trial, const arguments *given);

/* Adds a run with nothing in it. Whatever it is given is freed with the experiment. */
trial_run *experiment_add(experiment *trial);

/* Notes which roster the last run has, and returns the first run that is the same as it. */
int32_t experiment_place_last(experiment *trial);

void experiment_drop_last(experiment *trial);
void experiment_free(experiment *trial);

/* Such as "seed 1815". */
const char *seed_phrase(const experiment *trial);

/* The number in another scenario of a side or a piece with the same id, or GALLOPER_NONE. */
int32_t counterpart(const galloper_scenario *own, galloper_part part, int32_t index,
                    const galloper_scenario *other);

bool has_same_sides(const galloper_scenario *one, const galloper_scenario *other);

#endif
