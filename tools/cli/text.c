#include "cli/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct pooled {
    struct pooled *earlier;
    _Alignas(max_align_t) char bytes[];
} pooled;

static pooled *latest;
static size_t pooled_count;

size_t text_mark(void)
{
    return pooled_count;
}

void text_release(size_t mark)
{
    for (; pooled_count > mark; pooled_count--) {
        pooled *earlier = latest->earlier;
        free(latest);
        latest = earlier;
    }
}

char *text_room(uint64_t length)
{
    if (length > SIZE_MAX / 2)
        must(GALLOPER_ERROR_MEMORY);
    pooled *room = resize(NULL, 1, sizeof *room + (size_t)length + 1);
    room->earlier = latest;
    room->bytes[0] = room->bytes[length] = '\0';
    latest = room;
    pooled_count++;
    return room->bytes;
}

void *pooled_array(size_t count, size_t size)
{
    return text_room(count < SIZE_MAX / size ? count * size : SIZE_MAX);
}

char *text_format(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    if (length < 0)
        must(GALLOPER_ERROR_MEMORY);

    char *text = text_room((uint64_t)length);
    va_start(values, format);
    (void)vsnprintf(text, (size_t)length + 1, format, values);
    va_end(values);
    return text;
}

const char *text_join(const char *first, const char *separator, const char *second)
{
    if (*first && *second)
        return text_format("%s%s%s", first, separator, second);
    return *first ? first : second;
}

const char *counted(int32_t count, const char *noun)
{
    return text_format("%d %s%s", count, noun, count == 1 ? "" : "s");
}

const char *text_clean(const char *text)
{
    FETCH_TEXT(clean, galloper_text_clean, text);
    return clean;
}

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_starts(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (lower(*text) != lower(*prefix))
            return false;
    return true;
}

bool text_same(const char *first, const char *second)
{
    return strlen(first) == strlen(second) && text_starts(first, second);
}

bool text_to_number(const char *text, uint64_t *number)
{
    uint64_t value = 0;
    do {
        const uint64_t digit = (uint64_t)(*text - '0');
        if (digit > 9 || value > (UINT64_MAX - digit) / 10)
            return false;
        value = 10 * value + digit;
    } while (*++text);
    *number = value;
    return true;
}

int32_t text_split(const char *text, const char *separators, const char **words, int32_t capacity)
{
    int32_t count = 0;
    char *rest = NULL;
    for (const char *word = strtok_r(text_format("%s", text), separators, &rest); word;
         word = strtok_r(NULL, separators, &rest), count++)
        if (count < capacity)
            words[count] = word;
    return count;
}

const char *rules_text(const galloper_rules *rules, const char *key)
{
    FETCH_TEXT(text, galloper_rules_text, rules, key);
    return text;
}

int32_t rules_number(const galloper_rules *rules, const char *key)
{
    int32_t value = 0;
    must(galloper_rules_get(rules, key, &value));
    return value;
}

const char *rules_word(const galloper_rules *rules, const char *key, int32_t place)
{
    FETCH_TEXT(word, galloper_rules_word, rules, key, place);
    return word;
}

const char *length_text(const galloper_rules *rules, galloper_length length)
{
    FETCH_TEXT(text, galloper_length_text, length, rules_number(rules, "unit"));
    return text;
}

const char *scenario_text(const galloper_scenario *scenario, galloper_part part, int32_t index,
                          const char *column)
{
    FETCH_TEXT(text, galloper_scenario_text, scenario, part, index, column);
    return text;
}

int32_t scenario_count(const galloper_scenario *scenario, galloper_part part)
{
    int32_t count = 0;
    must(galloper_scenario_count(scenario, part, &count));
    return count;
}
