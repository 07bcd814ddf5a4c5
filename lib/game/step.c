#include "game/step.h"

#include "base/geometry.h"
#include "base/length.h"

#include <galloper/names.h>

static const glpr_form forms[GLPR_LAST_VERB + 1] = {
    [GALLOPER_VERB_NEXT] = {"next", {GLPR_PART_NONE}},
    [GALLOPER_VERB_ROLL] = {"roll", {GLPR_PART_NONE}},
    [GALLOPER_VERB_DICE] = {"dice FACE...", {GLPR_PART_FACES}},
    [GALLOPER_VERB_CHIT] = {"chit SIDE", {GLPR_PART_SIDE}},
    [GALLOPER_VERB_DISTANCE] = {"distance LENGTH", {GLPR_PART_LENGTH}},
    [GALLOPER_VERB_SAVE] = {"save GENERAL", {GLPR_PART_PIECE}},
    [GALLOPER_VERB_MOVE] = {"move GENERAL", {GLPR_PART_PIECE}},
    [GALLOPER_VERB_SEND] = {"send OFFICER PIECE [ORDER]",
                            {GLPR_PART_PIECE, GLPR_PART_TARGET, GLPR_PART_ORDER_IF_ANY}},
    [GALLOPER_VERB_ORDER] = {"order OFFICER PIECE", {GLPR_PART_PIECE, GLPR_PART_TARGET}},
    [GALLOPER_VERB_DIVISION] = {"division GENERAL ORDER",
                                {GLPR_PART_PIECE, GLPR_PART_DIVISION_ORDER}},
    [GALLOPER_VERB_OBJECTIVE] = {"objective NUMBER", {GLPR_PART_NUMBER}},
    [GALLOPER_VERB_FIRST] = {"first", {GLPR_PART_NONE}},
    [GALLOPER_VERB_SECOND] = {"second", {GLPR_PART_NONE}},
    [GALLOPER_VERB_KEEP] = {"keep", {GLPR_PART_NONE}},
    [GALLOPER_VERB_REROLL] = {"reroll", {GLPR_PART_NONE}},
    [GALLOPER_VERB_DONE] = {"done", {GLPR_PART_NONE}},
    [GALLOPER_VERB_PLACE] = {"place PIECE X Y", {GLPR_PART_PIECE, GLPR_PART_PLACE}},
    [GALLOPER_VERB_SPEND] = {"spend UNIT NUMBER", {GLPR_PART_PIECE, GLPR_PART_NUMBER}},
    [GALLOPER_VERB_ENTER] = {"enter PIECE", {GLPR_PART_PIECE}},
    [GALLOPER_VERB_REMOVE] = {"remove PIECE", {GLPR_PART_PIECE}},
    [GALLOPER_VERB_ATTACH] = {"attach UNIT OFFICER", {GLPR_PART_PIECE, GLPR_PART_TARGET}},
    [GALLOPER_VERB_CAPTURE] = {"capture NUMBER", {GLPR_PART_NUMBER}},
    [GALLOPER_VERB_SET] = {"set PIECE ATTRIBUTE VALUE",
                           {GLPR_PART_PIECE, GLPR_PART_ATTRIBUTE_AND_VALUE}},
    [GALLOPER_VERB_CONTACT] = {"contact OFFICER", {GLPR_PART_PIECE}},
};

const glpr_form *glpr_form_of(galloper_verb verb)
{
    return &forms[verb];
}

glpr_logged glpr_step_pack(const galloper_step *step)
{
    glpr_logged logged = {.verb = (uint8_t)step->verb};
    for (const glpr_part *part = forms[step->verb].parts; *part; part++) {
        switch (*part) {
        case GLPR_PART_PIECE:
            logged.piece = step->piece;
            break;
        case GLPR_PART_TARGET:
            logged.target = step->target;
            break;
        case GLPR_PART_FACES:
            for (int32_t i = 0; i < GLPR_MOST_DICE; i++)
                logged.faces[i] = (uint8_t)step->faces[i];
            break;
        case GLPR_PART_PLACE:
            logged.target = step->place.x;
            logged.value = step->place.y;
            break;
        default:
            logged.value = step->value;
            if (*part == GLPR_PART_ATTRIBUTE_AND_VALUE)
                logged.attribute = (uint8_t)step->attribute;
            break;
        }
    }
    return logged;
}

galloper_step glpr_step_unpack(const glpr_logged *logged)
{
    if (logged->verb == GALLOPER_VERB_PLACE)
        return (galloper_step){
            .verb = logged->verb, .piece = logged->piece, .place = {logged->target, logged->value}};
    return (galloper_step){
        .verb = logged->verb,
        .piece = logged->piece,
        .target = logged->target,
        .value = logged->value,
        .attribute = logged->attribute,
        .faces = {logged->faces[0], logged->faces[1], logged->faces[2]},
    };
}

