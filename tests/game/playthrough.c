/* Seeded random games, over every preset and scenario, holding each to what is always true. */
#include "referee.h"

#include <dirent.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_CHOICES = 1024,
    MOST_PIECES = 256,
    MOST_STEPS = 20000
};

static const char *const variants[] = {
    "clausewitz turns=4",
    "combined turns=4",
    "tricorne turns=3",
    "tricorne-2008 turns=3",
    "combined turns=4 adc.units=off adc.limit=2 chits.carry=2 order.blunder=5 adc.cost=1",
    "tricorne turns=3 adc.limit=1 adc.move=5in inertia.hold=1",
    "clausewitz-early turns=4 adc.hazard=2 adc.direct=on order.dice=1d20 chits.rating=2,1,0,-3,-9",
    "tricorne-2007 turns=3 adc.hazard=2",
    "combined turns=4 chits.carry=2 order.made=1,4/stop,0,3 order.missed=2,1/stop,0",
    "tricorne turns=3 pips.chart=0,9,0,1,0,2",
};

typedef struct trial {
    galloper_game *game;
    galloper_game *twin; /* a clone, taken now and then, that is given the same steps */
    galloper_dice *whim; /* decides for the players and the umpire */
    int32_t pieces;
    galloper_step choices[MOST_CHOICES];
    int32_t choice_count;
    int32_t filled[2], discarded[2];
    bool began_turn[MOST_PIECES];
} trial;

static int32_t below(const trial *run, int32_t limit)
{
    return NUMBER(galloper_dice_roll, run->whim, limit) - 1;
}

/* An attribute, or 0 where a piece has none. */
static int32_t get(const trial *run, int32_t piece, galloper_attribute attribute)
{
    int32_t value = 0;

    return galloper_game_get(run->game, piece, attribute, &value) == GALLOPER_OK ? value : 0;
}

static galloper_status try_on_a_clone(const galloper_game *game, const galloper_step *step)
{
    galloper_game *copy = NULL;

    assert_ok(galloper_game_clone(game, &copy));
    galloper_status status = galloper_game_apply(copy, step, NULL);
    galloper_game_free(copy);
    return status;
}

static bool is_listed(const trial *run, const galloper_step *step)
{
    galloper_step plain;

    /* Going through text clears the fields that the verb ignores. */
    assert_ok(galloper_game_step_parse(run->game, TEXT(galloper_game_step_text, run->game, step),
                                       &plain, NULL));
    for (int32_t i = 0; i < run->choice_count; i++)
        if (memcmp(&plain, &run->choices[i], sizeof plain) == 0)
            return true;
    return false;
}

/* A choice that is probably not legal: a legal one with one thing changed, if there is any. */
static galloper_step near_miss(const trial *run)
{
    galloper_step step = {.verb = GALLOPER_VERB_NEXT};

    if (run->choice_count)
        step = run->choices[below(run, run->choice_count)];
    switch (below(run, 4)) {
    case 0:
        step.verb = GALLOPER_VERB_SAVE + below(run, GALLOPER_VERB_DONE - GALLOPER_VERB_SAVE + 1);
        break;
    case 1:
        step.piece = below(run, run->pieces + 2) - 1;
        break;
    case 2:
        step.target = below(run, run->pieces + 2) - 1;
        break;
    default:
        step.value = below(run, 9) - 1;
        break;
    }
    return step;
}

static void assert_just_the_choices_are_legal(trial *run)
{
    char before[4096];

    (void)snprintf(before, sizeof before, "%s", snapshot(run->game));
    run->choice_count = NUMBER(galloper_game_choices, run->game, run->choices, MOST_CHOICES);
    for (int32_t i = 0; i < run->choice_count; i++)
        assert_ok(try_on_a_clone(run->game, &run->choices[i]));
    for (int i = 0; i < 12; i++) {
        const galloper_step step = near_miss(run);
        galloper_error error = {0};

        if (try_on_a_clone(run->game, &step) == GALLOPER_OK)
            assert_that(is_listed(run, &step));
        else
            assert_that(galloper_game_apply(run->game, &step, &error) && *error.message);
    }
    assert_text(snapshot(run->game), before);
}

static galloper_step umpires_step(const trial *run)
{
    galloper_step step = {.verb = GALLOPER_VERB_PLACE + below(run, 9)};

    if (step.verb == GALLOPER_VERB_REPLACE)
        step.verb = GALLOPER_VERB_TRANSFER;
    step.piece = below(run, run->pieces);
    step.target = below(run, run->pieces);
    step.value = below(run, 6);
    step.attribute = GALLOPER_ATTRIBUTE_RATING + below(run, 10);
    step.place.x = below(run, 2 * GALLOPER_M) - GALLOPER_M;
    step.place.y = below(run, GALLOPER_M);
    return step;
}

static galloper_step answer(const trial *run)
{
    const galloper_prompt prompt = prompt_of(run->game);
    galloper_step step = {.verb = GALLOPER_VERB_ROLL};

    if (run->choice_count)
        return run->choices[below(run, run->choice_count)];
    if (prompt.wait == GALLOPER_WAIT_DISTANCE)
        return (galloper_step){.verb = GALLOPER_VERB_DISTANCE,
                               .value = below(run, 70 * GALLOPER_CM)};
    if (prompt.wait == GALLOPER_WAIT_DICE && below(run, 2)) {
        step.verb = GALLOPER_VERB_DICE;
        for (int32_t i = 0; i < prompt.result.dice; i++)
            step.faces[i] = prompt.lowest + below(run, prompt.highest - prompt.lowest + 1);
    }
    return step;
}

