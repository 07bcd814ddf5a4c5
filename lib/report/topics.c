#include "report/topics.h"

#include "base/real.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#define TOPIC(measure, shape, prominence)                                                          \
    GALLOPER_MEASURE_##measure, GALLOPER_SHAPE_##shape, GLPR_##prominence

/* clang-format off */
static const glpr_topic topics[] = {
    {TOPIC(ACTING, SHARE_BY_TURN, MAIN), "Brigades acting, turn by turn", .bins = "turn"},
    {TOPIC(ACTING, SHARE, FELT), "Brigades acting, in all",
        .phrase = "the share of brigades acting"},
    {TOPIC(BRIGADE_ACTIONS, MEAN, FELT), "Actions a brigade a turn",
        .phrase = "the number of actions that a brigade gets in a turn"},
    {TOPIC(ACTED, SHARE_BY_TURN, MAIN), "Brigades that have acted by each turn", .bins = "turn"},
    {TOPIC(ACTED, SHARE, DETAIL), "Have acted by the end",
        .phrase = "the share of brigades that ever act"},
    {TOPIC(FIRST_ACTION, MEAN, FELT), "Turn of first action",
        .phrase = "the number of turns until brigades first act"},
    {TOPIC(FIRST_ACTION, SHARE, CAVEAT), .title = "Games with any action"},
    {TOPIC(FIRST_OBJECTIVE, MEAN, MAIN), "Turn of first objective",
        .phrase = "the number of turns until an objective is reached"},
    {TOPIC(FIRST_OBJECTIVE, SHARE, CAVEAT), .title = "Games reaching objectives"},
    {TOPIC(ACTIVATED, MEAN, DETAIL), "Turn when first active",
        .phrase = "the number of turns until a piece is first active"},
    {TOPIC(ACTIVATED, SHARE, CAVEAT), .title = "Games in which ever active"},

    {TOPIC(ROLLOFFS, SHARE, MAIN), "Roll-offs won", .phrase = "the share of roll-offs won"},
    {TOPIC(OBEDIENCE, MEAN, FELT), "Turns to obey an order",
        .phrase = "the number of turns to obey an order"},
    {TOPIC(MISREAD, SHARE, MAIN), "Orders misread", .phrase = "the share of orders misread"},
    {TOPIC(PIPS, MEAN, MAIN), "Pips when needed", .phrase = "the number of pips when needed"},
    {TOPIC(NEEDED, MEAN, MAIN), "Pieces needing an order",
        .phrase = "the number of pieces needing an order"},
    {TOPIC(SHORT, SHARE, MAIN), "Turns short of pips", .phrase = "the share of turns short of pips"},

    {TOPIC(ACTIONS, MEAN, DETAIL), "Actions in a game", .phrase = "the number of actions in a game"},
    {TOPIC(USED, MEAN, MAIN), "Actions used in a game",
        .phrase = "the number of actions used in a game"},
    {TOPIC(DRAWS, MEAN, MAIN), "Draws in a game", .phrase = "the number of draws in a game"},
    {TOPIC(ROLLS, MEAN, MAIN), "Rolls in a game", .phrase = "the number of rolls in a game"},
    {TOPIC(BLUNDERS, MEAN, DETAIL), "Blunders in a game",
        .phrase = "the number of blunders in a game"},
    {TOPIC(IDLE, MEAN, BOOKKEEPING), "Chits idle", .phrase = "the number of chits idle"},
    {TOPIC(LAPSED, MEAN, BOOKKEEPING), "Points lapsed", .phrase = "the number of points lapsed"},
    {TOPIC(DISCARDED, MEAN, BOOKKEEPING), "Chits discarded",
        .phrase = "the number of chits discarded"},

    {TOPIC(OBEDIENCE, DISTRIBUTION, MAIN),
        "Orders obeyed, by turns after dispatch (0 is the same turn)", .bins = "turns"},
    {TOPIC(PIPS, DISTRIBUTION, DETAIL), "An officer's pips, when he has orders to give", .bins = "pips"},
    {TOPIC(FIRST_ACTION, DISTRIBUTION, DETAIL), "When a brigade first acts", .bins = "turn"},
    {TOPIC(FIRST_OBJECTIVE, DISTRIBUTION, DETAIL), "When an objective is first reached", .bins = "turn"},
    {TOPIC(ACTIVATED, DISTRIBUTION, DETAIL), "When first active", .bins = "turn"},
    {TOPIC(BRIGADE_ACTIONS, MEAN_BY_TURN, DETAIL), "Actions that a brigade gets, turn by turn", .bins = "turn"},
    {TOPIC(ACTIONS, MEAN_BY_TURN, DETAIL), "Actions given, turn by turn", .bins = "turn"},
    {TOPIC(USED, MEAN_BY_TURN, DETAIL), "Actions used, turn by turn", .bins = "turn"},
    {TOPIC(DRAWS, MEAN_BY_TURN, DETAIL), "Table time: chits drawn, turn by turn", .bins = "turn"},
    {TOPIC(ROLLS, MEAN_BY_TURN, DETAIL), "Table time: rolls made, turn by turn", .bins = "turn"},
};
/* clang-format on */

