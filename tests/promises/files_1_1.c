/* Files that 1.1 wrote must open, whole, in every release. They are never written again. */
#include "referee.h"

#include <string.h>

static const char *contents(const char *name)
{
    return data_text(format("1.1/%s", name));
}

static const struct {
    const char *name;
    int32_t steps;
    const char *hash;
} saves[] = {
    {"end-chits.save", 170, "336ab369d6b7b6c8820894476e63e0b69601d86ee1aa38fbe3e83c849296e3da"},
    {"long-tricorne.save", 221, "e393b28cadbb8e3cb26f2d40cc3c8837d5f8394cb49b90b64c11d1d5412610bb"},
};

TEST_EACH(a_save_opens_at_the_same_state_with_its_texts, COUNT(saves))
{
    const char *text = contents(saves[_i].name);
    galloper_game *game = NULL;

    assert_ok(galloper_game_read(text, strlen(text), 0, GALLOPER_DAMAGE_REFUSE, &game, NULL));
    assert_int(prompt_of(own_game(game)).steps, saves[_i].steps);
    assert_text(TEXT(galloper_game_hash, game), saves[_i].hash);
    assert_text(TEXT(galloper_game_write, game, 0), text);
}

/* Each has the objective "Crossroads" in its army as well. 1.1 wrote them, but could not read them.
 */
static const struct {
    const char *name;
    int32_t pieces, turn, objectives_of_line;
} strays[] = {
    {"stray-unused.save", 7, 5, 1 << 2 | 1 << 4},
    {"stray-in-division.save", 9, 5, 1 << 0 | 1 << 4},
    {"stray-in-command.save", 11, 7, 1 << 0},
};

TEST_EACH(a_save_with_an_objective_in_an_army_opens_to_its_last_step, COUNT(strays))
{
    const char *text = contents(strays[_i].name);

    for (int saved_again = 0; saved_again < 2; saved_again++) {
        galloper_game *game = NULL;

        assert_ok(galloper_game_read(text, strlen(text), 0, GALLOPER_DAMAGE_REFUSE, &game, NULL));
        const galloper_scenario *scenario = scenario_in(own_game(game));
        assert_int(NUMBER(galloper_scenario_count, scenario, GALLOPER_PART_PIECE),
                   strays[_i].pieces);
        assert_text(TEXT(galloper_scenario_text, scenario, GALLOPER_PART_OBJECTIVE, 1, "name"),
                    "Crossroads");
        assert_int(prompt_of(game).turn, strays[_i].turn);
        assert_int(value_of(game, "1st-line", OBJECTIVES), strays[_i].objectives_of_line);
        text = TEXT(galloper_game_write, game, 0);
    }
}

TEST(a_tally_keeps_its_sums_and_its_lots)
{
    const galloper_row key = {
        .measure = GALLOPER_MEASURE_USED, .shape = GALLOPER_SHAPE_MEAN, .piece = GALLOPER_NONE};
    const char *text = contents("early.tally");
    galloper_tally *tally = NULL;
    galloper_row row;

    assert_ok(galloper_tally_read(text, strlen(text), 0, &tally, NULL));
    assert_ok(galloper_tally_find(tally, &key, &row));
    assert_text(TEXT(galloper_tally_write, tally, 0), text);
    galloper_tally_free(tally);
    assert_int(row.numerator, 1062);
    assert_int(row.denominator, 40);
}

TEST(a_tally_without_the_unheeded_orders_keeps_its_sums_and_stays_apart)
{
    const galloper_row key = {.measure = GALLOPER_MEASURE_OBEDIENCE,
                              .shape = GALLOPER_SHAPE_MEAN,
                              .piece = GALLOPER_NONE};
    const char *text = contents("host.tally");
    galloper_tally *old = NULL;
    galloper_tally *copy = NULL;
    galloper_tally *later = NULL;
    galloper_game *game = NULL;
    galloper_row row;
    galloper_comparison found;

    assert_ok(galloper_tally_read(text, strlen(text), 0, &old, NULL));
    assert_ok(galloper_tally_clone(old, &copy));
    assert_ok(galloper_tally_load(source_path("tests/data/1.2/host.tally"), 0, &later, NULL));
    assert_ok(galloper_tally_find(copy, &key, &row));
    assert_text(format("%d/%d %d", (int)row.numerator, (int)row.denominator, row.last), "6/16 1");
    assert_ok(galloper_tally_find(later, &key, &row));
    assert_text(format("%d/%d %d", (int)row.numerator, (int)row.denominator, row.last), "54/16 0");
    assert_ok(galloper_tally_compare(copy, &key, later, &key, &found));
    assert_int(found.difference.known, GALLOPER_KNOWN_NOTHING);

    assert_ok(galloper_tally_game(copy, 40, &game, NULL));
    assert_ok(galloper_commander_play(GALLOPER_COMMANDER_STANDARD, own_game(game), GALLOPER_NONE, 0,
                                      NULL, NULL));
    assert_status(galloper_tally_add(copy, 40, game, NULL), GALLOPER_ERROR_RULES);
    assert_ok(galloper_tally_add(later, 40, game, NULL));
    assert_status(galloper_tally_merge(later, copy, NULL), GALLOPER_ERROR_RULES);
    assert_text(TEXT(galloper_tally_write, copy, 0), text);
    galloper_tally_free(old);
    galloper_tally_free(copy);
    galloper_tally_free(later);
}

TEST(an_army_and_an_officer_keep_every_cell)
{
    const char *text = contents("french.army");
    galloper_army *army = NULL;
    galloper_officer *officer = NULL;

    assert_ok(galloper_army_read(text, strlen(text), 0, &army, NULL));
    assert_text(TEXT(galloper_army_write, army), text);
    galloper_army_free(army);
    text = contents("foy.officer");
    assert_ok(galloper_officer_read(text, strlen(text), 0, &officer, NULL));
    assert_text(TEXT(galloper_officer_text, officer, "horse"), "Bijou");
    assert_text(TEXT(galloper_officer_write, officer), text);
    galloper_officer_free(officer);
}

TEST(a_bag_and_a_rider_are_still_in_mid_turn)
{
    const char *text = contents("drawn.bag");
    galloper_bag *bag = NULL;
    galloper_adc *adc = NULL;

    assert_ok(galloper_bag_read(text, strlen(text), &bag, NULL));
    assert_text(TEXT(galloper_bag_write, bag), text);
    galloper_bag_free(bag);
    text = contents("riding.adc");
    assert_ok(galloper_adc_read(text, strlen(text), &adc, NULL));
    assert_text(TEXT(galloper_adc_write, adc), text);
    galloper_adc_free(adc);
}
