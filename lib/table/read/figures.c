#include "table/read/figures.h"

#include "base/number.h"
#include "base/unicode.h"
#include "game/view.h"
#include "table/queue/queue.h"
#include "table/seats.h"
#include "table/secrets.h"
#include "table/steps/answers.h"

#include <string.h>

/* The referee judges how many faces there are, and what they show. */
static const char *read_faces(glpr_reader *in)
{
    glpr_text text = GLPR_TEXT_ON_HEAP;
    glpr_put(&text, "dice ");
    for (const char *rest = glpr_read_rest(in); *rest; rest++)
        glpr_put_bytes(&text, strchr(",+", *rest) ? " " : rest, 1);
    return glpr_pool_adopt(in->draft->pool, &text);
}

galloper_status glpr_take_figure(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    const galloper_wait wait = galloper_game_wait(draft->game);
    galloper_step step = {.verb = GALLOPER_VERB_DISTANCE};
    if (wait == GALLOPER_WAIT_DISTANCE)
        GLPR_TRY(glpr_read_length(in, &step.value));
    else
        GLPR_TRY(glpr_table_check(
            draft, galloper_game_step_parse(draft->game, read_faces(in), &step, &draft->error)));
    glpr_answer_note(draft, glpr_step_line(draft->pool, draft->game, &step), wait);
    return glpr_table_apply(draft, &step);
}

/* A seat gives neither the other side's figures, nor dice that are the seed's to roll. */
static bool takes_more(const glpr_table_state *state)
{
    const galloper_wait wait = glpr_prompt_asked(state).wait;
    const bool may_roll = state->options.real_dice || !glpr_is_seat(state);
    return (wait == GALLOPER_WAIT_DISTANCE || (wait == GALLOPER_WAIT_DICE && may_roll)) &&
           glpr_sees_question(state->game, state->viewer);
}

galloper_status glpr_take_figures(glpr_reader *in)
{
    do
        GLPR_TRY(glpr_take_figure(in));
    while (!glpr_is_read(in) && takes_more(&in->draft->next));
    return glpr_read_end(in);
}

/* The only colour whose id begins with a letter; or GALLOPER_NONE. */
static int32_t colour_by_initial(const galloper_game *game, uint32_t letter)
{
    int32_t found = GALLOPER_NONE;
    for (int32_t colour = 0; colour < colours_of(game); colour++) {
        if (glpr_spell(&(glpr_spelling){.rest = side_id(game, colour)}) != letter)
            continue;
        if (found != GALLOPER_NONE)
            return GALLOPER_NONE;
        found = colour;
    }
    return found;
}

/* Such as "ffaf". */
static bool is_initials(const galloper_game *game, const char *word)
{
    int32_t count = 0;
    glpr_spelling letters = {.rest = word};
    for (uint32_t letter; (letter = glpr_spell(&letters)) != 0; count++)
        if (colour_by_initial(game, letter) == GALLOPER_NONE)
            return false;
    return count > 0;
}

bool glpr_is_chits(const glpr_reader *in)
{
    glpr_reader ahead = *in;
    while (!glpr_is_read(&ahead)) {
        const glpr_guess side = glpr_guess_side(&ahead);
        if (!side.words && !is_initials(in->draft->game, glpr_peek(&ahead)))
            return false;
        ahead.at += side.words ? side.words : 1;
    }
    return true;
}

/* The first is for the draw awaited, and the others wait for theirs. */
static galloper_status take_chit(glpr_table_draft *draft, int32_t colour, int32_t *count)
{
    const galloper_step step = {.verb = GALLOPER_VERB_CHIT, .value = colour};
    if ((*count)++ == 0)
        return glpr_table_apply(draft, &step);
    glpr_queue_add(draft, (glpr_queued){.kind = GLPR_QUEUED_CHIT,
                                        .side = GALLOPER_NONE,
                                        .turn = draft->game->state.turn,
                                        .step = step});
    return GALLOPER_OK;
}

galloper_status glpr_take_chits(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    glpr_answer_note(draft, in->line, 0);
    int32_t count = 0;
    do {
        int32_t colour = 0;
        if (glpr_guess_side(in).words || !is_initials(draft->game, glpr_peek(in))) {
            GLPR_TRY(glpr_read_side(in, &colour));
            GLPR_TRY(take_chit(draft, colour, &count));
            continue;
        }
        glpr_spelling letters = {.rest = glpr_read_word(in)};
        for (uint32_t letter; (letter = glpr_spell(&letters)) != 0;)
            GLPR_TRY(take_chit(draft, colour_by_initial(draft->game, letter), &count));
    } while (!glpr_is_read(in));
    return GALLOPER_OK;
}
