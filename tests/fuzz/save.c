/*
 * Whatever is recovered from a save is a sound game, which plays on and can be saved again. So is
 * any table that is read from one.
 */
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

static void try_table(const char *text)
{
    static const char *const lines[] = {"news", "1", "queued",         "fix 1 3", "undo", "1",
                                        "",     "5", "as french news", "undo 3",  "yes",  "pass"};
    galloper_table *table;
    galloper_error error;
    if (!is_accepted(galloper_table_from_text(text, strlen(text), 0, &table, &error), &error))
        return;
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        require(is_accepted(galloper_table_say(table, lines[i], &error), &error) ||
                error.status != GALLOPER_ERROR_MEMORY);
    (void)is_accepted(galloper_table_resume(table, NULL, &error), &error);
    require_table_reads_back(table);
    galloper_table_free(table);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *sealed = resealed("save", bytes, size);
    try_save(bytes, size);
    try_save(sealed, strlen(sealed));
    try_table(sealed);
    free(sealed);
    return 0;
}
