#include "import/markup.h"

#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

enum {
    FEWEST_SMALL_WORDS = 3, /* in a sentence */
    MOST_SMALL_WORDS = 7,   /* in a name */
    LONGEST_MARK = 24
};

/* The size of a mark such as "[3]" or "[note 1]" that starts here; or 0. "[600]" is a strength. */
static size_t footnote_at(const char *at, bool may_be_number)
{
    size_t size = 1;
    while (*at == '[' && size < LONGEST_MARK && !strchr("]\n", at[size]))
        size++;
    if (*at != '[' || at[size] != ']')
        return 0;
    const size_t digits = glpr_count_digits(at + 1);
    const bool is_mark =
        digits ? may_be_number && digits < 3 && digits + 1 == size
               : glpr_count_words(glpr_excerpt(at, size).text, "edit note nb fn needed") > 0;
    return is_mark ? size + 1 : 0;
}

void glpr_tidy_file(char *text)
{
    char *out = text;
    for (const char *at = text, *next; *at; at = next) {
        const size_t mark = footnote_at(at, out > text && !strchr(" \t\n,;|\"", out[-1]));
        next = at + mark;
        const uint32_t character = mark ? 0 : glpr_utf8_next(&next);
        /* A soft hyphen, a word joiner and the marks of direction cannot be seen. */
        if (mark || character == 0xAD || character == 0x2060 ||
            glpr_within(character, 0x200E, 0x200F))
            continue;
        if (character >= 0x80 &&
            (glpr_is_space(character) || character == 0x1680 || character == 0x205F))
            *out++ = ' ';
        else
            while (at < next)
                *out++ = *at++;
    }
    *out = '\0';
}

/* The size of any bold type, wiki link, forum tag or footnote mark that starts here. */
static size_t markup_at(const char *at)
{
    static const char *const marks[] = {
        "**", "__", "'''", "''", "[[", "]]", "==", "[b]", "[/b]", "[u]", "[/u]", "[i]", "[/i]"};
    for (int32_t i = 0; i < GLPR_COUNT(marks); i++)
        if (*at == *marks[i] && strncmp(at, marks[i], strlen(marks[i])) == 0)
            return *at == '=' ? strspn(at, "=") : strlen(marks[i]);
    return footnote_at(at, true);
}

char *glpr_tidy_line(char *line)
{
    char *out = line;
    char *link = NULL; /* [[Michel Ney|Ney]] shows its second half */
    for (const char *at = line; *at;) {
        const size_t size = markup_at(at);
        if (size == 2 && (*at == '[' || *at == ']'))
            link = *at == '[' ? out : NULL;
        if (*at == '|' && link)
            out = link;
        else if (!size)
            *out++ = *at;
        at += size ? size : 1;
    }
    while (out > line && strchr(",; \t", out[-1]))
        out--;
    /* A spreadsheet quotes a line that has a comma. */
    const bool is_quoted = *line == '"' && out > line + 1 &&
                           memchr(line + 1, '"', (size_t)(out - line - 1)) == out - 1;
    out[-is_quoted] = '\0';
    return line + is_quoted;
}

static bool is_prose(const char *text)
{
    const glpr_label start = glpr_excerpt(text, strcspn(text, "(:\t"));
    int32_t small_words = 0;
    for (const char *space = start.text; (space = strchr(space, ' ')) != NULL; space++)
        small_words += glpr_is_lower(space[1]);
    return small_words > MOST_SMALL_WORDS ||
           (small_words >= FEWEST_SMALL_WORDS && strchr(".!?", text[strlen(text) - 1]) &&
            !glpr_is_digit(*text) && !strchr(text, '(')) ||
           strstr(text, "://");
}

bool glpr_skip_comment(glpr_draft *draft, glpr_spot spot, const char *text, bool follows_piece)
{
    const bool is_aside = glpr_after_label(
        text, "total|totals|subtotal|strength|casualties|losses|source|sources|note|notes|nb",
        ": ");
    if (!is_aside && !is_prose(text))
        return false;
    const glpr_sense sense = glpr_sense_of(text);
    const bool may_hold_piece = !is_aside && follows_piece && (sense.arm || sense.rank);
    GLPR_REPORT(draft, may_hold_piece ? GALLOPER_ERROR_DOUBT : GALLOPER_OK, spot,
                "\"%.40s%s\" is taken for a comment, and left out%s", text,
                strlen(text) > 40 ? "..." : "",
                may_hold_piece ? ", but it speaks of troops or an officer" : "");
    return true;
}
