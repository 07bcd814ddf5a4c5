/* The public forms of the rolls, and the checks on their input. */
#include "rolls/roll.h"

galloper_status glpr_request_check(const galloper_rules *rules, const galloper_request *request)
{
    if (!GLPR_RESERVED_IS_ZERO(request))
        return GALLOPER_ERROR_RESERVED;
    if (!glpr_is_roll(request->roll))
        return GALLOPER_ERROR_RANGE;
    const glpr_roll_kind *kind = &glpr_roll_kinds[request->roll];
    return kind->check ? kind->check(rules, request) : GALLOPER_OK;
}

bool glpr_faces_fit(glpr_cup cup, const int32_t faces[GLPR_MOST_DICE])
{
    for (int32_t i = 0; i < GLPR_MOST_DICE; i++)
        if (i < cup.dice
                ? !glpr_within(faces[i], glpr_cup_face(cup, 1), glpr_cup_face(cup, cup.sides))
                : faces[i] != 0)
            return false;
    return true;
}

/* For the rolls that take no rules. A face of the pips' die then stands for itself. */
static const galloper_rules no_rules = {.pips.chart = {1, 2, 3, 4, 5, 6}};

/* Checks and resolves a result that has its request and faces. */
static galloper_status finish(const galloper_rules *rules, galloper_result *begun,
                              galloper_result *result)
{
    if (!rules || !result)
        return GALLOPER_ERROR_NULL;
    GLPR_TRY(glpr_request_check(rules, &begun->request));
    if (!glpr_faces_fit(glpr_cup_for(rules, begun->request.roll), begun->faces))
        return GALLOPER_ERROR_FACE;
    glpr_resolve(rules, begun);
    *result = *begun;
    return GALLOPER_OK;
}

galloper_status galloper_roll_faces(const galloper_rules *rules, const galloper_request *request,
                                    const int32_t *faces, int32_t count, galloper_result *result)
{
    if (!rules || !request || !faces)
        return GALLOPER_ERROR_NULL;
    GLPR_TRY(glpr_request_check(rules, request));
    if (count != glpr_cup_for(rules, request->roll).dice)
        return GALLOPER_ERROR_FACE;
    galloper_result begun = {.request = *request};
    for (int32_t i = 0; i < count; i++)
        begun.faces[i] = faces[i];
    return finish(rules, &begun, result);
}

galloper_status galloper_roll_initiative(int32_t first, int32_t second, galloper_result *result)
{
    galloper_result begun = {.request.roll = GALLOPER_ROLL_INITIATIVE, .faces = {first, second}};
    return finish(&no_rules, &begun, result);
}

galloper_status galloper_roll_personality(int32_t face, galloper_result *result)
{
    galloper_result begun = {.request.roll = GALLOPER_ROLL_PERSONALITY, .faces = {face}};
    return finish(&no_rules, &begun, result);
}

galloper_status galloper_roll_radius(int32_t first, int32_t second, int32_t third,
                                     galloper_result *result)
{
    galloper_result begun = {.request.roll = GALLOPER_ROLL_RADIUS, .faces = {first, second, third}};
    return finish(&no_rules, &begun, result);
}

galloper_status galloper_roll_rolloff(int32_t initiative, int32_t rival, int32_t first,
                                      int32_t second, galloper_result *result)
{
    galloper_result begun = {
        .request = {.roll = GALLOPER_ROLL_ROLLOFF, .initiative = initiative, .rival = rival},
        .faces = {first, second},
    };
    return finish(&no_rules, &begun, result);
}

galloper_status galloper_roll_inertia(const galloper_rules *rules, galloper_personality personality,
                                      int32_t initiative, int32_t current, int32_t face,
                                      galloper_result *result)
{
    galloper_result begun = {
        .request = {.roll = GALLOPER_ROLL_INERTIA,
                    .personality = personality,
                    .initiative = initiative,
                    .current = current},
        .faces = {face},
    };
    return finish(rules, &begun, result);
}

galloper_status galloper_roll_interpret(const galloper_rules *rules,
                                        galloper_personality personality, int32_t order,
                                        galloper_personality sender, int32_t face,
                                        galloper_result *result)
{
    galloper_result begun = {
        .request = {.roll = GALLOPER_ROLL_INTERPRET,
                    .personality = personality,
                    .order = order,
                    .sender = sender},
        .faces = {face},
    };
    return finish(rules, &begun, result);
}

