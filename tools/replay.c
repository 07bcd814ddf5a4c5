#include "cli/inputs.h"
#include "play/game_json.h"
#include "play/savefile.h"
#include "play/story.h"
#include "subcommands.h"

#include <stdio.h>
#include <stdlib.h>

static const option replay_options[] = {
    {"recover", NULL, "go as far as a damaged save is sound", false},
    {0},
};

/* Takes the steps again from the start. It tells each, or adds it to `steps` if that is given. */
static void retell(const match *saved, json_t *steps)
{
    const int32_t count = match_prompt(saved).steps;
    const match again = match_probe(saved);
    must(galloper_game_undo(again.game, count));
    const size_t mark = text_mark();
    for (int32_t i = 0; i < count; i++) {
        const galloper_step step = match_logged(saved, i);
        must(galloper_game_apply(again.game, &step, NULL));
        if (steps) {
            json_t *object = json_object();
            put_text(object, "step", step_text(&again, &step));
            put(object, "events", events_json(&again));
            append(steps, object);
        } else {
            story told = {0};
            story_add_events(&told, &again);
            story_tell(&told, &again);
        }
        text_release(mark);
    }
    galloper_game_free(again.game);
}

static void print_as_json(const match *saved, const galloper_error *damage)
{
    json_t *log = json_array();
    retell(saved, log);
    json_t *object = json_object();
    put_text(object, "seed", match_seed(saved));
    put(object, "settings", settings_json(saved->rules));
    put(object, "log", log);
    put_text(object, "hash", match_hash(saved));
    put_text(object, "damage", damage->status ? damage->message : NULL);
    put_prompt(object, saved);
    print_json(object);
}

static void print_as_story(const match *saved)
{
    retell(saved, NULL);
    const int32_t steps = match_prompt(saved).steps;
    int32_t seeded = 0;
    int32_t rolls = 0;
    for (int32_t i = 0; i < steps; i++)
        seeded += match_logged(saved, i).verb == GALLOPER_VERB_ROLL;
    must(galloper_game_rolls_in_last(saved->game, steps, &rolls));

    printf("\n%s\nChecked %s. Rolls and draws: %d real", match_question(saved),
           counted(steps, "step"), rolls - seeded);
    if (saved->seeded)
        printf(", %d that follow from the seed %s", seeded, match_seed(saved));
    puts(".");
}

static int run_replay(const arguments *given)
{
    const char *path = operand(given, 0);
    const galloper_damage policy =
        option_given(given, "recover") ? GALLOPER_DAMAGE_RECOVER : GALLOPER_DAMAGE_REFUSE;
    galloper_game *game = NULL;
    galloper_error damage = {0};
    if (galloper_game_load(path, input_limit(given), policy, &game, &damage))
        fail_save(path, &damage, input_limit(given));
    match saved = match_open(game);

    savefile file = {0};
    savefile_choose(&file, given);
    const char *trouble = savefile_write(&file, saved.game);
    if (trouble)
        fail("%s", trouble);

    if (option_given(given, "json"))
        print_as_json(&saved, &damage);
    else
        print_as_story(&saved);
    if (damage.status) {
        remark("%s", file_trouble(path, &damage));
        remark("recovered %s; %s", counted(match_prompt(&saved).steps, "step"),
               file.path ? text_format("they are saved in %s", file.path)
                         : "--save FILE keeps them");
    }
    match_close(&saved);
    return EXIT_SUCCESS;
}

const subcommand replay_subcommand = {
    .name = "replay",
    .operands = "SAVE",
    .fewest = 1,
    .most = 1,
    .summary = "Tell a saved game again, and check every seeded roll against the seed.",
    .options = {replay_options, save_options, limit_options},
    .run = run_replay,
};
