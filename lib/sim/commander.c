#include "sim/commander.h"

#include "base/geometry.h"
#include "game/choices.h"
#include "sim/player.h"

#include <galloper/names.h>

enum {
    FORK_BYTES_A_STEP = 64
};

int32_t glpr_commander_die(const galloper_game *game, int32_t sides)
{
    glpr_stream fork;
    glpr_stream_open(&fork, game->setup->commander_key, game->stream.number,
                     (uint64_t)game->state.steps * FORK_BYTES_A_STEP);
    return glpr_stream_roll(&fork, sides);
}

bool glpr_is_worth_rerolling(const galloper_game *game)
{
    galloper_advice advice;
    const int32_t rerolls =
        glpr_rerolls_left(game, &game->pieces[game->state.who], game->rolled.request.roll);
    return galloper_odds_advise(game->rules, &game->rolled, rerolls, 0, &advice) == GALLOPER_OK &&
           advice.reroll;
}

static galloper_length pace_of(const galloper_rules *rules, galloper_kind kind)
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

galloper_step glpr_step_toward(const galloper_game *game, int32_t piece, galloper_point goal,
                               int32_t actions)
{
    const glpr_traits *mover = &game->pieces[piece].is;
    return (galloper_step){
        .verb = GALLOPER_VERB_PLACE,
        .piece = piece,
        .place = glpr_move_toward(mover->place, goal,
                                  (int64_t)actions * pace_of(game->rules, mover->kind)),
    };
}

void glpr_choose_at_random(const galloper_game *game, galloper_step *step)
{
    const int32_t choices = glpr_list_choices(game, 0, NULL, 0);
    (void)glpr_list_choices(game, glpr_commander_die(game, choices) - 1, step, 1);
}

static const char *why_not_his(const galloper_game *game, int32_t side)
{
    switch (galloper_game_wait(game)) {
    case GALLOPER_WAIT_OVER:
        return "the game is over";
    case GALLOPER_WAIT_DISTANCE:
        return "the game waits for a distance, which only the tape can give";
    case GALLOPER_WAIT_CHOICE:
        return "the choice is the other side's";
    default:
        return side == GALLOPER_NONE
                   ? "the game has no seed, so it waits for real dice or a real chit"
                   : "the commander of one side does not roll, draw or begin a turn";
    }
}

galloper_status galloper_commander_step(galloper_commander commander, const galloper_game *game,
                                        int32_t side, galloper_step *step, galloper_error *error)
{
    if (!game || !step)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!galloper_name(GALLOPER_NAMES_COMMANDER, commander) || commander == GALLOPER_COMMANDER_HOST)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "there is no built-in commander %d",
                         commander);
    if (!glpr_within(side, GALLOPER_NONE, GLPR_SIDES - 1))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "there is no side %d", side);
    galloper_step next;
    if (!glpr_commander_step(commander, game, side, &next))
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED, "%s", why_not_his(game, side));
    *step = next;
    return GALLOPER_OK;
}
