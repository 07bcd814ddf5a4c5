#include "io/json.h"

#include "base/real.h"
#include "base/unicode.h"

#include <inttypes.h>
#include <string.h>

static void put_string(glpr_text *text, const char *string)
{
    glpr_put(text, "\"");
    const char *plain = string;
    while (*string) {
        const char *here = string;
        const uint32_t character = glpr_utf8_next(&string);
        const bool is_mark = character == '"' || character == '\\';
        if (!is_mark && character != GLPR_NOT_UTF8 && !glpr_is_control(character))
            continue;
        glpr_put_bytes(text, plain, (size_t)(here - plain));
        if (is_mark)
            glpr_put_format(text, "\\%c", *here);
        else
            glpr_put_format(text, "\\u%04" PRIX32,
                            character == GLPR_NOT_UTF8 ? GLPR_REPLACEMENT : character);
        plain = string;
    }
    glpr_put(text, plain);
    glpr_put(text, "\"");
}

static glpr_text *begin_value(glpr_json *out, const char *key)
{
    if (out->follows)
        glpr_put(&out->text, ",");
    out->follows = true;
    if (key) {
        put_string(&out->text, key);
        glpr_put(&out->text, ":");
    }
    return &out->text;
}

void glpr_json_open(glpr_json *out, const char *key, char bracket)
{
    glpr_put_bytes(begin_value(out, key), &bracket, 1);
    out->follows = false;
}

void glpr_json_close(glpr_json *out, char bracket)
{
    glpr_put_bytes(&out->text, &bracket, 1);
    out->follows = true;
}

void glpr_json_text(glpr_json *out, const char *key, const char *text)
{
    if (text)
        put_string(begin_value(out, key), text);
    else
        glpr_put(begin_value(out, key), "null");
}

void glpr_json_number(glpr_json *out, const char *key, int32_t number)
{
    glpr_put_format(begin_value(out, key), "%d", number);
}

void glpr_json_number_or_null(glpr_json *out, const char *key, int32_t number)
{
    if (number)
        glpr_json_number(out, key, number);
    else
        glpr_json_text(out, key, NULL);
}

void glpr_json_switch(glpr_json *out, const char *key, bool on)
{
    glpr_put(begin_value(out, key), on ? "true" : "false");
}

void glpr_json_fraction(glpr_json *out, const char *key, galloper_fraction fraction)
{
    glpr_put_format(begin_value(out, key), "\"%" PRIu64 "/%" PRIu64 "\"", fraction.numerator,
                    fraction.denominator);
}

void glpr_json_real(glpr_json *out, const char *key, const double *number)
{
    char digits[32] = "null";
    if (number) {
        glpr_text text = GLPR_TEXT_IN(digits);
        glpr_put_real(&text, *number);
        /* So that a reader gives it the same type, whatever its value. */
        glpr_put(&text, strpbrk(digits, ".e") ? "" : ".0");
    }
    glpr_put(begin_value(out, key), digits);
}

void glpr_json_wide(glpr_json *out, const char *key, uint64_t number, bool as_text)
{
    const char *quote = as_text ? "\"" : "";
    glpr_put_format(begin_value(out, key), "%s%" PRIu64 "%s", quote, number, quote);
}

galloper_status glpr_json_give(glpr_json *out, char *buffer, uint64_t capacity, uint64_t *length)
{
    return glpr_pool_give(out->pool, &out->text, buffer, capacity, length);
}

void glpr_json_members(glpr_json *out, const char *members)
{
    if (members && *members)
        glpr_put(begin_value(out, NULL), members);
}
