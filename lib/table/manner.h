/* What the table has to know of a turn sequence. Nothing else in it asks which one is played. */
#ifndef GLPR_TABLE_MANNER_H
#define GLPR_TABLE_MANNER_H

#include <galloper/rules.h>
#include <stdbool.h>

typedef struct glpr_manner {
    const char *title;
    bool has_chits;         /* a side gives each to any general, who may save it */
    bool has_order_rolls;   /* they go by ratings, and give actions */
    bool has_objectives;    /* which ADCs bring */
    bool has_pips;          /* each officer in turn passes his order on, within his radius */
    bool has_ladder;        /* ADCs bring orders from it */
    const char *next_rest;  /* when a step that has to wait will be taken */
    const char *spent;      /* why a queued choice was never made */
    const char *all_advice; /* what to say in place of a misplaced `all` */
} glpr_manner;

const glpr_manner *glpr_manner_of(galloper_system system);

#endif
