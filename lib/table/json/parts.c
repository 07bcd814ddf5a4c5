#include "table/json/parts.h"

#include "table/json/game.h"
#include "table/json/offers.h"
#include "table/part.h"
#include "table/queue/queue.h"
#include "table/reply/labels.h"
#include "table/reply/story.h"
#include "table/secrets.h"
#include "table/steps/answers.h"

static void put_texts(glpr_json *out, const char *key, const glpr_table_lines *lines, int32_t first)
{
    glpr_json_open(out, key, '[');
    for (int32_t i = first; i < lines->count; i++)
        glpr_json_text(out, NULL, lines->items[i].text);
    glpr_json_close(out, ']');
}

static void put_first_text(glpr_json *out, const char *key, const glpr_table_lines *lines)
{
    glpr_json_text(out, key, lines->count ? lines->items[0].text : NULL);
}

static void put_lines(glpr_json *out, const char *key, const glpr_table_lines *lines)
{
    glpr_json_open(out, key, '[');
    for (int32_t i = 0; i < lines->count; i++) {
        glpr_json_open(out, NULL, '{');
        glpr_json_text(out, "text", lines->items[i].text);
        glpr_json_text(out, "look", galloper_name(GALLOPER_NAMES_LOOK, lines->items[i].look));
        glpr_json_text(out, "event", galloper_name(GALLOPER_NAMES_EVENT, lines->items[i].event));
        glpr_json_close(out, '}');
    }
    glpr_json_close(out, ']');
}

static void put_story(const glpr_reply_writer *reply)
{
    const glpr_table_lines *story = glpr_table_section(reply->table, GALLOPER_SECTION_STORY);
    if (story->count || !reply->now->options.exact)
        put_lines(reply->out, "story", story);
}

static void put_log(const glpr_reply_writer *reply)
{
    glpr_table_draft draft;
    glpr_table_borrow(&draft, reply->now);
    glpr_story_in_full(&draft);
    put_lines(reply->out, "log", &draft.next.reply.sections[GALLOPER_SECTION_STORY]);
    reply->out->pool->failed |= draft.pool->failed;
    glpr_table_release(&draft.next);
}

static void put_duties(const glpr_reply_writer *reply)
{
    glpr_json *out = reply->out;
    const glpr_table_lines *lines = glpr_table_section(reply->table, GALLOPER_SECTION_DUTIES);
    glpr_json_open(out, "duties", '{');
    for (int32_t i = 0; i < lines->count; i++) {
        const char *duty = galloper_name(GALLOPER_NAMES_DUTY, lines->items[i].number);
        if (*lines->items[i].text)
            glpr_json_text(out, duty, lines->items[i].text);
        else
            glpr_json_switch(out, duty, true);
    }
    glpr_json_close(out, '}');
}

static void put_ask(const glpr_reply_writer *reply)
{
    glpr_json *out = reply->out;
    const glpr_table_state *now = reply->now;
    const galloper_game *seen = reply->seen;
    static const char *const kinds[] = {
        [GLPR_ASKING_GAME] = "game",           [GLPR_ASKING_CONFIRM] = "confirm",
        [GLPR_ASKING_WHICH] = "which",         [GLPR_ASKING_TEXT] = "text",
        [GLPR_ASKING_HAND_OVER] = "hand_over", [GLPR_ASKING_PLAYERS] = "which",
    };
    const glpr_asking asking = now->reply.asked.asking;
    const galloper_prompt prompt = prompt_of(seen);
    glpr_json_open(out, "ask", '{');
    glpr_json_text(out, "kind", now->reply.is_waiting ? "wait" : kinds[asking]);
    put_first_text(out, "text", &now->reply.sections[GALLOPER_SECTION_QUESTION]);
    put_texts(out, "notes", &now->reply.sections[GALLOPER_SECTION_QUESTION], 1);
    glpr_json_text(out, "usual", now->reply.usual);
    galloper_odds odds;
    if (asking == GLPR_ASKING_HAND_OVER)
        glpr_json_text(out, "to", side_id(seen, glpr_side_awaited(now)));
    else if (!asking && prompt.wait == GALLOPER_WAIT_DICE)
        glpr_json_chances(out, seen, &prompt.result.request);
    else if (!asking && !galloper_game_odds(seen, GALLOPER_NONE, &odds))
        glpr_json_odds(out, seen, 0, &odds);
    glpr_json_close(out, '}');
}

static void put_choice(glpr_json *out, const galloper_game *game, const glpr_choice *choice)
{
    const galloper_step *step = &choice->step;
    const bool has_target = step->verb == GALLOPER_VERB_SEND || step->verb == GALLOPER_VERB_ORDER;
    glpr_json_open(out, NULL, '{');
    glpr_json_text(out, "line", choice->line);
    glpr_json_text(out, "label", choice->label);
    glpr_json_number(out, "number", choice->number);
    glpr_json_text(out, "group", piece_id(game, choice->group));
    glpr_json_text(out, "verb", galloper_name(GALLOPER_NAMES_VERB, step->verb));
    glpr_json_text(out, "target", has_target ? piece_id(game, step->target) : NULL);
    if (part_of(game)->put_choice)
        part_of(game)->put_choice(out, game, step);
    glpr_json_close(out, '}');
}

