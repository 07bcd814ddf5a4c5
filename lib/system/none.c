/* For a system with no files, such as WebAssembly. Its hosts use `_read` and `_write`. */
#include "system/system.h"

#include "base/text.h"

#include <errno.h>

/* NOLINTBEGIN(readability-non-const-parameter): other systems write to these. */

int glpr_system_size(const char *path, uint64_t *size)
{
    (void)path, (void)size;
    return ENOSYS;
}

int glpr_system_open(const char *path, glpr_system_file *file)
{
    (void)path, (void)file;
    return ENOSYS;
}

int glpr_system_read(glpr_system_file file, char *buffer, size_t capacity, size_t *size)
{
    (void)file, (void)buffer, (void)capacity, (void)size;
    return ENOSYS;
}

/* NOLINTEND(readability-non-const-parameter) */

void glpr_system_close(glpr_system_file file)
{
    (void)file;
}

int glpr_system_replace(const char *path, const glpr_replacement *with)
{
    (void)path, (void)with;
    return ENOSYS;
}

void glpr_system_explain(int code, char *words, size_t capacity)
{
    (void)code;
    (void)glpr_text_give("this system has no files", words, capacity, NULL);
}