const glpr_topic *glpr_topic_of(const galloper_row *row)
{
    const glpr_topic *found = topics;
    while (found < topics + GLPR_COUNT(topics) - 1 &&
           (found->measure != row->measure || found->shape != row->shape))
        found++;
    return found;
}

bool glpr_is_share(galloper_shape shape)
{
    return shape != GALLOPER_SHAPE_MEAN && shape != GALLOPER_SHAPE_MEAN_BY_TURN;
}

bool glpr_is_by_turn(galloper_shape shape)
{
    return shape == GALLOPER_SHAPE_MEAN_BY_TURN || shape == GALLOPER_SHAPE_SHARE_BY_TURN;
}

const char *glpr_fixed_text(glpr_pool *pool, double value, int places)
{
    char digits[64];
    glpr_text text = GLPR_TEXT_IN(digits);
    glpr_put_fixed(&text, value, places);
    return glpr_pool_trimmed(pool, digits, strlen(digits));
}

/* The estimate decides the decimals, so that the ends of its interval have as many. */
static int decimals_of(galloper_shape shape, const galloper_estimate *estimate)
{
    return glpr_is_share(shape) || fabs(estimate->value) >= 100 ? 1 : 2;
}

static const char *number_text(glpr_pool *pool, galloper_shape shape,
                               const galloper_estimate *estimate, double number)
{
    return glpr_fixed_text(pool, glpr_is_share(shape) ? 100 * number : number,
                           decimals_of(shape, estimate));
}

const char *glpr_value_text(glpr_pool *pool, const galloper_row *row)
{
    const galloper_estimate *estimate = &row->estimate;
    if (estimate->known == GALLOPER_KNOWN_NOTHING)
        return "-";
    const char *mark = row->last ? "+" : "";
    return glpr_pool_format(pool, "%s%s", number_text(pool, row->shape, estimate, estimate->value),
                            glpr_is_share(row->shape) ? "%" : mark);
}

const char *glpr_difference_text(glpr_pool *pool, galloper_shape shape,
                                 const galloper_estimate *difference)
{
    if (difference->known == GALLOPER_KNOWN_NOTHING)
        return "-";
    const char *text = number_text(pool, shape, difference, difference->value);
    return difference->value > 0 && strpbrk(text, "123456789") ? glpr_pool_format(pool, "+%s", text)
                                                               : text;
}

const char *glpr_interval_text(glpr_pool *pool, galloper_shape shape,
                               const galloper_estimate *estimate)
{
    if (estimate->known != GALLOPER_KNOWN_INTERVAL)
        return "";
    const char *low = number_text(pool, shape, estimate, estimate->low);
    const char *high = number_text(pool, shape, estimate, estimate->high);
    if (strcmp(low, high) == 0) {
        const double steps =
            (decimals_of(shape, estimate) == 1 ? 10 : 100) * (glpr_is_share(shape) ? 100 : 1);
        low = number_text(pool, shape, estimate, floor(estimate->low * steps) / steps);
        high = number_text(pool, shape, estimate, ceil(estimate->high * steps) / steps);
    }
    return glpr_pool_format(pool, "%s to %s", low, high);
}

const char *glpr_grouped_text(glpr_pool *pool, uint64_t number)
{
    if (number < 1000)
        return glpr_pool_format(pool, "%" PRIu64, number);
    return glpr_pool_format(pool, "%s,%03" PRIu64, glpr_grouped_text(pool, number / 1000),
                            number % 1000);
}
