#include "cli/inputs.h"
#include "cli/terminal.h"
#include "cli/variant.h"
#include "odds/question.h"
#include "subcommands.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_REROLLS = 100,
    MOST_TURNS = 1000,
    USUAL_TURNS = 5
};

static const option odds_options[] = {
    {"rerolls", "N",
     "how many re-rolls he has left (default: for pips, his initiative less 1; for an order, none)",
     false},
    {"need", "K", "re-roll for the best chance of K or more, and not for the best average", false},
    {"dice", "FACES", "what he has just thrown, such as 2,3, for advice on whether to keep it",
     false},
    {"current", "ORDER", "for obeyed, the order that he is on now", false},
    {"then", "P,N|troops", "for obeyed, who is next in the chain of command, as explained above",
     true},
    {"turns", "N", "for obeyed, how many turns to show (default 5)", false},
    {"table", NULL,
     "give a table of every case; leave out the options that its rows and columns stand for",
     false},
    {"vs", "VARIANT",
     "compare with other rules: KEY=VALUE, a preset or a file of house rules, or several with "
     "\";\" between them",
     true},
    {"csv", NULL, "write CSV, for a spreadsheet", false},
    {"svg", "[MEASURE]",
     "draw a chart of chance (the default), at_least or mean; or for obeyed, of acted (the "
     "default), as_written or mean_delay",
     false},
    {0},
};

/* The options that each table runs through. Obedience is at 0. */
static const char *const tabulated[] = {
    [0] = "personality initiative",
    [GALLOPER_ROLL_ROLLOFF] = "initiative",
    [GALLOPER_ROLL_INERTIA] = "personality initiative",
    [GALLOPER_ROLL_INTERPRET] = "personality order",
    [GALLOPER_ROLL_PIPS] = "initiative need rerolls dice",
    [GALLOPER_ROLL_ORDER] = "general brigade distance dice",
};

static void refuse(const arguments *given, const char *asker, const char *names)
{
    const char *words[8];
    const int32_t count = text_split(names, " ", words, COUNT(words));
    for (int32_t i = 0; i < count; i++)
        if (option_given(given, words[i]))
            fail_usage("%s has no use for --%s", asker, words[i]);
}

static question read_obedience(const arguments *given, galloper_rules *rules)
{
    refuse(given, "obeyed", "foot general brigade rerolls need dice");
    if (!option_given(given, "table")) {
        option_require(given, "personality");
        option_require(given, "initiative");
    }
    option_require(given, "order");
    question asked = {.rules = rules};
    asked.turns = option_int(given, "turns", 1, MOST_TURNS, USUAL_TURNS);
    asked.request.personality = option_named(given, "personality", GALLOPER_NAMES_PERSONALITY, 0);
    asked.request.sender = option_named(given, "sender", GALLOPER_NAMES_PERSONALITY, 0);
    asked.request.initiative = option_int(given, "initiative", 1, 3, 0);
    asked.request.order = option_order(given, "order", rules);
    asked.request.current = option_order(given, "current", rules);
    asked.request.distance = option_length(given, "distance", rules);
    return asked;
}

static galloper_result read_in_hand(const arguments *given, const question *asked)
{
    static const char *const counts[] = {"", "one die", "two dice", "three dice"};
    if (rerolls_of(asked) == 0)
        fail("--dice: he has no re-roll, so he must keep what he has thrown");
    int32_t faces[GALLOPER_LIMIT_LIST];
    const int32_t count = option_list(given, "dice", faces, COUNT(faces));
    galloper_result result;
    const galloper_status status =
        galloper_roll_faces(asked->rules, &asked->request, faces, count, &result);
    const galloper_cup cup = cup_of(asked);
    if (status == GALLOPER_ERROR_FACE)
        fail("--dice: this roll takes %s of %d to %d, not \"%s\"", counts[cup.dice], cup.lowest,
             cup.highest, option_text(given, "dice"));
    must(status);
    return result;
}

static question read_roll(const arguments *given, galloper_rules *rules)
{
    question asked = {.rules = rules};
    asked.request = option_given(given, "table") ? request_read_partly(given, rules)
                                                 : request_read(given, rules);
    refuse(given, operand(given, 0), "current then turns");
    if (!has_rerolls(asked.request.roll))
        refuse(given, operand(given, 0), "rerolls need dice");
    /* Whoever asks for advice, and has no initiative to go by, has a re-roll. */
    const bool is_advised = option_given(given, "dice");
    asked.rerolls = option_int(given, "rerolls", 0, MOST_REROLLS,
                               is_advised && !asked.request.initiative ? 1 : REROLLS_BY_RULES);
    asked.need = option_int(given, "need", 1, INT32_MAX, 0);
    if (is_advised && !option_given(given, "table"))
        asked.in_hand = read_in_hand(given, &asked);
    return asked;
}

static bool is_about_obedience(const arguments *given)
{
    return text_same(operand(given, 0), "obeyed");
}

static galloper_rules *read_baseline(const arguments *given)
{
    return is_about_obedience(given) ? input_rules_or(given, GALLOPER_PRESET_TRICORNE)
                                     : request_rules(given);
}

static galloper_rules *read_variant(const arguments *given, const char *variant)
{
    galloper_rules *rules = read_baseline(given);
    if (!variant_part(variant, 0))
        fail_usage("--vs takes KEY=VALUE, a preset or a rules file");
    variant_apply(&rules, NULL, given, variant, NULL);
    galloper_error error;
    if (galloper_rules_check(rules, &error))
        fail("--vs %s: %s", variant, error.message);
    return rules;
}

