/* Whatever is recovered from a save is a sound game, which plays on and can be saved again. */
#include "battle.h"

#include <stdlib.h>
#include <string.h>

static void try_save(const void *bytes, size_t size)
{
    galloper_game *game;
    galloper_error error;
    if (!is_accepted(galloper_game_read(bytes, size, 0, GALLOPER_DAMAGE_RECOVER, &game, &error),
                     &error))
        return;
    (void)is_accepted(error.status, &error);
    play_on(game, 20);
    require_save_reads_back(game);
    galloper_game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *sealed = resealed("save", bytes, size);
    try_save(bytes, size);
    try_save(sealed, strlen(sealed));
    free(sealed);
    return 0;
}
