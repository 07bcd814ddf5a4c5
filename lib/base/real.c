#include "base/real.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_REAL = 64
};

/* Whatever else printf() has put among the digits is the locale's decimal mark. */
static void put_with_point(glpr_text *text, const char *printed)
{
    static const char plain[] = "0123456789e+-";
    const size_t whole = strspn(printed, plain);
    glpr_put_bytes(text, printed, whole);
    if (printed[whole])
        glpr_put_format(text, ".%s", printed + whole + strcspn(printed + whole, plain));
}

void glpr_put_fixed(glpr_text *text, double value, int places)
{
    char printed[LONGEST_REAL];
    (void)snprintf(printed, sizeof printed, "%.*f", places, value);
    put_with_point(text, printed + (*printed == '-' && !strpbrk(printed, "123456789")));
}

void glpr_put_real(glpr_text *text, double value)
{
    char printed[LONGEST_REAL];
    (void)snprintf(printed, sizeof printed, "%.10g", value);
    put_with_point(text, printed);
}
