/* The answers that a table takes, and the steps that they come to. */
#include "tables.h"

#include <string.h>

static galloper_table *at_first_chit(void)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), 0);
    say(table, "");
    return table;
}

static galloper_table *at_ligny(const char *chits)
{
    galloper_table *table = TABLE(ligny("clausewitz", NULL), 0);
    say(table, format("|%s", chits));
    return table;
}

static int lines_in(const char *text)
{
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

TEST(numbers_take_choices_and_a_general_saves_up)
{
    galloper_table *table = at_first_chit();
    assert_text(section(table, CHOICES), "save wellington\nmove wellington\n"
                                         "send wellington perponcher\nsend wellington merlen\n");
    assert_declined(table, "9", SYNTAX);
    say(table, "4");
    assert_declined(table, "1 2", SYNTAX);
    say(table, "2");
    assert_text(last_steps(table, 3), "save wellington; send wellington merlen; objective 2");

    table = at_first_chit();
    say(table, "2 1 2");
    assert_text(last_steps(table, 3), "move wellington; save wellington; move wellington");
    say(table, "s|save");
    assert_text(last_steps(table, 1), "save ney");
}

static const char *const sendings[] = {
    "send wellington merlen 2",
    "SE merl 2",
    "send merlen|gém",
    "send merlen|objective 2",
    "send Van Merlen Gémioncourt",
    "send \"van merlen's light cavalry\" GEMIONCOURT",
    "s merlen 2|send",
    "send Van Merlen’s light cavalry Ge\xCC\x81mioncourt",
};

TEST_EACH(names_work_as_they_are_printed, COUNT(sendings))
{
    galloper_table *table = at_first_chit();
    say(table, sendings[_i]);
    assert_text(last_steps(table, 3), "save wellington; send wellington merlen; objective 2");
}

TEST(case_and_accents_are_free_in_any_script_but_an_exact_id_wins)
{
    static const char *const typed[][2] = {
        {"ștefan", "Ștefan"},     {"stefan", "Ștefan"},
        {"lodz", "Łódź"},         {"STRAUSS", "strauß"},
        {"οδυσσευσ", "Οδυσσεύς"}, {"ՏԻԳՐԱՆ", "Տիգրան"},
        {"nguyen", "nguyễn"},     {"coeur de lion", "cœur-de-lion"},
        {"rene", "rene"},         {"René", "rené"},
    };
    const galloper_scenario *scenario = scenario_from(
        "side,name,commander,kind\nA,Ann,,general\nA,Ștefan,Ann,foot\nA,Łódź,Ann,foot\n"
        "A,Strauß,Ann,foot\nA,Οδυσσεύς,Ann,foot\nA,Տիգրան,Ann,foot\nA,Nguyễn,Ann,foot\n"
        "A,Cœur de Lion,Ann,foot\nA,René,Ann,foot\nA,Rene,Ann,foot\nB,Bob,,general\n");
    galloper_table *table = TABLE(game_from("clausewitz", scenario, NULL), 0);
    for (int i = 0; i < COUNT(typed); i++) {
        say(table, format("set %s rating 1", typed[i][0]));
        assert_text(last_steps(table, 1), format("set %s rating 1", typed[i][1]));
    }
}

TEST(an_exact_step_is_not_read_as_a_longer_name)
{
    const galloper_scenario *scenario = scenario_from(
        "side,name,commander,kind,objectives\nA,Guard,,general,\nA,Horse,Guard,horse,1\n"
        "A,Guard Horse,Guard,horse,1\nA,Horse 2,Guard,horse,1\nB,Bob,,general,\n");
    galloper_table *table = TABLE(game_from("clausewitz", scenario, NULL), 0);
    say(table, "|chit a|order guard horse|1 4 4|spend horse 2|chit a|order Guard Horse");
    assert_text(last_steps(table, 6), "order guard horse; distance 1cm; dice 4 4; spend horse 2; "
                                      "chit a; order guard guard-horse");
}

TEST(a_word_after_an_action_that_needs_no_name_must_be_a_verb)
{
    galloper_table *table = at_first_chit();
    assert_declined(table, "save, xyz", SYNTAX);
    assert_declined(table, "move wellington; picton", SYNTAX);
    assert_declined(table, "wellington: save, xyz", SYNTAX);
    say(table, "save, send merlen");
}

TEST(it_asks_which_of_several_names)
{
    galloper_table *table = at_ligny("p");
    say(table, "order brigade");
    assert_text(reply_at(table, "ask.kind"), "which");
    assert_text(reply_at(table, "choices.1.label"), "2nd Brigade, under Zieten");
    assert_declined(table, "99", SYNTAX);
    say(table, "2");
    assert_text(last_steps(table, 1), "order zieten 2nd-brigade");
    say(at_ligny("f"), "save étienne-gérard");
}

TEST(an_objective_is_not_taken_for_a_piece_whose_id_is_a_number)
{
    const galloper_game *game =
        game_from("clausewitz",
                  scenario_from("id,name,side,commander,kind\n1,Ney,F,,general\n2,Foy,F,1,general\n"
                                "5,Wellington,A,,general\n6,Picton,A,5,general\n"),
                  "1815");
    galloper_table *table = TABLE(game, 0);
    say(table, "|send picton 2|10");
    assert_text(last_steps(table, 3), "send 5 6; distance 10cm; objective 2");
    table = TABLE(game, 0);
    say(table, "|send 5 6|10");
    assert_text(last_steps(table, 2), "send 5 6; distance 10cm");
}

TEST(a_forced_choice_is_taken)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz objectives.count=1"), 0);
    say(table, "|send merlen");
    assert_text(last_steps(table, 1), "objective 1");
}

