#include "harness.h"

#include <inttypes.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BUFFERS = 16
};

struct chore {
    void *thing;
    void (*release)(void *);
    struct chore *next;
};

static TCase *tests;
static struct chore *chores;
static char buffers[BUFFERS][HARNESS_BUFFER];
static int last_buffer;
static galloper_error last_error;
static char last_context[256];

/* Check drops a message that is longer than a few kilobytes, so texts are cut short. */
#define FAIL(pattern, ...)                                                                         \
    ck_abort_msg("%s:%d: " pattern "%s%s", file, line, __VA_ARGS__, *last_context ? "; at " : "",  \
                 last_context)

void harness_enrol(const TTest *test, int count)
{
    if (!tests)
        tests = tcase_create("all");
    tcase_add_loop_test(tests, test, 0, count);
}

void harness_int(const char *file, int line, const char *code, int64_t actual, int64_t expected)
{
    if (actual != expected)
        FAIL("%s is %" PRId64 ", not %" PRId64, code, actual, expected);
}

void harness_status(const char *file, int line, const char *code, galloper_status actual,
                    galloper_status expected)
{
    if (actual != expected)
        FAIL("%s gave \"%s\", not \"%s\"", code, galloper_name(GALLOPER_NAMES_STATUS, actual),
             galloper_name(GALLOPER_NAMES_STATUS, expected));
}

void harness_text(const char *file, int line, const char *actual, const char *expected)
{
    if (!actual || strcmp(actual, expected) != 0)
        FAIL("got \"%.1500s\", not \"%.1500s\"", actual ? actual : "(null)", expected);
}

void harness_contains(const char *file, int line, const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        FAIL("\"%.1500s\" lacks \"%.1500s\"", text ? text : "(null)", part);
}

galloper_error *harness_new_error(void)
{
    last_error = (galloper_error){0};
    return &last_error;
}

const galloper_error *harness_error(const char *file, int line, galloper_status actual,
                                    galloper_status expected, const char *part)
{
    harness_status(file, line, format("the call (\"%s\")", last_error.message), actual, expected);
    harness_status(file, line, "its error", last_error.status, expected);
    harness_contains(file, line, last_error.message, part);
    return &last_error;
}

char *harness_new_buffer(void)
{
    last_buffer = (last_buffer + 1) % BUFFERS;
    return buffers[last_buffer];
}

const char *format(const char *pattern, ...)
{
    char *text = harness_new_buffer();
    va_list arguments;

    va_start(arguments, pattern);
    int length = vsnprintf(text, HARNESS_BUFFER, pattern, arguments);
    va_end(arguments);
    assert_that(length >= 0 && length < HARNESS_BUFFER);
    return text;
}

void context(const char *pattern, ...)
{
    va_list arguments;

    va_start(arguments, pattern);
    (void)vsnprintf(last_context, sizeof last_context, pattern, arguments);
    va_end(arguments);
}

const char *source_path(const char *relative)
{
    return format("%s/%s", SOURCE_ROOT, relative);
}

const char *file_text(const char *path)
{
    FILE *file = fopen(path, "rb");
    char *text = at_end(calloc(HARNESS_BUFFER, 1), free);

    assert_that(file && text && fread(text, 1, HARNESS_BUFFER, file) < HARNESS_BUFFER);
    (void)fclose(file);
    return text;
}

const char *data_text(const char *name)
{
    return file_text(source_path(format("tests/data/%s", name)));
}

void *at_end(void *thing, void (*release)(void *))
{
    struct chore *chore = malloc(sizeof *chore);

    ck_assert_ptr_nonnull(chore);
    *chore = (struct chore){thing, release, chores};
    chores = chore;
    return thing;
}

static void end_test(void)
{
    while (chores) {
        struct chore *chore = chores;

        chores = chore->next;
        chore->release(chore->thing);
        free(chore);
    }
    *last_context = '\0';
}

int main(void)
{
    /* As a host would, so that the whole suite can be run in any locale. */
    (void)setlocale(LC_ALL, "");
    Suite *suite = suite_create("galloper");

    /* Meson ends a suite that hangs. Check's own few seconds are too few on a busy machine. */
    tcase_set_timeout(tests, 0);
    tcase_add_checked_fixture(tests, NULL, end_test);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
