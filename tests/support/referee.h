/* A game's state as short texts, and a small battle to try rules on. */
#ifndef TESTS_REFEREE_H
#define TESTS_REFEREE_H

#include "fixtures.h"

/* The battle of tests/data/skirmish.csv, with real dice. */
galloper_game *skirmish_on_map(const char *rules);
galloper_game *skirmish_by_tape(const char *rules);

galloper_game *clone_of(const galloper_game *game);
const galloper_scenario *scenario_in(const galloper_game *game);
galloper_prompt prompt_of(const galloper_game *game);
galloper_event event_of(const galloper_game *game, int32_t index);
galloper_dispatch adc_of(const galloper_game *game, int32_t index);
int32_t piece_of(const galloper_game *game, const char *id);

/* value_of(game, "foy", POINTS) */
#define value_of(game, id, attribute)                                                              \
    NUMBER(galloper_game_get, game, piece_of(game, id), GALLOPER_ATTRIBUTE_##attribute)

/* What the game waits for, why, and from whom: "chit" or "dice order foy". */
const char *awaited(const galloper_game *game);

/* The sentences of the last step's events, with spaces between. */
const char *told(const galloper_game *game);

/* All that a refused step must leave alone: the hash, the log's size, the events and the dice. */
const char *snapshot(const galloper_game *game);

/* Draws the rest of the bag, and has every chit spent on a move. */
void empty_bag(galloper_game *game);

/* The step must fail, with a message that holds `cause`, and change nothing. */
#define assert_refused(game, step, cause) assert_fails(game, step, GALLOPER_ERROR_REFUSED, cause)
#define assert_fails(game, step, status, cause) referee_fails(HERE, game, step, status, cause)
void referee_fails(const char *file, int line, galloper_game *game, const char *step,
                   galloper_status status, const char *cause);

#endif
