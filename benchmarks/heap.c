#include "heap.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): glibc's own names */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

size_t malloc_usable_size(void *block);
void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t size);
void free(void *block);

static size_t in_use, at_start, peak;

void heap_watch(void)
{
    at_start = peak = in_use;
}

size_t heap_peak(void)
{
    return peak - at_start;
}

static void *counted(void *block)
{
    in_use += malloc_usable_size(block);
    peak = in_use > peak ? in_use : peak;
    return block;
}

void *malloc(size_t size)
{
    return counted(__libc_malloc(size));
}

void *calloc(size_t count, size_t size)
{
    return counted(__libc_calloc(count, size));
}

void *realloc(void *block, size_t size)
{
    in_use -= malloc_usable_size(block);
    return counted(__libc_realloc(block, size));
}

void free(void *block)
{
    in_use -= malloc_usable_size(block);
    __libc_free(block);
}
