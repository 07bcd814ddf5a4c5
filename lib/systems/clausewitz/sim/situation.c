#include "systems/clausewitz/sim/situation.h"

#include "game/riders.h"

#include <string.h>

enum {
    LONG_GAME = 20, /* in a shorter one, the opening's bonus would cost the whole game too much */
    FORESIGHT = 3   /* the turns ahead at which he begins to ride to meet an arrival */
};

/* By tape, he takes everybody to be at hand. */
static galloper_point place_of(const galloper_game *game, int32_t piece)
{
    return game->setup->on_map ? game->pieces[piece].is.place : (galloper_point){0, 0};
}

/* The turns until a piece is present; beyond the horizon if he cannot count on it. */
static int32_t due_in(const galloper_game *game, const glpr_piece *piece)
{
    if (glpr_is_present(piece))
        return 0;
    if (piece->presence == GALLOPER_PRESENCE_REMOVED ||
        piece->is.arrives == GALLOPER_ARRIVES_ON_CALL)
        return GLPR_HORIZON;
    const int32_t turn = glpr_max(piece->is.arrives, game->state.turn + 1);
    return glpr_max(turn - game->state.turn, due_in(game, &game->pieces[piece->is.commander]));
}

static int32_t rides_left_to(const galloper_game *game, int32_t piece)
{
    for (int32_t i = 0; game->setup->on_map && i < glpr_adcs_out(game); i++)
        if (glpr_adc_at(game, i)->to == piece)
            return glpr_rides_for(
                game->rules, glpr_distance(glpr_adc_at(game, i)->place, place_of(game, piece)));
    return 1;
}

/* A brigade is taken to march with most of its actions, toward the nearest of some objectives. */
static void add_subordinate(glpr_situation *situation, const galloper_game *game, int32_t index,
                            int32_t status, int32_t due, int32_t objectives)
{
    const glpr_piece *piece = &game->pieces[index];
    glpr_subordinate *subordinate = &situation->subordinates[situation->count++];
    *subordinate = (glpr_subordinate){.piece = index,
                                      .is_unit = glpr_is_unit(piece->is.kind),
                                      .status = status,
                                      .due = due,
                                      .place = place_of(game, index),
                                      .output = {{0}}};
    if (!subordinate->is_unit)
        return;
    const galloper_rules *rules = game->rules;
    subordinate->target =
        glpr_order_target(rules, game->pieces[piece->is.commander].is.rating, piece->is.rating);
    subordinate->goal = subordinate->place;
    if (game->setup->on_map)
        (void)glpr_find_goal(game, subordinate->place, objectives, &subordinate->goal);
    const int64_t stride =
        (int64_t)glpr_pace_of(rules, piece->is.kind) * ((glpr_full_actions(rules) * 3 + 3) / 4);
    subordinate->stride = (galloper_length)(stride < GALLOPER_LONGEST ? stride : GALLOPER_LONGEST);
}

static void begin(glpr_situation *situation, const galloper_game *game, int32_t general,
                  int32_t allowance)
{
    memset(situation, 0, offsetof(glpr_situation, subordinates));
    situation->here = place_of(game, general);
    situation->budget = (glpr_budget){allowance, allowance};
    situation->allowance = allowance;
    situation->adcs_out = game->rules->adc.limit ? game->pieces[general].adcs_from : 0;
    situation->is_opening = true;
    situation->weight = GLPR_FIRST_WEIGHT;
}

/* GLPR_STATUSES for a piece that he can do nothing for. */
static int32_t status_of(const galloper_game *game, int32_t general, const glpr_piece *piece)
{
    if (!piece->is.objectives && piece->adcs_to)
        return GLPR_SENT_TO;
    if (glpr_needs_activating(game, general, piece))
        return glpr_can_save_for(game, general, game->rules->adc.cost) ? GLPR_INACTIVE
                                                                       : GLPR_STATUSES;
    if (!glpr_is_unit(piece->is.kind) || !glpr_is_active(piece))
        return GLPR_STATUSES;
    return piece->ordered ? GLPR_ORDERED : GLPR_WAITING;
}

void glpr_situation_of(glpr_situation *situation, const galloper_game *game, int32_t general,
                       glpr_budget budget)
{
    const galloper_rules *rules = game->rules;
    begin(situation, game, general, glpr_max(glpr_clausewitz_at(game, general)->allowance, 1));
    situation->budget = budget;
    situation->is_opening = game->state.turn <= GLPR_OPENING;
    situation->turns_left = GLPR_HORIZON - 1;
    if (rules->turns)
        situation->turns_left = glpr_min(situation->turns_left, rules->turns - game->state.turn);
    if (game->state.turn + situation->turns_left >= LONG_GAME)
        situation->bonus_turns = glpr_max(GLPR_OPENING + 1 - game->state.turn, 0);

    int32_t counts[GLPR_STATUSES + 1] = {[GLPR_STATUSES] = GLPR_MOST_CONSIDERED};
    GLPR_FOR_SUBORDINATES(game, general, index) {
        const glpr_piece *piece = &game->pieces[index];
        const int32_t status = status_of(game, general, piece);
        if (counts[status] == GLPR_MOST_CONSIDERED)
            continue;
        const int32_t due =
            status == GLPR_SENT_TO ? rides_left_to(game, index) : due_in(game, piece);
        if (status == GLPR_INACTIVE && due > glpr_min(situation->turns_left, FORESIGHT))
            continue;
        counts[status]++;
        add_subordinate(situation, game, index, status, due,
                        piece->is.objectives ? piece->is.objectives
                                             : glpr_objectives_on_offer(game, general, piece));
    }
}

