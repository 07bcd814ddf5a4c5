/* Writing real numbers without the locale. */
#ifndef GLPR_BASE_REAL_H
#define GLPR_BASE_REAL_H

#include "base/text.h"

/* With so many places after the point. What rounds to zero has no sign. */
void glpr_put_fixed(glpr_text *text, double value, int places);

/* To ten figures, and with no more of them than it needs. */
void glpr_put_real(glpr_text *text, double value);

#endif
