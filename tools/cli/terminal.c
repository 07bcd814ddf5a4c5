#include "cli/terminal.h"

#include "cli/text.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

static bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(refusal && *refusal) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(STDOUT_FILENO);
}

const char *styled(style look, const char *text)
{
    static const int codes[] = {
        [STYLE_BOLD] = 1,    [STYLE_DIM] = 2,   [STYLE_RED] = 31,     [STYLE_GREEN] = 32,
        [STYLE_YELLOW] = 33, [STYLE_BLUE] = 34, [STYLE_MAGENTA] = 35, [STYLE_CYAN] = 36,
    };
    static int colour = -1;
    if (colour < 0)
        colour = wants_colour();
    if (!colour || look == STYLE_PLAIN || !*text)
        return text;
    return text_format("\033[%dm%s\033[0m", codes[look], text);
}

int32_t terminal_columns(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

/* The width of the character of `size` bytes at `text`; 1 if the system cannot say. */
static int32_t character_width(const char *text, size_t size)
{
    static locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!utf8)
        return 1;

    const locale_t before = uselocale(utf8);
    mbstate_t state = {0};
    wchar_t character = 0;
    const int width = mbrtowc(&character, text, size, &state) == size ? wcwidth(character) : -1;
    (void)uselocale(before);
    return width < 0 ? 1 : width;
}

int32_t text_width(const char *text)
{
    int32_t width = 0;
    while (*text) {
        size_t size = 1;
        if (*text == '\033') {
            size = strcspn(text, "m");
            size += text[size] != '\0';
        } else {
            while ((text[size] & 0xC0) == 0x80)
                size++;
            width += size == 1 ? 1 : character_width(text, size);
        }
        text += size;
    }
    return width;
}

flow flow_begin(const char *heading, int32_t gap, int32_t indent)
{
    printf("%s", heading);
    return (flow){gap, indent, text_width(heading)};
}

void flow_add(flow *items, const char *item)
{
    int32_t spaces = items->column ? items->gap : 0;
    const int32_t width = text_width(item);
    if (items->column > items->indent && items->column + spaces + width >= terminal_columns()) {
        putchar('\n');
        items->column = 0;
        spaces = items->indent;
    }
    printf("%*s%s", spaces, "", item);
    items->column += spaces + width;
}

void flow_end(void)
{
    putchar('\n');
}

void print_wrapped(style look, const char *text)
{
    if (!isatty(STDOUT_FILENO) || text_width(text) < terminal_columns()) {
        puts(styled(look, text));
        return;
    }
    flow words = flow_begin("", 1, 2);
    for (size_t size = 0; *text; text += size + (text[size] == ' ')) {
        size = strcspn(text, " ");
        flow_add(&words, styled(look, text_format("%.*s", (int)size, text)));
    }
    flow_end();
}
