#include "systems/clausewitz/rules/choices.h"

#include "game/choices.h"
#include "game/refusal.h"
#include "game/riders.h"
#include "systems/clausewitz/rules/marks.h"

const char *const glpr_clausewitz_refusals[GLPR_REFUSALS] = {
    [GALLOPER_REFUSAL_OTHER_SYSTEM] = "that step has no meaning in {system}, only in Tricorne Wars",
    [GALLOPER_REFUSAL_NO_CHIT] = "the bag has no chit left for {value:side}",
    [GALLOPER_REFUSAL_BLUNDERED] = "{piece} is done for the turn, because of his last order roll",
    [GALLOPER_REFUSAL_NO_ALLOWANCE] =
        "{piece} was not active when the turn began, so he has no chits in it",
    [GALLOPER_REFUSAL_CHITS_TAKEN] = "{piece} has taken his {value} chit{plural} for the turn",
    [GALLOPER_REFUSAL_POINTS] = "{piece} has {value} point{plural}; ",
    [GALLOPER_REFUSAL_INACTIVE] = "{piece} is not active: it has no objective",
    [GALLOPER_REFUSAL_NOBODY_TO_ORDER] = "{piece} has no active unit left to order this turn",
    [GALLOPER_REFUSAL_FOLLOWS] =
        ("{piece} shares the objectives of {target}, since adc.units is off; "
         "send to him, or set his"),
    [GALLOPER_REFUSAL_FULL] =
        ("{piece} can hold at most {value} objective{plural} (objectives.max); "
         "the umpire can set which are still held"),
    [GALLOPER_REFUSAL_NOTHING_TO_GIVE] = "{piece} has no objective left that {target} could take",
    [GALLOPER_REFUSAL_ON_THEIR_WAY] =
        "all the objectives that {piece} could take are on their way already",
    [GALLOPER_REFUSAL_HELD] = "{piece} holds objective {value} already",
    [GALLOPER_REFUSAL_NOT_HELD] = "{piece} does not hold objective {value}, so he cannot give it",
    [GALLOPER_REFUSAL_NO_OBJECTIVE] = "objectives are numbered 1 to {value} (objectives.count)",
    [GALLOPER_REFUSAL_ORDER_NAMED] =
        "name no order, since an ADC's objective is chosen when he arrives",
};

galloper_status glpr_check_chit(const galloper_game *game, const galloper_step *step,
                                const glpr_objection *objection)
{
    if (!glpr_is_side(step->value) &&
        (step->value != GALLOPER_COLOUR_END || !game->rules->chits.end))
        return GLPR_FAIL(objection->error, GALLOPER_ERROR_RANGE, "there is no side number %d",
                         step->value);
    return glpr_clausewitz_of(game)->bag[step->value]
               ? GALLOPER_OK
               : GLPR_REFUSE_FIGURE(objection, NO_CHIT, GALLOPER_NONE, step->value);
}

GLPR_COLD static galloper_status refuse_taker(const galloper_game *game, int32_t piece,
                                              const glpr_objection *objection)
{
    const glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, piece);
    if (game->pieces[piece].is.side != game->state.side)
        return GLPR_REFUSE_FIGURE(objection, OTHER_SIDE, piece, game->state.side);
    if (!glpr_is_officer(game->pieces[piece].is.kind))
        return GLPR_REFUSE_PIECE(objection, NOT_OFFICER, piece);
    if (marks->blundered)
        return GLPR_REFUSE_PIECE(objection, BLUNDERED, piece);
    if (!marks->allowance)
        return GLPR_REFUSE_PIECE(objection, NO_ALLOWANCE, piece);
    return GLPR_REFUSE_FIGURE(objection, CHITS_TAKEN, piece, marks->allowance);
}

static bool sends_to_any_officer(const galloper_game *game, int32_t general)
{
    return game->rules->adc.direct && glpr_is_chief(&game->pieces[general]);
}

static galloper_status check_send(const galloper_game *game, const galloper_step *step,
                                  const glpr_objection *objection)
{
    GLPR_TRY(glpr_require_present(objection, step->target));
    const glpr_piece *target = &game->pieces[step->target];
    if (target->is.commander != step->piece && !(sends_to_any_officer(game, step->piece) &&
                                                 glpr_is_officer_below_chief(game, step->target)))
        return GLPR_REFUSE_PAIR(objection, NOT_UNDER, step->piece, step->target);
    if (step->value)
        return GLPR_REFUSE_PIECE(objection, ORDER_NAMED, step->piece);
    if (glpr_follows_general(game->rules, game->pieces, target))
        return GLPR_REFUSE_PAIR(objection, FOLLOWS, step->target, step->piece);
    if (glpr_count_objectives(target->is.objectives) == game->rules->objectives.max)
        return GLPR_REFUSE_FIGURE(objection, FULL, step->target, game->rules->objectives.max);
    const int32_t wanting = glpr_objectives_wanting(game, step->piece, target);
    if (!wanting)
        return GLPR_REFUSE_PAIR(objection, NOTHING_TO_GIVE, step->piece, step->target);
    if (target->adcs_to >= wanting)
        return GLPR_REFUSE_FIGURE(objection, ON_THEIR_WAY, step->target, target->adcs_to);
    return glpr_adc_check_limit(objection, step->piece);
}

