/* What saves and tallies both begin with: the rules' revision, the dice, the settings and the
 * roster. */
#ifndef GLPR_IO_SETUP_FILE_H
#define GLPR_IO_SETUP_FILE_H

#include "game/state.h"
#include "io/seal.h"

/* Writes them, and then the heading of the file's own section. */
void glpr_put_setup(glpr_text *text, const glpr_setup *setup, const char *heading);

/* An opened file. */
typedef struct glpr_opened {
    char *text;
    glpr_setup *setup;
    glpr_lines body;       /* the sound lines after the heading */
    galloper_error damage; /* what is wrong after those, if anything */
} glpr_opened;

/* The file is closed whatever happens. */
galloper_status glpr_open(glpr_format format, const char *heading, const void *bytes, uint64_t size,
                          uint64_t limit, glpr_opened *file, galloper_error *error);
void glpr_close(glpr_opened *file);

/* Whatever is wrong in a sealed file is damage, unless memory ran out or the file is newer. */
galloper_status glpr_as_damage(galloper_status status, galloper_error *error);

/* Fails with the file's damage, if it has any. */
galloper_status glpr_require_whole(const glpr_opened *file, galloper_error *error);

#endif
