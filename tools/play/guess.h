/* Finds the word that the start of one stands for. */
#ifndef PLAY_GUESS_H
#define PLAY_GUESS_H

#include "play/match.h"

typedef struct guess {
    const char *typed;
    const char *best;   /* NULL if nothing fits. */
    const char *rivals; /* The first few that fit as well. */
    int32_t rank, count;
} guess;

/* Offers `word`, if `label` begins with what was typed. The lowest rank wins, after a whole label.
 */
void guess_offer(guess *so_far, const char *label, const char *word, int32_t rank);

/* The word meant, or else the one typed. If several fit, it says so in `trouble`. */
const char *guess_result(const guess *so_far, const char **trouble);

/* A piece's id, from the start of it or of any word in its name. `side`'s pieces come first. */
const char *guess_piece(const match *played, const char *typed, int32_t side, const char **trouble);

/* Likewise a side's id, an objective's number, and a word of a list setting. */
const char *guess_side(const match *played, const char *typed, const char **trouble);
const char *guess_objective(const match *played, const char *typed, const char **trouble);
const char *guess_listed(const match *played, const char *key, const char *typed,
                         const char **trouble);

/* The piece or the side with just that id, or GALLOPER_NONE. */
int32_t find_id(const match *played, galloper_part part, const char *id);

#endif
