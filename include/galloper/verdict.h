/**
 * @file
 * Whose a step is, and why it is refused, as figures that a host can put in its own words.
 */
#ifndef GALLOPER_VERDICT_H
#define GALLOPER_VERDICT_H

#include <galloper/game.h>

GALLOPER_BEGIN_DECLS

/** Why a step is refused: one of ::galloper_refusal_values, or 0. Later releases may add more. */
typedef int32_t galloper_refusal;

/* clang-format off */
/** The values of ::galloper_refusal, each with the fields of a verdict that it fills. */
enum galloper_refusal_values {
    GALLOPER_REFUSAL_UNREADABLE = 1,       /**< The text is not a step. */
    GALLOPER_REFUSAL_UNKNOWN = 2,          /**< It names something that is not there. */
    GALLOPER_REFUSAL_VALUE = 3,            /**< A value does not suit the piece or the rules. */
    GALLOPER_REFUSAL_OVER = 4,             /**< The game is over. */
    GALLOPER_REFUSAL_OUT_OF_TURN = 5,      /**< The game waits for something else. */
    GALLOPER_REFUSAL_NOT_AT_REST = 6,      /**< It must wait until `next` or a chit is due. */
    GALLOPER_REFUSAL_OTHER_SYSTEM = 7,     /**< It belongs to another rule system. */
    GALLOPER_REFUSAL_NOT_YOURS = 8,        /**< In a view: it is the umpire's or the enemy's. */
    GALLOPER_REFUSAL_NO_SEED = 9,          /**< The game has only real dice. */
    GALLOPER_REFUSAL_FACES = 10,           /**< The roll is `figure` dice, showing up to `limit`. */
    GALLOPER_REFUSAL_NO_CHIT = 11,         /**< The bag has no chit of colour `figure`. */
    GALLOPER_REFUSAL_NO_MAP = 12,          /**< The game has no map, so pieces have no places. */
    GALLOPER_REFUSAL_ABSENT = 13,          /**< `piece` has not arrived. */
    GALLOPER_REFUSAL_REMOVED = 14,         /**< `piece` has been removed. */
    GALLOPER_REFUSAL_PRESENT = 15,         /**< `piece` is present already. */
    GALLOPER_REFUSAL_NO_COMMANDER = 16,    /**< `target`, who commands `piece`, is not present. */
    GALLOPER_REFUSAL_NOT_OFFICER = 17,     /**< `piece` is a unit. */
    GALLOPER_REFUSAL_NOT_UNIT = 18,        /**< `piece` is an officer. */
    GALLOPER_REFUSAL_CHIEF = 19,           /**< `piece` is a commander-in-chief. */
    GALLOPER_REFUSAL_OTHER_SIDE = 20,      /**< `piece` is not of side `figure`. */
    GALLOPER_REFUSAL_NOT_UNDER = 21,       /**< `target` is not directly under `piece`. */
    GALLOPER_REFUSAL_UNDER_ALREADY = 22,   /**< `piece` is under `target` already. */
    GALLOPER_REFUSAL_CYCLE = 23,           /**< `target` is `piece`, or under him. */
    /** With `piece` under `target`, there would be `figure` levels, and the most is `limit`. */
    GALLOPER_REFUSAL_TOO_DEEP = 24,
    GALLOPER_REFUSAL_BLUNDERED = 25,       /**< `piece` has had a blunder or a stop this turn. */
    GALLOPER_REFUSAL_NO_ALLOWANCE = 26,    /**< `piece` was not active when the turn began. */
    GALLOPER_REFUSAL_CHITS_TAKEN = 27,     /**< `piece` has taken his `figure` chits. */
    /** Counting the chit just drawn, `piece` has `figure` points, and the cost is `limit`. */
    GALLOPER_REFUSAL_POINTS = 28,
    GALLOPER_REFUSAL_ACTIONS = 29,         /**< `piece` has only `figure` actions. */
    GALLOPER_REFUSAL_INACTIVE = 30,        /**< `piece` is not active. */
    GALLOPER_REFUSAL_ORDERED = 31,         /**< `piece` has been ordered this turn. */
    GALLOPER_REFUSAL_NOBODY_TO_ORDER = 32, /**< `piece` has no active unit left to order. */
    GALLOPER_REFUSAL_FOLLOWS = 33,         /**< `piece` shares the objectives of `target`. */
    GALLOPER_REFUSAL_FULL = 34,            /**< `piece` can hold only `figure` objectives. */
    GALLOPER_REFUSAL_NOTHING_TO_GIVE = 35, /**< `piece` has no objective that `target` lacks. */
    GALLOPER_REFUSAL_ON_THEIR_WAY = 36,    /**< `figure` ADCs bring all that `piece` could take. */
    GALLOPER_REFUSAL_HELD = 37,            /**< `piece` holds objective `figure` already. */
    GALLOPER_REFUSAL_NOT_HELD = 38,        /**< `piece` does not hold objective `figure`. */
    GALLOPER_REFUSAL_NO_OBJECTIVE = 39,    /**< Objectives are numbered only up to `figure`. */
    GALLOPER_REFUSAL_ADC_LIMIT = 40,       /**< `piece` has `figure` ADCs out, the limit. */
    GALLOPER_REFUSAL_ADC_NOT_OUT = 41,     /**< ADC `figure` is not on an errand. */
    GALLOPER_REFUSAL_SENT = 42,            /**< An ADC has been sent to `piece` this turn. */
    GALLOPER_REFUSAL_NAMED = 43,           /**< `piece` has had its `order` this turn. */
    /** `target` is `figure` from `piece`, whose radius is `limit`. */
    GALLOPER_REFUSAL_TOO_FAR = 44,
    GALLOPER_REFUSAL_OTHER_OFFICER = 45,   /**< It is for `target` to give orders, not `piece`. */
    GALLOPER_REFUSAL_ORDER_NEEDED = 46,    /**< `piece` has to name an order. */
    GALLOPER_REFUSAL_ORDER_NAMED = 47,     /**< `piece` cannot name an order. */
    GALLOPER_REFUSAL_FIXED = 48,           /**< The setting is fixed for a game. */
    GALLOPER_REFUSAL_TURN_PASSED = 49      /**< `turns` cannot be below this turn, `figure`. */
};
/* clang-format on */

