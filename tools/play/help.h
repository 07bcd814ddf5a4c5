/* What `play` says of itself. */
#ifndef PLAY_HELP_H
#define PLAY_HELP_H

#include "play/aide.h"

/* The answers that fit these rules. */
void help_print(const match *played);

/* Says who rolls the dice and draws the chits. */
const char *chance_text(const match *played, const aide *helper);

/* The opening lines. `path` is the save, or NULL. */
void welcome_print(const match *played, const aide *helper, const char *path);

#endif
