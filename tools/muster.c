#include "cli/inputs.h"
#include "cli/json.h"
#include "cli/wide_table.h"
#include "platform/platform.h"
#include "play/savefile.h"
#include "subcommands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_INDENTS = 8
};

static const option muster_options[] = {
    {"csv", NULL, "write the armies as CSV, which a spreadsheet or `play` can read", false},
    {"open", NULL, "show the armies in a save, even if its game still keeps secrets", false},
    {0},
};

/* A piece's columns, after its name. In JSON a number is the attribute, and the rest are text. */
static const struct {
    const char *key;
    galloper_attribute number;
} columns[] = {
    {"kind", 0},
    {"id", 0},
    {"rating", GALLOPER_ATTRIBUTE_RATING},
    {"personality", 0},
    {"initiative", GALLOPER_ATTRIBUTE_INITIATIVE},
    {"radius", GALLOPER_ATTRIBUTE_RADIUS},
    {"foot_radius", GALLOPER_ATTRIBUTE_FOOT_RADIUS},
    {"order", 0},
    {"objectives", GALLOPER_ATTRIBUTE_OBJECTIVES},
    {"arrives", GALLOPER_ATTRIBUTE_ARRIVES},
    {"x", GALLOPER_ATTRIBUTE_X},
    {"y", GALLOPER_ATTRIBUTE_Y},
};

static const char *cell(const galloper_scenario *scenario, int32_t piece, const char *column)
{
    return scenario_text(scenario, GALLOPER_PART_PIECE, piece, column);
}

static const char *note_header(const galloper_scenario *scenario, int32_t note)
{
    return scenario_text(scenario, GALLOPER_PART_NOTE, note, "name");
}

static int32_t index_in(const galloper_scenario *scenario, int32_t piece,
                        galloper_attribute attribute)
{
    int32_t index = GALLOPER_NONE;
    (void)galloper_scenario_get(scenario, piece, attribute, &index);
    return index;
}

static json_t *notes_json(const galloper_scenario *scenario, galloper_part part, int32_t index)
{
    json_t *notes = json_object();
    for (int32_t note = 0; note < scenario_count(scenario, GALLOPER_PART_NOTE); note++) {
        const char *text = scenario_text(scenario, part, index, note_header(scenario, note));
        if (*text)
            put_text(notes, note_header(scenario, note), text);
    }
    return notes;
}

static json_t *cell_json(const galloper_scenario *scenario, int32_t piece, int32_t column)
{
    const char *text = cell(scenario, piece, columns[column].key);
    const galloper_attribute attribute = columns[column].number;
    int32_t value = 0;
    if (!attribute || galloper_scenario_get(scenario, piece, attribute, &value))
        return *text ? json_string(text) : json_null();
    if (attribute == GALLOPER_ATTRIBUTE_ARRIVES && value == GALLOPER_ARRIVES_ON_CALL)
        return json_string(text);
    return attribute == GALLOPER_ATTRIBUTE_OBJECTIVES ? objectives_json(value)
                                                      : json_integer(value);
}

static json_t *piece_json(const galloper_scenario *scenario, int32_t piece)
{
    const int32_t side = index_in(scenario, piece, GALLOPER_ATTRIBUTE_SIDE);
    const char *commander = cell(scenario, piece, "commander");
    json_t *object = json_object();
    put_text(object, "name", cell(scenario, piece, "name"));
    put_text(object, "side", scenario_text(scenario, GALLOPER_PART_SIDE, side, "id"));
    put_text(object, "commander", *commander ? commander : NULL);
    for (int32_t column = 0; column < COUNT(columns); column++)
        put(object, columns[column].key, cell_json(scenario, piece, column));
    put(object, "notes", notes_json(scenario, GALLOPER_PART_PIECE, piece));
    return object;
}

static json_t *objective_json(const galloper_scenario *scenario, int32_t number)
{
    const char *name = scenario_text(scenario, GALLOPER_PART_OBJECTIVE, number, "name");
    galloper_point place;
    const bool placed = galloper_scenario_objective(scenario, number, &place) == GALLOPER_OK;
    json_t *object = json_object();
    put_int(object, "number", number);
    put_text(object, "name", *name ? name : NULL);
    put(object, "x", placed ? json_integer(place.x) : json_null());
    put(object, "y", placed ? json_integer(place.y) : json_null());
    put(object, "notes", notes_json(scenario, GALLOPER_PART_OBJECTIVE, number));
    return object;
}

static json_t *doubts_json(const doubt_list *doubts)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < doubts->count; i++) {
        json_t *object = json_object();
        put_text(object, "file", text_clean(doubts->items[i].file));
        put_int(object, "line", doubts->items[i].line);
        put_text(object, "text", doubts->items[i].text);
        append(list, object);
    }
    return list;
}

