/* What is mechanical in pasted text is read rightly, and raises no doubt. */
#include "importing.h"

#define TABLE "name,commander,kind,arrives,rating\nNey,,general\n"

static const struct {
    const char *text, *column, *tree;
} cases[] = {
    /* Spaces and marks */
    {"Army\u00A0-\u2009Ney (rating\u202F1)\n\u2003\u2003Line\n", "rating", "1|.3"},
    {"Army\u00A0\u2013\u00A0Ney\u200E\n\u3000Line\n", "leader", "Ney|."},
    {TABLE "Tarn\u00A0Foot[12],Ney[note 1],foot\nHus\u00ADsars [2],Ney,\n", "name",
     "Ney|.Tarn Foot|.Hussars [2]"},
    {"Army [ edit ]\n  Line [3][citation needed]\n  Light [600]\n", "strength", "|.|.600"},
    {"[b]Red Army - Ney[/b]\n-[i]Line[/i]\n", "name", "Red Army|.Line"},
    /* Stray spaces */
    {"Red Army\n    Guard Brigade\n     Foot battery\n   Hussars\n", "name",
     "Red Army|.Guard Brigade|.Foot battery|.Hussars"},
    {"Red Army\n  I Corps\n    Line\n     Light\n   Guns\n   II Corps\n    Guard\n III Corps\n    "
     "Horse\n",
     "name", "Red Army|.I Corps|..Line|..Light|..Guns|.II Corps|..Guard|.III Corps|..Horse"},
    {"Red Army\nI Corps\nLine\n Guard\nII Corps\nGuns\n", "name",
     "Red Army|.I Corps|..Line|..Guard|.II Corps|..Guns"},
    {"Ney\n\tFoy\n\t\tLine\n\t\t Guard\n", "name", "Ney|.Foy|..Line|..Guard"},
    {"Name,Men\nNey,\n    Line,500\n     Guard,600\n", "name", "Ney|.Line|.Guard"},
    {"Ney\n Foy\n  Line\n Guns\n", "name", "Ney|.Foy|..Line|.Guns"},
    {"Red Army\n    * Foy\n    ** Line\n", "name", "Red Army|.Foy|..Line"},
    /* Counts */
    {"Red Army\n  2 Line battalions\n  2 x Guns\n  2 Line battalions\n", "id",
     "red-army|.line-battalions-1|.line-battalions-2|.guns-1|.guns-2|.line-battalions-3|.line-"
     "battalions-4"},
    {"Red Army\n  Two squadrons of Hussars\n  1 foot battery\n  2 line infantry\n  Guard \u00D72\n",
     "kind", "general|.horse|.horse|.guns|.foot|.foot|.foot|.foot"},
    {"Red Army\n  27 Line Regiment (2 battalions)\n  12 pdr guns\n  1 Foot Guards\n", "name",
     "Red Army|.27 Line Regiment|.12 pdr guns|.1 Foot Guards"},
    {"Division\n1 x Brigade\n2 Dragoon regiments\n1st Battalion\n", "kind",
     "general|.foot|.horse|.horse|.foot"},
    {TABLE "2 Line battalions,Ney,foot,,4\n7 Hussars,Ney,horse\n", "rating", "3|.4|.4|.3"},
    {"Division,Unit\nLeft,2 x Line\n", "name", "Left|.Line 1|.Line 2"},
    {"id,name,parent\nney,Ney,\nline,2 x Line,ney\n", "name", "Ney|.2 x Line"},
    {"Army\n  Line x2 72pts\n  Hussars (x2) 82pts\n  Battery, 6 x 12 pdr\n", "kind",
     "general|.foot|.foot|.horse|.horse|.guns"},
    {"Army\n  2 Line battalions\n  2 Cuirassiers\n  27 Line Regiment\n", "kind",
     "general|.foot|.foot|.horse|.horse|.foot"},
    {"Army\n  9 L\u00E9g\u00E8re\n  57 Ligne\n  20 Maine\n", "kind", "general|.foot|.foot|.foot"},
    /* Regiments and battalions at the margin */
    {"Brigade\nTarn Regiment\n1st Battalion\nMere Regiment\nFell Grenadier Battalion\n", "name",
     "Brigade|.Tarn Regiment|..1st Battalion|.Mere Regiment|.Fell Grenadier Battalion"},
    /* Times of day */
    {TABLE "A,Ney,foot,14.00\nB,Ney,foot,9.00\nC,Ney,foot,14\n", "arrives", "|.call|.call|.14"},
    {TABLE "A,Ney,foot,14.00\nB,Ney,foot,25.00\n", "arrives", "|.14|.25"},
    {TABLE "A,Ney,foot,14.00,2.00\n", "arrives", "|.14"},
    {"Red Army\n  Line (arrives 14.00)\n", "arrives", "|.call"},
    /* Labels */
    {"Army, Commander: Ney\n  Line (CO: Pell)\n  Guns - In command: Gault - rating: 2\n", "leader",
     "Ney|.Pell|.Gault"},
    {"Army\nUnder the command of Count Ney\n  Division: Maj. Gen. Pike\n  Field Marshal Foy, Chief "
     "of Staff\n    Line\n",
     "leader", "Count Ney|.Maj. Gen. Pike|.."},
    /* Staff */
    {"Army - Ney\nChief of Staff: Col. Orme\nMajor Pell (ADC)\n- Line\n", "staff",
     "Chief of Staff: Col. Orme; Major Pell (ADC)|."},
    {"Army; second in command: Foy\n  Line\n", "staff", "second in command: Foy|."},
    {"Red Army\n  Artillery commander - Gault\n  Royal Staff Corps\n", "name",
     "Red Army|.Royal Staff Corps"},
    {"Unit,Men\nArmy,\nIn command: Ney,\nAdjutant: Pell,\nLine,600\n", "leader", "Ney|."},
    /* Names that begin with a rank */
    {"Red Army\nTarn Brigade\nGeneral Orme's Regiment of Foot\nColonel Cannon\u2019s Horse\n",
     "kind", "general|.brigadier|..foot|..horse"},
    /* Sides */
    {"Right Wing: Foy\n  Line\nLeft Wing: Ney\n  Guard\n", "side",
     "north|.north|..north|.north|..north"},
    {"name,parent,kind\nRight Wing,,general\nReserve,,general\n", "side", "north|.north|.north"},
    {"French Right\n  Line\nFrench Left\n  Guard\n", "side", "north|.north|..north|.north|..north"},
    {"French Right\n  Line\nAustrian Left\n  Guard\n", "name",
     "French Right|.Line|Austrian Left|.Guard"},
    {"The French\nArmy of the North\nLine\nThe Prussians\nArmy of the Rhine\nGuard\n", "side",
     "The French|.The French|The Prussians|.The Prussians"},
    {"First Line\n  Tarn Foot\nSecond Line\n  Guard\n", "side",
     "north|.north|..north|.north|..north"},
    {"Side: Syldavia\n  Ney\n    Line\nFaction: Gondor\n  General Hill\n    Guard\n", "name",
     "Ney|.Line|General Hill|.Guard"},
    {"Side: Gondor\nNey\n  Line\nSide: French\nHill\n  Guard\n", "side",
     "Gondor|.Gondor|French|.French"},
    {"Nation: Gondor\nCommander: Ney\n  Line\nSide: Rohan - Hill\n  Guard\n", "leader",
     "Ney|.|Hill|."},
    {"Side: Gondor\n1st Brigade\nLine\nSide: Rohan\n2nd Brigade\nGuard\n", "name",
     "Gondor|.1st Brigade|..Line|Rohan|.2nd Brigade|..Guard"},
    {"Army: Prussian\n  Ney\n    Line\nArmy: French\n  Hill\n    Guard\n", "side",
     "Prussian|.Prussian|French|.French"},
    {"Army: Cumberland\n  Line\nArmy: Garcia\n  Guard\n", "leader", "Cumberland|.|Garcia|."},
    {"Army: Ney\n  Line\nArmy: Duke of Cumberland\n  Guard\n", "leader",
     "Ney|.|Duke of Cumberland|."},
    /* An objective is in no tree. */
    {"Red Army\n  - Crossroads (objective)\n  - Line\n", "name", "Red Army|.Line"},
};

