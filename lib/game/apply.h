/* Taking a step: it is checked, then room is reserved, and only then does the game change. */
#ifndef GLPR_GAME_APPLY_H
#define GLPR_GAME_APPLY_H

#include "game/state.h"

/* For a whole game, and a step whose reserved space is zero. */
galloper_status glpr_game_apply(galloper_game *game, const glpr_line *line, galloper_error *error);

/* A `roll` in a game with a seed and no log that waits for one, which needs no check and no room.
 */
galloper_status glpr_game_roll(galloper_game *game, galloper_error *error);

#endif
