/* Each kind of roll: what it may be asked, its rule, and its sentence. The table is at the end. */
#include "base/geometry.h"
#include "base/length.h"
#include "rolls/order.h"

static galloper_status require(bool condition, galloper_status otherwise)
{
    return condition ? GALLOPER_OK : otherwise;
}

static int32_t lower(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t higher(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static void put_faces(glpr_text *text, const galloper_result *result)
{
    for (int32_t i = 0; i < result->dice; i++) {
        glpr_put_list_break(text, i, result->dice, "and");
        const int32_t face = result->faces[i];
        if (result->dice == 1)
            glpr_put(text, face == 8 || face == 11 || face == 18 ? "an " : "a ");
        glpr_put_format(text, "%d", face);
    }
}

static void resolve_face(const galloper_rules *rules, galloper_result *result)
{
    (void)rules;
    result->outcome = result->faces[0];
}

static const char *name_pass(const galloper_rules *rules, int32_t outcome)
{
    static const char *const names[] = {"fail", "pass"};
    (void)rules;
    return glpr_within(outcome, 0, 1) ? names[outcome] : NULL;
}

/* Initiative, personality and radius */

static void resolve_initiative(const galloper_rules *rules, galloper_result *result)
{
    (void)rules;
    result->outcome = lower(result->faces[0], result->faces[1]);
}

static void put_initiative(glpr_text *text, const galloper_rules *rules,
                           const galloper_result *result)
{
    (void)rules;
    put_faces(text, result);
    glpr_put_format(text, ", and the lower gives %d", result->outcome);
}

/* galloper_name() would make a program of one roll link the names of every enumeration. */
static const char *name_personality(const galloper_rules *rules, int32_t personality)
{
    static const char *const names[] = {"political", "aggressive", "steady", "careful"};
    (void)rules;
    return glpr_is_personality(personality) ? names[personality - 1] : NULL;
}

static void put_personality(glpr_text *text, const galloper_rules *rules,
                            const galloper_result *result)
{
    put_faces(text, result);
    glpr_put_format(text, " makes him %s", name_personality(rules, result->outcome));
}

static galloper_status check_radius(const galloper_rules *rules, const galloper_request *request)
{
    (void)rules;
    return require(glpr_within(request->foot, 0, 1), GALLOPER_ERROR_RANGE);
}

static void resolve_radius(const galloper_rules *rules, galloper_result *result)
{
    (void)rules;
    const int32_t *faces = result->faces;
    const int32_t total = glpr_total_of(result);
    const int32_t two_lowest = total - higher(faces[0], higher(faces[1], faces[2]));
    result->radius = total * GALLOPER_IN;
    result->foot_radius = two_lowest * GALLOPER_IN;
    result->outcome = result->request.foot ? two_lowest : total;
}

static void put_radius(glpr_text *text, const galloper_rules *rules, const galloper_result *result)
{
    (void)rules;
    put_faces(text, result);
    glpr_put_format(text, " give %din (%din for a brigadier's foot and guns)",
                    result->radius / GALLOPER_IN, result->foot_radius / GALLOPER_IN);
}

/* The roll-off */

static galloper_status check_rolloff(const galloper_rules *rules, const galloper_request *request)
{
    (void)rules;
    return require(glpr_is_initiative(request->initiative) && glpr_is_initiative(request->rival),
                   GALLOPER_ERROR_INITIATIVE);
}

static void resolve_rolloff(const galloper_rules *rules, galloper_result *result)
{
    (void)rules;
    result->modifier = result->request.initiative - result->request.rival;
    const int32_t lead = result->faces[0] + result->modifier - result->faces[1];
    result->outcome = lead == 0 ? GALLOPER_NONE : lead < 0;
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

static void put_rolloff(glpr_text *text, const galloper_rules *rules, const galloper_result *result)
{
    (void)rules;
    glpr_put_rolloff(text, result, result->outcome ? "the second" : "the first");
}

static const char *name_winner(const galloper_rules *rules, int32_t outcome)
{
    static const char *const names[] = {"tie", "a", "b"};
    (void)rules;
    return glpr_within(outcome, GALLOPER_NONE, 1) ? names[outcome + 1] : NULL;
}

/* Inertia */

static galloper_status check_inertia(const galloper_rules *rules, const galloper_request *request)
{
    GLPR_TRY(galloper_rules_check(rules, NULL));
    GLPR_TRY(require(glpr_is_personality(request->personality), GALLOPER_ERROR_PERSONALITY));
    GLPR_TRY(require(glpr_is_initiative(request->initiative) ||
                         (rules->inertia.opening && !request->initiative),
                     GALLOPER_ERROR_INITIATIVE));
    return require(!request->current || glpr_list_has(&rules->ladder, request->current),
                   GALLOPER_ERROR_ORDER);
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

static void put_inertia(glpr_text *text, const galloper_rules *rules, const galloper_result *result)
{
    const galloper_request *request = &result->request;
    const int32_t needed = lower(result->target, rules->inertia.fail - 1);
    put_faces(text, result);
    if (needed)
        glpr_put_format(text, ", needing %d or less", needed);
    else
        glpr_put(text, ", with no face that could pass");
    glpr_put_format(text, " (%s %d", name_personality(rules, request->personality),
                    result->target - request->initiative - result->modifier);
    if (request->initiative)
        glpr_put_format(text, " + initiative %d", request->initiative);
    if (result->modifier)
        glpr_put_format(text, " + %d on hold", result->modifier);
    if (needed < lower(result->target, GLPR_CHART_FACES))
        glpr_put_format(text, ", but a %d%s always fails", rules->inertia.fail,
                        rules->inertia.fail < GLPR_CHART_FACES ? " or more" : "");
    glpr_put(text, result->outcome ? "), passes" : "), fails");
}

/* Interpretation */

static galloper_status check_interpret(const galloper_rules *rules, const galloper_request *request)
{
    GLPR_TRY(galloper_rules_check(rules, NULL));
    GLPR_TRY(require(glpr_is_personality(request->personality) &&
                         (!request->sender || glpr_is_personality(request->sender)),
                     GALLOPER_ERROR_PERSONALITY));
    return require(glpr_list_has(&rules->ladder, request->order), GALLOPER_ERROR_ORDER);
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

static const char *name_order(const galloper_rules *rules, int32_t order)
{
    return glpr_list_has(&rules->ladder, order) ? glpr_list_word(&rules->ladder, order) : NULL;
}

static void put_interpret(glpr_text *text, const galloper_rules *rules,
                          const galloper_result *result)
{
    const galloper_request *request = &result->request;
    put_faces(text, result);
    glpr_put_format(text, " on the %s row is ", name_personality(rules, request->personality));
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

/* Pips */

static galloper_status check_pips(const galloper_rules *rules, const galloper_request *request)
{
    (void)rules;
    return require(glpr_is_initiative(request->initiative), GALLOPER_ERROR_INITIATIVE);
}

static void resolve_pips(const galloper_rules *rules, galloper_result *result)
{
    result->outcome = rules->pips.chart[result->faces[0] - 1];
}

static void put_pips(glpr_text *text, const galloper_rules *rules, const galloper_result *result)
{
    (void)rules;
    put_faces(text, result);
    glpr_put(text, " gives ");
    glpr_put_counted(text, result->outcome, "pip");
}

/* The order roll */

static galloper_status check_order(const galloper_rules *rules, const galloper_request *request)
{
    GLPR_TRY(galloper_rules_check(rules, NULL));
    GLPR_TRY(require(glpr_is_rating(request->general) && glpr_is_rating(request->brigade),
                     GALLOPER_ERROR_RATING));
    return require(glpr_is_length(request->distance), GALLOPER_ERROR_LENGTH);
}

static void resolve_order(const galloper_rules *rules, galloper_result *result)
{
    const galloper_request *request = &result->request;
    const int32_t natural = glpr_total_of(result);
    result->target = glpr_order_target(rules, request->general, request->brigade);
    result->modifier = glpr_order_modifier(rules, request->distance);
    if (glpr_is_blunder(rules, natural)) {
        result->special = GALLOPER_SPECIAL_BLUNDER;
        result->outcome = 0;
    } else if (glpr_is_out_of_range(rules, request->distance)) {
        result->special = GALLOPER_SPECIAL_RANGE;
        result->outcome = 0;
    } else {
        const struct glpr_action_cell cell =
            glpr_order_cell(rules, natural, result->target - result->modifier);
        result->special = cell.stops                        ? GALLOPER_SPECIAL_STOP
                          : glpr_is_perfect(rules, natural) ? GALLOPER_SPECIAL_PERFECT
                                                            : 0;
        result->outcome = cell.actions;
    }
}

static void put_order(glpr_text *text, const galloper_rules *rules, const galloper_result *result)
{
    const int32_t natural = glpr_total_of(result);
    put_faces(text, result);
    if (result->dice > 1)
        glpr_put_format(text, " make %d", natural);
    if (result->special == GALLOPER_SPECIAL_RANGE) {
        glpr_put(text, ", but ");
        glpr_put_rough_length(text, result->request.distance, rules->unit);
        glpr_put(text, " is beyond the range of ");
        glpr_put_rough_length(text, rules->order.range, rules->unit);
        glpr_put(text, ", for no actions");
        return;
    }
    if (result->modifier) {
        glpr_put_format(text, ", %s %d at ", result->modifier < 0 ? "less" : "plus",
                        higher(result->modifier, -result->modifier));
        glpr_put_rough_length(text, result->request.distance, rules->unit);
        glpr_put(text, ",");
    }
    glpr_put_format(text, " against a target of %d", result->target);
    if (result->special == GALLOPER_SPECIAL_BLUNDER) {
        glpr_put_format(text, ", and a natural %d is a blunder", natural);
        return;
    }
    /* The margin is what a player looks up in a chart. */
    const int32_t margin = glpr_margin_of(result);
    if (result->special == GALLOPER_SPECIAL_PERFECT)
        glpr_put_format(text, ", and a natural %d is perfect", natural);
    else if (glpr_chart_for(rules, margin)->count)
        glpr_put_format(text, ", %s by %d", margin < 0 ? "missed" : "made",
                        higher(margin, -margin));
    glpr_put(text, ", for ");
    glpr_put_counted(text, result->outcome, "action");
    if (result->special == GALLOPER_SPECIAL_STOP)
        glpr_put(text, " and a stop");
}

/* Hazard */

static void resolve_hazard(const galloper_rules *rules, galloper_result *result)
{
    result->target = rules->adc.hazard + 1;
    result->outcome = result->faces[0] >= result->target;
}

static void put_hazard(glpr_text *text, const galloper_rules *rules, const galloper_result *result)
{
    (void)rules;
    put_faces(text, result);
    glpr_put_format(text, ", needing %d or more, %s", result->target,
                    result->outcome ? "passes" : "fails");
}

#define FIELD(name) GALLOPER_FIELD_##name

/* clang-format off */
const glpr_roll_kind glpr_roll_kinds[] = {
    [GALLOPER_ROLL_INITIATIVE] = {
        "Initiative", "for his initiative", "", {2, 3, false}, GALLOPER_REASON_INITIATIVE,
        GALLOPER_PRESET_TRICORNE, .resolve = resolve_initiative, .put = put_initiative},
    [GALLOPER_ROLL_PERSONALITY] = {
        "Personality", "for his personality", "", {1, 4, false}, GALLOPER_REASON_PERSONALITY,
        GALLOPER_PRESET_TRICORNE, .resolve = resolve_face, .put = put_personality, .name = name_personality},
    [GALLOPER_ROLL_RADIUS] = {
        "Command radius", "for his command radius", "[foot]", {3, 6, true}, GALLOPER_REASON_RADIUS,
        GALLOPER_PRESET_TRICORNE, .optional = FIELD(FOOT),
        .check = check_radius, .resolve = resolve_radius, .put = put_radius},
    [GALLOPER_ROLL_ROLLOFF] = {
        "Roll-off", "off", "initiative rival", {2, 6, false}, GALLOPER_REASON_ROLLOFF,
        GALLOPER_PRESET_TRICORNE, .needed = FIELD(INITIATIVE) | FIELD(RIVAL),
        .check = check_rolloff, .resolve = resolve_rolloff, .put = put_rolloff, .name = name_winner},
    [GALLOPER_ROLL_INERTIA] = {
        "Inertia", "against inertia", "initiative personality [current]", {1, 6, false},
        GALLOPER_REASON_INERTIA, GALLOPER_PRESET_TRICORNE,
        .needed = FIELD(INITIATIVE) | FIELD(PERSONALITY), .optional = FIELD(CURRENT),
        .check = check_inertia, .resolve = resolve_inertia, .put = put_inertia, .name = name_pass},
    [GALLOPER_ROLL_INTERPRET] = {
        "Interpretation", "to read his order", "personality order [sender]", {1, 6, false},
        GALLOPER_REASON_INTERPRET, GALLOPER_PRESET_TRICORNE,
        .needed = FIELD(PERSONALITY) | FIELD(ORDER), .optional = FIELD(SENDER),
        .check = check_interpret, .resolve = resolve_interpret, .put = put_interpret,
        .name = name_order},
    [GALLOPER_ROLL_PIPS] = {
        "Pips", "for pips", "initiative", {1, 6, false}, GALLOPER_REASON_PIPS,
        GALLOPER_PRESET_TRICORNE, .needed = FIELD(INITIATIVE),
        .is_rerolled = true, .check = check_pips, .resolve = resolve_pips, .put = put_pips},
    [GALLOPER_ROLL_ORDER] = {
        "Order", "for {target}", "general brigade distance", {0, 0, false}, GALLOPER_REASON_ORDER,
        GALLOPER_PRESET_CLAUSEWITZ, .needed = FIELD(GENERAL) | FIELD(BRIGADE) | FIELD(DISTANCE),
        .is_rerolled = true, .check = check_order, .resolve = resolve_order, .put = put_order},
    [GALLOPER_ROLL_HAZARD] = {
        "Hazard", "for {adc}'s ride", "", {1, 6, false}, GALLOPER_REASON_HAZARD,
        GALLOPER_PRESET_CLAUSEWITZ, .resolve = resolve_hazard, .put = put_hazard, .name = name_pass},
};
/* clang-format on */

bool glpr_is_roll(galloper_roll roll)
{
    return glpr_within(roll, 1, GLPR_COUNT(glpr_roll_kinds) - 1);
}
