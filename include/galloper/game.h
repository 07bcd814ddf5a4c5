/**
 * @file
 * The referee: a game that waits for one thing at a time and explains each result.
 */
#ifndef GALLOPER_GAME_H
#define GALLOPER_GAME_H

#include <galloper/odds.h>
#include <galloper/scenario.h>
#include <galloper/step.h>

GALLOPER_BEGIN_DECLS

/**
 * A game in progress. It rolls dice only when it is given the step `roll`. It refers to pieces and
 * sides by their numbers in its scenario, which stay the same whatever happens to them.
 */
typedef struct galloper_game galloper_game;

/** What a game waits for: one of ::galloper_wait_values. */
typedef int32_t galloper_wait;

/** The values of ::galloper_wait. A game goes on while it is above ::GALLOPER_WAIT_OVER. */
enum galloper_wait_values {
    GALLOPER_WAIT_OVER = 0,      /**< Nothing: the game has ended. */
    GALLOPER_WAIT_NEXT = 1,      /**< `next`. */
    GALLOPER_WAIT_DICE = 2,      /**< `roll` or `dice`. */
    GALLOPER_WAIT_CHIT = 3,      /**< `roll` or `chit`. */
    GALLOPER_WAIT_DISTANCE = 4,  /**< `distance`. */
    GALLOPER_WAIT_CHOICE = 5,    /**< One of galloper_game_choices(). */
    GALLOPER_WAIT_OTHER_SIDE = 6 /**< Only in a view: something that its side may not know. */
};

/** Why a game waits: one of ::galloper_reason_values, or 0 for `next`, a chit or the end. */
typedef int32_t galloper_reason;

/** The values of ::galloper_reason. */
enum galloper_reason_values {
    GALLOPER_REASON_INITIATIVE = 1,  /**< Dice for an officer's initiative. */
    GALLOPER_REASON_PERSONALITY = 2, /**< A die for his personality. */
    GALLOPER_REASON_RADIUS = 3,      /**< Dice for his radius. */
    GALLOPER_REASON_ROLLOFF = 4,     /**< Dice for the roll-off. */
    GALLOPER_REASON_INERTIA = 5,     /**< A die against inertia. */
    GALLOPER_REASON_INTERPRET = 6,   /**< A die to read an order. */
    GALLOPER_REASON_PIPS = 7,        /**< A die for pips. */
    GALLOPER_REASON_ORDER = 8,       /**< Dice or a distance for an order. */
    GALLOPER_REASON_RIDE = 9,        /**< The distance that an ADC has to go. */
    GALLOPER_REASON_ACTION = 10,     /**< What an officer does, such as with a chit or a pip. */
    GALLOPER_REASON_OBJECTIVE = 11,  /**< Which objective an ADC delivers. */
    GALLOPER_REASON_SEQUENCE = 12,   /**< Whether to go first or second. */
    GALLOPER_REASON_REROLL = 13,     /**< Whether to keep the roll just made. */
    GALLOPER_REASON_HAZARD = 14      /**< A die for the ride of an ADC. */
};

/**
 * Where a game stands, with all that is needed to answer it. A chit, an order, an ADC or a roll is
 * "in hand" while it is the one that the game is dealing with.
 */
