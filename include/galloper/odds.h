/**
 * @file
 * Exact odds, found by running the real rolls over every face.
 */
#ifndef GALLOPER_ODDS_H
#define GALLOPER_ODDS_H

#include <galloper/roll.h>

GALLOPER_BEGIN_DECLS

/**
 * The outcome in ::galloper_odds that is not a number of actions. A ::galloper_result gives a
 * blunder as an outcome of 0 with a `special`; odds keep it apart from the other rolls of 0.
 */
enum galloper_outcome_values {
    GALLOPER_OUTCOME_BLUNDER = -1 /**< An order roll's blunder. It is worth no actions. */
};

/** An exact number, in lowest terms. */
typedef struct galloper_fraction {
    uint64_t numerator;   /**< Above the line. */
    uint64_t denominator; /**< Below it; never 0. */
} galloper_fraction;

/** The chance of each possible outcome, as weights that add up to the denominator. */
typedef struct galloper_odds {
    uint64_t denominator; /**< The sum of the weights, in lowest terms. */
    uint64_t weights[32]; /**< One for each outcome; none is 0. */
    int32_t outcomes[32]; /**< In ascending order: see ::galloper_roll_values and
                             ::GALLOPER_OUTCOME_BLUNDER. */
    int32_t count;        /**< How many outcomes there are. */
    int32_t reserved[5];  /**< Zero. */
} galloper_odds;

/**
 * Whether to roll again, and what each choice is worth. The worth is the mean outcome, or the
 * chance of the outcome that is needed.
 */
typedef struct galloper_advice {
    galloper_fraction if_kept;     /**< The worth of keeping the roll. */
    galloper_fraction if_rerolled; /**< That of rolling again and then playing the best way. */
    int32_t reroll;                /**< 1 if rolling again is allowed and worth more. */
    int32_t reserved[5];           /**< Zero. */
} galloper_advice;

/** The odds of a roll. A tied roll-off is rolled again, so a tie is not listed. */
GALLOPER_API galloper_status galloper_odds_roll(const galloper_rules *rules,
                                                const galloper_request *request,
                                                galloper_odds *odds);

/**
 * The odds of pips or of an order roll that is rolled again, up to @p rerolls times, exactly when
 * that is better. A blunder always stands. No re-roll is held back for later rolls. More than 100
 * re-rolls are out of range, and more than a dozen can give ::GALLOPER_ERROR_OVERFLOW.
 * @param need With 0, it aims for the best mean. Otherwise it aims for this outcome or more.
 */
GALLOPER_API galloper_status galloper_odds_rerolled(const galloper_rules *rules,
                                                    const galloper_request *request,
                                                    int32_t rerolls, int32_t need,
                                                    galloper_odds *odds);

/**
 * The chance that an order roll ends the general's turn with a chart's `/stop`, which its outcome
 * does not show. A blunder is not a stop, and nor is a throw that he re-rolls.
 * @param rerolls As for galloper_odds_rerolled(), whose method he follows.
 * @param need Likewise.
 */
GALLOPER_API galloper_status galloper_odds_stop(const galloper_rules *rules,
                                                const galloper_request *request, int32_t rerolls,
                                                int32_t need, galloper_fraction *chance);

/**
 * Advises whether to keep a roll or throw again, by the method of galloper_odds_rerolled().
 * @param result The roll that has just been made.
 * @param rerolls How many re-rolls are left: 1 or more.
 * @param need With 0, it aims for the best mean. Otherwise it aims for this outcome or more.
 * @return ::GALLOPER_ERROR_RULES if these rules give its faces another outcome.
 */
GALLOPER_API galloper_status galloper_odds_advise(const galloper_rules *rules,
                                                  const galloper_result *result, int32_t rerolls,
                                                  int32_t need, galloper_advice *advice);

/**
 * Tricorne Wars: the chance that an officer has acted on a changed order within some turns. They
 * begin with the one in which his commander-in-chief sends it, so 3 @p turns cover delays of 0 to
 * 2. With `inertia.opening`, it is sent in the game's first turn.
 * @param request His `personality`, `initiative` and `current` order; the new `order` and its
 *     `sender`; and the `distance` that the ADC has to ride. Its `roll` is ignored.
 * @param acted Receives the chance that the ADC has come through and he has beaten inertia.
 * @param as_written Receives the chance that he has also read the order rightly.
 */
GALLOPER_API galloper_status galloper_odds_obeyed(const galloper_rules *rules,
                                                  const galloper_request *request, int32_t turns,
                                                  galloper_fraction *acted,
                                                  galloper_fraction *as_written);

/**
 * As galloper_odds_obeyed(), for an order that goes on down a chain of command. Each officer passes
 * on his own reading of it, with his first pip. An ADC who is lost is not replaced.
 * @param chain The first is as that function's request. Each of the others is directly under the
 *     one before, and has his `personality`, `initiative` and `current` order, and the `distance`
 *     that an ADC has to ride to him: 0 if he is within the radius, and so needs none. The last may
 *     be the troops, who have no personality and no initiative, and obey at once.
 * @param count How many there are: 1 to 63.
 * @param turns How many turns are covered, from the one in which the order is sent.
 * @param acted Receives the chance that the last of the chain has acted on the order.
 * @param as_written Receives the chance of that, with the order as the commander-in-chief wrote it.
 */
GALLOPER_API galloper_status galloper_odds_chain(const galloper_rules *rules,
                                                 const galloper_request *chain, int32_t count,
                                                 int32_t turns, galloper_fraction *acted,
                                                 galloper_fraction *as_written);

/**
 * The mean number of turns from sending an order until the last of a chain acts on it, if no ADC
 * is lost.
 * @param chain As for galloper_odds_chain(), but the order and its sender make no difference.
 * @param count How many there are: 1 for one officer.
 * @return ::GALLOPER_ERROR_BLANK if the order can never be acted on.
 */
GALLOPER_API galloper_status galloper_odds_delay(const galloper_rules *rules,
                                                 const galloper_request *chain, int32_t count,
                                                 galloper_fraction *mean);

/**
 * The chance of exactly one outcome.
 * @param outcome As in the `outcomes` of the odds, where a blunder is ::GALLOPER_OUTCOME_BLUNDER.
 */
GALLOPER_API galloper_status galloper_odds_of(const galloper_odds *odds, int32_t outcome,
                                              galloper_fraction *chance);

/**
 * The chance of an outcome or a higher one.
 * @param outcome As in the `outcomes` of the odds, where a blunder is ::GALLOPER_OUTCOME_BLUNDER.
 */
GALLOPER_API galloper_status galloper_odds_at_least(const galloper_odds *odds, int32_t outcome,
                                                    galloper_fraction *chance);

/** The mean outcome, with a blunder counted as 0. */
GALLOPER_API galloper_status galloper_odds_mean(const galloper_odds *odds, galloper_fraction *mean);

GALLOPER_END_DECLS

#endif
