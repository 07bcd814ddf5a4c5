/* That loading takes time and memory in proportion to the file. */
#include "bench.h"
#include "heap.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int64_t read_roster(void *text)
{
    galloper_scenario *scenario;
    must(galloper_scenario_read(text, strlen(text), 0, &scenario, NULL));
    galloper_scenario_free(scenario);
    return 1;
}

/* A header, a side's first line, and a division of two units in each shape that people keep. */
static const struct shape {
    const char *name, *header, *army, *division;
} shapes[] = {
    {"a staircase", "Army,Division,Unit,Commander\n", "Side #,,,Ney\n",
     ",Division #,,Foy\n,,Line,\n,,Line,\n"},
    {"paths", "Path,Rating\n", "", "@/Division #/Line,2\n@/Division #/Hussars,3\n"},
    {"indented names", "Name,Commander\n", "Army #,Ney\n", " Division #,Foy\n  Line,\n  Guns,\n"},
    {"an outline", "", "Army # - Ney\n", " - Division #: Foy (rating 2)\n   - 2 x Line (600)\n"},
};

/* Puts the side's letter for each @, and a number for each #. */
static char *fill_in(char *end, const char *pattern, int side, int number)
{
    for (; *pattern; pattern++)
        end += *pattern == '#' ? snprintf(end, 12, "%d", number)
                               : snprintf(end, 2, "%c", *pattern == '@' ? 'A' + side : *pattern);
    return end;
}

static char *text_in(const struct shape *shape, int divisions)
{
    char *text = malloc(256 * (size_t)divisions);
    char *end = fill_in(text, shape->header, 0, 0);
    for (int side = 0; side < 2; side++) {
        end = fill_in(end, shape->army, side, side);
        for (int division = 0; division < divisions; division++)
            end = fill_in(end, shape->division, side, 10000 + division);
    }
    return text;
}

static int64_t read_save(void *text)
{
    galloper_game *game;
    must(galloper_game_read(text, strlen(text), 0, GALLOPER_DAMAGE_REFUSE, &game, NULL));
    galloper_game_free(game);
    return 1;
}

static char *save_of(const char *path, const char *turns)
{
    galloper_rules *rules;
    galloper_scenario *scenario;
    galloper_dice *dice;
    galloper_game *game;
    must(galloper_rules_new(GALLOPER_PRESET_CLAUSEWITZ, &rules));
    must(galloper_rules_set(rules, "turns", turns, NULL));
    must(galloper_scenario_load(path, 0, &scenario, NULL));
    must(galloper_dice_new_text("benchmark", &dice));
    must(galloper_game_new(rules, scenario, dice, &game, NULL));
    for (galloper_step step; galloper_commander_step(GALLOPER_COMMANDER_STANDARD, game,
                                                     GALLOPER_NONE, &step, NULL) == GALLOPER_OK;)
        must(galloper_game_apply(game, &step, NULL));

    uint64_t length;
    must(galloper_game_write(game, 0, NULL, 0, &length));
    char *text = malloc((size_t)length + 1);
    must(galloper_game_write(game, 0, text, length + 1, NULL));
    galloper_game_free(game);
    galloper_dice_free(dice);
    galloper_scenario_free(scenario);
    galloper_rules_free(rules);
    return text;
}

static double peak_of(job work)
{
    heap_watch();
    work.run(work.subject);
    return (double)heap_peak();
}

/* Frees the two texts. */
static void report(const char *what, int64_t (*read)(void *), char *large, char *small)
{
    const job more = {read, large};
    const job less = {read, small};
    printf("%-30s %8.1f %8.1f %8.1f %14.1f\n", what, (double)strlen(large) / (double)strlen(small),
           cost_ratio(more, less), peak_of(more) / peak_of(less),
           peak_of(more) / (double)strlen(large));
    free(large);
    free(small);
}

int main(int argc, char **argv)
{
    must(argc == 2 ? GALLOPER_OK : GALLOPER_ERROR_RANGE);
    printf("%-30s %8s %8s %8s %14s\n", "times as much", "bytes", "time", "heap", "heap per byte");
    report("10,002 pieces against 1,002", read_roster, roster_of(1000), roster_of(100));
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        report(shapes[i].name, read_roster, text_in(&shapes[i], 2000), text_in(&shapes[i], 200));
    report("a 300-turn save against 30", read_save, save_of(argv[1], "300"),
           save_of(argv[1], "30"));
    return EXIT_SUCCESS;
}
