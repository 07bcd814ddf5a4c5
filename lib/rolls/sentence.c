/* Each roll in words, with all that a player needs to check it. */
#include "base/length.h"
#include "rolls/roll.h"

#include <galloper/names.h>

static const char *personality_name(galloper_personality personality)
{
    return galloper_name(GALLOPER_NAMES_PERSONALITY, personality);
}

static void put_radius(glpr_text *text, const galloper_result *result)
{
    glpr_put_format(text, " give %din (%din for a brigadier's foot and guns)",
                    result->radius / GALLOPER_IN, result->foot_radius / GALLOPER_IN);
}

void glpr_put_rolloff(glpr_text *text, const galloper_result *result, const char *winner)
{
    for (int32_t side = 0; side < 2; side++) {
        const int32_t bonus = side ? -result->modifier : result->modifier;
        glpr_put_format(text, "%s%d", side ? " against " : "", result->faces[side]);
        if (bonus > 0)
            glpr_put_format(text, " (+%d for initiative)", bonus);
    }
    if (result->outcome == GALLOPER_NONE)
        glpr_put(text, " is a tie, to be rolled again");
    else
        glpr_put_format(text, ", so %s wins", winner);
}

static void put_inertia(glpr_text *text, const galloper_result *result)
{
    const galloper_request *request = &result->request;
    glpr_put_format(text, ", needing %d or less (%s %d + initiative %d", result->target,
                    personality_name(request->personality),
                    result->target - request->initiative - result->modifier, request->initiative);
    if (result->modifier)
        glpr_put_format(text, " + %d on hold", result->modifier);
    if (result->special && result->faces[0] <= result->target)
        glpr_put_format(text, "), but a %d always fails", result->faces[0]);
    else
        glpr_put(text, result->outcome ? "), passes" : "), fails");
}

static void put_interpret(glpr_text *text, const galloper_rules *rules,
                          const galloper_result *result)
{
    const galloper_request *request = &result->request;
    glpr_put_format(text, " on the %s row is ", personality_name(request->personality));
    if (result->special)
        glpr_put(text, "a hold");
    else if (result->modifier)
        glpr_put_format(text, "a shift of %+d", result->modifier);
    else
        glpr_put(text, "no shift");
    glpr_put_format(text, ", so %s is read as %s", glpr_list_word(&rules->ladder, request->order),
                    result->outcome == request->order
                        ? "written"
                        : glpr_list_word(&rules->ladder, result->outcome));
}

static void put_order(glpr_text *text, const galloper_rules *rules, const galloper_result *result)
{
    const int32_t natural = result->faces[0] + result->faces[1];
    glpr_put_format(text, " make %d", natural);
    if (result->modifier) {
        glpr_put_format(text, ", less %d at ", -result->modifier);
        glpr_put_rough_length(text, result->request.distance, rules->unit);
        glpr_put(text, ",");
    }
    glpr_put_format(text, " against a target of %d", result->target);
    if (result->special == GALLOPER_SPECIAL_BLUNDER) {
        glpr_put_format(text, ", and a natural %d is a blunder", natural);
        return;
    }
    if (result->special)
        glpr_put_format(text, ", and a natural %d is perfect", natural);
    glpr_put(text, ", for ");
    glpr_put_counted(text, result->outcome, "action");
}

void glpr_put_result(glpr_text *text, const galloper_rules *rules, const galloper_result *result)
{
    if (result->request.roll == GALLOPER_ROLL_ROLLOFF) {
        glpr_put_rolloff(text, result, result->outcome ? "the second" : "the first");
        return;
    }
    for (int32_t i = 0; i < result->dice; i++) {
        glpr_put_list_break(text, i, result->dice, "and");
        glpr_put_format(text, "%s%d", result->dice == 1 ? "a " : "", result->faces[i]);
    }
    switch (result->request.roll) {
    case GALLOPER_ROLL_INITIATIVE:
        glpr_put_format(text, ", and the lower gives %d", result->outcome);
        break;
    case GALLOPER_ROLL_PERSONALITY:
        glpr_put_format(text, " makes him %s", personality_name(result->outcome));
        break;
    case GALLOPER_ROLL_RADIUS:
        put_radius(text, result);
        break;
    case GALLOPER_ROLL_INERTIA:
        put_inertia(text, result);
        break;
    case GALLOPER_ROLL_INTERPRET:
        put_interpret(text, rules, result);
        break;
    case GALLOPER_ROLL_PIPS:
        glpr_put(text, " gives ");
        glpr_put_counted(text, result->outcome, "pip");
        break;
    default:
        put_order(text, rules, result);
        break;
    }
}
