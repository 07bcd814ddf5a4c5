#include "rules/settings.h"

#include "base/words.h"

#include <galloper/length.h>
#include <string.h>

#define COUNT(lowest, highest) GLPR_SETTING_COUNT, lowest, highest
#define LENGTH(lowest) GLPR_SETTING_LENGTH, lowest, GALLOPER_LONGEST
#define LIST(fewest) GLPR_SETTING_LIST, fewest, GALLOPER_LIMIT_LIST
#define DICE(fewest_sides, most_sides) GLPR_SETTING_DICE, fewest_sides, most_sides
#define BY_RATING(lowest, highest) GLPR_SETTING_BY_RATING, lowest, highest
#define BY_FACE(lowest, highest) GLPR_SETTING_BY_FACE, lowest, highest
#define ACTION_CHART(lowest, highest) GLPR_SETTING_ACTION_CHART, lowest, highest
#define SWITCH GLPR_SETTING_SWITCH, 0, 0
#define CHART_ROW GLPR_SETTING_CHART_ROW, 0, 0
#define SYSTEM GLPR_SETTING_SYSTEM, 0, 0
#define UNIT GLPR_SETTING_UNIT, 0, 0
#define WORD GLPR_SETTING_WORD, 0, 0

#define V1_0 GLPR_RELEASE_1_0
#define V1_1 GLPR_RELEASE_1_1
#define V1_2 GLPR_RELEASE_1_2

#define SETTING(key, field, type, usual, since, role, source, meaning)                             \
    {key, offsetof(galloper_rules, field), type, usual, since, role},

static const glpr_setting settings[] = {
#include "rules/setting_rows.h"
};

_Static_assert(GLPR_COUNT(settings) == GLPR_SETTINGS, "GLPR_SETTINGS must count the table's rows");

const glpr_setting *glpr_setting_at(int32_t index)
{
    return &settings[index];
}

bool glpr_setting_is_left_out(const glpr_setting *setting, const galloper_rules *rules)
{
    if (setting->since == GLPR_RELEASE_1_0)
        return false;
    char value[GLPR_LONGEST_SETTING];
    glpr_text text = GLPR_TEXT_IN(value);
    glpr_put_setting(&text, setting, rules, GALLOPER_CM);
    return strcmp(value, setting->usual) == 0;
}

galloper_status glpr_setting_find(const char *key, int32_t *index, galloper_error *error)
{
    for (int32_t i = 0; i < GLPR_SETTINGS; i++) {
        if (glpr_alike(key, settings[i].key)) {
            *index = i;
            return GALLOPER_OK;
        }
    }
    glpr_nearest nearest = {.typed = key};
    for (int32_t i = 0; i < GLPR_SETTINGS; i++)
        glpr_nearest_offer(&nearest, settings[i].key);
    return GLPR_FAIL(error, GALLOPER_ERROR_UNKNOWN,
                     "there is no setting \"%.60s\"; the nearest is \"%s\"", key, nearest.best);
}
