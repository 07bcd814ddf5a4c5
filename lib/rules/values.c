/* Each type of setting, to and from text. */
#include "base/length.h"
#include "base/number.h"
#include "base/unicode.h"
#include "base/words.h"
#include "rules/settings.h"

#include <string.h>

enum {
    LONGEST_VALUE = 1024,
    LARGEST_SHIFT = GALLOPER_LIMIT_LIST - 1,
    MOST_TOTALS = 30 /* so that a galloper_odds can hold every outcome */
};

static const char list_breaks[] = ",;";

/* One of the few words that a setting may be, from 0; NULL after the last. */
static const char *choice_at(const glpr_setting *setting, int32_t index)
{
    static const char *const switches[] = {"on", "off", NULL};
    static const char *const units[] = {"mm", "cm", "m", "in", NULL};
    if (setting->type == GLPR_SETTING_SYSTEM)
        return index < glpr_system_count() ? glpr_system_name(index + 1) : NULL;
    if (setting->type == GLPR_SETTING_SWITCH)
        return switches[index];
    return setting->type == GLPR_SETTING_UNIT ? units[index] : NULL;
}

/* How many numbers there are in a setting that has one for each rating, or for each face. */
static int32_t count_numbers(const glpr_setting *setting)
{
    return setting->type == GLPR_SETTING_BY_RATING ? GLPR_RATINGS : GLPR_CHART_FACES;
}

void glpr_put_setting_choices(glpr_text *text, const glpr_setting *setting)
{
    for (int32_t i = 0; choice_at(setting, i); i++)
        glpr_put_format(text, "%s%s", i ? "," : "", choice_at(setting, i));
}

void glpr_put_setting_range(glpr_text *text, const glpr_setting *setting)
{
    switch (setting->type) {
    case GLPR_SETTING_COUNT:
        glpr_put_format(text, "%d to %d", setting->lowest, setting->highest);
        break;
    case GLPR_SETTING_LENGTH:
        glpr_put(text,
                 setting->lowest ? "a length above 0, up to 300m" : "a length from 0 to 300m");
        break;
    case GLPR_SETTING_SWITCH:
    case GLPR_SETTING_SYSTEM:
    case GLPR_SETTING_UNIT:
        for (int32_t i = 0; choice_at(setting, i); i++) {
            if (i)
                glpr_put(text, choice_at(setting, i + 1) ? ", " : " or ");
            glpr_put(text, choice_at(setting, i));
        }
        break;
    case GLPR_SETTING_WORD:
        glpr_put_format(text, "one word of up to %d bytes", GLPR_WORD_SIZE - 1);
        break;
    case GLPR_SETTING_LIST:
        glpr_put_format(text, "%d to %d different words of up to %d bytes, with commas between",
                        setting->lowest, setting->highest, GLPR_WORD_SIZE - 1);
        break;
    case GLPR_SETTING_CHART_ROW:
        glpr_put_format(text,
                        "six cells: a shift from -%d to +%d, h for Hold, or a shift and /h for "
                        "Hold if the sender is Political",
                        LARGEST_SHIFT, LARGEST_SHIFT);
        break;
    case GLPR_SETTING_DICE:
        glpr_put_format(text, "1 to %d dice of %d to %d sides, such as 3d6, with at most %d totals",
                        GLPR_MOST_DICE, setting->lowest, setting->highest, MOST_TOTALS);
        break;
    case GLPR_SETTING_BY_RATING:
    case GLPR_SETTING_BY_FACE:
        glpr_put_format(text, "%s numbers from %d to %d, with commas between",
                        setting->type == GLPR_SETTING_BY_RATING ? "five" : "six", setting->lowest,
                        setting->highest);
        break;
    case GLPR_SETTING_ACTION_CHART:
        glpr_put_format(text,
                        "up to %d cells of %d to %d, with commas between; the last stands for all "
                        "beyond it, and one such as 0/stop ends the general's turn",
                        GALLOPER_LIMIT_LIST, setting->lowest, setting->highest);
        break;
    }
}

static bool parse_switch(const char *text, int32_t *value)
{
    *value = glpr_alike_any(text, "on|yes|true") || strcmp(text, "1") == 0;
    return *value || glpr_alike_any(text, "off|no|false") || strcmp(text, "0") == 0;
}

static bool parse_system(const char *text, galloper_system *system)
{
    for (*system = 1; *system <= glpr_system_count(); ++*system)
        if (glpr_same(text, glpr_system_name(*system)))
            return true;
    return false;
}

