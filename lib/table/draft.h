/* The next state while a line is being taken, and the ways to change its game and its reply. */
#ifndef GLPR_TABLE_DRAFT_H
#define GLPR_TABLE_DRAFT_H

#include "table/state.h"

typedef struct glpr_table_draft {
    glpr_table_state next;
    const glpr_table_state *last;
    galloper_game *game; /* next.game, and its pool */
    glpr_pool *pool;
    glpr_pool *lasting;       /* for what later states share: answers, questions and news */
    int32_t kept;             /* how many of the last state's steps still stand */
    int32_t viewed_at;        /* how many there were when the view was made */
    glpr_table_lines remarks; /* to follow the story */
    bool is_new_table;        /* it has just been made, so only its game can have changed */
    bool sure;                /* the player has confirmed the line */
    bool is_late;             /* others have played on since the question that it answers */
    bool is_saving_up;        /* his choice, first in the queue, has to wait for another chit */
    bool chose_to_save;       /* that was his whole choice */
    bool hides_menu;          /* he only asked to see something */
    bool unfolds;             /* he asked for the choices under `unfolded`, or for all */
    int32_t unfolded;
    galloper_error error;
    galloper_verdict verdict; /* at an exact table */
} glpr_table_draft;

#define GLPR_DECLINE(draft, ...) GLPR_FAIL(&(draft)->error, GALLOPER_ERROR_REFUSED, __VA_ARGS__)
#define GLPR_MISREAD(draft, ...) GLPR_FAIL(&(draft)->error, GALLOPER_ERROR_SYNTAX, __VA_ARGS__)

/* Notes a want of memory, which fails the whole line whatever else comes of it. */
static inline galloper_status glpr_table_check(glpr_table_draft *draft, galloper_status status)
{
    draft->pool->failed |= status == GALLOPER_ERROR_MEMORY;
    return status;
}

/* Makes the draft stand where the last state does, with a game that is a copy of its own. */
void glpr_table_reset(glpr_table_draft *draft, galloper_game *game);

/* Begins a draft that only makes a reply. It borrows the state's games. */
void glpr_table_borrow(glpr_table_draft *draft, const glpr_table_state *state);

/* Frees what a state has for its reply, but not its games. */
void glpr_table_release(glpr_table_state *state);

/* Each takes a step, or says why not as far as the player may know it. */
galloper_status glpr_table_apply(glpr_table_draft *draft, const galloper_step *step);
galloper_status glpr_table_apply_text(glpr_table_draft *draft, const char *text);

/* Refuses a line that is too long. */
galloper_status glpr_table_measure(glpr_table_draft *draft, const char *line);

void glpr_table_drop_view(glpr_table_draft *draft);

/* Goes back until the game has had only so many steps. */
galloper_status glpr_table_rewind(glpr_table_draft *draft, int32_t steps);

/* Gives up all that the line has done so far, and puts a question. It returns GLPR_ASKS. */
galloper_status glpr_table_ask(glpr_table_draft *draft, glpr_own_question asked);

void glpr_table_add(glpr_table_draft *draft, galloper_section section, glpr_table_line line);

/* Adds to the story: at once, or after the events have been told. */
void glpr_table_show(glpr_table_draft *draft, galloper_look look, const char *text);
void glpr_table_remark(glpr_table_draft *draft, galloper_look look, const char *text);

/* The same, with a format. */
#define GLPR_SHOW(draft, look, ...)                                                                \
    glpr_table_show(draft, look, glpr_pool_format((draft)->pool, __VA_ARGS__))
#define GLPR_REMARK(draft, look, ...)                                                              \
    glpr_table_remark(draft, look, glpr_pool_format((draft)->pool, __VA_ARGS__))

void glpr_table_duty(glpr_table_draft *draft, galloper_duty duty, const char *text);

/* Takes the steps that another game, with the same beginning, has had up to step `end`. */
galloper_status glpr_copy_steps(galloper_game *game, const galloper_game *from, int32_t end);

#endif
