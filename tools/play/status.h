/* The state of a game, for people. */
#ifndef PLAY_STATUS_H
#define PLAY_STATUS_H

#include "play/match.h"

/* The table of one side, or with GALLOPER_NONE of both, and then the ADCs. */
void status_print(const match *played, int32_t side);

/* Lists the objectives, if the rules use them and the scenario names them. */
void objectives_print(const match *played);

/* Tricorne Wars: a piece's order, with any that it misread or has yet to heed. */
const char *order_summary(const match *played, int32_t piece);

#endif
