/* A dice stream as `key = value` lines. */
#ifndef GLPR_IO_DICE_FILE_H
#define GLPR_IO_DICE_FILE_H

#include "dice/dice.h"
#include "io/decode.h"

void glpr_put_dice(glpr_text *text, const galloper_dice *dice);

/* Reads all the lines that are left. With none, `seeded` is false. */
galloper_status glpr_dice_parse(glpr_lines lines, galloper_dice *dice, bool *seeded,
                                galloper_error *error);

/* Cuts off the next line that is not blank; gives its value, or NULL if it has another key. */
const char *glpr_cut_value(glpr_lines *lines, const char *key);

#endif
