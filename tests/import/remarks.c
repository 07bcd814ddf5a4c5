/* What is assumed, and every fault at once. */
#include "importing.h"

#define CHIEF "name,commander,kind,arrives\nNey,,general\n"

static const struct {
    const char *first, *second, *places;
} cases[] = {
    {"Name,Parent,Size,Command\nNey,,,\n", NULL, ""},
    {"Name,Parent,Morale,Turn\nNey,,,\n", NULL, "0:1:3 0:1:4"},
    {"Name,Parent,Morale,Rating\nNey,,,\n", NULL, ""},
    {CHIEF "A,Ney,foot,120\nB,Ney,foot,4.00\n", NULL, ""},
    {CHIEF "A,Ney,foot,930\nB,Ney,foot,2pm\nC,Ney,foot,9.30\n", NULL, "0:3:4 0:4:4 0:5:4"},
    {CHIEF "A,Ney,foot\nJ\xE9r\xF4me,Ney,general\n", NULL, "0:4:0"},
    {CHIEF "A,Nay,foot,x\nB,Ney,cart\nC,,guns\n", CHIEF "D,D,general\n",
     "0:3:2! 0:3:4! 0:4:3! 0:5:2! 1:3:2!"},
    {"Name,Commander,Type\nLine,Ney,foot\n", NULL, "0:2:2!"},
    {"Name,Commander,Type\nNey,,general\nLeft wing,,\n", NULL, "0:3:3!"},
    {"Path,Name\n1,Ney\n1.1,Foy\n1.1,Line\n1.2.1,Light\n", NULL, "0:4:1! 0:5:1!"},
    {"Level,Name\n1,Ney\nlow,Line\n", NULL, "0:3:1!"},
    {"id,name,parent\n1,Ney,\n2,Line,1\n2,Light,1\n", NULL, "0:4:0!"},
    {"side,name,kind\nRed,Ney,general\n", "side,name,kind\nRed,Foy,general\n", "-1:0:0!"},
    {"Men,Corps,Unit\n5,I,Line\n5,Corps total,\n,,Source: my notes\n```\n", NULL,
     "0:1:1 0:3:0 0:4:0"},
    {"Corps,Unit,Leader\nI,Line,Foy\n,,Ney\n", NULL, "0:3:0!"},
    {"Left Division\n  Line\nRight Division\n  Light\n", NULL, "0:1:0"},
    {"Army\n  Line (2)\n  Light (quality 4)\n  Guard (4, rating 1)\n  Foot (600)\n", NULL,
     "0:2:0 0:3:0"},
    {"Talavera\n  British Army\n    Line\n  French Army\n    Light\n", NULL, "0:1:0?"},
    {"Nazwa;Nad;Rodzaj\nNey;;General\n1st Line;Ney;Infantry\n", NULL, "0:0:0!"},
    {"Army\n  1st Foot, 2nd Foot\n  1st Battalion, 95th Rifles\n", NULL, "0:2:0?"},
    {"Name,Commander\nI Corps,Ney\nLeft Division,I Corp\nLine,Left Divison\n", NULL,
     "0:2:2! 0:3:2! 0:4:2!"},
    {CHIEF "A,Ney,Lt\nB,Ney,Lt Inf\n", NULL, "0:3:3"},
    {"anno,unita,sede\n1741,1a Divisione,Tarn,nuova\n1741,2a Divisione,Mere\n", NULL, "0:0:0!"},
    {"Name,Parent,Dash,Men,Guns\nNey,,2,,\nLine,Ney,-,600,0.5\n", NULL, "0:1:3"},
    {"Name,Parent,Dash,Unit rating\nNey,,2,\n", NULL, ""},
    {CHIEF "3 x Line,Ney,foot,1430\n", NULL, "0:3:4"},
    {CHIEF "100 x Line,Ney,foot\n99 x Light,Ney,foot\n", NULL, "0:3:1!"},
    {"Army\n  Line x 100\n  3000000000 battalions\n", NULL, "0:2:0! 0:3:0!"},
    {"name,commander,kind,rating,notes\nNey,,general,#N/A,#REF!\n#REF!,Ney,foot\n#1,#NV,Err:502\n",
     NULL, "0:2:4! 0:3:1! 0:4:2! 0:4:3!"},
    {"Shopping\n  Eggs\n  We are out of milk again.\n", NULL, "0:0:0!"},
};

