#include "base/pool.h"

#include "base/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_SIZE = 16384,
    ALIGNMENT = _Alignof(max_align_t)
};

struct glpr_pool_block {
    struct glpr_pool_block *earlier;
    _Alignas(max_align_t) char bytes[];
};

void glpr_pool_free(glpr_pool *pool)
{
    while (pool->latest) {
        struct glpr_pool_block *earlier = pool->latest->earlier;
        free(pool->latest);
        pool->latest = earlier;
    }
    *pool = (glpr_pool){0};
}

void *glpr_pool_take(glpr_pool *pool, size_t size)
{
    pool->failed |= size > SIZE_MAX / 2;
    if (pool->failed)
        return NULL;
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!pool->latest || size > pool->room - pool->used) {
        const size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        struct glpr_pool_block *block = malloc(sizeof *block + room);
        if (!block) {
            pool->failed = true;
            return NULL;
        }
        block->earlier = pool->latest;
        *pool = (glpr_pool){.latest = block, .room = room};
    }
    pool->used += size;
    return pool->latest->bytes + pool->used - size;
}

void *glpr_pool_array(glpr_pool *pool, int32_t count, size_t item_size)
{
    const size_t size =
        (size_t)count <= SIZE_MAX / item_size ? (size_t)count * item_size : SIZE_MAX;
    void *items = glpr_pool_take(pool, size);
    return items ? memset(items, 0, size) : NULL;
}

int32_t *glpr_pool_zeros(glpr_pool *pool, int32_t count)
{
    return glpr_pool_array(pool, count, sizeof(int32_t));
}

void *glpr_pool_keep(glpr_pool *pool, const void *value, size_t size)
{
    void *copy = glpr_pool_take(pool, size);
    return copy ? memcpy(copy, value, size) : NULL;
}

char *glpr_pool_copy(glpr_pool *pool, const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = glpr_pool_take(pool, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

const char *glpr_pool_trimmed(glpr_pool *pool, const char *text, size_t size)
{
    char *copy = glpr_pool_take(pool, size + 1);
    if (!copy)
        return "";
    copy[size] = '\0';
    return glpr_trim(memcpy(copy, text, size));
}

const char *glpr_pool_format(glpr_pool *pool, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, values) + 1;
    va_end(values);

    char *text = glpr_pool_take(pool, size);
    if (!text)
        return "";
    va_start(values, format);
    (void)vsnprintf(text, size, format, values);
    va_end(values);
    return text;
}

const char *glpr_pool_adopt(glpr_pool *pool, glpr_text *text)
{
    pool->failed |= text->failed;
    char *copy = text->length ? glpr_pool_take(pool, text->length + 1) : NULL;
    if (copy)
        memcpy(copy, text->bytes, text->length + 1);
    free(text->bytes);
    *text = GLPR_TEXT_ON_HEAP;
    return copy ? copy : "";
}

galloper_status glpr_pool_give(glpr_pool *pool, glpr_text *text, char *buffer, uint64_t capacity,
                               uint64_t *length)
{
    const galloper_status status = text->failed || pool->failed
                                       ? GALLOPER_ERROR_MEMORY
                                       : glpr_text_give(text->bytes, buffer, capacity, length);
    free(text->bytes);
    glpr_pool_free(pool);
    return status;
}

const char *glpr_pool_join(glpr_pool *pool, const char *first, const char *separator,
                           const char *second)
{
    if (*first && *second)
        return glpr_pool_format(pool, "%s%s%s", first, separator, second);
    return *first ? first : second;
}

const char *glpr_pool_counted(glpr_pool *pool, int32_t count, const char *noun)
{
    return glpr_pool_format(pool, "%d %s%s", count, noun, glpr_plural(count));
}

bool glpr_pool_grow(glpr_pool *pool, void *items, int32_t *capacity, size_t item_size)
{
    const uint64_t wanted = 2 * (uint64_t)*capacity + 8;
    const bool fits = wanted <= INT32_MAX && wanted <= SIZE_MAX / item_size;
    void *larger = glpr_pool_take(pool, fits ? (size_t)wanted * item_size : SIZE_MAX);
    if (!larger)
        return false;
    void *smaller;
    memcpy(&smaller, items, sizeof smaller);
    if (*capacity)
        memcpy(larger, smaller, (size_t)*capacity * item_size);
    memcpy(items, &larger, sizeof larger);
    *capacity = (int32_t)wanted;
    return true;
}
