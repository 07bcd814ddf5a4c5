#include "systems/tricorne/rules/turn.h"

#include "base/geometry.h"
#include "game/events.h"
#include "game/refusal.h"
#include "game/riders.h"
#include "game/turn.h"
#include "systems/tricorne/rules/choices.h"
#include "systems/tricorne/rules/marks.h"

static const glpr_stage between_phases, dispatching, resisting, interpreting, rolling_pips,
    pips_in_hand, passing, reaching;

/* Phases */

static void begin_turn(galloper_game *game)
{
    for (int32_t index = 0; index < game->piece_count; index++) {
        glpr_tricorne_piece *marks = glpr_tricorne_at(game, index);
        game->pieces[index].ordered = marks->named_by_order = marks->named_by_send = false;
        game->pieces[index].rerolls_used = 0;
    }
    glpr_wait(game, &glpr_rolloff, GALLOPER_NONE);
}

static void begin_phase(galloper_game *game, int32_t side, int32_t next)
{
    glpr_tricorne_of(game)->phase = side;
    glpr_tricorne_of(game)->next_phase = next;
    glpr_tell_side(game, GALLOPER_EVENT_PHASE, side, 0);
    glpr_rides_begin(game, side);
}

static void go_first(galloper_game *game, int32_t side)
{
    begin_phase(game, side, !side);
}

static void go_second(galloper_game *game, const galloper_step *step)
{
    (void)step;
    begin_phase(game, glpr_tricorne_of(game)->next_phase, GALLOPER_NONE);
}

static const char *ask_for_next(const galloper_game *game, int32_t *value)
{
    *value = glpr_tricorne_of(game)->next_phase;
    return "The phase of {value:side} is next.";
}

static const glpr_stage between_phases = {
    .hash_code = 2,
    .wait = GALLOPER_WAIT_NEXT,
    .verbs = GLPR_VERB(NEXT),
    .is_rest = true,
    .ask = ask_for_next,
    .take = go_second,
};

static void after_rides(galloper_game *game)
{
    glpr_wait(game, &dispatching, game->setup->chiefs[glpr_tricorne_of(game)->phase]);
}

static void call_officer_after(galloper_game *game, int32_t officer)
{
    glpr_tricorne_marks *turn = glpr_tricorne_of(game);
    for (int32_t index = officer + 1; index < game->setup->chiefs[turn->phase + 1]; index++) {
        const glpr_piece *piece = &game->pieces[index];
        if (glpr_is_officer(piece->is.kind) && glpr_is_present(piece)) {
            glpr_wait(game,
                      glpr_tricorne_at(game, index)->pending.order ? &resisting : &rolling_pips,
                      index);
            return;
        }
    }
    turn->phase = GALLOPER_NONE;
    glpr_wait(game, turn->next_phase == GALLOPER_NONE ? &glpr_between_turns : &between_phases,
              GALLOPER_NONE);
}

/* Orders on their way */

static void deliver(galloper_game *game, int32_t target, glpr_message message)
{
    glpr_tricorne_piece *marks = glpr_tricorne_at(game, target);
    if (glpr_is_unit(game->pieces[target].is.kind)) {
        marks->order = message.order;
        return;
    }
    if (marks->pending.order)
        glpr_tell(game, GALLOPER_EVENT_SUPERSEDE, target, GALLOPER_NONE, marks->pending.order)
            ->adc = marks->pending.adc;
    marks->pending = message;
}

static bool receive_adc(galloper_game *game)
{
    const glpr_adc *adc = glpr_adc_in_hand(game);
    deliver(game, adc->to, adc->message);
    glpr_adc_dismiss(game);
    return true;
}

static void send_adc(galloper_game *game, const galloper_step *step, int32_t order)
{
    glpr_tricorne_at(game, step->target)->named_by_send = true;
    glpr_tricorne_at(game, step->target)->coming[order - 1]++;
    glpr_adc_send(game, step->piece, step->target, order);
}

