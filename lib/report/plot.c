#include "report/plot.h"

#include "base/real.h"
#include "base/unicode.h"

#include <math.h>
#include <string.h>

/* In pixels. They are no enumeration, since they go into sums with fractions. */
#define WIDTH 640
#define MARGIN 20
#define HEIGHT_OF_PLOT 250
#define TITLE_SIZE 18
#define TEXT_SIZE 13
#define KEY_WIDTH 28 /* of a sample in the legend */
#define BAR_HEIGHT 16

static const char ink[] = "#1f2328";
static const char faint[] = "#59616b";

/* A plot on its way to the page. */
typedef struct sheet {
    glpr_text *out;
    glpr_pool *pool;
    const glpr_plot *plot;
    double left, right, top, foot; /* of the area inside the axes */
    double lowest, highest, step;  /* of the scale, and between its grid lines */
} sheet;

galloper_row *glpr_plot_add(glpr_pool *pool, glpr_plot *plot, const char *name, int32_t colour,
                            bool is_second)
{
    galloper_row *rows = glpr_pool_array(pool, plot->labels.count, sizeof *rows);
    if (rows)
        GLPR_APPEND(pool, plot->traces, (glpr_trace){name, colour, is_second, rows});
    return rows;
}

const char *glpr_escaped(glpr_pool *pool, const char *text)
{
    const size_t room = strlen(text) * strlen("&#60;") + 1;
    char *bytes = glpr_pool_take(pool, room);
    glpr_text safe = glpr_text_in(bytes, room);
    while (*text) {
        const uint32_t character = glpr_utf8_next(&text);
        if (character < 0x80 && strchr("<>&\"'", (int)character))
            glpr_put_format(&safe, "&#%d;", (int)character);
        else if (character == 0xFFFE || character == 0xFFFF || character == GLPR_NOT_UTF8 ||
                 glpr_is_control(character))
            glpr_put_character(&safe, GLPR_REPLACEMENT); /* XML cannot hold these */
        else
            glpr_put_character(&safe, character);
    }
    return bytes ? bytes : "";
}

/* After grey, these are told apart by the colour-blind too. */
static const char *colour_of(const glpr_trace *trace)
{
    static const char *const colours[] = {"#d55e00", "#0072b2", "#009e73", "#cc79a7",
                                          "#e69f00", "#56b4e9", "#882255"};
    return trace->colour ? colours[(trace->colour - 1) % GLPR_COUNT(colours)] : "#4b5563";
}

static const char *at(const sheet *page, double coordinate)
{
    return glpr_fixed_text(page->pool, coordinate, 1);
}

/* The scale */

/* The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less than `least`. */
static double round_step(double least)
{
    static const double multiples[] = {1, 2, 5};
    for (int64_t thousandths = 1;; thousandths *= 10)
        for (int32_t i = 0; i < GLPR_COUNT(multiples); i++)
            if (multiples[i] * (double)thousandths / 1000 >= least || thousandths > INT64_MAX / 10)
                return multiples[i] * (double)thousandths / 1000;
}

/* The steps that it takes to cover a size, forgiving the error of floating point. */
static int32_t steps_in(double size, double step)
{
    return (int32_t)(size / step + 0.999);
}

static void fit_scale(sheet *page)
{
    const glpr_plot *plot = page->plot;
    double lowest = plot->lowest;
    double highest = plot->highest;
    for (int32_t i = 0; i < plot->traces.count; i++) {
        for (int32_t j = 0; j < plot->labels.count; j++) {
            const galloper_estimate *each = &plot->traces.items[i].rows[j].estimate;
            lowest = fmin(lowest, fmin(each->value, each->low));
            highest = fmax(highest, fmax(each->value, each->high));
        }
    }
    highest = highest > lowest ? highest : 1;
    page->step = round_step((highest - lowest) / 5);
    page->lowest = -steps_in(-lowest, page->step) * page->step;
    page->highest = fmax(steps_in(highest, page->step) * page->step, page->lowest + page->step);
}

