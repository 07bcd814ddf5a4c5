/* Tricorne Wars: the turn of alternate moves. */
#ifndef GLPR_SEQUENCES_TRICORNE_TURN_H
#define GLPR_SEQUENCES_TRICORNE_TURN_H

#include "game/state.h"

extern const glpr_sequence glpr_tricorne;

#endif
