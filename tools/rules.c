#include "cli/inputs.h"
#include "cli/json.h"
#include "subcommands.h"

#include <stdio.h>
#include <stdlib.h>

static json_t *setting_json(const galloper_rules *rules, int32_t index)
{
    json_t *setting = json_object();
    for (galloper_about about = GALLOPER_ABOUT_KEY; about <= GALLOPER_ABOUT_SOURCE; about++) {
        FETCH_TEXT(text, galloper_setting_text, index, about);
        put_text(setting, galloper_name(GALLOPER_NAMES_ABOUT, about), text);
        if (about == GALLOPER_ABOUT_KEY)
            put_text(setting, "value", rules_text(rules, text));
    }
    return setting;
}

static int run_rules(const arguments *given)
{
    galloper_rules *rules = input_rules(given);
    if (option_given(given, "json")) {
        json_t *settings = json_array();
        for (int32_t i = 0; i < galloper_setting_count(); i++)
            append(settings, setting_json(rules, i));
        json_t *object = json_object();
        put(object, "settings", settings);
        print_json(object);
    } else {
        FETCH_TEXT(text, galloper_rules_write, rules);
        printf("%s", text);
    }
    galloper_rules_free(rules);
    return EXIT_SUCCESS;
}

const subcommand rules_subcommand = {
    .name = "rules",
    .operands = "",
    .summary = "Print the rules' settings, as a file that you can edit.",
    .details = "To make house rules, run \"galloper rules > house.txt\" and edit that file. Then\n"
               "give --rules house.txt to any subcommand that takes rules.\n",
    .options = {rules_options, limit_options},
    .run = run_rules,
};
