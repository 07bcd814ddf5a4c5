#include "heap.h"

#include <stddef.h>

/* The linker's --wrap gives these their names. */
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void real_free(void *block) __asm__("__real_free");
void *wrap_malloc(size_t size) __asm__("__wrap_malloc");
void *wrap_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *wrap_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void wrap_free(void *block) __asm__("__wrap_free");

static int blocks;
static int countdown;
static bool has_failed;

int heap_blocks(void)
{
    return blocks;
}

void heap_fail(int which)
{
    countdown = which;
    has_failed = false;
}

bool heap_recover(void)
{
    countdown = 0;
    return has_failed;
}

static bool is_to_fail(void)
{
    const bool fails = countdown && --countdown == 0;
    has_failed |= fails;
    return fails;
}

static void *counted(void *block)
{
    blocks += block != NULL;
    return block;
}

void *wrap_malloc(size_t size)
{
    return is_to_fail() ? NULL : counted(real_malloc(size));
}

void *wrap_calloc(size_t count, size_t size)
{
    return is_to_fail() ? NULL : counted(real_calloc(count, size));
}

void *wrap_realloc(void *block, size_t size)
{
    if (!block)
        return wrap_malloc(size);
    return is_to_fail() ? NULL : real_realloc(block, size);
}

void wrap_free(void *block)
{
    blocks -= block != NULL;
    real_free(block);
}
