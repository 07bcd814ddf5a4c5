/* Each allocation fails in turn. The call gives a status, leaks nothing and changes nothing. */
#include "attempt.h"
#include "heap.h"
#include "referee.h"

#include <stdio.h>
#include <string.h>

TEST(every_function_survives_the_failure_of_each_allocation)
{
    int failures = 0;

    work_in_scratch_folder();
    for (const function *called = functions; called < functions + function_count; called++) {
        if (strstr(called->name, "_free"))
            continue;
        for (int failing = 1;; failing++, failures++) {
            const int blocks = heap_blocks();
            attempt tried;

            context("allocation %d of %s", failing, called->name);
            attempt_begin(&tried, called);
            const galloper_status status = attempt_call(&tried, failing);
            assert_ok(attempt_call(&tried, 0));
            attempt_end(&tried);
            assert_int(heap_blocks(), blocks);
            if (status == GALLOPER_OK)
                break;
        }
    }
    /* Too few would mean that the library's allocations are not being seen. */
    assert_that(failures > 200);
}

TEST_EACH(every_form_of_a_report_survives_the_failure_of_each_allocation, GALLOPER_OUTPUT_CSV)
{
    const function *called = functions;
    attempt tried;

    while (strcmp(called->name, "report_write") != 0)
        called++;
    attempt_begin(&tried, called);
    const galloper_report *report = tried.arguments[0].pointer;
    const int blocks = heap_blocks();
    for (int failing = 1, has_failed = 1; has_failed; failing++) {
        heap_fail(failing);
        const galloper_status status = galloper_report_write(report, 1 + _i, NULL, 0, NULL);
        has_failed = heap_recover();
        assert_status(status, has_failed ? GALLOPER_ERROR_MEMORY : GALLOPER_OK);
        assert_int(heap_blocks(), blocks);
    }
    attempt_end(&tried);
}

/* Returns how many allocations the step needed. */
static int apply_despite_failures(galloper_game *game, const galloper_step *step)
{
    char before[4096];

    (void)snprintf(before, sizeof before, "%s", snapshot(game));
    for (int failures = 0;; failures++) {
        /* The game keeps what a try allocates, so the next try gets one allocation further. */
        heap_fail(failures ? 2 : 1);
        const galloper_status status = galloper_game_apply(game, step, NULL);
        if (!heap_recover()) {
            assert_ok(status);
            return failures;
        }
        assert_status(status, GALLOPER_ERROR_MEMORY);
        assert_text(snapshot(game), before);
    }
}

TEST_EACH(a_game_plays_the_same_through_failures_as_its_log_and_its_adcs_grow, 2)
{
    const char *rules = _i ? "tricorne turns=4 adc.move=1cm" : "combined turns=9 adc.move=1mm";
    galloper_game *game = game_from(rules, scenario_named("scattered"), "memory");
    galloper_game *untroubled = clone_of(game);
    galloper_step step;
    int failures = 0;

    while (!galloper_commander_step(GALLOPER_COMMANDER_RANDOM, game, GALLOPER_NONE, &step, NULL)) {
        failures += apply_despite_failures(game, &step);
        assert_ok(galloper_game_apply(untroubled, &step, NULL));
    }
    assert_that(failures > 5 && prompt_of(game).adcs > 8);
    assert_text(TEXT(galloper_game_write, game, 0), TEXT(galloper_game_write, untroubled, 0));
}

TEST(want_of_memory_is_never_taken_for_damage_in_a_save)
{
    galloper_game *game = game_from("tricorne turns=2", scenario_named("mollwitz"), "memory");
    galloper_step step;

    while (!galloper_commander_step(GALLOPER_COMMANDER_STANDARD, game, GALLOPER_NONE, &step, NULL))
        assert_ok(galloper_game_apply(game, &step, NULL));
    const char *save = TEXT(galloper_game_write, game, 0);
    const int blocks = heap_blocks();

    for (int failing = 1;; failing++) {
        galloper_game *read = NULL;

        heap_fail(failing);
        const galloper_status status =
            galloper_game_read(save, strlen(save), 0, GALLOPER_DAMAGE_RECOVER, &read, NULL);
        const bool has_failed = heap_recover();
        assert_status(status, has_failed ? GALLOPER_ERROR_MEMORY : GALLOPER_OK);
        galloper_game_free(read);
        assert_int(heap_blocks(), blocks);
        if (!has_failed)
            break;
    }
}
