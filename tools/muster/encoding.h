#ifndef MUSTER_ENCODING_H
#define MUSTER_ENCODING_H

#include "cli/inputs.h"

/* A file in a named encoding, as UTF-8. The caller frees the bytes. */
file_bytes recode(const char *path, file_bytes file, const char *encoding);

#endif
