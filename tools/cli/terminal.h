/* Colour and width. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include <stdint.h>

typedef enum style {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_BLUE,
    STYLE_MAGENTA,
    STYLE_CYAN
} style;

/* The text in a style if standard output is a terminal that wants colour; otherwise as it is. */
const char *styled(style look, const char *text);

/* The columns of the terminal on standard output; 80 if it is none. */
int32_t terminal_columns(void);

/* The columns that UTF-8 text takes, whatever the locale. Styles take none. */
int32_t text_width(const char *text);

#endif