static double part_of_scale(const sheet *page, double value)
{
    return (value - page->lowest) / (page->highest - page->lowest);
}

static double slot_of(const sheet *page)
{
    return (page->right - page->left) / page->plot->labels.count;
}

static double x_of(const sheet *page, int32_t index)
{
    return page->left + slot_of(page) * (index + 0.5);
}

static double y_of(const sheet *page, double value)
{
    return page->foot - (page->foot - page->top) * part_of_scale(page, value);
}

static double x_of_bar(const sheet *page, double value)
{
    return page->left + (page->right - page->left) * part_of_scale(page, value);
}

/* Text */

static void put_label(const sheet *page, double x, double y, const char *anchor, const char *text)
{
    glpr_put_format(page->out, "<text x='%s' y='%s' text-anchor='%s'>%s</text>\n", at(page, x),
                    at(page, y), anchor, glpr_escaped(page->pool, text));
}

/* A generous guess, in ems, since the reader's font is not known. */
static double width_of(uint32_t character)
{
    if (character >= 0x2E80)
        return 1;
    if (character < 0x80 && strchr(" .,:;'()fijlrt", (int)character))
        return 0.36;
    return character < 0x80 && !strchr("mw%=", (int)character) &&
                   (character < 'A' || character > 'Z')
               ? 0.6
               : 0.8;
}

static double width_of_text(const char *text, double size)
{
    double width = 0;
    while (*text)
        width += size * width_of(glpr_utf8_next(&text));
    return width;
}

/* The end of as much as fits a width: at a space, if there is one. */
static const char *end_of_line(const char *text, double ems)
{
    const char *space = NULL;
    while (*text) {
        const char *here = text;
        space = *here == ' ' ? here : space;
        if ((ems -= width_of(glpr_utf8_next(&text))) < 0)
            return space ? space : here;
    }
    return text;
}

/* Writes as many lines as it takes from `x` to the margin, and moves the sheet's top below them. */
static void put_paragraph(sheet *page, double x, int32_t size, const char *text)
{
    const bool is_title = size == TITLE_SIZE;
    while (*text) {
        const char *end = end_of_line(text, (WIDTH - MARGIN - x) / size / (is_title ? 1.15 : 1));
        end += end == text;
        page->top += 1.35 * size;
        glpr_put_format(
            page->out, "<text x='%s' y='%s' font-size='%d' fill='%s'%s>%s</text>\n", at(page, x),
            at(page, page->top - 0.35 * size), size, size < TEXT_SIZE ? faint : ink,
            is_title ? " font-weight='bold'" : "",
            glpr_escaped(page->pool, glpr_pool_trimmed(page->pool, text, (size_t)(end - text))));
        text = end + (*end == ' ');
    }
}

static const char *mark_of_scale(const sheet *page, int32_t steps)
{
    const bool share = glpr_is_share(page->plot->shape);
    char mark[32];
    glpr_text text = GLPR_TEXT_IN(mark);
    glpr_put(&text, page->plot->of_differences && steps > 0 ? "+" : "");
    glpr_put_real(&text, steps * page->step * (share ? 100 : 1));
    glpr_put(&text, share && !page->plot->of_differences ? "%" : "");
    return glpr_pool_format(page->pool, "%s", mark);
}

static const char *value_of(const sheet *page, const galloper_row *row)
{
    const glpr_plot *plot = page->plot;
    const galloper_row shown = {.shape = plot->shape, .last = row->last, .estimate = row->estimate};
    return plot->of_differences ? glpr_difference_text(page->pool, plot->shape, &row->estimate)
                                : glpr_value_text(page->pool, &shown);
}

