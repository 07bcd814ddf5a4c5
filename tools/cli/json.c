#include "cli/json.h"

#include "cli/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

void put(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        must(GALLOPER_ERROR_MEMORY);
}

void append(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        must(GALLOPER_ERROR_MEMORY);
}

void put_text(json_t *object, const char *key, const char *text)
{
    put(object, key, text ? json_string(text) : json_null());
}

void put_int(json_t *object, const char *key, int64_t number)
{
    put(object, key, json_integer(number));
}

void put_wide(json_t *object, const char *key, uint64_t number)
{
    put_text(object, key, text_format("%" PRIu64, number));
}

const char *fraction_text(galloper_fraction fraction)
{
    return text_format("%" PRIu64 "/%" PRIu64, fraction.numerator, fraction.denominator);
}

json_t *objectives_json(int32_t objectives)
{
    json_t *list = json_array();
    for (int32_t number = 1; objectives; number++, objectives >>= 1)
        if (objectives & 1)
            append(list, json_integer(number));
    return list;
}

json_t *settings_json(const galloper_rules *rules)
{
    json_t *settings = json_object();
    for (int32_t i = 0; i < galloper_setting_count(); i++) {
        FETCH_TEXT(key, galloper_setting_text, i, GALLOPER_ABOUT_KEY);
        put_text(settings, key, rules_text(rules, key));
    }
    return settings;
}

void print_json(json_t *value)
{
    char *line = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(10));
    json_decref(value);
    if (!line)
        fail("%s", galloper_status_message(GALLOPER_ERROR_MEMORY));
    puts(line);
    free(line);
}
