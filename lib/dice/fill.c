/* Many dice at once. */
#include "dice/dice.h"
#include "dice/sift.h"

#include <string.h>

/* Through memcpy, since a buffer from another language need not be aligned. */
static inline void store(unsigned char *out, size_t width, uint32_t face)
{
    const uint16_t narrow = (uint16_t)face;
    const uint64_t wide = face;
    if (width == sizeof narrow)
        memcpy(out, &narrow, sizeof narrow);
    else if (width == sizeof face)
        memcpy(out, &face, sizeof face);
    else
        memcpy(out, &wide, sizeof wide);
}

static inline void widen(unsigned char *restrict out, size_t width, const uint8_t *restrict faces,
                         size_t count)
{
    for (size_t i = 0; i < count; i++)
        store(out + i * width, width, faces[i]);
}

static bool fill_from_bytes(glpr_stream *stream, int32_t sides, unsigned char *out, size_t count,
                            size_t width)
{
    glpr_sift *const sift = glpr_sift_best();
    while (count) {
        if (stream->next == stream->end && !glpr_stream_refill(stream))
            return false;
        /* A die takes at least a byte, so taking no more bytes than dice never overshoots. */
        const size_t ready = stream->end - stream->next;
        const size_t taken = ready < count ? ready : count;
        uint8_t faces[GLPR_WINDOW];
        const size_t kept =
            sift(stream->window + stream->next, taken, (uint32_t)sides, width == 1 ? out : faces);
        /* Constant widths let the compiler vectorise each loop. */
        if (width == 2)
            widen(out, 2, faces, kept);
        else if (width == 4)
            widen(out, 4, faces, kept);
        else if (width == 8)
            widen(out, 8, faces, kept);
        stream->next += (uint32_t)taken;
        out += kept * width;
        count -= kept;
    }
    return true;
}

static bool fill_one_by_one(glpr_stream *stream, int32_t sides, unsigned char *out, size_t count,
                            size_t width)
{
    for (size_t i = 0; i < count; i++) {
        const int32_t face = glpr_stream_roll(stream, sides);
        if (!face)
            return false;
        store(out + i * width, width, (uint32_t)face);
    }
    return true;
}

galloper_status galloper_dice_fill(galloper_dice *dice, int32_t sides, void *faces, uint64_t count,
                                   int32_t width)
{
    if (!dice || (!faces && count))
        return GALLOPER_ERROR_NULL;
    if (width != 1 && width != 2 && width != 4 && width != 8)
        return GALLOPER_ERROR_RANGE;
    if (sides < 1 || (width < 4 && sides >> 8 * width) || count > (uint64_t)(PTRDIFF_MAX / width))
        return GALLOPER_ERROR_RANGE;

    const uint64_t start = glpr_stream_position(&dice->stream);
    if ((sides <= UINT8_MAX ? fill_from_bytes : fill_one_by_one)(&dice->stream, sides, faces,
                                                                 (size_t)count, (size_t)width))
        return GALLOPER_OK;
    glpr_stream_seek(&dice->stream, start);
    return GALLOPER_ERROR_OVERFLOW;
}
