/**
 * @file
 * Computer players, which are called commanders, and simulations of many games.
 *
 * An experiment is a set of rules, a scenario, a seed and a commander who plays both sides. A tally
 * holds an experiment and the totals of the games that have been played in it. Each thing that it
 * counts is a measure, and each figure that you can read from it is a row.
 */
#ifndef GALLOPER_SIMULATION_H
#define GALLOPER_SIMULATION_H

#include <galloper/game.h>

GALLOPER_BEGIN_DECLS

/** Who plays: one of ::galloper_commander_values. */
typedef int32_t galloper_commander;

/** The values of ::galloper_commander. */
enum galloper_commander_values {
    GALLOPER_COMMANDER_STANDARD = 1, /**< Follows the rules of thumb in the manual. */
    GALLOPER_COMMANDER_RANDOM = 2,   /**< Takes any legal choice, each as likely as the next. */
    GALLOPER_COMMANDER_PLANNER = 3,  /**< Plans each general's turn by the exact odds. */
    GALLOPER_COMMANDER_HOST = 4      /**< Your own program, through galloper_tally_add(). */
};

/**
 * Asks a commander for his next step, without applying it. The game is unchanged, and so are the
 * rolls to come. Ask again after every step, because he follows a `move` or an order with the
 * umpire's steps that move the piece on the map.
 *
 * If @p game is one side's view, he plays only that side. He chooses as he would in the whole game,
 * except that a view has no seed, so his random choices are those of a game without one.
 * @param side The side that he plays. With ::GALLOPER_NONE he plays both. He then also gives the
 *     step `next`, and the step `roll` if the game has a seed.
 * @return ::GALLOPER_ERROR_REFUSED if the next step is not his to give. He never gives a distance.
 */
GALLOPER_API galloper_status galloper_commander_step(galloper_commander commander,
                                                     const galloper_game *game, int32_t side,
                                                     galloper_step *step, galloper_error *error);

/**
 * Lets a commander play until the game needs something that he cannot give, such as a distance, or
 * until it is over. To try out how a game might go without learning its real rolls, let him play a
 * copy from galloper_game_fork().
 * @param side As for galloper_commander_step().
 * @param last_turn The number of the last turn to play. He stops before the `next` that would end
 *     it. With 0 he plays to the end of the game, which is refused if he has both sides and the
 *     game has no end.
 * @param steps Gets the number of steps applied, which may be 0. May be NULL.
 */
GALLOPER_API galloper_status galloper_commander_play(galloper_commander commander,
                                                     galloper_game *game, int32_t side,
                                                     int32_t last_turn, int32_t *steps,
                                                     galloper_error *error);

/** An experiment (rules, scenario, seed and commander), and the totals of its games so far. */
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
 * The values of ::galloper_measure. A measure has rows for each side, and one that is "by piece"
 * has rows for each piece.
 *
 * Some measures give the first turn in which something happens. In their distributions, bin 0 means
 * "from the start", and a game in which it never happened is in no bin. The mean counts such a game
 * as the turn after the last, and is then "cut short": the true mean may be higher.
 */
enum galloper_measure_values {
    /** The share of the brigades present that get an action: by turn, and in all. */
    GALLOPER_MEASURE_ACTING = 1,
    /** The actions given: by turn, and in a game. */
    GALLOPER_MEASURE_ACTIONS = 2,
    /** The chits that the players draw: by turn, and in a game. */
    GALLOPER_MEASURE_DRAWS = 3,
    /** The rolls that players make: by turn, and in a game. A roll-off counts for both sides. */
    GALLOPER_MEASURE_ROLLS = 4,
    /** The first turn in which any brigade acts: its distribution, its mean, and the share of games
     * that have one. */
    GALLOPER_MEASURE_FIRST_ACTION = 5,
    /** The same for the first turn in which any brigade reaches one of its objectives. */
    GALLOPER_MEASURE_FIRST_OBJECTIVE = 6,
    /** The same for the first turn in which a piece is present and active; only by piece. */
    GALLOPER_MEASURE_ACTIVATED = 7,
    /** Blunders in a game. */
    GALLOPER_MEASURE_BLUNDERS = 8,
    /** Chits in a game that were saved by a general with nobody left to order or to activate. */
    GALLOPER_MEASURE_IDLE = 9,
    /** Saved points in a game that were lost unspent. Most of them began as idle chits. */
    GALLOPER_MEASURE_LAPSED = 10,
    /** Chits in a game that nobody could take. */
    GALLOPER_MEASURE_DISCARDED = 11,
    /** The share of roll-offs won. */
    GALLOPER_MEASURE_ROLLOFFS = 12,
    /**
     * The turns from the sending of an order until it is obeyed, where 0 is the same turn; also by
     * piece. The mean is all the turns of waiting, even for orders that were never obeyed, divided
     * by the orders that were obeyed. The distribution covers all the orders that were sent.
     */
    GALLOPER_MEASURE_OBEDIENCE = 13,
    /** The share of orders that are misread; also by piece. */
    GALLOPER_MEASURE_MISREAD = 14,
    /** An officer's pips when he has somebody to order: distribution and mean; also by piece. */
    GALLOPER_MEASURE_PIPS = 15,
    /** The mean number of pieces that need his order in those turns; also by piece. */
    GALLOPER_MEASURE_NEEDED = 16,
    /** The share of those turns in which he has too few pips for them; also by piece. */
    GALLOPER_MEASURE_SHORT = 17,
    /** Of the brigades that have arrived, the share that have acted: by turn, and at the end. */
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
    GALLOPER_KNOWN_VALUE = 1,   /**< There is a value, but too few games for an interval. */
    GALLOPER_KNOWN_INTERVAL = 2 /**< The value and its interval. */
};

