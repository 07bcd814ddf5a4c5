#include "sim/commander.h"

#include "base/geometry.h"
#include "game/apply.h"
#include "game/bookmark.h"
#include "game/choices.h"
#include "game/game.h"
#include "game/turn.h"
#include "game/view_numbers.h"
#include "sim/player.h"

#include <galloper/names.h>
#include <stdlib.h>

enum {
    FORK_BYTES_A_CHOICE = 1 << 28
};

galloper_status glpr_commander_check(galloper_commander commander, const glpr_setup *setup,
                                     galloper_error *error)
{
    if (commander == GALLOPER_COMMANDER_RANDOM || glpr_simulator_of(setup)->choose)
        return GALLOPER_OK;
    return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED, "%s has no built-in commander but `random`",
                     setup->system->title);
}

bool glpr_player_open(glpr_player *player, galloper_commander commander, const galloper_game *game)
{
    const glpr_simulator *simulator = glpr_simulator_of(game->setup);
    const size_t size =
        simulator->memory_size ? simulator->memory_size(commander, game->piece_count) : 0;
    *player = (glpr_player){commander, simulator, size ? calloc(1, size) : NULL};
    return player->memory || !size;
}

void glpr_commander_dice(const galloper_game *game, glpr_stream *dice)
{
    const int32_t side = game->state.side;
    const uint64_t choice = (uint64_t)game->state.choices[side].count * GLPR_SIDES + (uint64_t)side;
    glpr_stream_open(dice, game->setup->commander_key, game->stream.number,
                     choice * FORK_BYTES_A_CHOICE);
}

void glpr_choose_at_random(const glpr_simulator *simulator, const galloper_game *game,
                           galloper_step *step)
{
    glpr_stream dice;
    glpr_commander_dice(game, &dice);
    while (simulator->propose && simulator->propose(game, &dice, step))
        if (glpr_may_choose(game, step))
            return;
    const int32_t choices = glpr_list_choices(game, 0, NULL, 0);
    (void)glpr_list_choices(game, glpr_stream_roll(&dice, choices) - 1, step, 1);
}

bool glpr_is_worth_rerolling(const galloper_game *game)
{
    galloper_advice advice;
    const int32_t rerolls =
        glpr_rerolls_left(game, &game->pieces[game->state.who], game->rolled.request.roll);
    return galloper_odds_advise(game->rules, &game->rolled, rerolls, 0, &advice) == GALLOPER_OK &&
           advice.reroll;
}

galloper_length glpr_pace_of(const galloper_rules *rules, galloper_kind kind)
{
    switch (kind) {
    case GALLOPER_KIND_FOOT:
        return rules->pace.foot;
    case GALLOPER_KIND_HORSE:
        return rules->pace.horse;
    case GALLOPER_KIND_GUNS:
        return rules->pace.guns;
    default:
        return rules->pace.officer;
    }
}

galloper_point glpr_place_toward(const galloper_game *game, int32_t piece, galloper_point goal,
                                 int32_t actions)
{
    const glpr_traits *mover = &game->pieces[piece].is;
    return glpr_move_toward(mover->place, goal,
                            (int64_t)actions * glpr_pace_of(game->rules, mover->kind));
}

static const char *why_no_step(const galloper_game *game, int32_t side)
{
    switch (galloper_game_wait(game)) {
    case GALLOPER_WAIT_OVER:
        return "the game is over";
    case GALLOPER_WAIT_DISTANCE:
        return "the game waits for a distance, which has to be measured";
    case GALLOPER_WAIT_CHOICE:
        return "the choice is the other side's";
    case GALLOPER_WAIT_OTHER_SIDE:
        return "the game waits for the other side";
    default:
        return side == GALLOPER_NONE
                   ? "the game has no seed, so it waits for real dice or a real chit"
                   : "the commander of one side does not roll, draw or begin a turn";
    }
}

static galloper_status check_player(galloper_commander commander, const galloper_game *game,
                                    int32_t side, galloper_error *error)
{
    if (!galloper_name(GALLOPER_NAMES_COMMANDER, commander) || commander == GALLOPER_COMMANDER_HOST)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "there is no built-in commander %d",
                         commander);
    if (!glpr_within(side, GALLOPER_NONE, GLPR_SIDES - 1))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "there is no side %d", side);
    return glpr_commander_check(commander, game->setup, error);
}

galloper_status galloper_commander_step(galloper_commander commander, const galloper_game *game,
                                        int32_t side, galloper_step *step, galloper_error *error)
{
    if (!game || !step)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    GLPR_TRY(check_player(commander, game, side, error));
    if (glpr_is_view(game) && side == !game->viewer)
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED, "this is the other side's view");
    if (glpr_is_view(game))
        side = game->viewer;
    const glpr_player player = {commander, glpr_simulator_of(game->setup), NULL};
    galloper_step next;
    if (!glpr_player_step(&player, game, side, &next))
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED, "%s", why_no_step(game, side));
    *step = next;
    step->view = glpr_view_number(game);
    return GALLOPER_OK;
}

static bool ends_turn(const galloper_game *game, const galloper_step *step)
{
    return step->verb == GALLOPER_VERB_NEXT && glpr_turn_is_over(game);
}

galloper_status galloper_commander_play(galloper_commander commander, galloper_game *game,
                                        int32_t side, int32_t last_turn, int32_t *steps,
                                        galloper_error *error)
{
    GLPR_TRY(glpr_require_whole_game(game, error));
    GLPR_TRY(check_player(commander, game, side, error));
    if (last_turn < 0)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "there is no turn %d", last_turn);
    if (side == GALLOPER_NONE && !last_turn && !game->rules->turns)
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED,
                         "this game has no end (turns = 0), so give a last turn to play");

    glpr_bookmark *start = glpr_bookmark_of(game);
    if (!start)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    const int32_t before = game->state.steps;
    glpr_player player;
    glpr_input line = {.text = NULL};
    galloper_status status = glpr_player_open(&player, commander, game)
                                 ? GALLOPER_OK
                                 : GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    while (status == GALLOPER_OK && glpr_player_step(&player, game, side, &line.step) &&
           !(last_turn && game->state.turn >= last_turn && ends_turn(game, &line.step)))
        status = glpr_game_apply(game, &line, error);
    if (status != GALLOPER_OK)
        glpr_bookmark_return(start, game);
    else if (steps)
        *steps = game->state.steps - before;
    free(player.memory);
    free(start);
    return status;
}
