#include "game/refusal.h"

#include "game/sentence.h"
#include "game/texts.h"

#include <string.h>

#define ROW(name) [GALLOPER_REFUSAL_##name]

/* What each `figure` stands for. Hosts can ask this without a game, so it is no system's. */
static const galloper_form forms[GLPR_REFUSALS] = {
    ROW(FACES) = GALLOPER_FORM_NUMBER,        ROW(NO_CHIT) = GALLOPER_FORM_SIDE,
    ROW(OTHER_SIDE) = GALLOPER_FORM_SIDE,     ROW(TOO_DEEP) = GALLOPER_FORM_NUMBER,
    ROW(CHITS_TAKEN) = GALLOPER_FORM_NUMBER,  ROW(POINTS) = GALLOPER_FORM_NUMBER,
    ROW(ACTIONS) = GALLOPER_FORM_NUMBER,      ROW(FULL) = GALLOPER_FORM_NUMBER,
    ROW(ON_THEIR_WAY) = GALLOPER_FORM_NUMBER, ROW(HELD) = GALLOPER_FORM_NUMBER,
    ROW(NOT_HELD) = GALLOPER_FORM_NUMBER,     ROW(NO_OBJECTIVE) = GALLOPER_FORM_NUMBER,
    ROW(ADC_LIMIT) = GALLOPER_FORM_NUMBER,    ROW(ADC_NOT_OUT) = GALLOPER_FORM_NUMBER,
    ROW(TOO_FAR) = GALLOPER_FORM_LENGTH,      ROW(TURN_PASSED) = GALLOPER_FORM_NUMBER,
};

/* In a pattern, `figure` is the value and `limit` is the detail. A system words its own. */
static const char *const sentences[GLPR_REFUSALS] = {
    ROW(OVER) = "the game is over",
    ROW(OUT_OF_TURN) = "is out of turn",
    ROW(NOT_AT_REST) = "has to wait until the game is ready for a `next`",
    ROW(OTHER_SYSTEM) = "that step has no meaning in {system}",
    ROW(NOT_YOURS) = "that step is not this side's to take",
    ROW(NO_SEED) = "this game has no seed to roll from; use real dice and chits",
    ROW(FACES) = "this roll takes {value} ",
    ROW(NO_MAP) = "this game has no map, so pieces have no places; distances are measured by tape",
    ROW(ABSENT) = "{piece} has not arrived",
    ROW(REMOVED) = "{piece} has been removed",
    ROW(PRESENT) = "{piece} is present already",
    ROW(NO_COMMANDER) = "{piece} cannot come on without {target}, who is not present",
    ROW(NOT_OFFICER) = "{piece} is a unit, and only an officer will do",
    ROW(NOT_UNIT) = "{piece} is an officer, and only a unit will do",
    ROW(CHIEF) = ("this step is only for those below the commander-in-chief; "
                  "the umpire can give {piece} a successor"),
    ROW(OTHER_SIDE) = "{piece} is on the other side; this needs a piece of {value:side}",
    ROW(NOT_UNDER) = "{target} is not directly under {piece}",
    ROW(UNDER_ALREADY) = "{piece} is under {target} already",
    ROW(CYCLE) = "{piece} cannot serve under himself, or under one of his own command",
    ROW(TOO_DEEP) = "the chain of command would have {value} levels, and the most is {detail}",
    ROW(ACTIONS) = "{piece} has {value} action{plural} left",
    ROW(ORDERED) = "{piece} has been ordered this turn",
    ROW(ADC_LIMIT) = "{piece} has {value} ADC{plural} out, which is the limit",
    ROW(ADC_NOT_OUT) = "ADC {value} is not out",
    ROW(OTHER_OFFICER) = "it is for {target} to give orders now, not {piece}",
    ROW(FIXED) = "is fixed for the whole of a game",
    ROW(TURN_PASSED) = "this is turn {value}, so turns must be at least that, or 0 for no limit",
};

galloper_form glpr_form_of_figure(galloper_refusal refusal)
{
    return forms[refusal];
}

static galloper_status status_of(galloper_refusal refusal)
{
    if (refusal == GALLOPER_REFUSAL_FACES)
        return GALLOPER_ERROR_FACE;
    return refusal == GALLOPER_REFUSAL_NO_CHIT ? GALLOPER_ERROR_EMPTY : GALLOPER_ERROR_REFUSED;
}

GLPR_COLD static void explain(const glpr_objection *objection, galloper_refusal refusal,
                              const glpr_event *parts)
{
    const char *const *own = objection->game->referee->refusals;
    const char *pattern = own && own[refusal] ? own[refusal] : sentences[refusal];
    char sentence[2 * sizeof objection->error->message];
    glpr_text text = GLPR_TEXT_IN(sentence);
    glpr_put_pattern(&text, objection->game, GLPR_NOW, parts,
                     pattern ? pattern : "the rules of {system} do not allow that");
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
