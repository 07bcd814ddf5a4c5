/*
 * Memory that is freed all at once. When it runs out, texts come out empty, lists stop growing and
 * `failed` is set; so the work goes on harmlessly, and is checked once, at its end.
 */
#ifndef GLPR_BASE_POOL_H
#define GLPR_BASE_POOL_H

#include "base/text.h"

typedef struct glpr_pool {
    struct glpr_pool_block *latest;
    size_t used, room; /* of the latest block */
    bool failed;
} glpr_pool;

void glpr_pool_free(glpr_pool *pool);

/* NULL if memory ran out. */
void *glpr_pool_take(glpr_pool *pool, size_t size);

/* These are full of zeros, or NULL likewise. */
void *glpr_pool_array(glpr_pool *pool, int32_t count, size_t item_size);
int32_t *glpr_pool_zeros(glpr_pool *pool, int32_t count);

/* A copy of a value; NULL if memory ran out. */
void *glpr_pool_keep(glpr_pool *pool, const void *value, size_t size);

/* A copy that may be cut up; NULL if memory ran out. */
char *glpr_pool_copy(glpr_pool *pool, const char *text);

/* A copy of `size` bytes, without the spaces around them. */
const char *glpr_pool_trimmed(glpr_pool *pool, const char *text, size_t size);

GLPR_PRINTF(2) const char *glpr_pool_format(glpr_pool *pool, const char *format, ...);

/* Moves a text from the heap into the pool. */
const char *glpr_pool_adopt(glpr_pool *pool, glpr_text *text);

/* Ends a public call with a text that is on the heap, and frees that and the pool. */
galloper_status glpr_pool_give(glpr_pool *pool, glpr_text *text, char *buffer, uint64_t capacity,
                               uint64_t *length);

/* The two with a separator between them, or just the one that is not empty. */
const char *glpr_pool_join(glpr_pool *pool, const char *first, const char *separator,
                           const char *second);

/* Such as "1 chit" or "3 chits". */
const char *glpr_pool_counted(glpr_pool *pool, int32_t count, const char *noun);

#define GLPR_LIST_OF(type)                                                                         \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        int32_t count, capacity;                                                                   \
    }

/* Doubles a full list. `items` is the address of the pointer to them. */
bool glpr_pool_grow(glpr_pool *pool, void *items, int32_t *capacity, size_t item_size);

#define GLPR_APPEND(pool, list, ...)                                                               \
    do {                                                                                           \
        if ((list).count < (list).capacity ||                                                      \
            glpr_pool_grow(pool, (void *)&(list).items, &(list).capacity, sizeof *(list).items)) { \
            (list).items[(list).count] = (__VA_ARGS__);                                            \
            (list).count++;                                                                        \
        }                                                                                          \
    } while (0)

#endif
