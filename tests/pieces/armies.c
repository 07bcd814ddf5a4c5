/* Building and walking a chain of command. */
#include "armies.h"

#include <stdio.h>

enum {
    GENERAL = GALLOPER_KIND_GENERAL,
    FOOT = GALLOPER_KIND_FOOT
};

static galloper_army *french(void)
{
    galloper_army *army = army_called("Armée du Nord");
    galloper_officer *ney = add_officer(army, NULL, GENERAL, "Ney");
    galloper_officer *reille = add_officer(army, ney, GENERAL, "Reille");

    add_unit(army, ney, GALLOPER_KIND_GUNS, "Reserve");
    add_officer(army, ney, GALLOPER_KIND_BRIGADIER, "Kellermann");
    galloper_officer *foy = add_officer(army, reille, GENERAL, "Foy");
    add_unit(army, foy, FOOT, "Gauthier");
    add_unit(army, foy, FOOT, "Jamin");
    return army;
}

/* An officer, then in brackets his units and his officers. */
static const char *outline(const galloper_officer *officer)
{
    char text[200] = "";
    size_t size = 0;

    for (galloper_unit *unit = NULL; (unit = galloper_officer_next_unit(officer, unit));) {
        assert_that(galloper_unit_commander(unit) == officer);
        size += (size_t)snprintf(text + size, sizeof text - size, " %s",
                                 TEXT(galloper_unit_text, unit, "id"));
    }
    for (galloper_officer *own = NULL; (own = galloper_officer_next_officer(officer, own));) {
        assert_that(galloper_officer_commander(own) == officer);
        size += (size_t)snprintf(text + size, sizeof text - size, " %s", outline(own));
    }
    return format("%s(%s)", TEXT(galloper_officer_text, officer, "id"), text + (size > 0));
}

static void assert_as_built(const galloper_army *army)
{
    assert_text(outline(galloper_army_chief(army)),
                "ney(reserve reille(foy(gauthier jamin)) kellermann())");
}

TEST(a_chain_of_command_is_walked_in_the_order_given)
{
    galloper_army *army = french();
    galloper_officer *ney = galloper_army_chief(army);

    assert_as_built(army);
    assert_that(!galloper_officer_commander(ney));
    assert_that(!galloper_officer_next_unit(ney, galloper_army_unit(army, "gauthier")));
    assert_text(TEXT(galloper_army_text, army, "name"), "Armée du Nord");
    assert_text(TEXT(galloper_army_text, army, "id"), "armée-du-nord");
    assert_status(galloper_army_text(army, "rating", NULL, 0, NULL), GALLOPER_ERROR_UNKNOWN);
}

TEST(a_piece_is_found_by_its_id_in_any_ascii_case)
{
    galloper_army *army = french();

    assert_text(TEXT(galloper_officer_text, galloper_army_officer(army, "FOY"), "name"), "Foy");
    assert_text(TEXT(galloper_unit_text, galloper_army_unit(army, "Jamin"), "commander"), "foy");
    assert_that(!galloper_army_officer(army, "jamin") && !galloper_army_unit(army, "foy"));
    assert_that(!galloper_army_officer(army, "grouchy"));
    assert_that(!galloper_army_chief(army_called("Empty")));
    assert_that(!galloper_army_unit(army_called("Empty"), "foy"));
}

TEST(an_id_and_a_name_are_each_made_from_the_other)
{
    static const char *const cases[][4] = {
        {NULL, "Husson's brigade", "husson-s-brigade", "Husson's brigade"},
        {NULL, " (1st) -- Guards! ", "1st-guards", "(1st) -- Guards!"},
        {"", "Jérôme ÉTÉ", "jérôme-ÉtÉ", "Jérôme ÉTÉ"},
        {"R1.a", NULL, "r1.a", "R1.a"},
        {"old guard", "La\tGarde", "old-guard", "La Garde"},
    };
    galloper_army *army = french();

    for (int i = 0; i < COUNT(cases); i++) {
        galloper_unit *unit = NULL;

        assert_ok(galloper_army_add_unit(army, galloper_army_chief(army), FOOT, cases[i][0],
                                         cases[i][1], &unit, NULL));
        assert_text(TEXT(galloper_unit_text, unit, "id"), cases[i][2]);
        assert_text(TEXT(galloper_unit_text, unit, "name"), cases[i][3]);
    }
}

TEST(pieces_pass_to_other_commanders)
{
    galloper_army *army = french();
    galloper_officer *ney = galloper_army_chief(army);
    galloper_officer *kellermann = galloper_army_officer(army, "kellermann");

    assert_ok(galloper_unit_attach(galloper_army_unit(army, "jamin"), ney, NULL));
    assert_ok(galloper_officer_attach(galloper_army_officer(army, "reille"), kellermann, NULL));
    add_unit(army, galloper_army_officer(army, "foy"), FOOT, "Soye");
    assert_text(outline(ney), "ney(reserve jamin kellermann(reille(foy(gauthier soye))))");
}

TEST(a_cycle_is_refused)
{
    galloper_army *army = french();
    galloper_officer *foy = galloper_army_officer(army, "foy");

    assert_error(GALLOPER_ERROR_ROSTER, "cycle", galloper_officer_attach,
                 galloper_army_officer(army, "reille"), foy);
    assert_error(GALLOPER_ERROR_ROSTER, "cycle", galloper_officer_attach, foy, foy);
    assert_error(GALLOPER_ERROR_ROSTER, "cycle", galloper_officer_attach, galloper_army_chief(army),
                 foy);
    assert_as_built(army);
}

