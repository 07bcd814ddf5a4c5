/* A table's state between two lines, as plain data. */
#ifndef GLPR_TABLE_STATE_H
#define GLPR_TABLE_STATE_H

#include "table/fetch.h"
#include "table/lookup.h"

#include <galloper/table.h>

enum {
    GLPR_SECTIONS = GALLOPER_SECTION_DUTIES + 1,
    GLPR_LONGEST_LINE = 4096,
    GLPR_UMPIRE = GLPR_SIDES, /* In place of a side: what is the umpire's alone. */
    GLPR_ASKS = -1            /* In place of a status: the line needs a question answered first. */
};

typedef struct glpr_table_line {
    const char *text;
    galloper_look look;
    galloper_event_kind event;
    int32_t number; /* of a choice or a duty */
} glpr_table_line;

typedef GLPR_LIST_OF(glpr_table_line) glpr_table_lines;

/* A table's text holds these numbers, and those of `glpr_asking` and `glpr_tip`. */
typedef enum glpr_queued_kind {
    GLPR_QUEUED_STEP,       /* Take `step` at the next chance, saving up for it if need be. */
    GLPR_QUEUED_SIT_OUT,    /* Ask nothing more in `turn` of `who`, or of the whole side. */
    GLPR_QUEUED_ON_ARRIVAL, /* When ADC `adc` arrives, take `step`. */
    GLPR_QUEUED_CHIT,       /* The next chit out of a real bag is that of `step`. */
    GLPR_QUEUED_AT_REST,    /* Take the umpire's step `text` when the game is next at rest. */
    GLPR_QUEUED_TURN_END,   /* Take the step `text` when the turn has ended. */
    GLPR_QUEUED_NEWS,       /* Tell the player of `side` what `text` says. */
    GLPR_QUEUED_READY       /* The seat of `side` has said `next`, and waits for the other. */
} glpr_queued_kind;

/* Something that a player has asked for ahead of time. */
typedef struct glpr_queued {
    glpr_queued_kind kind;
    int32_t side, who, turn;
    galloper_step step;
    galloper_dispatch adc;    /* the one that it is about, if that has a number */
    galloper_step on_arrival; /* what a `send` will queue for its ADC, if it has a verb */
    int32_t places;           /* 1 if a `move` ends at the step's `place` */
    const char *text;
    const char *shown; /* the umpire's step as he may read it; for news, any step dropped */
} glpr_queued;

typedef GLPR_LIST_OF(glpr_queued) glpr_queue;

/* A step that was taken, with what it takes to tell whether it fits somewhere else. */
typedef struct glpr_past_step {
    galloper_step step;
    const char *text, *shown; /* as the game reads it, and as a player may */
    galloper_prompt question;
    int32_t bytes_used;                   /* of the stream, before it */
    int32_t bag[GALLOPER_COLOUR_END + 1]; /* likewise */
    galloper_dispatch captured;
} glpr_past_step;

/* The end of the log and the answers, as they were before a line rewrote them. */
typedef struct glpr_former_log {
    int32_t from, count;
    const glpr_past_step *steps;
    int32_t bytes_used; /* after them all */
    const struct glpr_answer *answers;
} glpr_former_log;

/* A player's answer, with how things stood before it. It never changes, so states share it. */
typedef struct glpr_answer {
    const struct glpr_answer *earlier;
    const char *text, *question;
    int32_t serial; /* from 1, in the order made */
    int32_t steps;
    int32_t side;       /* whose it was: see glpr_speaker() */
    galloper_wait wait; /* the dice or the distance that it gave; or 0 */
    struct {
        int32_t count, lowest, highest;
    } dice;
    const glpr_former_log *former; /* if it did more than add to the log */
    bool is_fix;
    glpr_queue queue;
} glpr_answer;

typedef GLPR_LIST_OF(glpr_answer) glpr_answers;

/* A `fix` that has yet to take the later steps again. All zeros if there is none. */
typedef struct glpr_correction {
    const glpr_answer *fix;
    int32_t redone;     /* how many of its former steps have been dealt with */
    glpr_answers later; /* those that have yet to be, earliest first */
} glpr_correction;

typedef struct glpr_choice {
    const char *line, *label;
    int32_t number;
    int32_t values;     /* how many its step's `value` is one of, each with a number kept; or 0 */
    int32_t group;      /* the piece that it is listed under, or GALLOPER_NONE */
    galloper_step step; /* without a verb, if the question is the table's own */
} glpr_choice;

typedef GLPR_LIST_OF(glpr_choice) glpr_menu;

