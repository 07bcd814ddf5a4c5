/* Prompts and events in plain words. */
#include "base/length.h"
#include "game/clausewitz.h"
#include "game/riders.h"
#include "game/step.h"

#include <galloper/names.h>
#include <string.h>

/*
 * A sentence is a pattern, in which % and a letter stand for a part of an event:
 *   P, T  the names of the piece and the target    S, V  the names of the side, and of side `value`
 *   n, a  the value, and the ADC's number           s     an s, unless the value is 1
 *   l     the value as a length                     o, d  the value as an order; as a division's
 *   j     the value as an objective                 w     "with" and the order, if there is one
 */
static const char *const event_patterns[] = {
    [GALLOPER_EVENT_TURN] = "Turn %n begins.",
    [GALLOPER_EVENT_PHASE] = "It is the phase of %S.",
    [GALLOPER_EVENT_OVER] = "The game is over, after %n turn%s.",
    [GALLOPER_EVENT_ENTER] = "%P enters the field.",
    [GALLOPER_EVENT_KEEP] = "%P keeps the roll.",
    [GALLOPER_EVENT_REROLL] = "%P rolls again, and has %n re-roll%s left.",
    [GALLOPER_EVENT_SEQUENCE] = "%P chooses that %V goes first.",
    [GALLOPER_EVENT_LAPSE] = "%P loses %n unspent point%s.",
    [GALLOPER_EVENT_FILL] = "The bag gets %n chit%s for %S.",
    [GALLOPER_EVENT_DRAW] = "A chit comes out for %S, leaving %n.",
    [GALLOPER_EVENT_DISCARD] = "No general can take it, so it is discarded.",
    [GALLOPER_EVENT_SAVE] = "%P saves, and has %n point%s.",
    [GALLOPER_EVENT_MOVE] = "%P moves.",
    [GALLOPER_EVENT_ORDER] = "%P gives an order to %T.",
    [GALLOPER_EVENT_DIVISION] = "%P gives his whole division the order \"%d\".",
    [GALLOPER_EVENT_ACTIONS] = "%T has %n action%s",
    [GALLOPER_EVENT_BLUNDER] = "%P has blundered, and is done for the turn",
    [GALLOPER_EVENT_SEND] = "%P sends ADC %a to %T%w.",
    [GALLOPER_EVENT_RIDE] = "ADC %a rides toward %T, and has %l to go.",
    [GALLOPER_EVENT_ARRIVE] = "ADC %a reaches %T%w.",
    [GALLOPER_EVENT_OBJECTIVE] = "%T takes %j.",
    [GALLOPER_EVENT_LOST] = "ADC %a, from %P to %T, delivers nothing and is gone.",
    [GALLOPER_EVENT_PASS] = "%P passes the order \"%o\" to %T.",
    [GALLOPER_EVENT_TOO_FAR] = "At %l, %T is beyond the radius of %P, who spends no pip.",
    [GALLOPER_EVENT_HEED] = "%P heeds the order that was sent ",
    [GALLOPER_EVENT_PIPS] = "%P has %n pip%s to spend.",
    [GALLOPER_EVENT_DONE] = "%P gives no more orders.",
    [GALLOPER_EVENT_PLACE] = "%P is now at ",
    [GALLOPER_EVENT_SPEND] = "%P uses %n action%s.",
    [GALLOPER_EVENT_REMOVE] = "%P is removed.",
    [GALLOPER_EVENT_ATTACH] = "%P passes to the command of %T.",
    [GALLOPER_EVENT_SET] = "%P now has ",
    [GALLOPER_EVENT_CONTACT] = "%P makes contact, and reads his order afresh.",
};

static void put_objective(glpr_text *text, const galloper_scenario *scenario, int32_t number)
{
    const char *name = glpr_string_of(&scenario->roster, scenario->objectives[number - 1].name);
    glpr_put_format(text, "objective %d%s%s", number, *name ? ", " : "", name);
}

