/* BLAKE2b over an encoding that is the same on every platform. */
#ifndef GLPR_BASE_DIGEST_H
#define GLPR_BASE_DIGEST_H

#include <galloper/base.h>
#include <sodium.h>

enum {
    GLPR_DIGEST_DIGITS = 2 * crypto_generichash_BYTES
};

typedef struct glpr_digest {
    crypto_generichash_state state;
} glpr_digest;

/* Safe from any thread, and any number of times. */
galloper_status glpr_sodium_start(void);

galloper_status glpr_digest_begin(glpr_digest *digest);
void glpr_digest_integers(glpr_digest *digest, const int32_t *values, int32_t count);
void glpr_digest_string(glpr_digest *digest, const char *string);
void glpr_digest_end(glpr_digest *digest, char hex[GLPR_DIGEST_DIGITS + 1]);

#define GLPR_DIGEST(digest, ...)                                                                   \
    glpr_digest_integers(digest, (const int32_t[]){__VA_ARGS__},                                   \
                         (int32_t)(sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t)))

/* FNV-1a: for hash tables and line checks, where nobody is an adversary of anybody else. */
static inline uint32_t glpr_quick_hash(uint32_t hash, unsigned char byte)
{
    return (hash ^ byte) * 16777619U;
}

#define GLPR_QUICK_HASH_START 2166136261U

#endif
