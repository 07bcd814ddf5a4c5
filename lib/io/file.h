/* Whole files, in and out, within a size limit. */
#ifndef GLPR_IO_FILE_H
#define GLPR_IO_FILE_H

#include "base/text.h"

galloper_status glpr_size_check(uint64_t size, uint64_t limit, galloper_error *error);

/* The caller frees `contents->bytes`, even after a failure. */
galloper_status glpr_file_read(const char *path, uint64_t limit, glpr_text *contents,
                               galloper_error *error);

/* Replaces a file with a text from the heap, and frees the text. After a failure the file is as it
 * was. */
galloper_status glpr_file_replace(const char *path, uint64_t limit, glpr_text *contents,
                                  galloper_error *error);

#endif