static galloper_status check_order(const galloper_game *game, const galloper_step *step,
                                   const glpr_objection *objection)
{
    GLPR_TRY(glpr_require_present(objection, step->target));
    const glpr_piece *unit = &game->pieces[step->target];
    if (unit->is.commander != step->piece)
        return GLPR_REFUSE_PAIR(objection, NOT_UNDER, step->piece, step->target);
    if (glpr_can_be_ordered(unit))
        return GALLOPER_OK;
    if (!glpr_is_unit(unit->is.kind))
        return GLPR_REFUSE_PIECE(objection, NOT_UNIT, step->target);
    return unit->ordered ? GLPR_REFUSE_PIECE(objection, ORDERED, step->target)
                         : GLPR_REFUSE_PIECE(objection, INACTIVE, step->target);
}

static galloper_status check_division(const galloper_game *game, const galloper_step *step,
                                      const glpr_objection *objection)
{
    if (!glpr_list_has(&game->rules->division.orders, step->value))
        return GLPR_FAIL(objection->error, GALLOPER_ERROR_REFUSED,
                         "division.orders has no order number %d", step->value);
    if (glpr_orderable_from(game, game->pieces[step->piece].first_child) == GALLOPER_NONE)
        return GLPR_REFUSE_PIECE(objection, NOBODY_TO_ORDER, step->piece);
    return GALLOPER_OK;
}

static galloper_status refuse_cost(const glpr_objection *objection, const galloper_step *step,
                                   int32_t points, int32_t cost)
{
    const galloper_status status =
        glpr_refuse(objection, GALLOPER_REFUSAL_POINTS, step->piece, GALLOPER_NONE, points, cost);
    if (!objection->error)
        return status;
    char words[sizeof objection->error->message];
    glpr_text text = GLPR_TEXT_IN(words);
    const char *order = step->verb == GALLOPER_VERB_DIVISION ? "a division order" : "an order";
    glpr_put_format(&text, "%s costs %d", step->verb == GALLOPER_VERB_SEND ? "an ADC" : order,
                    cost);
    return glpr_add_words(objection, status, words);
}

galloper_status glpr_check_action(const galloper_game *game, const galloper_step *step,
                                  const glpr_objection *objection)
{
    GLPR_TRY(glpr_require_present(objection, step->piece));
    if (game->pieces[step->piece].is.side != game->state.side ||
        !glpr_can_take_chit(game, step->piece))
        return refuse_taker(game, step->piece, objection);
    if (step->verb == GALLOPER_VERB_SEND)
        GLPR_TRY(check_send(game, step, objection));
    else if (step->verb == GALLOPER_VERB_ORDER)
        GLPR_TRY(check_order(game, step, objection));
    else if (step->verb == GALLOPER_VERB_DIVISION)
        GLPR_TRY(check_division(game, step, objection));

    /* Last of all, so that a host knows that saving up would make the step legal. */
    const int32_t points = glpr_points_with_chit(game, step->piece);
    const int32_t cost = glpr_cost_of(game->rules, step->verb);
    return points >= cost ? GALLOPER_OK : refuse_cost(objection, step, points, cost);
}

void glpr_offer_actions(const galloper_game *game, glpr_choices *choices)
{
    const int32_t end = game->setup->chiefs[game->state.side + 1];
    for (int32_t general = glpr_clausewitz_of(game)->first_taker[game->state.side]; general < end;
         general++) {
        if (!glpr_can_take_chit(game, general))
            continue;
        glpr_offer(choices, GALLOPER_VERB_SAVE, general, 0, 0);
        glpr_offer(choices, GALLOPER_VERB_MOVE, general, 0, 0);
        if (sends_to_any_officer(game, general))
            for (int32_t target = general + 1; target < end; target++)
                glpr_offer(choices, GALLOPER_VERB_SEND, general, target, 0);
        else
            GLPR_FOR_OWN(game, general, own)
                glpr_offer(choices, GALLOPER_VERB_SEND, general, own, 0);
        GLPR_FOR_OWN(game, general, own)
            glpr_offer(choices, GALLOPER_VERB_ORDER, general, own, 0);
        for (int32_t place = 1; place <= game->rules->division.orders.count; place++)
            glpr_offer(choices, GALLOPER_VERB_DIVISION, general, 0, place);
    }
}

galloper_status glpr_check_objective(const galloper_game *game, const galloper_step *step,
                                     const glpr_objection *objection)
{
    const glpr_adc *adc = glpr_adc_in_hand(game);
    const glpr_piece *target = &game->pieces[adc->to];
    const int32_t number = step->value;
    if (!glpr_within(number, 1, game->rules->objectives.count))
        return GLPR_REFUSE_FIGURE(objection, NO_OBJECTIVE, GALLOPER_NONE,
                                  game->rules->objectives.count);
    if (target->is.objectives & glpr_objective_bit(number))
        return GLPR_REFUSE_FIGURE(objection, HELD, adc->to, number);
    if (!(glpr_objectives_on_offer(game, adc->message.sender, target) & glpr_objective_bit(number)))
        return GLPR_REFUSE_FIGURE(objection, NOT_HELD, adc->message.sender, number);
    return GALLOPER_OK;
}

void glpr_offer_objectives(const galloper_game *game, glpr_choices *choices)
{
    for (int32_t number = 1; number <= game->rules->objectives.count; number++)
        glpr_offer(choices, GALLOPER_VERB_OBJECTIVE, 0, 0, number);
}
