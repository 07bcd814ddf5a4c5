#include "dice/stream.h"

#include <string.h>

enum {
    BLOCK = 64
};

void glpr_key_derive(unsigned char key[GLPR_KEY_SIZE], const unsigned char *parent,
                     const void *bytes, size_t size)
{
    crypto_generichash_blake2b(key, GLPR_KEY_SIZE, bytes, size, parent, parent ? GLPR_KEY_SIZE : 0);
}

void glpr_stream_open(glpr_stream *stream, const unsigned char key[GLPR_KEY_SIZE], uint64_t number,
                      uint64_t position)
{
    memcpy(stream->key, key, GLPR_KEY_SIZE);
    stream->number = number;
    glpr_stream_seek(stream, position);
}

void glpr_stream_seek(glpr_stream *stream, uint64_t position)
{
    stream->base = position;
    stream->next = stream->end = 0;
}

bool glpr_stream_refill(glpr_stream *stream)
{
    static const unsigned char zeros[GLPR_WINDOW];
    const uint64_t position = glpr_stream_position(stream);
    if (position == UINT64_MAX)
        return false;

    unsigned char nonce[crypto_stream_chacha20_NONCEBYTES];
    for (size_t i = 0; i < sizeof nonce; i++)
        nonce[i] = (unsigned char)(stream->number >> 8 * i);

    /* Whoever has just sought may want only a die or two, so the first window is small. */
    const uint32_t size = stream->end ? GLPR_WINDOW : BLOCK;
    stream->next = (uint32_t)(position % BLOCK);
    stream->base = position - stream->next;
    stream->end = UINT64_MAX - stream->base < size ? (uint32_t)(UINT64_MAX - stream->base) : size;
    crypto_stream_chacha20_xor_ic(stream->window, zeros, size, nonce, position / BLOCK,
                                  stream->key);
    return true;
}

int32_t glpr_stream_roll_slowly(glpr_stream *stream, int32_t sides)
{
    const uint64_t start = glpr_stream_position(stream);
    const unsigned bits = sides <= GLPR_BYTE_SIDES ? 8 : 32;
    const uint64_t range = UINT64_C(1) << bits;
    for (;;) {
        uint64_t value = 0;
        for (unsigned shift = 0; shift < bits; shift += 8) {
            if (stream->next == stream->end && !glpr_stream_refill(stream)) {
                glpr_stream_seek(stream, start);
                return 0;
            }
            value |= (uint64_t)stream->window[stream->next++] << shift;
        }
        const uint64_t product = value * (uint64_t)sides;
        const uint64_t low = product & (range - 1);
        if (low >= (uint32_t)(range - (uint64_t)sides) % (uint32_t)sides)
            return (int32_t)(product >> bits) + 1;
    }
}
