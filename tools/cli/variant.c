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

static bool names_preset(const char *name, galloper_preset *preset)
{
    return galloper_name_parse(GALLOPER_NAMES_PRESET, name, preset, NULL) == GALLOPER_OK;
}

/* The preset that some rules started from, which their file always names. */
static galloper_preset preset_of(const galloper_rules *rules)
{
    static const char key[] = "\npreset = ";
    FETCH_TEXT(written, galloper_rules_write, rules);
    const char *name = strstr(written, key) + strlen(key);
    galloper_preset preset = 0;
    must(galloper_name_parse(GALLOPER_NAMES_PRESET,
                             text_format("%.*s", (int)strcspn(name, "\n"), name), &preset, NULL));
    return preset;
}

static void replace_rules(galloper_rules **rules, const galloper_scenario *scenario,
                          const arguments *given, const char *name, galloper_preset usual)
{
    galloper_rules *named = input_rules_named(given, name, usual);
    galloper_rules_free(*rules);
    *rules = named;
    /* The scenario has had its share of --set already. */
    galloper_scenario *spare = NULL;
    if (scenario)
        must(galloper_scenario_clone(scenario, &spare));
    input_changes(named, spare, given);
    galloper_scenario_free(spare);
}

const char *variant_only(const char *kind, const char *earlier, const char *part)
{
    if (earlier)
        fail("--vs: one variant cannot have two %s, \"%s\" and \"%s\"; give each its own --vs",
             kind, earlier, part);
    return part;
}

void variant_apply(galloper_rules **rules, galloper_scenario *scenario, const arguments *given,
                   const char *variant, const char *roster)
{
    galloper_preset usual = preset_of(*rules);
    const char *preset = NULL;
    const char *file = NULL;
    const char *part;
    for (int32_t i = 0; (part = variant_part(variant, i)) != NULL; i++) {
        galloper_preset named;
        if (names_preset(part, &named)) {
            preset = variant_only("presets", preset, part);
            usual = named;
        } else if (!variant_part_is_setting(part) && !(roster && text_same(part, roster))) {
            file = variant_only("rules files", file, part);
        }
    }
    if (file || preset)
        replace_rules(rules, scenario, given, file ? file : preset, usual);
    for (int32_t i = 0; (part = variant_part(variant, i)) != NULL; i++)
        if (variant_part_is_setting(part))
            input_change(*rules, scenario, "vs", part);
}
