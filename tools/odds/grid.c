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
    MOST_PIPS = 6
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

static const char *needs(question *asked, int32_t index)
{
    asked->need = index;
    if (index == 0)
        return "mean";
    return index <= MOST_PIPS ? text_format("%d or more", index) : NULL;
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

static int32_t modifier_at(const galloper_rules *rules, galloper_length distance)
{
    galloper_result result;
    must(galloper_roll_order(rules, 1, 1, distance, 3, 3, &result));
    return result.modifier;
}

/* Whether even the best general and brigade have no more to lose by distance. */
static bool is_farthest_band(const galloper_rules *rules, galloper_length distance)
{
    galloper_request request = {.roll = GALLOPER_ROLL_ORDER, .general = 1, .brigade = 1};
    galloper_odds odds[2];
    for (int32_t i = 0; i < COUNT(odds); i++) {
        request.distance = i ? GALLOPER_LONGEST : distance;
        must(galloper_odds_roll(rules, &request, &odds[i]));
    }
    return memcmp(&odds[0], &odds[1], sizeof odds[0]) == 0;
}

/* The nearest distance with a worse modifier. The roll is asked, so its rule is not repeated. */
static galloper_length next_band(const galloper_rules *rules, galloper_length near)
{
    const int32_t modifier = modifier_at(rules, near);
    galloper_length far = GALLOPER_LONGEST;
    while (far - near > 1) {
        const galloper_length middle = near + (far - near) / 2;
        if (modifier_at(rules, middle) == modifier)
            near = middle;
        else
            far = middle;
    }
    return far;
}

/* It goes on from the distance that it set last. */
static const char *distances(question *asked, int32_t index)
{
    galloper_length *distance = &asked->request.distance;
    if (index > 0 && is_farthest_band(asked->rules, *distance))
        return NULL;
    *distance = index > 0 ? next_band(asked->rules, *distance) : 0;
    const galloper_length unhindered = rules_number(asked->rules, "order.free");
    return *distance == unhindered + 1
               ? text_format("over %s", length_text(asked->rules, unhindered))
               : text_format("from %s", length_text(asked->rules, *distance));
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
                        text_format("Acted on (and as written) within %d turn%s%s: %s",
                                    asked->turns, asked->turns == 1 ? "" : "s", current_text(asked),
                                    dispatch_text(asked))};
    case GALLOPER_ROLL_ROLLOFF:
        return (layout){initiatives, rivals, "The chance of winning the roll-off"};
    case GALLOPER_ROLL_INERTIA:
        return (layout){personalities, initiatives,
                        text_format("The chance of beating inertia%s", current_text(asked))};
    case GALLOPER_ROLL_INTERPRET:
        return (layout){personalities, orders,
                        text_format("The chance that %s is read as written", dispatch_text(asked))};
    case GALLOPER_ROLL_PIPS:
        return (layout){initiatives, needs, "Pips, with re-rolls used to get the best of each"};
    default: {
        const char *figure = asked->need
                                 ? text_format("The chance of %d or more actions", asked->need)
                                 : "Mean actions";
        return (layout){distances, totals_of_ratings,
                        text_join(text_format("%s, by distance and the two ratings added", figure),
                                  ", ", rerolls_text(asked))};
    }
    }
}

static const char *cell_text(const question *asked)
{
    const galloper_roll roll = asked->request.roll;
    if (!roll) {
        const obedience chances = obedience_within(asked, asked->turns);
        return text_format("%s (%s)", percent_text(chances.acted),
                           percent_text(chances.as_written));
    }
    const galloper_odds odds = roll_odds(asked);
    galloper_fraction figure;
    if (roll == GALLOPER_ROLL_ROLLOFF || roll == GALLOPER_ROLL_INERTIA) {
        must(galloper_odds_of(&odds, roll == GALLOPER_ROLL_INERTIA, &figure));
    } else if (roll == GALLOPER_ROLL_INTERPRET) {
        must(galloper_odds_of(&odds, asked->request.order, &figure));
    } else if (asked->need) {
        must(galloper_odds_at_least(&odds, asked->need, &figure));
    } else {
        must(galloper_odds_mean(&odds, &figure));
        return text_format("%.2f", fraction_value(figure));
    }
    return percent_text(figure);
}

void grid_print(const question *asked)
{
    const layout plan = layout_of(asked);
    question cell = *asked;
    int32_t columns = 0;
    while (plan.columns(&cell, columns))
        columns++;

    table *grid = table_new(text_format("l%s", text_repeat("r", columns)), 2);
    table_add(grid, "");
    for (int32_t column = 0; column < columns; column++)
        table_add(grid, plan.columns(&cell, column));
    table_head(grid);
    const char *label = NULL;
    for (int32_t row = 0; (label = plan.rows(&cell, row)); row++) {
        table_add(grid, label);
        for (int32_t column = 0; plan.columns(&cell, column); column++)
            table_add(grid, cell_text(&cell));
    }
    puts(styled(STYLE_BOLD, plan.title));
    table_print(grid);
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
            append(cells, cell.request.roll ? roll_json(&cell, NULL) : obedience_json(&cell));
    return object;
}
