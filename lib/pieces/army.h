/* The army handle, and the handles that it lends. */
#ifndef GLPR_PIECES_ARMY_H
#define GLPR_PIECES_ARMY_H

#include "pieces/roster.h"

#include <galloper/army.h>

/* Allocated one by one, so that each stays where it is while the army grows. */
typedef struct glpr_member {
    galloper_army *army;
    int32_t piece;
} glpr_member;

struct galloper_officer {
    glpr_member member;
};

struct galloper_unit {
    glpr_member member;
};

struct galloper_army {
    glpr_roster roster; /* its one side is side 0 */
    int32_t chief;      /* once it has a piece */
    glpr_member **members;
    int32_t member_count, member_capacity;
    bool holds_lone_officer; /* it exists only for his sake, and is freed through him */
};

static inline int32_t glpr_army_chief(const galloper_army *army)
{
    return army->roster.count ? army->chief : GALLOPER_NONE;
}

/* Makes an army from copies of a commander-in-chief, or GALLOPER_NONE, and all under him. */
galloper_status glpr_army_copy(const glpr_roster *from, int32_t side, int32_t chief,
                               galloper_army **army);

/* The handle of a piece that is an officer, or a unit; NULL if it is not, or for GALLOPER_NONE. */
galloper_officer *glpr_officer_at(const galloper_army *army, int32_t piece);
galloper_unit *glpr_unit_at(const galloper_army *army, int32_t piece);

#endif
