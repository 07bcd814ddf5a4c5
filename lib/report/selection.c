#include "report/selection.h"

#include "report/figures.h"
#include "report/runs.h"

#include <math.h>

/* Figures that differ by less than this part of their size tell the same story. */
static const double alike = 0.03;

/* A caveat says nothing if the thing came in every game. */
static bool says_nothing(const glpr_report *whole, const glpr_chapter *part, const glpr_series *all,
                         int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = 0; all[i].count && j < whole->run_count * whole->commanders; j++) {
            const galloper_row *row =
                &all[i].figures->found[j / whole->commanders][j % whole->commanders].row;
            if (row->numerator != row->denominator)
                return false;
        }
    }
    return part->about->prominence == GLPR_CAVEAT;
}

/* Whether a chapter's figure, and another's at an index, are alike for each side in two runs. */
static bool repeats(const glpr_report *whole, const glpr_chapter *part, int32_t index,
                    const glpr_chapter *other, int32_t other_index, int32_t run)
{
    for (int32_t i = 0; other && i < 2 * GLPR_SIDES * whole->commanders; i++) {
        const int32_t side = i % GLPR_SIDES;
        const int32_t which = i / GLPR_SIDES % 2 ? run : 0;
        const int32_t commander = i / GLPR_SIDES / 2;
        const double one =
            part->sides[side].figures[index].found[which][commander].row.estimate.value;
        const double another =
            other->sides[side].figures[other_index].found[which][commander].row.estimate.value;
        if (fabs(one - another) > alike * one)
            return false;
    }
    return other != NULL;
}

/* The last of the opening turns whose share of brigades that have acted gets a row; or 0. */
static int32_t last_turn_acted(const glpr_chapter *acted)
{
    const int32_t turns = acted ? acted->sides->count : 0;
    if (turns >= GLPR_OPENING_TURNS)
        return GLPR_OPENING_TURNS;
    return turns >= GLPR_EARLY_TURN ? GLPR_EARLY_TURN : 0;
}

static bool is_repeat(const glpr_report *whole, const glpr_chapter *part, int32_t run)
{
    const galloper_measure measure = part->about->measure;
    const glpr_chapter *acted =
        glpr_chapter_of(whole, GALLOPER_MEASURE_ACTED, GALLOPER_SHAPE_SHARE_BY_TURN);
    if (part->about->bins || measure == whole->headline->key.measure)
        return false;
    switch (measure) {
    case GALLOPER_MEASURE_ACTIONS:
        return glpr_figure_for(whole, GALLOPER_MEASURE_BRIGADE_ACTIONS) != NULL;
    case GALLOPER_MEASURE_USED:
        return repeats(whole, part, 0,
                       glpr_chapter_of(whole, GALLOPER_MEASURE_ACTIONS, GALLOPER_SHAPE_MEAN), 0,
                       run);
    case GALLOPER_MEASURE_LAPSED:
        return repeats(whole, part, 0,
                       glpr_chapter_of(whole, GALLOPER_MEASURE_IDLE, GALLOPER_SHAPE_MEAN), 0, run);
    case GALLOPER_MEASURE_ACTED:
        return last_turn_acted(acted) &&
               repeats(whole, part, 0, acted, last_turn_acted(acted) - 1, run);
    default:
        return false;
    }
}

static void add(const glpr_report *whole, glpr_selection *list, const char *label,
                const glpr_figure *each)
{
    GLPR_APPEND(whole->pool, *list, (glpr_pick){label, each});
}

