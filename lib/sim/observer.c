#include "sim/observer.h"

#include "game/clausewitz.h"
#include "sim/commander.h"

#include <string.h>

static glpr_yield *cells_of(const glpr_observer *observer, galloper_measure measure,
                            int32_t subject)
{
    return &observer->cells[glpr_extent_at(observer->layout->blocks[measure].cells, subject)];
}

static void note_first(const glpr_observer *observer, galloper_measure measure, int32_t subject,
                       int32_t turn)
{
    glpr_yield *cell = cells_of(observer, measure, subject);
    if (!cell->y)
        *cell = (glpr_yield){(uint64_t)turn, 1};
}

static void add(const glpr_observer *observer, galloper_measure measure, int32_t side, int32_t turn,
                int32_t amount)
{
    cells_of(observer, measure, side)[turn].x += (uint64_t)amount;
}

/* Counts one case with a value, for an officer and for his side. */
static void note_case(const glpr_observer *observer, galloper_measure measure,
                      const glpr_event *event, int32_t value)
{
    const glpr_block *block = &observer->layout->blocks[measure];
    const int32_t bin =
        value - block->first_bin < block->bins ? value - block->first_bin : block->bins - 1;
    const int32_t subjects[] = {event->side, block->sides + observer->layout->slots[event->piece]};
    for (int32_t i = 0; i < GLPR_COUNT(subjects); i++) {
        glpr_yield *cells = cells_of(observer, measure, subjects[i]);
        cells[0].x += (uint64_t)value;
        cells[0].y++;
        if (block->bins)
            cells[1 + bin].x++;
    }
}

static void note_if_active(const glpr_observer *observer, const galloper_game *game, int32_t piece)
{
    if (glpr_is_active(&game->pieces[piece]) && !glpr_is_chief(&game->pieces[piece]))
        note_first(observer, GALLOPER_MEASURE_ACTIVATED, observer->layout->slots[piece],
                   game->state.turn);
}

static void note_arrival(glpr_observer *observer, const galloper_game *game, int32_t index)
{
    const glpr_piece *piece = &game->pieces[index];
    if (glpr_is_tricorne(game->rules) || !glpr_is_present(piece))
        return;
    observer->brigades[piece->is.side] += glpr_is_unit(piece->is.kind);
    note_if_active(observer, game, index);
}

static void note_if_on_objective(const glpr_observer *observer, const galloper_game *game,
                                 int32_t index)
{
    const glpr_piece *piece = &game->pieces[index];
    if (!cells_of(observer, GALLOPER_MEASURE_FIRST_OBJECTIVE, piece->is.side)->y &&
        glpr_is_unit(piece->is.kind) && glpr_is_on_objective(game, piece))
        note_first(observer, GALLOPER_MEASURE_FIRST_OBJECTIVE, piece->is.side, game->state.turn);
}

static void note_roll(const glpr_observer *observer, const galloper_game *game,
                      const glpr_event *event)
{
    const galloper_result *rolled = &game->rolled;
    const int32_t turn = game->state.turn;
    /* A division order has an event for each unit, but is one roll. The muster is in no turn. */
    if (event != game->events || !turn)
        return;
    if (rolled->request.roll != GALLOPER_ROLL_ROLLOFF) {
        add(observer, GALLOPER_MEASURE_ROLLS, event->side, turn, 1);
        if (rolled->request.roll == GALLOPER_ROLL_INTERPRET)
            note_case(observer, GALLOPER_MEASURE_MISREAD, event,
                      rolled->outcome != rolled->request.order);
        return;
    }
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        add(observer, GALLOPER_MEASURE_ROLLS, side, turn, 1);
        cells_of(observer, GALLOPER_MEASURE_ROLLOFFS, side)->x += rolled->outcome == side;
        cells_of(observer, GALLOPER_MEASURE_ROLLOFFS, side)->y += rolled->outcome != GALLOPER_NONE;
    }
}

static void note_actions(const glpr_observer *observer, const galloper_game *game,
                         const glpr_event *event)
{
    const int32_t turn = game->state.turn;
    add(observer, GALLOPER_MEASURE_ACTIONS, event->side, turn, event->value);
    add(observer, GALLOPER_MEASURE_ACTING, event->side, turn, event->value > 0);
    if (event->value)
        note_first(observer, GALLOPER_MEASURE_FIRST_ACTION, event->side, turn);
    note_if_on_objective(observer, game, event->target);
}

/* Only a new turn or a new objective gives an idle general work, so he is not asked till then. */
static void note_save(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    if (observer->idler[event->side] != event->piece && glpr_has_work(game, event->piece))
        return;
    observer->idler[event->side] = event->piece;
    add(observer, GALLOPER_MEASURE_IDLE, event->side, 0, 1);
}

static void note_pips(const glpr_observer *observer, const galloper_game *game,
                      const glpr_event *event)
{
    const int32_t needed = glpr_count_needing_order(game, event->piece);
    if (!needed)
        return;
    note_case(observer, GALLOPER_MEASURE_PIPS, event, event->value);
    note_case(observer, GALLOPER_MEASURE_NEEDED, event, needed);
    note_case(observer, GALLOPER_MEASURE_SHORT, event, event->value < needed);
}

