/* A length that is read is in range, and is written in any unit so that it reads back exactly. */
#include "fuzz.h"

#include <stdlib.h>

static const galloper_length units[] = {GALLOPER_MM, GALLOPER_CM, GALLOPER_IN, GALLOPER_M};

static void try_length(const char *text, galloper_length bare_unit, galloper_length unit)
{
    galloper_length value;
    galloper_error error;
    if (!is_accepted(galloper_length_parse(text, bare_unit, &value, &error), &error))
        return;
    require(abs(value) <= GALLOPER_LONGEST);

    char *written;
    galloper_length again;
    TAKE_TEXT(written, galloper_length_text, value, unit);
    require_ok(galloper_length_parse(written, 0, &again, NULL));
    require(again == value);
    free(written);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = string_of(bytes, size);
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
        try_length(text, 0, units[i]);
        try_length(text, units[i], units[i]);
    }
    free(text);
    return 0;
}
