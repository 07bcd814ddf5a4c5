/* What the commanders share in Tricorne Wars, and where they differ. */
#ifndef GLPR_SYSTEMS_TRICORNE_SIM_DOCTRINE_H
#define GLPR_SYSTEMS_TRICORNE_SIM_DOCTRINE_H

#include "sim/commander.h"

#define GLPR_TRICORNE_ENDS_MARCHING (GLPR_EVENT(SEND) | GLPR_EVENT(PASS) | GLPR_EVENT(TOO_FAR))

/* Whether an officer should pass his order to one of his own pieces. */
typedef bool glpr_need(const galloper_game *game, int32_t officer, int32_t piece);

int32_t glpr_count_own(const galloper_game *game, int32_t officer, glpr_need *needs);

/* An order to one in need within the radius; failing that an ADC; failing that `done`. */
galloper_step glpr_spend_pip(const galloper_game *game, glpr_need *needs);

galloper_step glpr_tricorne_standard_choice(const galloper_game *game);
galloper_step glpr_tricorne_planned_choice(const galloper_game *game);

/* These are members of the simulator's part: see sim/simulator.h. */
void glpr_tricorne_choose(const glpr_player *player, const galloper_game *game,
                          galloper_step *step);
bool glpr_tricorne_propose(const galloper_game *game, glpr_stream *dice, galloper_step *step);
bool glpr_tricorne_march(const glpr_player *player, const galloper_game *game, int32_t side,
                         galloper_step *step);

#endif
