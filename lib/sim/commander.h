/* The built-in commanders. Each function gives a step in `step`, or false if it has none. */
#ifndef GLPR_SIM_COMMANDER_H
#define GLPR_SIM_COMMANDER_H

#include "game/events.h"

#include <galloper/simulation.h>

/* Raised whenever a commander's play changes, since every figure then does. */
enum {
    GLPR_COMMANDER_REVISION = 1
};

/* A die from the commanders' own fork, at a place that depends only on the number of the step. */
int32_t glpr_commander_die(const galloper_game *game, int32_t sides);

/* Whether another roll has a higher mean than the one in hand. */
bool glpr_is_worth_rerolling(const galloper_game *game);

/* How the commanders play one turn sequence. */
typedef struct glpr_doctrine {
    /* The moves on the map that follow from the last step. */
    bool (*march)(const galloper_game *game, galloper_step *step);
    /* The standard commander's choices. */
    void (*choose)(const galloper_game *game, galloper_step *step);
} glpr_doctrine;

extern const glpr_doctrine glpr_clausewitz_doctrine, glpr_tricorne_doctrine;

void glpr_choose_at_random(const galloper_game *game, galloper_step *step);

/* Whether a general has anybody left to order or to activate. */
bool glpr_has_work(const galloper_game *game, int32_t general);

/* Whether a unit stands on one of its objectives. */
bool glpr_is_on_objective(const galloper_game *game, const glpr_piece *unit);

/* How many of an officer's own pieces have yet to get his order. */
int32_t glpr_count_needing_order(const galloper_game *game, int32_t officer);

/* Gathers places, to find their middle. */
typedef struct glpr_crowd {
    int64_t x, y;
    int32_t count;
} glpr_crowd;

static inline void glpr_crowd_add(glpr_crowd *crowd, galloper_point place)
{
    crowd->x += place.x;
    crowd->y += place.y;
    crowd->count++;
}

static inline galloper_point glpr_crowd_middle(const glpr_crowd *crowd, galloper_point if_empty)
{
    if (!crowd->count)
        return if_empty;
    return (galloper_point){(galloper_length)(crowd->x / crowd->count),
                            (galloper_length)(crowd->y / crowd->count)};
}

/* The `place` that moves a piece toward a goal, by its pace times a number of actions. */
galloper_step glpr_step_toward(const galloper_game *game, int32_t piece, galloper_point goal,
                               int32_t actions);

#endif
