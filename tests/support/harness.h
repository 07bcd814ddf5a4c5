/* The harness of the C tests. A suite is one file of TESTs, named in tests/meson.build. */
#ifndef TESTS_HARNESS_H
#define TESTS_HARNESS_H

#include <check.h>
#include <galloper/galloper.h>
#include <stddef.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A test that Check runs `count` times, each in a process of its own, with `_i` from 0. */
#define TEST_EACH(name, count)                                                                     \
    static const TTest *name;                                                                      \
    __attribute__((constructor)) static void enrol_##name(void)                                    \
    {                                                                                              \
        harness_enrol(name, count);                                                                \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

/* Check's own assertions write to a file even when they hold. These are cheap enough for loops. */
#define HERE __FILE__, __LINE__
#define assert_that(condition) harness_int(HERE, #condition, (condition) ? 1 : 0, 1)
#define assert_int(actual, expected)                                                               \
    harness_int(HERE, #actual, (int64_t)(actual), (int64_t)(expected))
#define assert_status(call, expected) harness_status(HERE, #call, call, expected)
#define assert_ok(call) harness_status(HERE, #call, call, GALLOPER_OK)
#define assert_text(actual, expected) harness_text(HERE, actual, expected)
#define assert_contains(text, part) harness_contains(HERE, text, part)

/* Calls `function(..., &error)`, which must fail with `status` and a message that holds `part`. */
#define assert_error(status, part, function, ...)                                                  \
    harness_error(HERE, function(__VA_ARGS__, harness_new_error()), status, part)

/* TEXT(f, ...) is the text from `f(..., buffer, capacity, length)`. It outlasts 15 more. */
#define TEXT(...) HARNESS_TEXT(HARNESS_FRESH(__COUNTER__), __VA_ARGS__)

/* NUMBER(f, ...) is the number from `f(..., &value)`. */
#define NUMBER(...) HARNESS_NUMBER(HARNESS_FRESH(__COUNTER__), __VA_ARGS__)

/* As printf. The text lasts as one from TEXT() does. */
__attribute__((format(printf, 1, 2))) const char *format(const char *pattern, ...);

/* Says what a loop is at, as printf. An assertion that fails shows it. */
__attribute__((format(printf, 1, 2))) void context(const char *pattern, ...);

/* The path of a file in the source tree, such as "scenarios/tape.csv". It lasts as TEXT() does. */
const char *source_path(const char *relative);

/* The text of a file. It lasts until the test ends. */
const char *file_text(const char *path);

/* The same for a file in tests/data, such as "1.1/foy.officer". */
const char *data_text(const char *name);

/* Calls `release(thing)` when the test ends, and gives `thing` back. */
void *at_end(void *thing, void (*release)(void *));

/* The rest serves the macros above. */
enum {
    HARNESS_BUFFER = 65536
};

/*
 * Each use has a variable of its own, so that one can be an argument of another. Clang calls
 * __COUNTER__ an extension, and does not let __extension__ excuse it.
 */
#if defined(__clang__)
#if __has_warning("-Wc2y-extensions")
#pragma clang diagnostic ignored "-Wc2y-extensions"
#endif
#endif
#define HARNESS_FRESH(counter) HARNESS_PASTE(fresh_, counter)
#define HARNESS_PASTE(a, b) a##b
#define HARNESS_TEXT(text, function, ...)                                                          \
    __extension__({                                                                                \
        char *const text = harness_new_buffer();                                                   \
        harness_status(HERE, #function, function(__VA_ARGS__, text, HARNESS_BUFFER, NULL), 0);     \
        (const char *)(text);                                                                      \
    })
#define HARNESS_NUMBER(number, function, ...)                                                      \
    __extension__({                                                                                \
        int32_t number = 0;                                                                        \
        harness_status(HERE, #function, function(__VA_ARGS__, &(number)), 0);                      \
        number;                                                                                    \
    })

void harness_enrol(const TTest *test, int count);
void harness_int(const char *file, int line, const char *code, int64_t actual, int64_t expected);
void harness_status(const char *file, int line, const char *code, galloper_status actual,
                    galloper_status expected);
void harness_text(const char *file, int line, const char *actual, const char *expected);
void harness_contains(const char *file, int line, const char *text, const char *part);
galloper_error *harness_new_error(void);
const galloper_error *harness_error(const char *file, int line, galloper_status actual,
                                    galloper_status expected, const char *part);
char *harness_new_buffer(void);

#endif