TEST(a_piece_that_does_not_fit_is_refused)
{
    galloper_army *army = french();
    galloper_officer *ney = galloper_army_chief(army);
    galloper_officer *stranger = galloper_army_chief(french());

    assert_error(GALLOPER_ERROR_ROSTER, "Ney is commander-in-chief", galloper_army_add_officer,
                 army, NULL, GENERAL, "x", NULL, NULL);
    assert_error(GALLOPER_ERROR_ROSTER, "\"foy\"", galloper_army_add_unit, army, ney, FOOT, "FOY",
                 NULL, NULL);
    assert_error(GALLOPER_ERROR_ROSTER, "name", galloper_army_add_unit, army, ney, FOOT, NULL, " ",
                 NULL);
    assert_error(GALLOPER_ERROR_ROSTER, "letter", galloper_army_add_unit, army, ney, FOOT, NULL,
                 "?!", NULL);
    assert_error(GALLOPER_ERROR_RANGE, "unit", galloper_army_add_unit, army, ney, GENERAL, "x",
                 NULL, NULL);
    assert_error(GALLOPER_ERROR_RANGE, "officer", galloper_army_add_officer, army, ney, FOOT, "x",
                 NULL, NULL);
    assert_error(GALLOPER_ERROR_ROSTER, "army", galloper_army_add_unit, army, stranger, FOOT, "x",
                 NULL, NULL);
    assert_error(GALLOPER_ERROR_ROSTER, "army", galloper_unit_attach,
                 galloper_army_unit(army, "jamin"), stranger);
    assert_as_built(army);
}

TEST(missing_arguments_are_refused)
{
    galloper_army *army = french();

    assert_status(galloper_army_new(NULL, &army, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_army_text(NULL, "id", NULL, 0, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_army_text(army, NULL, NULL, 0, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_army_add_officer(NULL, NULL, GENERAL, "x", NULL, NULL, NULL),
                  GALLOPER_ERROR_NULL);
    assert_status(galloper_army_add_unit(army, NULL, FOOT, "x", NULL, NULL, NULL),
                  GALLOPER_ERROR_NULL);
    assert_status(galloper_officer_attach(galloper_army_chief(army), NULL, NULL),
                  GALLOPER_ERROR_NULL);
    assert_that(!galloper_army_chief(NULL) && !galloper_army_officer(army, NULL));
    assert_that(!galloper_officer_next_officer(NULL, NULL) &&
                !galloper_officer_next_unit(NULL, NULL));
    assert_that(!galloper_officer_commander(NULL) && !galloper_unit_commander(NULL));
    galloper_army_free(NULL);
    galloper_officer_free(NULL);
    galloper_officer_free(galloper_army_chief(army));
    assert_as_built(army);
}

TEST(a_clone_has_pieces_of_its_own)
{
    galloper_army *army = french();
    galloper_army *copy = NULL;

    assert_status(galloper_army_clone(NULL, &copy), GALLOPER_ERROR_NULL);
    assert_ok(galloper_army_clone(army, &copy));
    assert_as_built(own_army(copy));
    assert_ok(
        galloper_unit_attach(galloper_army_unit(copy, "jamin"), galloper_army_chief(copy), NULL));
    assert_as_built(army);
}

TEST(a_piece_is_removed_and_its_id_is_free_again)
{
    galloper_army *army = french();
    galloper_officer *ney = galloper_army_chief(army);
    galloper_officer *foy = galloper_army_officer(army, "foy");
    galloper_unit *jamin = galloper_army_unit(army, "jamin");

    assert_error(GALLOPER_ERROR_ROSTER, "Ney is commander-in-chief", galloper_officer_remove, ney);
    assert_error(GALLOPER_ERROR_ROSTER, "Foy still commands Gauthier", galloper_officer_remove,
                 foy);
    assert_as_built(army);

    assert_ok(galloper_unit_remove(jamin, NULL));
    assert_ok(galloper_unit_attach(galloper_army_unit(army, "gauthier"), ney, NULL));
    assert_ok(galloper_officer_remove(foy, NULL));
    assert_text(outline(ney), "ney(reserve gauthier reille() kellermann())");
    assert_that(!galloper_army_unit(army, "jamin") && !galloper_army_officer(army, "foy"));
    assert_that(!galloper_unit_commander(jamin) && !galloper_officer_commander(foy));
    assert_text(TEXT(galloper_unit_text, jamin, "name"), "Jamin");

    assert_error(GALLOPER_ERROR_ROSTER, "Jamin has been removed", galloper_unit_remove, jamin);
    assert_error(GALLOPER_ERROR_ROSTER, "Jamin has been removed", galloper_unit_attach, jamin, ney);
    assert_error(GALLOPER_ERROR_ROSTER, "Foy has been removed", galloper_unit_attach,
                 galloper_army_unit(army, "reserve"), foy);
    assert_error(GALLOPER_ERROR_ROSTER, "Foy has been removed", galloper_army_add_unit, army, foy,
                 FOOT, "x", NULL, NULL);

    const galloper_unit *again = add_unit(army, ney, FOOT, "Jamin");
    assert_that(again != jamin && galloper_army_unit(army, "jamin") == again);
    galloper_army *copy = NULL;
    assert_ok(galloper_army_clone(army, &copy));
    assert_text(outline(galloper_army_chief(own_army(copy))),
                "ney(reserve gauthier jamin reille() kellermann())");
}
