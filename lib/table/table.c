/* Taking a line wholly or not at all, and lending the reply. */
#include "table/table.h"

#include "table/read/line.h"
#include "table/read/protocol.h"
#include "table/reply/question.h"
#include "table/seats.h"
#include "table/secrets.h"
#include "table/steps/players.h"
#include "table/store/state.h"

#include <stdlib.h>
#include <string.h>

static void state_free(glpr_table_state *state)
{
    galloper_game_free(state->game);
    galloper_game_free(state->uncorrected);
    glpr_table_release(state);
    *state = (glpr_table_state){0};
}

/* A copy costs as much as the game is long, so the spare game catches up instead, if it can. */
static galloper_status draft_begin(galloper_table *table, const glpr_table_state *last,
                                   glpr_table_draft *draft)
{
    galloper_game *game = table->before.game;
    table->before.game = NULL;
    state_free(&table->before);
    table->can_go_back = false;

    galloper_status status;
    if (game && game->state.steps == table->shared) {
        status = glpr_copy_steps(game, table->now.game, table->now.game->state.steps);
    } else {
        galloper_game_free(game);
        game = NULL;
        status = galloper_game_clone(table->now.game, &game);
    }
    if (status) {
        galloper_game_free(game);
        return status;
    }
    table->lasting.failed = false;
    *draft = (glpr_table_draft){.last = last, .lasting = &table->lasting};
    glpr_table_reset(draft, game);
    return GALLOPER_OK;
}

/* A line that only shows something asks for no saving, so it works even on a full disk. */
static void ask_for_saving(glpr_table_draft *draft)
{
    if (draft->kept == draft->last->game->state.steps && draft->kept == draft->game->state.steps &&
        (draft->is_new_table || !glpr_states_differ(draft->last, &draft->next)))
        return;
    glpr_table_duty(draft, GALLOPER_DUTY_SAVE, "");
    glpr_table_lines *duties = &draft->next.reply.sections[GALLOPER_SECTION_DUTIES];
    if (draft->pool->failed)
        return;
    const glpr_table_line first = duties->items[duties->count - 1];
    memmove(duties->items + 1, duties->items, (size_t)(duties->count - 1) * sizeof first);
    duties->items[0] = first;
}

/* Gives what has come of the line. */
static galloper_status draft_end(glpr_table_draft *draft, galloper_status status)
{
    glpr_table_state *next = &draft->next;
    if (status == GALLOPER_OK || status == GLPR_ASKS) {
        status = GALLOPER_OK;
        if (glpr_is_correcting(next))
            (void)glpr_table_check(
                draft, galloper_game_clone(glpr_game_that_stands(draft->last), &next->uncorrected));
        if (!next->options.exact) {
            next->has_seats |= glpr_is_seat(next);
            glpr_reply_compose(draft);
        }
        ask_for_saving(draft);
    }
    if (draft->pool->failed || draft->lasting->failed)
        return GLPR_FAIL_PLAINLY(&draft->error, GALLOPER_ERROR_MEMORY);
    return status;
}

/* A draft that has failed is kept too, as the spare. */
static void commit(galloper_table *table, const glpr_table_draft *draft, galloper_status status)
{
    table->shared = draft->kept;
    table->can_go_back = !status;
    table->before = status ? draft->next : table->now;
    if (status)
        return;
    table->now = draft->next;
    table->refusal = (galloper_error){0};
    table->is_hushed = false;
}

/* Replaces the reply with that of a draft that has borrowed the state's games. */
static void take_reply(galloper_table *table, const glpr_table_draft *draft)
{
    glpr_table_release(&table->now);
    table->now = draft->next;
}

galloper_status glpr_table_restate(galloper_table *table, galloper_error *error)
{
    glpr_table_draft draft;
    glpr_table_borrow(&draft, &table->now);
    glpr_forget_undone(&draft);
    glpr_reply_restate(&draft);
    take_reply(table, &draft);
    return table->now.pool.failed ? GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY) : GALLOPER_OK;
}

