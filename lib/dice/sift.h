/* Turning keystream bytes into faces in bulk. */
#ifndef GLPR_DICE_SIFT_H
#define GLPR_DICE_SIFT_H

#include <stddef.h>
#include <stdint.h>

/*
 * Writes the face of each acceptable byte, for a die of up to 255 sides, and returns how many
 * there were. `faces` has room for `count`.
 */
typedef size_t glpr_sift(const unsigned char *bytes, size_t count, uint32_t sides, uint8_t *faces);

glpr_sift glpr_sift_portably;

/* The fastest that this processor runs. */
glpr_sift *glpr_sift_best(void);

#endif
