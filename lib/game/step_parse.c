/* Reading the text form of a step. */
#include "base/length.h"
#include "base/number.h"
#include "base/unicode.h"
#include "base/words.h"
#include "game/step.h"

#include <galloper/names.h>
#include <string.h>

enum {
    LONGEST_STEP = 1024
};

typedef struct parser {
    const galloper_game *game;
    galloper_step step;
    char *rest;
    const char *word; /* the one being read, for an error's column */
    galloper_error *error;
} parser;

static bool at_end(const parser *in)
{
    return !*glpr_skip_spaces(in->rest);
}

static galloper_status next_word(parser *in)
{
    const char *word = glpr_cut_word(&in->rest, "");
    in->word = word ? word : in->rest;
    if (!word)
        return GLPR_FAIL(in->error, GALLOPER_ERROR_SYNTAX, "the step is not whole; write `%s`",
                         glpr_form_of(in->step.verb)->usage);
    return GALLOPER_OK;
}

static galloper_status parse_id(parser *in, galloper_part part, int32_t *index)
{
    GLPR_TRY(next_word(in));
    return galloper_scenario_find(&in->game->setup->scenario, part, in->word, index, in->error);
}

static galloper_status parse_word(parser *in, const glpr_list *list, const char *key)
{
    GLPR_TRY(next_word(in));
    return glpr_list_find(list, key, in->word, &in->step.value, in->error);
}

/* The unit may be a word of its own, as in "18 cm". */
static galloper_status parse_length(parser *in, galloper_length *length)
{
    GLPR_TRY(next_word(in));
    char both[LONGEST_STEP];
    glpr_text text = GLPR_TEXT_IN(both);
    glpr_put(&text, in->word);
    glpr_decimal decimal;
    if (!at_end(in) && !glpr_decimal_scan(in->rest, &decimal))
        glpr_put_format(&text, " %s", glpr_cut_word(&in->rest, ""));
    return galloper_length_parse(both, 0, length, in->error);
}

static galloper_status parse_faces(parser *in)
{
    for (int32_t i = 0; i < GLPR_MOST_DICE && (i == 0 || !at_end(in)); i++) {
        GLPR_TRY(next_word(in));
        if (glpr_integer_parse(in->word, "", 1, INT32_MAX, &in->step.faces[i], NULL) != GALLOPER_OK)
            return GLPR_FAIL(in->error, GALLOPER_ERROR_FACE, "\"%.40s\" is not the face of a die",
                             in->word);
    }
    return GALLOPER_OK;
}

static galloper_status parse_attribute_and_value(parser *in)
{
    galloper_step *step = &in->step;
    GLPR_TRY(next_word(in));
    (void)galloper_name_parse(GALLOPER_NAMES_ATTRIBUTE, in->word, &step->attribute, NULL);
    GLPR_TRY(glpr_settable_check(step->attribute, in->error));
    if (step->attribute == GALLOPER_ATTRIBUTE_ORDER)
        return parse_word(in, &in->game->rules->ladder, "the ladder");
    if (at_end(in) && step->attribute != GALLOPER_ATTRIBUTE_OBJECTIVES)
        return next_word(in);
    in->word = glpr_trim(in->rest);
    in->rest += strlen(in->rest);
    return glpr_trait_parse(step->attribute, in->word, GLPR_PLAIN_NOTATION, &step->value,
                            in->error);
}

static galloper_status parse_part(parser *in, glpr_part part)
{
    galloper_step *step = &in->step;
    switch (part) {
    case GLPR_PART_PIECE:
        return parse_id(in, GALLOPER_PART_PIECE, &step->piece);
    case GLPR_PART_TARGET:
        return parse_id(in, GALLOPER_PART_PIECE, &step->target);
    case GLPR_PART_SIDE:
        return parse_id(in, GALLOPER_PART_SIDE, &step->value);
    case GLPR_PART_FACES:
        return parse_faces(in);
    case GLPR_PART_PLACE:
        GLPR_TRY(parse_length(in, &step->place.x));
        return parse_length(in, &step->place.y);
    case GLPR_PART_LENGTH:
        return parse_length(in, &step->value);
    case GLPR_PART_ORDER_IF_ANY:
        return at_end(in) ? GALLOPER_OK : parse_word(in, &in->game->rules->ladder, "the ladder");
    case GLPR_PART_DIVISION_ORDER:
        return parse_word(in, &in->game->rules->division.orders, "division.orders");
    case GLPR_PART_ATTRIBUTE_AND_VALUE:
        return parse_attribute_and_value(in);
    default:
        GLPR_TRY(next_word(in));
        return glpr_integer_parse(in->word, "the number", 0, INT32_MAX, &step->value, in->error);
    }
}

static galloper_status parse_verb(parser *in)
{
    if (at_end(in))
        return GLPR_FAIL(in->error, GALLOPER_ERROR_SYNTAX, "the step is empty");
    GLPR_TRY(next_word(in));
    if (galloper_name_parse(GALLOPER_NAMES_VERB, in->word, &in->step.verb, NULL) == GALLOPER_OK)
        return GALLOPER_OK;
    glpr_nearest nearest = {.typed = in->word};
    for (galloper_verb verb = 1; verb <= GLPR_LAST_VERB; verb++)
        glpr_nearest_offer(&nearest, galloper_name(GALLOPER_NAMES_VERB, verb));
    return GLPR_FAIL(in->error, GALLOPER_ERROR_UNKNOWN,
                     "there is no step \"%.40s\"; the nearest is \"%s\"", in->word, nearest.best);
}

static galloper_status parse(parser *in)
{
    GLPR_TRY(parse_verb(in));
    const glpr_form *form = glpr_form_of(in->step.verb);
    for (const glpr_part *part = form->parts; *part; part++)
        GLPR_TRY(parse_part(in, *part));
    if (at_end(in))
        return GALLOPER_OK;
    GLPR_TRY(next_word(in));
    return GLPR_FAIL(in->error, GALLOPER_ERROR_SYNTAX, "\"%.40s\" is one word too many; write `%s`",
                     in->word, form->usage);
}

galloper_status galloper_game_step_parse(const galloper_game *game, const char *text,
                                         galloper_step *step, galloper_error *error)
{
    if (!game || !text || !step)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    char copy[LONGEST_STEP];
    if (glpr_text_give(text, copy, sizeof copy, NULL) != GALLOPER_OK)
        return GLPR_FAIL(error, GALLOPER_ERROR_LIMIT, "a step is at most %d bytes long",
                         LONGEST_STEP - 1);

    parser in = {.game = game, .rest = copy, .word = copy, .error = error};
    const galloper_status status = parse(&in);
    if (status == GALLOPER_OK) {
        *step = in.step;
    } else if (error) {
        error->line = error->column = 1;
        for (const char *at = text; at < text + (in.word - copy); error->column++)
            (void)glpr_utf8_next(&at);
    }
    return status;
}
