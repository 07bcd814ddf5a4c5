/* Rosters as people keep them. */
#include "fixtures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PLAIN                                                                                      \
    "side,name,commander,kind,rating,personality,radius,x,y\n"                                     \
    "French,Jérôme,,general,2,careful,7in,18cm,1.5cm\n"                                          \
    "French,1st Line,jérôme,foot,3,,,-2cm,0\n"                                                   \
    "Allied,Picton,,brigadier,1,,,0,0\n"                                                           \
    "Allied,Guns,picton,guns,4,,,1cm,1cm\n"

#define HEADER "side,name,commander,kind\n"
#define CHIEFS "Red,Ney,,general\nBlue,Picton,,general\n"

static const char *written(const galloper_scenario *scenario)
{
    return TEXT(galloper_scenario_write, scenario);
}

static const char *cell(const galloper_scenario *scenario, int32_t piece, const char *column)
{
    return TEXT(galloper_scenario_text, scenario, GALLOPER_PART_PIECE, piece, column);
}

static galloper_scenario *from_bytes(const void *bytes, size_t size)
{
    galloper_scenario *scenario = NULL;
    assert_ok(galloper_scenario_read(bytes, size, 0, &scenario, NULL));
    return own_scenario(scenario);
}

TEST(the_plain_roster_is_written_in_full)
{
    assert_text(written(scenario_from(PLAIN)),
                "side,id,name,commander,kind,rating,personality,initiative,radius,foot_radius,"
                "order,objectives,arrives,x,y\n"
                "French,jérôme,Jérôme,,general,2,careful,,7in,,,,,18cm,1.5cm\n"
                "French,1st-line,1st Line,jérôme,foot,3,,,,,,,,'-2cm,0cm\n"
                "Allied,picton,Picton,,brigadier,1,,,,,,,,0in,0in\n"
                "Allied,guns,Guns,picton,guns,4,,,,,,,,1cm,1cm\n");
}

static const char *const same_as_plain[] = {
    /* Semicolons, decimal commas, a mark, sep=, titles, empty rows and columns, and CRLF. */
    "\xEF\xBB\xBFsep=;\r\nQuatre Bras, "
    "1815;;\r\n;;;\r\n;Side;Name;Commander;Kind;;Rating;Personality;Radius;X;Y;\r\n"
    ";French;Jérôme;;general;;2,0;careful;7 in;18 cm;1,5cm;\r\n;;;;;;;;;;;\r\n;French;1st "
    "Line;Jérôme;foot;;3;;;-2cm;0;\r\n"
    ";Allied;Picton;;brigadier;;1;;;0;0;\r\n;Allied;Guns;Picton;guns;;4;;;10mm;0,01m;\r\n",
    /* Tabs, old Mac line ends, Windows-1252, other words, and units in the headers. */
    "Army\tUnit\tReports to\tType\tRATING\tpersonality\tCommand radius (\")\tx (cm)\ty_mm\r"
    "French\tJ\xE9r\xF4me\t\tCinC\t2.0\tCautious\t7\t18\t15\r\t1st "
    "Line\tJ\xC9R\xD4ME\tInfantry\t\t\t\t-2\t0\r"
    "Allied\tPicton\t-\tGB\t1\tn/a\t\t0\t0\r\tGuns\tPICTON\tArtillery\t4\t-\t-\t1\t1cm",
    /* Quotes, columns in another order, subordinates first, and the header again. */
    "\"y [in]\", \"x in cm\", \"kind\", \"name\", \"commander\", \"side\",rating "
    "(1-5),radius,personality\n"
    "0,\xE2\x88\x92"
    "2, \"foot\" ,\"1st Line\",\"  Jérôme \",,3,,\n"
    "1.5cm,18,GD,Jérôme,,French,2,\"7\"\"\",CAREFUL\n"
    "y,x,kind,name,commander,side,rating,radius,personality\n"
    "1cm,1,guns,Guns,Picton,allied,4\n0,0,Brigadier,Picton,,Allied,1\n\n\n\x1A",
    /* Scientific notation, and accents that are split from their letters. */
    "side,name,commander,kind,rating,personality,radius (in),x (cm),y (m)\n"
    "French,Jérôme,,general,2E+00,careful,7.00E+00,1.800E+01,1.5E-02\n"
    "French,1st Line,JE\u0301ro\u0302me,foot,30e-01,,,-2e+00,0E+00\n"
    "Allied,Picton,,brigadier,1,,,0,0\nAllied,Guns,picton,guns,4,,,1,1E-02\n",
    /* Bars, a bare inch mark, a wrapped header, and line ends that were converted twice. */
    "side|name|commander|kind|rating|personality|\"command\nradius\"|x|y\r\r\n"
    "French|Jérôme||general|2|careful|7\"|180mm|15mm\r\r\nFrench|1st\tLine|jérôme|foot|3|||-2cm|"
    "0\r\r\n"
    "Allied|Picton||brigadier|1|||0|0\r\r\nAllied|Guns|picton|guns|4|||1cm|1cm\r\r\n",
};

