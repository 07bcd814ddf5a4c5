/* Whole tables: one question, asked for every value of two of its options. */
#include "cli/table.h"
#include "cli/terminal.h"
#include "odds/question.h"
#include "report/blocks.h"

#include <stdio.h>
#include <string.h>

enum {
    RATINGS = 5,
    INITIATIVES = 3,
    WIDEST_MARGINS = 100 /* from the best that a roll can have to the end of order.missed */
};

/* Sets an option to its value number `index`, and returns its label; NULL after the last. */
typedef const char *axis(question *asked, int32_t index);

static const char *personalities(question *asked, int32_t index)
{
    asked->request.personality = index + 1;
    return galloper_name(GALLOPER_NAMES_PERSONALITY, index + 1);
}

static const char *initiatives(question *asked, int32_t index)
{
    asked->request.initiative = index + 1;
    return index < INITIATIVES ? text_format("initiative %d", index + 1) : NULL;
}

/* With `inertia.opening` there is also turn 1, in which no initiative is added. */
static const char *initiatives_added(question *asked, int32_t index)
{
    if (index != INITIATIVES || !rules_number(asked->rules, "inertia.opening"))
        return initiatives(asked, index);
    asked->request.initiative = 0;
    return "in turn 1";
}

static const char *rivals(question *asked, int32_t index)
{
    asked->request.rival = index + 1;
    return index < INITIATIVES ? text_format("against %d", index + 1) : NULL;
}

static const char *orders(question *asked, int32_t index)
{
    asked->request.order = index + 1;
    return index < rules_number(asked->rules, "ladder")
               ? rules_word(asked->rules, "ladder", index + 1)
               : NULL;
}

/* Each number of pips that any run can give. It goes on from the need that it set last. */
static const char *needs(question *asked, int32_t index)
{
    int32_t next = 0;
    for (int32_t run = 0; index > 0 && run < asked->run_count; run++) {
        galloper_odds odds;
        must(galloper_odds_roll(asked->runs[run].rules, &asked->request, &odds));
        for (int32_t i = 0; i < odds.count; i++)
            if (odds.outcomes[i] > asked->need && (!next || odds.outcomes[i] < next))
                next = odds.outcomes[i];
    }
    asked->need = next;
    if (index == 0)
        return "mean";
    return next ? text_format("%d or more", next) : NULL;
}

static const char *pairs_of_ratings(question *asked, int32_t index)
{
    asked->request.general = index / RATINGS + 1;
    asked->request.brigade = index % RATINGS + 1;
    return index < RATINGS * RATINGS ? "" : NULL;
}

/* One pair for each total: 25 columns would not fit, and would only repeat these. */
static const char *totals_of_ratings(question *asked, int32_t index)
{
    const int32_t total = index + 2;
    asked->request.brigade = total <= RATINGS ? total - 1 : RATINGS;
    asked->request.general = total - asked->request.brigade;
    return total <= 2 * RATINGS ? text_format("%d", total) : NULL;
}

/* The best throw at a distance. The roll is asked, so that its rule is not repeated. */
static galloper_result best_roll_at(const question *asked, galloper_length distance)
{
    const galloper_request request = {
        .roll = GALLOPER_ROLL_ORDER, .general = 1, .brigade = 1, .distance = distance};
    const galloper_cup cup = cup_of(asked);
    const int32_t faces[] = {cup.highest, cup.highest, cup.highest};
    galloper_result result;
    must(galloper_roll_faces(asked->rules, &request, faces, cup.dice, &result));
    return result;
}

static bool have_same_odds(const question *run, galloper_length near, galloper_length far)
{
    const bool stops_count = has_stops(run);
    question asked = {.rules = run->rules, .request.roll = GALLOPER_ROLL_ORDER};
    for (int32_t total = 0; totals_of_ratings(&asked, total); total++) {
        galloper_odds odds[2];
        galloper_fraction stops[2] = {{0}};
        for (int32_t i = 0; i < COUNT(odds); i++) {
            asked.request.distance = i ? near : far;
            must(galloper_odds_roll(asked.rules, &asked.request, &odds[i]));
            if (stops_count)
                stops[i] = stop_chance(&asked);
        }
        if (memcmp(&odds[0], &odds[1], sizeof odds[0]) != 0 ||
            memcmp(&stops[0], &stops[1], sizeof stops[0]) != 0)
            return false;
    }
    return true;
}

