#include "game/prompt.h"

#include "game/riders.h"
#include "game/sentence.h"
#include "game/texts.h"
#include "odds/odds.h"

galloper_wait galloper_game_wait(const galloper_game *game)
{
    return game ? game->state.stage->wait : -1;
}

static void describe_roll(const galloper_game *game, galloper_prompt *prompt)
{
    const galloper_request request = glpr_request_awaited(game);
    const glpr_cup cup = glpr_cup_for(game->rules, request.roll);
    prompt->lowest = glpr_cup_face(cup, 1);
    prompt->highest = glpr_cup_face(cup, cup.sides);
    if (prompt->who != GALLOPER_NONE)
        prompt->rerolls = glpr_rerolls_left(game, &game->pieces[prompt->who], request.roll);
    if (prompt->wait == GALLOPER_WAIT_DICE) {
        prompt->reason = glpr_roll_kinds[request.roll].reason;
        prompt->result = (galloper_result){.request = request, .dice = cup.dice};
    } else {
        prompt->result = game->rolled;
    }
}

static void describe_ends(const galloper_game *game, galloper_prompt *prompt)
{
    prompt->on_map = 1;
    prompt->from =
        prompt->adc ? glpr_adc_in_hand(game)->place : game->pieces[prompt->officer].is.place;
    prompt->to = game->pieces[prompt->who].is.place;
}

galloper_status galloper_game_prompt(const galloper_game *game, galloper_prompt *prompt)
{
    if (!game || !prompt)
        return GALLOPER_ERROR_NULL;
    const glpr_state *state = &game->state;
    *prompt = (galloper_prompt){
        .turn = state->turn,
        .wait = state->stage->wait,
        .reason = state->stage->reason,
        .who = state->who,
        .side = state->side,
        .phase = GALLOPER_NONE,
        .officer = GALLOPER_NONE,
        .unit = GALLOPER_NONE,
        .steps = state->steps,
        .adcs = glpr_adcs_out(game),
    };
    if (state->stage->in_hand == GLPR_ADC_IN_HAND) {
        prompt->adc = glpr_adc_in_hand(game)->message.adc;
        prompt->officer = glpr_adc_in_hand(game)->message.sender;
    } else if (state->stage->in_hand == GLPR_ORDER_IN_HAND) {
        prompt->officer = state->officer;
        prompt->unit = state->unit;
    }
    if (prompt->wait == GALLOPER_WAIT_DISTANCE && game->setup->on_map)
        describe_ends(game, prompt);
    if (game->referee->describe)
        game->referee->describe(game, prompt);
    if (state->stage->request)
        describe_roll(game, prompt);
    return GALLOPER_OK;
}

void glpr_put_prompt(glpr_text *text, const galloper_game *game)
{
    const glpr_stage *stage = game->state.stage;
    galloper_prompt prompt;
    (void)galloper_game_prompt(game, &prompt);
    glpr_event parts = {
        .side = prompt.side,
        .piece = prompt.who,
        .target =
            prompt.reason == GALLOPER_REASON_ORDER && stage->request ? prompt.unit : prompt.officer,
        .value = prompt.result.request.roll,
        .adc = prompt.adc,
    };
    if (prompt.reason == GALLOPER_REASON_ROLLOFF) {
        parts.piece = game->setup->chiefs[0];
        parts.target = game->setup->chiefs[1];
    }
    const char *question = stage->ask ? stage->ask(game, &parts.value) : stage->question;
    glpr_put_pattern(text, game, GLPR_NOW, &parts, question ? question : GLPR_ASK_FOR_ROLL);
}

galloper_status galloper_game_prompt_text(const galloper_game *game, char *buffer,
                                          uint64_t capacity, uint64_t *length)
{
    if (!game)
        return GALLOPER_ERROR_NULL;
    glpr_text text = glpr_text_in(buffer, capacity);
    glpr_put_prompt(&text, game);
    return glpr_text_end(&text, length);
}

galloper_status galloper_game_odds(const galloper_game *game, int32_t unit, galloper_odds *odds)
{
    if (!game || !odds)
        return GALLOPER_ERROR_NULL;
    const glpr_stage *stage = game->state.stage;
    if (stage->wait != GALLOPER_WAIT_DICE && stage->wait != GALLOPER_WAIT_CHIT)
        return GALLOPER_ERROR_REFUSED;
    if (unit != GALLOPER_NONE &&
        (stage->in_hand != GLPR_ORDER_IN_HAND || !glpr_is_piece(game, unit)))
        return GALLOPER_ERROR_RANGE;

    if (stage->wait == GALLOPER_WAIT_DICE) {
        const galloper_request request =
            stage->request(game, unit == GALLOPER_NONE ? game->state.unit : unit);
        if (!request.roll)
            return GALLOPER_ERROR_RANGE;
        if (glpr_request_check(game->rules, &request) != GALLOPER_OK)
            return GALLOPER_ERROR_BLANK;
        glpr_odds_of_roll(game->rules, &request, odds);
        return GALLOPER_OK;
    }
    *odds = (galloper_odds){0};
    for (int32_t colour = 0; colour <= GALLOPER_COLOUR_END; colour++) {
        const int32_t chits = game->referee->count_chits(game, colour);
        if (glpr_is_side(colour) || chits)
            glpr_odds_add(odds, colour, (uint64_t)chits);
    }
    glpr_odds_reduce(odds);
    return GALLOPER_OK;
}
