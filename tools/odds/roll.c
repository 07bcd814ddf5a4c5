/* The odds of one roll, with the best use of any re-rolls. */
#include "cli/table.h"
#include "cli/terminal.h"
#include "odds/question.h"
#include "report/blocks.h"

#include <stdio.h>

enum {
    BAR_WIDTH = 24
};

galloper_cup cup_of(const question *asked)
{
    galloper_cup cup;
    must(galloper_roll_dice(asked->rules, &asked->request, &cup));
    return cup;
}

int32_t rerolls_of(const question *asked)
{
    return asked->rerolls == REROLLS_BY_RULES ? cup_of(asked).rerolls : asked->rerolls;
}

bool has_rerolls(galloper_roll roll)
{
    int32_t is_rerolled = 0;
    must(galloper_fact_get(GALLOPER_NAMES_ROLL, roll, GALLOPER_FACT_REROLLED, &is_rerolled));
    return is_rerolled;
}

static bool is_outcome(const question *asked, int32_t outcome)
{
    uint64_t length = 0;
    return galloper_roll_outcome_text(asked->rules, asked->request.roll, outcome, NULL, 0,
                                      &length) == GALLOPER_OK;
}

/* A roll whose outcomes have names has only a few. */
static bool gives_a_number(const question *asked)
{
    return is_outcome(asked, INT32_MAX);
}

