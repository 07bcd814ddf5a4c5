/* Clausewitz: which choices are legal, and why the others are not. */
#include "game/clausewitz.h"
#include "game/riders.h"

galloper_status glpr_objectives_check(const galloper_rules *rules, int32_t objectives,
                                      galloper_error *error)
{
    if (objectives < 0 || objectives >> rules->objectives.count)
        return GLPR_REFUSE(error, "objectives are numbered 1 to %d (objectives.count)",
                           rules->objectives.count);
    if (glpr_count_objectives(objectives) > rules->objectives.max)
        return GLPR_REFUSE(error, "a piece holds at most %d objective%s (objectives.max)",
                           rules->objectives.max, glpr_plural(rules->objectives.max));
    return GALLOPER_OK;
}

GLPR_COLD static galloper_status explain_taker(const galloper_game *game, int32_t index,
                                               galloper_error *error)
{
    const glpr_piece *piece = &game->pieces[index];
    const char *name = glpr_name(game, index);
    if (piece->is.side != game->state.chit)
        return GLPR_REFUSE(error, "the chit is for %s, and %s is on the other side",
                           glpr_side_name(game, game->state.chit), name);
    if (!glpr_is_officer(piece->is.kind))
        return GLPR_REFUSE(error, "%s is a unit, and only a general takes a chit", name);
    if (piece->blundered)
        return GLPR_REFUSE(error, "%s has blundered, and is done for the turn", name);
    if (!piece->allowance)
        return GLPR_REFUSE(error, "%s was not active when the turn began, so he has no chits in it",
                           name);
    return GLPR_REFUSE(error, "%s has taken his %d chit%s for the turn", name, piece->allowance,
                       glpr_plural(piece->allowance));
}

static galloper_status check_own(const galloper_game *game, const galloper_step *step,
                                 galloper_error *error)
{
    GLPR_TRY(glpr_require_present(game, step->target, error));
    if (game->pieces[step->target].is.commander != step->piece)
        return GLPR_REFUSE(error, "%s is not directly under %s", glpr_name(game, step->target),
                           glpr_name(game, step->piece));
    return GALLOPER_OK;
}

static galloper_status check_send(const galloper_game *game, const galloper_step *step,
                                  galloper_error *error)
{
    GLPR_TRY(check_own(game, step, error));
    const glpr_piece *target = &game->pieces[step->target];
    const char *name = glpr_name(game, step->target);
    if (step->value)
        return GLPR_REFUSE(error,
                           "an ADC carries no order here; his objective is chosen when he arrives");
    if (glpr_follows_general(game->rules, game->pieces, target))
        return GLPR_REFUSE(error, "%s shares its general's objectives, since adc.units is off",
                           name);
    const int32_t wanting = glpr_objectives_wanting(game, target);
    if (!wanting)
        return GLPR_REFUSE(error, "%s has no objective left that %s could take",
                           glpr_name(game, step->piece), name);
    if (target->adcs_to >= wanting)
        return GLPR_REFUSE(error, "all the objectives that %s could take are on their way already",
                           name);
    return glpr_adc_check_limit(game, step->piece, error);
}

static galloper_status check_order(const galloper_game *game, const galloper_step *step,
                                   galloper_error *error)
{
    GLPR_TRY(check_own(game, step, error));
    const glpr_piece *unit = &game->pieces[step->target];
    if (glpr_can_be_ordered(unit))
        return GALLOPER_OK;
    const char *name = glpr_name(game, step->target);
    if (!glpr_is_unit(unit->is.kind))
        return GLPR_REFUSE(error, "%s is an officer, and order rolls are for units", name);
    if (unit->ordered)
        return GLPR_REFUSE(error, "%s has been ordered this turn", name);
    return GLPR_REFUSE(error, "%s is not active: it has no objective", name);
}

static galloper_status check_division(const galloper_game *game, const galloper_step *step,
                                      galloper_error *error)
{
    if (!glpr_list_has(&game->rules->division.orders, step->value))
        return GLPR_REFUSE(error, "division.orders has no order number %d", step->value);
    if (glpr_orderable_from(game, game->pieces[step->piece].first_own) == GALLOPER_NONE)
        return GLPR_REFUSE(error, "%s has no active unit left to order this turn",
                           glpr_name(game, step->piece));
    return GALLOPER_OK;
}

static galloper_status check_objective(const galloper_game *game, int32_t number,
                                       galloper_error *error)
{
    const int32_t who = game->state.who;
    const glpr_piece *target = &game->pieces[who];
    if (!glpr_within(number, 1, game->rules->objectives.count))
        return glpr_objectives_check(game->rules, -1, error);
    if (target->is.objectives & glpr_objective_bit(number))
        return GLPR_REFUSE(error, "%s holds objective %d already", glpr_name(game, who), number);
    if (!(glpr_objectives_on_offer(game, target) & glpr_objective_bit(number)))
        return GLPR_REFUSE(error, "%s does not hold objective %d, so he cannot give it",
                           glpr_name(game, target->is.commander), number);
    return GALLOPER_OK;
}

galloper_status glpr_clausewitz_check(const galloper_game *game, const galloper_step *step,
                                      galloper_error *error)
{
    if (step->verb == GALLOPER_VERB_OBJECTIVE)
        return check_objective(game, step->value, error);

    GLPR_TRY(glpr_require_present(game, step->piece, error));
    const glpr_piece *general = &game->pieces[step->piece];
    if (general->is.side != game->state.chit || !glpr_can_take_chit(general))
        return explain_taker(game, step->piece, error);

    const char *what = "a division order";
    switch (step->verb) {
    case GALLOPER_VERB_SEND:
        what = "an ADC";
        GLPR_TRY(check_send(game, step, error));
        break;
    case GALLOPER_VERB_ORDER:
        what = "an order";
        GLPR_TRY(check_order(game, step, error));
        break;
    case GALLOPER_VERB_DIVISION:
        GLPR_TRY(check_division(game, step, error));
        break;
    default: /* the chit itself pays for a save or a move */
        return GALLOPER_OK;
    }
    const int32_t points = glpr_points_with_chit(general);
    const int32_t cost = glpr_cost_of(game->rules, step->verb);
    if (points < cost)
        return GLPR_REFUSE(error, "%s has %d point%s; %s costs %d", glpr_name(game, step->piece),
                           points, glpr_plural(points), what, cost);
    return GALLOPER_OK;
}

void glpr_clausewitz_offer(const galloper_game *game, glpr_choices *choices)
{
    if (game->state.stage == GLPR_STAGE_OBJECTIVE) {
        for (int32_t number = 1; number <= game->rules->objectives.count; number++)
            glpr_offer(choices, GALLOPER_VERB_OBJECTIVE, 0, 0, number);
        return;
    }
    const int32_t side = game->state.chit;
    for (int32_t general = game->state.first_taker[side]; general < game->setup->chiefs[side + 1];
         general++) {
        if (!glpr_can_take_chit(&game->pieces[general]))
            continue;
        glpr_offer(choices, GALLOPER_VERB_SAVE, general, 0, 0);
        glpr_offer(choices, GALLOPER_VERB_MOVE, general, 0, 0);
        GLPR_FOR_OWN(game, general, own)
            glpr_offer(choices, GALLOPER_VERB_SEND, general, own, 0);
        GLPR_FOR_OWN(game, general, own)
            glpr_offer(choices, GALLOPER_VERB_ORDER, general, own, 0);
        for (int32_t place = 1; place <= game->rules->division.orders.count; place++)
            glpr_offer(choices, GALLOPER_VERB_DIVISION, general, 0, place);
    }
}
