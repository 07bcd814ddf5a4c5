/* The odds of one roll, with the best use of any re-rolls. */
#include "cli/table.h"
#include "cli/terminal.h"
#include "odds/question.h"
#include "report/blocks.h"

#include <stdio.h>

enum {
    BAR_WIDTH = 24,
    D6 = 6
};

int32_t rerolls_of(const question *asked)
{
    return asked->rerolls == REROLLS_BY_INITIATIVE ? asked->request.initiative - 1 : asked->rerolls;
}

static bool has_rerolls(galloper_roll roll)
{
    return roll == GALLOPER_ROLL_PIPS || roll == GALLOPER_ROLL_ORDER;
}

static bool gives_a_number(galloper_roll roll)
{
    return has_rerolls(roll) || roll == GALLOPER_ROLL_INITIATIVE || roll == GALLOPER_ROLL_RADIUS;
}

static void must_fit(galloper_status status)
{
    if (status == GALLOPER_ERROR_OVERFLOW)
        fail("the exact odds do not fit in 64 bits; ask about fewer re-rolls");
    must(status);
}

galloper_odds roll_odds(const question *asked)
{
    galloper_odds odds;
    if (has_rerolls(asked->request.roll))
        must_fit(galloper_odds_rerolled(asked->rules, &asked->request, rerolls_of(asked),
                                        asked->need, &odds));
    else
        must(galloper_odds_roll(asked->rules, &asked->request, &odds));
    return odds;
}

static galloper_advice advice_on(const question *asked, const galloper_result *result,
                                 int32_t rerolls)
{
    galloper_advice advice;
    must_fit(galloper_odds_advise(asked->rules, result, rerolls, asked->need, &advice));
    return advice;
}

/* The lowest and highest outcomes to throw away. If there are none, the first is the greater. */
typedef struct policy {
    int32_t lowest, highest;
} policy;

static policy policy_with(const question *asked, int32_t rerolls)
{
    const int32_t dice = asked->request.roll == GALLOPER_ROLL_ORDER ? 2 : 1;
    policy found = {INT32_MAX, 0};
    for (int32_t i = 0; i < (dice == 2 ? D6 * D6 : D6); i++) {
        const int32_t faces[] = {i % D6 + 1, i / D6 + 1};
        galloper_result result;
        must(galloper_roll_faces(asked->rules, &asked->request, faces, dice, &result));
        if (!advice_on(asked, &result, rerolls).reroll)
            continue;
        found.lowest = result.outcome < found.lowest ? result.outcome : found.lowest;
        found.highest = result.outcome > found.highest ? result.outcome : found.highest;
    }
    return found;
}

/* An outcome, as a row of the answer. */
typedef struct line {
    const char *name;
    galloper_fraction chance, at_least;
    bool has_at_least;
} line;

static line line_at(const question *asked, const galloper_odds *odds, int32_t index)
{
    const int32_t outcome = odds->outcomes[index];
    line found = {
        .name = outcome_text(asked->rules, asked->request.roll, outcome),
        .has_at_least = gives_a_number(asked->request.roll) && outcome != GALLOPER_OUTCOME_BLUNDER,
    };
    must(galloper_odds_of(odds, outcome, &found.chance));
    must(galloper_odds_at_least(odds, outcome, &found.at_least));
    return found;
}

static galloper_fraction mean_of(const galloper_odds *odds)
{
    galloper_fraction mean;
    must_fit(galloper_odds_mean(odds, &mean));
    return mean;
}

static json_t *policies_json(const question *asked)
{
    json_t *policies = json_array();
    for (int32_t left = rerolls_of(asked); left > 0; left--) {
        const policy best = policy_with(asked, left);
        json_t *object = json_object();
        put_int(object, "rerolls", left);
        put(object, "reroll_up_to",
            best.lowest <= best.highest ? json_integer(best.highest) : json_null());
        append(policies, object);
    }
    return policies;
}

static json_t *advice_json(const question *asked, const galloper_result *in_hand)
{
    const galloper_advice advice = advice_on(asked, in_hand, rerolls_of(asked));
    json_t *object = json_object();
    put(object, "in_hand", result_json(asked->rules, in_hand));
    put(object, "reroll", json_boolean(advice.reroll));
    put_text(object, "if_kept", fraction_text(advice.if_kept));
    put_text(object, "if_rerolled", fraction_text(advice.if_rerolled));
    return object;
}

json_t *roll_json(const question *asked, const galloper_result *in_hand)
{
    const galloper_odds odds = roll_odds(asked);
    json_t *chances = json_object();
    json_t *at_least = json_object();
    for (int32_t i = 0; i < odds.count; i++) {
        const line each = line_at(asked, &odds, i);
        put_text(chances, each.name, fraction_text(each.chance));
        if (each.has_at_least)
            put_text(at_least, each.name, fraction_text(each.at_least));
    }

    json_t *object = request_json(asked->rules, &asked->request);
    put(object, "odds", chances);
    if (gives_a_number(asked->request.roll)) {
        put(object, "at_least", json_incref(at_least));
        put_text(object, "mean", fraction_text(mean_of(&odds)));
    }
    json_decref(at_least);
    if (has_rerolls(asked->request.roll)) {
        put_int(object, "rerolls", rerolls_of(asked));
        put(object, "need", asked->need ? json_integer(asked->need) : json_null());
        put(object, "policy", policies_json(asked));
    }
    if (in_hand)
        put(object, "advice", advice_json(asked, in_hand));
    return object;
}

