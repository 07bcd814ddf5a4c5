#include "report/charts.h"

#include "report/figures.h"
#include "report/plot.h"
#include "report/runs.h"

#include <math.h>

enum {
    SKETCH_WIDTH = 120,
    SKETCH_HEIGHT = 18,
    MOST_LINES = 6, /* that can be told apart */
    MOST_PIECES = 40
};

void glpr_span_add(glpr_span *range, const glpr_report *whole, const glpr_series *data,
                   bool of_differences)
{
    for (int32_t i = 0; i < data->count; i++) {
        for (int32_t j = 0; j < whole->run_count * whole->commanders; j++) {
            const glpr_finding *each =
                &data->figures[i].found[j / whole->commanders][j % whole->commanders];
            const galloper_row *row = &each->row;
            const galloper_estimate *shown =
                of_differences ? &each->change.difference : &row->estimate;
            if (!shown->known || (!row->numerator && !glpr_is_by_turn(row->shape)))
                continue;
            range->first = row->bin < range->first ? row->bin : range->first;
            range->last = row->bin > range->last ? row->bin : range->last;
            range->is_open |= row->last;
            range->lowest = fmin(range->lowest, shown->low);
            range->highest = fmax(range->highest, shown->high);
        }
    }
}

glpr_span glpr_span_of_sides(const glpr_report *whole, const glpr_chapter *part,
                             bool of_differences)
{
    glpr_span range = GLPR_NO_SPAN;
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        glpr_span_add(&range, whole, &part->sides[side], of_differences);
    return range;
}

bool glpr_has_cases(const glpr_chapter *part, int32_t run, int32_t commander)
{
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        for (int32_t i = 0; i < part->sides[side].count; i++)
            if (part->sides[side].figures[i].found[run][commander].row.estimate.known)
                return true;
    return false;
}

const glpr_chapter *glpr_main_chart(const glpr_report *whole)
{
    const glpr_chapter *found = glpr_binned_chapter(whole, whole->headline->key.measure);
    for (int32_t i = 0; !found && i < whole->chapters.count; i++) {
        const glpr_chapter *part = &whole->chapters.items[i];
        found = part->about->bins && part->about->prominence == GLPR_MAIN ? part : NULL;
    }
    return found;
}

/* Charts with bins */

/* Such as "12", or "30+" for a bin that holds all higher values. */
static const char *bin_text(const glpr_report *whole, glpr_span range, int32_t bin)
{
    return glpr_pool_format(whole->pool, "%d%s", bin,
                            bin == range.last && range.is_open ? "+" : "");
}

static glpr_plot begin_plot(const glpr_report *whole, const glpr_chart *wanted)
{
    const glpr_topic *about = wanted->part->about;
    const glpr_span range = wanted->range;
    const bool is_of_all = about->shape == GALLOPER_SHAPE_SHARE_BY_TURN && !wanted->of_differences;
    glpr_plot plot = {.style = glpr_is_by_turn(about->shape) ? GLPR_PLOT_LINES : GLPR_PLOT_COLUMNS,
                      .axis = about->bins,
                      .shape = about->shape,
                      .of_differences = wanted->of_differences,
                      .lowest = range.lowest,
                      .highest = is_of_all ? 1 : range.highest,
                      .first = range.first};
    for (int32_t bin = range.first; bin <= range.last; bin++) {
        const char *label = bin_text(whole, range, bin);
        GLPR_APPEND(whole->pool, plot.labels, label);
        if (plot.style == GLPR_PLOT_LINES &&
            (glpr_has_arrivals(whole, 0, wanted->side, bin) ||
             glpr_has_arrivals(whole, wanted->run, wanted->side, bin)))
            GLPR_APPEND(whole->pool, plot.arrivals, bin - range.first);
    }
    return plot;
}

static void fill_trace(galloper_row *rows, const glpr_plot *plot, const glpr_chart *wanted)
{
    const glpr_series *data = &wanted->part->sides[wanted->side];
    for (int32_t i = 0; rows && i < data->count; i++) {
        const glpr_finding *each = &data->figures[i].found[wanted->run][wanted->commander];
        const int32_t index = data->figures[i].key.bin - plot->first;
        if (glpr_within(index, 0, plot->labels.count - 1) &&
            (each->row.numerator || plot->style == GLPR_PLOT_LINES))
            rows[index].estimate =
                plot->of_differences ? each->change.difference : each->row.estimate;
    }
}

