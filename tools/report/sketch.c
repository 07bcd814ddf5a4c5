#include "cli/terminal.h"
#include "cli/text.h"
#include "report/blocks.h"
#include "report/terminal.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SIDES = 2,
    LABEL_WIDTH = 9,
    PANEL_WIDTH = 33,
    WIDEST_COLUMN = 4
};

/* How bins are fitted to a panel: several to a column, or several characters to a column. */
typedef struct scale {
    int32_t first, columns, bins_in_column, column_width, height;
    double top;
    bool is_open;    /* The last bin holds all higher values. */
    bool is_by_turn; /* Bins in one column are averaged, and not added up. */
    bool is_share;
} scale;

static const json_t *of_panel(const json_t *row, int32_t side, const char *key)
{
    return json_object_get(json_array_get(json_object_get(row, "panels"), (size_t)side), key);
}

static double column_value(const scale *plan, const json_t *values, int32_t column)
{
    double sum = 0;
    int32_t count = 0;
    for (int32_t i = column * plan->bins_in_column; i < (column + 1) * plan->bins_in_column; i++) {
        sum += json_number_value(json_array_get(values, (size_t)i));
        count += json_is_number(json_array_get(values, (size_t)i));
    }
    return count && plan->is_by_turn ? sum / count : sum;
}

/* The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less than `least`. */
static double round_step(double least)
{
    const double power = pow(10, floor(log10(least)));
    const double times = least / power - 1e-9;
    return power * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10);
}

static scale scale_for(const json_t *sketch)
{
    const json_t *rows = json_object_get(sketch, "rows");
    const json_t *first = json_array_get(rows, 0);
    const char *shape = text_at(sketch, "shape");
    const int32_t bins = (int32_t)json_array_size(of_panel(first, 0, "values"));
    scale plan = {.first = (int32_t)json_integer_value(json_object_get(sketch, "first")),
                  .bins_in_column = 1 + (bins - 1) / PANEL_WIDTH,
                  .height = *text_at(first, "commander") ? 2
                            : *text_at(first, "run")     ? 3
                                                         : 5,
                  .is_open = json_is_true(json_object_get(sketch, "open")),
                  .is_by_turn = strstr(shape, "by_turn") != NULL,
                  .is_share = !text_starts(shape, "mean")};
    plan.columns = 1 + (bins - 1) / plan.bins_in_column;
    plan.column_width = PANEL_WIDTH / plan.columns;
    if (plan.column_width > WIDEST_COLUMN)
        plan.column_width = WIDEST_COLUMN;

    double highest = plan.is_share && plan.is_by_turn ? 1 : 0.1;
    for (size_t i = 0; i < SIDES * json_array_size(rows); i++) {
        const json_t *values = of_panel(json_array_get(rows, i / SIDES), i % SIDES != 0, "values");
        for (int32_t column = 0; column < plan.columns; column++)
            highest = fmax(highest, column_value(&plan, values, column));
    }
    const double step = round_step(highest / 10);
    plan.top = step * floor(highest / step + 0.999);
    return plan;
}

/* The lines of a panel */

/* Line 0 is the lowest. */
static const char *blocks_line(const scale *plan, const json_t *values, int32_t line)
{
    const char *text = "";
    int32_t blanks = 0;
    const int32_t gap = plan->column_width > 1;
    for (int32_t column = 0; column < plan->columns; column++) {
        const char *block =
            block_column(column_value(plan, values, column) / plan->top, line, plan->height);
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

static int32_t place_of(const scale *plan, int32_t bin)
{
    return (bin - plan->first) / plan->bins_in_column * plan->column_width;
}

static const char *axis_line(const scale *plan)
{
    const int32_t last = plan->first + (plan->columns - 1) * plan->bins_in_column;
    const int32_t room = text_width(text_format("%d ", last));
    const double least = (double)room * plan->bins_in_column / plan->column_width;
    const int32_t step = least > 1 ? (int32_t)round_step(least) : 1;
    const char *text = text_format("%d", plan->first);
    for (int32_t bin = (plan->first / step + 1) * step; bin <= last; bin += step)
        if (place_of(plan, bin) > text_width(text))
            text = text_format("%s%*s%d%s", text, place_of(plan, bin) - text_width(text), "", bin,
                               bin == last && plan->is_open ? "+" : "");
    return text;
}

static const char *arrivals_line(const scale *plan, const json_t *turns)
{
    const char *text = "";
    for (size_t i = 0; i < json_array_size(turns); i++) {
        const int32_t at = place_of(plan, (int32_t)json_integer_value(json_array_get(turns, i)));
        if (at >= text_width(text))
            text = text_format("%s%*s^", text, at - text_width(text), "");
    }
    return text;
}

/* Two panels abreast */

/* The first is padded, so that every run's second panel starts in the same place. */
static void print_line(const char *label, const char *first, const char *second)
{
    const int32_t slack = PANEL_WIDTH + 2 - text_width(first);
    const int32_t gap = slack > 1 ? slack : 1;
    printf("%*s%s %s%*s%s\n", LABEL_WIDTH - text_width(label), "", styled(STYLE_DIM, label), first,
           *second ? gap : 0, "", second);
}

static void print_note(const char *label, style look, const char *first, const char *second)
{
    if (*first || *second)
        print_line(label, text_format(" %s", styled(look, first)),
                   *second ? text_format(" %s", styled(look, second)) : "");
}

static void print_row(const scale *plan, const json_t *row)
{
    static const style styles[SIDES] = {STYLE_BLUE, STYLE_RED};
    const char *top =
        plan->is_share ? text_format("%g%%", 100 * plan->top) : text_format("%g", plan->top);
    for (int32_t line = plan->height - 1; line >= 0; line--) {
        const char *foot = line ? "" : text_at(row, "commander");
        const char *sides[SIDES];
        for (int32_t side = 0; side < SIDES; side++)
            sides[side] = text_format(
                "%s%s", styled(STYLE_DIM, "│"),
                styled(styles[side], blocks_line(plan, of_panel(row, side, "values"), line)));
        print_line(line == plan->height - 1 ? top : foot, sides[0], sides[1]);
    }
}

static bool have_same_arrivals(const json_t *row, const json_t *other)
{
    return json_equal(of_panel(row, 0, "arrivals"), of_panel(other, 0, "arrivals")) &&
           json_equal(of_panel(row, 1, "arrivals"), of_panel(other, 1, "arrivals"));
}

void print_sketch(const json_t *sketch)
{
    const scale plan = scale_for(sketch);
    const json_t *rows = json_object_get(sketch, "rows");
    const json_t *first = json_array_get(rows, 0);
    const char *run = "";
    print_note("", STYLE_PLAIN, json_string_value(of_panel(first, 0, "side")),
               json_string_value(of_panel(first, 1, "side")));
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (strcmp(run, text_at(row, "run")) != 0)
            printf("  %s\n", run = text_at(row, "run"));
        print_row(&plan, row);
        if (!have_same_arrivals(row, json_array_get(rows, i + 1)))
            print_note("arrivals", STYLE_DIM, arrivals_line(&plan, of_panel(row, 0, "arrivals")),
                       arrivals_line(&plan, of_panel(row, 1, "arrivals")));
    }
    print_note(text_at(sketch, "axis"), STYLE_DIM, axis_line(&plan), axis_line(&plan));
}
