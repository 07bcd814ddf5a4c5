/* A tree that looks wrong is doubted, at its line. */
#include "importing.h"

#define ARMY "Army - Ney\n"
#define DOUBTED ARMY "  1st Division\n  Hussars\nBlue Army - Hill\n  Line\n  Guns\n"

static const struct {
    const char *text, *places;
} cases[] = {
    /* Units */
    {ARMY "  II Corps\n  Cavalry Division\n  Reserve\n  Second Line\n",
     "0:2:0? 0:3:0? 0:4:0? 0:5:0?"},
    {ARMY "  Corps artillery\n  Corps of Guides\n  Orme Free Corps\n  1st Division (foot)\n", ""},
    {ARMY "  Prince Orme\n  General Orme Dragoons\n", "0:2:0? 0:3:0?"},
    {ARMY "  Prince Orme (2 bns)\n  Major's Company\n", ""},
    {ARMY "  7 Hussars\n  1,200 militia\n  40 hussars\n", "0:2:0? 0:3:0? 0:4:0?"},
    {ARMY "  Left Brigade: Picardie, Navarre, Champagne\n  1st and 2nd Hussars\n", "0:2:0? 0:3:0?"},
    {ARMY "  1st Brigade (1st Foot, 2nd Foot)\n  Artillery: Orme's Battery\n", "0:2:0? 0:3:0?"},
    {ARMY "  42nd Foot (Royal Highlanders)\n  A Battery, Royal Artillery\n", ""},
    {ARMY "  1st Brigade\n  Tarn Foot\n  Mere Foot\n", "0:2:0?"},
    {ARMY "  1st Brigade\n  95th Rifles\n  Foot battery\n", ""},
    {ARMY "  Cavalry\n  Hussars\n  Attached:\n", "0:2:0? 0:4:0?"},
    {ARMY "Cavalry Brigade\nHussars\nTarn Foot\nDivisional guns\n", "0:4:0? 0:5:0?"},
    {ARMY "  2 x Line, 1 x Light infantry\n  Foy's Brigade (1/4th, 2/30th)\n  5th and 11th Ohio\n",
     "0:2:0? 0:3:0? 0:4:0?"},
    {ARMY "  King's Rifle Corps\n  Horse artillery - 6pdr\n  9th Light, 2 light battalions\n", ""},
    {ARMY "  Tarn Foot (Colonel Edwin\n  Pym)\n  Regiment of\n  Foot\n", "0:2:0? 0:4:0?"},
    {ARMY "1) Foy\na) Line\n", "0:2:0?"},
    {ARMY "  1st New York Light, Battery D\n  Tarn Foot, 1st and 2nd Battalions\n", ""},
    {ARMY "  1st Brigade: Colonel Henry\n    Nash\n  Tarn Foot\n", "0:2:0?"},
    {ARMY "  CinC Marshal Foy\n  Line\n  Advertisement\n", "0:2:0? 0:4:0?"},
    /* Officers */
    {ARMY "  General Foy\n  Line\n", "0:2:0?"},
    {ARMY "  Infantry\n    Line\n  Tarn Foot\n    1st Battalion\n", "0:2:0?"},
    {ARMY "  2 Brigades\n    Line\n", "0:2:0?"},
    {"Army\n  General Ney\n    Line\n", "0:1:0?"},
    {ARMY "  1st Division\n    2nd Division\n      Line\n", "0:3:0?"},
    {ARMY "1st Division\n  Line\nThe Coastlanders\n  Guard\nCentre\n  Guns\n", "0:4:0?"},
    {ARMY "  General Page\n    Line\n", ""},
    /* What is no piece */
    {ARMY "  Line\n  See also\n  References\n  Guns - Foy\n  Commander: Foy\n  Horse were late\n",
     "0:3:0? 0:4:0? 0:6:0? 0:7:0?"},
    {ARMY "Line\nPicardie\nNavarre (2 bns)\n", "0:3:0?"},
    {ARMY "  Line\n  The hussars came up later in the day.\n  It rained for the whole day.\n",
     "0:3:0? 0:4:0"},
    /* Sides */
    {"Foy's Division\n  Line\nHill's Division\n  Guard\n", "0:3:0?"},
    {"Syldavia\n  Ney\n    Line\nKingdom of Tarn\n  Hill\n    Guard\n", "0:1:0? 0:4:0?"},
    {"Gondor\n  Ney (rating 2)\n    Line\nRohan\n  Hill\n    Pym\n      Guns\n", "0:1:0? 0:4:0?"},
    {"Army: Syldavia\n  Ney\n    Line\nArmy: Cumberland\n  Hill\n    Guard\n", "0:1:0? 0:4:0?"},
    {"Side A: Syldavia\n  Ney\n    Line\n", "0:1:0?"},
    {"General Ney\n  Foy (bold)\n    Line\nSyldavia - Hill\n  Pym (bold)\n    Guard\n", ""},
    {"Cumberland\n  Foy\n    Line\n  Guns\nHill\n  1st Division\n    Guard\n    Guns\n", ""},
    /* Tables */
    {"Name,Type,CO\nNey,gen,\nFoy,brigadier,Ney\nLine,foot,Foy\nGuns,guns,Ney\n", "0:1:0 0:5:3?"},
    {"Name,Type,CO\nNey,gen,Ney\nFoy,brigadier,Ney\nLine,foot,Foy\nGuns,guns,Pym\n", "0:1:0"},
    {"Name,Type,Command\nNey,CinC,\nFoy,Ldr,I\nLine,Inf,I\n", "0:1:3? 0:1:0"},
    {"Name,Type,Wing\nNey,Gen,\nFoy,Gen,Right\nLine,Inf,Right\nGuns,Art,Left\n", "0:2:0 0:2:0?"},
    {"Brigade,Unit,Qty\nFoy,Line,3\n", "0:1:3?"},
    {"Name,Parent\nNey,\n1st Division,Ney\nGeneral Foy,Ney\n", "0:3:0? 0:4:0?"},
    {"Name,Parent,Kind\nNey,,gen\n1st Division,Ney,division\nFoy,Ney,gen\n7 Hussars,Ney,horse\nSee "
     "also,Ney,foot\n",
     ""},
    /* A fault comes first. */
    {ARMY "  1st Division\n  Line (rating 2, arrives turn 0.5)\n", "0:3:0!"},
};

