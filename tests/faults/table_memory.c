/* Each allocation of each line of a sitting fails in turn, and the sitting comes out the same. */
#include "heap.h"
#include "tables.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *rules;
    galloper_table_options options;
    const char *lines;
} sittings[] = {
    {"clausewitz",
     {.real_dice = 1, .real_chits = 1},
     "|f f p|vandamme: all, send domon 1|18 4 3|5 5 5|order brigade|1|5 2 2|fix|6 1 1|odds|"
     "save grouchy|status|log|undo 2|yes|note a|remove pirch|succ|X|rule turns 2|pass both|story|"},
    {"tricorne", {.secret = 1}, "||first|||send zieten attack|5|status|undo|yes|hint|done|"},
    {"tricorne",
     {.real_dice = 0},
     "as french next|as prussian next|as nobody|first|as french send vandamme attack|"
     "as prussian send zieten attack|as prussian undo|as french undo|as french yes|news|queued"},
    {"clausewitz",
     {.exact = 1},
     "next|as french state|roll|as prussian history|note a|undo 2|hint|rules"},
};

TEST_EACH(a_line_is_taken_wholly_or_not_at_all, COUNT(sittings))
{
    const galloper_game *game = ligny(sittings[_i].rules, "1");
    galloper_table *table = table_at(game, sittings[_i].options);
    galloper_table *untroubled = table_at(game, sittings[_i].options);
    int failures = 0;
    const char *rest = sittings[_i].lines;
    do {
        char line[64] = "";
        const size_t size = strcspn(rest, "|");
        memcpy(line, rest, size);
        rest += size;
        galloper_status status = GALLOPER_ERROR_MEMORY;
        for (int failing = 1; status == GALLOPER_ERROR_MEMORY; failing++, failures++) {
            context("allocation %d of `%s`", failing, line);
            assert_text(TEXT(galloper_table_json, table), TEXT(galloper_table_json, untroubled));
            heap_fail(failing);
            status = galloper_table_say(table, line, NULL);
            assert_int(heap_recover(), status == GALLOPER_ERROR_MEMORY);
        }
        assert_status(galloper_table_say(untroubled, line, NULL), status);
    } while (*rest++);
    assert_text(table_save(table), table_save(untroubled));
    assert_that(failures > 100);
}

TEST(a_table_in_the_middle_of_a_correction_is_written_and_read_wholly_or_not_at_all)
{
    galloper_scenario *scenario = scenario_named("quatre-bras");
    assert_ok(galloper_scenario_drop_map(scenario));
    galloper_table *table = TABLE(game_from("clausewitz", scenario, "1"), 0);
    say(table, "next|send merlen 2|18|pass both|next|pass both|fix 4 81");
    char *text = at_end(malloc(ROOM_FOR_ANY_TEXT), free);
    galloper_table *read = NULL;
    galloper_status status = GALLOPER_ERROR_MEMORY;
    for (int failing = 1; status == GALLOPER_ERROR_MEMORY; failing++) {
        heap_fail(failing);
        status = galloper_table_to_text(table, 0, text, ROOM_FOR_ANY_TEXT, NULL);
        if (!status)
            status = galloper_table_from_text(text, strlen(text), 0, &read, NULL);
        assert_int(heap_recover(), status == GALLOPER_ERROR_MEMORY);
    }
    assert_ok(status);
    assert_contains(text, "\nfix|");
    assert_same_long_text(stored_text(read), stored_text(table));
    galloper_table_free(read);
}