typedef struct galloper_prompt {
    int32_t turn;           /**< The turn; 0 before the first. */
    galloper_wait wait;     /**< What it waits for. */
    galloper_reason reason; /**< Why. */
    int32_t who;      /**< Who rolls, chooses, receives or is measured to; or ::GALLOPER_NONE. */
    int32_t side;     /**< His side, or that of the chit in hand; or ::GALLOPER_NONE. */
    int32_t phase;    /**< Tricorne Wars: the side in its phase; or ::GALLOPER_NONE. */
    int32_t officer;  /**< Who gives the order, or sent the ADC, in hand; or ::GALLOPER_NONE. */
    int32_t unit;     /**< The first unit that an order roll is for, or ::GALLOPER_NONE. */
    int32_t division; /**< The place in `division.orders` of that order, or 0 for one unit. */
    int32_t adc;      /**< The number of the ADC in hand, or 0. */
    int32_t lowest;   /**< The lowest face of the dice awaited or in hand, or 0. */
    int32_t highest;  /**< Their highest face, or 0. */
    int32_t rerolls;  /**< The re-rolls left for them. */
    int32_t steps;    /**< The steps accepted so far. */
    int32_t adcs;     /**< How many ADCs are out on errands. */
    galloper_result result; /**< The roll in hand; for dice awaited, its `request` and `dice`. */
    galloper_point from;    /**< Where a distance is measured from: the ADC, or else `officer`. */
    galloper_point to;      /**< Where it is measured to, which is the place of `who`. */
    int32_t on_map;         /**< 1 if a distance is awaited on a map, so that those two hold. */
    int32_t reserved[4];    /**< Zero. */
} galloper_prompt;

/** An aide-de-camp (ADC) who is out on an errand in a game. */
typedef struct galloper_dispatch {
    int32_t number;       /**< From 1, in the order sent. */
    int32_t from;         /**< Who sent him. */
    int32_t to;           /**< The piece that he rides to. */
    int32_t order;        /**< Tricorne Wars: the order that he carries. Otherwise 0. */
    int32_t turn;         /**< When he was sent. */
    int32_t waiting;      /**< 1 if he has arrived, but the officer has yet to heed him. */
    galloper_point place; /**< Where he is, if the game is on a map. */
    int32_t on_map;       /**< 1 if it is, and 0 if it is by tape. */
    int32_t reserved[3];  /**< Zero. */
} galloper_dispatch;

/**
 * Starts a game. If the scenario has coordinates, the game is on a map, and works out distances
 * for itself unless the rules have `distances.asked`. Otherwise it is by tape, and asks for each.
 * @param dice The stream for `roll`, taken from where it is now. It may be NULL, which allows only
 * real dice.
 */
GALLOPER_API galloper_status galloper_game_new(const galloper_rules *rules,
                                               const galloper_scenario *scenario,
                                               const galloper_dice *dice, galloper_game **game,
                                               galloper_error *error);

/**
 * Whether a piece can start as the scenario says under these rules, with its order and objectives.
 * galloper_game_new() fails at the first that cannot, and this lets a host list them all.
 */
GALLOPER_API galloper_status galloper_scenario_check_piece(const galloper_scenario *scenario,
                                                           int32_t piece,
                                                           const galloper_rules *rules,
                                                           galloper_error *error);

/** Copies a game, with its log and its dice. The copy will roll just what the game would. */
GALLOPER_API galloper_status galloper_game_clone(const galloper_game *game, galloper_game **copy);

/**
 * Copies a game with other dice, so that a search does not see the rolls to come. In the copy's
 * log, the earlier `roll`s are real dice and chits.
 * @param dice The stream for `roll`, taken from where it is now. It may be NULL, which allows only
 * real dice.
 */
GALLOPER_API galloper_status galloper_game_fork(const galloper_game *game,
                                                const galloper_dice *dice, galloper_game **copy);

/**
 * Copies out what one side's player knows, as a game that can be asked anything but cannot be
 * played, saved or hashed. It has no seed and no log. The enemy's secrets are blank, and his pieces
 * that have never been present are not in its scenario. galloper_game_event() gives all of its
 * events from the side's last choice on, rather than those of one step.
 *
 * Pieces have the same ids as in the game, but other numbers, which are the same in each of that
 * side's views. First come the pieces that it knew at the start, in roster order, and then the
 * enemy's others as they entered. Its own ADCs are numbered from 1. A step that the view gives can
 * still be applied to the game as it is.
 * @param side 0 or 1, in roster order.
 */
GALLOPER_API galloper_status galloper_game_view(const galloper_game *game, int32_t side,
                                                galloper_game **view);

