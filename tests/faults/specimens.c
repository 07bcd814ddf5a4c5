#include "specimens.h"

#include "fixtures.h"

#include <stdlib.h>
#include <string.h>

const subject *const subjects[] = {&import_subject, &report_subject, &store_subject, &table_subject,
                                   &tally_subject};

static void make_pieces(specimens *all)
{
    galloper_scenario *plain = NULL;

    assert_ok(galloper_scenario_load(source_path("tests/data/skirmish.csv"), 0, &plain, NULL));
    for (int32_t side = 0; side < 2; side++) {
        assert_ok(galloper_scenario_army(plain, side, &all->armies[side]));
        assert_ok(galloper_officer_set_text(galloper_army_chief(all->armies[side]), "note",
                                            "a chief", NULL));
    }
    galloper_scenario_free(plain);
    assert_ok(
        galloper_scenario_new((const galloper_army *const *)all->armies, 2, &all->scenario, NULL));
    assert_ok(galloper_scenario_set_objective(all->scenario, 2, "The wood", &all->point, NULL));

    galloper_officer *spare = NULL;
    assert_ok(galloper_army_add_officer(all->armies[0],
                                        galloper_army_officer(all->armies[0], "pire"),
                                        GALLOPER_KIND_BRIGADIER, "spare", NULL, &spare, NULL));
    assert_ok(galloper_officer_set(spare, GALLOPER_ATTRIBUTE_X, 0, NULL));
    assert_ok(galloper_officer_set(spare, GALLOPER_ATTRIBUTE_Y, 0, NULL));

    assert_ok(galloper_bag_new(3, &all->bag));
    assert_ok(galloper_bag_add(all->bag, 2, 5, GALLOPER_WHEN_NOW));
    assert_ok(galloper_adc_new_on_map(all->rules, &(galloper_point){0, 0}, &all->point, 7,
                                      &all->adc_on_map));
    assert_ok(galloper_adc_new_by_tape(all->rules, GALLOPER_M, 7, &all->adc_by_tape));
}

static galloper_tally *tally_of_game(const specimens *all, uint64_t number)
{
    galloper_tally *tally = NULL;

    assert_ok(galloper_tally_new(all->rules, all->scenario, all->dice, GALLOPER_COMMANDER_STANDARD,
                                 &tally, NULL));
    assert_ok(galloper_tally_run(tally, number, 1, NULL));
    return tally;
}

void specimens_make(specimens *all)
{
    static const char *const opening[] = {
        "next",          "chit french", "save ney",        "chit french",
        "send ney pire", "chit french", "order foy jamin", "announce The guns open"};

    *all = (specimens){.point = {GALLOPER_M, GALLOPER_M}, .step.verb = GALLOPER_VERB_ROLL};
    assert_ok(galloper_rules_new(GALLOPER_PRESET_CLAUSEWITZ, &all->rules));
    assert_ok(galloper_rules_set(all->rules, "turns", "2", NULL));
    assert_ok(galloper_dice_new_text("specimen", &all->dice));
    make_pieces(all);

    assert_ok(galloper_game_new(all->rules, all->scenario, all->dice, &all->game, NULL));
    for (int i = 0; i < COUNT(opening); i++)
        assert_ok(galloper_game_apply_text(all->game, opening[i], NULL));
    all->tally = tally_of_game(all, 10);
    all->other_tally = tally_of_game(all, 20);
    assert_ok(galloper_tally_row(all->tally, 0, &all->row));

    /* A request that serves every roll. */
    const galloper_request request = {.roll = GALLOPER_ROLL_ORDER,
                                      .personality = GALLOPER_PERSONALITY_STEADY,
                                      .initiative = 2,
                                      .rival = 2,
                                      .order = 2,
                                      .general = 3,
                                      .brigade = 4};
    assert_ok(galloper_roll_faces(all->rules, &request, (const int32_t[]){3, 4}, 2, &all->result));
    assert_ok(galloper_odds_roll(all->rules, &request, &all->odds));
    for (int i = 0; i < COUNT(subjects); i++)
        if (subjects[i]->make)
            subjects[i]->make(all);
}

void specimens_free(specimens *all)
{
    galloper_rules_free(all->rules);
    galloper_dice_free(all->dice);
    galloper_scenario_free(all->scenario);
    galloper_army_free(all->armies[0]);
    galloper_army_free(all->armies[1]);
    galloper_bag_free(all->bag);
    galloper_adc_free(all->adc_on_map);
    galloper_adc_free(all->adc_by_tape);
    galloper_game_free(all->game);
    galloper_tally_free(all->tally);
    galloper_tally_free(all->other_tally);
    for (int i = 0; i < COUNT(subjects); i++)
        if (subjects[i]->release)
            subjects[i]->release();
}

const char *specimens_written(const specimens *all, const char *what)
{
    if (strcmp(what, "dice") == 0)
        return TEXT(galloper_dice_write, all->dice);
    if (strcmp(what, "rules") == 0)
        return TEXT(galloper_rules_write, all->rules);
    if (strcmp(what, "scenario") == 0)
        return TEXT(galloper_scenario_write, all->scenario);
    if (strcmp(what, "game") == 0)
        return TEXT(galloper_game_write, all->game, 0);
    assert_text(what, "tally");
    return TEXT(galloper_tally_write, all->tally, 0);
}

static const char *armies_written(const specimens *all)
{
    galloper_scenario *scenario = NULL;

    assert_ok(galloper_scenario_new((const galloper_army *const *)all->armies, 2, &scenario, NULL));
    const char *text = TEXT(galloper_scenario_write, scenario);
    galloper_scenario_free(scenario);
    return text;
}

static const char *adc_written(const galloper_adc *adc)
{
    galloper_ride ride;

    assert_ok(galloper_adc_state(adc, &ride));
    return format("%d %d %d %d", ride.actions, ride.distance, ride.place.x, ride.place.y);
}

char *specimens_state(const specimens *all)
{
    const char *state =
        format("%s%s%s%s%s%s%s %d %s %s %d %d", specimens_written(all, "dice"),
               specimens_written(all, "rules"), specimens_written(all, "scenario"),
               specimens_written(all, "game"), specimens_written(all, "tally"), armies_written(all),
               TEXT(galloper_game_hash, all->game), galloper_game_event_count(all->game),
               adc_written(all->adc_on_map), adc_written(all->adc_by_tape),
               NUMBER(galloper_bag_count, all->bag, GALLOPER_NONE, GALLOPER_WHEN_NOW),
               NUMBER(galloper_bag_count, all->bag, GALLOPER_NONE, GALLOPER_WHEN_NEXT_TURN));
    for (int i = 0; i < COUNT(subjects); i++)
        if (subjects[i]->state)
            state = format("%s %s", state, subjects[i]->state());
    const size_t size = strlen(state) + 1;
    char *copy = malloc(size);

    return copy ? memcpy(copy, state, size) : NULL;
}