TEST_EACH(each_remark_has_its_file_line_and_cell, COUNT(cases))
{
    context("%s", cases[_i].first);
    assert_text(places_of(import_of(NULL, cases[_i].first, cases[_i].second)), cases[_i].places);
}

static const struct {
    const char *text;
    galloper_remedy remedy;
} remedies[] = {
    {"Name,Parent,Morale\nNey,,\n", GALLOPER_REMEDY_COLUMNS},
    {"name,commander,rating,rating\nNey,,1,2\n", GALLOPER_REMEDY_COLUMNS},
    {CHIEF "A,Wellington,foot\n", GALLOPER_REMEDY_COLUMNS},
    {CHIEF "J\xE9r\xF4me,Ney,general\n", GALLOPER_REMEDY_ENCODING},
    {CHIEF "A,Nay,foot\n", 0},
    {CHIEF "A,Ney,choose its encoding\n", 0},
};

TEST_EACH(a_remark_says_what_would_mend_it, COUNT(remedies))
{
    context("%s", remedies[_i].text);
    const galloper_import *importer = import_of(NULL, remedies[_i].text, NULL);
    galloper_remark remarks[4];
    assert_int(NUMBER(galloper_import_remarks, importer, remarks, COUNT(remarks)), 1);
    assert_int(remarks->remedy, remedies[_i].remedy);
    galloper_scenario *scenario = NULL;
    if (remarks->status)
        assert_int(assert_error(remarks->status, "", galloper_import_scenario, importer, &scenario)
                       ->remedy,
                   remedies[_i].remedy);
}

TEST(the_first_fault_is_the_error_and_names_its_file)
{
    galloper_scenario *scenario = NULL;
    const galloper_error *error = assert_error(
        GALLOPER_ERROR_ROSTER, "south.csv: line 3", galloper_import_scenario,
        import_of(NULL, CHIEF "A,Ney,Gd\n", CHIEF "A,Ney,cart\nB,Ney,cart\n"), &scenario);
    assert_int(error->line, 3);
    assert_int(error->column, 3);
}

TEST(a_flood_of_assumptions_hides_no_fault)
{
    char text[8192] = CHIEF;
    for (int i = 0; i < 300; i++)
        (void)snprintf(text + strlen(text), sizeof text - strlen(text), "A%d,Ney,%s\n", i,
                       i < 150 ? "Gd" : "foot,x");
    const galloper_import *importer = import_of(NULL, text, NULL);
    galloper_remark first;
    int32_t count = 0;
    assert_status(galloper_import_remarks(importer, &first, 1, &count), GALLOPER_ERROR_BUFFER);
    assert_int(count, 200);
    assert_int(first.line, 3);
}

TEST(a_choice_of_column_must_name_a_column_and_a_header)
{
    galloper_import *importer = NULL;
    assert_error(GALLOPER_ERROR_SYNTAX, "rating=Quality", galloper_import_new, "Grade", &importer);
    assert_error(GALLOPER_ERROR_UNKNOWN, "Grade", galloper_import_new, "Grade=rating", &importer);
    assert_text(places_of(import_of("rating=Grade", CHIEF, NULL)), "-1:0:0!");
}

TEST(a_chosen_header_is_never_blamed_for_a_bad_row)
{
    assert_text(places_of(import_of("name=unita", "anno,unita\n1741,Tarn,x\n1741,Mere\n", NULL)),
                "0:2:0!");
    assert_text(places_of(import_of("name=unita", "anno,unita\n1741,\"Tarn\n", NULL)), "0:2:2!");
}

static void add(galloper_import *importer, const char *text)
{
    assert_ok(galloper_import_read(importer, NULL, text, strlen(text), 0, NULL));
}

TEST(a_file_can_have_columns_of_its_own_and_a_finished_import_follows_each_change)
{
    galloper_import *importer = NULL;
    assert_ok(galloper_import_new(NULL, &importer, NULL));
    assert_error(GALLOPER_ERROR_RANGE, "add a file", galloper_import_set_columns, importer, "");
    add(importer, "name,commander,Grit\nNey,,1\nLine,Ney,2\n");
    assert_ok(galloper_import_finish(importer));
    assert_text(tree_of(accepted(importer), "rating"), "3|.3");

    add(importer, "name,parent,Grit\nPicton,,4\nGuns,Picton,5\n");
    assert_text(tree_of(accepted(importer), "rating"), "3|.3|3|.3");
    assert_ok(galloper_import_set_columns(importer, "rating=Pluck", NULL));
    assert_ok(galloper_import_finish(importer));
    assert_contains(places_of(importer), "1:0:0!");
    assert_ok(galloper_import_set_columns(importer, "rating=Grit", NULL));
    assert_ok(galloper_import_finish(importer));
    assert_text(tree_of(accepted(importer), "rating"), "3|.3|4|.5");
    galloper_import_free(importer);
}

