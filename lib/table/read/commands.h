/* The table's own commands: all that a line can begin with, beside the referee's verbs. */
#ifndef GLPR_TABLE_READ_COMMANDS_H
#define GLPR_TABLE_READ_COMMANDS_H

#include "table/read/names.h"

enum {
    GLPR_LOOKS = 1,       /* It only shows something. */
    GLPR_ALONE = 2,       /* No word may follow it. */
    GLPR_DRASTIC = 4,     /* One letter is not enough for it. */
    GLPR_ANY_TIME = 8,    /* It may be given while the question is the other side's. */
    GLPR_FOR_ACTION = 16, /* It is likely when an officer is asked what he does. */
    GLPR_WHEN_BLANK = 32, /* It may be given at a blank screen. */
    GLPR_ASIDE = 64,      /* It leaves the table's question standing. */
    GLPR_AHEAD = 128,     /* A seat may give it ahead of his turn. */
    GLPR_UMPIRES = 256,   /* It is for an umpire, or for a lone player. */
    GLPR_HOSTS = 512      /* It cannot be given `as` a side at all. */
};

typedef struct glpr_table_command {
    const char *name;
    galloper_status (*run)(glpr_reader *in);
    int traits;
} glpr_table_command;

/* NULL after the last. */
const glpr_table_command *glpr_command_at(int32_t index);

/* Whether the speaker may not use a command with those traits. */
bool glpr_is_barred(const glpr_table_state *state, int traits);

#endif
