/* The chance that a chart's /stop ends the general's turn, which no number of actions shows. */
#include "odds/question.h"

#include <string.h>

static bool chart_has_stop(const galloper_rules *rules, const char *key)
{
    return strstr(rules_text(rules, key), "/stop") != NULL;
}

bool has_stops(const question *asked)
{
    for (int32_t run = 0; asked->request.roll == GALLOPER_ROLL_ORDER && run < asked->run_count;
         run++)
        if (chart_has_stop(asked->runs[run].rules, "order.made") ||
            chart_has_stop(asked->runs[run].rules, "order.missed"))
            return true;
    return false;
}

/* How many ways the dice can fall: in all, as a stop that is kept, and to be thrown again. */
typedef struct throws {
    uint64_t all, stopped, rerolled;
} throws;

/* Turns the dice like an odometer. It is false when they have all turned over. */
static bool next_throw(const galloper_cup *cup, int32_t *faces)
{
    for (int32_t die = 0; die < cup->dice; die++) {
        if (faces[die]++ < cup->highest)
            return true;
        faces[die] = cup->lowest;
    }
    return false;
}

static throws count_throws(const question *asked, int32_t rerolls)
{
    const galloper_cup cup = cup_of(asked);
    const policy best = policy_with(asked, rerolls);
    int32_t *faces = pooled_array((size_t)cup.dice, sizeof *faces);
    for (int32_t die = 0; die < cup.dice; die++)
        faces[die] = cup.lowest;
    throws found = {0};
    do {
        galloper_result result;
        must(galloper_roll_faces(asked->rules, &asked->request, faces, cup.dice, &result));
        found.all++;
        if (result.special != GALLOPER_SPECIAL_BLUNDER && result.outcome >= best.lowest &&
            result.outcome <= best.highest)
            found.rerolled++;
        else if (result.special == GALLOPER_SPECIAL_STOP)
            found.stopped++;
    } while (next_throw(&cup, faces));
    return found;
}

/* It is worked backward from the last throw, which has to be kept. */
galloper_fraction stop_chance(const question *asked)
{
    galloper_fraction chance = {0, 1};
    for (int32_t left = 0; left <= rerolls_of(asked); left++) {
        const throws ways = count_throws(asked, left);
        must_fit(chance.denominator > UINT64_MAX / ways.all ? GALLOPER_ERROR_OVERFLOW
                                                            : GALLOPER_OK);
        const uint64_t all = ways.all * chance.denominator;
        const uint64_t stops = ways.stopped * chance.denominator + ways.rerolled * chance.numerator;
        const galloper_odds whether = {
            .denominator = all, .weights = {all - stops, stops}, .outcomes = {0, 1}, .count = 2};
        must(galloper_odds_of(&whether, 1, &chance));
    }
    return chance;
}
