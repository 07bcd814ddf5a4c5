/* Correcting a scenario. */
#ifndef GLPR_PIECES_CORRECT_H
#define GLPR_PIECES_CORRECT_H

#include "pieces/scenario.h"

/* As galloper_scenario_set_text(), for every officer of a side. */
galloper_status glpr_scenario_set_officers(galloper_scenario *scenario, int32_t side,
                                           const char *column, const char *text,
                                           galloper_error *error);

#endif
