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
    "A *setting* is one part of the rules that you can change. You start from a\n"
    "[preset](../../glossary.md#preset), which gives every setting a value,\n"
    "and change the ones that you want. For example, each of these makes an\n"
    "[aide-de-camp (ADC)](../../glossary.md#adc) cost one point:\n"
    "\n"
    "- With the command, add `--set adc.cost=1`.\n"
    "- In a file of [house rules](../../glossary.md#house-rules), write `adc.cost = 1`.\n"
    "- In C, call `galloper_rules_set()` with \"adc.cost\" and \"1\".\n"
    "\n"
    "The web page lists the settings wherever you choose the rules. You can change them in any\n"
    "order, because they are checked against one another only when they are used.\n"
    "\n"
    "## Finding a setting\n"
    "\n"
    "| Names that begin with | Are about | In |\n"
    "|---|---|---|\n"
    "| `adc` | Sending ADCs, and their rides | Both sets of rules |\n"
    "| `chits` | The bag of [chits](../../glossary.md#chit) | Clausewitz |\n"
    "| `objectives` | [Objectives](../../glossary.md#objective) | Clausewitz |\n"
    "| `order`, `division` | The [order roll](../../glossary.md#order-roll), in which "
    "[ratings](../../glossary.md#rating) and distance decide a brigade's "
    "[actions](../../glossary.md#action), or give a [blunder](../../glossary.md#blunder) | "
    "Clausewitz |\n"
    "| `inertia` | [Inertia](../../glossary.md#inertia), which depends on "
    "[personality](../../glossary.md#personality) and [initiative](../../glossary.md#initiative) | "
    "Tricorne Wars |\n"
    "| `pips` | [Pips](../../glossary.md#pips) | Tricorne Wars |\n"
    "| `ladder`, `interpret` | The [ladder](../../glossary.md#ladder) of orders, and misreading "
    "them | Tricorne Wars |\n"
    "| `pace` | How fast a [built-in commander](../../glossary.md#built-in-commander) moves his "
    "army [on a map](../../glossary.md#on-a-map) | Both |\n"
    "\n"
    "The rules show each setting at work, in\n"
    "[Clausewitz](../playing/rules.md#order-rolls-in-clausewitz) and in\n"
    "[Tricorne Wars](../playing/rules.md#officers-in-tricorne-wars), and have an example of\n"
    "[a chart](../playing/rules.md#charts).\n"
    "\n"
    "## The list\n"
    "\n"
    "The first value is that of the preset `clausewitz`. Any preset that differs is named after\n"
    "it, and `tricorne` also stands for `tricorne-2007` and `tricorne-2008` unless they are "
    "named.\n"
    "\n"
    "The source says where those values come from. They are **published** by the author of the\n"
    "rules, or are **ours** where we found nothing published, or are **mixed**. A *d6* is an\n"
    "ordinary die.\n"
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

static void put_value(const char *value)
{
    if (*value)
        printf("`%s`", value);
    else
        fputs("empty", stdout);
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
    printf("| `%s` | ", key);
    put_value(usual);
    for (galloper_preset preset = 1; galloper_name(GALLOPER_NAMES_PRESET, preset); preset++) {
        const char *name = galloper_name(GALLOPER_NAMES_PRESET, preset);
        get_value(preset, key, text);
        if (strcmp(text, strstr(name, "tricorne-") ? tricorne : usual) != 0) {
            printf("; %s: ", name);
            put_value(text);
        }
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
