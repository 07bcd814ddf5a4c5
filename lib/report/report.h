/*
 * A report as plain data: the figures of its runs, matched and put in reading order. It is made
 * from the tallies alone, so merged ranges give the same report as one whole run.
 */
#ifndef GLPR_REPORT_REPORT_H
#define GLPR_REPORT_REPORT_H

#include "report/changes.h"
#include "report/topics.h"

#include <galloper/report.h>

enum {
    GLPR_BOTH_SIDES = GLPR_SIDES, /* the `side` of a key for the two together */
    GLPR_MOST_COMMANDERS = 2
};

/* In rising order of interest. */
typedef enum glpr_judgement {
    GLPR_JUDGED_NONE, /* the baseline itself, or a figure that two runs do not both have alike */
    GLPR_JUDGED_UNKNOWN,
    GLPR_JUDGED_IDENTICAL, /* only a conclusion is this, */
    GLPR_JUDGED_NOISE,
    GLPR_JUDGED_DEPENDS, /* or this */
    GLPR_JUDGED_HIGHER,
    GLPR_JUDGED_LOWER
} glpr_judgement;

/* A figure in one run, by one commander. If the run has no such row, it is all zero. */
typedef struct glpr_finding {
    galloper_row row; /* its side and piece are numbered as in the run's own roster */
    galloper_comparison change;
    glpr_judgement verdict;
} glpr_finding;

typedef struct glpr_figure {
    galloper_row key; /* its side is numbered as in the baseline, and its piece as in `pieces` */
    glpr_finding (*found)[GLPR_MOST_COMMANDERS]; /* for each run */
} glpr_figure;

/* Figures that differ only in their bin. */
typedef struct glpr_series {
    const glpr_figure *figures;
    int32_t count;
} glpr_series;

/* All that is known on one topic. */
typedef struct glpr_chapter {
    const glpr_topic *about;
    glpr_series sides[GLPR_SIDES + 1];
    GLPR_LIST_OF(glpr_series) pieces;
} glpr_chapter;

/* Where one of the pieces that any of the rosters has is first met. */
typedef struct glpr_piece_source {
    int32_t run, piece;
} glpr_piece_source;

typedef struct glpr_run {
    glpr_setup *setup;
    galloper_summary summaries[GLPR_MOST_COMMANDERS];
    const char *name, *roster_name; /* the host's captions, or empty */
    galloper_preset preset;         /* the nearest */
    glpr_changes from_preset;
    glpr_changes settings, cells; /* how it differs from the baseline */
    int32_t roster;               /* 0 if `cells` say it all; or else its number, from 2 */
    bool swaps_sides;
    int32_t *piece_places; /* each piece's place in the report's `pieces` */
    int32_t *pieces;       /* the other way: a number in this run, or GALLOPER_NONE */
    int32_t *arrivals;     /* for each turn from 0, a bit for each side that brigades join */
} glpr_run;

typedef struct glpr_report {
    /*
     * Where the call in hand keeps what it makes. If that runs out, texts are empty and lists are
     * short; the work goes on, and fails at its end.
     */
    glpr_pool *pool;
    galloper_report_options options;
    const char *title; /* the host's, or empty */
    glpr_run *runs;
    int32_t run_count, commanders;
    GLPR_LIST_OF(glpr_piece_source) pieces;
    GLPR_LIST_OF(glpr_figure) figures;
    GLPR_LIST_OF(glpr_chapter) chapters;
    const glpr_figure *headline; /* what the answer is about, and the runs are ranked by */
    int32_t *ranking;            /* the runs, from the greatest headline to the least */
} glpr_report;

/* Whether a figure is seen to have moved, whoever plays. */
static inline bool glpr_has_moved(glpr_judgement judged)
{
    return judged >= GLPR_JUDGED_HIGHER;
}

static inline const glpr_roster *glpr_roster_of(const glpr_report *whole, int32_t run)
{
    return &whole->runs[run].setup->scenario.roster;
}

#endif
