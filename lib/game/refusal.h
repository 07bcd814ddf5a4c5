/* The table of refusals: each has its figures, a status and a sentence. */
#ifndef GLPR_GAME_REFUSAL_H
#define GLPR_GAME_REFUSAL_H

#include "game/state.h"

/* What the `figure` of a refusal stands for, or 0. */
galloper_form glpr_form_of_figure(galloper_refusal refusal);

/* Fills the objection, and returns the refusal's status. */
galloper_status glpr_refuse(const glpr_objection *objection, galloper_refusal refusal,
                            int32_t piece, int32_t target, int32_t figure, int32_t limit);

/* Refuses with no figures, with a piece, with two, or with a piece and a figure. */
#define GLPR_REFUSE(objection, name) GLPR_REFUSE_PIECE(objection, name, GALLOPER_NONE)
#define GLPR_REFUSE_PIECE(objection, name, piece) GLPR_REFUSE_FIGURE(objection, name, piece, 0)
#define GLPR_REFUSE_PAIR(objection, name, piece, target)                                           \
    glpr_refuse(objection, GALLOPER_REFUSAL_##name, piece, target, 0, 0)
#define GLPR_REFUSE_FIGURE(objection, name, piece, figure)                                         \
    glpr_refuse(objection, GALLOPER_REFUSAL_##name, piece, GALLOPER_NONE, figure, 0)

/* Goes on with a refusal's sentence, where its figures do not say all. It returns `status`. */
galloper_status glpr_add_words(const glpr_objection *objection, galloper_status status,
                               const char *words);

galloper_status glpr_refuse_presence(const glpr_objection *objection, int32_t piece);

static inline galloper_status glpr_require(const glpr_objection *objection, int32_t piece,
                                           galloper_presence presence)
{
    const galloper_game *game = objection->game;
    if (glpr_is_piece(game, piece) && game->pieces[piece].presence == presence)
        return GALLOPER_OK;
    return glpr_refuse_presence(objection, piece);
}

static inline galloper_status glpr_require_present(const glpr_objection *objection, int32_t piece)
{
    return glpr_require(objection, piece, GALLOPER_PRESENCE_PRESENT);
}

#endif
