/* The state hash. What no later ruling can depend on is left out, so equal states hash alike. */
#include "base/digest.h"
#include "game/clausewitz.h"
#include "game/riders.h"
#include "rules/settings.h"

static void digest_rules(glpr_digest *digest, const galloper_rules *rules)
{
    galloper_rules in_one_unit = *rules;
    in_one_unit.unit = GALLOPER_CM;
    for (int32_t i = 0; i < GLPR_SETTINGS; i++) {
        const glpr_setting *setting = glpr_setting_at(i);
        if (!glpr_setting_decides_rulings(setting))
            continue;
        char value[GALLOPER_LIMIT_LIST * (GLPR_WORD_SIZE + 1)];
        glpr_text text = GLPR_TEXT_IN(value);
        glpr_put_setting(&text, setting, &in_one_unit);
        glpr_digest_string(digest, setting->key);
        glpr_digest_string(digest, value);
    }
}

static void digest_business(glpr_digest *digest, const galloper_game *game)
{
    const glpr_state *state = &game->state;
    galloper_prompt prompt;
    (void)galloper_game_prompt(game, &prompt);
    GLPR_DIGEST(digest, (int32_t)state->stage, state->turn, state->phase, state->second_phase,
                state->bag[0], state->bag[1], state->adcs_sent, prompt.who, prompt.side,
                prompt.officer, prompt.unit, prompt.division, prompt.adc,
                prompt.adc && state->rides.opens_turn);
    glpr_digest_integers(digest, prompt.result.faces, GLPR_MOST_DICE);

    const int32_t unmeasured = state->stage == GLPR_STAGE_MEASURE ? state->who : GALLOPER_NONE;
    for (int32_t unit = prompt.unit; unit != unmeasured && unit != GALLOPER_NONE;
         unit = glpr_next_unit_in_hand(game, unit))
        GLPR_DIGEST(digest, game->pieces[unit].distance);
}

static void digest_piece(glpr_digest *digest, const glpr_piece *piece)
{
    GLPR_DIGEST(digest, piece->presence);
    if (piece->presence == GALLOPER_PRESENCE_REMOVED)
        return;
    glpr_digest_integers(digest, piece->is.by_attribute, GLPR_COUNT(piece->is.by_attribute));
    GLPR_DIGEST(digest, piece->rerolls_used, piece->ordered, piece->blundered, piece->points,
                piece->chits, piece->allowance, piece->actions, piece->restricted, piece->order,
                piece->pips, piece->written.order, piece->written.sender, piece->pending.order,
                piece->pending.sender, piece->named_by_order, piece->named_by_send);
}

galloper_status galloper_game_hash(const galloper_game *game, char *buffer, uint64_t capacity,
                                   uint64_t *length)
{
    if (!game)
        return GALLOPER_ERROR_NULL;
    const glpr_roster *roster = &game->setup->scenario.roster;
    glpr_digest digest;
    GLPR_TRY(glpr_digest_begin(&digest));
    GLPR_DIGEST(&digest, GLPR_RULES_REVISION, game->piece_count, glpr_adcs_out(game));
    digest_rules(&digest, game->rules);
    digest_business(&digest, game);
    for (int32_t piece = 0; piece < game->piece_count; piece++) {
        glpr_digest_string(&digest, glpr_id_of(roster, piece));
        digest_piece(&digest, &game->pieces[piece]);
    }
    for (int32_t i = 0; i < glpr_adcs_out(game); i++) {
        const glpr_adc *adc = glpr_adc_at(game, i);
        GLPR_DIGEST(&digest, adc->number, adc->to, adc->message.order, adc->message.sender,
                    adc->place.x, adc->place.y, adc->waiting);
    }
    char hex[GLPR_DIGEST_DIGITS + 1];
    glpr_digest_end(&digest, hex);
    return glpr_text_give(hex, buffer, capacity, length);
}
