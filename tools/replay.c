#include "cli/inputs.h"
#include "cli/json.h"
#include "cli/terminal.h"
#include "play/savefile.h"
#include "play/show.h"
#include "play/sides.h"
#include "replay/log.h"
#include "subcommands.h"

#include <stdio.h>
#include <stdlib.h>

static const option replay_options[] = {
    {"brief", NULL, "tell the story turn by turn, without the bookkeeping", false},
    {"as", "SIDE", "tell only what that side knew", false},
    {"open", NULL, "tell both sides' secrets, even if the game still keeps them", false},
    {"continues", "SAVE",
     "check that the game only adds to this earlier save, and list the new steps", false},
    {"recover", NULL, "read a damaged save as far as the damage", false},
    {0},
};

/* The caller frees it. */
static galloper_table *exact_table(const galloper_game *game)
{
    galloper_table *host = NULL;
    must(galloper_table_new(game, &(galloper_table_options){.exact = 1}, &host, NULL));
    return host;
}

/* The caller frees them. They are NULL if the game has only real dice. */
static galloper_dice *dice_of(const galloper_game *game)
{
    galloper_dice *dice = NULL;
    const galloper_status status = galloper_game_dice(game, &dice);
    must(status == GALLOPER_ERROR_BLANK ? GALLOPER_OK : status);
    return dice;
}

/* All but the log. */
static json_t *summary_json(const galloper_game *game, const galloper_error *damage)
{
    galloper_table *host = exact_table(game);
    FETCH_TEXT(reply, galloper_table_json, host);
    galloper_table_free(host);
    json_t *object = json_loads(reply, 0, NULL);
    (void)json_object_del(object, "ok");
    (void)json_object_del(object, "events");

    galloper_dice *dice = dice_of(game);
    galloper_rules *rules = NULL;
    must(galloper_game_rules(game, &rules));
    FETCH_TEXT(hash, galloper_game_hash, game);
    put_text(object, "seed", dice ? seed_exact(dice) : NULL);
    put(object, "settings", settings_json(rules));
    put_text(object, "hash", hash);
    put_text(object, "damage", damage->status ? damage->message : NULL);
    galloper_rules_free(rules);
    galloper_dice_free(dice);
    return object;
}

/* The log is written a step at a time, since it is far larger than the save. */
static void print_as_json(const galloper_game *game, const galloper_error *damage)
{
    json_t *summary = summary_json(game, damage);
    putchar('{');
    print_members(summary);
    printf(",\"log\":[");
    const size_t mark = text_mark();
    for (int32_t i = 0; i < steps_of(game); i++, text_release(mark)) {
        FETCH_TEXT(entry, galloper_game_log_json, game, i);
        printf("%s%s", i ? "," : "", entry);
    }
    puts("]}");
}

static void print_in_full(const galloper_game *game, int32_t first)
{
    galloper_record record;
    const size_t mark = text_mark();
    for (int32_t i = first; !galloper_game_history(game, i, &record); i++, text_release(mark)) {
        FETCH_TEXT(text, galloper_game_history_text, game, i);
        const bool begins_turn = record.event.kind == GALLOPER_EVENT_TURN;
        if (begins_turn)
            putchar('\n');
        print_wrapped(begins_turn ? STYLE_BOLD : STYLE_PLAIN, text);
    }
}

/* `line` asks an exact table for the story. */
static void print_in_brief(const galloper_game *game, const char *line)
{
    galloper_table *host = exact_table(game);
    must(galloper_table_say(host, line, NULL));
    show_section(host, GALLOPER_SECTION_STORY);
    galloper_table_free(host);
}

static void print_ending(const galloper_game *game)
{
    const int32_t steps = steps_of(game);
    int32_t seeded = 0;
    int32_t kept = 0;
    int32_t rolls = 0;
    for (int32_t i = 0; i < steps; i++) {
        const galloper_verb verb = logged(game, i).verb;
        seeded += verb == GALLOPER_VERB_ROLL;
        kept += verb == GALLOPER_VERB_KEPT_DICE || verb == GALLOPER_VERB_KEPT_CHIT;
    }
    must(galloper_game_rolls_in_last(game, steps, &rolls));

    galloper_dice *dice = dice_of(game);
    const char *source = "";
    if (dice)
        source = text_format(", %d that follow from the seed %s", seeded,
                             seed_to_type(dice) ? seed_to_type(dice) : "in the save");
    if (kept)
        source = text_format(", %d kept through a correction%s", kept, source);
    galloper_dice_free(dice);
    FETCH_TEXT(question, galloper_game_prompt_text, game);
    putchar('\n');
    print_wrapped(STYLE_PLAIN, question);
    print_wrapped(STYLE_PLAIN, text_format("Checked %s. Rolls and draws: %d real%s.",
                                           counted(steps, "step"), rolls - seeded - kept, source));
}

static int32_t events_seen(const galloper_game *game, int32_t side)
{
    galloper_game *view = NULL;
    int32_t count = 0;
    must(galloper_game_view(game, side, &view));
    must(galloper_game_history_count(view, GALLOPER_NONE, &count));
    galloper_game_free(view);
    return count;
}