galloper_status galloper_roll_pips(int32_t initiative, int32_t face, galloper_result *result)
{
    galloper_result begun = {.request = {.roll = GALLOPER_ROLL_PIPS, .initiative = initiative},
                             .faces = {face}};
    return finish(&no_rules, &begun, result);
}

galloper_status galloper_roll_order(const galloper_rules *rules, int32_t general, int32_t brigade,
                                    galloper_length distance, int32_t first, int32_t second,
                                    galloper_result *result)
{
    if (rules && (rules->order.dice.dice != 2 || rules->order.dice.sides != 6))
        return GALLOPER_ERROR_RULES;
    galloper_result begun = {
        .request = {.roll = GALLOPER_ROLL_ORDER,
                    .general = general,
                    .brigade = brigade,
                    .distance = distance},
        .faces = {first, second},
    };
    return finish(rules, &begun, result);
}

galloper_status galloper_roll_hazard(const galloper_rules *rules, int32_t face,
                                     galloper_result *result)
{
    galloper_result begun = {.request.roll = GALLOPER_ROLL_HAZARD, .faces = {face}};
    return finish(rules, &begun, result);
}

galloper_status galloper_roll_dice(const galloper_rules *rules, const galloper_request *request,
                                   galloper_cup *cup)
{
    if (!rules || !request || !cup)
        return GALLOPER_ERROR_NULL;
    if (!GLPR_RESERVED_IS_ZERO(request))
        return GALLOPER_ERROR_RESERVED;
    if (!glpr_is_roll(request->roll))
        return GALLOPER_ERROR_RANGE;
    const glpr_cup dice = glpr_cup_for(rules, request->roll);
    *cup = (galloper_cup){
        .dice = dice.dice,
        .sides = dice.sides,
        .lowest = glpr_cup_face(dice, 1),
        .highest = glpr_cup_face(dice, dice.sides),
        .rerolls = glpr_rerolls_of(rules, request->roll, request->initiative),
    };
    return GALLOPER_OK;
}

galloper_status galloper_roll_outcome_text(const galloper_rules *rules, galloper_roll roll,
                                           int32_t outcome, char *buffer, uint64_t capacity,
                                           uint64_t *length)
{
    if (!rules)
        return GALLOPER_ERROR_NULL;
    if (!glpr_is_roll(roll))
        return GALLOPER_ERROR_RANGE;
    if (glpr_roll_kinds[roll].name) {
        const char *name = glpr_roll_kinds[roll].name(rules, outcome);
        return name ? glpr_text_give(name, buffer, capacity, length) : GALLOPER_ERROR_RANGE;
    }
    if (outcome < GALLOPER_OUTCOME_BLUNDER)
        return GALLOPER_ERROR_RANGE;
    glpr_text text = glpr_text_in(buffer, capacity);
    if (outcome == GALLOPER_OUTCOME_BLUNDER)
        glpr_put(&text, "blunder");
    else
        glpr_put_format(&text, "%d", outcome);
    return glpr_text_end(&text, length);
}

galloper_status glpr_result_check(const galloper_rules *rules, const galloper_result *result,
                                  galloper_result *sound)
{
    if (!GLPR_RESERVED_IS_ZERO(result))
        return GALLOPER_ERROR_RESERVED;
    GLPR_TRY(galloper_roll_faces(rules, &result->request, result->faces, result->dice, sound));
    return sound->outcome == result->outcome && sound->special == result->special
               ? GALLOPER_OK
               : GALLOPER_ERROR_RULES;
}

galloper_status galloper_result_text(const galloper_rules *rules, const galloper_result *result,
                                     char *buffer, uint64_t capacity, uint64_t *length)
{
    if (!rules || !result)
        return GALLOPER_ERROR_NULL;
    galloper_result sound;
    GLPR_TRY(glpr_result_check(rules, result, &sound));
    glpr_text text = glpr_text_in(buffer, capacity);
    glpr_put_format(&text, "%s: ", glpr_roll_kinds[sound.request.roll].subject);
    glpr_roll_kinds[sound.request.roll].put(&text, rules, &sound);
    glpr_put(&text, ".");
    return glpr_text_end(&text, length);
}
