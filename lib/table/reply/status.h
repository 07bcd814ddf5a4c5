/* The armies as the viewer knows them, in rows for the story. */
#ifndef GLPR_TABLE_REPLY_STATUS_H
#define GLPR_TABLE_REPLY_STATUS_H

#include "table/draft.h"

/* GALLOPER_NONE shows both sides. */
void glpr_show_status(glpr_table_draft *draft, int32_t side);
void glpr_show_objectives(glpr_table_draft *draft);

/* To a tenth of the rules' unit, which is as well as a tape measures. */
const char *glpr_rough_length(glpr_pool *pool, const galloper_game *game, galloper_length length);
const char *glpr_rough_place(glpr_pool *pool, const galloper_game *game, galloper_point point);

/* An officer's personality and initiative, if he has them. */
const char *glpr_character_cell(glpr_pool *pool, const galloper_game *game, int32_t piece);

#endif
