#include "io/seal.h"

#include "base/digest.h"
#include "base/number.h"
#include "base/words.h"
#include "io/file.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHECK_SIZE = sizeof " #ffff" - 1,
    CLOSING_DIGITS = 16
};

/* What a mailer puts before each line that it quotes. */
static const char quoting[] = "> |\t";

typedef struct checks {
    glpr_digest digest;
    uint32_t lines;
    char quote[32]; /* what stands before the first line, and so before the others */
    size_t quote_size;
} checks;

/* It covers the line's number too, so a line that is lost, doubled or moved shows at once. */
static void make_check(const checks *so_far, const char *line, size_t size,
                       char check[CHECK_SIZE + 1])
{
    uint32_t hash = GLPR_QUICK_HASH_START;
    for (int byte = 0; byte < 4; byte++)
        hash = glpr_quick_hash(hash, (unsigned char)((so_far->lines + 1) >> 8 * byte));
    for (size_t i = 0; i < size; i++)
        hash = glpr_quick_hash(hash, (unsigned char)line[i]);
    glpr_text text = glpr_text_in(check, CHECK_SIZE + 1);
    glpr_put_format(&text, " #%04x", (unsigned)((hash ^ hash >> 16) & 0xFFFF));
}

static void count_line(checks *so_far, const char *line)
{
    so_far->lines++;
    glpr_digest_string(&so_far->digest, line);
}

static void put_closing(glpr_text *text, checks *so_far)
{
    char hex[GLPR_DIGEST_DIGITS + 1];
    glpr_digest_end(&so_far->digest, hex);
    glpr_put_format(text, "end %.*s", CLOSING_DIGITS, hex);
}

glpr_text glpr_seal(glpr_format format, glpr_text *lines)
{
    glpr_text sealed = GLPR_TEXT_ON_HEAP;
    checks so_far = {.lines = 0};
    sealed.failed = lines->failed || glpr_digest_begin(&so_far.digest) != GALLOPER_OK;
    if (!sealed.failed) {
        glpr_put_format(&sealed, "galloper %s %d\n", format.name, format.version);
        glpr_lines rest = {lines->bytes, 0};
        for (const char *line; (line = glpr_cut_line(&rest)) != NULL;) {
            char check[CHECK_SIZE + 1];
            make_check(&so_far, line, strlen(line), check);
            count_line(&so_far, line);
            glpr_put(&sealed, line);
            glpr_put(&sealed, check);
            glpr_put(&sealed, "\n");
        }
        put_closing(&sealed, &so_far);
        glpr_put(&sealed, "\n");
    }
    free(lines->bytes);
    return sealed;
}

galloper_status glpr_give_sealed(glpr_text *sealed, uint64_t limit, char *buffer, uint64_t capacity,
                                 uint64_t *length)
{
    galloper_status status =
        sealed->failed ? GALLOPER_ERROR_MEMORY : glpr_size_check(sealed->length, limit, NULL);
    if (status == GALLOPER_OK)
        status = glpr_text_give(sealed->bytes, buffer, capacity, length);
    free(sealed->bytes);
    return status;
}

bool glpr_looks_sealed(const char *text)
{
    return strstr(text, "[rules] #") && strstr(text, "[roster] #");
}

/* What follows "galloper NAME " in a line that begins so, quoted or not; otherwise NULL. */
static const char *version_in(const char *line, glpr_format format)
{
    char opening[32];
    glpr_text text = GLPR_TEXT_IN(opening);
    glpr_put_format(&text, "galloper %s ", format.name);
    line = glpr_skip_spaces(line + strspn(line, quoting));
    if (strncmp(line, opening, text.length) != 0)
        return NULL;
    /* A greeting may begin with the same words, but goes on. */
    const char *version = glpr_skip_spaces(line + text.length);
    return strcspn(version, " ") < glpr_trimmed_size(version) ? NULL : version;
}

static galloper_status refuse_beginning(glpr_format format, bool looks_sealed,
                                        galloper_error *error)
{
    if (!looks_sealed)
        return GLPR_FAIL(error, GALLOPER_ERROR_SYNTAX,
                         "this is not a %s, which would begin \"galloper %s\"", format.name,
                         format.name);
    glpr_explain(error, GALLOPER_ERROR_DAMAGED,
                 "a %s begins \"galloper %s 1\", or with a later number; put that line back",
                 format.name, format.name);
    glpr_error_locate(error, 1, 0);
    return GALLOPER_ERROR_DAMAGED;
}

