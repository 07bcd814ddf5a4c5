#include "cli/request.h"

/* The order of this table is that of the bits below. */
const option request_options[] = {
    {"initiative", "N|A,B", "the officer's initiative, 1 to 3; in a roll-off, each side's", false},
    {"personality", "P", "political, aggressive, steady or careful", false},
    {"order", "ORDER", "the order that he is on (inertia), or that he reads (interpret)", false},
    {"sender", "P", "the personality of the order's sender", false},
    {"foot", NULL, "a brigadier's radius for foot and guns", false},
    {"general", "R", "the general's rating, 1 (best) to 5", false},
    {"brigade", "R", "the brigade's rating", false},
    {"distance", "LENGTH", "such as 18cm or 7in; a bare number is in the rules' unit", false},
    {0},
};

enum {
    INITIATIVE = 1 << 0,
    PERSONALITY = 1 << 1,
    ORDER = 1 << 2,
    SENDER = 1 << 3,
    FOOT = 1 << 4,
    GENERAL = 1 << 5,
    BRIGADE = 1 << 6,
    DISTANCE = 1 << 7
};

static const struct {
    int needed, optional;
} options_of[] = {
    [GALLOPER_ROLL_RADIUS] = {0, FOOT},
    [GALLOPER_ROLL_ROLLOFF] = {INITIATIVE, 0},
    [GALLOPER_ROLL_INERTIA] = {PERSONALITY | INITIATIVE, ORDER},
    [GALLOPER_ROLL_INTERPRET] = {PERSONALITY | ORDER, SENDER},
    [GALLOPER_ROLL_PIPS] = {INITIATIVE, 0},
    [GALLOPER_ROLL_ORDER] = {GENERAL | BRIGADE | DISTANCE, 0},
};

int32_t option_order(const arguments *given, const char *name, const galloper_rules *rules)
{
    const char *word = option_text(given, name);
    int32_t place = 0;
    galloper_error error;
    if (word && galloper_rules_place(rules, "ladder", word, &place, &error))
        fail("--%s: %s", name, error.message);
    return place;
}

galloper_length option_length(const arguments *given, const char *name, const galloper_rules *rules)
{
    const char *text = option_text(given, name);
    galloper_length length = 0;
    galloper_error error;
    if (text && galloper_length_parse(text, rules_number(rules, "unit"), &length, &error))
        fail("--%s: %s", name, error.message);
    if (length < 0)
        fail("--%s cannot be negative", name);
    return length;
}

static void read_initiatives(const arguments *given, galloper_request *request)
{
    if (request->roll != GALLOPER_ROLL_ROLLOFF) {
        request->initiative = option_int(given, "initiative", 1, 3, 0);
        return;
    }
    int32_t pair[2] = {0};
    if (option_given(given, "initiative") && option_list(given, "initiative", pair, 2) != 2)
        fail("--initiative needs one number for each side, such as 2,1");
    request->initiative = pair[0];
    request->rival = pair[1];
}

galloper_request request_read_partly(const arguments *given, const galloper_rules *rules)
{
    galloper_request request = {0};
    galloper_error error;
    if (galloper_name_parse(GALLOPER_NAMES_ROLL, operand(given, 0), &request.roll, &error))
        fail_usage("%s", error.message);

    const int used = options_of[request.roll].needed | options_of[request.roll].optional;
    for (int i = 0; request_options[i].name; i++)
        if (!(used & 1 << i) && option_given(given, request_options[i].name))
            fail_usage("%s has no use for --%s", operand(given, 0), request_options[i].name);

    read_initiatives(given, &request);
    request.personality = option_named(given, "personality", GALLOPER_NAMES_PERSONALITY, 0);
    request.sender = option_named(given, "sender", GALLOPER_NAMES_PERSONALITY, 0);
    if (request.roll == GALLOPER_ROLL_INERTIA)
        request.current = option_order(given, "order", rules);
    else
        request.order = option_order(given, "order", rules);
    request.foot = option_given(given, "foot");
    request.general = option_int(given, "general", 1, 5, 0);
    request.brigade = option_int(given, "brigade", 1, 5, 0);
    request.distance = option_length(given, "distance", rules);
    return request;
}

