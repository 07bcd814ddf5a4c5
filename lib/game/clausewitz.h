/* The tests of the Clausewitz rules that the referee, the umpire and the commanders share. */
#ifndef GLPR_GAME_CLAUSEWITZ_H
#define GLPR_GAME_CLAUSEWITZ_H

#include "game/game.h"

static inline bool glpr_is_active(const glpr_piece *piece)
{
    return glpr_is_present(piece) && (piece->is.objectives || glpr_is_chief(piece));
}

static inline bool glpr_can_take_chit(const glpr_piece *piece)
{
    return piece->chits < piece->allowance && !piece->blundered && glpr_is_present(piece);
}

static inline bool glpr_can_be_ordered(const glpr_piece *piece)
{
    return glpr_is_unit(piece->is.kind) && glpr_is_active(piece) && !piece->ordered;
}

/* Whether a piece holds just its general's objectives, and so gets no ADC. */
static inline bool glpr_follows_general(const galloper_rules *rules, const glpr_piece *pieces,
                                        const glpr_piece *piece)
{
    return !rules->adc.units && glpr_is_unit(piece->is.kind) &&
           !glpr_is_chief(&pieces[piece->is.commander]);
}

/* The objectives that its commander could give a piece, if it has room. */
static inline int32_t glpr_objectives_on_offer(const galloper_game *game, const glpr_piece *piece)
{
    const glpr_piece *sender = &game->pieces[piece->is.commander];
    const int32_t his =
        glpr_is_chief(sender) ? (1 << game->rules->objectives.count) - 1 : sender->is.objectives;
    return his & ~piece->is.objectives;
}

/* How many more objectives a piece could be given. */
static inline int32_t glpr_objectives_wanting(const galloper_game *game, const glpr_piece *piece)
{
    const int32_t on_offer = glpr_count_objectives(glpr_objectives_on_offer(game, piece));
    const int32_t room = game->rules->objectives.max - glpr_count_objectives(piece->is.objectives);
    return on_offer < room ? on_offer : room;
}

/* The first unit that can be ordered, from this one of a general's pieces on. */
static inline int32_t glpr_orderable_from(const galloper_game *game, int32_t own)
{
    while (own != GALLOPER_NONE && !glpr_can_be_ordered(&game->pieces[own]))
        own = game->pieces[own].next_sibling;
    return own;
}

/* The unit after this one that the order roll in hand is for; GALLOPER_NONE after the last. */
static inline int32_t glpr_next_unit_in_hand(const galloper_game *game, int32_t unit)
{
    return game->state.restriction ? glpr_orderable_from(game, game->pieces[unit].next_sibling)
                                   : GALLOPER_NONE;
}

/* Whether a piece may hold these objectives. */
galloper_status glpr_objectives_check(const galloper_rules *rules, int32_t objectives,
                                      galloper_error *error);

/* Gives a piece its objectives, and the same to the units that follow it. */
void glpr_objectives_set(galloper_game *game, int32_t piece, int32_t objectives);

galloper_status glpr_clausewitz_check(const galloper_game *game, const galloper_step *step,
                                      galloper_error *error);
void glpr_clausewitz_offer(const galloper_game *game, glpr_choices *choices);

/* What a choice of action costs. */
static inline int32_t glpr_cost_of(const galloper_rules *rules, galloper_verb verb)
{
    switch (verb) {
    case GALLOPER_VERB_SAVE:
        return 0;
    case GALLOPER_VERB_MOVE:
        return 1;
    case GALLOPER_VERB_SEND:
        return rules->adc.cost;
    case GALLOPER_VERB_ORDER:
        return rules->order.cost;
    default:
        return rules->division.cost;
    }
}

/* A general's points, with the chit in hand. */
static inline int32_t glpr_points_with_chit(const glpr_piece *general)
{
    return general->points + 1;
}

#endif
