#include "table/steps/players.h"

#include "table/queue/news.h"
#include "table/reply/help.h"
#include "table/secrets.h"
#include "table/steps/autoplay.h"
#include "table/steps/fix.h"
#include "table/steps/recall.h"

#include <string.h>

static const struct way_to_play {
    const char *label;
    int32_t side; /* whose name ends the label, or GALLOPER_NONE */
    galloper_table_options options;
} ways[] = {
    {"Two players, with nothing secret", GALLOPER_NONE, {.secret = 0}},
    {"Two players, who each see only their own side", GALLOPER_NONE, {.secret = 1}},
    {"Against the computer, as ", 0, {.automatic = {0, GALLOPER_COMMANDER_PLANNER}}},
    {"Against the computer, as ", 1, {.automatic = {GALLOPER_COMMANDER_PLANNER, 0}}},
    {"The computer plays both sides",
     GALLOPER_NONE,
     {.automatic = {GALLOPER_COMMANDER_PLANNER, GALLOPER_COMMANDER_PLANNER}}},
};

static bool has_commander(const galloper_table_options *options)
{
    return options->automatic[0] || options->automatic[1];
}

static void drop_questions(glpr_table_state *state)
{
    for (int32_t each = 0; each <= GLPR_UMPIRE; each++)
        state->listeners[each].asked = (glpr_own_question){0};
}

/* Goes on from options that have just been set. */
static galloper_status change_players(glpr_table_draft *draft)
{
    glpr_table_state *next = &draft->next;
    const glpr_table_state *last = draft->last;
    const galloper_table_options *options = &next->options;
    const bool is_first_sitting =
        last->is_undecided || last->options.exact || last->has_seats != next->has_seats;
    const bool has_new_commander =
        has_commander(options) &&
        memcmp(options->automatic, last->options.automatic, sizeof options->automatic) != 0;
    /* Answers are kept to those who may know them, and that is now another matter. */
    const bool recalls =
        is_first_sitting || has_new_commander || options->secret > last->options.secret;
    if (recalls)
        GLPR_TRY(glpr_require_no_correction(draft));
    GLPR_TRY(glpr_autoplay_check(draft));
    next->is_undecided = false;
    if (is_first_sitting)
        glpr_recall_chance(next);
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        if (options->automatic[side])
            glpr_queue_cancel(draft, side, "a commander plays that side now");
    glpr_choose_viewer(draft);
    if (!recalls)
        return GALLOPER_OK;
    drop_questions(next);
    return glpr_recall_answers(draft);
}

galloper_status glpr_players_sit_down(glpr_table_draft *draft, const galloper_table_options *given)
{
    draft->next.options = *given;
    draft->next.has_seats = false;
    GLPR_TRY(change_players(draft));
    glpr_show_welcome(draft);
    return glpr_autoplay_run(draft);
}

/* A program may take any step, so the table no longer knows the answers. The queue waits. */
galloper_status glpr_give_to_program(glpr_table_draft *draft)
{
    glpr_table_state *next = &draft->next;
    GLPR_TRY(glpr_require_no_correction(draft));
    glpr_table_drop_view(draft);
    if (!next->options.exact)
        next->set_aside = next->options;
    next->options = (galloper_table_options){.exact = 1};
    next->answers = NULL;
    next->menu_numbers = (glpr_menu_numbers){0};
    drop_questions(next);
    next->has_seats = next->is_undecided = next->is_revealed = next->is_blank = false;
    next->viewer = GALLOPER_NONE;
    next->reply.events_from = draft->game->event_count;
    return GALLOPER_OK;
}

/* The seats keep their answers, their questions and their dice. */
static galloper_status return_as_umpire(glpr_table_draft *draft)
{
    draft->next.is_undecided = draft->next.is_blank = false;
    glpr_show_welcome(draft);
    return glpr_autoplay_run(draft);
}

galloper_status glpr_players_return(glpr_table_draft *draft, const galloper_table_options *given)
{
    glpr_table_state *next = &draft->next;
    galloper_table_options options = glpr_players_options(next);
    const bool cannot_say = next->has_seats || next->is_undecided ||
                            (next->options.exact && !options.secret && !has_commander(&options));
    next->set_aside = (galloper_table_options){0};
    options.real_dice |= given->real_dice;
    options.real_chits |= given->real_chits;
    options.no_skip |= given->no_skip;
    if (has_commander(given))
        memcpy(options.automatic, given->automatic, sizeof options.automatic);
    const bool is_umpire = next->has_seats && given->open && !has_commander(given);
    const bool says_what_is_secret = given->secret || (given->open && !is_umpire);
    if (says_what_is_secret) {
        options.secret = given->secret;
        options.open = given->open;
    }
    if (!cannot_say || has_commander(given) || says_what_is_secret)
        return glpr_players_sit_down(draft, &options);
    next->options = options;
    if (is_umpire)
        return return_as_umpire(draft);
    next->viewer = GALLOPER_NONE;
    next->is_undecided = next->is_blank = true;
    return GALLOPER_OK;
}

