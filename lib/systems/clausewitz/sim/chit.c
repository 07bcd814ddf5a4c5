/* Which general takes a chit, and what he does with it. */
#include "game/riders.h"
#include "systems/clausewitz/sim/doctrine.h"

#include <string.h>

/* An intention that a side holds, so as not to work it out again for each chit. */
typedef struct held_intention {
    glpr_intention intention;
    int32_t division;      /* its kind, if it is a division order */
    int32_t general, turn; /* the turn is 0 once it holds no longer */
    uint64_t game;
} held_intention;

/* The orders that a general gives in every turn of one game, until a brigade of his marches. */
typedef struct general_routine {
    int32_t orders; /* 0 if he has no routine */
    uint64_t game;
} general_routine;

/* What a commander keeps from one step to the next. */
typedef struct commander_memory {
    held_intention held[GLPR_SIDES];
    glpr_worths worths;
    general_routine routines[]; /* by piece; the planner's cache comes after them */
} commander_memory;

/* For a single step he has none of his own, and uses `spare`. */
static commander_memory *memory_of(const glpr_player *player, commander_memory *spare)
{
    return player->memory ? player->memory : memset(spare, 0, sizeof *spare);
}

/* Who takes a chit */

/* Roughly, the brigades that each further chit would set going in a general's hands. */
static int32_t urgency_of(const galloper_game *game, int32_t general)
{
    enum {
        BRIGADES_OF_A_GENERAL = 4
    };
    const galloper_rules *rules = game->rules;
    const glpr_budget budget = glpr_budget_of(game, general);
    int32_t waiting = 0;
    int32_t to_activate = 0;
    GLPR_FOR_SUBORDINATES(game, general, index) {
        const glpr_piece *piece = &game->pieces[index];
        waiting += glpr_can_be_ordered(piece);
        if (glpr_is_present(piece) && glpr_needs_activating(game, general, piece))
            to_activate =
                glpr_max(to_activate, glpr_is_unit(piece->is.kind) ? 1 : BRIGADES_OF_A_GENERAL);
    }
    const struct {
        int32_t brigades, cost;
    } uses[] = {
        {waiting > 0, rules->order.cost},
        {rules->division.orders.count ? waiting : 0, rules->division.cost},
        {glpr_has_adc_to_spare(rules, &game->pieces[general]) ? to_activate : 0, rules->adc.cost},
    };
    const int32_t saved = budget.points - budget.chits;
    int32_t urgency = 0;
    for (int32_t i = 0; i < GLPR_COUNT(uses); i++)
        if (uses[i].brigades && uses[i].cost <= budget.points)
            urgency = glpr_max(urgency,
                               GLPR_CERTAIN * uses[i].brigades / glpr_max(uses[i].cost - saved, 1));
    return urgency;
}

static int32_t most_urgent_taker(const galloper_game *game)
{
    const int32_t first = glpr_clausewitz_of(game)->first_taker[game->state.side];
    int32_t taker = first;
    int32_t most = 0;
    for (int32_t index = first; index < game->setup->chiefs[game->state.side + 1]; index++) {
        const int32_t urgency = glpr_can_take_chit(game, index) ? urgency_of(game, index) : 0;
        if (urgency > most) {
            most = urgency;
            taker = index;
        }
    }
    return taker;
}

/* What he does with it */

/*
 * How far a general believes a brigade to be, where the map does not tell him; otherwise 0. By tape
 * he knows only how far it was at its last order. On a map he trusts the straight line, unless the
 * detour that he was last told of makes a straggler of it.
 */
static galloper_length unmapped_distance(glpr_worths *worths, const galloper_game *game,
                                         int32_t general, int32_t unit)
{
    const glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, unit);
    if (!game->setup->on_map)
        return marks->distance;
    const galloper_length straight = glpr_straight_line(game, general, unit);
    const galloper_length believed = glpr_min(straight + marks->detour, GALLOPER_LONGEST);
    return straight && believed > straight &&
                   glpr_is_too_far(worths, game, general, unit, believed) &&
                   !glpr_is_too_far(worths, game, general, unit, straight)
               ? believed
               : 0;
}

/*
 * He opens his turn by closing up on the farthest of those, with the points that his orders leave;
 * and with at least one, if the distance halved that order's worth.
 */
GLPR_NOINLINE static void close_up(glpr_worths *worths, const galloper_game *game, int32_t general,
                                   glpr_budget budget, glpr_intention *intention)
{
    const galloper_rules *rules = game->rules;
    const glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, general);
    galloper_length farthest = 0;
    galloper_point goal = {0, 0};
    int32_t waiting = 0;
    bool is_urgent = false;
    GLPR_FOR_OWN(game, general, own) {
        if (game->pieces[own].ordered)
            return;
        if (!glpr_can_be_ordered(&game->pieces[own]))
            continue;
        const galloper_length distance = unmapped_distance(worths, game, general, own);
        waiting++;
        if (distance > farthest) {
            farthest = distance;
            goal = game->pieces[own].is.place;
        }
        is_urgent |= glpr_is_too_far(worths, game, general, own, distance);
    }
    const int32_t cheapest = glpr_cost_of_orders(rules, 1);
    const int32_t spare = glpr_max(marks->allowance - glpr_cost_of_orders(rules, waiting),
                                   is_urgent && cheapest < marks->allowance);
    const int32_t spent = marks->allowance - budget.points;
    if (rules->pace.officer && farthest > glpr_close_range(rules) &&
        spent < glpr_min(spare,
                         glpr_divide_up(farthest - glpr_close_range(rules), rules->pace.officer)))
        *intention = (glpr_intention){.verb = GALLOPER_VERB_MOVE, .goal = goal};
}