static const char *count_rerolls(int32_t count)
{
    return text_format("%d re-roll%s", count, count == 1 ? "" : "s");
}

const char *rerolls_text(const question *asked)
{
    if (rerolls_of(asked) <= 0)
        return "";
    return text_format("with %s, for the best %s", count_rerolls(rerolls_of(asked)),
                       asked->need ? text_format("chance of %d or more", asked->need) : "mean");
}

static const char *title_of(const question *asked)
{
    const galloper_request *request = &asked->request;
    const char *personality = galloper_name(GALLOPER_NAMES_PERSONALITY, request->personality);
    switch (request->roll) {
    case GALLOPER_ROLL_INITIATIVE:
        return "Initiative";
    case GALLOPER_ROLL_PERSONALITY:
        return "Personality";
    case GALLOPER_ROLL_RADIUS:
        return request->foot ? "Radius for foot and guns, in inches" : "Radius, in inches";
    case GALLOPER_ROLL_ROLLOFF:
        return text_format("Roll-off: a has initiative %d, and b has %d", request->initiative,
                           request->rival);
    case GALLOPER_ROLL_INERTIA:
        return text_format("Inertia: %s, initiative %d%s", personality, request->initiative,
                           current_text(asked));
    case GALLOPER_ROLL_INTERPRET:
        return text_format("How %s reads %s", officer_text(request->personality),
                           dispatch_text(asked));
    case GALLOPER_ROLL_PIPS:
        return text_format("Pips: initiative %d", request->initiative);
    default:
        return text_format("Actions: general %d, brigade %d, at %s", request->general,
                           request->brigade, length_text(asked->rules, request->distance));
    }
}

static void print_bars(const question *asked, const galloper_odds *odds)
{
    uint64_t heaviest = 1;
    for (int32_t i = 0; i < odds->count; i++)
        heaviest = odds->weights[i] > heaviest ? odds->weights[i] : heaviest;

    table *bars = table_new("rrrlrr", 2);
    const char *const heads[] = {"outcome", "chance", "", "", "at least", ""};
    for (int32_t i = 0; i < COUNT(heads); i++)
        table_add(bars, heads[i]);
    table_head(bars);
    for (int32_t i = 0; i < odds->count; i++) {
        const line each = line_at(asked, odds, i);
        const double share = (double)odds->weights[i] / (double)heaviest;
        table_add(bars, each.name);
        table_add(bars, fraction_text(each.chance));
        table_add(bars, percent_text(each.chance));
        table_add(bars, styled(STYLE_BLUE, block_bar(share, BAR_WIDTH)));
        table_add(bars, each.has_at_least ? fraction_text(each.at_least) : "");
        table_add(bars, each.has_at_least ? percent_text(each.at_least) : "");
    }
    table_print(bars);
}

static const char *worth_text(galloper_fraction worth, int32_t need)
{
    if (need)
        return text_format("%s (%s)", percent_text(worth), fraction_text(worth));
    if (worth.denominator == 1)
        return text_format("%.0f", fraction_value(worth));
    return text_format("%.2f (%s)", fraction_value(worth), fraction_text(worth));
}

static void print_policies(const question *asked)
{
    for (int32_t left = rerolls_of(asked); left > 0; left--) {
        const policy best = policy_with(asked, left);
        printf("With %s left, ", count_rerolls(left));
        if (best.lowest > best.highest)
            puts("keep any outcome.");
        else if (best.lowest == best.highest)
            printf("re-roll an outcome of %d.\n", best.lowest);
        else
            printf("re-roll an outcome of %d to %d.\n", best.lowest, best.highest);
    }
}

static void print_advice(const question *asked, const galloper_result *in_hand)
{
    const galloper_advice advice = advice_on(asked, in_hand, rerolls_of(asked));
    FETCH_TEXT(sentence, galloper_result_text, asked->rules, in_hand);
    printf("\n%s\n", sentence);
    if (in_hand->special == GALLOPER_SPECIAL_BLUNDER) {
        puts(styled(STYLE_BOLD, "A blunder stands."));
        return;
    }
    printf("%s The %s is %s if kept, and %s if re-rolled.\n",
           styled(STYLE_BOLD, advice.reroll ? "Re-roll." : "Keep it."),
           asked->need ? text_format("chance of %d or more", asked->need) : "mean",
           worth_text(advice.if_kept, asked->need), worth_text(advice.if_rerolled, asked->need));
}

void roll_print(const question *asked, const galloper_result *in_hand)
{
    const galloper_odds odds = roll_odds(asked);
    const char *mean = gives_a_number(asked->request.roll) ? worth_text(mean_of(&odds), 0) : NULL;
    puts(styled(STYLE_BOLD, text_join(title_of(asked), ", ", rerolls_text(asked))));
    print_bars(asked, &odds);
    if (mean)
        printf("The mean is %s.\n", mean);
    if (asked->need) {
        galloper_fraction chance;
        must(galloper_odds_at_least(&odds, asked->need, &chance));
        printf("The chance of %d or more is %s.\n", asked->need, worth_text(chance, asked->need));
    }
    print_policies(asked);
    if (in_hand)
        print_advice(asked, in_hand);
}
