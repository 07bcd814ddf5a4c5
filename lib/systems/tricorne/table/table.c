/* Tricorne Wars at the table. Most of it turns on who still lacks his officer's order. */
#include "base/number.h"
#include "systems/tricorne/rules/marks.h"
#include "table/json/offers.h"
#include "table/part.h"
#include "table/queue/queue.h"
#include "table/reply/menu.h"
#include "table/reply/odds.h"
#include "table/reply/status.h"
#include "table/seats.h"
#include "table/secrets.h"

static int32_t count_lacking(const galloper_game *game, int32_t officer)
{
    int32_t count = 0;
    GLPR_FOR_OWN(game, officer, own)
        count += glpr_needs_order(game, officer, own);
    return count;
}

/* Whether an officer is being asked how to spend his pips. */
static bool is_passing_on(const galloper_game *game)
{
    const galloper_prompt prompt = prompt_of(game);
    return prompt.reason == GALLOPER_REASON_ACTION && !is_chief(game, prompt.who);
}

/* Whether a choice passes on an officer's order. A commander-in-chief's names an order instead. */
static bool passes_on(const galloper_step *choice)
{
    return (choice->verb == GALLOPER_VERB_ORDER || choice->verb == GALLOPER_VERB_SEND) &&
           !choice->value;
}

static bool meets_need(const galloper_game *game, const galloper_step *choice)
{
    return passes_on(choice) && glpr_needs_order(game, choice->piece, choice->target);
}

/* Short forms */

static bool names_target(glpr_reader *in, int32_t first)
{
    const galloper_game *game = in->draft->game;
    if (glpr_words_before_pause(in) > 1 || is_chief(game, first))
        return true;
    if (glpr_unsigned_parse(glpr_peek(in), &(uint64_t){0}))
        return commander_of(game, glpr_find_known(in->draft, glpr_peek(in))) == first;
    const glpr_guess piece = glpr_guess_piece(in, (glpr_sought){side_of(game, first), first});
    const int32_t asked = glpr_prompt_asked(&in->draft->next).who;
    return asked == first || (piece.words && piece.rank < GLPR_RANK_STEP && !is_chief(game, asked));
}

static galloper_status read_order(glpr_reader *in, glpr_queued *send)
{
    return glpr_read_listed(in, &in->draft->game->rules->ladder, "ladder", &send->step.value);
}

static galloper_status pass_to_all(glpr_table_draft *draft, glpr_steps *choices)
{
    const galloper_game *game = draft->game;
    if (!is_passing_on(game))
        return GLPR_DECLINE(draft, "`all` is for an officer with pips to spend");
    const int32_t pips = glpr_tricorne_at(game, game->state.who)->pips;
    /* Every `order` comes before any `send`. */
    const glpr_steps legal = glpr_choices_of(draft->pool, game);
    for (int32_t i = 0; i < legal.count && choices->count < pips; i++) {
        bool is_wanted = meets_need(game, &legal.items[i]);
        for (int32_t earlier = 0; earlier < choices->count; earlier++)
            is_wanted &= choices->items[earlier].target != legal.items[i].target;
        if (is_wanted)
            GLPR_APPEND(draft->pool, *choices, legal.items[i]);
    }
    return choices->count ? GALLOPER_OK
                          : GLPR_DECLINE(draft, "he can reach nobody who lacks his order");
}

/* Steps that need no player */

/* A commander-in-chief always has something to think about, unless he sits out. */
static bool is_skipped(const glpr_autoplay *now)
{
    const int32_t officer = now->prompt.who;
    return glpr_sits_out(now->state, now->prompt.side, officer) ||
           (!now->state->options.no_skip && !is_chief(now->game, officer) &&
            count_lacking(now->game, officer) == 0);
}

