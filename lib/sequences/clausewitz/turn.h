/* Clausewitz: the turn of the chit bag. */
#ifndef GLPR_SEQUENCES_CLAUSEWITZ_TURN_H
#define GLPR_SEQUENCES_CLAUSEWITZ_TURN_H

#include "game/state.h"

extern const glpr_sequence glpr_clausewitz;

#endif
