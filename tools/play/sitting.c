#include "play/sitting.h"

#include "cli/terminal.h"
#include "play/lines.h"

#include <stdlib.h>

/* A change is made on copies, and nothing of it is told until it is saved. */
typedef struct change {
    match played;
    aide helper;
    story told;
} change;

static change change_begin_with(const sitting *table, const wish_list *wishes)
{
    change made = {.played = match_probe(table->played), .helper = table->helper};
    made.helper.wishes = wishes_copy(wishes);
    return made;
}

static change change_begin(const sitting *table)
{
    return change_begin_with(table, &table->helper.wishes);
}

static const char *change_drop(change *made, const char *why)
{
    galloper_game_free(made->played.game);
    free(made->helper.wishes.items);
    story_drop(&made->told);
    return text_clean(why);
}

static const char *change_commit(sitting *table, change *made)
{
    const char *trouble = savefile_write(table->file, made->played.game);
    if (trouble)
        return change_drop(made, text_format("not saved, so not taken: %s", trouble));
    match_adopt(table->played, &made->played);
    free(table->helper.wishes.items);
    table->helper = made->helper;
    story_tell(&made->told, table->played);
    flush_output();
    return NULL;
}

static void drop_milestone(sitting *table)
{
    free(table->milestones[--table->answers].wishes.items);
}

void sitting_close(sitting *table)
{
    while (table->answers)
        drop_milestone(table);
    free(table->milestones);
    free(table->helper.wishes.items);
}

const char *sitting_go_on(sitting *table)
{
    const size_t mark = text_mark();
    while (!aide_must_ask(&table->helper, table->played)) {
        change made = change_begin(table);
        aide_act(&made.helper, &made.played, &made.told);
        const char *trouble = change_commit(table, &made);
        if (trouble)
            return trouble;
        text_release(mark);
    }
    return NULL;
}

/* Commits an answer and all that follows from it. The first `kept` steps were left as they were. */
static const char *conclude(sitting *table, change *made, int32_t kept)
{
    aide_act(&made->helper, &made->played, &made->told);

    const milestone before = {.wishes = wishes_copy(&table->helper.wishes)};
    const bool before_draw = kept < match_prompt(table->played).steps;
    const char *trouble = change_commit(table, made);
    if (trouble) {
        free(before.wishes.items);
        return trouble;
    }
    table->milestones = resize(table->milestones, (size_t)table->answers + 1, sizeof before);
    table->milestones[table->answers++] = before;
    while (table->answers > 1 && table->milestones[table->answers - 2].steps > kept)
        drop_milestone(table);
    table->milestones[table->answers - 1].steps = kept;
    table->milestones[table->answers - 1].before_draw = before_draw;
    return NULL;
}

static bool is_umpires(galloper_verb verb)
{
    return verb >= GALLOPER_VERB_PLACE && verb <= GALLOPER_VERB_CONTACT;
}

/* The place in the log of the draw that gave the chit in hand, or GALLOPER_NONE. */
static int32_t draw_in_hand(const match *played)
{
    const galloper_prompt prompt = match_prompt(played);
    if (played->tricorne || prompt.reason != GALLOPER_REASON_ACTION)
        return GALLOPER_NONE;
    int32_t index = prompt.steps - 1;
    while (is_umpires(match_logged(played, index).verb))
        index--;
    const galloper_verb verb = match_logged(played, index).verb;
    return verb == GALLOPER_VERB_ROLL || verb == GALLOPER_VERB_CHIT ? index : GALLOPER_NONE;
}

/*
 * Chits are drawn for the player, so he never sees the rest before one, which most of the umpire's
 * steps need. The step goes in before the draw; it leaves the bag alone, so the draw is the same.
 */
static bool take_before_draw(const match *original, change *made, const galloper_step *step,
                             int32_t draw, galloper_error *error)
{
    const int32_t steps = match_prompt(original).steps;
    must(galloper_game_undo(made->played.game, steps - draw));
    for (int32_t i = draw + 1; i <= steps; i++) {
        const galloper_step next = i < steps ? match_logged(original, i) : *step;
        if (galloper_game_apply(made->played.game, &next, error))
            return false;
    }
    story_add_events(&made->told, &made->played);
    const galloper_step drawn = match_logged(original, draw);
    must(galloper_game_apply(made->played.game, &drawn, NULL));
    if (galloper_game_event_count(made->played.game) > 1)
        story_add_events(&made->told, &made->played);
    return true;
}

