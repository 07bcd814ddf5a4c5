/* Subcommands and their options, described once for both parsing and help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/text.h"

/* A table of options ends with {0}. */
typedef struct option {
    const char *name; /* Without its dashes. */
    const char
        *value; /* What the help calls its value, in brackets if optional; NULL for a flag. */
    const char *help;
    bool repeats;
} option;

typedef struct arguments arguments;

typedef struct subcommand {
    const char *name;
    const char *operands;     /* For the usage line, such as "SCENARIO". */
    int32_t fewest, most;     /* How many operands it takes. */
    const char *summary;      /* One line. */
    const char *details;      /* Lines to follow it in the help, or NULL. */
    const option *options[8]; /* Its tables, in the order shown. All take --json and --help. */
    int (*run)(const arguments *given); /* Returns the exit status. */
} subcommand;

/* Reads a subcommand's arguments and runs it, or prints its help. */
int subcommand_run(const subcommand *command, int count, char **words);

int32_t operand_count(const arguments *given);
const char *operand(const arguments *given, int32_t index);

bool option_given(const arguments *given, const char *name);

/* An option's value, or NULL if it was not given. */
const char *option_text(const arguments *given, const char *name);

/* Each value of one that repeats, from 0; NULL after the last. */
const char *option_each(const arguments *given, const char *name, int32_t index);

/* These are bad usage: a missing option, and two that exclude one another. */
void option_require(const arguments *given, const char *name);
void option_exclude(const arguments *given, const char *name, const char *other);

/* These return `otherwise` if the option was not given, and fail if its value is bad. */
uint64_t option_number(const arguments *given, const char *name, uint64_t lowest, uint64_t highest,
                       uint64_t otherwise);
int32_t option_int(const arguments *given, const char *name, int32_t lowest, int32_t highest,
                   int32_t otherwise);
int32_t option_named(const arguments *given, const char *name, galloper_names names,
                     int32_t otherwise);

/* Reads numbers with commas between them, and returns how many. More than `capacity` fails. */
int32_t option_list(const arguments *given, const char *name, int32_t *values, int32_t capacity);

#endif
