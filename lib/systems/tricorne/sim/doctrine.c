/* What all the commanders do in Tricorne Wars. */
#include "systems/tricorne/sim/doctrine.h"

#include "base/geometry.h"
#include "game/choices.h"
#include "systems/tricorne/rules/marks.h"

static galloper_length shifted(galloper_length start, int64_t gap, int32_t boldness,
                               int32_t boldest)
{
    const int64_t moved = start + gap * boldness / (2 * (int64_t)boldest);
    if (glpr_is_coordinate(moved))
        return (galloper_length)moved;
    return moved < 0 ? -GALLOPER_FARTHEST : GALLOPER_FARTHEST;
}

/* Hold keeps a unit where it began, and the boldest order takes it half way to the enemy. */
static galloper_point line_of(const galloper_game *game, int32_t index)
{
    const glpr_setup *setup = game->setup;
    const glpr_piece *unit = &game->pieces[index];
    const galloper_point start = setup->pieces[index].is.place;
    const int32_t boldness = game->rules->hold - glpr_tricorne_at(game, index)->order;
    if (boldness <= 0)
        return start;
    const galloper_point home = setup->pieces[setup->chiefs[unit->is.side]].is.place;
    const galloper_point enemy = setup->pieces[setup->chiefs[!unit->is.side]].is.place;
    return (galloper_point){
        shifted(start.x, (int64_t)enemy.x - home.x, boldness, game->rules->hold - 1),
        shifted(start.y, (int64_t)enemy.y - home.y, boldness, game->rules->hold - 1)};
}

static bool goes_anywhere(const galloper_game *game, const galloper_step *step)
{
    return !glpr_same_place(step->place, game->pieces[step->piece].is.place);
}

static bool move_officer(const galloper_game *game, int32_t index, galloper_step *step)
{
    const glpr_piece *officer = &game->pieces[index];
    glpr_group command = {0};
    bool all_in_command = true;
    GLPR_FOR_OWN(game, index, own) {
        const glpr_piece *piece = &game->pieces[own];
        if (glpr_is_present(piece)) {
            glpr_group_add(&command, piece->is.place);
            all_in_command &= glpr_is_in_command(officer, piece,
                                                 glpr_distance(officer->is.place, piece->is.place));
        }
    }
    if (all_in_command)
        return false;
    *step = glpr_step_toward(game, index, glpr_group_middle(&command, officer->is.place), 1);
    return goes_anywhere(game, step);
}

/* The officer whose turn it is; or one whose turn has just ended, since he rolled no pips. */
static int32_t officer_on_march(const galloper_game *game)
{
    const uint64_t endings =
        GLPR_EVENT(TURN) | GLPR_EVENT(ROLL) | GLPR_EVENT(DONE) | GLPR_TRICORNE_ENDS_MARCHING;
    if (game->state.stage->reason == GALLOPER_REASON_ACTION)
        return game->state.who;
    for (int32_t i = game->event_count - 1; i >= 0; i--) {
        const glpr_event *event = &game->events[i];
        if (GLPR_BIT(event->kind) & (GLPR_EVENT(PIPS) | endings))
            return event->kind == GALLOPER_EVENT_PIPS ? event->piece : GALLOPER_NONE;
    }
    /* A simulated game keeps only the last step's events, which may have moved his unit. */
    if (!game->state.turn || game->events->kind != GALLOPER_EVENT_PLACE)
        return GALLOPER_NONE;
    const glpr_traits *moved = &game->pieces[game->events->piece].is;
    return glpr_is_unit(moved->kind) ? moved->commander : GALLOPER_NONE;
}

/*
 * As an officer's turn begins, his units move one after another, and then he does. This finds the
 * first of his own pieces that has yet to, or is false if he has moved or given an order.
 */
static bool find_next_mover(const galloper_game *game, int32_t who, int32_t *own)
{
    const uint64_t beginnings = GLPR_EVENT(PHASE) | GLPR_EVENT(PIPS);
    *own = game->pieces[who].first_child;
    for (int32_t i = game->event_count - 1; i >= 0; i--) {
        const glpr_event *event = &game->events[i];
        if (GLPR_BIT(event->kind) & (beginnings | GLPR_TRICORNE_ENDS_MARCHING))
            return GLPR_BIT(event->kind) & beginnings;
        if (event->kind != GALLOPER_EVENT_PLACE)
            continue;
        if (event->piece == who)
            return false;
        if (game->pieces[event->piece].is.commander == who) {
            *own = game->pieces[event->piece].next_sibling;
            return true;
        }
    }
    /* A simulated game keeps only the last step's events, and that was an ADC's hazard. */
    return game->state.rides.opens_turn;
}

bool glpr_tricorne_march(const glpr_player *player, const galloper_game *game, int32_t side,
                         galloper_step *step)
{
    (void)player;
    const int32_t officer = officer_on_march(game);
    int32_t own;
    if (officer == GALLOPER_NONE || side == !game->pieces[officer].is.side ||
        !find_next_mover(game, officer, &own))
        return false;
    for (; own != GALLOPER_NONE; own = game->pieces[own].next_sibling) {
        if (glpr_is_unit(game->pieces[own].is.kind) && glpr_is_present(&game->pieces[own])) {
            *step = glpr_step_toward(game, own, line_of(game, own), 1);
            if (goes_anywhere(game, step))
                return true;
        }
    }
    return move_officer(game, officer, step);
}

int32_t glpr_count_own(const galloper_game *game, int32_t officer, glpr_need *needs)
{
    int32_t count = 0;
    GLPR_FOR_OWN(game, officer, own)
        count += needs(game, officer, own);
    return count;
}

galloper_step glpr_spend_pip(const galloper_game *game, glpr_need *needs)
{
    static const galloper_verb quickest_first[] = {GALLOPER_VERB_ORDER, GALLOPER_VERB_SEND};
    const int32_t who = game->state.who;
    for (int32_t i = 0; i < GLPR_COUNT(quickest_first); i++) {
        GLPR_FOR_OWN(game, who, own) {
            const galloper_step step = {.verb = quickest_first[i], .piece = who, .target = own};
            if (needs(game, who, own) && glpr_may_choose(game, &step))
                return step;
        }
    }
    return (galloper_step){.verb = GALLOPER_VERB_DONE};
}

void glpr_tricorne_choose(const glpr_player *player, const galloper_game *game, galloper_step *step)
{
    *step = player->commander == GALLOPER_COMMANDER_PLANNER ? glpr_tricorne_planned_choice(game)
                                                            : glpr_tricorne_standard_choice(game);
}

/* A chief's dispatch of any order to any piece of his side, or `done`. */
bool glpr_tricorne_propose(const galloper_game *game, glpr_stream *dice, galloper_step *step)
{
    const int32_t chief = game->state.who;
    if (game->state.stage->reason != GALLOPER_REASON_ACTION || !glpr_is_chief(&game->pieces[chief]))
        return false;
    const int32_t orders = game->rules->ladder.count;
    const int32_t dispatches = (game->setup->chiefs[game->state.side + 1] - chief - 1) * orders;
    const int32_t number = glpr_stream_roll(dice, dispatches + 1) - 1;
    *step = number == dispatches ? (galloper_step){.verb = GALLOPER_VERB_DONE}
                                 : (galloper_step){.verb = GALLOPER_VERB_SEND,
                                                   .piece = chief,
                                                   .target = chief + 1 + number / orders,
                                                   .value = 1 + number % orders};
    return true;
}
