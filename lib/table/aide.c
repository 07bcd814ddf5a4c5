#include "table/aide.h"

#include "table/fix.h"
#include "table/wishes.h"

enum {
    /* A batch grows with the game, so that saving after each costs a few saves of the whole. */
    SMALLEST_BATCH = 256,
    BATCHES_IN_GAME_SO_FAR = 2
};

/* Nobody regains the right to a chit within a turn, so these searches never have to go back. */
typedef struct aide {
    const glpr_moment *moment;
    const galloper_game *game;
    galloper_prompt prompt;
    int32_t taker[GLPR_SIDES]; /* nobody before this piece can take the side's chit */
    int32_t keen[GLPR_SIDES];  /* nor before this one wants it */
} aide;

bool glpr_is_passing_on(const galloper_game *game)
{
    const galloper_prompt prompt = prompt_of(game);
    return manner_of(game)->has_pips && prompt.reason == GALLOPER_REASON_ACTION &&
           !is_chief(game, prompt.who);
}

static bool has_taker(aide *helper, int32_t side)
{
    int32_t *piece = &helper->taker[side];
    while (*piece < pieces_of(helper->game) &&
           (side_of(helper->game, *piece) != side || !takes_chits(helper->game, *piece)))
        ++*piece;
    return *piece < pieces_of(helper->game);
}

static bool has_keen_taker(aide *helper, int32_t side)
{
    int32_t *piece = &helper->keen[side];
    while (*piece < pieces_of(helper->game) &&
           (side_of(helper->game, *piece) != side || !takes_chits(helper->game, *piece) ||
            glpr_sits_out(helper->moment, side, *piece)))
        ++*piece;
    return *piece < pieces_of(helper->game);
}

/* A commander-in-chief always has something to think about, unless he sits out. */
static bool is_skipped(const aide *helper)
{
    const galloper_prompt *prompt = &helper->prompt;
    if (!manner_of(helper->game)->has_pips || prompt->who == GALLOPER_NONE)
        return false;
    return glpr_sits_out(helper->moment, prompt->side, prompt->who) ||
           (!helper->moment->habits.no_skip && !is_chief(helper->game, prompt->who) &&
            glpr_count_lacking(helper->game, prompt->who) == 0);
}

/* Whether the order in which the rest of the bag comes out could change anything. */
static bool does_bag_matter(aide *helper)
{
    const galloper_game *game = helper->game;
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        if (chits_of(game, side) &&
            (has_keen_taker(helper, side) || glpr_is_wishing(helper->moment, side, GALLOPER_NONE)))
            return true;
    return rules_of(game)->chits.carry &&
           chits_of(game, GALLOPER_NONE) > chits_of(game, 0) + chits_of(game, 1);
}

/* Each of these gives the step to take, or is false if the player must be asked. */

static bool decide_chit(aide *helper, galloper_step *step)
{
    if (!helper->moment->habits.real_chits)
        return true;
    *step = (galloper_step){.verb = GALLOPER_VERB_CHIT, .value = chits_of(helper->game, 0) == 0};
    return chits_of(helper->game, step->value) == chits_of(helper->game, GALLOPER_NONE) ||
           !does_bag_matter(helper);
}

static bool decide_dice(const aide *helper)
{
    const galloper_table_options *habits = &helper->moment->habits;
    const galloper_prompt *prompt = &helper->prompt;
    const bool is_machines = prompt->side != GALLOPER_NONE && habits->automatic[prompt->side];
    const bool is_idle = prompt->reason == GALLOPER_REASON_PIPS && is_skipped(helper) &&
                         !glpr_is_wishing(helper->moment, prompt->side, prompt->who);
    return !habits->real_dice || (glpr_match_is_seeded(helper->game) && (is_machines || is_idle));
}

