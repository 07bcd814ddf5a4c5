/* The stages that turn sequences share: between turns, the roll-off, and a roll in hand. */
#ifndef GLPR_GAME_TURN_H
#define GLPR_GAME_TURN_H

#include "game/state.h"

extern const glpr_stage glpr_between_turns, glpr_rolloff;

/* The question about a roll in hand. */
const char *glpr_ask_to_keep(const galloper_game *game, int32_t *value);

/* Takes `keep` or `reroll`. After the latter it returns false, and the game waits at `dice`. */
bool glpr_keeps_roll(galloper_game *game, const galloper_step *step, const glpr_stage *dice);

#endif
