#include "replay/log.h"

#include "cli/json.h"
#include "cli/terminal.h"
#include "play/savefile.h"

#include <string.h>

int32_t steps_of(const galloper_game *game)
{
    galloper_prompt prompt;
    must(galloper_game_prompt(game, &prompt));
    return prompt.steps;
}

galloper_step logged(const galloper_game *game, int32_t index)
{
    galloper_step step;
    must(galloper_game_log(game, index, &step));
    return step;
}

static const char *logged_text(const galloper_game *game, int32_t index)
{
    const galloper_step step = logged(game, index);
    FETCH_TEXT(text, galloper_game_step_text, game, &step);
    return text;
}

/* The save of a game as it stood after so many steps. */
static const char *save_after(const galloper_game *game, int32_t steps)
{
    galloper_game *then = NULL;
    must(galloper_game_clone(game, &then));
    must(galloper_game_undo(then, steps_of(game) - steps));
    FETCH_TEXT(save, galloper_game_write, then, UINT64_MAX);
    galloper_game_free(then);
    return save;
}

static bool is_umpires(galloper_verb verb)
{
    int32_t answer = 0;
    must(galloper_fact_get(GALLOPER_NAMES_VERB, verb, GALLOPER_FACT_UMPIRE, &answer));
    return answer;
}

static bool is_draw(const galloper_game *game, int32_t index)
{
    const galloper_step step = logged(game, index);
    return step.verb == GALLOPER_VERB_CHIT || step.verb == GALLOPER_VERB_KEPT_CHIT ||
           (step.verb == GALLOPER_VERB_ROLL && !step.faces[0]);
}

/*
 * While a chit is in hand, a table puts an umpire's step in before its draw. That is honest if the
 * draw was the last thing sent, and the next draw gives the same chit.
 */
static bool is_draw_put_off(const galloper_game *sent, const galloper_game *returned, int32_t index)
{
    if (index + 1 != steps_of(sent) || !is_draw(sent, index) ||
        !is_umpires(logged(returned, index).verb))
        return false;
    for (int32_t i = index; i < steps_of(returned); i++)
        if (is_draw(returned, i))
            return logged(returned, i).value == logged(sent, index).value;
    return false;
}

galloper_game *require_continuation(const arguments *given, const galloper_game *returned)
{
    const char *path = option_text(given, "continues");
    galloper_game *sent = NULL;
    galloper_error error;
    if (galloper_game_load(path, input_limit(given), GALLOPER_DAMAGE_REFUSE, &sent, &error))
        fail_save(path, &error, input_limit(given));
    if (strcmp(save_after(returned, 0), save_after(sent, 0)) != 0)
        fail("this does not continue %s: its rules, its armies or its seed are not the same", path);
    const size_t mark = text_mark();
    for (int32_t i = 0; i < steps_of(sent); i++, text_release(mark)) {
        const bool is_same =
            i < steps_of(returned) && strcmp(logged_text(sent, i), logged_text(returned, i)) == 0;
        if (is_same)
            continue;
        if (i < steps_of(returned) && is_draw_put_off(sent, returned, i))
            must(galloper_game_undo(sent, 1));
        else if (option_given(given, "as"))
            fail("this does not continue %s: some of its steps are missing or changed", path);
        else if (i == steps_of(returned))
            fail("this does not continue %s: it stops after %d of its %d steps", path, i,
                 steps_of(sent));
        else
            fail("this does not continue %s: step %d was `%s`, and is now `%s`", path, i + 1,
                 logged_text(sent, i), logged_text(returned, i));
    }
    return sent;
}

/* Takes the next step of the returned game in the one that was sent, and says whose it was. */
static json_t *add_step(galloper_game *game, const galloper_game *returned,
                        const galloper_scenario *scenario)
{
    const galloper_verb verb = logged(returned, steps_of(game)).verb;
    const char *step = logged_text(returned, steps_of(game));
    galloper_verdict whose;
    must(galloper_game_judge(game, step, &whose, NULL));
    must(galloper_game_apply_text(game, step, NULL));

    json_t *entry = json_object();
    put_text(entry, "step", step);
    put_text(entry, "side",
             whose.side == GALLOPER_NONE
                 ? NULL
                 : scenario_text(scenario, GALLOPER_PART_SIDE, whose.side, "id"));
    put_text(entry, "officer",
             whose.officer == GALLOPER_NONE
                 ? NULL
                 : scenario_text(scenario, GALLOPER_PART_PIECE, whose.officer, "id"));
    const char *mark = is_umpires(verb) ? "umpire's step" : NULL;
    if (verb == GALLOPER_VERB_DICE || verb == GALLOPER_VERB_CHIT)
        mark = verb == GALLOPER_VERB_DICE ? "real dice" : "real chit";
    if (verb == GALLOPER_VERB_KEPT_DICE || verb == GALLOPER_VERB_KEPT_CHIT)
        mark = "kept through a correction";
    put_text(entry, "trusted", verb == GALLOPER_VERB_DISTANCE ? "tape" : mark);
    return entry;
}

static const char *member_of(const json_t *entry, const char *key, const char *otherwise)
{
    const char *text = json_string_value(json_object_get(entry, key));
    return text ? text : otherwise;
}

void print_added(const arguments *given, galloper_game *game, const galloper_game *returned)
{
    const char *path = option_text(given, "continues");
    galloper_scenario *scenario = NULL;
    must(galloper_game_scenario(game, &scenario));

    const int32_t sent = steps_of(game);
    const bool as_json = option_given(given, "json");
    json_t *added = json_array();
    int32_t trusted = 0;
    for (const size_t mark = text_mark(); steps_of(game) < steps_of(returned); text_release(mark)) {
        json_t *entry = add_step(game, returned, scenario);
        const char *note = member_of(entry, "trusted", NULL);
        trusted += note != NULL;
        if (!as_json)
            print_wrapped(
                note ? STYLE_YELLOW : STYLE_PLAIN,
                text_format("%d. %s: %s%s", steps_of(game), member_of(entry, "side", "umpire"),
                            member_of(entry, "step", ""), note ? text_format("  [%s]", note) : ""));
        append(added, entry);
    }
    json_t *object = json_object();
    put_int(object, "continues", sent);
    put(object, "added", added);
    if (as_json) {
        print_json(object);
    } else {
        json_decref(object);
        print_wrapped(
            STYLE_PLAIN,
            text_format("It continues %s with %s, of which %d must be taken on trust. This "
                        "cannot show whether anyone looked at the seed, or at the secrets.",
                        text_clean(path), counted(steps_of(game) - sent, "step"), trusted));
    }
    galloper_scenario_free(scenario);
}