/** Frees a game. */
GALLOPER_API void galloper_game_free(galloper_game *game);

/** Copies out the rules now in force, which the caller frees. */
GALLOPER_API galloper_status galloper_game_rules(const galloper_game *game, galloper_rules **rules);

/** Copies out the scenario as it was given, for its ids, names and notes. The caller frees it. */
GALLOPER_API galloper_status galloper_game_scenario(const galloper_game *game,
                                                    galloper_scenario **scenario);

/**
 * Copies out a side as it now stands, for the next battle: without its removed pieces, and with
 * its officers as rolled, their successors and its chain of command. The caller frees it.
 * @param side 0 or 1, in roster order.
 */
GALLOPER_API galloper_status galloper_game_army(const galloper_game *game, int32_t side,
                                                galloper_army **army);

/**
 * Copies out the stream where it is now, which the caller frees.
 * @return ::GALLOPER_ERROR_BLANK if the game has only real dice.
 */
GALLOPER_API galloper_status galloper_game_dice(const galloper_game *game, galloper_dice **dice);

/** What the game waits for; -1 if @p game is NULL. */
GALLOPER_API galloper_wait galloper_game_wait(const galloper_game *game);

/** Says where the game stands. */
GALLOPER_API galloper_status galloper_game_prompt(const galloper_game *game,
                                                  galloper_prompt *prompt);

/** Says in a sentence what the game waits for. */
GALLOPER_API galloper_status galloper_game_prompt_text(const galloper_game *game, char *buffer,
                                                       uint64_t capacity, uint64_t *length);

/**
 * Lists the legal choices, or `next` when the game waits for that.
 * @param steps Receives the first @p capacity of them. With a capacity of 0 it may be NULL.
 * @param count Receives how many there are, even with ::GALLOPER_ERROR_BUFFER.
 */
GALLOPER_API galloper_status galloper_game_choices(const galloper_game *game, galloper_step *steps,
                                                   int32_t capacity, int32_t *count);

/**
 * Takes a step. A refusal says why and changes nothing, not even the stream or the events. The
 * umpire's steps are trusted, so a host keeps them from its players.
 */
GALLOPER_API galloper_status galloper_game_apply(galloper_game *game, const galloper_step *step,
                                                 galloper_error *error);

/** Takes a step in its text form, such as "send ney foy". */
GALLOPER_API galloper_status galloper_game_apply_text(galloper_game *game, const char *text,
                                                      galloper_error *error);

/** Reads a step's text form, without asking whether the step is legal. */
GALLOPER_API galloper_status galloper_game_step_parse(const galloper_game *game, const char *text,
                                                      galloper_step *step, galloper_error *error);

/** Writes a step's text form. */
GALLOPER_API galloper_status galloper_game_step_text(const galloper_game *game,
                                                     const galloper_step *step, char *buffer,
                                                     uint64_t capacity, uint64_t *length);

/** The number of events that the last accepted step brought about; 0 if @p game is NULL. */
GALLOPER_API int32_t galloper_game_event_count(const galloper_game *game);

/** One of those events, counted from 0. */
GALLOPER_API galloper_status galloper_game_event(const galloper_game *game, int32_t index,
                                                 galloper_event *event);

/**
 * Tells one of those events in a sentence.
 * @param index From 0, and below galloper_game_event_count().
 */
GALLOPER_API galloper_status galloper_game_event_text(const galloper_game *game, int32_t index,
                                                      char *buffer, uint64_t capacity,
                                                      uint64_t *length);

/** Counts the events of the first @p steps steps, or with ::GALLOPER_NONE of the whole game. */
GALLOPER_API galloper_status galloper_game_history_count(const galloper_game *game, int32_t steps,
                                                         int32_t *count);

/** One of the events of the whole game, counted from 0. */
GALLOPER_API galloper_status galloper_game_history(const galloper_game *game, int32_t index,
                                                   galloper_record *record);