static bool parse_word(const char *text, glpr_word *word)
{
    const size_t size = strlen(text);
    if (!glpr_within((int64_t)size, 1, GLPR_WORD_SIZE - 1) || strpbrk(text, ",;#=/\"'"))
        return false;
    for (const char *rest = text; *rest;) {
        const uint32_t character = glpr_utf8_next(&rest);
        if (glpr_is_space(character) || glpr_is_control(character) || character == GLPR_NOT_UTF8)
            return false;
    }
    *word = (glpr_word){{0}};
    for (size_t i = 0; i < size; i++)
        word->text[i] = glpr_lower(text[i]);
    return true;
}

/* Cuts off the next item, trimmed; NULL after the last. A closing comma adds no item. */
static char *cut_item(char **text)
{
    if (!**text)
        return NULL;
    char *item = *text;
    *text += strcspn(item, list_breaks);
    if (**text)
        *(*text)++ = '\0';
    return glpr_trim(item);
}

static bool means_empty(const char *text)
{
    return glpr_alike_any(text, "|none|off|no");
}

static bool parse_list(char *text, const glpr_setting *setting, glpr_list *list)
{
    *list = (glpr_list){0};
    if (!setting->lowest && means_empty(text))
        return true;
    /* In "a, b ; c", the last is likely to be a comment. */
    const char *comma = strchr(text, ',');
    if (comma && strstr(comma, " ;"))
        return false;
    for (const char *item; (item = cut_item(&text)) != NULL; list->count++)
        if (list->count == setting->highest || glpr_list_place(list, item) ||
            !parse_word(item, &list->words[list->count]))
            return false;
    return list->count >= setting->lowest;
}

/* Cuts a mark such as the h of "-2/h" off a cell. Anything else after a slash is left on. */
static bool cut_mark(char *cell, const char *mark)
{
    char *slash = strchr(cell, '/');
    if (!slash || !glpr_same(glpr_trim(slash + 1), mark))
        return false;
    *slash = '\0';
    return true;
}

static bool parse_chart_cell(char *text, struct glpr_chart_cell *cell)
{
    *cell = (struct glpr_chart_cell){.holds = GLPR_HOLDS_ALWAYS};
    if (glpr_same(text, "h"))
        return true;
    cell->holds = cut_mark(text, "h") ? GLPR_HOLDS_IF_SENDER_POLITICAL : GLPR_HOLDS_NEVER;
    return glpr_is_integer(text, -LARGEST_SHIFT, LARGEST_SHIFT, &cell->shift);
}

static bool parse_chart_row(char *text, glpr_chart_row *row)
{
    for (int32_t face = 0; face < GLPR_CHART_FACES; face++) {
        char *item = cut_item(&text);
        if (!item || !parse_chart_cell(item, &row->cells[face]))
            return false;
    }
    return !cut_item(&text);
}

static bool parse_action_chart(char *text, const glpr_setting *setting, glpr_action_chart *chart)
{
    *chart = (glpr_action_chart){0};
    if (means_empty(text))
        return true;
    for (char *item; (item = cut_item(&text)) != NULL;) {
        const bool stops = cut_mark(item, "stop");
        int32_t actions = 0;
        if (chart->count == GALLOPER_LIMIT_LIST ||
            !glpr_is_integer(item, setting->lowest, setting->highest, &actions))
            return false;
        chart->cells[chart->count++] = (struct glpr_action_cell){(uint8_t)actions, stops};
    }
    return true;
}

static bool parse_dice(char *text, const glpr_setting *setting, glpr_cup *cup)
{
    char *letter = strpbrk(text, "dD");
    if (!letter)
        return false;
    *letter = '\0';
    *cup = (glpr_cup){.dice = 1};
    return (!*text || glpr_is_integer(text, 1, GLPR_MOST_DICE, &cup->dice)) &&
           glpr_is_integer(letter + 1, setting->lowest, setting->highest, &cup->sides) &&
           cup->dice * (cup->sides - 1) < MOST_TOTALS;
}

static bool parse_numbers(char *text, const glpr_setting *setting, int32_t *numbers)
{
    for (int32_t i = 0; i < count_numbers(setting); i++) {
        const char *item = cut_item(&text);
        if (!item || !glpr_is_integer(item, setting->lowest, setting->highest, &numbers[i]))
            return false;
    }
    return !cut_item(&text);
}

static galloper_status refuse(const glpr_setting *setting, const char *text, galloper_error *error)
{
    char range[160];
    glpr_text described = GLPR_TEXT_IN(range);
    glpr_put_setting_range(&described, setting);
    return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "%s cannot be \"%.100s\"; it takes %s",
                     setting->key, text, range);
}

