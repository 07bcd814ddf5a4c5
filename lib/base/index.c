#include "base/index.h"

#include "base/digest.h"
#include "base/unicode.h"
#include "base/words.h"

#include <stdlib.h>

static uint32_t hash_of(const char *key)
{
    uint32_t hash = GLPR_QUICK_HASH_START;
    for (; *key; key++)
        hash = glpr_quick_hash(hash, (unsigned char)glpr_lower(*key));
    return hash ^ hash >> 15;
}

static void insert(glpr_index *index, glpr_index_slot slot)
{
    uint32_t at = slot.hash;
    while (index->slots[at & (index->size - 1)].entry)
        at++;
    index->slots[at & (index->size - 1)] = slot;
    index->used++;
}

bool glpr_index_reserve(glpr_index *index)
{
    if (2 * index->used < index->size)
        return true;
    glpr_index larger = {.size = index->size ? 2 * index->size : 16};
    larger.slots = calloc(larger.size, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (uint32_t i = 0; i < index->size; i++)
        if (index->slots[i].entry)
            insert(&larger, index->slots[i]);
    free(index->slots);
    *index = larger;
    return true;
}

void glpr_index_add(glpr_index *index, const char *key, int32_t number)
{
    insert(index, (glpr_index_slot){hash_of(key), number + 1});
}

int32_t glpr_index_find(const glpr_index *index, const char *key, glpr_index_key *key_of,
                        const void *owner)
{
    const uint32_t hash = hash_of(key);
    for (uint32_t at = hash; index->size; at++) {
        const glpr_index_slot slot = index->slots[at & (index->size - 1)];
        if (!slot.entry)
            break;
        if (slot.hash == hash && glpr_same(key, key_of(owner, slot.entry - 1)))
            return slot.entry - 1;
    }
    return GALLOPER_NONE;
}
