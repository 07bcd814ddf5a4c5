#include "table/store/fields.h"

#include "base/number.h"
#include "base/unicode.h"

#include <string.h>

static const char hex_digits[] = "0123456789ABCDEF";

static void look_ahead(glpr_rows *rows)
{
    do
        rows->ahead = glpr_cut_line(&rows->lines);
    while (rows->ahead && !*rows->ahead);
}

glpr_rows glpr_rows_to_read(glpr_lines lines, glpr_pool *pool)
{
    glpr_rows rows = {.lines = lines, .pool = pool, .line = lines.line};
    look_ahead(&rows);
    return rows;
}

bool glpr_row(glpr_rows *rows, const char *name, bool is_wanted)
{
    if (rows->text) {
        if (is_wanted)
            glpr_put_format(rows->text, "\n%s", name);
        rows->bars = 0;
        return is_wanted;
    }
    rows->is_wrong |= rows->fields != NULL;
    const size_t size = strlen(name);
    if (rows->is_wrong || rows->pool->failed || !rows->ahead || strcspn(rows->ahead, "|") != size ||
        strncmp(rows->ahead, name, size) != 0)
        return false;
    rows->fields = rows->ahead[size] ? rows->ahead + size + 1 : NULL;
    rows->line = rows->lines.line;
    look_ahead(rows);
    return true;
}

void glpr_rows_end(glpr_rows *rows)
{
    if (rows->text) {
        glpr_put(rows->text, "\n");
        return;
    }
    rows->is_wrong |= rows->fields != NULL;
    if (!rows->is_wrong && rows->ahead) {
        rows->is_wrong = true;
        rows->line = rows->lines.line;
    }
}

/* False for an empty field, whose bar is put only if another follows. */
static bool begin_field(glpr_rows *rows, bool is_filled)
{
    for (rows->bars++; is_filled && rows->bars; rows->bars--)
        glpr_put(rows->text, "|");
    return is_filled;
}

static char *cut_field(glpr_rows *rows)
{
    char *field = rows->fields;
    rows->fields = field ? strchr(field, '|') : NULL;
    if (rows->fields)
        *rows->fields++ = '\0';
    return field;
}

void glpr_field_within(glpr_rows *rows, int32_t *number, int32_t lowest, int32_t highest)
{
    if (rows->text) {
        if (begin_field(rows, *number != 0))
            glpr_put_format(rows->text, "%d", *number);
        return;
    }
    const char *field = cut_field(rows);
    if (!glpr_is_integer(field && *field ? field : "0", lowest, highest, number)) {
        rows->is_wrong = true;
        *number = lowest;
    }
}

/* A typed line may hold any bytes, and must come back from a mail just as it was. */
static void put_escaped(glpr_text *out, const char *text)
{
    for (const char *next = text; *text; text = next) {
        const uint32_t character = glpr_utf8_next(&next);
        const bool is_odd_space =
            glpr_is_space(character) && (character != ' ' || !*next || *next == ' ');
        if (character != GLPR_NOT_UTF8 && character != GLPR_REPLACEMENT && !strchr("|%#", *text) &&
            !is_odd_space && !glpr_is_control(character)) {
            glpr_put_bytes(out, text, (size_t)(next - text));
            continue;
        }
        for (; text < next; text++)
            glpr_put_format(out, "%%%02X", (unsigned)(unsigned char)*text);
    }
}

static bool unescape(char *text)
{
    char *out = text;
    for (; *text; text++) {
        if (*text != '%') {
            *out++ = *text;
            continue;
        }
        if (strspn(text + 1, hex_digits) < 2)
            return false;
        *out++ = (char)(16 * (strchr(hex_digits, text[1]) - hex_digits) +
                        (strchr(hex_digits, text[2]) - hex_digits));
        text += 2;
    }
    *out = '\0';
    return true;
}

void glpr_field_text(glpr_rows *rows, const char **text)
{
    if (rows->text) {
        if (begin_field(rows, *text && **text))
            put_escaped(rows->text, *text);
        return;
    }
    char *field = cut_field(rows);
    rows->is_wrong |= field && !unescape(field);
    *text = field ? glpr_pool_format(rows->pool, "%s", field) : "";
}
