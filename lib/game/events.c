#include "game/events.h"

#include "game/sentence.h"
#include "game/texts.h"

#define ROW(name) [GALLOPER_EVENT_##name]
#define NOTHING 0, NULL
#define A(form, noun) GALLOPER_FORM_##form, noun
#define WITH_ORDER "{if value} with the order \"{value:order}\"{end}"

/* clang-format off */
static const glpr_event_kind kinds[] = {
    ROW(TURN) = {A(NUMBER, "turn"), "Turn {value} begins.", NULL},
    ROW(PHASE) = {NOTHING, "It is the phase of {side}.", NULL},
    ROW(OVER) = {A(NUMBER, "turn"), "The game is over, after {value} turn{plural}.", NULL},
    ROW(ENTER) = {NOTHING, "{piece} enters the field.", NULL},
    ROW(ROLL) = {A(NUMBER, "outcome"), "{piece} rolls {purpose}: ", NULL},
    ROW(KEEP) = {NOTHING, "{piece} keeps the roll.", NULL},
    ROW(REROLL) = {A(NUMBER, "rerolls"),
        "{piece} rolls again, and has {value} re-roll{plural} left.",
        "{piece} rolls again."},
    ROW(SEQUENCE) = {A(SIDE, "first"), "{piece} chooses that {value:side} goes first.", NULL},
    ROW(LAPSE) = {A(NUMBER, "points"), "{piece} loses {value} unspent point{plural}.", NULL},
    ROW(FILL) = {A(NUMBER, "chits"), "The bag gets {value} chit{plural} for {side}.", NULL},
    ROW(DRAW) = {A(NUMBER, "chits"), "A chit comes out for {side}, leaving {value}.", NULL},
    ROW(DISCARD) = {NOTHING, "No general can take it, so it is discarded.", NULL},
    ROW(SAVE) = {A(NUMBER, "points"), "{piece} saves, and has {value} point{plural}.", NULL},
    ROW(MOVE) = {NOTHING, "{piece} moves.", NULL},
    ROW(ORDER) = {NOTHING, "{piece} gives an order to {target}.", NULL},
    ROW(DIVISION) = {A(DIVISION_ORDER, "order"),
        "{piece} gives his whole division the order \"{value:division}\".", NULL},
    ROW(ACTIONS) = {A(NUMBER, "actions"),
        "{target} has {value} action{plural}"
        "{if value}{if detail}, only for \"{detail:division}\"{end}.", NULL},
    ROW(BLUNDER) = {A(NUMBER, "points"),
        "{piece} has blundered, and is done for the turn"
        "{if value}; he loses {value} saved point{plural}{end}.", NULL},
    ROW(SEND) = {A(ORDER, "order"),
        "{piece} sends {adc} to {target}" WITH_ORDER ".", "{piece} sends an ADC."},
    ROW(RIDE) = {A(LENGTH, "distance"),
        "{adc} rides toward {target}, and has {value:length} to go.",
        "An ADC from {piece} rides on."},
    ROW(ARRIVE) = {A(ORDER, "order"), "{adc} reaches {target}" WITH_ORDER ".", NULL},
    ROW(OBJECTIVE) = {A(NUMBER, "objective"), "{target} takes {value:objective}.", NULL},
    ROW(LOST) = {NOTHING, "{adc}, from {piece} to {target}, delivers nothing and is gone.",
        "An ADC from {piece} is lost."},
    ROW(PASS) = {A(ORDER, "order"),
        "{piece} passes the order \"{value:order}\" to {target}.", NULL},
    ROW(TOO_FAR) = {A(LENGTH, "distance"),
        "At {value:length}, {target} is beyond the radius of {piece}, who spends no pip.", NULL},
    ROW(HEED) = {A(NUMBER, "turns"),
        "{piece} heeds the order that was sent "
        "{if value}{value} turn{plural} ago{else}this turn{end}.", NULL},
    ROW(PIPS) = {A(NUMBER, "pips"), "{piece} has {value} pip{plural} to spend.", NULL},
    ROW(DONE) = {A(NUMBER, "pips"), "{piece} gives no more orders.", NULL},
    ROW(PLACE) = {NOTHING, "{piece} is now at {place}.", NULL},
    ROW(SPEND) = {A(NUMBER, "actions"), "{piece} uses {value} action{plural}.", NULL},
    ROW(REMOVE) = {NOTHING, "{piece} is removed.", NULL},
    ROW(ATTACH) = {NOTHING, "{piece} passes to the command of {target}.", NULL},
    ROW(SET) = {A(ATTRIBUTE, "attribute"), "{piece} now has {change}.", NULL},
    ROW(CONTACT) = {NOTHING, "{piece} makes contact, and reads his order afresh.", NULL},
    ROW(SUPERSEDE) = {A(ORDER, "order"),
        "That supersedes \"{value:order}\", which {piece} had yet to heed.", NULL},
    ROW(END_CHIT) = {A(NUMBER, "chits"),
        "{if value}An end chit comes out, leaving {value} of them"
        "{else}The last end chit ends the turn{end}.", NULL},
    ROW(REPLACE) = {A(TEXT, "name"), "{value:text} takes over from {piece}.", NULL},
    ROW(RESTORE) = {NOTHING, "{piece} returns to the field.", NULL},
    ROW(TRANSFER) = {NOTHING,
        "{piece} passes, with all under him, to the command of {target}.", NULL},
    ROW(RULE) = {A(TEXT, "rule"), "The rules change: {value:text}.", NULL},
    ROW(NOTE) = {A(TEXT, "note"), "Note: {value:text}", NULL},
    ROW(ACTIVE) = {A(SWITCH, "active"),
        "{piece} is {if value}now{else}no longer{end} active.", NULL},
    ROW(STOP) = {A(NUMBER, "points"),
        "{piece} is stopped, and is done for the turn"
        "{if value}; he loses {value} saved point{plural}{end}.", NULL},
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
        glpr_put_pattern(text, game, index, &parts, "{piece} and {target} roll off: ");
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
        event->sight == GLPR_REDACTED ? kinds[event->kind].redacted : kinds[event->kind].sentence;
    if (event->kind == GALLOPER_EVENT_ROLL)
        put_roll(text, game, index);
    else if (event->kind == GALLOPER_EVENT_ARRIVE && !event->adc)
        glpr_put_pattern(text, game, index, event, "An ADC from {piece} reaches {target}.");
    else
        glpr_put_pattern(text, game, index, event, sentence);
}
