/* A table's text holds all that the table knows. */
#include "tables.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINES = 120
};

typedef struct sitting {
    galloper_table_options options;
    bool has_seats;
} sitting;

static const sitting sittings[] = {
    {{.real_dice = 0}, false},
    {{.real_dice = 1, .real_chits = 1, .no_skip = 1}, false},
    {{.real_dice = 1, .secret = 1}, false},
    {{.real_dice = 1, .automatic = {0, GALLOPER_COMMANDER_RANDOM}}, false},
    {{.automatic = {GALLOPER_COMMANDER_STANDARD}, .open = 1}, false},
    {{.automatic = {GALLOPER_COMMANDER_PLANNER}, .secret = 1}, false},
    {{.real_dice = 0}, true},
    {{.real_dice = 1, .real_chits = 1}, true},
    {{.exact = 1}, true},
};

static const char *any_line(galloper_dice *dice)
{
    switch (pick(dice, 5)) {
    case 0:
        return ANY(dice, "undo", "undo 2", "undo 4", "yes", "fix", "fix 2", "2 2");
    case 1:
        return format("fix %d %s", 1 + pick(dice, 6), ANY(dice, "1 1", "6", "2", "70", "5", "6 5"));
    case 2:
        return ANY(dice, "foy has fallen", "remove foy", "remove pire", "pire has rallied",
                   "Ré|x %", "huber joins foy", "enter jerome", "contact foy", "capture ney",
                   "rule adc.hazard 2", "rule chits.end 2", "rule chits.end 0", "play 1",
                   "note a  b|c% #0000\t\xff\xc2\xa0.", "replace foy \xe9");
    case 3:
        return ANY(dice, "foy: all, move", "ney: send pire 4", "send pire 4", "pass", "again",
                   "all", "ney: send foy attack, pire hold", "pass allied", "f a f", "send brigade",
                   "s", "foy: move 10 10", "foy:");
    default:
        return ANY(dice, "status", "odds", "log", "queued", "choices", "news", "quit", "real both",
                   "real off", "skip off", "auto allied random", "auto off", "history", "X");
    }
}

static const char *fitting_line(const galloper_table *table, galloper_dice *dice, bool is_exact)
{
    const galloper_prompt prompt = prompt_of(galloper_table_game(table));
    int32_t count = 0;
    while (!galloper_table_item(table, GALLOPER_SECTION_CHOICES, count, &(galloper_item){0}))
        count++;
    if (count)
        return TEXT(galloper_table_text, table, GALLOPER_SECTION_CHOICES, pick(dice, count));
    if (strstr(section(table, PROMPT), "Enter"))
        return "";
    if (prompt.wait == GALLOPER_WAIT_DISTANCE)
        return format("distance %dcm", pick(dice, 60));
    if (prompt.wait == GALLOPER_WAIT_DICE && prompt.result.dice < 3 && pick(dice, 2))
        return prompt.result.dice == 1 ? "dice 3" : "dice 3 2";
    if (is_exact && prompt.wait == GALLOPER_WAIT_CHOICE)
        return reply_at(table, "legal.0");
    return prompt.wait == GALLOPER_WAIT_NEXT ? "next" : "roll";
}

static bool has_duty(const galloper_table *table, galloper_duty duty)
{
    galloper_item item;
    for (int32_t i = 0; !galloper_table_item(table, GALLOPER_SECTION_DUTIES, i, &item); i++)
        if (item.duty == duty)
            return true;
    return false;
}

/* The other table is read from `*stored`, which is written only when the table says so. */
static void say_to_both(galloper_table *kept, char **stored, const char *line)
{
    context("`%s`", line);
    galloper_table *read = table_from(*stored);
    assert_int(galloper_table_say(read, line, NULL), galloper_table_say(kept, line, NULL));
    assert_same_reply(kept, read);
    if (has_duty(read, GALLOPER_DUTY_SAVE)) {
        free(*stored);
        *stored = stored_text(read);
    }
    assert_same_long_text(stored_text(kept), strdup(*stored));
    galloper_table_free(read);
}

TEST_EACH(a_table_that_is_reloaded_for_every_line_gives_the_same_replies, 3 * COUNT(sittings))
{
    static const char *const presets[] = {"clausewitz", "tricorne", "combined"};
    const sitting *players = &sittings[_i / 3];
    const galloper_scenario *scenario =
        scenario_in((_i % 2 ? skirmish_by_tape : skirmish_on_map)("clausewitz"));
    galloper_table *kept =
        table_at(game_from(presets[_i % 3], scenario, "stored"), players->options);
    galloper_dice *dice = dice_from(format("%d", _i));
    char *stored = stored_text(kept);
    for (int i = 0; i < LINES; i++) {
        const bool fits = pick(dice, 5) > 1;
        const int32_t asked = prompt_of(galloper_table_game(kept)).side;
        const char *seat = ANY(dice, "", "as french ", "as allied ");
        if (fits && *seat)
            seat = asked == GALLOPER_NONE ? seat : asked ? "as allied " : "as french ";
        if (!players->has_seats)
            seat = "";
        else if (fits)
            say_to_both(kept, &stored,
                        format("%s%s", seat, players->options.exact ? "state" : "news"));
        const char *line = fits ? fitting_line(kept, dice, players->options.exact) : any_line(dice);
        say_to_both(kept, &stored, lasting(format("%s%s", seat, line)));
    }
    free(stored);
    assert_that(prompt_of(galloper_table_game(kept)).turn >= 1);
    assert_that(prompt_of(galloper_table_game(kept)).steps > 15);
}

