/* Bars and columns made of block characters. Each takes a share of its full size, from 0 to 1. */
#ifndef REPORT_BLOCKS_H
#define REPORT_BLOCKS_H

#include <stdint.h>

/* A bar of at most `width` characters. */
const char *block_bar(double share, int32_t width);

/* The character at `line`, from 0 at the foot, of a column that is at most `height` lines tall. */
const char *block_column(double share, int32_t line, int32_t height);

const char *text_repeat(const char *text, int32_t times);

#endif
