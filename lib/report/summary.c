/* What a front end shows of a report, as JSON: all is chosen and worded, and it has only to draw.
 */
#include "report/answer.h"
#include "report/charts.h"
#include "report/figures.h"
#include "report/forms.h"
#include "report/runs.h"
#include "report/tables.h"
#include "report/warnings.h"

#include <galloper/names.h>
#include <string.h>

enum {
    MOST_RUNS_TOLD = 4 /* with more, a short report leaves the variants to its ranking */
};

static void put_texts(glpr_json *out, const char *key, const char *const *texts, int32_t count)
{
    glpr_json_open(out, key, '[');
    for (int32_t i = 0; i < count; i++)
        glpr_json_text(out, NULL, texts[i]);
    glpr_json_close(out, ']');
}

static void put_rows(glpr_json *out, const char *key, glpr_cell_texts cells, int32_t width)
{
    glpr_json_open(out, key, '[');
    for (int32_t first = 0; first + width <= cells.count; first += width)
        put_texts(out, NULL, cells.items + first, width);
    glpr_json_close(out, ']');
}

static void put_table(glpr_json *out, const glpr_listing *table)
{
    const int32_t width = (int32_t)strlen(table->columns);
    glpr_json_open(out, NULL, '{');
    glpr_json_text(out, "title", table->title);
    glpr_json_text(out, "columns", table->columns);
    put_rows(out, "heads", table->heads, width);
    put_rows(out, "rows", table->cells, width);
    glpr_json_open(out, "moved", '[');
    for (int32_t i = 0; i < table->moved.count; i++)
        glpr_json_switch(out, NULL, table->moved.items[i]);
    glpr_json_close(out, ']');
    glpr_json_close(out, '}');
}

/* Sketches: the numbers of charts, for a front end that cannot show SVG */

static void put_panel(glpr_json *out, const glpr_report *whole, const glpr_chart *wanted)
{
    const glpr_series *data = &wanted->part->sides[wanted->side];
    glpr_json_open(out, NULL, '{');
    glpr_json_text(out, "side", glpr_side_label(whole, wanted->side));
    glpr_json_open(out, "values", '[');
    for (int32_t i = 0; i < data->count; i++) {
        const galloper_estimate *each =
            &data->figures[i].found[wanted->run][wanted->commander].row.estimate;
        if (glpr_within(data->figures[i].key.bin, wanted->range.first, wanted->range.last))
            glpr_json_real(out, NULL, each->known ? &each->value : NULL);
    }
    glpr_json_close(out, ']');
    glpr_json_open(out, "arrivals", '[');
    for (int32_t turn = wanted->range.first; turn <= wanted->range.last; turn++)
        if (glpr_is_by_turn(wanted->part->about->shape) &&
            glpr_has_arrivals(whole, wanted->run, wanted->side, turn))
            glpr_json_number(out, NULL, turn);
    glpr_json_close(out, ']');
    glpr_json_close(out, '}');
}

static void put_sketch(glpr_json *out, const glpr_report *whole, const glpr_chapter *part)
{
    glpr_chart wanted = {.part = part, .range = glpr_span_of_sides(whole, part, false)};
    if (wanted.range.last < wanted.range.first)
        return;
    glpr_json_open(out, NULL, '{');
    glpr_json_text(out, "title", part->about->title);
    glpr_json_text(out, "shape", galloper_name(GALLOPER_NAMES_SHAPE, part->about->shape));
    glpr_json_text(out, "axis", part->about->bins);
    glpr_json_number(out, "first", wanted.range.first);
    glpr_json_switch(out, "open", wanted.range.is_open);
    glpr_json_open(out, "rows", '[');
    for (int32_t i = 0; i < whole->run_count * whole->commanders; i++) {
        wanted.run = i / whole->commanders;
        wanted.commander = i % whole->commanders;
        if (!glpr_has_cases(part, wanted.run, wanted.commander))
            continue;
        glpr_json_open(out, NULL, '{');
        glpr_json_text(out, "run", whole->run_count > 1 ? glpr_run_label(whole, wanted.run) : "");
        glpr_json_text(out, "commander",
                       whole->commanders > 1 ? glpr_commander_name(whole, wanted.commander) : "");
        glpr_json_open(out, "panels", '[');
        for (wanted.side = 0; wanted.side < GLPR_SIDES; wanted.side++)
            put_panel(out, whole, &wanted);
        glpr_json_close(out, ']');
        glpr_json_close(out, '}');
    }
    glpr_json_close(out, ']');
    glpr_json_close(out, '}');
}

static void put_sketches(glpr_json *out, const glpr_report *whole, bool full)
{
    glpr_json_open(out, "sketches", '[');
    for (int32_t i = 0; i < whole->chapters.count; i++) {
        const glpr_chapter *part = &whole->chapters.items[i];
        if (full ? part->about->bins != NULL
                 : whole->run_count == 1 && part == glpr_main_chart(whole))
            put_sketch(out, whole, part);
    }
    glpr_json_close(out, ']');
}

static void put_chart_name(glpr_json *out, const glpr_report *whole, const glpr_figure *each)
{
    glpr_json_open(out, NULL, '{');
    glpr_json_text(out, "measure", galloper_name(GALLOPER_NAMES_MEASURE, each->key.measure));
    glpr_json_text(out, "title", glpr_lone_chart_title(whole, each));
    glpr_json_close(out, '}');
}

static void put_chart_names(glpr_json *out, const glpr_report *whole)
{
    glpr_json_open(out, "charts", '[');
    put_chart_name(out, whole, whole->headline);
    for (int32_t i = 0; i < whole->chapters.count; i++) {
        const glpr_topic *about = whole->chapters.items[i].about;
        const glpr_figure *each = about->phrase ? glpr_figure_for(whole, about->measure) : NULL;
        if (each && each != whole->headline)
            put_chart_name(out, whole, each);
    }
    glpr_json_close(out, ']');
}

void glpr_put_summary(glpr_json *out, const glpr_report *whole, bool full)
{
    const glpr_warnings warnings = glpr_warnings_of(whole);
    const glpr_listings tables = glpr_tables_of(whole, full);
    glpr_json_open(out, NULL, '{');
    glpr_json_text(out, "title", glpr_report_title(whole));
    glpr_json_text(out, "answer", glpr_answer(whole));
    glpr_json_text(out, "method", glpr_method(whole));
    glpr_json_open(out, "runs", '[');
    for (int32_t i = 0; i < (full || whole->run_count <= MOST_RUNS_TOLD ? whole->run_count : 1);
         i++)
        glpr_json_text(out, NULL, glpr_run_line(whole, i));
    glpr_json_close(out, ']');
    put_texts(out, "warnings", warnings.items, warnings.count);
    glpr_json_open(out, "tables", '[');
    for (int32_t i = 0; i < tables.count; i++)
        put_table(out, &tables.items[i]);
    glpr_json_close(out, ']');
    put_sketches(out, whole, full);
    put_chart_names(out, whole);
    glpr_json_close(out, '}');
}
