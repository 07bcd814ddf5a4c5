#include "base/digest.h"

#include <string.h>

galloper_status glpr_sodium_start(void)
{
    return sodium_init() < 0 ? GALLOPER_ERROR_SYSTEM : GALLOPER_OK;
}

galloper_status glpr_digest_begin(glpr_digest *digest)
{
    const galloper_status status = glpr_sodium_start();
    crypto_generichash_init(&digest->state, NULL, 0, crypto_generichash_BYTES);
    return status;
}

void glpr_digest_integers(glpr_digest *digest, const int32_t *values, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        unsigned char little_endian[4];
        for (int byte = 0; byte < 4; byte++)
            little_endian[byte] = (unsigned char)((uint32_t)values[i] >> 8 * byte);
        crypto_generichash_update(&digest->state, little_endian, sizeof little_endian);
    }
}

void glpr_digest_string(glpr_digest *digest, const char *string)
{
    crypto_generichash_update(&digest->state, (const unsigned char *)string, strlen(string) + 1);
}

void glpr_digest_end(glpr_digest *digest, char hex[GLPR_DIGEST_DIGITS + 1])
{
    unsigned char bytes[crypto_generichash_BYTES];
    crypto_generichash_final(&digest->state, bytes, sizeof bytes);
    sodium_bin2hex(hex, GLPR_DIGEST_DIGITS + 1, bytes, sizeof bytes);
}
