/*
 * The first byte chooses the rules, and map or tape. Each line after it is a step, and an empty one
 * has the commander take a few. A refused step changes nothing, and the game can always be saved.
 */
#include "battle.h"

#include <stdlib.h>
#include <string.h>

static galloper_game *game_chosen_by(uint8_t byte)
{
    galloper_rules *rules;
    galloper_scenario *scenario;
    require_ok(galloper_rules_new(1 + byte % 4, &rules));
    require_ok(galloper_scenario_clone(skirmish(), &scenario));
    if (byte & 4)
        require_ok(galloper_scenario_drop_map(scenario));
    galloper_game *game = game_of(rules, scenario);
    galloper_scenario_free(scenario);
    galloper_rules_free(rules);
    return game;
}

static void try_step(galloper_game *game, const char *line)
{
    galloper_step step;
    galloper_error error;
    if (!is_accepted(galloper_game_step_parse(game, line, &step, &error), &error))
        return;

    char before[65];
    char after[sizeof before];
    require_ok(galloper_game_hash(game, before, sizeof before, NULL));
    if (is_accepted(galloper_game_apply(game, &step, &error), &error)) {
        look_over(game);
        return;
    }
    require_ok(galloper_game_hash(game, after, sizeof after, NULL));
    require(strcmp(before, after) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (!size)
        return 0;
    galloper_game *game = game_chosen_by(bytes[0]);
    char *text = string_of(bytes + 1, size - 1);
    for (char *line = text, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        *end = '\0';
        if (*line)
            try_step(game, line);
        else
            play_on(game, 5);
    }
    require_save_reads_back(game);
    free(text);
    galloper_game_free(game);
    return 0;
}
