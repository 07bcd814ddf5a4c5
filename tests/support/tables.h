/* Sitting at a table. Texts last as those of TEXT() do. */
#ifndef TESTS_TABLES_H
#define TESTS_TABLES_H

#include "jsonl.h"
#include "referee.h"

#include <stdbool.h>

/* TABLE(game, .real_dice = 1). It is freed when the test ends. */
#define TABLE(game, ...) table_at(game, (galloper_table_options){__VA_ARGS__})
galloper_table *table_at(const galloper_game *game, galloper_table_options options);

/* With this seed, the first three chits are Allied. */
galloper_game *quatre_bras(const char *rules);

/* 37 pieces by tape, with 40 chits in the bag, and only real dice unless there is a seed. */
galloper_game *ligny(const char *rules, const char *seed);

/* Says lines, parted by bars. Each must be taken. It gives all the story that they brought. */
#define say(table, lines) tables_say(HERE, table, lines)
const char *tables_say(const char *file, int line, galloper_table *table, const char *lines);

/* The same, but it gives only the warnings: the bad news that tells of no event. */
#define warnings_from(table, lines) tables_warnings(HERE, table, lines)
const char *tables_warnings(const char *file, int line, galloper_table *table, const char *lines);

/*
 * assert_declined(table, "9", SYNTAX): the line must fail with that status, and change nothing.
 * Its message must be the one that tests/data/table/refusals.txt has for this test.
 */
#define assert_declined(table, line, status)                                                       \
    tables_declined(HERE, table, line, GALLOPER_ERROR_##status)
void tables_declined(const char *file, int line, galloper_table *table, const char *said,
                     galloper_status status);

/* section(table, MENU): its texts, each with a line end. */
#define section(table, name) tables_section(table, GALLOPER_SECTION_##name)
const char *tables_section(const galloper_table *table, galloper_section section);

/* Whether the story has a sentence for a kind of event. */
bool tells_of(const galloper_table *table, galloper_event_kind kind);

/* A value in the reply, by a path such as "choices.0.line": a string bare, and all else as JSON. */
const char *reply_at(const galloper_table *table, const char *path);

/* A copy of a text that lasts until the test ends. */
const char *lasting(const char *text);

/* The last steps but for `roll`s, with semicolons between. */
const char *last_steps(const galloper_table *table, int count);

/* From 0 to `count` - 1. */
int32_t pick(galloper_dice *dice, int32_t count);

#define ANY(dice, ...)                                                                             \
    ((const char *[]){__VA_ARGS__})[pick(dice, COUNT(((const char *[]){__VA_ARGS__})))]

enum {
    ROOM_FOR_ANY_TEXT = 1 << 20
};

/* The JSON, and then every text of every section; and the table's text. The caller frees them. */
char *whole_reply(const galloper_table *table);
char *stored_text(const galloper_table *table);

/* It shows where two such texts part, and frees them. */
void assert_same_long_text(char *one, char *other);
#define assert_same_reply(one, other) assert_same_long_text(whole_reply(one), whole_reply(other))

/* The caller frees it. */
galloper_table *table_from(const char *text);

/* From its own text, or from a plain save. These are freed when the test ends. */
galloper_table *reloaded(const galloper_table *table);
galloper_table *table_of_save(const galloper_game *game);

#define table_value(table, id, attribute) value_of(galloper_table_game(table), id, attribute)
#define table_save(table) TEXT(galloper_game_write, galloper_table_game(table), 0)

#endif
