/* The planner in Tricorne Wars, who gets each piece on to the order that is meant for it. */
#include "game/choices.h"
#include "systems/tricorne/rules/marks.h"
#include "systems/tricorne/sim/doctrine.h"

#include <stdlib.h>

/* The last order that reached an officer. */
static const glpr_message *last_message(const galloper_game *game, int32_t officer)
{
    const glpr_tricorne_piece *marks = glpr_tricorne_at(game, officer);
    return marks->pending.order ? &marks->pending : &marks->written;
}

/*
 * A piece is meant to be on its starting order, unless somebody has changed the plan: then on the
 * chief's latest order to it or to an officer above it.
 */
static int32_t aim_of(const galloper_game *game, int32_t piece)
{
    const int32_t chief = game->setup->chiefs[game->pieces[piece].is.side];
    glpr_message aim = {.order = glpr_starting_order(game->setup, piece), .turn = -1};
    for (int32_t above = piece; above != chief; above = game->pieces[above].is.commander) {
        if (glpr_is_unit(game->pieces[above].is.kind))
            continue;
        const glpr_message *message = last_message(game, above);
        if (message->sender == chief && message->turn > aim.turn &&
            message->order != glpr_starting_order(game->setup, above))
            aim = *message;
    }
    return aim.order;
}

/* The order that a piece is on, or will be on if it reads rightly what is pending. */
static int32_t course_of(const galloper_game *game, int32_t piece)
{
    const glpr_tricorne_piece *marks = glpr_tricorne_at(game, piece);
    return marks->pending.order ? marks->pending.order : marks->order;
}

/* A unit is better off with a misread order that is nearer its aim. An officer can be sent his. */
static bool gains_by_order(const galloper_game *game, int32_t officer, int32_t piece)
{
    const int32_t order = glpr_tricorne_at(game, officer)->order;
    const int32_t course = course_of(game, piece);
    if (course == order || !glpr_is_present(&game->pieces[piece]))
        return false;
    const int32_t aim = aim_of(game, piece);
    if (glpr_is_officer(game->pieces[piece].is.kind))
        return order == aim && !glpr_tricorne_at(game, piece)->coming[aim - 1];
    return abs(order - aim) < abs(course - aim) && glpr_needs_order(game, officer, piece);
}

/* The chief's own units never misread, so only his officers can need correcting. */
static galloper_step correct_an_officer(const galloper_game *game)
{
    const int32_t chief = game->state.who;
    for (int32_t index = chief + 1; index < game->setup->chiefs[game->state.side + 1]; index++) {
        const glpr_piece *piece = &game->pieces[index];
        if (glpr_is_unit(piece->is.kind) || piece->adcs_to)
            continue;
        const int32_t aim = aim_of(game, index);
        if (course_of(game, index) == aim)
            continue;
        const galloper_step step = {
            .verb = GALLOPER_VERB_SEND, .piece = chief, .target = index, .value = aim};
        if (glpr_may_choose(game, &step))
            return step;
    }
    return (galloper_step){.verb = GALLOPER_VERB_DONE};
}

/* Whether he can expect to reach more of those in need by rolling again. */
static bool has_too_few_pips(const galloper_game *game, int32_t officer)
{
    const int32_t needed = glpr_count_own(game, officer, gains_by_order);
    /* Worked backward from his last roll, as the fraction `reached` over `rolls`. */
    int32_t reached = 0;
    int32_t rolls = 1;
    for (int32_t left = glpr_rerolls_left(game, &game->pieces[officer], GALLOPER_ROLL_PIPS); left;
         left--) {
        int32_t sum = 0;
        for (int32_t face = 0; face < GLPR_CHART_FACES; face++)
            sum += glpr_max(glpr_min(game->rules->pips.chart[face], needed) * rolls, reached);
        reached = sum;
        rolls *= GLPR_CHART_FACES;
    }
    return glpr_tricorne_at(game, officer)->pips * rolls < reached;
}

galloper_step glpr_tricorne_planned_choice(const galloper_game *game)
{
    const int32_t who = game->state.who;
    if (game->state.stage->reason == GALLOPER_REASON_REROLL)
        return glpr_keep_or_reroll(has_too_few_pips(game, who));
    return glpr_is_chief(&game->pieces[who]) ? correct_an_officer(game)
                                             : glpr_spend_pip(game, gains_by_order);
}