void glpr_put_chart(glpr_text *out, const glpr_report *whole, const glpr_chart *wanted)
{
    glpr_plot plot = begin_plot(whole, wanted);
    glpr_chart baseline = *wanted;
    baseline.run = 0;
    plot.title = glpr_pool_join(whole->pool, glpr_side_label(whole, wanted->side), ": ",
                                wanted->part->about->title);
    fill_trace(glpr_plot_add(whole->pool, &plot, "", GLPR_GREY, false), &plot, &baseline);
    if (wanted->run)
        fill_trace(glpr_plot_add(whole->pool, &plot, "", GLPR_ORANGE, false), &plot, wanted);
    if (!whole->pool->failed)
        glpr_put_inset_plot(out, whole->pool, &plot);
}

void glpr_put_sketch(glpr_text *out, const glpr_report *whole, const glpr_series *data,
                     int32_t commander, glpr_span range)
{
    glpr_pool *pool = whole->pool;
    const double slot = (double)SKETCH_WIDTH / (range.last - range.first + 1);
    glpr_put_format(out, "<svg class='sketch baseline' viewBox='0 0 %d %d' aria-hidden='true'>",
                    SKETCH_WIDTH, SKETCH_HEIGHT);
    for (int32_t i = 0; i < data->count; i++) {
        const galloper_row *row = &data->figures[i].found[0][commander].row;
        if (!row->numerator)
            continue;
        const double height = (double)SKETCH_HEIGHT * row->estimate.value / range.highest;
        glpr_put_format(
            out, "<rect x='%s' y='%s' width='%s' height='%s'><title>%s: %s&#10;%s</title></rect>",
            glpr_fixed_text(pool, slot * (row->bin - range.first), 1),
            glpr_fixed_text(pool, (double)SKETCH_HEIGHT - height, 1),
            glpr_fixed_text(pool, slot * 0.9, 1), glpr_fixed_text(pool, height, 1),
            bin_text(whole, range, row->bin), glpr_value_text(pool, row),
            glpr_interval_text(pool, row->shape, &row->estimate));
    }
    glpr_put(out, "</svg>");
}

/* A chart that stands alone */

/*
 * One run is drawn side by side, and a few runs with both sides together. The bins are left out
 * where that cannot be done, or would be a tangle.
 */
static glpr_chart binned_chart(const glpr_report *whole, const glpr_figure *subject)
{
    const glpr_chapter *part = glpr_binned_chapter(whole, subject->key.measure);
    glpr_chart found = {.part = part, .side = subject->key.side, .range = GLPR_NO_SPAN};
    if (part && whole->run_count == 1)
        found.range = glpr_span_of_sides(whole, part, false);
    else if (part && whole->run_count * whole->commanders <= MOST_LINES)
        glpr_span_add(&found.range, whole, &part->sides[found.side], false);
    found.part = found.range.first < found.range.last ? part : NULL;
    return found;
}

const char *glpr_lone_chart_title(const glpr_report *whole, const glpr_figure *subject)
{
    const glpr_chapter *part = binned_chart(whole, subject).part;
    const glpr_topic *about = glpr_topic_of(&subject->key);
    const char *title =
        part ? part->about->title : glpr_pool_format(whole->pool, "T%s", about->phrase + 1);
    if (whole->run_count == 1 || subject->key.side == GLPR_BOTH_SIDES)
        return title;
    return glpr_pool_format(whole->pool, "%s (%s)", title,
                            glpr_side_label(whole, subject->key.side));
}

static bool has_any_value(const glpr_report *whole, const glpr_figure *subject, int32_t commander)
{
    bool found = false;
    for (int32_t run = 0; run < whole->run_count; run++)
        found |= subject->found[run][commander].row.estimate.known != GALLOPER_KNOWN_NOTHING;
    return found;
}

static const char *with_commander(const glpr_report *whole, const char *name, int32_t commander)
{
    return glpr_pool_join(whole->pool, name, ", ",
                          whole->commanders > 1 ? glpr_commander_name(whole, commander) : "");
}

