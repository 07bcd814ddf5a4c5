#include "play/aide.h"

#include "play/advice.h"

#include <stdlib.h>
#include <string.h>

/* How the next step comes to be taken, which decides how it is told. */
typedef enum manner {
    ASKED,
    OPENLY,
    WISHED,
    IDLY,
    SKIPPED
} manner;

wish_list wishes_copy(const wish_list *wishes)
{
    wish_list copy = {resize(NULL, (size_t)wishes->count, sizeof(wish)), wishes->count};
    for (int32_t i = 0; i < copy.count; i++)
        copy.items[i] = wishes->items[i];
    return copy;
}

void aide_wish(aide *helper, wish wanted)
{
    wish_list *wishes = &helper->wishes;
    wishes->items = resize(wishes->items, (size_t)wishes->count + 1, sizeof(wish));
    wishes->items[wishes->count++] = wanted;
}

static void forget(aide *helper, const wish *item)
{
    wish_list *wishes = &helper->wishes;
    const ptrdiff_t at = item - wishes->items;
    memmove(wishes->items + at, item + 1, (size_t)(--wishes->count - at) * sizeof(wish));
}

bool aide_is_unattended(const aide *helper)
{
    return helper->automatic[0] && helper->automatic[1];
}

bool aide_sits_out(const aide *helper, int32_t side, int32_t who)
{
    for (int32_t i = 0; i < helper->wishes.count; i++) {
        const wish *item = &helper->wishes.items[i];
        if (item->kind == WISH_SIT_OUT && item->side == side &&
            (item->who == GALLOPER_NONE || item->who == who))
            return true;
    }
    return false;
}

/* The first wish that answers the prompt, or NULL. */
static const wish *wish_for(const aide *helper, const galloper_prompt *prompt)
{
    for (int32_t i = 0; i < helper->wishes.count; i++) {
        const wish *item = &helper->wishes.items[i];
        if (item->kind == WISH_STEP && prompt->reason == GALLOPER_REASON_ACTION &&
            item->side == prompt->side && item->who == prompt->who)
            return item;
        if (item->kind == WISH_OBJECTIVE && prompt->reason == GALLOPER_REASON_OBJECTIVE &&
            item->adc == prompt->adc)
            return item;
    }
    return NULL;
}

/* The chits are named and not drawn, so the probe learns nothing of the dice to come. */
match after_saving_up(const match *played, int32_t general)
{
    static const char *const costs[] = {"adc.cost", "order.cost", "division.cost"};
    int32_t dearest = 0;
    for (int32_t i = 0; i < COUNT(costs); i++)
        if (rules_number(played->rules, costs[i]) > dearest)
            dearest = rules_number(played->rules, costs[i]);

    const match probe = match_probe(played);
    const int32_t side = piece_get(played, general, GALLOPER_ATTRIBUTE_SIDE);
    const galloper_step save = {.verb = GALLOPER_VERB_SAVE, .piece = general};
    const galloper_step chit = {.verb = GALLOPER_VERB_CHIT, .value = side};
    while (piece_get(&probe, general, GALLOPER_ATTRIBUTE_POINTS) + 1 < dearest &&
           piece_get(&probe, general, GALLOPER_ATTRIBUTE_CHITS) + 1 <
               piece_get(&probe, general, GALLOPER_ATTRIBUTE_ALLOWANCE) &&
           match_chits(&probe, side) > 0 &&
           galloper_game_apply(probe.game, &save, NULL) == GALLOPER_OK)
        must(galloper_game_apply(probe.game, &chit, NULL));
    return probe;
}

/* Takes a step and tells it. A `send` hands the objective that was wished for to its ADC. */
static bool take_wished(aide *helper, const match *played, wish wanted, story *told,
                        galloper_error *error)
{
    if (galloper_game_apply(played->game, &wanted.step, error))
        return false;
    story_add_events(told, played);
    if (wanted.step.verb == GALLOPER_VERB_SEND && wanted.objective)
        aide_wish(helper, (wish){
                              .kind = WISH_OBJECTIVE,
                              .step = {.verb = GALLOPER_VERB_OBJECTIVE, .value = wanted.objective},
                              .adc = match_event(played, 0).adc,
                          });
    return true;
}

