/* Two ways to examine a side's view. */
#ifndef TESTS_GAME_SIGHT_H
#define TESTS_GAME_SIGHT_H

#include "harness.h"

/*
 * All that a side's view answers, as lines of text for the caller to free. It leaves out the
 * history but for its last `events`.
 */
char *sight_of(const galloper_game *game, int32_t side, int32_t events);

/* Fails with the first line that differs. */
void assert_same_sight(const char *first, const char *second);

/* The view must hold all that the rules say is seen, and nothing that they say is secret. */
void assert_view_is_whole(const galloper_game *game, int32_t side);

#endif
