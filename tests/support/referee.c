#include "referee.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static galloper_scenario *skirmish(void)
{
    galloper_scenario *scenario = NULL;

    assert_ok(galloper_scenario_load(source_path("tests/data/skirmish.csv"), 0, &scenario, NULL));
    return own_scenario(scenario);
}

galloper_game *skirmish_on_map(const char *rules)
{
    return game_from(rules, skirmish(), NULL);
}

galloper_game *skirmish_by_tape(const char *rules)
{
    galloper_scenario *scenario = skirmish();

    assert_ok(galloper_scenario_drop_map(scenario));
    return game_from(rules, scenario, NULL);
}

galloper_game *clone_of(const galloper_game *game)
{
    galloper_game *copy = NULL;

    assert_ok(galloper_game_clone(game, &copy));
    return own_game(copy);
}

const galloper_scenario *scenario_in(const galloper_game *game)
{
    galloper_scenario *scenario = NULL;

    assert_ok(galloper_game_scenario(game, &scenario));
    return own_scenario(scenario);
}

galloper_prompt prompt_of(const galloper_game *game)
{
    galloper_prompt prompt;

    assert_ok(galloper_game_prompt(game, &prompt));
    return prompt;
}

galloper_event event_of(const galloper_game *game, int32_t index)
{
    galloper_event event;

    assert_ok(galloper_game_event(game, index, &event));
    return event;
}

galloper_dispatch adc_of(const galloper_game *game, int32_t index)
{
    galloper_dispatch adc;

    assert_ok(galloper_game_adc(game, index, &adc));
    return adc;
}

int32_t piece_of(const galloper_game *game, const char *id)
{
    int32_t piece = 0;

    assert_ok(galloper_scenario_find(scenario_in(game), GALLOPER_PART_PIECE, id, &piece, NULL));
    return piece;
}

const char *awaited(const galloper_game *game)
{
    const galloper_prompt prompt = prompt_of(game);
    const char *text = galloper_name(GALLOPER_NAMES_WAIT, prompt.wait);

    if (prompt.reason)
        text = format("%s %s", text, galloper_name(GALLOPER_NAMES_REASON, prompt.reason));
    if (prompt.who != GALLOPER_NONE)
        text = format(
            "%s %s", text,
            TEXT(galloper_scenario_text, scenario_in(game), GALLOPER_PART_PIECE, prompt.who, "id"));
    return text;
}

const char *told(const galloper_game *game)
{
    char *text = harness_new_buffer();
    uint64_t size = 0;

    *text = '\0';
    for (int32_t i = 0; i < galloper_game_event_count(game); i++) {
        uint64_t length = 0;

        if (i)
            text[size++] = ' ';
        assert_ok(
            galloper_game_event_text(game, i, text + size, HARNESS_BUFFER - 1 - size, &length));
        size += length;
    }
    return text;
}

const char *snapshot(const galloper_game *game)
{
    galloper_dice *dice = NULL;
    uint64_t position = 0;

    if (galloper_game_dice(game, &dice) == GALLOPER_OK)
        position = position_of(dice);
    galloper_dice_free(dice);
    return format("%s, step %d, byte %" PRIu64 ": %s", TEXT(galloper_game_hash, game),
                  prompt_of(game).steps, position, told(game));
}

void empty_bag(galloper_game *game)
{
    while (galloper_game_wait(game) == GALLOPER_WAIT_CHIT) {
        galloper_step step = {.verb = GALLOPER_VERB_CHIT,
                              .value = NUMBER(galloper_game_chits, game, 0) == 0};

        assert_ok(galloper_game_apply(game, &step, NULL));
        if (galloper_game_wait(game) != GALLOPER_WAIT_CHOICE)
            continue;
        step = (galloper_step){.verb = GALLOPER_VERB_MOVE};
        while (galloper_game_apply(game, &step, NULL) == GALLOPER_ERROR_REFUSED)
            step.piece++;
    }
    assert_text(awaited(game), "next");
}

void referee_fails(const char *file, int line, galloper_game *game, const char *step,
                   galloper_status status, const char *cause)
{
    const char *before = at_end(strdup(snapshot(game)), free);

    harness_error(file, line, galloper_game_apply_text(game, step, harness_new_error()), status,
                  cause);
    harness_text(file, line, snapshot(game), before);
}
