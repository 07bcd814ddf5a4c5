#include "table/manner.h"

static const glpr_manner manners[] = {
    [GALLOPER_SYSTEM_CLAUSEWITZ] =
        {
            .title = "Clausewitz",
            .has_chits = true,
            .has_order_rolls = true,
            .has_objectives = true,
            .next_rest = "That will be done before the next chit.",
            .spent = "no chit was left",
            .all_advice = "; try `GENERAL: all`",
        },
    [GALLOPER_SYSTEM_TRICORNE] =
        {
            .title = "Tricorne Wars",
            .has_pips = true,
            .has_ladder = true,
            .next_rest = "That will be done when this phase ends.",
            .spent = "no pip was left",
            .all_advice = "",
        },
};

const glpr_manner *glpr_manner_of(galloper_system system)
{
    return &manners[system];
}
