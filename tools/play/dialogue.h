/* `play` for people: questions, answers, and the commands that are not steps. */
#ifndef PLAY_DIALOGUE_H
#define PLAY_DIALOGUE_H

#include "play/sitting.h"

/* Plays until the player leaves, or his input or an unattended game ends. */
void dialogue_hold(sitting *table);

#endif
