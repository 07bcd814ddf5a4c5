/* What a roll needs, and how likely it is. */
#ifndef GLPR_TABLE_REPLY_ODDS_H
#define GLPR_TABLE_REPLY_ODDS_H

#include "table/draft.h"

/* The total on the dice that succeeds: it, and all above or all below. */
typedef struct glpr_need {
    bool is_sought; /* false if the roll has no such thing as success */
    int32_t score;  /* 0 if none will do */
    bool or_less;
    galloper_fraction chance;
} glpr_need;

glpr_need glpr_need_of(const galloper_game *game, const galloper_request *request);

/* A sentence on what the dice awaited need; or "". */
const char *glpr_need_line(glpr_pool *pool, const galloper_game *game);

/* Whether to keep the roll in hand, for so many pips or actions; for 0, as many as can be. */
const char *glpr_advice_line(glpr_pool *pool, const galloper_game *game, int32_t need);

/* `unit` is the title of the one that they are for, or NULL. A `roll` of 0 is the draw. */
void glpr_show_outcomes(glpr_table_draft *draft, const char *unit, galloper_roll roll,
                        const galloper_odds *odds);

/* Shows the odds of the dice or the chit awaited, or of the choices on the menu. */
galloper_status glpr_show_odds(glpr_table_draft *draft);

#endif
