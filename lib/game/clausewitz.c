/* Clausewitz: the turn of the chit bag. */
#include "game/clausewitz.h"

#include "base/geometry.h"
#include "game/riders.h"

void glpr_objectives_set(galloper_game *game, int32_t piece, int32_t objectives)
{
    game->pieces[piece].is.objectives = objectives;
    GLPR_FOR_OWN(game, piece, own)
        if (glpr_follows_general(game->rules, game->pieces, &game->pieces[own]))
            game->pieces[own].is.objectives = objectives;
}

static void wait_for_chit(galloper_game *game)
{
    const int32_t *bag = game->state.bag;
    glpr_wait(game, bag[0] + bag[1] ? GLPR_STAGE_CHIT : GLPR_STAGE_NEXT, GALLOPER_NONE);
}

static void refresh_general(galloper_game *game, int32_t index)
{
    const galloper_rules *rules = game->rules;
    glpr_piece *general = &game->pieces[index];
    if (general->points > rules->chits.carry) {
        glpr_tell(game, GALLOPER_EVENT_LAPSE, index, GALLOPER_NONE,
                  general->points - rules->chits.carry);
        general->points = rules->chits.carry;
    }
    general->chits = general->rerolls_used = general->allowance = 0;
    general->blundered = false;
    if (glpr_is_active(general))
        general->allowance = glpr_is_chief(general) ? rules->chits.commander : rules->chits.general;
    game->state.bag[general->is.side] += general->allowance;
}

static void begin_turn(galloper_game *game)
{
    for (int32_t index = 0; index < game->piece_count; index++) {
        glpr_piece *piece = &game->pieces[index];
        piece->ordered = false;
        piece->actions = piece->restricted = 0;
        if (glpr_is_officer(piece->is.kind) && glpr_is_present(piece))
            refresh_general(game, index);
    }
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        game->state.first_taker[side] = game->setup->chiefs[side];
        glpr_tell_side(game, GALLOPER_EVENT_FILL, side, game->state.bag[side]);
    }
    glpr_rides_begin(game);
}

static void after_rides(galloper_game *game)
{
    if (game->state.rides.opens_turn && game->rules->chits.rolloff)
        glpr_wait(game, GLPR_STAGE_ROLLOFF, GALLOPER_NONE);
    else
        wait_for_chit(game);
}

static bool ask_for_objective(galloper_game *game)
{
    const glpr_adc *adc = glpr_adc_in_hand(game);
    if (glpr_objectives_wanting(game, &game->pieces[adc->to])) {
        glpr_wait(game, GLPR_STAGE_OBJECTIVE, adc->to);
        return false;
    }
    glpr_adc_tell(game, GALLOPER_EVENT_LOST, adc, 0);
    glpr_adc_dismiss(game);
    return true;
}

static bool receive_adc(galloper_game *game)
{
    const int32_t target = glpr_adc_in_hand(game)->to;
    if (!game->rules->adc.inertia || !glpr_is_officer(game->pieces[target].is.kind))
        return ask_for_objective(game);
    glpr_wait(game, GLPR_STAGE_DELIVERY, target);
    return false;
}

static void take_delivery_roll(galloper_game *game)
{
    const bool passed = game->rolled.outcome;
    glpr_tell(game, GALLOPER_EVENT_ROLL, game->state.who, GALLOPER_NONE, passed)->adc =
        glpr_adc_in_hand(game)->number;
    if (!passed) {
        glpr_adc_in_hand(game)->waiting = true;
        glpr_adc_keep(game);
    }
    if (!passed || ask_for_objective(game))
        glpr_rides_go_on(game);
}

static void take_objective(galloper_game *game, int32_t number)
{
    const glpr_adc *adc = glpr_adc_in_hand(game);
    glpr_objectives_set(game, adc->to,
                        game->pieces[adc->to].is.objectives | glpr_objective_bit(number));
    glpr_adc_tell(game, GALLOPER_EVENT_OBJECTIVE, adc, number);
    glpr_adc_dismiss(game);
    glpr_rides_go_on(game);
}

static void take_chit(galloper_game *game, int32_t side)
{
    glpr_state *state = &game->state;
    state->bag[side]--;
    glpr_tell_side(game, GALLOPER_EVENT_DRAW, side, state->bag[0] + state->bag[1]);

    /* Nobody regains the right to a chit within a turn, so the search never has to go back. */
    const int32_t end = game->setup->chiefs[side + 1];
    int32_t taker = state->first_taker[side];
    while (taker < end && !glpr_can_take_chit(&game->pieces[taker]))
        taker++;
    state->first_taker[side] = taker;

    if (taker < end) {
        state->chit = side;
        glpr_wait(game, GLPR_STAGE_ACTION, GALLOPER_NONE);
    } else {
        glpr_tell_side(game, GALLOPER_EVENT_DISCARD, side, 0);
        wait_for_chit(game);
    }
}

