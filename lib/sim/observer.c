#include "sim/observer.h"

#include <stdlib.h>
#include <string.h>

static glpr_yield *cells_of(const glpr_observer *observer, galloper_measure measure,
                            int32_t subject)
{
    return &observer->cells[glpr_extent_at(observer->layout->sections[measure].cells, subject)];
}

static glpr_yield *this_turn(const glpr_observer *observer, galloper_measure measure, int32_t side)
{
    return &observer->of_side[measure][side][observer->bin];
}

/* Its own counters */

static void count_turn(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    (void)game;
    (void)event;
    observer->bin += observer->bin <= observer->layout->sections[GALLOPER_MEASURE_ROLLS].bins;
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        this_turn(observer, GALLOPER_MEASURE_ACTING, side)->y +=
            (uint64_t)observer->units_present[side];
}

static void count_unit(glpr_observer *observer, int32_t unit, int32_t side)
{
    observer->units_present[side]++;
    this_turn(observer, GALLOPER_MEASURE_ACTED, side)->y += !observer->units[unit].has_come;
    observer->units[unit].has_come = true;
}

static void count_entry(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    if (!glpr_is_unit(game->pieces[event->piece].is.kind))
        return;
    count_unit(observer, event->piece, event->side);
    /* A turn's units are those that it begins with. */
    this_turn(observer, GALLOPER_MEASURE_ACTING, event->side)->y +=
        game->events->kind == GALLOPER_EVENT_TURN;
}

static void take_stock(glpr_observer *observer, const galloper_game *game)
{
    memset(observer->units_present, 0, sizeof observer->units_present);
    for (int32_t index = 0; index < game->piece_count; index++) {
        const glpr_piece *piece = &game->pieces[index];
        if (glpr_is_unit(piece->is.kind) && glpr_is_present(piece))
            count_unit(observer, index, piece->is.side);
    }
    if (observer->simulator->take_stock)
        observer->simulator->take_stock(observer, game);
}

static void count_change(glpr_observer *observer, const galloper_game *game,
                         const glpr_event *event)
{
    if (event == game->events || event[-1].kind != event->kind)
        take_stock(observer, game);
}

static void count_roll(glpr_observer *observer, const galloper_game *game, const glpr_event *event)
{
    const galloper_result *rolled = &game->rolled;
    /* One roll may be told for each of several units. The muster is in no turn. */
    if (event != game->events || !observer->bin)
        return;
    if (rolled->request.roll != GALLOPER_ROLL_ROLLOFF) {
        glpr_count_in_turn(observer, GALLOPER_MEASURE_ROLLS, event->side, 1);
        return;
    }
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        glpr_yield *won = observer->of_side[GALLOPER_MEASURE_ROLLOFFS][side];
        glpr_count_in_turn(observer, GALLOPER_MEASURE_ROLLS, side, 1);
        won->x += rolled->outcome == side;
        won->y += rolled->outcome != GALLOPER_NONE;
    }
}

static void count_actions(glpr_observer *observer, const galloper_game *game,
                          const glpr_event *event)
{
    const int32_t side = event->side;
    const int32_t unit = event->target;
    glpr_count_in_turn(observer, GALLOPER_MEASURE_ACTIONS, side, event->value);
    if (!event->value || unit == GALLOPER_NONE || !glpr_is_unit(game->pieces[unit].is.kind))
        return;
    glpr_count_in_turn(observer, GALLOPER_MEASURE_ACTING, side, 1);
    if (!observer->units[unit].has_acted) {
        observer->units[unit].has_acted = true;
        glpr_count_in_turn(observer, GALLOPER_MEASURE_ACTED, side, 1);
        glpr_count_first_turn(observer, observer->of_side[GALLOPER_MEASURE_FIRST_ACTION][side]);
    }
}

static void count_spending(glpr_observer *observer, const galloper_game *game,
                           const glpr_event *event)
{
    (void)game;
    glpr_count_in_turn(observer, GALLOPER_MEASURE_USED, event->side, event->value);
}

static glpr_counter *const own_counters[GLPR_EVENT_BITS] = {
    [GALLOPER_EVENT_TURN] = count_turn,       [GALLOPER_EVENT_ENTER] = count_entry,
    [GALLOPER_EVENT_ROLL] = count_roll,       [GALLOPER_EVENT_ACTIONS] = count_actions,
    [GALLOPER_EVENT_SPEND] = count_spending,  [GALLOPER_EVENT_REMOVE] = count_change,
    [GALLOPER_EVENT_ATTACH] = count_change,   [GALLOPER_EVENT_SET] = count_change,
    [GALLOPER_EVENT_REPLACE] = count_change,  [GALLOPER_EVENT_RESTORE] = count_change,
    [GALLOPER_EVENT_TRANSFER] = count_change,
};

static void count_with_both(glpr_observer *observer, const galloper_game *game,
                            const glpr_event *event)
{
    own_counters[event->kind](observer, game, event);
    observer->simulator->counters[event->kind](observer, game, event);
}

/* Opening and starting */

