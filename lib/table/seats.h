/* Lines that come `as` a side, and what a seat may not do. */
#ifndef GLPR_TABLE_SEATS_H
#define GLPR_TABLE_SEATS_H

#include "table/draft.h"

/* Reads `as SIDE`, and steps past it. The side is GALLOPER_NONE if the line has no `as`. */
galloper_status glpr_read_seat(const glpr_table_state *state, const char **line, int32_t *side,
                               galloper_error *error);

/* Makes the draft's reply one for that seat; with GALLOPER_NONE, for the screen or the umpire. */
void glpr_turn_to_seat(glpr_table_draft *draft, int32_t side);

/* The game's prompt; or, if it is not for the seat to answer, only that he waits. */
galloper_prompt glpr_prompt_asked(const glpr_table_state *state);

/* `what` is not for a player. */
galloper_status glpr_refuse_player(glpr_table_draft *draft, const char *what);

/* Each of these refuses only a seat. */
galloper_status glpr_require_umpire(glpr_table_draft *draft, const char *what);
galloper_status glpr_seat_may_undo(glpr_table_draft *draft, const glpr_answer *earliest);
galloper_status glpr_seat_may_fix(glpr_table_draft *draft, const glpr_answer *wrong);

/* Neither seat can hurry the other, so the step is taken when both have asked for it. */
galloper_status glpr_take_seats_next(glpr_table_draft *draft);

#endif
