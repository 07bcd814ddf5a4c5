/* What `galloper odds` is asked, and the three kinds of answer. */
#ifndef ODDS_QUESTION_H
#define ODDS_QUESTION_H

#include "cli/request.h"

enum {
    REROLLS_BY_RULES = -1
};

typedef struct question {
    const char *label; /* of its rules */
    galloper_rules *rules;
    galloper_request request; /* Its `roll` is 0 if the question is about obedience. */
    int32_t rerolls;
    int32_t need;            /* 0 if the mean is what matters. */
    int32_t turns;           /* For obedience. */
    galloper_request *links; /* For obedience: room for the request, and then each --then. */
    int32_t link_count;
    galloper_result in_hand; /* To be advised on, if it has dice. */

    /* The same question under the baseline's rules and each variant's, which share their rows. */
    const struct question *runs;
    int32_t run_count;
} question;

/* One number of an answer. A label that it has no use for is empty. */
typedef struct figure {
    const char *name, *row, *column;
    galloper_fraction value;
    bool is_chance;
    int32_t turns; /* Those that a chance of obedience covers; otherwise 0. */
} figure;

/* It starts as zeros, and lasts as text does. */
typedef struct figures {
    figure *items;
    int32_t count, room;
} figures;

void figures_add(figures *list, figure item);

/* The figure with the same labels, or NULL. */
const figure *figures_find(const figures *list, const figure *like);

/* Such as "27.8%", and "+5.6" or "=". The second is empty if there is no baseline. */
const char *figure_text(const figure *item);
const char *change_text(const figure *item, const figure *baseline);

/* Each takes the answers of all the runs, with the baseline's first. */
void comparison_print(const question *runs, const figures *answers, int32_t count);
void csv_print(const question *runs, const figures *answers, int32_t count);
void chart_print(const arguments *given, const question *runs, const figures *answers,
                 int32_t count);

/* One roll. */
bool has_rerolls(galloper_roll roll);
galloper_cup cup_of(const question *asked);
int32_t rerolls_of(const question *asked);
galloper_odds roll_odds(const question *asked);
const char *roll_title(const question *asked);
figures roll_figures(const question *asked);
json_t *roll_json(const question *asked);
void roll_print(const question *asked);

/* Such as "with 2 re-rolls, for the best mean"; empty if there are none. */
const char *rerolls_text(const question *asked);

/* As must(), but it explains an overflow. */
void must_fit(galloper_status status);

/* Whether it is an order roll, and a chart of any run has a /stop. */
bool has_stops(const question *asked);

/* The chance that the throw which is kept is a stop. */
galloper_fraction stop_chance(const question *asked);

/* A changed order. */
typedef struct obedience {
    galloper_fraction acted, as_written;
} obedience;

/* The library is told how many turns to cover. People read delays, as in a simulation. */
static inline int32_t delay_of(int32_t turns)
{
    return turns - 1;
}

/* Such as "by 2 turns after dispatch", for 3 turns covered. */
const char *delay_text(int32_t turns);

void chain_read(const arguments *given, question *asked);

/* The links, with the request as it now stands for the first. */
const galloper_request *chain_of(const question *asked);

/* The links after the first. In text, each begins a new line. */
const char *chain_text(const question *asked);
json_t *chain_json(const question *asked);

obedience obedience_within(const question *asked, int32_t turns);
const char *obedience_title(const question *asked);
figures obedience_figures(const question *asked);
json_t *obedience_json(const question *asked);
void obedience_print(const question *asked);

/* Parts of titles, such as "a careful officer", "attack, carried 9in" and ", now on hold". */
const char *officer_text(galloper_personality personality);
const char *recipient_text(const galloper_rules *rules, const galloper_request *officer);
const char *dispatch_text(const question *asked);
const char *current_text(const question *asked);
const char *opening_text(const question *asked);

/* The question for every value of two of its options. */
json_t *grid_json(const question *asked);
figures grid_figures(const question *asked);

/* Prints the figures; or with a baseline, their differences from it. */
void grid_print(const question *asked, const figures *answer, const figures *baseline);

static inline double fraction_value(galloper_fraction fraction)
{
    return (double)fraction.numerator / (double)fraction.denominator;
}

static inline const char *percent_text(galloper_fraction chance)
{
    return text_format("%.1f%%", 100 * fraction_value(chance));
}

/* Such as "13.9% (5/36)" for a chance, and otherwise "2.86 (103/36)" or "3". */
const char *worth_text(galloper_fraction worth, bool is_chance);

#endif
