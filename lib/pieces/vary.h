/* The keys of a variant: a setting, or a column of a piece or of a side's officers. */
#ifndef GLPR_PIECES_VARY_H
#define GLPR_PIECES_VARY_H

#include "base/pool.h"
#include "pieces/scenario.h"

/* The key that galloper_scenario_vary() takes for a column of a piece or of a side. */
const char *glpr_cell_key(glpr_pool *pool, const glpr_roster *roster, galloper_part part,
                          int32_t index, const char *header);

#endif
