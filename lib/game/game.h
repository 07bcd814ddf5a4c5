/* Making, copying and freeing games. */
#ifndef GLPR_GAME_GAME_H
#define GLPR_GAME_GAME_H

#include "game/state.h"

/* Makes a game at its start, as one more user of a setup. */
galloper_status glpr_game_begin(glpr_setup *setup, bool keeps_log, galloper_game **game,
                                galloper_error *error);

/* Goes back to the start, without allocating. */
void glpr_game_restart(galloper_game *game);

/* Makes room for this many ADCs, and for the events of one more step. */
bool glpr_game_reserve(galloper_game *game, int32_t adcs);

/* Makes room for rules other than the setup's. */
bool glpr_game_reserve_rules(galloper_game *game);

/* Refuses a view, for what only a whole game can do. */
static inline galloper_status glpr_require_whole_game(const galloper_game *game,
                                                      galloper_error *error)
{
    if (!game)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    return glpr_is_view(game) ? GLPR_FAIL(error, GALLOPER_ERROR_REFUSED,
                                          "this is only a side's view; use the game itself")
                              : GALLOPER_OK;
}

#endif
