#include "table/menu.h"

#include "table/status.h"
#include "table/wishes.h"

#include <string.h>

enum {
    LONGEST_UNFOLDED = 16,
    FOLDED_WIDTH = 72, /* which leaves room for the gaps on a line of 80 */
    ROOM_FOR_SENDS = 12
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

/* The numbers are in the last moment's pool, which will not outlast the next line. */
static void carry_numbers(glpr_table_draft *draft, const galloper_prompt *prompt)
{
    glpr_numbering *given = &draft->next.numbering;
    const bool is_action = prompt->reason == GALLOPER_REASON_ACTION;
    if (given->turn != prompt->turn || (is_action && given->who != prompt->who))
        *given = (glpr_numbering){.turn = prompt->turn, .who = prompt->who};
    if (!given->numbers && !is_action)
        return;
    const int32_t count = SLOTS * pieces_of(draft->game);
    int32_t *numbers = glpr_pool_zeros(draft->pool, count);
    if (numbers && given->numbers)
        memcpy(numbers, given->numbers, (size_t)count * sizeof *numbers);
    given->numbers = numbers;
}

static int32_t number_for(glpr_table_draft *draft, const galloper_prompt *prompt,
                          const galloper_step *step)
{
    glpr_numbering *given = &draft->next.numbering;
    if (prompt->reason != GALLOPER_REASON_ACTION || !given->numbers)
        return step->verb == GALLOPER_VERB_OBJECTIVE ? step->value : draft->next.menu.count + 1;
    const galloper_rules *rules = rules_of(draft->game);
    const glpr_list *words =
        step->verb == GALLOPER_VERB_DIVISION ? &rules->division.orders : &rules->ladder;
    int32_t *first = &given->numbers[slot_of(draft->game, step)];
    if (!*first) {
        *first = given->used[prompt->side] + 1;
        given->used[prompt->side] += step->value ? words->count : 1;
    }
    return *first + (step->value ? step->value - 1 : 0);
}

/* A choice without the words that its heading or the question has said. */
static const char *label_of(glpr_pool *pool, const galloper_game *game, const galloper_step *step)
{
    const char *verb = galloper_name(GALLOPER_NAMES_VERB, step->verb);
    if (step->verb == GALLOPER_VERB_DIVISION)
        return glpr_pool_format(pool, "%s %s", verb, division_word(game, step->value));
    if (step->verb == GALLOPER_VERB_OBJECTIVE) {
        const char *name = objective_name(game, step->value);
        return *name ? name : glpr_pool_format(pool, "%s %d", verb, step->value);
    }
    if (step->verb != GALLOPER_VERB_SEND && step->verb != GALLOPER_VERB_ORDER)
        return verb;
    if (step->value)
        return order_word(game, step->value);
    const bool is_marked =
        manner_of(game)->has_pips && glpr_is_lacking(game, step->piece, step->target);
    return glpr_pool_format(pool, "%s %s%s", verb, piece_id(game, step->target),
                            is_marked ? "*" : "");
}

static glpr_steps steps_on_offer(glpr_table_draft *draft)
{
    if (!is_chit_in_hand(draft->game))
        return glpr_choices_of(draft->pool, draft->game);
    galloper_game *probe = NULL;
    if (glpr_table_check(draft, glpr_after_saving_up(draft->game, GALLOPER_NONE, &probe)))
        return (glpr_steps){0};
    const glpr_steps steps = glpr_choices_of(draft->pool, probe);
    galloper_game_free(probe);
    return steps;
}

void glpr_menu_gather(glpr_table_draft *draft)
{
    const galloper_game *game = draft->game;
    const galloper_prompt prompt = prompt_of(game);
    carry_numbers(draft, &prompt);
    if (prompt.wait != GALLOPER_WAIT_CHOICE || draft->next.query.asking == GLPR_ASKING_HAND_OVER)
        return;
    const bool by_general = is_chit_in_hand(game);
    const glpr_steps steps = steps_on_offer(draft);
    for (int32_t i = 0; i < steps.count; i++) {
        const galloper_step *step = &steps.items[i];
        if (by_general && glpr_sits_out(&draft->next, prompt.side, step->piece))
            continue;
        const bool by_target = step->verb == GALLOPER_VERB_SEND && step->value;
        const int32_t target = by_target ? step->target : GALLOPER_NONE;
        const glpr_choice choice = {
            .line = glpr_step_line(draft->pool, game, step),
            .label = label_of(draft->pool, game, step),
            .number = number_for(draft, &prompt, step),
            .group = by_general ? step->piece : target,
            .step = *step,
        };
        GLPR_APPEND(draft->pool, draft->next.menu, choice);
    }
}

const char *glpr_group_summary(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    if (manner_of(game)->has_ladder)
        return glpr_order_summary(pool, game, piece);
    const int32_t points = piece_get(game, piece, GALLOPER_ATTRIBUTE_POINTS);
    const char *chits = glpr_pool_counted(pool, chits_left_to(game, piece), "chit");
    return points ? glpr_pool_format(pool, "%s, %d saved", chits, points) : chits;
}

/* As many of the pieces that a verb can name as fit before column `end`, and a count of the rest.
 */
static void put_targets(glpr_text *text, const galloper_game *game, const glpr_menu *group,
                        galloper_verb verb, size_t end)
{
    int32_t found = 0;
    int32_t left_out = 0;
    for (int32_t i = 0; i < group->count; i++) {
        if (group->items[i].step.verb != verb)
            continue;
        if (!found++)
            glpr_put_format(text, "\t%s", galloper_name(GALLOPER_NAMES_VERB, verb));
        const char *id = piece_id(game, group->items[i].step.target);
        if (left_out || text->length + strlen(id) + strlen(" +10") > end)
            left_out++;
        else
            glpr_put_format(text, " %s", id);
    }
    if (left_out)
        glpr_put_format(text, left_out == found ? " (%d)" : " +%d", left_out);
}

static void lay_out_group(glpr_table_draft *draft, const glpr_menu *group, bool folds)
{
    const galloper_game *game = draft->game;
    const int32_t piece = group->items[0].group;
    glpr_text text = GLPR_TEXT_ON_HEAP;
    if (piece != GALLOPER_NONE)
        glpr_put_format(&text, "%s%s (%s):", manner_of(game)->has_ladder ? "to " : "",
                        piece_id(game, piece), glpr_group_summary(draft->pool, game, piece));
    if (!folds) {
        for (int32_t i = 0; i < group->count; i++)
            glpr_put_format(&text, "\t%d) %s", group->items[i].number, group->items[i].label);
    } else if (manner_of(game)->has_ladder) {
        const glpr_choice *last = &group->items[group->count - 1];
        glpr_put_format(&text, "\t%d) %s\tto\t%d) %s", group->items[0].number,
                        group->items[0].label, last->number, last->label);
    } else {
        const size_t bare = text.length;
        put_targets(&text, game, group, GALLOPER_VERB_ORDER, FOLDED_WIDTH - ROOM_FOR_SENDS);
        put_targets(&text, game, group, GALLOPER_VERB_SEND, FOLDED_WIDTH);
        glpr_put(&text, text.length == bare ? "\tsave\tmove" : "");
    }
    glpr_table_add(
        draft, GALLOPER_SECTION_MENU,
        (glpr_table_line){.text = glpr_pool_adopt(draft->pool, &text), .look = GALLOPER_LOOK_LIST});
}

bool glpr_menu_lay_out(glpr_table_draft *draft)
{
    const glpr_menu *menu = &draft->next.offered;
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
