#include "fixtures.h"

#include <string.h>

galloper_scenario *scenario_named(const char *name)
{
    galloper_scenario *scenario = NULL;
    galloper_error error;

    if (galloper_scenario_load(source_path(format("scenarios/%s.csv", name)), 0, &scenario, &error))
        ck_abort_msg("%s: %s", name, error.message);
    return own_scenario(scenario);
}

galloper_scenario *scenario_from(const char *csv)
{
    galloper_scenario *scenario = NULL;
    galloper_error error;

    if (galloper_scenario_read(csv, strlen(csv), 0, &scenario, &error))
        ck_abort_msg("line %d of the roster: %s", error.line, error.message);
    return own_scenario(scenario);
}
