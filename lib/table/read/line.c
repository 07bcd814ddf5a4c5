#include "table/read/line.h"

#include "base/number.h"
#include "base/unicode.h"
#include "base/words.h"
#include "table/read/actions.h"
#include "table/read/commands.h"
#include "table/read/figures.h"
#include "table/read/turns.h"
#include "table/read/umpire.h"
#include "table/seats.h"
#include "table/secrets.h"
#include "table/steps/answers.h"
#include "table/steps/autoplay.h"
#include "table/steps/players.h"

#include <string.h>

/* A first word stands for a verb, or for a command: its index below this. */
enum {
    FIRST_COMMAND = -1
};

void glpr_list_verbs(glpr_table_draft *draft)
{
    for (int32_t i = 0; glpr_command_at(i); i++)
        if (!glpr_is_barred(&draft->next, glpr_command_at(i)->traits))
            glpr_table_add(draft, GALLOPER_SECTION_VERBS,
                           (glpr_table_line){.text = glpr_command_at(i)->name});
    for (galloper_verb verb = 1; galloper_name(GALLOPER_NAMES_VERB, verb); verb++)
        if (glpr_is_umpires(verb) && !is_for_corrections(verb) && !glpr_is_seat(&draft->next))
            glpr_table_add(draft, GALLOPER_SECTION_VERBS,
                           (glpr_table_line){.text = galloper_name(GALLOPER_NAMES_VERB, verb)});
}

static bool answers_question(const glpr_table_draft *draft, galloper_verb verb)
{
    const galloper_wait wait = glpr_prompt_asked(&draft->next).wait;
    const glpr_menu *menu = &draft->last->reply.menu;
    for (int32_t i = 0; i < menu->count && wait == GALLOPER_WAIT_CHOICE; i++)
        if (menu->items[i].step.verb == verb)
            return true;
    if (verb == GALLOPER_VERB_NEXT)
        return wait == GALLOPER_WAIT_NEXT;
    return verb == GALLOPER_VERB_ROLL && (wait == GALLOPER_WAIT_DICE || wait == GALLOPER_WAIT_CHIT);
}

/* A whole word comes first, and then one that is likely now. */
static void offer_word(glpr_guess *guess, const char *name, int32_t thing, bool is_likely)
{
    const bool is_whole = glpr_same(glpr_peek(guess->in), name);
    glpr_guess_offer(guess, name, (glpr_candidate){thing, name, NULL},
                     is_whole ? 0 : GLPR_RANK_STEP * (2 - is_likely));
}

static glpr_guess guess_first_word(glpr_reader *in)
{
    const glpr_table_draft *draft = in->draft;
    const bool is_one_letter = strlen(glpr_peek(in)) == 1;
    const bool is_action = glpr_prompt_asked(&draft->next).reason == GALLOPER_REASON_ACTION;
    glpr_guess guess = glpr_guess_at(in, 1);
    const char *name = NULL;
    for (galloper_verb verb = 1; (name = galloper_name(GALLOPER_NAMES_VERB, verb)); verb++)
        if (!is_for_corrections(verb) && (!is_one_letter || verb != GALLOPER_VERB_DONE))
            offer_word(&guess, name, verb, answers_question(draft, verb));
    const glpr_table_command *command = NULL;
    for (int32_t i = 0; (command = glpr_command_at(i)); i++)
        if (!is_one_letter || !(command->traits & GLPR_DRASTIC))
            offer_word(&guess, command->name, FIRST_COMMAND - i,
                       is_action && command->traits & GLPR_FOR_ACTION);
    return guess;
}

static galloper_status out_of_turn(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    return GLPR_DECLINE(draft, "`%.20s` is no answer now. %s", in->words.items[0].text,
                        glpr_question_seen(draft->pool, &draft->next, glpr_seen(draft)));
}

static galloper_status take_objective(glpr_reader *in)
{
    galloper_step step = {.verb = GALLOPER_VERB_OBJECTIVE};
    GLPR_TRY(glpr_read_objective(in, &step.value));
    GLPR_TRY(glpr_read_end(in));
    glpr_answer_note(in->draft, glpr_step_line(in->draft->pool, in->draft->game, &step), 0);
    return glpr_table_apply(in->draft, &step);
}

