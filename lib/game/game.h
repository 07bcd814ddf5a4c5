/* A game's state, and what the parts of the referee share. */
#ifndef GLPR_GAME_GAME_H
#define GLPR_GAME_GAME_H

#include "dice/dice.h"
#include "pieces/scenario.h"

#include <galloper/game.h>
#include <stdatomic.h>

/* Raised by a correction that changes play. Saves keep the revision that they were begun under. */
enum {
    GLPR_RULES_REVISION = 1
};

/* The places in the turn sequences where a game can wait. The hash depends on these numbers. */
typedef enum glpr_stage {
    GLPR_STAGE_OVER,
    GLPR_STAGE_MUSTER,
    GLPR_STAGE_NEXT,
    GLPR_STAGE_ROLLOFF,
    GLPR_STAGE_SEQUENCE,
    GLPR_STAGE_RIDE,
    /* Clausewitz */
    GLPR_STAGE_CHIT,
    GLPR_STAGE_ACTION,
    GLPR_STAGE_MEASURE,
    GLPR_STAGE_ORDER,
    GLPR_STAGE_ORDER_IN_HAND,
    GLPR_STAGE_DELIVERY,
    GLPR_STAGE_OBJECTIVE,
    /* Tricorne Wars */
    GLPR_STAGE_DISPATCH,
    GLPR_STAGE_INERTIA,
    GLPR_STAGE_INTERPRET,
    GLPR_STAGE_CONTACT,
    GLPR_STAGE_PIPS,
    GLPR_STAGE_PIPS_IN_HAND,
    GLPR_STAGE_PASSING,
    GLPR_STAGE_REACH
} glpr_stage;

/* Sets of stages. */
#define GLPR_AT(stage) (1U << GLPR_STAGE_##stage)
#define GLPR_AT_DISTANCE (GLPR_AT(RIDE) | GLPR_AT(MEASURE) | GLPR_AT(REACH))
#define GLPR_AT_DICE                                                                               \
    (GLPR_AT(MUSTER) | GLPR_AT(ROLLOFF) | GLPR_AT(ORDER) | GLPR_AT(DELIVERY) | GLPR_AT(INERTIA) |  \
     GLPR_AT(INTERPRET) | GLPR_AT(CONTACT) | GLPR_AT(PIPS))

static inline galloper_wait glpr_wait_of(glpr_stage stage)
{
    if (stage == GLPR_STAGE_CHIT)
        return GALLOPER_WAIT_CHIT;
    if (GLPR_AT_DICE >> stage & 1)
        return GALLOPER_WAIT_DICE;
    if (GLPR_AT_DISTANCE >> stage & 1)
        return GALLOPER_WAIT_DISTANCE;
    if (stage == GLPR_STAGE_NEXT)
        return GALLOPER_WAIT_NEXT;
    return stage == GLPR_STAGE_OVER ? GALLOPER_WAIT_OVER : GALLOPER_WAIT_CHOICE;
}

/* A Tricorne Wars order as it left its sender. */
typedef struct glpr_message {
    int32_t order, sender, turn;
} glpr_message;

typedef struct glpr_piece {
    glpr_traits is;
    galloper_presence presence;
    int32_t first_own, next_sibling; /* always in roster order */
    int32_t adcs_from, adcs_to;      /* how many are out */
    int32_t rerolls_used;
    bool ordered;

    bool blundered;
    int32_t points, chits, allowance;
    int32_t actions, restricted;
    galloper_length distance; /* from its general, while an order roll for it is in hand */

    int32_t order, pips;
    glpr_message written, pending;
    bool named_by_order, named_by_send;
} glpr_piece;

typedef struct glpr_adc {
    int32_t number, to;
    glpr_message message;
    galloper_point place;
    bool waiting;
} glpr_adc;

/* An event without its roll, which the game keeps once. */
typedef struct glpr_event {
    galloper_event_kind kind;
    int32_t side, piece, target, value, adc;
} glpr_event;

/* A step, packed. A `place` keeps its coordinates in `target` and `value`. */
typedef struct glpr_logged {
    int32_t piece, target, value;
    uint8_t verb, attribute, faces[GLPR_MOST_DICE];
} glpr_logged;

typedef struct glpr_choices glpr_choices;