/* Passes over any greeting, and reads the first line. */
static galloper_status check_format(glpr_format format, glpr_lines *lines, checks *so_far,
                                    galloper_error *error)
{
    const bool is_other_kind =
        strncmp(glpr_skip_spaces(lines->rest), "galloper ", strlen("galloper ")) == 0;
    const bool looks_sealed = glpr_looks_sealed(lines->rest);
    char *line = glpr_cut_line(lines);
    while (line && !version_in(line, format))
        line = glpr_cut_line(lines);
    if (!line)
        return refuse_beginning(format, looks_sealed && !is_other_kind, error);
    line[glpr_trimmed_size(line)] = '\0';
    const char *number = version_in(line, format) ? version_in(line, format) : "";
    so_far->quote_size = strspn(line, quoting) < sizeof so_far->quote ? strspn(line, quoting) : 0;
    memcpy(so_far->quote, line, so_far->quote_size);

    uint64_t version = 0;
    galloper_status status = GALLOPER_OK;
    if (!glpr_unsigned_parse(number, &version) || !version)
        status = GLPR_FAIL(error, GALLOPER_ERROR_DAMAGED, "the number of the format is damaged");
    else if (version > (uint64_t)format.version)
        status = GLPR_FAIL(
            error, GALLOPER_ERROR_NEWER,
            "this %s is in format %s, and needs a newer Galloper; this one reads up to format %d",
            format.name, number, format.version);
    if (status != GALLOPER_OK)
        glpr_error_locate(error, lines->line, 0);
    return status;
}

/* The next line, without its quoting or the spaces at its end. */
static char *cut_bare_line(const checks *so_far, glpr_lines *lines)
{
    char *line = glpr_cut_line(lines);
    if (!line)
        return NULL;
    line[glpr_trimmed_size(line)] = '\0';
    size_t same = 0;
    while (same < so_far->quote_size && line[same] == so_far->quote[same])
        same++;
    return same == so_far->quote_size || !line[same] ? line + same : line;
}

static bool ends_in_check(const char *line, size_t size)
{
    return size >= CHECK_SIZE && strncmp(line + size - CHECK_SIZE, " #", 2) == 0 &&
           strspn(line + size - CHECK_SIZE + 2, "0123456789abcdef") == CHECK_SIZE - 2;
}

/* Joins a line that a mailer has wrapped, and cuts off its check; false if that is wrong. */
static bool cut_check(checks *so_far, char *line, glpr_lines *lines)
{
    size_t size = strlen(line);
    for (const char *more;
         !ends_in_check(line, size) && (more = cut_bare_line(so_far, lines)) != NULL;) {
        const size_t more_size = strlen(more);
        memmove(line + size + 1, more, more_size + 1);
        line[size] = ' ';
        size += more_size + 1;
    }
    if (!ends_in_check(line, size))
        return false;
    char wanted[CHECK_SIZE + 1];
    size -= CHECK_SIZE;
    make_check(so_far, line, size, wanted);
    if (strcmp(line + size, wanted) != 0)
        return false;
    line[size] = '\0';
    count_line(so_far, line);
    return true;
}

/* A signature may follow, but nothing that could be more of the game. */
static const char *fault_in_closing(checks *so_far, const char *line, glpr_lines *lines)
{
    char closing[CLOSING_DIGITS + 8];
    glpr_text text = GLPR_TEXT_IN(closing);
    put_closing(&text, so_far);
    if (strcmp(line, closing) != 0)
        return "the closing line does not match the lines above it; some are lost or changed";
    for (const char *after; (after = cut_bare_line(so_far, lines)) != NULL;)
        if (ends_in_check(after, strlen(after)))
            return "there is more after the closing line: another game, or part of one; keep only "
                   "one";
    return NULL;
}

/* Packs the sound lines down to `*out`, and says what is wrong with the line after them. */
static const char *first_fault(checks *so_far, glpr_lines *lines, char **out)
{
    for (char *line; (line = cut_bare_line(so_far, lines)) != NULL;) {
        const int32_t number = lines->line;
        const bool is_last = !*lines->rest;
        if (strncmp(line, "end ", 4) == 0 && !strchr(line, '#') && !strchr(line + 4, ' '))
            return fault_in_closing(so_far, line, lines);
        if (*line && !cut_check(so_far, line, lines)) {
            lines->line = number;
            return is_last ? "the file is cut off in this line"
                           : "this line is not as it was saved, or one before it is lost";
        }

        const size_t size = strlen(line);
        memmove(*out, line, size);
        *out += size;
        *(*out)++ = '\n';
    }
    lines->line++;
    return "the file is cut off here: it has no closing line";
}

galloper_status glpr_unseal(glpr_format format, char *text, glpr_lines *lines,
                            galloper_error *damage, galloper_error *error)
{
    glpr_lines sealed = {text, 0};
    checks so_far = {.lines = 0};
    GLPR_TRY(check_format(format, &sealed, &so_far, error));
    if (glpr_digest_begin(&so_far.digest) != GALLOPER_OK)
        return GLPR_FAIL(error, GALLOPER_ERROR_SYSTEM, "libsodium could not start");

    /* The first line's room keeps the packed lines behind those still to be read. */
    *lines = (glpr_lines){text, sealed.line};
    const char *fault = first_fault(&so_far, &sealed, &text);
    *text = '\0';
    *damage = (galloper_error){0};
    if (fault) {
        glpr_explain(damage, GALLOPER_ERROR_DAMAGED, "%s", fault);
        glpr_error_locate(damage, sealed.line, 0);
    }
    return GALLOPER_OK;
}
