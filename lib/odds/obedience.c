/*
 * How soon, and how well, a changed order is acted on, as it goes down a chain of command. The two
 * are independent, since no delay depends on what the order is.
 */
#include "base/geometry.h"
#include "odds/odds.h"
#include "pieces/adc.h"

enum {
    LONGEST_CHAIN = GALLOPER_LIMIT_LEVELS - 1
};

static const galloper_fraction never = {0, 1};
static const galloper_fraction certain = {1, 1};

/* A roll that is made once a turn until it passes: against inertia, or for a pip. */
typedef struct hurdle {
    galloper_fraction fails;
    galloper_fraction fails_at_first; /* in the turn of dispatch, if the order gets so far in it */
} hurdle;

/* All that lies between an order's dispatch and its being obeyed. */
typedef struct course {
    int64_t rides;
    int64_t turns_riding;
    galloper_fraction gets_through; /* one ride */
    int32_t count;
    hurdle hurdles[2 * LONGEST_CHAIN];
} course;

static galloper_fraction failing(galloper_fraction chance)
{
    return (galloper_fraction){chance.denominator - chance.numerator, chance.denominator};
}

static bool are_troops(const galloper_request *link)
{
    return !link->personality && !link->initiative;
}

static galloper_status chance_of(const galloper_rules *rules, galloper_request request,
                                 galloper_roll roll, int32_t outcome, galloper_fraction *chance)
{
    galloper_odds odds;
    request.roll = roll;
    GLPR_TRY(galloper_odds_roll(rules, &request, &odds));
    return galloper_odds_of(&odds, outcome, chance);
}

/* The commander-in-chief's ADC rides at once, and any other first rides in the next turn. */
static galloper_status add_ride(const galloper_rules *rules, const galloper_request *link,
                                bool is_from_chief, course *way)
{
    if (!glpr_is_length(link->distance))
        return GALLOPER_ERROR_LENGTH;
    const int64_t rides =
        link->distance ? (link->distance - 1) / glpr_ride_allowance(rules) + 1 : is_from_chief;
    way->rides += rides;
    way->turns_riding += rides - is_from_chief;
    return chance_of(rules, *link, GALLOPER_ROLL_HAZARD, 1, &way->gets_through);
}

static galloper_status add_inertia(const galloper_rules *rules, galloper_request officer,
                                   course *way)
{
    hurdle *inertia = &way->hurdles[way->count++];
    GLPR_TRY(chance_of(rules, officer, GALLOPER_ROLL_INERTIA, 0, &inertia->fails));
    /* In the opening turn, no initiative is added. */
    if (rules->inertia.opening && !way->turns_riding)
        officer.initiative = 0;
    return chance_of(rules, officer, GALLOPER_ROLL_INERTIA, 0, &inertia->fails_at_first);
}

/* He needs one pip to pass the order on, and uses his re-rolls to get it. */
static galloper_status add_pips(const galloper_rules *rules, galloper_request officer, course *way)
{
    hurdle *pips = &way->hurdles[way->count++];
    galloper_odds odds;
    officer.roll = GALLOPER_ROLL_PIPS;
    GLPR_TRY(galloper_odds_rerolled(
        rules, &officer, glpr_rerolls_of(rules, officer.roll, officer.initiative), 1, &odds));
    GLPR_TRY(galloper_odds_of(&odds, 0, &pips->fails));
    pips->fails_at_first = pips->fails;
    return GALLOPER_OK;
}

static galloper_status lay_out(const galloper_rules *rules, const galloper_request *chain,
                               int32_t count, course *way)
{
    if (!glpr_within(count, 1, LONGEST_CHAIN))
        return GALLOPER_ERROR_RANGE;
    *way = (course){0};
    for (int32_t i = 0; i < count; i++) {
        const bool is_last = i == count - 1;
        GLPR_TRY(add_ride(rules, &chain[i], i == 0, way));
        if (!is_last || !are_troops(&chain[i]))
            GLPR_TRY(add_inertia(rules, chain[i], way));
        if (!is_last)
            GLPR_TRY(add_pips(rules, chain[i], way));
    }
    return GALLOPER_OK;
}

static bool is_blocked(const course *way)
{
    for (int32_t i = 0; i < way->count; i++)
        if (!failing(way->hurdles[i].fails).numerator)
            return true;
    return false;
}

/* The chance of being over every hurdle within some turns, not counting those spent riding. */
static galloper_fraction clears_within(glpr_exact *exact, const course *way, int64_t turns)
{
    galloper_fraction waiting[GLPR_COUNT(way->hurdles)];
    for (int32_t i = 0; i < way->count; i++)
        waiting[i] = never;
    galloper_fraction cleared = never;
    /* However many turns are asked for, the chance soon becomes certain or overflows. */
    for (int64_t turn = 0; turn < turns && failing(cleared).numerator && !exact->overflowed;
         turn++) {
        galloper_fraction coming = turn ? never : certain;
        for (int32_t i = 0; i < way->count; i++) {
            const galloper_fraction fails =
                turn ? way->hurdles[i].fails : way->hurdles[i].fails_at_first;
            const galloper_fraction trying = glpr_fraction_add(exact, waiting[i], coming);
            waiting[i] = glpr_fraction_multiply(exact, trying, fails);
            coming = glpr_fraction_multiply(exact, trying, failing(fails));
        }
        cleared = glpr_fraction_add(exact, cleared, coming);
    }
    return cleared;
}

