/* Variants of a roster, the figures that a headline needs, and reports through the C calls. */
#include "tallies.h"

#include <stdio.h>
#include <string.h>

#define HEAD "side,id,name,commander,kind,rating,x,y,Str.\n"

/* Its ids and names clash with settings, with a side, and with the dots of a key. */
static const char awkward[] = HEAD "Blue,king,King,,general,3,0,0,\n"
                                   "Blue,order,St. Cyr the Elder,king,general,3,1cm,0,\n"
                                   "Blue,chits,Chits,order,foot,4,2cm,0,500\n"
                                   "Blue,red,Red Lancers,king,horse,4,3cm,0,\n"
                                   "Red,queen,Queen,,general,1,1m,1m,\n"
                                   "Red,horse,Horse,queen,horse,1,1m,1m,\n"
                                   ",1,Hill,,objective,,50cm,50cm,\n";

static const char *cell(const galloper_scenario *scenario, const char *id, const char *column)
{
    int32_t piece = 0;
    assert_ok(galloper_scenario_find(scenario, GALLOPER_PART_PIECE, id, &piece, NULL));
    return TEXT(galloper_scenario_text, scenario, GALLOPER_PART_PIECE, piece, column);
}

static void free_report(void *report)
{
    galloper_report_free(report);
}

static galloper_report *report_on(const galloper_tally *baseline, const galloper_tally *variant,
                                  galloper_measure rank)
{
    galloper_report *report = NULL;
    assert_ok(galloper_report_new((const galloper_tally *[]){baseline, variant}, 2,
                                  &(galloper_report_options){.rank = rank}, &report, NULL));
    return at_end(report, free_report);
}

static const struct {
    const char *key, *value, *id, *column, *label;
} changes[] = {
    {"order.rating", "1", "order", "rating", "order.rating"},
    {"St. Cyr the Elder.rating", "1", "order", "rating", "order.rating"},
    {" ORDER . Rating ", "1", "order", "rating", "order.rating"},
    {"piece.chits.rating", "1", "chits", "rating", "piece.chits.rating"},
    {"piece.red.rating", "1", "red", "rating", "piece.red.rating"},
    {"side.red.rating", "2", "queen", "rating", "queen.rating"},
    {"blue.rating", "5", "order", "rating", "blue.rating"},
    {"chits.Str.", "600", "chits", "Str.", "chits.Str."},
    {"chits.kind", "guns", "chits", "kind", "chits.kind"},
    {"chits.x", "9cm", "chits", "x", "chits.x"},
    {"chits.arrives", "2", "chits", "arrives", "chits.arrives"},
    {"order.name", "Soult", "order", "name", "order.name"},
    {"order.personality", "careful", "order", "personality", "order.personality"},
    {"Red Lancers.commander", "order", "red", "commander", "piece.red.commander"},
};

TEST_EACH(a_key_names_a_cell_and_a_report_names_it_so_that_it_can_be_given_again, COUNT(changes))
{
    galloper_scenario *scenario = scenario_from(awkward);
    galloper_scenario *again = scenario_from(awkward);
    galloper_rules *rules = rules_from("clausewitz");
    const char *value = changes[_i].value;

    assert_ok(galloper_scenario_vary(scenario, rules, changes[_i].key, value, NULL));
    assert_text(cell(scenario, changes[_i].id, changes[_i].column), value);
    assert_ok(galloper_scenario_vary(again, rules, changes[_i].label, value, NULL));
    assert_text(TEXT(galloper_scenario_write, again), TEXT(galloper_scenario_write, scenario));

    const galloper_report *report =
        report_on(tally_of("clausewitz turns=2", scenario_from(awkward), 0, 1),
                  tally_of("clausewitz turns=2", scenario, 0, 1), 0);
    assert_contains(TEXT(galloper_report_write, report, GALLOPER_OUTPUT_SUMMARY),
                    format("What %s=%s changes", changes[_i].label, value));
}

TEST(a_setting_comes_before_a_piece_and_a_side_leaves_its_units_alone)
{
    galloper_scenario *scenario = scenario_from(awkward);
    galloper_rules *rules = rules_from("clausewitz");

    assert_ok(galloper_scenario_vary(scenario, rules, "order.cost", "4", NULL));
    assert_ok(galloper_scenario_vary(scenario, rules, "chits.rating", "5,4,3,2,1", NULL));
    assert_ok(galloper_scenario_vary(scenario, rules, "blue.rating", "1", NULL));
    assert_int(NUMBER(galloper_rules_get, rules, "order.cost"), 4);
    assert_text(TEXT(galloper_rules_text, rules, "chits.rating"), "5,4,3,2,1");
    assert_text(format("%s%s%s%s", cell(scenario, "king", "rating"),
                       cell(scenario, "order", "rating"), cell(scenario, "chits", "rating"),
                       cell(scenario, "red", "rating")),
                "1144");
}

