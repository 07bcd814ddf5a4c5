/* The vectors and worked games of tests/data, which hold one JSON value a line. */
#ifndef TESTS_JSONL_H
#define TESTS_JSONL_H

#include <jansson.h>
#include <stdint.h>

/* The lines of a file under tests/data, as an array that is freed when the test ends. */
json_t *jsonl_load(const char *name);

/* A member that is a string; NULL if it is null or missing. */
const char *jsonl_text(const json_t *object, const char *key);

/* A member that is a number, or a 64-bit one in a string; 0 if it is missing. */
uint64_t jsonl_unsigned(const json_t *object, const char *key);

#endif