static galloper_status take_verb(glpr_reader *in, galloper_verb verb)
{
    glpr_table_draft *draft = in->draft;
    const galloper_prompt prompt = glpr_prompt_asked(&draft->next);
    if (glpr_is_umpires(verb))
        return glpr_take_umpires(in, verb);
    if (glpr_is_action(verb)) {
        const galloper_status status =
            prompt.reason == GALLOPER_REASON_ACTION ? glpr_take_actions(in, verb) : out_of_turn(in);
        if (status > 0 && verb == GALLOPER_VERB_SAVE && !draft->next.is_seated)
            glpr_error_prefix(&draft->error, "to save the game, use `write FILE`; ");
        return status;
    }
    if (verb == GALLOPER_VERB_DICE || verb == GALLOPER_VERB_DISTANCE) {
        const galloper_wait wait =
            verb == GALLOPER_VERB_DICE ? GALLOPER_WAIT_DICE : GALLOPER_WAIT_DISTANCE;
        return prompt.wait == wait ? glpr_take_figures(in) : out_of_turn(in);
    }
    if (verb == GALLOPER_VERB_CHIT)
        return prompt.wait == GALLOPER_WAIT_CHIT ? glpr_take_chits(in) : out_of_turn(in);
    if (!answers_question(draft, verb) && prompt.wait != GALLOPER_WAIT_OVER)
        return out_of_turn(in);
    if (verb == GALLOPER_VERB_OBJECTIVE)
        return take_objective(in);
    GLPR_TRY(glpr_read_end(in));
    if (verb == GALLOPER_VERB_NEXT && prompt.wait == GALLOPER_WAIT_NEXT &&
        glpr_is_seat(&draft->next))
        return glpr_take_seats_next(draft);
    glpr_answer_note(draft, galloper_name(GALLOPER_NAMES_VERB, verb),
                     verb == GALLOPER_VERB_ROLL ? prompt.wait : 0);
    return glpr_table_apply(draft, &(galloper_step){.verb = verb});
}

static galloper_status take_first_word(glpr_reader *in, glpr_guess *guess)
{
    glpr_table_draft *draft = in->draft;
    int32_t thing = 0;
    GLPR_TRY(glpr_guess_settle(guess, &thing));
    /* A comma or a colon after a verb ends nothing, unless the verb is a whole choice. */
    if (in->words.items[0].mark == ':')
        in->words.items[0].mark = 0;
    if (thing > 0)
        return take_verb(in, thing);
    const glpr_table_command *command = glpr_command_at(FIRST_COMMAND - thing);
    if (glpr_is_barred(&draft->next, command->traits))
        return glpr_refuse_player(draft, command->name);
    if (glpr_prompt_asked(&draft->next).wait == GALLOPER_WAIT_OTHER_SIDE &&
        !(command->traits & (GLPR_ANY_TIME | GLPR_AHEAD)))
        return out_of_turn(in);
    if (command->traits & GLPR_ALONE)
        GLPR_TRY(glpr_read_end(in));
    draft->hides_menu = command->traits & GLPR_LOOKS;
    return command->run(in);
}

/* Whether the line begins with a name, and goes on with a colon or with news of him. */
static bool is_about_piece(const glpr_reader *in)
{
    glpr_reader ahead = *in;
    ahead.at = glpr_guess_piece(&ahead, GLPR_ANY_PIECE).words;
    return ahead.at && (ahead.words.items[ahead.at - 1].mark == ':' || glpr_read_news(&ahead));
}

static galloper_status take_about_piece(glpr_reader *in)
{
    int32_t piece = 0;
    GLPR_TRY(glpr_read_piece(in, GLPR_ANY_PIECE, &piece));
    if (in->words.items[in->at - 1].mark == ':')
        return glpr_take_turn(in, piece);
    return glpr_take_news(in, glpr_read_news(in), piece);
}

