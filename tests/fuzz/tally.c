/* A tally that is read gives finite figures, and can be written and read back unchanged. */
#include "fuzz.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROWS_READ = 500
};

static void check_rows(const galloper_tally *tally)
{
    galloper_summary summary;
    require_ok(galloper_tally_summary(tally, &summary));
    for (int32_t i = 0; i < summary.rows; i += 1 + summary.rows / MOST_ROWS_READ) {
        galloper_row row;
        galloper_row found;
        require_ok(galloper_tally_row(tally, i, &row));
        require_ok(galloper_tally_find(tally, &row, &found));
        require(found.numerator == row.numerator && found.denominator == row.denominator);
        require(isfinite(row.estimate.value) && isfinite(row.estimate.low) &&
                isfinite(row.estimate.high));
    }
}

static void try_tally(const void *bytes, size_t size)
{
    galloper_tally *tally;
    galloper_error error;
    if (!is_accepted(galloper_tally_read(bytes, size, 0, &tally, &error), &error))
        return;
    check_rows(tally);

    char *written;
    char *rewritten;
    galloper_tally *again;
    TAKE_TEXT(written, galloper_tally_write, tally, 0);
    require_ok(galloper_tally_read(written, strlen(written), 0, &again, NULL));
    TAKE_TEXT(rewritten, galloper_tally_write, again, 0);
    require_same(written, rewritten);
    (void)is_accepted(galloper_tally_merge(tally, again, &error), &error);
    galloper_tally_free(again);
    galloper_tally_free(tally);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *sealed = resealed("tally", bytes, size);
    try_tally(bytes, size);
    try_tally(sealed, strlen(sealed));
    free(sealed);
    return 0;
}
