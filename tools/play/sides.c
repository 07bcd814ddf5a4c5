#include "play/sides.h"

static bool fits_side(const galloper_scenario *scenario, int32_t side, const char *typed,
                      bool (*fits)(const char *text, const char *typed))
{
    return fits(scenario_text(scenario, GALLOPER_PART_SIDE, side, "id"), typed) ||
           fits(scenario_text(scenario, GALLOPER_PART_SIDE, side, "name"), typed);
}

int32_t side_named(const galloper_scenario *scenario, const char *typed)
{
    int32_t side = GALLOPER_NONE;
    if (galloper_scenario_find(scenario, GALLOPER_PART_SIDE, typed, &side, NULL) == GALLOPER_OK)
        return side;
    for (side = 0; side < 2; side++)
        if (fits_side(scenario, side, typed, text_same) ||
            (fits_side(scenario, side, typed, text_starts) &&
             !fits_side(scenario, !side, typed, text_starts)))
            return side;
    return GALLOPER_NONE;
}
