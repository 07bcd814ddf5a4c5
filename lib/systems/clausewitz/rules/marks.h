/* Clausewitz: what it marks on a piece, and the tests that the referee and the commanders share. */
#ifndef GLPR_SYSTEMS_CLAUSEWITZ_RULES_MARKS_H
#define GLPR_SYSTEMS_CLAUSEWITZ_RULES_MARKS_H

#include "game/state.h"

enum {
    GLPR_COLOURS = GALLOPER_COLOUR_END + 1
};

typedef struct glpr_clausewitz_piece {
    int32_t points, chits, allowance;
    bool blundered;
    int32_t actions, restricted;
    galloper_length distance; /* from its general, while an order roll for it is in hand */
    galloper_length detour;   /* what the host's last answer added to the straight line */
} glpr_clausewitz_piece;

typedef struct glpr_clausewitz_marks {
    int32_t bag[GLPR_COLOURS];
    int32_t division;                /* the order in hand, if it is to a whole division */
    int32_t first_taker[GLPR_SIDES]; /* nobody before this piece can take a chit this turn */
    glpr_clausewitz_piece pieces[];
} glpr_clausewitz_marks;

static inline glpr_clausewitz_marks *glpr_clausewitz_of(const galloper_game *game)
{
    return game->marks;
}

static inline glpr_clausewitz_piece *glpr_clausewitz_at(const galloper_game *game, int32_t piece)
{
    return &glpr_clausewitz_of(game)->pieces[piece];
}

static inline int32_t glpr_chits_in_bag(const galloper_game *game)
{
    const int32_t *bag = glpr_clausewitz_of(game)->bag;
    return bag[0] + bag[1] + bag[GALLOPER_COLOUR_END];
}

static inline bool glpr_is_active(const glpr_piece *piece)
{
    return glpr_is_present(piece) && (piece->is.objectives || glpr_is_chief(piece));
}

/* The chits that an active general brings to the bag. */
static inline int32_t glpr_allowance_of(const galloper_rules *rules, const glpr_piece *general)
{
    const int32_t chits = (glpr_is_chief(general) ? rules->chits.commander : rules->chits.general) +
                          rules->chits.rating[general->is.rating - 1];
    return chits > 1 ? chits : 1;
}

static inline bool glpr_can_take_chit(const galloper_game *game, int32_t piece)
{
    const glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, piece);
    return marks->chits < marks->allowance && !marks->blundered &&
           glpr_is_present(&game->pieces[piece]);
}

/* The first of a side who can take a chit, or GALLOPER_NONE. Nobody regains that right within a
 * turn, so the search never has to go back. */
static inline int32_t glpr_find_taker(galloper_game *game, int32_t side)
{
    int32_t *taker = &glpr_clausewitz_of(game)->first_taker[side];
    const int32_t end = game->setup->chiefs[side + 1];
    while (*taker < end && !glpr_can_take_chit(game, *taker))
        ++*taker;
    return *taker < end ? *taker : GALLOPER_NONE;
}

/* A general's points, with the chit in hand. */
static inline int32_t glpr_points_with_chit(const galloper_game *game, int32_t general)
{
    return glpr_clausewitz_at(game, general)->points + 1;
}

/* What a choice of action costs. */
static inline int32_t glpr_cost_of(const galloper_rules *rules, galloper_verb verb)
{
    if (verb == GALLOPER_VERB_ORDER)
        return rules->order.cost;
    if (verb == GALLOPER_VERB_SEND)
        return rules->adc.cost;
    return verb == GALLOPER_VERB_DIVISION ? rules->division.cost : verb == GALLOPER_VERB_MOVE;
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

/* The objectives that an officer could give a piece, if it has room. */
static inline int32_t glpr_objectives_on_offer(const galloper_game *game, int32_t sender,
                                               const glpr_piece *piece)
{
    const glpr_piece *officer = &game->pieces[sender];
    const int32_t held =
        glpr_is_chief(officer) ? (1 << game->rules->objectives.count) - 1 : officer->is.objectives;
    return held & ~piece->is.objectives;
}

/* How many more objectives he could give it. */
static inline int32_t glpr_objectives_wanting(const galloper_game *game, int32_t sender,
                                              const glpr_piece *piece)
{
    const int32_t on_offer = glpr_count_objectives(glpr_objectives_on_offer(game, sender, piece));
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
    return glpr_clausewitz_of(game)->division
               ? glpr_orderable_from(game, game->pieces[unit].next_sibling)
               : GALLOPER_NONE;
}

/* What a general rolls for, to order a unit at some distance. */
static inline galloper_request glpr_order_request(const galloper_game *game, int32_t general,
                                                  int32_t unit, galloper_length distance)
{
    return (galloper_request){.roll = GALLOPER_ROLL_ORDER,
                              .general = game->pieces[general].is.rating,
                              .brigade = game->pieces[unit].is.rating,
                              .distance = distance};
}

/* The order roll in hand as one of its units reads it, which may be worked out in `spare`. */
static inline const galloper_result *glpr_order_read_by(const galloper_game *game, int32_t unit,
                                                        galloper_result *spare)
{
    if (unit == game->state.unit)
        return &game->rolled;
    *spare = game->rolled;
    spare->request = glpr_order_request(game, game->state.officer, unit,
                                        glpr_clausewitz_at(game, unit)->distance);
    glpr_resolve(game->rules, spare);
    return spare;
}

/* Gives a piece its objectives, and the same to the units that follow it. */
void glpr_objectives_set(galloper_game *game, int32_t piece, int32_t objectives);

/* These are members of its glpr_referee. */
galloper_status glpr_clausewitz_check_piece(const galloper_rules *rules,
                                            const galloper_scenario *scenario, int32_t piece,
                                            galloper_error *error);
void glpr_clausewitz_start(glpr_setup *setup);
galloper_status glpr_clausewitz_check_umpire(const galloper_game *game, const galloper_step *step,
                                             const glpr_objection *objection);
void glpr_clausewitz_take_umpire(galloper_game *game, const galloper_step *step);
void glpr_clausewitz_follow_umpire(galloper_game *game, const galloper_step *step);
int32_t glpr_clausewitz_get(const galloper_game *game, int32_t piece, galloper_attribute attribute);
void glpr_clausewitz_hash_marks(const galloper_game *game, int32_t piece,
                                int32_t slots[GLPR_HASHED_MARKS]);
void glpr_clausewitz_hash_turn_marks(const galloper_game *game,
                                     int32_t slots[GLPR_HASHED_TURN_MARKS]);
void glpr_clausewitz_hash_rest(const galloper_game *game, glpr_digest *digest);
void glpr_clausewitz_disguise(glpr_event *event);
void glpr_clausewitz_finish_view(galloper_game *view, const galloper_game *game,
                                 const int32_t *numbers);

#endif
