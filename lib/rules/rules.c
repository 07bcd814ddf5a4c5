#include "rules/rules.h"

#include "base/memory.h"
#include "base/words.h"
#include "rules/settings.h"

#include <stdlib.h>

/* Each preset is another, or the settings' usual values, with changes: a key, then its value. */
/* clang-format off */
static const struct {
    glpr_release since;
    galloper_preset base;
    const char *changes[17];
} presets[] = {
    [GALLOPER_PRESET_CLAUSEWITZ] = {GLPR_RELEASE_1_0, 0, {NULL}},
    [GALLOPER_PRESET_TRICORNE] = {GLPR_RELEASE_1_0, 0,
        {"system", "tricorne", "unit", "in", "adc.actions", "1", "adc.move", "24in",
         "pace.foot", "6in", "pace.horse", "12in", "pace.guns", "4in", "pace.officer", "12in"}},
    [GALLOPER_PRESET_TRICORNE_2008] = {GLPR_RELEASE_1_0, GALLOPER_PRESET_TRICORNE,
        {"inertia.steady", "2"}},
    [GALLOPER_PRESET_COMBINED] = {GLPR_RELEASE_1_0, 0,
        {"adc.inertia", "on", "chits.rolloff", "on", "order.rerolls", "on"}},
    [GALLOPER_PRESET_CLAUSEWITZ_EARLY] = {GLPR_RELEASE_1_1, 0,
        {"adc.units", "off", "order.range", "20cm", "order.free", "20cm", "division.orders", ""}},
    [GALLOPER_PRESET_TRICORNE_2007] = {GLPR_RELEASE_1_1, GALLOPER_PRESET_TRICORNE_2008,
        {"inertia.hold", "1", "inertia.opening", "on"}},
};
/* clang-format on */

int32_t glpr_list_place(const glpr_list *list, const char *word)
{
    for (int32_t place = 1; place <= list->count; place++)
        if (glpr_same(word, glpr_list_word(list, place)))
            return place;
    return 0;
}

galloper_status glpr_list_find(const glpr_list *list, const char *key, const char *word,
                               int32_t *place, galloper_error *error)
{
    const int32_t found = glpr_list_place(list, word);
    if (found) {
        *place = found;
        return GALLOPER_OK;
    }
    char words[sizeof error->message];
    glpr_text text = GLPR_TEXT_IN(words);
    for (int32_t i = 0; i < list->count; i++) {
        glpr_put_list_break(&text, i, list->count, "and");
        glpr_put(&text, list->words[i].text);
    }
    return GLPR_FAIL(error, GALLOPER_ERROR_UNKNOWN, "\"%.60s\" is not in %s, which has %s", word,
                     key, list->count ? words : "nothing");
}

static galloper_status make_changes(galloper_rules *rules, galloper_preset preset)
{
    if (presets[preset].base)
        GLPR_TRY(make_changes(rules, presets[preset].base));
    for (const char *const *change = presets[preset].changes; *change; change += 2)
        GLPR_TRY(galloper_rules_set(rules, change[0], change[1], NULL));
    return GALLOPER_OK;
}

galloper_status glpr_rules_init(galloper_rules *rules, galloper_preset preset)
{
    if (!glpr_within(preset, 1, GLPR_COUNT(presets) - 1))
        return GALLOPER_ERROR_RANGE;
    *rules = (galloper_rules){.preset = preset};
    for (int32_t i = 0; i < GLPR_SETTINGS; i++)
        GLPR_TRY(glpr_setting_parse(glpr_setting_at(i), glpr_setting_at(i)->usual, rules, NULL));
    rules->hold = glpr_list_place(&rules->ladder, rules->ladder_hold.text);
    return make_changes(rules, preset);
}

glpr_release glpr_rules_release(const galloper_rules *rules)
{
    glpr_release release = glpr_system_release(rules->system);
    if (presets[rules->preset].since > release)
        release = presets[rules->preset].since;
    for (int32_t i = 0; i < GLPR_SETTINGS; i++) {
        const glpr_setting *setting = glpr_setting_at(i);
        if (setting->since > release && !glpr_setting_is_left_out(setting, rules))
            release = setting->since;
    }
    return release;
}

galloper_status galloper_rules_new(galloper_preset preset, galloper_rules **rules)
{
    galloper_rules made;
    GLPR_TRY(glpr_rules_init(&made, preset));
    return galloper_rules_clone(&made, rules);
}