static const char *tooltip(const sheet *page, const glpr_trace *trace, int32_t index)
{
    const glpr_plot *plot = page->plot;
    const char *label = glpr_pool_join(page->pool, plot->axis, " ", plot->labels.items[index]);
    return glpr_pool_format(
        page->pool, "<title>%s: %s&#10;%s</title>", glpr_escaped(page->pool, label),
        value_of(page, &trace->rows[index]),
        glpr_interval_text(page->pool, plot->shape, &trace->rows[index].estimate));
}

/* Lines and columns */

static const char *rule_look(int32_t steps)
{
    return steps ? "class='grid' stroke='#e2dfd8'" : "class='zero' stroke='#636b75'";
}

static void draw_axes(const sheet *page)
{
    const glpr_plot *plot = page->plot;
    for (int32_t i = -steps_in(-page->lowest, page->step); i <= steps_in(page->highest, page->step);
         i++) {
        const double y = y_of(page, i * page->step);
        glpr_put_format(page->out, "<path %s d='M%s %sH%s'/>", rule_look(i), at(page, page->left),
                        at(page, y), at(page, page->right));
        put_label(page, page->left - 6, y + 4, "end", mark_of_scale(page, i));
    }
    const int32_t every = slot_of(page) < 25 ? (int32_t)round_step(32 / slot_of(page)) : 1;
    for (int32_t i = 0; i < plot->labels.count; i++) {
        const int32_t rest = (plot->first + i) % every;
        if (rest == 0 || (i == 0 && every > 2 && rest == 1))
            put_label(page, x_of(page, i), page->foot + 20, "middle", plot->labels.items[i]);
    }
    put_label(page, (page->left + page->right) / 2, page->foot + 34, "middle", plot->axis);
}

/* The end of the unbroken stretch from `start` whose estimates are known as well as `known`. */
static int32_t stretch_end(const sheet *page, const glpr_trace *trace, int32_t start,
                           galloper_known known)
{
    while (start < page->plot->labels.count && trace->rows[start].estimate.known >= known)
        start++;
    return start;
}

static void put_point(const sheet *page, int32_t index, double value)
{
    glpr_put_format(page->out, "%s,%s ", at(page, x_of(page, index)), at(page, y_of(page, value)));
}

static void draw_band(const sheet *page, const glpr_trace *trace)
{
    for (int32_t start = 0, end = 0; start < page->plot->labels.count; start = end + 1) {
        end = stretch_end(page, trace, start, GALLOPER_KNOWN_INTERVAL);
        if (end == start)
            continue;
        glpr_put(page->out, "<polygon class='band' opacity='.18' points='");
        for (int32_t i = start; i < end; i++)
            put_point(page, i, trace->rows[i].estimate.high);
        for (int32_t i = end - 1; i >= start; i--)
            put_point(page, i, trace->rows[i].estimate.low);
        glpr_put(page->out, "'/>\n");
    }
}

static const char *line_look(const sheet *page, const glpr_trace *trace)
{
    return glpr_pool_format(page->pool, "fill='none' stroke='%s' stroke-width='2'%s",
                            colour_of(trace), trace->is_second ? " stroke-dasharray='5 4'" : "");
}

static void draw_line(const sheet *page, const glpr_trace *trace)
{
    for (int32_t start = 0, end = 0; start < page->plot->labels.count; start = end + 1) {
        end = stretch_end(page, trace, start, GALLOPER_KNOWN_VALUE);
        if (end == start)
            continue;
        glpr_put_format(page->out, "<polyline %s points='", line_look(page, trace));
        for (int32_t i = start; i < end; i++)
            put_point(page, i, trace->rows[i].estimate.value);
        glpr_put(page->out, "'/>\n");
        for (int32_t i = start; i < end; i++)
            glpr_put_format(
                page->out, "<circle cx='%s' cy='%s' r='2'>%s</circle>\n", at(page, x_of(page, i)),
                at(page, y_of(page, trace->rows[i].estimate.value)), tooltip(page, trace, i));
    }
}

