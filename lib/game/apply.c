/* The referee: every step is checked, then room is reserved, and only then is it committed. */
#include "base/geometry.h"
#include "base/memory.h"
#include "game/riders.h"
#include "game/step.h"
#include "pieces/bag.h"

#include <galloper/names.h>

#define AT_REST (GLPR_AT(NEXT) | GLPR_AT(CHIT))
#define AT_ANY_TIME (~GLPR_AT(OVER))

static const uint32_t stages_for[GLPR_LAST_VERB + 1] = {
    [GALLOPER_VERB_NEXT] = GLPR_AT(NEXT),
    [GALLOPER_VERB_ROLL] = GLPR_AT_DICE | GLPR_AT(CHIT),
    [GALLOPER_VERB_DICE] = GLPR_AT_DICE,
    [GALLOPER_VERB_CHIT] = GLPR_AT(CHIT),
    [GALLOPER_VERB_DISTANCE] = GLPR_AT_DISTANCE,
    [GALLOPER_VERB_SAVE] = GLPR_AT(ACTION),
    [GALLOPER_VERB_MOVE] = GLPR_AT(ACTION),
    [GALLOPER_VERB_SEND] = GLPR_AT(ACTION) | GLPR_AT(DISPATCH) | GLPR_AT(PASSING),
    [GALLOPER_VERB_ORDER] = GLPR_AT(ACTION) | GLPR_AT(PASSING),
    [GALLOPER_VERB_DIVISION] = GLPR_AT(ACTION),
    [GALLOPER_VERB_OBJECTIVE] = GLPR_AT(OBJECTIVE),
    [GALLOPER_VERB_FIRST] = GLPR_AT(SEQUENCE),
    [GALLOPER_VERB_SECOND] = GLPR_AT(SEQUENCE),
    [GALLOPER_VERB_KEEP] = GLPR_AT(ORDER_IN_HAND) | GLPR_AT(PIPS_IN_HAND),
    [GALLOPER_VERB_REROLL] = GLPR_AT(ORDER_IN_HAND) | GLPR_AT(PIPS_IN_HAND),
    [GALLOPER_VERB_DONE] = GLPR_AT(DISPATCH) | GLPR_AT(PASSING),
    [GALLOPER_VERB_PLACE] = AT_ANY_TIME,
    [GALLOPER_VERB_SPEND] = AT_ANY_TIME,
    [GALLOPER_VERB_ENTER] = AT_REST,
    [GALLOPER_VERB_REMOVE] = AT_REST,
    [GALLOPER_VERB_ATTACH] = AT_REST,
    [GALLOPER_VERB_CAPTURE] = AT_REST,
    [GALLOPER_VERB_SET] = AT_REST,
    [GALLOPER_VERB_CONTACT] = AT_REST,
};

galloper_status glpr_explain_absence(const galloper_game *game, int32_t piece,
                                     galloper_error *error)
{
    if (!glpr_is_piece(game, piece))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "there is no piece number %d", piece);
    const bool removed = game->pieces[piece].presence == GALLOPER_PRESENCE_REMOVED;
    return GLPR_REFUSE(error, "%s %s", glpr_name(game, piece),
                       removed ? "has been removed" : "has not arrived");
}

GLPR_COLD static galloper_status refuse_out_of_turn(const galloper_game *game, galloper_verb verb,
                                                    galloper_error *error)
{
    if (!glpr_is_verb(verb))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "there is no verb number %d", verb);
    if (game->state.stage == GLPR_STAGE_OVER)
        return GLPR_REFUSE(error, "the game is over");
    char awaited[sizeof error->message];
    glpr_text text = GLPR_TEXT_IN(awaited);
    glpr_put_prompt(&text, game);
    return GLPR_REFUSE(error, "\"%s\" %s. %s", galloper_name(GALLOPER_NAMES_VERB, verb),
                       stages_for[verb] == AT_REST
                           ? "has to wait until the game is at rest, before a `next` or a chit"
                           : "is out of turn",
                       awaited);
}

