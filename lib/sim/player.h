/* Whose step is next, and which. It is inline, since a trial asks before every step. */
#ifndef GLPR_SIM_PLAYER_H
#define GLPR_SIM_PLAYER_H

#include "sim/commander.h"

static inline const glpr_doctrine *glpr_doctrine_of(const galloper_game *game)
{
    static const glpr_doctrine *const doctrines[] = {
        [GALLOPER_SYSTEM_CLAUSEWITZ] = &glpr_clausewitz_doctrine,
        [GALLOPER_SYSTEM_TRICORNE] = &glpr_tricorne_doctrine,
    };
    return doctrines[game->rules->system];
}

static inline bool glpr_marches(const galloper_game *game, galloper_step *step)
{
    /* Nobody marches with a chit or dice in hand, which is over half of all steps. */
    const galloper_wait wait = game->state.stage->wait;
    if (wait == GALLOPER_WAIT_DICE ||
        (wait == GALLOPER_WAIT_CHOICE && game->state.who == GALLOPER_NONE) ||
        !game->setup->on_map || !glpr_last_event_count(game))
        return false;
    return glpr_doctrine_of(game)->march(game, step);
}

static inline void glpr_choose(galloper_commander commander, const galloper_game *game,
                               galloper_step *step)
{
    if (commander == GALLOPER_COMMANDER_RANDOM)
        glpr_choose_at_random(game, step);
    else if (game->state.stage->reason == GALLOPER_REASON_SEQUENCE)
        *step = (galloper_step){.verb = GALLOPER_VERB_FIRST};
    else
        glpr_doctrine_of(game)->choose(game, step);
}

/* As galloper_commander_step(); false if the next step is not his. */
static inline bool glpr_commander_step(galloper_commander commander, const galloper_game *game,
                                       int32_t side, galloper_step *step)
{
    const glpr_state *state = &game->state;
    const bool plays_both = side == GALLOPER_NONE;
    if (glpr_marches(game, step) && (plays_both || side == game->pieces[step->piece].is.side))
        return true;

    switch (state->stage->wait) {
    case GALLOPER_WAIT_CHOICE:
        if (!plays_both && side != state->side)
            return false;
        glpr_choose(commander, game, step);
        return true;
    case GALLOPER_WAIT_NEXT:
        *step = (galloper_step){.verb = GALLOPER_VERB_NEXT};
        return plays_both;
    case GALLOPER_WAIT_DICE:
    case GALLOPER_WAIT_CHIT:
        *step = (galloper_step){.verb = GALLOPER_VERB_ROLL};
        return plays_both && game->setup->seeded;
    default:
        return false;
    }
}

#endif
