#include "table/read/actions.h"

#include "base/number.h"
#include "base/words.h"
#include "table/part.h"
#include "table/queue/due.h"
#include "table/queue/queue.h"
#include "table/seats.h"
#include "table/secrets.h"
#include "table/steps/answers.h"

static const galloper_verb actions[] = {GALLOPER_VERB_SAVE, GALLOPER_VERB_MOVE, GALLOPER_VERB_SEND,
                                        GALLOPER_VERB_ORDER, GALLOPER_VERB_DIVISION};

bool glpr_is_action(galloper_verb verb)
{
    for (int32_t i = 0; i < GLPR_COUNT(actions); i++)
        if (actions[i] == verb)
            return true;
    return false;
}

static bool is_dispatch(galloper_verb verb)
{
    return verb == GALLOPER_VERB_SEND || verb == GALLOPER_VERB_ORDER;
}

glpr_plan glpr_plan_for_question(glpr_reader *in)
{
    const galloper_prompt prompt = glpr_prompt_asked(&in->draft->next);
    return (glpr_plan){in, prompt.side, prompt.who, {0}};
}

void glpr_plan_step(glpr_plan *made, galloper_step step)
{
    glpr_table_draft *draft = made->in->draft;
    const bool is_named = glpr_is_action(step.verb);
    GLPR_APPEND(draft->pool, made->choices,
                glpr_queued_choice(draft->game, is_named ? step.piece : made->officer, step));
}

/* The general is left out: he is the only one on the menu who could do it. */
static galloper_status find_only_general(const glpr_plan *made, galloper_step *step)
{
    glpr_table_draft *draft = made->in->draft;
    const glpr_menu *menu = &draft->last->reply.menu;
    const char *verb = galloper_name(GALLOPER_NAMES_VERB, step->verb);
    step->piece = made->officer;
    for (int32_t i = 0; i < menu->count && made->officer == GALLOPER_NONE; i++) {
        const galloper_step *each = &menu->items[i].step;
        if (each->verb != step->verb)
            continue;
        if (step->piece != GALLOPER_NONE && step->piece != each->piece)
            return GLPR_MISREAD(draft, "say which general, as in `%s %s%s`", verb,
                                piece_id(draft->game, step->piece),
                                step->verb == GALLOPER_VERB_DIVISION ? " KIND" : "");
        step->piece = each->piece;
    }
    return step->piece == GALLOPER_NONE ? GLPR_DECLINE(draft, "no general can `%s` now", verb)
                                        : GALLOPER_OK;
}

/* Whether the next word is a general, and not a division's order or the place that he moves to. */
static bool names_general(const glpr_reader *in, galloper_verb verb)
{
    const int32_t words = glpr_words_before_pause(in);
    if (words == 0)
        return false;
    if (verb == GALLOPER_VERB_DIVISION)
        return words > 1;
    return verb != GALLOPER_VERB_MOVE ||
           glpr_find_known(in->draft, glpr_peek(in)) != GALLOPER_NONE ||
           galloper_length_parse(glpr_peek(in), GALLOPER_CM, &(galloper_length){0}, NULL);
}

static galloper_status read_own_action(const glpr_plan *made, glpr_queued *item)
{
    glpr_reader *in = made->in;
    galloper_step *step = &item->step;
    GLPR_TRY(names_general(in, step->verb)
                 ? glpr_read_piece(in, (glpr_sought){made->side, GALLOPER_NONE}, &step->piece)
                 : find_only_general(made, step));
    if (step->verb == GALLOPER_VERB_DIVISION)
        return glpr_read_listed(in, &in->draft->game->rules->division.orders, "division.orders",
                                &step->value);
    item->places = step->verb == GALLOPER_VERB_MOVE && !glpr_is_at_pause(in);
    if (!item->places)
        return GALLOPER_OK;
    GLPR_TRY(glpr_require_umpire(in->draft, "saying where he goes"));
    return glpr_read_point(in, &step->place);
}

/* `send` and `order` may leave out the officer, and a `send` may add what the ADC carries. */
static galloper_status read_dispatch(const glpr_plan *made, glpr_queued *item)
{
    glpr_reader *in = made->in;
    galloper_step *step = &item->step;
    GLPR_TRY(glpr_read_piece(in, (glpr_sought){made->side, made->officer}, &step->target));
    const galloper_game *game = in->draft->game;
    step->piece = made->officer != GALLOPER_NONE ? made->officer : commander_of(game, step->target);
    const glpr_table_part *part = part_of(game);
    const bool may_carry = step->verb == GALLOPER_VERB_SEND && part->read_message;
    if (!glpr_is_at_pause(in) && (!may_carry || part->names_target(in, step->target))) {
        step->piece = step->target;
        GLPR_TRY(glpr_read_piece(in, (glpr_sought){made->side, step->piece}, &step->target));
    }
    if (step->piece == GALLOPER_NONE)
        return GLPR_MISREAD(in->draft, "%s is the commander-in-chief; say who is to hear from him",
                            glpr_title_seen(in->draft, step->target));
    return may_carry && !glpr_is_at_pause(in) ? part->read_message(in, item) : GALLOPER_OK;
}

