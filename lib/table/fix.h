/* Correcting an earlier roll or distance, and taking again the later steps that still fit. */
#ifndef GLPR_TABLE_FIX_H
#define GLPR_TABLE_FIX_H

#include "table/words.h"

galloper_status glpr_command_fix(glpr_reader *in);

static inline bool glpr_is_redoing(const glpr_moment *moment)
{
    return moment->redo != moment->redo_end;
}

/* Goes on until the game asks something that it did not ask before; false if it does so now. */
bool glpr_redo_some(glpr_table_draft *draft);

#endif
