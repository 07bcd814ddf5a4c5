/* What a game waits for: as a request, as a prompt, as odds and in words. */
#include "game/clausewitz.h"
#include "game/riders.h"
#include "odds/odds.h"

galloper_request glpr_request_for(const galloper_game *game, int32_t unit)
{
    const glpr_piece *pieces = game->pieces;
    if (game->state.stage == GLPR_STAGE_ROLLOFF)
        return (galloper_request){
            .roll = GALLOPER_ROLL_ROLLOFF,
            .initiative = pieces[game->setup->chiefs[0]].is.initiative,
            .rival = pieces[game->setup->chiefs[1]].is.initiative,
        };

    const glpr_piece *officer = &pieces[game->state.who];
    switch (game->state.stage) {
    case GLPR_STAGE_MUSTER:
        return (galloper_request){.roll = glpr_muster_needs(&officer->is)};
    case GLPR_STAGE_DELIVERY:
    case GLPR_STAGE_INERTIA:
        /* Under Clausewitz his order is 0, so Hold does not count. */
        return (galloper_request){
            .roll = GALLOPER_ROLL_INERTIA,
            .personality = officer->is.personality,
            .initiative = officer->is.initiative,
            .current = officer->order,
        };
    case GLPR_STAGE_INTERPRET:
    case GLPR_STAGE_CONTACT:
        return (galloper_request){
            .roll = GALLOPER_ROLL_INTERPRET,
            .personality = officer->is.personality,
            .order = officer->written.order,
            .sender = pieces[officer->written.sender].is.personality,
        };
    case GLPR_STAGE_PIPS:
    case GLPR_STAGE_PIPS_IN_HAND:
        return (galloper_request){.roll = GALLOPER_ROLL_PIPS, .initiative = officer->is.initiative};
    default:
        return (galloper_request){
            .roll = GALLOPER_ROLL_ORDER,
            .general = officer->is.rating,
            .brigade = pieces[unit].is.rating,
            .distance = pieces[unit].distance,
        };
    }
}

galloper_result glpr_rolled_for(const galloper_game *game, int32_t unit)
{
    galloper_result result = game->rolled;
    result.request.brigade = game->pieces[unit].is.rating;
    result.request.distance = game->pieces[unit].distance;
    glpr_resolve(game->rules, &result);
    return result;
}

galloper_wait galloper_game_wait(const galloper_game *game)
{
    return game ? glpr_wait_of(game->state.stage) : -1;
}

static galloper_reason reason_for(glpr_stage stage)
{
    switch (stage) {
    case GLPR_STAGE_SEQUENCE:
        return GALLOPER_REASON_SEQUENCE;
    case GLPR_STAGE_RIDE:
        return GALLOPER_REASON_RIDE;
    case GLPR_STAGE_ACTION:
    case GLPR_STAGE_DISPATCH:
    case GLPR_STAGE_PASSING:
        return GALLOPER_REASON_ACTION;
    case GLPR_STAGE_MEASURE:
    case GLPR_STAGE_REACH:
        return GALLOPER_REASON_ORDER;
    case GLPR_STAGE_ORDER_IN_HAND:
    case GLPR_STAGE_PIPS_IN_HAND:
        return GALLOPER_REASON_REROLL;
    case GLPR_STAGE_OBJECTIVE:
        return GALLOPER_REASON_OBJECTIVE;
    default:
        return 0;
    }
}

static void describe_business(const galloper_game *game, galloper_prompt *prompt)
{
    switch (game->state.stage) {
    case GLPR_STAGE_ACTION:
        prompt->side = game->state.chit;
        break;
    case GLPR_STAGE_RIDE:
    case GLPR_STAGE_DELIVERY:
    case GLPR_STAGE_OBJECTIVE:
        prompt->adc = glpr_adc_in_hand(game)->number;
        prompt->officer = glpr_adc_in_hand(game)->message.sender;
        break;
    case GLPR_STAGE_MEASURE:
    case GLPR_STAGE_ORDER:
    case GLPR_STAGE_ORDER_IN_HAND:
        prompt->officer = game->state.officer;
        prompt->unit = game->state.unit;
        prompt->division = game->state.restriction;
        break;
    case GLPR_STAGE_REACH:
        prompt->officer = game->state.officer;
        break;
    default:
        break;
    }
}

static void describe_roll(const galloper_game *game, galloper_prompt *prompt)
{
    const galloper_request request = glpr_request_for(game, prompt->unit);
    const glpr_cup cup = glpr_cup_for(request.roll);
    prompt->lowest = glpr_cup_face(cup, 1);
    prompt->highest = glpr_cup_face(cup, cup.sides);
    if (request.roll == GALLOPER_ROLL_PIPS || request.roll == GALLOPER_ROLL_ORDER)
        prompt->rerolls = glpr_rerolls_left(game, &game->pieces[prompt->who]);
    if (prompt->wait == GALLOPER_WAIT_DICE) {
        prompt->reason = request.roll; /* the first eight reasons are the rolls */
        prompt->result = (galloper_result){.request = request, .dice = cup.dice};
    } else {
        prompt->result = game->rolled;
    }
}

galloper_status galloper_game_prompt(const galloper_game *game, galloper_prompt *prompt)
{
    if (!game || !prompt)
        return GALLOPER_ERROR_NULL;
    const glpr_state *state = &game->state;
    *prompt = (galloper_prompt){
        .turn = state->turn,
        .wait = glpr_wait_of(state->stage),
        .reason = reason_for(state->stage),
        .who = state->who,
        .side = state->who == GALLOPER_NONE ? GALLOPER_NONE : game->pieces[state->who].is.side,
        .phase = state->phase,
        .officer = GALLOPER_NONE,
        .unit = GALLOPER_NONE,
        .steps = state->steps,
        .adcs = glpr_adcs_out(game),
    };
    describe_business(game, prompt);
    if (prompt->wait == GALLOPER_WAIT_DICE || prompt->reason == GALLOPER_REASON_REROLL)
        describe_roll(game, prompt);
    return GALLOPER_OK;
}

static bool is_in_hand(const galloper_game *game, int32_t wanted)
{
    int32_t unit = game->state.unit;
    while (unit != GALLOPER_NONE && unit != wanted)
        unit = glpr_next_unit_in_hand(game, unit);
    return unit != GALLOPER_NONE;
}

galloper_status galloper_game_odds(const galloper_game *game, int32_t unit, galloper_odds *odds)
{
    if (!game || !odds)
        return GALLOPER_ERROR_NULL;
    const galloper_wait wait = glpr_wait_of(game->state.stage);
    if (wait != GALLOPER_WAIT_DICE && wait != GALLOPER_WAIT_CHIT)
        return GALLOPER_ERROR_REFUSED;
    if (unit != GALLOPER_NONE && (game->state.stage != GLPR_STAGE_ORDER || !is_in_hand(game, unit)))
        return GALLOPER_ERROR_RANGE;

    if (wait == GALLOPER_WAIT_DICE) {
        const galloper_request request =
            glpr_request_for(game, unit == GALLOPER_NONE ? game->state.unit : unit);
        glpr_odds_of_roll(game->rules, &request, odds);
        return GALLOPER_OK;
    }
    *odds = (galloper_odds){0};
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        glpr_odds_add(odds, side, (uint64_t)game->state.bag[side]);
    glpr_odds_reduce(odds);
    return GALLOPER_OK;
}
