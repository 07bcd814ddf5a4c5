/* What happens in real games, as the umpire says it. */
#include "tables.h"

#include <string.h>

static const char *const sayings[][2] = {
    {"Étienne Gérard has fallen|Hulot of the 14th", "replace Étienne-gérard Hulot of the 14th"},
    {"replace grouchy with \"Pajol\"", "replace grouchy Pajol"},
    {"remove zieten|successor|Steinmetz", "replace zieten Steinmetz"},
    {"remove blucher|Gneisenau", "replace blücher Gneisenau"},
    {"remove zieten|no|remove pirch|yes", "remove pirch"},
    {"lefol has fallen", "remove lefol"},
    {"1st Brigade routs|1st Brigade has rallied", "remove 1st-brigade; restore 1st-brigade"},
    {"remove hobe|rally hobe", "remove hobe; restore hobe"},
    {"Milhaud joins Drouot", "attach milhaud drouot"},
    {"Drouot passes to Étienne Gérard", "transfer drouot Étienne-gérard"},
    {"attach pirch to zieten", "transfer pirch zieten"},
    {"rule adc.cost = 1", "rule adc.cost 1"},
    {"play 2 more turns|play another turn", "rule turns 32; rule turns 33"},
    {"set hulot objectives ligny 3", "set hulot objectives 2 3"},
    {"set grouchy radius 12", "set grouchy radius 12cm"},
    {"set grouchy rating 1", "set grouchy rating 1"},
    {"note Rain, at last", "note Rain, at last"},
    {"tell prus Prussian scouts see dust", "tell prussian Prussian scouts see dust"},
    {"announce Dusk", "announce Dusk"},
    {"note: Dusk|note ;-) Rain|tell french , and so",
     "note Dusk; note ;-) Rain; tell french , and so"},
};

TEST_EACH(a_line_that_reads_naturally_is_a_step, COUNT(sayings))
{
    galloper_table *table = TABLE(ligny("clausewitz", NULL), 0);
    say(table, sayings[_i][0]);
    assert_text(last_steps(table, 9), sayings[_i][1]);
}

TEST(with_a_chit_in_hand_the_step_goes_in_before_the_draw)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), 0);
    say(table, "|place ney 1 2|remove merlen");
    assert_text(last_steps(table, 2), "place ney 1cm 2cm; remove merlen");
    assert_text(reply_at(table, "bag"), "{\"french\":5,\"allied\":4}");
    assert_declined(table, "remove merlen", REFUSED);
}

TEST(a_successor_is_rolled_for_and_the_chit_in_hand_stays)
{
    galloper_table *table = TABLE(ligny("combined", "1"), 0);
    say(table, "real both||6 1|first|save grouchy|p f|replace zieten Steinmetz|3|2 3");
    assert_text(last_steps(table, 4), "replace zieten Steinmetz; dice 3; dice 2 3; chit prussian");
}

TEST(a_step_that_cannot_be_taken_yet_waits_until_it_can)
{
    galloper_table *table = TABLE(ligny("clausewitz", NULL), 0);
    say(table, "|f p|order lefol|pirch has fallen|Tippelskirch|rule order.cost 2|5 4 4");
    assert_text(last_steps(table, 3), "dice 4 4; replace pirch Tippelskirch; chit prussian");
    assert_declined(table, "rule order.cost many", SYNTAX);
    assert_declined(table, "rule adc.units off", REFUSED);
    say(table, "spend lefol 2|pass both");
    assert_text(last_steps(table, 1), "rule order.cost 2");
    say(table, "|f|play 2 more turns|play another turn|pass both");
    assert_text(last_steps(table, 2), "rule turns 32; rule turns 33");
}

TEST_EACH(a_game_ends_now_and_can_still_run_longer, 2)
{
    galloper_table *table = TABLE(ligny(_i ? "tricorne" : "clausewitz", "1"), 0);
    assert_declined(table, "end now", REFUSED);
    say(table, _i ? "|first|end the game now|yes" : "|end now|yes");
    assert_text(reply_at(table, "wait"), "over");
    assert_text(reply_at(table, "turn"), "1");
    assert_declined(table, "pass french", REFUSED);
    assert_declined(table, "play on", SYNTAX);
    say(table, "play one more turn|");
    assert_text(reply_at(table, "turn"), "2");
    assert_declined(TABLE(ligny("clausewitz turns=0", NULL), 0), "play 1", REFUSED);
}

