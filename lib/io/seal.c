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

typedef struct checks {
    glpr_digest digest;
    uint32_t lines;
} checks;

/* It covers the line's number too, so a line that is lost, doubled or moved shows at once. */
static void check_line(checks *so_far, const char *line, char check[CHECK_SIZE + 1])
{
    uint32_t hash = GLPR_QUICK_HASH_START;
    so_far->lines++;
    for (int byte = 0; byte < 4; byte++)
        hash = glpr_quick_hash(hash, (unsigned char)(so_far->lines >> 8 * byte));
    for (const char *at = line; *at; at++)
        hash = glpr_quick_hash(hash, (unsigned char)*at);
    glpr_text text = glpr_text_in(check, CHECK_SIZE + 1);
    glpr_put_format(&text, " #%04x", (unsigned)((hash ^ hash >> 16) & 0xFFFF));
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
            check_line(&so_far, line, check);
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

static galloper_status check_format(glpr_format format, glpr_lines *lines, galloper_error *error)
{
    const bool looks_sealed = glpr_looks_sealed(lines->rest);
    char *line;
    do
        line = glpr_cut_line(lines);
    while (line && !*glpr_skip_spaces(line));

    const char *words[3] = {"", "", ""};
    for (int32_t i = 0; line && i < GLPR_COUNT(words) && *glpr_skip_spaces(line); i++)
        words[i] = glpr_cut_word(&line, "");
    const bool is_ours = strcmp(words[0], "galloper") == 0;
    if (!is_ours && looks_sealed) {
        glpr_explain(error, GALLOPER_ERROR_DAMAGED,
                     "a %s begins \"galloper %s 1\", or has a later number; mend this line",
                     format.name, format.name);
        glpr_error_locate(error, lines->line, 0);
        return GALLOPER_ERROR_DAMAGED;
    }
    if (!is_ours || strcmp(words[1], format.name) != 0)
        return GLPR_FAIL(error, GALLOPER_ERROR_SYNTAX,
                         "this is not a %s, which would begin \"galloper %s\"", format.name,
                         format.name);

    uint64_t version = 0;
    galloper_status status = GALLOPER_OK;
    if (!glpr_unsigned_parse(words[2], &version) || !version)
        status = GLPR_FAIL(error, GALLOPER_ERROR_DAMAGED, "the number of the format is damaged");
    else if (version > (uint64_t)format.version)
        status = GLPR_FAIL(
            error, GALLOPER_ERROR_NEWER,
            "this %s is in format %s, and needs a newer Galloper; this one reads up to format %d",
            format.name, words[2], format.version);
    if (status != GALLOPER_OK)
        glpr_error_locate(error, lines->line, 0);
    return status;
}

/* Cuts the check off a line; false if it is missing or wrong. */
static bool cut_check(checks *so_far, char *line)
{
    const size_t size = strlen(line);
    if (size < CHECK_SIZE)
        return false;
    char found[CHECK_SIZE + 1];
    char wanted[CHECK_SIZE + 1];
    memcpy(found, line + size - CHECK_SIZE, sizeof found);
    line[size - CHECK_SIZE] = '\0';
    check_line(so_far, line, wanted);
    return strcmp(found, wanted) == 0;
}

static const char *fault_in_closing(checks *so_far, const char *line, glpr_lines *lines)
{
    char closing[CLOSING_DIGITS + 8];
    glpr_text text = GLPR_TEXT_IN(closing);
    put_closing(&text, so_far);
    if (strcmp(line, closing) != 0)
        return "the closing line does not match the lines above it; some are lost or changed";
    for (const char *after; (after = glpr_cut_line(lines)) != NULL;)
        if (*glpr_skip_spaces(after))
            return "there is more after the closing line";
    return NULL;
}

/* Packs the sound lines down to `*out`, and says what is wrong with the line after them. */
static const char *first_fault(checks *so_far, glpr_lines *lines, char **out)
{
    for (char *line; (line = glpr_cut_line(lines)) != NULL;) {
        const bool is_unended = lines->rest == line + strlen(line);
        line[glpr_trimmed_size(line)] = '\0';
        if (strncmp(line, "end ", 4) == 0 && !strchr(line, '#'))
            return fault_in_closing(so_far, line, lines);
        if (*line && !cut_check(so_far, line))
            return is_unended ? "the file is cut off in this line"
                              : "this line is not as it was saved, or one before it is lost";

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
    GLPR_TRY(check_format(format, &sealed, error));
    checks so_far = {.lines = 0};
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
