/* A side, as an option names it. */
#ifndef PLAY_SIDES_H
#define PLAY_SIDES_H

#include "cli/text.h"

/* By its id or its name, or by first letters that are not the other's too. Or GALLOPER_NONE. */
int32_t side_named(const galloper_scenario *scenario, const char *typed);

#endif