static void forget_adc(galloper_game *game, const glpr_adc *adc)
{
    glpr_tricorne_at(game, adc->to)->coming[adc->message.order - 1]--;
}

static void take_done(galloper_game *game)
{
    const int32_t who = game->state.who;
    glpr_tell(game, GALLOPER_EVENT_DONE, who, GALLOPER_NONE, glpr_tricorne_at(game, who)->pips);
    glpr_tricorne_at(game, who)->pips = 0;
    call_officer_after(game, who);
}

static void take_dispatch(galloper_game *game, const galloper_step *step)
{
    if (step->verb == GALLOPER_VERB_DONE) {
        take_done(game);
        return;
    }
    send_adc(game, step, step->value);
    glpr_rides_begin_with_last(game);
}

static const glpr_stage dispatching = {
    .hash_code = 13,
    .wait = GALLOPER_WAIT_CHOICE,
    .reason = GALLOPER_REASON_ACTION,
    .verbs = GLPR_VERB(SEND) | GLPR_VERB(DONE),
    .question = "Which order does {piece} send, or is he done?",
    .check = glpr_check_giving_order,
    .offer = glpr_offer_dispatches,
    .take = take_dispatch,
};

/* Inertia and interpretation */

static galloper_request request_inertia(const galloper_game *game, int32_t unit)
{
    (void)unit;
    const glpr_traits *officer = &game->pieces[game->state.who].is;
    const bool is_opening = game->rules->inertia.opening && game->state.turn == 1;
    return (galloper_request){.roll = GALLOPER_ROLL_INERTIA,
                              .personality = officer->personality,
                              .initiative = is_opening ? 0 : officer->initiative,
                              .current = glpr_tricorne_at(game, game->state.who)->order};
}

static void take_inertia(galloper_game *game, const galloper_step *step)
{
    (void)step;
    const int32_t who = game->state.who;
    glpr_tell_roll(game, who, GALLOPER_NONE, &game->rolled);
    if (!game->rolled.outcome) {
        glpr_wait(game, &rolling_pips, who);
        return;
    }
    glpr_tricorne_piece *marks = glpr_tricorne_at(game, who);
    marks->written = marks->pending;
    marks->pending = (glpr_message){0};
    glpr_event *heed = glpr_tell(game, GALLOPER_EVENT_HEED, who, GALLOPER_NONE,
                                 game->state.turn - marks->written.turn);
    heed->adc = marks->written.adc;
    heed->detail = marks->written.order;
    glpr_wait(game, &interpreting, who);
}

static const glpr_stage resisting = {
    .hash_code = 14,
    .wait = GALLOPER_WAIT_DICE,
    .verbs = GLPR_DICE_VERBS,
    .request = request_inertia,
    .take = take_inertia,
};

static galloper_request request_reading(const galloper_game *game, int32_t unit)
{
    (void)unit;
    const glpr_message *written = &glpr_tricorne_at(game, game->state.who)->written;
    return (galloper_request){.roll = GALLOPER_ROLL_INTERPRET,
                              .personality = game->pieces[game->state.who].is.personality,
                              .order = written->order,
                              .sender = game->pieces[written->sender].is.personality};
}

static void take_reading(galloper_game *game, const galloper_step *step)
{
    (void)step;
    const int32_t who = game->state.who;
    glpr_tell_roll(game, who, GALLOPER_NONE, &game->rolled);
    glpr_tricorne_at(game, who)->order = game->rolled.outcome;
    if (game->state.stage == &interpreting)
        glpr_wait(game, &rolling_pips, who);
    else
        glpr_rest_again(game);
}

static const glpr_stage interpreting = {
    .hash_code = 15,
    .wait = GALLOPER_WAIT_DICE,
    .verbs = GLPR_DICE_VERBS,
    .request = request_reading,
    .take = take_reading,
};

static const glpr_stage in_contact = {
    .hash_code = 16,
    .wait = GALLOPER_WAIT_DICE,
    .verbs = GLPR_DICE_VERBS,
    .sight = GLPR_OTHER_SIDE_RESTS,
    .request = request_reading,
    .take = take_reading,
};

