#include "play/game_json.h"

#include "cli/request.h"

/* How a number from the library is written. */
typedef enum form {
    NUMBER,
    SWITCH,
    SIDE,
    ORDER,
    DIVISION_ORDER,
    OBJECTIVES,
    KIND,
    PRESENCE,
    PERSONALITY,
    ATTRIBUTE
} form;

/* What each kind of event calls its `value`. */
static const struct {
    const char *key;
    form written;
} figures[] = {
    [GALLOPER_EVENT_TURN] = {"turn", NUMBER},
    [GALLOPER_EVENT_OVER] = {"turn", NUMBER},
    [GALLOPER_EVENT_REROLL] = {"rerolls", NUMBER},
    [GALLOPER_EVENT_SEQUENCE] = {"first", SIDE},
    [GALLOPER_EVENT_LAPSE] = {"points", NUMBER},
    [GALLOPER_EVENT_FILL] = {"chits", NUMBER},
    [GALLOPER_EVENT_DRAW] = {"chits", NUMBER},
    [GALLOPER_EVENT_SAVE] = {"points", NUMBER},
    [GALLOPER_EVENT_DIVISION] = {"order", DIVISION_ORDER},
    [GALLOPER_EVENT_ACTIONS] = {"actions", NUMBER},
    [GALLOPER_EVENT_BLUNDER] = {"points", NUMBER},
    [GALLOPER_EVENT_SEND] = {"order", ORDER},
    [GALLOPER_EVENT_RIDE] = {"distance", NUMBER},
    [GALLOPER_EVENT_ARRIVE] = {"order", ORDER},
    [GALLOPER_EVENT_OBJECTIVE] = {"objective", NUMBER},
    [GALLOPER_EVENT_PASS] = {"order", ORDER},
    [GALLOPER_EVENT_TOO_FAR] = {"distance", NUMBER},
    [GALLOPER_EVENT_HEED] = {"turns", NUMBER},
    [GALLOPER_EVENT_PIPS] = {"pips", NUMBER},
    [GALLOPER_EVENT_DONE] = {"pips", NUMBER},
    [GALLOPER_EVENT_SPEND] = {"actions", NUMBER},
    [GALLOPER_EVENT_SET] = {"attribute", ATTRIBUTE},
};

/* A piece's attributes, each under its own name, if it has it. */
static const struct {
    galloper_attribute attribute;
    form written;
} attributes[] = {
    {GALLOPER_ATTRIBUTE_SIDE, SIDE},
    {GALLOPER_ATTRIBUTE_KIND, KIND},
    {GALLOPER_ATTRIBUTE_PRESENCE, PRESENCE},
    {GALLOPER_ATTRIBUTE_X, NUMBER},
    {GALLOPER_ATTRIBUTE_Y, NUMBER},
    {GALLOPER_ATTRIBUTE_RATING, NUMBER},
    {GALLOPER_ATTRIBUTE_PERSONALITY, PERSONALITY},
    {GALLOPER_ATTRIBUTE_INITIATIVE, NUMBER},
    {GALLOPER_ATTRIBUTE_RADIUS, NUMBER},
    {GALLOPER_ATTRIBUTE_FOOT_RADIUS, NUMBER},
    {GALLOPER_ATTRIBUTE_OBJECTIVES, OBJECTIVES},
    {GALLOPER_ATTRIBUTE_ORDERED, SWITCH},
    {GALLOPER_ATTRIBUTE_REROLLS, NUMBER},
    {GALLOPER_ATTRIBUTE_POINTS, NUMBER},
    {GALLOPER_ATTRIBUTE_CHITS, NUMBER},
    {GALLOPER_ATTRIBUTE_ALLOWANCE, NUMBER},
    {GALLOPER_ATTRIBUTE_BLUNDERED, SWITCH},
    {GALLOPER_ATTRIBUTE_ACTIONS, NUMBER},
    {GALLOPER_ATTRIBUTE_RESTRICTED, DIVISION_ORDER},
    {GALLOPER_ATTRIBUTE_ORDER, ORDER},
    {GALLOPER_ATTRIBUTE_WRITTEN, ORDER},
    {GALLOPER_ATTRIBUTE_PENDING, ORDER},
    {GALLOPER_ATTRIBUTE_PIPS, NUMBER},
};

json_t *objectives_json(int32_t objectives)
{
    json_t *list = json_array();
    for (int32_t number = 1; objectives; number++, objectives >>= 1)
        if (objectives & 1)
            append(list, json_integer(number));
    return list;
}

static void put_as(json_t *object, const char *key, const match *played, form written,
                   int32_t value)
{
    static const galloper_names names[] = {
        [KIND] = GALLOPER_NAMES_KIND,
        [PRESENCE] = GALLOPER_NAMES_PRESENCE,
        [PERSONALITY] = GALLOPER_NAMES_PERSONALITY,
        [ATTRIBUTE] = GALLOPER_NAMES_ATTRIBUTE,
    };
    switch (written) {
    case NUMBER:
        put_int(object, key, value);
        break;
    case SWITCH:
        put(object, key, json_boolean(value));
        break;
    case SIDE:
        put_text(object, key, side_id(played, value));
        break;
    case ORDER:
        put_text(object, key, order_word(played, value));
        break;
    case DIVISION_ORDER:
        put_text(object, key, division_word(played, value));
        break;
    case OBJECTIVES:
        put(object, key, objectives_json(value));
        break;
    default:
        put_text(object, key, galloper_name(names[written], value));
        break;
    }
}

static json_t *number_or_null(int32_t number)
{
    return number ? json_integer(number) : json_null();
}

