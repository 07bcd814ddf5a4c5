/* What --vs takes: changes with ";" between them. */
#ifndef CLI_VARIANT_H
#define CLI_VARIANT_H

#include "cli/options.h"

/* Each change of a variant, from 0; NULL after the last. */
const char *variant_part(const char *variant, int32_t index);

/* Whether a change is KEY=VALUE, and not a name. */
bool variant_part_is_setting(const char *part);

/*
 * Applies KEY=VALUE; or puts a preset or a rules file, with --set, in place of the rules. The
 * scenario may be NULL.
 */
void variant_change(galloper_rules **rules, galloper_scenario *scenario, const arguments *given,
                    const char *part);

#endif
