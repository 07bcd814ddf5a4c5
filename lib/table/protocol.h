/* An exact table: each line is a step or a query, perhaps from one side's player. */
#ifndef GLPR_TABLE_PROTOCOL_H
#define GLPR_TABLE_PROTOCOL_H

#include "table/table.h"

galloper_status glpr_protocol_take(glpr_table_draft *draft, const char *line);

#endif
