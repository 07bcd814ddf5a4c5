/* Whose step is next, and which. It is inline, since a trial asks before every step. */
#ifndef GLPR_SIM_PLAYER_H
#define GLPR_SIM_PLAYER_H

#include "sim/commander.h"

static inline bool glpr_marches(const galloper_game *game, galloper_step *step)
{
    /* Nobody marches with a Clausewitz chit or its dice in hand, which is over half of all steps.
     */
    if ((GLPR_AT(ACTION) | GLPR_AT_DICE) >> game->state.stage & 1 || !game->setup->on_map ||
        !game->event_count)
        return false;
    return glpr_is_tricorne(game->rules) ? glpr_tricorne_march(game, step)
                                         : glpr_clausewitz_march(game, step);
}

static inline void glpr_choose(galloper_commander commander, const galloper_game *game,
                               galloper_step *step)
{
    if (commander == GALLOPER_COMMANDER_RANDOM)
        glpr_choose_at_random(game, step);
    else if (game->state.stage == GLPR_STAGE_SEQUENCE)
        *step = (galloper_step){.verb = GALLOPER_VERB_FIRST};
    else if (glpr_is_tricorne(game->rules))
        glpr_tricorne_choose(game, step);
    else
        glpr_clausewitz_choose(game, step);
}

/* As galloper_commander_step(); false if the next step is not his. */
static inline bool glpr_commander_step(galloper_commander commander, const galloper_game *game,
                                       int32_t side, galloper_step *step)
{
    const glpr_state *state = &game->state;
    const bool plays_both = side == GALLOPER_NONE;
    if (glpr_marches(game, step) && (plays_both || side == game->pieces[step->piece].is.side))
        return true;

    switch (glpr_wait_of(state->stage)) {
    case GALLOPER_WAIT_CHOICE:
        if (!plays_both &&
            side != (state->stage == GLPR_STAGE_ACTION ? state->chit
                                                       : game->pieces[state->who].is.side))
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
