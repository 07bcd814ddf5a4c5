/* Rules, told by how they differ from others. */
#ifndef REPORT_CHANGES_H
#define REPORT_CHANGES_H

#include "cli/text.h"

/* The key of setting number `index` if the two differ in it; otherwise NULL. */
const char *changed_key(const galloper_rules *from, const galloper_rules *to, int32_t index);
int32_t change_count(const galloper_rules *from, const galloper_rules *to);

/* Such as "turns=5; adc.units=off"; empty if there are none. */
const char *changes_text(const galloper_rules *from, const galloper_rules *to);

/* The rules of the preset that differs least, which the caller frees. */
galloper_rules *nearest_preset(const galloper_rules *rules, const char **name);

#endif
