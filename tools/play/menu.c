#include "play/menu.h"

#include "cli/terminal.h"
#include "play/advice.h"
#include "play/status.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_chit_in_hand(const match *played)
{
    return !played->tricorne && match_prompt(played).reason == GALLOPER_REASON_ACTION;
}

/* Adds a general's choices to a menu that is on the heap. */
static void add_choices_of(const match *played, int32_t general, step_list *menu)
{
    const size_t mark = text_mark();
    const match probe = after_saving_up(played, general);
    const step_list later = match_choices(&probe);
    galloper_game_free(probe.game);
    menu->steps =
        resize(menu->steps, (size_t)menu->count + (size_t)later.count, sizeof *menu->steps);
    for (int32_t i = 0; i < later.count; i++)
        if (later.steps[i].piece == general)
            menu->steps[menu->count++] = later.steps[i];
    text_release(mark);
}

step_list menu_of(const match *played, const aide *helper)
{
    const step_list legal = match_choices(played);
    if (!is_chit_in_hand(played))
        return legal;

    step_list gathered = {0};
    const int32_t side = match_prompt(played).side;
    for (int32_t i = 0; i < legal.count; i++)
        if (legal.steps[i].verb == GALLOPER_VERB_SAVE &&
            !aide_sits_out(helper, side, legal.steps[i].piece))
            add_choices_of(played, legal.steps[i].piece, &gathered);

    step_list menu = {pooled_array((size_t)gathered.count, sizeof *menu.steps), gathered.count};
    for (int32_t i = 0; i < menu.count; i++)
        menu.steps[i] = gathered.steps[i];
    free(gathered.steps);
    return menu;
}

int32_t menu_number(const step_list *menu, int32_t index)
{
    return menu->steps[index].verb == GALLOPER_VERB_OBJECTIVE ? menu->steps[index].value
                                                              : index + 1;
}

const char *menu_default(const match *played, const step_list *menu)
{
    const galloper_prompt prompt = match_prompt(played);
    if (prompt.wait == GALLOPER_WAIT_OVER)
        return "quit";
    if (prompt.wait == GALLOPER_WAIT_NEXT)
        return "next";
    if (prompt.wait == GALLOPER_WAIT_DICE || prompt.wait == GALLOPER_WAIT_CHIT)
        return played->seeded ? "roll" : NULL;
    if (prompt.reason != GALLOPER_REASON_ACTION)
        return NULL;
    if (played->tricorne)
        return is_passing_on(played) && count_lacking_order(played, prompt.who) ? NULL : "done";
    for (int32_t i = 0; i < menu->count; i++)
        if (menu->steps[i].verb != GALLOPER_VERB_SAVE && menu->steps[i].verb != GALLOPER_VERB_MOVE)
            return NULL;
    return "pass";
}

/* Choices are grouped by the general who would take the chit, or by the piece to be ordered. */
static int32_t group_of(const match *played, const galloper_step *step)
{
    if (is_chit_in_hand(played))
        return step->piece;
    return step->verb == GALLOPER_VERB_SEND && step->value ? step->target : GALLOPER_NONE;
}

static const char *heading_of(const match *played, int32_t piece)
{
    if (piece == GALLOPER_NONE)
        return "";
    if (played->tricorne)
        return text_format("  to %s (%s):", styled(STYLE_BOLD, piece_id(played, piece)),
                           order_summary(played, piece));
    const int32_t points = piece_get(played, piece, GALLOPER_ATTRIBUTE_POINTS);
    const int32_t left = piece_get(played, piece, GALLOPER_ATTRIBUTE_ALLOWANCE) -
                         piece_get(played, piece, GALLOPER_ATTRIBUTE_CHITS);
    return text_format("  %s (%s%s):", styled(STYLE_BOLD, piece_id(played, piece)),
                       counted(left, "chit"), points ? text_format(", %d saved", points) : "");
}

/* A choice without the words that its heading or the question has said. */
static const char *label_of(const match *played, const galloper_step *step)
{
    const char *verb = galloper_name(GALLOPER_NAMES_VERB, step->verb);
    switch (step->verb) {
    case GALLOPER_VERB_SEND:
    case GALLOPER_VERB_ORDER:
        if (step->value)
            return order_word(played, step->value);
        if (played->tricorne && lacks_order(played, step->target))
            return text_format("%s %s*", verb, piece_id(played, step->target));
        return text_format("%s %s", verb, piece_id(played, step->target));
    case GALLOPER_VERB_DIVISION:
        return text_format("%s %s", verb, division_word(played, step->value));
    case GALLOPER_VERB_OBJECTIVE: {
        const char *name =
            scenario_text(played->scenario, GALLOPER_PART_OBJECTIVE, step->value, "name");
        return *name ? name : text_format("%s %d", verb, step->value);
    }
    default:
        return verb;
    }
}

static void print_choices(const match *played, const step_list *menu)
{
    for (int32_t i = 0; i < menu->count;) {
        const int32_t group = group_of(played, &menu->steps[i]);
        const char *heading = heading_of(played, group);
        flow choices = flow_begin(heading, 2, *heading ? 6 : 2);
        for (const int32_t first = i; i < menu->count && group_of(played, &menu->steps[i]) == group;
             i++)
            flow_add(&choices,
                     text_format("%s%s %s", i == first && !*heading ? "  " : "",
                                 styled(STYLE_CYAN, text_format("%d)", menu_number(menu, i))),
                                 label_of(played, &menu->steps[i])));
        flow_end();
    }
}

/* How to answer, or what he should know before he does; or NULL. */
static const char *note_for(const match *played, const galloper_prompt *prompt)
{
    if (prompt->wait == GALLOPER_WAIT_CHIT)
        return text_format("Whose is it: %s or %s?", side_id(played, 0), side_id(played, 1));
    if (prompt->reason == GALLOPER_REASON_REROLL) {
        const int32_t lacking = played->tricorne ? count_lacking_order(played, prompt->who) : 0;
        return reroll_advice(played, lacking <= prompt->highest ? lacking : 0);
    }
    if (is_passing_on(played))
        return text_format(
            "His order is \"%s\". * marks those who lack it, and `all` gives it to them.",
            order_word(played, piece_get(played, prompt->who, GALLOPER_ATTRIBUTE_ORDER)));
    return NULL;
}

void menu_print(const match *played, const step_list *menu)
{
    const galloper_prompt prompt = match_prompt(played);
    print_wrapped(STYLE_BOLD, match_question(played));
    const char *note = note_for(played, &prompt);
    if (note)
        print_wrapped(STYLE_PLAIN, note);
    if (prompt.wait == GALLOPER_WAIT_CHOICE)
        print_choices(played, menu);
}
