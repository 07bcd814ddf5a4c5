#include "battle.h"

const galloper_scenario *skirmish(void)
{
    static galloper_scenario *scenario;
    if (!scenario)
        require_ok(
            galloper_scenario_load(SOURCE_ROOT "/tests/data/skirmish.csv", 0, &scenario, NULL));
    return scenario;
}

galloper_game *game_of(const galloper_rules *rules, const galloper_scenario *scenario)
{
    galloper_dice *dice;
    galloper_game *game = NULL;
    galloper_error error;
    require_ok(galloper_dice_new_text("fuzz", &dice));
    (void)is_accepted(galloper_game_new(rules, scenario, dice, &game, &error), &error);
    galloper_dice_free(dice);
    return game;
}

void play_on(galloper_game *game, int32_t steps)
{
    galloper_step step;
    while (steps-- &&
           !galloper_commander_step(GALLOPER_COMMANDER_STANDARD, game, GALLOPER_NONE, &step, NULL))
        require_ok(galloper_game_apply(game, &step, NULL));
    look_over(game);
}

void try_opening(const galloper_rules *rules, const galloper_scenario *scenario)
{
    galloper_game *game = game_of(rules, scenario);
    if (game) {
        play_on(game, 60);
        require_save_reads_back(game);
    }
    galloper_game_free(game);
}