static bool decide(glpr_autoplay *now, galloper_step *step)
{
    const galloper_prompt *prompt = &now->prompt;
    const int32_t queued = glpr_count_queued(now->state, prompt->side, prompt->who);
    if (prompt->reason == GALLOPER_REASON_PIPS) {
        step->verb = GALLOPER_VERB_ROLL;
        return is_skipped(now) && !queued;
    }
    if (prompt->reason == GALLOPER_REASON_ACTION) {
        step->verb = GALLOPER_VERB_DONE;
        return is_skipped(now);
    }
    if (prompt->reason != GALLOPER_REASON_REROLL)
        return false;
    step->verb = GALLOPER_VERB_KEEP;
    if (queued)
        return prompt->result.outcome >= queued;
    return is_skipped(now) || (!now->state->options.no_skip &&
                               prompt->result.outcome >= count_lacking(now->game, prompt->who));
}

/* The menu */

/* A commander-in-chief's choices are grouped by whom they go to. */
static glpr_menu list_choices(glpr_table_draft *draft)
{
    const glpr_menu menu = glpr_legal_menu(draft);
    for (int32_t i = 0; i < menu.count; i++) {
        glpr_choice *choice = &menu.items[i];
        if (meets_need(draft->game, &choice->step)) {
            choice->label = glpr_pool_format(draft->pool, "%s*", choice->label);
        } else if (choice->step.value) {
            choice->label = order_word(draft->game, choice->step.value);
            choice->values = draft->game->rules->ladder.count;
            choice->group = choice->step.target;
        }
    }
    return menu;
}

/* Such as "attack, pending hold". */
static const char *describe_order(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    const int32_t order = piece_get(game, piece, GALLOPER_ATTRIBUTE_ORDER);
    const int32_t written = piece_get(game, piece, GALLOPER_ATTRIBUTE_WRITTEN);
    const int32_t pending = piece_get(game, piece, GALLOPER_ATTRIBUTE_PENDING);
    const char *summary = order ? order_word(game, order) : "";
    if (written && written != order)
        summary = glpr_pool_format(pool, "%s, written %s", summary, order_word(game, written));
    return pending ? glpr_pool_format(pool, "%s, pending %s", summary, order_word(game, pending))
                   : summary;
}

static void fold_group(glpr_text *text, const galloper_game *game, const glpr_menu *group)
{
    (void)game;
    const glpr_choice *first = &group->items[0];
    const glpr_choice *last = &group->items[group->count - 1];
    glpr_put_format(text, "\t%d) %s\tto\t%d) %s", first->number, first->label, last->number,
                    last->label);
}

static glpr_guidance guide(glpr_table_draft *draft)
{
    const galloper_game *game = draft->game;
    const galloper_prompt prompt = prompt_of(game);
    if (prompt.reason == GALLOPER_REASON_REROLL) {
        const int32_t lacking = count_lacking(game, prompt.who);
        return (glpr_guidance){
            .note = glpr_advice_line(draft->pool, game,
                                     lacking <= glpr_most_pips(game->rules) ? lacking : 0)};
    }
    if (!is_passing_on(game))
        return (glpr_guidance){.usual = prompt.reason == GALLOPER_REASON_ACTION ? "done" : NULL};
    const char *order = order_word(game, glpr_tricorne_at(game, prompt.who)->order);
    return (glpr_guidance){
        .usual = count_lacking(game, prompt.who) ? NULL : "done",
        .note = glpr_pool_format(draft->pool, "His order is \"%s\".", order),
        .tip = "* marks those who lack his order, and `all` gives it to them.",
    };
}

static const char *explain_hint(const galloper_game *game, const galloper_step *hint)
{
    if (hint->verb != GALLOPER_VERB_DONE || !is_passing_on(game) ||
        !count_lacking(game, game->state.who))
        return NULL;
    return "Those marked * lack this order, but he cannot reach them, or keeps them to the one "
           "that they started on or had from their chief.";
}

static void put_choice(glpr_json *out, const galloper_game *game, const galloper_step *choice)
{
    if (passes_on(choice))
        glpr_json_switch(out, "lacks_order", meets_need(game, choice));
}

