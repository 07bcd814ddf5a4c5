#include "table/json/game.h"

#include "table/json/roll.h"
#include "table/reply/odds.h"

static void put_objectives(glpr_json *out, const char *key, int32_t objectives)
{
    glpr_json_open(out, key, '[');
    for (int32_t number = 1; objectives; number++, objectives >>= 1)
        if (objectives & 1)
            glpr_json_number(out, NULL, number);
    glpr_json_close(out, ']');
}

/* What a value is called; NULL if it stands for nothing. */
static const char *word_for(glpr_pool *pool, const galloper_game *game, galloper_form form,
                            int32_t value)
{
    static const galloper_names names[] = {
        [GALLOPER_FORM_KIND] = GALLOPER_NAMES_KIND,
        [GALLOPER_FORM_PRESENCE] = GALLOPER_NAMES_PRESENCE,
        [GALLOPER_FORM_PERSONALITY] = GALLOPER_NAMES_PERSONALITY,
        [GALLOPER_FORM_ATTRIBUTE] = GALLOPER_NAMES_ATTRIBUTE,
    };
    if (form == GALLOPER_FORM_SIDE)
        return side_id(game, value);
    if (form == GALLOPER_FORM_PIECE)
        return piece_id(game, value);
    if (form == GALLOPER_FORM_ORDER)
        return order_word(game, value);
    if (form == GALLOPER_FORM_DIVISION_ORDER)
        return division_word(game, value);
    if (form == GALLOPER_FORM_TEXT) {
        GLPR_FETCH(pool, text, galloper_game_text, game, value);
        return text;
    }
    return form < GLPR_COUNT(names) ? galloper_name(names[form], value) : NULL;
}

static void put_value(glpr_json *out, const galloper_game *game, const char *key,
                      galloper_form form, int32_t value)
{
    if (form == GALLOPER_FORM_NUMBER || form == GALLOPER_FORM_LENGTH)
        glpr_json_number(out, key, value);
    else if (form == GALLOPER_FORM_SWITCH)
        glpr_json_switch(out, key, value);
    else if (form == GALLOPER_FORM_OBJECTIVES)
        put_objectives(out, key, value);
    else
        glpr_json_text(out, key, word_for(out->pool, game, form, value));
}

void glpr_json_events(glpr_json *out, const galloper_game *game, int32_t from, int32_t end)
{
    galloper_rules spare;
    glpr_json_open(out, "events", '[');
    for (int32_t i = from; i < end; i++) {
        const galloper_event event = record_of(game, i).event;
        const char *key = galloper_fact_usage(GALLOPER_NAMES_EVENT, event.kind);
        glpr_json_open(out, NULL, '{');
        glpr_json_text(out, "kind", galloper_name(GALLOPER_NAMES_EVENT, event.kind));
        glpr_json_text(out, "text", glpr_history_line(out->pool, game, i));
        glpr_json_text(out, "side", side_id(game, event.side));
        glpr_json_text(out, "piece", piece_id(game, event.piece));
        glpr_json_text(out, "target", piece_id(game, event.target));
        glpr_json_number_or_null(out, "adc", event.adc);
        if (event.kind == GALLOPER_EVENT_ROLL)
            glpr_json_result(out, "result", &event.result, glpr_rules_at(game, i, &spare));
        else if (event.kind == GALLOPER_EVENT_RIDE && event.target == GALLOPER_NONE)
            glpr_json_text(out, key, NULL); /* How far an enemy has to go is secret. */
        else if (key)
            put_value(out, game, key, fact_of(GALLOPER_NAMES_EVENT, event.kind, GALLOPER_FACT_FORM),
                      event.value);
        glpr_json_close(out, '}');
    }
    glpr_json_close(out, ']');
}

