/* A game's log, and checking that one save goes on from another. */
#ifndef REPLAY_LOG_H
#define REPLAY_LOG_H

#include "cli/inputs.h"

int32_t steps_of(const galloper_game *game);
galloper_step logged(const galloper_game *game, int32_t index);

/*
 * Fails unless a game goes on from the save that --continues names. It gives the game as it stood
 * where the two part, which the caller frees.
 */
galloper_game *require_continuation(const arguments *given, const galloper_game *returned);

/* Takes the steps that were added in that game, and lists them. */
void print_added(const arguments *given, galloper_game *game, const galloper_game *returned);

#endif