/* A turn sequence. The referee calls these; each leaves the game waiting for something. */
typedef struct glpr_sequence {
    /* For the verbs that are choices of its own, at a stage where they fit. */
    galloper_status (*check)(const galloper_game *game, const galloper_step *step,
                             galloper_error *error);
    /* For those, and for `chit`, `distance`, `first`, `second` and `keep`. */
    void (*commit)(galloper_game *game, const galloper_step *step);
    /* Offers every choice that could be legal at one of its own stages. */
    void (*offer)(const galloper_game *game, glpr_choices *choices);
    void (*begin_turn)(galloper_game *game);
    /* Acts on `game->rolled`. */
    void (*take_roll)(galloper_game *game);
    /* Deals with the ADC in hand, who has arrived; false if the game has to wait first. */
    bool (*receive_adc)(galloper_game *game);
    void (*after_rides)(galloper_game *game);
} glpr_sequence;

/* What never changes in a game. Clones share it. */
typedef struct glpr_setup {
    atomic_int users;
    const glpr_sequence *sequence;
    galloper_rules rules;
    galloper_scenario scenario;
    bool on_map, seeded;
    int32_t chiefs[GLPR_SIDES + 1]; /* a side's pieces run from its chief up to the next entry */
    galloper_dice dice;             /* as they were at the start */
    unsigned char commander_key[GLPR_KEY_SIZE];
    glpr_piece pieces[]; /* as they were at the start */
} glpr_setup;

/* Which fields mean anything depends on the stage: galloper_game_prompt() knows. */
typedef struct glpr_state {
    glpr_stage stage;
    int32_t turn, steps;
    int32_t who;
    int32_t officer, unit, restriction; /* the order in hand; a restriction makes it a division's */
    int32_t chit;                       /* the side of the chit in hand */
    int32_t phase, second_phase;        /* sides, or GALLOPER_NONE */
    int32_t bag[GLPR_SIDES];
    int32_t first_taker[GLPR_SIDES]; /* nobody before this piece can take a chit this turn */
    int32_t adcs_sent;
    /* During rides, those in [0, kept) and [next, end) are out: see riders.h. */
    struct {
        int32_t kept, next, end;
        bool opens_turn;
    } rides;
} glpr_state;

struct galloper_game {
    glpr_state state;
    glpr_setup *setup;
    const galloper_rules *rules;
    int32_t piece_count;
    glpr_piece *pieces;
    glpr_adc *adcs;
    int32_t adc_capacity;
    glpr_event *events;
    int32_t event_count, event_capacity;
    galloper_result rolled; /* the last roll; of a division's, as its first unit read it */
    bool keeps_log;
    glpr_logged *log;
    int32_t log_capacity;
    glpr_stream stream;
};

extern const glpr_sequence glpr_clausewitz, glpr_tricorne;

/* Checks the rules against the scenario, and makes a setup with one user. */
galloper_status glpr_setup_new(const galloper_rules *rules, const galloper_scenario *scenario,
                               const galloper_dice *dice, glpr_setup **setup,
                               galloper_error *error);
glpr_setup *glpr_setup_share(glpr_setup *setup);
void glpr_setup_release(glpr_setup *setup);

/* Makes a game at its start, as one more user of a setup. */
galloper_status glpr_game_begin(glpr_setup *setup, bool keeps_log, galloper_game **game,
                                galloper_error *error);

/* Goes back to the start, without allocating. */
void glpr_game_restart(galloper_game *game);

/* Makes room for this many ADCs, and for the events of any step. */
bool glpr_game_reserve(galloper_game *game, int32_t adcs);

/* Whether a step is legal now. */
galloper_status glpr_game_check(const galloper_game *game, const galloper_step *step,
                                galloper_error *error);

/* As galloper_game_apply(), for pointers that are good and reserved space that is zero. */
galloper_status glpr_game_apply(galloper_game *game, const galloper_step *step,
                                galloper_error *error);

/* Waits for the next blank from this piece on to be rolled, or else for the first turn. */
void glpr_muster_from(galloper_game *game, int32_t piece);

/* Brings in an absent piece, or those in a range whose time has come. */
void glpr_enter(galloper_game *game, int32_t piece);
void glpr_enter_due(galloper_game *game, int32_t first, int32_t end);

galloper_status glpr_umpire_check(const galloper_game *game, const galloper_step *step,
                                  galloper_error *error);
void glpr_umpire_commit(galloper_game *game, const galloper_step *step);

