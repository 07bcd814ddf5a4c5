#include "table/read/protocol.h"

#include "base/number.h"
#include "base/words.h"
#include "table/json/game.h"
#include "table/read/words.h"
#include "table/reply/story.h"
#include "table/seats.h"
#include "table/secrets.h"

typedef struct exchange {
    glpr_table_draft *draft;
    const galloper_game *seen;
    const char *argument; /* All that follows a query's name. */
    glpr_json out;
} exchange;

/* Leaves the number as it is if there is no argument. */
static bool read_number(const exchange *now, int32_t *number)
{
    uint64_t typed = (uint64_t)*number;
    if (*now->argument && (!glpr_unsigned_parse(now->argument, &typed) || typed > INT32_MAX))
        return false;
    *number = (int32_t)typed;
    return true;
}

static galloper_status read_id(const exchange *now, galloper_part part, int32_t *index)
{
    return *now->argument ? galloper_scenario_find(&now->seen->setup->scenario, part, now->argument,
                                                   index, &now->draft->error)
                          : GALLOPER_OK;
}

static galloper_status query_state(exchange *now)
{
    glpr_json_state(&now->out, now->seen);
    return GALLOPER_OK;
}

static galloper_status query_hash(exchange *now)
{
    GLPR_FETCH(now->out.pool, hash, galloper_game_hash, now->seen);
    glpr_json_text(&now->out, "hash", hash);
    return GALLOPER_OK;
}

static galloper_status query_rules(exchange *now)
{
    glpr_json_open(&now->out, "settings", '{');
    for (int32_t i = 0; i < galloper_setting_count(); i++) {
        GLPR_FETCH(now->out.pool, key, galloper_setting_text, i, GALLOPER_ABOUT_KEY);
        GLPR_FETCH(now->out.pool, value, galloper_rules_text, now->seen->rules, key);
        glpr_json_text(&now->out, key, value);
    }
    glpr_json_close(&now->out, '}');
    return GALLOPER_OK;
}

static galloper_status query_odds(exchange *now)
{
    int32_t unit = GALLOPER_NONE;
    GLPR_TRY(read_id(now, GALLOPER_PART_PIECE, &unit));
    galloper_odds odds;
    const galloper_status status = galloper_game_odds(now->seen, unit, &odds);
    if (status)
        return GLPR_FAIL(&now->draft->error, status, "%s",
                         status == GALLOPER_ERROR_REFUSED ? "the game waits for no dice and no chit"
                                                          : "the roll is not for that piece");
    glpr_json_odds(&now->out, now->seen, prompt_of(now->seen).result.request.roll, &odds);
    return GALLOPER_OK;
}

static galloper_status query_advice(exchange *now)
{
    const galloper_prompt prompt = prompt_of(now->seen);
    if (prompt.reason != GALLOPER_REASON_REROLL)
        return GLPR_DECLINE(now->draft, "there is no roll in hand to keep or re-roll");
    int32_t need = 0;
    galloper_advice advice;
    if (!read_number(now, &need) ||
        galloper_odds_advise(now->seen->rules, &prompt.result, prompt.rerolls, need, &advice))
        return GLPR_FAIL(&now->draft->error, GALLOPER_ERROR_RANGE,
                         "what is needed must be a number of pips or actions");
    glpr_json_open(&now->out, "advice", '{');
    glpr_json_text(&now->out, "step", advice.reroll ? "reroll" : "keep");
    glpr_json_fraction(&now->out, "if_kept", advice.if_kept);
    glpr_json_fraction(&now->out, "if_rerolled", advice.if_rerolled);
    glpr_json_close(&now->out, '}');
    return GALLOPER_OK;
}

/* `hint [SIDE [COMMANDER]]`. */
static galloper_status query_hint(exchange *now)
{
    glpr_table_draft *draft = now->draft;
    const char *name = now->argument;
    now->argument = glpr_next_word(draft->pool, &name);
    int32_t side = draft->next.viewer;
    galloper_commander commander = GALLOPER_COMMANDER_STANDARD;
    GLPR_TRY(read_id(now, GALLOPER_PART_SIDE, &side));
    if (*name && galloper_name_parse(GALLOPER_NAMES_COMMANDER, name, &commander, &draft->error))
        return draft->error.status = GALLOPER_ERROR_SYNTAX;
    if (!glpr_may_see(&draft->next, side))
        return glpr_refuse_player(draft, "the other side's hint");
    galloper_step step;
    const bool has_step =
        !glpr_table_check(draft, galloper_commander_step(commander, now->seen, side, &step, NULL));
    glpr_json_text(&now->out, "hint",
                   has_step ? glpr_step_line(draft->pool, now->seen, &step) : NULL);
    return GALLOPER_OK;
}

