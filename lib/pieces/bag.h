/* The rule for a draw, which the bag handle and the game share. */
#ifndef GLPR_PIECES_BAG_H
#define GLPR_PIECES_BAG_H

#include "dice/stream.h"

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
