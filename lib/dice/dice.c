#include "dice/dice.h"

#include "base/digest.h"
#include "base/memory.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool is_seed_size(uint64_t size)
{
    return size >= 1 && size <= GALLOPER_LIMIT_SEED;
}

galloper_status glpr_dice_init(galloper_dice *dice, const void *seed, uint64_t size)
{
    if (!is_seed_size(size))
        return GALLOPER_ERROR_RANGE;
    GLPR_TRY(glpr_sodium_start());
    *dice = (galloper_dice){.seed_size = (size_t)size};
    memcpy(dice->seed, seed, dice->seed_size);
    glpr_key_derive(dice->stream.key, NULL, seed, dice->seed_size);
    return GALLOPER_OK;
}

galloper_status galloper_dice_new(const void *seed, uint64_t size, galloper_dice **dice)
{
    if (!seed || !dice)
        return GALLOPER_ERROR_NULL;
    galloper_dice made;
    GLPR_TRY(glpr_dice_init(&made, seed, size));
    return galloper_dice_clone(&made, dice);
}

galloper_status galloper_dice_new_text(const char *seed, galloper_dice **dice)
{
    return galloper_dice_new(seed, seed ? strlen(seed) : 0, dice);
}

galloper_status galloper_dice_new_integer(uint64_t seed, galloper_dice **dice)
{
    char digits[24];
    glpr_text text = GLPR_TEXT_IN(digits);
    glpr_put_format(&text, "%" PRIu64, seed);
    return galloper_dice_new_text(digits, dice);
}

galloper_status galloper_dice_new_random(galloper_dice **dice)
{
    unsigned char entropy[16];
    char hex[2 * sizeof entropy + 1];
    GLPR_TRY(glpr_sodium_start());
    randombytes_buf(entropy, sizeof entropy);
    return galloper_dice_new_text(sodium_bin2hex(hex, sizeof hex, entropy, sizeof entropy), dice);
}

galloper_status galloper_dice_clone(const galloper_dice *dice, galloper_dice **copy)
{
    if (!dice || !copy)
        return GALLOPER_ERROR_NULL;
    galloper_dice *made = glpr_duplicate(dice, 1, sizeof *dice);
    if (!made)
        return GALLOPER_ERROR_MEMORY;
    *copy = made;
    return GALLOPER_OK;
}

galloper_status galloper_dice_fork(const galloper_dice *dice, const void *label, uint64_t size,
                                   galloper_dice **fork)
{
    if (!dice || !label)
        return GALLOPER_ERROR_NULL;
    if (!is_seed_size(size))
        return GALLOPER_ERROR_RANGE;
    galloper_dice made = {.stream.number = dice->stream.number};
    glpr_key_derive(made.stream.key, dice->stream.key, label, (size_t)size);
    return galloper_dice_clone(&made, fork);
}

void galloper_dice_free(galloper_dice *dice)
{
    free(dice);
}

galloper_status galloper_dice_seed(const galloper_dice *dice, char *buffer, uint64_t capacity,
                                   uint64_t *length)
{
    if (!dice)
        return GALLOPER_ERROR_NULL;
    glpr_text text = glpr_text_in(buffer, capacity);
    glpr_put_bytes(&text, dice->seed, dice->seed_size);
    return glpr_text_end(&text, length);
}

galloper_status galloper_dice_tell(const galloper_dice *dice, uint64_t *stream, uint64_t *position)
{
    if (!dice || !stream || !position)
        return GALLOPER_ERROR_NULL;
    *stream = dice->stream.number;
    *position = glpr_stream_position(&dice->stream);
    return GALLOPER_OK;
}

galloper_status galloper_dice_seek(galloper_dice *dice, uint64_t stream, uint64_t position)
{
    if (!dice)
        return GALLOPER_ERROR_NULL;
    dice->stream.number = stream;
    glpr_stream_seek(&dice->stream, position);
    return GALLOPER_OK;
}

/* Out of line, so that the quick way needs no stack frame. */
GLPR_COLD static galloper_status roll_slowly(glpr_stream *stream, int32_t sides, int32_t *face)
{
    if (sides < 1)
        return GALLOPER_ERROR_RANGE;
    const int32_t rolled = glpr_stream_roll_slowly(stream, sides);
    if (!rolled)
        return GALLOPER_ERROR_OVERFLOW;
    *face = rolled;
    return GALLOPER_OK;
}

galloper_status galloper_dice_roll(galloper_dice *dice, int32_t sides, int32_t *face)
{
    if (!dice || !face)
        return GALLOPER_ERROR_NULL;
    return glpr_stream_roll_quickly(&dice->stream, sides, face)
               ? GALLOPER_OK
               : roll_slowly(&dice->stream, sides, face);
}

galloper_status galloper_dice_roll_average(galloper_dice *dice, int32_t *face)
{
    GLPR_TRY(galloper_dice_roll(dice, 6, face));
    *face = glpr_average_face(*face);
    return GALLOPER_OK;
}