enum {
    GLPR_MENU_SLOTS = 6 /* numbers that are kept for each piece */
};

/* The numbers that the menu has given out, which stand as long as the turn and the officer do. */
typedef struct glpr_menu_numbers {
    int32_t turn, who;
    int32_t used[GLPR_SIDES];
    int32_t *numbers;
} glpr_menu_numbers;

typedef enum glpr_asking {
    GLPR_ASKING_GAME,    /* The game's own question. */
    GLPR_ASKING_CONFIRM, /* Whether he is sure. */
    GLPR_ASKING_WHICH,   /* Which of several names he meant. */
    GLPR_ASKING_TEXT,    /* For the rest of a line. */
    GLPR_ASKING_HAND_OVER,
    GLPR_ASKING_PLAYERS /* How a game is played, when its save cannot say. */
} glpr_asking;

/* A question of the table's own. Each option's line is obeyed in place of the answer. */
typedef struct glpr_own_question {
    glpr_asking asking;
    const char *question;
    const char *start; /* of the line whose rest is asked for */
    glpr_menu options;
    int32_t steps; /* that the game had had */
} glpr_own_question;

typedef enum glpr_tip {
    GLPR_TIP_FOLDED = 1,
    GLPR_TIP_CHITS = 2,
    GLPR_TIP_DICE = 4,
    GLPR_TIP_SYSTEM = 8
} glpr_tip;

/* What the table keeps for a side's player, or for the umpire. */
typedef struct glpr_listener {
    int32_t told; /* how many events of his history */
    int32_t tips_given;
    glpr_own_question asked;
} glpr_listener;

/* What is shown after a line. The next line is read against its `asked`, `menu` and `usual`. */
typedef struct glpr_reply {
    glpr_own_question asked; /* in place of the game's */
    bool is_bare;            /* it only puts the question again */
    bool is_waiting;         /* the question is not for this seat */
    glpr_table_lines sections[GLPR_SECTIONS];
    glpr_table_lines dropped; /* the later answers that the line cost a correction */
    glpr_menu menu;           /* for the game's question */
    glpr_menu offered;        /* that, or the options of the table's own */
    const char *usual;        /* the line that an empty one stands for, or NULL */
    int32_t events_from;      /* where in the viewer's history the last line's events begin */
    const char *members;      /* JSON that the last line asked for, or NULL */
    galloper_game *view;      /* the viewer's, once it is needed */
} glpr_reply;

/* All that a table is between two lines. */
typedef struct glpr_table_state {
    galloper_game *game;
    galloper_table_options options;
    galloper_table_options set_aside; /* the players' options, while the table is exact */
    glpr_queue queue;
    glpr_correction correction;
    galloper_game *uncorrected; /* during one, the game that stands until it is whole */
    const glpr_answer *answers; /* the latest */
    int32_t answers_made;
    glpr_menu_numbers menu_numbers;
    glpr_listener listeners[GLPR_UMPIRE + 1];
    bool has_seats;    /* Two players give their lines `as` their sides. */
    bool is_undecided; /* Nobody has said yet how the game is played. */
    bool is_revealed;  /* The game has ended for good. */

    int32_t viewer; /* the side whose view is shown; GALLOPER_NONE for the umpire's */
    bool is_blank;  /* nobody's is shown */
    bool is_seated; /* the line came `as` the viewer */

    glpr_reply reply;
    glpr_pool pool; /* for the queue, the menu's numbers and the reply */
} glpr_table_state;

static inline galloper_table_options glpr_players_options(const glpr_table_state *state)
{
    return state->options.exact ? state->set_aside : state->options;
}

static inline bool glpr_is_correcting(const glpr_table_state *state)
{
    return state->correction.fix != NULL;
}

/* A correction is made whole or not at all, so the host has the old game until then. */
static inline const galloper_game *glpr_game_that_stands(const glpr_table_state *state)
{
    return state->uncorrected ? state->uncorrected : state->game;
}

static inline glpr_listener *glpr_listener_of(glpr_table_state *state)
{
    return &state->listeners[state->viewer == GALLOPER_NONE ? GLPR_UMPIRE : state->viewer];
}

/* How much of the viewer's history he has been told. */
static inline int32_t *glpr_told(glpr_table_state *state)
{
    return &glpr_listener_of(state)->told;
}

/* A question that is put on a blank screen is no side's. */
static inline glpr_own_question *glpr_question_in_hand(glpr_table_state *state)
{
    return state->is_blank ? &state->listeners[GLPR_UMPIRE].asked : &glpr_listener_of(state)->asked;
}

#endif
