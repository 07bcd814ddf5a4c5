/* One kind of figure from every run's answer, as SVG. */
#include "cli/inputs.h"
#include "odds/question.h"

#include <stdio.h>
#include <string.h>

typedef struct subject {
    const char *name;   /* Of its figures. */
    const char *called; /* What --svg takes for it. */
    const char *meaning, *axis;
    galloper_shape shape;
} subject;

/* The first that an answer has is its usual one. */
static const subject subjects[] = {
    {"chance", "chance odds actions pips", "The chance of each outcome", "outcome",
     GALLOPER_SHAPE_DISTRIBUTION},
    {"at_least", "at_least", "The chance of each outcome or more", "at least",
     GALLOPER_SHAPE_DISTRIBUTION},
    {"mean", "mean", "The mean outcome", "", GALLOPER_SHAPE_MEAN},
    {"acted_within", "acted acted_within obedience obeyed chance odds",
     "The chance that it has been acted on", "turns after dispatch", GALLOPER_SHAPE_SHARE_BY_TURN},
    {"as_written_within", "as_written as_written_within",
     "The chance that it has been acted on as written", "turns after dispatch",
     GALLOPER_SHAPE_SHARE_BY_TURN},
    {"mean_delay", "mean_delay delay mean", "The mean delay, in turns", "", GALLOPER_SHAPE_MEAN},
};

static bool has_figures(const figures *answers, int32_t count, const char *name)
{
    for (int32_t run = 0; run < count; run++)
        for (int32_t i = 0; i < answers[run].count; i++)
            if (strcmp(answers[run].items[i].name, name) == 0)
                return true;
    return false;
}

static const subject *subject_called(const char *word, const figures *answers, int32_t count)
{
    const char *known = "";
    for (const subject *each = subjects; each < subjects + COUNT(subjects); each++) {
        if (!has_figures(answers, count, each->name))
            continue;
        const char *words[8];
        for (int32_t i = text_split(each->called, " ", words, COUNT(words)); i > 0; i--)
            if (!*word || text_same(word, words[i - 1]))
                return each;
        known = text_join(known, ", ", words[0]);
    }
    fail("--svg: these odds have no \"%s\"; they have %s", word, known);
}

/* Whatever does not fit is left off. */
static void set_text(char *field, size_t size, const char *text)
{
    (void)galloper_text_clean(text, field, size, NULL);
}

/* A mean has a bar for each run, and any other figure a series. */
static galloper_mark mark_of(const figure *item, const subject *about, const char *run)
{
    galloper_mark mark = {.value = item->value};
    const char *row = item->turns ? text_format("%d", delay_of(item->turns)) : item->row;
    set_text(mark.series, sizeof mark.series, *about->axis ? run : "exact mean");
    set_text(mark.label, sizeof mark.label, *about->axis ? row : run);
    return mark;
}

static const char *series_alone(const figure *item)
{
    if (!item->turns)
        return "exact chance";
    return strcmp(item->name, "acted_within") == 0 ? "acted on" : "acted on as written";
}

/* Each link of a chain has a line of its own in a terminal. */
static const char *title_line(const question *asked)
{
    const char *title = asked->request.roll ? roll_title(asked) : obedience_title(asked);
    const char *line = "";
    for (size_t size = 0; *title; title += size + strspn(title + size, "\n ")) {
        size = strcspn(title, "\n");
        line = text_join(line, "; ", text_format("%.*s", (int)size, title));
    }
    return line;
}

static const char *rules_line(const arguments *given)
{
    const char *changes = "";
    for (int32_t i = 0; option_each(given, "set", i); i++)
        changes = text_join(changes, "; ", option_each(given, "set", i));
    const char *name = option_text(given, "rules");
    const char *rules = text_join(name ? name : "", " with ", changes);
    return *rules ? text_format(" Rules: %s.", text_clean(rules)) : "";
}

/* A stop is no outcome, and so has no column. */
static const char *stops_line(const question *runs, int32_t count)
{
    if (!has_stops(runs))
        return "";
    const char *chances = "";
    for (int32_t run = 0; run < count; run++)
        chances = text_join(chances, ", ",
                            text_join(percent_text(stop_chance(&runs[run])), " under ",
                                      count > 1 ? runs[run].label : ""));
    return text_format(" The chance of a stop is %s.", chances);
}

void chart_print(const arguments *given, const question *runs, const figures *answers,
                 int32_t count)
{
    const subject *about = subject_called(option_text(given, "svg"), answers, count);
    /* With no variant to set beside it, there is room for how often the order is read rightly. */
    const subject *beside =
        count == 1 && strcmp(about->name, "acted_within") == 0 ? about + 1 : about;
    size_t most = 0;
    for (int32_t run = 0; run < count; run++)
        most += (size_t)answers[run].count;
    galloper_mark *marks = pooled_array(most, sizeof *marks);
    int32_t used = 0;
    for (int32_t run = 0; run < count; run++) {
        for (const figure *item = answers[run].items;
             item < answers[run].items + answers[run].count; item++) {
            if (strcmp(item->name, about->name) == 0 || strcmp(item->name, beside->name) == 0)
                marks[used++] = mark_of(
                    item, about, count > 1 || !*about->axis ? runs[run].label : series_alone(item));
        }
    }
    const char *title = text_format("%s\n%s.%s%s", title_line(runs), about->meaning,
                                    stops_line(runs, count), rules_line(given));
    FETCH_TEXT(chart, galloper_odds_chart, title, about->axis, about->shape, marks, used);
    (void)fputs(chart, stdout);
}
