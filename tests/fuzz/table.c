/*
 * The first byte chooses the rules and map or tape, and the second how the table is run. Each line
 * after them is said. A refused one changes nothing, and the game can always be saved.
 */
#include "battle.h"

#include <stdlib.h>
#include <string.h>

static galloper_table *table_chosen_by(const uint8_t *bytes)
{
    galloper_rules *rules;
    galloper_scenario *scenario;
    require_ok(galloper_rules_new(1 + bytes[0] % 4, &rules));
    require_ok(galloper_rules_set(rules, "turns", "3", NULL));
    require_ok(galloper_scenario_clone(skirmish(), &scenario));
    if (bytes[0] & 4)
        require_ok(galloper_scenario_drop_map(scenario));
    galloper_game *game = game_of(rules, scenario);
    const galloper_table_options for_people = {
        .real_dice = bytes[1] & 1,
        .real_chits = bytes[1] >> 1 & 1,
        .secret = bytes[1] >> 2 & 1,
        .automatic = {0, bytes[1] & 8 ? GALLOPER_COMMANDER_RANDOM : 0},
    };
    galloper_table *table;
    require_ok(galloper_table_new(
        game, bytes[1] & 16 ? &(galloper_table_options){.exact = 1} : &for_people, &table, NULL));
    galloper_game_free(game);
    galloper_scenario_free(scenario);
    galloper_rules_free(rules);
    return table;
}

static void try_line(galloper_table *table, const char *line)
{
    char before[65];
    char after[sizeof before];
    galloper_error error;
    require_ok(galloper_game_hash(galloper_table_game(table), before, sizeof before, NULL));
    if (!is_accepted(galloper_table_say(table, line, &error), &error)) {
        require(error.status != GALLOPER_ERROR_MEMORY);
        require_ok(galloper_game_hash(galloper_table_game(table), after, sizeof after, NULL));
        require(strcmp(before, after) == 0);
    }
    char *reply;
    TAKE_TEXT(reply, galloper_table_json, table);
    require_clean(reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size < 2)
        return 0;
    galloper_table *table = table_chosen_by(bytes);
    char *text = string_of(bytes + 2, size - 2);
    for (char *line = text, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        *end = '\0';
        try_line(table, line);
    }
    require_save_reads_back(galloper_table_game(table));
    free(text);
    galloper_table_free(table);
    return 0;
}
