#include "game/umpire.h"

#include "base/geometry.h"
#include "base/words.h"
#include "game/events.h"
#include "game/muster.h"
#include "game/refusal.h"
#include "game/riders.h"
#include "game/texts.h"
#include "game/turn.h"
#include "pieces/titles.h"

#include <galloper/names.h>
#include <limits.h>
#include <string.h>

galloper_status glpr_delegate_check(const glpr_objection *objection, const glpr_input *input)
{
    GLPR_TRY(glpr_require_present(objection, input->step.piece));
    const galloper_game *game = objection->game;
    return game->referee->check_umpire ? game->referee->check_umpire(game, &input->step, objection)
                                       : GLPR_REFUSE(objection, OTHER_SYSTEM);
}

void glpr_delegate(galloper_game *game, const glpr_input *input)
{
    game->referee->take_umpire(game, &input->step);
}

galloper_status glpr_place_check(const glpr_objection *objection, const glpr_input *input)
{
    GLPR_TRY(glpr_require_present(objection, input->step.piece));
    if (!objection->game->setup->on_map)
        return GLPR_REFUSE(objection, NO_MAP);
    if (!glpr_is_place(input->step.place))
        return GLPR_FAIL(objection->error, GALLOPER_ERROR_LENGTH,
                         "a coordinate must be within 100m of 0");
    return GALLOPER_OK;
}

void glpr_place(galloper_game *game, const glpr_input *input)
{
    galloper_point *place = &game->pieces[input->step.piece].is.place;
    glpr_event *event = glpr_tell(game, GALLOPER_EVENT_PLACE, input->step.piece, GALLOPER_NONE, 0);
    event->sight = glpr_same_place(*place, input->step.place) ? GLPR_UNSEEN : GLPR_SEEN_AS_USUAL;
    event->place = *place = input->step.place;
}

galloper_status glpr_capture_check(const glpr_objection *objection, const glpr_input *input)
{
    for (int32_t i = 0; i < glpr_adcs_out(objection->game); i++)
        if (glpr_adc_at(objection->game, i)->message.adc == input->step.value)
            return GALLOPER_OK;
    return GLPR_REFUSE_FIGURE(objection, ADC_NOT_OUT, GALLOPER_NONE, input->step.value);
}

void glpr_capture(galloper_game *game, const glpr_input *input)
{
    glpr_adcs_lose(game, input->step.value, GALLOPER_NONE);
}

galloper_status glpr_settable_check(galloper_attribute attribute, galloper_error *error)
{
    if (glpr_attribute_of(attribute) && glpr_attribute_of(attribute)->umpire_sets)
        return GALLOPER_OK;
    char names[sizeof error->message];
    glpr_text text = GLPR_TEXT_IN(names);
    for (galloper_attribute each = 1; glpr_attribute_of(each); each++)
        if (glpr_attribute_of(each)->umpire_sets)
            glpr_put_format(&text, "%s%s", text.length ? ", " : "",
                            galloper_name(GALLOPER_NAMES_ATTRIBUTE, each));
    return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "`set` changes one of these: %s", names);
}

/* Orders and objectives mean something only to a system. */
static bool is_set_by_system(galloper_attribute attribute)
{
    return !glpr_is_trait(attribute) || attribute == GALLOPER_ATTRIBUTE_OBJECTIVES;
}

galloper_status glpr_set_check(const glpr_objection *objection, const glpr_input *input)
{
    const galloper_step *step = &input->step;
    GLPR_TRY(glpr_require_present(objection, step->piece));
    GLPR_TRY(glpr_settable_check(step->attribute, objection->error));
    if (is_set_by_system(step->attribute))
        return glpr_delegate_check(objection, input);
    return glpr_trait_check(objection->game->pieces[step->piece].is.kind, step->attribute,
                            step->value, objection->error);
}

void glpr_set(galloper_game *game, const glpr_input *input)
{
    const galloper_step *step = &input->step;
    if (is_set_by_system(step->attribute)) {
        glpr_delegate(game, input);
        return;
    }
    int32_t *trait = &game->pieces[step->piece].is.by_attribute[step->attribute - 1];
    glpr_tell_set(game, step, *trait != step->value);
    *trait = step->value;
}

galloper_status glpr_replace_check(const glpr_objection *objection, const glpr_input *input)
{
    GLPR_TRY(glpr_require_present(objection, input->step.piece));
    if (!glpr_is_officer(objection->game->pieces[input->step.piece].is.kind))
        return GLPR_REFUSE_PIECE(objection, NOT_OFFICER, input->step.piece);
    glpr_label name;
    return glpr_label_name(input->text, &name, objection->error);
}

/* Has the system follow a step, and says whether the enemy can see that in the piece's marks. */
static bool follow_visibly(galloper_game *game, const galloper_step *step)
{
    const uint64_t shown = game->referee->shows.attributes;
    int32_t before[CHAR_BIT * sizeof shown];
    for (galloper_attribute each = 1; shown >> each; each++)
        before[each] = glpr_mark_of(game, step->piece, each);
    glpr_follow_umpire(game, step);
    for (galloper_attribute each = 1; shown >> each; each++)
        if (shown & GLPR_BIT(each) && before[each] != glpr_mark_of(game, step->piece, each))
            return true;
    return false;
}