static glpr_plot binned_plot(const glpr_report *whole, glpr_chart wanted)
{
    const bool by_side = whole->run_count == 1;
    glpr_plot plot = begin_plot(whole, &wanted);
    for (int32_t i = 0; i < (by_side ? GLPR_SIDES : whole->run_count); i++) {
        *(by_side ? &wanted.side : &wanted.run) = i;
        const char *name = (by_side ? glpr_side_label : glpr_run_label)(whole, i);
        for (wanted.commander = 0; wanted.commander < whole->commanders; wanted.commander++)
            if (glpr_has_cases(wanted.part, wanted.run, wanted.commander))
                fill_trace(glpr_plot_add(whole->pool, &plot,
                                         with_commander(whole, name, wanted.commander),
                                         by_side ? GLPR_BLUE - i : i, wanted.commander),
                           &plot, &wanted);
    }
    return plot;
}

/* Both sides come first, then each side, and then the pieces. It may be NULL. */
static const glpr_figure *figure_in_place(const glpr_chapter *part, int32_t place)
{
    if (place > GLPR_SIDES)
        return part->pieces.items[place - GLPR_SIDES - 1].figures;
    return part->sides[place ? place - 1 : GLPR_BOTH_SIDES].figures;
}

static const char *whose(const glpr_report *whole, const galloper_row *key)
{
    const char *side = glpr_side_label(whole, key->side);
    if (key->piece == GALLOPER_NONE)
        return side;
    return glpr_pool_format(whole->pool, "%s (%s)", glpr_piece_label(whole, key->piece), side);
}

/* A bar for each run; or with only one, for both sides, for each side, and for a few pieces. */
static glpr_plot plot_of_bars(const glpr_report *whole, const glpr_figure *subject)
{
    const glpr_chapter *part = glpr_chapter_of(whole, subject->key.measure, subject->key.shape);
    const int32_t pieces = part->pieces.count <= MOST_PIECES ? part->pieces.count : 0;
    const bool by_run = whole->run_count > 1;
    glpr_plot plot = {.style = GLPR_PLOT_BARS, .axis = "", .shape = subject->key.shape};
    GLPR_LIST_OF(glpr_series) bars = {0};
    for (int32_t i = 0; i < (by_run ? whole->run_count : GLPR_SIDES + 1 + pieces); i++) {
        const glpr_figure *each = by_run ? subject : figure_in_place(part, i);
        if (!each)
            continue;
        const char *label = by_run ? glpr_run_label(whole, i) : whose(whole, &each->key);
        GLPR_APPEND(whole->pool, bars, (glpr_series){each, 1});
        GLPR_APPEND(whole->pool, plot.labels, label);
    }
    for (int32_t commander = 0; commander < whole->commanders; commander++) {
        if (commander && !has_any_value(whole, subject, commander))
            continue;
        const char *name =
            glpr_pool_format(whole->pool, "%s commander", glpr_commander_name(whole, commander));
        galloper_row *rows = glpr_plot_add(whole->pool, &plot, name, GLPR_BLUE, commander);
        for (int32_t i = 0; rows && i < bars.count; i++)
            rows[i] = bars.items[i].figures->found[by_run ? i : 0][commander].row;
    }
    return plot;
}

static bool is_cut_short(const glpr_plot *plot)
{
    bool found = false;
    for (int32_t i = 0; i < plot->traces.count; i++)
        for (int32_t j = 0; j < plot->labels.count; j++)
            found |= plot->traces.items[i].rows[j].last;
    return found;
}

void glpr_put_lone_chart(glpr_text *out, const glpr_report *whole, const glpr_figure *subject)
{
    const glpr_chart wanted = binned_chart(whole, subject);
    glpr_plot plot = wanted.part ? binned_plot(whole, wanted) : plot_of_bars(whole, subject);
    const bool is_joint = whole->run_count > 1 && subject->key.side == GLPR_BOTH_SIDES;
    if (whole->pool->failed)
        return;
    plot.title = glpr_lone_chart_title(whole, subject);
    plot.subtitle = glpr_pool_join(whole->pool, glpr_report_title(whole), ", ",
                                   is_joint ? "both sides together" : "");
    plot.footer = glpr_pool_format(
        whole->pool, "%s. %s. %s are 95%% intervals.%s", glpr_run_line(whole, 0),
        glpr_method(whole), plot.style == GLPR_PLOT_LINES ? "Bands" : "Whiskers",
        is_cut_short(&plot) ? " A mean with a + is cut short by the end of some games." : "");
    glpr_put_plot(out, whole->pool, &plot);
}