static void put_choices(const glpr_reply_writer *reply)
{
    glpr_json *out = reply->out;
    const glpr_table_state *now = reply->now;
    const glpr_menu *menu = &now->reply.offered;
    glpr_json_open(out, "choices", '[');
    for (int32_t i = 0; i < menu->count; i++)
        put_choice(out, now->game, &menu->items[i]);
    glpr_json_close(out, ']');
}

static void put_groups(const glpr_reply_writer *reply)
{
    glpr_json *out = reply->out;
    const glpr_table_state *now = reply->now;
    const glpr_menu *menu = &now->reply.offered;
    glpr_json_open(out, "groups", '{');
    for (int32_t i = 0; i < menu->count; i++) {
        const int32_t piece = menu->items[i].group;
        if (piece != GALLOPER_NONE && (i == 0 || menu->items[i - 1].group != piece))
            glpr_json_text(out, piece_id(now->game, piece),
                           part_of(now->game)->describe_group(out->pool, now->game, piece));
    }
    glpr_json_close(out, '}');
}

static void put_queue(const glpr_reply_writer *reply)
{
    glpr_json *out = reply->out;
    const glpr_table_state *now = reply->now;
    glpr_json_open(out, "queued", '[');
    for (int32_t i = 0; i < now->queue.count; i++) {
        const glpr_queued *item = &now->queue.items[i];
        const bool is_umpires = glpr_is_umpires_item(item);
        if (!glpr_is_listed(now, item))
            continue;
        glpr_json_open(out, NULL, '{');
        glpr_json_text(out, "side", is_umpires ? NULL : side_id(now->game, item->side));
        glpr_json_text(out, "piece", is_umpires ? NULL : piece_id(now->game, item->who));
        const char *step = glpr_queued_line(out->pool, now->game, item);
        glpr_json_text(out, "step", step);
        glpr_json_text(out, "label", glpr_label_of(out->pool, reply->seen, step));
        glpr_json_close(out, '}');
    }
    glpr_json_close(out, ']');
}

static void put_answers(const glpr_reply_writer *reply, const char *key, int32_t most)
{
    glpr_json *out = reply->out;
    const glpr_table_state *now = reply->now;
    glpr_json_open(out, key, '[');
    for (const glpr_answer *answer = glpr_answer_at(now, 1); answer && most-- > 0;
         answer = glpr_answer_before(now, answer)) {
        glpr_json_open(out, NULL, '{');
        glpr_json_text(out, "line", answer->text);
        glpr_json_text(out, "label", glpr_label_of(out->pool, reply->seen, answer->text));
        glpr_json_text(out, "question", answer->question);
        glpr_json_text(out, "fix",
                       glpr_can_be_fixed(answer) ? galloper_name(GALLOPER_NAMES_WAIT, answer->wait)
                                                 : NULL);
        if (answer->wait == GALLOPER_WAIT_DICE) {
            glpr_json_open(out, "dice", '{');
            glpr_json_number(out, "count", answer->dice.count);
            glpr_json_number(out, "lowest", answer->dice.lowest);
            glpr_json_number(out, "highest", answer->dice.highest);
            glpr_json_close(out, '}');
        } else {
            glpr_json_text(out, "dice", NULL);
        }
        glpr_json_close(out, '}');
    }
    glpr_json_close(out, ']');
}

static void put_recent_answers(const glpr_reply_writer *reply)
{
    put_answers(reply, "answers", GLPR_RECENT);
}

static void put_all_answers(const glpr_reply_writer *reply)
{
    put_answers(reply, "all_answers", INT32_MAX);
}

static void put_dropped(const glpr_reply_writer *reply)
{
    if (reply->now->reply.dropped.count && !reply->table->refusal.status)
        put_texts(reply->out, "dropped", &reply->now->reply.dropped, 0);
}

static void put_objective(glpr_json *out, const galloper_game *game, int32_t number)
{
    const glpr_entry *entry = &game->setup->scenario.objectives[number - 1];
    glpr_json_open(out, NULL, '{');
    glpr_json_number(out, "number", number);
    glpr_json_text(out, "name", objective_name(game, number));
    if (game->setup->on_map && glpr_is_placed(entry)) {
        glpr_json_number(out, "x", entry->traits.place.x);
        glpr_json_number(out, "y", entry->traits.place.y);
    }
    glpr_json_close(out, '}');
}

