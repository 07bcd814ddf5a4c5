/* The built-in commanders. doc/reference/testing/doctrine.md says in words how they play. */
#ifndef GLPR_SIM_COMMANDER_H
#define GLPR_SIM_COMMANDER_H

#include "game/events.h"
#include "sim/simulator.h"

/* Raised whenever a commander's play changes, since every figure then does. */
enum {
    GLPR_COMMANDER_REVISION = 3
};

/* Refuses a built-in commander that a system lacks. */
galloper_status glpr_commander_check(galloper_commander commander, const glpr_setup *setup,
                                     galloper_error *error);

/* For a run of many steps. False for want of memory; the caller frees `memory` either way. */
bool glpr_player_open(glpr_player *player, galloper_commander commander, const galloper_game *game);

/* Opens the commanders' own dice, at a place that depends only on the side's count of choices. */
void glpr_commander_dice(const galloper_game *game, glpr_stream *dice);

void glpr_choose_at_random(const glpr_simulator *simulator, const galloper_game *game,
                           galloper_step *step);

/* Whether another roll has a higher mean than the one in hand. */
bool glpr_is_worth_rerolling(const galloper_game *game);

static inline galloper_step glpr_keep_or_reroll(bool rerolls)
{
    return (galloper_step){.verb = rerolls ? GALLOPER_VERB_REROLL : GALLOPER_VERB_KEEP};
}

static inline int32_t glpr_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t glpr_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* How many of some size it takes to cover an amount, which may be less than nothing. */
static inline int32_t glpr_divide_up(int32_t amount, int64_t size)
{
    if (amount <= size)
        return amount > 0;
    return (amount - 1) / (int32_t)size + 1;
}

/* Gathers places, to find their middle. */
typedef struct glpr_group {
    int64_t x, y;
    int32_t count;
} glpr_group;

static inline void glpr_group_add(glpr_group *group, galloper_point place)
{
    group->x += place.x;
    group->y += place.y;
    group->count++;
}

static inline galloper_point glpr_group_middle(const glpr_group *group, galloper_point if_empty)
{
    if (!group->count)
        return if_empty;
    return (galloper_point){(galloper_length)(group->x / group->count),
                            (galloper_length)(group->y / group->count)};
}

galloper_length glpr_pace_of(const galloper_rules *rules, galloper_kind kind);

/* Where a piece gets to on its way to a goal, at its pace times a number of actions. */
galloper_point glpr_place_toward(const galloper_game *game, int32_t piece, galloper_point goal,
                                 int32_t actions);

/* The `place` that takes it there. */
static inline galloper_step glpr_step_toward(const galloper_game *game, int32_t piece,
                                             galloper_point goal, int32_t actions)
{
    return (galloper_step){.verb = GALLOPER_VERB_PLACE,
                           .piece = piece,
                           .place = glpr_place_toward(game, piece, goal, actions)};
}

#endif
