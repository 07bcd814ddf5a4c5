/* The public forms of the rolls, and the checks on their input. */
#include "rolls/roll.h"

#include "base/geometry.h"
#include "dice/dice.h"

static galloper_status require(bool condition, galloper_status otherwise)
{
    return condition ? GALLOPER_OK : otherwise;
}

galloper_status glpr_request_check(const galloper_rules *rules, const galloper_request *request)
{
    GLPR_TRY(require(GLPR_RESERVED_IS_ZERO(request), GALLOPER_ERROR_RESERVED));
    switch (request->roll) {
    case GALLOPER_ROLL_INITIATIVE:
    case GALLOPER_ROLL_PERSONALITY:
        return GALLOPER_OK;
    case GALLOPER_ROLL_RADIUS:
        return require(glpr_within(request->foot, 0, 1), GALLOPER_ERROR_RANGE);
    case GALLOPER_ROLL_ROLLOFF:
        return require(glpr_is_initiative(request->initiative) &&
                           glpr_is_initiative(request->rival),
                       GALLOPER_ERROR_INITIATIVE);
    case GALLOPER_ROLL_PIPS:
        return require(glpr_is_initiative(request->initiative), GALLOPER_ERROR_INITIATIVE);
    case GALLOPER_ROLL_INERTIA:
        GLPR_TRY(galloper_rules_check(rules, NULL));
        GLPR_TRY(require(glpr_is_personality(request->personality), GALLOPER_ERROR_PERSONALITY));
        GLPR_TRY(require(glpr_is_initiative(request->initiative), GALLOPER_ERROR_INITIATIVE));
        return require(!request->current || glpr_list_has(&rules->ladder, request->current),
                       GALLOPER_ERROR_ORDER);
    case GALLOPER_ROLL_INTERPRET:
        GLPR_TRY(galloper_rules_check(rules, NULL));
        GLPR_TRY(require(glpr_is_personality(request->personality) &&
                             (!request->sender || glpr_is_personality(request->sender)),
                         GALLOPER_ERROR_PERSONALITY));
        return require(glpr_list_has(&rules->ladder, request->order), GALLOPER_ERROR_ORDER);
    case GALLOPER_ROLL_ORDER:
        GLPR_TRY(galloper_rules_check(rules, NULL));
        GLPR_TRY(require(glpr_is_rating(request->general) && glpr_is_rating(request->brigade),
                         GALLOPER_ERROR_RATING));
        return require(glpr_is_length(request->distance), GALLOPER_ERROR_LENGTH);
    default:
        return GALLOPER_ERROR_RANGE;
    }
}

bool glpr_faces_fit(galloper_roll roll, const int32_t faces[GLPR_MOST_DICE])
{
    const glpr_cup cup = glpr_cup_for(roll);
    for (int32_t i = 0; i < GLPR_MOST_DICE; i++)
        if (i < cup.dice
                ? !glpr_within(faces[i], glpr_cup_face(cup, 1), glpr_cup_face(cup, cup.sides))
                : faces[i] != 0)
            return false;
    return true;
}

bool glpr_faces_roll(galloper_roll roll, glpr_stream *stream, int32_t faces[GLPR_MOST_DICE])
{
    const glpr_cup cup = glpr_cup_for(roll);
    const uint64_t start = glpr_stream_position(stream);
    faces[0] = faces[1] = faces[2] = 0;
    for (int32_t i = 0; i < cup.dice; i++) {
        const int32_t side = glpr_stream_roll(stream, cup.sides);
        if (!side) {
            glpr_stream_seek(stream, start);
            return false;
        }
        faces[i] = glpr_cup_face(cup, side);
    }
    return true;
}

/* Checks and resolves a result that has its request and faces. */
static galloper_status finish(const galloper_rules *rules, galloper_result *begun,
                              galloper_result *result)
{
    if (!result)
        return GALLOPER_ERROR_NULL;
    GLPR_TRY(glpr_request_check(rules, &begun->request));
    if (!glpr_faces_fit(begun->request.roll, begun->faces))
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
    if (count != glpr_cup_for(request->roll).dice)
        return GALLOPER_ERROR_FACE;
    galloper_result begun = {.request = *request};
    for (int32_t i = 0; i < count; i++)
        begun.faces[i] = faces[i];
    return finish(rules, &begun, result);
}

galloper_status galloper_roll_seeded(const galloper_rules *rules, const galloper_request *request,
                                     galloper_dice *dice, galloper_result *result)
{
    if (!rules || !request || !dice || !result)
        return GALLOPER_ERROR_NULL;
    GLPR_TRY(glpr_request_check(rules, request));
    galloper_result begun = {.request = *request};
    if (!glpr_faces_roll(request->roll, &dice->stream, begun.faces))
        return GALLOPER_ERROR_OVERFLOW;
    return finish(rules, &begun, result);
}

galloper_status galloper_roll_initiative(int32_t first, int32_t second, galloper_result *result)
{
    galloper_result begun = {.request.roll = GALLOPER_ROLL_INITIATIVE, .faces = {first, second}};
    return finish(NULL, &begun, result);
}

galloper_status galloper_roll_personality(int32_t face, galloper_result *result)
{
    galloper_result begun = {.request.roll = GALLOPER_ROLL_PERSONALITY, .faces = {face}};
    return finish(NULL, &begun, result);
}

galloper_status galloper_roll_radius(int32_t first, int32_t second, int32_t third,
                                     galloper_result *result)
{
    galloper_result begun = {.request.roll = GALLOPER_ROLL_RADIUS, .faces = {first, second, third}};
    return finish(NULL, &begun, result);
}

galloper_status galloper_roll_rolloff(int32_t initiative, int32_t rival, int32_t first,
                                      int32_t second, galloper_result *result)
{
    galloper_result begun = {
        .request = {.roll = GALLOPER_ROLL_ROLLOFF, .initiative = initiative, .rival = rival},
        .faces = {first, second},
    };
    return finish(NULL, &begun, result);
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
    return finish(NULL, &begun, result);
}

galloper_status galloper_roll_order(const galloper_rules *rules, int32_t general, int32_t brigade,
                                    galloper_length distance, int32_t first, int32_t second,
                                    galloper_result *result)
{
    galloper_result begun = {
        .request = {.roll = GALLOPER_ROLL_ORDER,
                    .general = general,
                    .brigade = brigade,
                    .distance = distance},
        .faces = {first, second},
    };
    return finish(rules, &begun, result);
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
    static const char *const subjects[] = {
        [GALLOPER_ROLL_INITIATIVE] = "Initiative",
        [GALLOPER_ROLL_PERSONALITY] = "Personality",
        [GALLOPER_ROLL_RADIUS] = "Command radius",
        [GALLOPER_ROLL_ROLLOFF] = "Roll-off",
        [GALLOPER_ROLL_INERTIA] = "Inertia",
        [GALLOPER_ROLL_INTERPRET] = "Interpretation",
        [GALLOPER_ROLL_PIPS] = "Pips",
        [GALLOPER_ROLL_ORDER] = "Order",
    };
    if (!rules || !result)
        return GALLOPER_ERROR_NULL;
    galloper_result sound;
    GLPR_TRY(glpr_result_check(rules, result, &sound));
    glpr_text text = glpr_text_in(buffer, capacity);
    glpr_put_format(&text, "%s: ", subjects[sound.request.roll]);
    glpr_put_result(&text, rules, &sound);
    glpr_put(&text, ".");
    return glpr_text_end(&text, length);
}
