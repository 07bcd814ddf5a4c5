#include "table/steps/autoplay.h"

#include "table/part.h"
#include "table/queue/due.h"
#include "table/queue/queue.h"
#include "table/steps/fix.h"

enum {
    /* A batch grows with the game, so that saving after each costs a few saves of the whole. */
    SMALLEST_BATCH = 256,
    BATCHES_IN_GAME_SO_FAR = 2
};

/* Each of these gives the step to take, or is false if the player must be asked. */

static bool system_decides(glpr_autoplay *now, galloper_step *step)
{
    const glpr_table_part *part = part_of(now->game);
    return part->decide && part->decide(now, step);
}

static bool decide_dice(glpr_autoplay *now, galloper_step *step)
{
    const galloper_table_options *options = &now->state->options;
    const int32_t side = now->prompt.side;
    const bool is_commanders = side != GALLOPER_NONE && options->automatic[side];
    return !options->real_dice ||
           (now->game->setup->seeded && (is_commanders || system_decides(now, step)));
}

static bool decide_choice(glpr_autoplay *now, galloper_step *step)
{
    const galloper_prompt *prompt = &now->prompt;
    step->verb = GALLOPER_VERB_DONE;
    if (is_awaited(now->game, step->verb) && glpr_sits_out(now->state, prompt->side, prompt->who))
        return true;
    if (system_decides(now, step))
        return true;
    int32_t count = 0;
    (void)galloper_game_choices(now->game, step, 1, &count);
    return count == 1;
}

/* When both sides sit out, there is no need to stop between their phases. */
static bool is_turn_given_up(const glpr_autoplay *now)
{
    return !glpr_turn_is_over(now->game) && glpr_sits_out(now->state, 0, GALLOPER_NONE) &&
           glpr_sits_out(now->state, 1, GALLOPER_NONE);
}

static bool decide(glpr_autoplay *now, galloper_step *step)
{
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        const galloper_commander commander = now->state->options.automatic[side];
        if (commander && !galloper_commander_step(commander, now->game, side, step, NULL))
            return true;
    }
    *step = (galloper_step){.verb = GALLOPER_VERB_ROLL};
    switch (now->prompt.wait) {
    case GALLOPER_WAIT_NEXT:
        step->verb = GALLOPER_VERB_NEXT;
        return (glpr_is_ready(now->state, 0) && glpr_is_ready(now->state, 1)) ||
               is_turn_given_up(now);
    case GALLOPER_WAIT_CHIT:
        return !now->state->options.real_chits || system_decides(now, step);
    case GALLOPER_WAIT_DICE:
        return decide_dice(now, step);
    case GALLOPER_WAIT_CHOICE:
        return decide_choice(now, step);
    default:
        return false;
    }
}

galloper_status glpr_autoplay_check(glpr_table_draft *draft)
{
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        if (!glpr_within(draft->next.options.automatic[side], 0, GALLOPER_COMMANDER_PLANNER))
            return GLPR_FAIL(&draft->error, GALLOPER_ERROR_RANGE,
                             "the built-in commanders are planner, standard and random");
    if (glpr_is_unattended(&draft->next) && draft->game->rules->turns == 0)
        return GLPR_DECLINE(draft, "with turns = 0, a game that nobody attends would never end");
    return GALLOPER_OK;
}

bool glpr_must_ask(const glpr_table_state *state)
{
    glpr_autoplay now = {.state = state, .game = state->game, .prompt = prompt_of(state->game)};
    return !decide(&now, &(galloper_step){0});
}

galloper_status glpr_autoplay_run(glpr_table_draft *draft)
{
    const int64_t start = draft->game->state.steps;
    const int64_t batch_end = start + SMALLEST_BATCH + start / BATCHES_IN_GAME_SO_FAR;
    glpr_autoplay now = {.state = &draft->next, .game = draft->game};
    while (!draft->pool->failed && !draft->next.is_undecided) {
        if (glpr_redo_some(draft) || glpr_queue_take_due(draft))
            continue;
        const galloper_prompt prompt = prompt_of(draft->game);
        if (prompt.turn != now.prompt.turn)
            now = (glpr_autoplay){.state = &draft->next, .game = draft->game};
        now.prompt = prompt;

        galloper_step step;
        if (!decide(&now, &step) || (step.verb == GALLOPER_VERB_NEXT && prompt.steps >= batch_end &&
                                     glpr_is_unattended(&draft->next)))
            break;
        GLPR_TRY(glpr_table_apply(draft, &step));
    }
    return GALLOPER_OK;
}
