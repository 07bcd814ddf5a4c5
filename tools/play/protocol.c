#include "play/protocol.h"

#include "play/advice.h"
#include "play/game_json.h"
#include "play/lines.h"

typedef struct exchange {
    match *played;
    savefile *file;
    const char *argument; /* The word after a query, or NULL. */
    json_t *reply;
} exchange;

/* Each of these returns NULL, or why it refuses. */
typedef const char *query(exchange *now);

static const char *refuse(exchange *now, galloper_status status, const char *why)
{
    put_text(now->reply, "code", galloper_name(GALLOPER_NAMES_STATUS, status));
    return text_clean(why);
}

/* Makes a changed copy of the game the real one, if it can be saved. */
static const char *commit(exchange *now, const match *changed)
{
    const char *trouble = savefile_write(now->file, changed->game);
    if (trouble) {
        galloper_game_free(changed->game);
        return refuse(now, GALLOPER_ERROR_SYSTEM,
                      text_format("not saved, so not taken: %s", trouble));
    }
    match_adopt(now->played, changed);
    return NULL;
}

static const char *take_step(exchange *now, const char *text)
{
    /* A copy costs as much as the log is long, so it is made only when a save might fail. */
    const bool copied = now->file->path != NULL;
    const match changed = copied ? match_probe(now->played) : *now->played;
    galloper_error error;
    if (galloper_game_apply_text(changed.game, text, &error)) {
        galloper_game_free(copied ? changed.game : NULL);
        return refuse(now, error.status, error.message);
    }
    const char *trouble = copied ? commit(now, &changed) : NULL;
    if (!trouble)
        put(now->reply, "events", events_json(now->played));
    return trouble;
}

static const char *query_state(exchange *now)
{
    put_state(now->reply, now->played);
    return NULL;
}

static const char *query_hash(exchange *now)
{
    put_text(now->reply, "hash", match_hash(now->played));
    return NULL;
}

static const char *query_rules(exchange *now)
{
    put(now->reply, "settings", settings_json(now->played->rules));
    return NULL;
}

static const char *query_odds(exchange *now)
{
    const match *played = now->played;
    int32_t unit = GALLOPER_NONE;
    galloper_error error;
    if (now->argument &&
        galloper_scenario_find(played->scenario, GALLOPER_PART_PIECE, now->argument, &unit, &error))
        return refuse(now, error.status, error.message);

    galloper_odds odds;
    const galloper_status status = galloper_game_odds(played->game, unit, &odds);
    if (status)
        return refuse(now, status,
                      status == GALLOPER_ERROR_REFUSED ? "the game waits for no dice and no chit"
                                                       : "the roll is not for that piece");
    json_t *chances = json_object();
    for (int32_t i = 0; i < odds.count; i++) {
        galloper_fraction chance;
        must(galloper_odds_of(&odds, odds.outcomes[i], &chance));
        put_text(chances, awaited_outcome_text(played, odds.outcomes[i]), fraction_text(chance));
    }
    put(now->reply, "odds", chances);
    return NULL;
}

static const char *query_advice(exchange *now)
{
    const galloper_prompt prompt = match_prompt(now->played);
    if (prompt.reason != GALLOPER_REASON_REROLL)
        return refuse(now, GALLOPER_ERROR_REFUSED, "there is no roll in hand to keep or re-roll");
    uint64_t need = 0;
    galloper_advice advice;
    if ((now->argument && !text_to_number(now->argument, &need)) || need > INT32_MAX ||
        galloper_odds_advise(now->played->rules, &prompt.result, prompt.rerolls, (int32_t)need,
                             &advice))
        return refuse(now, GALLOPER_ERROR_RANGE,
                      "what is needed must be a number of pips or actions");

    json_t *object = json_object();
    put_text(object, "step", advice.reroll ? "reroll" : "keep");
    put_text(object, "if_kept", fraction_text(advice.if_kept));
    put_text(object, "if_rerolled", fraction_text(advice.if_rerolled));
    put(now->reply, "advice", object);
    return NULL;
}

static const char *query_hint(exchange *now)
{
    int32_t side = GALLOPER_NONE;
    galloper_error error;
    if (now->argument && galloper_scenario_find(now->played->scenario, GALLOPER_PART_SIDE,
                                                now->argument, &side, &error))
        return refuse(now, error.status, error.message);
    galloper_step step;
    const bool has_step = commander_gives(GALLOPER_COMMANDER_STANDARD, now->played, side, &step);
    put_text(now->reply, "hint", has_step ? step_text(now->played, &step) : NULL);
    return NULL;
}

/* Reads how many steps to take back, and says how many rolls are among them. */
static const char *count_rolls(exchange *now, int32_t *steps)
{
    const int32_t taken = match_prompt(now->played).steps;
    uint64_t wanted = 1;
    if (now->argument && (!text_to_number(now->argument, &wanted) || wanted == 0))
        return refuse(now, GALLOPER_ERROR_SYNTAX, "the number of steps must be 1 or more");
    if (wanted > (uint64_t)taken)
        return refuse(now, GALLOPER_ERROR_RANGE,
                      text_format("the game has had only %s", counted(taken, "step")));
    *steps = (int32_t)wanted;
    int32_t rolls = 0;
    must(galloper_game_rolls_in_last(now->played->game, *steps, &rolls));
    put_int(now->reply, "rolls", rolls);
    return NULL;
}

static const char *query_rolls(exchange *now)
{
    return count_rolls(now, &(int32_t){0});
}

static const char *query_undo(exchange *now)
{
    int32_t steps = 0;
    const char *trouble = count_rolls(now, &steps);
    if (trouble)
        return trouble;
    const match changed = match_probe(now->played);
    must(galloper_game_undo(changed.game, steps));
    return commit(now, &changed);
}

static const char *answer(exchange *now, const line *got)
{
    static const struct {
        const char *name;
        int32_t most_words;
        query *run;
    } queries[] = {
        {"state", 1, query_state}, {"hash", 1, query_hash},     {"rules", 1, query_rules},
        {"odds", 2, query_odds},   {"advice", 2, query_advice}, {"hint", 2, query_hint},
        {"rolls", 2, query_rolls}, {"undo", 2, query_undo},
    };
    if (got->fault)
        return refuse(now, GALLOPER_ERROR_SYNTAX, got->fault);

    const char *words[2] = {"", NULL};
    const int32_t count = text_split(got->text, " \t", words, COUNT(words));
    now->argument = words[1];
    for (int32_t i = 0; i < COUNT(queries); i++) {
        if (!text_same(words[0], queries[i].name))
            continue;
        if (count > queries[i].most_words)
            return refuse(now, GALLOPER_ERROR_SYNTAX,
                          text_format("too many words for \"%s\"", words[0]));
        return queries[i].run(now);
    }
    return take_step(now, got->text);
}

/* With no line, this is the opening reply. */
static void reply_to(match *played, savefile *file, const line *got)
{
    exchange now = {.played = played, .file = file, .reply = json_object()};
    put(now.reply, "ok", json_true());
    put(now.reply, "events", json_array());
    const char *trouble = got ? answer(&now, got) : NULL;
    if (trouble) {
        put(now.reply, "ok", json_false());
        put_text(now.reply, "error", trouble);
    }
    put_prompt(now.reply, played);
    print_json(now.reply);
    flush_output();
}

void protocol_serve(match *played, savefile *file)
{
    const size_t mark = text_mark();
    reply_to(played, file, NULL);
    for (line got = line_read(); got.text; got = line_read()) {
        reply_to(played, file, &got);
        text_release(mark);
    }
}