json_t *events_json(const match *played)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < galloper_game_event_count(played->game); i++) {
        const galloper_event event = match_event(played, i);
        FETCH_TEXT(text, galloper_game_event_text, played->game, i);
        json_t *object = json_object();
        put_text(object, "kind", galloper_name(GALLOPER_NAMES_EVENT, event.kind));
        put_text(object, "text", text);
        put_text(object, "side", side_id(played, event.side));
        put_text(object, "piece", piece_id(played, event.piece));
        put_text(object, "target", piece_id(played, event.target));
        put(object, "adc", number_or_null(event.adc));
        if (event.kind < COUNT(figures) && figures[event.kind].key)
            put_as(object, figures[event.kind].key, played, figures[event.kind].written,
                   event.value);
        if (event.kind == GALLOPER_EVENT_ROLL)
            put(object, "result", result_json(played->rules, &event.result));
        append(list, object);
    }
    return list;
}

static json_t *dice_json(const match *played, const galloper_prompt *prompt)
{
    if (prompt->wait != GALLOPER_WAIT_DICE)
        return json_null();
    json_t *dice = request_json(played->rules, &prompt->result.request);
    put_int(dice, "count", prompt->result.dice);
    put_int(dice, "lowest", prompt->lowest);
    put_int(dice, "highest", prompt->highest);
    return dice;
}

static json_t *means_json(const match *played, int32_t officer)
{
    static const galloper_attribute means[] = {GALLOPER_ATTRIBUTE_POINTS, GALLOPER_ATTRIBUTE_CHITS,
                                               GALLOPER_ATTRIBUTE_ALLOWANCE};
    json_t *object = json_object();
    for (int32_t i = 0; i < COUNT(means); i++)
        put_int(object, galloper_name(GALLOPER_NAMES_ATTRIBUTE, means[i]),
                piece_get(played, officer, means[i]));
    return object;
}

/* The legal choices, and the means of each general who may take the chit. */
static void put_choices(json_t *reply, const match *played)
{
    const step_list choices = match_choices(played);
    json_t *legal = json_array();
    json_t *takers = json_object();
    for (int32_t i = 0; i < choices.count; i++) {
        const galloper_step *step = &choices.steps[i];
        append(legal, json_string(step_text(played, step)));
        if (step->verb == GALLOPER_VERB_SAVE)
            put(takers, piece_id(played, step->piece), means_json(played, step->piece));
    }
    put(reply, "legal", legal);
    put(reply, "takers", takers);
}

void put_prompt(json_t *reply, const match *played)
{
    const galloper_prompt prompt = match_prompt(played);
    put_int(reply, "turn", prompt.turn);
    put_text(reply, "wait", galloper_name(GALLOPER_NAMES_WAIT, prompt.wait));
    put_text(reply, "for", galloper_name(GALLOPER_NAMES_REASON, prompt.reason));
    put_text(reply, "who", piece_id(played, prompt.who));
    put_text(reply, "side", side_id(played, prompt.side));
    put_choices(reply, played);
    put_text(reply, "question", match_question(played));
    put_text(reply, "phase", side_id(played, prompt.phase));
    put_text(reply, "officer", piece_id(played, prompt.officer));
    put_text(reply, "unit", piece_id(played, prompt.unit));
    put_text(reply, "division", division_word(played, prompt.division));
    put(reply, "adc", number_or_null(prompt.adc));
    put(reply, "dice", dice_json(played, &prompt));
    put(reply, "in_hand",
        prompt.reason == GALLOPER_REASON_REROLL ? result_json(played->rules, &prompt.result)
                                                : json_null());
    put_int(reply, "rerolls", prompt.rerolls);
    put_int(reply, "pips",
            prompt.who == GALLOPER_NONE ? 0
                                        : piece_get(played, prompt.who, GALLOPER_ATTRIBUTE_PIPS));
    put_int(reply, "steps", prompt.steps);
}

static json_t *piece_json(const match *played, int32_t piece)
{
    json_t *object = json_object();
    put_text(object, "name", piece_name(played, piece));
    put_text(object, "commander",
             piece_id(played, piece_get(played, piece, GALLOPER_ATTRIBUTE_COMMANDER)));
    for (int32_t i = 0; i < COUNT(attributes); i++) {
        int32_t value = 0;
        if (galloper_game_get(played->game, piece, attributes[i].attribute, &value) == GALLOPER_OK)
            put_as(object, galloper_name(GALLOPER_NAMES_ATTRIBUTE, attributes[i].attribute), played,
                   attributes[i].written, value);
    }
    return object;
}

static json_t *adc_json(const match *played, const galloper_dispatch *adc)
{
    json_t *object = json_object();
    put_int(object, "number", adc->number);
    put_text(object, "from", piece_id(played, adc->from));
    put_text(object, "to", piece_id(played, adc->to));
    put_text(object, "order", order_word(played, adc->order));
    put_int(object, "turn", adc->turn);
    put(object, "waiting", json_boolean(adc->waiting));
    if (played->on_map) {
        put_int(object, "x", adc->place.x);
        put_int(object, "y", adc->place.y);
    }
    return object;
}

void put_state(json_t *reply, const match *played)
{
    json_t *pieces = json_object();
    for (int32_t piece = 0; piece < played->pieces; piece++)
        put(pieces, piece_id(played, piece), piece_json(played, piece));
    put(reply, "pieces", pieces);

    if (!played->tricorne) {
        json_t *bag = json_object();
        for (int32_t side = 0; side < played->sides; side++)
            put_int(bag, side_id(played, side), match_chits(played, side));
        put(reply, "bag", bag);
    }

    json_t *adcs = json_array();
    for (int32_t i = 0, count = match_prompt(played).adcs; i < count; i++) {
        const galloper_dispatch adc = match_adc(played, i);
        append(adcs, adc_json(played, &adc));
    }
    put(reply, "adcs", adcs);
}
