/* The dice handle: a stream that remembers its seed, so that a game can be saved with it. */
#ifndef GLPR_DICE_DICE_H
#define GLPR_DICE_DICE_H

#include "dice/stream.h"

#include <galloper/dice.h>

struct galloper_dice {
    glpr_stream stream;
    size_t seed_size; /* 0 for a fork, which has only its key */
    char seed[GALLOPER_LIMIT_SEED];
};

/* Fills in stream 0 of a seed. */
galloper_status glpr_dice_init(galloper_dice *dice, const void *seed, uint64_t size);

#endif
