#include "table/reply/odds.h"

#include "odds/odds.h"
#include "rolls/order.h"
#include "table/part.h"
#include "table/secrets.h"

/* An order roll succeeds if it is made and gives some action, however many a chart makes that. */
static bool succeeds(const galloper_result *result)
{
    return result->outcome &&
           (result->request.roll != GALLOPER_ROLL_ORDER || glpr_margin_of(result) >= 0 ||
            result->special == GALLOPER_SPECIAL_PERFECT);
}

glpr_need glpr_need_of(const galloper_game *game, const galloper_request *request)
{
    const galloper_roll roll = request->roll;
    glpr_need need = {.or_less = roll == GALLOPER_ROLL_INERTIA, .chance = {0, 1}};
    need.is_sought =
        (need.or_less || roll == GALLOPER_ROLL_ORDER || roll == GALLOPER_ROLL_HAZARD) &&
        glpr_request_check(game->rules, request) == GALLOPER_OK;
    if (!need.is_sought)
        return need;

    /* From the best total on, until one fails: a chart may give nothing for some in between. */
    galloper_odds totals;
    glpr_odds_of_figure(game->rules, request, glpr_total_of, &totals);
    const int32_t dice = glpr_cup_for(game->rules, roll).dice;
    uint64_t ways = 0;
    for (int32_t i = 0; i < totals.count; i++) {
        const int32_t at = need.or_less ? i : totals.count - 1 - i;
        galloper_result result = {.request = *request};
        for (int32_t die = 0; die < dice; die++)
            result.faces[die] = (totals.outcomes[at] + die) / dice;
        glpr_resolve(game->rules, &result);
        if (!succeeds(&result))
            break;
        need.score = totals.outcomes[at];
        ways += totals.weights[at];
    }
    need.chance = glpr_fraction(ways, totals.denominator);
    return need;
}

const char *glpr_need_line(glpr_pool *pool, const galloper_game *game)
{
    const galloper_prompt prompt = prompt_of(game);
    const galloper_roll roll = prompt.result.request.roll;
    const glpr_need need = glpr_need_of(game, &prompt.result.request);
    if (prompt.wait != GALLOPER_WAIT_DICE || !need.is_sought)
        return "";
    if (!need.score)
        return "No score will do.";
    if (roll != GALLOPER_ROLL_ORDER)
        return glpr_pool_format(pool, "He needs %d or %s.", need.score,
                                need.or_less ? "less" : "more");
    return glpr_pool_format(pool, "%s needs %d or more.",
                            prompt.division ? piece_name(game, prompt.unit) : "He", need.score);
}

/* In hundredths, since the locale would decide how a double is printed. */
static int32_t hundredths(galloper_fraction fraction)
{
    return (int32_t)(100 * (double)fraction.numerator / (double)fraction.denominator + 0.5);
}

const char *glpr_advice_line(glpr_pool *pool, const galloper_game *game, int32_t need)
{
    const galloper_prompt prompt = prompt_of(game);
    galloper_advice advice;
    if (galloper_odds_advise(game->rules, &prompt.result, prompt.rerolls, need, &advice))
        return "";
    const char *course = advice.reroll ? "reroll" : "keep";
    const char *noun = prompt.result.request.roll == GALLOPER_ROLL_PIPS ? "pip" : "action";
    const int32_t worth = hundredths(advice.if_rerolled);
    if (need)
        return glpr_pool_format(pool,
                                "Advice: %s. Rolling again gives %s or more %d%% of the time.",
                                course, glpr_pool_counted(pool, need, noun), worth);
    return glpr_pool_format(pool, "Advice: %s. He has %s, and rolling again averages %d.%02d.",
                            course, glpr_pool_counted(pool, prompt.result.outcome, noun),
                            worth / 100, worth % 100);
}

void glpr_show_outcomes(glpr_table_draft *draft, const char *unit, galloper_roll roll,
                        const galloper_odds *odds)
{
    const galloper_game *game = glpr_seen(draft);
    glpr_text text = GLPR_TEXT_ON_HEAP;
    if (!unit)
        glpr_put(&text, "Odds:");
    else
        glpr_put_format(&text, "Actions for %s:", unit);
    for (int32_t i = 0; i < odds->count; i++) {
        const int32_t outcome = odds->outcomes[i];
        const bool is_side = !roll || (roll == GALLOPER_ROLL_ROLLOFF && outcome != GALLOPER_NONE);
        glpr_put_format(&text, "\t%s (%d%%)",
                        is_side ? side_name(game, outcome)
                                : glpr_outcome_word(draft->pool, game, roll, outcome),
                        hundredths((galloper_fraction){odds->weights[i], odds->denominator}));
    }
    glpr_table_show(draft, GALLOPER_LOOK_LIST, glpr_pool_adopt(draft->pool, &text));
}

galloper_status glpr_show_odds(glpr_table_draft *draft)
{
    const galloper_game *game = glpr_seen(draft);
    const galloper_prompt prompt = prompt_of(game);
    const int32_t lines = draft->next.reply.sections[GALLOPER_SECTION_STORY].count;
    galloper_odds odds;
    if (prompt.unit != GALLOPER_NONE) {
        GLPR_FOR_OWN(game, prompt.officer, unit)
            if (!galloper_game_odds(game, unit, &odds))
                glpr_show_outcomes(draft, piece_name(game, unit), GALLOPER_ROLL_ORDER, &odds);
    } else if (!galloper_game_odds(game, GALLOPER_NONE, &odds)) {
        glpr_show_outcomes(draft, NULL, prompt.result.request.roll, &odds);
    }

    if (part_of(game)->show_odds)
        part_of(game)->show_odds(draft);
    if (draft->next.reply.sections[GALLOPER_SECTION_STORY].count == lines)
        return GLPR_DECLINE(draft, "%s", part_of(game)->no_odds);
    return GALLOPER_OK;
}
