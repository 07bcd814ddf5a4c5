#include "game/riders.h"

#include "base/geometry.h"
#include "pieces/adc.h"

galloper_status glpr_adc_check_limit(const galloper_game *game, int32_t officer,
                                     galloper_error *error)
{
    if (glpr_has_adc_to_spare(game->rules, &game->pieces[officer]))
        return GALLOPER_OK;
    const int32_t limit = game->rules->adc.limit;
    return GLPR_REFUSE(error, "%s has %d ADC%s out, which is the limit", glpr_name(game, officer),
                       limit, glpr_plural(limit));
}

void glpr_adc_tell(galloper_game *game, galloper_event_kind kind, const glpr_adc *adc,
                   int32_t value)
{
    glpr_tell(game, kind, adc->message.sender, adc->to, value)->adc = adc->number;
}

void glpr_adc_send(galloper_game *game, int32_t from, int32_t to, int32_t order)
{
    glpr_adc *adc = &game->adcs[game->state.rides.end++];
    *adc = (glpr_adc){
        .number = ++game->state.adcs_sent,
        .to = to,
        .message = {order, from, game->state.turn},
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
}

static void close_gap(galloper_game *game)
{
    game->state.rides.end = game->state.rides.kept;
    game->state.rides.kept = game->state.rides.next = 0;
}

/* Rides the ADC in hand; false if the game has to wait before he is settled. */
static bool ride(galloper_game *game, galloper_length distance)
{
    glpr_adc *adc = glpr_adc_in_hand(game);
    const int64_t allowance = glpr_ride_allowance(game->rules);
    if (game->setup->on_map)
        adc->place = glpr_move_toward(adc->place, game->pieces[adc->to].is.place, allowance);
    const galloper_length left = glpr_ride_left(distance, allowance);
    if (!left) {
        glpr_adc_tell(game, GALLOPER_EVENT_ARRIVE, adc, adc->message.order);
        return game->setup->sequence->receive_adc(game);
    }
    glpr_adc_tell(game, GALLOPER_EVENT_RIDE, adc, left);
    glpr_adc_keep(game);
    return true;
}

static bool take_turn(galloper_game *game)
{
    const glpr_adc *adc = glpr_adc_in_hand(game);
    const glpr_piece *target = &game->pieces[adc->to];
    if (game->state.phase != GALLOPER_NONE && target->is.side != game->state.phase) {
        glpr_adc_keep(game);
        return true;
    }
    if (adc->waiting)
        return game->setup->sequence->receive_adc(game);
    if (game->setup->on_map)
        return ride(game, glpr_distance(adc->place, target->is.place));
    glpr_wait(game, GLPR_STAGE_RIDE, adc->to);
    return false;
}

void glpr_rides_go_on(galloper_game *game)
{
    while (game->state.rides.next < game->state.rides.end)
        if (!take_turn(game))
            return;
    close_gap(game);
    game->setup->sequence->after_rides(game);
}

void glpr_rides_begin(galloper_game *game)
{
    game->state.rides.opens_turn = true;
    glpr_rides_go_on(game);
}

void glpr_rides_begin_with_last(galloper_game *game)
{
    game->state.rides.opens_turn = false;
    game->state.rides.kept = game->state.rides.next = game->state.rides.end - 1;
    glpr_rides_go_on(game);
}

void glpr_rides_take_distance(galloper_game *game, galloper_length distance)
{
    if (ride(game, distance))
        glpr_rides_go_on(game);
}

void glpr_adcs_lose(galloper_game *game, int32_t number, int32_t piece)
{
    while (game->state.rides.next < game->state.rides.end) {
        const glpr_adc *adc = glpr_adc_in_hand(game);
        if (adc->number == number || adc->to == piece || !glpr_is_present(&game->pieces[adc->to])) {
            glpr_adc_tell(game, GALLOPER_EVENT_LOST, adc, 0);
            glpr_adc_dismiss(game);
        } else {
            glpr_adc_keep(game);
        }
    }
    close_gap(game);
}
