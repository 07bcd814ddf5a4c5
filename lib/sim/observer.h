/* Watching one game's events, and adding what it yields to a tally's sums. */
#ifndef GLPR_SIM_OBSERVER_H
#define GLPR_SIM_OBSERVER_H

#include "sim/layout.h"

typedef struct glpr_observer {
    const glpr_layout *layout;
    glpr_yield *cells; /* as many as the layout says */
    glpr_yield *of_side[GLPR_LAST_MEASURE + 1][GLPR_SIDES];
    unsigned char *marks; /* what has been counted of each piece */
    int32_t bin;          /* the turn, or the one after the experiment's last */
    int32_t brigades[GLPR_SIDES];
    int32_t idler[GLPR_SIDES]; /* the last general who was found to have nothing to do */
} glpr_observer;

/* False if memory ran out. It is closed whatever happens. */
bool glpr_observer_open(glpr_observer *observer, const glpr_layout *layout);
void glpr_observer_close(glpr_observer *observer);

void glpr_observe_start(glpr_observer *observer, const galloper_game *game);
void glpr_observe_step(glpr_observer *observer, const galloper_game *game);

/* Adds the game to a tally's sums and to its lot. False if a sum overflowed. */
bool glpr_observe_end(glpr_observer *observer, const galloper_game *game, uint64_t *words,
                      glpr_yield *lot);

#endif
