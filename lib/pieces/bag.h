/* The bag handle, and the rule for a draw, which the game shares. */
#ifndef GLPR_PIECES_BAG_H
#define GLPR_PIECES_BAG_H

#include "dice/stream.h"

#include <galloper/bag.h>

struct galloper_bag {
    int32_t colours;
    int32_t total_now, total_next;
    int32_t chits[]; /* those in the bag for each colour, then those that a refill leaves */
};

/* Picks a colour from `total` chits, without taking it out; GALLOPER_NONE at the stream's end. */
static inline int32_t glpr_bag_pick(const int32_t *chits, int32_t colours, int32_t total,
                                    glpr_stream *stream)
{
    int32_t face = glpr_stream_roll(stream, total);
    if (!face)
        return GALLOPER_NONE;
    /* Counted without a branch, which no processor could predict. */
    int32_t colour = 0;
    for (int32_t i = 0; i < colours - 1; i++) {
        face -= chits[i];
        colour += face > 0;
    }
    return colour;
}

#endif
