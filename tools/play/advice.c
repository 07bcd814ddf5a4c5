#include "play/advice.h"

#include "cli/request.h"
#include "cli/terminal.h"

const char *awaited_outcome_text(const match *played, int32_t outcome)
{
    const galloper_prompt prompt = match_prompt(played);
    if (prompt.wait == GALLOPER_WAIT_CHIT)
        return side_id(played, outcome);
    return outcome_text(played->rules, prompt.result.request.roll, outcome);
}

bool commander_gives(galloper_commander commander, const match *played, int32_t side,
                     galloper_step *step)
{
    const galloper_status status =
        galloper_commander_step(commander, played->game, side, step, NULL);
    if (status != GALLOPER_ERROR_REFUSED)
        must(status);
    return status == GALLOPER_OK;
}

static double value_of(galloper_fraction fraction)
{
    return (double)fraction.numerator / (double)fraction.denominator;
}

const char *reroll_advice(const match *played, int32_t need)
{
    const galloper_prompt prompt = match_prompt(played);
    galloper_advice advice;
    must(galloper_odds_advise(played->rules, &prompt.result, prompt.rerolls, need, &advice));
    const char *course = advice.reroll ? "reroll" : "keep";
    const char *noun = prompt.result.request.roll == GALLOPER_ROLL_PIPS ? "pip" : "action";
    if (need)
        return text_format("Advice: %s. Rolling again gives %s or more %.0f%% of the time.", course,
                           counted(need, noun), 100 * value_of(advice.if_rerolled));
    return text_format("Advice: %s. He has %s, and rolling again averages %.2f.", course,
                       counted(prompt.result.outcome, noun), value_of(advice.if_rerolled));
}

/* Prints nothing, and is false, unless the game waits for a chit or for dice for that unit. */
static bool print_awaited_odds(const match *played, int32_t unit)
{
    galloper_odds odds;
    if (galloper_game_odds(played->game, unit, &odds))
        return false;
    const galloper_prompt prompt = match_prompt(played);
    const galloper_roll roll = prompt.result.request.roll;
    const char *heading = roll == GALLOPER_ROLL_ORDER
                              ? text_format("Actions for %s:", piece_name(played, unit))
                              : "Odds:";
    flow chances = flow_begin(heading, 2, 4);
    for (int32_t i = 0; i < odds.count; i++) {
        const int32_t outcome = odds.outcomes[i];
        const bool is_side = prompt.wait == GALLOPER_WAIT_CHIT || roll == GALLOPER_ROLL_ROLLOFF;
        const char *name =
            is_side ? side_name(played, outcome) : awaited_outcome_text(played, outcome);
        const double chance = value_of((galloper_fraction){odds.weights[i], odds.denominator});
        flow_add(&chances, text_format("%s (%.0f%%)", styled(STYLE_BOLD, name), 100 * chance));
    }
    flow_end();
    return true;
}

bool print_odds(const match *played)
{
    bool printed = false;
    if (match_prompt(played).unit == GALLOPER_NONE)
        printed = print_awaited_odds(played, GALLOPER_NONE);
    else
        for (int32_t unit = 0; unit < played->pieces; unit++)
            printed |= print_awaited_odds(played, unit);

    const step_list choices = match_choices(played);
    for (int32_t i = 0; i < choices.count && !played->tricorne; i++) {
        if (choices.steps[i].verb != GALLOPER_VERB_ORDER)
            continue;
        const match probe = match_probe(played);
        must(galloper_game_apply(probe.game, &choices.steps[i], NULL));
        printed |= print_awaited_odds(&probe, choices.steps[i].target);
        galloper_game_free(probe.game);
    }
    return printed;
}
