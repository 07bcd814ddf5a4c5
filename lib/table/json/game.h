/* A game, or a view of one, under the protocol's keys. Each adds members to an open object. */
#ifndef GLPR_TABLE_JSON_GAME_H
#define GLPR_TABLE_JSON_GAME_H

#include "io/json.h"
#include "table/fetch.h"
#include "table/lookup.h"

void glpr_json_events(glpr_json *out, const galloper_game *game, int32_t from, int32_t end);

/* All but `steps`, which is in no view. */
void glpr_json_prompt(glpr_json *out, const galloper_game *game, galloper_prompt prompt,
                      const char *question);
void glpr_json_state(glpr_json *out, const galloper_game *game);

/* A `roll` of 0 is the draw. */
void glpr_json_odds(glpr_json *out, const galloper_game *game, galloper_roll roll,
                    const galloper_odds *odds);

/* The score that a roll needs, its odds, and its chance of success. */
void glpr_json_chances(glpr_json *out, const galloper_game *game, const galloper_request *request);

#endif
