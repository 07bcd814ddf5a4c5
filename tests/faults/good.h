/* Arguments with which each public function succeeds. */
#ifndef TESTS_GOOD_H
#define TESTS_GOOD_H

#include "specimens.h"

/* Whether a pattern such as "dice_roll sides" or "* limit" names a function's parameter. */
bool is_named(const char *pattern, const function *called, const parameter *given);

/* A good value for an input. For a `_load`, the file is written first. */
argument good_argument(specimens *all, const function *called, const parameter *given);

#endif