TEST_EACH(each_doubt_has_its_line, COUNT(cases))
{
    context("%s", cases[_i].text);
    assert_text(places_of(import_of(NULL, cases[_i].text, NULL)), cases[_i].places);
}

TEST(whatever_cannot_ask_refuses_with_the_remedy)
{
    galloper_scenario *scenario = NULL;
    const galloper_error *error =
        assert_error(GALLOPER_ERROR_DOUBT, "accept the import", galloper_scenario_read, DOUBTED,
                     strlen(DOUBTED), 0, &scenario);
    assert_int(error->line, 2);
    assert_error(GALLOPER_ERROR_DOUBT, "1st Division", galloper_import_scenario,
                 import_of(NULL, DOUBTED, NULL), &scenario);
    assert_that(!scenario);
}

TEST(what_was_accepted_is_written_as_a_table_that_needs_no_remark)
{
    const char *table = TEXT(galloper_scenario_write, accepted(import_of(NULL, DOUBTED, NULL)));
    const galloper_import *importer = import_of(NULL, table, NULL);
    assert_text(places_of(importer), "");
    assert_text(TEXT(galloper_import_summary, importer), "");
    assert_text(tree_of(scenario_of(importer), "kind"), "general|.foot|.horse|general|.foot|.guns");
}

TEST(a_fault_cannot_be_accepted)
{
    galloper_scenario *scenario = NULL;
    const galloper_import *importer = import_of(NULL, "name,parent\nNey,\nLine,Foy\n", NULL);
    assert_error(GALLOPER_ERROR_ROSTER, "Foy", galloper_import_accept, importer, &scenario);
    assert_text(TEXT(galloper_import_summary, importer), "");
}

TEST(a_column_of_leaders_that_is_kept_as_notes_is_offered)
{
    const char *text = "name,parent,kind,CO\nArmy,,general,Ney\nLine,Ney,foot,\n";
    galloper_scenario *scenario = NULL;
    assert_error(GALLOPER_ERROR_ROSTER, "choose \"CO\" as the leader column",
                 galloper_import_accept, import_of(NULL, text, NULL), &scenario);
    assert_text(tree_of(scenario_of(import_of("leader=CO", text, NULL)), "name"), "Army|.Line");
}

TEST(the_summary_has_a_line_for_each_side)
{
    assert_text(TEXT(galloper_import_summary, import_of(NULL, DOUBTED, NULL)),
                "Ney (commander-in-chief: Ney) has 1 officer, 1 foot, 1 horse, 0 guns\n"
                "Blue Army (commander-in-chief: Hill) has 1 officer, 1 foot, 0 horse, 1 guns\n");
}

TEST(floods_of_assumptions_and_doubts_fit_in_200_remarks)
{
    char text[8192] = ARMY;
    for (int i = 0; i < 150; i++)
        (void)snprintf(text + strlen(text), sizeof text - strlen(text),
                       "  Line (2)\n  Division %d\n", i);
    assert_int(NUMBER(galloper_import_remarks, import_of(NULL, text, NULL), NULL, 0), 200);
}