TEST_EACH(each_gives_its_tree_with_no_doubt, COUNT(cases))
{
    context("%s", cases[_i].text);
    assert_text(tree_of(scenario_of(import_of(NULL, cases[_i].text, NULL)), cases[_i].column),
                cases[_i].tree);
}

static const char *const leader_lines[] = {
    "In command: Gen. Foy",
    "  Commanded by Gen. Foy",
    "- Led by Gen. Foy",
    "Under the command of Gen. Foy",
    "Commanding officer \u2013 Gen. Foy",
    "Commander Gen. Foy",
    "Division commander: Gen. Foy",
    "C-in-C: Gen. Foy",
    "GOC\tGen. Foy",
    "Gen. Foy commanding",
    "Gen. Foy, in command",
    "  Gen. Foy (commander)",
    "Gen. Foy",
    "  Gen. Foy",
    "General: Gen. Foy",
    "  (Gen. Foy)",
    "**Kommandeur:** Gen. Foy (rating 2)",
};

TEST_EACH(a_leader_may_have_a_line_of_his_own_however_it_is_put, COUNT(leader_lines))
{
    const char *text = format("1st Division\n%s\n  Line\n", leader_lines[_i]);
    context("%s", leader_lines[_i]);
    assert_text(tree_of(scenario_of(import_of(NULL, text, NULL)), "leader"), "Gen. Foy|.");
}

