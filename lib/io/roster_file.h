/* A roster as Galloper writes it, in a file of its own or within a save or a tally. */
#ifndef GLPR_IO_ROSTER_FILE_H
#define GLPR_IO_ROSTER_FILE_H

#include "io/decode.h"
#include "pieces/scenario.h"

/* Reads a decoded roster, cutting it up in place. */
galloper_status glpr_roster_parse(glpr_lines lines, galloper_scenario **scenario,
                                  galloper_error *error);

void glpr_put_roster(glpr_text *text, const galloper_scenario *scenario);

#endif