galloper_request request_read(const arguments *given, const galloper_rules *rules)
{
    const galloper_request request = request_read_partly(given, rules);
    for (int i = 0; request_options[i].name; i++)
        if (options_of[request.roll].needed & 1 << i)
            option_require(given, request_options[i].name);
    return request;
}

const char *outcome_text(const galloper_rules *rules, galloper_roll roll, int32_t outcome)
{
    static const char *const winners[] = {"tie", "a", "b"};
    switch (roll) {
    case GALLOPER_ROLL_PERSONALITY:
        return galloper_name(GALLOPER_NAMES_PERSONALITY, outcome);
    case GALLOPER_ROLL_ROLLOFF:
        return winners[outcome + 1];
    case GALLOPER_ROLL_INERTIA:
        return outcome ? "pass" : "fail";
    case GALLOPER_ROLL_INTERPRET:
        return rules_word(rules, "ladder", outcome);
    default:
        return outcome == GALLOPER_OUTCOME_BLUNDER ? "blunder" : text_format("%d", outcome);
    }
}

json_t *request_json(const galloper_rules *rules, const galloper_request *request)
{
    const galloper_roll roll = request->roll;
    const int used = options_of[roll].needed | options_of[roll].optional;
    const int32_t order = roll == GALLOPER_ROLL_INERTIA ? request->current : request->order;

    json_t *object = json_object();
    put_text(object, "roll", galloper_name(GALLOPER_NAMES_ROLL, roll));
    if (used & INITIATIVE)
        put_int(object, "initiative", request->initiative);
    if (roll == GALLOPER_ROLL_ROLLOFF)
        put_int(object, "rival", request->rival);
    if (used & PERSONALITY)
        put_text(object, "personality",
                 galloper_name(GALLOPER_NAMES_PERSONALITY, request->personality));
    if (used & ORDER)
        put_text(object, "order", order ? rules_word(rules, "ladder", order) : NULL);
    if (used & SENDER)
        put_text(object, "sender", galloper_name(GALLOPER_NAMES_PERSONALITY, request->sender));
    if (used & FOOT)
        put(object, "foot", json_boolean(request->foot));
    if (roll == GALLOPER_ROLL_ORDER) {
        put_int(object, "general", request->general);
        put_int(object, "brigade", request->brigade);
        put_int(object, "distance", request->distance);
    }
    return object;
}

json_t *result_json(const galloper_rules *rules, const galloper_result *result)
{
    const galloper_roll roll = result->request.roll;
    json_t *object = request_json(rules, &result->request);

    json_t *faces = json_array();
    for (int32_t i = 0; i < result->dice; i++)
        append(faces, json_integer(result->faces[i]));
    put(object, "faces", faces);

    const char *outcome = outcome_text(rules, roll, result->outcome);
    uint64_t number = 0;
    if (roll != GALLOPER_ROLL_INTERPRET && text_to_number(outcome, &number))
        put_int(object, "outcome", result->outcome);
    else
        put_text(object, "outcome", outcome);
    put_text(object, "special", galloper_name(GALLOPER_NAMES_SPECIAL, result->special));

    const bool has_target = roll == GALLOPER_ROLL_ORDER || roll == GALLOPER_ROLL_INERTIA;
    if (has_target)
        put_int(object, "target", result->target);
    if (has_target || roll == GALLOPER_ROLL_ROLLOFF || roll == GALLOPER_ROLL_INTERPRET)
        put_int(object, "modifier", result->modifier);
    if (roll == GALLOPER_ROLL_RADIUS) {
        put_int(object, "radius", result->radius);
        put_int(object, "foot_radius", result->foot_radius);
    }
    FETCH_TEXT(text, galloper_result_text, rules, result);
    put_text(object, "text", text);
    return object;
}
