/*
 * Strings that nobody has to free. Each lasts until text_release() goes back past it, which main()
 * does at the end. They are for the main thread alone.
 */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include "cli/fail.h"

#include <stdbool.h>

/* A long loop takes a mark before each round and releases to it afterwards. */
size_t text_mark(void);
void text_release(size_t mark);

/* Room for `length` bytes and a NUL. */
char *text_room(uint64_t length);

/* An array that lasts as text does. */
void *pooled_array(size_t count, size_t size);

/* Declares `name`, holding the text of a library call that ends in buffer, capacity and length. */
#define FETCH_TEXT(name, function, ...)                                                            \
    uint64_t name##_length = 0;                                                                    \
    must(function(__VA_ARGS__, NULL, 0, &name##_length));                                          \
    char *const name = text_room(name##_length);                                                   \
    must(function(__VA_ARGS__, name, name##_length + 1, NULL))

PRINTF_LIKE(1) char *text_format(const char *format, ...);

/* The two with a separator between them, or just the one that is not empty. */
const char *text_join(const char *first, const char *separator, const char *second);

/* Such as "1 chit" or "3 chits". */
const char *counted(int32_t count, const char *noun);

/* What a user gave, made safe for a terminal and for JSON. */
const char *text_clean(const char *text);

/* Whether two strings are the same but for ASCII case, in every locale. */
bool text_same(const char *first, const char *second);
bool text_starts(const char *text, const char *prefix);

/* Reads decimal digits and nothing else. */
bool text_to_number(const char *text, uint64_t *number);

/* Cuts a copy of the text at each run of separators. Returns the count, even if over `capacity`. */
int32_t text_split(const char *text, const char *separators, const char **words, int32_t capacity);

/* A setting, as text and as a number. */
const char *rules_text(const galloper_rules *rules, const char *key);
int32_t rules_number(const galloper_rules *rules, const char *key);

/* The word at a place, from 1, in a list setting such as "ladder". */
const char *rules_word(const galloper_rules *rules, const char *key, int32_t place);

/* A length in the rules' unit. */
const char *length_text(const galloper_rules *rules, galloper_length length);

/* A column, such as "id" or "name", of a piece, a side or an objective. */
const char *scenario_text(const galloper_scenario *scenario, galloper_part part, int32_t index,
                          const char *column);
int32_t scenario_count(const galloper_scenario *scenario, galloper_part part);

#endif
