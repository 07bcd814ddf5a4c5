#include "report/blocks.h"

#include "cli/text.h"

#include <string.h>

/* Anything above 0 shows, so that "seldom" does not look like "never". */
static int32_t eighths(double share, int32_t size)
{
    const int32_t rounded = (int32_t)(share * 8 * size + 0.5);
    return rounded == 0 && share > 0 ? 1 : rounded;
}

const char *block_bar(double share, int32_t width)
{
    static const char *const ends[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const int32_t length = eighths(share, width);
    return text_format("%s%s", text_repeat("█", length / 8), ends[length % 8]);
}

const char *block_column(double share, int32_t line, int32_t height)
{
    static const char *const tops[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const int32_t here = eighths(share, height) - 8 * line;
    return here < 0 ? tops[0] : tops[here < 8 ? here : 8];
}

const char *text_repeat(const char *text, int32_t times)
{
    const size_t size = strlen(text);
    const size_t length = times > 0 ? size * (size_t)times : 0;
    char *repeated = text_room(length);
    for (size_t i = 0; i < length; i++)
        repeated[i] = text[i % size];
    return repeated;
}
