#include "game/events.h"

#include "game/sentence.h"
#include "game/texts.h"

#define ROW(name) [GALLOPER_EVENT_##name]
#define NOTHING 0, NULL
#define A(form, noun) GALLOPER_FORM_##form, noun
#define WITH_ORDER "[ with the order \"%o\"]"

/* clang-format off */
static const glpr_event_kind kinds[] = {
    ROW(TURN) = {A(NUMBER, "turn"), "Turn %n begins.", NULL},
    ROW(PHASE) = {NOTHING, "It is the phase of %S.", NULL},
    ROW(OVER) = {A(NUMBER, "turn"), "The game is over, after %n turn%s.", NULL},
    ROW(ENTER) = {NOTHING, "%P enters the field.", NULL},
    ROW(ROLL) = {A(NUMBER, "outcome"), "%P rolls %R: ", NULL},
    ROW(KEEP) = {NOTHING, "%P keeps the roll.", NULL},
    ROW(REROLL) = {A(NUMBER, "rerolls"), "%P rolls again, and has %n re-roll%s left.",
                   "%P rolls again."},
    ROW(SEQUENCE) = {A(SIDE, "first"), "%P chooses that %V goes first.", NULL},
    ROW(LAPSE) = {A(NUMBER, "points"), "%P loses %n unspent point%s.", NULL},
    ROW(FILL) = {A(NUMBER, "chits"), "The bag gets %n chit%s for %S.", NULL},
    ROW(DRAW) = {A(NUMBER, "chits"), "A chit comes out for %S, leaving %n.", NULL},
    ROW(DISCARD) = {NOTHING, "No general can take it, so it is discarded.", NULL},
    ROW(SAVE) = {A(NUMBER, "points"), "%P saves, and has %n point%s.", NULL},
    ROW(MOVE) = {NOTHING, "%P moves.", NULL},
    ROW(ORDER) = {NOTHING, "%P gives an order to %T.", NULL},
    ROW(DIVISION) = {A(DIVISION_ORDER, "order"), "%P gives his whole division the order \"%d\".",
                     NULL},
    ROW(ACTIONS) = {A(NUMBER, "actions"), "%T has %n action%s[{, only for \"%r\"}].", NULL},
    ROW(BLUNDER) = {A(NUMBER, "points"),
                    "%P has blundered, and is done for the turn[; he loses %n saved point%s].", NULL},
    ROW(SEND) = {A(ORDER, "order"), "%P sends %A to %T" WITH_ORDER ".", "%P sends an ADC."},
    ROW(RIDE) = {A(LENGTH, "distance"), "%A rides toward %T, and has %l to go.",
                 "An ADC from %P rides on."},
    ROW(ARRIVE) = {A(ORDER, "order"), "%A reaches %T" WITH_ORDER ".", NULL},
    ROW(OBJECTIVE) = {A(NUMBER, "objective"), "%T takes %j.", NULL},
    ROW(LOST) = {NOTHING, "%A, from %P to %T, delivers nothing and is gone.",
                 "An ADC from %P is lost."},
    ROW(PASS) = {A(ORDER, "order"), "%P passes the order \"%o\" to %T.", NULL},
    ROW(TOO_FAR) = {A(LENGTH, "distance"),
                    "At %l, %T is beyond the radius of %P, who spends no pip.", NULL},
    ROW(HEED) = {A(NUMBER, "turns"),
                 "%P heeds the order that was sent [%n turn%s ago]<this turn>.", NULL},
    ROW(PIPS) = {A(NUMBER, "pips"), "%P has %n pip%s to spend.", NULL},
    ROW(DONE) = {A(NUMBER, "pips"), "%P gives no more orders.", NULL},
    ROW(PLACE) = {NOTHING, "%P is now at %p.", NULL},
    ROW(SPEND) = {A(NUMBER, "actions"), "%P uses %n action%s.", NULL},
    ROW(REMOVE) = {NOTHING, "%P is removed.", NULL},
    ROW(ATTACH) = {NOTHING, "%P passes to the command of %T.", NULL},
    ROW(SET) = {A(ATTRIBUTE, "attribute"), "%P now has %c.", NULL},
    ROW(CONTACT) = {NOTHING, "%P makes contact, and reads his order afresh.", NULL},
    ROW(SUPERSEDE) = {A(ORDER, "order"), "That supersedes \"%o\", which %P had yet to heed.", NULL},
    ROW(END_CHIT) = {A(NUMBER, "chits"),
                     "[An end chit comes out, leaving %n of them]<The last end chit ends the turn>.",
                     NULL},
    ROW(REPLACE) = {A(TEXT, "name"), "%t takes over from %P.", NULL},
    ROW(RESTORE) = {NOTHING, "%P returns to the field.", NULL},
    ROW(TRANSFER) = {NOTHING, "%P passes, with all under him, to the command of %T.", NULL},
    ROW(RULE) = {A(TEXT, "rule"), "The rules change: %t.", NULL},
    ROW(NOTE) = {A(TEXT, "note"), "Note: %t", NULL},
    ROW(ACTIVE) = {A(SWITCH, "active"), "%P is [now]<no longer> active.", NULL},
};
/* clang-format on */

const glpr_event_kind *glpr_event_kind_of(galloper_event_kind kind)
{
    return glpr_within(kind, 1, GLPR_COUNT(kinds) - 1) ? &kinds[kind] : NULL;
}

glpr_event *glpr_tell_set(galloper_game *game, const galloper_step *step, bool has_changed)
{
    glpr_event *event =
        glpr_tell(game, GALLOPER_EVENT_SET, step->piece, GALLOPER_NONE, step->attribute);
    event->detail = step->value;
    event->sight = has_changed ? GLPR_SEEN_AS_USUAL : GLPR_UNSEEN;
    return event;
}

static void put_roll(glpr_text *text, const galloper_game *game, int32_t index)
{
    glpr_event parts = game->events[index];
    const galloper_result *result = &game->rolls[parts.detail];
    if (parts.piece == GALLOPER_NONE) {
        const int32_t *chiefs = game->setup->chiefs;
        parts = (glpr_event){.piece = chiefs[0], .target = chiefs[1]};
        glpr_put_pattern(text, game, index, &parts, "%P and %T roll off: ");
        glpr_put_rolloff(text, result, glpr_name_at(game, chiefs[result->outcome == 1], index));
    } else {
        galloper_rules spare;
        parts.value = result->request.roll;
        glpr_put_pattern(text, game, index, &parts, kinds[GALLOPER_EVENT_ROLL].sentence);
        glpr_roll_kinds[parts.value].put(text, glpr_rules_at(game, index, &spare), result);
    }
    glpr_put(text, ".");
}

void glpr_put_event(glpr_text *text, const galloper_game *game, int32_t index)
{
    const glpr_event *event = &game->events[index];
    const char *sentence =
        event->sight == GLPR_VEILED ? kinds[event->kind].veiled : kinds[event->kind].sentence;
    if (event->kind == GALLOPER_EVENT_ROLL)
        put_roll(text, game, index);
    else if (event->kind == GALLOPER_EVENT_ARRIVE && !event->adc)
        glpr_put_pattern(text, game, index, event, "An ADC from %P reaches %T.");
    else
        glpr_put_pattern(text, game, index, event, sentence);
}
