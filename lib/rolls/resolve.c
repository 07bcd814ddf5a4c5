/* The rule of each roll. */
#include "rolls/roll.h"

static int32_t lower(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t higher(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static void resolve_radius(galloper_result *result)
{
    const int32_t *faces = result->faces;
    const int32_t total = faces[0] + faces[1] + faces[2];
    const int32_t two_lowest = total - higher(faces[0], higher(faces[1], faces[2]));
    result->radius = total * GALLOPER_IN;
    result->foot_radius = two_lowest * GALLOPER_IN;
    result->outcome = result->request.foot ? two_lowest : total;
}

static void resolve_rolloff(galloper_result *result)
{
    result->modifier = result->request.initiative - result->request.rival;
    const int32_t lead = result->faces[0] + result->modifier - result->faces[1];
    result->outcome = lead == 0 ? GALLOPER_NONE : lead < 0;
}

static void resolve_inertia(const galloper_rules *rules, galloper_result *result)
{
    const galloper_request *request = &result->request;
    result->modifier = request->current == rules->hold ? rules->inertia.hold : 0;
    result->target =
        rules->inertia.of[request->personality - 1] + request->initiative + result->modifier;
    result->special = result->faces[0] >= rules->inertia.fail ? GALLOPER_SPECIAL_FAIL : 0;
    result->outcome = !result->special && result->faces[0] <= result->target;
}

static void resolve_interpret(const galloper_rules *rules, galloper_result *result)
{
    const galloper_request *request = &result->request;
    const struct glpr_chart_cell cell =
        rules->interpret[request->personality - 1].cells[result->faces[0] - 1];
    const bool holds =
        cell.holds == GLPR_HOLDS_ALWAYS || (cell.holds == GLPR_HOLDS_IF_SENDER_POLITICAL &&
                                            request->sender == GALLOPER_PERSONALITY_POLITICAL);
    result->special = holds ? GALLOPER_SPECIAL_HOLD : 0;
    result->modifier = holds ? 0 : cell.shift;
    result->outcome =
        holds ? rules->hold : higher(1, lower(request->order - cell.shift, rules->ladder.count));
}

static void resolve_order(const galloper_rules *rules, galloper_result *result)
{
    const galloper_request *request = &result->request;
    const int32_t natural = result->faces[0] + result->faces[1];
    result->target = request->general + request->brigade + rules->order.target;
    result->modifier =
        request->distance <= rules->order.free ? 0 : -(request->distance / rules->order.step);
    if (natural <= rules->order.blunder) {
        result->special = GALLOPER_SPECIAL_BLUNDER;
        result->outcome = 0;
    } else if (natural >= rules->order.perfect) {
        result->special = GALLOPER_SPECIAL_PERFECT;
        result->outcome = rules->order.actions + rules->order.bonus;
    } else {
        const int32_t shortfall = higher(0, result->target - natural - result->modifier);
        result->special = 0;
        result->outcome = higher(0, rules->order.actions - shortfall);
    }
}

void glpr_resolve(const galloper_rules *rules, galloper_result *result)
{
    result->dice = glpr_cup_for(result->request.roll).dice;
    switch (result->request.roll) {
    case GALLOPER_ROLL_INITIATIVE:
        result->outcome = lower(result->faces[0], result->faces[1]);
        break;
    case GALLOPER_ROLL_RADIUS:
        resolve_radius(result);
        break;
    case GALLOPER_ROLL_ROLLOFF:
        resolve_rolloff(result);
        break;
    case GALLOPER_ROLL_INERTIA:
        resolve_inertia(rules, result);
        break;
    case GALLOPER_ROLL_INTERPRET:
        resolve_interpret(rules, result);
        break;
    case GALLOPER_ROLL_ORDER:
        resolve_order(rules, result);
        break;
    default: /* personality and pips are the face itself */
        result->outcome = result->faces[0];
        break;
    }
}
