#include "fixtures.h"

#include <stdlib.h>
#include <string.h>

static void free_dice(void *dice)
{
    galloper_dice_free(dice);
}

static void free_rules(void *rules)
{
    galloper_rules_free(rules);
}

static void free_scenario(void *scenario)
{
    galloper_scenario_free(scenario);
}

galloper_dice *own_dice(galloper_dice *dice)
{
    return at_end(dice, free_dice);
}

galloper_rules *own_rules(galloper_rules *rules)
{
    return at_end(rules, free_rules);
}

galloper_scenario *own_scenario(galloper_scenario *scenario)
{
    return at_end(scenario, free_scenario);
}

galloper_dice *dice_from(const char *seed)
{
    galloper_dice *dice = NULL;

    assert_ok(galloper_dice_new_text(seed, &dice));
    return own_dice(dice);
}

uint64_t position_of(const galloper_dice *dice)
{
    uint64_t stream = 0;
    uint64_t position = 0;

    assert_ok(galloper_dice_tell(dice, &stream, &position));
    return position;
}

galloper_rules *rules_from(const char *description)
{
    char *rest = NULL;
    char *word = strtok_r(at_end(strdup(description), free), " ", &rest);
    galloper_preset preset = 0;
    galloper_rules *rules = NULL;

    assert_ok(galloper_name_parse(GALLOPER_NAMES_PRESET, word, &preset, NULL));
    assert_ok(galloper_rules_new(preset, &rules));
    while ((word = strtok_r(NULL, " ", &rest))) {
        char *equals = strchr(word, '=');
        galloper_error error;

        ck_assert_ptr_nonnull(equals);
        *equals = '\0';
        if (galloper_rules_set(rules, word, equals + 1, &error))
            ck_abort_msg("%s: %s", description, error.message);
    }
    return own_rules(rules);
}
