/* What the suites of the odds share. */
#ifndef TESTS_ODDS_EXACT_H
#define TESTS_ODDS_EXACT_H

#include "fixtures.h"

#include <inttypes.h>

#define assert_fraction(actual, expected) assert_text(fraction_text(actual), expected)

static inline const char *fraction_text(galloper_fraction fraction)
{
    return format("%" PRIu64 "/%" PRIu64, fraction.numerator, fraction.denominator);
}

static inline uint64_t common_divisor(uint64_t a, uint64_t b)
{
    while (b) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a ? a : 1;
}

static inline const char *lowest_terms(uint64_t numerator, uint64_t denominator)
{
    const uint64_t divisor = common_divisor(numerator, denominator);
    return fraction_text((galloper_fraction){numerator / divisor, denominator / divisor});
}

static inline galloper_fraction chance_of(const galloper_odds *odds, int32_t outcome)
{
    galloper_fraction chance;
    assert_ok(galloper_odds_of(odds, outcome, &chance));
    return chance;
}

/* The chance of `need` or more; with no need, the mean. */
static inline galloper_fraction worth_of(const galloper_odds *odds, int32_t need)
{
    galloper_fraction worth;
    assert_ok(need ? galloper_odds_at_least(odds, need, &worth) : galloper_odds_mean(odds, &worth));
    return worth;
}

static inline int32_t outcome_of(const galloper_result *result)
{
    return result->special == GALLOPER_SPECIAL_BLUNDER ? GALLOPER_OUTCOME_BLUNDER : result->outcome;
}

static inline galloper_request order_request(int32_t general, int32_t brigade, int32_t centimetres)
{
    return (galloper_request){.roll = GALLOPER_ROLL_ORDER,
                              .general = general,
                              .brigade = brigade,
                              .distance = centimetres * GALLOPER_CM};
}

#endif
