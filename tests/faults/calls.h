/* Every public function, callable through one signature. write_calls.py makes the table. */
#ifndef TESTS_CALLS_H
#define TESTS_CALLS_H

#include <galloper/galloper.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    MOST_PARAMETERS = 8
};

typedef struct argument {
    void *pointer;
    int64_t number;
} argument;

typedef enum role {
    ROLE_NUMBER,
    ROLE_WIDE_NUMBER,
    ROLE_HANDLE,
    ROLE_CHANGED_HANDLE,
    ROLE_STRING,
    ROLE_DATA,
    ROLE_OUTPUT
} role;

typedef struct parameter {
    const char *name;
    const char *type; /* without "galloper_", const or stars */
    role role;
    bool nullable;
    int32_t highest;         /* of an enumeration; otherwise 0 */
    size_t size, reserved;   /* of a struct, and where its reserved space begins */
    void (*release)(void *); /* frees the handle that an output points to */
} parameter;

typedef struct function {
    const char *name; /* without "galloper_" */
    bool gives_status;
    /* One that gives no status is said to fail, with 1, if it gives NULL or a number below 1. */
    galloper_status (*call)(const argument *arguments);
    int count;
    parameter parameters[MOST_PARAMETERS];
} function;

extern const function functions[];
extern const int function_count;

#endif
