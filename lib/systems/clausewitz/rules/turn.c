#include "systems/clausewitz/rules/turn.h"

#include "base/words.h"
#include "game/events.h"
#include "game/riders.h"
#include "game/texts.h"
#include "game/turn.h"
#include "pieces/bag.h"
#include "systems/clausewitz/rules/choices.h"
#include "systems/clausewitz/rules/marks.h"

static const glpr_stage drawing, acting, measuring, ordering, order_in_hand, delivering,
    naming_objective;

/* The bag */

static void wait_for_chit(galloper_game *game)
{
    int32_t *bag = glpr_clausewitz_of(game)->bag;
    if (!(bag[0] + bag[1]))
        bag[GALLOPER_COLOUR_END] = 0;
    glpr_wait(game, bag[0] + bag[1] ? &drawing : &glpr_between_turns, GALLOPER_NONE);
}

static void refresh_general(galloper_game *game, int32_t index)
{
    const galloper_rules *rules = game->rules;
    glpr_piece *general = &game->pieces[index];
    glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, index);
    if (marks->points > rules->chits.carry) {
        glpr_tell(game, GALLOPER_EVENT_LAPSE, index, GALLOPER_NONE,
                  marks->points - rules->chits.carry);
        marks->points = rules->chits.carry;
    }
    marks->chits = general->rerolls_used = 0;
    marks->blundered = false;
    marks->allowance = glpr_is_active(general) ? glpr_allowance_of(rules, general) : 0;
    glpr_clausewitz_of(game)->bag[general->is.side] += marks->allowance;
}

static void begin_turn(galloper_game *game)
{
    for (int32_t index = 0; index < game->piece_count; index++) {
        glpr_piece *piece = &game->pieces[index];
        piece->ordered = false;
        glpr_clausewitz_at(game, index)->actions = glpr_clausewitz_at(game, index)->restricted = 0;
        if (glpr_is_officer(piece->is.kind) && glpr_is_present(piece))
            refresh_general(game, index);
    }
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        glpr_clausewitz_of(game)->first_taker[side] = game->setup->chiefs[side];
        glpr_tell_side(game, GALLOPER_EVENT_FILL, side, glpr_clausewitz_of(game)->bag[side]);
    }
    glpr_clausewitz_of(game)->bag[GALLOPER_COLOUR_END] = game->rules->chits.end;
    glpr_rides_begin(game, GALLOPER_NONE);
}

static void after_rides(galloper_game *game)
{
    if (game->state.rides.opens_turn && game->rules->chits.rolloff)
        glpr_wait(game, &glpr_rolloff, GALLOPER_NONE);
    else
        wait_for_chit(game);
}

static inline void give_chit(galloper_game *game, int32_t side)
{
    glpr_clausewitz_of(game)->bag[side]--;
    glpr_tell_side(game, GALLOPER_EVENT_DRAW, side, glpr_chits_in_bag(game));
    if (glpr_find_taker(game, side) != GALLOPER_NONE) {
        glpr_wait(game, &acting, GALLOPER_NONE);
        game->state.side = side;
    } else {
        glpr_tell_side(game, GALLOPER_EVENT_DISCARD, side, 0);
        wait_for_chit(game);
    }
}

static void take_end_chit(galloper_game *game)
{
    int32_t *bag = glpr_clausewitz_of(game)->bag;
    glpr_tell_side(game, GALLOPER_EVENT_END_CHIT, GALLOPER_NONE, --bag[GALLOPER_COLOUR_END]);
    if (!bag[GALLOPER_COLOUR_END])
        bag[0] = bag[1] = 0;
    wait_for_chit(game);
}

static inline void take_colour(galloper_game *game, int32_t colour)
{
    if (colour == GALLOPER_COLOUR_END)
        take_end_chit(game);
    else
        give_chit(game, colour);
}

static void take_chit(galloper_game *game, const galloper_step *step)
{
    take_colour(game, step->value);
}

static int32_t draw(galloper_game *game)
{
    const int32_t colour = glpr_bag_pick(glpr_clausewitz_of(game)->bag, GLPR_COLOURS,
                                         glpr_chits_in_bag(game), &game->stream);
    if (colour != GALLOPER_NONE)
        take_colour(game, colour);
    return colour;
}

static int32_t count_chits(const galloper_game *game, int32_t colour)
{
    return colour == GALLOPER_NONE ? glpr_chits_in_bag(game)
                                   : glpr_clausewitz_of(game)->bag[colour];
}

static const char *ask_for_chit(const galloper_game *game, int32_t *value)
{
    *value = glpr_chits_in_bag(game);
    return "A chit is to be drawn, from {value} in the bag.";
}

