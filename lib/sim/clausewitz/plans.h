/* Plans for the rest of one general's turn. */
#ifndef GLPR_SIM_CLAUSEWITZ_PLANS_H
#define GLPR_SIM_CLAUSEWITZ_PLANS_H

#include "sim/clausewitz/outlook.h"
#include "sim/clausewitz/shortlist.h"

/* Adds plans to a list. `favourite` is a sleeper who is to have the first ADC, or GALLOPER_NONE. */
void glpr_make_plans(const glpr_outlook *outlook, int32_t favourite, glpr_shortlist *list);

#endif