static void add_opening(const glpr_report *whole, glpr_selection *list, const glpr_chapter *part,
                        int32_t side, int32_t run, bool full)
{
    const glpr_series *own = &part->sides[side];
    const glpr_chapter *total = glpr_chapter_of(whole, part->about->measure, GALLOPER_SHAPE_SHARE);
    for (int32_t turn = 1; turn <= own->count && turn <= GLPR_OPENING_TURNS; turn++) {
        const glpr_figure *each = &own->figures[turn - 1];
        if (each->key.measure == GALLOPER_MEASURE_ACTING && side != GLPR_BOTH_SIDES)
            add(whole, list, glpr_pool_format(whole->pool, "Brigades acting, turn %d", turn), each);
        if (each->key.measure != GALLOPER_MEASURE_ACTED ||
            (turn != GLPR_EARLY_TURN && turn != GLPR_OPENING_TURNS))
            continue;
        /* The share at the end gives way to this one, unless it is the headline. */
        if (full || whole->headline->key.measure != GALLOPER_MEASURE_ACTED ||
            !repeats(whole, part, turn - 1, total, 0, run))
            add(whole, list, glpr_pool_format(whole->pool, "Have acted by turn %d", turn), each);
    }
}

glpr_selection glpr_select_side(const glpr_report *whole, int32_t side, int32_t run, bool full)
{
    glpr_selection list = {0};
    for (int32_t i = 0; i < whole->chapters.count; i++) {
        const glpr_chapter *part = &whole->chapters.items[i];
        const glpr_figure *each = part->sides[side].figures;
        /* The mean over all pieces, wherever they come in, is shown only if it is asked for. */
        const bool is_of_pieces = !part->sides->count && each != whole->headline;
        if (!each || (!each->found[0]->row.measure && !each->found[run]->row.measure) ||
            is_of_pieces || says_nothing(whole, part, part->sides, GLPR_SIDES) ||
            (!full && is_repeat(whole, part, run)))
            continue;
        if (part->about->bins)
            add_opening(whole, &list, part, side, run, full);
        else
            add(whole, &list, part->about->title, each);
    }
    return list;
}

/* The verdict comes first, and then the size of the change and how much the figure matters. */
static double interest_of(const glpr_report *whole, const glpr_figure *each, int32_t run)
{
    static const double weights[] = {[GLPR_BOOKKEEPING] = 0.001,
                                     [GLPR_DETAIL] = 0.25,
                                     [GLPR_CAVEAT] = 0.25,
                                     [GLPR_MAIN] = 0.5,
                                     [GLPR_FELT] = 0.9};
    const glpr_judgement judged = glpr_conclusion(whole, each, run);
    const double weight = weights[glpr_topic_of(&each->key)->prominence];
    if (each == whole->headline)
        return HUGE_VAL;
    if (!glpr_has_moved(judged))
        return (double)judged + weight;
    return (double)GLPR_JUDGED_HIGHER + weight * glpr_size_of_change(whole, each, run);
}

glpr_selection glpr_select_changes(const glpr_report *whole, int32_t side, int32_t run, bool full)
{
    glpr_selection list = glpr_select_side(whole, side, run, full);
    int32_t kept = 0;
    for (int32_t i = 0; i < list.count; i++) {
        const glpr_pick item = list.items[i];
        const double interest = interest_of(whole, item.figure, run);
        if (!full && interest < (double)GLPR_JUDGED_HIGHER &&
            glpr_topic_of(&item.figure->key)->prominence < GLPR_MAIN)
            continue;
        int32_t place = kept++;
        for (; place > 0 && interest_of(whole, list.items[place - 1].figure, run) < interest;
             place--)
            list.items[place] = list.items[place - 1];
        list.items[place] = item;
    }
    list.count = kept;
    return list;
}

glpr_selection glpr_select_pieces(const glpr_report *whole, const glpr_chapter *part, int32_t side)
{
    glpr_selection list = {0};
    if (part->about->bins || says_nothing(whole, part, part->pieces.items, part->pieces.count))
        return list;
    for (int32_t i = 0; i < part->pieces.count; i++) {
        const glpr_figure *each = part->pieces.items[i].figures;
        if (each->key.side == side)
            add(whole, &list, glpr_piece_label(whole, each->key.piece), each);
    }
    return list;
}
