/* Any answer as a list of figures, which is what --vs compares and --csv prints. */
#include "cli/table.h"
#include "cli/terminal.h"
#include "odds/question.h"
#include "report/blocks.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void figures_add(figures *list, figure item)
{
    if (list->count == list->room) {
        list->room = 2 * list->room + 16;
        figure *more = pooled_array((size_t)list->room, sizeof *more);
        for (int32_t i = 0; i < list->count; i++)
            more[i] = list->items[i];
        list->items = more;
    }
    list->items[list->count++] = item;
}

const figure *figures_find(const figures *list, const figure *like)
{
    for (int32_t i = 0; i < list->count; i++) {
        const figure *item = &list->items[i];
        if (!strcmp(item->row, like->row) && !strcmp(item->column, like->column) &&
            !strcmp(item->name, like->name))
            return item;
    }
    return NULL;
}

const char *figure_text(const figure *item)
{
    return item->is_chance ? percent_text(item->value)
                           : text_format("%.2f", fraction_value(item->value));
}

const char *worth_text(galloper_fraction worth, bool is_chance)
{
    if (is_chance)
        return text_format("%s (%s)", percent_text(worth), fraction_text(worth));
    if (worth.denominator == 1)
        return text_format("%.0f", fraction_value(worth));
    return text_format("%.2f (%s)", fraction_value(worth), fraction_text(worth));
}

static double difference(const figure *item, const figure *baseline)
{
    return fraction_value(item->value) - fraction_value(baseline->value);
}

const char *change_text(const figure *item, const figure *baseline)
{
    if (!baseline)
        return "";
    if (item->value.numerator == baseline->value.numerator &&
        item->value.denominator == baseline->value.denominator)
        return "=";
    return item->is_chance ? text_format("%+.1f", 100 * difference(item, baseline))
                           : text_format("%+.2f", difference(item, baseline));
}

/* Such as "at least 3". */
static const char *label_of(const figure *item)
{
    if (item->turns)
        return text_format("%s %s", strcmp(item->name, "acted_within") ? "as written" : "acted on",
                           delay_text(item->turns));
    char *name = text_format("%s", item->name);
    for (char *gap = name; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return text_join(name, " ", item->row);
}

void comparison_print(const question *runs, const figures *answers, int32_t count)
{
    figures rows = {0};
    for (int32_t run = 0; run < count; run++)
        for (int32_t i = 0; i < answers[run].count; i++)
            if (!figures_find(&rows, &answers[run].items[i]))
                figures_add(&rows, answers[run].items[i]);

    table *sides = table_new(text_format("l%s", text_repeat("r", 2 * count - 1)), 2);
    table_add(sides, "");
    for (int32_t run = 0; run < count; run++) {
        table_add(sides, runs[run].label);
        if (run)
            table_add(sides, "change");
    }
    table_head(sides);
    for (const figure *row = rows.items; row < rows.items + rows.count; row++) {
        table_add(sides, label_of(row));
        for (int32_t run = 0; run < count; run++) {
            const figure *item = figures_find(&answers[run], row);
            table_add(sides, item ? figure_text(item) : "");
            if (run)
                table_add(sides, item ? change_text(item, figures_find(answers, row)) : "");
        }
    }
    table_print(sides);
}

static void print_cell(const char *text)
{
    uint64_t number = 0;
    FETCH_TEXT(guarded, galloper_text_csv, text);
    printf("%s,", text_to_number(text, &number) ? text : guarded);
}

void csv_print(const question *runs, const figures *answers, int32_t count)
{
    printf("run,figure,row,column,numerator,denominator,value,difference%s\n",
           runs->turns ? ",delay" : "");
    for (int32_t run = 0; run < count; run++) {
        for (int32_t i = 0; i < answers[run].count; i++) {
            const figure *item = &answers[run].items[i];
            const figure *baseline = run ? figures_find(answers, item) : NULL;
            print_cell(runs[run].label);
            print_cell(item->name);
            print_cell(item->row);
            print_cell(item->column);
            printf("%" PRIu64 ",%" PRIu64 ",%.10g,", item->value.numerator, item->value.denominator,
                   fraction_value(item->value));
            printf("%s%s\n", baseline ? text_format("%.10g", difference(item, baseline)) : "",
                   item->turns   ? text_format(",%d", delay_of(item->turns))
                   : runs->turns ? ","
                                 : "");
        }
    }
}
