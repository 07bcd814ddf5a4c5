#include "systems/clausewitz/rules/marks.h"

#include "game/events.h"
#include "game/refusal.h"

void glpr_objectives_set(galloper_game *game, int32_t piece, int32_t objectives)
{
    game->pieces[piece].is.objectives = objectives;
    GLPR_FOR_OWN(game, piece, own)
        if (glpr_follows_general(game->rules, game->pieces, &game->pieces[own]))
            game->pieces[own].is.objectives = objectives;
}

static galloper_status check_objectives(const galloper_rules *rules, int32_t objectives,
                                        galloper_error *error)
{
    if (objectives < 0 || objectives >> rules->objectives.count)
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED,
                         "objectives are numbered 1 to %d (objectives.count)",
                         rules->objectives.count);
    if (glpr_count_objectives(objectives) > rules->objectives.max)
        return GLPR_FAIL(error, GALLOPER_ERROR_REFUSED,
                         "a piece holds at most %d objective%s (objectives.max)",
                         rules->objectives.max, glpr_plural(rules->objectives.max));
    return GALLOPER_OK;
}

static void follow_general(const galloper_rules *rules, const glpr_piece *pieces, glpr_piece *piece)
{
    if (glpr_follows_general(rules, pieces, piece))
        piece->is.objectives = pieces[piece->is.commander].is.objectives;
}

galloper_status glpr_clausewitz_check_piece(const galloper_rules *rules,
                                            const galloper_scenario *scenario, int32_t piece,
                                            galloper_error *error)
{
    return check_objectives(rules, scenario->roster.entries[piece].traits.objectives, error);
}

void glpr_clausewitz_start(glpr_setup *setup)
{
    for (int32_t index = 0; index < setup->scenario.roster.count; index++)
        follow_general(&setup->rules, setup->pieces, &setup->pieces[index]);
}

galloper_status glpr_clausewitz_check_umpire(const galloper_game *game, const galloper_step *step,
                                             const glpr_objection *objection)
{
    const glpr_piece *piece = &game->pieces[step->piece];
    if (step->verb == GALLOPER_VERB_SPEND) {
        const int32_t actions = glpr_clausewitz_at(game, step->piece)->actions;
        if (step->value < 1)
            return GLPR_FAIL(objection->error, GALLOPER_ERROR_RANGE,
                             "the actions spent must be 1 or more");
        return step->value <= actions
                   ? GALLOPER_OK
                   : GLPR_REFUSE_FIGURE(objection, ACTIONS, step->piece, actions);
    }
    if (step->verb != GALLOPER_VERB_SET || step->attribute != GALLOPER_ATTRIBUTE_OBJECTIVES)
        return GLPR_REFUSE(objection, OTHER_SYSTEM);
    if (glpr_is_chief(piece))
        return GLPR_REFUSE_PIECE(objection, CHIEF, step->piece);
    if (glpr_follows_general(game->rules, game->pieces, piece))
        return GLPR_REFUSE_PAIR(objection, FOLLOWS, step->piece, piece->is.commander);
    return check_objectives(game->rules, step->value, objection->error);
}

void glpr_clausewitz_take_umpire(galloper_game *game, const galloper_step *step)
{
    if (step->verb == GALLOPER_VERB_SPEND) {
        glpr_clausewitz_at(game, step->piece)->actions -= step->value;
        glpr_tell(game, GALLOPER_EVENT_SPEND, step->piece, GALLOPER_NONE, step->value);
        return;
    }
    glpr_event *event = glpr_tell_set(game, step, false);
    if (!game->pieces[step->piece].is.objectives != !step->value)
        event->sight = GLPR_SEEN_IN_DISGUISE;
    glpr_objectives_set(game, step->piece, step->value);
}

void glpr_clausewitz_follow_umpire(galloper_game *game, const galloper_step *step)
{
    if (step->verb == GALLOPER_VERB_REPLACE)
        glpr_clausewitz_at(game, step->piece)->points = 0;
    else if (step->verb == GALLOPER_VERB_RESTORE)
        *glpr_clausewitz_at(game, step->piece) = (glpr_clausewitz_piece){0};
    follow_general(game->rules, game->pieces, &game->pieces[step->piece]);
}