static void put_block(const sheet *page, const glpr_trace *trace, const double box[4],
                      const char *inside)
{
    glpr_put_format(page->out,
                    "<rect x='%s' y='%s' width='%s' height='%s' fill='%s' opacity='%s'>%s</rect>\n",
                    at(page, box[0]), at(page, box[1]), at(page, box[2]), at(page, box[3]),
                    colour_of(trace), trace->is_second ? ".45" : ".85", inside);
}

static void put_whisker(const sheet *page, double x, double y, char way, double end)
{
    glpr_put_format(page->out, "<path class='whisker' stroke='%s' d='M%s %s%c%s'/>\n", ink,
                    at(page, x), at(page, y), way, at(page, end));
}

static void draw_columns(const sheet *page, int32_t place)
{
    const glpr_plot *plot = page->plot;
    const glpr_trace *trace = &plot->traces.items[place];
    const double width = fmin(slot_of(page), 120) * 0.8 / plot->traces.count;
    const bool has_room = width >= 27 && page->right > WIDTH / 2.0; /* for its figure */
    for (int32_t i = 0; i < plot->labels.count; i++) {
        const galloper_estimate *each = &trace->rows[i].estimate;
        if (each->value <= 0)
            continue;
        const double x = x_of(page, i) + width * (place - plot->traces.count / 2.0);
        const double y = y_of(page, each->value);
        put_block(page, trace, (double[]){x, y, width, page->foot - y}, tooltip(page, trace, i));
        if (each->known == GALLOPER_KNOWN_INTERVAL)
            put_whisker(page, x + width / 2, y_of(page, each->low), 'V', y_of(page, each->high));
        if (has_room)
            put_label(page, x + width / 2, y_of(page, fmax(each->value, each->high)) - 4, "middle",
                      value_of(page, &trace->rows[i]));
    }
}

static void put_arrival(const sheet *page, double x, double y, const char *inside)
{
    glpr_put_format(page->out, "<path class='arrival' d='M%s %sl3.5 7h-7z'>%s</path>\n",
                    at(page, x), at(page, y), inside);
}

static void draw_upright(const sheet *page)
{
    const glpr_plot *plot = page->plot;
    draw_axes(page);
    for (int32_t i = 0; i < plot->traces.count; i++) {
        const glpr_trace *trace = &plot->traces.items[i];
        glpr_put_format(page->out, "<g class='%s' fill='%s' font-size='9'>\n",
                        trace->colour ? "variant" : "baseline", colour_of(trace));
        if (plot->style == GLPR_PLOT_LINES) {
            draw_band(page, trace);
            draw_line(page, trace);
        } else {
            draw_columns(page, i);
        }
        glpr_put(page->out, "</g>\n");
    }
    /* A brigade that has just come has no orders yet, so each arrival shows as a dip. */
    for (int32_t i = 0; i < plot->arrivals.count; i++)
        put_arrival(page, x_of(page, plot->arrivals.items[i]), page->foot + 1,
                    "<title>brigades arrive</title>");
}

void glpr_put_inset_plot(glpr_text *out, glpr_pool *pool, const glpr_plot *plot)
{
    sheet page = {out, pool, plot, .left = 38, .right = 294, .top = 8, .foot = 140};
    fit_scale(&page);
    glpr_put_format(out, "<svg viewBox='0 0 300 178' role='img' aria-label='%s'>\n",
                    glpr_escaped(pool, plot->title));
    draw_upright(&page);
    glpr_put(out, "</svg>\n");
}

/* Bars */

static void draw_bar(sheet *page, const glpr_trace *trace, int32_t index)
{
    const galloper_estimate *each = &trace->rows[index].estimate;
    const double middle = page->top + BAR_HEIGHT / 2.0;
    put_block(page, trace,
              (double[]){page->left, page->top + 1, x_of_bar(page, each->value) - page->left,
                         BAR_HEIGHT - 2},
              tooltip(page, trace, index));
    if (each->known == GALLOPER_KNOWN_INTERVAL)
        put_whisker(page, x_of_bar(page, each->low), middle, 'H', x_of_bar(page, each->high));
    put_label(page, x_of_bar(page, fmax(each->value, each->high)) + 6, middle + 4, "start",
              each->known ? value_of(page, &trace->rows[index]) : "no cases");
    page->top += BAR_HEIGHT;
}

