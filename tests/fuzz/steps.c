/*
 * The first byte chooses the rules, and map or tape. Each line after it is a step, and an empty one
 * has the commander take a few. A refused step changes nothing, and the game can always be saved.
 */
#include "battle.h"

#include <stdlib.h>
#include <string.h>

static const char *const further[][2] = {
    {"chits.end", "2"},    {"adc.hazard", "2"},       {"adc.direct", "on"},
    {"order.dice", "3d6"}, {"inertia.opening", "on"},
};

static galloper_game *game_chosen_by(uint8_t byte)
{
    galloper_rules *rules;
    galloper_scenario *scenario;
    require_ok(galloper_rules_new(1 + byte % 4, &rules));
    if (byte & 8)
        for (size_t i = 0; i < sizeof further / sizeof *further; i++)
            require_ok(galloper_rules_set(rules, further[i][0], further[i][1], NULL));
    require_ok(galloper_scenario_clone(skirmish(), &scenario));
    if (byte & 4)
        require_ok(galloper_scenario_drop_map(scenario));
    galloper_game *game = game_of(rules, scenario);
    galloper_scenario_free(scenario);
    galloper_rules_free(rules);
    return game;
}

static void look_over_views(const galloper_game *game, const char *line)
{
    for (int32_t side = 0; side < 2; side++) {
        galloper_game *view;
        galloper_verdict verdict;
        galloper_error error;
        require_ok(galloper_game_view(game, side, &view));
        (void)is_accepted(galloper_game_judge(view, line, &verdict, &error), &error);
        look_over(view);
        galloper_game_free(view);
    }
}

static void try_step(galloper_game *game, const char *line)
{
    galloper_verdict verdict;
    galloper_error error;
    char before[65];
    char after[sizeof before];
    const galloper_status foreseen = galloper_game_judge(game, line, &verdict, NULL);
    require((foreseen == GALLOPER_OK) == (verdict.refusal == 0));
    require_ok(galloper_game_hash(game, before, sizeof before, NULL));
    require(galloper_game_apply_text(game, line, &error) == foreseen);
    if (is_accepted(foreseen, &error)) {
        look_over(game);
        look_over_views(game, line);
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
