/*
 * What the referee asks of a rule system: the stages of its turn, and the marks that it keeps.
 * The values of verbs, events, refusals and attributes are public, and so are every system's.
 */
#ifndef GLPR_GAME_REFEREE_H
#define GLPR_GAME_REFEREE_H

#include "base/digest.h"

#include <galloper/verdict.h>
#include <stdbool.h>

enum {
    GLPR_HASHED_TURN_MARKS = 4,
    GLPR_HASHED_MARKS = 14,
    GLPR_REFUSALS = 64 /* every refusal's value is below this */
};

#define GLPR_BIT(number) ((uint64_t)1 << (number))
#define GLPR_VERB(name) GLPR_BIT(GALLOPER_VERB_##name)
#define GLPR_EVENT(name) GLPR_BIT(GALLOPER_EVENT_##name)
#define GLPR_ATTRIBUTE(name) GLPR_BIT(GALLOPER_ATTRIBUTE_##name)
#define GLPR_DICE_VERBS (GLPR_VERB(ROLL) | GLPR_VERB(DICE) | GLPR_VERB(KEPT_DICE))
#define GLPR_CHIT_VERBS (GLPR_VERB(ROLL) | GLPR_VERB(CHIT) | GLPR_VERB(KEPT_CHIT))
#define GLPR_ASK_FOR_ROLL "{piece} is to roll {dice} {purpose}."

typedef struct glpr_setup glpr_setup;
typedef struct glpr_event glpr_event;
typedef struct glpr_adc glpr_adc;

/* Where a check says why a step is refused. Either of the last two may be NULL. */
typedef struct glpr_objection {
    const galloper_game *game;
    galloper_verdict *verdict;
    galloper_error *error;
} glpr_objection;

typedef struct glpr_choices glpr_choices;

/* A place in a turn where a game can wait. */
typedef struct glpr_stage {
    int32_t hash_code; /* stands for it in the state hash, and so never changes */
    galloper_wait wait;
    galloper_reason reason; /* for dice, the roll gives it */
    uint64_t verbs;         /* those that answer it */
    bool is_rest;
    enum {
        GLPR_NOTHING_IN_HAND,
        GLPR_ADC_IN_HAND,
        GLPR_ORDER_IN_HAND
    } in_hand;
    /* What the side that is not concerned in it sees. */
    enum {
        GLPR_OTHER_SIDE_WAITS,
        GLPR_OTHER_SIDE_WATCHES,
        GLPR_OTHER_SIDE_RESTS
    } sight;
    /* A pattern (see sentence.h) in which the prompt's `who` is the piece and its `officer` the
     * target; or `ask` picks one. With neither, it is GLPR_ASK_FOR_ROLL. */
    const char *question;
    const char *(*ask)(const galloper_game *game, int32_t *value);
    /* The roll that is awaited or in hand. It has no kind if it is not for that unit. */
    galloper_request (*request)(const galloper_game *game, int32_t unit);
    /* Whether a choice or a chit is legal, if not all of its `verbs` always are. */
    galloper_status (*check)(const galloper_game *game, const galloper_step *step,
                             const glpr_objection *objection);
    /* Offers every choice that could be legal. Without it, the choices are the bare verbs. */
    void (*offer)(const galloper_game *game, glpr_choices *choices);
    /* At GALLOPER_WAIT_CHIT: takes the chit that the stream picks, and gives its colour. At the
     * stream's end it gives GALLOPER_NONE, and changes nothing. */
    int32_t (*draw)(galloper_game *game);
    /* Takes a legal answer, and leaves the game waiting. Dice have been read into `rolled`. */
    void (*take)(galloper_game *game, const galloper_step *step);
} glpr_stage;

/* A system's rules. It needs only `begin_turn`, and may leave out what it has no use for. */
typedef struct glpr_referee {
    /* Its marks are those of the turn, and then some for each piece. They begin as zeros. */
    size_t marks_size, piece_marks_size;
    /* Whether a piece can start as the scenario says. */
    galloper_status (*check_piece)(const galloper_rules *rules, const galloper_scenario *scenario,
                                   int32_t piece, galloper_error *error);
    /* Gives the setup its starting marks. */
    void (*start)(glpr_setup *setup);
    /* Whether the settings suit the scenario. */
    galloper_status (*check_rules)(const galloper_rules *rules, const galloper_scenario *scenario,
                                   galloper_error *error);
    /* Whether the muster makes a kind of roll. Without it, every blank is rolled. */
    bool (*musters)(const galloper_rules *rules, galloper_roll roll);
    /* GLPR_REFUSALS patterns by value: those that refusal.c lacks, or that it words otherwise. */
    const char *const *refusals;

    /* These leave the game waiting for something. A turn ends at `glpr_between_turns`. */
    void (*begin_turn)(galloper_game *game);
    void (*go_first)(galloper_game *game, int32_t side); /* after `glpr_rolloff` */

    /* For a system that sends ADCs: see riders.h. */
    void (*after_rides)(galloper_game *game);
    /* Deals with the ADC in hand, who has arrived; false if the game has to wait first. */
    bool (*receive_adc)(galloper_game *game);
    /* Learns that an ADC is out no longer. */
    void (*forget_adc)(galloper_game *game, const glpr_adc *adc);

    /* The umpire's steps that only it can judge: GALLOPER_REFUSAL_OTHER_SYSTEM if not its own. */
    galloper_status (*check_umpire)(const galloper_game *game, const galloper_step *step,
                                    const glpr_objection *objection);
    void (*take_umpire)(galloper_game *game, const galloper_step *step);
    /* Mends a piece's marks after an `attach`, a `replace` or a `restore`. */
    void (*follow_umpire)(galloper_game *game, const galloper_step *step);

    /* An attribute that is no trait; GLPR_BLANK if the piece has none. */
    int32_t (*get)(const galloper_game *game, int32_t piece, galloper_attribute attribute);
    /* As galloper_game_chits(), for a colour that is in range. */
    int32_t (*count_chits)(const galloper_game *game, int32_t colour);
    /* Fills the fields of a prompt that come from its marks. */
    void (*describe)(const galloper_game *game, galloper_prompt *prompt);

    /* Marks for the hash, each in a slot that never changes; the others stay 0. */
    void (*hash_turn_marks)(const galloper_game *game, int32_t slots[GLPR_HASHED_TURN_MARKS]);
    void (*hash_marks)(const galloper_game *game, int32_t piece, int32_t slots[GLPR_HASHED_MARKS]);
    /* Whatever else a later ruling depends on. */
    void (*hash_rest)(const galloper_game *game, glpr_digest *digest);

    /* What a side sees of its enemy, beyond what it sees in every game. */
    struct {
        uint64_t events, rolls, attributes;
        bool adcs, marks; /* those of his pieces; the turn's marks are always seen */
    } shows;
    /* Turns an event that is GLPR_SEEN_IN_DISGUISE into the one that the enemy sees. */
    void (*disguise)(glpr_event *event);
    /* Mends the marks that a view has copied. `numbers` has each piece's in it, or GALLOPER_NONE.
     */
    void (*finish_view)(galloper_game *view, const galloper_game *game, const int32_t *numbers);
} glpr_referee;

#endif
