/* Tricorne Wars: what it marks on a piece, and the tests that the referee and others share. */
#ifndef GLPR_SYSTEMS_TRICORNE_RULES_MARKS_H
#define GLPR_SYSTEMS_TRICORNE_RULES_MARKS_H

#include "game/state.h"

typedef struct glpr_tricorne_piece {
    int32_t order, pips;
    int32_t starting_order; /* the scenario's, even if the armies start halted; only in a setup */
    glpr_message written, pending;
    bool named_by_order, named_by_send;
    int32_t coming[GALLOPER_LIMIT_LIST]; /* the ADCs out to it, by the order that they carry */
} glpr_tricorne_piece;

typedef struct glpr_tricorne_marks {
    int32_t phase, next_phase; /* sides, or GALLOPER_NONE */
    glpr_tricorne_piece pieces[];
} glpr_tricorne_marks;

static inline glpr_tricorne_marks *glpr_tricorne_of(const galloper_game *game)
{
    return game->marks;
}

static inline glpr_tricorne_piece *glpr_tricorne_at(const galloper_game *game, int32_t piece)
{
    return &glpr_tricorne_of(game)->pieces[piece];
}

static inline int32_t glpr_starting_order(const glpr_setup *setup, int32_t piece)
{
    return ((const glpr_tricorne_marks *)setup->marks)->pieces[piece].starting_order;
}

static inline bool glpr_is_in_command(const glpr_piece *officer, const glpr_piece *target,
                                      galloper_length distance)
{
    return distance <= glpr_reach(&officer->is, target->is.kind);
}

/* The last order that a piece was given, however it took it. */
static inline int32_t glpr_order_given_to(const galloper_game *game, int32_t piece)
{
    const glpr_tricorne_piece *marks = glpr_tricorne_at(game, piece);
    if (glpr_is_unit(game->pieces[piece].is.kind))
        return marks->order;
    return marks->pending.order ? marks->pending.order : marks->written.order;
}

/* Whether a piece has yet to get an order: it was last given another, and no ADC brings this. */
static inline bool glpr_lacks_order(const galloper_game *game, int32_t piece, int32_t order)
{
    return glpr_is_present(&game->pieces[piece]) && glpr_order_given_to(game, piece) != order &&
           !glpr_tricorne_at(game, piece)->coming[order - 1];
}

/* The same, for the order that its officer is on. */
static inline bool glpr_needs_order(const galloper_game *game, int32_t officer, int32_t piece)
{
    return glpr_lacks_order(game, piece, glpr_tricorne_at(game, officer)->order);
}

/* These are members of its glpr_referee. */
galloper_status glpr_tricorne_check_piece(const galloper_rules *rules,
                                          const galloper_scenario *scenario, int32_t piece,
                                          galloper_error *error);
void glpr_tricorne_start(glpr_setup *setup);
void glpr_tricorne_follow_umpire(galloper_game *game, const galloper_step *step);
int32_t glpr_tricorne_get(const galloper_game *game, int32_t piece, galloper_attribute attribute);
void glpr_tricorne_hash_marks(const galloper_game *game, int32_t piece,
                              int32_t slots[GLPR_HASHED_MARKS]);
void glpr_tricorne_hash_turn_marks(const galloper_game *game,
                                   int32_t slots[GLPR_HASHED_TURN_MARKS]);
void glpr_tricorne_finish_view(galloper_game *view, const galloper_game *game,
                               const int32_t *numbers);

#endif
