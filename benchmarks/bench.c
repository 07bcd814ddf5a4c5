#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare(const void *a, const void *b)
{
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

static double seconds_each(job work)
{
    const double start = seconds_now();
    const int64_t done = work.run(work.subject);
    return (seconds_now() - start) / (double)done;
}

double cost_ratio(job work, job base)
{
    double ratios[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const double unit = seconds_each(base);
        ratios[round] = seconds_each(work) / unit;
    }
    return median(ratios, ROUNDS);
}

void must(galloper_status status)
{
    if (status != GALLOPER_OK) {
        (void)fprintf(stderr, "%s\n", galloper_status_message(status));
        exit(EXIT_FAILURE);
    }
}

char *roster_of(int divisions)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    must(out ? GALLOPER_OK : GALLOPER_ERROR_MEMORY);
    (void)fputs(
        "side,name,commander,kind,objectives,x (cm),y (cm),notes\n,1,,objective,,100,100,\n", out);
    for (int side = 0; side < 2; side++) {
        const int y = side * 200;
        (void)fprintf(out, "Side %d,Chief %d,,general,,100,%d,\n", side, side, y);
        for (int division = 0; division < divisions; division++) {
            const int x = division % 5 * 40;
            (void)fprintf(out, ",General %d of %d,Chief %d,general,1,%d,%d,\n", division, side,
                          side, x, y);
            for (int brigade = 0; brigade < 4; brigade++)
                (void)fprintf(out, ",Brigade %d,General %d of %d,foot,1,%d,%d,2400 men\n", brigade,
                              division, side, x + 6 * brigade, y);
        }
    }
    must(fclose(out) == 0 ? GALLOPER_OK : GALLOPER_ERROR_MEMORY);
    return text;
}