/* Pips */

static galloper_request request_pips(const galloper_game *game, int32_t unit)
{
    (void)unit;
    return (galloper_request){.roll = GALLOPER_ROLL_PIPS,
                              .initiative = game->pieces[game->state.who].is.initiative};
}

static void ask_while_pips_last(galloper_game *game, int32_t officer)
{
    if (glpr_tricorne_at(game, officer)->pips)
        glpr_wait(game, &passing, officer);
    else
        call_officer_after(game, officer);
}

static void let_pips_stand(galloper_game *game, int32_t officer)
{
    glpr_tell(game, GALLOPER_EVENT_PIPS, officer, GALLOPER_NONE,
              glpr_tricorne_at(game, officer)->pips);
    ask_while_pips_last(game, officer);
}

static void take_pips(galloper_game *game, const galloper_step *step)
{
    (void)step;
    const int32_t who = game->state.who;
    glpr_tell_roll(game, who, GALLOPER_NONE, &game->rolled);
    glpr_tricorne_at(game, who)->pips = game->rolled.outcome;
    if (glpr_rerolls_left(game, &game->pieces[who], GALLOPER_ROLL_PIPS))
        glpr_wait(game, &pips_in_hand, who);
    else
        let_pips_stand(game, who);
}

static const glpr_stage rolling_pips = {
    .hash_code = 17,
    .wait = GALLOPER_WAIT_DICE,
    .verbs = GLPR_DICE_VERBS,
    .request = request_pips,
    .take = take_pips,
};

static void take_keep_or_reroll(galloper_game *game, const galloper_step *step)
{
    if (glpr_keeps_roll(game, step, &rolling_pips))
        let_pips_stand(game, game->state.who);
    else
        glpr_tricorne_at(game, game->state.who)->pips = 0;
}

static const glpr_stage pips_in_hand = {
    .hash_code = 18,
    .wait = GALLOPER_WAIT_CHOICE,
    .reason = GALLOPER_REASON_REROLL,
    .verbs = GLPR_VERB(KEEP) | GLPR_VERB(REROLL),
    .ask = glpr_ask_to_keep,
    .request = request_pips,
    .take = take_keep_or_reroll,
};

static void spend_pip(galloper_game *game, int32_t officer)
{
    glpr_tricorne_at(game, officer)->pips--;
    ask_while_pips_last(game, officer);
}

static void pass_order(galloper_game *game, int32_t officer, int32_t target)
{
    const int32_t order = glpr_tricorne_at(game, officer)->order;
    game->pieces[target].ordered = true;
    glpr_tell(game, GALLOPER_EVENT_PASS, officer, target, order);
    deliver(game, target, (glpr_message){order, officer, game->state.turn, 0});
    spend_pip(game, officer);
}

static void take_order(galloper_game *game, int32_t officer, int32_t target)
{
    glpr_tricorne_at(game, target)->named_by_order = true;
    if (!game->setup->asks_distances) {
        pass_order(game, officer, target);
        return;
    }
    game->state.officer = officer;
    glpr_tell(game, GALLOPER_EVENT_ORDER, officer, target, 0);
    glpr_wait(game, &reaching, target);
}

static void take_pip(galloper_game *game, const galloper_step *step)
{
    if (step->verb == GALLOPER_VERB_DONE) {
        take_done(game);
    } else if (step->verb == GALLOPER_VERB_ORDER) {
        take_order(game, step->piece, step->target);
    } else if (step->verb == GALLOPER_VERB_SEND) {
        send_adc(game, step, glpr_tricorne_at(game, step->piece)->order);
        spend_pip(game, step->piece);
    }
}

static const char *ask_for_pip(const galloper_game *game, int32_t *value)
{
    *value = glpr_tricorne_at(game, game->state.who)->pips;
    return "{piece} has {value} pip{plural}. To whom does he pass his order, or is he done?";
}

