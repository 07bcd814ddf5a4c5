/*
 * The wrapping of saves and tallies: a first line with the format, a short check at the end of
 * every other line, and a closing line with a digest of them all.
 */
#ifndef GLPR_IO_SEAL_H
#define GLPR_IO_SEAL_H

#include "io/decode.h"

typedef struct glpr_format {
    const char *name; /* as in "galloper save 1" */
    int32_t version;
} glpr_format;

/* Whether a text is a save or a tally, whatever has become of its first line. */
bool glpr_looks_sealed(const char *text);

/* Wraps lines from the heap, and frees them. The result is on the heap too. */
glpr_text glpr_seal(glpr_format format, glpr_text *lines);

/* The body of a public `_write`: gives a sealed text if it is within the limit, and frees it. */
galloper_status glpr_give_sealed(glpr_text *sealed, uint64_t limit, char *buffer, uint64_t capacity,
                                 uint64_t *length);

/*
 * Takes the wrapping off a decoded text in place, with what a mailer has added, and ends the text
 * before the first line that is wrong. `damage` says which that is, or has GALLOPER_OK. Lines keep
 * their numbers. It fails only for a text of another kind, or of a newer format.
 */
galloper_status glpr_unseal(glpr_format format, char *text, glpr_lines *lines,
                            galloper_error *damage, galloper_error *error);

#endif
