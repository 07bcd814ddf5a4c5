/* Where a general should be in the turns to come. */
#ifndef GLPR_SIM_CLAUSEWITZ_POST_H
#define GLPR_SIM_CLAUSEWITZ_POST_H

#include "sim/clausewitz/outlook.h"

void glpr_choose_post(glpr_outlook *outlook);

/* The value of ending this turn at a place. */
int64_t glpr_value_of_place(const glpr_outlook *outlook, galloper_point place);

#endif
