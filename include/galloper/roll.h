/**
 * @file
 * The nine kinds of roll. Each is a pure function, which takes the faces that the dice showed and
 * gives a result with the working behind it. The manual's page on the rules describes them.
 */
#ifndef GALLOPER_ROLL_H
#define GALLOPER_ROLL_H

#include <galloper/dice.h>
#include <galloper/length.h>
#include <galloper/rules.h>

GALLOPER_BEGIN_DECLS

/** A kind of roll: one of ::galloper_roll_values. */
typedef int32_t galloper_roll;

/** The values of ::galloper_roll, each with its dice and the meaning of its outcome. */
enum galloper_roll_values {
    GALLOPER_ROLL_INITIATIVE = 1,  /**< Two d3. The outcome is the initiative. */
    GALLOPER_ROLL_PERSONALITY = 2, /**< A d4. The outcome is a ::galloper_personality. */
    GALLOPER_ROLL_RADIUS = 3,      /**< Three average dice. The outcome is in whole inches. */
    GALLOPER_ROLL_ROLLOFF = 4,   /**< A d6 each. The outcome is the winner, 0 or 1; -1 is a tie. */
    GALLOPER_ROLL_INERTIA = 5,   /**< A d6. The outcome is 1 for a pass and 0 for a failure. */
    GALLOPER_ROLL_INTERPRET = 6, /**< A d6. The outcome is the order as it is read. */
    GALLOPER_ROLL_PIPS = 7,      /**< A d6. The outcome is the pips, by `pips.chart`. */
    GALLOPER_ROLL_ORDER = 8,     /**< `order.dice`. The outcome is the actions: 0 for a blunder. */
    GALLOPER_ROLL_HAZARD =
        9 /**< A d6. The outcome is 1 if the ADC rides on, and 0 if he is lost. */
};

/** An officer's character: one of ::galloper_personality_values, or 0 for none. */
typedef int32_t galloper_personality;

/** The values of ::galloper_personality. */
enum galloper_personality_values {
    GALLOPER_PERSONALITY_POLITICAL = 1,  /**< Looks to his career, and often holds. */
    GALLOPER_PERSONALITY_AGGRESSIVE = 2, /**< Quick, and reads orders boldly. */
    GALLOPER_PERSONALITY_STEADY = 3,     /**< Quick, and seldom errs. */
    GALLOPER_PERSONALITY_CAREFUL = 4     /**< Slow, and reads orders timidly. */
};

/** What overrode a roll's arithmetic: one of ::galloper_special_values, or 0 for nothing. */
typedef int32_t galloper_special;

/** The values of ::galloper_special. */
enum galloper_special_values {
    GALLOPER_SPECIAL_BLUNDER = 1, /**< An order roll of `order.blunder` or less. */
    GALLOPER_SPECIAL_PERFECT = 2, /**< An order roll of `order.perfect` or more. */
    GALLOPER_SPECIAL_FAIL = 3,    /**< An inertia roll of `inertia.fail` or more. */
    GALLOPER_SPECIAL_HOLD = 4,    /**< The chart says that the order is read as Hold. */
    GALLOPER_SPECIAL_RANGE = 5,   /**< The brigade is beyond `order.range`. */
    GALLOPER_SPECIAL_STOP = 6     /**< The chart says `/stop`, which ends the general's turn. */
};

/** Everything about a roll but its faces. A roll ignores the fields that it does not use. */
typedef struct galloper_request {
    galloper_roll roll;               /**< Which roll. */
    galloper_personality personality; /**< Inertia, interpretation: the officer's. */
    int32_t initiative;               /**< Inertia, pips: the officer's, or 0 in the first turn of
                                         `inertia.opening`. Roll-off: side 0's. */
    int32_t rival;                    /**< Roll-off: side 1's initiative. */
    int32_t current;                  /**< Inertia: the order that he is on now, or 0. */
    int32_t order;                    /**< Interpretation: the order as written. */
    galloper_personality sender;      /**< Interpretation: the sender's personality, or 0. */
    int32_t foot;                     /**< Radius: 1 if the outcome is to be the foot radius. */
    int32_t general;                  /**< Order: the general's rating. */
    int32_t brigade;                  /**< Order: the brigade's rating. */
    galloper_length distance;         /**< Order: from the general to the brigade. */
    int32_t reserved[5];              /**< Zero. */
} galloper_request;

/** A roll and all that a player needs to check it. */
typedef struct galloper_result {
    galloper_request request; /**< What was rolled for. */
    int32_t dice;             /**< How many dice. */
    int32_t faces[3];         /**< What they showed; 0 for a die not rolled. */
    int32_t outcome;          /**< What came of it: see ::galloper_roll_values. */
    galloper_special special; /**< What overrode the arithmetic, or 0. */
    /**
     * Order: the total to reach. Inertia: the sum of his inertia, his initiative and any bonus for
     * being on Hold; a face passes if it is at or under this and below `inertia.fail`. Hazard: the
     * lowest face that passes.
     */
    int32_t target;
    /**
     * Order: added to the dice for distance or nearness. Inertia: the part of the target due to
     * Hold. Interpretation: how far the order moves on the ladder. Roll-off: side 0's bonus, or
     * side 1's as a negative number.
     */
    int32_t modifier;
    galloper_length radius;      /**< Radius: from all three dice. */
    galloper_length foot_radius; /**< Radius: from the two lowest, for foot and guns. */
    int32_t reserved[6];         /**< Zero. */
} galloper_result;