static bool is_shown_moving(const match *played, const answer *given)
{
    return !played->on_map || given->steps[0].verb != GALLOPER_VERB_MOVE ||
           (given->count > 1 && given->steps[1].verb == GALLOPER_VERB_PLACE);
}

const char *sitting_answer(sitting *table, const answer *given)
{
    const galloper_prompt prompt = match_prompt(table->played);
    change made = change_begin(table);
    galloper_error error;
    int32_t kept = prompt.steps;
    for (int32_t i = 0; i < given->count; i++) {
        const wish wanted = {.kind = WISH_STEP,
                             .side = prompt.side,
                             .who = prompt.who,
                             .step = given->steps[i],
                             .objective = given->objective};
        const bool by_umpire = is_umpires(wanted.step.verb);
        if (i > 0 && !by_umpire) {
            aide_wish(&made.helper, wanted);
        } else if (!aide_begin(&made.helper, &made.played, wanted, &made.told, &error)) {
            kept = i == 0 && by_umpire ? draw_in_hand(table->played) : GALLOPER_NONE;
            if (kept == GALLOPER_NONE ||
                !take_before_draw(table->played, &made, &wanted.step, kept, &error))
                return change_drop(&made, error.message);
        }
    }
    if (!is_shown_moving(table->played, given))
        story_add_aside(&made.told, text_format("Say where with `place %s X Y`.",
                                                piece_id(table->played, given->steps[0].piece)));
    return conclude(table, &made, kept);
}

const char *sitting_pass(sitting *table, int32_t side, int32_t who)
{
    change made = change_begin(table);
    aide_wish(&made.helper, (wish){.kind = WISH_SIT_OUT,
                                   .side = side,
                                   .who = who,
                                   .turn = match_prompt(table->played).turn});
    const char *name =
        who == GALLOPER_NONE ? side_name(table->played, side) : piece_name(table->played, who);
    story_add_aside(&made.told, text_format("%s will sit out the rest of the turn.", name));
    return conclude(table, &made, match_prompt(table->played).steps);
}

/* In a game taken up from a save, an answer is any step that the aide would not have taken. */
static bool rewind_to_question(change *made)
{
    const match *played = &made->played;
    for (int32_t index = match_prompt(played).steps - 1; index >= 0; index--) {
        if (match_logged(played, index).verb == GALLOPER_VERB_ROLL)
            continue;
        must(galloper_game_undo(played->game, match_prompt(played).steps - index));
        if (aide_must_ask(&made->helper, played))
            return true;
    }
    return false;
}

const char *sitting_undo(sitting *table)
{
    const int32_t steps = match_prompt(table->played).steps;
    const milestone *last = table->answers ? &table->milestones[table->answers - 1] : NULL;
    change made = change_begin_with(table, last ? &last->wishes : &(wish_list){0});
    if (last)
        must(galloper_game_undo(made.played.game, steps - last->steps));
    else if (!rewind_to_question(&made))
        return change_drop(&made, "there is no answer to take back");

    int32_t rolls = 0;
    must(galloper_game_rolls_in_last(table->played->game, steps - match_prompt(&made.played).steps,
                                     &rolls));
    /* That chit is drawn again at once, and is the same. */
    if (last && last->before_draw && !table->helper.real_chits)
        rolls--;
    const char *seen =
        rolls == 1 ? "a roll or draw that has" : text_format("%d rolls or draws that have", rolls);
    if (rolls && !confirm(text_format("That takes back %s been seen. Undo anyway?", seen)))
        return change_drop(&made, "nothing is undone");

    story_add_aside(&made.told, "The last answer is taken back.");
    const char *trouble = change_commit(table, &made);
    if (!trouble && last)
        drop_milestone(table);
    return trouble;
}
