#include "table/draft.h"

#include "game/apply.h"
#include "game/step.h"
#include "table/queue/queue.h"
#include "table/secrets.h"

#include <string.h>

galloper_status glpr_copy_steps(galloper_game *game, const galloper_game *from, int32_t end)
{
    for (int32_t i = game->state.steps; i < end; i++) {
        const glpr_input input = glpr_logged_input(from, i);
        GLPR_TRY(glpr_game_apply(game, &input, NULL));
    }
    return GALLOPER_OK;
}

void glpr_table_reset(glpr_table_draft *draft, galloper_game *game)
{
    const glpr_table_state *last = draft->last;
    glpr_table_drop_view(draft);
    const glpr_pool pool = draft->next.pool;
    draft->next = *last;
    draft->next.game = game;
    draft->next.uncorrected = NULL;
    draft->next.reply = (glpr_reply){0};
    draft->next.pool = pool;
    draft->game = game;
    draft->pool = &draft->next.pool;
    draft->next.queue = glpr_queue_copy(draft->pool, &last->queue);
    draft->kept = game->state.steps;

    draft->next.reply.events_from = *glpr_told(&draft->next);
    draft->remarks = (glpr_table_lines){0};
    draft->hides_menu = false;
}

void glpr_table_borrow(glpr_table_draft *draft, const glpr_table_state *state)
{
    *draft = (glpr_table_draft){.last = state};
    glpr_table_reset(draft, state->game);
    draft->next.uncorrected = state->uncorrected;
}

void glpr_table_release(glpr_table_state *state)
{
    galloper_game_free(state->reply.view);
    glpr_pool_free(&state->pool);
}

galloper_status glpr_table_apply(glpr_table_draft *draft, const galloper_step *step)
{
    galloper_game *game = draft->game;
    if (glpr_table_check(draft, galloper_game_apply(game, step, &draft->error)))
        return glpr_refusal_seen(draft, game, GALLOPER_NONE,
                                 glpr_step_line(draft->pool, game, step));
    if (step->verb == GALLOPER_VERB_NEXT)
        glpr_queue_forget_ready(draft);
    return GALLOPER_OK;
}

galloper_status glpr_table_apply_text(glpr_table_draft *draft, const char *text)
{
    galloper_game *game = draft->game;
    if (glpr_table_check(draft, galloper_game_apply_text(game, text, &draft->error)) == GALLOPER_OK)
        return GALLOPER_OK;
    return glpr_refusal_seen(draft, game, glpr_speaker(&draft->next), text);
}

galloper_status glpr_table_measure(glpr_table_draft *draft, const char *line)
{
    return strlen(line) > GLPR_LONGEST_LINE ? GLPR_MISREAD(draft, "the line is too long")
                                            : GALLOPER_OK;
}

void glpr_table_drop_view(glpr_table_draft *draft)
{
    galloper_game_free(draft->next.reply.view);
    draft->next.reply.view = NULL;
}

galloper_status glpr_table_rewind(glpr_table_draft *draft, int32_t steps)
{
    /* Only a table's text that has been edited can say so. */
    if (steps > draft->game->state.steps)
        return GLPR_DECLINE(draft, "that answer is not in this game");
    GLPR_TRY(
        glpr_table_check(draft, galloper_game_undo(draft->game, draft->game->state.steps - steps)));
    if (steps < draft->kept)
        draft->kept = steps;
    glpr_forget_undone(draft);
    return GALLOPER_OK;
}

static const char *lasting(glpr_table_draft *draft, const char *text)
{
    return glpr_pool_format(draft->lasting, "%s", text ? text : "");
}

galloper_status glpr_table_ask(glpr_table_draft *draft, glpr_own_question asked)
{
    galloper_game *game = NULL;
    GLPR_TRY(glpr_table_check(draft, galloper_game_clone(draft->last->game, &game)));
    galloper_game_free(draft->game);
    glpr_table_reset(draft, game);

    /* It waits for its answer, however many lines other seats give meanwhile. */
    glpr_own_question kept = {.asking = asked.asking,
                              .question = lasting(draft, asked.question),
                              .start = lasting(draft, asked.start),
                              .steps = game->state.steps};
    for (int32_t i = 0; i < asked.options.count; i++)
        GLPR_APPEND(draft->lasting, kept.options,
                    (glpr_choice){.line = lasting(draft, asked.options.items[i].line),
                                  .label = lasting(draft, asked.options.items[i].label)});
    *glpr_question_in_hand(&draft->next) = kept;
    return GLPR_ASKS;
}

void glpr_table_add(glpr_table_draft *draft, galloper_section section, glpr_table_line line)
{
    line.look = line.look ? line.look : GALLOPER_LOOK_PLAIN;
    GLPR_APPEND(draft->pool, draft->next.reply.sections[section], line);
}

void glpr_table_show(glpr_table_draft *draft, galloper_look look, const char *text)
{
    glpr_table_add(draft, GALLOPER_SECTION_STORY, (glpr_table_line){.text = text, .look = look});
}

void glpr_table_remark(glpr_table_draft *draft, galloper_look look, const char *text)
{
    GLPR_APPEND(draft->pool, draft->remarks, (glpr_table_line){.text = text, .look = look});
}

void glpr_table_duty(glpr_table_draft *draft, galloper_duty duty, const char *text)
{
    glpr_table_add(draft, GALLOPER_SECTION_DUTIES, (glpr_table_line){.text = text, .number = duty});
}