TEST_EACH(other_ways_of_saving_give_the_same_scenario, COUNT(same_as_plain))
{
    assert_text(written(scenario_from(same_as_plain[_i])), written(scenario_from(PLAIN)));
}

TEST_EACH(utf16_is_read_in_either_order_with_or_without_a_mark, 4)
{
    static const uint_least16_t units[] =
        u"\uFEFF" HEADER "Red,Jérôme \U0001F40E,,general\r\nBlue,Picton,,general\r\n";
    const int high = _i % 2;
    unsigned char bytes[sizeof units];
    size_t size = 0;
    for (int i = _i / 2; units[i]; i++, size += 2) {
        bytes[size + (size_t)high] = (unsigned char)(units[i] >> 8);
        bytes[size + (size_t)!high] = (unsigned char)units[i];
    }
    assert_text(cell(from_bytes(bytes, size), 0, "name"), "Jérôme \U0001F40E");
}

TEST(windows_1252_has_its_own_punctuation)
{
    assert_text(cell(scenario_from(HEADER "Red,d\x92"
                                          "Erlon \x96 \x8Cuvre,,general\nBlue,Göldy,,general\n"),
                     0, "name"),
                "d’Erlon – Œuvre");
}

TEST(units_of_one_name_get_their_commanders_ids)
{
    const galloper_scenario *scenario = scenario_from(
        HEADER CHIEFS ",Foy,Ney,general\n,1st Brigade,Foy,foot\n,1st Brigade,Picton,foot\n");
    assert_text(cell(scenario, 2, "id"), "foy-1st-brigade");
    assert_text(cell(scenario, 4, "id"), "picton-1st-brigade");
    assert_text(cell(scenario, 4, "name"), "1st Brigade");
}

TEST(a_side_tells_two_officers_of_one_name_apart)
{
    const galloper_scenario *scenario = scenario_from(
        HEADER CHIEFS
        "Red,Reserve,Ney,general\nBlue,Reserve,Picton,general\nBlue,Guards,Reserve,foot\n");
    assert_text(cell(scenario, 4, "commander"), "picton-reserve");
}

TEST(numbered_ids_survive_being_saved_as_decimals)
{
    const galloper_scenario *scenario =
        scenario_from("id,name,commander,kind,objectives\n1,Ney,,general,\n2,Foy,1.0,general,\"1, "
                      "4\"\n3,Picton,,general,\n4,Pack,3.0,foot,\"2,0\"\n");
    assert_text(cell(scenario, 1, "commander"), "1");
    assert_text(cell(scenario, 1, "objectives"), "1 4");
    assert_text(cell(scenario, 3, "objectives"), "2");
    assert_text(cell(scenario, 3, "side"), "Picton");
}

TEST(other_columns_are_kept_as_text)
{
    const galloper_scenario *scenario =
        scenario_from("side,name,commander,kind,Strength,notes,,notes,size,type\n"
                      "Red,Ney,,general,2400,\"two\r\nlines, \"\"quoted\"\"\",stray,more,big,x\n"
                      "Blue,Picton,,general\n,Farm,,objective,,stone\n");
    assert_int(NUMBER(galloper_scenario_count, scenario, GALLOPER_PART_NOTE), 6);
    assert_text(cell(scenario, 0, "strength"), "2400");
    assert_text(cell(scenario, 0, "notes"), "two\nlines, \"quoted\"");
    assert_text(cell(scenario, 0, "column 7"), "stray");
    assert_text(cell(scenario, 0, "notes 8"), "more");
    assert_text(cell(scenario, 0, "type"), "x");
    assert_text(cell(scenario, 1, "strength"), "");
    assert_text(TEXT(galloper_scenario_text, scenario, GALLOPER_PART_OBJECTIVE, 1, "notes"),
                "stone");
    assert_text(written(scenario_from(written(scenario))), written(scenario));
}

