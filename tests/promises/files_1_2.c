/* Files that 1.2 wrote must open, whole, in every release. They are never written again. */
#include "tables.h"

#include <stdlib.h>
#include <string.h>

static const char *contents(const char *name)
{
    return data_text(format("1.2/%s", name));
}

/* Each table was stored in mid-turn. Only what its own part holds can turn `lines` into `steps`. */
static const struct {
    const char *name, *hash, *lines, *steps;
} tables[] = {
    {"secret.table", "126bc646bfc1ab95a6be0a2ed451448cb7475a6092e50082f2981d97b0e0b74e", "|pass",
     "send ney foy; objective 2; save ney; send ney bachelu; objective 3"},
    {"seats.table", "79c7d5f4b2e62ccebe1cdde6ea4bba576006167f43cddda76da7bd2583bde97c",
     "as french 1", "save ney; save wellington; save wellington"},
    {"solo.table", "ede72467d4d4bb185873ac41fa57529076a921e527d174a054bc905e291847a1", "20",
     "distance 20cm; objective 3; "},
    {"umpire.table", "355fa88482f708d5cf17b3fc10437e53d745758d643a244663556167ecb7a9dc",
     "first|pass both", "remove r2a; next; done; done; keep; done; rule turns 9"},
    {"fixing.table", "cc5ea5685368094b1a2ec0064a3ac449e1117b9abeac07224499bc071d00426d", "5|1",
     "kept_chit allied; save perponcher; kept_chit french; save ney"},
};

TEST_EACH(a_table_opens_at_the_same_state_and_goes_on_as_its_players_asked, COUNT(tables))
{
    const char *text = contents(tables[_i].name);
    galloper_table *table = table_from(text);

    assert_text(TEXT(galloper_game_hash, galloper_table_game(table)), tables[_i].hash);
    assert_same_long_text(stored_text(table), strdup(text));
    say(table, tables[_i].lines);
    assert_contains(last_steps(table, 30), tables[_i].steps);
    galloper_table_free(table);
}

TEST(a_save_keeps_its_charts_and_the_steps_of_a_correction)
{
    const char *text = contents("corrected.save");
    galloper_game *game = NULL;

    assert_ok(galloper_game_read(text, strlen(text), 0, GALLOPER_DAMAGE_REFUSE, &game, NULL));
    assert_text(TEXT(galloper_game_hash, own_game(game)),
                "e383c6a5f33afc5ff9255bd8a995d62e4fbed2e2ec6cb35d5fc140c46d37cb7c");
    assert_text(TEXT(galloper_game_write, game, 0), text);
}

TEST(a_tally_keeps_its_charts_and_its_sums)
{
    const galloper_row key = {.measure = GALLOPER_MEASURE_BRIGADE_ACTIONS,
                              .shape = GALLOPER_SHAPE_MEAN,
                              .piece = GALLOPER_NONE};
    const char *text = contents("chart.tally");
    galloper_tally *tally = NULL;
    galloper_row row;

    assert_ok(galloper_tally_read(text, strlen(text), 0, &tally, NULL));
    assert_ok(galloper_tally_find(tally, &key, &row));
    assert_text(TEXT(galloper_tally_write, tally, 0), text);
    galloper_tally_free(tally);
    assert_int(row.numerator, 170);
    assert_int(row.denominator, 2560);
}