static void put_field(glpr_text *text, const galloper_game *game, const glpr_event *event,
                      char field)
{
    const galloper_rules *rules = game->rules;
    switch (field) {
    case 'P':
    case 'T':
        glpr_put(text, glpr_name(game, field == 'P' ? event->piece : event->target));
        break;
    case 'S':
    case 'V':
        glpr_put(text, glpr_side_name(game, field == 'S' ? event->side : event->value));
        break;
    case 'n':
    case 'a':
        glpr_put_format(text, "%d", field == 'n' ? event->value : event->adc);
        break;
    case 's':
        glpr_put(text, glpr_plural(event->value));
        break;
    case 'l':
        glpr_put_rough_length(text, event->value, rules->unit);
        break;
    case 'o':
    case 'd':
        glpr_put(text, glpr_list_word(field == 'o' ? &rules->ladder : &rules->division.orders,
                                      event->value));
        break;
    case 'j':
        put_objective(text, &game->setup->scenario, event->value);
        break;
    default:
        if (event->value)
            glpr_put_format(text, " with the order \"%s\"",
                            glpr_list_word(&rules->ladder, event->value));
        break;
    }
}

static void put_pattern(glpr_text *text, const galloper_game *game, const glpr_event *event,
                        const char *pattern)
{
    for (const char *field; (field = strchr(pattern, '%')) != NULL; pattern = field + 2) {
        glpr_put_bytes(text, pattern, (size_t)(field - pattern));
        put_field(text, game, event, field[1]);
    }
    glpr_put(text, pattern);
}

/* What a roll is for, after "rolls". */
static const char *purpose_of(galloper_roll roll)
{
    static const char *const purposes[] = {
        [GALLOPER_ROLL_INITIATIVE] = "for his initiative",
        [GALLOPER_ROLL_PERSONALITY] = "for his personality",
        [GALLOPER_ROLL_RADIUS] = "for his command radius",
        [GALLOPER_ROLL_INERTIA] = "against inertia",
        [GALLOPER_ROLL_INTERPRET] = "to read his order",
        [GALLOPER_ROLL_PIPS] = "for pips",
        [GALLOPER_ROLL_ORDER] = "for %T",
    };
    return purposes[roll];
}

static void put_roll(glpr_text *text, const galloper_game *game, const glpr_event *event)
{
    const int32_t *chiefs = game->setup->chiefs;
    const galloper_result result =
        event->target == GALLOPER_NONE ? game->rolled : glpr_rolled_for(game, event->target);
    if (result.request.roll == GALLOPER_ROLL_ROLLOFF) {
        glpr_put_format(text, "%s and %s roll off: ", glpr_name(game, chiefs[0]),
                        glpr_name(game, chiefs[1]));
        glpr_put_rolloff(text, &result, glpr_name(game, chiefs[result.outcome == 1]));
    } else {
        put_pattern(text, game, event, "%P rolls ");
        put_pattern(text, game, event, purpose_of(result.request.roll));
        glpr_put(text, ": ");
        glpr_put_result(text, game->rules, &result);
    }
    glpr_put(text, ".");
}

static void put_change(glpr_text *text, const galloper_game *game, const glpr_piece *piece,
                       galloper_attribute attribute)
{
    const int32_t value = attribute == GALLOPER_ATTRIBUTE_ORDER
                              ? piece->order
                              : piece->is.by_attribute[attribute - 1];
    if (attribute == GALLOPER_ATTRIBUTE_OBJECTIVES && !value) {
        glpr_put(text, "no objectives");
        return;
    }
    glpr_put_format(text, "%s ", galloper_name(GALLOPER_NAMES_ATTRIBUTE, attribute));
    glpr_put_set_value(text, game->rules, attribute, value);
}

/* Ends the patterns that have no full stop, because their endings vary. */
static void put_ending(glpr_text *text, const galloper_game *game, const glpr_event *event)
{
    const glpr_piece *pieces = game->pieces;
    switch (event->kind) {
    case GALLOPER_EVENT_ACTIONS:
        if (event->value && pieces[event->target].restricted)
            glpr_put_format(
                text, ", only for \"%s\"",
                glpr_list_word(&game->rules->division.orders, pieces[event->target].restricted));
        break;
    case GALLOPER_EVENT_BLUNDER:
        put_pattern(text, game, event, event->value ? "; he loses %n saved point%s" : "");
        break;
    case GALLOPER_EVENT_HEED:
        put_pattern(text, game, event, event->value ? "%n turn%s ago" : "this turn");
        break;
    case GALLOPER_EVENT_PLACE:
        glpr_put_rough_length(text, pieces[event->piece].is.place.x, game->rules->unit);
        glpr_put(text, ", ");
        glpr_put_rough_length(text, pieces[event->piece].is.place.y, game->rules->unit);
        break;
    case GALLOPER_EVENT_SET:
        put_change(text, game, &pieces[event->piece], event->value);
        break;
    default:
        return;
    }
    glpr_put(text, ".");
}