TEST(the_question_in_hand_outlasts_a_reload)
{
    galloper_table *table = TABLE(skirmish_on_map("clausewitz"), 0);
    say(table, "next|chit french|remove foy");
    table = reloaded(table);
    assert_text(reply_at(table, "ask.kind"), "confirm");
    say(table, "1");
    assert_int(table_value(table, "foy", PRESENCE), GALLOPER_PRESENCE_REMOVED);
}

TEST(an_adc_keeps_his_objective_through_reloads)
{
    galloper_table *table = TABLE(skirmish_on_map("clausewitz"), 0);
    say(table, "next|chit french|send pire 4");
    say(table = reloaded(table), "chit french");
    while (!table_value(table, "pire", OBJECTIVES))
        say(table = reloaded(table), "pass both|next");
    assert_int(table_value(table, "pire", OBJECTIVES), 1 << 3);
}

TEST(the_umpires_waiting_steps_and_rules_are_stored_and_listed)
{
    galloper_table *table = TABLE(skirmish_by_tape("tricorne"), 0);
    say(table, "next|6 1|first|remove pire|yes|rule turns 9");
    table = reloaded(table);
    assert_text(reply_at(table, "queued"), "[{\"side\":null,\"piece\":null,\"step\":\"remove "
                                           "pire\",\"label\":\"the removal of Piré\"},"
                                           "{\"side\":null,\"piece\":null,\"step\":\"rule turns "
                                           "9\",\"label\":\"making turn 9 the last\"}]");
    assert_text(say(table, "queued"), "Queued:\t`remove pire`\t`rule turns 9`\n");
}

TEST(whatever_reads_a_save_reads_a_table)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), .secret = 1);
    say(table, "||");
    const char *text = at_end(stored_text(table), free);
    galloper_game *game = NULL;
    assert_ok(galloper_game_read(text, strlen(text), 0, GALLOPER_DAMAGE_REFUSE, &game, NULL));
    assert_text(TEXT(galloper_game_write, own_game(game), 0), table_save(table));
    assert_that(strncmp(text, "galloper save 3\n", strlen("galloper save 3\n")) == 0);
    assert_status(galloper_table_to_text(table, strlen(text) - 1, NULL, 0, &(uint64_t){0}),
                  GALLOPER_ERROR_LIMIT);

    galloper_table *cut = NULL;
    assert_status(galloper_table_from_text(text, strlen(text) - 40, 0, &cut, NULL),
                  GALLOPER_ERROR_DAMAGED);
}

static galloper_table *played_against_the_computer(void)
{
    galloper_table *table =
        TABLE(quatre_bras("clausewitz"), .automatic = {0, GALLOPER_COMMANDER_STANDARD});
    say(table, "|pass");
    return table;
}

TEST(a_plain_save_is_asked_about_before_anything_is_shown)
{
    const galloper_table *played = played_against_the_computer();
    galloper_table *table = table_of_save(galloper_table_game(played));
    assert_text(at_end(stored_text(table), free), table_save(played));
    assert_text(reply_at(table, "ask.kind"), "which");
    assert_declined(table, "status", REFUSED);
    assert_declined(table, "", REFUSED);
    assert_status(galloper_table_say(table, "as french status", NULL), GALLOPER_ERROR_REFUSED);
    say(table, "news");
    assert_that(!strstr(at_end(whole_reply(table), free), "perponcher"));
    assert_text(TEXT(galloper_table_json_parts, table, "log state"), "{\"ok\":true,\"log\":[]}");

    static const char *const viewers[] = {"null", "null", "french", "allied", "null"};
    for (int i = 0; i < COUNT(viewers); i++) {
        galloper_table *answered = reloaded(table);
        say(answered, format("%d", i + 1));
        assert_text(reply_at(answered, "viewer"), viewers[i]);
        assert_text(reply_at(answered, "table.secret"), i == 1 ? "true" : "false");
        assert_that(has_duty(answered, GALLOPER_DUTY_SAVE));
    }
}

