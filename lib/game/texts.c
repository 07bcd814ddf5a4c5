#include "game/texts.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

bool glpr_texts_reserve(galloper_game *game, size_t size)
{
    /* Cleaning can turn one byte into three, and a rule is kept as two texts. */
    const int64_t room = 3 * (int64_t)size + 3 * (int64_t)GLPR_LONGEST_SETTING;
    return size <= INT32_MAX &&
           GLPR_RESERVE(game->letters, game->letter_room, game->letter_count + room) &&
           GLPR_RESERVE(game->texts, game->text_room, (int64_t)game->text_count + 1);
}

static void add_letters(galloper_game *game, const char *string)
{
    char *start = game->letters + game->letter_count;
    glpr_text text = glpr_text_in(start, (uint64_t)(game->letter_room - game->letter_count));
    glpr_put_clean(&text, string, strlen(string), false);
    const char *trimmed = glpr_trim(start);
    const size_t size = strlen(trimmed) + 1;
    memmove(start, trimmed, size);
    game->letters_known = game->letter_count += (int32_t)size;
}

static int32_t keep(galloper_game *game, const char *string, int32_t previous)
{
    game->texts[game->text_count] =
        (glpr_kept_text){game->letter_count, game->event_count, previous};
    add_letters(game, string);
    game->texts_known = ++game->text_count;
    return game->text_count - 1;
}

int32_t glpr_keep_note(galloper_game *game, const char *note)
{
    return keep(game, note, GALLOPER_NONE);
}

int32_t glpr_keep_name(galloper_game *game, int32_t piece, const char *name)
{
    game->pieces[piece].successor = keep(game, name, game->pieces[piece].successor);
    return game->pieces[piece].successor;
}

int32_t glpr_keep_rule(galloper_game *game, const char *rule, const char *former_value)
{
    game->state.last_rule = keep(game, rule, game->state.last_rule);
    add_letters(game, former_value);
    return game->state.last_rule;
}

const char *glpr_former_value(const galloper_game *game, int32_t index)
{
    const char *rule = glpr_text_at(game, index);
    return rule + strlen(rule) + 1;
}

bool glpr_has_words(const char *text)
{
    while (*text) {
        const uint32_t character = glpr_utf8_next(&text);
        if (!glpr_is_space(character) && !glpr_is_control(character))
            return true;
    }
    return false;
}

galloper_status glpr_rule_split(const char *rule, const glpr_setting **setting, const char **value,
                                galloper_error *error)
{
    const size_t size = strcspn(rule, "= \t");
    char key[GALLOPER_LIMIT_NAME + 1];
    glpr_text text = GLPR_TEXT_IN(key);
    glpr_put_bytes(&text, rule, size);
    int32_t index = 0;
    GLPR_TRY(glpr_setting_find(key, &index, error));
    *setting = glpr_setting_at(index);
    const char *rest = glpr_skip_spaces(rule + size);
    *value = glpr_skip_spaces(rest + (*rest == '='));
    return GALLOPER_OK;
}

const char *glpr_name_at(const galloper_game *game, int32_t piece, int32_t event)
{
    int32_t name = game->pieces[piece].successor;
    while (name != GALLOPER_NONE && game->texts[name].event >= event)
        name = game->texts[name].previous;
    return name == GALLOPER_NONE ? glpr_title_of(&game->setup->scenario.roster, piece)
                                 : glpr_text_at(game, name);
}

const galloper_rules *glpr_rules_at(const galloper_game *game, int32_t event, galloper_rules *spare)
{
    const galloper_rules *rules = game->rules;
    for (int32_t rule = game->state.last_rule;
         rule != GALLOPER_NONE && game->texts[rule].event >= event;
         rule = game->texts[rule].previous) {
        const glpr_setting *setting = NULL;
        const char *value = NULL;
        if (rules != spare)
            *spare = *rules;
        rules = spare;
        if (glpr_rule_split(glpr_text_at(game, rule), &setting, &value, NULL) == GALLOPER_OK)
            (void)glpr_setting_parse(setting, glpr_former_value(game, rule), spare, NULL);
    }
    return rules;
}

const char *glpr_colour_id(const galloper_game *game, int32_t colour)
{
    return colour == GALLOPER_COLOUR_END ? GLPR_END_ID
                                         : game->setup->scenario.roster.sides[colour].id.text;
}
