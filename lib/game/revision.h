/* The revision of the rules. A correction that changes play raises it. */
#ifndef GLPR_GAME_REVISION_H
#define GLPR_GAME_REVISION_H

#include <stdint.h>

/* That of new games. A game keeps the one that it began under, as `setup->revision`. */
int32_t glpr_newest_revision(void);

#endif
