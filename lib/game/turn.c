#include "game/turn.h"

#include "game/chain.h"
#include "game/events.h"

static const glpr_stage over = {
    .hash_code = 0,
    .wait = GALLOPER_WAIT_OVER,
    .question = "The game is over.",
};

static bool was_last_turn(const galloper_game *game)
{
    return game->rules->turns && game->state.turn == game->rules->turns;
}

static const char *ask_for_next(const galloper_game *game, int32_t *value)
{
    *value = game->state.turn + (game->state.turn < INT32_MAX);
    return was_last_turn(game) ? "That was the last turn. Going on ends the game."
                               : "Turn {value} is next.";
}

static void take_next(galloper_game *game, const galloper_step *step)
{
    (void)step;
    if (was_last_turn(game)) {
        glpr_tell_side(game, GALLOPER_EVENT_OVER, GALLOPER_NONE, game->state.turn);
        glpr_wait(game, &over, GALLOPER_NONE);
        return;
    }
    glpr_tell_side(game, GALLOPER_EVENT_TURN, GALLOPER_NONE, ++game->state.turn);
    glpr_enter_due(game, 0, game->piece_count);
    game->referee->begin_turn(game);
}

const glpr_stage glpr_between_turns = {
    .hash_code = 2,
    .wait = GALLOPER_WAIT_NEXT,
    .verbs = GLPR_VERB(NEXT),
    .is_rest = true,
    .ask = ask_for_next,
    .take = take_next,
};

static void take_first_or_second(galloper_game *game, const galloper_step *step)
{
    const int32_t first = step->verb == GALLOPER_VERB_FIRST ? game->state.side : !game->state.side;
    glpr_tell(game, GALLOPER_EVENT_SEQUENCE, game->state.who, GALLOPER_NONE, first);
    game->referee->go_first(game, first);
}

static const glpr_stage choosing_who_goes_first = {
    .hash_code = 4,
    .wait = GALLOPER_WAIT_CHOICE,
    .reason = GALLOPER_REASON_SEQUENCE,
    .verbs = GLPR_VERB(FIRST) | GLPR_VERB(SECOND),
    .question = "Does {piece} choose to go first or second?",
    .take = take_first_or_second,
};

/* In a view, the enemy's is blank. */
static int32_t initiative_of_chief(const galloper_game *game, int32_t side)
{
    const int32_t initiative = game->pieces[game->setup->chiefs[side]].is.initiative;
    return initiative == GLPR_BLANK ? 0 : initiative;
}

static galloper_request request_rolloff(const galloper_game *game, int32_t unit)
{
    (void)unit;
    return (galloper_request){.roll = GALLOPER_ROLL_ROLLOFF,
                              .initiative = initiative_of_chief(game, 0),
                              .rival = initiative_of_chief(game, 1)};
}

static void take_rolloff(galloper_game *game, const galloper_step *step)
{
    (void)step;
    glpr_tell_roll(game, GALLOPER_NONE, GALLOPER_NONE, &game->rolled);
    if (game->rolled.outcome != GALLOPER_NONE)
        glpr_wait(game, &choosing_who_goes_first, game->setup->chiefs[game->rolled.outcome]);
}

const glpr_stage glpr_rolloff = {
    .hash_code = 3,
    .wait = GALLOPER_WAIT_DICE,
    .verbs = GLPR_DICE_VERBS,
    .question = "Roll off: a d6 for {piece}, then one for {target}.",
    .request = request_rolloff,
    .take = take_rolloff,
};

static int32_t rerolls_in_hand(const galloper_game *game)
{
    return glpr_rerolls_left(game, &game->pieces[game->state.who], game->rolled.request.roll);
}

const char *glpr_ask_to_keep(const galloper_game *game, int32_t *value)
{
    *value = rerolls_in_hand(game);
    return "Does {piece} keep the roll? He has {value} re-roll{plural} left.";
}

bool glpr_keeps_roll(galloper_game *game, const galloper_step *step, const glpr_stage *dice)
{
    const int32_t who = game->state.who;
    if (step->verb == GALLOPER_VERB_KEEP) {
        glpr_tell(game, GALLOPER_EVENT_KEEP, who, GALLOPER_NONE, 0);
        return true;
    }
    game->pieces[who].rerolls_used++;
    glpr_tell(game, GALLOPER_EVENT_REROLL, who, GALLOPER_NONE, rerolls_in_hand(game));
    glpr_wait(game, dice, who);
    return false;
}
