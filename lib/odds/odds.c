/* Distributions: finding that of a roll, and asking questions of one. */
#include "odds/odds.h"

uint64_t glpr_exact_add(glpr_exact *exact, uint64_t a, uint64_t b)
{
    exact->overflowed |= a > UINT64_MAX - b;
    return a + b;
}

uint64_t glpr_exact_multiply(glpr_exact *exact, uint64_t a, uint64_t b)
{
    exact->overflowed |= b && a > UINT64_MAX / b;
    return a * b;
}

static uint64_t common_divisor(uint64_t a, uint64_t b)
{
    while (b) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a ? a : 1;
}

galloper_fraction glpr_fraction(uint64_t numerator, uint64_t denominator)
{
    const uint64_t divisor = common_divisor(numerator, denominator);
    return (galloper_fraction){numerator / divisor, denominator / divisor};
}

galloper_fraction glpr_fraction_add(glpr_exact *exact, galloper_fraction a, galloper_fraction b)
{
    const uint64_t divisor = common_divisor(a.denominator, b.denominator);
    const uint64_t numerator =
        glpr_exact_add(exact, glpr_exact_multiply(exact, a.numerator, b.denominator / divisor),
                       glpr_exact_multiply(exact, b.numerator, a.denominator / divisor));
    return glpr_fraction(numerator,
                         glpr_exact_multiply(exact, a.denominator / divisor, b.denominator));
}

galloper_fraction glpr_fraction_multiply(glpr_exact *exact, galloper_fraction a,
                                         galloper_fraction b)
{
    /* Cancelling first, it overflows only if the answer itself does not fit. */
    const galloper_fraction one = glpr_fraction(a.numerator, b.denominator);
    const galloper_fraction other = glpr_fraction(b.numerator, a.denominator);
    return (galloper_fraction){glpr_exact_multiply(exact, one.numerator, other.numerator),
                               glpr_exact_multiply(exact, one.denominator, other.denominator)};
}

void glpr_odds_add(galloper_odds *odds, int32_t outcome, uint64_t weight)
{
    if (!weight)
        return;
    int32_t at = 0;
    while (at < odds->count && odds->outcomes[at] < outcome)
        at++;
    if (at == odds->count || odds->outcomes[at] != outcome) {
        for (int32_t i = odds->count++; i > at; i--) {
            odds->outcomes[i] = odds->outcomes[i - 1];
            odds->weights[i] = odds->weights[i - 1];
        }
        odds->outcomes[at] = outcome;
        odds->weights[at] = 0;
    }
    odds->weights[at] += weight;
    odds->denominator += weight;
}

void glpr_odds_reduce(galloper_odds *odds)
{
    uint64_t divisor = odds->denominator;
    for (int32_t i = 0; i < odds->count && divisor > 1; i++)
        divisor = common_divisor(divisor, odds->weights[i]);
    if (divisor <= 1)
        return;
    for (int32_t i = 0; i < odds->count; i++)
        odds->weights[i] /= divisor;
    odds->denominator /= divisor;
}

void glpr_odds_of_figure(const galloper_rules *rules, const galloper_request *request,
                         int32_t (*figure_of)(const galloper_result *), galloper_odds *odds)
{
    const glpr_cup cup = glpr_cup_for(rules, request->roll);
    galloper_result result = {.request = *request};
    const int32_t dice = cup.dice < GLPR_MOST_DICE ? cup.dice : GLPR_MOST_DICE;
    int32_t sides[GLPR_MOST_DICE] = {1, 1, 1};
    *odds = (galloper_odds){0};
    for (int32_t turned = 0; turned < dice;) {
        for (int32_t i = 0; i < dice; i++)
            result.faces[i] = glpr_cup_face(cup, sides[i]);
        glpr_resolve(rules, &result);
        if (request->roll != GALLOPER_ROLL_ROLLOFF || result.outcome != GALLOPER_NONE)
            glpr_odds_add(odds, figure_of(&result), 1);
        /* Like an odometer: it is done when every die has turned over at once. */
        for (turned = 0; turned < dice && ++sides[turned] > cup.sides; turned++)
            sides[turned] = 1;
    }
    glpr_odds_reduce(odds);
}

void glpr_odds_of_roll(const galloper_rules *rules, const galloper_request *request,
                       galloper_odds *odds)
{
    glpr_odds_of_figure(rules, request, glpr_outcome_of, odds);
}

galloper_status galloper_odds_roll(const galloper_rules *rules, const galloper_request *request,
                                   galloper_odds *odds)
{
    if (!rules || !request || !odds)
        return GALLOPER_ERROR_NULL;
    GLPR_TRY(glpr_request_check(rules, request));
    glpr_odds_of_roll(rules, request, odds);
    return GALLOPER_OK;
}

galloper_fraction glpr_odds_worth(glpr_exact *exact, const galloper_odds *odds, int32_t need)
{
    uint64_t sum = 0;
    for (int32_t i = 0; i < odds->count; i++)
        sum = glpr_exact_add(
            exact, sum,
            glpr_exact_multiply(exact, odds->weights[i], glpr_worth(odds->outcomes[i], need)));
    return glpr_fraction(sum, odds->denominator);
}

/* Odds are a plain struct, so a caller may have filled them in. */
static galloper_status check(const galloper_odds *odds, const galloper_fraction *answer)
{
    if (!odds || !answer)
        return GALLOPER_ERROR_NULL;
    if (!GLPR_RESERVED_IS_ZERO(odds))
        return GALLOPER_ERROR_RESERVED;
    if (!glpr_within(odds->count, 1, GLPR_COUNT(odds->outcomes)))
        return GALLOPER_ERROR_RANGE;
    glpr_exact exact = {0};
    uint64_t sum = 0;
    for (int32_t i = 0; i < odds->count; i++) {
        if (odds->outcomes[i] < GALLOPER_OUTCOME_BLUNDER)
            return GALLOPER_ERROR_RANGE;
        sum = glpr_exact_add(&exact, sum, odds->weights[i]);
    }
    return sum && sum == odds->denominator && !exact.overflowed ? GALLOPER_OK
                                                                : GALLOPER_ERROR_RANGE;
}

static galloper_status chance_within(const galloper_odds *odds, int32_t lowest, int32_t highest,
                                     galloper_fraction *chance)
{
    GLPR_TRY(check(odds, chance));
    uint64_t sum = 0;
    for (int32_t i = 0; i < odds->count; i++)
        if (glpr_within(odds->outcomes[i], lowest, highest))
            sum += odds->weights[i];
    *chance = glpr_fraction(sum, odds->denominator);
    return GALLOPER_OK;
}

galloper_status galloper_odds_of(const galloper_odds *odds, int32_t outcome,
                                 galloper_fraction *chance)
{
    return chance_within(odds, outcome, outcome, chance);
}

galloper_status galloper_odds_at_least(const galloper_odds *odds, int32_t outcome,
                                       galloper_fraction *chance)
{
    return chance_within(odds, outcome, INT32_MAX, chance);
}

galloper_status galloper_odds_mean(const galloper_odds *odds, galloper_fraction *mean)
{
    GLPR_TRY(check(odds, mean));
    glpr_exact exact = {0};
    const galloper_fraction found = glpr_odds_worth(&exact, odds, 0);
    GLPR_TRY(glpr_exact_status(&exact));
    *mean = found;
    return GALLOPER_OK;
}