static void note_events(trial *run)
{
    for (int32_t i = 0; i < galloper_game_event_count(run->game); i++) {
        const galloper_event event = event_of(run->game, i);
        const char *sentence = TEXT(galloper_game_event_text, run->game, i);

        assert_that(strlen(sentence) > 1 && sentence[strlen(sentence) - 1] == '.');
        if (event.kind == GALLOPER_EVENT_DISCARD)
            run->discarded[event.side]++;
        if (event.kind != GALLOPER_EVENT_FILL)
            continue;
        run->filled[event.side] = event.value;
        run->discarded[event.side] = 0;
        for (int32_t piece = 0; piece < run->pieces; piece++)
            run->began_turn[piece] =
                get(run, piece, GALLOPER_ATTRIBUTE_PRESENCE) == GALLOPER_PRESENCE_PRESENT;
    }
}

/* Each chit put in is in the bag, in hand, taken or discarded. */
static void assert_chits_are_conserved(const trial *run, int32_t side)
{
    const galloper_prompt prompt = prompt_of(run->game);
    int32_t found = 0;
    int32_t allowed = 0;

    if (galloper_game_chits(run->game, side, &found) == GALLOPER_ERROR_BLANK)
        return;
    found +=
        run->discarded[side] + (prompt.reason == GALLOPER_REASON_ACTION && prompt.side == side);
    for (int32_t piece = 0; piece < run->pieces; piece++) {
        const int32_t taken = get(run, piece, GALLOPER_ATTRIBUTE_CHITS);
        const int32_t allowance = get(run, piece, GALLOPER_ATTRIBUTE_ALLOWANCE);

        if (run->began_turn[piece] && get(run, piece, GALLOPER_ATTRIBUTE_SIDE) == side) {
            assert_that(taken <= allowance);
            found += taken;
            allowed += allowance;
        }
    }
    assert_int(found, run->filled[side]);
    assert_int(allowed, run->filled[side]);
}

static void take_a_step(trial *run)
{
    galloper_step step = umpires_step(run);

    assert_just_the_choices_are_legal(run);
    assert_that(*TEXT(galloper_game_prompt_text, run->game));
    if (below(run, 40) == 0) {
        galloper_game_free(run->twin);
        assert_ok(galloper_game_clone(run->game, &run->twin));
    }
    if (below(run, 4) || galloper_game_apply(run->game, &step, NULL) != GALLOPER_OK) {
        step = answer(run);
        assert_ok(galloper_game_apply(run->game, &step, NULL));
    }
    assert_ok(
        galloper_game_apply_text(run->twin, TEXT(galloper_game_step_text, run->game, &step), NULL));
    assert_text(snapshot(run->twin), snapshot(run->game));
    note_events(run);
    assert_chits_are_conserved(run, 0);
    assert_chits_are_conserved(run, 1);
}

/* Takes back any number of steps, and gives them again from the log. */
static void assert_undo_can_be_redone(const trial *run)
{
    const int32_t steps = prompt_of(run->game).steps;
    const int32_t kept = below(run, steps);

    assert_ok(galloper_game_undo(run->twin, steps - kept));
    for (int32_t i = kept; i < steps; i++) {
        galloper_step step;

        assert_ok(galloper_game_log(run->game, i, &step));
        assert_ok(galloper_game_apply(run->twin, &step, NULL));
    }
    assert_text(snapshot(run->twin), snapshot(run->game));
}

static void play_through(const char *rules, const galloper_scenario *scenario, const char *name)
{
    trial *run = at_end(calloc(1, sizeof *run), free);

    run->game = game_from(rules, scenario, name);
    run->whim = dice_from(format("%s under %s", name, rules));
    run->pieces = NUMBER(galloper_scenario_count, scenario, GALLOPER_PART_PIECE);
    assert_that(run->pieces <= MOST_PIECES);
    assert_ok(galloper_game_clone(run->game, &run->twin));
    for (int steps = 0; galloper_game_wait(run->game) != GALLOPER_WAIT_OVER; steps++) {
        context("%s under %s, step %d", name, rules, steps);
        assert_that(steps < MOST_STEPS);
        take_a_step(run);
    }
    assert_int(prompt_of(run->game).turn, NUMBER(galloper_rules_get, rules_from(rules), "turns"));
    assert_undo_can_be_redone(run);
    galloper_game_free(run->twin);
}

TEST_EACH(random_games_keep_to_the_rules_and_end, COUNT(variants))
{
    DIR *folder = opendir(source_path("scenarios"));

    ck_assert_ptr_nonnull(folder);
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        const char *name = entry->d_name;
        if (!strstr(name, ".csv"))
            continue;
        galloper_scenario *scenario = NULL;
        galloper_length x = 0;

        assert_ok(
            galloper_scenario_load(source_path(format("scenarios/%s", name)), 0, &scenario, NULL));
        play_through(variants[_i], own_scenario(scenario), name);
        if (galloper_scenario_get(scenario, 0, GALLOPER_ATTRIBUTE_X, &x) == GALLOPER_OK) {
            assert_ok(galloper_scenario_drop_map(scenario));
            play_through(variants[_i], scenario, name);
        }
    }
    assert_int(closedir(folder), 0);
}
