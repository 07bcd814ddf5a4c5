/* The one filter between a game and a side's view of it. A view is a game with less in it. */
#ifndef GLPR_GAME_VIEW_H
#define GLPR_GAME_VIEW_H

#include "game/state.h"

/* Whether a side, or with GALLOPER_NONE the umpire, sees an attribute of a piece that he sees. */
bool glpr_sees_attribute(const galloper_game *game, int32_t side, int32_t piece,
                         galloper_attribute attribute);

#endif
