/**
 * @file
 * Statuses, errors, limits and the version.
 *
 * These conventions hold for the whole library.
 *
 * - A function that can fail returns a ::galloper_status, and changes nothing when it fails.
 * - A pointer must not be NULL unless its description says that it may be. The exceptions
 *   everywhere are `error`, `length`, a `buffer` whose `capacity` is 0, and the handle given to a
 *   `_free`.
 * - Inputs are copied, so handles can be freed in any order.
 * - Text is UTF-8. It comes out through `buffer`, `capacity` and `length`: `*length` receives the
 *   size of the whole text in bytes, without its closing NUL. Pass a capacity of 0 to learn only
 *   that. A buffer that is too small gets the whole characters that fit, a NUL, and the status
 *   ::GALLOPER_ERROR_BUFFER.
 * - A struct's `reserved` field must be zero on input. So start from `{0}`.
 * - Different handles work on different threads at once, and any number of threads may share a
 *   handle while all of them use it as `const`.
 */
#ifndef GALLOPER_BASE_H
#define GALLOPER_BASE_H

#include <galloper/version.h>
#include <stdint.h>

/** @cond */
#if defined(_WIN32)
/* The DLL is given a list of exports, and functions need no dllimport. */
#define GALLOPER_API
#elif defined(__GNUC__) && __GNUC__ >= 6 && !defined(__clang__) && defined(__x86_64__)
/* The jump through the PLT is a fair part of the cost of rolling one die. */
#define GALLOPER_API __attribute__((visibility("default"), noplt))
#elif defined(__GNUC__)
#define GALLOPER_API __attribute__((visibility("default")))
#else
#define GALLOPER_API
#endif

#ifdef __cplusplus
#define GALLOPER_BEGIN_DECLS extern "C" {
#define GALLOPER_END_DECLS }
#else
#define GALLOPER_BEGIN_DECLS
#define GALLOPER_END_DECLS
#endif
/** @endcond */

GALLOPER_BEGIN_DECLS

/** How a call ended: one of ::galloper_status_values. Treat any but 0 as a failure. */
typedef int32_t galloper_status;

/** The values of ::galloper_status. */
enum galloper_status_values {
    GALLOPER_OK = 0,                /**< The call did its work. */
    GALLOPER_ERROR_NULL = 1,        /**< A handle or pointer that is needed is NULL. */
    GALLOPER_ERROR_MEMORY = 2,      /**< Memory ran out. */
    GALLOPER_ERROR_BUFFER = 3,      /**< The caller's buffer is too small. */
    GALLOPER_ERROR_RANGE = 4,       /**< A number is outside its range. */
    GALLOPER_ERROR_RESERVED = 5,    /**< A struct's reserved space is not zero. */
    GALLOPER_ERROR_FACE = 6,        /**< The dice rolled cannot show these faces. */
    GALLOPER_ERROR_RATING = 7,      /**< A rating is not 1 to 5. */
    GALLOPER_ERROR_INITIATIVE = 8,  /**< An initiative is not 1 to 3. */
    GALLOPER_ERROR_PERSONALITY = 9, /**< A personality is not one of the four. */
    GALLOPER_ERROR_ORDER = 10,      /**< An order is not in the setting `ladder`. */
    GALLOPER_ERROR_LENGTH = 11,     /**< A length or a coordinate is out of range. */
    GALLOPER_ERROR_SYNTAX = 12,     /**< Text cannot be understood, or is ambiguous. */
    GALLOPER_ERROR_UNKNOWN = 13,    /**< Nothing has that name or id. */
    GALLOPER_ERROR_BLANK = 14,      /**< The piece has no value for that attribute. */
    GALLOPER_ERROR_RULES = 15,      /**< Settings contradict one another, or the input. */
    GALLOPER_ERROR_ROSTER = 16,     /**< The pieces do not make an army or a scenario. */
    GALLOPER_ERROR_REFUSED = 17,    /**< The rules do not allow that now. */
    GALLOPER_ERROR_EMPTY = 18,      /**< The bag has no such chit. */
    GALLOPER_ERROR_LIMIT = 19,      /**< One of the library's limits would be passed. */
    GALLOPER_ERROR_OVERFLOW = 20,   /**< An exact number would not fit in 64 bits. */
    GALLOPER_ERROR_SYSTEM = 21,     /**< A file operation failed, or libsodium did. */
    GALLOPER_ERROR_DAMAGED = 22,    /**< A saved file is damaged or cut off. */
    GALLOPER_ERROR_NEWER = 23,      /**< A saved file needs a newer release. */
    GALLOPER_ERROR_CHANGED = 24,    /**< Something else has changed the file. */
    GALLOPER_ERROR_DOUBT = 25       /**< A roster may have been misread; see import.h. */
};

