#include "good.h"
#include "harness.h"

static bool store_argument(const specimens *all, const function *called, const parameter *given,
                           argument *good)
{
    static char text[] = "ab";
    static galloper_stamp stamp;

    (void)all;
    if (is_named("file_replace bytes", called, given)) {
        good->pointer = text;
        return true;
    }
    if (is_named("file_replace expected", called, given)) {
        /* Earlier calls may have left anything in the file. */
        assert_ok(galloper_file_stamp("file", &stamp, NULL));
        assert_ok(galloper_file_replace("file", text, 2, &stamp, &stamp, NULL));
        good->pointer = &stamp;
        return true;
    }
    return false;
}

const subject store_subject = {.argument = store_argument};
