/* Alone in its file, so that a test can link a later one in its place. */
#include "game/revision.h"

int32_t glpr_newest_revision(void)
{
    return 1;
}
