/*
 * The planner's choice among plans. He takes the first step of the best, and then thinks again.
 * In the opening one wrong choice costs the most, and estimates of later turns are too rough to
 * avoid it, so there he plays those turns out.
 */
#include "systems/clausewitz/sim/errands.h"
#include "systems/clausewitz/sim/plans.h"

#include <string.h>

enum {
    DEPTH = 4,       /* the most turns that he plays out */
    MOST_LEVELS = 3, /* of inactive generals, one under another, that he thinks of */
    MOST_EFFORT = 2
};

/* For each level of effort, the plans that he compares. */
static const struct breadth {
    int32_t plans, margin;
    int32_t plans_for_generals; /* if one is inactive, and then whatever they fall short by */
} breadths[MOST_EFFORT + 1] = {
    {1, 0, 1},
    {4, GLPR_CERTAIN / 2, 10},
    {8, GLPR_CERTAIN * 3 / 2, GLPR_MOST_PLANS},
};

typedef struct planner_state {
    glpr_worths *worths;
    struct answer *cache; /* may be NULL */
    const galloper_game *game;
} planner_state;

typedef struct evaluation {
    int64_t value;
    glpr_intention first;
} evaluation;

/* The cache */

typedef enum question {
    FIRST_ACTION,
    VALUE,
    OUTPUT
} question;

/* The answer to a question about a situation. Openings repeat, in a game and from game to game. */
struct answer {
    uint64_t hash;
    union {
        evaluation evaluation;
        glpr_output output;
    };
};

enum {
    ANSWERS = GLPR_PLANNER_CACHE_SIZE / sizeof(struct answer)
};

static uint64_t hash_of(const glpr_situation *situation, question asked)
{
    uint64_t hash = 1;
    for (size_t at = 0; at < glpr_situation_size(situation); at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)situation + at, sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return hash + asked;
}

static bool look_up(const planner_state *planner, struct answer *wanted)
{
    if (!planner->cache || planner->cache[wanted->hash % ANSWERS].hash != wanted->hash)
        return false;
    *wanted = planner->cache[wanted->hash % ANSWERS];
    return true;
}

static void store(const planner_state *planner, const struct answer *found)
{
    if (planner->cache)
        planner->cache[found->hash % ANSWERS] = *found;
}

/* Playing plans out */

static evaluation evaluate(const planner_state *planner, const glpr_situation *situation,
                           question asked);

static int64_t value_played_out(const planner_state *planner, const glpr_situation *situation,
                                const glpr_plan *plan, int32_t effort)
{
    if (!situation->turns_left || !situation->depth)
        return plan->value;
    glpr_situation next;
    memcpy(&next, situation, glpr_situation_size(situation));
    glpr_situation_next_turn(&next, planner->game->rules, &plan->ending);
    next.effort = effort;
    return plan->won + (next.count ? evaluate(planner, &next, VALUE).value : 0);
}

static bool has_inactive_general(const glpr_situation *situation)
{
    for (int32_t i = 0; i < situation->count; i++)
        if (situation->subordinates[i].status == GLPR_INACTIVE &&
            !situation->subordinates[i].is_unit)
            return true;
    return false;
}

static void make_shortlist(const glpr_outlook *outlook, glpr_shortlist *list)
{
    const glpr_situation *situation = outlook->situation;
    const int32_t effort = situation->turns_left ? situation->effort : 0;
    const struct breadth *breadth = &breadths[effort];
    const bool widely = effort && has_inactive_general(situation);
    list->count = 0;
    list->room = widely ? breadth->plans_for_generals : breadth->plans;
    list->margin = widely ? INT32_MAX : (int64_t)breadth->margin * glpr_weight_of(outlook, 0);
    glpr_make_plans(outlook, GALLOPER_NONE, list);
    for (int32_t i = 0; widely && i < outlook->inactive_count; i++)
        if (!outlook->inactive[i].who->due)
            glpr_make_plans(outlook, i, list);
}

static bool are_alike(glpr_intention a, glpr_intention b)
{
    return a.verb == b.verb && a.target == b.target &&
           (a.verb != GALLOPER_VERB_MOVE || glpr_same_place(a.goal, b.goal));
}

