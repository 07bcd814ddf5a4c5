#include "cli/inputs.h"
#include "odds/question.h"
#include "subcommands.h"

#include <stdlib.h>

enum {
    MOST_REROLLS = 100,
    MOST_TURNS = 1000,
    USUAL_TURNS = 5
};

static const option odds_options[] = {
    {"rerolls", "N", "the re-rolls left (default: pips, initiative - 1; order, none)", false},
    {"need", "K", "re-roll for the best chance of K or more, not the best mean", false},
    {"dice", "FACES", "the roll in hand, such as 2,3: advise whether to keep it", false},
    {"current", "ORDER", "obeyed: the order that he is on now", false},
    {"turns", "N", "obeyed: how many turns, counting that of the dispatch (default 5)", false},
    {"table", NULL, "a whole table, in place of the options that it runs through", false},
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

static question read_obedience(const arguments *given, const galloper_rules *rules)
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

static question read_roll(const arguments *given, const galloper_rules *rules)
{
    question asked = {.rules = rules};
    asked.request = option_given(given, "table") ? request_read_partly(given, rules)
                                                 : request_read(given, rules);
    const galloper_roll roll = asked.request.roll;
    refuse(given, operand(given, 0), "current turns");
    if (roll != GALLOPER_ROLL_PIPS && roll != GALLOPER_ROLL_ORDER)
        refuse(given, operand(given, 0), "rerolls need dice");
    /* Whoever asks for advice on an order roll has a re-roll. */
    const int32_t usual =
        roll == GALLOPER_ROLL_PIPS ? REROLLS_BY_INITIATIVE : option_given(given, "dice");
    asked.rerolls = option_int(given, "rerolls", 0, MOST_REROLLS, usual);
    asked.need = option_int(given, "need", 1, INT32_MAX, 0);
    return asked;
}

static galloper_result read_in_hand(const arguments *given, const question *asked)
{
    if (rerolls_of(asked) == 0)
        fail("--dice: he has no re-roll, so the roll in hand stands");
    int32_t faces[GALLOPER_LIMIT_LIST];
    const int32_t count = option_list(given, "dice", faces, COUNT(faces));
    galloper_result result;
    const galloper_status status =
        galloper_roll_faces(asked->rules, &asked->request, faces, count, &result);
    if (status == GALLOPER_ERROR_FACE)
        fail("--dice: this roll takes %s of 1 to 6, not \"%s\"",
             asked->request.roll == GALLOPER_ROLL_PIPS ? "one die" : "two dice",
             option_text(given, "dice"));
    must(status);
    return result;
}

static void answer_with_table(const arguments *given, const question *asked)
{
    if (!tabulated[asked->request.roll])
        fail_usage("%s has no table", operand(given, 0));
    refuse(given, text_format("%s --table", operand(given, 0)), tabulated[asked->request.roll]);
    if (option_given(given, "json"))
        print_json(grid_json(asked));
    else
        grid_print(asked);
}

static void answer_roll(const arguments *given, const question *asked)
{
    galloper_result result;
    const galloper_result *in_hand = NULL;
    if (option_given(given, "dice")) {
        result = read_in_hand(given, asked);
        in_hand = &result;
    }
    if (option_given(given, "json"))
        print_json(roll_json(asked, in_hand));
    else
        roll_print(asked, in_hand);
}

static int run_odds(const arguments *given)
{
    galloper_rules *rules = input_rules(given);
    const question asked = text_same(operand(given, 0), "obeyed") ? read_obedience(given, rules)
                                                                  : read_roll(given, rules);
    if (option_given(given, "table"))
        answer_with_table(given, &asked);
    else if (asked.request.roll)
        answer_roll(given, &asked);
    else if (option_given(given, "json"))
        print_json(obedience_json(&asked));
    else
        obedience_print(&asked);
    galloper_rules_free(rules);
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
    "\n"
    "pips and order also take --rerolls, --need and --dice. obeyed is the chance that\n"
    "a changed order has been acted on, and as written, within some turns.\n",
    .options = {request_options, odds_options, rules_options, limit_options},
    .run = run_odds,
};
