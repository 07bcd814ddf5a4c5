/* Odds and counsel for the question in hand. */
#ifndef PLAY_ADVICE_H
#define PLAY_ADVICE_H

#include "play/match.h"

/* An outcome of the dice or the chit that the game waits for. */
const char *awaited_outcome_text(const match *played, int32_t outcome);

/* Whether the next step is a built-in commander's to give, for a side or for both. */
bool commander_gives(galloper_commander commander, const match *played, int32_t side,
                     galloper_step *step);

/* Whether to keep the roll in hand, for the best mean or for the best chance of `need`. */
const char *reroll_advice(const match *played, int32_t need);

/* Prints the odds of the dice or chit awaited, or of each order that could be given now. */
bool print_odds(const match *played);

#endif
