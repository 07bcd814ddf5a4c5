#include "sim/clausewitz/outlook.h"

enum {
    CATCHING_UP = 4, /* the turns that a laggard is taken to need */
    OPENING = 5,     /* the turns in which all that matters is to get brigades going */
    FORESIGHT = 3,   /* the turns ahead at which he begins to ride to meet an arrival */
    POST_TURNS = 6   /* for which he counts on a post, since his brigades march on */
};

/* By tape, he takes everybody to be at hand. */
static galloper_point place_of(const galloper_game *game, int32_t piece)
{
    return game->setup->on_map ? game->pieces[piece].is.place : (galloper_point){0, 0};
}

static int32_t target_of(const galloper_game *game, const glpr_piece *unit)
{
    return glpr_order_target(game->rules, game->pieces[unit->is.commander].is.rating,
                             unit->is.rating);
}

/* The worth of the best orders that some means will buy. */
static int32_t worth_of_turn(const glpr_outlook *outlook, const glpr_ranking *ranking,
                             glpr_means means)
{
    if (glpr_can_order_division(outlook->rules, means))
        return ranking->sum;
    return glpr_worth_singly(outlook, ranking, glpr_single_orders(outlook, ranking->count, means));
}

/* Who is in his command */

static int32_t chance_of_heeding(const galloper_rules *rules, const glpr_piece *officer)
{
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

/* Roughly, the worth of a turn of a general's, with that of the generals whom he would wake. */
static int32_t strength_of_general(const glpr_outlook *outlook, int32_t general)
{
    const galloper_game *game = outlook->game;
    const galloper_rules *rules = outlook->rules;
    const int32_t allowance = glpr_allowance_of(rules, &game->pieces[general]);
    int32_t orders = glpr_can_order_division(rules, (glpr_means){allowance, allowance})
                         ? GLPR_MOST_IN_MIND
                         : glpr_cover(allowance, rules->order.cost);
    int32_t brigades_below = 0;
    int32_t strength = 0;
    GLPR_FOR_OWN(game, general, own) {
        const glpr_piece *piece = &game->pieces[own];
        if (piece->presence == GALLOPER_PRESENCE_REMOVED)
            continue;
        if (glpr_is_unit(piece->is.kind) && orders-- > 0) {
            const galloper_length distance =
                glpr_distance(place_of(game, general), place_of(game, own));
            /* He will ride toward it. */
            strength +=
                glpr_worth_of_order(outlook->worths, rules, target_of(game, piece), distance / 2);
        } else if (!piece->is.objectives && !rules->adc.direct) {
            GLPR_FOR_OWN(game, own, below)
                brigades_below++;
        }
    }
    strength += glpr_lesser(brigades_below, GLPR_MOST_IN_MIND) * GLPR_CERTAIN * 3 / 4;
    if (!rules->adc.inertia)
        return strength;
    /* A slow man costs a turn or two, of the many to come. */
    const int32_t chance = chance_of_heeding(rules, &game->pieces[general]);
    return chance ? strength / 4 * (3 * GLPR_CERTAIN + chance) / GLPR_CERTAIN : 0;
}

/* The turns until a piece can be sent to; beyond the horizon if he cannot count on it. */
static int32_t due_in(const galloper_game *game, const glpr_piece *piece)
{
    if (glpr_is_present(piece))
        return 0;
    if (piece->presence == GALLOPER_PRESENCE_REMOVED || piece->is.arrives < 1)
        return GLPR_HORIZON;
    return glpr_greater(piece->is.arrives - game->state.turn, 1);
}

/* A brigade that is still to be ordered is taken to march with most of its actions. */
static void note_brigade(glpr_outlook *outlook, const glpr_charge *unit, int32_t waiting)
{
    const galloper_game *game = outlook->game;
    struct glpr_brigade *brigade = &outlook->brigades[outlook->brigade_count++];
    *brigade = (struct glpr_brigade){unit->place, unit->target, GLPR_USUAL_STRESS, 0, waiting};
    const int32_t own = game->pieces[unit->piece].is.objectives;
    const int32_t objectives = own ? own : game->pieces[outlook->general].is.objectives;
    galloper_point goal;
    if (!game->setup->on_map || !glpr_find_goal(game, unit->place, objectives, &goal) ||
        glpr_same_place(goal, unit->place))
        return;
    brigade->to_go = glpr_distance(unit->place, goal);
    if (waiting != GALLOPER_NONE)
        brigade->place =
            glpr_place_toward(game, unit->piece, goal, (game->rules->order.actions * 3 + 3) / 4);
}

static void note_charge(glpr_outlook *outlook, int32_t index)
{
    const galloper_game *game = outlook->game;
    const glpr_piece *piece = &game->pieces[index];
    const bool is_unit = glpr_is_unit(piece->is.kind);
    const bool sleeps = glpr_needs_activating(game, outlook->general, piece) &&
                        glpr_can_save_for(game, outlook->general, outlook->rules->adc.cost);
    if (!is_unit && !sleeps)
        return;
    glpr_charge charge = {.piece = index,
                          .place = place_of(game, index),
                          .is_unit = is_unit,
                          .target = is_unit ? target_of(game, piece) : 0,
                          .stress = GLPR_USUAL_STRESS,
                          .due = due_in(game, piece)};
    if (charge.due > glpr_lesser(outlook->turns_left, FORESIGHT))
        return;

    if (sleeps && outlook->sleeper_count < GLPR_MOST_IN_MIND) {
        charge.strength = is_unit ? 0 : strength_of_general(outlook, index);
        outlook->sleepers[outlook->sleeper_count++] = charge;
    }
    const bool waits = glpr_can_be_ordered(piece) && outlook->waiting_count < GLPR_MOST_IN_MIND;
    if (is_unit && !charge.due && (sleeps || piece->is.objectives || piece->adcs_to) &&
        outlook->brigade_count < GLPR_MOST_IN_MIND)
        note_brigade(outlook, &charge, waits ? outlook->waiting_count : GALLOPER_NONE);
    if (waits)
        outlook->waiting[outlook->waiting_count++] = charge;
}

/* Where he should be */

static void rank_brigades(const glpr_outlook *outlook, galloper_point from, glpr_ranking *ranking)
{
    ranking->count = ranking->sum = 0;
    for (int32_t i = 0; i < outlook->brigade_count; i++) {
        const struct glpr_brigade *brigade = &outlook->brigades[i];
        glpr_rank(ranking, glpr_worth_between(outlook, from, brigade->place, brigade->target,
                                              brigade->stress));
    }
}

static int32_t moves_between(const glpr_outlook *outlook, galloper_point from, galloper_point to)
{
    return glpr_cover(glpr_distance(from, to), outlook->rules->pace.officer);
}

/* The value of riding to a post, from next turn on, and ordering from there ever after. */
static int64_t value_of_post(const glpr_outlook *outlook, const glpr_ranking *there, int32_t moves)
{
    const glpr_means usual = outlook->usual;
    const int64_t worth = worth_of_turn(outlook, there, usual);
    const int32_t first_moves = glpr_lesser(moves, usual.chits);
    const int64_t lost = worth -
                         worth_of_turn(outlook, there, glpr_means_after(usual, first_moves, 1)) +
                         worth * (moves - first_moves) / usual.chits;
    return worth * glpr_weight_from(outlook, 1) - lost * GLPR_HORIZON;
}

static void consider_post(glpr_outlook *outlook, galloper_point place, int64_t *best)
{
    glpr_ranking there;
    rank_brigades(outlook, place, &there);
    const int64_t worth = worth_of_turn(outlook, &there, outlook->usual);
    const int64_t value = worth * (POST_TURNS * outlook->usual.chits -
                                   glpr_lesser(moves_between(outlook, outlook->here, place),
                                               POST_TURNS * outlook->usual.chits / 2));
    if (value > *best) {
        *best = value;
        outlook->post = place;
        outlook->at_post = there;
    }
}

/* The middle of the brigades that are within some distance of a place. */
static galloper_point middle_near(const glpr_outlook *outlook, galloper_point place, int64_t within)
{
    glpr_crowd crowd = {0};
    for (int32_t i = 0; i < outlook->brigade_count; i++)
        if (glpr_distance_squared(place, outlook->brigades[i].place) <= within * within)
            glpr_crowd_add(&crowd, outlook->brigades[i].place);
    return glpr_crowd_middle(&crowd, place);
}

/* About how far apart two brigades can be, for one place to serve them both. */
static int64_t span_of(const galloper_rules *rules)
{
    const int64_t steps = glpr_greater(rules->order.actions / rules->order.loss, 2) / 2 + 1;
    const int64_t reach = steps * rules->order.step > rules->order.free ? steps * rules->order.step
                                                                        : rules->order.free;
    const int64_t most = rules->order.range ? rules->order.range : GALLOPER_LONGEST;
    return (reach < most ? reach : most) * 3 / 2;
}

/*
 * A brigade that falls behind the others may be lost to him for the rest of the game, so he lays
 * the more stress on it, the farther behind it is and the more turns there are to come.
 */
static void stress_laggards(glpr_outlook *outlook)
{
    int64_t sum = 0;
    for (int32_t i = 0; i < outlook->brigade_count; i++)
        sum += outlook->brigades[i].to_go;
    if (!sum || outlook->game->state.turn <= OPENING)
        return;
    const int64_t mean = sum / outlook->brigade_count;
    const int64_t span = span_of(outlook->rules) * 3 / 4 + 1;
    /* He reckons three eighths of what it would be worth once it had caught up. */
    const int64_t most =
        GLPR_USUAL_STRESS * glpr_weight_from(outlook, CATCHING_UP) * 3 / (8 * GLPR_HORIZON);
    for (int32_t i = 0; i < outlook->brigade_count; i++) {
        struct glpr_brigade *brigade = &outlook->brigades[i];
        const int64_t lag = brigade->to_go - mean;
        if (lag <= 0)
            continue;
        brigade->stress += (int32_t)(lag < span ? most * lag / span : most);
        if (brigade->waiting != GALLOPER_NONE)
            outlook->waiting[brigade->waiting].stress = brigade->stress;
    }
}

/* The middle of them all, unless he does much better by keeping to some of them. */
static void choose_post(glpr_outlook *outlook)
{
    outlook->post = outlook->here;
    if (!glpr_generals_can_move(outlook->game) || !outlook->brigade_count) {
        rank_brigades(outlook, outlook->here, &outlook->at_post);
        return;
    }
    int64_t best = -1;
    consider_post(outlook, middle_near(outlook, outlook->here, GALLOPER_LONGEST), &best);
    int32_t on_the_spot = 0;
    for (int32_t i = 0; i < outlook->brigade_count; i++)
        on_the_spot +=
            glpr_worth_of_order(outlook->worths, outlook->rules, outlook->brigades[i].target, 0) *
            outlook->brigades[i].stress / GLPR_USUAL_STRESS;
    if (8 * outlook->at_post.sum >= 7 * on_the_spot)
        return;
    const int64_t span = span_of(outlook->rules);
    galloper_point tried[GLPR_MOST_IN_MIND + 1] = {outlook->post};
    for (int32_t i = 0, count = 1; i < outlook->brigade_count; i++) {
        tried[count] = middle_near(outlook, outlook->brigades[i].place, span);
        int32_t first = 0;
        while (!glpr_same_place(tried[first], tried[count]))
            first++;
        if (first == count)
            consider_post(outlook, tried[count++], &best);
    }
}

int64_t glpr_value_of_place(const glpr_outlook *outlook, galloper_point place)
{
    if (!outlook->brigade_count || !glpr_generals_can_move(outlook->game))
        return 0;
    const galloper_rules *rules = outlook->rules;
    const int32_t moves = glpr_cover(glpr_distance(place, outlook->post) - glpr_earshot(rules) / 2,
                                     rules->pace.officer);
    /* Other things being equal, he closes up. */
    const int64_t trifle = 2 * (int64_t)moves;
    if (!outlook->turns_left)
        return -trifle;
    glpr_ranking there;
    rank_brigades(outlook, place, &there);
    const int64_t staying =
        (int64_t)worth_of_turn(outlook, &there, outlook->usual) * glpr_weight_from(outlook, 1);
    const int64_t riding = value_of_post(outlook, &outlook->at_post, glpr_greater(moves, 1));
    return (staying > riding ? staying : riding) - trifle;
}

int64_t glpr_value_of_points(const glpr_outlook *outlook, int32_t points)
{
    glpr_means means = outlook->usual;
    means.points += glpr_lesser(points, outlook->rules->chits.carry);
    if (means.points == outlook->usual.points)
        return 0;
    const int32_t gain = worth_of_turn(outlook, &outlook->at_post, means) - outlook->turn_at_post;
    return (int64_t)gain * glpr_weight_of(outlook, 1);
}

/* What later turns will do for those who still sleep */

static void weigh_sleepers(glpr_outlook *outlook)
{
    const galloper_rules *rules = outlook->rules;
    const glpr_means usual = outlook->usual;
    int32_t awake = outlook->at_post.count;
    for (int32_t i = 0; i < outlook->sleeper_count; i++) {
        glpr_charge *sleeper = &outlook->sleepers[i];
        if (!sleeper->is_unit)
            continue;
        const int32_t at_post = glpr_worth_between(outlook, outlook->post, sleeper->place,
                                                   sleeper->target, sleeper->stress);
        const int32_t at_hand = glpr_worth_of_order(outlook->worths, rules, sleeper->target, 0);
        sleeper->strength = (3 * at_post + at_hand) / 4;
        awake -= at_post && !sleeper->due;
    }
    outlook->room = glpr_can_order_division(rules, usual)
                        ? GLPR_MOST_IN_MIND
                        : glpr_cover(usual.points, rules->order.cost) - awake;
    outlook->spare = usual.points - glpr_cost_of_orders(rules, outlook->at_post.count);
    outlook->adcs_a_turn = glpr_greater(outlook->spare / rules->adc.cost, 1);
    outlook->adc_price =
        outlook->turn_at_post -
        worth_of_turn(outlook, &outlook->at_post, glpr_means_after(usual, 1, rules->adc.cost));
}

void glpr_outlook_of(glpr_outlook *outlook, glpr_worths *worths, const galloper_game *game,
                     int32_t general)
{
    const galloper_rules *rules = game->rules;
    const int32_t allowance = glpr_greater(glpr_clausewitz_at(game, general)->allowance, 1);
    const int32_t cheapest = glpr_cost_of_orders(rules, 1);
    outlook->game = game;
    outlook->rules = rules;
    outlook->worths = worths;
    outlook->general = general;
    outlook->no_blunder = glpr_chance_of_no_blunder(worths, rules);
    outlook->here = place_of(game, general);
    outlook->earshot_squared = (int64_t)glpr_earshot(rules) * glpr_earshot(rules);
    outlook->turns_left = GLPR_HORIZON - 1;
    if (rules->turns)
        outlook->turns_left = glpr_lesser(outlook->turns_left, rules->turns - game->state.turn);
    outlook->usual = (glpr_means){
        glpr_can_save_for(game, general, cheapest) ? glpr_greater(allowance, cheapest) : allowance,
        allowance};

    outlook->waiting_count = outlook->sleeper_count = outlook->brigade_count = 0;
    GLPR_FOR_CHARGES(game, general, index)
        note_charge(outlook, index);
    stress_laggards(outlook);
    choose_post(outlook);
    outlook->turn_at_post = worth_of_turn(outlook, &outlook->at_post, outlook->usual);
    if (outlook->sleeper_count)
        weigh_sleepers(outlook);
}
