/* Does in C what examples/luajit/play.lua does, as the standard for the other languages. */
#include <galloper/galloper.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

static void check(galloper_status status)
{
    if (status != GALLOPER_OK) {
        (void)fprintf(stderr, "%s\n", galloper_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static const char *field(const json_t *line, const char *key)
{
    return json_string_value(json_object_get(line, key));
}

static json_t *next_line(FILE *file)
{
    return json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL);
}

static void roll_dice(void)
{
    galloper_dice *dice;
    check(galloper_dice_new_text("Jérôme", &dice));
    printf("dice:");
    for (int i = 0; i < 6; i++) {
        int32_t face;
        check(galloper_dice_roll(dice, 6, &face));
        printf(" %d", face);
    }
    printf("\n");
    galloper_dice_free(dice);
}

static galloper_game *new_game(json_t *opening)
{
    galloper_preset preset;
    galloper_rules *rules;
    check(galloper_name_parse(GALLOPER_NAMES_PRESET, field(opening, "rules"), &preset, NULL));
    check(galloper_rules_new(preset, &rules));
    const char *key;
    json_t *value;
    json_object_foreach(json_object_get(opening, "set"), key, value) {
        check(galloper_rules_set(rules, key, json_string_value(value), NULL));
    }

    char path[256];
    galloper_scenario *scenario;
    galloper_dice *dice;
    galloper_game *game;
    (void)snprintf(path, sizeof path, "scenarios/%s", field(opening, "scenario"));
    check(galloper_scenario_load(path, 0, &scenario, NULL));
    check(galloper_dice_new_text(field(opening, "seed"), &dice));
    check(galloper_game_new(rules, scenario, dice, &game, NULL));
    galloper_dice_free(dice);
    galloper_scenario_free(scenario);
    galloper_rules_free(rules);
    return game;
}

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file) {
        (void)fputs("usage: play WORKED_GAME\n", stderr);
        return 2;
    }
    roll_dice();
    json_t *line = next_line(file);
    galloper_game *game = new_game(line);
    for (json_decref(line); (line = next_line(file)) != NULL; json_decref(line)) {
        galloper_error error;
        if (galloper_game_apply_text(game, field(line, "step"), &error) != GALLOPER_OK)
            printf("refused %s: %s\n", field(line, "step"), error.message);
    }

    galloper_prompt prompt;
    char hash[65];
    check(galloper_game_prompt(game, &prompt));
    check(galloper_game_hash(game, hash, sizeof hash, NULL));
    printf("%d steps, hash %s\n", prompt.steps, hash);
    galloper_game_free(game);
    return fclose(file) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
