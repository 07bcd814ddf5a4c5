#include "systems/clausewitz/sim/post.h"

static void survey(const glpr_outlook *outlook, galloper_point place, glpr_post *post)
{
    post->place = place;
    post->orders.count = post->orders.sum = post->gain = post->turns = 0;
    for (int32_t i = 0; i < outlook->brigade_count; i++)
        glpr_rank(&post->orders, glpr_order_from(outlook, &outlook->brigades[i], place));
    post->worth = glpr_worth_of_turn(outlook, &post->orders, outlook->usual);
}

/* The brigades at a post march on, and he with the slowest. They gather those that they pass. */
static void find_gain(const glpr_outlook *outlook, glpr_post *post)
{
    glpr_gamble orders[GLPR_MOST_CONSIDERED];
    const glpr_subordinate *slowest = NULL;
    for (int32_t i = 0; i < outlook->brigade_count; i++) {
        const glpr_recipient *each = &outlook->brigades[i];
        orders[i] = glpr_order_from(outlook, each, post->place);
        if (2 * orders[i].worth > glpr_order_at_hand(outlook, each).worth &&
            (!slowest || each->who->stride < slowest->stride))
            slowest = each->who;
    }
    if (!slowest || !slowest->stride)
        return;

    const galloper_length to_go = glpr_distance(post->place, slowest->goal);
    const int64_t span = glpr_span_of(outlook->rules);
    glpr_ranking later = {0};
    int64_t gains = 0;
    int64_t distances = 0;
    for (int32_t i = 0; i < outlook->brigade_count; i++) {
        const glpr_recipient *each = &outlook->brigades[i];
        const glpr_gamble at_hand = glpr_order_at_hand(outlook, each);
        const int32_t gain = at_hand.worth - orders[i].worth;
        if (gain > orders[i].worth && glpr_same_place(each->who->goal, slowest->goal)) {
            const galloper_length its = glpr_distance(each->place, slowest->goal);
            const galloper_point abreast = glpr_move_toward(slowest->goal, post->place, its);
            if (its < to_go && glpr_distance_squared(abreast, each->place) <= span * span) {
                orders[i] = at_hand;
                gains += gain;
                distances += gain * (to_go - its - span / 2);
            }
        }
        glpr_rank(&later, orders[i]);
    }
    if (!gains)
        return;
    const int32_t turns = glpr_divide_up((int32_t)(distances / gains), slowest->stride);
    post->gain = glpr_worth_of_turn(outlook, &later, outlook->usual) - post->worth;
    post->turns = glpr_min(glpr_max(turns, 1), GLPR_HORIZON);
}

/* The value of riding to a post, from next turn on, and ordering from there ever after. */
static int64_t value_of_post(const glpr_outlook *outlook, const glpr_post *post, int32_t moves)
{
    const glpr_budget usual = outlook->usual;
    const int64_t worth = post->worth;
    const int32_t first_moves = glpr_min(moves, usual.chits);
    const int64_t lost =
        worth -
        glpr_worth_of_turn(outlook, &post->orders, glpr_budget_after(usual, first_moves, 1)) +
        worth * (moves - first_moves) / usual.chits;
    const int64_t gain = post->gain;
    const int64_t gained = gain * glpr_weight_from(outlook, 1 + post->turns) -
                           gain * moves * glpr_weight_of(outlook, 1 + post->turns) / usual.chits;
    return worth * glpr_weight_from(outlook, 1) - lost * glpr_weight_of(outlook, 0) +
           (gained > 0 ? gained : 0);
}

static void consider_post(glpr_outlook *outlook, galloper_point place, int64_t *best)
{
    glpr_post post;
    survey(outlook, place, &post);
    find_gain(outlook, &post);
    const int32_t moves = glpr_divide_up(glpr_distance(outlook->situation->here, place),
                                         outlook->rules->pace.officer);
    const int64_t value = value_of_post(outlook, &post, moves);
    if (value > *best) {
        *best = value;
        outlook->post = post;
    }
}

/* The middle of the brigades that are within some distance of a place. */
static galloper_point middle_near(const glpr_outlook *outlook, galloper_point place, int64_t within)
{
    glpr_group group = {0};
    for (int32_t i = 0; i < outlook->brigade_count; i++)
        if (glpr_distance_squared(place, outlook->brigades[i].place) <= within * within)
            glpr_group_add(&group, outlook->brigades[i].place);
    return glpr_group_middle(&group, place);
}

/* A group pulls its middle away from an outlier, whom this place may still reach. */
static galloper_point between_outliers(const glpr_outlook *outlook)
{
    galloper_point between = outlook->post.place;
    int64_t widest = 0;
    for (int32_t i = 1; i < outlook->brigade_count; i++)
        for (int32_t j = 0; j < i; j++) {
            const galloper_point a = outlook->brigades[i].place;
            const galloper_point b = outlook->brigades[j].place;
            if (glpr_distance_squared(a, b) > widest) {
                widest = glpr_distance_squared(a, b);
                between = glpr_halfway(a, b);
            }
        }
    return between;
}

static bool serves_nearly_all(const glpr_outlook *outlook, const glpr_post *post)
{
    glpr_ranking at_hand = {0};
    for (int32_t i = 0; i < outlook->brigade_count; i++)
        glpr_rank(&at_hand, glpr_order_at_hand(outlook, &outlook->brigades[i]));
    return 32 * post->worth >= 31 * glpr_worth_of_turn(outlook, &at_hand, outlook->usual);
}

/* The middle of them all, unless he does better by keeping to some of them. */
void glpr_choose_post(glpr_outlook *outlook)
{
    const galloper_point here = outlook->situation->here;
    survey(outlook, outlook->can_move ? middle_near(outlook, here, GALLOPER_LONGEST) : here,
           &outlook->post);
    if (!outlook->can_move || serves_nearly_all(outlook, &outlook->post))
        return;

    const int64_t span = glpr_span_of(outlook->rules);
    galloper_point tried[GLPR_MOST_CONSIDERED + 1] = {outlook->post.place};
    int64_t best = INT64_MIN;
    consider_post(outlook, tried[0], &best);
    consider_post(outlook, between_outliers(outlook), &best);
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
    if (!outlook->brigade_count || !outlook->can_move)
        return 0;
    const galloper_rules *rules = outlook->rules;
    const int32_t moves =
        glpr_divide_up(glpr_distance(place, outlook->post.place) - glpr_close_range(rules) / 2,
                       rules->pace.officer);
    /* Other things being equal, he closes up. */
    const int64_t tie_break = 2 * (int64_t)moves;
    if (!outlook->situation->turns_left)
        return -tie_break;
    glpr_post there;
    survey(outlook, place, &there);
    const int64_t staying = (int64_t)there.worth * glpr_weight_from(outlook, 1);
    const int64_t riding = value_of_post(outlook, &outlook->post, glpr_max(moves, 1));
    return (staying > riding ? staying : riding) - tie_break;
}
