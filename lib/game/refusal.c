#include "game/refusal.h"

#include "game/sentence.h"
#include "game/texts.h"

#include <string.h>

#define ROW(name) [GALLOPER_REFUSAL_##name]
#define A(name) .form = GALLOPER_FORM_##name

/* In a pattern, `figure` is the value and `limit` is the detail. */
/* clang-format off */
static const struct {
    const char *sentence;
    galloper_form form;     /* of its figure; 0 if it has none */
    galloper_status status; /* if it is not GALLOPER_ERROR_REFUSED */
} refusals[] = {
    ROW(OVER) = {.sentence = "the game is over"},
    ROW(OUT_OF_TURN) = {.sentence = "is out of turn"},
    ROW(NOT_AT_REST) = {.sentence = "has to wait until the game is at rest, before a `next`"},
    ROW(OTHER_SYSTEM) = {.sentence = "that step has no meaning in "},
    ROW(NOT_YOURS) = {.sentence = "that step is not this side's to take"},
    ROW(NO_SEED) = {.sentence = "this game has no seed; give real dice and chits"},
    ROW(FACES) = {A(NUMBER), .status = GALLOPER_ERROR_FACE, .sentence = "this roll takes %n "},
    ROW(NO_CHIT) = {A(SIDE), .status = GALLOPER_ERROR_EMPTY,
        .sentence = "the bag has no chit left for %V"},
    ROW(NO_MAP) = {.sentence = "this game is played by tape, so pieces have no places"},
    ROW(ABSENT) = {.sentence = "%P has not arrived"},
    ROW(REMOVED) = {.sentence = "%P has been removed"},
    ROW(PRESENT) = {.sentence = "%P is present already"},
    ROW(NO_COMMANDER) = {.sentence = "%P cannot come on without %T, who is not present"},
    ROW(NOT_OFFICER) = {.sentence = "%P is a unit, and only an officer will do"},
    ROW(NOT_UNIT) = {.sentence = "%P is an officer, and only a unit will do"},
    ROW(CHIEF) = {
        .sentence = "this step is only for those below the commander-in-chief; "
                    "`replace` gives %P a successor"},
    ROW(OTHER_SIDE) = {A(SIDE), .sentence = "%P is on the other side; this needs a piece of %V"},
    ROW(NOT_UNDER) = {.sentence = "%T is not directly under %P"},
    ROW(UNDER_ALREADY) = {.sentence = "%P is under %T already"},
    ROW(CYCLE) = {.sentence = "%P cannot serve under himself, or under one of his own command"},
    ROW(TOO_DEEP) = {A(NUMBER),
        .sentence = "the chain of command would have %n levels, and the most is %m"},
    ROW(BLUNDERED) = {.sentence = "%P has blundered, and is done for the turn"},
    ROW(NO_ALLOWANCE) = {
        .sentence = "%P was not active when the turn began, so he has no chits in it"},
    ROW(CHITS_TAKEN) = {A(NUMBER), .sentence = "%P has taken his %n chit%s for the turn"},
    ROW(POINTS) = {A(NUMBER), .sentence = "%P has %n point%s; "},
    ROW(ACTIONS) = {A(NUMBER), .sentence = "%P has %n action%s left"},
    ROW(INACTIVE) = {.sentence = "%P is not active: it has no objective"},
    ROW(ORDERED) = {.sentence = "%P has been ordered this turn"},
    ROW(NOBODY_TO_ORDER) = {.sentence = "%P has no active unit left to order this turn"},
    ROW(FOLLOWS) = {
        .sentence = "%P shares the objectives of %T, since adc.units is off; "
                    "send to him, or set his"},
    ROW(FULL) = {A(NUMBER),
        .sentence = "%P can hold at most %n objective%s (objectives.max); "
                    "`set %i objectives` says which are still held"},
    ROW(NOTHING_TO_GIVE) = {.sentence = "%P has no objective left that %T could take"},
    ROW(ON_THEIR_WAY) = {A(NUMBER),
        .sentence = "all the objectives that %P could take are on their way already"},
    ROW(HELD) = {A(NUMBER), .sentence = "%P holds objective %n already"},
    ROW(NOT_HELD) = {A(NUMBER), .sentence = "%P does not hold objective %n, so he cannot give it"},
    ROW(NO_OBJECTIVE) = {A(NUMBER),
        .sentence = "objectives are numbered 1 to %n (objectives.count)"},
    ROW(ADC_LIMIT) = {A(NUMBER), .sentence = "%P has %n ADC%s out, which is the limit"},
    ROW(ADC_NOT_OUT) = {A(NUMBER), .sentence = "ADC %n is not out"},
    ROW(SENT) = {.sentence = "an ADC has been sent to %P this turn"},
    ROW(NAMED) = {.sentence = "%P has had its `order` for this turn"},
    ROW(TOO_FAR) = {A(LENGTH),
        .sentence = "%T is %l away, beyond the radius of %k; send an ADC instead"},
    ROW(OTHER_OFFICER) = {.sentence = "it is for %T to give orders now, not %P"},
    ROW(ORDER_NEEDED) = {.sentence = "%P has to name an order on the ladder to send"},
    ROW(ORDER_NAMED) = {.sentence = "name no order, since "},
    ROW(FIXED) = {.sentence = "is fixed for the whole of a game"},
    ROW(TURN_PASSED) = {A(NUMBER),
        .sentence = "this is turn %n, so turns must be at least that, or 0"},
};
/* clang-format on */

