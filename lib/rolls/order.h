/*
 * The parts of the order roll's rule, which the roll and the commanders share. They avoid branches
 * on the dice and the distance, which no processor could predict.
 */
#ifndef GLPR_ROLLS_ORDER_H
#define GLPR_ROLLS_ORDER_H

#include "rolls/roll.h"

static inline int32_t glpr_order_target(const galloper_rules *rules, int32_t general,
                                        int32_t brigade)
{
    return general + brigade + rules->order.target;
}

static inline int32_t glpr_order_modifier(const galloper_rules *rules, galloper_length distance)
{
    return (distance <= rules->order.touch) * rules->order.attached -
           (distance <= rules->order.free ? 0 : distance / rules->order.step);
}

static inline bool glpr_is_out_of_range(const galloper_rules *rules, galloper_length distance)
{
    return (rules->order.range != 0) & (distance > rules->order.range);
}

/* The two settings are written for 2d6, and keep their distance from the ends. */
static inline bool glpr_is_blunder(const galloper_rules *rules, int32_t natural)
{
    return natural - rules->order.dice.dice <= rules->order.blunder - 2;
}

static inline bool glpr_is_perfect(const galloper_rules *rules, int32_t natural)
{
    const glpr_cup cup = rules->order.dice;
    return cup.dice * cup.sides - natural <= 12 - rules->order.perfect;
}

/* The chart that is read for a roll that beats its target by a margin, or below 0 misses it. */
static inline const glpr_action_chart *glpr_chart_for(const galloper_rules *rules, int32_t margin)
{
    return margin < 0 ? &rules->order.missed : &rules->order.made;
}

/* What such a margin gives. */
static inline struct glpr_action_cell glpr_cell_at(const galloper_rules *rules, int32_t margin)
{
    const glpr_action_chart *chart = glpr_chart_for(rules, margin);
    if (chart->count) {
        const int32_t place = margin < 0 ? -margin - 1 : margin;
        return chart->cells[place < chart->count ? place : chart->count - 1];
    }
    const int32_t actions = rules->order.actions;
    const int64_t lost = (int64_t)(margin < 0 ? -margin : 0) * rules->order.loss;
    return (struct glpr_action_cell){.actions = (uint8_t)(lost < actions ? actions - lost : 0)};
}

/* What a roll in range gives, if it is no blunder. `need` is the target less the modifier. */
static inline struct glpr_action_cell glpr_order_cell(const galloper_rules *rules, int32_t natural,
                                                      int32_t need)
{
    if (glpr_is_perfect(rules, natural))
        return (struct glpr_action_cell){.actions =
                                             (uint8_t)(rules->order.actions + rules->order.bonus)};
    return glpr_cell_at(rules, natural - need);
}

/* By how much a resolved order roll beat its target; below 0, it fell short. */
static inline int32_t glpr_margin_of(const galloper_result *result)
{
    return glpr_total_of(result) + result->modifier - result->target;
}

#endif
