/* A report for a terminal of 80 columns. */
#include "cli/terminal.h"
#include "cli/table.h"
#include "report/blocks.h"
#include "report/digest.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    PANEL_WIDTH = 33,
    WIDEST_COLUMN = 4
};

static const style side_styles[SIDES] = {STYLE_BLUE, STYLE_RED};

/* How bins are fitted to a panel: several to a column, or several characters to a column. */
typedef struct panel {
    int32_t first, columns, bins_in_column, column_width, height;
    double top;
    bool is_open; /* The last bin holds all higher values. */
} panel;

static double column_value(const panel *plan, const series *data, int32_t run_index, int32_t column)
{
    const int32_t first = plan->first + column * plan->bins_in_column;
    double sum = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < data->count; i++) {
        const galloper_row *row = &data->figures[i].cells[run_index].row;
        if (row->estimate.known && row->bin >= first && row->bin < first + plan->bins_in_column) {
            sum += row->estimate.value;
            count++;
        }
    }
    return count && is_by_turn(data->figures->key.shape) ? sum / count : sum;
}

static panel panel_for(const report *whole, const section *part, extent range)
{
    const int32_t bins = range.last - range.first + 1;
    panel plan = {.first = range.first, .height = whole->run_count > 1 ? 3 : 5};
    plan.is_open = range.is_open;
    plan.bins_in_column = (bins + PANEL_WIDTH - 1) / PANEL_WIDTH;
    plan.columns = (bins + plan.bins_in_column - 1) / plan.bins_in_column;
    plan.column_width = PANEL_WIDTH / plan.columns;
    if (plan.column_width > WIDEST_COLUMN)
        plan.column_width = WIDEST_COLUMN;

    double highest = part->about.shape == GALLOPER_SHAPE_SHARE_BY_TURN ? 1 : 0.1;
    for (int32_t i = 0; i < SIDES * whole->run_count; i++) {
        for (int32_t column = 0; column < plan.columns; column++) {
            const double value = column_value(&plan, &part->sides[i % SIDES], i / SIDES, column);
            highest = value > highest ? value : highest;
        }
    }
    const double step = round_step(highest / 10);
    plan.top = step * (double)(int64_t)(highest / step + 0.999);
    return plan;
}

static const char *panel_line(const panel *plan, const series *data, int32_t run_index,
                              int32_t line)
{
    const char *text = "";
    int32_t blanks = 0;
    const int32_t gap = plan->column_width > 1;
    for (int32_t column = 0; column < plan->columns; column++) {
        const double share = column_value(plan, data, run_index, column) / plan->top;
        const char *block = block_column(share, line, plan->height);
        if (*block == ' ') {
            blanks += plan->column_width;
            continue;
        }
        text =
            text_format("%s%*s%s", text, blanks, "", text_repeat(block, plan->column_width - gap));
        blanks = gap;
    }
    return text;
}

static const char *panel_axis(const panel *plan)
{
    const int32_t last = plan->first + (plan->columns - 1) * plan->bins_in_column;
    const int32_t room = text_width(text_format("%d ", last));
    const double least = (double)room * plan->bins_in_column / plan->column_width;
    const int32_t step = least > 1 ? (int32_t)round_step(least) : 1;
    const char *text = text_format("%d", plan->first);
    for (int32_t bin = (plan->first / step + 1) * step; bin <= last; bin += step) {
        const int32_t at = (bin - plan->first) / plan->bins_in_column * plan->column_width;
        if (at > text_width(text))
            text = text_format("%s%*s%d%s", text, at - text_width(text), "", bin,
                               bin == last && plan->is_open ? "+" : "");
    }
    return text;
}

static bool run_has(const section *part, int32_t run_index)
{
    return part->sides[0].count && part->sides[0].figures->cells[run_index].row.measure;
}

