/* A place in a game that it can go back to without allocating, as undo cannot. */
#ifndef GLPR_GAME_BOOKMARK_H
#define GLPR_GAME_BOOKMARK_H

#include "game/state.h"

typedef struct glpr_bookmark glpr_bookmark;

/* One block, for free(); NULL for want of memory. Its size does not grow with the log. */
glpr_bookmark *glpr_bookmark_of(const galloper_game *game);

/* Takes back the steps since, none of which may have carried a text. */
void glpr_bookmark_return(const glpr_bookmark *bookmark, galloper_game *game);

#endif
