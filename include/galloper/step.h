/**
 * @file
 * Steps, which answer a game, and the events that follow from them.
 */
#ifndef GALLOPER_STEP_H
#define GALLOPER_STEP_H

#include <galloper/piece.h>
#include <galloper/roll.h>

GALLOPER_BEGIN_DECLS

/** What a step does: one of ::galloper_verb_values. */
typedef int32_t galloper_verb;

/**
 * The values of ::galloper_verb, each with its text form. The words in capitals are the fields of
 * a ::galloper_step that it uses. Only in Tricorne Wars does a `send` have a value: the order that
 * a commander-in-chief sends.
 */
enum galloper_verb_values {
    GALLOPER_VERB_NEXT = 1,      /**< `next`: begins a turn or a phase. */
    GALLOPER_VERB_ROLL = 2,      /**< `roll`: the game's stream rolls the dice or draws the chit. */
    GALLOPER_VERB_DICE = 3,      /**< `dice FACES`: real dice. */
    GALLOPER_VERB_CHIT = 4,      /**< `chit VALUE`: a real bag gave that colour. */
    GALLOPER_VERB_DISTANCE = 5,  /**< `distance VALUE`: what was measured. */
    GALLOPER_VERB_SAVE = 6,      /**< `save PIECE`: he keeps the chit's point for later. */
    GALLOPER_VERB_MOVE = 7,      /**< `move PIECE`: he moves. */
    GALLOPER_VERB_SEND = 8,      /**< `send PIECE TARGET [VALUE]`: an ADC, with any order. */
    GALLOPER_VERB_ORDER = 9,     /**< `order PIECE TARGET`: makes an order roll, or spends a pip. */
    GALLOPER_VERB_DIVISION = 10, /**< `division PIECE VALUE`: a place in `division.orders`. */
    GALLOPER_VERB_OBJECTIVE = 11, /**< `objective VALUE`: what an ADC delivers. */
    GALLOPER_VERB_FIRST = 12,     /**< `first`: the winner of the roll-off goes first. */
    GALLOPER_VERB_SECOND = 13,    /**< `second`: he goes second. */
    GALLOPER_VERB_KEEP = 14,      /**< `keep`: the roll just made stands. */
    GALLOPER_VERB_REROLL = 15,    /**< `reroll`: it is thrown away. */
    GALLOPER_VERB_DONE = 16,      /**< `done`: the officer gives no more orders. */
    GALLOPER_VERB_PLACE = 17,     /**< Umpire. `place PIECE PLACE`. */
    GALLOPER_VERB_SPEND = 18,     /**< Umpire. `spend PIECE VALUE`: uses a unit's actions. */
    GALLOPER_VERB_ENTER = 19,     /**< Umpire. `enter PIECE`. */
    GALLOPER_VERB_REMOVE = 20,    /**< Umpire. `remove PIECE`. */
    GALLOPER_VERB_ATTACH = 21,    /**< Umpire. `attach PIECE TARGET`: a unit, to an officer. */
    GALLOPER_VERB_CAPTURE = 22,   /**< Umpire. `capture VALUE`: an ADC's number. */
    GALLOPER_VERB_SET = 23,       /**< Umpire. `set PIECE ATTRIBUTE VALUE`. */
    GALLOPER_VERB_CONTACT = 24,   /**< Umpire. `contact PIECE`: he reads his order afresh. */
    GALLOPER_VERB_REPLACE = 25,   /**< Umpire. `replace PIECE TEXT`: a successor, and his name. */
    GALLOPER_VERB_RESTORE = 26,   /**< Umpire. `restore PIECE`: a removed piece comes back. */
    GALLOPER_VERB_TRANSFER = 27,  /**< Umpire. `transfer PIECE TARGET`: an officer, to another. */
    GALLOPER_VERB_RULE = 28,      /**< Umpire. `rule TEXT`: a setting's key and its new value. */
    GALLOPER_VERB_NOTE = 29,      /**< Umpire. `note TEXT`: for the log. Neither side sees it. */
    GALLOPER_VERB_TELL = 30,     /**< Umpire. `tell TARGET TEXT`: a note that side `target` sees. */
    GALLOPER_VERB_ANNOUNCE = 31, /**< Umpire. `announce TEXT`: a note that both sides see. */
    GALLOPER_VERB_KEPT_DICE = 32, /**< `kept_dice FACES`: seeded dice kept by a correction. */
    GALLOPER_VERB_KEPT_CHIT = 33, /**< `kept_chit VALUE`: likewise, a chit. */
    GALLOPER_VERB_BURN = 34 /**< Umpire. `burn VALUE`: skips the stream's first VALUE bytes. */
};