galloper_form glpr_form_of_figure(galloper_refusal refusal)
{
    return refusals[refusal].form;
}

static galloper_status status_of(galloper_refusal refusal)
{
    return refusals[refusal].status ? refusals[refusal].status : GALLOPER_ERROR_REFUSED;
}

GLPR_COLD static void explain(const glpr_objection *objection, galloper_refusal refusal,
                              const glpr_event *parts)
{
    char sentence[2 * sizeof objection->error->message];
    glpr_text text = GLPR_TEXT_IN(sentence);
    glpr_put_pattern(&text, objection->game, GLPR_NOW, parts, refusals[refusal].sentence);
    glpr_explain(objection->error, status_of(refusal), "%s", sentence);
}

galloper_status glpr_refuse(const glpr_objection *objection, galloper_refusal refusal,
                            int32_t piece, int32_t target, int32_t figure, int32_t limit)
{
    galloper_verdict *verdict = objection->verdict;
    if (verdict)
        *verdict = (galloper_verdict){verdict->side, verdict->officer, refusal, piece,
                                      target,        figure,           limit,   {0}};
    if (objection->error)
        explain(objection, refusal,
                &(glpr_event){.piece = piece, .target = target, .value = figure, .detail = limit});
    return status_of(refusal);
}

galloper_status glpr_add_words(const glpr_objection *objection, galloper_status status,
                               const char *words)
{
    galloper_error *error = objection->error;
    if (error) {
        glpr_text text = {error->message, sizeof error->message, strlen(error->message), false,
                          false};
        glpr_put(&text, words);
        (void)glpr_text_end(&text, NULL);
    }
    return status;
}

galloper_status glpr_refuse_presence(const glpr_objection *objection, int32_t piece)
{
    static const galloper_refusal for_presence[] = {
        [GALLOPER_PRESENCE_ABSENT] = GALLOPER_REFUSAL_ABSENT,
        [GALLOPER_PRESENCE_PRESENT] = GALLOPER_REFUSAL_PRESENT,
        [GALLOPER_PRESENCE_REMOVED] = GALLOPER_REFUSAL_REMOVED,
    };
    if (!glpr_is_piece(objection->game, piece))
        return GLPR_FAIL(objection->error, GALLOPER_ERROR_RANGE, "there is no piece number %d",
                         piece);
    return glpr_refuse(objection, for_presence[objection->game->pieces[piece].presence], piece,
                       GALLOPER_NONE, 0, 0);
}
