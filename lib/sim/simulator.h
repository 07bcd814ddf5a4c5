/*
 * What the simulator asks of a rule system: how its commanders play, and what is measured.
 * Any member may be left out. With none, a system has the random commander, and a count of rolls.
 */
#ifndef GLPR_SIM_SIMULATOR_H
#define GLPR_SIM_SIMULATOR_H

#include "game/state.h"

#include <galloper/simulation.h>

enum {
    GLPR_EVENT_BITS = 64 /* every kind of event has a bit, and so is below this */
};

#define GLPR_MEASURE(name) GLPR_BIT(GALLOPER_MEASURE_##name)

/*
 * A commander, through a run of steps or of games that nobody else interrupts. His memory starts
 * as zeros, and only spares him work. It is NULL if he is asked for a single step.
 */
typedef struct glpr_player {
    galloper_commander commander;
    const struct glpr_simulator *simulator;
    void *memory;
} glpr_player;

typedef struct glpr_observer glpr_observer;

/* Counts an event, in a game that has just finished the step that told it. */
typedef void glpr_counter(glpr_observer *observer, const galloper_game *game,
                          const glpr_event *event);

typedef struct glpr_simulator {
    /* The choice of the standard commander or the planner, other than who goes first. */
    void (*choose)(const glpr_player *player, const galloper_game *game, galloper_step *step);
    /*
     * For the random commander, where the choices grow with the army: a step that may be illegal,
     * with each legal one as likely as the next. False if the choices are few enough to list.
     */
    bool (*propose)(const galloper_game *game, glpr_stream *dice, galloper_step *step);
    /* The move on the map that a side, or either, still has to make; false if there is none. */
    bool (*march)(const glpr_player *player, const galloper_game *game, int32_t side,
                  galloper_step *step);
    uint64_t marches_after;       /* `march` is asked only if the last event is one of these */
    uint64_t marches_before_dice; /* and of these, if the game waits for dice and is not at rest */
    size_t (*memory_size)(galloper_commander commander, int32_t pieces);

    /* Those that a tally keeps besides rolls. observer.h says which need no counter. */
    uint64_t (*measures)(const glpr_setup *setup);
    /* A tally is inert if this one has no case, or for a count in a game, if it is 0. */
    galloper_measure activity;
    /* A report's warning, if a commander does nothing under some rules for a known reason. */
    const char *(*why_inert)(const galloper_rules *rules, galloper_commander commander);
    /* By kind of event. Each comes after the observer's own, if it has one. */
    glpr_counter *counters[GLPR_EVENT_BITS];
    /* The observer's `notes` are a head and then some for each piece, as zeros in each game. */
    size_t notes_size, piece_notes_size;
    void (*start_counting)(glpr_observer *observer, const galloper_game *game);
    /* At the start too, and after an umpire's step that may have changed any piece. */
    void (*take_stock)(glpr_observer *observer, const galloper_game *game);
    void (*finish_counting)(glpr_observer *observer, const galloper_game *game);
} glpr_simulator;

static inline const glpr_simulator *glpr_simulator_of(const glpr_setup *setup)
{
    static const glpr_simulator none = {.choose = NULL};
    return setup->system->simulator ? setup->system->simulator : &none;
}

#endif