void must_fit(galloper_status status)
{
    if (status == GALLOPER_ERROR_OVERFLOW)
        fail("the exact odds are fractions too long for 64 bits; ask about fewer re-rolls");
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

/* The rolls that can be re-rolled go by their total, so one throw for each total will do. */
static policy policy_with(const question *asked, int32_t rerolls)
{
    const galloper_cup cup = cup_of(asked);
    int32_t *faces = pooled_array((size_t)cup.dice, sizeof *faces);
    policy found = {INT32_MAX, 0};
    for (int32_t total = cup.dice * cup.lowest; total <= cup.dice * cup.highest; total++) {
        for (int32_t die = 0; die < cup.dice; die++)
            faces[die] = (total + die) / cup.dice;
        galloper_result result;
        must(galloper_roll_faces(asked->rules, &asked->request, faces, cup.dice, &result));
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

static line line_of(const question *asked, const galloper_odds *odds, int32_t outcome)
{
    line found = {
        .name = outcome_text(asked->rules, asked->request.roll, outcome),
        .has_at_least = gives_a_number(asked) && outcome != GALLOPER_OUTCOME_BLUNDER,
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

static json_t *advice_json(const question *asked)
{
    const galloper_result *in_hand = &asked->in_hand;
    const galloper_advice advice = advice_on(asked, in_hand, rerolls_of(asked));
    json_t *object = json_object();
    put(object, "in_hand", result_json(asked->rules, in_hand));
    put(object, "reroll", json_boolean(advice.reroll));
    put_text(object, "if_kept", fraction_text(advice.if_kept));
    put_text(object, "if_rerolled", fraction_text(advice.if_rerolled));
    return object;
}

/* A row for each outcome that can come in any run. */
static void add_outcomes(figures *list, const question *asked, bool at_least)
{
    const galloper_odds own = roll_odds(asked);
    galloper_odds *all = pooled_array((size_t)asked->run_count, sizeof *all);
    int32_t highest = 0;
    for (int32_t run = 0; run < asked->run_count; run++) {
        all[run] = roll_odds(&asked->runs[run]);
        const int32_t last = all[run].outcomes[all[run].count - 1];
        highest = last > highest ? last : highest;
    }
    for (int32_t outcome = GALLOPER_OUTCOME_BLUNDER; outcome <= highest; outcome++) {
        galloper_fraction chance = {0, 1};
        for (int32_t run = 0; run < asked->run_count && !chance.numerator; run++)
            must(galloper_odds_of(&all[run], outcome, &chance));
        if (!chance.numerator || !is_outcome(asked, outcome))
            continue;
        const line each = line_of(asked, &own, outcome);
        if (!at_least)
            figures_add(list, (figure){"chance", each.name, "", each.chance, true, 0});
        else if (each.has_at_least)
            figures_add(list, (figure){"at_least", each.name, "", each.at_least, true, 0});
    }
}

figures roll_figures(const question *asked)
{
    figures list = {0};
    add_outcomes(&list, asked, false);
    add_outcomes(&list, asked, true);
    const galloper_odds odds = roll_odds(asked);
    if (gives_a_number(asked))
        figures_add(&list, (figure){"mean", "", "", mean_of(&odds), false, 0});
    if (has_stops(asked))
        figures_add(&list, (figure){"stop", "", "", stop_chance(asked), true, 0});
    if (asked->in_hand.dice) {
        const galloper_advice advice = advice_on(asked, &asked->in_hand, rerolls_of(asked));
        figures_add(&list, (figure){"if_kept", "", "", advice.if_kept, asked->need, 0});
        figures_add(&list, (figure){"if_rerolled", "", "", advice.if_rerolled, asked->need, 0});
    }
    return list;
}

json_t *roll_json(const question *asked)
{
    const galloper_odds odds = roll_odds(asked);
    json_t *chances = json_object();
    json_t *at_least = json_object();
    for (int32_t i = 0; i < odds.count; i++) {
        const line each = line_of(asked, &odds, odds.outcomes[i]);
        put_text(chances, each.name, fraction_text(each.chance));
        if (each.has_at_least)
            put_text(at_least, each.name, fraction_text(each.at_least));
    }

    json_t *object = request_json(asked->rules, &asked->request);
    put(object, "odds", chances);
    if (gives_a_number(asked)) {
        put(object, "at_least", json_incref(at_least));
        put_text(object, "mean", fraction_text(mean_of(&odds)));
    }
    json_decref(at_least);
    if (has_stops(asked))
        put_text(object, "stop", fraction_text(stop_chance(asked)));
    if (has_rerolls(asked->request.roll)) {
        put_int(object, "rerolls", rerolls_of(asked));
        put(object, "need", asked->need ? json_integer(asked->need) : json_null());
        put(object, "policy", policies_json(asked));
    }
    if (asked->in_hand.dice)
        put(object, "advice", advice_json(asked));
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

static const char *subject_of(const question *asked)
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
        return text_format("Inertia: %s, %s%s", personality,
                           request->initiative ? text_format("initiative %d", request->initiative)
                                               : "in the opening turn",
                           current_text(asked));
    case GALLOPER_ROLL_INTERPRET:
        return text_format("How %s reads %s", officer_text(request->personality),
                           dispatch_text(asked));
    case GALLOPER_ROLL_PIPS:
        return text_format("Pips: initiative %d", request->initiative);
    case GALLOPER_ROLL_ORDER:
        return text_format("Actions: general %d, brigade %d, at %s", request->general,
                           request->brigade, length_text(asked->rules, request->distance));
    case GALLOPER_ROLL_HAZARD:
        return "Whether an ADC comes through one ride";
    default:
        return galloper_name(GALLOPER_NAMES_ROLL, request->roll);
    }
}

const char *roll_title(const question *asked)
{
    return text_join(subject_of(asked), ", ", rerolls_text(asked));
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
        const line each = line_of(asked, odds, odds->outcomes[i]);
        const double share = (double)odds->weights[i] / (double)heaviest;
        table_add(bars, each.name);
        table_add(bars, percent_text(each.chance));
        table_add(bars, fraction_text(each.chance));
        table_add(bars, styled(STYLE_BLUE, block_bar(share, BAR_WIDTH)));
        table_add(bars, each.has_at_least ? percent_text(each.at_least) : "");
        table_add(bars, each.has_at_least ? fraction_text(each.at_least) : "");
    }
    table_print(bars);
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

static void print_advice(const question *asked)
{
    const galloper_result *in_hand = &asked->in_hand;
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

void roll_print(const question *asked)
{
    const galloper_odds odds = roll_odds(asked);
    const char *mean = gives_a_number(asked) ? worth_text(mean_of(&odds), false) : NULL;
    puts(styled(STYLE_BOLD, roll_title(asked)));
    print_bars(asked, &odds);
    if (mean)
        printf("The mean is %s.\n", mean);
    if (has_stops(asked))
        printf("The chance of a stop, which ends the general's turn, is %s.\n",
               worth_text(stop_chance(asked), true));
    if (asked->need) {
        galloper_fraction chance;
        must(galloper_odds_at_least(&odds, asked->need, &chance));
        printf("The chance of %d or more is %s.\n", asked->need, worth_text(chance, asked->need));
    }
    print_policies(asked);
    if (asked->in_hand.dice)
        print_advice(asked);
}