int32_t glpr_clausewitz_get(const galloper_game *game, int32_t piece, galloper_attribute attribute)
{
    const glpr_piece *common = &game->pieces[piece];
    const glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, piece);
    const bool officer = glpr_is_officer(common->is.kind);
    switch (attribute) {
    case GALLOPER_ATTRIBUTE_ACTIVE:
        return glpr_is_active(common);
    case GALLOPER_ATTRIBUTE_REROLLS:
        return common->is.initiative != GLPR_BLANK && game->rules->order.rerolls
                   ? glpr_rerolls_left(game, common, GALLOPER_ROLL_ORDER)
                   : GLPR_BLANK;
    case GALLOPER_ATTRIBUTE_POINTS:
        return officer ? marks->points : GLPR_BLANK;
    case GALLOPER_ATTRIBUTE_CHITS:
        return officer ? marks->chits : GLPR_BLANK;
    case GALLOPER_ATTRIBUTE_ALLOWANCE:
        return officer ? marks->allowance : GLPR_BLANK;
    case GALLOPER_ATTRIBUTE_BLUNDERED:
        return officer ? marks->blundered : GLPR_BLANK;
    case GALLOPER_ATTRIBUTE_ORDERED:
        return officer ? GLPR_BLANK : common->ordered;
    case GALLOPER_ATTRIBUTE_ACTIONS:
        return officer ? GLPR_BLANK : marks->actions;
    case GALLOPER_ATTRIBUTE_RESTRICTED:
        return officer ? GLPR_BLANK : marks->restricted;
    default:
        return GLPR_BLANK;
    }
}

void glpr_clausewitz_hash_marks(const galloper_game *game, int32_t piece,
                                int32_t slots[GLPR_HASHED_MARKS])
{
    const glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, piece);
    slots[0] = marks->blundered;
    slots[1] = marks->points;
    slots[2] = marks->chits;
    slots[3] = marks->allowance;
    slots[4] = marks->actions;
    slots[5] = marks->restricted;
}

void glpr_clausewitz_hash_turn_marks(const galloper_game *game,
                                     int32_t slots[GLPR_HASHED_TURN_MARKS])
{
    slots[0] = slots[1] = GALLOPER_NONE; /* no phase, as the first release hashed it */
    slots[2] = glpr_clausewitz_of(game)->bag[0];
    slots[3] = glpr_clausewitz_of(game)->bag[1];
}

void glpr_clausewitz_hash_rest(const galloper_game *game, glpr_digest *digest)
{
    const glpr_state *state = &game->state;
    const int32_t end_chits = glpr_clausewitz_of(game)->bag[GALLOPER_COLOUR_END];
    if (end_chits)
        GLPR_DIGEST(digest, end_chits);
    if (state->stage->in_hand != GLPR_ORDER_IN_HAND)
        return;
    const int32_t unmeasured =
        state->stage->wait == GALLOPER_WAIT_DISTANCE ? state->who : GALLOPER_NONE;
    for (int32_t unit = state->unit; unit != unmeasured; unit = glpr_next_unit_in_hand(game, unit))
        GLPR_DIGEST(digest, glpr_clausewitz_at(game, unit)->distance);
}

/* Of a change of objectives, the enemy learns only whether the piece is active now. */
void glpr_clausewitz_disguise(glpr_event *event)
{
    const bool is_set = event->kind == GALLOPER_EVENT_SET;
    *event = (glpr_event){.kind = GALLOPER_EVENT_ACTIVE,
                          .side = event->side,
                          .piece = is_set ? event->piece : event->target,
                          .target = GALLOPER_NONE,
                          .value = !is_set || event->detail,
                          .turn = event->turn};
}

void glpr_clausewitz_finish_view(galloper_game *view, const galloper_game *game,
                                 const int32_t *numbers)
{
    /* Any objective will do to make an enemy active, since he cannot be asked which. */
    for (int32_t piece = 0; piece < game->piece_count; piece++)
        if (numbers[piece] != GALLOPER_NONE && game->pieces[piece].is.side != view->viewer)
            view->pieces[numbers[piece]].is.objectives = glpr_is_active(&game->pieces[piece]);
    if (view->state.stage->in_hand != GLPR_ORDER_IN_HAND)
        glpr_clausewitz_of(view)->division = 0;
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        glpr_clausewitz_of(view)->first_taker[side] = view->setup->chiefs[side];
        (void)glpr_find_taker(view, side);
    }
}
