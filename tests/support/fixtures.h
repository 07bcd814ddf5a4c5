/* Ready-made handles. Each is freed when the test ends, so a test must not free it. */
#ifndef TESTS_FIXTURES_H
#define TESTS_FIXTURES_H

#include "harness.h"

galloper_dice *dice_from(const char *seed);
uint64_t position_of(const galloper_dice *dice);

/* A preset, then any changes: "combined" or "clausewitz turns=2 adc.cost=1". */
galloper_rules *rules_from(const char *description);

/* A file of scenarios/, by its name without ".csv". */
galloper_scenario *scenario_named(const char *name);
galloper_scenario *scenario_from(const char *csv);

/* A game under rules as for rules_from(). With no seed it takes only real dice. */
galloper_game *game_from(const char *rules, const galloper_scenario *scenario, const char *seed);

/* Takes steps, parted by semicolons: "next; chit french; save ney". Each must be accepted. */
#define play(game, steps) fixtures_play(HERE, game, steps)
void fixtures_play(const char *file, int line, galloper_game *game, const char *steps);

/* These have a handle of the test's own making freed in the same way, and give it back. */
galloper_dice *own_dice(galloper_dice *dice);
galloper_rules *own_rules(galloper_rules *rules);
galloper_scenario *own_scenario(galloper_scenario *scenario);
galloper_game *own_game(galloper_game *game);

#endif
