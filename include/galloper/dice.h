/**
 * @file
 * Seeded dice that give the same faces on every platform and in every release.
 */
#ifndef GALLOPER_DICE_H
#define GALLOPER_DICE_H

#include <galloper/base.h>

GALLOPER_BEGIN_DECLS

/**
 * A stream of dice. It has a key, which is made from a seed; a stream number, which picks one of
 * that key's many runs of dice; and a position in that run.
 *
 * The functions that make one from a seed call `sodium_init`, which can wait for the system's
 * source of randomness and aborts if there is none. A seed gives repeatable dice, not secret ones.
 */
typedef struct galloper_dice galloper_dice;

/** Makes stream 0 of a seed of 1 to ::GALLOPER_LIMIT_SEED bytes. */
GALLOPER_API galloper_status galloper_dice_new(const void *seed, uint64_t size,
                                               galloper_dice **dice);

/** Makes a stream whose seed is the bytes of a text. */
GALLOPER_API galloper_status galloper_dice_new_text(const char *seed, galloper_dice **dice);

/** Makes a stream whose seed is a number's decimal digits: 42 is the same seed as "42". */
GALLOPER_API galloper_status galloper_dice_new_integer(uint64_t seed, galloper_dice **dice);

/** Makes a stream with a random seed of 32 hex digits, which can be shown and typed in again. */
GALLOPER_API galloper_status galloper_dice_new_random(galloper_dice **dice);

/** Copies a stream. The copy rolls what the original would. */
GALLOPER_API galloper_status galloper_dice_clone(const galloper_dice *dice, galloper_dice **copy);

/**
 * Makes an independent stream from this one and a label, such as "weather", of 1 to
 * ::GALLOPER_LIMIT_SEED bytes. It has the parent's stream number and starts at position 0.
 */
GALLOPER_API galloper_status galloper_dice_fork(const galloper_dice *dice, const void *label,
                                                uint64_t size, galloper_dice **fork);

/** Frees a stream. */
GALLOPER_API void galloper_dice_free(galloper_dice *dice);

/** The bytes of the seed, which need not be text. A fork has none: its length is 0. */
GALLOPER_API galloper_status galloper_dice_seed(const galloper_dice *dice, char *buffer,
                                                uint64_t capacity, uint64_t *length);

/** Says where the dice are: their stream number, and how many of its bytes they have used. */
GALLOPER_API galloper_status galloper_dice_tell(const galloper_dice *dice, uint64_t *stream,
                                                uint64_t *position);

/**
 * Goes to a position of a stream number, in constant time.
 * @param stream Any number. Each has dice of its own, and a seed starts on stream 0.
 * @param position The bytes of it that count as used, as galloper_dice_tell() gives them.
 */
GALLOPER_API galloper_status galloper_dice_seek(galloper_dice *dice, uint64_t stream,
                                                uint64_t position);

/**
 * Rolls one die of 1 or more sides.
 * @param face Receives 1 to @p sides.
 * @return ::GALLOPER_ERROR_OVERFLOW if the position would pass 2^64 - 1.
 */
GALLOPER_API galloper_status galloper_dice_roll(galloper_dice *dice, int32_t sides, int32_t *face);

/** Rolls an average die, which shows 2, 3, 3, 4, 4 or 5. */
GALLOPER_API galloper_status galloper_dice_roll_average(galloper_dice *dice, int32_t *face);

/**
 * Rolls many dice, with the faces and the position that one at a time would give.
 * @param faces An array of @p count integers. After a failure its contents mean nothing.
 * @param width The bytes in each: 1, 2, 4 or 8. @p sides must fit an unsigned integer that wide.
 */
GALLOPER_API galloper_status galloper_dice_fill(galloper_dice *dice, int32_t sides, void *faces,
                                                uint64_t count, int32_t width);

GALLOPER_END_DECLS

#endif
