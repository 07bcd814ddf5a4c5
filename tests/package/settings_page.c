/* Writes doc/reference/testing/settings.md from the library's own table of settings. */
#include <galloper/galloper.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TEXT_SIZE = 1024
};

static const char introduction[] =
    "# Settings\n"
    "\n"
    "<!-- Generated: build/tests/package/settings_page > doc/reference/testing/settings.md -->\n"
    "\n"
    "Rules are a preset and any changes to it. Change a setting with `galloper_rules_set()`, with\n"
    "`--set KEY=VALUE` on the command line, or in a house-rules file. Settings are checked "
    "against\n"
    "one another when they are used, so they can be given in any order.\n"
    "\n"
    "The value shown is that of the preset `clausewitz`; another preset is named where it "
    "differs,\n"
    "and `tricorne` stands for its dated presets too.\n"
    "The source says whose the preset values are: **published** by the rule set's author, "
    "**ours**,\n"
    "or **mixed**. [The rules](../playing/rules.md) tell how each setting is used.\n"
    "\n"
    "| Setting | Value | Meaning | Range | Source |\n"
    "|---|---|---|---|---|\n";

static void must(galloper_status status)
{
    if (status != GALLOPER_OK) {
        fprintf(stderr, "%s\n", galloper_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static void get_value(galloper_preset preset, const char *key, char value[TEXT_SIZE])
{
    galloper_rules *rules = NULL;

    must(galloper_rules_new(preset, &rules));
    must(galloper_rules_text(rules, key, value, TEXT_SIZE, NULL));
    galloper_rules_free(rules);
}

static void put_row(int32_t setting)
{
    char key[TEXT_SIZE];
    char usual[TEXT_SIZE];
    char tricorne[TEXT_SIZE];
    char text[TEXT_SIZE];

    must(galloper_setting_text(setting, GALLOPER_ABOUT_KEY, key, sizeof key, NULL));
    get_value(GALLOPER_PRESET_CLAUSEWITZ, key, usual);
    get_value(GALLOPER_PRESET_TRICORNE, key, tricorne);
    printf("| `%s` | `%s`", key, usual);
    for (galloper_preset preset = 1; galloper_name(GALLOPER_NAMES_PRESET, preset); preset++) {
        const char *name = galloper_name(GALLOPER_NAMES_PRESET, preset);
        get_value(preset, key, text);
        if (strcmp(text, strstr(name, "tricorne-") ? tricorne : usual) != 0)
            printf("; %s: `%s`", name, text);
    }
    for (galloper_about about = GALLOPER_ABOUT_MEANING; about <= GALLOPER_ABOUT_SOURCE; about++) {
        must(galloper_setting_text(setting, about, text, sizeof text, NULL));
        printf(" | %s", text);
    }
    puts(" |");
}

int main(void)
{
    fputs(introduction, stdout);
    for (int32_t setting = 0; setting < galloper_setting_count(); setting++)
        put_row(setting);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
