/* The rolls that fill officers' blank attributes: at the start, and for a successor. */
#ifndef GLPR_GAME_MUSTER_H
#define GLPR_GAME_MUSTER_H

#include "game/state.h"

/* From a rest: waits for each blank from this piece on to be rolled, and then rests again. */
void glpr_muster_from(galloper_game *game, int32_t piece);

/* Blanks what the rules use of an officer, and musters him. */
void glpr_muster_again(galloper_game *game, int32_t officer);

#endif
