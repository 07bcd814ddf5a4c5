/* Files that 1.0 wrote must open, whole, in every release. They are never written again. */
#include "referee.h"

static const struct {
    const char *name;
    int32_t steps;
    uint64_t position;
    const char *hash;
} saves[] = {
    {"mollwitz-house", 187, 58, "c9348bbdcb37f40523ad07db80df059ded2b5c84cc3ff177c5a618f782b27902"},
    {"quatre-bras-combined", 214, 92,
     "83cfb6cf6ab58db7767b25fc890ab36bb0387c312f2701020c0a4275bdf6bff2"},
    {"tape-house", 244, 74, "7fbd6362ce4fa801905010fae2bb33e980e3c6754786dbffc11ad25ff5631daa"},
    {"tape-tricorne", 229, 64, "25197a1eb024dcc9b55d30bce6a9abfd01f7f3070cedcb0a052d6307277bf954"},
    {"real-dice", 6, 0, "e9c241cc8252e29cf9b0b6b46f9dea4f7b727b6c956feaf038d6ea534f3292bb"},
    {"binary-seed", 40, 122, "b7a257d233ee28ffdc556ae87acdcbbe97d31636b35e2ea341c23ac002d5dafe"},
    {"fork", 59, 33, "379138a4304bef7b58589d19a36a0282267b846566ad44bf450a245dd4b4f2f4"},
};

static const char *old(const char *name)
{
    return source_path(format("tests/data/1.0/%s", name));
}

static galloper_game *old_game(const char *name)
{
    galloper_game *game = NULL;

    assert_ok(
        galloper_game_load(old(format("%s.save", name)), 0, GALLOPER_DAMAGE_REFUSE, &game, NULL));
    return own_game(game);
}

TEST_EACH(a_save_opens_at_the_same_state_with_its_dice_in_the_same_place, COUNT(saves))
{
    const galloper_game *game = old_game(saves[_i].name);
    galloper_dice *dice = NULL;

    assert_int(prompt_of(game).steps, saves[_i].steps);
    assert_text(TEXT(galloper_game_hash, game), saves[_i].hash);
    assert_status(galloper_game_dice(game, &dice),
                  saves[_i].position ? GALLOPER_OK : GALLOPER_ERROR_BLANK);
    if (dice)
        assert_int(position_of(own_dice(dice)), saves[_i].position);
}

static const char *row_of(const galloper_scenario *scenario, galloper_part part, int32_t index)
{
    static const char *const columns[] = {"id",          "name",        "commander",  "kind",
                                          "rating",      "personality", "initiative", "radius",
                                          "foot_radius", "order",       "objectives", "arrives",
                                          "x",           "y",           "strength",   "remarks"};
    const char *row = TEXT(galloper_scenario_text, scenario, part, index, "side");

    for (int i = 0; i < COUNT(columns); i++)
        row = format("%s|%s", row, TEXT(galloper_scenario_text, scenario, part, index, columns[i]));
    return row;
}

static void assert_is_the_roster(const galloper_scenario *scenario)
{
    static const char *const pieces[] = {
        ("French|jérôme|Jérôme||general|4|political|1|10in||hold|||-5cm|0cm||Says \"no\",\nand "
         "means it"),
        "French|soye|=Soye|jérôme|brigadier|2|careful|3|11in|6in|attack|1 4||7in|2in||",
        "French|1-95|1/95|soye|foot|5||||||4||12.5cm|8cm|2400|",
        "French|battery|Battery|soye|guns|3|||||||call|0cm|1cm||",
        "Allied|wellington|Wellington||general|1||||||||0cm|90cm||",
        "Allied|merlen|Merlen|wellington|horse|3|||||||2|0cm|80cm||",
    };

    assert_int(NUMBER(galloper_scenario_count, scenario, GALLOPER_PART_PIECE), COUNT(pieces));
    for (int i = 0; i < COUNT(pieces); i++)
        assert_text(row_of(scenario, GALLOPER_PART_PIECE, i), pieces[i]);
    assert_text(row_of(scenario, GALLOPER_PART_OBJECTIVE, 1),
                "|1|Crossroads||objective|||||||||0cm|50cm||Hold it");
}

TEST(a_roster_keeps_every_cell_alone_and_in_a_save)
{
    galloper_scenario *scenario = NULL;

    assert_ok(galloper_scenario_load(old("roster.csv"), 0, &scenario, NULL));
    assert_is_the_roster(own_scenario(scenario));
    assert_is_the_roster(scenario_in(old_game("real-dice")));
}

TEST(house_rules_keep_every_setting)
{
    const galloper_rules *meant =
        rules_from("tricorne-2008 turns=3 inertia.hold=1 inertia.fail=5 adc.limit=2 adc.move=9in "
                   "ladder=assault,attack,advance,defend,hold,delay,withdraw "
                   "interpret.steady=-1/h,0/h,0,0,+1/h,+4");
    galloper_rules *rules = NULL;

    assert_ok(galloper_rules_load(old("house.rules"), 0, &rules, NULL));
    own_rules(rules);
    assert_text(TEXT(galloper_rules_write, rules), TEXT(galloper_rules_write, meant));
}

TEST(a_tally_keeps_its_games_and_its_sums)
{
    const galloper_row key = {.measure = GALLOPER_MEASURE_ACTIONS,
                              .shape = GALLOPER_SHAPE_MEAN_BY_TURN,
                              .side = 1,
                              .piece = GALLOPER_NONE,
                              .bin = 3};
    galloper_tally *tally = NULL;
    galloper_summary summary;
    galloper_row row;

    assert_ok(galloper_tally_load(old("clausewitz.tally"), 0, &tally, NULL));
    assert_ok(galloper_tally_summary(tally, &summary));
    assert_ok(galloper_tally_find(tally, &key, &row));
    galloper_tally_free(tally);
    assert_text(format("%d games, %d steps, revision %d", (int)summary.games, (int)summary.steps,
                       summary.revision),
                "50 games, 5493 steps, revision 1");
    assert_int(row.numerator, 249);
    assert_int(row.denominator, 50);
}
