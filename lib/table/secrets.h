/* Whose eyes a reply is for. Whatever is said to a side is made from the game's own view for it. */
#ifndef GLPR_TABLE_SECRETS_H
#define GLPR_TABLE_SECRETS_H

#include "table/draft.h"

/* Whether two players take turns at the screen. */
static inline bool glpr_is_shared(const galloper_table_options *options)
{
    return options->secret && !options->automatic[0] && !options->automatic[1];
}

/* Whether one player faces a commander, and so is his own umpire. */
static inline bool glpr_is_lone(const glpr_table_state *state)
{
    return !state->options.automatic[0] != !state->options.automatic[1] && !state->has_seats;
}

/* Whether the line is from one of two seats, and so is not trusted. */
static inline bool glpr_is_seat(const glpr_table_state *state)
{
    return state->is_seated && !glpr_is_lone(state);
}

/* Whether the viewer may know what a side or the umpire knows; GALLOPER_NONE is what all know. */
static inline bool glpr_may_see(const glpr_table_state *state, int32_t side)
{
    return state->viewer == GALLOPER_NONE || side == GALLOPER_NONE || side == state->viewer ||
           (side == GLPR_UMPIRE && glpr_is_lone(state));
}

/* The side that a line is to be kept to; GLPR_UMPIRE if it is from someone who types for all. */
static inline int32_t glpr_speaker(const glpr_table_state *state)
{
    const bool is_player = state->options.secret || glpr_is_seat(state);
    return is_player && state->viewer != GALLOPER_NONE ? state->viewer : GLPR_UMPIRE;
}

/* Whose view is shown for a line with no `as`, unless the screen is shared. */
static inline int32_t glpr_screen_viewer(const glpr_table_state *state)
{
    return glpr_is_lone(state) && !state->options.open ? state->options.automatic[0] != 0
                                                       : GALLOPER_NONE;
}

/* The game as the viewer knows it. It lasts until the next step. */
const galloper_game *glpr_seen(glpr_table_draft *draft);

/* What the viewer calls one of the game's pieces. A namesake whom he has not seen does not count.
 */
const char *glpr_title_seen(glpr_table_draft *draft, int32_t piece);

/* The game's number for a piece of the view; GALLOPER_NONE stays that. */
int32_t glpr_piece_in_game(glpr_table_draft *draft, int32_t seen);

/* The game's number for the piece that the viewer knows by an id or a name; or GALLOPER_NONE. */
int32_t glpr_find_known(glpr_table_draft *draft, const char *word);

/* A step of the game's as a player may read it. The game's numbers for ADCs are secret. */
const char *glpr_step_seen(glpr_pool *pool, const glpr_table_state *state,
                           const galloper_step *step);

/*
 * If a game has just refused a step, makes the draft's error what a side's view of it says. With
 * GALLOPER_NONE, that is the side whose question it answered.
 */
galloper_status glpr_refusal_seen(glpr_table_draft *draft, const galloper_game *game, int32_t side,
                                  const char *step);

/* Whether a lone player has to measure or roll for a commander's secret, as nobody else can. */
bool glpr_is_asked_for_enemy(const glpr_table_state *state);

/* The view's prompt and question; or then, no more of the game's than it takes to answer. */
galloper_prompt glpr_prompt_seen(const glpr_table_state *state, const galloper_game *seen);
const char *glpr_question_seen(glpr_pool *pool, const glpr_table_state *state,
                               const galloper_game *seen);

/* Sets the viewer from the options, when they change or the players come back. */
void glpr_choose_viewer(glpr_table_draft *draft);

/* The side to which the screen has to pass before the game can go on; or GALLOPER_NONE. */
int32_t glpr_side_awaited(const glpr_table_state *state);

/* Blanks the screen, or shows it again to the side awaited. */
void glpr_hand_over(glpr_table_draft *draft);

/* After a rewind: nobody has been told more than has now happened. */
void glpr_forget_undone(glpr_table_draft *draft);

#endif
