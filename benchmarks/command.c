/* What the command adds to a simulation: its threads, and its memory over a long run. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for   \
                           wait4 */

#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct run {
    const char *command, *scenario, *games, *threads;
    double mebibytes;
} run;

static int64_t simulate(void *subject)
{
    run *how = subject;
    (void)fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout))
            execl(how->command, how->command, "simulate", how->scenario, "--seed", "benchmark",
                  "--games", how->games, "--threads", how->threads, "--json", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = -1;
    struct rusage usage = {0};
    must(wait4(child, &status, 0, &usage) == child && status == 0 ? GALLOPER_OK
                                                                  : GALLOPER_ERROR_SYSTEM);
    how->mebibytes = (double)usage.ru_maxrss / 1024;
    return 1;
}

int main(int argc, char **argv)
{
    must(argc == 3 ? GALLOPER_OK : GALLOPER_ERROR_RANGE);
    run one = {argv[1], argv[2], "10000", "1", 0};
    run two = {argv[1], argv[2], "10000", "2", 0};
    printf("two threads: %.2f times as fast as one  (target 1.8)\n",
           cost_ratio((job){simulate, &one}, (job){simulate, &two}));

    run few = {argv[1], argv[2], "1000", "2", 0};
    run many = {argv[1], argv[2], "1000000", "2", 0};
    simulate(&few);
    simulate(&many);
    printf("peak memory: %.1f MiB for 1,000 games and %.1f MiB for 1,000,000, a ratio of %.2f  "
           "(target 1, under 32 MiB)\n",
           few.mebibytes, many.mebibytes, many.mebibytes / few.mebibytes);
    return EXIT_SUCCESS;
}
