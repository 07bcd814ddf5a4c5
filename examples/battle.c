/*
 * A refereed game, told in plain sentences, with a simple commander for both sides.
 *
 *     battle scenarios/quatre-bras.csv clausewitz 1815
 *     battle scenarios/mollwitz.csv tricorne 1741 3
 *
 * Moving and fighting are the host's business, and this host leaves its troops where they stand.
 */
#include <galloper/galloper.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    ATTACK = 2,                     /* its place on the ladder */
    TAPE_READING = 15 * GALLOPER_CM /* the answer to every distance, if there is no map */
};

static galloper_error error;

static void must(galloper_status status)
{
    if (status != GALLOPER_OK) {
        fprintf(stderr, "battle: %s\n",
                error.status ? error.message : galloper_status_message(status));
        exit(EXIT_FAILURE);
    }
}

/* An attribute of a piece, or 0 if it has none. */
static int32_t get(const galloper_game *game, int32_t piece, galloper_attribute attribute)
{
    int32_t value;
    return galloper_game_get(game, piece, attribute, &value) == GALLOPER_OK ? value : 0;
}

/* Whether a piece has yet to hear from its commander, and no ADC is on his way to it. */
static bool needs_word(const galloper_game *game, const galloper_step *step)
{
    const int32_t piece = step->target;
    galloper_dispatch adc;

    for (int32_t i = 0; galloper_game_adc(game, i, &adc) == GALLOPER_OK; i++)
        if (adc.to == piece)
            return false;
    const int32_t order =
        step->value ? step->value : get(game, step->piece, GALLOPER_ATTRIBUTE_ORDER);
    if (!order) /* Clausewitz has objectives instead */
        return !get(game, piece, GALLOPER_ATTRIBUTE_OBJECTIVES);
    return get(game, piece, GALLOPER_ATTRIBUTE_COMMANDER) == step->piece &&
           get(game, piece, GALLOPER_ATTRIBUTE_ORDER) != order &&
           get(game, piece, GALLOPER_ATTRIBUTE_WRITTEN) != order &&
           get(game, piece, GALLOPER_ATTRIBUTE_PENDING) != order;
}

/* The commander's whole doctrine: what a legal choice is worth to him. */
static int worth(const galloper_game *game, const galloper_prompt *prompt,
                 const galloper_step *step)
{
    switch (step->verb) {
    case GALLOPER_VERB_ORDER: /* an order roll, or in a Tricorne Wars phase a pip */
        return prompt->phase == GALLOPER_NONE || needs_word(game, step) ? 3 : -1;
    case GALLOPER_VERB_SEND:
        return (!step->value || step->value == ATTACK) && needs_word(game, step) ? 2 : -1;
    case GALLOPER_VERB_REROLL:
        return prompt->result.outcome < 3 ? 1 : -1;
    case GALLOPER_VERB_SAVE: /* for an ADC */
        return get(game, step->piece, GALLOPER_ATTRIBUTE_POINTS) ? -1 : 1;
    default:
        return 0;
    }
}

static galloper_step choose(const galloper_game *game, const galloper_prompt *prompt)
{
    int32_t count;
    must(galloper_game_choices(game, NULL, 0, &count));
    galloper_step *choices = calloc((size_t)count, sizeof *choices);
    must(choices ? galloper_game_choices(game, choices, count, &count) : GALLOPER_ERROR_MEMORY);

    galloper_step best = choices[0];
    for (int32_t i = 1; i < count; i++)
        if (worth(game, prompt, &choices[i]) > worth(game, prompt, &best))
            best = choices[i];
    free(choices);
    return best;
}

static galloper_step answer(const galloper_game *game)
{
    galloper_prompt prompt;
    must(galloper_game_prompt(game, &prompt));

    switch (prompt.wait) {
    case GALLOPER_WAIT_DICE:
    case GALLOPER_WAIT_CHIT:
        return (galloper_step){.verb = GALLOPER_VERB_ROLL};
    case GALLOPER_WAIT_DISTANCE:
        return (galloper_step){.verb = GALLOPER_VERB_DISTANCE, .value = TAPE_READING};
    default:
        return choose(game, &prompt);
    }
}

static void tell(const galloper_game *game)
{
    for (int32_t i = 0; i < galloper_game_event_count(game); i++) {
        galloper_event event;
        char sentence[2048];

        must(galloper_game_event(game, i, &event));
        must(galloper_game_event_text(game, i, sentence, sizeof sentence, NULL));
        const bool is_heading =
            event.kind == GALLOPER_EVENT_TURN || event.kind == GALLOPER_EVENT_OVER;
        printf("%s%s\n", is_heading ? "" : "  ", sentence);
    }
}

static galloper_game *begin(const char *path, const char *preset_name, const char *seed,
                            const char *turns)
{
    galloper_preset preset;
    galloper_rules *rules;
    galloper_scenario *scenario;
    galloper_dice *dice;
    galloper_game *game;

    must(galloper_name_parse(GALLOPER_NAMES_PRESET, preset_name, &preset, &error));
    must(galloper_rules_new(preset, &rules));
    if (turns)
        must(galloper_rules_set(rules, "turns", turns, &error));
    must(galloper_scenario_load(path, 0, &scenario, &error));
    must(galloper_dice_new_text(seed, &dice));
    must(galloper_game_new(rules, scenario, dice, &game, &error));

    /* The game has its own copies. */
    galloper_dice_free(dice);
    galloper_scenario_free(scenario);
    galloper_rules_free(rules);
    return game;
}

int main(int argc, char **argv)
{
    if (argc < 4 || argc > 5) {
        fputs("usage: battle SCENARIO PRESET SEED [TURNS]\n", stderr);
        return 2;
    }
    galloper_game *game = begin(argv[1], argv[2], argv[3], argv[4]);

    while (galloper_game_wait(game) > GALLOPER_WAIT_OVER) {
        const galloper_step step = answer(game);
        must(galloper_game_apply(game, &step, &error));
        tell(game);
    }
    galloper_game_free(game);
    return 0;
}
