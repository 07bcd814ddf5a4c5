#include "cli/json.h"
#include "cli/table.h"
#include "platform/platform.h"
#include "subcommands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* clang-format off */
static const subcommand *const subcommands[] = {
    &play_subcommand,
    &replay_subcommand,
    &muster_subcommand,
    &rules_subcommand,
    &roll_subcommand,
    &odds_subcommand,
    &simulate_subcommand,
    &dice_subcommand,
};
/* clang-format on */

static void print_help(void)
{
    puts("Usage: galloper SUBCOMMAND [OPTION]...\n"
         "Keep track of who may act, when, and how much, in a tabletop wargame.\n\n"
         "Subcommands:");
    table *list = table_new("ll", 2);
    for (int32_t i = 0; i < COUNT(subcommands); i++) {
        table_add(list, subcommands[i]->name);
        table_add(list, subcommands[i]->summary);
    }
    table_print(list);
    puts("\n\"galloper SUBCOMMAND --help\" says more, and \"galloper --version\" names the "
         "release.\n"
         "To begin: galloper play quatre-bras");
}

static const subcommand *find_subcommand(const char *name)
{
    for (int32_t i = 0; i < COUNT(subcommands); i++)
        if (strcmp(name, subcommands[i]->name) == 0)
            return subcommands[i];
    fail_usage("there is no subcommand \"%s\"", name);
}

static int run(int count, char **words)
{
    if (count < 1)
        fail_usage("name a subcommand, such as play");
    const bool help = strcmp(words[0], "help") == 0 || strcmp(words[0], "--help") == 0 ||
                      strcmp(words[0], "-h") == 0;
    if (help && count > 1)
        return subcommand_run(find_subcommand(words[1]), 1, (char *[]){(char[]){"--help"}, NULL});
    if (help)
        print_help();
    else if (strcmp(words[0], "--version") == 0)
        printf("galloper %s\n", galloper_version_string());
    else
        return subcommand_run(find_subcommand(words[0]), count - 1, words + 1);
    return EXIT_SUCCESS;
}

/* Jansson 2.14 can corrupt its data when an allocation fails, so it never sees one fail. */
static void *allocate_or_fail(size_t size)
{
    return resize(NULL, size, 1);
}

int main(int argc, char **argv)
{
    platform_start();
    json_set_alloc_funcs(allocate_or_fail, free);

    const int status = run(argc - 1, argv + 1);
    flush_output();
    text_release(0);
    return status;
}
