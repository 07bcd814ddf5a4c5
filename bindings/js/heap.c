/*
 * Stands in for wasi-libc's sbrk(), which grows the memory a page at a time. Each growth costs the
 * JavaScript engine about a millisecond, so this takes a quarter more than is needed.
 */
#include <stddef.h>
#include <stdint.h>

enum {
    PAGE = 65536
};

void *sbrk(intptr_t increment);

void *sbrk(intptr_t increment)
{
    static uintptr_t end;
    const size_t pages = __builtin_wasm_memory_size(0);
    if (!end)
        end = pages * PAGE;
    if (increment < 0)
        return (void *)-1;

    const size_t wanted = (size_t)(((uint64_t)end + (uint64_t)increment + PAGE - 1) / PAGE);
    if (wanted > pages && __builtin_wasm_memory_grow(0, wanted - pages + wanted / 4) == SIZE_MAX &&
        __builtin_wasm_memory_grow(0, wanted - pages) == SIZE_MAX)
        return (void *)-1;
    end += (uintptr_t)increment;
    return (void *)(end - (uintptr_t)increment);
}
