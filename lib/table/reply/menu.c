#include "table/reply/menu.h"

#include "table/part.h"
#include "table/secrets.h"

#include <string.h>

enum {
    LONGEST_UNFOLDED = 16
};

/* The numbers that are kept for each piece. Where a choice names a word, they run on from there. */
enum {
    SLOT_SAVE,
    SLOT_MOVE,
    SLOT_DIVISION,
    SLOT_ORDER_TO,
    SLOT_SEND_TO,
    SLOT_SEND_DIRECTLY_TO,
    SLOTS
};

_Static_assert((int)SLOTS == (int)GLPR_MENU_SLOTS, "a table's text has so many for each piece");

static int32_t slot_of(const galloper_game *game, const galloper_step *step)
{
    const bool is_own = commander_of(game, step->target) == step->piece;
    if (step->verb == GALLOPER_VERB_SEND)
        return SLOTS * step->target + (is_own ? SLOT_SEND_TO : SLOT_SEND_DIRECTLY_TO);
    if (step->verb == GALLOPER_VERB_ORDER)
        return SLOTS * step->target + SLOT_ORDER_TO;
    if (step->verb == GALLOPER_VERB_DIVISION)
        return SLOTS * step->piece + SLOT_DIVISION;
    return SLOTS * step->piece + (step->verb == GALLOPER_VERB_MOVE ? SLOT_MOVE : SLOT_SAVE);
}

/* The numbers are in the last state's pool, which will not outlast the next line. */
static void carry_numbers(glpr_table_draft *draft, const galloper_prompt *prompt)
{
    glpr_menu_numbers *given = &draft->next.menu_numbers;
    const bool is_action = prompt->reason == GALLOPER_REASON_ACTION;
    if (given->turn != prompt->turn || (is_action && given->who != prompt->who))
        *given = (glpr_menu_numbers){.turn = prompt->turn, .who = prompt->who};
    if (!given->numbers && !is_action)
        return;
    const int32_t count = SLOTS * draft->game->piece_count;
    int32_t *numbers = glpr_pool_zeros(draft->pool, count);
    if (numbers && given->numbers)
        memcpy(numbers, given->numbers, (size_t)count * sizeof *numbers);
    given->numbers = numbers;
}

static int32_t number_for(glpr_table_draft *draft, const galloper_prompt *prompt,
                          const glpr_choice *choice)
{
    const galloper_step *step = &choice->step;
    glpr_menu_numbers *given = &draft->next.menu_numbers;
    int32_t *first = &given->numbers[slot_of(draft->game, step)];
    if (!*first) {
        *first = given->used[prompt->side] + 1;
        given->used[prompt->side] += choice->values ? choice->values : 1;
    }
    return *first + (step->value ? step->value - 1 : 0);
}

glpr_choice glpr_choice_of(glpr_pool *pool, const galloper_game *game, const galloper_step *step)
{
    const char *verb = galloper_name(GALLOPER_NAMES_VERB, step->verb);
    const bool has_target = step->verb == GALLOPER_VERB_SEND || step->verb == GALLOPER_VERB_ORDER;
    return (glpr_choice){
        .line = glpr_step_line(pool, game, step),
        .label = glpr_pool_join(pool, verb, " ", has_target ? piece_id(game, step->target) : ""),
        .group = GALLOPER_NONE,
        .step = *step,
    };
}

glpr_menu glpr_legal_menu(glpr_table_draft *draft)
{
    const glpr_steps steps = glpr_choices_of(draft->pool, draft->game);
    glpr_menu menu = {0};
    for (int32_t i = 0; i < steps.count; i++)
        GLPR_APPEND(draft->pool, menu, glpr_choice_of(draft->pool, draft->game, &steps.items[i]));
    return menu;
}

void glpr_menu_gather(glpr_table_draft *draft)
{
    const galloper_game *game = draft->game;
    const galloper_prompt prompt = prompt_of(game);
    if (draft->next.is_undecided && !draft->next.has_seats) {
        draft->next.menu_numbers = (glpr_menu_numbers){0};
        return;
    }
    carry_numbers(draft, &prompt);
    if (prompt.wait != GALLOPER_WAIT_CHOICE || draft->next.is_undecided ||
        glpr_side_awaited(&draft->next) != GALLOPER_NONE)
        return;
    const glpr_table_part *part = part_of(game);
    glpr_menu *menu = &draft->next.reply.menu;
    *menu = part->list_choices ? part->list_choices(draft) : glpr_legal_menu(draft);
    for (int32_t i = 0; i < menu->count; i++) {
        glpr_choice *choice = &menu->items[i];
        if (prompt.reason == GALLOPER_REASON_ACTION && draft->next.menu_numbers.numbers)
            choice->number = number_for(draft, &prompt, choice);
        else if (!choice->number)
            choice->number = i + 1;
    }
}

static void lay_out_group(glpr_table_draft *draft, const glpr_menu *group, bool folds)
{
    const galloper_game *game = draft->game;
    const int32_t piece = group->items[0].group;
    glpr_text text = GLPR_TEXT_ON_HEAP;
    if (piece != GALLOPER_NONE)
        glpr_put_format(&text, "%s%s (%s):", piece == group->items[0].step.piece ? "" : "to ",
                        piece_id(game, piece),
                        part_of(game)->describe_group(draft->pool, game, piece));
    if (folds)
        part_of(game)->fold_group(&text, game, group);
    for (int32_t i = 0; i < group->count && !folds; i++)
        glpr_put_format(&text, "\t%d) %s", group->items[i].number, group->items[i].label);
    glpr_table_add(
        draft, GALLOPER_SECTION_MENU,
        (glpr_table_line){.text = glpr_pool_adopt(draft->pool, &text), .look = GALLOPER_LOOK_LIST});
}

bool glpr_menu_lay_out(glpr_table_draft *draft)
{
    const glpr_menu *menu = &draft->next.reply.offered;
    bool has_folded = false;
    for (int32_t first = 0, end = 0; first < menu->count; first = end) {
        const int32_t piece = menu->items[first].group;
        while (end < menu->count && menu->items[end].group == piece)
            end++;
        const bool is_wanted =
            draft->unfolds && (draft->unfolded == GALLOPER_NONE || draft->unfolded == piece);
        const bool folds = menu->count > LONGEST_UNFOLDED && piece != GALLOPER_NONE && !is_wanted;
        lay_out_group(draft, &(glpr_menu){menu->items + first, end - first, 0}, folds);
        has_folded |= folds;
    }
    return has_folded;
}
