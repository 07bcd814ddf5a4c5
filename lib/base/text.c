#include "base/text.h"

#include "base/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

glpr_text glpr_text_in(char *buffer, uint64_t capacity)
{
    if (buffer && capacity)
        buffer[0] = '\0';
    return (glpr_text){
        .bytes = buffer,
        .capacity = capacity < SIZE_MAX ? (size_t)capacity : SIZE_MAX,
        .failed = !buffer && capacity,
    };
}

/* Returns the room at the end, with its NUL, after trying to make enough for `size` bytes. */
static size_t make_room(glpr_text *text, size_t size)
{
    if (text->grows && !text->failed && text->length + size >= text->capacity) {
        const size_t needed = text->length + size;
        char *bytes = needed < SIZE_MAX / 4 ? realloc(text->bytes, 2 * needed + 256) : NULL;
        text->failed = !bytes;
        if (bytes) {
            text->bytes = bytes;
            text->capacity = 2 * needed + 256;
        }
    }
    return !text->failed && text->length < text->capacity ? text->capacity - text->length : 0;
}

void glpr_put_bytes(glpr_text *text, const char *bytes, size_t size)
{
    const size_t room = make_room(text, size);
    if (room) {
        const size_t fits = size < room ? size : room - 1;
        memcpy(text->bytes + text->length, bytes, fits);
        text->bytes[text->length + fits] = '\0';
    }
    text->length += size;
}

void glpr_put(glpr_text *text, const char *string)
{
    glpr_put_bytes(text, string, strlen(string));
}

void glpr_put_character(glpr_text *text, uint32_t character)
{
    char bytes[4];
    glpr_put_bytes(text, bytes, glpr_utf8_encode(character, bytes));
}

void glpr_put_format(glpr_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    const size_t room = make_room(text, size);
    if (room) {
        va_start(arguments, format);
        (void)vsnprintf(text->bytes + text->length, size < room ? size + 1 : room, format,
                        arguments);
        va_end(arguments);
    }
    text->length += size;
}

void glpr_put_counted(glpr_text *text, int32_t count, const char *noun)
{
    glpr_put_format(text, "%d %s%s", count, noun, glpr_plural(count));
}

void glpr_put_list_break(glpr_text *text, int32_t index, int32_t count, const char *conjunction)
{
    if (index > 0 && index == count - 1)
        glpr_put_format(text, " %s ", conjunction);
    else if (index > 0)
        glpr_put(text, ", ");
}

void glpr_put_clean(glpr_text *text, const char *string, size_t size, bool keep_lines)
{
    for (const char *end = string + size; string < end;) {
        uint32_t character = glpr_utf8_next(&string);
        if (character == '\r' && *string == '\n')
            continue;
        if (keep_lines && (character == '\n' || character == '\r'))
            character = '\n';
        else if (glpr_is_control(character) || character == GLPR_NOT_UTF8)
            character = glpr_is_space(character) ? ' ' : GLPR_REPLACEMENT;
        glpr_put_character(text, character);
    }
}

static void drop_split_character(char *bytes, size_t size)
{
    size_t start = size;
    while (start > 0 && (bytes[--start] & 0xC0) == 0x80)
        continue;
    const char *last = bytes + start;
    if (glpr_utf8_next(&last) == GLPR_NOT_UTF8)
        bytes[start] = '\0';
}

galloper_status glpr_text_end(glpr_text *text, uint64_t *length)
{
    if (text->failed)
        return text->grows ? GALLOPER_ERROR_MEMORY : GALLOPER_ERROR_NULL;
    if (length)
        *length = text->length;
    if (text->capacity == 0 || text->length < text->capacity)
        return GALLOPER_OK;
    drop_split_character(text->bytes, text->capacity - 1);
    return GALLOPER_ERROR_BUFFER;
}

galloper_status glpr_text_give(const char *string, char *buffer, uint64_t capacity,
                               uint64_t *length)
{
    glpr_text text = glpr_text_in(buffer, capacity);
    glpr_put(&text, string);
    return glpr_text_end(&text, length);
}

galloper_status galloper_text_clean(const char *text, char *buffer, uint64_t capacity,
                                    uint64_t *length)
{
    if (!text)
        return GALLOPER_ERROR_NULL;
    glpr_text clean = glpr_text_in(buffer, capacity);
    glpr_put_clean(&clean, text, strlen(text), false);
    return glpr_text_end(&clean, length);
}