/* Whether the line is a side, spelt out, and a colon. */
static bool is_withdrawal(glpr_reader *in)
{
    const glpr_guess side = glpr_guess_side(in);
    return side.words == in->words.count && side.rank == 0 &&
           in->words.items[side.words - 1].mark == ':';
}

static bool is_objective(glpr_reader *in)
{
    return glpr_prompt_asked(&in->draft->next).reason == GALLOPER_REASON_OBJECTIVE &&
           strlen(in->line) > 2 && glpr_guess_objective(in).words == in->words.count;
}

static galloper_status take_numbers(glpr_reader *in)
{
    const galloper_wait wait = glpr_prompt_asked(&in->draft->next).wait;
    if (wait == GALLOPER_WAIT_DICE || wait == GALLOPER_WAIT_DISTANCE)
        return glpr_take_figures(in);
    return wait == GALLOPER_WAIT_CHOICE ? glpr_take_numbers(in) : out_of_turn(in);
}

/* Only what the outgoing player may still want comes between him and the hand-over. */
static galloper_status take_before_hand_over(glpr_reader *in, glpr_guess *first)
{
    const int32_t thing = first->best.count == 1 ? first->best.items[0].thing : 0;
    const glpr_table_command *command = thing < 0 ? glpr_command_at(FIRST_COMMAND - thing) : NULL;
    if (command && command->traits & (in->draft->next.is_blank ? GLPR_WHEN_BLANK : GLPR_ANY_TIME))
        return take_first_word(in, first);
    return GLPR_DECLINE(in->draft,
                        "the screen is to be handed over first; an empty line does that");
}

/* Whether a line is a step just as a menu or a save would write it. */
static bool is_exact_step(glpr_table_draft *draft, const char *line)
{
    const galloper_game *seen = glpr_seen(draft);
    galloper_step step;
    return !galloper_game_step_parse(seen, line, &step, NULL) &&
           strcmp(glpr_step_line(draft->pool, seen, &step), line) == 0;
}

static galloper_status obey(glpr_table_draft *draft, const char *line)
{
    glpr_reader in = glpr_reader_of(draft, strcmp(line, "?") == 0 ? "help" : line);
    if (glpr_is_read(&in))
        return GALLOPER_OK;
    /* Or else `order guard horse` could not reach Horse, where there is a Guard Horse too. */
    if (in.words.count > 2 && is_exact_step(draft, line))
        in.most_words = 1;
    const char *word = glpr_peek(&in);
    glpr_guess first = guess_first_word(&in);
    const bool is_whole_word = first.words && first.rank == 0;
    if (glpr_side_awaited(&draft->next) != GALLOPER_NONE)
        return take_before_hand_over(&in, &first);

    if (is_withdrawal(&in))
        return glpr_take_withdrawal(&in);
    if (glpr_prompt_asked(&draft->next).wait == GALLOPER_WAIT_CHIT && glpr_is_chits(&in))
        return glpr_take_chits(&in);
    if ((!is_whole_word || in.words.items[0].mark == ':') && is_about_piece(&in))
        return take_about_piece(&in);
    if (!is_whole_word && !glpr_unsigned_parse(line, &(uint64_t){0}) && is_objective(&in))
        return take_objective(&in);
    if (glpr_is_digit(*word) || *word == '.')
        return take_numbers(&in);
    if (!is_whole_word && has_bag(draft->game) && glpr_is_chits(&in) &&
        (draft->next.options.real_chits || first.rank > GLPR_RANK_STEP * 2))
        return out_of_turn(&in);
    if (first.words)
        return take_first_word(&in, &first);
    return GLPR_MISREAD(draft, "\"%.40s\" is no answer here; `help` lists them", word);
}

