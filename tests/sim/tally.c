/* Tallies: ranges, merging, files, and agreement with the games that they count. */
#include "tallies.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *rules, *scenario;
} experiments[] = {{"clausewitz turns=8", "quatre-bras"},
                   {"combined turns=8 adc.units=off", "scattered"},
                   {"tricorne turns=6", "mollwitz"}};

static galloper_tally *games_of(int experiment, uint64_t first, uint64_t count)
{
    return tally_of(experiments[experiment].rules, scenario_named(experiments[experiment].scenario),
                    first, count);
}

static const char *written(const galloper_tally *tally)
{
    return TEXT(galloper_tally_write, tally, 0);
}

static galloper_tally *read_back(const galloper_tally *tally)
{
    const char *text = written(tally);
    galloper_tally *again = NULL;
    assert_ok(galloper_tally_read(text, strlen(text), 0, &again, NULL));
    return at_end(again, free_tally);
}

TEST_EACH(ranges_merge_in_any_order_and_through_files, COUNT(experiments))
{
    galloper_tally *merged = read_back(games_of(_i, 0, 0));
    assert_ok(galloper_tally_merge(merged, read_back(games_of(_i, 25, 15)), NULL));
    assert_ok(galloper_tally_run(merged, 0, 10, NULL));
    merged = read_back(merged);
    assert_contains(written(merged), "\ngames 0 9 #");
    assert_ok(galloper_tally_merge(merged, games_of(_i, 10, 15), NULL));
    assert_text(written(merged), written(games_of(_i, 0, 40)));
    assert_int(summary_of(merged).games, 40);
    assert_int(summary_of(merged).inert, 0);
}

TEST(games_with_gaps_add_up_in_any_order)
{
    enum {
        GAMES = 101
    };
    const galloper_scenario *battle = scenario_named("scattered");
    galloper_tally *parts[3];
    for (int i = 0; i < COUNT(parts); i++)
        parts[i] = tally_of("clausewitz turns=2", battle, 0, 0);
    for (uint64_t i = 0; i < GAMES; i++)
        assert_ok(galloper_tally_run(parts[i * i % 7 % 3], i * 37 % GAMES, 1, NULL));
    assert_ok(galloper_tally_merge(parts[2], read_back(parts[0]), NULL));
    assert_ok(galloper_tally_merge(parts[2], parts[1], NULL));
    assert_text(written(parts[2]), written(tally_of("clausewitz turns=2", battle, 0, GAMES)));
}

TEST_EACH(every_row_is_found_by_its_key_and_lies_in_its_interval, COUNT(experiments))
{
    const galloper_tally *tally = games_of(_i, 0, 30);
    galloper_row row;
    for (int32_t i = 0; i < summary_of(tally).rows; i++) {
        context("row %d", i);
        assert_ok(galloper_tally_row(tally, i, &row));
        const galloper_row found = find_row(tally, row);
        assert_that(found.numerator == row.numerator && found.denominator == row.denominator &&
                    found.piece == row.piece);
        assert_that(row.estimate.low >= 0 && row.estimate.low <= row.estimate.value &&
                    row.estimate.value <= row.estimate.high);
    }
    assert_status(galloper_tally_row(tally, summary_of(tally).rows, &row), GALLOPER_ERROR_RANGE);
    static const galloper_row missing[] = {
        {.measure = GALLOPER_MEASURE_ROLLS,
         .shape = GALLOPER_SHAPE_MEAN_BY_TURN,
         .piece = GALLOPER_NONE,
         .bin = 9},
        {.measure = GALLOPER_MEASURE_ROLLS,
         .shape = GALLOPER_SHAPE_MEAN_BY_TURN,
         .piece = GALLOPER_NONE,
         .bin = 0},
        {.measure = GALLOPER_MEASURE_ROLLS, .shape = GALLOPER_SHAPE_MEAN, .piece = 1},
        {.measure = GALLOPER_MEASURE_ACTIVATED, .shape = GALLOPER_SHAPE_MEAN, .piece = 0},
        {.measure = 99, .shape = GALLOPER_SHAPE_MEAN, .piece = GALLOPER_NONE},
    };
    for (int i = 0; i < COUNT(missing); i++)
        assert_status(galloper_tally_find(tally, &missing[i], &row), GALLOPER_ERROR_UNKNOWN);
}

/* The figures of one game, counted here from its events. */
typedef struct counts {
    int acting[9], brigades[9], draws, rolls, blunders, lapsed, discarded, first_objective,
        activated[64];
} counts;