galloper_status galloper_rules_clone(const galloper_rules *rules, galloper_rules **copy)
{
    if (!rules || !copy)
        return GALLOPER_ERROR_NULL;
    galloper_rules *made = glpr_duplicate(rules, 1, sizeof *rules);
    if (!made)
        return GALLOPER_ERROR_MEMORY;
    *copy = made;
    return GALLOPER_OK;
}

void galloper_rules_free(galloper_rules *rules)
{
    free(rules);
}

static galloper_status find(const galloper_rules *rules, const char *key,
                            const glpr_setting **setting, galloper_error *error)
{
    if (!rules || !key)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    int32_t index = 0;
    const galloper_status status = glpr_setting_find(key, &index, error);
    *setting = glpr_setting_at(index);
    return status;
}

galloper_status galloper_rules_set(galloper_rules *rules, const char *key, const char *value,
                                   galloper_error *error)
{
    if (!value)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    const glpr_setting *setting = NULL;
    GLPR_TRY(find(rules, key, &setting, error));
    galloper_rules changed = *rules;
    GLPR_TRY(glpr_setting_parse(setting, value, &changed, error));
    changed.hold = glpr_list_place(&changed.ladder, changed.ladder_hold.text);
    *rules = changed;
    return GALLOPER_OK;
}

galloper_status galloper_rules_check(const galloper_rules *rules, galloper_error *error)
{
    if (!rules)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (rules->order.blunder >= rules->order.perfect)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                         "order.blunder (%d) must be below order.perfect (%d)",
                         rules->order.blunder, rules->order.perfect);
    if (!rules->hold)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                         "ladder.hold is \"%s\", which is not on the ladder; change one of the two",
                         rules->ladder_hold.text);
    return GALLOPER_OK;
}

galloper_status galloper_rules_text(const galloper_rules *rules, const char *key, char *buffer,
                                    uint64_t capacity, uint64_t *length)
{
    const glpr_setting *setting = NULL;
    GLPR_TRY(find(rules, key, &setting, NULL));
    glpr_text text = glpr_text_in(buffer, capacity);
    glpr_put_setting(&text, setting, rules, rules->unit);
    return glpr_text_end(&text, length);
}

galloper_status galloper_rules_get(const galloper_rules *rules, const char *key, int32_t *value)
{
    if (!value)
        return GALLOPER_ERROR_NULL;
    const glpr_setting *setting = NULL;
    GLPR_TRY(find(rules, key, &setting, NULL));
    const void *field = glpr_setting_field(setting, rules);
    switch (setting->type) {
    case GLPR_SETTING_CHART_ROW:
    case GLPR_SETTING_DICE:
    case GLPR_SETTING_BY_RATING:
    case GLPR_SETTING_BY_FACE:
    case GLPR_SETTING_ACTION_CHART:
        return GALLOPER_ERROR_BLANK;
    case GLPR_SETTING_WORD:
        return glpr_list_find(&rules->ladder, "", field, value, NULL) ? GALLOPER_ERROR_RULES
                                                                      : GALLOPER_OK;
    case GLPR_SETTING_LIST:
        *value = ((const glpr_list *)field)->count;
        return GALLOPER_OK;
    default:
        *value = *(const int32_t *)field;
        return GALLOPER_OK;
    }
}

static galloper_status find_list(const galloper_rules *rules, const char *key,
                                 const glpr_list **list, galloper_error *error)
{
    const glpr_setting *setting = NULL;
    GLPR_TRY(find(rules, key, &setting, error));
    if (setting->type != GLPR_SETTING_LIST)
        return GLPR_FAIL(error, GALLOPER_ERROR_BLANK, "%s is not a list of words", setting->key);
    *list = glpr_setting_field(setting, rules);
    return GALLOPER_OK;
}

galloper_status galloper_rules_word(const galloper_rules *rules, const char *key, int32_t place,
                                    char *buffer, uint64_t capacity, uint64_t *length)
{
    const glpr_list *list = NULL;
    GLPR_TRY(find_list(rules, key, &list, NULL));
    if (!glpr_list_has(list, place))
        return GALLOPER_ERROR_RANGE;
    return glpr_text_give(glpr_list_word(list, place), buffer, capacity, length);
}

galloper_status galloper_rules_place(const galloper_rules *rules, const char *key, const char *word,
                                     int32_t *place, galloper_error *error)
{
    if (!word || !place)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    const glpr_list *list = NULL;
    GLPR_TRY(find_list(rules, key, &list, error));
    return glpr_list_find(list, key, word, place, error);
}