static galloper_status check_faces(const galloper_game *game, const int32_t *faces,
                                   galloper_error *error)
{
    const galloper_roll roll = glpr_request_for(game, game->state.unit).roll;
    if (glpr_faces_fit(roll, faces))
        return GALLOPER_OK;
    const glpr_cup cup = glpr_cup_for(roll);
    return GLPR_FAIL(error, GALLOPER_ERROR_FACE, "this roll takes %d %s, showing %d to %d",
                     cup.dice, cup.dice == 1 ? "die" : "dice", glpr_cup_face(cup, 1),
                     glpr_cup_face(cup, cup.sides));
}

static galloper_status check_chit(const galloper_game *game, int32_t side, galloper_error *error)
{
    if (!glpr_within(side, 0, GLPR_SIDES - 1))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "there is no side number %d", side);
    if (!game->state.bag[side])
        return GLPR_FAIL(error, GALLOPER_ERROR_EMPTY, "the bag has no chit left for %s",
                         glpr_side_name(game, side));
    return GALLOPER_OK;
}

static inline galloper_status check(const galloper_game *game, const galloper_step *step,
                                    galloper_error *error)
{
    if (!glpr_is_verb(step->verb) || !(stages_for[step->verb] >> game->state.stage & 1))
        return refuse_out_of_turn(game, step->verb, error);
    if (step->verb == GALLOPER_VERB_ROLL)
        return game->setup->seeded
                   ? GALLOPER_OK
                   : GLPR_REFUSE(error, "this game has no seed; give real dice and chits");
    if (glpr_is_umpires(step->verb))
        return glpr_umpire_check(game, step, error);
    switch (step->verb) {
    case GALLOPER_VERB_DICE:
        return check_faces(game, step->faces, error);
    case GALLOPER_VERB_CHIT:
        return check_chit(game, step->value, error);
    case GALLOPER_VERB_DISTANCE:
        return glpr_is_length(step->value)
                   ? GALLOPER_OK
                   : GLPR_FAIL(error, GALLOPER_ERROR_LENGTH, "a distance must be 0 to 300m");
    case GALLOPER_VERB_NEXT:
    case GALLOPER_VERB_FIRST:
    case GALLOPER_VERB_SECOND:
    case GALLOPER_VERB_KEEP:
    case GALLOPER_VERB_REROLL:
    case GALLOPER_VERB_DONE:
        return GALLOPER_OK;
    default:
        return game->setup->sequence->check(game, step, error);
    }
}

galloper_status glpr_game_check(const galloper_game *game, const galloper_step *step,
                                galloper_error *error)
{
    return check(game, step, error);
}

static inline galloper_status reserve(galloper_game *game, galloper_verb verb,
                                      galloper_error *error)
{
    /* Turns and ADCs are each numbered by a step, so this bounds those too. */
    if (game->state.steps == INT32_MAX)
        return GLPR_FAIL(error, GALLOPER_ERROR_LIMIT, "a game has at most %d steps", INT32_MAX);
    if ((game->keeps_log && !GLPR_RESERVE(game->log, game->log_capacity, game->state.steps + 1)) ||
        (verb == GALLOPER_VERB_SEND && !glpr_game_reserve(game, game->state.rides.end + 1)))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    return GALLOPER_OK;
}

static void take_rolloff(galloper_game *game)
{
    const int32_t winner = game->rolled.outcome;
    glpr_tell_side(game, GALLOPER_EVENT_ROLL, winner, winner);
    if (winner != GALLOPER_NONE)
        glpr_wait(game, GLPR_STAGE_SEQUENCE, game->setup->chiefs[winner]);
}

static void take_faces(galloper_game *game, const int32_t *faces)
{
    game->rolled = (galloper_result){.request = glpr_request_for(game, game->state.unit),
                                     .faces = {faces[0], faces[1], faces[2]}};
    glpr_resolve(game->rules, &game->rolled);
    const int32_t who = game->state.who;
    if (game->state.stage == GLPR_STAGE_ROLLOFF) {
        take_rolloff(game);
    } else if (game->state.stage == GLPR_STAGE_MUSTER) {
        glpr_tell(game, GALLOPER_EVENT_ROLL, who, GALLOPER_NONE, game->rolled.outcome);
        glpr_muster_take(&game->pieces[who].is, &game->rolled);
        glpr_muster_from(game, who);
    } else {
        game->setup->sequence->take_roll(game);
    }
}