/* A plan rides one way only. So he also tries making straight for a general, and thinking again. */
static evaluation evaluate_approach(const planner_state *planner, const glpr_outlook *outlook,
                                    const glpr_recipient *general)
{
    const glpr_situation *situation = outlook->situation;
    glpr_situation next;
    memcpy(&next, situation, glpr_situation_size(situation));
    next.effort--;
    const bool rides =
        outlook->can_move && glpr_situation_approach(&next, outlook->rules, general->place);
    evaluation found = {.first = {.verb = GALLOPER_VERB_MOVE, .goal = next.here}};
    if (glpr_situation_activate(&next, outlook->rules,
                                (int32_t)(general->who - situation->subordinates))) {
        glpr_errand errand = {.recipient = general};
        glpr_errand_stop_at(&errand, outlook, next.here, true);
        found.value = glpr_value_if_sent(outlook, &errand, 0);
        if (!rides)
            found.first =
                (glpr_intention){.verb = GALLOPER_VERB_SEND, .target = general->who->piece};
    } else if (!rides) {
        return (evaluation){.value = INT64_MIN};
    }
    found.value += evaluate(planner, &next, VALUE).value;
    return found;
}

static evaluation weigh(const planner_state *planner, const glpr_situation *situation,
                        question asked)
{
    glpr_outlook outlook;
    glpr_outlook_of(&outlook, planner->worths, planner->game, situation);
    glpr_shortlist list;
    make_shortlist(&outlook, &list);
    const glpr_plan *plans = list.plans;
    const bool approaches = situation->effort == MOST_EFFORT && situation->turns_left &&
                            has_inactive_general(situation);
    while (asked == FIRST_ACTION && !approaches &&
           are_alike(plans[list.count - 1].first, plans[0].first))
        if (!--list.count)
            return (evaluation){.first = plans[0].first};

    const glpr_plan *best = plans;
    int64_t most = INT64_MIN;
    for (int32_t i = 0; i < list.count; i++) {
        const int64_t value =
            value_played_out(planner, situation, &plans[i], glpr_max(situation->effort - 1, 0));
        if (value > most) {
            most = value;
            best = &plans[i];
        }
    }
    /* When those turns come he will make as much effort again, and may do better than that. */
    const int64_t again = asked == VALUE && situation->effort
                              ? value_played_out(planner, situation, best, situation->effort)
                              : most;
    evaluation found = {again > most ? again : most, best->first};
    for (int32_t i = 0; approaches && i < outlook.inactive_count; i++) {
        if (outlook.inactive[i].who->is_unit)
            continue;
        const evaluation approach = evaluate_approach(planner, &outlook, &outlook.inactive[i]);
        if (approach.value > found.value)
            found = approach;
    }
    return found;
}

static evaluation evaluate(const planner_state *planner, const glpr_situation *situation,
                           question asked)
{
    struct answer answer = {.hash = hash_of(situation, asked)};
    if (!look_up(planner, &answer)) {
        answer.evaluation = weigh(planner, situation, asked);
        store(planner, &answer);
    }
    return answer.evaluation;
}

/* What an inactive general would yield */

static int32_t chance_of_heeding(const galloper_rules *rules, const glpr_piece *officer)
{
    if (!rules->adc.inertia)
        return GLPR_CERTAIN;
    const galloper_request request = {.roll = GALLOPER_ROLL_INERTIA,
                                      .personality = officer->is.personality,
                                      .initiative = officer->is.initiative};
    const int32_t sides = glpr_cup_for(rules, request.roll).sides;
    galloper_result result = {.request = request};
    int32_t passes = 0;
    for (result.faces[0] = 1; result.faces[0] <= sides; result.faces[0]++) {
        glpr_resolve(rules, &result);
        passes += result.outcome;
    }
    return GLPR_CERTAIN * passes / sides;
}

/* In each turn that he fails to heed his ADC, all that he would yield slips by a turn. */
static void allow_for_inertia(glpr_output *output, int64_t chance)
{
    int64_t worth = 0;
    for (int32_t turn = 0; turn < GLPR_FIRST_TURNS; turn++) {
        worth += (output->of_turn[turn] - worth) * chance / GLPR_CERTAIN;
        output->of_turn[turn] = (int32_t)worth;
    }
}

/* Each turn's worth is what that turn adds to a game that would otherwise end before it. */
static glpr_output output_of(const planner_state *planner, glpr_situation *situation)
{
    struct answer answer = {.hash = hash_of(situation, OUTPUT)};
    if (look_up(planner, &answer))
        return answer.output;
    situation->depth = DEPTH;
    situation->effort = 1;
    int64_t before = 0;
    for (int32_t turn = 0; turn < GLPR_FIRST_TURNS; turn++) {
        situation->turns_left = turn;
        const int64_t value = evaluate(planner, situation, VALUE).value;
        answer.output.of_turn[turn] =
            (int32_t)(value > before ? (value - before) / (situation->weight - turn) : 0);
        before = value;
    }
    store(planner, &answer);
    return answer.output;
}