/**
 * Tells an event of the history in the sentence that it had at the time.
 * @param index From 0, and below galloper_game_history_count().
 */
GALLOPER_API galloper_status galloper_game_history_text(const galloper_game *game, int32_t index,
                                                        char *buffer, uint64_t capacity,
                                                        uint64_t *length);

/**
 * Copies out the rules that were in force just before an event of the history. The caller frees
 * them.
 * @param index From 0, and below galloper_game_history_count().
 */
GALLOPER_API galloper_status galloper_game_history_rules(const galloper_game *game, int32_t index,
                                                         galloper_rules **rules);

/**
 * A name, a rule or a note that the game keeps, by the `value` of its step or its event.
 * @param index That `value`.
 */
GALLOPER_API galloper_status galloper_game_text(const galloper_game *game, int32_t index,
                                                char *buffer, uint64_t capacity, uint64_t *length);

/**
 * A piece's name as it is now: the scenario's, or a successor's.
 * @param piece Its number in the scenario: see galloper_scenario_find().
 */
GALLOPER_API galloper_status galloper_game_name(const galloper_game *game, int32_t piece,
                                                char *buffer, uint64_t capacity, uint64_t *length);

/**
 * One of a piece's attributes, as it is now.
 * @param piece Its number in the scenario: see galloper_scenario_find().
 * @param value Receives it, in the form that ::galloper_attribute_values gives.
 */
GALLOPER_API galloper_status galloper_game_get(const galloper_game *game, int32_t piece,
                                               galloper_attribute attribute, int32_t *value);

/**
 * The chits that a side has in the bag, or all of them for ::GALLOPER_NONE. With `chits.end`,
 * ::GALLOPER_COLOUR_END counts those.
 * @return ::GALLOPER_ERROR_BLANK under Tricorne Wars.
 */
GALLOPER_API galloper_status galloper_game_chits(const galloper_game *game, int32_t side,
                                                 int32_t *count);

/**
 * One of the ADCs that are out, counted from 0 in the order sent.
 * @param index Below the prompt's `adcs`. It is not the ADC's `number`.
 */
GALLOPER_API galloper_status galloper_game_adc(const galloper_game *game, int32_t index,
                                               galloper_dispatch *dispatch);

/**
 * An accepted step, counted from 0. A `roll` has what it gave: its `faces`, or as its `value`
 * the colour drawn.
 * @param index Below the prompt's `steps`.
 */
GALLOPER_API galloper_status galloper_game_log(const galloper_game *game, int32_t index,
                                               galloper_step *step);

/** Takes back the last @p steps steps, and puts the stream back with them. */
GALLOPER_API galloper_status galloper_game_undo(galloper_game *game, int32_t steps);

/** Says beforehand how many rolls and draws, seeded or real, that undo would take back. */
GALLOPER_API galloper_status galloper_game_rolls_in_last(const galloper_game *game, int32_t steps,
                                                         int32_t *rolls);

/**
 * A hash of the state, as 64 hex digits, the same on every platform. It covers the settings that
 * decide rulings and all that later rulings depend on, with the pieces' ids, but no name, note,
 * seed or log. A removed piece counts only as removed.
 */
GALLOPER_API galloper_status galloper_game_hash(const galloper_game *game, char *buffer,
                                                uint64_t capacity, uint64_t *length);

/**
 * The odds of the dice or the chit that the game waits for, before any re-roll. The outcomes of
 * a draw are colours.
 * @param unit When one order roll is for several units, the one whose odds are wanted.
 * ::GALLOPER_NONE means the prompt's `unit`.
 * @return ::GALLOPER_ERROR_REFUSED if it waits for neither.
 */
GALLOPER_API galloper_status galloper_game_odds(const galloper_game *game, int32_t unit,
                                                galloper_odds *odds);

GALLOPER_END_DECLS

#endif
