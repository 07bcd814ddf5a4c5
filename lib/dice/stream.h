/* The dice stream, version 1, as plain data. */
#ifndef GLPR_DICE_STREAM_H
#define GLPR_DICE_STREAM_H

#include "base/error.h"

#include <sodium.h>

enum {
    GLPR_KEY_SIZE = crypto_stream_chacha20_KEYBYTES,
    GLPR_BYTE_SIDES = 256, /* the largest die that takes one byte */
    GLPR_WINDOW = 1024     /* two rounds of libsodium's widest ChaCha20 */
};

typedef struct glpr_stream {
    uint32_t next; /* the window's first unused byte */
    uint32_t end;
    uint64_t base; /* the position of the window's first byte */
    uint64_t number;
    unsigned char key[GLPR_KEY_SIZE];
    unsigned char window[GLPR_WINDOW];
} glpr_stream;

/* The key of a seed, or with a parent's key, that of a fork. */
void glpr_key_derive(unsigned char key[GLPR_KEY_SIZE], const unsigned char *parent,
                     const void *bytes, size_t size);

void glpr_stream_open(glpr_stream *stream, const unsigned char key[GLPR_KEY_SIZE], uint64_t number,
                      uint64_t position);
void glpr_stream_seek(glpr_stream *stream, uint64_t position);

/* Moves the window on to the position; false at the stream's end. */
bool glpr_stream_refill(glpr_stream *stream);

static inline uint64_t glpr_stream_position(const glpr_stream *stream)
{
    return stream->base + stream->next;
}

int32_t glpr_stream_roll_slowly(glpr_stream *stream, int32_t sides);

/* The usual way that a die is rolled; false, with nothing used, if it has to be rolled slowly. */
static inline bool glpr_stream_roll_quickly(glpr_stream *stream, int32_t sides, int32_t *face)
{
    if (!glpr_within(sides, 1, GLPR_BYTE_SIDES) || stream->next == stream->end)
        return false;
    /* 256 mod n is below n, so a byte that passes this is good, and no division is needed. */
    const int32_t product = stream->window[stream->next] * sides;
    if ((product & 0xFF) < sides)
        return false;
    stream->next++;
    *face = (product >> 8) + 1;
    return true;
}

/* One die. At the stream's end it gives 0 and uses nothing. */
static inline int32_t glpr_stream_roll(glpr_stream *stream, int32_t sides)
{
    int32_t face;
    return glpr_stream_roll_quickly(stream, sides, &face) ? face
                                                          : glpr_stream_roll_slowly(stream, sides);
}

/* What an average die shows for each face of a d6, from 1. */
static inline int32_t glpr_average_face(int32_t face)
{
    return 2 + face / 2;
}

#endif