/* The option that a line picks, by its number or its label; or NULL. */
static const glpr_choice *option_picked(glpr_table_draft *draft, const glpr_menu *options,
                                        const char *line)
{
    uint64_t number = 0;
    if (glpr_unsigned_parse(line, &number))
        return glpr_within((int64_t)number, 1, options->count) ? &options->items[number - 1] : NULL;
    glpr_reader in = glpr_reader_of(draft, line);
    glpr_guess guess = glpr_guess_at(&in, in.words.count);
    for (int32_t i = 0; i < options->count; i++)
        glpr_guess_offer_name(&guess, options->items[i].label, (glpr_candidate){.thing = i}, 0);
    const bool is_clear = guess.best.count == 1 && guess.words == in.words.count;
    return is_clear ? &options->items[guess.best.items[0].thing] : NULL;
}

/* The command that a line begins with; or NULL. A capital keeps a name such as Pass from being one.
 */
static const glpr_table_command *command_spelt_out(const glpr_reader *in)
{
    for (int32_t i = 0; glpr_command_at(i); i++)
        if (strcmp(glpr_peek(in), glpr_command_at(i)->name) == 0)
            return glpr_command_at(i);
    return NULL;
}

/* Whether he has gone on to something else. */
static bool is_new_command(const glpr_reader in)
{
    const char *word = glpr_peek(&in);
    const char *name = NULL;
    if (command_spelt_out(&in))
        return true;
    for (galloper_verb verb = 1; (name = galloper_name(GALLOPER_NAMES_VERB, verb)); verb++)
        if (strcmp(word, name) == 0)
            return (glpr_is_umpires(verb) && !is_for_corrections(verb)) || glpr_is_action(verb);
    return strcmp(in.line, "?") == 0 || is_about_piece(&in);
}

/* An empty line lets the table's question drop, and any other that does not answer it is obeyed. */
static galloper_status take_reply(glpr_table_draft *draft, const glpr_own_question *asked,
                                  const char *line)
{
    const glpr_reader in = glpr_reader_of(draft, line);
    const glpr_table_command *command = command_spelt_out(&in);
    if (command && command->traits & GLPR_ASIDE)
        return obey(draft, line);
    *glpr_question_in_hand(&draft->next) = (glpr_own_question){0};
    if (asked->asking == GLPR_ASKING_HAND_OVER && !*line) {
        glpr_hand_over(draft);
        return GALLOPER_OK;
    }

    const bool is_rest = asked->asking == GLPR_ASKING_TEXT && *line && !is_new_command(in);
    const glpr_choice *option = option_picked(draft, &asked->options, line);
    draft->is_late = (is_rest || option) && asked->steps != draft->game->state.steps;
    draft->sure = option && asked->asking == GLPR_ASKING_CONFIRM;
    if (is_rest)
        return obey(draft, glpr_pool_format(draft->pool, "%s %s", asked->start, line));
    if (asked->asking == GLPR_ASKING_PLAYERS)
        return option ? glpr_take_players(draft, (int32_t)(option - asked->options.items))
                      : GLPR_DECLINE(draft, "say first how the game is played, by its number");
    if (!option && asked->options.count && glpr_is_digit(*line))
        return GLPR_MISREAD(draft, "there is no choice %.20s", line);
    return obey(draft, option ? option->line : line);
}

galloper_status glpr_line_take(glpr_table_draft *draft, const char *line)
{
    const glpr_reply *last = &draft->last->reply;
    line = glpr_skip_spaces(line);
    line = glpr_pool_format(draft->pool, "%.*s", (int)glpr_trimmed_size(line), line);
    if (last->asked.asking)
        GLPR_TRY(take_reply(draft, &last->asked, line));
    else
        GLPR_TRY(obey(draft, *line || !last->usual ? line : last->usual));
    GLPR_TRY(glpr_autoplay_run(draft));
    if (glpr_is_seat(&draft->next) && glpr_is_correcting(&draft->next) &&
        !glpr_is_correcting(draft->last))
        return glpr_refuse_player(draft, "a correction that raises new questions");
    if (draft->last->is_revealed && (draft->kept < draft->last->game->state.steps ||
                                     galloper_game_wait(draft->game) != GALLOPER_WAIT_OVER))
        return GLPR_DECLINE(draft, "the secrets have been shown, so the game has ended for good");
    return GALLOPER_OK;
}
