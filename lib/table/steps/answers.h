/* The players' answers: noting them, numbering them and listing them. */
#ifndef GLPR_TABLE_STEPS_ANSWERS_H
#define GLPR_TABLE_STEPS_ANSWERS_H

#include "table/read/names.h"

enum {
    GLPR_RECENT = 20 /* answers that are listed */
};

/* An answer that is about to be acted on, and whether it gives dice or a distance. */
glpr_answer glpr_answer_of(glpr_table_draft *draft, const char *text, galloper_wait wait);

/* Makes that the latest, unless it is a figure for the enemy, which is no answer of his own. */
void glpr_answer_note(glpr_table_draft *draft, const char *text, galloper_wait wait);

/* Makes a copy of an answer the latest. */
void glpr_answer_push(glpr_table_draft *draft, glpr_answer answer);

/*
 * The latest is 1. NULL if there are not so many, or if at a shared screen the other side's come
 * between. During a correction there is only its `fix`.
 */
const glpr_answer *glpr_answer_at(const glpr_table_state *state, int32_t back);

/* The next in that list; or NULL. */
const glpr_answer *glpr_answer_before(const glpr_table_state *state, const glpr_answer *answer);

static inline bool glpr_can_be_fixed(const glpr_answer *answer)
{
    return answer->wait == GALLOPER_WAIT_DICE || answer->wait == GALLOPER_WAIT_DISTANCE;
}

/* Reads such a number, and finds its answer. */
galloper_status glpr_read_answer(glpr_reader *in, int32_t *back, const glpr_answer **answer);

/* False if there is none to show. */
bool glpr_show_answers(glpr_table_draft *draft, bool only_fixable);

#endif
