/* One of everything that a public function can be given. */
#ifndef TESTS_SPECIMENS_H
#define TESTS_SPECIMENS_H

#include "calls.h"

typedef struct specimens {
    galloper_rules *rules;
    galloper_dice *dice;
    galloper_scenario *scenario;
    galloper_army *armies[2];
    galloper_bag *bag;
    galloper_adc *adc_on_map, *adc_by_tape;
    galloper_game *game; /* It has an ADC out, and waits for an order roll. */
    galloper_tally *tally, *other_tally;
    galloper_point point;
    galloper_step step;
    galloper_result result;
    galloper_odds odds;
    galloper_row row;
} specimens;

/* A subject that keeps specimens and good arguments of its own. Any member may be NULL. */
typedef struct subject {
    void (*make)(const specimens *all);
    void (*release)(void);
    const char *(*state)(void);
    /* False leaves the argument to good.c. */
    bool (*argument)(const specimens *all, const function *called, const parameter *given,
                     argument *good);
} subject;

extern const subject import_subject, report_subject, store_subject, table_subject, tally_subject;
extern const subject *const subjects[5];

void specimens_make(specimens *all);
void specimens_free(specimens *all);

/* All that can be seen of the handles. The caller frees it. */
char *specimens_state(const specimens *all);

/* The text of the "dice", "rules", "scenario", "game" or "tally". It lasts as TEXT() does. */
const char *specimens_written(const specimens *all, const char *what);

#endif