static const char *const other_scales[] = {
    "name,parent,rating\nNey,,9\nFoy,Ney,7\nLine,Foy,\n",
    "name,parent,rating\nNey,,A\nLine,Ney,C\n",
    "Army\n  Line (rating 10)\n",
};

TEST_EACH(ratings_on_another_scale_are_one_fault, COUNT(other_scales))
{
    const galloper_import *importer = import_of(NULL, other_scales[_i], NULL);
    galloper_scenario *scenario = NULL;
    assert_error(GALLOPER_ERROR_ROSTER, "another scale", galloper_import_scenario, importer,
                 &scenario);
    assert_int(NUMBER(galloper_import_remarks, importer, NULL, 0), 1);
}

TEST(a_written_roster_is_not_second_guessed)
{
    galloper_scenario *scenario = scenario_from(CHIEF "Line,Ney,foot\nPicton,,general\n");
    static const char *const columns[] = {"arrives", "Parent", "Quality", "Unit rating", "ratng"};
    for (int i = 0; i < COUNT(columns); i++)
        assert_ok(
            galloper_scenario_set_text(scenario, GALLOPER_PART_PIECE, 1, columns[i], "1430", NULL));
    const char *written = TEXT(galloper_scenario_write, scenario);
    const galloper_import *importer = import_of(NULL, written, NULL);
    assert_text(TEXT(galloper_scenario_write, scenario_of(importer)), written);
    assert_text(places_of(importer), "");
}

TEST(what_was_understood_can_be_corrected)
{
    galloper_scenario *scenario =
        accepted(import_of(NULL, "Army - Ney\n  Left - Foy (bold)\n  Right\n", "Host\n  Line\n"));
    assert_ok(
        galloper_scenario_set_text(scenario, GALLOPER_PART_PIECE, 1, "kind", "general", NULL));
    assert_text(TEXT(galloper_scenario_text, scenario, GALLOPER_PART_TITLE, 1, "name"), "Foy");
    assert_ok(galloper_scenario_set_text(scenario, GALLOPER_PART_PIECE, 1, "radius", "9in", NULL));
    assert_ok(galloper_scenario_set_text(scenario, GALLOPER_PART_PIECE, 1, "kind", "guns", NULL));
    assert_text(cell(scenario, 1, "radius"), "");
    assert_ok(galloper_scenario_set_text(scenario, GALLOPER_PART_SIDE, 0, "name", "French", NULL));
    assert_ok(
        galloper_scenario_set_text(scenario, GALLOPER_PART_OBJECTIVE, 6, "name", "Mill", NULL));
    assert_ok(galloper_scenario_set_text(scenario, GALLOPER_PART_OBJECTIVE, 6, "worth", "3", NULL));
    assert_text(tree_of(scenario, "side"), "French|.French|.French|Host|.Host");
    assert_contains(TEXT(galloper_scenario_write, scenario), ",6,Mill,,objective,,,,,,,,,,,,,3\n");

    assert_error(GALLOPER_ERROR_RANGE, "officer", galloper_scenario_set_text, scenario,
                 GALLOPER_PART_PIECE, 0, "kind", "foot");
    assert_error(GALLOPER_ERROR_ROSTER, "both sides", galloper_scenario_set_text, scenario,
                 GALLOPER_PART_SIDE, 1, "name", "french");
    assert_error(GALLOPER_ERROR_ROSTER, "x and y", galloper_scenario_set_text, scenario,
                 GALLOPER_PART_PIECE, 2, "x", "1cm");
    assert_text(cell(scenario, 2, "x"), "");
}

