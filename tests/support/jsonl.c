#include "jsonl.h"

#include "harness.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

static void free_json(void *json)
{
    json_decref(json);
}

json_t *jsonl_load(const char *name)
{
    FILE *file = fopen(source_path(format("tests/data/%s", name)), "r");
    json_t *lines = at_end(json_array(), free_json);

    ck_assert_msg(file, "cannot open %s", name);
    for (int first = 0; (first = getc(file)) != EOF;) {
        json_error_t error;

        if (isspace(first))
            continue;
        assert_int(ungetc(first, file), first);
        if (json_array_append_new(lines, json_loadf(file, JSON_DISABLE_EOF_CHECK, &error)))
            ck_abort_msg("%s:%d: %s", name, (int)json_array_size(lines) + 1, error.text);
    }
    assert_int(fclose(file), 0);
    assert_that(json_array_size(lines) > 0);
    return lines;
}

const char *jsonl_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

uint64_t jsonl_unsigned(const json_t *object, const char *key)
{
    const char *digits = jsonl_text(object, key);

    if (digits)
        return strtoull(digits, NULL, 10);
    return (uint64_t)json_integer_value(json_object_get(object, key));
}