static void print_roster_json(const galloper_scenario *scenario, const galloper_dice *dice,
                              const doubt_list *doubts)
{
    json_t *sides = json_array();
    for (int32_t side = 0; side < scenario_count(scenario, GALLOPER_PART_SIDE); side++) {
        json_t *object = json_object();
        put_text(object, "id", scenario_text(scenario, GALLOPER_PART_SIDE, side, "id"));
        put_text(object, "name", scenario_text(scenario, GALLOPER_PART_SIDE, side, "name"));
        append(sides, object);
    }
    json_t *pieces = json_array();
    for (int32_t piece = 0; piece < scenario_count(scenario, GALLOPER_PART_PIECE); piece++)
        append(pieces, piece_json(scenario, piece));
    json_t *places = json_array();
    for (int32_t number = 1; number <= scenario_count(scenario, GALLOPER_PART_OBJECTIVE); number++)
        append(places, objective_json(scenario, number));

    json_t *roster = json_object();
    put_text(roster, "seed", dice ? seed_exact(dice) : NULL);
    put(roster, "sides", sides);
    put(roster, "pieces", pieces);
    put(roster, "objectives", places);
    put(roster, "doubts", doubts_json(doubts));
    print_json(roster);
}

/* Rows of a part under these headers, and then under one for each column of notes. */
typedef struct listing {
    const galloper_scenario *scenario;
    galloper_part part;
    const char **cells;
    int32_t rows, columns;
} listing;

static listing begin_listing(const galloper_scenario *scenario, galloper_part part,
                             const char *title, const char *const *headers, int32_t count)
{
    listing list = {scenario, part, NULL, 1,
                    1 + count + scenario_count(scenario, GALLOPER_PART_NOTE)};
    list.cells = pooled_array((size_t)(1 + scenario_count(scenario, part)) * (size_t)list.columns,
                              sizeof *list.cells);
    list.cells[0] = title;
    for (int32_t i = 0; i + 1 < list.columns; i++)
        list.cells[i + 1] = i < count ? headers[i] : note_header(scenario, i - count);
    return list;
}

static void add_row(listing *list, int32_t index, const char *title)
{
    const char **row = list->cells + (size_t)list->rows++ * (size_t)list->columns;
    row[0] = title;
    for (int32_t i = 1; i < list->columns; i++)
        row[i] = text_clean(scenario_text(list->scenario, list->part, index, list->cells[i]));
}

/* A wrong guess shows in the name, the kind and the leader, so they stand together. */
static void put_leaders_after_kinds(listing *list)
{
    for (int32_t i = list->columns - 1; i > 2; i--) {
        const char *header = list->cells[i];
        if (text_same(header, "leader")) {
            list->cells[i] = list->cells[i - 1];
            list->cells[i - 1] = header;
        }
    }
}

static void print_side(const galloper_scenario *scenario, int32_t side)
{
    const char *headers[COUNT(columns)];
    for (int32_t i = 0; i < COUNT(columns); i++)
        headers[i] = columns[i].key;
    const char *title = scenario_text(scenario, GALLOPER_PART_SIDE, side, "name");
    listing list = begin_listing(scenario, GALLOPER_PART_PIECE, title, headers, COUNT(columns));
    put_leaders_after_kinds(&list);

    for (int32_t piece = 0; piece < scenario_count(scenario, GALLOPER_PART_PIECE); piece++) {
        if (index_in(scenario, piece, GALLOPER_ATTRIBUTE_SIDE) != side)
            continue;
        int32_t depth = -1;
        for (int32_t above = piece; above != GALLOPER_NONE && depth < MOST_INDENTS; depth++)
            above = index_in(scenario, above, GALLOPER_ATTRIBUTE_COMMANDER);
        add_row(&list, piece, text_format("%*s%s", 2 * depth, "", cell(scenario, piece, "name")));
    }
    print_wide_table(list.cells, list.rows, list.columns);
}

static void print_objectives(const galloper_scenario *scenario)
{
    static const char *const headers[] = {"name", "x", "y"};
    listing list =
        begin_listing(scenario, GALLOPER_PART_OBJECTIVE, "Objective", headers, COUNT(headers));
    for (int32_t number = 1; number <= scenario_count(scenario, GALLOPER_PART_OBJECTIVE); number++)
        if (*scenario_text(scenario, GALLOPER_PART_OBJECTIVE, number, "name") ||
            *scenario_text(scenario, GALLOPER_PART_OBJECTIVE, number, "x"))
            add_row(&list, number, text_format("%d", number));
    if (list.rows > 1) {
        putchar('\n');
        print_wide_table(list.cells, list.rows, list.columns);
    }
}

static void change_and_check(const arguments *given, galloper_scenario *scenario)
{
    galloper_rules *rules = input_setup(given, scenario);
    check_pieces(scenario, rules);
    galloper_game *game = NULL;
    galloper_error error;
    must_explained(galloper_game_new(rules, scenario, NULL, &game, &error), &error);
    galloper_game_free(game);
    galloper_rules_free(rules);
}

