/* The table of settings, from which parsing, printing and ranges all come. */
#ifndef GLPR_RULES_SETTINGS_H
#define GLPR_RULES_SETTINGS_H

#include "rules/rules.h"

typedef enum glpr_setting_type {
    GLPR_SETTING_COUNT,
    GLPR_SETTING_LENGTH,
    GLPR_SETTING_SWITCH,
    GLPR_SETTING_SYSTEM,
    GLPR_SETTING_UNIT,
    GLPR_SETTING_WORD,
    GLPR_SETTING_LIST,
    GLPR_SETTING_CHART_ROW,
    GLPR_SETTING_DICE,
    GLPR_SETTING_BY_RATING,
    GLPR_SETTING_BY_FACE,
    GLPR_SETTING_ACTION_CHART
} glpr_setting_type;

typedef enum glpr_setting_role {
    GLPR_RULING,   /* it decides rulings, and the umpire may change it in a game */
    GLPR_FIXED,    /* the same, but it is fixed for a game */
    GLPR_NO_RULING /* it shapes only sentences or the built-in commanders */
} glpr_setting_role;

typedef struct glpr_setting {
    const char *key;
    size_t offset;
    glpr_setting_type type;
    int32_t lowest, highest; /* of a number, a list's count of words, or a die's sides */
    /* Its value in Clausewitz, which the other presets start from. For a setting added after 1.0
     * this is the neutral value: the one under which games go as they did before. */
    const char *usual;
    glpr_release since;
    glpr_setting_role role;
} glpr_setting;

enum {
    GLPR_SETTINGS = 56,
    GLPR_LONGEST_SETTING = GALLOPER_LIMIT_LIST * (GLPR_WORD_SIZE + 1)
};

const glpr_setting *glpr_setting_at(int32_t index);

/* Ignores case, spaces and punctuation in the key. */
galloper_status glpr_setting_find(const char *key, int32_t *index, galloper_error *error);

/* Whether hashes, saves and tallies leave it out: it is newer than 1.0, and neutral. */
bool glpr_setting_is_left_out(const glpr_setting *setting, const galloper_rules *rules);

galloper_status glpr_setting_parse(const glpr_setting *setting, const char *text,
                                   galloper_rules *rules, galloper_error *error);
void glpr_put_setting(glpr_text *text, const glpr_setting *setting, const galloper_rules *rules,
                      galloper_length unit);
void glpr_put_setting_choices(glpr_text *text, const glpr_setting *setting);
void glpr_put_setting_range(glpr_text *text, const glpr_setting *setting);

static inline const void *glpr_setting_field(const glpr_setting *setting,
                                             const galloper_rules *rules)
{
    return (const char *)rules + setting->offset;
}

#endif
