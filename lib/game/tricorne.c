/* Tricorne Wars: the turn of alternate moves. */
#include "base/geometry.h"
#include "base/length.h"
#include "game/riders.h"

static galloper_status check_within_radius(const galloper_game *game, const galloper_step *step,
                                           galloper_error *error)
{
    const glpr_piece *officer = &game->pieces[step->piece];
    const glpr_piece *target = &game->pieces[step->target];
    const galloper_length distance = glpr_distance(officer->is.place, target->is.place);
    if (glpr_is_in_command(officer, target, distance))
        return GALLOPER_OK;
    char lengths[80] = "";
    if (error) {
        glpr_text text = GLPR_TEXT_IN(lengths);
        glpr_put_rough_length(&text, distance, game->rules->unit);
        glpr_put(&text, " away, beyond the radius of ");
        glpr_put_rough_length(&text, glpr_reach(&officer->is, target->is.kind), game->rules->unit);
    }
    return GLPR_REFUSE(error, "%s is %s; send an ADC instead", glpr_name(game, step->target),
                       lengths);
}

static galloper_status check_target(const galloper_game *game, const galloper_step *step,
                                    galloper_error *error)
{
    GLPR_TRY(glpr_require_present(game, step->target, error));
    const glpr_piece *target = &game->pieces[step->target];
    if (target->is.commander == step->piece)
        return GALLOPER_OK;
    const bool is_chiefs_to_reach = game->state.stage == GLPR_STAGE_DISPATCH &&
                                    glpr_is_officer(target->is.kind) &&
                                    target->is.side == game->state.phase && !glpr_is_chief(target);
    if (is_chiefs_to_reach)
        return GALLOPER_OK;
    return GLPR_REFUSE(error, "%s is not directly under %s", glpr_name(game, step->target),
                       glpr_name(game, step->piece));
}

static galloper_status check_send(const galloper_game *game, const galloper_step *step,
                                  galloper_error *error)
{
    const glpr_piece *target = &game->pieces[step->target];
    const char *sender = glpr_name(game, step->piece);
    if (game->state.stage == GLPR_STAGE_DISPATCH &&
        !glpr_list_has(&game->rules->ladder, step->value))
        return GLPR_REFUSE(error, "%s has to name an order on the ladder to send", sender);
    if (game->state.stage == GLPR_STAGE_PASSING && step->value)
        return GLPR_REFUSE(error, "%s can pass on only his own order, so name none", sender);
    if (target->ordered)
        return GLPR_REFUSE(error, "%s has been ordered this turn", glpr_name(game, step->target));
    if (target->named_by_send)
        return GLPR_REFUSE(error, "an ADC has been sent to %s this turn",
                           glpr_name(game, step->target));
    return glpr_adc_check_limit(game, step->piece, error);
}

static galloper_status check(const galloper_game *game, const galloper_step *step,
                             galloper_error *error)
{
    GLPR_TRY(glpr_require_present(game, step->piece, error));
    if (step->piece != game->state.who)
        return GLPR_REFUSE(error, "it is for %s to give orders now, not %s",
                           glpr_name(game, game->state.who), glpr_name(game, step->piece));
    GLPR_TRY(check_target(game, step, error));
    if (step->verb == GALLOPER_VERB_SEND)
        return check_send(game, step, error);
    if (game->pieces[step->target].named_by_order)
        return GLPR_REFUSE(error, "%s has had its `order` for this turn",
                           glpr_name(game, step->target));
    return game->setup->on_map ? check_within_radius(game, step, error) : GALLOPER_OK;
}

static void offer(const galloper_game *game, glpr_choices *choices)
{
    const int32_t who = game->state.who;
    if (game->state.stage == GLPR_STAGE_DISPATCH) {
        for (int32_t target = who + 1; target < game->setup->chiefs[game->state.phase + 1];
             target++)
            for (int32_t order = 1; order <= game->rules->ladder.count; order++)
                glpr_offer(choices, GALLOPER_VERB_SEND, who, target, order);
    } else {
        GLPR_FOR_OWN(game, who, own)
            glpr_offer(choices, GALLOPER_VERB_ORDER, who, own, 0);
        GLPR_FOR_OWN(game, who, own)
            glpr_offer(choices, GALLOPER_VERB_SEND, who, own, 0);
    }
    glpr_offer(choices, GALLOPER_VERB_DONE, 0, 0, 0);
}

static void begin_turn(galloper_game *game)
{
    for (int32_t index = 0; index < game->piece_count; index++) {
        glpr_piece *piece = &game->pieces[index];
        piece->ordered = piece->named_by_order = piece->named_by_send = false;
        piece->rerolls_used = 0;
    }
    glpr_wait(game, GLPR_STAGE_ROLLOFF, GALLOPER_NONE);
}

static void begin_phase(galloper_game *game, int32_t side, int32_t second)
{
    game->state.phase = side;
    game->state.second_phase = second;
    glpr_tell_side(game, GALLOPER_EVENT_PHASE, side, 0);
    glpr_rides_begin(game);
}

static void deliver(galloper_game *game, int32_t target, glpr_message message)
{
    glpr_piece *piece = &game->pieces[target];
    if (glpr_is_officer(piece->is.kind))
        piece->pending = message;
    else
        piece->order = message.order;
}

static bool receive_adc(galloper_game *game)
{
    const glpr_adc *adc = glpr_adc_in_hand(game);
    deliver(game, adc->to, adc->message);
    glpr_adc_dismiss(game);
    return true;
}

static void after_rides(galloper_game *game)
{
    glpr_wait(game, GLPR_STAGE_DISPATCH, game->setup->chiefs[game->state.phase]);
}