/* It is all made from his view, so it has no seed, hash or count of steps. */
static void print_for_side(const arguments *given, const galloper_game *game,
                           const galloper_game *sent)
{
    galloper_scenario *scenario = NULL;
    must(galloper_game_scenario(game, &scenario));
    const int32_t side = side_named(scenario, option_text(given, "as"));
    if (side == GALLOPER_NONE)
        fail("--as: \"%s\" is not one of the sides; use %s or %s", option_text(given, "as"),
             scenario_text(scenario, GALLOPER_PART_SIDE, 0, "id"),
             scenario_text(scenario, GALLOPER_PART_SIDE, 1, "id"));
    const char *id = scenario_text(scenario, GALLOPER_PART_SIDE, side, "id");
    const int32_t first = sent ? events_seen(sent, side) : 0;
    galloper_scenario_free(scenario);
    if (option_given(given, "json")) {
        galloper_table *host = exact_table(game);
        must(galloper_table_say(host, text_format("as %s history %d", id, first), NULL));
        FETCH_TEXT(reply, galloper_table_json, host);
        puts(reply);
        galloper_table_free(host);
        return;
    }

    galloper_game *view = NULL;
    must(galloper_game_view(game, side, &view));
    if (option_given(given, "brief"))
        print_in_brief(game, text_format("as %s story", id));
    else
        print_in_full(view, first);
    FETCH_TEXT(question, galloper_game_prompt_text, view);
    putchar('\n');
    print_wrapped(STYLE_PLAIN, question);
    galloper_game_free(view);
}

static void print_replay(const arguments *given, const galloper_game *game,
                         const galloper_error *damage)
{
    galloper_game *sent =
        option_given(given, "continues") ? require_continuation(given, game) : NULL;
    if (option_given(given, "as")) {
        print_for_side(given, game, sent);
    } else if (sent) {
        print_added(given, sent, game);
    } else if (option_given(given, "json")) {
        print_as_json(game, damage);
    } else {
        if (option_given(given, "brief"))
            print_in_brief(game, "story");
        else
            print_in_full(game, 0);
        print_ending(game);
    }
    galloper_game_free(sent);
}

/* Of a damaged save, only the game is recovered. The caller frees the table. */
static galloper_table *open_save(const arguments *given, const char *path, galloper_error *damage)
{
    const uint64_t limit = input_limit(given);
    const file_bytes read = input_file(path, limit);
    galloper_table *host = NULL;
    const galloper_status status =
        galloper_table_from_text(read.bytes, read.size, limit, &host, damage);
    if (status == GALLOPER_ERROR_DAMAGED && option_given(given, "recover")) {
        galloper_game *game = NULL;
        galloper_error error;
        if (galloper_game_read(read.bytes, read.size, limit, GALLOPER_DAMAGE_RECOVER, &game,
                               &error))
            fail_file(path, &error);
        FETCH_TEXT(save, galloper_game_write, game, UINT64_MAX);
        must(galloper_table_from_text(save, save_length, UINT64_MAX, &host, NULL));
        galloper_game_free(game);
    } else if (status) {
        fail_save(path, damage, limit);
    }
    free(read.bytes);
    return host;
}

static int run_replay(const arguments *given)
{
    option_exclude(given, "brief", "json");
    option_exclude(given, "brief", "continues");
    option_exclude(given, "save", "continues");
    option_exclude(given, "as", "open");
    const char *path = operand(given, 0);
    galloper_error damage = {0};
    galloper_table *host = open_save(given, path, &damage);
    const galloper_game *game = galloper_table_game(host);
    if (keeps_secrets(host) && !option_given(given, "as") && !option_given(given, "open"))
        fail("%s has secrets; give --as SIDE for what one side knew, or --open for all of it",
             path);

    savefile file = {0};
    savefile_choose(&file, given);
    const char *trouble = savefile_write(&file, host);
    if (trouble)
        fail("%s", trouble);

    /* A damaged save cannot say whether it is secret, so it is told only on request. */
    const bool is_told = !damage.status || option_given(given, "as") ||
                         option_given(given, "open") || option_given(given, "json");
    if (is_told)
        print_replay(given, game, &damage);
    else if (option_given(given, "continues"))
        galloper_game_free(require_continuation(given, game));
    if (damage.status) {
        remark("%s", file_trouble(path, &damage));
        remark("recovered %s; %s", counted(steps_of(game), "step"),
               file.path ? text_format("they are saved in %s", file.path)
                         : "--save FILE keeps them");
    }
    if (!is_told && !file.path)
        remark("the game may be secret; give --as SIDE or --open to have it told");
    galloper_table_free(host);
    return EXIT_SUCCESS;
}

const subcommand replay_subcommand = {
    .name = "replay",
    .operands = "SAVE",
    .fewest = 1,
    .most = 1,
    .summary = "Tell the story of a saved game, and check its steps and rolls.",
    .options = {replay_options, save_options, limit_options},
    .run = run_replay,
};
