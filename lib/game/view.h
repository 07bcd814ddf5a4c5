/* The one filter between a game and a side's view of it. A view is a game with less in it. */
#ifndef GLPR_GAME_VIEW_H
#define GLPR_GAME_VIEW_H

#include "game/state.h"

/* Whether a side, or with GALLOPER_NONE the umpire, sees an attribute of a piece that he sees. */
bool glpr_sees_attribute(const galloper_game *game, int32_t side, int32_t piece,
                         galloper_attribute attribute);

/* Whether a side may know what the game waits for. */
bool glpr_sees_question(const galloper_game *game, int32_t side);

/* What its view waits for. */
galloper_wait glpr_wait_seen(const galloper_game *game, int32_t side);

/* Whether a side is told of an event as what it is, though perhaps without some of its parts. */
bool glpr_sees_event(const galloper_game *game, int32_t side, int32_t index);

#endif
