#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Whatever limit is asked for, so that lines and cells can be counted in 32 bits. */
enum {
    LARGEST_FILE = 512 * 1024 * 1024
};

enum {
    TRIES_AT_A_NAME = 1000
};

galloper_status glpr_size_check(uint64_t size, uint64_t limit, galloper_error *error)
{
    if (!limit)
        limit = GALLOPER_LIMIT_FILE;
    if (size > LARGEST_FILE)
        return GLPR_FAIL(error, GALLOPER_ERROR_LIMIT,
                         "the file is over %d bytes, which is the most that any limit allows",
                         LARGEST_FILE);
    if (size > limit)
        return GLPR_FAIL(error, GALLOPER_ERROR_LIMIT,
                         "the file is over the limit of %" PRIu64
                         " bytes; raise the limit if it is meant to be so large",
                         limit);
    return GALLOPER_OK;
}

static galloper_status system_failure(const char *doing, const char *path, int code,
                                      galloper_error *error)
{
    /* In the C locale, since the host's could give the reason in another language and encoding. */
    char reason[128] = "the system refused";
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (plain) {
        const locale_t hosts = uselocale(plain);
        (void)strerror_r(code, reason, sizeof reason);
        (void)uselocale(hosts);
        freelocale(plain);
    }
    glpr_explain(error, GALLOPER_ERROR_SYSTEM, "cannot %s %.300s: %s", doing, path, reason);
    if (error)
        error->system = code;
    return GALLOPER_ERROR_SYSTEM;
}

static galloper_status read_all(int file, const char *path, uint64_t limit, glpr_text *contents,
                                galloper_error *error)
{
    struct stat about;
    if (fstat(file, &about) == 0 && S_ISREG(about.st_mode))
        GLPR_TRY(glpr_size_check((uint64_t)about.st_size, limit, error));
    for (;;) {
        char chunk[8192];
        const ssize_t size = read(file, chunk, sizeof chunk);
        if (size < 0 && errno == EINTR)
            continue;
        if (size < 0)
            return system_failure("read", path, errno, error);
        glpr_put_bytes(contents, chunk, (size_t)size);
        if (contents->failed)
            return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
        if (size == 0)
            return GALLOPER_OK;
        /* A pipe has no size until it is read. */
        GLPR_TRY(glpr_size_check(contents->length, limit, error));
    }
}

galloper_status glpr_file_read(const char *path, uint64_t limit, glpr_text *contents,
                               galloper_error *error)
{
    *contents = GLPR_TEXT_ON_HEAP;
    if (!path)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return system_failure("read", path, errno, error);
    const galloper_status status = read_all(file, path, limit, contents, error);
    (void)close(file);
    return status;
}

/* These three return 0, or an errno. */

static int write_all(int file, const glpr_text *contents)
{
    for (size_t done = 0; done < contents->length;) {
        const ssize_t size = write(file, contents->bytes + done, contents->length - done);
        if (size < 0 && errno != EINTR)
            return errno;
        done += size < 0 ? 0 : (size_t)size;
    }
    return fsync(file) == 0 ? 0 : errno;
}

static int open_beside(const char *folder, char name[PATH_MAX], int *file)
{
    for (int i = 0; i < TRIES_AT_A_NAME; i++) {
        glpr_text text = glpr_text_in(name, PATH_MAX);
        glpr_put_format(&text, "%s.galloper-%ld-%d.tmp", folder, (long)getpid(), i);
        if (glpr_text_end(&text, NULL) != GALLOPER_OK)
            return ENAMETOOLONG;
        *file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (*file >= 0)
            return 0;
        if (errno != EEXIST)
            return errno;
    }
    return EEXIST;
}

static int replace(const char *path, const struct stat *old, const glpr_text *contents)
{
    const char *slash = strrchr(path, '/');
    char folder[PATH_MAX];
    glpr_text text = GLPR_TEXT_IN(folder);
    glpr_put_bytes(&text, slash ? path : "./", slash ? (size_t)(slash + 1 - path) : 2);

    char temporary[PATH_MAX];
    int file = -1;
    int code = open_beside(folder, temporary, &file);
    if (code)
        return code;
    if (old)
        (void)fchmod(file, old->st_mode & 0777);
    code = write_all(file, contents);
    if (close(file) != 0 && !code)
        code = errno;
    if (!code && rename(temporary, path) != 0)
        code = errno;
    if (code) {
        (void)unlink(temporary);
        return code;
    }
    /* The new name is in place already; this only hastens it to the disk. */
    const int directory = open(folder, O_RDONLY | O_CLOEXEC);
    if (directory >= 0) {
        (void)fsync(directory);
        (void)close(directory);
    }
    return 0;
}

static galloper_status write_file(const char *path, uint64_t limit, const glpr_text *contents,
                                  galloper_error *error)
{
    if (!path)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (contents->failed)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    GLPR_TRY(glpr_size_check(contents->length, limit, error));

    /* A rename would replace a link, a device or a read-only file, so each is seen to first. */
    char resolved[PATH_MAX];
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    int code = 0;
    if (exists && !S_ISREG(old.st_mode))
        code = S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP;
    else if (exists && (access(path, W_OK) != 0 || !realpath(path, resolved)))
        code = errno;
    else
        code = exists ? replace(resolved, &old, contents) : replace(path, NULL, contents);
    return code ? system_failure("write", path, code, error) : GALLOPER_OK;
}

galloper_status glpr_file_replace(const char *path, uint64_t limit, glpr_text *contents,
                                  galloper_error *error)
{
    const galloper_status status = write_file(path, limit, contents, error);
    free(contents->bytes);
    return status;
}
