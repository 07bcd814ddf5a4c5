/*
 * This is not getopt_long(), because that takes abbreviations, and so a flag added in a later
 * release could break a script that works today.
 */
#include "cli/options.h"

#include "cli/terminal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct argument {
    const char *name; /* Empty for an operand. */
    const char *value;
} argument;

enum {
    MOST_WORDS = 64 /* in an option's help */
};

struct arguments {
    argument *items;
    int32_t count;
    const char *loose; /* The option that took the next word for a value that it need not have. */
};

static const option universal_options[] = {
    {"json", NULL, "write JSON, for another program to read", false},
    {"help", NULL, "show this help", false},
    {0},
};

/* A subcommand's options, counted through all its tables; NULL after the last. */
static const option *option_at(const subcommand *command, int32_t index)
{
    for (int32_t i = 0; i <= COUNT(command->options); i++) {
        const option *each = i < COUNT(command->options) ? command->options[i] : universal_options;
        for (; each && each->name; each++)
            if (index-- == 0)
                return each;
    }
    return NULL;
}

static const char *usage_of(const option *each)
{
    return text_format("--%s", text_join(each->name, " ", each->value ? each->value : ""));
}

static void print_help(const subcommand *command)
{
    printf("Usage: galloper %s [OPTION]...\n%s\n", text_join(command->name, " ", command->operands),
           command->summary);
    if (command->details)
        printf("\n%s", command->details);
    puts("\nOptions:");

    int32_t widest = 0;
    for (int32_t i = 0; option_at(command, i); i++) {
        const int32_t width = (int32_t)strlen(usage_of(option_at(command, i)));
        widest = width > widest ? width : widest;
    }
    for (int32_t i = 0; option_at(command, i); i++) {
        const option *each = option_at(command, i);
        const char *help = each->repeats ? text_format("%s (repeatable)", each->help) : each->help;
        const char *words[MOST_WORDS];
        const int32_t count = text_split(help, " ", words, MOST_WORDS);
        flow line = flow_begin(text_format("  %-*s ", widest, usage_of(each)), 1, widest + 4);
        for (int32_t word = 0; word < count && word < MOST_WORDS; word++)
            flow_add(&line, words[word]);
        flow_end();
    }
}

static const option *find_option(const subcommand *command, const char *word, size_t length)
{
    for (int32_t i = 0; option_at(command, i); i++) {
        const char *flag = text_format("--%s", option_at(command, i)->name);
        if (strlen(flag) == length && strncmp(flag, word, length) == 0)
            return option_at(command, i);
    }
    fail_usage("%s has no option %.*s", command->name, (int)length, word);
}

/* Reads the option at words[0], and returns how many more words it took. */
static int read_option(const subcommand *command, char **words, arguments *given)
{
    const char *word = strcmp(words[0], "-h") == 0 ? "--help" : words[0];
    const size_t length = strcspn(word, "=");
    const option *found = find_option(command, word, length);
    const bool attached = word[length] == '=';

    if (attached && !found->value)
        fail_usage("--%s takes no value", found->name);
    const bool is_bare = found->value && *found->value == '[' && (!words[1] || *words[1] == '-');
    if (!attached && found->value && !is_bare && !words[1])
        fail_usage("--%s needs a value: %s", found->name, found->value);
    if (found->value && !found->repeats && option_given(given, found->name))
        fail_usage("--%s is given twice", found->name);

    const int taken = found->value && !attached && !is_bare;
    if (taken && *found->value == '[')
        given->loose = found->name;
    given->items[given->count++] =
        (argument){found->name, taken ? words[1] : word + length + attached};
    return taken;
}

/* In `simulate --svg quatre-bras`, the word after the option can only be the operand. */
static void reclaim_operand(arguments *given)
{
    for (int32_t i = 0; i < given->count; i++) {
        if (given->items[i].name == given->loose) {
            given->items[i].name = "";
            given->items[given->count++] = (argument){given->loose, ""};
            return;
        }
    }
}

