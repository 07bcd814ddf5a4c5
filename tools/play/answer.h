/* Turns what a player types into steps. */
#ifndef PLAY_ANSWER_H
#define PLAY_ANSWER_H

#include "play/guess.h"

enum {
    MOST_WORDS = 16
};

typedef struct sentence {
    const char *words[MOST_WORDS];
    int32_t count;
} sentence;

typedef struct answer {
    galloper_step steps[MOST_WORDS];
    int32_t count;
    int32_t objective; /* For the ADC that the first step sends, or 0. */
} answer;

/* Gives a bare reply, such as `4 3`, `18` or a side, the verb that the prompt implies. */
void answer_add_verb(const match *played, sentence *typed);

/* Offers the steps' verbs, with those that answer the prompt at rank 0 and the rest at rank 1. */
void answer_offer_verbs(const match *played, const step_list *menu, guess *so_far);

/* Reads numbers from the menu, or a step whose verb is whole. Returns NULL, or what is wrong. */
const char *answer_read(const match *played, const step_list *menu, const sentence *typed,
                        answer *read);

/* `all`: the officer passes his order to each who lacks it, by ADC where he must, while pips last.
 */
const char *answer_all(const match *played, const step_list *menu, answer *read);

#endif
