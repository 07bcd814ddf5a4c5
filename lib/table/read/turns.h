/* Lines that settle an officer's whole turn, or a side's. */
#ifndef GLPR_TABLE_READ_TURNS_H
#define GLPR_TABLE_READ_TURNS_H

#include "table/read/words.h"

/* An officer's whole turn, after his name. */
galloper_status glpr_take_turn(glpr_reader *in, int32_t officer);

/* `SIDE:`, which withdraws all the choices and passes that the side has queued. */
galloper_status glpr_take_withdrawal(glpr_reader *in);

/* What officers did, beside saving, in the turn before the one in hand or at hand. */
glpr_steps glpr_last_turns_actions(glpr_pool *pool, const galloper_game *game);

galloper_status glpr_command_again(glpr_reader *in);
galloper_status glpr_command_pass(glpr_reader *in);

#endif
