#include "table/read/turns.h"

#include "table/queue/queue.h"
#include "table/read/actions.h"
#include "table/seats.h"
#include "table/secrets.h"
#include "table/steps/answers.h"

/* Whether a player may give orders for an officer, or with GALLOPER_NONE for a side. */
static galloper_status check_plays(glpr_table_draft *draft, int32_t side, int32_t who)
{
    const galloper_game *game = draft->game;
    if (galloper_game_wait(game) == GALLOPER_WAIT_OVER)
        return GLPR_DECLINE(draft, "the game is over");
    if (side == GALLOPER_COLOUR_END || !glpr_may_see(&draft->next, side) ||
        draft->next.options.automatic[side])
        return GLPR_DECLINE(draft, "you do not play %s", side_name(game, side));
    if (who != GALLOPER_NONE && !is_officer(game, who))
        return GLPR_DECLINE(draft, "%s is a unit, and only an officer has a turn",
                            glpr_title_seen(draft, who));
    return GALLOPER_OK;
}

galloper_status glpr_take_turn(glpr_reader *in, int32_t officer)
{
    glpr_table_draft *draft = in->draft;
    glpr_plan made = {in, side_of(draft->game, officer), officer, {0}};
    const bool withdraws = glpr_is_read(in);
    GLPR_TRY(check_plays(draft, made.side, officer));
    GLPR_TRY(glpr_plan_read(&made, 0, true));
    glpr_answer_note(draft, in->line, 0);
    glpr_queue_withdraw(draft, made.side, officer);
    if (!withdraws)
        glpr_queue_sit_out(draft, made.side, officer);
    return glpr_plan_carry_out(&made);
}

galloper_status glpr_take_withdrawal(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    int32_t side = GALLOPER_NONE;
    GLPR_TRY(glpr_read_side(in, &side));
    GLPR_TRY(check_plays(draft, side, GALLOPER_NONE));
    glpr_answer_note(draft, in->line, 0);
    glpr_queue_withdraw(draft, side, GALLOPER_NONE);
    GLPR_SHOW(draft, GALLOPER_LOOK_ASIDE, "No choice or pass is queued for %s now.",
              side_name(draft->game, side));
    return GALLOPER_OK;
}

/* Reads an officer or a side. With no words left, it is whoever is asked, or else a seat's side. */
static galloper_status read_whom(glpr_reader *in, glpr_plan *made)
{
    const galloper_game *game = in->draft->game;
    *made = glpr_plan_for_question(in);
    if (glpr_is_read(in) && glpr_prompt_asked(&in->draft->next).reason != GALLOPER_REASON_ACTION) {
        if (!glpr_is_seat(&in->draft->next))
            return GLPR_MISREAD(in->draft, "say which officer, or which side");
        made->side = in->draft->next.viewer;
        made->officer = GALLOPER_NONE;
    }
    if (!glpr_is_read(in)) {
        const glpr_guess side = glpr_guess_side(in);
        const glpr_guess piece = glpr_guess_piece(in, (glpr_sought){made->side, GALLOPER_NONE});
        made->officer = GALLOPER_NONE;
        if (side.words > piece.words ||
            (side.words && side.words == piece.words && side.rank <= piece.rank % GLPR_RANK_STEP)) {
            GLPR_TRY(glpr_read_side(in, &made->side));
        } else {
            GLPR_TRY(glpr_read_piece(in, (glpr_sought){made->side, GALLOPER_NONE}, &made->officer));
            made->side = side_of(game, made->officer);
        }
    }
    return check_plays(in->draft, made->side, made->officer);
}

/* The step that began a turn; or the end of the log. */
static int32_t first_step_of(const galloper_game *game, int32_t turn)
{
    int32_t first = game->state.steps;
    for (int32_t i = game->event_count - 1; i >= 0 && record_of(game, i).turn >= turn; i--)
        first = record_of(game, i).step;
    return first;
}

glpr_steps glpr_last_turns_actions(glpr_pool *pool, const galloper_game *game)
{
    const int32_t turn = glpr_turn_to_plan(game);
    glpr_steps steps = {0};
    for (int32_t i = first_step_of(game, turn - 1), end = first_step_of(game, turn); i < end; i++) {
        const galloper_step step = logged_step(game, i);
        if (glpr_is_action(step.verb) && step.verb != GALLOPER_VERB_SAVE)
            GLPR_APPEND(pool, steps, step);
    }
    return steps;
}

galloper_status glpr_command_again(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    glpr_plan made;
    GLPR_TRY(read_whom(in, &made));
    GLPR_TRY(glpr_read_end(in));
    const galloper_game *game = draft->game;
    const glpr_steps earlier = glpr_last_turns_actions(draft->pool, game);
    for (int32_t i = 0; i < earlier.count; i++) {
        const int32_t officer = earlier.items[i].piece;
        if (made.officer == GALLOPER_NONE ? side_of(game, officer) == made.side
                                          : made.officer == officer)
            glpr_plan_step(&made, earlier.items[i]);
    }
    if (!made.choices.count)
        return GLPR_DECLINE(draft, "there is nothing from last turn to repeat");

    /* A choice that no longer fits is dropped, and does not hold up the others. */
    glpr_answer_note(draft, in->line, 0);
    for (int32_t i = 0; i < made.choices.count; i++)
        glpr_queue_withdraw(draft, made.side, made.choices.items[i].who);
    for (int32_t i = 0; i < made.choices.count; i++) {
        const glpr_queued *item = &made.choices.items[i];
        glpr_queue_add(draft, *item);
        if (!glpr_sits_out(&draft->next, made.side, item->who))
            glpr_queue_sit_out(draft, made.side, item->who);
    }
    return GALLOPER_OK;
}

galloper_status glpr_command_pass(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    glpr_answer_note(draft, in->line, 0);
    if (glpr_read_phrase(in, "both")) {
        for (int32_t side = 0; side < GLPR_SIDES; side++) {
            GLPR_TRY(check_plays(draft, side, GALLOPER_NONE));
            glpr_queue_sit_out(draft, side, GALLOPER_NONE);
        }
        return glpr_read_end(in);
    }
    do {
        glpr_plan made;
        GLPR_TRY(read_whom(in, &made));
        glpr_queue_sit_out(draft, made.side, made.officer);
        const char *name = made.officer == GALLOPER_NONE ? side_name(draft->game, made.side)
                                                         : glpr_title_seen(draft, made.officer);
        GLPR_SHOW(draft, GALLOPER_LOOK_ASIDE, "%s will sit out the turn.", name);
    } while (!glpr_is_read(in));
    return GALLOPER_OK;
}