static void put_shortcuts(glpr_json *out, const glpr_table_state *now, const int32_t *can_repeat)
{
    (void)can_repeat;
    bool is_needed = false;
    for (int32_t i = 0; i < now->reply.menu.count; i++)
        is_needed |= meets_need(now->game, &now->reply.menu.items[i].step);
    if (is_needed)
        glpr_json_shortcut(out, "all", "To all who lack it", NULL);
}

/* The story and status */

/* A roll for pips of which none was spent is not worth a sentence of its own. */
static glpr_telling judge_event(glpr_story *story, int32_t index)
{
    const galloper_game *game = story->game;
    if (record_of(game, index++).event.result.request.roll != GALLOPER_ROLL_PIPS)
        return GLPR_TELL_AS_USUAL;
    index += event_kind_at(game, index) == GALLOPER_EVENT_KEEP;
    const bool is_idle = event_kind_at(game, index) == GALLOPER_EVENT_PIPS &&
                         event_kind_at(game, index + 1) == GALLOPER_EVENT_DONE;
    return is_idle ? GLPR_LIST_AS_IDLE_OFFICER : GLPR_TELL_AS_USUAL;
}

static const char *cells(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    const int32_t radius = piece_get(game, piece, GALLOPER_ATTRIBUTE_RADIUS);
    const int32_t foot = piece_get(game, piece, GALLOPER_ATTRIBUTE_FOOT_RADIUS);
    const char *radii = radius ? glpr_rough_length(pool, game, radius) : "";
    if (radius && foot && foot != radius)
        radii = glpr_pool_join(pool, radii, "/", glpr_rough_length(pool, game, foot));
    const int32_t pips = piece_get(game, piece, GALLOPER_ATTRIBUTE_PIPS);
    const char *ordered = piece_get(game, piece, GALLOPER_ATTRIBUTE_ORDERED) ? "ordered" : "";
    return glpr_pool_format(pool, "\t\t%s\t%s\t\t\t%s\t%s", glpr_character_cell(pool, game, piece),
                            radii, describe_order(pool, game, piece),
                            pips ? glpr_pool_counted(pool, pips, "pip") : ordered);
}

const glpr_table_part glpr_tricorne_table = {
    .help[GLPR_HELP_CHOICES] = "send TARGET ORDER\tthe commander-in-chief sends an order\n"
                               "order TARGET\tan officer passes his order on, within his radius\n"
                               "send TARGET\the sends it by ADC\n"
                               "all\the does one or the other for all who lack it\n"
                               "done, pass OFFICER|SIDE\tno more orders now, or this turn\n",
    .help[GLPR_HELP_FIGURES] = "4 3, or 18\tyour own dice, or a distance\n",
    .help[GLPR_HELP_SWITCHES] =
        "real dice|off, skip on|off\tuse your own; skip officers with nothing new\n",
    .help[GLPR_HELP_CHANGES] =
        "capture N|[N from] OFFICER\tADC number N, or his first or Nth, is lost\n"
        "set PIECE WHAT VALUE\tchange order, personality, initiative or radius\n"
        "contact OFFICER\the meets the enemy, and reads his order afresh\n",
    .next_rest = "That will be done when this phase ends.",
    .spent = "no pip was left",
    .no_odds = "there are odds only for dice that are about to be rolled",
    .names_target = names_target,
    .read_message = read_order,
    .all_now = pass_to_all,
    .decide = decide,
    .list_choices = list_choices,
    .describe_group = describe_order,
    .fold_group = fold_group,
    .guide = guide,
    .explain_hint = explain_hint,
    .judge_event = judge_event,
    .columns = "\trating\tcharacter\tradius\tobjectives\tactive\torder\tthis turn",
    .cells = cells,
    .put_choice = put_choice,
    .put_shortcuts = put_shortcuts,
};