TEST_EACH(a_move_may_say_where, 3)
{
    static const char *const lines[] = {"move wellington 80 91.5", "move 80 91.5", "m 0.8m 915 mm"};
    galloper_table *table = at_first_chit();
    say(table, lines[_i]);
    assert_text(last_steps(table, 2), "move wellington; place wellington 80cm 91.5cm");
}

TEST_EACH(dice_and_tape_have_short_forms, 5)
{
    static const char *const lines[] = {"18|4 3", "18 cm|4,3", "180mm|4+3",
                                        "distance 18,0|dice 4 3", "18 4 3"};
    galloper_table *table = at_ligny("french");
    say(table, format("order lefol|%s", lines[_i]));
    assert_text(last_steps(table, 3), "order vandamme lefol; distance 18cm; dice 4 3");
}

TEST(the_score_needed_and_the_odds_are_given)
{
    galloper_table *table = at_ligny("f");
    assert_text(reply_at(table, "choices.10.line"), "order vandamme lefol");
    assert_text(reply_at(table, "choices.10.at_least"), "6");
    assert_text(reply_at(table, "choices.10.odds.5"), "25/36");
    assert_text(reply_at(table, "choices.10.odds.blunder"), "1/36");
    say(table, "division vandamme fire|f|18|5");
    assert_text(reply_at(table, "ask.at_least"), "8");
    assert_int(lines_in(say(table, "odds")), 2);
    say(table, "4 3|f|save vandamme");
    assert_text(reply_at(table, "ask.odds.french"), "17/37");
}

TEST(a_division_needs_what_its_worst_placed_unit_does)
{
    const galloper_scenario *scenario = scenario_from(
        "side,name,commander,kind,rating,objectives,x,y\nA,Ann,,general,3,,0,0\n"
        "A,Near,Ann,foot,4,1,1cm,0\nA,Far,Ann,foot,3,1,18cm,0\nA,Idle,Ann,foot,5,,90cm,0\n"
        "B,Bob,,general,3,,0,0\n");
    galloper_table *table = TABLE(game_from("clausewitz division.orders=fire", scenario, NULL), 0);
    say(table, "|chit a");
    assert_text(reply_at(table, "choices.7.line"), "division ann fire");
    assert_text(reply_at(table, "choices.7.at_least"), "8");
    assert_text(reply_at(table, "choices.7.chance"), "5/12");
    say(table, "order far|4 4|chit a");
    assert_text(reply_at(table, "choices.6.line"), "division ann fire");
    assert_text(reply_at(table, "choices.6.at_least"), "7");
}

TEST(a_roll_in_hand_comes_with_advice)
{
    galloper_table *table = TABLE(ligny("combined", "1"), 0);
    say(table, "set vandamme initiative 3|real both||6 1|first|order lefol|30 2 1");
    assert_text(awaited(galloper_table_game(table)), "choice reroll vandamme");
    assert_that(strcmp(reply_at(table, "ask.notes"), "[]") != 0);
    assert_int(lines_in(say(table, "odds 5")), 1);
    assert_declined(table, "odds x", SYNTAX);
    say(table, "k");
    assert_text(reply_at(table, "story.0.event"), "actions");
    assert_int(table_value(table, "lefol", ACTIONS), 0);
}