static void print_panels(const report *whole, const section *part, const panel *plan,
                         int32_t run_index)
{
    const char *top = is_share(part->about.shape) ? text_format("%g%%", 100 * plan->top)
                                                  : text_format("%g", plan->top);
    if (whole->run_count > 1)
        printf("  %s\n", whole->runs[run_index].label);
    table *grid = table_new("rll", 2);
    table_add(grid, "");
    for (int32_t side = 0; side < SIDES; side++)
        table_add(grid, side_text(whole, side, "name"));
    for (int32_t line = plan->height - 1; line >= 0; line--) {
        table_add(grid, styled(STYLE_DIM, line == plan->height - 1 ? top : ""));
        for (int32_t side = 0; side < SIDES; side++)
            table_add(grid,
                      text_format("%s%s", styled(STYLE_DIM, "│"),
                                  styled(side_styles[side],
                                         panel_line(plan, &part->sides[side], run_index, line))));
    }
    /* The first is padded, so that every run's second panel starts in the same place. */
    table_add(grid, styled(STYLE_DIM, text_format("%5s", part->about.bins)));
    table_add(grid, styled(STYLE_DIM, text_format(" %-*s", PANEL_WIDTH, panel_axis(plan))));
    table_add(grid, styled(STYLE_DIM, text_format(" %s", panel_axis(plan))));
    table_print(grid);
}

static void print_heading(const char *text)
{
    printf("\n%s\n", styled(STYLE_BOLD, text));
}

static void print_charts(const report *whole, bool full)
{
    for (int32_t i = 0; i < whole->section_count; i++) {
        const section *part = &whole->sections[i];
        const extent range = extent_of_sides(whole, part, false);
        if (!part->about.bins || range.last < range.first ||
            (part->about.prominence != PROMINENCE_MAIN && !full))
            continue;
        const panel plan = panel_for(whole, part, range);
        print_heading(part->about.title);
        for (int32_t j = 0; j < whole->run_count; j++)
            if (run_has(part, j))
                print_panels(whole, part, &plan, j);
    }
}

static void add_estimate(table *grid, const figure *each)
{
    const galloper_estimate *estimate = &each->cells[0].row.estimate;
    table_add(grid, value_text(each->key.shape, estimate));
    table_add(grid, styled(STYLE_DIM, interval_text(each->key.shape, estimate)));
}

static void print_both_sides(const report *whole)
{
    digest lists[SIDES];
    table *grid = table_new("lrlrl", 2);
    table_add(grid, "");
    for (int32_t side = 0; side < SIDES; side++) {
        lists[side] = digest_side(whole, side, true);
        table_add(grid, side_text(whole, side, "name"));
        table_add(grid, "95% interval");
    }
    table_head(grid);
    for (int32_t i = 0; i < lists[0].count && i < lists[1].count; i++) {
        table_add(grid, lists[0].entries[i].label);
        for (int32_t side = 0; side < SIDES; side++)
            add_estimate(grid, lists[side].entries[i].figure);
    }
    print_heading("Averages");
    table_print(grid);
    for (int32_t side = 0; side < SIDES; side++)
        free(lists[side].entries);
}

static void add_comparison(table *grid, const figure *each, int32_t run_index)
{
    const galloper_shape shape = each->key.shape;
    const cell *variant = &each->cells[run_index];
    const style look = variant->verdict >= VERDICT_HIGHER ? STYLE_BOLD : STYLE_DIM;
    table_add(grid, value_text(shape, &each->cells[0].row.estimate));
    table_add(grid, value_text(shape, &variant->row.estimate));
    table_add(grid, styled(look, difference_text(shape, &variant->difference)));
    table_add(grid, styled(STYLE_DIM, interval_text(shape, &variant->difference)));
    table_add(grid, styled(look, verdict_text(variant->verdict)));
}

