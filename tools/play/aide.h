/*
 * The player's aide takes the dull steps for him: seeded dice, forced choices, and whatever he has
 * asked for ahead of time. They are all ordinary steps, so a save needs to know nothing of him.
 */
#ifndef PLAY_AIDE_H
#define PLAY_AIDE_H

#include "play/story.h"

typedef enum wish_kind {
    WISH_STEP,     /* Take `step` at the next chance, saving up for it if need be. */
    WISH_SIT_OUT,  /* Ask nothing more this turn of `who`, or with GALLOPER_NONE of the side. */
    WISH_OBJECTIVE /* When ADC `adc` arrives, choose `objective`. */
} wish_kind;

typedef struct wish {
    wish_kind kind;
    int32_t side, who;
    galloper_step step;
    int32_t adc, objective; /* A `send` may have its objective before it has its ADC. */
    int32_t turn;           /* The turn to sit out. */
} wish;

typedef struct wish_list {
    wish *items;
    int32_t count;
} wish_list;

typedef struct aide {
    wish_list wishes;
    bool real_dice, real_chits;
    bool skips;        /* Officers with nothing new to pass on. */
    bool automatic[2]; /* The sides that `commander` plays. */
    galloper_commander commander;
} aide;

wish_list wishes_copy(const wish_list *wishes);
void aide_wish(aide *helper, wish wanted);

bool aide_is_unattended(const aide *helper);
bool aide_sits_out(const aide *helper, int32_t side, int32_t who);

/* Takes a wished step now, or saves up for it. If it can do neither, it fills `error`. */
bool aide_begin(aide *helper, const match *played, wish wanted, story *told, galloper_error *error);

/* Whether the player has to give the next step himself. */
bool aide_must_ask(const aide *helper, const match *played);

/* Takes steps until he has to, or until a turn or a phase ends. */
void aide_act(aide *helper, const match *played, story *told);

/* A probe in which a general who can take the chit has saved for his dearest choice. */
match after_saving_up(const match *played, int32_t general);

/* Tricorne Wars: whether a piece neither has its commander's order, nor has it on the way. */
bool lacks_order(const match *played, int32_t piece);
int32_t count_lacking_order(const match *played, int32_t officer);

/* Tricorne Wars: whether an officer is being asked how to spend his pips. */
bool is_passing_on(const match *played);

#endif
