#include "io/file.h"

#include "base/digest.h"
#include "platform/platform.h"

#include <errno.h>
#include <galloper/store.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Whatever limit is asked for, so that lines and cells can be counted in 32 bits. */
enum {
    LARGEST_FILE = 512 * 1024 * 1024
};

enum {
    CHUNK = 8192
};

galloper_status glpr_size_check(uint64_t size, uint64_t limit, galloper_error *error)
{
    if (!limit)
        limit = GALLOPER_LIMIT_FILE;
    if (size > LARGEST_FILE)
        return GLPR_FAIL(error, GALLOPER_ERROR_LIMIT,
                         "the file is over %d bytes, which is the most that any limit allows",
                         LARGEST_FILE);
    if (size <= limit)
        return GALLOPER_OK;
    glpr_explain(error, GALLOPER_ERROR_LIMIT,
                 "the file is over the limit of %" PRIu64
                 " bytes; raise the limit if it is meant to be so large",
                 limit);
    if (error)
        error->remedy = GALLOPER_REMEDY_LIMIT;
    return GALLOPER_ERROR_LIMIT;
}

static galloper_status system_failure(const char *doing, const char *path, int code,
                                      galloper_error *error)
{
    char reason[128] = "the operating system refused";
    glpr_platform_explain(code, reason, sizeof reason);
    glpr_explain(error, GALLOPER_ERROR_SYSTEM, "cannot %s %.300s: %s", doing, path,
                 code == EBUSY ? "another program is using it" : reason);
    if (error)
        error->system = code;
    return GALLOPER_ERROR_SYSTEM;
}

static galloper_status read_all(glpr_platform_file file, const char *path, uint64_t limit,
                                glpr_text *contents, galloper_error *error)
{
    for (;;) {
        char chunk[CHUNK];
        size_t size = 0;
        const int code = glpr_platform_read(file, chunk, sizeof chunk, &size);
        if (code)
            return system_failure("read", path, code, error);
        glpr_put_bytes(contents, chunk, size);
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
    uint64_t size = 0;
    if (glpr_platform_size(path, &size) == 0)
        GLPR_TRY(glpr_size_check(size, limit, error));
    glpr_platform_file file = 0;
    const int code = glpr_platform_open(path, &file);
    if (code)
        return system_failure("read", path, code, error);
    const galloper_status status = read_all(file, path, limit, contents, error);
    glpr_platform_close(file);
    return status;
}

static galloper_status write_file(const char *path, uint64_t limit, const glpr_text *contents,
                                  galloper_error *error)
{
    if (!path)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (contents->failed)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    GLPR_TRY(glpr_size_check(contents->length, limit, error));
    const int code = glpr_platform_replace(
        path, &(glpr_replacement){.bytes = contents->bytes, .size = contents->length});
    return code ? system_failure("write", path, code, error) : GALLOPER_OK;
}

galloper_status glpr_file_replace(const char *path, uint64_t limit, glpr_text *contents,
                                  galloper_error *error)
{
    const galloper_status status = write_file(path, limit, contents, error);
    free(contents->bytes);
    return status;
}

static galloper_stamp stamp_from(glpr_digest *digest, uint64_t size)
{
    galloper_stamp stamp = {.size = size};
    if (size)
        (void)crypto_generichash_final(&digest->state, (unsigned char *)stamp.digest,
                                       sizeof stamp.digest);
    return stamp;
}

/* Returns 0, or an errno. The digest has just been begun. */
static int take_stamp(const char *path, glpr_digest *digest, galloper_stamp *stamp)
{
    glpr_platform_file file = 0;
    int code = glpr_platform_size(path, &(uint64_t){0});
    if (!code)
        code = glpr_platform_open(path, &file);
    if (code == ENOENT)
        *stamp = (galloper_stamp){0};
    if (code)
        return code == ENOENT ? 0 : code;

    char chunk[CHUNK];
    uint64_t total = 0;
    for (size_t size = 0; !(code = glpr_platform_read(file, chunk, sizeof chunk, &size)) && size;
         total += size)
        (void)crypto_generichash_update(&digest->state, (const unsigned char *)chunk, size);
    glpr_platform_close(file);
    if (!code)
        *stamp = stamp_from(digest, total);
    return code;
}

galloper_status galloper_file_stamp(const char *path, galloper_stamp *stamp, galloper_error *error)
{
    if (!path || !stamp)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    glpr_digest digest;
    if (glpr_digest_begin(&digest) != GALLOPER_OK)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_SYSTEM);
    const int code = take_stamp(path, &digest, stamp);
    return code ? system_failure("read", path, code, error) : GALLOPER_OK;
}

typedef struct stamp_check {
    glpr_digest digest;
    const char *path;
    const galloper_stamp *expected;
    int code; /* Why the file could not be read. */
} stamp_check;

static bool is_as_expected(void *context)
{
    stamp_check *check = context;
    galloper_stamp found;
    check->code = take_stamp(check->path, &check->digest, &found);
    return !check->code && memcmp(&found, check->expected, sizeof found) == 0;
}

galloper_status galloper_file_replace(const char *path, const void *bytes, uint64_t size,
                                      const galloper_stamp *expected, galloper_stamp *written,
                                      galloper_error *error)
{
    if (!path || !bytes || !expected || !written)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!GLPR_RESERVED_IS_ZERO(expected))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_RESERVED);
    GLPR_TRY(glpr_size_check(size, LARGEST_FILE, error));
    glpr_digest digest;
    if (glpr_digest_begin(&digest) != GALLOPER_OK)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_SYSTEM);

    stamp_check check = {digest, path, expected, 0};
    const int code = glpr_platform_replace(
        path, &(glpr_replacement){bytes, (size_t)size, is_as_expected, &check});
    if (check.code)
        return system_failure("read", path, check.code, error);
    if (code == ECANCELED)
        return GLPR_FAIL(error, GALLOPER_ERROR_CHANGED, "something else has changed %.300s", path);
    if (code)
        return system_failure("write", path, code, error);
    (void)crypto_generichash_update(&digest.state, bytes, size);
    *written = stamp_from(&digest, size);
    return GALLOPER_OK;
}
