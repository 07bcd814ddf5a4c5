#include "attempt.h"

#include "folder.h"
#include "harness.h"
#include "heap.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    UNTOUCHED = 0xA5,
    CHECKED_BYTES = 1024
};

static _Alignas(max_align_t) unsigned char outputs[MOST_PARAMETERS][HARNESS_BUFFER];

static void leave_folder(void *unused)
{
    (void)unused;
    DIR *folder = opendir(".");

    for (const struct dirent *entry; folder && (entry = readdir(folder)) != NULL;)
        assert_that(!strstr(entry->d_name, "-draft"));
    assert_that(folder && closedir(folder) == 0 && chdir("/") == 0);
}

void work_in_scratch_folder(void)
{
    assert_int(chdir(make_folder()), 0);
    at_end(NULL, leave_folder);
}

void attempt_begin(attempt *tried, const function *called)
{
    *tried = (attempt){.called = called};
    specimens_make(&tried->all);
    for (int i = 0; i < called->count; i++) {
        const parameter *given = &called->parameters[i];
        tried->arguments[i] = given->role == ROLE_OUTPUT
                                  ? (argument){.pointer = outputs[i]}
                                  : good_argument(&tried->all, called, given);
        if (given->role == ROLE_CHANGED_HANDLE && !tried->state)
            tried->state = specimens_state(&tried->all);
    }
}

void attempt_end(attempt *tried)
{
    specimens_free(&tried->all);
    free(tried->state);
}

static void check_failed_output(const parameter *given, const unsigned char *output,
                                galloper_status status)
{
    if (strcmp(given->type, "error") == 0) {
        const galloper_error *error = (const galloper_error *)output;
        assert_status(error->status, status);
        assert_that(memchr(error->message, '\0', sizeof error->message) >
                    (const void *)error->message);
        assert_text(TEXT(galloper_text_clean, error->message), error->message);
    } else if (strcmp(given->type, "verdict") == 0 && status != GALLOPER_ERROR_NULL) {
        assert_that(
            galloper_name(GALLOPER_NAMES_REFUSAL, ((const galloper_verdict *)output)->refusal));
    } else if (status != GALLOPER_ERROR_BUFFER) {
        for (int i = 0; i < CHECKED_BYTES; i++)
            assert_int(output[i], UNTOUCHED);
    }
}

static galloper_status call(attempt *tried, const argument *arguments, int failing)
{
    const function *called = tried->called;

    for (int i = 0; i < called->count; i++)
        memset(outputs[i], UNTOUCHED, CHECKED_BYTES);
    heap_fail(failing);
    const galloper_status status = called->call(arguments);
    if (heap_recover())
        assert_status(status, GALLOPER_ERROR_MEMORY);

    for (int i = 0; i < called->count; i++) {
        const parameter *given = &called->parameters[i];
        if (given->role != ROLE_OUTPUT || !arguments[i].pointer)
            continue;
        if (status != GALLOPER_OK)
            check_failed_output(given, outputs[i], status);
        else if (given->release)
            given->release(outputs[i]);
    }

    if (tried->state && status == GALLOPER_OK) {
        attempt_end(tried);
        attempt_begin(tried, called);
    } else if (tried->state) {
        char *state = specimens_state(&tried->all);
        assert_text(state, tried->state);
        free(state);
    }
    return status;
}

galloper_status attempt_call(attempt *tried, int failing)
{
    return call(tried, tried->arguments, failing);
}

galloper_status attempt_with(attempt *tried, int index, argument instead)
{
    argument arguments[MOST_PARAMETERS];

    memcpy(arguments, tried->arguments, sizeof arguments);
    arguments[index] = instead;
    return call(tried, arguments, 0);
}