TEST(a_decimal_comma_elsewhere_settles_three_decimals)
{
    const galloper_scenario *scenario =
        scenario_from("name;kind;x (cm);y (cm)\nNey;general;1,125;2,5\nPicton;general;0;0\n");
    assert_int(NUMBER(galloper_scenario_get, scenario, 0, GALLOPER_ATTRIBUTE_X), 11250);
}

TEST(wide_brackets_in_a_header_are_brackets)
{
    assert_text(
        written(
            scenario_from("name,kind,rating（1-5）,radius【in】,radius（foot）,x［cm］,y（mm）\n"
                          "Ney,brigadier,1,9,6in,1,2\nPicton,general,2,,,3,4\n")),
        written(scenario_from("name,kind,rating,radius,foot_radius,x,y\n"
                              "Ney,brigadier,1,9in,6in,1cm,2mm\nPicton,general,2,,,3cm,4mm\n")));
}

TEST(a_decimal_point_elsewhere_settles_them_too)
{
    const galloper_scenario *scenario =
        scenario_from("name;kind;x (cm);y (cm)\nNey;general;1.125;2.5\nPicton;general;0;0\n");
    assert_int(NUMBER(galloper_scenario_get, scenario, 0, GALLOPER_ATTRIBUTE_X), 11250);
}

TEST(the_sides_settle_a_name_that_also_spells_an_id)
{
    const galloper_scenario *scenario =
        scenario_from("side,id,name,commander,kind\nRed,foy,Foy,,general\nBlue,other,Foy,,"
                      "general\nBlue,line,Line,Foy,foot\n");
    assert_text(cell(scenario, 2, "commander"), "other");
}

TEST(a_foot_radius_may_be_headed_with_brackets)
{
    const galloper_scenario *scenario =
        scenario_from("Name,Type,Radius,Radius (foot)\nNey,brigadier,11in,6in\nPicton,general\n");
    assert_text(cell(scenario, 0, "foot_radius"), "6in");
}

TEST(an_objective_with_no_number_leaves_those_of_later_rows)
{
    const galloper_scenario *scenario =
        scenario_from(HEADER CHIEFS ",Crossroads,,objective\n,1,,objective\n");
    assert_text(TEXT(galloper_scenario_text, scenario, GALLOPER_PART_OBJECTIVE, 2, "name"),
                "Crossroads");
}

TEST(a_note_that_looks_like_rows_reads_back)
{
    const galloper_scenario *scenario =
        scenario_from("name,kind,notes\nNey,general,\"a\nb,c,d,e,foot\"\nPicton,general\n");
    assert_text(cell(scenario_from(written(scenario)), 0, "notes"), "a\nb,c,d,e,foot");
}

TEST(one_cell_can_be_guarded_alone)
{
    assert_text(TEXT(galloper_text_csv, " =1,2"), "\"' =1,2\"");
    assert_text(TEXT(galloper_text_csv, "Foy"), "Foy");
}

static const struct {
    const char *name, *cell;
} guarded[] = {
    {"=SUM(A1)", "'=SUM(A1)"},
    {"+1 Foot", "'+1 Foot"},
    {"-x", "'-x"},
    {"@Foy", "'@Foy"},
    {"1/95", "'1/95"},
    {"007", "'007"},
    {"TRUE", "'TRUE"},
    {"March 1", "'March 1"},
    {"£5", "'£5"},
    {"#N/A", "'#N/A"},
    {"March 1st Corps", "March 1st Corps"},
    {"'=x", "''=x"},
    {"'t Hooft", "'t Hooft"},
    {"a;b", "\"a;b\""},
    {"=\"a\",1", "\"'=\"\"a\"\",1\""},
};