/* Whether no worse modifier changes the odds. A chart may change them, and later change back. */
static bool is_at_worst(const question *run, galloper_length distance)
{
    const galloper_rules *rules = run->rules;
    const galloper_length range = rules_number(rules, "order.range");
    const galloper_length farthest = range ? range : GALLOPER_LONGEST;
    int64_t far = distance;
    for (int32_t steps = 0; steps < WIDEST_MARGINS && far < farthest; steps++) {
        if (!have_same_odds(run, distance, (galloper_length)far))
            return false;
        far += rules_number(rules, "order.step");
    }
    return have_same_odds(run, distance, farthest);
}

static bool is_out_of_range(galloper_result result)
{
    return result.special == GALLOPER_SPECIAL_RANGE;
}

/* The nearest distance beyond another that makes a difference; 0 if there is none. */
static galloper_length next_band(const question *asked, galloper_length near)
{
    const galloper_result first = best_roll_at(asked, near);
    const bool modifier_counts = !is_out_of_range(first) && !is_at_worst(asked, near);
    galloper_length far = GALLOPER_LONGEST + 1;
    while (far - near > 1) {
        const galloper_length middle = near + (far - near) / 2;
        const galloper_result there = best_roll_at(asked, middle);
        if (is_out_of_range(there) != is_out_of_range(first) ||
            (modifier_counts && there.modifier != first.modifier))
            far = middle;
        else
            near = middle;
    }
    return far > GALLOPER_LONGEST ? 0 : far;
}

/* Whether a setting of any run ends just short of a distance. */
static bool is_just_past_limit(const question *asked, galloper_length distance)
{
    static const char *const limits[] = {"order.free", "order.touch", "order.range"};
    for (int32_t run = 0; run < asked->run_count; run++)
        for (int32_t i = 0; i < COUNT(limits); i++)
            if (distance == rules_number(asked->runs[run].rules, limits[i]) + 1)
                return true;
    return false;
}

/* The bands of all the runs together. It goes on from the distance that it set last. */
static const char *distances(question *asked, int32_t index)
{
    galloper_length next = 0;
    for (int32_t run = 0; index > 0 && run < asked->run_count; run++) {
        const galloper_length own = next_band(&asked->runs[run], asked->request.distance);
        next = own && (!next || own < next) ? own : next;
    }
    if (index > 0 && !next)
        return NULL;
    asked->request.distance = next;
    const galloper_rules *baseline = asked->runs->rules;
    return is_just_past_limit(asked, next) ? text_format("over %s", length_text(baseline, next - 1))
                                           : text_format("from %s", length_text(baseline, next));
}

typedef struct layout {
    axis *rows, *columns;
    const char *title;
} layout;

static layout layout_of(const question *asked)
{
    switch (asked->request.roll) {
    case 0:
        return (layout){personalities, initiatives,
                        text_format("Acted on (and as written) %s%s: %s%s%s",
                                    delay_text(asked->turns), current_text(asked),
                                    dispatch_text(asked), opening_text(asked), chain_text(asked))};
    case GALLOPER_ROLL_ROLLOFF:
        return (layout){initiatives, rivals, "The chance of winning the roll-off"};
    case GALLOPER_ROLL_INERTIA:
        return (layout){personalities, initiatives_added,
                        text_format("The chance of beating inertia%s", current_text(asked))};
    case GALLOPER_ROLL_INTERPRET:
        return (layout){personalities, orders,
                        text_format("The chance that %s is read as written", dispatch_text(asked))};
    case GALLOPER_ROLL_PIPS:
        return (layout){initiatives, needs, "Pips, with re-rolls used to get the best of each"};
    default: {
        const char *subject = asked->need
                                  ? text_format("The chance of %d or more actions", asked->need)
                                  : "Mean actions";
        return (layout){distances, totals_of_ratings,
                        text_join(text_format("%s, by distance and the two ratings added", subject),
                                  ", ", rerolls_text(asked))};
    }
    }
}