bool glpr_observer_open(glpr_observer *observer, const glpr_setup *setup, const glpr_layout *layout)
{
    const glpr_simulator *simulator = glpr_simulator_of(setup);
    const size_t pieces = (size_t)layout->piece_count;
    const size_t notes_size = simulator->notes_size + pieces * simulator->piece_notes_size;
    const int32_t spare_cells = layout->sections[GALLOPER_MEASURE_ROLLS].cells.each;
    *observer = (glpr_observer){
        .layout = layout,
        .simulator = simulator,
        .cells = calloc((size_t)layout->cells + (size_t)spare_cells, sizeof *observer->cells),
        .units = calloc(pieces, sizeof *observer->units),
        .notes = malloc(notes_size ? notes_size : 1),
        .notes_size = notes_size};
    if (!observer->cells || !observer->units || !observer->notes)
        return false;
    for (galloper_measure measure = 1; measure <= GLPR_LAST_MEASURE; measure++)
        for (int32_t side = 0; side < GLPR_SIDES; side++)
            observer->of_side[measure][side] = layout->sections[measure].sides
                                                   ? cells_of(observer, measure, side)
                                                   : &observer->cells[layout->cells];
    for (int32_t kind = 0; kind < GLPR_EVENT_BITS; kind++) {
        glpr_counter *own = own_counters[kind];
        glpr_counter *systems = simulator->counters[kind];
        observer->counters[kind] = !own ? systems : systems ? count_with_both : own;
    }
    return true;
}

void glpr_observer_close(glpr_observer *observer)
{
    free(observer->cells);
    free(observer->units);
    free(observer->notes);
}

void glpr_observe_start(glpr_observer *observer, const galloper_game *game)
{
    memset(observer->cells, 0, (size_t)observer->layout->cells * sizeof *observer->cells);
    memset(observer->units, 0, (size_t)observer->layout->piece_count * sizeof *observer->units);
    memset(observer->notes, 0, observer->notes_size);
    observer->bin = 0;
    take_stock(observer, game);
    if (observer->simulator->start_counting)
        observer->simulator->start_counting(observer, game);
}

/* Adding a game up */

/* Fills in what follows from the turns that were played: the game's total, and denominators. */
static void complete_turns(const glpr_tally_section *section, glpr_yield *cells, int32_t played)
{
    glpr_yield total = cells[0];
    for (int32_t bin = 1; bin <= played; bin++) {
        /* A brigade that the umpire brings in may act in a turn that began without it. */
        if (section->is_share && !section->is_cumulative && cells[bin].x > cells[bin].y)
            cells[bin].y = cells[bin].x;
        total.x += cells[bin].x;
        total.y += cells[bin].y;
        if (section->is_cumulative)
            cells[bin] = total;
        if (section->is_per_game)
            cells[bin].y = 1;
    }
    cells[0] = total;
}

static bool add_ratios(const glpr_yield *cells, int32_t count, uint64_t *sums)
{
    uint64_t bits = 0;
    bool fits = true;
    for (const glpr_yield *cell = cells; cell < cells + count; cell++, sums += GLPR_SUMS) {
        const uint64_t x = cell->x;
        const uint64_t y = cell->y;
        bits |= x | y;
        sums[GLPR_SUM_X] += x;
        sums[GLPR_SUM_Y] += y;
        sums[GLPR_SUM_XX] += x * x;
        sums[GLPR_SUM_XY] += x * y;
        sums[GLPR_SUM_YY] += y * y;
        /* No other sum is larger than both of these. */
        fits &= (sums[GLPR_SUM_XX] >= x * x) & (sums[GLPR_SUM_YY] >= y * y);
    }
    return fits && bits <= UINT32_MAX;
}

static bool add_subject(const glpr_tally_section *section, glpr_yield *cells, int32_t played,
                        uint64_t *sums)
{
    if (section->tracking == GLPR_TRACK_FIRST_TURN) {
        /* What first comes after the experiment's turns did not come within them. */
        if (cells->x >= (uint64_t)section->bins)
            *cells = (glpr_yield){0};
        sums[cells->x] += cells->y;
        return true;
    }
    if (section->tracking == GLPR_TRACK_BY_TURN)
        complete_turns(section, cells, played);
    for (int32_t bin = 2; section->tracking == GLPR_TRACK_BY_VALUE && bin <= section->bins; bin++)
        cells[bin].y = cells[1].y;
    if (section->is_per_game)
        cells[0].y = 1;
    return add_ratios(cells, section->rows.each, sums);
}

bool glpr_observe_end(glpr_observer *observer, const galloper_game *game, uint64_t *words,
                      glpr_yield *lot)
{
    if (observer->simulator->finish_counting)
        observer->simulator->finish_counting(observer, game);

    bool fits = true;
    for (galloper_measure measure = 1; measure <= GLPR_LAST_MEASURE; measure++) {
        const glpr_tally_section *section = &observer->layout->sections[measure];
        for (int32_t subject = 0; !section->x_from && subject < section->subjects; subject++) {
            glpr_yield *cells = cells_of(observer, measure, subject);
            fits &= add_subject(section, cells, observer->bin,
                                &words[glpr_extent_at(section->words, subject)]);
            glpr_yields_add(&lot[glpr_extent_at(section->yields, subject)], cells,
                            section->yields.each);
        }
    }
    return fits;
}
