/* Making, copying and freeing games. */
#include "game/game.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

bool glpr_game_reserve(galloper_game *game, int32_t adcs)
{
    /* No step tells more than two things of any piece or ADC, beside a few of its own. */
    const int64_t events = 2 * ((int64_t)game->piece_count + adcs) + 8;
    return GLPR_RESERVE(game->adcs, game->adc_capacity, adcs) &&
           GLPR_RESERVE(game->events, game->event_capacity, events);
}

void glpr_game_restart(galloper_game *game)
{
    const glpr_setup *setup = game->setup;
    const glpr_stream *start = &setup->dice.stream;
    memcpy(game->pieces, setup->pieces, (size_t)game->piece_count * sizeof *game->pieces);
    glpr_stream_open(&game->stream, start->key, start->number, glpr_stream_position(start));
    game->state = (glpr_state){.phase = GALLOPER_NONE, .second_phase = GALLOPER_NONE};
    game->event_count = 0;
    glpr_muster_from(game, 0);
}

/* A game with room for so many ADCs and steps, and nothing in it yet. */
static galloper_game *allocate(glpr_setup *setup, int32_t adcs, int32_t steps)
{
    galloper_game *game = calloc(1, sizeof *game);
    if (!game)
        return NULL;
    game->setup = glpr_setup_share(setup);
    game->rules = &setup->rules;
    game->piece_count = setup->scenario.roster.count;
    game->pieces = malloc((size_t)game->piece_count * sizeof *game->pieces);
    if (game->pieces && glpr_game_reserve(game, adcs + 1) &&
        GLPR_RESERVE(game->log, game->log_capacity, (int64_t)steps + 1))
        return game;
    galloper_game_free(game);
    return NULL;
}

galloper_status glpr_game_begin(glpr_setup *setup, bool keeps_log, galloper_game **game,
                                galloper_error *error)
{
    galloper_game *made = allocate(setup, 0, 0);
    if (!made)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    made->keeps_log = keeps_log;
    glpr_game_restart(made);
    *game = made;
    return GALLOPER_OK;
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

galloper_status galloper_game_clone(const galloper_game *game, galloper_game **copy)
{
    if (!game || !copy)
        return GALLOPER_ERROR_NULL;
    const int32_t adcs = game->state.rides.end;
    galloper_game *made = allocate(game->setup, adcs, game->state.steps);
    /* The last step's events may speak of more ADCs than are still out. */
    if (!made || !GLPR_RESERVE(made->events, made->event_capacity, game->event_count)) {
        galloper_game_free(made);
        return GALLOPER_ERROR_MEMORY;
    }
    made->state = game->state;
    made->event_count = game->event_count;
    made->rolled = game->rolled;
    made->keeps_log = true;
    made->stream = game->stream;
    memcpy(made->pieces, game->pieces, (size_t)game->piece_count * sizeof *game->pieces);
    memcpy(made->adcs, game->adcs, (size_t)adcs * sizeof *game->adcs);
    memcpy(made->events, game->events, (size_t)game->event_count * sizeof *game->events);
    memcpy(made->log, game->log, (size_t)game->state.steps * sizeof *game->log);
    *copy = made;
    return GALLOPER_OK;
}

void galloper_game_free(galloper_game *game)
{
    if (!game)
        return;
    glpr_setup_release(game->setup);
    free(game->pieces);
    free(game->adcs);
    free(game->events);
    free(game->log);
    free(game);
}

galloper_status galloper_game_rules(const galloper_game *game, galloper_rules **rules)
{
    return game ? galloper_rules_clone(game->rules, rules) : GALLOPER_ERROR_NULL;
}

galloper_status galloper_game_scenario(const galloper_game *game, galloper_scenario **scenario)
{
    return game ? galloper_scenario_clone(&game->setup->scenario, scenario) : GALLOPER_ERROR_NULL;
}

galloper_status galloper_game_dice(const galloper_game *game, galloper_dice **dice)
{
    if (!game || !dice)
        return GALLOPER_ERROR_NULL;
    if (!game->setup->seeded)
        return GALLOPER_ERROR_BLANK;
    galloper_dice now = game->setup->dice;
    now.stream = game->stream;
    return galloper_dice_clone(&now, dice);
}