/** The colour of a chit that is no side's. The sides' colours are their numbers. */
enum galloper_colour_values {
    GALLOPER_COLOUR_END = 2 /**< A chit that helps to end the turn, as `chits.end` adds. */
};

/**
 * One answer to a game. A verb ignores the fields that it does not use.
 *
 * A step that has a TEXT, such as a note, must be given through galloper_game_apply_text(). In the
 * log, its `value` is the index of that text for galloper_game_text(). After an undo you can apply
 * such a step again as the log gave it, until a step with another TEXT is taken.
 */
typedef struct galloper_step {
    galloper_verb verb; /**< What it does. */
    int32_t piece;      /**< The piece that acts or is acted on. */
    int32_t target;     /**< The second piece named. */
    int32_t value;      /**< A side, a length, an order or another number. */
    galloper_attribute
        attribute;        /**< What `set` changes; `value` is as galloper_game_get() gives it. */
    galloper_point place; /**< Where `place` puts the piece. */
    int32_t faces[3];     /**< The dice, with 0 for a die not rolled. */
    /**
     * 0 if its pieces and its ADC have the game's numbers, or 1 + the side if they have those of
     * that side's view. A view fills this in, so that its steps can be applied to the game.
     */
    int32_t view;
    int32_t reserved[3]; /**< Zero. */
} galloper_step;

/** What happened: one of ::galloper_event_kind_values. Later releases may add kinds. */
typedef int32_t galloper_event_kind;

/**
 * The values of ::galloper_event_kind, each with the fields that it fills.
 *
 * - A roll's `value` is its outcome. A roll-off has no `piece`, and its `side` is the winner, or
 *   ::GALLOPER_NONE for a tie.
 * - In Tricorne Wars `ORDER` comes only before a distance is asked; `PASS` says that
 *   the order got there. `HEED` belongs to Tricorne Wars alone.
 * - A ::galloper_record has the new value after `PLACE` and `SET`.
 * - A view leaves out a `target`, `value` or `adc` that is secret.
 */
