/* Threads that share handles as const get what one thread gets. ThreadSanitizer watches them. */
#include "referee.h"

#include <pthread.h>
#include <string.h>

enum {
    THREADS = 4,
    GAMES = 12,
    HASH = 65
};

typedef struct shared {
    const galloper_rules *rules;
    const galloper_scenario *scenario;
    const galloper_game *begun;
    const galloper_tally *blank;
} shared;

typedef struct work {
    const shared *handles;
    galloper_status status;
    char hashes[2 * GAMES][HASH];
    char tally[HARNESS_BUFFER];
    char reply[HARNESS_BUFFER];
} work;

/* Check's assertions are not for threads, so these keep the first failure. */
#define TRY(call) (job->status = job->status ? job->status : (call))

static void finish(work *job, galloper_game *game, galloper_commander commander, char *hash)
{
    galloper_step step;
    uint64_t length;

    while (!job->status && !galloper_commander_step(commander, game, GALLOPER_NONE, &step, NULL))
        TRY(galloper_game_apply(game, &step, NULL));
    TRY(galloper_game_undo(game, 5));
    TRY(galloper_game_write(game, 0, NULL, 0, &length));
    TRY(galloper_game_hash(game, hash, HASH, NULL));
    galloper_game_free(game);
}

/* A fork is played by the planner, and then seated at a table that shows one side's view. */
static void sit_down(work *job)
{
    static const galloper_table_options options = {.automatic = {GALLOPER_COMMANDER_PLANNER}};
    galloper_dice *dice = NULL;
    galloper_game *fork = NULL;
    galloper_game *view = NULL;
    galloper_table *table = NULL;

    TRY(galloper_dice_new_text("fork", &dice));
    TRY(galloper_game_view(job->handles->begun, 0, &view));
    TRY(galloper_game_fork(job->handles->begun, dice, &fork));
    TRY(galloper_commander_play(GALLOPER_COMMANDER_PLANNER, fork, GALLOPER_NONE, 1, NULL, NULL));
    TRY(galloper_table_new(fork, &options, &table, NULL));
    TRY(galloper_table_say(table, "note Rain", NULL));
    TRY(galloper_table_json(table, job->reply, sizeof job->reply, NULL));
    galloper_table_free(table);
    galloper_game_free(view);
    galloper_game_free(fork);
    galloper_dice_free(dice);
}

static void *do_work(void *argument)
{
    work *job = argument;
    const shared *handles = job->handles;
    galloper_tally *tally = NULL;

    for (int i = 0; i < GAMES; i++) {
        galloper_dice *dice = NULL;
        galloper_game *game = NULL;
        galloper_game *copy = NULL;

        TRY(galloper_dice_new_integer((uint64_t)i, &dice));
        TRY(galloper_game_new(handles->rules, handles->scenario, dice, &game, NULL));
        galloper_dice_free(dice);
        finish(job, game, GALLOPER_COMMANDER_STANDARD, job->hashes[i]);
        TRY(galloper_game_clone(handles->begun, &copy));
        finish(job, copy, GALLOPER_COMMANDER_RANDOM, job->hashes[GAMES + i]);
    }
    TRY(galloper_tally_clone(handles->blank, &tally));
    TRY(galloper_tally_run(tally, 0, GAMES, NULL));
    TRY(galloper_tally_write(tally, 0, job->tally, sizeof job->tally, NULL));
    galloper_tally_free(tally);
    sit_down(job);
    return NULL;
}

TEST_EACH(many_games_share_one_set_of_rules, 2)
{
    static work jobs[THREADS + 1];
    const char *description = _i ? "tricorne turns=5" : "combined turns=5";
    shared handles = {.rules = rules_from(description), .scenario = scenario_named("quatre-bras")};
    galloper_tally *blank = NULL;
    pthread_t threads[THREADS];

    assert_ok(galloper_tally_new(handles.rules, handles.scenario, dice_from("tally"),
                                 GALLOPER_COMMANDER_STANDARD, &blank, NULL));
    handles.blank = blank;
    handles.begun = game_from(description, handles.scenario, "begun");
    for (int i = 0; i <= THREADS; i++)
        jobs[i] = (work){.handles = &handles};

    for (int i = 0; i < THREADS; i++)
        assert_int(pthread_create(&threads[i], NULL, do_work, &jobs[i]), 0);
    for (int i = 0; i < THREADS; i++)
        assert_int(pthread_join(threads[i], NULL), 0);
    const work *alone = &jobs[THREADS];
    do_work(&jobs[THREADS]);
    galloper_tally_free(blank);

    assert_ok(alone->status);
    assert_that(strcmp(alone->hashes[0], alone->hashes[1]) != 0);
    for (int i = 0; i < THREADS; i++) {
        assert_ok(jobs[i].status);
        assert_that(memcmp(jobs[i].hashes, alone->hashes, sizeof alone->hashes) == 0);
        assert_text(jobs[i].tally, alone->tally);
        assert_text(jobs[i].reply, alone->reply);
    }
}
