/* How pieces come into play: the muster, and reinforcements. */
#include "game/game.h"

static bool is_used(const galloper_rules *rules, galloper_roll roll)
{
    if (!roll || glpr_is_tricorne(rules))
        return roll != 0;
    return roll != GALLOPER_ROLL_RADIUS &&
           (rules->adc.inertia || rules->chits.rolloff || rules->order.rerolls);
}

void glpr_muster_from(galloper_game *game, int32_t piece)
{
    for (; piece < game->piece_count; piece++) {
        if (is_used(game->rules, glpr_muster_needs(&game->pieces[piece].is))) {
            glpr_wait(game, GLPR_STAGE_MUSTER, piece);
            return;
        }
    }
    glpr_wait(game, GLPR_STAGE_NEXT, GALLOPER_NONE);
}

void glpr_enter_due(galloper_game *game, int32_t first, int32_t end)
{
    for (int32_t index = first; index < end; index++) {
        glpr_piece *piece = &game->pieces[index];
        if (piece->presence != GALLOPER_PRESENCE_ABSENT ||
            !glpr_is_present(&game->pieces[piece->is.commander]))
            continue;
        if (piece->is.arrives == GLPR_BLANK ||
            glpr_within(piece->is.arrives, 1, game->state.turn)) {
            piece->presence = GALLOPER_PRESENCE_PRESENT;
            glpr_tell(game, GALLOPER_EVENT_ENTER, index, GALLOPER_NONE, 0);
        }
    }
}

void glpr_enter(galloper_game *game, int32_t piece)
{
    game->pieces[piece].presence = GALLOPER_PRESENCE_PRESENT;
    glpr_tell(game, GALLOPER_EVENT_ENTER, piece, GALLOPER_NONE, 0);
    /* Nothing is attached to or from an absent officer, so the scenario's tree still holds. */
    const glpr_entry *entries = game->setup->scenario.roster.entries;
    int32_t last = piece;
    while (entries[last].last_own != GALLOPER_NONE)
        last = entries[last].last_own;
    glpr_enter_due(game, piece + 1, last + 1);
}