TEST(options_answer_for_a_plain_save_and_add_to_those_of_a_table)
{
    galloper_table *played = played_against_the_computer();
    galloper_table *table = table_of_save(galloper_table_game(played));
    assert_ok(galloper_table_resume(table, &(galloper_table_options){.real_dice = 1}, NULL));
    assert_text(reply_at(table, "ask.kind"), "which");
    assert_ok(galloper_table_resume(table, &(galloper_table_options){.open = 1}, NULL));
    assert_text(reply_at(table, "ask.kind"), "game");
    assert_text(reply_at(table, "table.real_dice"), "true");

    table = reloaded(played);
    assert_ok(galloper_table_resume(table, &(galloper_table_options){.real_chits = 1}, NULL));
    assert_text(reply_at(table, "viewer"), "french");
    assert_text(reply_at(table, "table.sides.1.automatic"), "standard");
    assert_text(reply_at(table, "answers"), reply_at(played, "answers"));
}

TEST_EACH(a_game_that_a_program_has_hosted_is_asked_about_at_one_screen, 2)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), .exact = _i);
    say(table, _i ? "next" : "as french next");
    table = reloaded(table);
    assert_ok(galloper_table_resume(table, NULL, NULL));
    assert_text(reply_at(table, "ask.kind"), "which");
    assert_text(reply_at(table, "pieces"), "(absent)");
    say(table = reloaded(table), "2");
    assert_text(reply_at(table, "ask.kind"), "hand_over");
}

TEST(a_secret_game_resumes_behind_a_hand_over_with_its_question)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), .secret = 1);
    say(table, "||||remove perponcher");
    table = reloaded(table);
    assert_ok(galloper_table_resume(table, NULL, NULL));
    assert_text(reply_at(table, "ask.to"), "allied");
    assert_that(!strstr(at_end(whole_reply(table), free), "erponcher"));
    say(table, "");
    assert_text(reply_at(table, "ask.kind"), "confirm");
}

TEST(unread_dispatches_outlast_a_reload)
{
    galloper_table *table = TABLE(quatre_bras("clausewitz"), .secret = 1);
    say(table, "||||tell french The road is open|pass|");
    assert_text(reply_at(table, "ask.to"), "french");
    assert_contains(say(reloaded(table), ""), "The road is open");
}

static galloper_table *after_a_programs_step(const galloper_table *played, const char *step)
{
    galloper_table *table = reloaded(played);
    assert_ok(galloper_table_resume(table, &(galloper_table_options){.exact = 1}, NULL));
    say(table, step);
    table = reloaded(table);
    assert_ok(galloper_table_resume(table, NULL, NULL));
    return table;
}

TEST(a_game_keeps_its_players_and_secrets_through_a_programs_steps)
{
    galloper_table *table = after_a_programs_step(played_against_the_computer(), "note x");
    assert_text(reply_at(table, "viewer"), "french");
    assert_text(reply_at(table, "table.sides.1.automatic"), "standard");

    table = TABLE(quatre_bras("clausewitz"), .secret = 1);
    say(table, "||||");
    table = after_a_programs_step(table, "tell allied Hold on");
    assert_text(reply_at(table, "ask.to"), "allied");
    assert_text(say(table, ""), "Note: Hold on\n");
}

TEST(a_host_has_only_the_parts_that_it_names)
{
    galloper_table *table = played_against_the_computer();
    assert_text(TEXT(galloper_table_json_parts, table, " viewer,duties "),
                "{\"ok\":true,\"duties\":{\"save\":true},\"viewer\":\"french\"}");
    assert_text(TEXT(galloper_table_json_parts, table, ""), "{\"ok\":true}");
    assert_text(TEXT(galloper_table_json_parts, table, NULL), TEXT(galloper_table_json, table));
    assert_status(galloper_table_json_parts(table, "ask view", NULL, 0, &(uint64_t){0}),
                  GALLOPER_ERROR_UNKNOWN);
    assert_status(galloper_table_say(table, "hash", NULL), GALLOPER_ERROR_REFUSED);
    assert_contains(TEXT(galloper_table_json_parts, table, ""), "\"code\":\"refused\"");
}

TEST(the_log_and_all_the_answers_come_on_request)
{
    galloper_table *table = played_against_the_computer();
    for (int i = 0; i < 25; i++)
        say(table, format("announce Note %d.", i));
    assert_text(reply_at(table, "answers.20"), "(absent)");
    assert_text(reply_at(table, "log"), "(absent)");
    assert_contains(TEXT(galloper_table_json_parts, table, "all_answers"), "announce Note 0.");
    const char *log = lasting(TEXT(galloper_table_json_parts, table, "log"));
    assert_contains(log, "Turn 1 begins.");
    assert_contains(log, "Note 24.");
    assert_that(!strstr(log, "\"objective\""));
    assert_text(TEXT(galloper_table_json_parts, reloaded(table), "log"), log);
}
