/* The names of the values of every enumeration. */
#include "base/name_tables.h"
#include "base/words.h"

static bool is_set(galloper_names names)
{
    return glpr_within(names, 1, GLPR_COUNT(sets) - 1);
}

const char *galloper_name(galloper_names names, int32_t value)
{
    for (int32_t i = 0; is_set(names) && i < sets[names].count; i++)
        if (sets[names].names[i].value == value)
            return sets[names].names[i].text;
    return NULL;
}

galloper_status galloper_name_parse(galloper_names names, const char *name, int32_t *value,
                                    galloper_error *error)
{
    if (!name || !value)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!is_set(names))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "there is no enumeration %d", names);

    const int32_t count = sets[names].count;
    for (int32_t i = 0; i < count; i++) {
        if (glpr_same(name, sets[names].names[i].text)) {
            *value = sets[names].names[i].value;
            return GALLOPER_OK;
        }
    }

    char known[sizeof error->message];
    glpr_text text = GLPR_TEXT_IN(known);
    for (int32_t i = 0; i < count; i++) {
        glpr_put_list_break(&text, i, count, "or");
        glpr_put(&text, sets[names].names[i].text);
    }
    return GLPR_FAIL(error, GALLOPER_ERROR_UNKNOWN, "there is no %s \"%.60s\"; use %s",
                     sets[names].noun, name, known);
}
