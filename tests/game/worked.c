/* The worked games of tests/data/games, step for step, with the whole state after each. */
#include "jsonl.h"
#include "referee.h"

#include <stdio.h>
#include <string.h>

static const char *const games[] = {
    "mollwitz",        "mollwitz-house", "quatre-bras",  "quatre-bras-combined",
    "tape-clausewitz", "tape-combined",  "tape-house",   "tape-tricorne",
    "attached",        "early",          "end-chits",    "long-tricorne",
    "opening",         "other-dice",     "tape-opening", "pips",
    "staff",           "stops",
};

typedef struct table {
    galloper_rules *rules;
    const galloper_scenario *scenario;
    galloper_game *game;
    json_t *expected; /* the first line, brought up to date by each later one */
} table;

static const char *id_of(const table *at, galloper_part part, int32_t index)
{
    return index == GALLOPER_NONE ? NULL
                                  : TEXT(galloper_scenario_text, at->scenario, part, index, "id");
}

static int32_t index_of(const table *at, galloper_part part, const char *id)
{
    int32_t index = GALLOPER_NONE;

    if (id)
        assert_ok(galloper_scenario_find(at->scenario, part, id, &index, NULL));
    return index;
}

/* The number that the library has for a value in the file. */
static int32_t number_for(const table *at, galloper_attribute attribute, const json_t *value)
{
    const char *text = json_string_value(value);
    int32_t number = json_is_true(value) + (int32_t)json_integer_value(value);

    for (size_t i = 0; i < json_array_size(value); i++)
        number |= 1 << (json_integer_value(json_array_get(value, i)) - 1);
    if (attribute == GALLOPER_ATTRIBUTE_COMMANDER)
        return index_of(at, GALLOPER_PART_PIECE, text);
    if (attribute == GALLOPER_ATTRIBUTE_PRESENCE)
        assert_ok(galloper_name_parse(GALLOPER_NAMES_PRESENCE, text, &number, NULL));
    else if (attribute == GALLOPER_ATTRIBUTE_PERSONALITY)
        assert_ok(galloper_name_parse(GALLOPER_NAMES_PERSONALITY, text, &number, NULL));
    else if (text)
        assert_ok(galloper_rules_place(
            at->rules, attribute == GALLOPER_ATTRIBUTE_RESTRICTED ? "division.orders" : "ladder",
            text, &number, NULL));
    return number;
}

static void assert_pieces(const table *at, const char *where)
{
    json_t *pieces = json_object_get(at->expected, "pieces");
    const char *id = NULL;
    json_t *fields = NULL;

    assert_int(NUMBER(galloper_scenario_count, at->scenario, GALLOPER_PART_PIECE),
               json_object_size(pieces));
    json_object_foreach(pieces, id, fields) {
        const int32_t piece = index_of(at, GALLOPER_PART_PIECE, id);
        const char *name = NULL;
        json_t *value = NULL;

        json_object_foreach(fields, name, value) {
            galloper_attribute attribute = 0;

            context("%s, %s of %s", where, name, id);
            if (strcmp(name, "name") == 0) {
                assert_text(TEXT(galloper_game_name, at->game, piece), json_string_value(value));
                continue;
            }
            assert_ok(galloper_name_parse(GALLOPER_NAMES_ATTRIBUTE, name, &attribute, NULL));
            int32_t number = 0;
            if (json_is_null(value) &&
                galloper_game_get(at->game, piece, attribute, &number) == GALLOPER_ERROR_BLANK)
                continue;
            assert_int(NUMBER(galloper_game_get, at->game, piece, attribute),
                       number_for(at, attribute, value));
        }
    }
}

static void assert_choices(const table *at)
{
    const json_t *legal = json_object_get(at->expected, "legal");
    galloper_step steps[256];
    int32_t count = NUMBER(galloper_game_choices, at->game, steps, COUNT(steps));
    json_t *listed = json_object();

    for (int32_t i = 0; i < count; i++)
        json_object_set_new(listed, TEXT(galloper_game_step_text, at->game, &steps[i]),
                            json_true());
    for (size_t i = 0; i < json_array_size(legal); i++)
        assert_that(json_object_get(listed, json_string_value(json_array_get(legal, i))));
    assert_int(count, json_array_size(legal));
    json_decref(listed);
}