static void count_events(const galloper_game *game, int32_t turn, counts *red)
{
    for (int32_t i = 0; i < galloper_game_event_count(game); i++) {
        galloper_event event;
        assert_ok(galloper_game_event(game, i, &event));
        if (event.side != 0)
            continue;
        red->acting[turn] += event.kind == GALLOPER_EVENT_ACTIONS && event.value > 0;
        red->draws += event.kind == GALLOPER_EVENT_DRAW;
        red->rolls += event.kind == GALLOPER_EVENT_ROLL && i == 0;
        red->blunders += event.kind == GALLOPER_EVENT_BLUNDER;
        red->discarded += event.kind == GALLOPER_EVENT_DISCARD;
        red->lapsed += event.kind == GALLOPER_EVENT_LAPSE || event.kind == GALLOPER_EVENT_BLUNDER
                           ? event.value
                           : 0;
    }
}

static void count_step(const galloper_game *game, const galloper_scenario *scenario, counts *red)
{
    galloper_prompt prompt;
    assert_ok(galloper_game_prompt(game, &prompt));
    count_events(game, prompt.turn, red);
    red->brigades[prompt.turn] = 0;
    for (int32_t piece = 0; NUMBER(galloper_game_get, game, piece, GALLOPER_ATTRIBUTE_SIDE) == 0;
         piece++) {
        if (NUMBER(galloper_game_get, game, piece, GALLOPER_ATTRIBUTE_PRESENCE) !=
            GALLOPER_PRESENCE_PRESENT)
            continue;
        const int32_t held = NUMBER(galloper_game_get, game, piece, GALLOPER_ATTRIBUTE_OBJECTIVES);
        if (held && !red->activated[piece])
            red->activated[piece] = prompt.turn;
        if (NUMBER(galloper_game_get, game, piece, GALLOPER_ATTRIBUTE_KIND) < GALLOPER_KIND_FOOT) {
            red->lapsed += prompt.wait == GALLOPER_WAIT_OVER
                               ? NUMBER(galloper_game_get, game, piece, GALLOPER_ATTRIBUTE_POINTS)
                               : 0;
            continue;
        }
        red->brigades[prompt.turn]++;
        for (int32_t number = 1; number <= 6 && !red->first_objective; number++) {
            galloper_point place;
            assert_ok(galloper_scenario_objective(scenario, number, &place));
            if (held >> (number - 1) & 1 &&
                NUMBER(galloper_game_get, game, piece, GALLOPER_ATTRIBUTE_X) == place.x &&
                NUMBER(galloper_game_get, game, piece, GALLOPER_ATTRIBUTE_Y) == place.y)
                red->first_objective = prompt.turn;
        }
    }
}

TEST_EACH(a_tally_of_one_game_agrees_with_that_game_played_by_a_host, 8)
{
    const galloper_scenario *scenario = scenario_named(_i % 2 ? "scattered" : "quatre-bras");
    const galloper_rules *rules = rules_from(_i / 2 % 2 ? "clausewitz turns=8 adc.units=off"
                                                        : "clausewitz turns=8 order.blunder=4");
    const galloper_commander commander =
        _i / 4 ? GALLOPER_COMMANDER_RANDOM : GALLOPER_COMMANDER_STANDARD;
    galloper_tally *tally = at_end(new_tally(rules, scenario, "host", commander), free_tally);
    assert_ok(galloper_tally_run(tally, UINT64_MAX, 1, NULL));

    galloper_dice *dice = dice_from("host");
    galloper_game *game;
    assert_ok(galloper_dice_seek(dice, UINT64_MAX, 0));
    assert_ok(galloper_game_new(rules, scenario, dice, &game, NULL));
    own_game(game);
    counts red = {0};
    int steps = 0;
    for (galloper_step step;
         galloper_commander_step(commander, game, GALLOPER_NONE, &step, NULL) == GALLOPER_OK;
         steps++) {
        assert_ok(galloper_game_apply(game, &step, NULL));
        count_step(game, scenario, &red);
    }

    galloper_game *again;
    assert_ok(galloper_tally_game(tally, UINT64_MAX, &again, NULL));
    assert_text(TEXT(galloper_game_write, own_game(again), 0), TEXT(galloper_game_write, game, 0));
    assert_int(summary_of(tally).steps, steps);
    for (int turn = 1; turn <= 8; turn++) {
        assert_int(ROW(tally, ACTING, SHARE_BY_TURN, 0, turn).numerator, red.acting[turn]);
        assert_int(ROW(tally, ACTING, SHARE_BY_TURN, 0, turn).denominator, red.brigades[turn]);
    }
    assert_int(ROW(tally, DRAWS, MEAN, 0, 0).numerator, red.draws);
    assert_int(ROW(tally, ROLLS, MEAN, 0, 0).numerator, red.rolls);
    assert_int(ROW(tally, BLUNDERS, MEAN, 0, 0).numerator, red.blunders);
    assert_int(ROW(tally, LAPSED, MEAN, 0, 0).numerator, red.lapsed);
    assert_int(ROW(tally, DISCARDED, MEAN, 0, 0).numerator, red.discarded);
    assert_int(ROW(tally, FIRST_OBJECTIVE, MEAN, 0, 0).numerator, red.first_objective);
    for (int32_t piece = 1; NUMBER(galloper_game_get, game, piece, GALLOPER_ATTRIBUTE_SIDE) == 0;
         piece++)
        assert_int(PIECE_ROW(tally, ACTIVATED, MEAN, 0, piece, 0).numerator, red.activated[piece]);
}

