#include "sim/interval.h"

#include <math.h>

static const double normal_975 = 1.959963984540054;

/* Student's t at 97.5%: a table, and then the Cornish-Fisher series, good to 0.1% there. */
static double student_975(uint64_t freedom)
{
    static const double few[] = {12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646};
    if (freedom <= (uint64_t)GLPR_COUNT(few))
        return few[freedom - 1];
    const double inverse = 1 / (double)freedom;
    return normal_975 + inverse * (2.3723 + inverse * (2.8225 + inverse * 2.5558));
}

/* Wilson's interval, which stays honest near 0 and 1. */
static galloper_estimate wilson(double share, double trials, double quantile)
{
    const double pull = quantile * quantile / trials;
    const double middle = (share + pull / 2) / (1 + pull);
    const double reach = sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
    return (galloper_estimate){
        .value = share,
        .low = share > 0 ? middle - reach : 0,
        .high = share < 1 ? middle + reach : 1,
        .known = GALLOPER_KNOWN_INTERVAL,
    };
}

galloper_estimate glpr_estimate_count(uint64_t hits, uint64_t games)
{
    if (!games)
        return (galloper_estimate){0};
    return wilson(hits < games ? (double)hits / (double)games : 1, (double)games, normal_975);
}

galloper_estimate glpr_estimate_ratio(const double sums[GLPR_SUMS], uint64_t games, bool is_share)
{
    const double cases = sums[GLPR_SUM_Y];
    if (cases <= 0)
        return (galloper_estimate){0};
    const double ratio = is_share && sums[GLPR_SUM_X] > cases ? 1 : sums[GLPR_SUM_X] / cases;
    if (games < 2)
        return (galloper_estimate){
            .value = ratio, .low = ratio, .high = ratio, .known = GALLOPER_KNOWN_VALUE};

    /* What never happened, or always did, shows no spread; but the next game might differ. */
    const double count = (double)games;
    if (ratio <= 0 || (is_share && ratio >= 1))
        return wilson(ratio, cases < count ? cases : count, normal_975);

    /* The delta method: the spread of x - ratio * y from game to game. */
    const double squares =
        sums[GLPR_SUM_XX] - 2 * ratio * sums[GLPR_SUM_XY] + ratio * ratio * sums[GLPR_SUM_YY];
    const double variance = squares > 0 ? squares * count / (count - 1) / (cases * cases) : 0;
    const double quantile = student_975(games - 1);
    if (is_share && variance > 0)
        return wilson(ratio, ratio * (1 - ratio) / variance, quantile);
    const double reach = quantile * sqrt(variance);
    return (galloper_estimate){.value = ratio,
                               .low = reach < ratio ? ratio - reach : 0,
                               .high = ratio + reach,
                               .known = GALLOPER_KNOWN_INTERVAL};
}

static double combined(double one, double other)
{
    return sqrt(one * one + other * other);
}

/* Newcombe's method: each end takes the reach of the two intervals in its own direction. */
galloper_status galloper_estimate_difference(const galloper_estimate *baseline,
                                             const galloper_estimate *variant,
                                             galloper_estimate *difference)
{
    if (!baseline || !variant || !difference)
        return GALLOPER_ERROR_NULL;
    if (!GLPR_RESERVED_IS_ZERO(baseline) || !GLPR_RESERVED_IS_ZERO(variant))
        return GALLOPER_ERROR_RESERVED;
    if (!glpr_within(baseline->known, 0, GALLOPER_KNOWN_INTERVAL) ||
        !glpr_within(variant->known, 0, GALLOPER_KNOWN_INTERVAL))
        return GALLOPER_ERROR_RANGE;
    galloper_estimate found = {.known = baseline->known < variant->known ? baseline->known
                                                                         : variant->known};
    if (found.known)
        found.value = found.low = found.high = variant->value - baseline->value;
    if (found.known == GALLOPER_KNOWN_INTERVAL) {
        found.low -= combined(variant->value - variant->low, baseline->high - baseline->value);
        found.high += combined(variant->high - variant->value, baseline->value - baseline->low);
    }
    *difference = found;
    return GALLOPER_OK;
}
