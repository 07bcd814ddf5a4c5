/* The chance that a changed order has been acted on, turn by turn. */
#include "cli/table.h"
#include "cli/terminal.h"
#include "odds/question.h"
#include "report/blocks.h"

#include <stdio.h>

enum {
    BAR_WIDTH = 20
};

obedience obedience_within(const question *asked, int32_t turns)
{
    obedience chances;
    const galloper_status status =
        galloper_odds_chain(asked->rules, chain_of(asked), asked->link_count, turns, &chances.acted,
                            &chances.as_written);
    if (status == GALLOPER_ERROR_OVERFLOW)
        fail("the exact odds for %d turns are fractions too long for 64 bits; ask about fewer%s",
             turns, asked->link_count > 1 ? ", or a shorter chain" : "");
    must(status);
    return chances;
}

/* False if the order is never acted on. */
static bool find_mean_delay(const question *asked, galloper_fraction *mean)
{
    const galloper_status status =
        galloper_odds_delay(asked->rules, chain_of(asked), asked->link_count, mean);
    if (status == GALLOPER_ERROR_OVERFLOW)
        fail("the exact mean delay is a fraction too long for 64 bits; ask about a shorter chain");
    if (status != GALLOPER_ERROR_BLANK)
        must(status);
    return status == GALLOPER_OK;
}

const char *officer_text(galloper_personality personality)
{
    return text_format("%s %s officer", personality == GALLOPER_PERSONALITY_AGGRESSIVE ? "an" : "a",
                       galloper_name(GALLOPER_NAMES_PERSONALITY, personality));
}

const char *dispatch_text(const question *asked)
{
    const galloper_request *request = &asked->request;
    const char *text =
        request->order ? rules_word(asked->rules, "ladder", request->order) : "an order";
    if (request->sender)
        text = text_format("%s from %s", text, officer_text(request->sender));
    if (request->distance)
        text = text_format("%s, carried %s", text, length_text(asked->rules, request->distance));
    if (request->distance && rules_number(asked->rules, "system") != GALLOPER_SYSTEM_TRICORNE)
        text = text_format("%s by a Clausewitz ADC", text);
    return text;
}

static const char *now_on(const galloper_rules *rules, int32_t current)
{
    return current ? text_format(", now on %s", rules_word(rules, "ladder", current)) : "";
}

const char *current_text(const question *asked)
{
    return now_on(asked->rules, asked->request.current);
}

const char *recipient_text(const galloper_rules *rules, const galloper_request *officer)
{
    return text_format("%s of initiative %d%s", officer_text(officer->personality),
                       officer->initiative, now_on(rules, officer->current));
}

const char *opening_text(const question *asked)
{
    return rules_number(asked->rules, "inertia.opening") ? ", sent in the opening turn" : "";
}

const char *delay_text(int32_t turns)
{
    return turns == 1 ? "in the turn of dispatch"
                      : text_format("by %s after dispatch", counted(delay_of(turns), "turn"));
}

const char *obedience_title(const question *asked)
{
    return text_format("To %s: %s%s%s", recipient_text(asked->rules, &asked->request),
                       dispatch_text(asked), opening_text(asked), chain_text(asked));
}

figures obedience_figures(const question *asked)
{
    figures list = {0};
    for (int32_t rightly = 0; rightly <= 1; rightly++) {
        for (int32_t turns = 1; turns <= asked->turns; turns++) {
            const obedience chances = obedience_within(asked, turns);
            figures_add(&list, (figure){rightly ? "as_written_within" : "acted_within",
                                        text_format("%d", turns), "",
                                        rightly ? chances.as_written : chances.acted, true, turns});
        }
    }
    figure mean = {.name = "mean_delay", .row = "", .column = ""};
    if (find_mean_delay(asked, &mean.value))
        figures_add(&list, mean);
    return list;
}

json_t *obedience_json(const question *asked)
{
    const galloper_request *request = &asked->request;
    json_t *object = json_object();
    put_text(object, "roll", "obeyed");
    put_int(object, "initiative", request->initiative);
    put_text(object, "personality",
             galloper_name(GALLOPER_NAMES_PERSONALITY, request->personality));
    put_text(object, "order", rules_word(asked->rules, "ladder", request->order));
    put_text(object, "current",
             request->current ? rules_word(asked->rules, "ladder", request->current) : NULL);
    put_text(object, "sender", galloper_name(GALLOPER_NAMES_PERSONALITY, request->sender));
    put_int(object, "distance", request->distance);
    put(object, "then", chain_json(asked));
    galloper_fraction mean;
    put_text(object, "mean_delay", find_mean_delay(asked, &mean) ? fraction_text(mean) : NULL);

    json_t *within = json_array();
    put(object, "within", within);
    for (int32_t turns = 1; turns <= asked->turns; turns++) {
        const obedience chances = obedience_within(asked, turns);
        json_t *each = json_object();
        put_int(each, "turns", turns);
        put_int(each, "delay", delay_of(turns));
        put_text(each, "acted", fraction_text(chances.acted));
        put_text(each, "as_written", fraction_text(chances.as_written));
        append(within, each);
    }
    return object;
}

void obedience_print(const question *asked)
{
    table *bars = table_new("lrrlrr", 2);
    const char *const heads[] = {"turns after dispatch", "acted on", "", "", "as written", ""};
    for (int32_t i = 0; i < COUNT(heads); i++)
        table_add(bars, heads[i]);
    table_head(bars);
    for (int32_t turns = 1; turns <= asked->turns; turns++) {
        const obedience chances = obedience_within(asked, turns);
        table_add(bars, text_format("%d%s", delay_of(turns),
                                    turns > 1 ? " or fewer" : " (the same turn)"));
        table_add(bars, percent_text(chances.acted));
        table_add(bars, fraction_text(chances.acted));
        table_add(bars, styled(STYLE_BLUE, block_bar(fraction_value(chances.acted), BAR_WIDTH)));
        table_add(bars, percent_text(chances.as_written));
        table_add(bars, fraction_text(chances.as_written));
    }
    galloper_fraction mean;
    const bool is_ever_obeyed = find_mean_delay(asked, &mean);
    puts(styled(STYLE_BOLD, obedience_title(asked)));
    table_print(bars);
    if (is_ever_obeyed)
        printf("The mean delay in turns is %s%s.\n", worth_text(mean, false),
               rules_number(asked->rules, "adc.hazard") ? ", if no ADC is lost" : "");
    else
        puts("The order is never acted on.");
}