static void check_table(const arguments *given, galloper_roll roll)
{
    if (roll >= COUNT(tabulated) || !tabulated[roll])
        fail_usage("%s has no table", operand(given, 0));
    refuse(given, text_format("%s --table", operand(given, 0)), tabulated[roll]);
}

/* Each variant reads the options afresh, since an order's place depends on the ladder. */
static void read_runs(const arguments *given, question *runs, int32_t count)
{
    for (int32_t run = 0; run < count; run++) {
        const char *variant = run ? option_each(given, "vs", run - 1) : NULL;
        galloper_rules *rules = variant ? read_variant(given, variant) : read_baseline(given);
        runs[run] =
            is_about_obedience(given) ? read_obedience(given, rules) : read_roll(given, rules);
        runs[run].label = variant ? text_clean(variant) : "baseline";
        runs[run].runs = runs;
        runs[run].run_count = count;
        /* A bare number is one length throughout, whatever a variant's unit. */
        runs[run].request.distance = runs->request.distance;
        chain_read(given, &runs[run]);
    }
    if (option_given(given, "table"))
        check_table(given, runs->request.roll);
}

static json_t *answer_json(const question *asked, bool is_table)
{
    if (is_table)
        return grid_json(asked);
    return asked->request.roll ? roll_json(asked) : obedience_json(asked);
}

static json_t *comparison_json(const question *runs, int32_t count, bool is_table)
{
    json_t *object = json_object();
    json_t *answers = json_array();
    put(object, "runs", answers);
    for (int32_t run = 0; run < count; run++) {
        json_t *answer = answer_json(&runs[run], is_table);
        put_text(answer, "label", runs[run].label);
        append(answers, answer);
    }
    return object;
}

static void print_figures(const arguments *given, const question *runs, int32_t count)
{
    const bool is_table = option_given(given, "table");
    figures *answers = pooled_array((size_t)count, sizeof *answers);
    for (int32_t run = 0; run < count; run++)
        answers[run] = is_table             ? grid_figures(&runs[run])
                       : runs->request.roll ? roll_figures(&runs[run])
                                            : obedience_figures(&runs[run]);
    if (option_given(given, "svg")) {
        chart_print(given, runs, answers, count);
    } else if (option_given(given, "csv")) {
        csv_print(runs, answers, count);
    } else if (is_table) {
        grid_print(runs, answers, NULL);
        for (int32_t run = 1; run < count; run++) {
            putchar('\n');
            grid_print(&runs[run], &answers[run], NULL);
            putchar('\n');
            grid_print(&runs[run], &answers[run], answers);
        }
    } else {
        puts(styled(STYLE_BOLD, runs->request.roll ? roll_title(runs) : obedience_title(runs)));
        comparison_print(runs, answers, count);
    }
}

static int run_odds(const arguments *given)
{
    option_exclude(given, "csv", "json");
    option_exclude(given, "svg", "json");
    option_exclude(given, "svg", "csv");
    option_exclude(given, "svg", "table");
    const bool is_table = option_given(given, "table");
    int32_t count = 1;
    while (option_each(given, "vs", count - 1))
        count++;
    question *runs = pooled_array((size_t)count, sizeof *runs);
    read_runs(given, runs, count);

    if (option_given(given, "json"))
        print_json(count > 1 ? comparison_json(runs, count, is_table)
                             : answer_json(runs, is_table));
    else if (is_table || count > 1 || option_given(given, "csv") || option_given(given, "svg"))
        print_figures(given, runs, count);
    else if (runs->request.roll)
        roll_print(runs);
    else
        obedience_print(runs);
    for (int32_t run = 0; run < count; run++)
        galloper_rules_free(runs[run].rules);
    return EXIT_SUCCESS;
}

const subcommand odds_subcommand = {
    .name = "odds",
    .operands = "KIND",
    .fewest = 1,
    .most = 1,
    .summary = "Give the exact odds of a roll.",
    .details = REQUEST_KINDS
    "  obeyed     --personality P --initiative N --order NEW [--current ORDER]\n"
    "             [--sender P] [--distance LENGTH] [--turns N]\n"
    "             [--then P,N[,LENGTH][,ORDER]]... [--then troops[,LENGTH]]\n"
    "\n"
    "pips and order can be re-rolled, so they also take --rerolls, --need and --dice.\n"
    "\n"
    "obeyed says how soon an officer in Tricorne Wars acts on a new order, and\n"
    "whether he reads it as written. A delay of 0 is the turn in which it is sent.\n"
    "Each --then passes it down to one more officer, of personality P and initiative\n"
    "N, or to the troops. Add a LENGTH if a messenger (an ADC) has to ride there, and\n"
    "an ORDER to say which order that officer is on now.\n"
    "\n"
    "Each --vs adds other rules to compare with, and --set applies to them all.\n"
    "\n"
    "  galloper odds order --general 3 --brigade 4 --distance 18cm\n"
    "  galloper odds order --table --vs order.step=12cm\n"
    "  galloper odds obeyed --personality steady --initiative 1 --order attack \\\n"
    "      --then careful,2,30in --then troops\n",
    .options = {request_options, odds_options, rules_options, limit_options},
    .run = run_odds,
};
