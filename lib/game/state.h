/* A game as plain data. */
#ifndef GLPR_GAME_STATE_H
#define GLPR_GAME_STATE_H

#include "base/geometry.h"
#include "dice/dice.h"
#include "game/referee.h"
#include "game/system.h"
#include "pieces/scenario.h"

#include <stdatomic.h>

/* What every system knows of a piece. The rest is among the system's own marks. */
typedef struct glpr_piece {
    glpr_traits is;
    galloper_presence presence;
    int32_t first_child, next_sibling; /* always in roster order */
    int32_t adcs_from, adcs_to;        /* how many are out */
    int32_t rerolls_used;
    int32_t successor; /* the text that is his name now, or GALLOPER_NONE */
    bool ordered;
    bool was_present;
} glpr_piece;

/* An order as it left its sender. One that no ADC carried has 0 for his number. */
typedef struct glpr_message {
    int32_t order, sender, turn, adc;
} glpr_message;

struct glpr_adc {
    int32_t to;
    glpr_message message;
    galloper_point place;
    bool waiting;
};

/* What the other side can tell of an event, where its kind does not settle that. */
typedef enum glpr_sight {
    GLPR_SEEN_AS_USUAL,
    GLPR_UNSEEN,
    GLPR_SEEN_AS_ENTRY,    /* the piece was never seen before */
    GLPR_SEEN_IN_DISGUISE, /* as another event, which the system's `disguise` makes of it */
    GLPR_REDACTED          /* in a view: its secrets have been taken out */
} glpr_sight;

/* A galloper_record, packed. The `detail` of a roll is its place among the game's `rolls`. */
struct glpr_event {
    galloper_event_kind kind;
    int32_t side, piece, target, value, adc, detail;
    glpr_sight sight;
    galloper_point place;
    int32_t step, turn;
};

/* A step, packed. A `place` keeps its coordinates in `target` and `value`. */
typedef struct glpr_logged {
    int32_t piece, target, value;
    uint8_t verb, attribute, faces[GLPR_MOST_DICE];
} glpr_logged;

/* A step with its TEXT, if it has one. The text is as it was typed, and is not its own. */
typedef struct glpr_input {
    galloper_step step;
    const char *text;
} glpr_input;

/* A name, a rule or a note. */
typedef struct glpr_kept_text {
    int32_t offset; /* in the game's `letters`; a rule is followed by the value that it replaced */
    int32_t event;  /* the one that tells of it */
    int32_t previous; /* the same piece's last name, or the last rule; or GALLOPER_NONE */
} glpr_kept_text;

/* How a game starts. It never changes, so clones share it. */
struct glpr_setup {
    atomic_int users;
    const glpr_system *system;
    const glpr_referee *referee;
    int32_t revision; /* of the rules */
    galloper_rules rules;
    galloper_scenario scenario;
    bool on_map;         /* the pieces have places */
    bool asks_distances; /* always by tape, and on a map with distances.asked */
    bool seeded;
    /* A side's pieces run from its chief up to the next entry; but see view_numbers.h for a view.
     */
    int32_t chiefs[GLPR_SIDES + 1];
    galloper_dice dice;
    unsigned char commander_key[GLPR_KEY_SIZE];
    void *marks;
    size_t marks_size;
    glpr_piece pieces[];
};

typedef struct glpr_state {
    const glpr_stage *stage;
    const glpr_stage *rest; /* where to go back to, after the rolls of an umpire's step */
    int32_t turn, steps;
    int32_t who, side;     /* whom the stage concerns; either may be GALLOPER_NONE */
    int32_t officer, unit; /* the order in hand, if the stage has one */
    int32_t adcs_sent;
    /* During rides, those in [0, kept) and [next, end) are out: see riders.h. */
    struct {
        int32_t kept, next, end;
        int32_t side; /* whose ADCs ride, or GALLOPER_NONE for both sides */
        bool opens_turn;
    } rides;
    int32_t first_event; /* of the last step */
    struct {
        int32_t count;
        int32_t first_event; /* of the last */
    } choices[GLPR_SIDES];
    int32_t last_rule;    /* the text of the last `rule`, or GALLOPER_NONE */
    glpr_release release; /* the first that knew all the verbs used */
} glpr_state;