TEST(passing_lasts_one_turn_and_its_chits_are_told_in_a_line)
{
    galloper_table *table = at_first_chit();
    say(table, "pass|pass");
    assert_that(!tells_of(table, GALLOPER_EVENT_SAVE));
    assert_int(lines_in(section(table, STORY)), 2);
    assert_text(awaited(galloper_table_game(table)), "next");
    assert_text(reply_at(table, "queued"), "[]");
    say(table, "");
    assert_text(reply_at(table, "for"), "action");

    table = at_ligny("f");
    say(table, "pass vandamme, grouchy");
    assert_text(reply_at(table, "groups"),
                "{\"napoléon\":\"5 chits\",\"Étienne-gérard\":\"5 chits\"}");
    assert_int(lines_in(say(table, "pass both")), 1);
    assert_text(awaited(galloper_table_game(table)), "next");
}

TEST(a_stray_letter_never_forfeits_a_turn)
{
    galloper_table *table = at_ligny("p");
    assert_declined(table, "p", REFUSED);
    assert_declined(table, "f", REFUSED);
    table = at_first_chit();
    assert_declined(table, "p", SYNTAX);
    say(table, "pa");
    assert_text(reply_at(table, "side"), "french");
}

TEST_EACH(several_chits_go_on_a_line, 3)
{
    static const char *const lines[] = {"f p p", "fpp", "chit French, prus, p"};
    galloper_table *table = at_ligny(lines[_i]);
    say(table, "save grouchy|move pirch");
    assert_text(last_steps(table, 5),
                "chit french; save grouchy; chit prussian; move pirch; chit prussian");
}

TEST(a_whole_turn_is_queued_and_repeated)
{
    galloper_table *table = TABLE(ligny("clausewitz", NULL), 0);
    say(table, "Zieten: order 1st Brigade, 2nd Brigade; move|grouchy: all|pirch: move|pirch:");
    assert_text(reply_at(table, "queued.2.step"), "order zieten 2nd-brigade");
    say(table, "pass french|pass blucher, pirch, thielmann||p p p f f|5 6 6|5 5 5|5 4 4|5 3 3");
    assert_text(awaited(galloper_table_game(table)), "next");
    assert_int(table_value(table, "1st-brigade", ACTIONS), 6);
    assert_int(table_value(table, "exelmans", ACTIONS), 5);

    say(table, "remove 2nd brigade||p");
    assert_declined(table, "again pirch", REFUSED);
    assert_contains(warnings_from(table, "again|5 3 3|p"), "Zieten's order to 2nd Brigade");
    assert_text(last_steps(table, 5),
                "order zieten 1st-brigade; distance 5cm; dice 3 3; chit prussian; move zieten");
}

TEST(a_long_menu_folds_and_its_numbers_stay_put)
{
    galloper_table *table = at_ligny("f");
    const char *hulot = "order Étienne-gérard hulot";
    assert_text(reply_at(table, "choices.20.line"), hulot);
    say(table, "order lefol|5 4 4|f");
    assert_int(lines_in(section(table, MENU)), 4);
    assert_that(!strstr(section(table, MENU), "21)"));
    say(table, "choices gerard");
    assert_contains(section(table, MENU), "\t21) order hulot");
    assert_declined(table, "11", SYNTAX);
    say(table, "21");
    assert_text(last_steps(table, 1), hulot);
}

TEST(a_wrong_answer_names_its_cause_and_changes_nothing)
{
    static const struct {
        const char *line;
        galloper_status status;
    } wrong[] = {
        {"charge", GALLOPER_ERROR_SYNTAX},
        {"send zieten", GALLOPER_ERROR_REFUSED},
        {"send hulot 7", GALLOPER_ERROR_RANGE},
        {"send hulot paris", GALLOPER_ERROR_UNKNOWN},
        {"save game.txt", GALLOPER_ERROR_UNKNOWN},
        {"pass hulot", GALLOPER_ERROR_REFUSED},
        {"all", GALLOPER_ERROR_REFUSED},
        {"move", GALLOPER_ERROR_SYNTAX},
        {"send napoleon", GALLOPER_ERROR_SYNTAX},
        {"division grouchy", GALLOPER_ERROR_SYNTAX},
        {"order hulot vichery x", GALLOPER_ERROR_SYNTAX},
        {"keep", GALLOPER_ERROR_REFUSED},
        {"dice 4 3", GALLOPER_ERROR_REFUSED},
        {"order maurin", GALLOPER_ERROR_REFUSED},
        {"drouot: charge", GALLOPER_ERROR_SYNTAX},
        {"real", GALLOPER_ERROR_SYNTAX},
        {"real off", GALLOPER_ERROR_REFUSED},
        {"skip", GALLOPER_ERROR_SYNTAX},
        {"write", GALLOPER_ERROR_SYNTAX},
        {"hash it", GALLOPER_ERROR_SYNTAX},
        {"order", GALLOPER_ERROR_SYNTAX},
        {"move grouchy 5", GALLOPER_ERROR_SYNTAX},
        {"send drouot friant", GALLOPER_ERROR_REFUSED},
    };
    galloper_table *table = at_ligny("f");
    for (int i = 0; i < COUNT(wrong); i++)
        tables_declined(HERE, table, wrong[i].line, wrong[i].status);
    assert_declined(table, format("%5000s", "pass"), SYNTAX);
    say(table, "send vandamme 4|f|5|f");
    assert_declined(table, "send vandamme", REFUSED);
}

