/*
 * A host with two seats, as a server would be: it keeps nothing between two lines but the table's
 * text, and each player sees only his own side. Give it a roster, and then type such lines as
 * "french next", "allied next", "allied send merlen 2" and "french news".
 */
#include <galloper/galloper.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *stored; /* A server would have this in its database. */

static void must(galloper_status status)
{
    if (status == GALLOPER_OK)
        return;
    (void)fprintf(stderr, "two_seats: %s\n", galloper_status_message(status));
    exit(EXIT_FAILURE);
}

static void store(const galloper_table *table)
{
    uint64_t length = 0;
    must(galloper_table_to_text(table, 0, NULL, 0, &length));
    free(stored);
    stored = malloc((size_t)length + 1);
    must(stored ? galloper_table_to_text(table, 0, stored, length + 1, NULL)
                : GALLOPER_ERROR_MEMORY);
}

static void start(const char *roster)
{
    galloper_rules *rules;
    galloper_scenario *scenario;
    galloper_dice *dice;
    galloper_game *game;
    galloper_table *table;
    must(galloper_rules_new(GALLOPER_PRESET_CLAUSEWITZ, &rules));
    must(galloper_scenario_load(roster, 0, &scenario, NULL));
    must(galloper_dice_new_text("1815", &dice)); /* A real game needs galloper_dice_new_random(). */
    must(galloper_game_new(rules, scenario, dice, &game, NULL));
    must(galloper_table_new(game, NULL, &table, NULL));
    store(table);
    galloper_table_free(table);
    galloper_game_free(game);
    galloper_dice_free(dice);
    galloper_scenario_free(scenario);
    galloper_rules_free(rules);
}

static void show(const galloper_table *table, const char *side, galloper_section section)
{
    char text[8192];
    for (int32_t i = 0; !galloper_table_text(table, section, i, text, sizeof text, NULL); i++)
        printf("  to %s: %s\n", side, text);
}

/* One request. `as SIDE` is the host's to add, and is what keeps a player to his own side. */
static void serve(const char *side, const char *typed)
{
    char line[512];
    galloper_table *table;
    galloper_error error;
    (void)snprintf(line, sizeof line, "as %s %s", side, typed);
    must(galloper_table_from_text(stored, strlen(stored), 0, &table, NULL));
    if (galloper_table_say(table, line, &error) == GALLOPER_OK) {
        store(table);
        show(table, side, GALLOPER_SECTION_STORY);
        show(table, side, GALLOPER_SECTION_QUESTION);
    } else {
        printf("  to %s: No: %s.\n", side, error.message);
    }
    galloper_table_free(table);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        (void)fputs("usage: two_seats ROSTER, and then lines of SIDE LINE\n", stderr);
        return 2;
    }
    start(argv[1]);
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        const char *side = strtok(line, " \r\n");
        const char *typed = strtok(NULL, "\r\n");
        if (!side || !typed)
            continue;
        printf("%s says: %s\n", side, typed);
        serve(side, typed);
    }
    free(stored);
    return 0;
}