enum galloper_event_kind_values {
    GALLOPER_EVENT_TURN = 1,   /**< Turn `value` begins. */
    GALLOPER_EVENT_PHASE = 2,  /**< The phase of `side` begins. */
    GALLOPER_EVENT_OVER = 3,   /**< The game ends, after turn `value`. */
    GALLOPER_EVENT_ENTER = 4,  /**< `piece` enters. */
    GALLOPER_EVENT_ROLL = 5,   /**< `piece` rolls `result`; an order or a hazard is for `target`. */
    GALLOPER_EVENT_KEEP = 6,   /**< `piece` keeps the roll in hand. */
    GALLOPER_EVENT_REROLL = 7, /**< `piece` throws it away, and has `value` re-rolls left. */
    GALLOPER_EVENT_SEQUENCE = 8,   /**< `piece` chooses that side `value` goes first. */
    GALLOPER_EVENT_LAPSE = 9,      /**< `value` of the points saved by `piece` lapse. */
    GALLOPER_EVENT_FILL = 10,      /**< `side` puts `value` chits in the bag. */
    GALLOPER_EVENT_DRAW = 11,      /**< A chit of `side` comes out; `value` are left in all. */
    GALLOPER_EVENT_DISCARD = 12,   /**< Nobody of `side` can take it. */
    GALLOPER_EVENT_SAVE = 13,      /**< `piece` saves, and has `value` points. */
    GALLOPER_EVENT_MOVE = 14,      /**< `piece` moves. */
    GALLOPER_EVENT_ORDER = 15,     /**< `piece` gives an order to `target`. */
    GALLOPER_EVENT_DIVISION = 16,  /**< `piece` gives division order `value`. */
    GALLOPER_EVENT_ACTIONS = 17,   /**< The roll of `piece` stands: `target` has `value` actions. */
    GALLOPER_EVENT_BLUNDER = 18,   /**< `piece` blunders, and loses `value` points. */
    GALLOPER_EVENT_SEND = 19,      /**< `piece` sends `adc` to `target`, with order `value` or 0. */
    GALLOPER_EVENT_RIDE = 20,      /**< That ADC rides, and has the length `value` to go. */
    GALLOPER_EVENT_ARRIVE = 21,    /**< That ADC arrives, with order `value` or 0. */
    GALLOPER_EVENT_OBJECTIVE = 22, /**< That ADC gives `target` objective `value`. */
    GALLOPER_EVENT_LOST = 23,      /**< That ADC is lost, or has nothing left to give. */
    GALLOPER_EVENT_PASS = 24,      /**< `piece` passes order `value` to `target` for a pip. */
    GALLOPER_EVENT_TOO_FAR = 25,   /**< `target`, at `value`, is beyond the radius of `piece`. */
    /** `piece` heeds the order that was sent `value` turns ago. If an ADC bore it, he is `adc`. */
    GALLOPER_EVENT_HEED = 26,
    GALLOPER_EVENT_PIPS = 27,    /**< The roll of `piece` stands: he has `value` pips. */
    GALLOPER_EVENT_DONE = 28,    /**< `piece` is done, and drops `value` pips. */
    GALLOPER_EVENT_PLACE = 29,   /**< `piece` is put somewhere. */
    GALLOPER_EVENT_SPEND = 30,   /**< `piece` uses `value` actions. */
    GALLOPER_EVENT_REMOVE = 31,  /**< `piece` is removed. */
    GALLOPER_EVENT_ATTACH = 32,  /**< `piece` passes to `target`. */
    GALLOPER_EVENT_SET = 33,     /**< The ::galloper_attribute `value` of `piece` is set. */
    GALLOPER_EVENT_CONTACT = 34, /**< `piece` makes contact. */
    GALLOPER_EVENT_SUPERSEDE =
        35, /**< `piece` will never heed order `value`, which `adc` or a pip brought. */
    GALLOPER_EVENT_END_CHIT = 36, /**< An `end` chit comes out; `value` of them are left. */
    GALLOPER_EVENT_REPLACE = 37,  /**< `piece` has a successor, whose name is text `value`. */
    GALLOPER_EVENT_RESTORE = 38,  /**< `piece` comes back. */
    GALLOPER_EVENT_TRANSFER = 39, /**< `piece` passes to `target`, with all under him. */
    GALLOPER_EVENT_RULE = 40,     /**< A setting changes, as text `value` says. */
    GALLOPER_EVENT_NOTE = 41,     /**< Text `value` is noted, for `side` if it is told to one. */
    /** Only in a view: the enemy's `piece` has become active or, if `value` is 0, ceased to be. */
    GALLOPER_EVENT_ACTIVE = 42,
    GALLOPER_EVENT_STOP =
        43 /**< A chart's `/stop` ends the turn of `piece`, who loses `value` points. */
};

/** One thing that a step brought about. */
typedef struct galloper_event {
    galloper_event_kind kind; /**< What happened. */
    int32_t side;             /**< The side concerned, or ::GALLOPER_NONE. */
    int32_t piece;            /**< The piece that acted, or ::GALLOPER_NONE. */
    int32_t target;           /**< The piece acted on, or ::GALLOPER_NONE. */
    int32_t value;            /**< The event's figure. */
    int32_t adc;              /**< The number of the ADC concerned, or 0. */
    galloper_result result;   /**< The roll, for ::GALLOPER_EVENT_ROLL; otherwise zero. */
    int32_t reserved[6];      /**< Zero. */
} galloper_event;

/** An event in a game's history, with all that its sentence says. */
typedef struct galloper_record {
    galloper_event event; /**< The event. */
    int32_t step;         /**< The step that brought it about, from 0; ::GALLOPER_NONE in a view. */
    int32_t turn;         /**< The turn. */
    /** `SET`: the new value. `ACTIONS`: the division order, or 0. `HEED`: the order. */
    int32_t detail;
    galloper_point place; /**< `PLACE`: where the piece is put. */
    int32_t reserved[5];  /**< Zero. */
} galloper_record;

GALLOPER_END_DECLS

#endif
