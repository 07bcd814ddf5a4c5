/* What the simulator measures in Tricorne Wars, and its part of the system. */
#include "sim/observer.h"
#include "systems/tricorne/rules/marks.h"
#include "systems/tricorne/sim/doctrine.h"

/* An officer's rolls against inertia. */
typedef struct officer_notes {
    bool has_rolled;
    int32_t failures; /* for the order that he has pending */
} officer_notes;

static officer_notes *notes_on(const glpr_observer *observer, int32_t officer)
{
    return &((officer_notes *)observer->notes)[officer];
}

static uint64_t measures(const glpr_setup *setup)
{
    (void)setup;
    return GLPR_MEASURE(ROLLOFFS) | GLPR_MEASURE(OBEDIENCE) | GLPR_MEASURE(MISREAD) |
           GLPR_MEASURE(PIPS) | GLPR_MEASURE(NEEDED) | GLPR_MEASURE(SHORT);
}

/* Adds to one of a measure's cells, for an officer and for his side. */
static void add_for(const glpr_observer *observer, const galloper_game *game, int32_t officer,
                    galloper_measure measure, int32_t cell, glpr_yield more)
{
    glpr_yields_add(&observer->of_side[measure][game->pieces[officer].is.side][cell], &more, 1);
    if (observer->layout->slots[officer] != GALLOPER_NONE)
        glpr_yields_add(&glpr_cells_of_piece(observer, measure, officer)[cell], &more, 1);
}

/* Counts one case toward a mean or a share. */
static void count_case(const glpr_observer *observer, const galloper_game *game, int32_t officer,
                       galloper_measure measure, int32_t value)
{
    add_for(observer, game, officer, measure, 0, (glpr_yield){(uint64_t)value, 1});
}

/* A distribution's cases are counted in its first bin, and copied to the rest at the end. */
static void count_case_to_bin(const glpr_observer *observer, const galloper_game *game,
                              int32_t officer, galloper_measure measure)
{
    add_for(observer, game, officer, measure, 1, (glpr_yield){0, 1});
}

static void count_bin(const glpr_observer *observer, const galloper_game *game, int32_t officer,
                      galloper_measure measure, int32_t value)
{
    const glpr_tally_section *section = &observer->layout->sections[measure];
    /* The umpire may have changed pips.chart since the bins were laid out. */
    if (value < section->first_bin)
        return;
    add_for(observer, game, officer, measure,
            glpr_min(1 + value - section->first_bin, section->bins), (glpr_yield){1, 0});
}

/*
 * The mean delay is the turns waited, over the orders heeded. Every failed roll is such a turn,
 * whatever becomes of its order, or only the quick ones would count. A ride counts once for each
 * order heeded, since it would be no longer for having been made in vain.
 */

static void count_wait(const glpr_observer *observer, const galloper_game *game, int32_t officer,
                       int32_t turns)
{
    add_for(observer, game, officer, GALLOPER_MEASURE_OBEDIENCE, 0,
            (glpr_yield){(uint64_t)turns, 0});
}

static void start_counting(glpr_observer *observer, const galloper_game *game)
{
    for (int32_t piece = 0; piece < game->piece_count; piece++)
        if (glpr_is_officer(game->pieces[piece].is.kind) &&
            glpr_tricorne_at(game, piece)->pending.order)
            count_case_to_bin(observer, game, piece, GALLOPER_MEASURE_OBEDIENCE);
}

static void count_dispatch(glpr_observer *observer, const galloper_game *game,
                           const glpr_event *event)
{
    if (glpr_is_officer(game->pieces[event->target].is.kind))
        count_case_to_bin(observer, game, event->target, GALLOPER_MEASURE_OBEDIENCE);
}

static void count_roll(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    const galloper_result *rolled = &game->rolled;
    if (rolled->request.roll == GALLOPER_ROLL_INTERPRET) {
        count_case(observer, game, event->piece, GALLOPER_MEASURE_MISREAD,
                   rolled->outcome != rolled->request.order);
    } else if (rolled->request.roll == GALLOPER_ROLL_INERTIA) {
        notes_on(observer, event->piece)->has_rolled = true;
        notes_on(observer, event->piece)->failures += !rolled->outcome;
        count_wait(observer, game, event->piece, !rolled->outcome);
    }
}

/* For an officer whose order is pending no longer. */
static void forget_failures(glpr_observer *observer, const galloper_game *game,
                            const glpr_event *event)
{
    (void)game;
    notes_on(observer, event->piece)->failures = 0;
}

static void count_heed(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    const int32_t ride = event->value - notes_on(observer, event->piece)->failures;
    forget_failures(observer, game, event);
    count_case(observer, game, event->piece, GALLOPER_MEASURE_OBEDIENCE, ride);
    count_bin(observer, game, event->piece, GALLOPER_MEASURE_OBEDIENCE, event->value);
}

/* An officer whom no order reached in time must not make his side look quicker. */
static void finish_counting(glpr_observer *observer, const galloper_game *game)
{
    for (int32_t i = 0; i < game->state.rides.end; i++) {
        const glpr_adc *adc = &game->adcs[i];
        if (glpr_is_officer(game->pieces[adc->to].is.kind) &&
            !notes_on(observer, adc->to)->has_rolled)
            count_wait(observer, game, adc->to, game->state.turn + 1 - adc->message.turn);
    }
}

static void count_pips(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    const int32_t needed = glpr_count_own(game, event->piece, glpr_needs_order);
    if (!needed)
        return;
    count_case(observer, game, event->piece, GALLOPER_MEASURE_PIPS, event->value);
    count_case_to_bin(observer, game, event->piece, GALLOPER_MEASURE_PIPS);
    count_bin(observer, game, event->piece, GALLOPER_MEASURE_PIPS, event->value);
    count_case(observer, game, event->piece, GALLOPER_MEASURE_NEEDED, needed);
    count_case(observer, game, event->piece, GALLOPER_MEASURE_SHORT, event->value < needed);
}

static const char *why_inert(const galloper_rules *rules, galloper_commander commander)
{
    if (commander != GALLOPER_COMMANDER_PLANNER || rules->inertia.opening)
        return NULL;
    return "the planner sends no orders, since every officer starts on the right one; to test "
           "obedience, give them orders in the roster and set inertia.opening=on, or use the "
           "standard commander alone";
}

const glpr_simulator glpr_tricorne_simulator = {
    .choose = glpr_tricorne_choose,
    .propose = glpr_tricorne_propose,
    .march = glpr_tricorne_march,
    .marches_after = ~GLPR_TRICORNE_ENDS_MARCHING,
    .marches_before_dice = GLPR_EVENT(PIPS) | GLPR_EVENT(PLACE) | GLPR_EVENT(NOTE),
    .measures = measures,
    .activity = GALLOPER_MEASURE_OBEDIENCE,
    .why_inert = why_inert,
    .counters =
        {
            [GALLOPER_EVENT_SEND] = count_dispatch,
            [GALLOPER_EVENT_PASS] = count_dispatch,
            [GALLOPER_EVENT_ROLL] = count_roll,
            [GALLOPER_EVENT_SUPERSEDE] = forget_failures,
            [GALLOPER_EVENT_RESTORE] = forget_failures,
            [GALLOPER_EVENT_HEED] = count_heed,
            [GALLOPER_EVENT_PIPS] = count_pips,
        },
    .piece_notes_size = sizeof(officer_notes),
    .start_counting = start_counting,
    .finish_counting = finish_counting,
};
