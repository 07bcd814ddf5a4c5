/* Whose step is next, and which. It is inline, since a trial asks before every step. */
#ifndef GLPR_SIM_PLAYER_H
#define GLPR_SIM_PLAYER_H

#include "sim/commander.h"

static inline bool glpr_last_event_is(const galloper_game *game, uint64_t kinds)
{
    return game->event_count && GLPR_BIT(game->events[game->event_count - 1].kind) & kinds;
}

static inline bool glpr_marches(const glpr_player *player, const galloper_game *game, int32_t side,
                                galloper_step *step)
{
    return glpr_last_event_is(game, player->simulator->marches_after) && game->setup->on_map &&
           player->simulator->march(player, game, side, step);
}

static inline void glpr_choose(const glpr_player *player, const galloper_game *game,
                               galloper_step *step)
{
    if (player->commander == GALLOPER_COMMANDER_RANDOM)
        glpr_choose_at_random(player->simulator, game, step);
    else if (game->state.stage->reason == GALLOPER_REASON_SEQUENCE)
        *step = (galloper_step){.verb = GALLOPER_VERB_FIRST};
    else
        player->simulator->choose(player, game, step);
}

/* As galloper_commander_step(); false if the next step is not his. */
static inline bool glpr_player_step(const glpr_player *player, const galloper_game *game,
                                    int32_t side, galloper_step *step)
{
    const glpr_state *state = &game->state;
    const bool plays_both = side == GALLOPER_NONE;
    switch (state->stage->wait) {
    case GALLOPER_WAIT_CHOICE:
        if (!plays_both && side != state->side)
            return false;
        /* Nobody marches while a side has yet to say who acts. */
        if (state->who == GALLOPER_NONE || !glpr_marches(player, game, side, step))
            glpr_choose(player, game, step);
        return true;
    case GALLOPER_WAIT_NEXT:
        if (glpr_marches(player, game, side, step))
            return true;
        *step = (galloper_step){.verb = GALLOPER_VERB_NEXT};
        return plays_both;
    case GALLOPER_WAIT_CHIT:
    case GALLOPER_WAIT_DICE:
        if ((state->stage->is_rest ||
             glpr_last_event_is(game, player->simulator->marches_before_dice)) &&
            glpr_marches(player, game, side, step))
            return true;
        *step = (galloper_step){.verb = GALLOPER_VERB_ROLL};
        return plays_both && game->setup->seeded;
    default:
        return false;
    }
}

#endif
