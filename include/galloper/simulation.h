/**
 * @file
 * Built-in commanders, and tallies of the many games that they play.
 */
#ifndef GALLOPER_SIMULATION_H
#define GALLOPER_SIMULATION_H

#include <galloper/game.h>

GALLOPER_BEGIN_DECLS

/** Who plays: one of ::galloper_commander_values. */
typedef int32_t galloper_commander;

/** The values of ::galloper_commander. */
enum galloper_commander_values {
    GALLOPER_COMMANDER_STANDARD = 1, /**< Plays sensibly, by the doctrine in the manual. */
    GALLOPER_COMMANDER_RANDOM = 2,   /**< Takes any legal choice, each as likely as the next. */
    GALLOPER_COMMANDER_PLANNER = 3,  /**< Plans each general's turn by the exact odds. */
    GALLOPER_COMMANDER_HOST = 4 /**< Not built in: a tally's games come by galloper_tally_add(). */
};

/**
 * Asks a commander for his next step. The game is unchanged, and so are the rolls to come. Ask
 * after every step: he follows a `move` or an order with the umpire's steps that carry it out.
 * On a side's view he plays that side alone, as he would in the game, except that his own dice are
 * those of a game with no seed.
 * @param side The side that he plays. With ::GALLOPER_NONE he plays both, and gives `next` as
 *     well, and `roll` if the game has a seed.
 * @return ::GALLOPER_ERROR_REFUSED if the next step is not his to give. A distance never is.
 */
GALLOPER_API galloper_status galloper_commander_step(galloper_commander commander,
                                                     const galloper_game *game, int32_t side,
                                                     galloper_step *step, galloper_error *error);

/**
 * Applies a commander's steps until the next is not his, as at the game's end or at a distance.
 * For a rollout that does not see the game's own rolls, play on a galloper_game_fork().
 * @param side As for galloper_commander_step().
 * @param last_turn He stops before the `next` that would end this turn, counted as the game counts
 *     them. With 0 he plays on to the end, which is refused for both sides of a game that has none.
 * @param steps Gets the number of steps applied, which may be 0. May be NULL.
 */
GALLOPER_API galloper_status galloper_commander_play(galloper_commander commander,
                                                     galloper_game *game, int32_t side,
                                                     int32_t last_turn, int32_t *steps,
                                                     galloper_error *error);

/** An experiment (rules, scenario, seed and commander), and sums over its games so far. */
typedef struct galloper_tally galloper_tally;

/** How to read a measure's rows: one of ::galloper_shape_values. */
typedef int32_t galloper_shape;

/** The values of ::galloper_shape. */
enum galloper_shape_values {
    GALLOPER_SHAPE_MEAN = 1,          /**< One row: a mean. */
    GALLOPER_SHAPE_SHARE = 2,         /**< One row: a share, from 0 to 1. */
    GALLOPER_SHAPE_MEAN_BY_TURN = 3,  /**< A mean for each turn, which is the row's `bin`. */
    GALLOPER_SHAPE_SHARE_BY_TURN = 4, /**< A share for each turn. */
    GALLOPER_SHAPE_DISTRIBUTION = 5   /**< The share of cases that had each value of `bin`. */
};

/** What a row of a tally counts: one of ::galloper_measure_values. Later releases may add more. */
typedef int32_t galloper_measure;

/**
 * The values of ::galloper_measure. All are by side; "by piece" adds rows for each piece. In the
 * distribution of a first turn, bin 0 is "from the start", and the games in no bin are "never".
 * Its mean counts those as the turn after the last.
 */
