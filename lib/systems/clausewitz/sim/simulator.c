/* What the simulator measures in Clausewitz, and its part of the system. */
#include "sim/observer.h"
#include "systems/clausewitz/sim/doctrine.h"

typedef struct notes {
    int32_t idle[GLPR_SIDES]; /* the last general who was found to have nothing to do */
} notes;

static uint64_t measures(const glpr_setup *setup)
{
    return GLPR_MEASURE(ACTING) | GLPR_MEASURE(ACTED) | GLPR_MEASURE(ACTIONS) | GLPR_MEASURE(USED) |
           GLPR_MEASURE(BRIGADE_ACTIONS) | GLPR_MEASURE(DRAWS) | GLPR_MEASURE(FIRST_ACTION) |
           GLPR_MEASURE(ACTIVATED) | GLPR_MEASURE(BLUNDERS) | GLPR_MEASURE(IDLE) |
           GLPR_MEASURE(LAPSED) | GLPR_MEASURE(DISCARDED) |
           (setup->on_map ? GLPR_MEASURE(FIRST_OBJECTIVE) : 0) |
           (setup->rules.chits.rolloff ? GLPR_MEASURE(ROLLOFFS) : 0);
}

static void forget_idle(const glpr_observer *observer, int32_t side)
{
    ((notes *)observer->notes)->idle[side] = GALLOPER_NONE;
}

/* Activation and objectives */

static void count_if_active(const glpr_observer *observer, const galloper_game *game, int32_t piece)
{
    if (glpr_is_active(&game->pieces[piece]) && !glpr_is_chief(&game->pieces[piece]))
        glpr_count_first_turn(observer,
                              glpr_cells_of_piece(observer, GALLOPER_MEASURE_ACTIVATED, piece));
}

static void take_stock(glpr_observer *observer, const galloper_game *game)
{
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        forget_idle(observer, side);
    for (int32_t piece = 0; piece < game->piece_count; piece++)
        count_if_active(observer, game, piece);
}

static void count_entry(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    forget_idle(observer, event->side);
    count_if_active(observer, game, event->piece);
}

static void count_objective(glpr_observer *observer, const galloper_game *game,
                            const glpr_event *event)
{
    forget_idle(observer, event->side);
    count_if_active(observer, game, event->target);
    GLPR_FOR_OWN(game, event->target, own)
        count_if_active(observer, game, own);
}

/* For a piece that has moved, or a unit that has been ordered where it stands. */
static void count_if_on_objective(glpr_observer *observer, const galloper_game *game,
                                  const glpr_event *event)
{
    glpr_yield *first = observer->of_side[GALLOPER_MEASURE_FIRST_OBJECTIVE][event->side];
    if (first->y)
        return;
    const glpr_piece *piece =
        &game->pieces[event->kind == GALLOPER_EVENT_PLACE ? event->piece : event->target];
    if (glpr_is_unit(piece->is.kind) && glpr_is_on_objective(game, piece))
        glpr_count_first_turn(observer, first);
}

/* Chits and points */

static void expect_work(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    (void)game;
    forget_idle(observer, event->side);
}

/* After a roll-off, the first chit is taken without a draw. */
static void count_draw(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    glpr_count_in_turn(observer, GALLOPER_MEASURE_DRAWS, event->side, event == game->events);
}

static void count_discard(glpr_observer *observer, const galloper_game *game,
                          const glpr_event *event)
{
    (void)game;
    glpr_count_in_game(observer, GALLOPER_MEASURE_DISCARDED, event->side, 1);
}

static bool has_work(const galloper_game *game, int32_t general)
{
    GLPR_FOR_SUBORDINATES(game, general, index) {
        const glpr_piece *piece = &game->pieces[index];
        if (glpr_can_be_ordered(piece) ||
            (glpr_is_present(piece) && glpr_needs_activating(game, general, piece)))
            return true;
    }
    return false;
}

GLPR_NOINLINE static void count_if_idle(glpr_observer *observer, const galloper_game *game,
                                        const glpr_event *event)
{
    if (has_work(game, event->piece))
        return;
    ((notes *)observer->notes)->idle[event->side] = event->piece;
    glpr_count_in_game(observer, GALLOPER_MEASURE_IDLE, event->side, 1);
}

/* An idle general is not asked again until something happens that could give him work. */
static void count_save(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    if (((notes *)observer->notes)->idle[event->side] == event->piece)
        glpr_count_in_game(observer, GALLOPER_MEASURE_IDLE, event->side, 1);
    else
        count_if_idle(observer, game, event);
}

static void count_lapse(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    (void)game;
    glpr_count_in_game(observer, GALLOPER_MEASURE_LAPSED, event->side, event->value);
}

static void count_blunder(glpr_observer *observer, const galloper_game *game,
                          const glpr_event *event)
{
    glpr_count_in_game(observer, GALLOPER_MEASURE_BLUNDERS, event->side, 1);
    count_lapse(observer, game, event);
}

/* Points that are still saved lapse with the game. */
static void finish_counting(glpr_observer *observer, const galloper_game *game)
{
    for (int32_t piece = 0; piece < game->piece_count; piece++)
        glpr_count_in_game(observer, GALLOPER_MEASURE_LAPSED, game->pieces[piece].is.side,
                           glpr_clausewitz_at(game, piece)->points);
}

const glpr_simulator glpr_clausewitz_simulator = {
    .choose = glpr_clausewitz_choose,
    .propose = glpr_clausewitz_propose,
    .march = glpr_clausewitz_march,
    .marches_after = ~GLPR_CLAUSEWITZ_ENDS_MARCHING,
    .memory_size = glpr_clausewitz_memory_size,
    .measures = measures,
    .activity = GALLOPER_MEASURE_ACTIONS,
    .counters =
        {
            [GALLOPER_EVENT_ENTER] = count_entry,
            [GALLOPER_EVENT_OBJECTIVE] = count_objective,
            [GALLOPER_EVENT_ACTIONS] = count_if_on_objective,
            [GALLOPER_EVENT_PLACE] = count_if_on_objective,
            [GALLOPER_EVENT_FILL] = expect_work,
            [GALLOPER_EVENT_LOST] = expect_work,
            [GALLOPER_EVENT_DRAW] = count_draw,
            [GALLOPER_EVENT_DISCARD] = count_discard,
            [GALLOPER_EVENT_SAVE] = count_save,
            [GALLOPER_EVENT_LAPSE] = count_lapse,
            [GALLOPER_EVENT_BLUNDER] = count_blunder,
            [GALLOPER_EVENT_STOP] = count_lapse,
        },
    .notes_size = sizeof(notes),
    .take_stock = take_stock,
    .finish_counting = finish_counting,
};