TEST_EACH(names_stay_text_in_a_spreadsheet_and_read_back, COUNT(guarded))
{
    galloper_scenario *scenario = scenario_from(HEADER CHIEFS);
    assert_ok(galloper_scenario_set_objective(scenario, 2, guarded[_i].name, NULL, NULL));
    assert_contains(written(scenario), format("\n,2,%s,,objective,", guarded[_i].cell));
    assert_text(TEXT(galloper_scenario_text, scenario_from(written(scenario)),
                     GALLOPER_PART_OBJECTIVE, 2, "name"),
                guarded[_i].name);
}

TEST(control_characters_do_not_survive_in_names)
{
    const galloper_scenario *scenario =
        scenario_from(HEADER "Red,\"a\x1B[2J\nb\xC2\x9B\",,general\nBlue,Picton,,general\n");
    assert_text(cell(scenario, 0, "name"), "a\uFFFD[2J b\uFFFD");
}

static const struct {
    const char *csv;
    int line, column;
    const char *message;
} refusals[] = {
    {"", 0, 0, "the file is empty"},
    {"Ney,Foy\n1,2\n", 0, 0, "no row looks like a header"},
    {"PK\3\4....", 0, 0, "save the sheet as CSV"},
    {"side,commander,kind\n", 1, 0, "no \"name\" or \"id\" column"},
    {"title\nside,name,commander,kind,ratng\n" CHIEFS, 2, 5,
     "\"ratng\" looks like a misspelt \"rating\""},
    {"side,name,reprots to,kind\n" CHIEFS, 1, 3, "misspelt \"commander\""},
    {"side,name,commander,kind,raduis (in)\n" CHIEFS, 1, 5, "misspelt \"radius\""},
    {"side,name,commander,kind,Kind\n" CHIEFS, 1, 5, "columns 4 and 5 both give the kind"},
    {HEADER, 0, 0, "no sides"},
    {HEADER "Red,Ney,,general\n", 0, 0, "only one side"},
    {"Red,Foy,Ney,general\n" HEADER CHIEFS, 1, 0, "above the header"},
    {HEADER CHIEFS "Green,Blücher,,general\n", 4, 3, "there are two sides"},
    {HEADER "Red,Ney,,general\nRed,Foy,,general\n", 0, 0, "only one side"},
    {HEADER CHIEFS "Reserves\n", 4, 4, "\"Reserves\" has no kind"},
    {HEADER CHIEFS "Red,Foy,Ney,dragon\n", 4, 4, "no kind \"dragon\""},
    {HEADER CHIEFS "Red,,Ney,foot\n", 4, 0, "a name or an id is needed"},
    {HEADER CHIEFS "Red,Foy,Nay,general\n", 4, 3, "\"Nay\"; the nearest is Ney"},
    {HEADER CHIEFS "Red,Line,,foot\n", 4, 3, "needs a commander"},
    {HEADER CHIEFS "Red,Line,Ney,foot\nRed,Guns,Line,guns\n", 5, 3, "a unit commands nothing"},
    {HEADER CHIEFS "Blue,Foy,Ney,general\n", 4, 1, "but under Ney"},
    {HEADER CHIEFS "Red,A,B,general\nRed,B,A,general\n", 4, 3, "cycle"},
    {HEADER CHIEFS "Red,A,A,general\n", 4, 3, "cycle"},
    {HEADER CHIEFS ",Foy,Ney,general\n,Foy,Picton,general\n,Line,Foy,foot\n", 6, 3,
     "fits two officers, on lines 4 and 5"},
    {"id,commander,kind\nney,,general\nline,ney,foot\nline,ney,foot\n", 4, 0,
     "two pieces have the id \"line\""},
    {HEADER CHIEFS "Red,Foy, the younger,Ney,general\n", 4, 0, "5 cells but the header has 4"},
    {HEADER CHIEFS "Red,\"Foy,Ney,general\n", 4, 2, "never closed"},
    {HEADER CHIEFS "Red,\"Foy,Ney,general\nRed,Line,Ney,foot\nRed,\"Guns\",Ney,guns\n", 4, 0,
     "takes in the rows below"},
    {"side,name,commander,kind,notes,strength,nation\n" CHIEFS
     "Red,Foy,Ney,general,\"\nRed,Line,Ney,foot,\"\n",
     4, 0, "ditto mark"},
    {HEADER CHIEFS "\",Foy,Ney,general\n\",Line,Ney,foot\n", 4, 0, "ditto mark"},
    {"name,kind,rating,initiative\nNey,general,1,3\nname,kind,initiative,rating\nPicton,general,1,"
     "3\n",
     3, 0, "differs from the one on line 1, in cell 3"},
    {"name,kind,radius (cm)\nNey,general,9\nname,kind,radius (in)\nPicton,general,9\n", 3, 0,
     "differs from the one on line 1, in cell 3"},
    {"id,name,commander,kind\nney,Ney,,general\nfoy,Foy,Ney,general\nfoy2,Foy,Ney,general\nline,"
     "Line,Foy,foot\n",
     5, 3, "fits two officers"},
    {"name;kind;radius (mm)\nNey;general;1.200\nPicton;general;900\n", 2, 3,
     "write 1200 or 1.2000"},
    {"name,kind,radius\nNey,general,11\nPicton,general,\n", 2, 3, "\"11\" has no unit"},
    {"name,kind,radius (paces)\nNey,general,11\nPicton,general,\n", 2, 3, "has no unit"},
    {"name;kind;radius\nNey;general;1,200mm\nPicton;general;\n", 2, 3, "ambiguous"},
    {"name;kind;radius\nNey;general;1.200mm\nPicton;general;2,5cm\n", 2, 3, "ambiguous"},
    {"name,kind,rating\nNey,general,2.5\nPicton,general,\n", 2, 3,
     "rating must be a whole number from 1 to 5"},
    {"name,kind,arrives\nNey,general,2\nPicton,general,\n", 2, 0, "leave arrives blank"},
    {"name,kind,x,y\nNey,general,0,0\nPicton,general,,\n", 3, 0, "to all pieces or to none"},
    {"id,kind\nney,general\npicton,general\n7,objective\n", 4, 1, "from 1 to 6"},
    {"id,kind\nney,general\npicton,general\n1,objective\n1.0,objective\n", 5, 1,
     "on line 4 already"},
    {"id,kind,x,y\n1,objective,1cm,\n", 2, 0, "both x and y"},
    {"id,kind,rating\n1,objective,2\n", 2, 3, "an objective has no rating"},
    {"id,kind,commander\n1,objective,ney\n", 2, 3, "an objective has no commander"},
};

