/*
 * Plays an experiment's games on several threads. Each has an unbroken range of games, so that a
 * tally's list of ranges stays short however many games there are. Cores
 * differ in speed, so one that finishes early takes half of the longest range that is left.
 */
#include "platform/platform.h"
#include "simulate/experiment.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    /* Few enough that Ctrl-C is answered at once, and threads end together. */
    STEPS_IN_CHUNK = 400000,
    /* The planner thinks the opening out afresh in each chunk, so many runs get longer ones. */
    MOST_STRETCH = 8,
    NANOSECONDS = 1000000000,
    PROGRESS_NANOSECONDS = NANOSECONDS / 4
};

static atomic_bool failed;

static struct {
    pthread_mutex_t lock;
    pthread_cond_t finished;
    uint64_t games;
    int32_t workers;
} progress = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0, 0};

/* One commander's part of one run. */
typedef struct task {
    galloper_tally *blank;
    galloper_tally *total; /* Under the lock of `progress`. */
} task;

typedef struct worker {
    pthread_t thread;
    bool has_thread;
    uint64_t next, left; /* Its unclaimed games, under the lock of `progress`. */
    struct worker *workers;
    int32_t worker_count;
    const task *tasks;
    int32_t task_count;
    galloper_error error;
} worker;

static void add_progress(uint64_t games, int32_t workers)
{
    pthread_mutex_lock(&progress.lock);
    progress.games += games;
    progress.workers += workers;
    if (progress.workers == 0)
        pthread_cond_signal(&progress.finished);
    pthread_mutex_unlock(&progress.lock);
}

static void take_half_from_busiest(worker *self)
{
    worker *busiest = self;
    for (int32_t i = 0; i < self->worker_count; i++)
        if (self->workers[i].left > busiest->left)
            busiest = &self->workers[i];
    const uint64_t half = busiest->left / 2;
    busiest->left -= half;
    self->next = busiest->next + busiest->left;
    self->left = half;
}

/* Returns how many games it took, from `*first` on: at most `wanted`, and 0 when none are left. */
static uint64_t claim(worker *self, uint64_t wanted, uint64_t *first)
{
    pthread_mutex_lock(&progress.lock);
    if (self->left == 0)
        take_half_from_busiest(self);
    const uint64_t games = wanted < self->left ? wanted : self->left;
    *first = self->next;
    self->next += games;
    self->left -= games;
    pthread_mutex_unlock(&progress.lock);
    return games;
}

/* Returns the steps that they took, or 0 on failure. */
static uint64_t play_task(const task *each, uint64_t first, uint64_t games, galloper_error *error)
{
    galloper_tally *part = NULL;
    galloper_summary summary = {0};
    error->status = galloper_tally_clone(each->blank, &part);
    if (!error->status && !galloper_tally_run(part, first, games, error)) {
        pthread_mutex_lock(&progress.lock);
        if (!galloper_tally_merge(each->total, part, error))
            (void)galloper_tally_summary(part, &summary);
        pthread_mutex_unlock(&progress.lock);
    }
    galloper_tally_free(part);
    return summary.steps;
}

/* Plays the same games in every run. Returns the steps in one game of each, or 0 on failure. */
static uint64_t play_chunk(worker *self, uint64_t first, uint64_t games)
{
    uint64_t steps = 1;
    for (int32_t i = 0; i < self->task_count; i++) {
        const uint64_t taken = play_task(&self->tasks[i], first, games, &self->error);
        if (!taken)
            return 0;
        steps += taken / games;
    }
    add_progress(games, 0);
    return steps;
}

static void *work(void *argument)
{
    worker *self = argument;
    const int32_t stretch = self->task_count < MOST_STRETCH ? self->task_count : MOST_STRETCH;
    uint64_t chunk = 1;
    do {
        uint64_t first;
        const uint64_t games = claim(self, chunk, &first);
        if (games == 0)
            break;
        const uint64_t steps = play_chunk(self, first, games);
        if (steps)
            chunk = 1 + (uint64_t)stretch * STEPS_IN_CHUNK / steps;
        else
            failed = true;
    } while (!failed && !interrupt_came());
    add_progress(0, -1);
    return NULL;
}

