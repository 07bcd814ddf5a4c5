#include "muster/encoding.h"

#include <iconv.h>
#include <stdlib.h>

enum {
    MOST_GROWTH = 4
};

file_bytes recode(const char *path, file_bytes file, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        fail("there is no encoding \"%s\"; \"iconv -l\" lists them, such as windows-1251",
             encoding);
    char *const start = resize(NULL, file.size + 1, MOST_GROWTH);
    char *out = start;
    size_t room = file.size * MOST_GROWTH;
    const bool failed = iconv(converter, &file.bytes, &file.size, &out, &room) == (size_t)-1 ||
                        iconv(converter, NULL, NULL, &out, &room) == (size_t)-1;
    (void)iconv_close(converter);
    if (!failed)
        return (file_bytes){start, (size_t)(out - start)};
    int32_t line = 1;
    while (out > start)
        line += *--out == '\n';
    free(start);
    fail("%s: line %d is not in %s; try another encoding", path, line, encoding);
}
