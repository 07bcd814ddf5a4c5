/* The texts that steps bring, and so the names and the rules as they were at any event. */
#ifndef GLPR_GAME_TEXTS_H
#define GLPR_GAME_TEXTS_H

#include "game/state.h"
#include "rules/settings.h"

#define GLPR_NOW INT32_MAX
#define GLPR_END_ID "end"

/* Makes room to keep a text that is this long as typed. */
bool glpr_texts_reserve(galloper_game *game, size_t size);

/* Each keeps a text for the event that comes next, and returns its index. */
int32_t glpr_keep_note(galloper_game *game, const char *note);
int32_t glpr_keep_name(galloper_game *game, int32_t piece, const char *name);
int32_t glpr_keep_rule(galloper_game *game, const char *rule, const char *former_value);

static inline const char *glpr_text_at(const galloper_game *game, int32_t index)
{
    return game->letters + game->texts[index].offset;
}

const char *glpr_former_value(const galloper_game *game, int32_t index);

/* Whether anything would be left of a text once it is kept. */
bool glpr_has_words(const char *text);

/* Finds the setting in "KEY VALUE", and where its value begins. */
galloper_status glpr_rule_split(const char *rule, const glpr_setting **setting, const char **value,
                                galloper_error *error);

/* What sentences called a piece just before an event, or GLPR_NOW. */
const char *glpr_name_at(const galloper_game *game, int32_t piece, int32_t event);

/* The rules in force then. They are worked out in `spare` if they have changed since. */
const galloper_rules *glpr_rules_at(const galloper_game *game, int32_t event,
                                    galloper_rules *spare);

/* The id of a side, or of the `end` chits. */
const char *glpr_colour_id(const galloper_game *game, int32_t colour);

#endif