TEST_EACH(what_is_wrong_or_ambiguous_is_refused_with_its_place, COUNT(refusals))
{
    galloper_scenario *scenario = NULL;
    galloper_error error;
    const galloper_status status =
        galloper_scenario_read(refusals[_i].csv, strlen(refusals[_i].csv), 0, &scenario, &error);
    assert_that(status != GALLOPER_OK && status == error.status && !scenario);
    assert_contains(error.message, refusals[_i].message);
    assert_int(error.line, refusals[_i].line);
    assert_int(error.column, refusals[_i].column);
}

TEST(a_nul_is_not_text)
{
    static const char bytes[] = HEADER "Red,N\0ey,,general\n";
    galloper_scenario *scenario;
    assert_int(assert_error(GALLOPER_ERROR_SYNTAX, "NUL", galloper_scenario_read, bytes,
                            sizeof bytes - 1, 0, &scenario)
                   ->line,
               2);
}

TEST(a_chain_of_command_is_held_to_its_limit)
{
    char csv[4096] = "id,commander,kind\nblue,,general\n1,,general\n";
    for (int level = 2; level <= GALLOPER_LIMIT_LEVELS + 1; level++) {
        assert_int(NUMBER(galloper_scenario_count, scenario_from(csv), GALLOPER_PART_PIECE), level);
        (void)snprintf(csv + strlen(csv), sizeof csv - strlen(csv), "%d,%d,general\n", level,
                       level - 1);
    }
    galloper_scenario *scenario;
    assert_error(GALLOPER_ERROR_LIMIT, "at most 64 levels", galloper_scenario_read, csv,
                 strlen(csv), 0, &scenario);
}
