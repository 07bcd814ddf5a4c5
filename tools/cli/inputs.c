#include "cli/inputs.h"

#include "platform/platform.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MIB = 1024 * 1024,
    MOST_MIB = 512
};

const option rules_options[] = {
    {"rules", "PRESET|FILE",
     "the rules to use: clausewitz (the default, except for a roll of Tricorne Wars), "
     "clausewitz-early, tricorne, tricorne-2008, tricorne-2007, combined, or a file of house rules",
     false},
    {"set", "KEY=VALUE",
     "change a setting, as in turns=12, or a piece in the scenario, as in foy.rating=1", true},
    {0},
};

const option seed_options[] = {
    {"seed", "SEED",
     "any word or number; the same seed gives the same dice, and without one a fresh seed is made "
     "and shown",
     false},
    {0},
};

const option limit_options[] = {
    {"max-size", "MIB", "the largest file to read or write, in MiB (default 16)", false},
    {0},
};

uint64_t input_limit(const arguments *given)
{
    return MIB * option_number(given, "max-size", 1, MOST_MIB, GALLOPER_LIMIT_FILE / MIB);
}

const char *file_trouble(const char *path, const galloper_error *error)
{
    /* The library names the path itself when the system refuses it. */
    const char *where = error->status == GALLOPER_ERROR_SYSTEM ? "" : path;
    return text_format("%s%s", text_join(text_clean(where), ": ", error->message),
                       error->remedy == GALLOPER_REMEDY_LIMIT ? ", with --max-size" : "");
}

void fail_file(const char *path, const galloper_error *error)
{
    fail("%s", file_trouble(path, error));
}

static bool is_file(const char *path)
{
    const path_kind kind = path_kind_of(path);
    return kind == PATH_FILE || kind == PATH_OTHER;
}

galloper_rules *input_rules_named(const arguments *given, const char *name, galloper_preset usual)
{
    galloper_rules *rules = NULL;
    galloper_preset preset = 0;
    galloper_error error;
    if (galloper_name_parse(GALLOPER_NAMES_PRESET, name, &preset, &error) == GALLOPER_OK) {
        must(galloper_rules_new(preset, &rules));
        return rules;
    }
    if (!is_file(name) && !strpbrk(name, "/."))
        fail("%s, or the path of a file", error.message);
    const file_bytes file = input_file(name, input_limit(given));
    if (galloper_rules_read_for(usual, file.bytes, file.size, input_limit(given), &rules, &error))
        fail_file(name, &error);
    free(file.bytes);
    return rules;
}

void input_change(galloper_rules *rules, galloper_scenario *scenario, const char *name,
                  const char *assignment)
{
    const char *equals = strchr(assignment, '=');
    if (!equals)
        fail_usage("--%s takes KEY=VALUE, such as turns=12, not \"%s\"", name, assignment);
    const char *key = text_format("%.*s", (int)(equals - assignment), assignment);
    galloper_error error;
    if (scenario ? galloper_scenario_vary(scenario, rules, key, equals + 1, &error)
                 : galloper_rules_set(rules, key, equals + 1, &error))
        fail("--%s: %s", name, error.message);
}

void input_changes(galloper_rules *rules, galloper_scenario *scenario, const arguments *given)
{
    for (int32_t i = 0; option_each(given, "set", i); i++)
        input_change(rules, scenario, "set", option_each(given, "set", i));
}

static galloper_rules *checked_rules(const arguments *given, galloper_preset usual,
                                     galloper_scenario *scenario)
{
    const char *name = option_text(given, "rules");
    galloper_rules *rules =
        input_rules_named(given, name ? name : galloper_name(GALLOPER_NAMES_PRESET, usual), usual);
    input_changes(rules, scenario, given);
    galloper_error error;
    must_explained(galloper_rules_check(rules, &error), &error);
    return rules;
}

galloper_rules *input_rules(const arguments *given)
{
    return checked_rules(given, GALLOPER_PRESET_CLAUSEWITZ, NULL);
}

galloper_rules *input_rules_or(const arguments *given, galloper_preset usual)
{
    return checked_rules(given, usual, NULL);
}

galloper_rules *input_setup(const arguments *given, galloper_scenario *scenario)
{
    return checked_rules(given, GALLOPER_PRESET_CLAUSEWITZ, scenario);
}

galloper_dice *input_dice(const arguments *given)
{
    const char *seed = option_text(given, "seed");
    galloper_dice *dice = NULL;
    if (seed && (!*seed || strlen(seed) > GALLOPER_LIMIT_SEED))
        fail("--seed must be 1 to %d bytes long", GALLOPER_LIMIT_SEED);
    must(seed ? galloper_dice_new_text(seed, &dice) : galloper_dice_new_random(&dice));
    if (!seed)
        remark("the seed is %s", seed_to_type(dice));
    return dice;
}

const char *seed_exact(const galloper_dice *dice)
{
    FETCH_TEXT(seed, galloper_dice_seed, dice);
    json_t *string = json_string(seed);
    const bool is_text = string && *seed && strlen(seed) == seed_length;
    json_decref(string);
    return is_text ? seed : NULL;
}

const char *seed_to_type(const galloper_dice *dice)
{
    const char *seed = seed_exact(dice);
    return seed && strcmp(seed, text_clean(seed)) == 0 ? seed : NULL;
}

const char *scenario_path(const char *name)
{
    if (is_file(name) || path_has_folder(name))
        return name;
    const char *folder = getenv("GALLOPER_SCENARIOS");
    if (!folder || !*folder)
        folder = path_scenarios();
    const char *path = text_format("%s/%s.csv", folder, name);
    if (!is_file(path))
        fail("there is no file \"%s\", and no scenario of that name in %s", name, folder);
    return path;
}

file_bytes input_file(const char *path, uint64_t limit)
{
    FILE *stream = fopen(path, "rb");
    file_bytes file = {0};
    for (size_t room = BUFSIZ; stream && !feof(stream) && !ferror(stream) && file.size <= limit;
         room *= 2) {
        room = room > limit ? (size_t)limit + 1 : room;
        file.bytes = resize(file.bytes, room, 1);
        file.size += fread(file.bytes + file.size, 1, room - file.size, stream);
    }
    if (!stream || ferror(stream))
        fail("cannot read %s: %s", path, strerror(errno));
    (void)fclose(stream);
    return file;
}