static void find_outputs(const planner_state *planner, glpr_situation *situation, int32_t levels)
{
    for (int32_t i = 0; levels && i < situation->count; i++) {
        glpr_subordinate *general = &situation->subordinates[i];
        if (general->is_unit || general->status != GLPR_INACTIVE)
            continue;
        glpr_situation below;
        glpr_situation_on_activation(&below, planner->game, general->piece);
        find_outputs(planner, &below, levels - 1);
        general->output = output_of(planner, &below);
        allow_for_inertia(
            &general->output,
            chance_of_heeding(planner->game->rules, &planner->game->pieces[general->piece]));
    }
}

/* Choosing */

/* Until the dice have moved somebody, the same positions come up in every game. */
static bool is_familiar(const glpr_situation *situation, const galloper_game *game)
{
    for (int32_t i = 0; game->setup->on_map && i < situation->count; i++) {
        const glpr_subordinate *each = &situation->subordinates[i];
        if (!glpr_same_place(each->place, game->setup->pieces[each->piece].is.place))
            return false;
    }
    return !game->rules->chits.end;
}

/* With everybody active, playing on beats his estimates only if it comes near the game's end. */
static void set_effort(glpr_situation *situation, const galloper_game *game)
{
    bool is_inactive = false;
    for (int32_t i = 0; i < situation->count; i++)
        is_inactive |= situation->subordinates[i].status == GLPR_INACTIVE;
    if (!is_inactive && situation->turns_left > GLPR_OPENING)
        return;
    const bool familiar = is_familiar(situation, game);
    situation->effort = familiar ? MOST_EFFORT : 1;
    situation->depth = familiar || is_inactive ? DEPTH : 1;
}

/*
 * Playing on can reorder his plans when one drops out for want of chits. So that he does not waver
 * while he saves up, he first asks what he would have begun with the chits that he has saved.
 */
static glpr_intention steady_choice(const planner_state *planner, glpr_situation *situation)
{
    const glpr_budget budget = situation->budget;
    if (situation->depth)
        situation->budget.chits = glpr_min(budget.points, situation->allowance);
    for (;; situation->budget.chits--) {
        const glpr_intention action = evaluate(planner, situation, FIRST_ACTION).first;
        if (situation->budget.chits <= budget.chits || action.verb == GALLOPER_VERB_SAVE ||
            glpr_cost_of(planner->game->rules, action.verb) > budget.points - budget.chits)
            return action;
    }
}

glpr_intention glpr_planned_intention(glpr_worths *worths, void *cache, const galloper_game *game,
                                      int32_t general, glpr_budget budget)
{
    const planner_state planner = {worths, cache, game};
    glpr_situation situation;
    glpr_situation_of(&situation, game, general, budget);
    find_outputs(&planner, &situation, MOST_LEVELS);
    if (situation.is_opening)
        set_effort(&situation, game);
    return steady_choice(&planner, &situation);
}

bool glpr_plans_to_reroll(glpr_worths *worths, const galloper_game *game)
{
    const galloper_rules *rules = game->rules;
    int64_t gain = 0;
    glpr_gamble again = {0};
    for (int32_t unit = game->state.unit; unit != GALLOPER_NONE;
         unit = glpr_next_unit_in_hand(game, unit)) {
        galloper_result spare;
        const galloper_result *read = glpr_order_read_by(game, unit, &spare);
        again = glpr_gamble_of_order(worths, rules, read->target, read->request.distance);
        gain += again.worth - glpr_worth_of_actions(worths, rules, read->outcome);
    }
    if (glpr_clausewitz_of(game)->division)
        return gain > 0;

    /* A roll that ends his turn, whether this one or the next, loses the orders still to come. */
    int32_t later = -1;
    GLPR_FOR_OWN(game, game->state.officer, own)
        later += glpr_can_be_ordered(&game->pieces[own]);
    const int32_t affordable = glpr_budget_of(game, game->state.officer).points / rules->order.cost;
    const int32_t goes_on = game->rolled.special == GALLOPER_SPECIAL_STOP ? 0 : GLPR_CERTAIN;
    return gain > (int64_t)glpr_min(later, affordable) * (goes_on - again.goes_on);
}