/* May leave the field half written, so callers that must change nothing work on a copy. */
galloper_status glpr_setting_parse(const glpr_setting *setting, const char *text,
                                   galloper_rules *rules, galloper_error *error)
{
    char copy[LONGEST_VALUE];
    if (glpr_text_give(text, copy, sizeof copy, NULL) != GALLOPER_OK)
        return refuse(setting, text, error);
    char *value = glpr_trim(copy);
    void *field = (char *)rules + setting->offset;
    int32_t *number = field;

    bool good = false;
    switch (setting->type) {
    case GLPR_SETTING_COUNT:
        return glpr_integer_parse(value, setting->key, setting->lowest, setting->highest, number,
                                  error);
    case GLPR_SETTING_LENGTH: {
        const galloper_status status = galloper_length_parse(value, 0, number, error);
        if (status != GALLOPER_OK) {
            glpr_error_prefix(error, "%s: ", setting->key);
            return status;
        }
        good = *number >= setting->lowest;
        break;
    }
    case GLPR_SETTING_SWITCH:
        good = parse_switch(value, number);
        break;
    case GLPR_SETTING_SYSTEM:
        good = parse_system(value, number);
        break;
    case GLPR_SETTING_UNIT:
        *number = glpr_unit_parse(value);
        good = *number != 0;
        break;
    case GLPR_SETTING_WORD:
        good = parse_word(value, field);
        break;
    case GLPR_SETTING_LIST:
        good = parse_list(value, setting, field);
        break;
    case GLPR_SETTING_CHART_ROW:
        good = parse_chart_row(value, field);
        break;
    case GLPR_SETTING_DICE:
        good = parse_dice(value, setting, field);
        break;
    case GLPR_SETTING_BY_RATING:
    case GLPR_SETTING_BY_FACE:
        good = parse_numbers(value, setting, number);
        break;
    case GLPR_SETTING_ACTION_CHART:
        good = parse_action_chart(value, setting, field);
        break;
    }
    return good ? GALLOPER_OK : refuse(setting, text, error);
}

static void put_list(glpr_text *text, const glpr_list *list)
{
    for (int32_t i = 0; i < list->count; i++)
        glpr_put_format(text, "%s%s", i ? "," : "", list->words[i].text);
}

static void put_chart_row(glpr_text *text, const glpr_chart_row *row)
{
    for (int32_t face = 0; face < GLPR_CHART_FACES; face++) {
        const struct glpr_chart_cell cell = row->cells[face];
        glpr_put(text, face ? "," : "");
        if (cell.holds == GLPR_HOLDS_ALWAYS)
            glpr_put(text, "h");
        else
            glpr_put_format(text, "%s%d%s", cell.shift > 0 ? "+" : "", cell.shift,
                            cell.holds == GLPR_HOLDS_NEVER ? "" : "/h");
    }
}

static void put_action_chart(glpr_text *text, const glpr_action_chart *chart)
{
    for (int32_t i = 0; i < chart->count; i++)
        glpr_put_format(text, "%s%d%s", i ? "," : "", chart->cells[i].actions,
                        chart->cells[i].stops ? "/stop" : "");
}

void glpr_put_setting(glpr_text *text, const glpr_setting *setting, const galloper_rules *rules,
                      galloper_length unit)
{
    const void *field = glpr_setting_field(setting, rules);
    const int32_t *number = field;
    switch (setting->type) {
    case GLPR_SETTING_COUNT:
        glpr_put_format(text, "%d", *number);
        break;
    case GLPR_SETTING_LENGTH:
        glpr_put_length(text, *number, unit);
        break;
    case GLPR_SETTING_SWITCH:
        glpr_put(text, *number ? "on" : "off");
        break;
    case GLPR_SETTING_SYSTEM:
        glpr_put(text, glpr_system_name(*number));
        break;
    case GLPR_SETTING_UNIT:
        glpr_put(text, glpr_unit_name(*number));
        break;
    case GLPR_SETTING_WORD:
        glpr_put(text, field);
        break;
    case GLPR_SETTING_LIST:
        put_list(text, field);
        break;
    case GLPR_SETTING_CHART_ROW:
        put_chart_row(text, field);
        break;
    case GLPR_SETTING_DICE:
        glpr_put_format(text, "%dd%d", ((const glpr_cup *)field)->dice,
                        ((const glpr_cup *)field)->sides);
        break;
    case GLPR_SETTING_BY_RATING:
    case GLPR_SETTING_BY_FACE:
        for (int32_t i = 0; i < count_numbers(setting); i++)
            glpr_put_format(text, "%s%d", i ? "," : "", number[i]);
        break;
    case GLPR_SETTING_ACTION_CHART:
        put_action_chart(text, field);
        break;
    }
}
