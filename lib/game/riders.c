#include "game/riders.h"

#include "base/geometry.h"
#include "game/events.h"
#include "game/refusal.h"
#include "pieces/adc.h"

galloper_status glpr_adc_check_limit(const glpr_objection *objection, int32_t officer)
{
    const galloper_game *game = objection->game;
    if (glpr_has_adc_to_spare(game->rules, &game->pieces[officer]))
        return GALLOPER_OK;
    return GLPR_REFUSE_FIGURE(objection, ADC_LIMIT, officer, game->pieces[officer].adcs_from);
}

glpr_event *glpr_adc_tell(galloper_game *game, galloper_event_kind kind, const glpr_adc *adc,
                          int32_t value)
{
    glpr_event *event = glpr_tell(game, kind, adc->message.sender, adc->to, value);
    event->adc = adc->message.adc;
    return event;
}

void glpr_adc_send(galloper_game *game, int32_t from, int32_t to, int32_t order)
{
    glpr_adc *adc = &game->adcs[game->state.rides.end++];
    *adc = (glpr_adc){
        .to = to,
        .message = {order, from, game->state.turn, ++game->state.adcs_sent},
        .place = game->setup->on_map ? game->pieces[from].is.place : (galloper_point){0, 0},
    };
    game->pieces[from].adcs_from++;
    game->pieces[to].adcs_to++;
    glpr_adc_tell(game, GALLOPER_EVENT_SEND, adc, order);
}

void glpr_adc_keep(galloper_game *game)
{
    game->adcs[game->state.rides.kept++] = game->adcs[game->state.rides.next++];
}

void glpr_adc_dismiss(galloper_game *game)
{
    const glpr_adc *adc = &game->adcs[game->state.rides.next++];
    game->pieces[adc->message.sender].adcs_from--;
    game->pieces[adc->to].adcs_to--;
    if (game->referee->forget_adc)
        game->referee->forget_adc(game, adc);
}

static void close_gap(galloper_game *game)
{
    game->state.rides.end = game->state.rides.kept;
    game->state.rides.kept = game->state.rides.next = 0;
}

/* A rider covers the same share of the straight line as of the distance that he has to go. */
static galloper_point place_after_ride(const galloper_game *game, const glpr_adc *adc,
                                       galloper_length distance, int64_t allowance)
{
    const galloper_point goal = game->pieces[adc->to].is.place;
    if (distance <= allowance)
        return goal;
    if (game->setup->asks_distances)
        allowance = allowance * glpr_distance(adc->place, goal) / distance;
    return glpr_move_toward(adc->place, goal, allowance);
}

/* Rides the ADC in hand; false if the game has to wait before he is settled. */
static bool ride(galloper_game *game, galloper_length distance)
{
    glpr_adc *adc = glpr_adc_in_hand(game);
    const int64_t allowance = glpr_ride_allowance(game->rules);
    if (game->setup->on_map)
        adc->place = place_after_ride(game, adc, distance, allowance);
    const galloper_length left = glpr_ride_left(distance, allowance);
    if (!left) {
        glpr_adc_tell(game, GALLOPER_EVENT_ARRIVE, adc, adc->message.order);
        return game->referee->receive_adc(game);
    }
    glpr_adc_tell(game, GALLOPER_EVENT_RIDE, adc, left);
    glpr_adc_keep(game);
    return true;
}

static void take_distance(galloper_game *game, const galloper_step *step)
{
    if (ride(game, step->value))
        glpr_rides_go_on(game);
}

static const glpr_stage measuring = {
    .hash_code = 5,
    .wait = GALLOPER_WAIT_DISTANCE,
    .reason = GALLOPER_REASON_RIDE,
    .verbs = GLPR_VERB(DISTANCE),
    .in_hand = GLPR_ADC_IN_HAND,
    .question = "How far is {adc}, sent by {target}, from {piece}?",
    .take = take_distance,
};

static bool set_off(galloper_game *game)
{
    const glpr_adc *adc = glpr_adc_in_hand(game);
    if (!game->setup->asks_distances)
        return ride(game, glpr_distance(adc->place, game->pieces[adc->to].is.place));
    glpr_wait(game, &measuring, adc->to);
    return false;
}

static galloper_request request_hazard(const galloper_game *game, int32_t unit)
{
    (void)game;
    (void)unit;
    return (galloper_request){.roll = GALLOPER_ROLL_HAZARD};
}

static void lose(galloper_game *game)
{
    glpr_adc_tell(game, GALLOPER_EVENT_LOST, glpr_adc_in_hand(game), 0);
    glpr_adc_dismiss(game);
}

static void take_hazard(galloper_game *game, const galloper_step *step)
{
    (void)step;
    const glpr_adc *adc = glpr_adc_in_hand(game);
    glpr_tell_roll(game, adc->message.sender, adc->to, &game->rolled)->adc = adc->message.adc;
    if (!game->rolled.outcome)
        lose(game);
    else if (!set_off(game))
        return;
    glpr_rides_go_on(game);
}

static const glpr_stage hazard = {
    .hash_code = 21,
    .wait = GALLOPER_WAIT_DICE,
    .verbs = GLPR_DICE_VERBS,
    .in_hand = GLPR_ADC_IN_HAND,
    .question = "{target} is to roll {dice} for the ride of {adc} to {piece}.",
    .request = request_hazard,
    .take = take_hazard,
};

static bool move_adc_in_hand(galloper_game *game)
{
    const glpr_adc *adc = glpr_adc_in_hand(game);
    const int32_t side = game->state.rides.side;
    if (side != GALLOPER_NONE && game->pieces[adc->to].is.side != side) {
        glpr_adc_keep(game);
        return true;
    }
    if (adc->waiting)
        return game->referee->receive_adc(game);
    if (!game->rules->adc.hazard)
        return set_off(game);
    glpr_wait(game, &hazard, adc->to);
    return false;
}

void glpr_rides_go_on(galloper_game *game)
{
    while (game->state.rides.next < game->state.rides.end)
        if (!move_adc_in_hand(game))
            return;
    close_gap(game);
    game->referee->after_rides(game);
}

void glpr_rides_begin(galloper_game *game, int32_t side)
{
    game->state.rides.side = side;
    game->state.rides.opens_turn = true;
    glpr_rides_go_on(game);
}

void glpr_rides_begin_with_last(galloper_game *game)
{
    game->state.rides.side = GALLOPER_NONE;
    game->state.rides.opens_turn = false;
    game->state.rides.kept = game->state.rides.next = game->state.rides.end - 1;
    glpr_rides_go_on(game);
}

void glpr_adcs_lose(galloper_game *game, int32_t number, int32_t piece)
{
    while (game->state.rides.next < game->state.rides.end) {
        const glpr_adc *adc = glpr_adc_in_hand(game);
        if (adc->message.adc == number || adc->to == piece ||
            !glpr_is_present(&game->pieces[adc->to]))
            lose(game);
        else
            glpr_adc_keep(game);
    }
    close_gap(game);
}