static void put_setting(const glpr_reply_writer *reply)
{
    glpr_json *out = reply->out;
    const glpr_table_state *now = reply->now;
    const galloper_game *game = now->game;
    const galloper_rules *rules = game->rules;
    const galloper_table_options options = glpr_players_options(now);
    glpr_json_open(out, "table", '{');
    glpr_json_text(out, "system", glpr_system_name(rules->system));
    glpr_json_number(out, "turns", rules->turns);
    glpr_json_text(out, "unit", galloper_name(GALLOPER_NAMES_LENGTH, rules->unit));
    glpr_json_switch(out, "on_map", game->setup->on_map);
    glpr_json_switch(out, "seeded", game->setup->seeded);
    glpr_json_switch(out, "real_dice", options.real_dice);
    glpr_json_switch(out, "real_chits", options.real_chits);
    glpr_json_switch(out, "no_skip", options.no_skip);
    glpr_json_switch(out, "secret", options.secret);
    glpr_json_switch(out, "open", options.open);
    glpr_json_switch(out, "seats", now->has_seats);
    glpr_json_switch(out, "revealed", now->is_revealed);
    glpr_json_open(out, "sides", '[');
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        glpr_json_open(out, NULL, '{');
        glpr_json_text(out, "id", side_id(game, side));
        glpr_json_text(out, "name", side_name(game, side));
        glpr_json_text(out, "automatic",
                       galloper_name(GALLOPER_NAMES_COMMANDER, options.automatic[side]));
        glpr_json_close(out, '}');
    }
    glpr_json_close(out, ']');
    glpr_json_open(out, "objectives", '[');
    for (int32_t number = 1; number <= objectives_in(game); number++)
        put_objective(out, game, number);
    glpr_json_close(out, ']');
    glpr_json_close(out, '}');
}

static void put_prompt(const glpr_reply_writer *reply)
{
    glpr_json_prompt(reply->out, reply->seen, glpr_prompt_seen(reply->now, reply->seen),
                     glpr_question_seen(reply->out->pool, reply->now, reply->seen));
    if (reply->now->viewer == GALLOPER_NONE)
        glpr_json_number(reply->out, "steps", reply->seen->state.steps);
}

static void put_events(const glpr_reply_writer *reply)
{
    const bool has_news = !reply->table->refusal.status && !reply->now->is_blank;
    glpr_json_events(reply->out, reply->seen, reply->now->reply.events_from,
                     has_news ? reply->seen->event_count : 0);
}

static void put_viewer(const glpr_reply_writer *reply)
{
    const glpr_table_state *now = reply->now;
    glpr_json_text(reply->out, "viewer", now->is_blank ? NULL : side_id(now->game, now->viewer));
}

static void put_result(const glpr_reply_writer *reply)
{
    put_first_text(reply->out, "result", &reply->now->reply.sections[GALLOPER_SECTION_RESULT]);
}

static void put_shortcuts(const glpr_reply_writer *reply)
{
    glpr_json_shortcuts(reply->out, reply->now);
}

static void put_umpire(const glpr_reply_writer *reply)
{
    glpr_json_umpire(reply->out, reply->now, reply->seen);
}

static void put_state(const glpr_reply_writer *reply)
{
    glpr_json_state(reply->out, reply->seen);
}

const glpr_reply_part *glpr_reply_part_at(int32_t index)
{
    static const glpr_reply_part parts[] = {
        {"events", put_events, GLPR_PART_WHEN_EXACT | GLPR_PART_WHEN_BLANK | GLPR_PART_WHEN_HUSHED},
        {"story", put_story, GLPR_PART_WHEN_EXACT | GLPR_PART_WHEN_BLANK},
        {"duties", put_duties, GLPR_PART_WHEN_BLANK},
        {"viewer", put_viewer, GLPR_PART_WHEN_BLANK},
        {"result", put_result, GLPR_PART_WHEN_BLANK},
        {"ask", put_ask, GLPR_PART_WHEN_BLANK},
        {"choices", put_choices, GLPR_PART_WHEN_BLANK},
        {"groups", put_groups, GLPR_PART_WHEN_BLANK},
        {"shortcuts", put_shortcuts, GLPR_PART_WHEN_BLANK},
        {"table", put_setting, GLPR_PART_WHEN_BLANK | GLPR_PART_EXACT_ON_REQUEST},
        {"queued", put_queue, 0},
        {"answers", put_recent_answers, 0},
        {"dropped", put_dropped, 0},
        {"umpire", put_umpire, 0},
        {"prompt", put_prompt, GLPR_PART_WHEN_EXACT},
        {"state", put_state, 0},
        {"all_answers", put_all_answers, GLPR_PART_ON_REQUEST},
        {"log", put_log, GLPR_PART_ON_REQUEST | GLPR_PART_WHEN_BLANK},
    };
    return index < GLPR_COUNT(parts) ? &parts[index] : NULL;
}