static void copy_objective(const galloper_scenario *from, int32_t number, galloper_scenario *to)
{
    galloper_point place;
    const bool is_placed = galloper_scenario_objective(from, number, &place) == GALLOPER_OK;
    must(galloper_scenario_set_objective(
        to, number, scenario_text(from, GALLOPER_PART_OBJECTIVE, number, "name"),
        is_placed ? &place : NULL, NULL));
    for (int32_t note = 0; note < scenario_count(from, GALLOPER_PART_NOTE); note++) {
        const char *header = note_header(from, note);
        const char *text = scenario_text(from, GALLOPER_PART_OBJECTIVE, number, header);
        if (*text)
            must(galloper_scenario_set_text(to, GALLOPER_PART_OBJECTIVE, number, header, text,
                                            NULL));
    }
}

/* Both sides as they now stand, ready for the next battle. */
static galloper_scenario *armies_of(const galloper_game *game)
{
    galloper_army *armies[2] = {NULL, NULL};
    galloper_scenario *given = NULL;
    galloper_scenario *now = NULL;
    galloper_error error;
    for (int32_t side = 0; side < COUNT(armies); side++)
        must(galloper_game_army(game, side, &armies[side]));
    must_explained(
        galloper_scenario_new((const galloper_army *const *)armies, COUNT(armies), &now, &error),
        &error);
    must(galloper_game_scenario(game, &given));
    for (int32_t number = 1; number <= scenario_count(given, GALLOPER_PART_OBJECTIVE); number++)
        copy_objective(given, number, now);
    galloper_scenario_free(given);
    for (int32_t side = 0; side < COUNT(armies); side++)
        galloper_army_free(armies[side]);
    return now;
}

static galloper_scenario *open_roster(const arguments *given, bool *is_save, doubt_list *doubts)
{
    const char *path = scenario_path(operand(given, 0));
    const file_bytes file = input_file(path, input_limit(given));
    galloper_scenario *scenario = NULL;
    galloper_table *host = NULL;
    galloper_error error;
    const galloper_status status =
        galloper_table_from_text(file.bytes, file.size, input_limit(given), &host, &error);
    *is_save = status == GALLOPER_OK;
    if (status == GALLOPER_ERROR_SYNTAX)
        scenario = input_armies(given, &file, doubts);
    else if (status)
        fail_file(path, &error);
    else if (operand_count(given) > 1)
        fail_usage("a save has both sides, so it takes no second file");
    else if (keeps_secrets(host) && !option_given(given, "open"))
        fail("%s has secrets; give --open to see both armies in full", path);
    else
        scenario = armies_of(galloper_table_game(host));
    galloper_table_free(host);
    free(file.bytes);
    return scenario;
}

static int run_muster(const arguments *given)
{
    option_exclude(given, "csv", "json");
    bool is_save;
    doubt_list doubts = {NULL, 0};
    galloper_scenario *scenario = open_roster(given, &is_save, &doubts);
    if (option_given(given, "rules") || option_given(given, "set"))
        change_and_check(given, scenario);
    /* A save's blanks are those that its game has no use for, or has yet to roll. */
    galloper_dice *dice = is_save && !option_given(given, "seed") ? NULL : input_dice(given);
    if (dice)
        must(galloper_scenario_muster(scenario, dice));

    if (option_given(given, "json")) {
        print_roster_json(scenario, dice, &doubts);
    } else if (option_given(given, "csv")) {
        FETCH_TEXT(csv, galloper_scenario_write, scenario);
        /* A new file gets a byte-order mark, as from galloper_scenario_save(). A pipe does not. */
        printf("%s%s", stream_is_empty_file(stdout) ? "\uFEFF" : "", csv);
        print_doubts(stderr, &doubts);
    } else {
        for (int32_t side = 0; side < scenario_count(scenario, GALLOPER_PART_SIDE); side++) {
            printf("%s", side ? "\n" : "");
            print_side(scenario, side);
        }
        print_objectives(scenario);
        printf("%s", doubts.count ? "\n" : "");
        print_doubts(stdout, &doubts);
    }
    galloper_dice_free(dice);
    galloper_scenario_free(scenario);
    return EXIT_SUCCESS;
}

const subcommand muster_subcommand = {
    .name = "muster",
    .operands = "SCENARIO | ARMY [ARMY] | SAVE",
    .fewest = 1,
    .most = 2,
    .summary = "Show the armies, and roll any officer's qualities that are blank.",
    .details = "Give a file that lists both armies, a file for each, or the name of one of\n"
               "Galloper's own battles, such as quatre-bras. A file can be CSV, an .xlsx or .ods\n"
               "workbook, or an indented list. Lines that may have been misread are listed last.\n"
               "A SAVE shows the armies as they now stand in that game.\n"
               "With --rules or --set, the armies are also checked against those rules.\n",
    .options = {muster_options, roster_options, seed_options, rules_options, limit_options},
    .run = run_muster,
};