/* Saves a point toward a step, if saving is all that it lacks. */
static bool save_toward(const match *played, const galloper_step *step, story *told,
                        galloper_error *error)
{
    const bool costs = step->verb == GALLOPER_VERB_SEND || step->verb == GALLOPER_VERB_ORDER ||
                       step->verb == GALLOPER_VERB_DIVISION;
    if (played->tricorne || !costs)
        return false;
    const match probe = after_saving_up(played, step->piece);
    const galloper_status status = galloper_game_apply(probe.game, step, error);
    galloper_game_free(probe.game);
    if (status)
        return false;
    must(galloper_game_apply(
        played->game, &(galloper_step){.verb = GALLOPER_VERB_SAVE, .piece = step->piece}, NULL));
    story_add_events(told, played);
    return true;
}

bool aide_begin(aide *helper, const match *played, wish wanted, story *told, galloper_error *error)
{
    if (take_wished(helper, played, wanted, told, error))
        return true;
    if (!save_toward(played, &wanted.step, told, error))
        return false;
    story_add_aside(told, text_format("`%s` will follow when he can pay for it.",
                                      step_text(played, &wanted.step)));
    aide_wish(helper, wanted);
    return true;
}

static void give_up(const match *played, const wish *item, const char *why, story *told)
{
    story_add_aside(told, text_format("Dropped `%s`: %s.", step_text(played, &item->step), why));
}

static void pursue(aide *helper, const match *played, const wish *item, story *told)
{
    const ptrdiff_t at = item - helper->wishes.items;
    const wish wanted = *item;
    galloper_error error;
    if (!take_wished(helper, played, wanted, told, &error)) {
        if (save_toward(played, &wanted.step, told, &error))
            return;
        give_up(played, &wanted, error.message, told);
    }
    forget(helper, helper->wishes.items + at);
}

/* Steps are wished for within a turn or a phase, and sitting out lasts until a turn begins. */
static void expire(aide *helper, const match *played, const galloper_prompt *prompt, story *told)
{
    for (int32_t i = 0; i < helper->wishes.count;) {
        const wish *item = &helper->wishes.items[i];
        const bool too_late = item->kind == WISH_STEP && prompt->wait == GALLOPER_WAIT_NEXT;
        if (too_late)
            give_up(played, item, played->tricorne ? "no pip was left" : "no chit was left", told);
        if (too_late || (item->kind == WISH_SIT_OUT && item->turn != prompt->turn))
            forget(helper, item);
        else
            i++;
    }
}

bool lacks_order(const match *played, int32_t piece)
{
    const int32_t commander = piece_get(played, piece, GALLOPER_ATTRIBUTE_COMMANDER);
    const int32_t order = piece_get(played, commander, GALLOPER_ATTRIBUTE_ORDER);
    int32_t latest = piece_get(played, piece, GALLOPER_ATTRIBUTE_PENDING);
    if (!latest)
        latest = piece_get(played, piece,
                           piece_is_officer(played, piece) ? GALLOPER_ATTRIBUTE_WRITTEN
                                                           : GALLOPER_ATTRIBUTE_ORDER);
    for (int32_t i = 0, count = match_prompt(played).adcs; i < count; i++)
        if (match_adc(played, i).to == piece)
            latest = match_adc(played, i).order;
    return latest != order;
}

int32_t count_lacking_order(const match *played, int32_t officer)
{
    int32_t count = 0;
    for (int32_t piece = officer + 1; piece < played->pieces; piece++) {
        const int32_t commander = piece_get(played, piece, GALLOPER_ATTRIBUTE_COMMANDER);
        count +=
            commander == officer && piece_is_present(played, piece) && lacks_order(played, piece);
    }
    return count;
}

bool is_passing_on(const match *played)
{
    const galloper_prompt prompt = match_prompt(played);
    return played->tricorne && prompt.reason == GALLOPER_REASON_ACTION &&
           piece_depth(played, prompt.who) > 0;
}

/* A commander-in-chief always has something to think about, unless he sits out. */
static bool is_skipped(const aide *helper, const match *played, const galloper_prompt *prompt)
{
    if (!played->tricorne || prompt->who == GALLOPER_NONE)
        return false;
    return aide_sits_out(helper, prompt->side, prompt->who) ||
           (helper->skips && piece_depth(played, prompt->who) > 0 &&
            count_lacking_order(played, prompt->who) == 0);
}

static manner decide_chit(const aide *helper, const match *played, galloper_step *step)
{
    if (!helper->real_chits)
        return OPENLY;
    *step = (galloper_step){.verb = GALLOPER_VERB_CHIT, .value = match_chits(played, 0) == 0};
    return match_chits(played, !step->value) == 0 ? OPENLY : ASKED;
}