static const glpr_stage passing = {
    .hash_code = 19,
    .wait = GALLOPER_WAIT_CHOICE,
    .reason = GALLOPER_REASON_ACTION,
    .verbs = GLPR_VERB(ORDER) | GLPR_VERB(SEND) | GLPR_VERB(DONE),
    .ask = ask_for_pip,
    .check = glpr_check_giving_order,
    .offer = glpr_offer_pips,
    .take = take_pip,
};

static void take_reach(galloper_game *game, const galloper_step *step)
{
    const int32_t officer = game->state.officer;
    const int32_t target = game->state.who;
    if (glpr_is_in_command(&game->pieces[officer], &game->pieces[target], step->value)) {
        pass_order(game, officer, target);
        return;
    }
    glpr_tell(game, GALLOPER_EVENT_TOO_FAR, officer, target, step->value);
    glpr_wait(game, &passing, officer);
}

static const glpr_stage reaching = {
    .hash_code = 20,
    .wait = GALLOPER_WAIT_DISTANCE,
    .reason = GALLOPER_REASON_ORDER,
    .verbs = GLPR_VERB(DISTANCE),
    .in_hand = GLPR_ORDER_IN_HAND,
    .question = "How far is {piece} from {target}?",
    .take = take_reach,
};

/* The umpire */

static galloper_status check_umpire(const galloper_game *game, const galloper_step *step,
                                    const glpr_objection *objection)
{
    const glpr_piece *piece = &game->pieces[step->piece];
    if (step->verb == GALLOPER_VERB_SET && step->attribute == GALLOPER_ATTRIBUTE_ORDER)
        return glpr_list_has(&game->rules->ladder, step->value)
                   ? GALLOPER_OK
                   : GLPR_FAIL_PLAINLY(objection->error, GALLOPER_ERROR_ORDER);
    if (step->verb != GALLOPER_VERB_CONTACT)
        return GLPR_REFUSE(objection, OTHER_SYSTEM);
    if (!glpr_is_officer(piece->is.kind))
        return GLPR_REFUSE_PIECE(objection, NOT_OFFICER, step->piece);
    return glpr_is_chief(piece) ? GLPR_REFUSE_PIECE(objection, CHIEF, step->piece) : GALLOPER_OK;
}

static void take_umpire(galloper_game *game, const galloper_step *step)
{
    glpr_tricorne_piece *marks = glpr_tricorne_at(game, step->piece);
    if (step->verb == GALLOPER_VERB_SET) {
        glpr_tell_set(game, step, marks->order != step->value);
        marks->order = marks->written.order = step->value;
    } else if (step->verb == GALLOPER_VERB_CONTACT) {
        glpr_tell(game, GALLOPER_EVENT_CONTACT, step->piece, GALLOPER_NONE, 0);
        glpr_interrupt_rest(game, &in_contact, step->piece);
    }
}

static void describe(const galloper_game *game, galloper_prompt *prompt)
{
    prompt->phase = glpr_tricorne_of(game)->phase;
}

const glpr_referee glpr_tricorne_referee = {
    .marks_size = offsetof(glpr_tricorne_marks, pieces),
    .piece_marks_size = sizeof(glpr_tricorne_piece),
    .check_piece = glpr_tricorne_check_piece,
    .start = glpr_tricorne_start,
    .refusals = glpr_tricorne_refusals,
    .begin_turn = begin_turn,
    .go_first = go_first,
    .after_rides = after_rides,
    .receive_adc = receive_adc,
    .forget_adc = forget_adc,
    .check_umpire = check_umpire,
    .take_umpire = take_umpire,
    .follow_umpire = glpr_tricorne_follow_umpire,
    .get = glpr_tricorne_get,
    .describe = describe,
    .hash_turn_marks = glpr_tricorne_hash_turn_marks,
    .hash_marks = glpr_tricorne_hash_marks,
    .shows.events = GLPR_EVENT(PHASE),
    .finish_view = glpr_tricorne_finish_view,
};
