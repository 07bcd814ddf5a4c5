/* Listing the legal choices. Each candidate passes the same check that `apply` makes. */
#ifndef GLPR_GAME_CHOICES_H
#define GLPR_GAME_CHOICES_H

#include "game/state.h"

/* Counts a choice, and lists it if there is room, provided that it is legal. */
void glpr_offer(glpr_choices *choices, galloper_verb verb, int32_t piece, int32_t target,
                int32_t value);

/* Copies `capacity` choices from number `first` on, and returns how many there are in all. */
int32_t glpr_list_choices(const galloper_game *game, int32_t first, galloper_step *steps,
                          int32_t capacity);

/* Whether a choice is legal now. */
static inline bool glpr_may_choose(const galloper_game *game, const galloper_step *step)
{
    const glpr_stage *stage = game->state.stage;
    return stage->verbs & GLPR_BIT(step->verb) &&
           (!stage->check ||
            stage->check(game, step, &(glpr_objection){.game = game}) == GALLOPER_OK);
}

#endif
