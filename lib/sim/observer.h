/* Watching one game's events, and adding what it yields to a tally's sums. */
#ifndef GLPR_SIM_OBSERVER_H
#define GLPR_SIM_OBSERVER_H

#include "sim/layout.h"

typedef struct glpr_yield {
    uint64_t x, y;
} glpr_yield;

typedef struct glpr_observer {
    const glpr_layout *layout;
    glpr_yield *cells; /* as many as the layout says */
    int32_t brigades[GLPR_SIDES];
    int32_t idler[GLPR_SIDES]; /* the last general who was found to have nothing to do */
} glpr_observer;

void glpr_observe_start(glpr_observer *observer, const galloper_game *game);
void glpr_observe_step(glpr_observer *observer, const galloper_game *game);

/* False if a sum overflowed. */
bool glpr_observe_end(glpr_observer *observer, const galloper_game *game, uint64_t *words);

#endif
