/* Lines from standard input: plain from a pipe, and edited at a terminal. */
#ifndef PLAY_LINES_H
#define PLAY_LINES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct line {
    const char *text;  /* Without its line end; NULL at the end of input. */
    const char *fault; /* Why it cannot be used, or NULL. */
} line;

typedef struct word_list {
    const char **words;
    int32_t count;
} word_list;

/* Gives the words that may follow the text `before`, in any order and with any repeats. */
typedef word_list completer(const void *context, const char *before);

/* Whether both standard input and standard output are a terminal. */
bool at_terminal(void);

line line_read(void);

/* Shows a prompt first. Away from a terminal the answer is echoed, to make a whole transcript. */
line line_ask(const char *prompt);

/* Asks a question, to which only "yes" or "y" is yes. */
bool confirm(const char *question);

/* For another player's turn: the lines that Up recalls, and the screen with its scrollback. */
void lines_forget(void);
void screen_clear(void);

void lines_complete_with(completer *words, const void *context);

#endif