static manner decide_dice(const aide *helper, const match *played, const galloper_prompt *prompt)
{
    const bool is_machines = prompt->side != GALLOPER_NONE && helper->automatic[prompt->side];
    const bool is_idle =
        prompt->reason == GALLOPER_REASON_PIPS && is_skipped(helper, played, prompt);
    return !helper->real_dice || (played->seeded && (is_machines || is_idle)) ? OPENLY : ASKED;
}

/* A chit goes to a general who sits out only when all who could take it do. */
static manner decide_idle_chit(const aide *helper, const step_list *choices, int32_t side)
{
    for (int32_t i = 0; i < choices->count; i++)
        if (!aide_sits_out(helper, side, choices->steps[i].piece))
            return ASKED;
    return IDLY;
}

static manner decide_choice(const aide *helper, const match *played, const galloper_prompt *prompt,
                            galloper_step *step)
{
    if (wish_for(helper, prompt))
        return WISHED;
    const bool is_action = prompt->reason == GALLOPER_REASON_ACTION;
    if (played->tricorne && prompt->reason != GALLOPER_REASON_SEQUENCE) {
        step->verb = is_action ? GALLOPER_VERB_DONE : GALLOPER_VERB_KEEP;
        if (is_skipped(helper, played, prompt))
            return SKIPPED;
        if (!is_action && helper->skips &&
            prompt->result.outcome >= count_lacking_order(played, prompt->who))
            return OPENLY;
    }
    const step_list choices = match_choices(played);
    *step = choices.steps[0];
    if (is_action && !played->tricorne) {
        *step = (galloper_step){.verb = GALLOPER_VERB_SAVE, .piece = step->piece};
        return decide_idle_chit(helper, &choices, prompt->side);
    }
    return choices.count == 1 ? OPENLY : ASKED;
}

static manner decide(const aide *helper, const match *played, const galloper_prompt *prompt,
                     galloper_step *step)
{
    for (int32_t side = 0; side < COUNT(helper->automatic); side++)
        if (helper->automatic[side] && commander_gives(helper->commander, played, side, step))
            return OPENLY;

    *step = (galloper_step){.verb = GALLOPER_VERB_ROLL};
    switch (prompt->wait) {
    case GALLOPER_WAIT_NEXT:
        step->verb = GALLOPER_VERB_NEXT;
        return aide_is_unattended(helper) ? OPENLY : ASKED;
    case GALLOPER_WAIT_CHIT:
        return decide_chit(helper, played, step);
    case GALLOPER_WAIT_DICE:
        return decide_dice(helper, played, prompt);
    case GALLOPER_WAIT_CHOICE:
        return decide_choice(helper, played, prompt, step);
    default:
        return ASKED;
    }
}

bool aide_must_ask(const aide *helper, const match *played)
{
    const galloper_prompt prompt = match_prompt(played);
    return decide(helper, played, &prompt, &(galloper_step){0}) == ASKED;
}

static void tell(const aide *helper, const match *played, const galloper_prompt *prompt, manner how,
                 story *told)
{
    if (how == IDLY) {
        story_add_idle_chit(told, prompt->side);
    } else if (how == OPENLY) {
        story_add_events(told, played);
    } else if (prompt->reason == GALLOPER_REASON_ACTION) {
        const bool passed = aide_sits_out(helper, prompt->side, prompt->who);
        story_retract(told, GALLOPER_EVENT_PIPS);
        story_add_aside(
            told, text_format("%s %s.", piece_name(played, prompt->who),
                              passed ? "gives no more orders" : "has nothing new to pass on"));
    }
}

void aide_act(aide *helper, const match *played, story *told)
{
    for (bool begun = false;; begun = true) {
        const galloper_prompt prompt = match_prompt(played);
        expire(helper, played, &prompt, told);

        galloper_step step;
        galloper_error error;
        const manner how = decide(helper, played, &prompt, &step);
        /* The question will say how many pips he has. */
        if (how == ASKED && is_passing_on(played))
            story_retract(told, GALLOPER_EVENT_PIPS);
        if (how == ASKED || (begun && step.verb == GALLOPER_VERB_NEXT))
            return;
        if (how == WISHED) {
            pursue(helper, played, wish_for(helper, &prompt), told);
        } else {
            must_explained(galloper_game_apply(played->game, &step, &error), &error);
            tell(helper, played, &prompt, how, told);
        }
    }
}