/** Stands for no piece, no side or no colour. All three are counted from 0. */
enum galloper_index_values {
    GALLOPER_NONE = -1 /**< Nobody, or nothing. */
};

/** The library's limits. galloper_name_parse() gives them at run time. */
enum galloper_limit_values {
    GALLOPER_LIMIT_LIST = 16,       /**< Words in a list setting, such as the ladder. */
    GALLOPER_LIMIT_LEVELS = 64,     /**< Levels in a chain of command, units included. */
    GALLOPER_LIMIT_NAME = 255,      /**< Bytes in an id, a name or a column's header. */
    GALLOPER_LIMIT_NOTES = 256,     /**< Columns of notes in a roster. */
    GALLOPER_LIMIT_SEED = 1024,     /**< Bytes in a seed or a fork's label. */
    GALLOPER_LIMIT_PIECES = 100000, /**< Officers and units in an army or a scenario. */
    GALLOPER_LIMIT_FILE = 16777216  /**< Bytes in a file, unless the caller raises it. */
};

/**
 * What the user could change to get past an error, so that a host can offer it: one of
 * ::galloper_remedy_values, or 0 for nothing.
 */
typedef int32_t galloper_remedy;

/** The values of ::galloper_remedy. */
enum galloper_remedy_values {
    GALLOPER_REMEDY_LIMIT = 1,   /**< The `limit` on a file's size. */
    GALLOPER_REMEDY_COLUMNS = 2, /**< The `columns` of galloper_import_new(). */
    GALLOPER_REMEDY_ENCODING = 3 /**< The file's encoding, which the host must convert. */
};

/** Why a call failed. The caller owns it; a call that succeeds leaves it alone. */
typedef struct galloper_error {
    galloper_status status; /**< The status that the call returned. */
    int32_t line;           /**< The line of the text at fault, from 1; or 0. */
    int32_t column;         /**< The character in that line, or the cell in a roster; or 0. */
    int32_t system;         /**< The `errno` behind ::GALLOPER_ERROR_SYSTEM; or 0. */
    char message[480];      /**< A sentence with the cause, safe to show on a terminal. */
    galloper_remedy remedy; /**< What the message asks to have changed; or 0. */
    int32_t reserved[3];    /**< For later releases. */
} galloper_error;

/** The release in use, as major * 10000 + minor * 100 + patch. */
GALLOPER_API int32_t galloper_version(void);

/** The release in use, such as "1.0.0". The string is static, and never NULL. */
GALLOPER_API const char *galloper_version_string(void);

/** A static sentence that says what a status means. It is never NULL. */
GALLOPER_API const char *galloper_status_message(galloper_status status);

/**
 * Copies text so that it is safe to show on a terminal: line breaks and tabs become spaces, and
 * other control characters and invalid UTF-8 become U+FFFD. The library's own ids, names,
 * sentences and messages are safe already.
 */
GALLOPER_API galloper_status galloper_text_clean(const char *text, char *buffer, uint64_t capacity,
                                                 uint64_t *length);

GALLOPER_END_DECLS

#endif