/* Each has its figure beside it, so there is no scale to read. */
static void draw_bars(sheet *page)
{
    const glpr_plot *plot = page->plot;
    page->left = MARGIN;
    page->right = WIDTH - MARGIN - 56;
    for (int32_t i = 0; i < plot->labels.count; i++) {
        put_paragraph(page, MARGIN, TEXT_SIZE, plot->labels.items[i]);
        for (int32_t j = 0; j < plot->traces.count; j++)
            draw_bar(page, &plot->traces.items[j], i);
        page->top += 8;
    }
}

/* The document */

/* Keys follow one another along a line, and one too long for any has lines of its own. */
static double put_key(sheet *page, double x, const glpr_trace *trace, const char *name)
{
    const double line = 1.35 * TEXT_SIZE;
    const double width = KEY_WIDTH + width_of_text(name, TEXT_SIZE);
    if (x > MARGIN && x + width < WIDTH - MARGIN)
        page->top -= line;
    else
        x = MARGIN;
    const double middle = page->top + line / 2;
    if (!trace)
        put_arrival(page, x + KEY_WIDTH - 10, middle - 4, "");
    else if (page->plot->style == GLPR_PLOT_LINES)
        glpr_put_format(page->out, "<path %s d='M%s %sh%d'/>\n", line_look(page, trace),
                        at(page, x), at(page, middle), KEY_WIDTH - 5);
    else
        put_block(page, trace, (double[]){x, middle - 5, KEY_WIDTH - 6, 10}, "");
    put_paragraph(page, x + KEY_WIDTH, TEXT_SIZE, name);
    return x + width + 12;
}

static void draw_legend(sheet *page)
{
    const glpr_plot *plot = page->plot;
    double x = MARGIN;
    for (int32_t i = 0; i < plot->traces.count; i++)
        if (*plot->traces.items[i].name)
            x = put_key(page, x, &plot->traces.items[i], plot->traces.items[i].name);
    if (plot->arrivals.count)
        (void)put_key(page, x, NULL, "brigades arrive");
}

void glpr_put_plot(glpr_text *out, glpr_pool *pool, const glpr_plot *plot)
{
    /* Its height is known only at its end. */
    glpr_text body = GLPR_TEXT_ON_HEAP;
    sheet page = {&body, pool, plot, .left = MARGIN + 40, .right = WIDTH - MARGIN, .top = 14};
    fit_scale(&page);
    put_paragraph(&page, MARGIN, TITLE_SIZE, plot->title);
    put_paragraph(&page, MARGIN, TEXT_SIZE, plot->subtitle);
    page.top += 8;
    draw_legend(&page);
    if (plot->style == GLPR_PLOT_BARS) {
        page.top += 8;
        draw_bars(&page);
    } else {
        page.top += 20;
        page.foot = page.top + HEIGHT_OF_PLOT;
        draw_upright(&page);
        page.top = page.foot + 44;
    }
    put_paragraph(&page, MARGIN, TEXT_SIZE - 2, plot->footer);

    const int32_t height = (int32_t)page.top + 14;
    glpr_put_format(out,
                    "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                    "viewBox='0 0 %d %d' role='img' font-family='Helvetica, Arial, sans-serif' "
                    "font-size='12' fill='%s'>\n<title>%s</title>\n"
                    "<rect width='100%%' height='100%%' fill='#fff'/>\n%s</svg>\n",
                    WIDTH, height, WIDTH, height, faint, glpr_escaped(pool, plot->title),
                    glpr_pool_adopt(pool, &body));
}
