/* A hash table from strings to numbers. The strings stay with the table's user. */
#ifndef GLPR_BASE_INDEX_H
#define GLPR_BASE_INDEX_H

#include <stdbool.h>
#include <stdint.h>

typedef struct glpr_index_slot {
    uint32_t hash;
    int32_t entry; /* the number plus 1, so that 0 is a free slot */
} glpr_index_slot;

typedef struct glpr_index {
    glpr_index_slot *slots;
    uint32_t size;
    uint32_t used;
} glpr_index;

/* Gives the string that a number was added under. */
typedef const char *glpr_index_key(const void *owner, int32_t number);

/* Makes sure that the next add cannot fail. */
bool glpr_index_reserve(glpr_index *index);
void glpr_index_add(glpr_index *index, const char *key, int32_t number);

/* Ignores ASCII case, and gives GALLOPER_NONE for a key that was never added. */
int32_t glpr_index_find(const glpr_index *index, const char *key, glpr_index_key *key_of,
                        const void *owner);

#endif
