/* Messages on standard error, and the ways in which the command ends. */
#ifndef CLI_FAIL_H
#define CLI_FAIL_H

#include <galloper/galloper.h>
#include <stddef.h>

#if defined(__GNUC__)
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#define VPRINTF_LIKE(at) __attribute__((format(printf, at, 0)))
#else
#define VPRINTF_LIKE(at)
#define PRINTF_LIKE(at)
#endif

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof(array)[0]))

enum {
    EXIT_BAD_INPUT = 1,
    EXIT_BAD_USAGE = 2
};

/* Each of these writes one line. It is cleaned, so it may quote anything that a user gave. */
PRINTF_LIKE(1) void remark(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void fail(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void fail_usage(const char *format, ...);

/* Names the subcommand whose help fail_usage() points to. */
void fail_usage_of(const char *subcommand);

/* Fails unless a call succeeded, with the status's own sentence or with the error's. */
void must(galloper_status status);
void must_explained(galloper_status status, const galloper_error *error);

/* As realloc() for an array, but it fails rather than return NULL. */
void *resize(void *memory, size_t count, size_t size);

/* Fails if anything written to standard output so far did not get there. */
void flush_output(void);

#endif
