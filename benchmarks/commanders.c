/* What the commanders cost, and how well the planner plays in battles that are made by dice. */
#include "../tests/sim/freedoms.h"
#include "bench.h"

#include <stdlib.h>

enum {
    BATTLES = 4,
    FIRST_BATTLE = 1000,
    GAMES = 200
};

typedef struct trial {
    galloper_preset preset;
    const char *turns, *key, *value;
} trial;

static galloper_tally *tally_of(const galloper_scenario *scenario, galloper_commander commander,
                                trial asked)
{
    galloper_rules *rules;
    galloper_dice *dice;
    galloper_tally *tally;
    must(galloper_rules_new(asked.preset, &rules));
    must(galloper_rules_set(rules, "turns", asked.turns, NULL));
    if (asked.key)
        must(galloper_rules_set(rules, asked.key, asked.value, NULL));
    must(galloper_dice_new_text("benchmark", &dice));
    must(galloper_tally_new(rules, scenario, dice, commander, &tally, NULL));
    galloper_dice_free(dice);
    galloper_rules_free(rules);
    return tally;
}

static int64_t play_games(void *tally)
{
    galloper_summary summary;
    must(galloper_tally_summary(tally, &summary));
    must(galloper_tally_run(tally, summary.games, GAMES, NULL));
    return GAMES;
}

/* Frees them both. */
static double cost_against(galloper_tally *work, galloper_tally *base)
{
    const double ratio = cost_ratio((job){play_games, work}, (job){play_games, base});
    galloper_tally_free(work);
    galloper_tally_free(base);
    return ratio;
}

static const char *name_of(trial asked)
{
    return galloper_name(GALLOPER_NAMES_PRESET, asked.preset);
}

static void report_planner_cost(const char *path, trial asked)
{
    galloper_scenario *scenario;
    must(galloper_scenario_load(path, 0, &scenario, NULL));
    printf("planner against standard, %-15s %-16s %2s turns %5.1f times the time  (target 10)\n",
           strrchr(path, '/') + 1, name_of(asked), asked.turns,
           cost_against(tally_of(scenario, GALLOPER_COMMANDER_PLANNER, asked),
                        tally_of(scenario, GALLOPER_COMMANDER_STANDARD, asked)));
    galloper_scenario_free(scenario);
}

static void report_scaling(galloper_commander commander, trial asked)
{
    galloper_tally *tallies[2];
    for (int large = 0; large < 2; large++) {
        char *roster = roster_of(large ? 50 : 5);
        galloper_scenario *scenario;
        must(galloper_scenario_read(roster, strlen(roster), 0, &scenario, NULL));
        tallies[large] = tally_of(scenario, commander, asked);
        galloper_scenario_free(scenario);
        free(roster);
    }
    printf("50 divisions a side against 5, %-8s %-13s %5.1f times the time  (target 15)\n",
           galloper_name(GALLOPER_NAMES_COMMANDER, commander), name_of(asked),
           cost_against(tallies[1], tallies[0]));
}

/* The percentage of each side's brigades that act. */
static void find_acting(const galloper_scenario *scenario, galloper_commander commander,
                        trial asked, double acting[2])
{
    galloper_tally *tally = tally_of(scenario, commander, asked);
    must(galloper_tally_run(tally, 0, GAMES, NULL));
    for (int32_t side = 0; side < 2; side++) {
        galloper_row row = {.measure = GALLOPER_MEASURE_ACTING,
                            .shape = GALLOPER_SHAPE_SHARE,
                            .side = side,
                            .piece = GALLOPER_NONE};
        must(galloper_tally_find(tally, &row, &row));
        acting[side] = 100 * row.estimate.value;
    }
    galloper_tally_free(tally);
}

typedef struct losses {
    int steps, over_a_point;
    double worst;
} losses;

/* Each step of freedom is held against the best of all the lesser ones. */
static void try_freedom(const galloper_scenario *scenario, trial asked, const char *const *values,
                        losses *found)
{
    double best[2] = {0};
    for (int i = 0; i < MOST_FREEDOM && values[i]; i++) {
        double acting[2];
        asked.value = values[i];
        find_acting(scenario, GALLOPER_COMMANDER_PLANNER, asked, acting);
        for (int side = 0; side < 2; side++) {
            const double loss = best[side] - acting[side];
            found->steps += i > 0;
            found->over_a_point += loss > 1;
            found->worst = loss > found->worst ? loss : found->worst;
            best[side] = loss < 0 ? acting[side] : best[side];
        }
    }
}

static void report_play(trial asked)
{
    double means[2] = {0};
    losses found = {0};
    for (int number = FIRST_BATTLE; number < FIRST_BATTLE + BATTLES; number++) {
        galloper_scenario *scenario = generated_battle(number);
        must(scenario ? GALLOPER_OK : GALLOPER_ERROR_MEMORY);
        for (int plans = 0; plans < 2; plans++) {
            double acting[2];
            find_acting(scenario, plans ? GALLOPER_COMMANDER_PLANNER : GALLOPER_COMMANDER_STANDARD,
                        asked, acting);
            means[plans] += (acting[0] + acting[1]) / (2 * BATTLES);
        }
        for (size_t i = 0; i < sizeof freedoms / sizeof *freedoms; i++)
            try_freedom(scenario, (trial){asked.preset, asked.turns, freedoms[i].key, NULL},
                        freedoms[i].values, &found);
        galloper_scenario_free(scenario);
    }
    printf(
        "%-16s %2s turns: %.1f%% act for the planner, and %.1f%% for the standard commander\n"
        "  of %d steps to more freedom, %d lose over a point; the worst loses %.1f  (target 1)\n",
        name_of(asked), asked.turns, means[1], means[0], found.steps, found.over_a_point,
        found.worst);
}

/* The arguments are the scenarios on which to time the planner. */
int main(int argc, char **argv)
{
    static const trial trials[] = {
        {.preset = GALLOPER_PRESET_CLAUSEWITZ, .turns = "5"},
        {.preset = GALLOPER_PRESET_CLAUSEWITZ_EARLY, .turns = "5"},
        {.preset = GALLOPER_PRESET_CLAUSEWITZ, .turns = "30"},
        {.preset = GALLOPER_PRESET_CLAUSEWITZ_EARLY, .turns = "30"},
    };
    const trial tricorne = {.preset = GALLOPER_PRESET_TRICORNE_2007, .turns = "5"};
    const size_t count = sizeof trials / sizeof *trials;
    for (int file = 1; file < argc; file++)
        for (size_t i = 0; i <= count; i++)
            report_planner_cost(argv[file], i < count ? trials[i] : tricorne);
    for (galloper_commander each = GALLOPER_COMMANDER_STANDARD; each <= GALLOPER_COMMANDER_PLANNER;
         each++) {
        report_scaling(each, trials[0]);
        report_scaling(each, tricorne);
    }
    for (size_t i = 0; i < count; i++)
        report_play(trials[i]);
    return EXIT_SUCCESS;
}
