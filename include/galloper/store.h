/**
 * @file
 * Files that several programs may write.
 *
 * To keep a game in a file without ever writing over another program's steps, take the file's
 * stamp, load the game, and after each step give galloper_game_write()'s text and the stamp to
 * galloper_file_replace(). A host of a table gives galloper_table_to_text()'s text instead.
 */
#ifndef GALLOPER_STORE_H
#define GALLOPER_STORE_H

#include <galloper/base.h>

GALLOPER_BEGIN_DECLS

/** A fingerprint of what a file holds. A missing file and an empty one both have `{0}`. */
typedef struct galloper_stamp {
    uint64_t size;       /**< The file's size in bytes. */
    uint64_t digest[4];  /**< A digest of its bytes. */
    int32_t reserved[2]; /**< For later releases. */
} galloper_stamp;

/** Takes a file's stamp. A folder, a pipe or a device has none, and is not read. */
GALLOPER_API galloper_status galloper_file_stamp(const char *path, galloper_stamp *stamp,
                                                 galloper_error *error);

/**
 * Replaces a file atomically, as every `_save` does, but only if nothing else has changed it.
 * Galloper's other writers, in any process, are locked out from the check to the end of the write.
 * @param bytes What it is to hold.
 * @param expected The stamp that it must have now.
 * @param written Receives the new stamp. It may be the same struct as @p expected.
 * @return ::GALLOPER_ERROR_CHANGED if the file could be written, but has another stamp.
 */
GALLOPER_API galloper_status galloper_file_replace(const char *path, const void *bytes,
                                                   uint64_t size, const galloper_stamp *expected,
                                                   galloper_stamp *written, galloper_error *error);

GALLOPER_END_DECLS

#endif
