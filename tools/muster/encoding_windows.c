/* Windows has no iconv, but knows the same encodings as numbered code pages. */
#include "cli/text.h"
#include "muster/encoding.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef struct page_name {
    const char *name;
    UINT page;
} page_name;

static const page_name named_pages[] = {
    {"big5", 950},     {"euc-jp", 20932},    {"euc-kr", 949},    {"gb18030", 54936},
    {"gb2312", 936},   {"gbk", 936},         {"koi8-r", 20866},  {"koi8-u", 21866},
    {"latin1", 28591}, {"latin2", 28592},    {"shift-jis", 932}, {"shift_jis", 932},
    {"utf-8", 65001},  {"macintosh", 10000},
};

/* These are followed by a number, which is added to the page. */
static const page_name numbered_pages[] = {
    {"windows-", 0},
    {"cp", 0},
    {"ibm", 0},
    {"iso-8859-", 28590},
};

/* 0 if there is none. */
static UINT code_page(const char *encoding)
{
    for (int32_t i = 0; i < COUNT(named_pages); i++)
        if (text_same(encoding, named_pages[i].name))
            return named_pages[i].page;
    for (int32_t i = 0; i < COUNT(numbered_pages); i++) {
        const char *stem = numbered_pages[i].name;
        uint64_t number = 0;
        if (text_starts(encoding, stem) && text_to_number(encoding + strlen(stem), &number))
            return number <= UINT16_MAX ? numbered_pages[i].page + (UINT)number : 0;
    }
    return 0;
}

static int32_t first_bad_line(file_bytes file, UINT page)
{
    int32_t line = 1;
    for (const char *at = file.bytes, *end = NULL;
         (end = memchr(at, '\n', file.size - (size_t)(at - file.bytes))) != NULL &&
         MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, at, (int)(end + 1 - at), NULL, 0);
         at = end + 1)
        line++;
    return line;
}

file_bytes recode(const char *path, file_bytes file, const char *encoding)
{
    const UINT page = code_page(encoding);
    if (!page || !IsValidCodePage(page))
        fail("there is no encoding \"%s\"; name a code page, such as windows-1251", encoding);
    wchar_t *wide = resize(NULL, file.size, sizeof *wide);
    const int count = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, file.bytes, (int)file.size,
                                          wide, (int)file.size);
    if (count == 0 && file.size > 0)
        fail("%s: line %d is not in %s; try another encoding", path, first_bad_line(file, page),
             encoding);
    char *text = resize(NULL, (size_t)count, 3);
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, count, text, 3 * count, NULL, NULL);
    free(wide);
    return (file_bytes){text, (size_t)size};
}
