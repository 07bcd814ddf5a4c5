/* A game at a terminal, changed one answer at a time: wholly and saved, or not at all. */
#ifndef PLAY_SITTING_H
#define PLAY_SITTING_H

#include "play/aide.h"
#include "play/answer.h"
#include "play/savefile.h"

/* Where the game stood before one of the player's answers. */
typedef struct milestone {
    int32_t steps;
    wish_list wishes;
    bool before_draw; /* The answer went in ahead of the chit in hand. */
} milestone;

typedef struct sitting {
    match *played;
    savefile *file;
    aide helper;
    milestone *milestones;
    int32_t answers;
} sitting;

void sitting_close(sitting *table);

/* Each of these returns NULL, or why nothing has changed. */

/* Lets the aide go on until the player is needed. */
const char *sitting_go_on(sitting *table);

const char *sitting_answer(sitting *table, const answer *given);

/* Lets an officer, or with GALLOPER_NONE his whole side, sit out the rest of the turn. */
const char *sitting_pass(sitting *table, int32_t side, int32_t who);

/* Goes back to before the player's last answer. It asks first if that takes back a roll. */
const char *sitting_undo(sitting *table);

#endif
