#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

bool glpr_reserve(void *array, int32_t *capacity, int64_t wanted, size_t item_size)
{
    int64_t roomy = 2 * (int64_t)*capacity + 8;
    if (roomy < wanted || roomy > INT32_MAX)
        roomy = wanted;
    if (roomy > INT32_MAX || (uint64_t)roomy > SIZE_MAX / item_size)
        return false;

    void *items;
    memcpy((void *)&items, array, sizeof items);
    items = realloc(items, (size_t)roomy * item_size);
    if (!items)
        return false;
    memcpy(array, (void *)&items, sizeof items);
    *capacity = (int32_t)roomy;
    return true;
}

void *glpr_duplicate(const void *items, size_t count, size_t item_size)
{
    void *copy = malloc(count ? count * item_size : 1);
    if (copy && count)
        memcpy(copy, items, count * item_size);
    return copy;
}
