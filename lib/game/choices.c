/* Listing the legal choices. Each candidate passes the same check that `apply` makes. */
#include "game/game.h"

struct glpr_choices {
    const galloper_game *game;
    galloper_step *steps;
    int32_t first, capacity, count;
};

void glpr_offer(glpr_choices *choices, galloper_verb verb, int32_t piece, int32_t target,
                int32_t value)
{
    const galloper_step step = {.verb = verb, .piece = piece, .target = target, .value = value};
    if (glpr_game_check(choices->game, &step, NULL) != GALLOPER_OK)
        return;
    const int32_t at = choices->count++ - choices->first;
    if (at >= 0 && at < choices->capacity)
        choices->steps[at] = step;
}

int32_t glpr_list_choices(const galloper_game *game, int32_t first, galloper_step *steps,
                          int32_t capacity)
{
    glpr_choices choices = {game, steps, first, capacity, 0};
    switch (game->state.stage) {
    case GLPR_STAGE_NEXT:
        glpr_offer(&choices, GALLOPER_VERB_NEXT, 0, 0, 0);
        break;
    case GLPR_STAGE_SEQUENCE:
        glpr_offer(&choices, GALLOPER_VERB_FIRST, 0, 0, 0);
        glpr_offer(&choices, GALLOPER_VERB_SECOND, 0, 0, 0);
        break;
    case GLPR_STAGE_ORDER_IN_HAND:
    case GLPR_STAGE_PIPS_IN_HAND:
        glpr_offer(&choices, GALLOPER_VERB_KEEP, 0, 0, 0);
        glpr_offer(&choices, GALLOPER_VERB_REROLL, 0, 0, 0);
        break;
    default:
        if (glpr_wait_of(game->state.stage) == GALLOPER_WAIT_CHOICE)
            game->setup->sequence->offer(game, &choices);
        break;
    }
    return choices.count;
}

galloper_status galloper_game_choices(const galloper_game *game, galloper_step *steps,
                                      int32_t capacity, int32_t *count)
{
    if (!game || !count || (!steps && capacity))
        return GALLOPER_ERROR_NULL;
    if (capacity < 0)
        return GALLOPER_ERROR_RANGE;
    *count = glpr_list_choices(game, 0, steps, capacity);
    return capacity && *count > capacity ? GALLOPER_ERROR_BUFFER : GALLOPER_OK;
}
