/* The question in hand, and its numbered choices. */
#ifndef PLAY_MENU_H
#define PLAY_MENU_H

#include "play/aide.h"

/* The legal choices, with those that a general could save up for, and none of those who sit out. */
step_list menu_of(const match *played, const aide *helper);

/* An objective goes by its own number, and any other choice by its place. */
int32_t menu_number(const step_list *menu, int32_t index);

/* What an empty line stands for, or NULL. */
const char *menu_default(const match *played, const step_list *menu);

void menu_print(const match *played, const step_list *menu);

#endif
