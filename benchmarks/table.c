/* How the table and replay grow, through the command: ten times the size against the size. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for   \
                           wait4 */

#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TRIES = 5,
    GROWTH = 10,
    PIECES_BY_DIVISION = 10 /* of roster_of(), with both sides */
};

/* The shell gives each the command as $1, a scenario as $2, and the size as $3. */
static const struct trial {
    const char *name, *unit;
    int size;
    const char *typed, *before, *script;
} trials[] = {
    {"--auto both", "turns", 300, "", NULL,
     "exec \"$1\" play \"$2\" --seed 1 --auto both --set turns=$3"},
    {"the same with --save", "turns", 30, "", NULL,
     "exec \"$1\" play \"$2\" --seed 1 --auto both --set turns=$3 --save game.txt --force"},
    {"replay --json", "turns", 300, "",
     "exec \"$1\" play \"$2\" --seed 1 --auto both --set turns=$3 --save game.txt --force",
     "exec \"$1\" replay game.txt --json"},
    {"pass", "pieces", 1000, "\npass\npass\n", NULL, "exec \"$1\" play army.csv --seed 1"},
    {"the chit menu", "pieces", 1000, "\nchoices\nchoices\nchoices\nchoices\nchoices\nchoices\n",
     NULL, "exec \"$1\" play army.csv --seed 1"},
    {"odds", "pieces", 1000, "\nodds\nodds\nodds\nodds\nodds\nodds\n", NULL,
     "exec \"$1\" play army.csv --seed 1"},
    {"Tricorne phases", "pieces", 1000, "\n1\ndone\n\ndone\n", NULL,
     "exec \"$1\" play army.csv --seed 1 --rules tricorne"},
};

typedef struct cost {
    double seconds, mebibytes;
} cost;

static void put_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    must(file && fputs(text, file) >= 0 && fclose(file) == 0 ? GALLOPER_OK : GALLOPER_ERROR_SYSTEM);
}

static double seconds_in(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static cost run(const char *script, char **paths, int size)
{
    char number[16];
    (void)snprintf(number, sizeof number, "%d", size);
    (void)fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        if (freopen("typed.txt", "r", stdin) && freopen("/dev/null", "w", stdout))
            execl("/bin/sh", "sh", "-c", script, "sh", paths[0], paths[1], number, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = -1;
    struct rusage usage = {0};
    must(wait4(child, &status, 0, &usage) == child && status == 0 ? GALLOPER_OK
                                                                  : GALLOPER_ERROR_SYSTEM);
    return (cost){seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime),
                  (double)usage.ru_maxrss / 1024};
}

static cost cost_of(const struct trial *trial, char **paths, int size)
{
    char *roster = roster_of(size / PIECES_BY_DIVISION);
    put_file("army.csv", roster);
    free(roster);
    put_file("typed.txt", trial->typed);
    if (trial->before)
        (void)run(trial->before, paths, size);
    double seconds[TRIES];
    cost each = {0};
    for (int i = 0; i < TRIES; i++) {
        each = run(trial->script, paths, size);
        seconds[i] = each.seconds;
    }
    return (cost){median(seconds, TRIES), each.mebibytes};
}

int main(int argc, char **argv)
{
    must(argc == 3 ? GALLOPER_OK : GALLOPER_ERROR_RANGE);
    char *paths[] = {realpath(argv[1], NULL), realpath(argv[2], NULL)};
    char folder[] = "table-XXXXXX";
    must(paths[0] && paths[1] && mkdtemp(folder) && chdir(folder) == 0 ? GALLOPER_OK
                                                                       : GALLOPER_ERROR_SYSTEM);
    for (size_t i = 0; i < sizeof trials / sizeof *trials; i++) {
        const struct trial *trial = &trials[i];
        const cost small = cost_of(trial, paths, trial->size);
        const cost large = cost_of(trial, paths, GROWTH * trial->size);
        printf("%s, %d to %d %s: %.1f times the CPU time, %.1f times the memory (%.0f MiB)  "
               "(target 15)\n",
               trial->name, trial->size, GROWTH * trial->size, trial->unit,
               large.seconds / small.seconds, large.mebibytes / small.mebibytes, large.mebibytes);
    }
    free(paths[0]);
    free(paths[1]);
    return remove("army.csv") || remove("typed.txt") || remove("game.txt") || chdir("..") ||
           rmdir(folder);
}
