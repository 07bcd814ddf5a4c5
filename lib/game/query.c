/* Reading a game's events, pieces, bag and ADCs. */
#include "game/riders.h"

#include <galloper/names.h>

int32_t galloper_game_event_count(const galloper_game *game)
{
    return game ? game->event_count : 0;
}

galloper_status galloper_game_event(const galloper_game *game, int32_t index, galloper_event *event)
{
    if (!game || !event)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(index, 0, game->event_count - 1))
        return GALLOPER_ERROR_RANGE;
    const glpr_event *kept = &game->events[index];
    *event = (galloper_event){
        .kind = kept->kind,
        .side = kept->side,
        .piece = kept->piece,
        .target = kept->target,
        .value = kept->value,
        .adc = kept->adc,
    };
    if (kept->kind == GALLOPER_EVENT_ROLL)
        event->result =
            kept->target == GALLOPER_NONE ? game->rolled : glpr_rolled_for(game, kept->target);
    return GALLOPER_OK;
}

static int32_t only_if(bool applies, int32_t value)
{
    return applies ? value : GLPR_BLANK;
}

/* An attribute that changes in play; GLPR_BLANK if this piece, under these rules, has none. */
static int32_t mark_of(const galloper_game *game, const glpr_piece *piece,
                       galloper_attribute attribute)
{
    const bool tricorne = glpr_is_tricorne(game->rules);
    const bool officer = glpr_is_officer(piece->is.kind);
    switch (attribute) {
    case GALLOPER_ATTRIBUTE_PRESENCE:
        return piece->presence;
    case GALLOPER_ATTRIBUTE_ORDERED:
        return only_if(tricorne || !officer, piece->ordered);
    case GALLOPER_ATTRIBUTE_REROLLS:
        if (piece->is.initiative == GLPR_BLANK || (!tricorne && !game->rules->order.rerolls))
            return GLPR_BLANK;
        return glpr_rerolls_left(game, piece);
    case GALLOPER_ATTRIBUTE_POINTS:
        return only_if(!tricorne && officer, piece->points);
    case GALLOPER_ATTRIBUTE_CHITS:
        return only_if(!tricorne && officer, piece->chits);
    case GALLOPER_ATTRIBUTE_ALLOWANCE:
        return only_if(!tricorne && officer, piece->allowance);
    case GALLOPER_ATTRIBUTE_BLUNDERED:
        return only_if(!tricorne && officer, piece->blundered);
    case GALLOPER_ATTRIBUTE_ACTIONS:
        return only_if(!tricorne && !officer, piece->actions);
    case GALLOPER_ATTRIBUTE_RESTRICTED:
        return only_if(!tricorne && !officer, piece->restricted);
    case GALLOPER_ATTRIBUTE_ORDER:
        return only_if(tricorne, piece->order);
    case GALLOPER_ATTRIBUTE_WRITTEN:
        return only_if(tricorne && officer, piece->written.order);
    case GALLOPER_ATTRIBUTE_PENDING:
        return only_if(tricorne && officer, piece->pending.order);
    default:
        return only_if(tricorne && officer, piece->pips);
    }
}

galloper_status galloper_game_get(const galloper_game *game, int32_t piece,
                                  galloper_attribute attribute, int32_t *value)
{
    if (!game || !value)
        return GALLOPER_ERROR_NULL;
    if (!glpr_is_piece(game, piece) || !galloper_name(GALLOPER_NAMES_ATTRIBUTE, attribute))
        return GALLOPER_ERROR_RANGE;
    if (glpr_is_trait(attribute))
        return glpr_traits_get(&game->pieces[piece].is, attribute, value);
    const int32_t mark = mark_of(game, &game->pieces[piece], attribute);
    if (mark == GLPR_BLANK)
        return GALLOPER_ERROR_BLANK;
    *value = mark;
    return GALLOPER_OK;
}

galloper_status galloper_game_chits(const galloper_game *game, int32_t side, int32_t *count)
{
    if (!game || !count)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(side, GALLOPER_NONE, GLPR_SIDES - 1))
        return GALLOPER_ERROR_RANGE;
    if (glpr_is_tricorne(game->rules))
        return GALLOPER_ERROR_BLANK;
    const int32_t *bag = game->state.bag;
    *count = side == GALLOPER_NONE ? bag[0] + bag[1] : bag[side];
    return GALLOPER_OK;
}

galloper_status galloper_game_adc(const galloper_game *game, int32_t index,
                                  galloper_dispatch *dispatch)
{
    if (!game || !dispatch)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(index, 0, glpr_adcs_out(game) - 1))
        return GALLOPER_ERROR_RANGE;
    const glpr_adc *adc = glpr_adc_at(game, index);
    *dispatch = (galloper_dispatch){
        .number = adc->number,
        .from = adc->message.sender,
        .to = adc->to,
        .order = adc->message.order,
        .turn = adc->message.turn,
        .waiting = adc->waiting,
        .place = adc->place,
        .on_map = game->setup->on_map,
    };
    return GALLOPER_OK;
}