galloper_status glpr_check_options(const galloper_table_options *options, galloper_error *error)
{
    if (!GLPR_RESERVED_IS_ZERO(options))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_RESERVED);
    const int32_t switches = options->real_dice | options->real_chits | options->no_skip |
                             options->secret | options->open;
    if ((switches | options->exact) & ~1)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "a table's switches are 0 or 1");
    if (options->exact && (switches || options->automatic[0] || options->automatic[1]))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE,
                         "an exact table takes no other option, since nothing is automatic there");
    if (options->secret && options->open)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "a table cannot be both secret and open");
    return GALLOPER_OK;
}

galloper_status glpr_table_begin(galloper_game *game, galloper_table **table, galloper_error *error)
{
    *table = game ? calloc(1, sizeof **table) : NULL;
    if (!*table) {
        galloper_game_free(game);
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    }
    (*table)->now = (glpr_table_state){.game = game, .viewer = GALLOPER_NONE};
    return GALLOPER_OK;
}

static galloper_status take_options(glpr_table_draft *draft, const galloper_table_options *options)
{
    if (options->exact)
        return glpr_give_to_program(draft);
    return draft->is_new_table ? glpr_players_sit_down(draft, options)
                               : glpr_players_return(draft, options);
}

static galloper_status seat_players(galloper_table *table, bool is_new,
                                    const galloper_table_options *given, galloper_error *error)
{
    const galloper_table_options options = given ? *given : (galloper_table_options){0};
    GLPR_TRY(glpr_check_options(&options, error));
    glpr_table_draft draft;
    if (draft_begin(table, &table->now, &draft))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    draft.is_new_table = is_new;
    glpr_turn_to_seat(&draft, GALLOPER_NONE);
    const galloper_status status = draft_end(&draft, take_options(&draft, &options));
    commit(table, &draft, status);
    table->can_go_back = false;
    if (status && error)
        *error = draft.error;
    return status;
}

galloper_status galloper_table_new(const galloper_game *game, const galloper_table_options *options,
                                   galloper_table **table, galloper_error *error)
{
    if (!game || !table)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    galloper_game *copy = NULL;
    galloper_table *made = NULL;
    (void)galloper_game_clone(game, &copy);
    GLPR_TRY(glpr_table_begin(copy, &made, error));
    made->now.is_undecided = made->now.is_blank = true;
    const galloper_status status = seat_players(made, true, options, error);
    if (status)
        galloper_table_free(made);
    else
        *table = made;
    return status;
}

galloper_status galloper_table_resume(galloper_table *table, const galloper_table_options *options,
                                      galloper_error *error)
{
    if (!table)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    return seat_players(table, false, options, error);
}

void galloper_table_free(galloper_table *table)
{
    if (!table)
        return;
    state_free(&table->now);
    state_free(&table->before);
    glpr_pool_free(&table->lasting);
    free(table);
}

/* `rest` is the line without its `as SIDE`. */
static galloper_status take_line(glpr_table_draft *draft, const char *line, const char *rest)
{
    GLPR_TRY(glpr_table_measure(draft, line));
    return draft->next.options.exact ? glpr_protocol_take(draft, rest)
                                     : glpr_line_take(draft, rest);
}

/* Drafts the present state with its question put again, to a seat or to whoever has no seat. */
static void ask_again(glpr_table_draft *again, const glpr_table_state *now, int32_t seat)
{
    glpr_table_borrow(again, now);
    glpr_turn_to_seat(again, seat);
    glpr_reply_restate(again);
}

/*
 * A line is read against the question as its speaker would see it, and a line that is refused gets
 * that question for its reply. It is drafted apart, since a want of memory must change nothing.
 */