TEST(a_bad_change_says_what_was_meant_and_changes_nothing)
{
    static const struct {
        const char *key, *value;
        galloper_status status;
        const char *words;
    } bad[] = {
        {"order.targt", "1", GALLOPER_ERROR_UNKNOWN, "order.target"},
        {"king.ratng", "1", GALLOPER_ERROR_UNKNOWN, "nearest is \"rating\""},
        {"kng.rating", "1", GALLOPER_ERROR_UNKNOWN, "nearest id is \"king\""},
        {"blues.rating", "1", GALLOPER_ERROR_UNKNOWN, "nearest is the side \"blue\""},
        {"rating", "1", GALLOPER_ERROR_UNKNOWN, "no setting"},
        {"red.rating", "1", GALLOPER_ERROR_SYNTAX, "side.red or piece.red"},
        {"king.rating", "6", GALLOPER_ERROR_RANGE, "king.rating: "},
        {"king.id", "emperor", GALLOPER_ERROR_ROSTER, "id cannot"},
        {"king.commander", "order", GALLOPER_ERROR_ROSTER, "under nobody"},
        {"order.commander", "chits", GALLOPER_ERROR_ROSTER, "commands nothing"},
        {"blue.arrives", "2", GALLOPER_ERROR_ROSTER, "commander-in-chief"},
    };
    galloper_scenario *scenario = scenario_from(awkward);

    for (int i = 0; i < COUNT(bad); i++) {
        context("%s", bad[i].key);
        assert_error(bad[i].status, bad[i].words, galloper_scenario_vary, scenario,
                     rules_from("clausewitz"), bad[i].key, bad[i].value);
        assert_text(TEXT(galloper_scenario_write, scenario),
                    TEXT(galloper_scenario_write, scenario_from(awkward)));
    }
}

TEST(a_brigades_actions_are_all_the_actions_over_the_brigades_present)
{
    const galloper_tally *tally =
        tally_of("clausewitz turns=6", scenario_named("quatre-bras"), 0, 40);

    for (int32_t side = GALLOPER_NONE; side < 2; side++) {
        const galloper_row whole = ROW(tally, BRIGADE_ACTIONS, MEAN, side, 0);
        const galloper_row fourth = ROW(tally, BRIGADE_ACTIONS, MEAN_BY_TURN, side, 4);
        assert_int(whole.numerator, ROW(tally, ACTIONS, MEAN, side, 0).numerator);
        assert_int(whole.denominator, ROW(tally, ACTING, SHARE, side, 0).denominator);
        assert_int(fourth.numerator, ROW(tally, ACTIONS, MEAN_BY_TURN, side, 4).numerator);
        assert_int(fourth.denominator, ROW(tally, ACTING, SHARE_BY_TURN, side, 4).denominator);
    }
}

TEST(a_first_turn_of_both_sides_is_the_mean_of_theirs)
{
    const galloper_tally *tally =
        tally_of("clausewitz turns=5", scenario_named("quatre-bras"), 0, 40);
    const galloper_row french = ROW(tally, FIRST_OBJECTIVE, MEAN, 0, 0);
    const galloper_row allied = ROW(tally, FIRST_OBJECTIVE, MEAN, 1, 0);
    const galloper_row both = ROW(tally, FIRST_OBJECTIVE, MEAN, GALLOPER_NONE, 0);

    assert_that(french.last && french.numerator && both.last);
    assert_int(both.numerator, french.numerator + allied.numerator);
    assert_int(both.denominator, 80);
    assert_int(ROW(tally, FIRST_OBJECTIVE, SHARE, GALLOPER_NONE, 0).numerator,
               ROW(tally, FIRST_OBJECTIVE, SHARE, 0, 0).numerator +
                   ROW(tally, FIRST_OBJECTIVE, SHARE, 1, 0).numerator);
    assert_int(ROW(tally, FIRST_ACTION, MEAN, GALLOPER_NONE, 0).last, 0);
}

