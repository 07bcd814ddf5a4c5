/* Exact figures that a host has worked out, drawn as a report's are. */
#include "report/plot.h"

#include "base/unicode.h"

#include <galloper/report.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_MARKS = 4096,
    /* Each series has a place at each label, whether or not it has a mark there. */
    MOST_PLACES = 65536,
    LETTERS_ACROSS = 80 /* that fit under a plot's columns */
};

typedef GLPR_LIST_OF(const char *) names;

/* A name's place in a list, to which it is added if it is new. */
static int32_t place_in(glpr_pool *pool, names *list, const char *name)
{
    int32_t place = 0;
    while (place < list->count && strcmp(list->items[place], name) != 0)
        place++;
    if (place == list->count)
        GLPR_APPEND(pool, *list, name);
    return place;
}

/* Numbers under columns can be thinned out, but words have to fit. */
static bool are_crowded(names labels)
{
    int32_t too_long = 0;
    for (int32_t i = 0; i < labels.count; i++)
        too_long += !glpr_is_digit(*labels.items[i]) &&
                    strlen(labels.items[i]) * (size_t)labels.count > LETTERS_ACROSS;
    return too_long > 1;
}

static glpr_plot_style style_for(galloper_shape shape, names labels)
{
    if (glpr_is_by_turn(shape) && labels.count > 1)
        return GLPR_PLOT_LINES;
    return shape == GALLOPER_SHAPE_DISTRIBUTION && !are_crowded(labels) ? GLPR_PLOT_COLUMNS
                                                                        : GLPR_PLOT_BARS;
}

static galloper_status fill_plot(glpr_pool *pool, glpr_plot *plot, const galloper_mark *marks,
                                 int32_t count)
{
    names labels = {0};
    names series = {0};
    for (int32_t i = 0; i < count; i++) {
        (void)place_in(pool, &labels, marks[i].label);
        (void)place_in(pool, &series, marks[i].series);
    }
    if (labels.count * series.count > MOST_PLACES)
        return GALLOPER_ERROR_LIMIT;
    plot->style = style_for(plot->shape, labels);
    for (int32_t i = 0; i < labels.count; i++)
        GLPR_APPEND(pool, plot->labels, labels.items[i]);
    for (int32_t i = 0; i < series.count; i++)
        (void)glpr_plot_add(pool, plot, series.items[i], series.count > 1 ? i : GLPR_BLUE, false);
    for (int32_t i = 0; i < count && plot->traces.items && !pool->failed; i++) {
        const double value = (double)marks[i].value.numerator / (double)marks[i].value.denominator;
        const glpr_trace *trace = &plot->traces.items[place_in(pool, &series, marks[i].series)];
        trace->rows[place_in(pool, &labels, marks[i].label)].estimate =
            (galloper_estimate){value, value, value, GALLOPER_KNOWN_VALUE, {0}};
    }
    return GALLOPER_OK;
}

static galloper_status check_marks(const galloper_mark *marks, int32_t count)
{
    if (!glpr_within(count, 1, MOST_MARKS))
        return count < 1 ? GALLOPER_ERROR_RANGE : GALLOPER_ERROR_LIMIT;
    for (const galloper_mark *each = marks; each < marks + count; each++) {
        if (!GLPR_RESERVED_IS_ZERO(each))
            return GALLOPER_ERROR_RESERVED;
        if (!each->value.denominator ||
            each->value.numerator / each->value.denominator > INT32_MAX ||
            !memchr(each->series, '\0', sizeof each->series) ||
            !memchr(each->label, '\0', sizeof each->label))
            return GALLOPER_ERROR_RANGE;
    }
    return GALLOPER_OK;
}

galloper_status galloper_odds_chart(const char *title, const char *axis, galloper_shape shape,
                                    const galloper_mark *marks, int32_t count, char *buffer,
                                    uint64_t capacity, uint64_t *length)
{
    if (!title || !axis || !marks)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(shape, GALLOPER_SHAPE_MEAN, GALLOPER_SHAPE_DISTRIBUTION))
        return GALLOPER_ERROR_RANGE;
    GLPR_TRY(check_marks(marks, count));
    glpr_pool pool = {0};
    const size_t first_line = strcspn(title, "\n");
    glpr_plot plot = {.title = glpr_pool_trimmed(&pool, title, first_line),
                      .subtitle = title + first_line + (title[first_line] == '\n'),
                      .footer = "",
                      .axis = axis,
                      .shape = shape,
                      .highest = shape == GALLOPER_SHAPE_SHARE_BY_TURN};
    glpr_text text = GLPR_TEXT_ON_HEAP;
    const galloper_status status = fill_plot(&pool, &plot, marks, count);
    if (status) {
        glpr_pool_free(&pool);
        return status;
    }
    if (!pool.failed)
        glpr_put_plot(&text, &pool, &plot);
    return glpr_pool_give(&pool, &text, buffer, capacity, length);
}
