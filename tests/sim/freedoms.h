/* Generated battles, and the freedoms that must not cost the planner. Benchmarks use them too. */
#ifndef TESTS_SIM_FREEDOMS_H
#define TESTS_SIM_FREEDOMS_H

#include <galloper/galloper.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_FREEDOM = 6
};

/* Each gives a setting more and more freedom. */
static const struct {
    const char *key, *values[MOST_FREEDOM];
} freedoms[] = {
    {"chits.carry", {"0", "1", "2", "5", "100"}},
    {"pace.officer", {"2cm", "4cm", "8cm", "12cm", "24cm", "100cm"}},
    {"adc.move", {"3cm", "6cm", "8cm", "12cm", "40cm"}},
    {"adc.actions", {"2", "4", "5", "6", "10"}},
    {"chits.general", {"2", "3", "4", "5", "6", "9"}},
    {"chits.commander", {"2", "3", "4", "5", "6", "9"}},
    {"order.cost", {"5", "3", "2", "1"}},
    {"division.cost", {"6", "5", "4", "3", "2", "1"}},
    {"adc.cost", {"5", "4", "3", "2", "1"}},
};

typedef struct battle {
    galloper_dice *dice;
    char roster[1 << 13];
    int pieces;
} battle;

static int between(battle *made, int lowest, int highest)
{
    int32_t face = 1;
    (void)galloper_dice_roll(made->dice, highest - lowest + 1, &face);
    return lowest + face - 1;
}

/* Adds a piece within some centimetres of a place, and moves the place to it. */
static int add_piece(battle *made, int side, int commander, const char *kind, int arrives,
                     int place[2], int spread)
{
    char above[16] = "";
    char turn[16] = "";
    if (commander)
        (void)snprintf(above, sizeof above, "p%d", commander);
    if (arrives)
        (void)snprintf(turn, sizeof turn, "%d", arrives);
    place[0] += between(made, -spread, spread);
    place[1] += between(made, -spread / 2, spread / 2);
    const int rating = between(made, 1, 4);
    const size_t length = strlen(made->roster);
    (void)snprintf(made->roster + length, sizeof made->roster - length,
                   "%s,p%d,%s,%s,%d,%s,%d,%d\n", side ? "Blue" : "Red", ++made->pieces, above, kind,
                   rating, turn, place[0], place[1]);
    return made->pieces;
}

static void add_brigades(battle *made, int side, int general, const int place[2], int count)
{
    static const char *const kinds[] = {"foot", "foot", "foot", "horse", "guns"};
    for (const int spread = between(made, 8, 36); count > 0; count--)
        add_piece(made, side, general, kinds[between(made, 0, 4)], 0, (int[]){place[0], place[1]},
                  spread);
}

/* Two to five divisions a side, some late and some under others, and now and then a reserve. */
static void add_army(battle *made, int side)
{
    int home[] = {120, side ? 150 : 10};
    const int chief = add_piece(made, side, 0, "general", 0, home, 20);
    add_brigades(made, side, chief, home, between(made, -2, 2));
    for (int left = between(made, 2, 5), last = chief; left > 0; left--) {
        int place[] = {120, side ? 135 : 25};
        const int commander = between(made, 1, 6) == 1 ? last : chief;
        const int arrives = last != chief && between(made, 1, 5) == 1 ? between(made, 2, 8) : 0;
        last = add_piece(made, side, commander, "general", arrives, place, between(made, 40, 100));
        add_brigades(made, side, last, place, between(made, 2, 7));
    }
}

/* The battle with a number; NULL for want of memory. The caller frees it. */
static galloper_scenario *generated_battle(int number)
{
    battle made = {.roster = "side,id,commander,kind,rating,arrives,x (cm),y (cm)\n"};
    if (galloper_dice_new_text("battles", &made.dice) != GALLOPER_OK)
        return NULL;
    (void)galloper_dice_seek(made.dice, (uint64_t)number, 0);
    add_army(&made, 0);
    add_army(&made, 1);
    for (int objective = 1; objective <= 6; objective++) {
        const size_t length = strlen(made.roster);
        const int x = between(&made, 0, 240);
        (void)snprintf(made.roster + length, sizeof made.roster - length,
                       ",%d,,objective,,,%d,%d\n", objective, x, between(&made, 55, 105));
    }
    galloper_dice_free(made.dice);
    galloper_scenario *scenario = NULL;
    (void)galloper_scenario_read(made.roster, strlen(made.roster), 0, &scenario, NULL);
    return scenario;
}

#endif
