#include "game/sentence.h"

#include "base/length.h"
#include "game/texts.h"

#include <galloper/names.h>
#include <string.h>

typedef struct speech {
    glpr_text *text;
    const galloper_game *game;
    const galloper_rules *rules;
    int32_t when;
    const glpr_event *parts;
} speech;

void glpr_put_set_value(glpr_text *text, const galloper_rules *rules, galloper_attribute attribute,
                        int32_t value)
{
    if (glpr_attribute_of(attribute)->form == GALLOPER_FORM_ORDER)
        glpr_put(text, glpr_list_word(&rules->ladder, value));
    else
        glpr_put_trait(text, attribute, value, rules->unit);
}

static void put_change(const speech *say, galloper_attribute attribute, int32_t value)
{
    if (attribute == GALLOPER_ATTRIBUTE_OBJECTIVES && !value) {
        glpr_put(say->text, "no objectives");
        return;
    }
    glpr_put_format(say->text, "%s ", galloper_name(GALLOPER_NAMES_ATTRIBUTE, attribute));
    glpr_put_set_value(say->text, say->rules, attribute, value);
}

static void put_objective(glpr_text *text, const galloper_scenario *scenario, int32_t number)
{
    const char *name = glpr_string_of(&scenario->roster, scenario->objectives[number - 1].name);
    glpr_put_format(text, "objective %d%s%s", number, *name ? ", " : "", name);
}

static void put_cup(glpr_text *text, glpr_cup cup)
{
    if (cup.average)
        glpr_put_format(text, "%d average dice", cup.dice);
    else if (cup.dice > 1)
        glpr_put_format(text, "%dd%d", cup.dice, cup.sides);
    else
        glpr_put_format(text, "a d%d", cup.sides);
}

static const char *colour_name(const galloper_game *game, int32_t colour)
{
    return glpr_is_side(colour) ? game->setup->scenario.roster.sides[colour].name.text : "the end";
}

/* The part that is a ready string, if it is one. */
static const char *word_for(const speech *say, char letter)
{
    const glpr_event *parts = say->parts;
    switch (letter) {
    case 'P':
    case 'T':
        return glpr_name_at(say->game, letter == 'P' ? parts->piece : parts->target, say->when);
    case 'i':
        return glpr_id_of(&say->game->setup->scenario.roster, parts->piece);
    case 'S':
    case 'V':
        return colour_name(say->game, letter == 'S' ? parts->side : parts->value);
    case 's':
        return glpr_plural(parts->value);
    case 'o':
    case 'h':
        return glpr_list_word(&say->rules->ladder, letter == 'o' ? parts->value : parts->detail);
    case 'd':
    case 'r':
        return glpr_list_word(&say->rules->division.orders,
                              letter == 'd' ? parts->value : parts->detail);
    case 't':
        return glpr_text_at(say->game, parts->value);
    case 'A':
        return parts->adc ? NULL : "his ADC";
    default:
        return NULL;
    }
}

static void put_part(const speech *say, char letter)
{
    glpr_text *text = say->text;
    const glpr_event *parts = say->parts;
    const char *word = word_for(say, letter);
    if (word) {
        glpr_put(text, word);
    } else if (letter == 'n' || letter == 'm') {
        glpr_put_format(text, "%d", letter == 'n' ? parts->value : parts->detail);
    } else if (letter == 'A') {
        glpr_put_format(text, "ADC %d", parts->adc);
    } else if (letter == 'l' || letter == 'k') {
        glpr_put_rough_length(text, letter == 'l' ? parts->value : parts->detail, say->rules->unit);
    } else if (letter == 'p') {
        glpr_put_rough_length(text, parts->place.x, say->rules->unit);
        glpr_put(text, ", ");
        glpr_put_rough_length(text, parts->place.y, say->rules->unit);
    } else if (letter == 'j') {
        put_objective(text, &say->game->setup->scenario, parts->value);
    } else if (letter == 'c') {
        put_change(say, parts->value, parts->detail);
    } else if (letter == 'D') {
        put_cup(text, glpr_cup_for(say->rules, parts->value));
    } else if (letter == 'R') {
        glpr_put_pattern(text, say->game, say->when, parts, glpr_roll_kinds[parts->value].purpose);
    }
}

/* The mark that ends a passage, if the passage is to be left out; otherwise 0. */
static int end_of_omission(const glpr_event *parts, char opening)
{
    if (opening == '[' && !parts->value)
        return ']';
    if (opening == '<' && parts->value)
        return '>';
    return opening == '{' && !parts->detail ? '}' : 0;
}

void glpr_put_pattern(glpr_text *text, const galloper_game *game, int32_t when,
                      const glpr_event *parts, const char *pattern)
{
    galloper_rules spare;
    const speech say = {text, game, glpr_rules_at(game, when, &spare), when, parts};
    for (const char *mark; (mark = strpbrk(pattern, "%[]<>{}")) != NULL; pattern = mark + 1) {
        glpr_put_bytes(text, pattern, (size_t)(mark - pattern));
        const int end = end_of_omission(parts, *mark);
        if (end)
            mark = strchr(mark, end);
        else if (*mark == '%')
            put_part(&say, *++mark);
    }
    glpr_put(text, pattern);
}
