/* The choices that a player is offered: the legal ones, and those that he can save up for. */
#ifndef GLPR_TABLE_MENU_H
#define GLPR_TABLE_MENU_H

#include "table/table.h"

/* Fills the draft's menu for the game's question. */
void glpr_menu_gather(glpr_table_draft *draft);

/* Fills the section that shows it. True if it had to be folded. */
bool glpr_menu_lay_out(glpr_table_draft *draft);

/* What a player should know of the piece that choices are listed under. */
const char *glpr_group_summary(glpr_pool *pool, const galloper_game *game, int32_t piece);

#endif
