/* Games for the fuzzers to play. */
#ifndef TESTS_FUZZ_BATTLE_H
#define TESTS_FUZZ_BATTLE_H

#include "fuzz.h"

/* The battle of tests/data/skirmish.csv. It lasts as long as the process. */
const galloper_scenario *skirmish(void);

/* A seeded game, or NULL if the rules and the scenario do not suit each other. */
galloper_game *game_of(const galloper_rules *rules, const galloper_scenario *scenario);

/* Has the standard commander take up to so many steps, each of which must be accepted. */
void play_on(galloper_game *game, int32_t steps);

/* Plays the opening of such a game, if there is one, and checks its save. */
void try_opening(const galloper_rules *rules, const galloper_scenario *scenario);

#endif