galloper_status galloper_game_event_text(const galloper_game *game, int32_t index, char *buffer,
                                         uint64_t capacity, uint64_t *length)
{
    if (!game)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(index, 0, game->event_count - 1))
        return GALLOPER_ERROR_RANGE;
    const glpr_event *event = &game->events[index];
    glpr_text text = glpr_text_in(buffer, capacity);
    if (event->kind == GALLOPER_EVENT_ROLL) {
        put_roll(&text, game, event);
    } else {
        put_pattern(&text, game, event, event_patterns[event->kind]);
        put_ending(&text, game, event);
    }
    return glpr_text_end(&text, length);
}

static void put_dice_prompt(glpr_text *text, const galloper_game *game,
                            const galloper_prompt *prompt)
{
    const int32_t *chiefs = game->setup->chiefs;
    const galloper_roll roll = prompt->result.request.roll;
    if (roll == GALLOPER_ROLL_ROLLOFF) {
        glpr_put_format(text, "Roll off: a d6 for %s, then one for %s.", glpr_name(game, chiefs[0]),
                        glpr_name(game, chiefs[1]));
        return;
    }
    const glpr_cup cup = glpr_cup_for(roll);
    glpr_put_format(text, "%s is to roll ", glpr_name(game, prompt->who));
    if (cup.average)
        glpr_put_format(text, "%d average dice ", cup.dice);
    else if (cup.dice > 1)
        glpr_put_format(text, "%dd%d ", cup.dice, cup.sides);
    else
        glpr_put_format(text, "a d%d ", cup.sides);
    put_pattern(text, game, &(glpr_event){.target = prompt->unit},
                prompt->division ? "for his division" : purpose_of(roll));
    glpr_put(text, ".");
}

/* Here the piece is who chooses or is measured to, and the target is the officer behind it. */
static const char *prompt_pattern(const galloper_game *game, const galloper_prompt *prompt,
                                  glpr_event *parts)
{
    switch (game->state.stage) {
    case GLPR_STAGE_OVER:
        return "The game is over.";
    case GLPR_STAGE_NEXT:
        if (game->state.second_phase != GALLOPER_NONE) {
            parts->side = game->state.second_phase;
            return "The phase of %S is next.";
        }
        if (game->rules->turns && prompt->turn == game->rules->turns)
            return "That was the last turn; `next` ends the game.";
        parts->value = prompt->turn + (prompt->turn < INT32_MAX);
        return "Turn %n is next.";
    case GLPR_STAGE_CHIT:
        parts->value = game->state.bag[0] + game->state.bag[1];
        return "A chit is to be drawn, from %n in the bag.";
    case GLPR_STAGE_ACTION:
        return "Which general of %S takes the chit, and what does he do?";
    case GLPR_STAGE_SEQUENCE:
        return "Does %P choose to go first or second?";
    case GLPR_STAGE_RIDE:
        return "How far is ADC %a, sent by %T, from %P?";
    case GLPR_STAGE_MEASURE:
    case GLPR_STAGE_REACH:
        return "How far is %P from %T?";
    case GLPR_STAGE_OBJECTIVE:
        return "Which objective does ADC %a bring %P?";
    case GLPR_STAGE_DISPATCH:
        return "Which order does %P send, or is he done?";
    case GLPR_STAGE_PASSING:
        parts->value = game->pieces[prompt->who].pips;
        return "%P has %n pip%s. To whom does he pass his order, or is he done?";
    default:
        parts->value = prompt->rerolls;
        return "Does %P keep the roll? He has %n re-roll%s left.";
    }
}

void glpr_put_prompt(glpr_text *text, const galloper_game *game)
{
    galloper_prompt prompt;
    (void)galloper_game_prompt(game, &prompt);
    if (prompt.wait == GALLOPER_WAIT_DICE) {
        put_dice_prompt(text, game, &prompt);
        return;
    }
    glpr_event parts = {
        .side = prompt.side, .piece = prompt.who, .target = prompt.officer, .adc = prompt.adc};
    const char *pattern = prompt_pattern(game, &prompt, &parts);
    put_pattern(text, game, &parts, pattern);
}

galloper_status galloper_game_prompt_text(const galloper_game *game, char *buffer,
                                          uint64_t capacity, uint64_t *length)
{
    if (!game)
        return GALLOPER_ERROR_NULL;
    glpr_text text = glpr_text_in(buffer, capacity);
    glpr_put_prompt(&text, game);
    return glpr_text_end(&text, length);
}