static void put_attribute(glpr_json *out, const galloper_game *game, int32_t piece,
                          galloper_attribute attribute)
{
    int32_t value = GALLOPER_NONE;
    if (galloper_game_get(game, piece, attribute, &value) == GALLOPER_OK ||
        attribute == GALLOPER_ATTRIBUTE_COMMANDER)
        put_value(out, game, galloper_name(GALLOPER_NAMES_ATTRIBUTE, attribute),
                  fact_of(GALLOPER_NAMES_ATTRIBUTE, attribute, GALLOPER_FACT_FORM), value);
}

/* The legal choices, and the means of each general who may take the chit. */
static void put_choices(glpr_json *out, const galloper_game *game, glpr_steps choices)
{
    glpr_json_open(out, "legal", '[');
    for (int32_t i = 0; i < choices.count; i++)
        glpr_json_text(out, NULL, glpr_step_line(out->pool, game, &choices.items[i]));
    glpr_json_close(out, ']');

    glpr_json_open(out, "takers", '{');
    for (int32_t i = 0; i < choices.count; i++) {
        const int32_t general = choices.items[i].piece;
        if (choices.items[i].verb != GALLOPER_VERB_SAVE)
            continue;
        glpr_json_open(out, piece_id(game, general), '{');
        put_attribute(out, game, general, GALLOPER_ATTRIBUTE_POINTS);
        put_attribute(out, game, general, GALLOPER_ATTRIBUTE_CHITS);
        put_attribute(out, game, general, GALLOPER_ATTRIBUTE_ALLOWANCE);
        glpr_json_close(out, '}');
    }
    glpr_json_close(out, '}');
}

static void put_point(glpr_json *out, galloper_point point)
{
    glpr_json_open(out, NULL, '{');
    glpr_json_number(out, "x", point.x);
    glpr_json_number(out, "y", point.y);
    glpr_json_close(out, '}');
}

void glpr_json_prompt(glpr_json *out, const galloper_game *game, galloper_prompt prompt,
                      const char *question)
{
    glpr_json_number(out, "turn", prompt.turn);
    glpr_json_text(out, "wait", galloper_name(GALLOPER_NAMES_WAIT, prompt.wait));
    glpr_json_text(out, "for", galloper_name(GALLOPER_NAMES_REASON, prompt.reason));
    glpr_json_text(out, "who", piece_id(game, prompt.who));
    glpr_json_text(out, "side", side_id(game, prompt.side));
    put_choices(out, game,
                prompt.wait == galloper_game_wait(game) ? glpr_choices_of(out->pool, game)
                                                        : (glpr_steps){0});
    glpr_json_text(out, "question", question);
    glpr_json_text(out, "phase", side_id(game, prompt.phase));
    glpr_json_text(out, "officer", piece_id(game, prompt.officer));
    glpr_json_text(out, "unit", piece_id(game, prompt.unit));
    glpr_json_text(out, "division", division_word(game, prompt.division));
    glpr_json_number_or_null(out, "adc", prompt.adc);
    if (prompt.on_map) {
        glpr_json_open(out, "ends", '[');
        put_point(out, prompt.from);
        put_point(out, prompt.to);
        glpr_json_close(out, ']');
    }
    if (prompt.wait == GALLOPER_WAIT_DICE) {
        glpr_json_open(out, "dice", '{');
        glpr_json_request(out, &prompt.result.request, game->rules);
        glpr_json_number(out, "count", prompt.result.dice);
        glpr_json_number(out, "lowest", prompt.lowest);
        glpr_json_number(out, "highest", prompt.highest);
        glpr_json_close(out, '}');
    } else {
        glpr_json_text(out, "dice", NULL);
    }
    if (prompt.reason == GALLOPER_REASON_REROLL)
        glpr_json_result(out, "in_hand", &prompt.result, game->rules);
    else
        glpr_json_text(out, "in_hand", NULL);
    glpr_json_number(out, "rerolls", prompt.rerolls);
    glpr_json_number(out, "pips", piece_get(game, prompt.who, GALLOPER_ATTRIBUTE_PIPS));
}

