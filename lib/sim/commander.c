#include "sim/commander.h"

#include "base/geometry.h"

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
    const int32_t rerolls = glpr_rerolls_left(game, &game->pieces[game->state.who]);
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

static bool plays(int32_t side, int32_t wanted)
{
    return side == GALLOPER_NONE || side == wanted;
}

static void choose(galloper_commander commander, const galloper_game *game, galloper_step *step)
{
    if (commander == GALLOPER_COMMANDER_RANDOM)
        (void)glpr_list_choices(
            game, glpr_commander_die(game, glpr_list_choices(game, 0, NULL, 0)) - 1, step, 1);
    else if (game->state.stage == GLPR_STAGE_SEQUENCE)
        *step = (galloper_step){.verb = GALLOPER_VERB_FIRST};
    else if (glpr_is_tricorne(game->rules))
        glpr_tricorne_choose(game, step);
    else
        glpr_clausewitz_choose(game, step);
}

bool glpr_commander_step(galloper_commander commander, const galloper_game *game, int32_t side,
                         galloper_step *step)
{
    if (game->setup->on_map && game->event_count &&
        (glpr_is_tricorne(game->rules) ? glpr_tricorne_march(game, step)
                                       : glpr_clausewitz_march(game, step)) &&
        plays(side, game->pieces[step->piece].is.side))
        return true;

    const glpr_state *state = &game->state;
    switch (glpr_wait_of(state->stage)) {
    case GALLOPER_WAIT_CHOICE:
        if (!plays(side, state->stage == GLPR_STAGE_ACTION ? state->chit
                                                           : game->pieces[state->who].is.side))
            return false;
        choose(commander, game, step);
        return true;
    case GALLOPER_WAIT_NEXT:
        *step = (galloper_step){.verb = GALLOPER_VERB_NEXT};
        return side == GALLOPER_NONE;
    case GALLOPER_WAIT_DICE:
    case GALLOPER_WAIT_CHIT:
        *step = (galloper_step){.verb = GALLOPER_VERB_ROLL};
        return side == GALLOPER_NONE && game->setup->seeded;
    default:
        return false;
    }
}

galloper_status galloper_commander_step(galloper_commander commander, const galloper_game *game,
                                        int32_t side, galloper_step *step)
{
    if (!game || !step)
        return GALLOPER_ERROR_NULL;
    if (!galloper_name(GALLOPER_NAMES_COMMANDER, commander) ||
        !glpr_within(side, GALLOPER_NONE, GLPR_SIDES - 1))
        return GALLOPER_ERROR_RANGE;
    galloper_step next;
    if (!glpr_commander_step(commander, game, side, &next))
        return GALLOPER_ERROR_REFUSED;
    *step = next;
    return GALLOPER_OK;
}