static void assert_prompt(const table *at, const galloper_prompt *prompt)
{
    const char *reason = jsonl_text(at->expected, "for");

    assert_int(prompt->turn, jsonl_unsigned(at->expected, "turn"));
    assert_text(galloper_name(GALLOPER_NAMES_WAIT, prompt->wait), jsonl_text(at->expected, "wait"));
    assert_text(prompt->reason ? galloper_name(GALLOPER_NAMES_REASON, prompt->reason) : "",
                reason ? reason : "");
    assert_int(prompt->who, index_of(at, GALLOPER_PART_PIECE, jsonl_text(at->expected, "who")));
    assert_int(prompt->side, index_of(at, GALLOPER_PART_SIDE, jsonl_text(at->expected, "side")));
}

static void assert_adcs(const table *at, int32_t count)
{
    const json_t *adcs = json_object_get(at->expected, "adcs");

    assert_int(count, json_array_size(adcs));
    for (int32_t i = 0; i < count; i++) {
        const json_t *expected = json_array_get(adcs, (size_t)i);
        const galloper_dispatch adc = adc_of(at->game, i);

        assert_int(adc.number, jsonl_unsigned(expected, "number"));
        assert_text(id_of(at, GALLOPER_PART_PIECE, adc.from), jsonl_text(expected, "from"));
        assert_text(id_of(at, GALLOPER_PART_PIECE, adc.to), jsonl_text(expected, "to"));
        assert_int(adc.waiting, json_is_true(json_object_get(expected, "waiting")));
        assert_int(adc.place.x, json_integer_value(json_object_get(expected, "x")));
        assert_int(adc.place.y, json_integer_value(json_object_get(expected, "y")));
    }
}

static void assert_state(const table *at, const char *where)
{
    const galloper_prompt prompt = prompt_of(at->game);
    const json_t *bag = json_object_get(at->expected, "bag");

    assert_prompt(at, &prompt);
    assert_choices(at);
    for (int32_t side = 0; bag && side < 2; side++)
        assert_int(NUMBER(galloper_game_chits, at->game, side),
                   jsonl_unsigned(bag, id_of(at, GALLOPER_PART_SIDE, side)));
    if (json_integer_value(json_object_get(bag, "end")))
        assert_int(NUMBER(galloper_game_chits, at->game, GALLOPER_COLOUR_END),
                   jsonl_unsigned(bag, "end"));
    /* The files leave open when, during a delivery, the ADC is gone. */
    if (!prompt.reason || prompt.reason == GALLOPER_REASON_ACTION)
        assert_adcs(at, prompt.adcs);
    assert_pieces(at, where);
}

static void take_in_changes(json_t *expected, json_t *line)
{
    const char *id = NULL;
    json_t *fields = NULL;

    assert_int(json_object_update_recursive(expected, line), 0);
    json_object_foreach(json_object_get(line, "pieces"), id, fields) {
        const char *presence = jsonl_text(fields, "presence");

        if (presence && strcmp(presence, "present") != 0)
            json_object_set(json_object_get(expected, "pieces"), id, fields);
    }
}

static table lay_out(json_t *start)
{
    const char *file = jsonl_text(start, "scenario");
    const char *key = NULL;
    json_t *value = NULL;
    table at = {
        .rules = rules_from(jsonl_text(start, "rules")),
        .scenario = scenario_named(format("%.*s", (int)strcspn(file, "."), file)),
        .expected = start,
    };

    json_object_foreach(json_object_get(start, "set"), key, value)
        assert_ok(galloper_rules_set(at.rules, key, json_string_value(value), NULL));
    assert_ok(galloper_game_new(at.rules, at.scenario, dice_from(jsonl_text(start, "seed")),
                                &at.game, NULL));
    own_game(at.game);
    return at;
}

TEST_EACH(a_worked_game_is_followed_step_for_step, COUNT(games))
{
    json_t *lines = jsonl_load(format("games/%s.jsonl", games[_i]));
    const table at = lay_out(json_array_get(lines, 0));

    assert_state(&at, games[_i]);
    for (size_t i = 1; i < json_array_size(lines); i++) {
        json_t *line = json_array_get(lines, i);
        const char *step = jsonl_text(line, "step");
        const char *before = snapshot(at.game);
        galloper_error error = {0};
        char where[200];

        (void)snprintf(where, sizeof where, "%s:%zu (%s)", games[_i], i + 1, step);
        context("%s", where);
        if (json_is_true(json_object_get(line, "ok"))) {
            play(at.game, step);
            take_in_changes(at.expected, line);
        } else {
            assert_that(galloper_game_apply_text(at.game, step, &error) != GALLOPER_OK);
            assert_that(*error.message);
            assert_text(snapshot(at.game), before);
        }
        assert_state(&at, where);
    }
    assert_text(awaited(at.game), "over");
}
