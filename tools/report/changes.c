#include "report/changes.h"

#include <string.h>

const char *changed_key(const galloper_rules *from, const galloper_rules *to, int32_t index)
{
    FETCH_TEXT(key, galloper_setting_text, index, GALLOPER_ABOUT_KEY);
    /* Numbers come first, since the text of one length varies with the rules' unit. */
    int32_t before = 0;
    int32_t after = 0;
    const bool is_number =
        !galloper_rules_get(from, key, &before) && !galloper_rules_get(to, key, &after);
    const char *text = rules_text(to, key);
    galloper_length length = 0;
    if (is_number && before == after &&
        galloper_length_parse(text, 0, &length, NULL) == GALLOPER_OK && length == after)
        return NULL;
    return strcmp(rules_text(from, key), text) == 0 ? NULL : key;
}

static int32_t count_changes_up_to(const galloper_rules *from, const galloper_rules *to,
                                   int32_t most)
{
    int32_t count = 0;
    for (int32_t i = 0; count < most && i < galloper_setting_count(); i++)
        count += changed_key(from, to, i) != NULL;
    return count;
}

int32_t change_count(const galloper_rules *from, const galloper_rules *to)
{
    return count_changes_up_to(from, to, INT32_MAX);
}

const char *changes_text(const galloper_rules *from, const galloper_rules *to)
{
    const char *text = "";
    for (int32_t i = 0; i < galloper_setting_count(); i++) {
        const char *key = changed_key(from, to, i);
        if (key)
            text = text_join(text, "; ", text_format("%s=%s", key, rules_text(to, key)));
    }
    return text;
}

galloper_rules *nearest_preset(const galloper_rules *rules, const char **name)
{
    galloper_rules *nearest = NULL;
    int32_t fewest = INT32_MAX;
    for (galloper_preset preset = 1; fewest && galloper_name(GALLOPER_NAMES_PRESET, preset);
         preset++) {
        galloper_rules *candidate = NULL;
        must(galloper_rules_new(preset, &candidate));
        const int32_t changes = count_changes_up_to(candidate, rules, fewest);
        if (changes == fewest) {
            galloper_rules_free(candidate);
            continue;
        }
        galloper_rules_free(nearest);
        nearest = candidate;
        fewest = changes;
        *name = galloper_name(GALLOPER_NAMES_PRESET, preset);
    }
    return nearest;
}
