/* What many subcommands take: rules, a seed, and files. The caller frees each handle. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "cli/options.h"

#include <stdio.h>

extern const option rules_options[];  /* --rules and --set */
extern const option seed_options[];   /* --seed */
extern const option roster_options[]; /* --column, --encoding and --sheet */
extern const option limit_options[];  /* --max-size, for any subcommand that reads a file */

/* The largest file to read or write, in bytes. */
uint64_t input_limit(const arguments *given);

/* A file's error with its path, and how to raise the limit if that was the trouble. */
const char *file_trouble(const char *path, const galloper_error *error);
_Noreturn void fail_file(const char *path, const galloper_error *error);

/* A preset, or else a file of house rules, which start from the `usual` one if they name none. */
galloper_rules *input_rules_named(const arguments *given, const char *name, galloper_preset usual);

/* Applies KEY=VALUE, which came with the option `name`. With no scenario, it must be a setting. */
void input_change(galloper_rules *rules, galloper_scenario *scenario, const char *name,
                  const char *assignment);

/* Applies each --set. */
void input_changes(galloper_rules *rules, galloper_scenario *scenario, const arguments *given);

/* The rules of --rules and --set, checked. */
galloper_rules *input_rules(const arguments *given);

/* The same, with another preset for when --rules is not given. */
galloper_rules *input_rules_or(const arguments *given, galloper_preset usual);

/* As input_rules(), but --set may change the scenario too. */
galloper_rules *input_setup(const arguments *given, galloper_scenario *scenario);

/* The stream of --seed. Without one it is fresh, and its seed is shown on standard error. */
galloper_dice *input_dice(const arguments *given);

/* A stream's seed, if it can be shown and typed back to give the same dice; otherwise NULL. */
const char *seed_to_type(const galloper_dice *dice);

/* For JSON, which escapes control characters: the seed if it is UTF-8; otherwise NULL. */
const char *seed_exact(const galloper_dice *dice);

/* The path itself if there is such a file; otherwise that of the installed scenario so named. */
const char *scenario_path(const char *name);

typedef struct file_bytes {
    char *bytes;
    size_t size;
} file_bytes;

/* A file, which may be a pipe, up to a byte past the limit. The caller frees the bytes. */
file_bytes input_file(const char *path, uint64_t limit);

/* What looks wrong in a roster whose shape was guessed. All of it is pooled. */
typedef struct doubt_list {
    struct doubt {
        const char *file, *text;
        int32_t line;
    } * items;
    int32_t count;
} doubt_list;

/*
 * The scenario of the operands: a roster, or a file for each side. It says what was assumed and
 * what was read, and fails with every fault. `first` is the first operand if it has been read
 * already, or NULL. The caller must show the `doubts`; if that is NULL, they are faults too.
 */
galloper_scenario *input_armies(const arguments *given, const file_bytes *first,
                                doubt_list *doubts);

/* Prints them, with the remedy, on standard output or standard error. */
void print_doubts(FILE *stream, const doubt_list *doubts);

/* Fails with every piece that cannot start under the rules. */
void check_pieces(const galloper_scenario *scenario, const galloper_rules *rules);

/* As input_armies() with no doubts allowed, for one file which is not an operand. */
galloper_scenario *input_roster(const arguments *given, const char *path);

#endif
