#include "systems/tricorne/rules/choices.h"

#include "base/geometry.h"
#include "game/choices.h"
#include "game/refusal.h"
#include "game/riders.h"
#include "systems/tricorne/rules/marks.h"

const char *const glpr_tricorne_refusals[GLPR_REFUSALS] = {
    [GALLOPER_REFUSAL_OTHER_SYSTEM] = "that step has no meaning in {system}, only in Clausewitz",
    [GALLOPER_REFUSAL_SENT] = "an ADC has been sent to {piece} this turn",
    [GALLOPER_REFUSAL_NAMED] = "{piece} has had its order for this turn",
    [GALLOPER_REFUSAL_TOO_FAR] =
        ("{target} is {value:length} away, beyond the radius of {detail:length}; "
         "send an ADC instead"),
    [GALLOPER_REFUSAL_ORDER_NEEDED] = "{piece} has to name an order on the ladder to send",
    [GALLOPER_REFUSAL_ORDER_NAMED] = "name no order, since he can pass on only his own order",
};

static galloper_status check_order(const galloper_game *game, const galloper_step *step,
                                   const glpr_objection *objection)
{
    const glpr_piece *officer = &game->pieces[step->piece];
    const glpr_piece *target = &game->pieces[step->target];
    if (glpr_tricorne_at(game, step->target)->named_by_order)
        return GLPR_REFUSE_PIECE(objection, NAMED, step->target);
    if (game->setup->asks_distances)
        return GALLOPER_OK;
    const galloper_length distance = glpr_distance(officer->is.place, target->is.place);
    return glpr_is_in_command(officer, target, distance)
               ? GALLOPER_OK
               : glpr_refuse(objection, GALLOPER_REFUSAL_TOO_FAR, step->piece, step->target,
                             distance, glpr_reach(&officer->is, target->is.kind));
}

static galloper_status check_send(const galloper_game *game, const galloper_step *step,
                                  const glpr_objection *objection)
{
    const bool is_chief = glpr_is_chief(&game->pieces[step->piece]);
    if (is_chief && !glpr_list_has(&game->rules->ladder, step->value))
        return GLPR_REFUSE_PIECE(objection, ORDER_NEEDED, step->piece);
    if (!is_chief && step->value)
        return GLPR_REFUSE_PIECE(objection, ORDER_NAMED, step->piece);
    if (game->pieces[step->target].ordered)
        return GLPR_REFUSE_PIECE(objection, ORDERED, step->target);
    if (glpr_tricorne_at(game, step->target)->named_by_send)
        return GLPR_REFUSE_PIECE(objection, SENT, step->target);
    return glpr_adc_check_limit(objection, step->piece);
}

galloper_status glpr_check_giving_order(const galloper_game *game, const galloper_step *step,
                                        const glpr_objection *objection)
{
    if (step->verb == GALLOPER_VERB_DONE)
        return GALLOPER_OK;
    GLPR_TRY(glpr_require_present(objection, step->piece));
    if (step->piece != game->state.who)
        return GLPR_REFUSE_PAIR(objection, OTHER_OFFICER, step->piece, game->state.who);
    GLPR_TRY(glpr_require_present(objection, step->target));
    if (game->pieces[step->target].is.commander != step->piece &&
        !(glpr_is_chief(&game->pieces[step->piece]) &&
          glpr_is_officer_below_chief(game, step->target)))
        return GLPR_REFUSE_PAIR(objection, NOT_UNDER, step->piece, step->target);
    return (step->verb == GALLOPER_VERB_SEND ? check_send : check_order)(game, step, objection);
}

void glpr_offer_dispatches(const galloper_game *game, glpr_choices *choices)
{
    const int32_t chief = game->state.who;
    for (int32_t target = chief + 1; target < game->setup->chiefs[game->state.side + 1]; target++)
        for (int32_t order = 1; order <= game->rules->ladder.count; order++)
            glpr_offer(choices, GALLOPER_VERB_SEND, chief, target, order);
    glpr_offer(choices, GALLOPER_VERB_DONE, 0, 0, 0);
}

void glpr_offer_pips(const galloper_game *game, glpr_choices *choices)
{
    const int32_t officer = game->state.who;
    GLPR_FOR_OWN(game, officer, own)
        glpr_offer(choices, GALLOPER_VERB_ORDER, officer, own, 0);
    GLPR_FOR_OWN(game, officer, own)
        glpr_offer(choices, GALLOPER_VERB_SEND, officer, own, 0);
    glpr_offer(choices, GALLOPER_VERB_DONE, 0, 0, 0);
}