TEST(a_piece_can_change_its_commander_and_its_side)
{
    galloper_scenario *scenario = accepted(
        import_of(NULL, "Ney\n  Foy\n    Line\n  Reille\n    Guns\n", "Picton\n  Rifles\n"));
    assert_ok(
        galloper_scenario_set_text(scenario, GALLOPER_PART_PIECE, 2, "commander", "reille", NULL));
    assert_text(tree_of(scenario, "name"), "Ney|.Foy|.Reille|..Guns|..Line|Picton|.Rifles");
    assert_ok(
        galloper_scenario_set_text(scenario, GALLOPER_PART_PIECE, 2, "commander", "picton", NULL));
    assert_text(tree_of(scenario, "name"), "Ney|.Foy|Picton|.Rifles|.Reille|..Guns|..Line");
    assert_text(cell(scenario, 6, "side"), "Picton");

    assert_error(GALLOPER_ERROR_ROSTER, "cycle", galloper_scenario_set_text, scenario,
                 GALLOPER_PART_PIECE, 4, "commander", "reille");
    assert_error(GALLOPER_ERROR_ROSTER, "a unit", galloper_scenario_set_text, scenario,
                 GALLOPER_PART_PIECE, 1, "commander", "rifles");
    assert_error(GALLOPER_ERROR_ROSTER, "commander-in-chief", galloper_scenario_set_text, scenario,
                 GALLOPER_PART_PIECE, 0, "commander", "picton");
    assert_error(GALLOPER_ERROR_UNKNOWN, "no piece", galloper_scenario_set_text, scenario,
                 GALLOPER_PART_PIECE, 1, "commander", "");
    assert_text(tree_of(scenario, "name"), "Ney|.Foy|Picton|.Rifles|.Reille|..Guns|..Line");
}

TEST(a_piece_that_is_deleted_leaves_its_own_to_its_commander)
{
    galloper_scenario *scenario =
        accepted(import_of(NULL, "Ney\n  Foy\n    Line\n    Guns\n  Hussars\n", NULL));
    assert_ok(galloper_scenario_remove(scenario, 1, NULL));
    assert_text(tree_of(scenario, "name"), "Ney|.Hussars|.Line|.Guns");
    assert_error(GALLOPER_ERROR_ROSTER, "commander-in-chief", galloper_scenario_remove, scenario,
                 0);
    assert_status(galloper_scenario_remove(scenario, 4, NULL), GALLOPER_ERROR_RANGE);
    assert_ok(galloper_scenario_remove(scenario, 3, NULL));
    assert_text(tree_of(scenario, "name"), "Ney|.Hussars|.Line");
}

TEST(the_first_piece_to_be_placed_gives_the_scenario_a_map)
{
    galloper_scenario *scenario = scenario_from(CHIEF "Line,Ney,foot\nPicton,,general\n");
    assert_status(galloper_scenario_place(scenario, 1, &(galloper_point){INT32_MAX, 0}),
                  GALLOPER_ERROR_LENGTH);
    assert_text(cell(scenario, 0, "x"), "");
    assert_ok(galloper_scenario_place(scenario, 1, &(galloper_point){GALLOPER_CM, 0}));
    assert_ok(galloper_scenario_place(scenario, 2, &(galloper_point){2 * GALLOPER_CM, 0}));
    assert_text(tree_of(scenario, "x"), "1cm|.1cm|2cm");
}

static const struct {
    const char *note, *cell;
} notes[] = {
    {"007", "'007"},
    {"3/4", "'3/4"},
    {"50%", "'50%"},
    {"1e3", "'1e3"},
    {"true", "'true"},
    {"9:30", "'9:30"},
    {"1234567890123456", "'1234567890123456"},
    {"2400", "2400"},
    {"-3", "-3"},
    {"0.5", "0.5"},
    {"2,900", "\"2,900\""},
    {"6 guns", "6 guns"},
};

TEST_EACH(a_note_that_a_spreadsheet_would_alter_is_guarded_but_never_in_a_save, COUNT(notes))
{
    galloper_scenario *scenario = scenario_from("name,kind\nNey,general\nPicton,general\n");
    assert_ok(
        galloper_scenario_set_text(scenario, GALLOPER_PART_PIECE, 0, "n", notes[_i].note, NULL));
    const char *written = TEXT(galloper_scenario_write, scenario);
    assert_contains(written, format(",%s\n", notes[_i].cell));
    assert_text(cell(scenario_from(written), 0, "n"), notes[_i].note);
    assert_that(
        !strstr(TEXT(galloper_game_write, game_from("clausewitz", scenario, "a"), 0), ",'"));
}