TEST(status_help_and_duties)
{
    galloper_table *table = at_first_chit();
    const char *status = say(table, "send perp 2|status allied");
    assert_contains(status, "perponcher");
    assert_that(!strstr(status, "bachelu"));
    assert_that(lines_in(say(table, "?")) < 22 && lines_in(say(table, "help umpire")) < 22);
    assert_int(strlen(say(table, "hash")), 65);
    assert_contains(section(table, VERBS), "\nrestore\n");
    assert_contains(section(table, NAMES), "\nmerlen\n");
    say(table, "write \"my game.txt\"");
    assert_text(reply_at(table, "duties"), "{\"write\":\"my game.txt\"}");
    say(table, "save");
    assert_text(reply_at(table, "duties"), "{\"save\":true}");
    say(table, "q");
    assert_text(reply_at(table, "duties"), "{\"quit\":true}");
}

/* It stops where Anhalt has heeded an order to attack, and has six pips. */
static galloper_table *anhalt_attacks(bool by_tape)
{
    galloper_scenario *scenario = scenario_named("mollwitz");
    if (by_tape)
        assert_ok(galloper_scenario_drop_map(scenario));
    galloper_table *table = TABLE(game_from("tricorne", scenario, "1"), 0);
    say(table,
        by_tape ? "real dice||6 1|first|send anh att|5|" : "real dice||6 1|first|send anh att|");
    assert_that(strstr(reply_at(table, "ask"), "\"at_most\":"));
    say(table, "1|4|6");
    assert_text(reply_at(table, "choices.0.lacks_order"), "true");
    return table;
}

TEST(all_passes_the_order_to_those_who_lack_it)
{
    galloper_table *table = anhalt_attacks(false);
    say(table, "d|");
    assert_text(reply_at(table, "pips"), "6");
    say(table, "all");
    assert_int(table_value(table, "p-second-left", ORDER), 2);
    assert_text(reply_at(table, "adcs"), "[]");

    table = anhalt_attacks(true);
    say(table, "all|3|20|all");
    assert_int(table_value(table, "p-second-right", ORDER), 2);
    assert_text(reply_at(table, "adcs.0.to"), "p-second-left");
    assert_text(reply_at(table, "adcs.0.order"), "attack");

    table = anhalt_attacks(false);
    say(table, "undo|yes|1|keep");
    assert_text(warnings_from(table, "all"), "");
    assert_text(reply_at(table, "pieces.p-second-left.order"), "defend");
}

TEST(officers_with_nothing_new_are_skipped_and_their_dice_untold)
{
    const galloper_game *game = game_from("tricorne", scenario_named("mollwitz"), "1");
    galloper_table *table = TABLE(game, 0);
    say(table, "real dice||6 1");
    const char *rolloff = lasting(section(table, RESULT));
    assert_contains(say(table, "first|"), "Schwerin");
    assert_that(!tells_of(table, GALLOPER_EVENT_ROLL));
    assert_text(section(table, RESULT), rolloff);
    assert_text(awaited(galloper_table_game(table)), "next");

    table = TABLE(game, 0);
    say(table, "skip off||second|");
    assert_text(reply_at(table, "who"), "schwerin");
    say(table, "real dice|keep|done");
    say(table, "pass prussia");
    assert_that(!tells_of(table, GALLOPER_EVENT_ROLL) && !tells_of(table, GALLOPER_EVENT_PIPS));
    assert_text(awaited(galloper_table_game(table)), "next");
}

TEST(an_officer_is_asked_about_a_unit_that_joins_him_from_earlier_in_the_roster)
{
    galloper_table *table =
        TABLE(game_from("tricorne",
                        scenario_from("side,name,commander,kind,order\nA,Ann,,general,\nA,Bob,Ann,"
                                      "general,hold\nA,Guard,Bob,foot,\n"
                                      "A,Cid,Ann,general,attack\nB,Dan,,general,\n"),
                        "1"),
              0);
    say(table, "guard joins cid|real dice|ann: done||6 1|first|6");
    assert_text(awaited(galloper_table_game(table)), "choice action cid");
    say(table, "all|1");
    assert_text(reply_at(table, "pieces.guard.order"), "attack");
}

