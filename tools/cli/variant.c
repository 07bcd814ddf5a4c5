#include "cli/variant.h"

#include "cli/inputs.h"
#include "platform/platform.h"

#include <string.h>

enum {
    MOST_CHANGES = 256
};

const char *variant_part(const char *variant, int32_t index)
{
    const char *parts[MOST_CHANGES] = {variant};
    const int32_t count =
        path_kind_of(variant) == PATH_FILE ? 1 : text_split(variant, ";", parts, COUNT(parts));
    if (count > COUNT(parts))
        fail("--vs takes at most %d changes", COUNT(parts));
    return index < count ? parts[index] + strspn(parts[index], " ") : NULL;
}

/* Only a piece such as 1/95 puts a slash in a key, so ./a=b.rules is a file. */
bool variant_part_is_setting(const char *part)
{
    const bool has_slash = strcspn(part, "/\\") < strcspn(part, "=");
    return strchr(part, '=') &&
           (!has_slash || (!strchr("./\\", *part) && path_kind_of(part) == PATH_MISSING));
}

void variant_change(galloper_rules **rules, galloper_scenario *scenario, const arguments *given,
                    const char *part)
{
    if (variant_part_is_setting(part)) {
        input_change(*rules, scenario, "vs", part);
        return;
    }
    /* A file that names no rule set stays with the one in hand, whose preset has the same name. */
    galloper_system system = 0;
    galloper_preset usual = 0;
    must(galloper_rules_get(*rules, "system", &system));
    must(galloper_name_parse(GALLOPER_NAMES_PRESET, galloper_name(GALLOPER_NAMES_SYSTEM, system),
                             &usual, NULL));
    galloper_rules *named = input_rules_named(given, part, usual);
    galloper_rules_free(*rules);
    *rules = named;
    /* The scenario has had its share of --set, and may have changed since. */
    galloper_scenario *spare = NULL;
    if (scenario)
        must(galloper_scenario_clone(scenario, &spare));
    input_changes(named, spare, given);
    galloper_scenario_free(spare);
}