static void note_event(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    switch (event->kind) {
    case GALLOPER_EVENT_DRAW:
        /* After a roll-off, the first chit is taken without a draw. */
        add(observer, GALLOPER_MEASURE_DRAWS, event->side, game->state.turn, event == game->events);
        break;
    case GALLOPER_EVENT_SAVE:
        note_save(observer, game, event);
        break;
    case GALLOPER_EVENT_ROLL:
        note_roll(observer, game, event);
        break;
    case GALLOPER_EVENT_ACTIONS:
        note_actions(observer, game, event);
        break;
    case GALLOPER_EVENT_PLACE:
        if (!glpr_is_tricorne(game->rules))
            note_if_on_objective(observer, game, event->piece);
        break;
    case GALLOPER_EVENT_ENTER:
        note_arrival(observer, game, event->piece);
        break;
    case GALLOPER_EVENT_FILL:
        observer->idler[event->side] = GALLOPER_NONE;
        cells_of(observer, GALLOPER_MEASURE_ACTING, event->side)[game->state.turn].y =
            (uint64_t)observer->brigades[event->side];
        break;
    case GALLOPER_EVENT_OBJECTIVE:
        observer->idler[event->side] = GALLOPER_NONE;
        note_if_active(observer, game, event->target);
        GLPR_FOR_OWN(game, event->target, own)
            note_if_active(observer, game, own);
        break;
    case GALLOPER_EVENT_BLUNDER:
        add(observer, GALLOPER_MEASURE_BLUNDERS, event->side, 0, 1);
        add(observer, GALLOPER_MEASURE_LAPSED, event->side, 0, event->value);
        break;
    case GALLOPER_EVENT_LAPSE:
        add(observer, GALLOPER_MEASURE_LAPSED, event->side, 0, event->value);
        break;
    case GALLOPER_EVENT_DISCARD:
        add(observer, GALLOPER_MEASURE_DISCARDED, event->side, 0, 1);
        break;
    case GALLOPER_EVENT_HEED:
        note_case(observer, GALLOPER_MEASURE_OBEDIENCE, event, event->value);
        break;
    case GALLOPER_EVENT_PIPS:
        note_pips(observer, game, event);
        break;
    default:
        break;
    }
}

void glpr_observe_start(glpr_observer *observer, const galloper_game *game)
{
    memset(observer->cells, 0, (size_t)observer->layout->cells * sizeof *observer->cells);
    observer->brigades[0] = observer->brigades[1] = 0;
    for (int32_t piece = 0; piece < game->piece_count; piece++)
        note_arrival(observer, game, piece);
}

void glpr_observe_step(glpr_observer *observer, const galloper_game *game)
{
    for (int32_t i = 0; i < game->event_count; i++)
        note_event(observer, game, &game->events[i]);
}

/* Fills in what follows from the rest: a game's totals, and the denominators. */
static void complete(const glpr_block *block, glpr_yield *cells)
{
    for (int32_t bin = 1; bin <= block->bins; bin++) {
        if (block->tracking == GLPR_TRACK_BY_TURN) {
            cells[0].x += cells[bin].x;
            cells[0].y += cells[bin].y;
        } else {
            cells[bin].y = cells[0].y;
        }
    }
    for (int32_t bin = 0; block->is_per_game && bin <= block->bins; bin++)
        cells[bin].y = 1;
}

static bool add_ratio(glpr_yield cell, uint64_t *sums)
{
    const uint64_t terms[GLPR_SUMS] = {cell.x, cell.y, cell.x * cell.x, cell.x * cell.y,
                                       cell.y * cell.y};
    bool fits = (cell.x | cell.y) <= UINT32_MAX;
    for (int32_t i = 0; i < GLPR_SUMS; i++) {
        sums[i] += terms[i];
        fits &= sums[i] >= terms[i];
    }
    return fits;
}

bool glpr_observe_end(glpr_observer *observer, const galloper_game *game, uint64_t *words)
{
    /* Points that are still saved lapse with the game. */
    for (int32_t piece = 0; piece < game->piece_count; piece++)
        if (game->pieces[piece].points)
            add(observer, GALLOPER_MEASURE_LAPSED, game->pieces[piece].is.side, 0,
                game->pieces[piece].points);

    bool fits = true;
    for (galloper_measure measure = 1; measure <= GLPR_LAST_MEASURE; measure++) {
        const glpr_block *block = &observer->layout->blocks[measure];
        for (int32_t subject = 0; subject < block->subjects; subject++) {
            glpr_yield *cells = cells_of(observer, measure, subject);
            uint64_t *sums = &words[glpr_extent_at(block->words, subject)];
            if (block->tracking == GLPR_TRACK_FIRST_TURN) {
                sums[cells->x] += cells->y;
                continue;
            }
            complete(block, cells);
            for (int32_t bin = 0; bin <= block->bins; bin++, sums += GLPR_SUMS)
                fits &= add_ratio(cells[bin], sums);
        }
    }
    return fits;
}
