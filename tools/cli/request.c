#include "cli/request.h"

#include "cli/inputs.h"

const option request_options[] = {
    {"initiative", "N|A,B", "the officer's initiative, 1 to 3; in a roll-off, each side's", false},
    {"personality", "P", "political, aggressive, steady or careful", false},
    {"order", "ORDER",
     "for inertia, the order that he has now; for interpret, the one that he is reading", false},
    {"sender", "P", "the personality of the order's sender", false},
    {"foot", NULL, "give a brigadier's shorter radius, for foot and guns", false},
    {"general", "R", "the general's rating, 1 (best) to 5", false},
    {"brigade", "R", "the brigade's rating", false},
    {"distance", "LENGTH",
     "how far it is, such as 18cm or 7in; a bare number is in the rules' unit", false},
    {0},
};

static int32_t fields_of(galloper_roll roll, galloper_fact fact)
{
    int32_t fields = 0;
    must(galloper_fact_get(GALLOPER_NAMES_ROLL, roll, fact, &fields));
    return fields;
}

static bool reads(galloper_roll roll, int32_t fields)
{
    return (fields_of(roll, GALLOPER_FACT_FIELDS) & fields) != 0;
}

/* An option is named after a request's field, but --order also stands for `current`. */
static int32_t fields_set_by(const option *each)
{
    galloper_field field = 0;
    must(galloper_name_parse(GALLOPER_NAMES_FIELD, each->name, &field, NULL));
    return field == GALLOPER_FIELD_ORDER ? field | GALLOPER_FIELD_CURRENT : field;
}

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

static void read_initiatives(const arguments *given, const galloper_rules *rules,
                             galloper_request *request)
{
    if (!reads(request->roll, GALLOPER_FIELD_RIVAL)) {
        /* In the opening turn, none is added to inertia. */
        const bool may_lack =
            request->roll == GALLOPER_ROLL_INERTIA && rules_number(rules, "inertia.opening");
        request->initiative = option_int(given, "initiative", !may_lack, 3, 0);
        return;
    }
    int32_t pair[2] = {0};
    if (option_given(given, "initiative") && option_list(given, "initiative", pair, 2) != 2)
        fail("--initiative needs one number for each side, such as 2,1");
    request->initiative = pair[0];
    request->rival = pair[1];
}

static galloper_roll roll_named(const arguments *given)
{
    galloper_roll roll = 0;
    galloper_error error;
    if (galloper_name_parse(GALLOPER_NAMES_ROLL, operand(given, 0), &roll, &error))
        fail_usage("%s", error.message);
    return roll;
}

galloper_rules *request_rules(const arguments *given)
{
    galloper_preset usual = 0;
    must(galloper_fact_get(GALLOPER_NAMES_ROLL, roll_named(given), GALLOPER_FACT_PRESET, &usual));
    return input_rules_or(given, usual);
}

galloper_request request_read_partly(const arguments *given, const galloper_rules *rules)
{
    galloper_request request = {.roll = roll_named(given)};
    for (const option *each = request_options; each->name; each++)
        if (!reads(request.roll, fields_set_by(each)) && option_given(given, each->name))
            fail_usage("%s has no use for --%s", operand(given, 0), each->name);

    read_initiatives(given, rules, &request);
    request.personality = option_named(given, "personality", GALLOPER_NAMES_PERSONALITY, 0);
    request.sender = option_named(given, "sender", GALLOPER_NAMES_PERSONALITY, 0);
    if (reads(request.roll, GALLOPER_FIELD_CURRENT))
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
    const int32_t optional = fields_of(request.roll, GALLOPER_FACT_OPTIONAL_FIELDS);
    for (const option *each = request_options; each->name; each++)
        if (reads(request.roll, fields_set_by(each) & ~optional))
            option_require(given, each->name);
    return request;
}

const char *outcome_text(const galloper_rules *rules, galloper_roll roll, int32_t outcome)
{
    FETCH_TEXT(text, galloper_roll_outcome_text, rules, roll, outcome);
    return text;
}

static json_t *parsed(const char *json)
{
    json_t *object = json_loads(json, 0, NULL);
    must(object ? GALLOPER_OK : GALLOPER_ERROR_MEMORY);
    return object;
}

json_t *request_json(const galloper_rules *rules, const galloper_request *request)
{
    FETCH_TEXT(json, galloper_request_json, rules, request);
    return parsed(json);
}

json_t *result_json(const galloper_rules *rules, const galloper_result *result)
{
    FETCH_TEXT(json, galloper_result_json, rules, result);
    return parsed(json);
}