void glpr_situation_on_activation(glpr_situation *situation, const galloper_game *game,
                                  int32_t general)
{
    const galloper_rules *rules = game->rules;
    const glpr_piece *officer = &game->pieces[general];
    begin(situation, game, general, glpr_allowance_of(rules, officer));
    const int32_t objective = glpr_objective_bit(glpr_max(
        glpr_nearest_objective(game, situation->here, (1 << rules->objectives.count) - 1), 1));
    const bool can_send = rules->adc.cost <= situation->allowance + rules->chits.carry;
    GLPR_FOR_OWN(game, general, index) {
        const glpr_piece *piece = &game->pieces[index];
        const bool is_unit = glpr_is_unit(piece->is.kind);
        const bool is_inactive =
            !piece->is.objectives && !glpr_follows_general(rules, game->pieces, piece);
        const int32_t due = due_in(game, piece) - due_in(game, officer);
        /* With adc.direct, the generals below him are counted as the commander-in-chief's. */
        const bool counts = is_inactive ? can_send && (is_unit || !rules->adc.direct) : is_unit;
        if (counts && due <= (is_inactive ? FORESIGHT : 0) &&
            situation->count < GLPR_MOST_CONSIDERED)
            add_subordinate(situation, game, index, is_inactive ? GLPR_INACTIVE : GLPR_WAITING, due,
                            piece->is.objectives ? piece->is.objectives : objective);
    }
}

void glpr_situation_next_turn(glpr_situation *situation, const galloper_rules *rules,
                              const glpr_ending *ending)
{
    for (int32_t i = 0; i < ending->sent; i++) {
        glpr_subordinate *each = &situation->subordinates[ending->adcs[i].subordinate];
        each->status = GLPR_SENT_TO;
        each->due = ending->adcs[i].rides - 1;
    }
    int32_t kept = 0;
    situation->adcs_out = 0;
    for (int32_t i = 0; i < situation->count; i++) {
        glpr_subordinate each = situation->subordinates[i];
        if (ending->marches[i])
            each.place =
                glpr_move_toward(each.place, each.goal,
                                 (int64_t)each.stride * ending->marches[i] / GLPR_PARTS_OF_STRIDE);
        each.due -= each.due > 0;
        if (each.status != GLPR_INACTIVE && !each.due)
            each.status = GLPR_WAITING;
        situation->adcs_out += rules->adc.limit && each.status == GLPR_SENT_TO;
        if (each.is_unit || each.status != GLPR_WAITING)
            situation->subordinates[kept++] = each;
    }
    situation->count = kept;
    situation->here = ending->place;
    situation->budget = (glpr_budget){
        situation->allowance + glpr_min(ending->points, rules->chits.carry), situation->allowance};
    situation->weight--;
    situation->bonus_turns -= situation->bonus_turns > 0;
    situation->turns_left--;
    situation->depth--;
}

int32_t glpr_situation_approach(glpr_situation *situation, const galloper_rules *rules,
                                galloper_point place)
{
    if (glpr_rides_for(rules, glpr_distance(situation->here, place)) == 1)
        return 0;
    const galloper_point stop =
        glpr_just_within(place, situation->here, glpr_ride_allowance(rules));
    const int32_t moves =
        glpr_min(glpr_divide_up(glpr_distance(situation->here, stop), rules->pace.officer),
                 glpr_min(situation->budget.points, situation->budget.chits));
    situation->here = glpr_move_toward(situation->here, stop, (int64_t)moves * rules->pace.officer);
    situation->budget = glpr_budget_after(situation->budget, moves, 1);
    return moves;
}

bool glpr_situation_activate(glpr_situation *situation, const galloper_rules *rules,
                             int32_t subordinate)
{
    glpr_subordinate *general = &situation->subordinates[subordinate];
    if (general->due || (rules->adc.limit && situation->adcs_out >= rules->adc.limit) ||
        !glpr_can_afford(situation->budget, 1, rules->adc.cost) ||
        glpr_rides_for(rules, glpr_distance(situation->here, general->place)) > 1)
        return false;
    situation->budget = glpr_budget_after(situation->budget, 1, rules->adc.cost);
    situation->count--;
    memmove(general, general + 1, (size_t)(situation->count - subordinate) * sizeof *general);
    return true;
}