static galloper_status read_action(glpr_plan *made, galloper_verb verb)
{
    glpr_table_draft *draft = made->in->draft;
    glpr_queued read = {.step.verb = verb};
    GLPR_TRY(is_dispatch(verb) ? read_dispatch(made, &read) : read_own_action(made, &read));
    if (side_of(draft->game, read.step.piece) != made->side)
        return GLPR_DECLINE(draft, "this is for %s, and %s is on the other side",
                            side_name(draft->game, made->side),
                            glpr_title_seen(draft, read.step.piece));
    glpr_queued item = glpr_queued_choice(draft->game, read.step.piece, read.step);
    item.on_arrival = read.on_arrival;
    item.places = read.places;
    GLPR_APPEND(draft->pool, made->choices, item);
    return glpr_is_at_pause(made->in) ? GALLOPER_OK : glpr_read_end(made->in);
}

/*
 * Leaves the verb as it is if the next word is a name, as in `order kempt, pack`. Only a verb that
 * needs a name carries on so, since any other would repeat for ever without reading a word.
 */
static galloper_status read_verb(glpr_reader *in, galloper_verb *verb)
{
    if (!is_dispatch(*verb))
        *verb = 0;
    glpr_guess guess = glpr_guess_at(in, 1);
    for (int32_t i = 0; i < GLPR_COUNT(actions); i++) {
        const char *name = galloper_name(GALLOPER_NAMES_VERB, actions[i]);
        glpr_guess_offer(&guess, name, (glpr_candidate){actions[i], name, NULL}, 0);
    }
    if (guess.words && (!*verb || guess.rank == 0 || !glpr_guess_piece(in, GLPR_ANY_PIECE).words))
        return glpr_guess_settle(&guess, verb);
    return *verb ? GALLOPER_OK
                 : GLPR_MISREAD(in->draft, "say what he does: order, send, division, move or save");
}

static void plan_steps(glpr_plan *made, glpr_steps steps)
{
    for (int32_t i = 0; i < steps.count; i++)
        glpr_plan_step(made, steps.items[i]);
}

galloper_status glpr_plan_read(glpr_plan *made, galloper_verb verb, bool is_whole_turn)
{
    glpr_reader *in = made->in;
    const glpr_table_part *part = part_of(in->draft->game);
    while (!glpr_is_read(in)) {
        if (is_whole_turn && (glpr_read_phrase(in, "pass") || glpr_read_phrase(in, "done")))
            return glpr_read_end(in);
        if (is_whole_turn && part->all_for_turn &&
            (glpr_read_phrase(in, "all") || glpr_read_phrase(in, "order all"))) {
            plan_steps(made, part->all_for_turn(in->draft->pool, in->draft->game, made->officer));
            continue;
        }
        GLPR_TRY(read_verb(in, &verb));
        GLPR_TRY(read_action(made, verb));
    }
    return GALLOPER_OK;
}

galloper_status glpr_plan_carry_out(const glpr_plan *made)
{
    glpr_table_draft *draft = made->in->draft;
    const galloper_prompt prompt = prompt_of(draft->game);
    const bool is_asked = prompt.reason == GALLOPER_REASON_ACTION && prompt.side == made->side &&
                          (prompt.who == GALLOPER_NONE || prompt.who == made->officer);
    for (int32_t i = 0; i < made->choices.count; i++) {
        if (i == 0 && is_asked)
            GLPR_TRY(glpr_choice_begin(draft, made->choices.items[i]));
        else
            glpr_queue_add(draft, made->choices.items[i]);
    }
    return GALLOPER_OK;
}

galloper_status glpr_take_actions(glpr_reader *in, galloper_verb verb)
{
    glpr_plan made = glpr_plan_for_question(in);
    GLPR_TRY(read_action(&made, verb));
    GLPR_TRY(glpr_plan_read(&made, verb, false));
    glpr_answer_note(in->draft, in->line, 0);
    return glpr_plan_carry_out(&made);
}

galloper_status glpr_command_all(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    if (!part_of(draft->game)->all_now)
        return GLPR_DECLINE(draft, "`all` has no use in this game");
    glpr_steps choices = {0};
    GLPR_TRY(part_of(draft->game)->all_now(draft, &choices));
    glpr_plan made = glpr_plan_for_question(in);
    plan_steps(&made, choices);
    glpr_answer_note(draft, "all", 0);
    return glpr_plan_carry_out(&made);
}

static galloper_status read_number(glpr_reader *in, const glpr_choice **choice)
{
    const glpr_menu *menu = &in->draft->last->reply.menu;
    const char *word = glpr_read_word(in);
    uint64_t number = 0;
    for (int32_t i = 0; i < menu->count && glpr_unsigned_parse(word, &number); i++) {
        *choice = &menu->items[i];
        if ((uint64_t)(*choice)->number == number)
            return GALLOPER_OK;
    }
    return GLPR_MISREAD(in->draft, "there is no choice %.20s", word);
}

galloper_status glpr_take_numbers(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    glpr_plan made = glpr_plan_for_question(in);
    const bool is_action = prompt_of(draft->game).reason == GALLOPER_REASON_ACTION;
    const glpr_choice *choice = NULL;
    const char *lines = "";
    do {
        if (choice && !is_action)
            return GLPR_MISREAD(draft, "this question takes one choice");
        GLPR_TRY(read_number(in, &choice));
        lines = glpr_pool_join(draft->pool, lines, ", ", choice->line);
        glpr_plan_step(&made, choice->step);
    } while (!glpr_is_read(in));
    glpr_answer_note(draft, lines, 0);
    return is_action ? glpr_plan_carry_out(&made) : glpr_table_apply(draft, &choice->step);
}
