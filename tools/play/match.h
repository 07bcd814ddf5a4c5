/* A game, with the rules and the names that it takes to talk about it. */
#ifndef PLAY_MATCH_H
#define PLAY_MATCH_H

#include "cli/text.h"

typedef struct match {
    galloper_game *game;
    galloper_rules *rules;
    galloper_scenario *scenario;
    int32_t pieces, sides;
    bool tricorne, on_map, seeded;
} match;

typedef struct step_list {
    galloper_step *steps; /* They last as text does. */
    int32_t count;
} step_list;

/* Takes over the game. */
match match_open(galloper_game *game);
void match_close(match *played);

/* A copy to try steps on. It borrows all but its `game`, which the caller frees. */
match match_probe(const match *played);

/* Puts a probe's game in the place of the match's own. */
void match_adopt(match *played, const match *probe);

galloper_prompt match_prompt(const match *played);
const char *match_question(const match *played);
const char *match_hash(const match *played);
step_list match_choices(const match *played);
galloper_step match_logged(const match *played, int32_t index);
galloper_event match_event(const match *played, int32_t index);
galloper_dispatch match_adc(const match *played, int32_t index);
int32_t match_chits(const match *played, int32_t side);

/* The seed, fit to show; NULL if the game has only real dice. */
const char *match_seed(const match *played);

/* An attribute; 0 if the piece has none, except that a missing commander is GALLOPER_NONE. */
int32_t piece_get(const match *played, int32_t piece, galloper_attribute attribute);
bool piece_is_officer(const match *played, int32_t piece);
bool piece_is_present(const match *played, int32_t piece);

/* How many officers are above a piece. */
int32_t piece_depth(const match *played, int32_t piece);

/* Each of these is NULL for GALLOPER_NONE. */
const char *piece_id(const match *played, int32_t piece);
const char *piece_name(const match *played, int32_t piece);
const char *side_id(const match *played, int32_t side);
const char *side_name(const match *played, int32_t side);

/* The word at a place on the ladder, or in `division.orders`; NULL for place 0. */
const char *order_word(const match *played, int32_t place);
const char *division_word(const match *played, int32_t place);

const char *step_text(const match *played, const galloper_step *step);

#endif