static void hold(held_intention *held, const galloper_game *game, int32_t general)
{
    held->general = general;
    held->turn = game->state.turn;
    held->game = game->stream.number;
}

static inline bool still_holds(const held_intention *held, const galloper_game *game,
                               int32_t general)
{
    return held->turn == game->state.turn && held->general == general &&
           held->game == game->stream.number;
}

/* He saves until he can pay. */
static inline void carry_out(held_intention *held, const galloper_game *game, galloper_step *step)
{
    glpr_intention *intention = &held->intention;
    const int32_t general = held->general;
    *step = (galloper_step){.verb = GALLOPER_VERB_SAVE, .piece = general};
    if (intention->verb == GALLOPER_VERB_SAVE ||
        glpr_points_with_chit(game, general) < glpr_cost_of(game->rules, intention->verb))
        return;
    step->verb = intention->verb;
    if (intention->routine_orders) {
        step->target = glpr_orderable_from(game, intention->target);
        intention->target = game->pieces[step->target].next_sibling;
        intention->verb = --intention->routine_orders ? GALLOPER_VERB_ORDER : GALLOPER_VERB_SAVE;
    } else {
        step->target = intention->target;
        step->value = held->division;
        held->turn = 0;
    }
}

static void intend(const glpr_player *player, commander_memory *memory, const galloper_game *game,
                   int32_t general, glpr_budget budget, glpr_intention *intention)
{
    if (player->commander == GALLOPER_COMMANDER_PLANNER)
        *intention = glpr_planned_intention(
            &memory->worths, player->memory ? &memory->routines[game->piece_count] : NULL, game,
            general, budget);
    else
        glpr_standard_intention(&memory->worths, game, general, budget, intention);
    if (game->setup->asks_distances && intention->verb != GALLOPER_VERB_SEND)
        close_up(&memory->worths, game, general, budget, intention);
}

size_t glpr_clausewitz_memory_size(galloper_commander commander, int32_t pieces)
{
    return sizeof(commander_memory) + (size_t)pieces * sizeof(general_routine) +
           (commander == GALLOPER_COMMANDER_PLANNER ? GLPR_PLANNER_CACHE_SIZE : 0);
}

GLPR_NOINLINE static void think(const glpr_player *player, const galloper_game *game,
                                int32_t general, galloper_step *step)
{
    commander_memory spare;
    commander_memory *memory = memory_of(player, &spare);
    held_intention *held = &memory->held[game->state.side];
    glpr_intention *intention = &held->intention;
    intend(player, memory, game, general, glpr_budget_of(game, general), intention);
    /* Without saved points, he has no more to spend than a turn brings. */
    if (intention->is_lasting && player->memory && !game->setup->asks_distances &&
        !glpr_clausewitz_at(game, general)->points)
        memory->routines[general] =
            (general_routine){intention->routine_orders, game->stream.number};
    held->division =
        intention->verb == GALLOPER_VERB_DIVISION ? glpr_advance_order(game->rules) : 0;
    hold(held, game, general);
    carry_out(held, game, step);
}

/* Whether a general who takes his first chit can do as he did last turn. */
static inline bool resumes_routine(commander_memory *memory, const galloper_game *game,
                                   int32_t general)
{
    const general_routine *routine = &memory->routines[general];
    if (!routine->orders || routine->game != game->stream.number ||
        glpr_clausewitz_at(game, general)->chits)
        return false;
    held_intention *held = &memory->held[game->state.side];
    held->intention = (glpr_intention){.verb = GALLOPER_VERB_ORDER,
                                       .target = game->pieces[general].first_child,
                                       .routine_orders = routine->orders};
    hold(held, game, general);
    return true;
}

static inline void use_chit(const glpr_player *player, const galloper_game *game, int32_t general,
                            galloper_step *step)
{
    commander_memory *memory = player->memory;
    if (memory && (still_holds(&memory->held[game->state.side], game, general) ||
                   resumes_routine(memory, game, general)))
        carry_out(&memory->held[game->state.side], game, step);
    else
        think(player, game, general, step);
}

GLPR_NOINLINE static void use_chit_among_end_chits(const glpr_player *player,
                                                   const galloper_game *game, galloper_step *step)
{
    use_chit(player, game, most_urgent_taker(game), step);
}

/* Every general gets all his chits in the end, so their order matters only with end chits. */
void glpr_use_chit(const glpr_player *player, const galloper_game *game, galloper_step *step)
{
    if (game->rules->chits.end)
        use_chit_among_end_chits(player, game, step);
    else
        use_chit(player, game, glpr_clausewitz_of(game)->first_taker[game->state.side], step);
}

void glpr_forget_routine(const glpr_player *player, const glpr_piece *brigade)
{
    commander_memory *memory = player->memory;
    if (memory)
        memory->held[brigade->is.side].turn = memory->routines[brigade->is.commander].orders = 0;
}

galloper_point glpr_goal_of_move(const glpr_player *player, const galloper_game *game,
                                 int32_t general)
{
    commander_memory spare;
    commander_memory *memory = memory_of(player, &spare);
    glpr_intention intention = memory->held[game->pieces[general].is.side].intention;
    if (intention.verb != GALLOPER_VERB_MOVE)
        intend(player, memory, game, general,
               glpr_budget_after(glpr_budget_of(game, general), -1, 1), &intention);
    return intention.goal;
}