/** An estimate and its 95% interval. */
typedef struct galloper_estimate {
    double value;         /**< The estimate. */
    double low;           /**< The interval's lower end. */
    double high;          /**< Its upper end. */
    galloper_known known; /**< Which of those three could be worked out. */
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
    uint64_t denominator;       /**< The sum of what it is counted out of. */
    galloper_estimate estimate; /**< Their ratio. */
    int32_t reserved[4];        /**< Zero. */
} galloper_row;

/** The size of a tally, and who played its games. */
typedef struct galloper_summary {
    uint64_t games;               /**< The games played. */
    uint64_t steps;               /**< The steps applied in them all. */
    int32_t rows;                 /**< The rows that can be read. */
    galloper_commander commander; /**< Who played both sides. */
    int32_t revision;             /**< The revision of the way that he plays. */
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
 * Makes a tally with no games in it. The setting `turns` must not be 0, and a built-in commander
 * needs a scenario in which every piece has coordinates. Game number i will use stream number i of
 * @p dice, from position 0.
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
 * Plays @p count games, starting with number @p first, and adds them to the tally. None of them may
 * be in it already.
 * @param first Games are numbered from 0. To go on from a run of 100, give 100.
 */
GALLOPER_API galloper_status galloper_tally_run(galloper_tally *tally, uint64_t first,
                                                uint64_t count, galloper_error *error);

/**
 * Adds a game that your program has played, with any steps, to a tally of
 * ::GALLOPER_COMMANDER_HOST. The game must be over, and must have begun with the tally's rules and
 * scenario. It can have any dice, but galloper_tally_compare() sees small changes best if the games
 * came from galloper_tally_game().
 * @param number The game's number in the experiment, which must not be in the tally already.
 */
GALLOPER_API galloper_status galloper_tally_add(galloper_tally *tally, uint64_t number,
                                                const galloper_game *game, galloper_error *error);

/**
 * Adds the games of another tally of the same experiment. No game may be in both.
 *
 * A tally from release 1.0 cannot be paired and lacks the later measures, and so does any tally
 * that it is merged with. A tally of Tricorne Wars from before release 1.2 can be merged only with
 * another from before 1.2.
 */
GALLOPER_API galloper_status galloper_tally_merge(galloper_tally *tally,
                                                  const galloper_tally *other,
                                                  galloper_error *error);

/**
 * Plays one game of the experiment to its end, with a log, so that you can read or save it. The
 * caller frees the game. This is also the way to get the rules, scenario and seed of a tally that
 * was read from a file.
 *
 * The commander plays as he does in this release, whichever revision the tally has. If he is
 * ::GALLOPER_COMMANDER_HOST, you get the game at its start, to play for yourself.
 * @param number From 0. The tally need not have played that game.
 */
GALLOPER_API galloper_status galloper_tally_game(const galloper_tally *tally, uint64_t number,
                                                 galloper_game **game, galloper_error *error);

/** Says how many games and rows a tally has, and who played them. */
GALLOPER_API galloper_status galloper_tally_summary(const galloper_tally *tally,
                                                    galloper_summary *summary);

/**
 * Gets one row, counting from 0. Rows that differ only in their bin come together, with the lowest
 * bin first.
 * @param index Below the summary's `rows`.
 */
GALLOPER_API galloper_status galloper_tally_row(const galloper_tally *tally, int32_t index,
                                                galloper_row *row);

/**
 * Finds the row with the `measure`, `shape`, `side`, `piece` and `bin` of @p key.
 * With ::GALLOPER_NONE for both `side` and `piece`, it gives the two sides together, which
 * galloper_tally_row() never does. For a first turn, that is the mean of the sides or the pieces.
 * Roll-offs, distributions and turns after the hundredth have no such row.
 * @return ::GALLOPER_ERROR_UNKNOWN if this tally has none.
 */
GALLOPER_API galloper_status galloper_tally_find(const galloper_tally *tally,
                                                 const galloper_row *key, galloper_row *row);

/**
 * Compares a figure of a variant with one of a baseline. Each key is as for galloper_tally_find().
 * There are two because a piece may have a different number in each scenario.
 *
 * Tallies with the same seed and the same game numbers are paired: the luck that their games share
 * is taken out, which can make the interval many times narrower. If the interval includes 0, the
 * difference could be luck.
 *
 * The difference is ::GALLOPER_KNOWN_NOTHING if the figures are not alike. That is so for a mean
 * that is cut short in games of different `turns`, and for obedience if only one of the tallies is
 * from before release 1.2.
 */
GALLOPER_API galloper_status galloper_tally_compare(const galloper_tally *baseline,
                                                    const galloper_row *baseline_key,
                                                    const galloper_tally *variant,
                                                    const galloper_row *variant_key,
                                                    galloper_comparison *comparison);

/**
 * Subtracts the baseline's estimate from the variant's, taking them to be independent. For runs
 * from one seed the interval is wider than it need be, so prefer galloper_tally_compare().
 */
GALLOPER_API galloper_status galloper_estimate_difference(const galloper_estimate *baseline,
                                                          const galloper_estimate *variant,
                                                          galloper_estimate *difference);

GALLOPER_END_DECLS

#endif