static galloper_status say(galloper_table *table, int32_t seat, const char *line, const char *rest,
                           galloper_error *error)
{
    const glpr_table_state *now = &table->now;
    const bool is_new_speaker = seat != (now->is_seated ? now->viewer : GALLOPER_NONE);
    glpr_table_draft again = {0};
    if (is_new_speaker)
        ask_again(&again, now, seat);

    glpr_table_draft draft;
    if (again.next.pool.failed || draft_begin(table, is_new_speaker ? &again.next : now, &draft)) {
        glpr_table_release(&again.next);
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    }
    galloper_status status = draft_end(&draft, take_line(&draft, line, rest));
    if (status && !is_new_speaker)
        ask_again(&again, now, seat);
    if (again.next.pool.failed)
        status = GLPR_FAIL_PLAINLY(&draft.error, GALLOPER_ERROR_MEMORY);

    if (status == GALLOPER_ERROR_MEMORY) {
        glpr_table_release(&again.next);
    } else {
        /* If the line was taken, this is the reply that the host goes back to by refusing it. */
        if (status || is_new_speaker)
            take_reply(table, &again);
        table->refusal = draft.error;
        table->verdict = draft.verdict;
        table->is_hushed = false;
    }
    commit(table, &draft, status);
    *error = draft.error;
    return status;
}

/* Nobody is known to have given such a line, so its reply says only why it was refused. */
static void refuse_seat(galloper_table *table, const galloper_error *why)
{
    table->refusal = *why;
    table->verdict = (galloper_verdict){0};
    table->is_hushed = true;
    table->can_go_back = false;
}

galloper_status galloper_table_say(galloper_table *table, const char *line, galloper_error *error)
{
    if (!table || !line)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    const char *rest = line;
    int32_t seat = GALLOPER_NONE;
    galloper_error why = {0};
    galloper_status status = glpr_read_seat(&table->now, &rest, &seat, &why);
    if (status == GALLOPER_OK)
        status = say(table, seat, line, rest, &why);
    else if (status != GALLOPER_ERROR_MEMORY)
        refuse_seat(table, &why);
    if (status && error)
        *error = why;
    return status;
}

galloper_status galloper_table_refuse(galloper_table *table, galloper_status status,
                                      const char *why)
{
    if (!table || !why)
        return GALLOPER_ERROR_NULL;
    if (!status || !galloper_name(GALLOPER_NAMES_STATUS, status))
        return GALLOPER_ERROR_RANGE;
    if (table->can_go_back) {
        const glpr_table_state refused = table->now;
        table->now = table->before;
        table->before = refused;
        table->can_go_back = false;
    }
    table->verdict = (galloper_verdict){0};
    glpr_explain(&table->refusal, status, "%s", why);
    return GALLOPER_OK;
}

const galloper_game *galloper_table_game(const galloper_table *table)
{
    return table ? glpr_game_that_stands(&table->now) : NULL;
}

const glpr_table_lines *glpr_table_section(const galloper_table *table, galloper_section section)
{
    static const glpr_table_lines nothing;
    const bool is_news = section == GALLOPER_SECTION_STORY || section == GALLOPER_SECTION_DUTIES;
    return table->is_hushed || (is_news && table->refusal.status)
               ? &nothing
               : &table->now.reply.sections[section];
}

static galloper_status find_line(const galloper_table *table, galloper_section section,
                                 int32_t index, const glpr_table_line **line)
{
    if (!table)
        return GALLOPER_ERROR_NULL;
    if (!glpr_within(section, 1, GLPR_SECTIONS - 1))
        return GALLOPER_ERROR_RANGE;
    const glpr_table_lines *lines = glpr_table_section(table, section);
    if (!glpr_within(index, 0, lines->count - 1))
        return GALLOPER_ERROR_RANGE;
    *line = &lines->items[index];
    return GALLOPER_OK;
}

galloper_status galloper_table_item(const galloper_table *table, galloper_section section,
                                    int32_t index, galloper_item *item)
{
    if (!item)
        return GALLOPER_ERROR_NULL;
    const glpr_table_line *line;
    GLPR_TRY(find_line(table, section, index, &line));
    const bool is_duty = section == GALLOPER_SECTION_DUTIES;
    *item = (galloper_item){.look = line->look,
                            .event = line->event,
                            .number = is_duty ? 0 : line->number,
                            .duty = is_duty ? line->number : 0};
    return GALLOPER_OK;
}

galloper_status galloper_table_text(const galloper_table *table, galloper_section section,
                                    int32_t index, char *buffer, uint64_t capacity,
                                    uint64_t *length)
{
    const glpr_table_line *line;
    GLPR_TRY(find_line(table, section, index, &line));
    return glpr_text_give(line->text, buffer, capacity, length);
}