enum galloper_measure_values {
    /** The share of the brigades present that get an action: by turn, and in all. */
    GALLOPER_MEASURE_ACTING = 1,
    /** The actions given: by turn, and in a game. */
    GALLOPER_MEASURE_ACTIONS = 2,
    /** The chits that the players draw: by turn, and in a game. */
    GALLOPER_MEASURE_DRAWS = 3,
    /** The rolls that they make: by turn, and in a game. A roll-off counts for both sides. */
    GALLOPER_MEASURE_ROLLS = 4,
    /** The turn when a brigade first acts: its distribution, its mean, and how often it comes. */
    GALLOPER_MEASURE_FIRST_ACTION = 5,
    /** Likewise the turn when a brigade first reaches one of its objectives. */
    GALLOPER_MEASURE_FIRST_OBJECTIVE = 6,
    /** Likewise the turn when a division or brigade is first present and active; only by piece. */
    GALLOPER_MEASURE_ACTIVATED = 7,
    /** Blunders in a game. */
    GALLOPER_MEASURE_BLUNDERS = 8,
    /** Chits in a game that were saved by a general with nobody left to order or to activate. */
    GALLOPER_MEASURE_IDLE = 9,
    /** Points in a game that lapsed, or were lost to a blunder or a stop. Most began as idle chits.
     */
    GALLOPER_MEASURE_LAPSED = 10,
    /** Chits in a game that nobody could take. */
    GALLOPER_MEASURE_DISCARDED = 11,
    /** The share of roll-offs won. */
    GALLOPER_MEASURE_ROLLOFFS = 12,
    /**
     * An order's delay, where 0 is the turn of dispatch; also by piece. The mean is the turns
     * waited, even by orders never heeded, over the orders heeded. The distribution is over all
     * orders sent.
     */
    GALLOPER_MEASURE_OBEDIENCE = 13,
    /** The share of orders that are misread; also by piece. */
    GALLOPER_MEASURE_MISREAD = 14,
    /** An officer's pips when he has somebody to order: distribution and mean; also by piece. */
    GALLOPER_MEASURE_PIPS = 15,
    /** The mean number of his own pieces that need his order then; also by piece. */
    GALLOPER_MEASURE_NEEDED = 16,
    /** The share of those turns with fewer pips than that; also by piece. */
    GALLOPER_MEASURE_SHORT = 17,
    /** The share of the brigades come so far that have ever acted: by turn, and at the end. */
    GALLOPER_MEASURE_ACTED = 18,
    /** The actions that are spent: by turn, and in a game. */
    GALLOPER_MEASURE_USED = 19,
    /** The actions that a brigade on the field gets in a turn: by turn up to 100, and in all. */
    GALLOPER_MEASURE_BRIGADE_ACTIONS = 20
};

/** How much of an estimate its games can give: one of ::galloper_known_values. */
typedef int32_t galloper_known;

/** The values of ::galloper_known. */
enum galloper_known_values {
    GALLOPER_KNOWN_NOTHING = 0, /**< No game gave a value. */
    GALLOPER_KNOWN_VALUE = 1,   /**< Too few did for an interval. */
    GALLOPER_KNOWN_INTERVAL = 2 /**< The value and its interval. */
};

/** An estimate and its 95% interval. */
typedef struct galloper_estimate {
    double value;         /**< The estimate. */
    double low;           /**< The interval's lower end. */
    double high;          /**< Its upper end. */
    galloper_known known; /**< Which of those mean anything. */
    int32_t reserved[3];  /**< Zero. */
} galloper_estimate;

/** One figure of a tally: a ratio of two sums over its games. */
typedef struct galloper_row {
    galloper_measure measure;   /**< What is counted. */
    galloper_shape shape;       /**< How to read it. */
    int32_t side;               /**< For which side. */
    int32_t piece;              /**< For which piece; ::GALLOPER_NONE for the whole side. */
    int32_t bin;                /**< The turn or the value, if the shape has one; otherwise 0. */
    int32_t last;               /**< 1 for "or more": of the bin, or of a mean that is cut short. */
    uint64_t numerator;         /**< The sum of what is counted. */
    uint64_t denominator;       /**< The sum of its cases. */
    galloper_estimate estimate; /**< Their ratio. */
    int32_t reserved[4];        /**< Zero. */
} galloper_row;

/** The size of a tally, and who played its games. */
typedef struct galloper_summary {
    uint64_t games;               /**< The games played. */
    uint64_t steps;               /**< The steps applied in them all. */
    int32_t rows;                 /**< The rows that can be read. */
    galloper_commander commander; /**< Who played both sides. */
    int32_t revision;             /**< The revision of his doctrine. */
    int32_t inert;                /**< 1 if there are games, and nobody acted in any. */
    int32_t reserved[4];          /**< Zero. */
} galloper_summary;

/** How a figure of one tally differs from that of another. */
typedef struct galloper_comparison {
    galloper_estimate difference; /**< The variant less the baseline. */
    int32_t paired;               /**< 1 if the luck that their games share was taken out. */
    int32_t identical;            /**< 1 if 20 or more shared games never told them apart. */
    int32_t reserved[4];          /**< Zero. */
} galloper_comparison;

