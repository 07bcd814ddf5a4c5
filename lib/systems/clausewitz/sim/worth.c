#include "systems/clausewitz/sim/worth.h"

static int32_t most_in(const glpr_action_chart *chart, int32_t most)
{
    for (int32_t i = 0; i < chart->count; i++)
        most = chart->cells[i].actions > most ? chart->cells[i].actions : most;
    return most;
}

int32_t glpr_full_actions(const galloper_rules *rules)
{
    return most_in(&rules->order.made, glpr_cell_at(rules, 0).actions);
}

static void begin(glpr_worths *worths, const galloper_rules *rules)
{
    if (worths->rolls)
        return;
    const glpr_cup cup = rules->order.dice;
    worths->rolls = worths->totals = worths->ways[0] = 1;
    for (int32_t die = 0; die < cup.dice; die++) {
        worths->rolls *= cup.sides;
        worths->totals += cup.sides - 1;
        for (int32_t total = worths->totals - 1; total > 0; total--)
            for (int32_t more = 1; more < cup.sides && more <= total; more++)
                worths->ways[total] = (int16_t)(worths->ways[total] + worths->ways[total - more]);
    }
    const int32_t perfect = rules->order.actions + rules->order.bonus;
    worths->most_actions = most_in(&rules->order.made, most_in(&rules->order.missed, perfect));
}

/* Acting is nearly everything. A full set of actions adds a sixteenth. */
int32_t glpr_worth_of_actions(glpr_worths *worths, const galloper_rules *rules, int32_t actions)
{
    begin(worths, rules);
    return actions ? GLPR_CERTAIN + GLPR_CERTAIN / 16 * actions / worths->most_actions : 0;
}

void glpr_worths_fill(glpr_worths *worths, const galloper_rules *rules, int32_t place)
{
    begin(worths, rules);
    const int32_t lowest = rules->order.dice.dice;
    int32_t worth = 0;
    int32_t safe = 0;
    for (int32_t total = 0; total < worths->totals; total++) {
        if (glpr_is_blunder(rules, lowest + total))
            continue;
        const struct glpr_action_cell cell =
            glpr_order_cell(rules, lowest + total, lowest + place - GLPR_NEEDS_BELOW);
        worth += worths->ways[total] * glpr_worth_of_actions(worths, rules, cell.actions);
        safe += cell.stops ? 0 : worths->ways[total];
    }
    worths->by_need[place] = (struct glpr_kept_gamble){
        (int16_t)(worth / worths->rolls + 1), (int16_t)(GLPR_CERTAIN * safe / worths->rolls)};
}
