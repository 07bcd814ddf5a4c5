/* How the commanders play Tricorne Wars. doc/doctrine.md says the same in words. */
#include "base/geometry.h"
#include "game/choices.h"
#include "sequences/tricorne/marks.h"
#include "sim/commander.h"

enum {
    TURNS_BETWEEN_PLANS = 4
};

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
    glpr_crowd command = {0};
    bool all_in_command = true;
    GLPR_FOR_OWN(game, index, own) {
        const glpr_piece *piece = &game->pieces[own];
        if (glpr_is_present(piece)) {
            glpr_crowd_add(&command, piece->is.place);
            all_in_command &= glpr_is_in_command(officer, piece,
                                                 glpr_distance(officer->is.place, piece->is.place));
        }
    }
    if (all_in_command)
        return false;
    *step = glpr_step_toward(game, index, glpr_crowd_middle(&command, officer->is.place), 1);
    return goes_anywhere(game, step);
}

static bool march(const galloper_game *game, galloper_step *step)
{
    const int32_t who = game->state.who;
    if (game->state.stage->reason != GALLOPER_REASON_ACTION)
        return false;

    /* As an officer's turn begins, his units move one after another, and then he does. */
    const glpr_event *last = &game->events[game->event_count - 1];
    const galloper_event_kind first = glpr_last_events(game)->kind;
    int32_t own = game->pieces[who].first_own;
    if (last->kind == GALLOPER_EVENT_PLACE && game->pieces[last->piece].is.commander == who)
        own = game->pieces[last->piece].next_sibling;
    else if (last->kind != GALLOPER_EVENT_PIPS && first != GALLOPER_EVENT_PHASE &&
             first != GALLOPER_EVENT_SEQUENCE)
        return false;

    for (; own != GALLOPER_NONE; own = game->pieces[own].next_sibling) {
        if (glpr_is_unit(game->pieces[own].is.kind) && glpr_is_present(&game->pieces[own])) {
            *step = glpr_step_toward(game, own, line_of(game, own), 1);
            if (goes_anywhere(game, step))
                return true;
        }
    }
    return move_officer(game, who, step);
}

static bool needs_order(const galloper_game *game, int32_t officer, int32_t piece)
{
    return !game->pieces[piece].adcs_to && glpr_needs_order(game, officer, piece);
}

int32_t glpr_count_needing_order(const galloper_game *game, int32_t officer)
{
    int32_t count = 0;
    GLPR_FOR_OWN(game, officer, own)
        count += needs_order(game, officer, own);
    return count;
}

static bool pass_order_by(const galloper_game *game, galloper_verb verb, galloper_step *step)
{
    const int32_t who = game->state.who;
    GLPR_FOR_OWN(game, who, own) {
        *step = (galloper_step){.verb = verb, .piece = who, .target = own};
        if (needs_order(game, who, own) && glpr_may_choose(game, step))
            return true;
    }
    return false;
}

static bool send_new_plan(const galloper_game *game, galloper_step *step)
{
    const int32_t chief = game->state.who;
    const int32_t orders = game->rules->ladder.count;
    if (game->state.turn % TURNS_BETWEEN_PLANS != 1 || orders == 1)
        return false;
    GLPR_FOR_OWN(game, chief, own) {
        const glpr_piece *piece = &game->pieces[own];
        *step =
            (galloper_step){.verb = GALLOPER_VERB_SEND, .piece = chief, .target = own, .value = 1};
        if (!glpr_tricorne_at(game, own)->named_by_send && !piece->adcs_to &&
            !glpr_tricorne_at(game, own)->pending.order && glpr_may_choose(game, step)) {
            step->value =
                (glpr_order_given_to(game, own) - 1 + glpr_commander_die(game, orders - 1)) %
                    orders +
                1;
            return true;
        }
    }
    return false;
}

static void choose(const galloper_game *game, galloper_step *step)
{
    const int32_t who = game->state.who;
    if (game->state.stage->reason == GALLOPER_REASON_REROLL) {
        const bool again =
            glpr_tricorne_at(game, who)->pips < glpr_count_needing_order(game, who) &&
            glpr_is_worth_rerolling(game);
        *step = (galloper_step){.verb = again ? GALLOPER_VERB_REROLL : GALLOPER_VERB_KEEP};
        return;
    }
    const bool gives_order = glpr_is_chief(&game->pieces[who])
                                 ? send_new_plan(game, step)
                                 : pass_order_by(game, GALLOPER_VERB_ORDER, step) ||
                                       pass_order_by(game, GALLOPER_VERB_SEND, step);
    if (!gives_order)
        *step = (galloper_step){.verb = GALLOPER_VERB_DONE};
}

const glpr_doctrine glpr_tricorne_doctrine = {march, choose};