static const glpr_stage drawing = {
    .hash_code = 6,
    .wait = GALLOPER_WAIT_CHIT,
    .verbs = GLPR_CHIT_VERBS,
    .is_rest = true,
    .ask = ask_for_chit,
    .check = glpr_check_chit,
    .draw = draw,
    .take = take_chit,
};

/* Objectives */

static bool ask_for_objective(galloper_game *game)
{
    const glpr_adc *adc = glpr_adc_in_hand(game);
    if (glpr_objectives_wanting(game, adc->message.sender, &game->pieces[adc->to])) {
        glpr_wait(game, &naming_objective, adc->to);
        return false;
    }
    glpr_adc_tell(game, GALLOPER_EVENT_LOST, adc, 0)->sight = GLPR_UNSEEN;
    glpr_adc_dismiss(game);
    return true;
}

static bool receive_adc(galloper_game *game)
{
    const int32_t target = glpr_adc_in_hand(game)->to;
    if (!game->rules->adc.inertia || !glpr_is_officer(game->pieces[target].is.kind))
        return ask_for_objective(game);
    glpr_wait(game, &delivering, target);
    return false;
}

static galloper_request request_inertia(const galloper_game *game, int32_t unit)
{
    (void)unit;
    const glpr_traits *officer = &game->pieces[game->state.who].is;
    return (galloper_request){.roll = GALLOPER_ROLL_INERTIA,
                              .personality = officer->personality,
                              .initiative = officer->initiative};
}

static void take_inertia(galloper_game *game, const galloper_step *step)
{
    (void)step;
    glpr_adc *adc = glpr_adc_in_hand(game);
    glpr_tell_roll(game, game->state.who, GALLOPER_NONE, &game->rolled)->adc = adc->message.adc;
    if (!game->rolled.outcome) {
        adc->waiting = true;
        glpr_adc_keep(game);
    } else if (!ask_for_objective(game)) {
        return;
    }
    glpr_rides_go_on(game);
}

static const glpr_stage delivering = {
    .hash_code = 11,
    .wait = GALLOPER_WAIT_DICE,
    .verbs = GLPR_DICE_VERBS,
    .in_hand = GLPR_ADC_IN_HAND,
    .request = request_inertia,
    .take = take_inertia,
};

static void take_objective(galloper_game *game, const galloper_step *step)
{
    const glpr_adc *adc = glpr_adc_in_hand(game);
    const int32_t held = game->pieces[adc->to].is.objectives;
    glpr_objectives_set(game, adc->to, held | glpr_objective_bit(step->value));
    glpr_adc_tell(game, GALLOPER_EVENT_OBJECTIVE, adc, step->value)->sight =
        held ? GLPR_UNSEEN : GLPR_SEEN_IN_DISGUISE;
    glpr_adc_dismiss(game);
    glpr_rides_go_on(game);
}

static const glpr_stage naming_objective = {
    .hash_code = 12,
    .wait = GALLOPER_WAIT_CHOICE,
    .reason = GALLOPER_REASON_OBJECTIVE,
    .verbs = GLPR_VERB(OBJECTIVE),
    .in_hand = GLPR_ADC_IN_HAND,
    .question = "Which objective does {adc} bring {piece}?",
    .check = glpr_check_objective,
    .offer = glpr_offer_objectives,
    .take = take_objective,
};

/* Orders */

/* Fixes the distances from this unit on, asking if it must, and then waits for the dice. */
static void measure_from(galloper_game *game, int32_t unit)
{
    const int32_t general = game->state.officer;
    for (; unit != GALLOPER_NONE; unit = glpr_next_unit_in_hand(game, unit)) {
        if (game->setup->asks_distances) {
            glpr_wait(game, &measuring, unit);
            return;
        }
        glpr_clausewitz_at(game, unit)->distance = glpr_straight_line(game, general, unit);
    }
    glpr_wait(game, &ordering, general);
}

static void take_distance(galloper_game *game, const galloper_step *step)
{
    const int32_t unit = game->state.who;
    glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, unit);
    marks->distance = step->value;
    if (game->setup->on_map)
        marks->detour = step->value - glpr_straight_line(game, game->state.officer, unit);
    measure_from(game, glpr_next_unit_in_hand(game, unit));
}

static const glpr_stage measuring = {
    .hash_code = 8,
    .wait = GALLOPER_WAIT_DISTANCE,
    .reason = GALLOPER_REASON_ORDER,
    .verbs = GLPR_VERB(DISTANCE),
    .in_hand = GLPR_ORDER_IN_HAND,
    .sight = GLPR_OTHER_SIDE_WATCHES,
    .question = "How far is {piece} from {target}?",
    .take = take_distance,
};