/* Turns the chance of each order that an officer may be given into that of each reading. */
static galloper_status read_by(glpr_exact *exact, const galloper_rules *rules,
                               galloper_request officer, galloper_fraction *orders)
{
    galloper_fraction readings[GALLOPER_LIMIT_LIST];
    for (int32_t read = 0; read < rules->ladder.count; read++) {
        readings[read] = never;
        for (officer.order = 1; officer.order <= rules->ladder.count; officer.order++) {
            galloper_fraction chance;
            GLPR_TRY(chance_of(rules, officer, GALLOPER_ROLL_INTERPRET, read + 1, &chance));
            chance = glpr_fraction_multiply(exact, chance, orders[officer.order - 1]);
            readings[read] = glpr_fraction_add(exact, readings[read], chance);
        }
    }
    for (int32_t read = 0; read < rules->ladder.count; read++)
        orders[read] = readings[read];
    return GALLOPER_OK;
}

/* Each officer passes on his own reading, so a second misreading may undo the first. */
static galloper_status ends_as_written(glpr_exact *exact, const galloper_rules *rules,
                                       const galloper_request *chain, int32_t count,
                                       galloper_fraction *chance)
{
    if (!glpr_list_has(&rules->ladder, chain->order))
        return GALLOPER_ERROR_ORDER;
    galloper_fraction orders[GALLOPER_LIMIT_LIST];
    for (int32_t i = 0; i < GALLOPER_LIMIT_LIST; i++)
        orders[i] = i + 1 == chain->order ? certain : never;
    for (int32_t i = 0; i < count && !are_troops(&chain[i]); i++) {
        galloper_request officer = chain[i];
        officer.sender = i ? chain[i - 1].personality : chain->sender;
        GLPR_TRY(read_by(exact, rules, officer, orders));
    }
    *chance = orders[chain->order - 1];
    return GALLOPER_OK;
}

galloper_status galloper_odds_chain(const galloper_rules *rules, const galloper_request *chain,
                                    int32_t count, int32_t turns, galloper_fraction *acted,
                                    galloper_fraction *as_written)
{
    if (!rules || !chain || !acted || !as_written)
        return GALLOPER_ERROR_NULL;
    if (turns < 0)
        return GALLOPER_ERROR_RANGE;
    course way;
    glpr_exact exact = {0};
    galloper_fraction rightly;
    GLPR_TRY(lay_out(rules, chain, count, &way));
    GLPR_TRY(ends_as_written(&exact, rules, chain, count, &rightly));

    galloper_fraction heeded =
        is_blocked(&way) ? never : clears_within(&exact, &way, turns - way.turns_riding);
    for (int64_t rides = way.rides;
         rides && rules->adc.hazard && heeded.numerator && !exact.overflowed; rides--)
        heeded = glpr_fraction_multiply(&exact, heeded, way.gets_through);
    rightly = glpr_fraction_multiply(&exact, heeded, rightly);
    GLPR_TRY(glpr_exact_status(&exact));
    *acted = heeded;
    *as_written = rightly;
    return GALLOPER_OK;
}

galloper_status galloper_odds_obeyed(const galloper_rules *rules, const galloper_request *request,
                                     int32_t turns, galloper_fraction *acted,
                                     galloper_fraction *as_written)
{
    if (request && !request->personality)
        return GALLOPER_ERROR_PERSONALITY;
    return galloper_odds_chain(rules, request, 1, turns, acted, as_written);
}

galloper_status galloper_odds_delay(const galloper_rules *rules, const galloper_request *chain,
                                    int32_t count, galloper_fraction *mean)
{
    if (!rules || !chain || !mean)
        return GALLOPER_ERROR_NULL;
    course way;
    GLPR_TRY(lay_out(rules, chain, count, &way));
    if (is_blocked(&way))
        return GALLOPER_ERROR_BLANK;

    /* Worked backward: the mean of the turns still to be lost, for an order that comes to a hurdle
     * in the turn of dispatch, and for one that comes later. */
    glpr_exact exact = {0};
    galloper_fraction if_first = never;
    galloper_fraction if_later = never;
    for (int32_t i = way.count - 1; i >= 0; i--) {
        const hurdle *each = &way.hurdles[i];
        const galloper_fraction failures =
            glpr_fraction(each->fails.numerator, failing(each->fails).numerator);
        if_later = glpr_fraction_add(&exact, if_later, failures);
        const galloper_fraction after_failing = glpr_fraction_multiply(
            &exact, each->fails_at_first, glpr_fraction_add(&exact, certain, if_later));
        if_first = glpr_fraction_multiply(&exact, failing(each->fails_at_first), if_first);
        if_first = glpr_fraction_add(&exact, if_first, after_failing);
    }
    const galloper_fraction found =
        glpr_fraction_add(&exact, if_first, (galloper_fraction){(uint64_t)way.turns_riding, 1});
    GLPR_TRY(glpr_exact_status(&exact));
    *mean = found;
    return GALLOPER_OK;
}
