/* What a game waits for: as a prompt, as odds and in words. */
#ifndef GLPR_GAME_PROMPT_H
#define GLPR_GAME_PROMPT_H

#include "game/state.h"

/* The roll that the game waits for, or has in hand. */
static inline galloper_request glpr_request_awaited(const galloper_game *game)
{
    return game->state.stage->request(game, game->state.unit);
}

void glpr_put_prompt(glpr_text *text, const galloper_game *game);

#endif