static galloper_request request_order(const galloper_game *game, int32_t index)
{
    const glpr_state *state = &game->state;
    const glpr_piece *unit = &game->pieces[index];
    const bool is_in_hand =
        index == state->unit || (glpr_clausewitz_of(game)->division && glpr_can_be_ordered(unit) &&
                                 unit->is.commander == state->officer);
    if (!is_in_hand)
        return (galloper_request){0};
    return glpr_order_request(game, state->officer, index,
                              glpr_clausewitz_at(game, index)->distance);
}

static void end_turn_of(galloper_game *game, int32_t general, galloper_event_kind why)
{
    glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, general);
    glpr_tell(game, why, general, GALLOPER_NONE, marks->points);
    marks->blundered = true;
    marks->points = 0;
}

static void let_order_stand(galloper_game *game)
{
    const int32_t general = game->state.officer;
    bool stops = false;
    for (int32_t unit = game->state.unit; unit != GALLOPER_NONE;
         unit = glpr_next_unit_in_hand(game, unit)) {
        galloper_result spare;
        glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, unit);
        const galloper_result *read = glpr_order_read_by(game, unit, &spare);
        stops |= read->special == GALLOPER_SPECIAL_STOP;
        marks->actions = read->outcome;
        marks->restricted = glpr_clausewitz_of(game)->division;
        game->pieces[unit].ordered = true;
        glpr_tell(game, GALLOPER_EVENT_ACTIONS, general, unit, marks->actions)->detail =
            marks->restricted;
    }
    if (game->rolled.special == GALLOPER_SPECIAL_BLUNDER)
        end_turn_of(game, general, GALLOPER_EVENT_BLUNDER);
    else if (stops)
        end_turn_of(game, general, GALLOPER_EVENT_STOP);
    wait_for_chit(game);
}

static void take_order_roll(galloper_game *game, const galloper_step *step)
{
    (void)step;
    const int32_t general = game->state.officer;
    for (int32_t unit = game->state.unit; unit != GALLOPER_NONE;
         unit = glpr_next_unit_in_hand(game, unit)) {
        galloper_result spare;
        glpr_tell_roll(game, general, unit, glpr_order_read_by(game, unit, &spare));
    }
    if (glpr_rerolls_left(game, &game->pieces[general], GALLOPER_ROLL_ORDER) &&
        game->rolled.special != GALLOPER_SPECIAL_BLUNDER)
        glpr_wait(game, &order_in_hand, general);
    else
        let_order_stand(game);
}

static const char *ask_for_order_roll(const galloper_game *game, int32_t *value)
{
    *value = GALLOPER_ROLL_ORDER;
    return glpr_clausewitz_of(game)->division ? "{piece} is to roll {dice} for his division."
                                              : GLPR_ASK_FOR_ROLL;
}

static const glpr_stage ordering = {
    .hash_code = 9,
    .wait = GALLOPER_WAIT_DICE,
    .verbs = GLPR_DICE_VERBS,
    .in_hand = GLPR_ORDER_IN_HAND,
    .sight = GLPR_OTHER_SIDE_WATCHES,
    .ask = ask_for_order_roll,
    .request = request_order,
    .take = take_order_roll,
};

static void take_keep_or_reroll(galloper_game *game, const galloper_step *step)
{
    if (glpr_keeps_roll(game, step, &ordering))
        let_order_stand(game);
}

static const glpr_stage order_in_hand = {
    .hash_code = 10,
    .wait = GALLOPER_WAIT_CHOICE,
    .reason = GALLOPER_REASON_REROLL,
    .verbs = GLPR_VERB(KEEP) | GLPR_VERB(REROLL),
    .in_hand = GLPR_ORDER_IN_HAND,
    .ask = glpr_ask_to_keep,
    .request = request_order,
    .take = take_keep_or_reroll,
};

/* Actions */

static void begin_order(galloper_game *game, int32_t general, int32_t first_unit, int32_t division)
{
    game->state.officer = general;
    game->state.unit = first_unit;
    glpr_clausewitz_of(game)->division = division;
    measure_from(game, first_unit);
}

static void take_action(galloper_game *game, const galloper_step *step)
{
    const int32_t general = step->piece;
    glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, general);
    marks->chits++;
    marks->points = glpr_points_with_chit(game, general) - glpr_cost_of(game->rules, step->verb);
    switch (step->verb) {
    case GALLOPER_VERB_SAVE:
        glpr_tell(game, GALLOPER_EVENT_SAVE, general, GALLOPER_NONE, marks->points);
        wait_for_chit(game);
        break;
    case GALLOPER_VERB_MOVE:
        glpr_tell(game, GALLOPER_EVENT_MOVE, general, GALLOPER_NONE, 0);
        wait_for_chit(game);
        break;
    case GALLOPER_VERB_SEND:
        glpr_adc_send(game, general, step->target, 0);
        glpr_rides_begin_with_last(game);
        break;
    case GALLOPER_VERB_ORDER:
        glpr_tell(game, GALLOPER_EVENT_ORDER, general, step->target, 0);
        begin_order(game, general, step->target, 0);
        break;
    case GALLOPER_VERB_DIVISION:
        glpr_tell(game, GALLOPER_EVENT_DIVISION, general, GALLOPER_NONE, step->value);
        begin_order(game, general, glpr_orderable_from(game, game->pieces[general].first_child),
                    step->value);
        break;
    default: /* the stage has no other verbs */
        break;
    }
}

