/* What `galloper odds` is asked, and the three kinds of answer. */
#ifndef ODDS_QUESTION_H
#define ODDS_QUESTION_H

#include "cli/request.h"

enum {
    REROLLS_BY_INITIATIVE = -1
};

typedef struct question {
    const galloper_rules *rules;
    galloper_request request; /* Its `roll` is 0 if the question is about obedience. */
    int32_t rerolls;
    int32_t need;  /* 0 if the mean is what matters. */
    int32_t turns; /* For obedience. */
} question;

/* One roll. `in_hand` is a result to advise on, or NULL. */
int32_t rerolls_of(const question *asked);
galloper_odds roll_odds(const question *asked);
json_t *roll_json(const question *asked, const galloper_result *in_hand);
void roll_print(const question *asked, const galloper_result *in_hand);

/* Such as "with 2 re-rolls, for the best mean"; empty if there are none. */
const char *rerolls_text(const question *asked);

/* A changed order. */
typedef struct obedience {
    galloper_fraction acted, as_written;
} obedience;

obedience obedience_within(const question *asked, int32_t turns);
json_t *obedience_json(const question *asked);
void obedience_print(const question *asked);

/* Parts of titles: "a careful officer", "attack from a political officer" and ", now on hold". */
const char *officer_text(galloper_personality personality);
const char *dispatch_text(const question *asked);
const char *current_text(const question *asked);

/* The question for every value of two of its options. */
json_t *grid_json(const question *asked);
void grid_print(const question *asked);

static inline double fraction_value(galloper_fraction fraction)
{
    return (double)fraction.numerator / (double)fraction.denominator;
}

static inline const char *percent_text(galloper_fraction chance)
{
    return text_format("%.1f%%", 100 * fraction_value(chance));
}

#endif
