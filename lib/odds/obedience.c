/* How soon, and how well, a changed order is acted on. */
#include "base/geometry.h"
#include "odds/odds.h"
#include "pieces/adc.h"

static galloper_status chance_of(const galloper_rules *rules, galloper_request request,
                                 galloper_roll roll, int32_t outcome, galloper_fraction *chance)
{
    galloper_odds odds;
    request.roll = roll;
    GLPR_TRY(galloper_odds_roll(rules, &request, &odds));
    return galloper_odds_of(&odds, outcome, chance);
}

galloper_status galloper_odds_obeyed(const galloper_rules *rules, const galloper_request *request,
                                     int32_t turns, galloper_fraction *acted,
                                     galloper_fraction *as_written)
{
    if (!rules || !request || !acted || !as_written)
        return GALLOPER_ERROR_NULL;
    if (turns < 0)
        return GALLOPER_ERROR_RANGE;
    if (!glpr_is_length(request->distance))
        return GALLOPER_ERROR_LENGTH;
    galloper_fraction fails;
    galloper_fraction fails_at_first;
    galloper_fraction reads_rightly;
    galloper_fraction gets_through;
    GLPR_TRY(chance_of(rules, *request, GALLOPER_ROLL_HAZARD, 1, &gets_through));
    GLPR_TRY(chance_of(rules, *request, GALLOPER_ROLL_INERTIA, 0, &fails));
    galloper_request at_first = *request;
    /* In the opening turn, no initiative is added. */
    if (rules->inertia.opening && request->distance <= glpr_ride_allowance(rules))
        at_first.initiative = 0;
    GLPR_TRY(chance_of(rules, at_first, GALLOPER_ROLL_INERTIA, 0, &fails_at_first));
    GLPR_TRY(chance_of(rules, *request, GALLOPER_ROLL_INTERPRET, request->order, &reads_rightly));

    /* He first rolls in the turn of the ride that reaches him. */
    const int64_t turns_lost =
        request->distance ? (request->distance - 1) / glpr_ride_allowance(rules) : 0;
    int64_t rolls = turns - turns_lost;
    if (fails.denominator == 1 && rolls > 2)
        rolls = 2;

    glpr_exact exact = {0};
    galloper_fraction still_waiting = rolls > 0 ? fails_at_first : (galloper_fraction){1, 1};
    for (; rolls > 1 && !exact.overflowed; rolls--)
        still_waiting = glpr_fraction_multiply(&exact, still_waiting, fails);
    galloper_fraction heeded = glpr_fraction(still_waiting.denominator - still_waiting.numerator,
                                             still_waiting.denominator);
    for (int64_t rides = turns_lost + 1;
         rides && rules->adc.hazard && heeded.numerator && !exact.overflowed; rides--)
        heeded = glpr_fraction_multiply(&exact, heeded, gets_through);
    const galloper_fraction rightly = glpr_fraction_multiply(&exact, heeded, reads_rightly);
    GLPR_TRY(glpr_exact_status(&exact));
    *acted = heeded;
    *as_written = rightly;
    return GALLOPER_OK;
}
