/* What --vs takes: changes with ";" between them. */
#ifndef CLI_VARIANT_H
#define CLI_VARIANT_H

#include "cli/options.h"

/* Each change of a variant, from 0; NULL after the last. */
const char *variant_part(const char *variant, int32_t index);

/* Whether a change is KEY=VALUE, and not a name. */
bool variant_part_is_setting(const char *part);

/* Gives `part`, but fails if the variant had an `earlier` one of that kind, which would be lost. */
const char *variant_only(const char *kind, const char *earlier, const char *part);

/*
 * Puts a variant's preset or rules file, with --set, in place of the rules, and then applies each
 * KEY=VALUE, so that none is lost by coming first. `roster` is a part that the caller has dealt
 * with. It and the scenario may be NULL.
 */
void variant_apply(galloper_rules **rules, galloper_scenario *scenario, const arguments *given,
                   const char *variant, const char *roster);

#endif
