/* The best use of re-rolls, worked backward from the last. */
#include "odds/odds.h"

enum {
    MOST_REROLLS = 100
};

/* A whole worth is below a fraction exactly when it is below the fraction's ceiling. */
static bool is_worth_rerolling(int32_t outcome, int32_t need, galloper_fraction afterwards)
{
    const uint64_t ceiling = afterwards.numerator / afterwards.denominator +
                             (afterwards.numerator % afterwards.denominator != 0);
    return outcome != GALLOPER_OUTCOME_BLUNDER && glpr_worth(outcome, need) < ceiling;
}

/* Turns the odds with some re-rolls into the odds with one more. */
static galloper_status add_reroll(const galloper_odds *once, int32_t need, galloper_odds *odds)
{
    glpr_exact exact = {0};
    const galloper_fraction afterwards = glpr_odds_worth(&exact, odds, need);
    /* Every weight below is a part of this, so none of them can overflow if it does not. */
    (void)glpr_exact_multiply(&exact, once->denominator, odds->denominator);
    GLPR_TRY(glpr_exact_status(&exact));

    galloper_odds better = {0};
    uint64_t thrown_away = 0;
    for (int32_t i = 0; i < once->count; i++) {
        if (is_worth_rerolling(once->outcomes[i], need, afterwards))
            thrown_away += once->weights[i];
        else
            glpr_odds_add(&better, once->outcomes[i], once->weights[i] * odds->denominator);
    }
    for (int32_t i = 0; i < odds->count; i++)
        glpr_odds_add(&better, odds->outcomes[i], thrown_away * odds->weights[i]);
    glpr_odds_reduce(&better);
    *odds = better;
    return GALLOPER_OK;
}

galloper_status galloper_odds_rerolled(const galloper_rules *rules, const galloper_request *request,
                                       int32_t rerolls, int32_t need, galloper_odds *odds)
{
    if (!odds)
        return GALLOPER_ERROR_NULL;
    galloper_odds once;
    GLPR_TRY(galloper_odds_roll(rules, request, &once));
    if (!glpr_roll_kinds[request->roll].is_rerolled)
        return GALLOPER_ERROR_REFUSED;
    if (!glpr_within(rerolls, 0, MOST_REROLLS) || need < 0)
        return GALLOPER_ERROR_RANGE;
    galloper_odds best = once;
    for (int32_t i = 0; i < rerolls; i++)
        GLPR_TRY(add_reroll(&once, need, &best));
    *odds = best;
    return GALLOPER_OK;
}

/* Any other throw counts as a blunder does: it is never re-rolled, and is worth nothing. */
static int32_t outcome_if_stopped(const galloper_result *result)
{
    return result->special == GALLOPER_SPECIAL_STOP ? result->outcome : GALLOPER_OUTCOME_BLUNDER;
}

/* The chance of an outcome that is, or is not, worth re-rolling. It leaves out blunders. */
static galloper_fraction chance_that(const galloper_odds *odds, bool is_rerolled, int32_t need,
                                     galloper_fraction afterwards)
{
    uint64_t sum = 0;
    for (int32_t i = 0; i < odds->count; i++)
        if (odds->outcomes[i] != GALLOPER_OUTCOME_BLUNDER &&
            is_worth_rerolling(odds->outcomes[i], need, afterwards) == is_rerolled)
            sum += odds->weights[i];
    return glpr_fraction(sum, odds->denominator);
}

galloper_status galloper_odds_stop(const galloper_rules *rules, const galloper_request *request,
                                   int32_t rerolls, int32_t need, galloper_fraction *chance)
{
    if (!chance)
        return GALLOPER_ERROR_NULL;
    galloper_odds once;
    GLPR_TRY(galloper_odds_rerolled(rules, request, 0, need, &once));
    if (!glpr_within(rerolls, 0, MOST_REROLLS))
        return GALLOPER_ERROR_RANGE;
    galloper_odds stops;
    glpr_odds_of_figure(rules, request, outcome_if_stopped, &stops);

    /* The last throw has to be kept, as if another were worth nothing. */
    galloper_fraction found = chance_that(&stops, false, need, (galloper_fraction){0, 1});
    galloper_odds best = once;
    glpr_exact exact = {0};
    for (int32_t i = 0; i < rerolls; i++) {
        const galloper_fraction afterwards = glpr_odds_worth(&exact, &best, need);
        const galloper_fraction later =
            glpr_fraction_multiply(&exact, chance_that(&once, true, need, afterwards), found);
        found = glpr_fraction_add(&exact, chance_that(&stops, false, need, afterwards), later);
        GLPR_TRY(glpr_exact_status(&exact));
        GLPR_TRY(add_reroll(&once, need, &best));
    }
    *chance = found;
    return GALLOPER_OK;
}

galloper_status galloper_odds_advise(const galloper_rules *rules, const galloper_result *result,
                                     int32_t rerolls, int32_t need, galloper_advice *advice)
{
    if (!result || !advice)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(rerolls, 1, MOST_REROLLS))
        return GALLOPER_ERROR_RANGE;
    galloper_result in_hand;
    galloper_odds again;
    GLPR_TRY(glpr_result_check(rules, result, &in_hand));
    GLPR_TRY(galloper_odds_rerolled(rules, &result->request, rerolls - 1, need, &again));

    glpr_exact exact = {0};
    const galloper_fraction afterwards = glpr_odds_worth(&exact, &again, need);
    GLPR_TRY(glpr_exact_status(&exact));
    const int32_t outcome = glpr_outcome_of(&in_hand);
    *advice = (galloper_advice){
        .if_kept = {glpr_worth(outcome, need), 1},
        .if_rerolled = afterwards,
        .reroll = is_worth_rerolling(outcome, need, afterwards),
    };
    return GALLOPER_OK;
}
