/* One of the things in which the runs differ goes across the map, and all the others down it. */
#include "report/heat.h"

#include "report/plot.h"
#include "report/runs.h"

#include <math.h>
#include <string.h>

enum {
    MOST_ACROSS = 8 /* what fits a narrow page */
};

typedef struct axis {
    const glpr_change *keys;
    int32_t key_count;
    /* A run for each row or column, in the order of their values. */
    GLPR_LIST_OF(int32_t) examples;
} axis;

static const glpr_change *find_key(glpr_changes changes, const char *key)
{
    for (int32_t i = 0; i < changes.count; i++)
        if (strcmp(changes.items[i].key, key) == 0)
            return &changes.items[i];
    return NULL;
}

static glpr_value value_in(const glpr_run *own, const glpr_change *swept)
{
    const glpr_change *found = find_key(own->settings, swept->key);
    found = found ? found : find_key(own->cells, swept->key);
    return found ? found->after : swept->before;
}

static int compare_along(const glpr_report *whole, const axis *along, int32_t one, int32_t other)
{
    int order = 0;
    for (int32_t i = 0; i < along->key_count && !order; i++) {
        const glpr_value a = value_in(&whole->runs[one], &along->keys[i]);
        const glpr_value b = value_in(&whole->runs[other], &along->keys[i]);
        order = a.number != b.number ? (a.number > b.number) - (a.number < b.number)
                                     : strcmp(a.text, b.text);
    }
    return order;
}

static int32_t place_along(const glpr_report *whole, const axis *along, int32_t run)
{
    int32_t place = 0;
    while (place < along->examples.count &&
           compare_along(whole, along, along->examples.items[place], run) < 0)
        place++;
    return place;
}

static axis axis_of(const glpr_report *whole, const glpr_change *keys, int32_t key_count)
{
    axis made = {.keys = keys, .key_count = key_count};
    for (int32_t run = 0; run < whole->run_count; run++) {
        const int32_t place = place_along(whole, &made, run);
        if (place < made.examples.count &&
            compare_along(whole, &made, made.examples.items[place], run) == 0)
            continue;
        GLPR_APPEND(whole->pool, made.examples, run);
        for (int32_t i = made.examples.count - 1; i > place; i--) {
            made.examples.items[i] = made.examples.items[i - 1];
            made.examples.items[i - 1] = run;
        }
    }
    return made;
}

static void add_new_keys(const glpr_report *whole, glpr_changes *swept, glpr_changes more)
{
    for (int32_t i = 0; i < more.count; i++)
        if (!find_key(*swept, more.items[i].key))
            GLPR_APPEND(whole->pool, *swept, more.items[i]);
}

/* Moves to the end the key with the most values that fit across, or failing that the fewest. */
static void choose_across(const glpr_report *whole, glpr_changes swept)
{
    int32_t chosen = 0;
    for (int32_t i = 0, best = INT32_MIN; i < swept.count; i++) {
        const int32_t values = axis_of(whole, swept.items + i, 1).examples.count;
        const int32_t merit = values <= MOST_ACROSS ? values : -values;
        chosen = merit >= best ? i : chosen;
        best = merit >= best ? merit : best;
    }
    const glpr_change key = swept.items[chosen];
    swept.items[chosen] = swept.items[swept.count - 1];
    swept.items[swept.count - 1] = key;
}

static void put_heading(glpr_text *out, const glpr_report *whole, const axis *along, int32_t place,
                        const char *scope)
{
    const glpr_run *own = &whole->runs[along->examples.items[place]];
    glpr_put_format(out, "<th scope='%s'>", scope);
    for (int32_t i = 0; i < along->key_count; i++)
        glpr_put_format(out, "%s%s", i ? ", " : "",
                        glpr_escaped(whole->pool, value_in(own, &along->keys[i]).text));
    glpr_put(out, "</th>");
}

/* Maps for both commanders have one scale. */
static double largest_change(const glpr_report *whole)
{
    double largest = 0;
    for (int32_t run = 1; run < whole->run_count; run++)
        for (int32_t i = 0; i < whole->commanders; i++)
            largest = fmax(largest, fabs(whole->headline->found[run][i].change.difference.value));
    return largest;
}

static void put_square(glpr_text *out, const glpr_report *whole, int32_t run, int32_t commander,
                       double largest)
{
    glpr_pool *pool = whole->pool;
    const glpr_finding *each = &whole->headline->found[run][commander];
    const galloper_shape shape = whole->headline->key.shape;
    const galloper_estimate *change = &each->change.difference;
    const double heat =
        glpr_has_moved(each->verdict) ? 0.1 + 0.6 * fabs(change->value) / largest : 0;
    glpr_put_format(out,
                    "<td class='%s' style='background: rgba(%s, %s)' title='%s&#10;%s'>%s<br/>"
                    "<small>%s</small></td>",
                    run ? "square" : "square origin",
                    change->value > 0 ? "31, 127, 196" : "213, 94, 0",
                    glpr_fixed_text(pool, heat, 2), glpr_escaped(pool, glpr_run_label(whole, run)),
                    glpr_interval_text(pool, shape, change), glpr_value_text(pool, &each->row),
                    run ? glpr_difference_text(pool, shape, change) : "baseline");
}

static void put_head(glpr_text *out, const glpr_report *whole, const axis *down, const axis *across)
{
    glpr_put(out, "<thead><tr><th rowspan='2'>");
    for (int32_t i = 0; i < down->key_count; i++)
        glpr_put_format(out, "%s%s", i ? ", " : "", glpr_escaped(whole->pool, down->keys[i].key));
    glpr_put_format(out, "</th><th colspan='%d'>%s</th></tr>\n<tr>", across->examples.count,
                    glpr_escaped(whole->pool, across->keys->key));
    for (int32_t column = 0; column < across->examples.count; column++)
        put_heading(out, whole, across, column, "col");
    glpr_put(out, "</tr></thead>\n");
}

void glpr_put_heat_map(glpr_text *out, const glpr_report *whole, int32_t commander)
{
    glpr_changes swept = {0};
    for (int32_t run = 1; run < whole->run_count; run++) {
        add_new_keys(whole, &swept, whole->runs[run].settings);
        add_new_keys(whole, &swept, whole->runs[run].cells);
    }
    if (!swept.count)
        return;
    choose_across(whole, swept);
    const axis down = axis_of(whole, swept.items, swept.count - 1);
    const axis across = axis_of(whole, swept.items + swept.count - 1, 1);
    const double largest = largest_change(whole);

    glpr_put_format(out, "<div class='card'>\n<h3>%s commander</h3>\n<table class='heat'>\n",
                    glpr_commander_name(whole, commander));
    put_head(out, whole, &down, &across);
    glpr_put(out, "<tbody>\n");
    for (int32_t row = 0; row < down.examples.count; row++) {
        glpr_put(out, "<tr>");
        put_heading(out, whole, &down, row, "row");
        for (int32_t column = 0; column < across.examples.count; column++) {
            int32_t run = 0;
            while (run < whole->run_count &&
                   (compare_along(whole, &down, down.examples.items[row], run) ||
                    compare_along(whole, &across, across.examples.items[column], run)))
                run++;
            if (run < whole->run_count)
                put_square(out, whole, run, commander, largest);
            else
                glpr_put(out, "<td></td>");
        }
        glpr_put(out, "</tr>\n");
    }
    glpr_put(out, "</tbody>\n</table>\n</div>\n");
}