/* One side under the other. Run 0 gives the baseline alone, and any other its difference. */
static void print_stacked(const report *whole, const char *heading, digest *lists,
                          int32_t run_index)
{
    static const char *const heads[] = {"base", "variant", "change", "95% interval", ""};
    static const char *const own_heads[] = {"", "95% interval"};
    table *grid = table_new(run_index ? "lrrrll" : "lrl", 2);
    for (int32_t side = 0; side < SIDES; side++) {
        if (lists[side].count)
            table_add(grid, styled(side_styles[side], side_text(whole, side, "name")));
        for (int32_t i = 0; lists[side].count && i < (run_index ? COUNT(heads) : COUNT(own_heads));
             i++)
            table_add(grid, run_index ? heads[i] : own_heads[i]);
        for (int32_t i = 0; i < lists[side].count; i++) {
            const entry *each = &lists[side].entries[i];
            if (!each->figure->cells[0].row.measure && !each->figure->cells[run_index].row.measure)
                continue;
            table_add(grid, each->label);
            if (run_index)
                add_comparison(grid, each->figure, run_index);
            else
                add_estimate(grid, each->figure);
        }
        free(lists[side].entries);
    }
    if (lists[0].count || lists[1].count)
        print_heading(heading);
    table_print(grid);
}

/* Tricorne Wars: a line for each officer, without the intervals that --full gives. */
static void print_officers(const report *whole)
{
    static const struct {
        galloper_measure measure;
        galloper_shape shape;
        const char *head;
    } columns[] = {
        {GALLOPER_MEASURE_OBEDIENCE, GALLOPER_SHAPE_MEAN, "turns to obey"},
        {GALLOPER_MEASURE_MISREAD, GALLOPER_SHAPE_SHARE, "misread"},
        {GALLOPER_MEASURE_PIPS, GALLOPER_SHAPE_MEAN, "pips"},
        {GALLOPER_MEASURE_NEEDED, GALLOPER_SHAPE_MEAN, "needed"},
        {GALLOPER_MEASURE_SHORT, GALLOPER_SHAPE_SHARE, "short"},
    };
    const section *parts[COUNT(columns)];
    for (int32_t i = 0; i < COUNT(columns); i++) {
        parts[i] = report_section(whole, columns[i].measure, columns[i].shape);
        if (!parts[i] || !parts[i]->piece_count)
            return;
    }
    table *grid = table_new("llrrrrr", 2);
    table_add(grid, "");
    table_add(grid, "");
    for (int32_t i = 0; i < COUNT(columns); i++)
        table_add(grid, columns[i].head);
    table_head(grid);
    for (int32_t officer = 0; officer < parts[0]->piece_count; officer++) {
        const galloper_row *key = &parts[0]->pieces[officer].figures->key;
        table_add(grid, styled(side_styles[key->side], side_text(whole, key->side, "name")));
        table_add(grid, piece_text(whole, key->piece, "name"));
        for (int32_t i = 0; i < COUNT(columns); i++)
            table_add(grid, value_text(columns[i].shape,
                                       &parts[i]->pieces[officer].figures->cells->row.estimate));
    }
    print_heading("Officers");
    table_print(grid);
}

static void print_tables(const report *whole, int32_t run_index, bool full)
{
    const char *label = run_index ? whole->runs[run_index].label : "";
    if (run_index)
        print_stacked(whole, text_format("What %s changes", label),
                      (digest[]){digest_side(whole, 0, full), digest_side(whole, 1, full)},
                      run_index);
    else
        print_both_sides(whole);
    if (run_index == 0 && !full)
        print_officers(whole);
    for (int32_t i = 0; full && i < whole->section_count; i++) {
        const section *part = &whole->sections[i];
        print_stacked(whole, text_join(part->about.title, ": ", label),
                      (digest[]){digest_pieces(whole, part, 0), digest_pieces(whole, part, 1)},
                      run_index);
    }
}

void report_print_terminal(const report *whole, bool full)
{
    printf("%s\n%s\n", styled(STYLE_BOLD, whole->title), whole->method);
    for (int32_t i = 0; i < whole->run_count; i++)
        printf("%s: %s\n", run_role(whole, i), whole->runs[i].rules);
    print_charts(whole, full);
    for (int32_t i = whole->run_count > 1; i < whole->run_count; i++)
        print_tables(whole, i, full);
    if (!full)
        printf("\n%s\n", styled(STYLE_DIM, "For every measure and every piece, add --full."));
}
