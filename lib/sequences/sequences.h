/* The list of turn sequences, and so the way into a game. */
#ifndef GLPR_SEQUENCES_SEQUENCES_H
#define GLPR_SEQUENCES_SEQUENCES_H

#include "game/setup.h"

/* As glpr_setup_make(), with the sequence that the rules name. */
galloper_status glpr_setup_new(const galloper_rules *rules, const galloper_scenario *scenario,
                               const galloper_dice *dice, glpr_setup **setup,
                               galloper_error *error);

#endif