static void call_officer_after(galloper_game *game, int32_t officer)
{
    for (int32_t index = officer + 1; index < game->setup->chiefs[game->state.phase + 1]; index++) {
        const glpr_piece *piece = &game->pieces[index];
        if (glpr_is_officer(piece->is.kind) && glpr_is_present(piece)) {
            glpr_wait(game, piece->pending.order ? GLPR_STAGE_INERTIA : GLPR_STAGE_PIPS, index);
            return;
        }
    }
    game->state.phase = GALLOPER_NONE;
    glpr_wait(game, GLPR_STAGE_NEXT, GALLOPER_NONE);
}

static void let_pips_stand(galloper_game *game, int32_t officer)
{
    glpr_tell(game, GALLOPER_EVENT_PIPS, officer, GALLOPER_NONE, game->pieces[officer].pips);
    glpr_wait(game, GLPR_STAGE_PASSING, officer);
}

static void heed(galloper_game *game, int32_t who)
{
    glpr_piece *officer = &game->pieces[who];
    officer->written = officer->pending;
    officer->pending = (glpr_message){0};
    glpr_tell(game, GALLOPER_EVENT_HEED, who, GALLOPER_NONE,
              game->state.turn - officer->written.turn);
    glpr_wait(game, GLPR_STAGE_INTERPRET, who);
}

static void take_roll(galloper_game *game)
{
    const int32_t who = game->state.who;
    const int32_t outcome = game->rolled.outcome;
    glpr_piece *officer = &game->pieces[who];
    glpr_tell(game, GALLOPER_EVENT_ROLL, who, GALLOPER_NONE, outcome);
    switch (game->state.stage) {
    case GLPR_STAGE_INERTIA:
        if (outcome)
            heed(game, who);
        else
            glpr_wait(game, GLPR_STAGE_PIPS, who);
        break;
    case GLPR_STAGE_INTERPRET:
        officer->order = outcome;
        glpr_wait(game, GLPR_STAGE_PIPS, who);
        break;
    case GLPR_STAGE_CONTACT:
        officer->order = outcome;
        glpr_wait(game, GLPR_STAGE_NEXT, GALLOPER_NONE);
        break;
    default:
        officer->pips = outcome;
        if (glpr_rerolls_left(game, officer))
            glpr_wait(game, GLPR_STAGE_PIPS_IN_HAND, who);
        else
            let_pips_stand(game, who);
        break;
    }
}

static void spend_pip(galloper_game *game, int32_t officer)
{
    if (--game->pieces[officer].pips)
        glpr_wait(game, GLPR_STAGE_PASSING, officer);
    else
        call_officer_after(game, officer);
}

static void pass_order(galloper_game *game, int32_t officer, int32_t target)
{
    const int32_t order = game->pieces[officer].order;
    game->pieces[target].ordered = true;
    deliver(game, target, (glpr_message){order, officer, game->state.turn});
    glpr_tell(game, GALLOPER_EVENT_PASS, officer, target, order);
    spend_pip(game, officer);
}

static void take_order(galloper_game *game, int32_t officer, int32_t target)
{
    game->pieces[target].named_by_order = true;
    if (game->setup->on_map) {
        pass_order(game, officer, target);
        return;
    }
    game->state.officer = officer;
    glpr_tell(game, GALLOPER_EVENT_ORDER, officer, target, 0);
    glpr_wait(game, GLPR_STAGE_REACH, target);
}

static void take_reach(galloper_game *game, int32_t target, galloper_length distance)
{
    const int32_t officer = game->state.officer;
    if (glpr_is_in_command(&game->pieces[officer], &game->pieces[target], distance)) {
        pass_order(game, officer, target);
        return;
    }
    glpr_tell(game, GALLOPER_EVENT_TOO_FAR, officer, target, distance);
    glpr_wait(game, GLPR_STAGE_PASSING, officer);
}

static void take_send(galloper_game *game, const galloper_step *step)
{
    game->pieces[step->target].named_by_send = true;
    if (game->state.stage == GLPR_STAGE_DISPATCH) {
        glpr_adc_send(game, step->piece, step->target, step->value);
        glpr_rides_begin_with_last(game);
    } else {
        glpr_adc_send(game, step->piece, step->target, game->pieces[step->piece].order);
        spend_pip(game, step->piece);
    }
}

static void commit(galloper_game *game, const galloper_step *step)
{
    const int32_t who = game->state.who;
    switch (step->verb) {
    case GALLOPER_VERB_FIRST:
    case GALLOPER_VERB_SECOND: {
        const int32_t first = glpr_take_sequence(game, step->verb);
        begin_phase(game, first, !first);
        break;
    }
    case GALLOPER_VERB_NEXT:
        begin_phase(game, game->state.second_phase, GALLOPER_NONE);
        break;
    case GALLOPER_VERB_KEEP:
        glpr_tell(game, GALLOPER_EVENT_KEEP, who, GALLOPER_NONE, 0);
        let_pips_stand(game, who);
        break;
    case GALLOPER_VERB_SEND:
        take_send(game, step);
        break;
    case GALLOPER_VERB_ORDER:
        take_order(game, who, step->target);
        break;
    case GALLOPER_VERB_DISTANCE:
        take_reach(game, who, step->value);
        break;
    default:
        glpr_tell(game, GALLOPER_EVENT_DONE, who, GALLOPER_NONE, game->pieces[who].pips);
        game->pieces[who].pips = 0;
        call_officer_after(game, who);
        break;
    }
}

const glpr_sequence glpr_tricorne = {
    .check = check,
    .commit = commit,
    .offer = offer,
    .begin_turn = begin_turn,
    .take_roll = take_roll,
    .receive_adc = receive_adc,
    .after_rides = after_rides,
};