/**
 * Sets up an experiment with no games yet. `turns` must not be 0, and a built-in commander needs
 * coordinates. Game i uses stream number i of @p dice, from position 0.
 */
GALLOPER_API galloper_status galloper_tally_new(const galloper_rules *rules,
                                                const galloper_scenario *scenario,
                                                const galloper_dice *dice,
                                                galloper_commander commander,
                                                galloper_tally **tally, galloper_error *error);

/** Copies a tally. */
GALLOPER_API galloper_status galloper_tally_clone(const galloper_tally *tally,
                                                  galloper_tally **copy);

/** Frees a tally. */
GALLOPER_API void galloper_tally_free(galloper_tally *tally);

/**
 * Plays @p count games from number @p first on, and adds them. None may be in it already.
 * @param first Games are numbered from 0. To go on from a run of 100, give 100.
 */
GALLOPER_API galloper_status galloper_tally_run(galloper_tally *tally, uint64_t first,
                                                uint64_t count, galloper_error *error);

/**
 * Adds a game that the host has played, with any steps, to a tally of ::GALLOPER_COMMANDER_HOST.
 * It must be over, and have begun with the tally's rules and scenario. Its dice may be any, but
 * pairing gains only from those of galloper_tally_game().
 * @param number The game's number in the experiment, which must not be in the tally already.
 */
GALLOPER_API galloper_status galloper_tally_add(galloper_tally *tally, uint64_t number,
                                                const galloper_game *game, galloper_error *error);

/**
 * Adds the games of another tally of the same experiment. The two may have none in common. If
 * either was made by release 1.0, so that it lacks pairing and the later measures, the sum does
 * too. One of Tricorne Wars from before release 1.2 can be added only to another such.
 */
GALLOPER_API galloper_status galloper_tally_merge(galloper_tally *tally,
                                                  const galloper_tally *other,
                                                  galloper_error *error);

/**
 * Plays one game of the experiment to its end with a log, to be read or saved. The caller frees
 * it. It also gives the rules, scenario and seed of a tally that was read from a file. This
 * release's commander plays it, whichever revision the tally has. A host's game is given at its
 * start, for the host to play.
 * @param number From 0. The tally need not have played that game.
 */
GALLOPER_API galloper_status galloper_tally_game(const galloper_tally *tally, uint64_t number,
                                                 galloper_game **game, galloper_error *error);

/** Says how large a tally is. */
GALLOPER_API galloper_status galloper_tally_summary(const galloper_tally *tally,
                                                    galloper_summary *summary);

/**
 * One row, counted from 0. Rows that differ only in their bin are together, in ascending order.
 * @param index Below the summary's `rows`.
 */
GALLOPER_API galloper_status galloper_tally_row(const galloper_tally *tally, int32_t index,
                                                galloper_row *row);

/**
 * Finds the row with the `measure`, `shape`, `side`, `piece` and `bin` of @p key.
 * With ::GALLOPER_NONE for both `side` and `piece`, it gives the two sides together, which
 * galloper_tally_row() never does. That of a first turn is the mean over its sides or its pieces.
 * Roll-offs, distributions and turns after the hundredth have no such row.
 * @return ::GALLOPER_ERROR_UNKNOWN if this tally has none.
 */
GALLOPER_API galloper_status galloper_tally_find(const galloper_tally *tally,
                                                 const galloper_row *key, galloper_row *row);

/**
 * Compares a figure of a variant with one of a baseline. Each key is as for galloper_tally_find();
 * the two differ where rosters do. Tallies with the same seed and game numbers are paired, which
 * can narrow the interval many times. If it holds 0, the difference is within noise.
 *
 * Nothing is known of the difference between figures that are unlike: a first turn's mean that is
 * cut short at different `turns`, or obedience from before release 1.2 and from since.
 */
GALLOPER_API galloper_status galloper_tally_compare(const galloper_tally *baseline,
                                                    const galloper_row *baseline_key,
                                                    const galloper_tally *variant,
                                                    const galloper_row *variant_key,
                                                    galloper_comparison *comparison);

/** The variant less the baseline, taken as independent. For runs from one seed, that errs wide. */
GALLOPER_API galloper_status galloper_estimate_difference(const galloper_estimate *baseline,
                                                          const galloper_estimate *variant,
                                                          galloper_estimate *difference);

GALLOPER_END_DECLS

#endif
