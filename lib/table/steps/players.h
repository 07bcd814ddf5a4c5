/* Who plays each side, and who may see what: settling that, and changing it. */
#ifndef GLPR_TABLE_STEPS_PLAYERS_H
#define GLPR_TABLE_STEPS_PLAYERS_H

#include "table/read/words.h"

/* Seats players at a game that has had no table, with just these options. */
galloper_status glpr_players_sit_down(glpr_table_draft *draft, const galloper_table_options *given);

/* As galloper_table_resume(). */
galloper_status glpr_players_return(glpr_table_draft *draft, const galloper_table_options *given);

/* Either of those, for a table that is to be exact. */
galloper_status glpr_give_to_program(glpr_table_draft *draft);

/* How a game is played, when its save cannot say; and the answer, by its place among the options.
 */
glpr_own_question glpr_players_question(glpr_pool *pool, const glpr_table_state *state);
galloper_status glpr_take_players(glpr_table_draft *draft, int32_t option);

/* `auto SIDE|both [COMMANDER]`, or `auto off`. */
galloper_status glpr_command_auto(glpr_reader *in);
galloper_status glpr_command_reveal(glpr_reader *in);

#endif
