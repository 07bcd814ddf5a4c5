/* Opening .xlsx and .ods files. */
#ifndef MUSTER_WORKBOOK_H
#define MUSTER_WORKBOOK_H

#include "cli/inputs.h"

/* A sheet with tabs between its cells, and a line for each row. Both texts are pooled. */
typedef struct worksheet {
    const char *name, *text;
} worksheet;

/* Gives how many sheets there are. The caller frees the array. */
int32_t workbook_read(const char *path, file_bytes file, uint64_t limit, worksheet **sheets);

#endif
