/* What the libFuzzer targets share. Each checks the library's promises, not only that it lives. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <galloper/galloper.h>
#include <stdbool.h>
#include <stddef.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#define require(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
#define require_ok(call) require((call) == GALLOPER_OK)
_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

/* Whether a call succeeded. If not, its error must have the status and a clean sentence. */
bool is_accepted(galloper_status status, const galloper_error *error);

/* The bytes, with a NUL after them. The caller frees it. */
char *string_of(const uint8_t *bytes, size_t size);

/* Sets `char *text` from `function(..., buffer, capacity, length)`. The caller frees it. */
#define TAKE_TEXT(text, function, ...)                                                             \
    do {                                                                                           \
        uint64_t length = 0;                                                                       \
        require_ok(function(__VA_ARGS__, NULL, 0, &length));                                       \
        (text) = room_for(length);                                                                 \
        require_ok(function(__VA_ARGS__, text, length + 1, NULL));                                 \
    } while (0)
char *room_for(uint64_t length);

/* These two free their texts. */
void require_same(char *one, char *other);
void require_clean(char *text);

/* A changed save or tally, with its checks put right so that the reader looks further. */
char *resealed(const char *format, const uint8_t *bytes, size_t size);

/* Asks a game all that a host would show after a step, and checks the answers. */
void look_over(const galloper_game *game);

/* A game must be written as a save that reads back to the same state and the same text. */
void require_save_reads_back(const galloper_game *game);

/* Likewise a table, which must then give the same reply. */
void require_table_reads_back(galloper_table *table);

#endif
