#include "cli/inputs.h"
#include "cli/table.h"
#include "cli/terminal.h"
#include "play/game_json.h"
#include "subcommands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const option muster_options[] = {
    {"csv", NULL, "write a roster that a spreadsheet or `play` can read", false},
    {0},
};

/* A piece's columns, after its name. In JSON a number is the attribute, and the rest are text. */
static const struct {
    const char *key;
    galloper_attribute number;
} columns[] = {
    {"id", 0},
    {"kind", 0},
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

static void print_roster_json(const galloper_scenario *scenario, const galloper_dice *dice)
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
    put_text(roster, "seed", seed_exact(dice));
    put(roster, "sides", sides);
    put(roster, "pieces", pieces);
    put(roster, "objectives", places);
    print_json(roster);
}

/* A table with these headers, and then one for each column of notes. */
static table *table_with_notes(const galloper_scenario *scenario, const char *title,
                               const char *const *headers, int32_t count)
{
    const int32_t notes = scenario_count(scenario, GALLOPER_PART_NOTE);
    const size_t width = 1 + (size_t)count + (size_t)notes;
    table *grid = table_new(memset(text_room(width), 'l', width), 0);
    table_head(grid);
    table_add(grid, title);
    for (int32_t i = 0; i < count + notes; i++)
        table_add(grid, i < count ? headers[i] : note_header(scenario, i - count));
    return grid;
}

static void add_row(table *grid, const galloper_scenario *scenario, galloper_part part,
                    int32_t index, const char *const *headers, int32_t count)
{
    for (int32_t i = 0; i < count + scenario_count(scenario, GALLOPER_PART_NOTE); i++) {
        const char *header = i < count ? headers[i] : note_header(scenario, i - count);
        table_add(grid, text_clean(scenario_text(scenario, part, index, header)));
    }
}

static void print_side(const galloper_scenario *scenario, int32_t side)
{
    const char *headers[COUNT(columns)];
    for (int32_t i = 0; i < COUNT(columns); i++)
        headers[i] = columns[i].key;
    const char *title = scenario_text(scenario, GALLOPER_PART_SIDE, side, "name");
    table *grid = table_with_notes(scenario, title, headers, COUNT(headers));

    for (int32_t piece = 0; piece < scenario_count(scenario, GALLOPER_PART_PIECE); piece++) {
        if (index_in(scenario, piece, GALLOPER_ATTRIBUTE_SIDE) != side)
            continue;
        int32_t depth = -1;
        for (int32_t above = piece; above != GALLOPER_NONE; depth++)
            above = index_in(scenario, above, GALLOPER_ATTRIBUTE_COMMANDER);
        table_add(grid, text_format("%*s%s", 2 * depth, "", cell(scenario, piece, "name")));
        add_row(grid, scenario, GALLOPER_PART_PIECE, piece, headers, COUNT(headers));
    }
    table_print(grid);
}

static void print_objectives(const galloper_scenario *scenario)
{
    static const char *const headers[] = {"name", "x", "y"};
    table *grid = NULL;
    for (int32_t number = 1; number <= scenario_count(scenario, GALLOPER_PART_OBJECTIVE);
         number++) {
        if (!*scenario_text(scenario, GALLOPER_PART_OBJECTIVE, number, "name") &&
            !*scenario_text(scenario, GALLOPER_PART_OBJECTIVE, number, "x"))
            continue;
        if (!grid)
            grid = table_with_notes(scenario, "Objective", headers, COUNT(headers));
        table_add(grid, text_format("%d", number));
        add_row(grid, scenario, GALLOPER_PART_OBJECTIVE, number, headers, COUNT(headers));
    }
    if (grid) {
        putchar('\n');
        table_print(grid);
    }
}

static void check_against_rules(const arguments *given, const galloper_scenario *scenario)
{
    galloper_rules *rules = input_rules(given);
    galloper_game *game = NULL;
    galloper_error error;
    must_explained(galloper_game_new(rules, scenario, NULL, &game, &error), &error);
    galloper_game_free(game);
    galloper_rules_free(rules);
}

/* Such a file gets a byte-order mark, as from galloper_scenario_save(). A pipe does not. */
static bool is_new_file(FILE *stream)
{
    struct stat facts;
    return fstat(fileno(stream), &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size == 0;
}

static int run_muster(const arguments *given)
{
    option_exclude(given, "csv", "json");
    galloper_scenario *scenario = input_armies(given, NULL);
    if (option_given(given, "rules") || option_given(given, "set"))
        check_against_rules(given, scenario);
    galloper_dice *dice = input_dice(given);
    must(galloper_scenario_muster(scenario, dice));

    if (option_given(given, "json")) {
        print_roster_json(scenario, dice);
    } else if (option_given(given, "csv")) {
        FETCH_TEXT(csv, galloper_scenario_write, scenario);
        printf("%s%s", is_new_file(stdout) ? "\uFEFF" : "", csv);
    } else {
        for (int32_t side = 0; side < scenario_count(scenario, GALLOPER_PART_SIDE); side++) {
            printf("%s", side ? "\n" : "");
            print_side(scenario, side);
        }
        print_objectives(scenario);
    }
    galloper_dice_free(dice);
    galloper_scenario_free(scenario);
    return EXIT_SUCCESS;
}

const subcommand muster_subcommand = {
    .name = "muster",
    .operands = "SCENARIO",
    .fewest = 1,
    .most = 1,
    .summary = "Roll what a roster leaves blank of its officers, and print it.",
    .details =
        "SCENARIO is a CSV or TSV file, or the name of an installed one, such as quatre-bras.\n"
        "With --rules or --set, the roster is also checked against those rules.\n",
    .options = {muster_options, seed_options, rules_options, limit_options},
    .run = run_muster,
};