static const glpr_stage acting = {
    .hash_code = 7,
    .wait = GALLOPER_WAIT_CHOICE,
    .reason = GALLOPER_REASON_ACTION,
    .verbs = GLPR_VERB(SAVE) | GLPR_VERB(MOVE) | GLPR_VERB(SEND) | GLPR_VERB(ORDER) |
             GLPR_VERB(DIVISION),
    .question = "Which general of {side} takes the chit, and what does he do?",
    .check = glpr_check_action,
    .offer = glpr_offer_actions,
    .take = take_action,
};

/* The system */

static void describe(const galloper_game *game, galloper_prompt *prompt)
{
    if (game->state.stage->in_hand == GLPR_ORDER_IN_HAND)
        prompt->division = glpr_clausewitz_of(game)->division;
}

static galloper_status check_rules(const galloper_rules *rules, const galloper_scenario *scenario,
                                   galloper_error *error)
{
    for (int32_t side = 0; rules->chits.end && side < GLPR_SIDES; side++)
        if (glpr_same(scenario->roster.sides[side].id.text, GLPR_END_ID))
            return GLPR_FAIL(
                error, GALLOPER_ERROR_RULES,
                "a side is called \"end\", as the chits of chits.end are; rename the side");
    return GALLOPER_OK;
}

static bool musters(const galloper_rules *rules, galloper_roll roll)
{
    return roll != GALLOPER_ROLL_RADIUS &&
           (rules->adc.inertia || rules->chits.rolloff || rules->order.rerolls);
}

const glpr_referee glpr_clausewitz_referee = {
    .marks_size = offsetof(glpr_clausewitz_marks, pieces),
    .piece_marks_size = sizeof(glpr_clausewitz_piece),
    .check_rules = check_rules,
    .check_piece = glpr_clausewitz_check_piece,
    .start = glpr_clausewitz_start,
    .musters = musters,
    .refusals = glpr_clausewitz_refusals,
    .begin_turn = begin_turn,
    .go_first = give_chit,
    .after_rides = after_rides,
    .receive_adc = receive_adc,
    .check_umpire = glpr_clausewitz_check_umpire,
    .take_umpire = glpr_clausewitz_take_umpire,
    .follow_umpire = glpr_clausewitz_follow_umpire,
    .get = glpr_clausewitz_get,
    .count_chits = count_chits,
    .describe = describe,
    .hash_turn_marks = glpr_clausewitz_hash_turn_marks,
    .hash_marks = glpr_clausewitz_hash_marks,
    .hash_rest = glpr_clausewitz_hash_rest,
    .shows.events = GLPR_EVENT(LAPSE) | GLPR_EVENT(FILL) | GLPR_EVENT(DRAW) | GLPR_EVENT(DISCARD) |
                    GLPR_EVENT(SAVE) | GLPR_EVENT(MOVE) | GLPR_EVENT(ORDER) | GLPR_EVENT(DIVISION) |
                    GLPR_EVENT(REROLL) | GLPR_EVENT(ACTIONS) | GLPR_EVENT(BLUNDER) |
                    GLPR_EVENT(SPEND) | GLPR_EVENT(SEND) | GLPR_EVENT(RIDE) | GLPR_EVENT(ARRIVE) |
                    GLPR_EVENT(LOST) | GLPR_EVENT(STOP),
    .shows.rolls = GLPR_BIT(GALLOPER_ROLL_ORDER) | GLPR_BIT(GALLOPER_ROLL_HAZARD),
    .shows.attributes = GLPR_ATTRIBUTE(ACTIVE) | GLPR_ATTRIBUTE(POINTS) | GLPR_ATTRIBUTE(CHITS) |
                        GLPR_ATTRIBUTE(ALLOWANCE) | GLPR_ATTRIBUTE(BLUNDERED) |
                        GLPR_ATTRIBUTE(ORDERED) | GLPR_ATTRIBUTE(ACTIONS) |
                        GLPR_ATTRIBUTE(RESTRICTED),
    .shows.adcs = true,
    .shows.marks = true,
    .disguise = glpr_clausewitz_disguise,
    .finish_view = glpr_clausewitz_finish_view,
};