TEST_EACH(every_measure_has_a_title_can_lead_a_report_and_has_a_chart, 2)
{
    const char *rules = _i ? "tricorne turns=4" : "combined turns=4";
    const galloper_scenario *scenario = scenario_named(_i ? "mollwitz" : "quatre-bras");
    const galloper_tally *tally = tally_of(rules, scenario, 0, 3);
    galloper_row row;

    for (int32_t i = 0, done = 0; galloper_tally_row(tally, i, &row) == GALLOPER_OK; i++) {
        if (row.measure == done)
            continue;
        done = row.measure;
        const galloper_report *report = report_on(tally, tally, row.measure);
        assert_contains(TEXT(galloper_report_write, report, GALLOPER_OUTPUT_SUMMARY),
                        format("\"charts\":[{\"measure\":\"%s\"",
                               galloper_name(GALLOPER_NAMES_MEASURE, row.measure)));
        const char *chart = TEXT(galloper_report_chart, report, 0);
        assert_text(chart, TEXT(galloper_report_chart, report, row.measure));
        assert_that(strstr(chart, "unchanged") && !strstr(chart, "nan"));
    }
}

TEST(a_chart_has_room_for_256_series_at_256_labels_and_no_more)
{
    static galloper_mark marks[257];
    uint64_t length = 0;
    for (int i = 0; i < COUNT(marks); i++) {
        marks[i].value = (galloper_fraction){1, 2};
        (void)snprintf(marks[i].series, sizeof marks[i].series, "%d", i);
        (void)snprintf(marks[i].label, sizeof marks[i].label, "%d", i);
    }
    assert_ok(
        galloper_odds_chart("", "", GALLOPER_SHAPE_DISTRIBUTION, marks, 256, NULL, 0, &length));
    assert_status(
        galloper_odds_chart("", "", GALLOPER_SHAPE_DISTRIBUTION, marks, 257, NULL, 0, &length),
        GALLOPER_ERROR_LIMIT);
}

/* CI runs this in locales with other decimal marks. */
TEST(numbers_are_written_with_a_point)
{
    const galloper_tally *tally = tally_of("clausewitz turns=1", scenario_from(awkward), 0, 4);
    const galloper_report *report = report_on(tally, tally, GALLOPER_MEASURE_DRAWS);
    const galloper_mark eighth = {{1, 8}, "a series", "a label", {0}};
    const galloper_row draws = ROW(tally, DRAWS, MEAN, 0, 0);

    assert_that(draws.numerator % 4 == 0);
    assert_contains(TEXT(galloper_report_write, report, GALLOPER_OUTPUT_JSON),
                    format("\"denominator\":\"4\",\"value\":%d.0,", (int)draws.numerator / 4));
    assert_contains(TEXT(galloper_odds_chart, "A title", "", GALLOPER_SHAPE_SHARE, &eighth, 1),
                    ">12.5%<");
}

TEST(tallies_that_do_not_belong_together_make_no_report)
{
    const galloper_scenario *scenario = scenario_named("quatre-bras");
    const galloper_tally *tally = tally_of("clausewitz", scenario, 0, 0);
    const galloper_tally *planned =
        at_end(new_tally(rules_from("combined"), scenario, "tally", GALLOPER_COMMANDER_PLANNER),
               free_tally);
    const struct {
        const galloper_tally *other;
        galloper_report_options options;
        galloper_status status;
        const char *words;
    } bad[] = {
        {tally_of("clausewitz", scenario_named("scattered"), 0, 0),
         {0},
         GALLOPER_ERROR_ROSTER,
         "other sides"},
        {at_end(new_tally(rules_from("clausewitz"), scenario, "other", GALLOPER_COMMANDER_STANDARD),
                free_tally),
         {0},
         GALLOPER_ERROR_RULES,
         "another seed"},
        {tally, {.both = 1}, GALLOPER_ERROR_RULES, "planner"},
        {planned, {.both = 1}, GALLOPER_ERROR_RULES, "differ in their rules"},
        {tally, {.rank = GALLOPER_MEASURE_PIPS}, GALLOPER_ERROR_UNKNOWN, "brigade_actions"},
    };
    for (int i = 0; i < COUNT(bad); i++) {
        const galloper_tally *tallies[] = {tally, bad[i].other};
        galloper_report *report = NULL;
        assert_error(bad[i].status, bad[i].words, galloper_report_new, tallies, 2, &bad[i].options,
                     &report);
    }
}
