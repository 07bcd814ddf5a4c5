/* For a system without iconv. */
#include "muster/encoding.h"

file_bytes recode(const char *path, file_bytes file, const char *encoding)
{
    (void)file;
    fail("%s: this build cannot read %s; save the file as UTF-8", path, encoding);
}