void glpr_replace(galloper_game *game, const glpr_input *input)
{
    const int32_t officer = input->step.piece;
    const int32_t last = game->pieces[officer].successor;
    const char *former = last == GALLOPER_NONE
                             ? glpr_officer_name(&game->setup->scenario.roster, officer)
                             : glpr_text_at(game, last);
    const int32_t name = glpr_keep_name(game, officer, input->text);
    glpr_event *event = glpr_tell(game, GALLOPER_EVENT_REPLACE, officer, GALLOPER_NONE, name);
    const bool is_seen =
        follow_visibly(game, &input->step) || strcmp(former, glpr_text_at(game, name)) != 0;
    event->sight = is_seen ? GLPR_SEEN_AS_USUAL : GLPR_UNSEEN;
    glpr_muster_again(game, officer, is_seen);
}

static galloper_status amend(galloper_rules *rules, const char *rule, const glpr_setting **setting,
                             const glpr_objection *objection)
{
    const char *value = NULL;
    GLPR_TRY(glpr_rule_split(rule, setting, &value, objection->error));
    if (objection->game->state.stage->wait == GALLOPER_WAIT_OVER &&
        glpr_setting_field(*setting, rules) != &rules->turns)
        return GLPR_REFUSE(objection, OVER);
    if ((*setting)->role != GLPR_FIXED)
        return glpr_setting_parse(*setting, value, rules, objection->error);
    const galloper_status status = GLPR_REFUSE(objection, FIXED);
    glpr_error_prefix(objection->error, "%s ", (*setting)->key);
    return status;
}

galloper_status glpr_rule_check(const glpr_objection *objection, const glpr_input *input)
{
    const galloper_game *game = objection->game;
    galloper_rules rules = *game->rules;
    const glpr_setting *setting = NULL;
    GLPR_TRY(amend(&rules, input->text, &setting, objection));
    if (rules.turns && rules.turns < game->state.turn)
        return GLPR_REFUSE_FIGURE(objection, TURN_PASSED, GALLOPER_NONE, game->state.turn);
    GLPR_TRY(galloper_rules_check(&rules, objection->error));
    return game->referee->check_rules
               ? game->referee->check_rules(&rules, &game->setup->scenario, objection->error)
               : GALLOPER_OK;
}

void glpr_rule(galloper_game *game, const glpr_input *input)
{
    galloper_rules rules = *game->rules;
    const glpr_setting *setting = NULL;
    if (amend(&rules, input->text, &setting, &(glpr_objection){.game = game}) != GALLOPER_OK)
        return;

    char rule[2 * GLPR_LONGEST_SETTING];
    glpr_text text = GLPR_TEXT_IN(rule);
    glpr_put_format(&text, "%s ", setting->key);
    const size_t before_value = text.length;
    glpr_put_setting(&text, setting, &rules, rules.unit);
    if (text.length == before_value)
        glpr_put(&text, "none");
    char former[GLPR_LONGEST_SETTING];
    text = GLPR_TEXT_IN(former);
    glpr_put_setting(&text, setting, game->rules, game->rules->unit);
    glpr_tell_side(game, GALLOPER_EVENT_RULE, GALLOPER_NONE, glpr_keep_rule(game, rule, former));

    *game->amended = rules;
    game->rules = game->amended;
    if (setting->since > game->state.release)
        game->state.release = setting->since;
    if (game->state.stage->wait == GALLOPER_WAIT_OVER)
        glpr_wait(game, &glpr_between_turns, GALLOPER_NONE);
}

void glpr_note(galloper_game *game, const glpr_input *input)
{
    const galloper_verb verb = input->step.verb;
    const int32_t side = verb == GALLOPER_VERB_TELL ? input->step.target : GALLOPER_NONE;
    const int32_t note = glpr_keep_note(game, input->text);
    glpr_tell_side(game, GALLOPER_EVENT_NOTE, side, note)->sight =
        verb == GALLOPER_VERB_ANNOUNCE ? GLPR_SEEN_AS_USUAL : GLPR_UNSEEN;
}

galloper_status glpr_burn_check(const glpr_objection *objection, const glpr_input *input)
{
    const uint64_t start = glpr_stream_position(&objection->game->setup->dice.stream);
    if (input->step.value < 0 || (uint64_t)input->step.value > UINT64_MAX - start)
        return GLPR_FAIL(objection->error, GALLOPER_ERROR_RANGE,
                         "the dice stream has no first %d bytes", input->step.value);
    return GALLOPER_OK;
}

void glpr_burn(galloper_game *game, const glpr_input *input)
{
    const uint64_t end =
        glpr_stream_position(&game->setup->dice.stream) + (uint64_t)input->step.value;
    if (end > glpr_stream_position(&game->stream))
        glpr_stream_seek(&game->stream, end);
}
