/* The table of settings, from which parsing, printing, ranges and help all come. */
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
    GLPR_SETTING_CHART_ROW
} glpr_setting_type;

typedef struct glpr_setting {
    const char *key;
    size_t offset;
    glpr_setting_type type;
    int32_t lowest, highest; /* of a count, a length, or a list's number of words */
    const char *clausewitz;  /* its value in that preset, which the others start from */
    const char *source;
    const char *meaning;
} glpr_setting;

enum {
    GLPR_SETTINGS = 42
};

const glpr_setting *glpr_setting_at(int32_t index);

/* Ignores case, spaces and punctuation in the key. */
galloper_status glpr_setting_find(const char *key, int32_t *index, galloper_error *error);

/* False for the unit and the paces, which shape only sentences and the built-in commanders. */
bool glpr_setting_decides_rulings(const glpr_setting *setting);

galloper_status glpr_setting_parse(const glpr_setting *setting, const char *text,
                                   galloper_rules *rules, galloper_error *error);
void glpr_put_setting(glpr_text *text, const glpr_setting *setting, const galloper_rules *rules);
void glpr_put_setting_range(glpr_text *text, const glpr_setting *setting);

static inline const void *glpr_setting_field(const glpr_setting *setting,
                                             const galloper_rules *rules)
{
    return (const char *)rules + setting->offset;
}

#endif