glpr_own_question glpr_players_question(glpr_pool *pool, const glpr_table_state *state)
{
    const galloper_game *game = state->game;
    glpr_own_question asked = {
        .asking = GLPR_ASKING_PLAYERS,
        .question = "This save does not say who plays, or what is secret. How is the game played?",
    };
    for (int32_t i = 0; i < GLPR_COUNT(ways); i++) {
        const char *name = ways[i].side == GALLOPER_NONE ? "" : side_name(game, ways[i].side);
        GLPR_APPEND(pool, asked.options,
                    (glpr_choice){.label = glpr_pool_format(pool, "%s%s", ways[i].label, name)});
    }
    if (state->has_seats) {
        asked.question = "The players of this game have a screen each. How is it played here?";
        GLPR_APPEND(pool, asked.options,
                    (glpr_choice){.label = "As their umpire, who sees everything"});
    }
    return asked;
}

galloper_status glpr_take_players(glpr_table_draft *draft, int32_t option)
{
    if (option == GLPR_COUNT(ways))
        return return_as_umpire(draft);
    galloper_table_options options = ways[option].options;
    options.real_dice = draft->next.options.real_dice;
    options.real_chits = draft->next.options.real_chits;
    options.no_skip = draft->next.options.no_skip;
    return glpr_players_sit_down(draft, &options);
}

static const char *secret_games_question(const glpr_table_draft *draft, int32_t side, bool is_off)
{
    if (is_off)
        return "Give both sides to players, who will take turns at the screen?";
    if (side == GALLOPER_NONE)
        return "Hand both sides to the computer, and show all their secrets?";
    return glpr_pool_format(draft->pool, "Hand %s to the computer? The screen will be for %s.",
                            side_name(draft->game, side), side_name(draft->game, !side));
}

galloper_status glpr_command_auto(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    glpr_table_state *next = &draft->next;
    GLPR_TRY(glpr_require_no_correction(draft));
    const bool is_off = glpr_read_phrase(in, "off");
    galloper_commander commander = is_off ? 0 : GALLOPER_COMMANDER_PLANNER;
    int32_t side = GALLOPER_NONE;
    if (!is_off && !glpr_read_phrase(in, "both"))
        GLPR_TRY(glpr_read_side(in, &side));
    if (side == GALLOPER_COLOUR_END)
        return GLPR_MISREAD(draft, "say which side");
    if (!is_off && !glpr_is_read(in))
        GLPR_TRY(galloper_name_parse(GALLOPER_NAMES_COMMANDER, glpr_read_word(in), &commander,
                                     &draft->error));
    GLPR_TRY(glpr_read_end(in));
    if (next->options.secret)
        GLPR_TRY(glpr_confirm(in, secret_games_question(draft, side, is_off)));

    for (int32_t each = 0; each < GLPR_SIDES; each++)
        next->options.automatic[each] = side == GALLOPER_NONE || side == each ? commander : 0;
    GLPR_TRY(change_players(draft));
    if (next->is_blank)
        glpr_table_duty(draft, GALLOPER_DUTY_CLEAR, "");
    glpr_show_automatic(draft);
    return GALLOPER_OK;
}

galloper_status glpr_command_reveal(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    glpr_table_state *next = &draft->next;
    if (next->viewer == GALLOPER_NONE)
        return GLPR_DECLINE(draft, "nothing is secret here");
    if (galloper_game_wait(draft->game) != GALLOPER_WAIT_OVER)
        return GLPR_DECLINE(draft, "the secrets are kept until the game is over");
    GLPR_TRY(glpr_confirm(in, "Has the game ended for good? Both sides' secrets will be shown, "
                              "and it can then no longer be changed or played on."));
    next->options.secret = 0;
    next->options.open = 1;
    next->is_revealed = true;
    glpr_choose_viewer(draft);
    glpr_table_show(draft, GALLOPER_LOOK_PLAIN, "Both sides' secrets are open now.");
    return GALLOPER_OK;
}