/* The game is in the middle of a phase, so the Guard has yet to be removed. */
static galloper_table *with_steps_waiting(void)
{
    galloper_table *table = TABLE(game_from("tricorne", scenario_named("mollwitz"), "1"), 0);
    say(table, "next|first|remove p-guard|rule adc.hazard 1");
    assert_text(reply_at(table, "queued.0.step"), "remove p-guard");
    assert_text(reply_at(table, "queued.1.step"), "rule adc.hazard 1");
    return table;
}

TEST_EACH(a_step_that_waits_outlasts_a_change_of_plan, 4)
{
    static const char *const lines[] = {"end now|yes", "auto austria|pass prussia|",
                                        "auto prussia|pass austria|", "rule turns 2|auto both"};
    galloper_table *table = with_steps_waiting();
    say(table, lines[_i]);
    assert_int(table_value(table, "p-guard", PRESENCE), GALLOPER_PRESENCE_REMOVED);
    assert_contains(table_save(table), "\nrule adc.hazard 1");
    assert_that(!strstr(say(table, "queued"), "remove") && !strstr(say(table, "queued"), "rule"));
}

TEST(what_still_waits_when_a_player_leaves_is_there_when_he_comes_back)
{
    galloper_table *table = with_steps_waiting();
    say(table, "schwerin: order marwitz|quit");
    assert_text(say(reloaded(table), "queued"), "Queued:\t`remove p-guard`\t`rule adc.hazard "
                                                "1`\t`pass schwerin`\t`order schwerin marwitz`\n");
}

TEST_EACH(a_queued_choice_is_not_dropped_in_silence, 2)
{
    galloper_table *table = with_steps_waiting();
    say(table, "schwerin: order marwitz");
    assert_contains(warnings_from(table, _i ? "auto prussia" : "end now|yes"),
                    "Schwerin's order to Marwitz");
}

TEST(undo_names_a_waiting_step_even_after_a_commander_has_taken_a_side)
{
    galloper_table *table = TABLE(ligny("clausewitz", "1"), 0);
    say(table, "pass prussian||order lefol|remove hobe|auto prussian|undo");
    assert_contains(section(table, QUESTION), "the removal of Hobe");
}

TEST(a_game_that_was_ended_between_turns_is_played_in_full_if_it_goes_on)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), 0);
    say(table, "|pass both|end now|yes|play one more turn|");
    assert_text(reply_at(table, "for"), "action");
}

TEST(end_chits_can_be_drawn_from_a_real_bag)
{
    galloper_table *table = TABLE(ligny("clausewitz chits.end=2", NULL), 0);
    say(table, "|e end");
    assert_text(last_steps(table, 2), "chit end; chit end");
    assert_text(reply_at(table, "wait"), "next");
}

TEST(the_brief_story_has_the_notes_and_no_bookkeeping)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), 0);
    say(table, "|send perp 2|note Rain|pass both||pass both||pass both");
    const char *story = say(table, "story");
    assert_that(strstr(story, "Rain") && strstr(story, "Gémioncourt") && strstr(story, "Picton"));
    static const galloper_event_kind bookkeeping[] = {GALLOPER_EVENT_FILL, GALLOPER_EVENT_DRAW,
                                                      GALLOPER_EVENT_SAVE, GALLOPER_EVENT_DISCARD,
                                                      GALLOPER_EVENT_LAPSE};
    for (int i = 0; i < COUNT(bookkeeping); i++)
        assert_that(!tells_of(table, bookkeeping[i]));
}

TEST(no_successor_is_sought_for_an_officer_who_is_not_there)
{
    assert_declined(TABLE(quatre_bras("clausewitz"), 0), "Picton has fallen", REFUSED);
}

TEST(a_commanders_name_does_not_stand_for_a_namesake_under_him)
{
    const char *roster =
        "id,side,name,commander,kind\na,A,Ann,,general\nz,A,Hans Zieten,a,general\n"
        "z1,A,1st,z,foot\na1,A,1st,a,foot\nb,B,Bea,,general\n";
    galloper_table *table = TABLE(game_from("clausewitz", scenario_from(roster), "1"), 0);
    say(table, "set zieten rating 1|remove 1st (Hans Zieten)");
    assert_text(last_steps(table, 2), "set z rating 1; remove z1");
}
