/* The rules as plain data. */
#ifndef GLPR_RULES_RULES_H
#define GLPR_RULES_RULES_H

#include "base/text.h"

#include <galloper/length.h>
#include <galloper/rules.h>

enum {
    GLPR_PERSONALITIES = 4,
    GLPR_RATINGS = 5,
    GLPR_MOST_DICE = 3,
    GLPR_CHART_FACES = 6,
    GLPR_OBJECTIVES = 6,
    GLPR_WORD_SIZE = 32
};

/* What a release added is kept out of hashes and files until a game uses it. */
typedef enum glpr_release {
    GLPR_RELEASE_1_0,
    GLPR_RELEASE_1_1,
    GLPR_RELEASE_1_2
} glpr_release;

typedef struct glpr_word {
    char text[GLPR_WORD_SIZE];
} glpr_word;

typedef struct glpr_list {
    int32_t count;
    glpr_word words[GALLOPER_LIMIT_LIST];
} glpr_list;

typedef enum glpr_holds {
    GLPR_HOLDS_NEVER,
    GLPR_HOLDS_ALWAYS,
    GLPR_HOLDS_IF_SENDER_POLITICAL
} glpr_holds;

typedef struct glpr_chart_row {
    struct glpr_chart_cell {
        int32_t shift;
        glpr_holds holds;
    } cells[GLPR_CHART_FACES];
} glpr_chart_row;

/* The actions for each margin by which an order roll makes its target, or misses it. */
typedef struct glpr_action_chart {
    int32_t count;
    struct glpr_action_cell {
        uint8_t actions;
        bool stops; /* whether the general is then done for the turn */
    } cells[GALLOPER_LIMIT_LIST];
} glpr_action_chart;

/* Some dice of one kind. */
typedef struct glpr_cup {
    int32_t dice;
    int32_t sides;
    bool average;
} glpr_cup;

/* A field has the name of its setting. Arrays by personality or rating are indexed from 0. */
struct galloper_rules {
    galloper_system system;
    int32_t turns;
    galloper_length unit;
    struct {
        int32_t asked;
    } distances;
    struct {
        int32_t actions, move, cost, limit, units, inertia, hazard, direct;
    } adc;
    struct {
        int32_t commander, general, carry, rolloff, rating[GLPR_RATINGS], end;
    } chits;
    struct {
        int32_t count, max;
    } objectives;
    struct {
        int32_t cost, actions, bonus, target, free, step, blunder, perfect, rerolls;
        int32_t loss, range, attached, touch;
        glpr_cup dice;
        glpr_action_chart made, missed;
    } order;
    struct {
        int32_t chart[GLPR_CHART_FACES];
    } pips;
    struct {
        int32_t of[GLPR_PERSONALITIES], hold, fail, opening;
    } inertia;
    struct {
        galloper_length foot, horse, guns, officer;
    } pace;
    struct {
        int32_t cost;
        glpr_list orders;
    } division;
    glpr_chart_row interpret[GLPR_PERSONALITIES];
    glpr_list ladder;
    glpr_word ladder_hold;

    int32_t hold; /* the place of ladder_hold; 0 while it is not on the ladder */
    galloper_preset preset;
};

/* A word's place in a list, from 1; 0 if it is not there. */
int32_t glpr_list_place(const glpr_list *list, const char *word);

/* The same, with a message that calls the list `key`. */
galloper_status glpr_list_find(const glpr_list *list, const char *key, const char *word,
                               int32_t *place, galloper_error *error);

static inline bool glpr_list_has(const glpr_list *list, int32_t place)
{
    return glpr_within(place, 1, list->count);
}

static inline const char *glpr_list_word(const glpr_list *list, int32_t place)
{
    return list->words[place - 1].text;
}

/* The list in lib/systems defines these. Systems are numbered from 1. */
int32_t glpr_system_count(void);
const char *glpr_system_name(galloper_system system);
glpr_release glpr_system_release(galloper_system system);

galloper_status glpr_rules_init(galloper_rules *rules, galloper_preset preset);

/* The first release that could read these rules in a file that leaves out neutral settings. */
glpr_release glpr_rules_release(const galloper_rules *rules);

#endif
