/* Building text, in a caller's buffer or on the heap. */
#ifndef GLPR_BASE_TEXT_H
#define GLPR_BASE_TEXT_H

#include "base/error.h"

typedef struct glpr_text {
    char *bytes;
    size_t capacity;
    size_t length; /* of all that was put, whether or not it fitted */
    bool grows;    /* the bytes are on the heap, and the text's user frees them */
    bool failed;
} glpr_text;

/* The buffer is a valid string after every put. */
glpr_text glpr_text_in(char *buffer, uint64_t capacity);

#define GLPR_TEXT_IN(array) glpr_text_in(array, sizeof(array))
#define GLPR_TEXT_ON_HEAP ((glpr_text){.grows = true})

void glpr_put_bytes(glpr_text *text, const char *bytes, size_t size);
void glpr_put(glpr_text *text, const char *string);
void glpr_put_character(glpr_text *text, uint32_t character);
GLPR_PRINTF(2) void glpr_put_format(glpr_text *text, const char *format, ...);

/* "1 point", "2 points". */
void glpr_put_counted(glpr_text *text, int32_t count, const char *noun);

/* What goes before an item of a list such as "a, b and c". */
void glpr_put_list_break(glpr_text *text, int32_t index, int32_t count, const char *conjunction);

/* As galloper_text_clean(), for `size` bytes; a note may keep its line breaks. */
void glpr_put_clean(glpr_text *text, const char *string, size_t size, bool keep_lines);

/* Ends a public call that gives text: sets `*length` and returns the call's status. */
galloper_status glpr_text_end(glpr_text *text, uint64_t *length);

/* The whole of such a call, for a string that is ready. */
galloper_status glpr_text_give(const char *string, char *buffer, uint64_t capacity,
                               uint64_t *length);

static inline const char *glpr_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