int subcommand_run(const subcommand *command, int count, char **words)
{
    /* Static, so that a failure's exit leaves it reachable and not leaked. */
    static arguments given;
    given = (arguments){.items = resize(NULL, (size_t)count, sizeof *given.items)};
    fail_usage_of(command->name);

    bool only_operands = false;
    for (int i = 0; i < count; i++) {
        if (only_operands || words[i][0] != '-' || words[i][1] == '\0')
            given.items[given.count++] = (argument){"", words[i]};
        else if (strcmp(words[i], "--") == 0)
            only_operands = true;
        else
            i += read_option(command, words + i, &given);
    }

    if (operand_count(&given) < command->fewest)
        reclaim_operand(&given);

    int status = EXIT_SUCCESS;
    if (option_given(&given, "help"))
        print_help(command);
    else if (operand_count(&given) < command->fewest)
        fail_usage("%s needs %s", command->name, command->operands);
    else if (operand_count(&given) > command->most)
        fail_usage("%s has no use for \"%s\"", command->name, operand(&given, command->most));
    else
        status = command->run(&given);
    free(given.items);
    return status;
}

const char *option_each(const arguments *given, const char *name, int32_t index)
{
    for (int32_t i = 0; i < given->count; i++)
        if (strcmp(given->items[i].name, name) == 0 && index-- == 0)
            return given->items[i].value;
    return NULL;
}

const char *operand(const arguments *given, int32_t index)
{
    return option_each(given, "", index);
}

int32_t operand_count(const arguments *given)
{
    int32_t count = 0;
    for (int32_t i = 0; i < given->count; i++)
        count += given->items[i].name[0] == '\0';
    return count;
}

const char *option_text(const arguments *given, const char *name)
{
    return option_each(given, name, 0);
}

bool option_given(const arguments *given, const char *name)
{
    return option_text(given, name) != NULL;
}

void option_require(const arguments *given, const char *name)
{
    if (!option_given(given, name))
        fail_usage("--%s is needed", name);
}

void option_exclude(const arguments *given, const char *name, const char *other)
{
    if (option_given(given, name) && option_given(given, other))
        fail_usage("--%s and --%s cannot be given together", name, other);
}

uint64_t option_number(const arguments *given, const char *name, uint64_t lowest, uint64_t highest,
                       uint64_t otherwise)
{
    const char *text = option_text(given, name);
    uint64_t number = otherwise;
    if (text && (!text_to_number(text, &number) || number < lowest || number > highest))
        fail("--%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", name,
             lowest, highest, text);
    return number;
}

int32_t option_int(const arguments *given, const char *name, int32_t lowest, int32_t highest,
                   int32_t otherwise)
{
    if (!option_given(given, name))
        return otherwise;
    return (int32_t)option_number(given, name, (uint64_t)lowest, (uint64_t)highest, 0);
}

int32_t option_named(const arguments *given, const char *name, galloper_names names,
                     int32_t otherwise)
{
    const char *text = option_text(given, name);
    galloper_error error;
    int32_t value = otherwise;
    if (text && galloper_name_parse(names, text, &value, &error))
        fail("--%s: %s", name, error.message);
    return value;
}

int32_t option_list(const arguments *given, const char *name, int32_t *values, int32_t capacity)
{
    const char *text = option_text(given, name);
    const char *words[GALLOPER_LIMIT_LIST];
    const int32_t count = text ? text_split(text, ", ", words, COUNT(words)) : 0;
    if (count > capacity || count > COUNT(words))
        fail("--%s takes at most %d numbers, not \"%s\"", name, capacity, text);
    for (int32_t i = 0; i < count; i++) {
        uint64_t number = 0;
        if (!text_to_number(words[i], &number) || number > INT32_MAX)
            fail("--%s takes whole numbers with commas between them, not \"%s\"", name, text);
        values[i] = (int32_t)number;
    }
    return count;
}
