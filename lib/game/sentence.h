/*
 * The patterns of sentences: events, questions and refusals. In a pattern, % and a letter stand
 * for a part of an event:
 *
 *   P, T  the names of the piece and the target    i     the piece's id
 *   S, V  the names of `side`, and of side `value`  A     "ADC 3", or with no number "his ADC"
 *   n, m  the value, and the detail                 s     an s, unless the value is 1
 *   l, k  the value and the detail as lengths       p     the place
 *   o, h  the value and the detail as orders        d, r  the same as a division's orders
 *   j     the value as an objective                 t     the value as a text
 *   c     attribute `value`, with `detail` as its value
 *   D, R  the dice of roll `value`, and what it is for
 *
 * What is [in brackets] is left out if the value is 0, what is <in angles> unless it is 0, and
 * what is {in braces} if the detail is 0.
 */
#ifndef GLPR_GAME_SENTENCE_H
#define GLPR_GAME_SENTENCE_H

#include "game/state.h"

/* Names and rules are as they were just before event number `when`, or GLPR_NOW. */
void glpr_put_pattern(glpr_text *text, const galloper_game *game, int32_t when,
                      const glpr_event *parts, const char *pattern);

/* The value of an attribute, as `set` writes it. */
void glpr_put_set_value(glpr_text *text, const galloper_rules *rules, galloper_attribute attribute,
                        int32_t value);

#endif
