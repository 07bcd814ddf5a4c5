/* A game as JSON. doc/protocol.md lists the keys, which never change. */
#ifndef PLAY_GAME_JSON_H
#define PLAY_GAME_JSON_H

#include "cli/json.h"
#include "play/match.h"

/* The events of the last step. */
json_t *events_json(const match *played);

/* The numbers of the objectives in a set of them. */
json_t *objectives_json(int32_t objectives);

void put_prompt(json_t *reply, const match *played);
void put_state(json_t *reply, const match *played);

#endif
