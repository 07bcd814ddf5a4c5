#include "report/panels.h"

#include "report/blocks.h"

#include <stdio.h>

enum {
    LABEL_WIDTH = 9,
    PANEL_WIDTH = 33,
    WIDEST_COLUMN = 4
};

style side_style(int32_t side)
{
    static const style styles[] = {STYLE_BLUE, STYLE_RED, STYLE_BOLD};
    return styles[side];
}

/* How bins are fitted to a panel: several to a column, or several characters to a column. */
typedef struct panel {
    int32_t first, columns, bins_in_column, column_width, height;
    double top;
    bool is_open; /* The last bin holds all higher values. */
} panel;

static double column_value(const panel *plan, const series *data, int32_t run_index,
                           int32_t commander, int32_t column)
{
    const int32_t first = plan->first + column * plan->bins_in_column;
    double sum = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < data->count; i++) {
        const galloper_row *row = &data->figures[i].cells[run_index][commander].row;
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
    panel plan = {.first = range.first,
                  .height = whole->run_count * whole->commanders > 1 ? 4 - whole->commanders : 5};
    plan.is_open = range.is_open;
    plan.bins_in_column = (bins + PANEL_WIDTH - 1) / PANEL_WIDTH;
    plan.columns = (bins + plan.bins_in_column - 1) / plan.bins_in_column;
    plan.column_width = PANEL_WIDTH / plan.columns;
    if (plan.column_width > WIDEST_COLUMN)
        plan.column_width = WIDEST_COLUMN;

    double highest = part->about.shape == GALLOPER_SHAPE_SHARE_BY_TURN ? 1 : 0.1;
    for (int32_t i = 0; i < SIDES * whole->run_count * whole->commanders; i++) {
        for (int32_t column = 0; column < plan.columns; column++) {
            const double value =
                column_value(&plan, &part->sides[i % SIDES], i / SIDES % whole->run_count,
                             i / SIDES / whole->run_count, column);
            highest = value > highest ? value : highest;
        }
    }
    const double step = round_step(highest / 10);
    plan.top = step * (double)(int64_t)(highest / step + 0.999);
    return plan;
}

static const char *panel_line(const panel *plan, const series *data, int32_t run_index,
                              int32_t commander, int32_t line)
{
    const char *text = "";
    int32_t blanks = 0;
    const int32_t gap = plan->column_width > 1;
    for (int32_t column = 0; column < plan->columns; column++) {
        const double share = column_value(plan, data, run_index, commander, column) / plan->top;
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

static const char *arrivals_line(const report *whole, const panel *plan, int32_t run_index,
                                 int32_t side)
{
    const char *text = "";
    for (int32_t turn = plan->first; turn < plan->first + plan->columns * plan->bins_in_column;
         turn++) {
        const int32_t at = (turn - plan->first) / plan->bins_in_column * plan->column_width;
        if (has_arrivals(whole, run_index, side, turn) && at >= text_width(text))
            text = text_format("%s%*s^", text, at - text_width(text), "");
    }
    return text;
}

/* The first is padded, so that every run's second panel starts in the same place. */
static void print_line(const char *label, const char *first, const char *second)
{
    const int32_t slack = PANEL_WIDTH + 2 - text_width(first);
    printf("%*s%s %s%*s%s\n", LABEL_WIDTH - text_width(label), "", styled(STYLE_DIM, label), first,
           !*second    ? 0
           : slack > 1 ? slack
                       : 1,
           "", second);
}

static void print_note(const char *label, const char *first, const char *second)
{
    print_line(label, text_format(" %s", styled(STYLE_DIM, first)),
               *second ? text_format(" %s", styled(STYLE_DIM, second)) : "");
}

static void print_arrivals(const report *whole, const panel *plan, int32_t run_index)
{
    const char *first = arrivals_line(whole, plan, run_index, 0);
    const char *second = arrivals_line(whole, plan, run_index, 1);
    if (*first || *second)
        print_note("arrivals", first, second);
}

static void print_pair(const report *whole, const section *part, const panel *plan,
                       int32_t run_index, int32_t commander)
{
    const char *top = is_share(part->about.shape) ? text_format("%g%%", 100 * plan->top)
                                                  : text_format("%g", plan->top);
    const char *foot = whole->commanders > 1 ? commander_name(whole, commander) : "";
    for (int32_t line = plan->height - 1; line >= 0; line--) {
        const char *sides[SIDES];
        for (int32_t side = 0; side < SIDES; side++)
            sides[side] =
                text_format("%s%s", styled(STYLE_DIM, "│"),
                            styled(side_style(side), panel_line(plan, &part->sides[side], run_index,
                                                                commander, line)));
        print_line(line == plan->height - 1 ? top : line ? "" : foot, sides[0], sides[1]);
    }
}

void draw_panels(const report *whole, const section *part, extent range)
{
    const panel plan = panel_for(whole, part, range);
    const bool has_turns = is_by_turn(part->about.shape);
    bool rosters_differ = false;
    int32_t longest = 0;
    for (int32_t i = 0; i < whole->run_count; i++) {
        rosters_differ |= whole->runs[i].roster != NULL;
        longest = whole->runs[i].turns > whole->runs[longest].turns ? i : longest;
    }
    print_line("", text_format(" %s", side_label(whole, 0)),
               text_format(" %s", side_label(whole, 1)));
    for (int32_t i = 0; i < whole->run_count; i++) {
        if (!has_cases(part, i, 0) && !has_cases(part, i, whole->commanders - 1))
            continue;
        if (whole->run_count > 1)
            printf("  %s\n", whole->runs[i].label);
        for (int32_t commander = 0; commander < whole->commanders; commander++)
            if (has_cases(part, i, commander))
                print_pair(whole, part, &plan, i, commander);
        if (has_turns && rosters_differ)
            print_arrivals(whole, &plan, i);
    }
    if (has_turns && !rosters_differ)
        print_arrivals(whole, &plan, longest);
    print_note(part->about.bins, panel_axis(&plan), panel_axis(&plan));
}
