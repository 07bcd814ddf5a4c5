/* Playing an experiment's games. */
#include "sim/observer.h"
#include "sim/player.h"
#include "sim/tally.h"

#include <stdlib.h>

static galloper_status check_revision(const galloper_tally *tally, galloper_error *error)
{
    if (tally->revision == GLPR_COMMANDER_REVISION)
        return GALLOPER_OK;
    return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                     "this tally's games were played by revision %d of the commander, and this is "
                     "revision %d; begin a new run",
                     tally->revision, GLPR_COMMANDER_REVISION);
}

/* On a map and with a seed, a commander who plays both sides has a step until the game is over. */
static galloper_status play(galloper_commander commander, galloper_game *game,
                            glpr_observer *observer, galloper_error *error)
{
    galloper_step step;
    while (glpr_commander_step(commander, game, GALLOPER_NONE, &step)) {
        GLPR_TRY(glpr_game_apply(game, &step, error));
        if (observer)
            glpr_observe_step(observer, game);
    }
    return GALLOPER_OK;
}

static galloper_status play_range(galloper_tally *tally, glpr_range range, galloper_game *game,
                                  glpr_observer *observer, galloper_error *error)
{
    GLPR_TRY(glpr_tally_append(tally, range, error));
    for (uint64_t i = 0; i < tally->games; i++) {
        glpr_game_restart(game);
        glpr_stream_open(&game->stream, tally->setup->dice.stream.key, range.first + i, 0);
        glpr_observe_start(observer, game);
        GLPR_TRY(play(tally->commander, game, observer, error));
        tally->steps += (uint64_t)game->state.steps;
        if (!glpr_observe_end(observer, game, tally->words))
            return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_OVERFLOW);
    }
    return GALLOPER_OK;
}

static galloper_status fill_blank(galloper_tally *blank, glpr_range range, galloper_error *error)
{
    galloper_game *game;
    GLPR_TRY(glpr_game_begin(blank->setup, false, &game, error));
    glpr_observer observer = {.layout = &blank->layout,
                              .cells = calloc((size_t)blank->layout.cells, sizeof(glpr_yield))};
    const galloper_status status = observer.cells ? play_range(blank, range, game, &observer, error)
                                                  : GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    free(observer.cells);
    galloper_game_free(game);
    return status;
}

galloper_status galloper_tally_run(galloper_tally *tally, uint64_t first, uint64_t count,
                                   galloper_error *error)
{
    if (!tally)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!count)
        return GALLOPER_OK;
    if (count - 1 > UINT64_MAX - first)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "games are numbered up to 2^64 - 1");
    const glpr_range range = {first, first + (count - 1)};
    GLPR_TRY(check_revision(tally, error));
    GLPR_TRY(glpr_tally_check_new(tally, range, error));

    /* They are tallied apart, so that a failure leaves this tally as it was. */
    galloper_tally *part;
    GLPR_TRY(glpr_tally_blank(tally, &part, error));
    galloper_status status = fill_blank(part, range, error);
    if (status == GALLOPER_OK)
        status = galloper_tally_merge(tally, part, error);
    galloper_tally_free(part);
    return status;
}

galloper_status galloper_tally_game(const galloper_tally *tally, uint64_t number,
                                    galloper_game **game, galloper_error *error)
{
    if (!tally || !game)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    galloper_dice dice = tally->setup->dice;
    (void)galloper_dice_seek(&dice, number, 0);
    galloper_game *made;
    GLPR_TRY(galloper_game_new(&tally->setup->rules, &tally->setup->scenario, &dice, &made, error));
    const galloper_status status = play(tally->commander, made, NULL, error);
    if (status == GALLOPER_OK)
        *game = made;
    else
        galloper_game_free(made);
    return status;
}