static galloper_status query_history(exchange *now)
{
    int32_t from = 0;
    if (!read_number(now, &from))
        return GLPR_MISREAD(now->draft, "FROM must be the number of events to leave out");
    const int32_t end = now->seen->event_count;
    now->draft->next.reply.events_from = from < end ? from : end;
    glpr_json_number(&now->out, "history", end);
    return GALLOPER_OK;
}

static galloper_status query_story(exchange *now)
{
    glpr_story_in_brief(now->draft);
    return GALLOPER_OK;
}

static galloper_status judge(const exchange *now, const char *step)
{
    glpr_table_draft *draft = now->draft;
    return glpr_table_check(draft,
                            galloper_game_judge(now->seen, step, &draft->verdict, &draft->error));
}

static galloper_status query_judge(exchange *now)
{
    GLPR_TRY(judge(now, now->argument));
    glpr_json_open(&now->out, "whose", '{');
    glpr_json_text(&now->out, "side", side_id(now->seen, now->draft->verdict.side));
    glpr_json_text(&now->out, "officer", piece_id(now->seen, now->draft->verdict.officer));
    glpr_json_close(&now->out, '}');
    return GALLOPER_OK;
}

/* Reads how many steps to take back, and says how many rolls are among them. */
static galloper_status count_rolls(exchange *now, int32_t *steps)
{
    uint64_t wanted = 1;
    const int32_t taken = now->seen->state.steps;
    if (*now->argument && (!glpr_unsigned_parse(now->argument, &wanted) || wanted == 0))
        return GLPR_MISREAD(now->draft, "the number of steps must be 1 or more");
    if (wanted > (uint64_t)taken)
        return GLPR_FAIL(&now->draft->error, GALLOPER_ERROR_RANGE,
                         "the game has had only %d step%s", taken, glpr_plural(taken));
    *steps = (int32_t)wanted;
    int32_t rolls = 0;
    (void)galloper_game_rolls_in_last(now->seen, *steps, &rolls);
    glpr_json_number(&now->out, "rolls", rolls);
    return GALLOPER_OK;
}

static galloper_status query_rolls(exchange *now)
{
    return count_rolls(now, &(int32_t){0});
}

static galloper_status query_undo(exchange *now)
{
    int32_t steps = 0;
    GLPR_TRY(count_rolls(now, &steps));
    return glpr_table_rewind(now->draft, now->seen->state.steps - steps);
}

static const struct query {
    const char *name;
    galloper_status (*run)(exchange *now);
    int32_t most_words; /* after its name */
    bool is_umpires;
} queries[] = {
    {"state", query_state, 0, false},
    {"hash", query_hash, 0, true},
    {"rules", query_rules, 0, false},
    {"odds", query_odds, 1, false},
    {"advice", query_advice, 1, false},
    {"hint", query_hint, 2, false},
    {"rolls", query_rolls, 1, true},
    {"undo", query_undo, 1, true},
    {"history", query_history, 1, false},
    {"story", query_story, 0, false},
    {"judge", query_judge, GLPR_LONGEST_LINE, false},
};

static galloper_status ask(exchange *now, const struct query *query, const char *rest)
{
    glpr_table_draft *draft = now->draft;
    if (query->is_umpires && draft->next.viewer != GALLOPER_NONE)
        return glpr_refuse_player(draft, query->name);
    now->argument = glpr_pool_format(draft->pool, "%.*s", (int)glpr_trimmed_size(rest), rest);
    for (int32_t words = 0; *rest; words++, (void)glpr_next_word(draft->pool, &rest))
        if (words == query->most_words)
            return GLPR_MISREAD(draft, "too many words for \"%s\"", query->name);
    const galloper_status status = query->run(now);
    draft->next.reply.members = glpr_pool_adopt(draft->pool, &now->out.text);
    return status;
}

galloper_status glpr_protocol_take(glpr_table_draft *draft, const char *line)
{
    exchange now = {draft, glpr_seen(draft), "", {.text = GLPR_TEXT_ON_HEAP, .pool = draft->pool}};
    draft->next.reply.events_from = now.seen->event_count;
    const char *rest = line;
    const char *first = glpr_next_word(draft->pool, &rest);
    for (int32_t i = 0; i < GLPR_COUNT(queries); i++)
        if (glpr_same(first, queries[i].name))
            return ask(&now, &queries[i], rest);
    GLPR_TRY(judge(&now, line));
    return glpr_table_apply_text(draft, line);
}
