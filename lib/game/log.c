/* The log of accepted steps, and undo, which plays all but the last of them again. */
#include "game/step.h"

galloper_status galloper_game_log(const galloper_game *game, int32_t index, galloper_step *step)
{
    if (!game || !step)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(index, 0, game->state.steps - 1))
        return GALLOPER_ERROR_RANGE;
    *step = glpr_step_unpack(&game->log[index]);
    return GALLOPER_OK;
}

galloper_status galloper_game_rolls_in_last(const galloper_game *game, int32_t steps,
                                            int32_t *rolls)
{
    if (!game || !rolls)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(steps, 0, game->state.steps))
        return GALLOPER_ERROR_RANGE;
    *rolls = 0;
    for (int32_t i = game->state.steps - steps; i < game->state.steps; i++)
        *rolls += glpr_within(game->log[i].verb, GALLOPER_VERB_ROLL, GALLOPER_VERB_CHIT);
    return GALLOPER_OK;
}

galloper_status galloper_game_undo(galloper_game *game, int32_t steps)
{
    if (!game)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(steps, 0, game->state.steps))
        return GALLOPER_ERROR_RANGE;
    galloper_game *earlier;
    GLPR_TRY(glpr_game_begin(game->setup, true, &earlier, NULL));
    galloper_status status = GALLOPER_OK;
    for (int32_t i = 0; i < game->state.steps - steps && status == GALLOPER_OK; i++) {
        const galloper_step step = glpr_step_unpack(&game->log[i]);
        status = glpr_game_apply(earlier, &step, NULL);
    }
    if (status == GALLOPER_OK) {
        const galloper_game later = *game;
        *game = *earlier;
        *earlier = later;
    }
    galloper_game_free(earlier);
    return status;
}