static void take_next(galloper_game *game)
{
    glpr_state *state = &game->state;
    if (game->rules->turns && state->turn == game->rules->turns) {
        glpr_tell_side(game, GALLOPER_EVENT_OVER, GALLOPER_NONE, state->turn);
        glpr_wait(game, GLPR_STAGE_OVER, GALLOPER_NONE);
        return;
    }
    glpr_tell_side(game, GALLOPER_EVENT_TURN, GALLOPER_NONE, ++state->turn);
    glpr_enter_due(game, 0, game->piece_count);
    game->setup->sequence->begin_turn(game);
}

static void take_reroll(galloper_game *game)
{
    const int32_t who = game->state.who;
    glpr_piece *officer = &game->pieces[who];
    officer->rerolls_used++;
    officer->pips = 0;
    glpr_tell(game, GALLOPER_EVENT_REROLL, who, GALLOPER_NONE, glpr_rerolls_left(game, officer));
    glpr_wait(game,
              game->state.stage == GLPR_STAGE_PIPS_IN_HAND ? GLPR_STAGE_PIPS : GLPR_STAGE_ORDER,
              who);
}

static inline void commit(galloper_game *game, const galloper_step *step)
{
    game->event_count = 0;
    if (glpr_is_umpires(step->verb))
        glpr_umpire_commit(game, step);
    else if (step->verb == GALLOPER_VERB_DICE)
        take_faces(game, step->faces);
    else if (step->verb == GALLOPER_VERB_NEXT && game->state.second_phase == GALLOPER_NONE)
        take_next(game);
    else if (step->verb == GALLOPER_VERB_REROLL)
        take_reroll(game);
    else if (game->state.stage == GLPR_STAGE_RIDE)
        glpr_rides_take_distance(game, step->value);
    else
        game->setup->sequence->commit(game, step);
}

/* Commits a step that has passed its check, and logs it under a verb. */
static inline galloper_status accept_step(galloper_game *game, const galloper_step *step,
                                          galloper_verb verb)
{
    if (game->keeps_log) {
        game->log[game->state.steps] = glpr_step_pack(step);
        game->log[game->state.steps].verb = (uint8_t)verb;
    }
    game->state.steps++;
    commit(game, step);
    return GALLOPER_OK;
}

/* A `roll` is the `chit` or `dice` step that the stream gives. */
static galloper_status accept_roll(galloper_game *game, galloper_error *error)
{
    if (game->state.stage == GLPR_STAGE_CHIT) {
        const int32_t *bag = game->state.bag;
        const int32_t side = glpr_bag_pick(bag, GLPR_SIDES, bag[0] + bag[1], &game->stream);
        if (side != GALLOPER_NONE)
            return accept_step(game, &(galloper_step){.verb = GALLOPER_VERB_CHIT, .value = side},
                               GALLOPER_VERB_ROLL);
    } else {
        galloper_step dice = {.verb = GALLOPER_VERB_DICE};
        if (glpr_faces_roll(glpr_request_for(game, game->state.unit).roll, &game->stream,
                            dice.faces))
            return accept_step(game, &dice, GALLOPER_VERB_ROLL);
    }
    return GLPR_FAIL(error, GALLOPER_ERROR_OVERFLOW, "the dice stream has come to its end");
}

galloper_status glpr_game_apply(galloper_game *game, const galloper_step *step,
                                galloper_error *error)
{
    GLPR_TRY(check(game, step, error));
    GLPR_TRY(reserve(game, step->verb, error));
    return step->verb == GALLOPER_VERB_ROLL ? accept_roll(game, error)
                                            : accept_step(game, step, step->verb);
}

galloper_status galloper_game_apply(galloper_game *game, const galloper_step *step,
                                    galloper_error *error)
{
    if (!game || !step)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!GLPR_RESERVED_IS_ZERO(step))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_RESERVED);
    return glpr_game_apply(game, step, error);
}

galloper_status galloper_game_apply_text(galloper_game *game, const char *text,
                                         galloper_error *error)
{
    galloper_step step;
    GLPR_TRY(galloper_game_step_parse(game, text, &step, error));
    return glpr_game_apply(game, &step, error);
}
