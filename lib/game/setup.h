/* Making and sharing the part of a game that never changes. */
#ifndef GLPR_GAME_SETUP_H
#define GLPR_GAME_SETUP_H

#include "game/state.h"

/* Checks the rules against the scenario, and makes a setup with one user. */
galloper_status glpr_setup_make(const glpr_system *system, const galloper_rules *rules,
                                const galloper_scenario *scenario, const galloper_dice *dice,
                                glpr_setup **setup, galloper_error *error);
/* The same, with the system that the rules name, and the roster in order. */
galloper_status glpr_setup_new(const galloper_rules *rules, const galloper_scenario *scenario,
                               const galloper_dice *dice, glpr_setup **setup,
                               galloper_error *error);
glpr_setup *glpr_setup_share(glpr_setup *setup);
void glpr_setup_release(glpr_setup *setup);

#endif
