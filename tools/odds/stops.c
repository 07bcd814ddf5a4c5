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

galloper_fraction stop_chance(const question *asked)
{
    galloper_fraction chance;
    must_fit(
        galloper_odds_stop(asked->rules, &asked->request, rerolls_of(asked), asked->need, &chance));
    return chance;
}
