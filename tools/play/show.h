/* Drawing a table's reply on standard output. */
#ifndef PLAY_SHOW_H
#define PLAY_SHOW_H

#include "cli/text.h"

/* A text of the reply, and perhaps what it is; NULL after the section's last. */
const char *reply_text(const galloper_table *host, galloper_section section, int32_t index,
                       galloper_item *item);

void show_section(const galloper_table *host, galloper_section section);

/* The lines that a section takes from an item on, or a few more. */
int32_t lines_in_section(const galloper_table *host, galloper_section section, int32_t first);

#endif