/* The roll that the game waits for or has in hand. `unit` is for an order roll. */
galloper_request glpr_request_for(const galloper_game *game, int32_t unit);

/* The last roll, an order roll, as one of its units reads it. */
galloper_result glpr_rolled_for(const galloper_game *game, int32_t unit);

void glpr_put_prompt(glpr_text *text, const galloper_game *game);

/* Counts a choice, and lists it if there is room, provided that it is legal. */
void glpr_offer(glpr_choices *choices, galloper_verb verb, int32_t piece, int32_t target,
                int32_t value);

/* Copies `capacity` choices from number `first` on, and returns how many there are in all. */
int32_t glpr_list_choices(const galloper_game *game, int32_t first, galloper_step *steps,
                          int32_t capacity);

GLPR_COLD galloper_status glpr_explain_absence(const galloper_game *game, int32_t piece,
                                               galloper_error *error);

#define GLPR_REFUSE(error, ...) GLPR_FAIL(error, GALLOPER_ERROR_REFUSED, __VA_ARGS__)

/* Loops over an officer's own pieces, present or not. */
#define GLPR_FOR_OWN(game, officer, own)                                                           \
    for (int32_t own = (game)->pieces[officer].first_own; (own) != GALLOPER_NONE;                  \
         (own) = (game)->pieces[own].next_sibling)

static inline bool glpr_is_piece(const galloper_game *game, int32_t piece)
{
    return (uint32_t)piece < (uint32_t)game->piece_count;
}

static inline bool glpr_is_present(const glpr_piece *piece)
{
    return piece->presence == GALLOPER_PRESENCE_PRESENT;
}

static inline bool glpr_is_chief(const glpr_piece *piece)
{
    return piece->is.commander == GALLOPER_NONE;
}

static inline bool glpr_is_tricorne(const galloper_rules *rules)
{
    return rules->system == GALLOPER_SYSTEM_TRICORNE;
}

static inline const char *glpr_name(const galloper_game *game, int32_t piece)
{
    return glpr_title_of(&game->setup->scenario.roster, piece);
}

static inline const char *glpr_side_name(const galloper_game *game, int32_t side)
{
    return game->setup->scenario.roster.sides[side].name.text;
}

static inline galloper_status glpr_require_present(const galloper_game *game, int32_t piece,
                                                   galloper_error *error)
{
    if (glpr_is_piece(game, piece) && glpr_is_present(&game->pieces[piece]))
        return GALLOPER_OK;
    return glpr_explain_absence(game, piece, error);
}

static inline int32_t glpr_rerolls_left(const galloper_game *game, const glpr_piece *officer)
{
    const bool allowed =
        glpr_is_tricorne(game->rules) ? !glpr_is_chief(officer) : game->rules->order.rerolls;
    const int32_t left =
        allowed ? glpr_rerolls_of(officer->is.initiative) - officer->rerolls_used : 0;
    return left > 0 ? left : 0;
}

static inline void glpr_wait(galloper_game *game, glpr_stage stage, int32_t who)
{
    game->state.stage = stage;
    game->state.who = who;
}

static inline glpr_event *glpr_tell_side(galloper_game *game, galloper_event_kind kind,
                                         int32_t side, int32_t value)
{
    glpr_event *event = &game->events[game->event_count++];
    *event = (glpr_event){kind, side, GALLOPER_NONE, GALLOPER_NONE, value, 0};
    return event;
}

static inline glpr_event *glpr_tell(galloper_game *game, galloper_event_kind kind, int32_t piece,
                                    int32_t target, int32_t value)
{
    glpr_event *event = glpr_tell_side(game, kind, game->pieces[piece].is.side, value);
    event->piece = piece;
    event->target = target;
    return event;
}

static inline bool glpr_is_in_command(const glpr_piece *officer, const glpr_piece *target,
                                      galloper_length distance)
{
    return distance <= glpr_reach(&officer->is, target->is.kind);
}

/* Takes `first` or `second` from the roll-off's winner, and returns the side that goes first. */
static inline int32_t glpr_take_sequence(galloper_game *game, galloper_verb verb)
{
    const int32_t winner = game->pieces[game->state.who].is.side;
    const int32_t first = verb == GALLOPER_VERB_FIRST ? winner : !winner;
    glpr_tell(game, GALLOPER_EVENT_SEQUENCE, game->state.who, GALLOPER_NONE, first);
    return first;
}

#endif
