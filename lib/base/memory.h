/* Arrays that grow. */
#ifndef GLPR_BASE_MEMORY_H
#define GLPR_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Makes room for `wanted` items. `array` is the address of the pointer to them. After a failure
 * the array is as it was.
 */
bool glpr_reserve(void *array, int32_t *capacity, int64_t wanted, size_t item_size);

#define GLPR_RESERVE(array, capacity, wanted)                                                      \
    ((wanted) <= (capacity) || glpr_reserve((void *)&(array), &(capacity), wanted, sizeof *(array)))

/* A copy of `count` items. It is NULL only if memory ran out, even when there are none. */
void *glpr_duplicate(const void *items, size_t count, size_t item_size);

#endif
