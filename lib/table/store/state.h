/* A table's state as the rows of its text, which the manual's page on files lists. */
#ifndef GLPR_TABLE_STORE_STATE_H
#define GLPR_TABLE_STORE_STATE_H

#include "table/state.h"
#include "table/store/fields.h"

/*
 * Writes a state, or reads one that has only its game. `limit` is that of the text. It fails only
 * for that or for memory; the rows say if one of them is wrong.
 */
galloper_status glpr_state_rows(glpr_rows *rows, glpr_table_state *state, uint64_t limit,
                                galloper_error *error);

/* Whether two states of one game differ in anything that the rows hold. */
bool glpr_states_differ(const glpr_table_state *one, const glpr_table_state *other);

#endif
