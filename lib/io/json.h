/* Writing JSON. A key is NULL inside an array, and commas look after themselves. */
#ifndef GLPR_IO_JSON_H
#define GLPR_IO_JSON_H

#include "base/pool.h"

#include <galloper/odds.h>

typedef struct glpr_json {
    glpr_text text;
    glpr_pool *pool; /* for texts on their way in */
    bool follows;    /* something stands before the next value */
} glpr_json;

/* `bracket` is one of {, [, } and ]. */
void glpr_json_open(glpr_json *out, const char *key, char bracket);
void glpr_json_close(glpr_json *out, char bracket);

/* NULL gives null. */
void glpr_json_text(glpr_json *out, const char *key, const char *text);
void glpr_json_number(glpr_json *out, const char *key, int32_t number);
void glpr_json_number_or_null(glpr_json *out, const char *key, int32_t number);
void glpr_json_switch(glpr_json *out, const char *key, bool on);
void glpr_json_fraction(glpr_json *out, const char *key, galloper_fraction fraction);

/* NULL gives null. */
void glpr_json_real(glpr_json *out, const char *key, const double *number);

/* One that may pass 53 bits goes `as_text`, since many readers would round it. */
void glpr_json_wide(glpr_json *out, const char *key, uint64_t number, bool as_text);

/* Members that were written earlier. */
void glpr_json_members(glpr_json *out, const char *members);

/* Ends a public call with JSON that is on the heap, and frees that and the pool. */
galloper_status glpr_json_give(glpr_json *out, char *buffer, uint64_t capacity, uint64_t *length);

#endif
