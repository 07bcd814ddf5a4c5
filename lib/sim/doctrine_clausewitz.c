/* How the commanders play Clausewitz. doc/doctrine.md says the same in words. */
#include "base/geometry.h"
#include "game/riders.h"
#include "sequences/clausewitz/marks.h"
#include "sim/commander.h"

/* The one division order that he gives, and the one that lets a brigade march. */
enum {
    ADVANCE = 1
};

/* The nearest of some objectives that has a place; 0 if none has. */
static int32_t nearest_objective(const galloper_game *game, galloper_point from, int32_t objectives)
{
    int32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (int32_t number = 1; objectives; number++, objectives >>= 1) {
        const glpr_entry *objective = &game->setup->scenario.objectives[number - 1];
        if (!(objectives & 1) || !glpr_is_placed(objective))
            continue;
        const int64_t distance = glpr_distance_squared(from, objective->traits.place);
        if (distance < least) {
            least = distance;
            nearest = number;
        }
    }
    return nearest;
}

static bool find_goal(const galloper_game *game, const glpr_piece *unit, galloper_point *goal)
{
    const int32_t number = nearest_objective(game, unit->is.place, unit->is.objectives);
    if (number)
        *goal = game->setup->scenario.objectives[number - 1].traits.place;
    return number != 0;
}

bool glpr_is_on_objective(const galloper_game *game, const glpr_piece *unit)
{
    galloper_point goal;
    return find_goal(game, unit, &goal) && glpr_same_place(goal, unit->is.place);
}

/* What a general sees as he looks over his command. */
typedef struct survey {
    int32_t unordered;
    int32_t to_activate; /* a general if there is one, since his brigades all wait on him */
    glpr_crowd brigades; /* the active ones, amid which he wants to be */
} survey;

static bool needs_activating(const galloper_game *game, const glpr_piece *piece)
{
    return !piece->adcs_to && !glpr_follows_general(game->rules, game->pieces, piece) &&
           glpr_objectives_wanting(game, piece->is.commander, piece);
}

static inline survey survey_of(const galloper_game *game, int32_t general)
{
    survey found = {.to_activate = GALLOPER_NONE};
    bool found_general = false;
    GLPR_FOR_OWN(game, general, own) {
        const glpr_piece *piece = &game->pieces[own];
        if (!glpr_is_present(piece))
            continue;
        if (piece->is.objectives && glpr_is_unit(piece->is.kind)) {
            found.unordered += !piece->ordered;
            glpr_crowd_add(&found.brigades, piece->is.place);
        } else if (!piece->is.objectives && !found_general && needs_activating(game, piece)) {
            found_general = glpr_is_officer(piece->is.kind);
            if (found_general || found.to_activate == GALLOPER_NONE)
                found.to_activate = own;
        }
    }
    return found;
}

static galloper_point post_of(const galloper_game *game, int32_t general)
{
    const survey command = survey_of(game, general);
    return glpr_crowd_middle(&command.brigades, game->pieces[general].is.place);
}

/* Spends this unit's actions or, after a division order, those of the next that marches. */
static bool spend_on_marching(const galloper_game *game, int32_t index, bool whole_division,
                              galloper_step *step)
{
    for (; index != GALLOPER_NONE;
         index = whole_division ? game->pieces[index].next_sibling : GALLOPER_NONE) {
        const glpr_piece *unit = &game->pieces[index];
        const glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, index);
        galloper_point goal;
        if (marks->actions && marks->restricted <= ADVANCE && glpr_is_present(unit) &&
            find_goal(game, unit, &goal) && !glpr_same_place(goal, unit->is.place)) {
            *step = (galloper_step){
                .verb = GALLOPER_VERB_SPEND, .piece = index, .value = marks->actions};
            return true;
        }
    }
    return false;
}