/** The dice that a roll is made with. */
typedef struct galloper_cup {
    int32_t dice;    /**< How many there are. */
    int32_t sides;   /**< The sides of each. An average die has 6, and only four numbers. */
    int32_t lowest;  /**< The lowest face. */
    int32_t highest; /**< The highest face. */
    int32_t rerolls; /**< The re-rolls that the initiative gives in a turn, under these rules. */
    int32_t reserved[3]; /**< Zero. */
} galloper_cup;

/**
 * An officer's initiative: the lower of two d3.
 * @param first The face of one die, 1 to 3.
 * @param second That of the other.
 */
GALLOPER_API galloper_status galloper_roll_initiative(int32_t first, int32_t second,
                                                      galloper_result *result);

/** An officer's personality, from a d4. */
GALLOPER_API galloper_status galloper_roll_personality(int32_t face, galloper_result *result);

/** An officer's command radius, from three average dice, each showing 2 to 5. */
GALLOPER_API galloper_status galloper_roll_radius(int32_t first, int32_t second, int32_t third,
                                                  galloper_result *result);

/**
 * The roll-off, in which each side throws a d6 to decide who chooses whether to go first.
 * @param initiative That of side 0's commander-in-chief, 1 to 3.
 * @param rival That of side 1's.
 * @param first The face of side 0's die.
 * @param second That of side 1's.
 */
GALLOPER_API galloper_status galloper_roll_rolloff(int32_t initiative, int32_t rival, int32_t first,
                                                   int32_t second, galloper_result *result);

/**
 * Whether an officer overcomes his inertia and takes up a new order, from a d6.
 * @param initiative The officer's, 1 to 3; or 0 in the first turn of `inertia.opening`.
 * @param current The order that he is on, by its place on the ladder; or 0 for none.
 * galloper_rules_place() gives the place of a word.
 */
GALLOPER_API galloper_status galloper_roll_inertia(const galloper_rules *rules,
                                                   galloper_personality personality,
                                                   int32_t initiative, int32_t current,
                                                   int32_t face, galloper_result *result);

/**
 * How an officer reads an order, from a d6.
 * @param personality The reader's.
 * @param order The order as written, by its place on the ladder, from 1.
 * @param sender The personality of the officer who sent it, or 0 if nobody did.
 */
GALLOPER_API galloper_status galloper_roll_interpret(const galloper_rules *rules,
                                                     galloper_personality personality,
                                                     int32_t order, galloper_personality sender,
                                                     int32_t face, galloper_result *result);

/**
 * An officer's pips, which are the orders that he may pass on in a turn, from a d6. He has one
 * re-roll fewer than his initiative. This takes the face as the number of pips: if the rules have
 * another `pips.chart`, use galloper_roll_faces().
 * @param initiative The officer's, 1 to 3.
 */
GALLOPER_API galloper_status galloper_roll_pips(int32_t initiative, int32_t face,
                                                galloper_result *result);

/**
 * An order roll: how many actions a brigade gets, from two d6 and the ratings of it and its
 * general.
 * @param general The general's rating, from 1 (best) to 5.
 * @param brigade The brigade's rating, likewise.
 * @param distance Between the two, such as `18 * GALLOPER_CM`.
 * @param first The face of one die.
 * @param second That of the other.
 * @return ::GALLOPER_ERROR_RULES if `order.dice` is not 2d6: use galloper_roll_faces() for those.
 */
GALLOPER_API galloper_status galloper_roll_order(const galloper_rules *rules, int32_t general,
                                                 int32_t brigade, galloper_length distance,
                                                 int32_t first, int32_t second,
                                                 galloper_result *result);

/** Whether an ADC comes safely through a ride. */
GALLOPER_API galloper_status galloper_roll_hazard(const galloper_rules *rules, int32_t face,
                                                  galloper_result *result);

/** Says what a roll is made with. Of the request, only `roll` and `initiative` are read. */
GALLOPER_API galloper_status galloper_roll_dice(const galloper_rules *rules,
                                                const galloper_request *request, galloper_cup *cup);

/**
 * The name of an outcome of a roll or of its odds: "pass", "careful", "blunder" or a number.
 * @param outcome As a result or odds give it. A blunder is ::GALLOPER_OUTCOME_BLUNDER here.
 */
GALLOPER_API galloper_status galloper_roll_outcome_text(const galloper_rules *rules,
                                                        galloper_roll roll, int32_t outcome,
                                                        char *buffer, uint64_t capacity,
                                                        uint64_t *length);

/**
 * Any roll, from a request and @p count faces.
 * @param faces What the dice showed, in the order rolled.
 * @param count As many as galloper_roll_dice() says that the roll has.
 */
GALLOPER_API galloper_status galloper_roll_faces(const galloper_rules *rules,
                                                 const galloper_request *request,
                                                 const int32_t *faces, int32_t count,
                                                 galloper_result *result);

/** Any roll, with its faces taken from a stream. */
GALLOPER_API galloper_status galloper_roll_seeded(const galloper_rules *rules,
                                                  const galloper_request *request,
                                                  galloper_dice *dice, galloper_result *result);

/**
 * Tells a result in a sentence, with its faces, target and modifiers.
 * @return ::GALLOPER_ERROR_RULES if these rules give its faces another outcome.
 */
GALLOPER_API galloper_status galloper_result_text(const galloper_rules *rules,
                                                  const galloper_result *result, char *buffer,
                                                  uint64_t capacity, uint64_t *length);

GALLOPER_END_DECLS

#endif
