/* The stated limits can be reached, and are refused just beyond. */
#include "armies.h"
#include "referee.h"

enum {
    GENERAL = GALLOPER_KIND_GENERAL,
    FOOT = GALLOPER_KIND_FOOT
};

/* So many pieces in all, in divisions of a general and nine brigades, each with an objective. */
static galloper_army *host_of(const char *name, int32_t pieces)
{
    galloper_army *army = army_called(name);
    galloper_officer *chief = add_officer(army, NULL, GENERAL, name);
    galloper_officer *general = NULL;

    for (int32_t i = 0; i < pieces - 1; i++) {
        const char *id = format("%s %d", name, i);

        if (i % 10 == 0) {
            general = add_officer(army, chief, GENERAL, id);
            assert_ok(galloper_officer_set(general, GALLOPER_ATTRIBUTE_OBJECTIVES, 1, NULL));
        } else {
            assert_ok(galloper_unit_set(add_unit(army, general, FOOT, id),
                                        GALLOPER_ATTRIBUTE_OBJECTIVES, 1, NULL));
        }
    }
    return army;
}

/* Adds officers called 2, 3 and so on, each under the last, and gives the lowest. */
static galloper_officer *deepen(galloper_army *army, int32_t levels)
{
    galloper_officer *officer = galloper_army_chief(army);

    for (int32_t level = 2; level <= levels; level++)
        officer = add_officer(army, officer, GENERAL, format("%d", level));
    return officer;
}

TEST(a_battle_of_10000_pieces_plays_a_turn)
{
    galloper_game *game =
        game_from("clausewitz chits.general=1 division.cost=1",
                  scenario_of(host_of("red", 5001), host_of("blue", 5001)), "many");

    play(game, "next");
    assert_int(NUMBER(galloper_game_chits, game, 1), 5 + 500);
    for (int i = 0; i < 5000; i += 10) {
        play(game, format("chit blue; division blue-%d fire", i));
        for (int unit = 0; unit < 9; unit++)
            play(game, "distance 1cm");
        play(game, "dice 6 6");
    }
    assert_int(value_of(game, "blue-4999", ACTIONS), 6);
    empty_bag(game);
}

TEST(an_army_and_a_scenario_hold_the_most_pieces_and_no_more)
{
    galloper_army *army = host_of("red", GALLOPER_LIMIT_PIECES - 1);
    const galloper_army *armies[] = {army, host_of("blue", 1)};
    galloper_scenario *scenario = scenario_of(armies[0], armies[1]);
    galloper_game *game = game_from("clausewitz", scenario, NULL);

    play(game, "next; chit blue; save blue");
    assert_int(
        NUMBER(galloper_game_get, game, GALLOPER_LIMIT_PIECES - 1, GALLOPER_ATTRIBUTE_POINTS), 1);
    add_unit(army, galloper_army_chief(army), FOOT, "last");
    assert_error(GALLOPER_ERROR_LIMIT, "100000 pieces", galloper_army_add_unit, army,
                 galloper_army_chief(army), FOOT, "more", NULL, NULL);
    assert_error(GALLOPER_ERROR_LIMIT, "100000 pieces", galloper_scenario_new, armies, 2,
                 &scenario);
}

TEST(an_order_passes_down_16_levels_in_a_phase)
{
    galloper_army *army = host_of("red", 1);

    add_unit(army, deepen(army, 15), FOOT, "16");
    galloper_game *game = game_from("tricorne", scenario_of(army, host_of("blue", 1)), NULL);
    while (galloper_game_wait(game) == GALLOPER_WAIT_DICE)
        play(game, "dice 3; dice 1 1; dice 3 3 3");
    play(game, "next; dice 6 1; first; send red 2 attack; distance 1in; done");
    for (int level = 2; level < 16; level++)
        play(game, format("dice 1; dice 3; dice 1; order %d %d; distance 1in", level, level + 1));
    assert_int(value_of(game, "16", ORDER), 2);
}

TEST(a_chain_has_the_most_levels_and_no_more)
{
    galloper_army *army = host_of("red", 3);
    galloper_officer *lowest = deepen(army, GALLOPER_LIMIT_LEVELS);
    galloper_officer *with_a_brigade = galloper_army_officer(army, "red-0");

    assert_error(GALLOPER_ERROR_LIMIT, "64 levels", galloper_army_add_unit, army, lowest, FOOT,
                 "more", NULL, NULL);
    assert_error(GALLOPER_ERROR_LIMIT, "64 levels", galloper_officer_attach, with_a_brigade,
                 galloper_army_officer(army, "63"));
    assert_ok(galloper_officer_attach(with_a_brigade, galloper_army_officer(army, "62"), NULL));

    galloper_game *game = game_from("clausewitz", scenario_of(army, host_of("blue", 1)), NULL);
    play(game, "remove 2");
    assert_int(value_of(game, "64", PRESENCE), GALLOPER_PRESENCE_REMOVED);
}

TEST(names_and_notes_have_their_limits)
{
    galloper_army *army = host_of("red", 1);
    galloper_officer *chief = galloper_army_chief(army);

    add_unit(army, chief, FOOT, format("%0*d", GALLOPER_LIMIT_NAME, 1));
    assert_error(GALLOPER_ERROR_LIMIT, "255 bytes", galloper_army_add_unit, army, chief, FOOT, NULL,
                 format("%0*d", GALLOPER_LIMIT_NAME + 1, 1), NULL);
    for (int i = 0; i < GALLOPER_LIMIT_NOTES; i++)
        assert_ok(galloper_officer_set_text(chief, format("note %d", i), format("%d", i), NULL));
    assert_error(GALLOPER_ERROR_LIMIT, "256 columns", galloper_officer_set_text, chief, "more",
                 "x");
    assert_text(TEXT(galloper_scenario_text, scenario_of(army, host_of("blue", 1)),
                     GALLOPER_PART_PIECE, 0, "note 255"),
                "255");
}
