/* A roster that is read can be written, read back unchanged, played and saved. */
#include "battle.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    galloper_scenario *scenario;
    galloper_error error;
    if (!is_accepted(galloper_scenario_read(bytes, size, 0, &scenario, &error), &error))
        return 0;

    char *written;
    char *rewritten;
    galloper_scenario *again;
    TAKE_TEXT(written, galloper_scenario_write, scenario);
    require_ok(galloper_scenario_read(written, strlen(written), 0, &again, NULL));
    TAKE_TEXT(rewritten, galloper_scenario_write, again);
    require_same(written, rewritten);
    galloper_scenario_free(again);

    galloper_rules *rules;
    require_ok(
        galloper_rules_new(size % 2 ? GALLOPER_PRESET_COMBINED : GALLOPER_PRESET_TRICORNE, &rules));
    try_opening(rules, scenario);
    galloper_rules_free(rules);
    galloper_scenario_free(scenario);
    return 0;
}
