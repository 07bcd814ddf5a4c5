/* Rules and rosters, told by how they differ from others. */
#ifndef GLPR_REPORT_CHANGES_H
#define GLPR_REPORT_CHANGES_H

#include "base/pool.h"
#include "game/setup.h"

typedef struct glpr_value {
    const char *text;
    int32_t number; /* to sort by, before the text */
} glpr_value;

/* What galloper_scenario_vary() would take to make it. */
typedef struct glpr_change {
    const char *key;
    glpr_value before, after;
} glpr_change;

typedef GLPR_LIST_OF(glpr_change) glpr_changes;

glpr_changes glpr_setting_changes(glpr_pool *pool, const galloper_rules *from,
                                  const galloper_rules *to);

/* False if the two differ in more than the cells of their pieces. */
bool glpr_cell_changes(glpr_pool *pool, const galloper_scenario *from, const galloper_scenario *to,
                       glpr_changes *changes);

/* The preset that differs least from some rules, and how they differ from it. */
galloper_preset glpr_nearest_preset(glpr_pool *pool, const galloper_rules *rules,
                                    glpr_changes *changes);

/* Such as "turns=5; adc.units=off"; empty if there are none. */
const char *glpr_changes_text(glpr_pool *pool, glpr_changes changes);

/* The number in another roster of the side with the same id, or GALLOPER_NONE. */
int32_t glpr_same_side(const glpr_roster *own, int32_t side, const glpr_roster *other);

#endif