TEST(no_game_is_counted_twice_and_no_other_experiments_at_all)
{
    galloper_tally *tally = games_of(0, 5, 5);
    const char *before = at_end(strdup(written(tally)), free);
    assert_error(GALLOPER_ERROR_RANGE, "game 9 is counted already", galloper_tally_run, tally, 9,
                 3);
    assert_error(GALLOPER_ERROR_RANGE, "game 5 is counted already", galloper_tally_merge, tally,
                 games_of(0, 0, 6));
    assert_error(GALLOPER_ERROR_RANGE, "counted already", galloper_tally_merge, tally, tally);
    assert_error(GALLOPER_ERROR_RANGE, "2^64", galloper_tally_run, tally, UINT64_MAX, 2);

    galloper_scenario *scenario = scenario_named("quatre-bras");
    const galloper_rules *rules = rules_from(experiments[0].rules);
    galloper_tally *others[5] = {
        new_tally(rules, scenario, "other", GALLOPER_COMMANDER_STANDARD),
        new_tally(rules, scenario, "tally", GALLOPER_COMMANDER_RANDOM),
        new_tally(rules_from("clausewitz turns=8 pace.foot=3cm"), scenario, "tally",
                  GALLOPER_COMMANDER_STANDARD),
        new_tally(rules_from("clausewitz turns=9"), scenario, "tally", GALLOPER_COMMANDER_STANDARD),
    };
    assert_ok(galloper_scenario_set_objective(scenario, 1, NULL, NULL, NULL));
    others[4] = new_tally(rules, scenario, "tally", GALLOPER_COMMANDER_STANDARD);
    for (int i = 0; i < COUNT(others); i++)
        assert_error(GALLOPER_ERROR_RULES, "differ in their rules", galloper_tally_merge, tally,
                     at_end(others[i], free_tally));
    assert_text(written(tally), before);
}

TEST(what_cannot_be_simulated_says_why)
{
    galloper_tally *tally;
    const galloper_scenario *battle = scenario_named("quatre-bras");
    assert_error(GALLOPER_ERROR_ROSTER, "no positions", galloper_tally_new,
                 rules_from("clausewitz"), scenario_named("tape"), dice_from("a"),
                 GALLOPER_COMMANDER_STANDARD, &tally);
    assert_error(GALLOPER_ERROR_RULES, "turns = 0", galloper_tally_new,
                 rules_from("clausewitz turns=0"), battle, dice_from("a"),
                 GALLOPER_COMMANDER_STANDARD, &tally);
    assert_error(GALLOPER_ERROR_LIMIT, "lower `turns`", galloper_tally_new,
                 rules_from("clausewitz turns=1000000"), battle, dice_from("a"),
                 GALLOPER_COMMANDER_STANDARD, &tally);
    assert_error(GALLOPER_ERROR_RANGE, "no commander", galloper_tally_new, rules_from("clausewitz"),
                 battle, dice_from("a"), 0, &tally);
    assert_int(summary_of(tally_of("clausewitz adc.cost=6", battle, 0, 3)).inert, 1);
    assert_int(summary_of(tally_of("clausewitz adc.cost=6 chits.carry=5", battle, 0, 3)).inert, 0);
}

TEST(a_damaged_tally_is_refused)
{
    char *text = at_end(strdup(written(games_of(0, 0, 3))), free);
    galloper_tally *tally;
    assert_error(GALLOPER_ERROR_DAMAGED, "cut off", galloper_tally_read, text, strlen(text) - 30, 0,
                 &tally);
    strstr(text, "games 0 2")[8] = '3';
    assert_error(GALLOPER_ERROR_DAMAGED, "not as it was saved", galloper_tally_read, text,
                 strlen(text), 0, &tally);
    assert_error(GALLOPER_ERROR_SYNTAX, "not a tally", galloper_tally_read, "galloper save 1\n", 16,
                 0, &tally);
}