galloper_status glpr_settable_check(galloper_attribute attribute, galloper_error *error)
{
    if (glpr_within(attribute, GALLOPER_ATTRIBUTE_RATING, GALLOPER_ATTRIBUTE_OBJECTIVES) ||
        attribute == GALLOPER_ATTRIBUTE_ORDER)
        return GALLOPER_OK;
    return GLPR_FAIL(
        error, GALLOPER_ERROR_RANGE,
        "`set` changes rating, personality, initiative, radius, foot_radius, order or objectives");
}

void glpr_put_set_value(glpr_text *text, const galloper_rules *rules, galloper_attribute attribute,
                        int32_t value)
{
    if (attribute == GALLOPER_ATTRIBUTE_ORDER)
        glpr_put(text, glpr_list_word(&rules->ladder, value));
    else
        glpr_put_trait(text, attribute, value, rules->unit);
}

static bool is_writable(const galloper_game *game, const galloper_step *step, glpr_part part)
{
    switch (part) {
    case GLPR_PART_PIECE:
        return glpr_is_piece(game, step->piece);
    case GLPR_PART_TARGET:
        return glpr_is_piece(game, step->target);
    case GLPR_PART_PLACE:
        return glpr_is_place(step->place);
    case GLPR_PART_SIDE:
        return glpr_within(step->value, 0, GLPR_SIDES - 1);
    case GLPR_PART_LENGTH:
        return glpr_is_length(step->value);
    case GLPR_PART_ORDER_IF_ANY:
        return !step->value || glpr_list_has(&game->rules->ladder, step->value);
    case GLPR_PART_DIVISION_ORDER:
        return glpr_list_has(&game->rules->division.orders, step->value);
    case GLPR_PART_ATTRIBUTE_AND_VALUE:
        if (step->attribute == GALLOPER_ATTRIBUTE_ORDER)
            return glpr_list_has(&game->rules->ladder, step->value);
        /* A brigadier can have every attribute, so this checks the value alone. */
        return glpr_settable_check(step->attribute, NULL) == GALLOPER_OK &&
               glpr_trait_check(GALLOPER_KIND_BRIGADIER, step->attribute, step->value, NULL) ==
                   GALLOPER_OK;
    default:
        return true;
    }
}

static void put_length(glpr_text *text, const galloper_rules *rules, galloper_length length)
{
    glpr_put(text, " ");
    glpr_put_length(text, length, rules->unit);
}

static void put_part(glpr_text *text, const galloper_game *game, const galloper_step *step,
                     glpr_part part)
{
    const glpr_roster *roster = &game->setup->scenario.roster;
    const galloper_rules *rules = game->rules;
    switch (part) {
    case GLPR_PART_PIECE:
    case GLPR_PART_TARGET:
        glpr_put_format(text, " %s",
                        glpr_id_of(roster, part == GLPR_PART_PIECE ? step->piece : step->target));
        break;
    case GLPR_PART_FACES:
        for (int32_t i = 0; i < GLPR_MOST_DICE && step->faces[i]; i++)
            glpr_put_format(text, " %d", step->faces[i]);
        break;
    case GLPR_PART_PLACE:
        put_length(text, rules, step->place.x);
        put_length(text, rules, step->place.y);
        break;
    case GLPR_PART_SIDE:
        glpr_put_format(text, " %s", roster->sides[step->value].id.text);
        break;
    case GLPR_PART_LENGTH:
        put_length(text, rules, step->value);
        break;
    case GLPR_PART_ORDER_IF_ANY:
        if (step->value)
            glpr_put_format(text, " %s", glpr_list_word(&rules->ladder, step->value));
        break;
    case GLPR_PART_DIVISION_ORDER:
        glpr_put_format(text, " %s", glpr_list_word(&rules->division.orders, step->value));
        break;
    case GLPR_PART_ATTRIBUTE_AND_VALUE:
        glpr_put_format(text, " %s", galloper_name(GALLOPER_NAMES_ATTRIBUTE, step->attribute));
        if (step->attribute != GALLOPER_ATTRIBUTE_OBJECTIVES || step->value)
            glpr_put(text, " ");
        glpr_put_set_value(text, rules, step->attribute, step->value);
        break;
    default:
        glpr_put_format(text, " %d", step->value);
        break;
    }
}

void glpr_put_step(glpr_text *text, const galloper_game *game, const galloper_step *step)
{
    glpr_put(text, galloper_name(GALLOPER_NAMES_VERB, step->verb));
    for (const glpr_part *part = forms[step->verb].parts; *part; part++)
        put_part(text, game, step, *part);
}

galloper_status galloper_game_step_text(const galloper_game *game, const galloper_step *step,
                                        char *buffer, uint64_t capacity, uint64_t *length)
{
    if (!game || !step)
        return GALLOPER_ERROR_NULL;
    if (!GLPR_RESERVED_IS_ZERO(step))
        return GALLOPER_ERROR_RESERVED;
    if (!glpr_is_verb(step->verb))
        return GALLOPER_ERROR_RANGE;
    for (const glpr_part *part = forms[step->verb].parts; *part; part++)
        if (!is_writable(game, step, *part))
            return GALLOPER_ERROR_RANGE;
    glpr_text text = glpr_text_in(buffer, capacity);
    glpr_put_step(&text, game, step);
    return glpr_text_end(&text, length);
}
