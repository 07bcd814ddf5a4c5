/**
 * @file
 * Lengths, in whole micrometres.
 */
#ifndef GALLOPER_LENGTH_H
#define GALLOPER_LENGTH_H

#include <galloper/base.h>

GALLOPER_BEGIN_DECLS

/** Micrometres. A coordinate lies within 100 m of 0, and any other length is 0 to 300 m. */
typedef int32_t galloper_length;

/** The units, and the ends of the ranges. Write `18 * GALLOPER_CM`. */
enum galloper_length_values {
    GALLOPER_MM = 1000,            /**< A millimetre. */
    GALLOPER_CM = 10000,           /**< A centimetre. */
    GALLOPER_IN = 25400,           /**< An inch. */
    GALLOPER_M = 1000000,          /**< A metre. */
    GALLOPER_FARTHEST = 100000000, /**< The largest coordinate. */
    GALLOPER_LONGEST = 300000000   /**< The largest length. */
};

/** A place on the tabletop. */
typedef struct galloper_point {
    galloper_length x; /**< Its first coordinate. */
    galloper_length y; /**< Its second. */
} galloper_point;

/**
 * Reads a length such as `18cm`, `-2,5 in` or `7"`, rounded to the nearest micrometre. It may be
 * negative, as a coordinate can be.
 * @param unit The unit to assume if the text has none. With 0, any length but zero must have one.
 */
GALLOPER_API galloper_status galloper_length_parse(const char *text, galloper_length unit,
                                                   galloper_length *value, galloper_error *error);

/**
 * Writes a length so that it reads back exactly: in @p unit if two decimals are enough for that,
 * and otherwise in a unit that fits it better.
 * @param unit Such as ::GALLOPER_CM or ::GALLOPER_IN.
 */
GALLOPER_API galloper_status galloper_length_text(galloper_length value, galloper_length unit,
                                                  char *buffer, uint64_t capacity,
                                                  uint64_t *length);

/** The straight line between two places, rounded down. */
GALLOPER_API galloper_status galloper_length_between(const galloper_point *from,
                                                     const galloper_point *to,
                                                     galloper_length *distance);

GALLOPER_END_DECLS

#endif
