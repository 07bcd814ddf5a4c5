/* Drawing the library's summary of a report, for a terminal of 80 columns. */
#ifndef REPORT_TERMINAL_H
#define REPORT_TERMINAL_H

#include "cli/json.h"

void print_summary(const json_t *summary);

/* One of its sketches, in block characters: a panel for each side, in a row for each run. */
void print_sketch(const json_t *sketch);

static inline const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

#endif