static bool march(const galloper_game *game, galloper_step *step)
{
    const glpr_event *last = &game->events[game->event_count - 1];
    galloper_point goal;
    switch (last->kind) {
    case GALLOPER_EVENT_MOVE:
        *step = glpr_step_toward(game, last->piece, post_of(game, last->piece), 1);
        return true;
    case GALLOPER_EVENT_ACTIONS:
        return spend_on_marching(game, game->state.unit, game->state.division != 0, step);
    case GALLOPER_EVENT_SPEND:
        if (!find_goal(game, &game->pieces[last->piece], &goal))
            return false;
        *step = glpr_step_toward(game, last->piece, goal, last->value);
        return true;
    case GALLOPER_EVENT_PLACE:
        return glpr_clausewitz_at(game, last->piece)->restricted &&
               spend_on_marching(game, game->pieces[last->piece].next_sibling, true, step);
    default:
        return false;
    }
}

bool glpr_has_work(const galloper_game *game, int32_t general)
{
    const survey left = survey_of(game, general);
    return left.unordered || left.to_activate != GALLOPER_NONE;
}

static bool is_off_post(const galloper_game *game, galloper_point place, const glpr_crowd *brigades)
{
    if (!game->setup->on_map || !game->rules->pace.officer)
        return false;
    const int64_t near_enough = game->rules->order.step / 2;
    return glpr_distance_squared(place, glpr_crowd_middle(brigades, place)) >
           near_enough * near_enough;
}

/* What he means to do next with all the points that the turn will still bring him. */
static galloper_step intention_of(const galloper_game *game, int32_t index)
{
    const galloper_rules *rules = game->rules;
    const glpr_piece *general = &game->pieces[index];
    const glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, index);
    const survey left = survey_of(game, index);
    const int32_t budget = marks->points + marks->allowance - marks->chits;
    const int32_t one_by_one = left.unordered * rules->order.cost;
    const bool division_is_cheaper =
        rules->division.orders.count && rules->division.cost < one_by_one;
    const int32_t spare = budget - (division_is_cheaper ? rules->division.cost : one_by_one);

    /* Where points are tight none are ever spare, so one ADC a turn comes before the orders. */
    const bool has_spent = marks->points < marks->chits;

    if (left.to_activate != GALLOPER_NONE && glpr_has_adc_to_spare(rules, general) &&
        rules->adc.cost <=
            (has_spent && glpr_is_unit(game->pieces[left.to_activate].is.kind) ? spare : budget))
        return (galloper_step){
            .verb = GALLOPER_VERB_SEND, .piece = index, .target = left.to_activate};
    if (spare > 0 && is_off_post(game, general->is.place, &left.brigades))
        return (galloper_step){.verb = GALLOPER_VERB_MOVE, .piece = index};
    if (division_is_cheaper && one_by_one > budget && spare >= 0)
        return (galloper_step){.verb = GALLOPER_VERB_DIVISION, .piece = index, .value = ADVANCE};
    if (left.unordered)
        return (galloper_step){.verb = GALLOPER_VERB_ORDER,
                               .piece = index,
                               .target = glpr_orderable_from(game, general->first_own)};
    return (galloper_step){.verb = GALLOPER_VERB_SAVE, .piece = index};
}

static int32_t objective_for(const galloper_game *game, const glpr_piece *piece)
{
    const int32_t on_offer =
        glpr_objectives_on_offer(game, glpr_adc_in_hand(game)->message.sender, piece);
    int32_t number = game->setup->on_map ? nearest_objective(game, piece->is.place, on_offer) : 0;
    if (!number)
        for (number = 1; !(on_offer & glpr_objective_bit(number));)
            number++;
    return number;
}

static void choose(const galloper_game *game, galloper_step *step)
{
    if (game->state.stage->reason == GALLOPER_REASON_ACTION) {
        const int32_t general = glpr_clausewitz_of(game)->first_taker[game->state.side];
        *step = intention_of(game, general);
        if (glpr_points_with_chit(game, general) < glpr_cost_of(game->rules, step->verb))
            *step = (galloper_step){.verb = GALLOPER_VERB_SAVE, .piece = general};
    } else if (game->state.stage->reason == GALLOPER_REASON_OBJECTIVE) {
        *step = (galloper_step){.verb = GALLOPER_VERB_OBJECTIVE,
                                .value = objective_for(game, &game->pieces[game->state.who])};
    } else {
        *step = (galloper_step){.verb = glpr_is_worth_rerolling(game) ? GALLOPER_VERB_REROLL
                                                                      : GALLOPER_VERB_KEEP};
    }
}

const glpr_doctrine glpr_clausewitz_doctrine = {march, choose};
