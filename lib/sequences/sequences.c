#include "sequences/sequences.h"

#include "game/game.h"
#include "sequences/clausewitz/turn.h"
#include "sequences/tricorne/turn.h"

static const glpr_sequence *const sequences[] = {
    [GALLOPER_SYSTEM_CLAUSEWITZ] = &glpr_clausewitz,
    [GALLOPER_SYSTEM_TRICORNE] = &glpr_tricorne,
};

galloper_status glpr_setup_new(const galloper_rules *rules, const galloper_scenario *scenario,
                               const galloper_dice *dice, glpr_setup **setup, galloper_error *error)
{
    return glpr_setup_make(sequences[rules->system], rules, scenario, dice, setup, error);
}

galloper_status galloper_game_new(const galloper_rules *rules, const galloper_scenario *scenario,
                                  const galloper_dice *dice, galloper_game **game,
                                  galloper_error *error)
{
    if (!rules || !scenario || !game)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    glpr_setup *setup;
    GLPR_TRY(glpr_setup_new(rules, scenario, dice, &setup, error));
    const galloper_status status = glpr_game_begin(setup, true, game, error);
    glpr_setup_release(setup);
    return status;
}
