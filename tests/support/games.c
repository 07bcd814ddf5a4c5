#include "fixtures.h"

#include <stdlib.h>
#include <string.h>

static void free_game(void *game)
{
    galloper_game_free(game);
}

galloper_game *own_game(galloper_game *game)
{
    return at_end(game, free_game);
}

galloper_game *game_from(const char *rules, const galloper_scenario *scenario, const char *seed)
{
    galloper_game *game = NULL;
    galloper_error error;

    if (galloper_game_new(rules_from(rules), scenario, seed ? dice_from(seed) : NULL, &game,
                          &error))
        ck_abort_msg("%s: %s", rules, error.message);
    return own_game(game);
}

void fixtures_play(const char *file, int line, galloper_game *game, const char *steps)
{
    char *rest = NULL;

    for (char *step = strtok_r(at_end(strdup(steps), free), ";", &rest); step;
         step = strtok_r(NULL, ";", &rest)) {
        galloper_error error;

        if (galloper_game_apply_text(game, step, &error))
            ck_abort_msg("%s:%d: \"%s\" was refused: %s", file, line, step, error.message);
    }
}
