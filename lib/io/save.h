/* Saved games, which a table may add its part to. */
#ifndef GLPR_IO_SAVE_H
#define GLPR_IO_SAVE_H

#include "io/setup_file.h"

#include <galloper/files.h>

/* The save is on the heap. `table` is NULL, or that part's rows, each after a line end. */
glpr_text glpr_sealed_save(const galloper_game *game, const glpr_text *table);

/*
 * As galloper_game_read(). What is left of the file's body is the table's part, if it has one. The
 * file is to be closed whatever happens.
 */
galloper_status glpr_save_open(const void *bytes, uint64_t size, uint64_t limit,
                               galloper_damage damage, glpr_opened *file, galloper_game **game,
                               galloper_error *error);

#endif