static void put_adc(glpr_json *out, const galloper_game *game, galloper_dispatch adc)
{
    glpr_json_open(out, NULL, '{');
    glpr_json_number_or_null(out, "number", adc.number);
    glpr_json_text(out, "from", piece_id(game, adc.from));
    glpr_json_text(out, "to", piece_id(game, adc.to));
    glpr_json_text(out, "order", order_word(game, adc.order));
    glpr_json_number(out, "turn", adc.turn);
    glpr_json_switch(out, "waiting", adc.waiting);
    if (adc.on_map) {
        glpr_json_number(out, "x", adc.place.x);
        glpr_json_number(out, "y", adc.place.y);
    }
    glpr_json_close(out, '}');
}

void glpr_json_state(glpr_json *out, const galloper_game *game)
{
    glpr_json_open(out, "pieces", '{');
    for (int32_t piece = 0; piece < game->piece_count; piece++) {
        GLPR_FETCH(out->pool, name, galloper_game_name, game, piece);
        glpr_json_open(out, piece_id(game, piece), '{');
        glpr_json_text(out, "name", name);
        for (int32_t each = 1; galloper_name(GALLOPER_NAMES_ATTRIBUTE, each); each++)
            put_attribute(out, game, piece, each);
        glpr_json_close(out, '}');
    }
    glpr_json_close(out, '}');

    if (has_bag(game)) {
        glpr_json_open(out, "bag", '{');
        for (int32_t colour = 0; colour < colours_of(game); colour++)
            glpr_json_number(out, side_id(game, colour), chits_of(game, colour));
        glpr_json_close(out, '}');
    }

    glpr_json_open(out, "adcs", '[');
    for (int32_t i = 0; i < glpr_adcs_out(game); i++)
        put_adc(out, game, adc_of(game, i));
    glpr_json_close(out, ']');
}

void glpr_json_odds(glpr_json *out, const galloper_game *game, galloper_roll roll,
                    const galloper_odds *odds)
{
    glpr_json_open(out, "odds", '{');
    for (int32_t i = 0; i < odds->count; i++) {
        const int32_t outcome = odds->outcomes[i];
        galloper_fraction chance = {0, 1};
        (void)galloper_odds_of(odds, outcome, &chance);
        glpr_json_fraction(
            out, roll ? glpr_outcome_word(out->pool, game, roll, outcome) : side_id(game, outcome),
            chance);
    }
    glpr_json_close(out, '}');
}

void glpr_json_chances(glpr_json *out, const galloper_game *game, const galloper_request *request)
{
    galloper_odds odds;
    const glpr_need need = glpr_need_of(game, request);
    glpr_json_number_or_null(out, need.or_less ? "at_most" : "at_least", need.score);
    if (galloper_odds_roll(game->rules, request, &odds))
        return;
    glpr_json_odds(out, game, request->roll, &odds);
    if (need.is_sought)
        glpr_json_fraction(out, "chance", need.chance);
}

galloper_status galloper_game_log_json(const galloper_game *game, int32_t index, char *buffer,
                                       uint64_t capacity, uint64_t *length)
{
    galloper_step step;
    int32_t from = 0;
    int32_t end = 0;
    GLPR_TRY(galloper_game_log(game, index, &step));
    GLPR_TRY(galloper_game_history_count(game, index, &from));
    GLPR_TRY(galloper_game_history_count(game, index + 1, &end));

    glpr_pool pool = {0};
    glpr_json out = {.text = GLPR_TEXT_ON_HEAP, .pool = &pool};
    glpr_json_open(&out, NULL, '{');
    glpr_json_text(&out, "step", glpr_step_line(&pool, game, &step));
    glpr_json_events(&out, game, from, end);
    glpr_json_close(&out, '}');
    return glpr_json_give(&out, buffer, capacity, length);
}