/** What the referee makes of a step. */
typedef struct galloper_verdict {
    int32_t side;             /**< Whose step it is; ::GALLOPER_NONE if no side's. */
    int32_t officer;          /**< The officer who takes it or rolls for it, or ::GALLOPER_NONE. */
    galloper_refusal refusal; /**< Why it is refused; 0 if it is legal. */
    int32_t piece;            /**< The piece at fault, or ::GALLOPER_NONE. */
    int32_t target;           /**< A second piece, or ::GALLOPER_NONE. */
    int32_t figure;           /**< The refusal's figure, or 0. */
    int32_t limit;            /**< What the figure is compared with, or 0. */
    int32_t reserved[5];      /**< Zero. */
} galloper_verdict;

/**
 * Judges a step in its text form without taking it. A choice is a side's, and so is a `roll` for
 * one of its officers. All else is the umpire's: `next`, the draw, the roll-off, real dice and
 * distances. A view judges as its game would, except that it refuses any step that is not its
 * side's. While it waits for the other side, it says only that a step is out of turn.
 * @param text The step, as galloper_game_apply_text() takes it.
 * @param verdict Is filled even when the step is refused.
 * @return The status that galloper_game_apply_text() would return.
 */
GALLOPER_API galloper_status galloper_game_judge(const galloper_game *game, const char *text,
                                                 galloper_verdict *verdict, galloper_error *error);

GALLOPER_END_DECLS

#endif
