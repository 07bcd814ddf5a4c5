/*
 * The table's wording. A file in tests/data/table has each line after ">>> ", and then its reply.
 * After a change of wording, run this with REWRITE_TRANSCRIPTS set, and read the difference.
 */
#include "tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MARK ">>> "

static const struct {
    const char *name, *rules;
    const char *scenario; /* NULL for Ligny, which is by tape */
    const char *seed;
    bool drops_map;
    galloper_table_options options;
} games[] = {
    {"chits.txt", "clausewitz", "quatre-bras", "1815", false, {0}},
    {"tape.txt", "clausewitz", NULL, NULL, false, {0}},
    {"rerolls.txt", "combined", NULL, "1", false, {0}},
    {"pips.txt", "tricorne", "mollwitz", "3", true, {0}},
    {"secret.txt", "tricorne", "mollwitz", "1", false, {.secret = 1}},
};

static void add(char *transcript, const char *text)
{
    const size_t used = strlen(transcript);
    assert_that(used + strlen(text) < HARNESS_BUFFER);
    memcpy(transcript + used, text, strlen(text) + 1);
}

static void add_reply(char *transcript, const galloper_table *table)
{
    add(transcript, section(table, STORY));
    add(transcript,
        *section(table, RESULT) ? format("(last roll) %s", section(table, RESULT)) : "");
    add(transcript, section(table, QUESTION));
    add(transcript, section(table, MENU));
    add(transcript, section(table, PROMPT));
}

static void assert_same_lines(const char *actual, const char *expected)
{
    for (int line = 1; *actual || *expected; line++) {
        const int size = (int)strcspn(actual, "\n");
        context("line %d", line);
        assert_text(format("%.*s", size + 1, actual),
                    format("%.*s", (int)strcspn(expected, "\n") + 1, expected));
        actual += size + 1;
        expected += size + 1;
    }
}

TEST_EACH(a_table_replies_as_its_transcript_does, COUNT(games))
{
    galloper_scenario *scenario = games[_i].scenario ? scenario_named(games[_i].scenario) : NULL;
    if (games[_i].drops_map)
        assert_ok(galloper_scenario_drop_map(scenario));
    galloper_table *table = table_at(scenario ? game_from(games[_i].rules, scenario, games[_i].seed)
                                              : ligny(games[_i].rules, games[_i].seed),
                                     games[_i].options);
    const char *golden = data_text(format("table/%s", games[_i].name));
    char *transcript = at_end(calloc(HARNESS_BUFFER, 1), free);
    add_reply(transcript, table);
    for (const char *at = golden; (at = strstr(at, MARK)) != NULL;) {
        at += strlen(MARK);
        const char *line = format("%.*s", (int)strcspn(at, "\n"), at);
        add(transcript, format("\n" MARK "%s\n", line));
        say(table, line);
        add_reply(transcript, table);
    }
    if (getenv("REWRITE_TRANSCRIPTS")) {
        FILE *file = fopen(source_path(format("tests/data/table/%s", games[_i].name)), "wb");
        assert_that(file && fputs(transcript, file) >= 0 && fclose(file) == 0);
    }
    assert_same_lines(transcript, golden);
}
