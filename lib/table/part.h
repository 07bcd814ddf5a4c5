/*
 * What the table asks of a rule system. The table can read and tell every public verb, roll and
 * event; a system adds what only its own turn makes sense of. It needs only the texts, and may
 * leave out any function.
 */
#ifndef GLPR_TABLE_PART_H
#define GLPR_TABLE_PART_H

#include "io/json.h"
#include "table/read/names.h"

/* What the table knows as it takes steps for the players. */
typedef struct glpr_autoplay {
    const glpr_table_state *state;
    const galloper_game *game;
    galloper_prompt prompt;
    int32_t searched[GLPR_SIDES]; /* for the system, to resume a search; 0 as each turn begins */
} glpr_autoplay;

/* What goes with the game's question. Any of them may be NULL. */
typedef struct glpr_guidance {
    const char *usual; /* the choice that an empty line stands for */
    const char *note;  /* what he should know before he answers */
    const char *tip;   /* how to answer; it is given only once */
} glpr_guidance;

/* The events that are being told, of the game as the viewer knows it. */
typedef struct glpr_story {
    glpr_table_draft *draft;
    const galloper_game *game;
    int32_t from, end;
    bool is_brief;
    int32_t *by_piece; /* for the system; NULL at first */
} glpr_story;

typedef enum glpr_telling {
    GLPR_TELL_AS_USUAL, /* for its kind of event */
    GLPR_LEAVE_OUT,
    GLPR_COUNT_AS_IDLE_CHIT,  /* in one sentence for the turn */
    GLPR_LIST_AS_IDLE_OFFICER /* in one sentence for all who come together */
} glpr_telling;

/* The places in `help`, and then in `help umpire`, for a system's rows. */
typedef enum glpr_help_place {
    GLPR_HELP_CHOICES = 1,
    GLPR_HELP_FIGURES,
    GLPR_HELP_SWITCHES,
    GLPR_HELP_SPENDING,
    GLPR_HELP_CHANGES,
    GLPR_HELP_PLACES
} glpr_help_place;

typedef struct glpr_table_part {
    const char *help[GLPR_HELP_PLACES]; /* rows of "TYPE\tFOR\n"; or NULL */
    const char *next_rest;              /* when a step that has to wait will be taken */
    const char *spent;                  /* why a queued choice was never made */
    const char *no_odds;                /* why `odds` has nothing to show */

    /* Reading a line. */

    /* After `send FIRST`: whether the next words name the target, and not what the ADC carries. */
    bool (*names_target)(glpr_reader *in, int32_t first);
    galloper_status (*read_message)(glpr_reader *in, glpr_queued *send);
    /* The choices that `OFFICER: all` stands for; and those for `all` alone, or why it is wrong. */
    glpr_steps (*all_for_turn)(glpr_pool *pool, const galloper_game *game, int32_t officer);
    galloper_status (*all_now)(glpr_table_draft *draft, glpr_steps *choices);

    /* Taking steps. */

    /* At a choice, or for real dice or chits: gives a step that nobody need be asked for. */
    bool (*decide)(glpr_autoplay *now, galloper_step *step);
    /* Takes a step toward a choice that was just refused, or fails with the draft's error. */
    galloper_status (*save_toward)(glpr_table_draft *draft, const galloper_step *choice);

    /* The reply. */

    /* The menu, if it is not glpr_legal_menu(). The table numbers actions, and what has none. */
    glpr_menu (*list_choices)(glpr_table_draft *draft);
    /* For a menu with groups: what to know of a group's piece, and its choices in short. */
    const char *(*describe_group)(glpr_pool *pool, const galloper_game *game, int32_t piece);
    void (*fold_group)(glpr_text *text, const galloper_game *game, const glpr_menu *group);
    glpr_guidance (*guide)(glpr_table_draft *draft);
    /* Why a hint is not what the menu leads him to expect; or NULL. */
    const char *(*explain_hint)(const galloper_game *game, const galloper_step *hint);
    /* Shows the odds of the rolls that the choices lead to. */
    void (*show_odds)(glpr_table_draft *draft);
    glpr_telling (*judge_event)(glpr_story *story, int32_t index);
    /* The columns of `status` between a piece's id and its place, each after a tab. */
    const char *columns;
    const char *(*cells)(glpr_pool *pool, const galloper_game *game, int32_t piece);
    int32_t (*count_objectives)(const galloper_game *game);

    /* JSON: more members for a choice, and more shortcuts. `can_repeat` is by piece. */
    void (*put_choice)(glpr_json *out, const galloper_game *game, const galloper_step *choice);
    void (*put_shortcuts)(glpr_json *out, const glpr_table_state *now, const int32_t *can_repeat);
} glpr_table_part;

static inline const glpr_table_part *part_of(const galloper_game *game)
{
    return game->setup->system->table;
}

static inline int32_t objectives_in(const galloper_game *game)
{
    return part_of(game)->count_objectives ? part_of(game)->count_objectives(game) : 0;
}

#endif