static const char *grouped_text(uint64_t number)
{
    if (number < 1000)
        return text_format("%" PRIu64, number);
    return text_format("%s,%03" PRIu64, grouped_text(number / 1000), number % 1000);
}

static void show_progress_until_finished(uint64_t games)
{
    int shown = 0;
    pthread_mutex_lock(&progress.lock);
    while (progress.workers > 0) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + PROGRESS_NANOSECONDS) / NANOSECONDS;
        until.tv_nsec = (until.tv_nsec + PROGRESS_NANOSECONDS) % NANOSECONDS;
        if (pthread_cond_timedwait(&progress.finished, &progress.lock, &until) == 0)
            continue;
        const uint64_t played = progress.games;
        /* A terminal that is paused must not hold the workers up. */
        pthread_mutex_unlock(&progress.lock);
        const size_t mark = text_mark();
        shown = fprintf(stderr, "\r%s of %s games (%d%%); Ctrl-C stops and reports ",
                        grouped_text(played), grouped_text(games),
                        (int)(100 * (double)played / (double)games));
        fflush(stderr);
        text_release(mark);
        pthread_mutex_lock(&progress.lock);
    }
    pthread_mutex_unlock(&progress.lock);
    /* The terminal may have added "^C". */
    if (shown > 0)
        fprintf(stderr, "\r%*s\r", shown + 2, "");
    fflush(stderr);
}

static worker *make_workers(const task *tasks, int32_t task_count, uint64_t first, uint64_t games,
                            int32_t count)
{
    worker *workers = resize(NULL, (size_t)count, sizeof *workers);
    for (int32_t i = 0; i < count; i++) {
        const uint64_t share = games / (uint64_t)(count - i);
        workers[i] = (worker){.next = first,
                              .left = share,
                              .workers = workers,
                              .worker_count = count,
                              .tasks = tasks,
                              .task_count = task_count};
        first += share;
        games -= share;
    }
    return workers;
}

void experiment_play(experiment *trial, uint64_t first, uint64_t games, int32_t threads)
{
    const int32_t count = games < (uint64_t)threads ? (int32_t)games : threads;
    const int32_t task_count = trial->run_count * trial->commanders;
    task *tasks = pooled_array((size_t)task_count, sizeof *tasks);
    for (int32_t i = 0; i < task_count; i++) {
        tasks[i].total = trial->runs[i / trial->commanders].tallies[i % trial->commanders];
        must(galloper_tally_clone(tasks[i].total, &tasks[i].blank));
    }
    worker *workers = make_workers(tasks, task_count, first, games, count);

    interrupt_catch();
    add_progress(0, count);
    for (int32_t i = 0; i < count; i++)
        workers[i].has_thread = pthread_create(&workers[i].thread, NULL, work, &workers[i]) == 0;
    /* If the system has no more threads to give, this one does their work. */
    for (int32_t i = 0; i < count; i++)
        if (!workers[i].has_thread)
            work(&workers[i]);
    if (stream_is_terminal(stderr))
        show_progress_until_finished(games);
    for (int32_t i = 0; i < count; i++)
        if (workers[i].has_thread)
            pthread_join(workers[i].thread, NULL);

    for (int32_t i = 0; i < task_count; i++)
        galloper_tally_free(tasks[i].blank);
    for (int32_t i = 0; i < count; i++) {
        if (!*workers[i].error.message)
            must(workers[i].error.status);
        must_explained(workers[i].error.status, &workers[i].error);
        trial->interrupted |= workers[i].left > 0;
    }
    free(workers);
    interrupt_release();
}