static bool decide_choice(aide *helper, galloper_step *step)
{
    const galloper_prompt *prompt = &helper->prompt;
    const bool is_action = prompt->reason == GALLOPER_REASON_ACTION;
    if (is_chit_in_hand(helper->game)) {
        /* It goes to a general who sits out only when all who could take it do. */
        (void)has_taker(helper, prompt->side);
        *step = (galloper_step){.verb = GALLOPER_VERB_SAVE, .piece = helper->taker[prompt->side]};
        return !has_keen_taker(helper, prompt->side);
    }
    if (manner_of(helper->game)->has_pips && prompt->reason != GALLOPER_REASON_SEQUENCE) {
        step->verb = is_action ? GALLOPER_VERB_DONE : GALLOPER_VERB_KEEP;
        if (!is_action && glpr_is_wishing(helper->moment, prompt->side, prompt->who))
            return prompt->result.outcome >= glpr_count_wished(helper->moment, prompt->who);
        if (is_skipped(helper))
            return true;
        if (!is_action && !helper->moment->habits.no_skip &&
            prompt->result.outcome >= glpr_count_lacking(helper->game, prompt->who))
            return true;
    }
    int32_t count = 0;
    (void)galloper_game_choices(helper->game, step, 1, &count);
    return count == 1;
}

/* When both sides sit out, there is no need to stop between their phases. */
static bool is_turn_given_up(const aide *helper)
{
    return !glpr_is_between_turns(helper->game) &&
           glpr_sits_out(helper->moment, 0, GALLOPER_NONE) &&
           glpr_sits_out(helper->moment, 1, GALLOPER_NONE);
}

static bool decide(aide *helper, galloper_step *step)
{
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        const galloper_commander commander = helper->moment->habits.automatic[side];
        if (commander && !galloper_commander_step(commander, helper->game, side, step, NULL))
            return true;
    }
    *step = (galloper_step){.verb = GALLOPER_VERB_ROLL};
    switch (helper->prompt.wait) {
    case GALLOPER_WAIT_NEXT:
        step->verb = GALLOPER_VERB_NEXT;
        return glpr_is_unattended(helper->moment) || is_turn_given_up(helper);
    case GALLOPER_WAIT_CHIT:
        return decide_chit(helper, step);
    case GALLOPER_WAIT_DICE:
        return decide_dice(helper);
    case GALLOPER_WAIT_CHOICE:
        return decide_choice(helper, step);
    default:
        return false;
    }
}

galloper_status glpr_aide_check(glpr_table_draft *draft)
{
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        if (!glpr_within(draft->next.habits.automatic[side], 0, GALLOPER_COMMANDER_PLANNER))
            return GLPR_FAIL(&draft->error, GALLOPER_ERROR_RANGE,
                             "the built-in commanders are planner, standard and random");
    if (glpr_is_unattended(&draft->next) && rules_of(draft->game)->turns == 0)
        return GLPR_DECLINE(draft, "with turns = 0, a game that nobody attends would never end");
    return GALLOPER_OK;
}

bool glpr_aide_must_ask(const glpr_moment *moment)
{
    aide helper = {.moment = moment, .game = moment->game, .prompt = prompt_of(moment->game)};
    return !decide(&helper, &(galloper_step){0});
}

galloper_status glpr_aide_act(glpr_table_draft *draft)
{
    const int64_t start = steps_of(draft->game);
    const int64_t batch_end = start + SMALLEST_BATCH + start / BATCHES_IN_GAME_SO_FAR;
    aide helper = {.moment = &draft->next, .game = draft->game};
    while (!draft->pool->failed) {
        if (glpr_redo_some(draft) || glpr_wishes_pursue(draft))
            continue;
        const galloper_prompt prompt = prompt_of(draft->game);
        if (prompt.turn != helper.prompt.turn)
            helper = (aide){.moment = &draft->next, .game = draft->game};
        helper.prompt = prompt;

        galloper_step step;
        if (!decide(&helper, &step) ||
            (step.verb == GALLOPER_VERB_NEXT && prompt.steps >= batch_end &&
             glpr_is_unattended(&draft->next)))
            break;
        GLPR_TRY(glpr_table_apply(draft, &step));
    }
    return GALLOPER_OK;
}