TEST(two_turns_of_dispatches_take_a_line_for_each_general)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), 0);
    const char *warnings =
        warnings_from(table, "enter picton|enter brunswick|enter jerome|enter alten||"
                             "wellington: send perponcher 2, picton 1|ney: send foy 2, bachelu 4||"
                             "foy: send gauthier, jamin|bachelu: send husson, campi|pass both");
    assert_text(warnings, "");
    assert_text(reply_at(table, "turn"), "2");
    assert_int(table_value(table, "campi", OBJECTIVES), 8);
}

TEST_EACH(an_unattended_game_is_told_in_batches_and_is_the_commanders_own, 2)
{
    galloper_game *game =
        game_from(_i ? "tricorne turns=9" : "clausewitz turns=9", scenario_named("mollwitz"), "1");
    galloper_table *table =
        TABLE(game, .automatic = {GALLOPER_COMMANDER_RANDOM, GALLOPER_COMMANDER_RANDOM});
    int batches = 1;
    for (galloper_item duty; !galloper_table_item(table, GALLOPER_SECTION_DUTIES, 1, &duty) &&
                             duty.duty == GALLOPER_DUTY_GO_ON;
         batches++)
        say(table, "");
    for (galloper_step step;
         !galloper_commander_step(GALLOPER_COMMANDER_RANDOM, game, GALLOPER_NONE, &step, NULL);)
        assert_ok(galloper_game_apply(game, &step, NULL));
    assert_that(batches > 1 && batches < 6);
    assert_text(TEXT(galloper_game_hash, galloper_table_game(table)),
                TEXT(galloper_game_hash, game));
}

TEST(bad_options_are_refused)
{
    static const galloper_table_options bad[] = {{.secret = 2},
                                                 {.automatic = {GALLOPER_COMMANDER_HOST}},
                                                 {.exact = 1, .real_dice = 1},
                                                 {.secret = 1, .open = 1}};
    galloper_table *table = NULL;
    for (int i = 0; i < COUNT(bad); i++)
        assert_status(galloper_table_new(quatre_bras("clausewitz"), &bad[i], &table, NULL),
                      GALLOPER_ERROR_RANGE);
    assert_declined(TABLE(quatre_bras("clausewitz turns=0"), 0), "auto both", REFUSED);
}

static void assert_in_words(const galloper_table *table, const char *list)
{
    const char *label = reply_at(table, format("%s.0.label", list));
    assert_that(*label && !strchr(label, '`'));
}

/* Someone who only presses buttons never meets a line. */
TEST_EACH(every_line_that_is_offered_has_a_label, 2)
{
    galloper_table *table = TABLE(quatre_bras(_i ? "tricorne" : "clausewitz"), 0);
    galloper_dice *dice = dice_from("labels");
    for (int i = 0; i < 150; i++) {
        const char *list = pick(dice, 4) ? "choices" : "shortcuts";
        int32_t count = 0;
        for (const char *at = reply_at(table, list); (at = strstr(at, "\"line\"")) != NULL; at++)
            count++;
        const char *line =
            count ? reply_at(table, format("%s.%d.line", list, pick(dice, count))) : "";
        if (galloper_table_say(table, line, NULL) != GALLOPER_OK)
            continue;
        assert_in_words(table, "answers");
        if (strcmp(reply_at(table, "queued"), "[]") != 0)
            assert_in_words(table, "queued");
    }
}

TEST(the_last_turn_offers_one_more_and_the_end_offers_the_secrets)
{
    galloper_table *table =
        TABLE(quatre_bras("clausewitz turns=1"), .automatic = {0, GALLOPER_COMMANDER_STANDARD});
    assert_text(reply_at(table, "shortcuts"), "[]");
    say(table, "|pass french");
    say(table, reply_at(table, "shortcuts.0.line"));
    assert_text(reply_at(table, "table.turns"), "2");
    assert_text(reply_at(table, "shortcuts"), "[]");
    say(table, "|pass french|");
    assert_text(reply_at(table, "shortcuts.0.label"), "Play one more turn");
    assert_text(reply_at(table, "shortcuts.1.line"), "reveal");
    say(table, "reveal|yes");
    assert_text(reply_at(table, "shortcuts"), "[]");
}
