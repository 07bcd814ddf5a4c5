/*
 * A line is taken by drafting the next state, which replaces the present one only if all goes
 * well. The one replaced is kept, so that the host can still refuse. The line goes through:
 *
 *   seats.c which says whose it is, and what he may do;
 *   read/   which works out what it asks for, and takes the step or queues it;
 *   queue/  which holds what was asked for ahead of time, until it is due;
 *   steps/  which takes the steps that need no player, and takes back or corrects answers;
 *   reply/  which tells the story, and puts the next question;
 *   json/   which writes that reply for a program.
 *
 * Between two lines, store/ writes the state as text and reads it back.
 */
#ifndef GLPR_TABLE_TABLE_H
#define GLPR_TABLE_TABLE_H

#include "table/state.h"

struct galloper_table {
    glpr_table_state now, before;
    int32_t shared;         /* how many steps those two have in common */
    bool can_go_back;       /* `before` is as it stood before the last line */
    galloper_error refusal; /* of the last line, if it has a status */
    galloper_verdict verdict;
    bool is_hushed; /* The reply is for nobody who is known to have a right to it. */
    glpr_pool lasting;
};

galloper_status glpr_check_options(const galloper_table_options *options, galloper_error *error);

/* Makes a table that has only its game. It takes the game over, even if it fails. */
galloper_status glpr_table_begin(galloper_game *game, galloper_table **table,
                                 galloper_error *error);

/* Makes the reply of a table that has just been read. */
galloper_status glpr_table_restate(galloper_table *table, galloper_error *error);

/* A section of the reply as it stands: after a refusal, nothing has happened. */
const glpr_table_lines *glpr_table_section(const galloper_table *table, galloper_section section);

#endif
