/* Exact arithmetic, and the making of distributions. */
#ifndef GLPR_ODDS_ODDS_H
#define GLPR_ODDS_ODDS_H

#include "rolls/roll.h"

#include <galloper/odds.h>

/* Remembers an overflow, so that a calculation checks once, at its end. */
typedef struct glpr_exact {
    bool overflowed;
} glpr_exact;

uint64_t glpr_exact_add(glpr_exact *exact, uint64_t a, uint64_t b);
uint64_t glpr_exact_multiply(glpr_exact *exact, uint64_t a, uint64_t b);

static inline galloper_status glpr_exact_status(const glpr_exact *exact)
{
    return exact->overflowed ? GALLOPER_ERROR_OVERFLOW : GALLOPER_OK;
}

galloper_fraction glpr_fraction(uint64_t numerator, uint64_t denominator);
galloper_fraction glpr_fraction_add(glpr_exact *exact, galloper_fraction a, galloper_fraction b);
galloper_fraction glpr_fraction_multiply(glpr_exact *exact, galloper_fraction a,
                                         galloper_fraction b);

/* Adds weight to an outcome, and to the denominator. */
void glpr_odds_add(galloper_odds *odds, int32_t outcome, uint64_t weight);

/* Brings the weights to lowest terms. */
void glpr_odds_reduce(galloper_odds *odds);

/* The odds of a request that is known to be good. */
void glpr_odds_of_roll(const galloper_rules *rules, const galloper_request *request,
                       galloper_odds *odds);

/* The same, of some other figure than its outcome. There can be 32 different ones. */
void glpr_odds_of_figure(const galloper_rules *rules, const galloper_request *request,
                         int32_t (*figure_of)(const galloper_result *), galloper_odds *odds);

static inline int32_t glpr_outcome_of(const galloper_result *result)
{
    return result->special == GALLOPER_SPECIAL_BLUNDER ? GALLOPER_OUTCOME_BLUNDER : result->outcome;
}

/* What an outcome counts for: 1 if it meets a need, or with a need of 0, itself. */
static inline uint64_t glpr_worth(int32_t outcome, int32_t need)
{
    if (outcome == GALLOPER_OUTCOME_BLUNDER)
        return 0;
    return (uint64_t)(need ? outcome >= need : outcome);
}

galloper_fraction glpr_odds_worth(glpr_exact *exact, const galloper_odds *odds, int32_t need);

#endif