static const struct {
    const char *name, *kind;
} arms[] = {
    {"2nd Life Guards", "horse"},
    {"Gardes du Corps", "horse"},
    {"Chevalier Guard", "horse"},
    {"Life Guard J\u00E4gers", "foot"},
    {"Foot Guards", "foot"},
    {"Guides (dismounted)", "foot"},
    {"Fell Grenadiers: Colonel Cannon", "foot"},
    {"Black Watch - Major Horse", "foot"},
    {"Cannon's Brigade", "foot"},
    {"14th Regiment - Major Lancer", "foot"},
    {"Mere Foot with two guns", "foot"},
    {"Picardie (escorting the artillery)", "foot"},
    {"Royal Scots (600 men and 2 guns)", "foot"},
    {"7th Hussars (2 guns)", "horse"},
    {"A Troop (6 guns)", "guns"},
    {"Hussars (Regular)", "horse"},
    {"Macon Battery - Guard", "guns"},
    {"Hussars\u2020", "horse"},
};

TEST_EACH(an_arm_comes_from_the_units_own_name, 2 * COUNT(arms))
{
    const char *text =
        format(_i % 2 ? "Red Army\n  %s\n" : "name,parent\nNey,\n%s,Ney\n", arms[_i / 2].name);
    context("%s", arms[_i / 2].name);
    assert_text(cell(scenario_of(import_of(NULL, text, NULL)), 1, "kind"), arms[_i / 2].kind);
}

TEST(a_written_roster_keeps_its_spaces_marks_and_counts)
{
    galloper_scenario *scenario = scenario_from(TABLE "Line,Ney,foot\nHill,,general\n");
    assert_ok(galloper_scenario_set_text(scenario, GALLOPER_PART_PIECE, 1, "name",
                                         "2 x A\u00A0B[3]", NULL));
    assert_text(cell(scenario_from(TEXT(galloper_scenario_write, scenario)), 1, "name"),
                "2 x A\u00A0B[3]");
}

TEST_EACH(a_pasted_outline_is_played_to_the_end, 2)
{
    const galloper_scenario *scenario = scenario_from(
        "Army of the Vale[edit]\nIn command: Gen.\u00A0Aldous\n  1st Brigade: Col. Corvin\n"
        "    2 Line battalions\n  - Mill (objective)\nArmy of the Coast\n  Life Guards\n");
    galloper_game *game = game_from(_i ? "tricorne" : "clausewitz", scenario, "pasted");
    play_to_the_end(game);
    const char *save = TEXT(galloper_game_write, game, 0);
    galloper_game *read = NULL;
    assert_ok(galloper_game_read(save, strlen(save), 0, GALLOPER_DAMAGE_REFUSE, &read, NULL));
    assert_text(TEXT(galloper_game_hash, own_game(read)), TEXT(galloper_game_hash, game));
}