struct galloper_game {
    glpr_state state;
    glpr_setup *setup;
    const glpr_referee *referee;
    const galloper_rules *rules; /* the setup's, or `amended` */
    galloper_rules *amended;
    int32_t viewer; /* the side whose view this is; GALLOPER_NONE for a whole game */
    bool keeps_log; /* a simulated game keeps only the last step's events */
    int32_t piece_count;
    glpr_piece *pieces;
    void *marks;
    glpr_adc *adcs;
    glpr_event *events;
    galloper_result *rolls;
    glpr_logged *log;
    glpr_kept_text *texts;
    char *letters;
    int32_t event_count, roll_count, text_count, letter_count;
    int32_t texts_known, letters_known; /* with those of undone steps, until a new text comes */
    int32_t adc_room, event_room, roll_room, log_room, text_room, letter_room;
    galloper_result rolled; /* the last roll; if several units read it, as the first did */
    glpr_stream stream;
};

/* Loops over an officer's own pieces, present or not. */
#define GLPR_FOR_OWN(game, officer, own)                                                           \
    for (int32_t own = (game)->pieces[officer].first_child; (own) != GALLOPER_NONE;                \
         (own) = (game)->pieces[own].next_sibling)

static inline bool glpr_is_view(const galloper_game *game)
{
    return game->viewer != GALLOPER_NONE;
}

static inline bool glpr_is_piece(const galloper_game *game, int32_t piece)
{
    return (uint32_t)piece < (uint32_t)game->piece_count;
}

static inline bool glpr_is_side(int32_t side)
{
    return glpr_within(side, 0, GLPR_SIDES - 1);
}

static inline bool glpr_is_present(const glpr_piece *piece)
{
    return piece->presence == GALLOPER_PRESENCE_PRESENT;
}

static inline bool glpr_is_chief(const glpr_piece *piece)
{
    return piece->is.commander == GALLOPER_NONE;
}

/* Whether a piece is an officer of the side that is to choose, other than its chief. */
static inline bool glpr_is_officer_below_chief(const galloper_game *game, int32_t index)
{
    const glpr_piece *piece = &game->pieces[index];
    return glpr_is_officer(piece->is.kind) && piece->is.side == game->state.side &&
           !glpr_is_chief(piece);
}

/* Between two pieces on a map. */
static inline galloper_length glpr_straight_line(const galloper_game *game, int32_t from,
                                                 int32_t to)
{
    return glpr_distance(game->pieces[from].is.place, game->pieces[to].is.place);
}

/* An attribute that the system keeps, or GLPR_BLANK. */
static inline int32_t glpr_mark_of(const galloper_game *game, int32_t piece,
                                   galloper_attribute attribute)
{
    return game->referee->get ? game->referee->get(game, piece, attribute) : GLPR_BLANK;
}

static inline void glpr_follow_umpire(galloper_game *game, const galloper_step *step)
{
    if (game->referee->follow_umpire)
        game->referee->follow_umpire(game, step);
}

static inline int32_t glpr_rerolls_left(const galloper_game *game, const glpr_piece *officer,
                                        galloper_roll roll)
{
    const int32_t left =
        glpr_rerolls_of(game->rules, roll, officer->is.initiative) - officer->rerolls_used;
    return left > 0 ? left : 0;
}

static inline void glpr_wait(galloper_game *game, const glpr_stage *stage, int32_t who)
{
    game->state.stage = stage;
    game->state.who = who;
    game->state.side = who == GALLOPER_NONE ? GALLOPER_NONE : game->pieces[who].is.side;
}

/* The same, at a stage that comes between a rest and the same rest again. */
static inline void glpr_interrupt_rest(galloper_game *game, const glpr_stage *stage, int32_t who)
{
    if (game->state.stage->is_rest)
        game->state.rest = game->state.stage;
    glpr_wait(game, stage, who);
}

static inline void glpr_rest_again(galloper_game *game)
{
    if (!game->state.stage->is_rest)
        glpr_wait(game, game->state.rest, GALLOPER_NONE);
}

#endif
