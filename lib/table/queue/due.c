#include "table/queue/due.h"

#include "table/part.h"
#include "table/queue/news.h"
#include "table/queue/queue.h"
#include "table/secrets.h"
#include "table/steps/rewrite.h"

/* Takes a choice. What a `send` has in store for its arrival is queued for its ADC. */
static galloper_status take(glpr_table_draft *draft, const glpr_queued *item)
{
    GLPR_TRY(glpr_table_apply(draft, &item->step));
    const int32_t officer = item->step.piece;
    galloper_event sent;
    if (item->on_arrival.verb && !galloper_game_event(draft->game, 0, &sent))
        glpr_queue_add(draft, (glpr_queued){
                                  .kind = GLPR_QUEUED_ON_ARRIVAL,
                                  .side = item->side,
                                  .step = item->on_arrival,
                                  .adc = {.number = sent.adc,
                                          .from = officer,
                                          .to = sent.target,
                                          .turn = draft->game->state.turn},
                              });
    if (item->places)
        return glpr_table_apply(draft, &(galloper_step){.verb = GALLOPER_VERB_PLACE,
                                                        .piece = officer,
                                                        .place = item->step.place});
    if (item->step.verb == GALLOPER_VERB_MOVE && draft->game->setup->on_map &&
        glpr_may_see(&draft->next, item->side) && !glpr_is_seat(&draft->next))
        glpr_table_add(draft, GALLOPER_SECTION_MENU,
                       (glpr_table_line){.text = glpr_pool_format(
                                             draft->pool, "Say where he went with `place %s X Y`.",
                                             piece_id(draft->game, officer)),
                                         .look = GALLOPER_LOOK_ASIDE});
    return GALLOPER_OK;
}

static galloper_status take_umpires(glpr_table_draft *draft, const glpr_queued *item)
{
    if (item->adc.number)
        return glpr_capture_again(draft, &item->adc);
    return glpr_table_check(draft, galloper_game_apply_text(draft->game, item->text, &draft->error))
               ? glpr_refusal_seen(draft, draft->game, item->side, item->text)
               : GALLOPER_OK;
}

static galloper_status save_toward(glpr_table_draft *draft, const galloper_step *refused)
{
    const glpr_table_part *part = part_of(draft->game);
    return part->save_toward && !draft->pool->failed ? part->save_toward(draft, refused)
                                                     : draft->error.status;
}

galloper_status glpr_choice_begin(glpr_table_draft *draft, glpr_queued item)
{
    draft->chose_to_save = item.step.verb == GALLOPER_VERB_SAVE;
    if (take(draft, &item) == GALLOPER_OK)
        return GALLOPER_OK;
    GLPR_TRY(save_toward(draft, &item.step));
    glpr_queue_add_first(draft, item);
    draft->is_saving_up = true;
    return GALLOPER_OK;
}

static bool awaits_rest(const glpr_queue *queue)
{
    for (int32_t i = 0; i < queue->count; i++)
        if (queue->items[i].kind == GLPR_QUEUED_AT_REST)
            return true;
    return false;
}

static bool is_out(const galloper_game *game, const galloper_dispatch *adc)
{
    return glpr_adc_number_now(game, adc) == adc->number;
}

void glpr_queue_follow_adcs(glpr_table_draft *draft)
{
    for (int32_t i = 0; i < draft->next.queue.count; i++) {
        galloper_dispatch *adc = &draft->next.queue.items[i].adc;
        const int32_t number = adc->number ? glpr_adc_number_now(draft->game, adc) : 0;
        adc->number = number ? number : adc->number;
    }
}

static bool is_due(const glpr_table_state *state, const galloper_prompt *prompt,
                   const glpr_queued *item)
{
    const galloper_game *game = state->game;
    const bool is_over = prompt->wait == GALLOPER_WAIT_OVER;
    /* A correction is still in the past, and these are for the present. */
    if (glpr_is_correcting(state) && (item->kind == GLPR_QUEUED_CHIT || glpr_is_umpires_item(item)))
        return false;
    switch (item->kind) {
    case GLPR_QUEUED_STEP:
        return prompt->reason == GALLOPER_REASON_ACTION && item->side == prompt->side &&
               item->turn == prompt->turn &&
               (prompt->who == GALLOPER_NONE || item->who == prompt->who);
    case GLPR_QUEUED_ON_ARRIVAL:
        return is_awaited(game, item->step.verb) && item->adc.number == prompt->adc &&
               is_out(game, &item->adc);
    case GLPR_QUEUED_CHIT:
        return prompt->wait == GALLOPER_WAIT_CHIT && !awaits_rest(&state->queue);
    case GLPR_QUEUED_AT_REST:
        return prompt->wait == GALLOPER_WAIT_CHIT || prompt->wait == GALLOPER_WAIT_NEXT || is_over;
    case GLPR_QUEUED_TURN_END:
        return (glpr_turn_is_over(game) || is_over) && !awaits_rest(&state->queue);
    case GLPR_QUEUED_SIT_OUT:
    case GLPR_QUEUED_NEWS:
    case GLPR_QUEUED_READY:
        break;
    }
    return false;
}

/* Why the time for an item has gone; NULL if it has not. */
static const char *why_lapsed(const glpr_table_state *state, const galloper_prompt *prompt,
                              const glpr_queued *item)
{
    const galloper_game *game = state->game;
    if (item->text || item->kind == GLPR_QUEUED_READY)
        return NULL;
    if (prompt->wait == GALLOPER_WAIT_OVER)
        return "the game is over";
    if (item->kind == GLPR_QUEUED_ON_ARRIVAL)
        return glpr_is_correcting(state) || is_out(game, &item->adc) ? NULL
                                                                     : "that ADC is not out now";
    const bool is_past =
        item->turn < prompt->turn || (item->turn == prompt->turn && glpr_turn_is_over(game));
    return is_past ? part_of(game)->spent : NULL;
}

bool glpr_queue_take_due(glpr_table_draft *draft)
{
    const galloper_prompt prompt = prompt_of(draft->game);
    for (int32_t i = 0; i < draft->next.queue.count; i++) {
        const glpr_queued item = draft->next.queue.items[i];
        if (is_due(&draft->next, &prompt, &item)) {
            const galloper_status status =
                item.text ? take_umpires(draft, &item) : take(draft, &item);
            if (status && draft->game->state.steps == prompt.steps &&
                !save_toward(draft, &item.step))
                return true;
            if (status)
                glpr_tell_dropped(draft, item.side,
                                  glpr_queued_line(draft->pool, draft->game, &item),
                                  draft->error.message);
        } else {
            const char *why = why_lapsed(&draft->next, &prompt, &item);
            if (!why)
                continue;
            if (item.kind != GLPR_QUEUED_SIT_OUT)
                glpr_tell_dropped(draft, item.side,
                                  glpr_queued_line(draft->pool, draft->game, &item), why);
        }
        glpr_queue_remove(draft, i);
        return true;
    }
    return false;
}