static void add_cell(figures *list, const question *asked, const char *row, const char *column)
{
    const galloper_roll roll = asked->request.roll;
    if (!roll) {
        const obedience chances = obedience_within(asked, asked->turns);
        figures_add(list, (figure){"acted", row, column, chances.acted, true, asked->turns});
        figures_add(list,
                    (figure){"as_written", row, column, chances.as_written, true, asked->turns});
        return;
    }
    const galloper_odds odds = roll_odds(asked);
    figure cell = {.name = "chance", .row = row, .column = column, .is_chance = true};
    if (roll == GALLOPER_ROLL_ROLLOFF || roll == GALLOPER_ROLL_INERTIA) {
        must(galloper_odds_of(&odds, roll == GALLOPER_ROLL_INERTIA, &cell.value));
    } else if (roll == GALLOPER_ROLL_INTERPRET) {
        must(galloper_odds_of(&odds, asked->request.order, &cell.value));
    } else if (asked->need) {
        must(galloper_odds_at_least(&odds, asked->need, &cell.value));
    } else {
        cell = (figure){.name = "mean", .row = row, .column = column};
        must(galloper_odds_mean(&odds, &cell.value));
    }
    figures_add(list, cell);
}

figures grid_figures(const question *asked)
{
    const layout plan = layout_of(asked);
    const bool stops_count = has_stops(asked);
    question cell = *asked;
    figures list = {0};
    const char *row = NULL;
    const char *column = NULL;
    for (int32_t i = 0; (row = plan.rows(&cell, i)); i++)
        for (int32_t j = 0; (column = plan.columns(&cell, j)); j++) {
            add_cell(&list, &cell, row, column);
            if (stops_count)
                figures_add(&list, (figure){"stop", row, column, stop_chance(&cell), true, 0});
        }
    return list;
}

static const char *entry_text(const figure *item, const figures *baseline)
{
    return baseline ? change_text(item, figures_find(baseline, item)) : figure_text(item);
}

/* Each cell's figure number `which`. One of obedience has its second in brackets. */
static void print_cells(const question *asked, const figures *answer, const figures *baseline,
                        int32_t which)
{
    const figure *items = answer->items;
    const int32_t per_cell = asked->request.roll && !has_stops(asked) ? 1 : 2;
    int32_t per_row = per_cell;
    while (per_row < answer->count && items[per_row].row == items->row)
        per_row += per_cell;

    table *grid = table_new(text_format("l%s", text_repeat("r", per_row / per_cell)), 2);
    table_add(grid, "");
    for (int32_t i = 0; i < per_row; i += per_cell)
        table_add(grid, items[i].column);
    table_head(grid);
    for (int32_t i = 0; i < answer->count; i += per_cell) {
        if (i % per_row == 0)
            table_add(grid, items[i].row);
        const char *entry = entry_text(&items[i + which], baseline);
        table_add(grid, asked->request.roll
                            ? entry
                            : text_format("%s (%s)", entry, entry_text(&items[i + 1], baseline)));
    }
    table_print(grid);
}

void grid_print(const question *asked, const figures *answer, const figures *baseline)
{
    puts(styled(STYLE_BOLD, baseline ? text_format("The change with %s", asked->label)
                                     : text_join(asked->run_count > 1 ? asked->label : "", ": ",
                                                 layout_of(asked).title)));
    print_cells(asked, answer, baseline, 0);
    if (has_stops(asked)) {
        printf("\n%s\n", styled(STYLE_BOLD, baseline ? "The change in the chance of a stop"
                                                     : "The chance of a stop"));
        print_cells(asked, answer, baseline, 1);
    }
}

json_t *grid_json(const question *asked)
{
    const layout plan = layout_of(asked);
    axis *columns = plan.columns == totals_of_ratings ? pairs_of_ratings : plan.columns;
    json_t *object = json_object();
    json_t *cells = json_array();
    put(object, "table", cells);
    question cell = *asked;
    for (int32_t row = 0; plan.rows(&cell, row); row++)
        for (int32_t column = 0; columns(&cell, column); column++)
            append(cells, cell.request.roll ? roll_json(&cell) : obedience_json(&cell));
    return object;
}
