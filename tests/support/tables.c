#include "tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void free_table(void *table)
{
    galloper_table_free(table);
}

galloper_table *table_at(const galloper_game *game, galloper_table_options options)
{
    galloper_table *table = NULL;
    assert_ok(galloper_table_new(game, &options, &table, NULL));
    return at_end(table, free_table);
}

galloper_game *quatre_bras(const char *rules)
{
    return game_from(rules, scenario_named("quatre-bras"), "1815");
}

galloper_game *ligny(const char *rules, const char *seed)
{
    galloper_scenario *scenario = NULL;
    assert_ok(galloper_scenario_load(source_path("tests/data/ligny.csv"), 0, &scenario, NULL));
    return game_from(rules, own_scenario(scenario), seed);
}

static void add_section(char *all, const galloper_table *table, galloper_section section,
                        bool only_warnings)
{
    galloper_item item;
    size_t used = strlen(all);
    uint64_t length = 0;
    for (int32_t i = 0; !galloper_table_item(table, section, i, &item); i++) {
        if (only_warnings && (item.look != GALLOPER_LOOK_BAD || item.event))
            continue;
        assert_ok(
            galloper_table_text(table, section, i, all + used, HARNESS_BUFFER - used - 1, &length));
        used += (size_t)length;
        all[used++] = '\n';
        all[used] = '\0';
    }
}

const char *tables_section(const galloper_table *table, galloper_section section)
{
    char *all = harness_new_buffer();
    *all = '\0';
    add_section(all, table, section, false);
    return all;
}

static const char *say_lines(const char *file, int line, galloper_table *table, const char *lines,
                             bool only_warnings)
{
    char *story = harness_new_buffer();
    *story = '\0';
    do {
        char said[256];
        galloper_error error;
        const int size = (int)strcspn(lines, "|");
        (void)snprintf(said, sizeof said, "%.*s", size, lines);
        if (galloper_table_say(table, said, &error))
            harness_text(file, line, error.message, said);
        add_section(story, table, GALLOPER_SECTION_STORY, only_warnings);
        lines += size;
    } while (*lines++);
    return story;
}

const char *tables_say(const char *file, int line, galloper_table *table, const char *lines)
{
    return say_lines(file, line, table, lines, false);
}

const char *tables_warnings(const char *file, int line, galloper_table *table, const char *lines)
{
    return say_lines(file, line, table, lines, true);
}

void tables_declined(const char *file, int line, galloper_table *table, const char *said,
                     galloper_status status)
{
    const char *before = format("%s%s", table_save(table), section(table, QUESTION));
    galloper_error error = {0};
    harness_status(file, line, said, galloper_table_say(table, said, &error), status);
    const char *entry = format("%s: `%.60s`: %s\n", tcase_name(), said, error.message);
    if (!strstr(data_text("table/refusals.txt"), entry))
        harness_text(file, line, entry, "a line of refusals.txt");
    harness_text(file, line, format("%s%s", table_save(table), section(table, QUESTION)), before);
    harness_text(file, line, reply_at(table, "error"), error.message);
}

bool tells_of(const galloper_table *table, galloper_event_kind kind)
{
    galloper_item item;
    for (int32_t i = 0; !galloper_table_item(table, GALLOPER_SECTION_STORY, i, &item); i++)
        if (item.event == kind)
            return true;
    return false;
}

const char *reply_at(const galloper_table *table, const char *path)
{
    char *whole = malloc(ROOM_FOR_ANY_TEXT);
    assert_ok(galloper_table_json(table, whole, ROOM_FOR_ANY_TEXT, NULL));
    json_t *reply = json_loads(whole, JSON_REJECT_DUPLICATES, NULL);
    free(whole);
    assert_that(reply != NULL);
    const json_t *value = reply;
    while (*path) {
        char key[64];
        const int size = (int)strcspn(path, ".");
        (void)snprintf(key, sizeof key, "%.*s", size, path);
        value = json_is_array(value) ? json_array_get(value, strtoul(key, NULL, 10))
                                     : json_object_get(value, key);
        path += size + (path[size] == '.');
    }
    char *dumped = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    const char *text = json_is_string(value) ? json_string_value(value) : dumped;
    text = format("%s", text ? text : "(absent)");
    free(dumped);
    json_decref(reply);
    return text;
}

const char *lasting(const char *text)
{
    return at_end(strdup(text), free);
}

const char *last_steps(const galloper_table *table, int count)
{
    const galloper_game *game = galloper_table_game(table);
    const char *steps = "";
    for (int32_t i = prompt_of(game).steps - 1; i >= 0 && count > 0; i--) {
        galloper_step step;
        assert_ok(galloper_game_log(game, i, &step));
        if (step.verb == GALLOPER_VERB_ROLL)
            continue;
        steps =
            format("%s%s%s", TEXT(galloper_game_step_text, game, &step), *steps ? "; " : "", steps);
        count--;
    }
    return steps;
}

int32_t pick(galloper_dice *dice, int32_t count)
{
    return NUMBER(galloper_dice_roll, dice, count) - 1;
}

char *whole_reply(const galloper_table *table)
{
    char *reply = malloc(ROOM_FOR_ANY_TEXT);
    uint64_t used = 0;
    assert_ok(galloper_table_json(table, reply, ROOM_FOR_ANY_TEXT, &used));
    for (galloper_section each = 1; galloper_name(GALLOPER_NAMES_SECTION, each); each++) {
        uint64_t length = 0;
        for (int32_t i = 0; !galloper_table_text(table, each, i, reply + used,
                                                 ROOM_FOR_ANY_TEXT - used - 1, &length);
             i++) {
            used += length;
            reply[used++] = '\n';
        }
    }
    reply[used] = '\0';
    return reply;
}

void assert_same_long_text(char *one, char *other)
{
    size_t same = 0;
    while (one[same] && one[same] == other[same])
        same++;
    same -= same < 100 ? same : 100;
    const char *first = format("%.200s", one + same);
    const char *second = format("%.200s", other + same);
    free(one);
    free(other);
    assert_text(second, first);
}

char *stored_text(const galloper_table *table)
{
    char *text = malloc(ROOM_FOR_ANY_TEXT);
    assert_ok(galloper_table_to_text(table, 0, text, ROOM_FOR_ANY_TEXT, NULL));
    return text;
}

galloper_table *table_from(const char *text)
{
    galloper_table *table = NULL;
    galloper_error error = {0};
    (void)galloper_table_from_text(text, strlen(text), 0, &table, &error);
    assert_text(error.message, "");
    return table;
}

galloper_table *reloaded(const galloper_table *table)
{
    return at_end(table_from(at_end(stored_text(table), free)), free_table);
}

galloper_table *table_of_save(const galloper_game *game)
{
    return at_end(table_from(TEXT(galloper_game_write, game, 0)), free_table);
}