/* Fixes the distances from this unit on, asking if it must, and then waits for the dice. */
static void measure_from(galloper_game *game, int32_t unit)
{
    const int32_t general = game->state.officer;
    for (; unit != GALLOPER_NONE; unit = glpr_next_unit_in_hand(game, unit)) {
        if (!game->setup->on_map) {
            glpr_wait(game, GLPR_STAGE_MEASURE, unit);
            return;
        }
        game->pieces[unit].distance =
            glpr_distance(game->pieces[general].is.place, game->pieces[unit].is.place);
    }
    glpr_wait(game, GLPR_STAGE_ORDER, general);
}

static void begin_order(galloper_game *game, int32_t general, int32_t first_unit,
                        int32_t restriction)
{
    game->state.officer = general;
    game->state.unit = first_unit;
    game->state.restriction = restriction;
    measure_from(game, first_unit);
}

static int32_t actions_for(const galloper_game *game, int32_t unit)
{
    return unit == game->state.unit ? game->rolled.outcome : glpr_rolled_for(game, unit).outcome;
}

static void let_order_stand(galloper_game *game)
{
    const int32_t general = game->state.officer;
    for (int32_t index = game->state.unit; index != GALLOPER_NONE;
         index = glpr_next_unit_in_hand(game, index)) {
        glpr_piece *unit = &game->pieces[index];
        unit->ordered = true;
        unit->restricted = game->state.restriction;
        unit->actions = actions_for(game, index);
        glpr_tell(game, GALLOPER_EVENT_ACTIONS, general, index, unit->actions);
    }
    if (game->rolled.special == GALLOPER_SPECIAL_BLUNDER) {
        glpr_tell(game, GALLOPER_EVENT_BLUNDER, general, GALLOPER_NONE,
                  game->pieces[general].points);
        game->pieces[general].blundered = true;
        game->pieces[general].points = 0;
    }
    wait_for_chit(game);
}

static void take_roll(galloper_game *game)
{
    if (game->state.stage == GLPR_STAGE_DELIVERY) {
        take_delivery_roll(game);
        return;
    }
    const int32_t general = game->state.officer;
    for (int32_t unit = game->state.unit; unit != GALLOPER_NONE;
         unit = glpr_next_unit_in_hand(game, unit))
        glpr_tell(game, GALLOPER_EVENT_ROLL, general, unit, actions_for(game, unit));
    if (glpr_rerolls_left(game, &game->pieces[general]) &&
        game->rolled.special != GALLOPER_SPECIAL_BLUNDER)
        glpr_wait(game, GLPR_STAGE_ORDER_IN_HAND, general);
    else
        let_order_stand(game);
}

static void take_action(galloper_game *game, const galloper_step *step)
{
    glpr_piece *general = &game->pieces[step->piece];
    general->chits++;
    general->points = glpr_points_with_chit(general) - glpr_cost_of(game->rules, step->verb);
    switch (step->verb) {
    case GALLOPER_VERB_SAVE:
        glpr_tell(game, GALLOPER_EVENT_SAVE, step->piece, GALLOPER_NONE, general->points);
        wait_for_chit(game);
        break;
    case GALLOPER_VERB_MOVE:
        glpr_tell(game, GALLOPER_EVENT_MOVE, step->piece, GALLOPER_NONE, 0);
        wait_for_chit(game);
        break;
    case GALLOPER_VERB_SEND:
        glpr_adc_send(game, step->piece, step->target, 0);
        glpr_rides_begin_with_last(game);
        break;
    case GALLOPER_VERB_ORDER:
        glpr_tell(game, GALLOPER_EVENT_ORDER, step->piece, step->target, 0);
        begin_order(game, step->piece, step->target, 0);
        break;
    default:
        glpr_tell(game, GALLOPER_EVENT_DIVISION, step->piece, GALLOPER_NONE, step->value);
        begin_order(game, step->piece, glpr_orderable_from(game, general->first_own), step->value);
        break;
    }
}

static void commit(galloper_game *game, const galloper_step *step)
{
    const int32_t who = game->state.who;
    switch (game->state.stage) {
    case GLPR_STAGE_CHIT:
        take_chit(game, step->value);
        break;
    case GLPR_STAGE_ACTION:
        take_action(game, step);
        break;
    case GLPR_STAGE_SEQUENCE:
        take_chit(game, glpr_take_sequence(game, step->verb));
        break;
    case GLPR_STAGE_MEASURE:
        game->pieces[who].distance = step->value;
        measure_from(game, glpr_next_unit_in_hand(game, who));
        break;
    case GLPR_STAGE_ORDER_IN_HAND:
        glpr_tell(game, GALLOPER_EVENT_KEEP, who, GALLOPER_NONE, 0);
        let_order_stand(game);
        break;
    default:
        take_objective(game, step->value);
        break;
    }
}

const glpr_sequence glpr_clausewitz = {
    .check = glpr_clausewitz_check,
    .commit = commit,
    .offer = glpr_clausewitz_offer,
    .begin_turn = begin_turn,
    .take_roll = take_roll,
    .receive_adc = receive_adc,
    .after_rides = after_rides,
};
