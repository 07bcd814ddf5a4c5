#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *const messages[] = {
    [GALLOPER_OK] = "no error",
    [GALLOPER_ERROR_NULL] = "a handle or pointer that the call needs is NULL",
    [GALLOPER_ERROR_MEMORY] = "there is not enough memory",
    [GALLOPER_ERROR_BUFFER] = "the buffer is too small; ask for the size with a capacity of 0",
    [GALLOPER_ERROR_RANGE] = "a number, an index or a size is outside its range",
    [GALLOPER_ERROR_RESERVED] = "a struct's reserved space must be zero",
    [GALLOPER_ERROR_FACE] = "the dice for this roll cannot show those faces",
    [GALLOPER_ERROR_RATING] = "a rating must be 1 to 5",
    [GALLOPER_ERROR_INITIATIVE] = "an initiative must be 1 to 3",
    [GALLOPER_ERROR_PERSONALITY] = "a personality must be political, aggressive, steady or careful",
    [GALLOPER_ERROR_ORDER] = "the order is not on the ladder, which is the rules' list of orders",
    [GALLOPER_ERROR_LENGTH] = "a length must be 0 to 300m, and a coordinate within 100m of 0",
    [GALLOPER_ERROR_SYNTAX] = "the text cannot be understood",
    [GALLOPER_ERROR_UNKNOWN] = "nothing has that name or number",
    [GALLOPER_ERROR_BLANK] = "the value is blank, or does not apply here",
    [GALLOPER_ERROR_RULES] = "the settings contradict one another, or do not suit this input",
    [GALLOPER_ERROR_ROSTER] = "the pieces do not make an army or a scenario",
    [GALLOPER_ERROR_REFUSED] = "the rules do not allow that now",
    [GALLOPER_ERROR_EMPTY] = "the bag has no such chit",
    [GALLOPER_ERROR_LIMIT] = "that would exceed one of the library's limits",
    [GALLOPER_ERROR_OVERFLOW] = "the exact answer does not fit in 64 bits",
    [GALLOPER_ERROR_SYSTEM] = "the operating system reported a failure",
    [GALLOPER_ERROR_DAMAGED] = "the file is damaged or cut off",
    [GALLOPER_ERROR_NEWER] = "the file needs a newer release of Galloper",
    [GALLOPER_ERROR_CHANGED] = "something else has changed the file",
    [GALLOPER_ERROR_DOUBT] = "the roster may have been misread",
};

const char *galloper_status_message(galloper_status status)
{
    return glpr_within(status, 0, GLPR_COUNT(messages) - 1) ? messages[status] : "unknown status";
}

/* Messages quote their input, so each is cleaned before anyone can print it. */
void glpr_explain(galloper_error *error, galloper_status status, const char *format, ...)
{
    if (!error)
        return;
    char message[2 * sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    *error = (galloper_error){.status = status};
    (void)galloper_text_clean(message, error->message, sizeof error->message, NULL);
}

void glpr_error_prefix(galloper_error *error, const char *format, ...)
{
    if (!error)
        return;
    char message[2 * sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof error->message, format, arguments);
    va_end(arguments);
    memcpy(message + strlen(message), error->message, sizeof error->message);
    (void)galloper_text_clean(message, error->message, sizeof error->message, NULL);
}

void glpr_error_locate(galloper_error *error, int32_t line, int32_t column)
{
    if (!error)
        return;
    error->line = line;
    error->column = column;
    glpr_error_prefix(error, "line %d: ", line);
}
