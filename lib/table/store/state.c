#include "table/store/state.h"

#include "io/file.h"
#include "table/queue/queue.h"

#include <string.h>

enum {
    /* A queue is stored as a change to another, so a short text could stand for a vast table. */
    BYTES_FOR_EACH_QUEUED = 4,
    LARGEST_MENU_NUMBER = 1000000000
};

typedef struct stored_answer {
    const glpr_answer *answer;
} stored_answer;

typedef struct table_store {
    glpr_rows *rows;
    glpr_table_state *state;
    glpr_pool *pool;
    bool reads;
    glpr_queue queue;     /* the last that was stored */
    uint64_t queued_size; /* of all those so far, as the limit counts it */
    uint64_t limit;
    GLPR_LIST_OF(stored_answer) answers; /* those stored so far */
    int32_t *places; /* when writing: by serial, each one's among those, from 1 */
} table_store;

static void store_switch(table_store *store, const char *name, int32_t *on)
{
    *on = glpr_row(store->rows, name, *on);
}

static void store_side(table_store *store, int32_t *side)
{
    glpr_field_within(store->rows, side, GALLOPER_NONE, GLPR_UMPIRE);
}

static void store_count(table_store *store, int32_t *count)
{
    glpr_field_within(store->rows, count, 0, INT32_MAX / 2);
}

static void store_piece(table_store *store, int32_t *piece)
{
    glpr_field_within(store->rows, piece, GALLOPER_NONE, store->state->game->piece_count - 1);
}

/* The referee judges the rest of it when it is taken. */
static void store_step(table_store *store, galloper_step *step)
{
    glpr_field_within(store->rows, &step->verb, 0, GLPR_LAST_VERB);
    store_piece(store, &step->piece);
    store_piece(store, &step->target);
    glpr_field_number(store->rows, &step->value);
    glpr_field_number(store->rows, &step->place.x);
    glpr_field_number(store->rows, &step->place.y);
}

static void store_adc(table_store *store, galloper_dispatch *adc)
{
    store_count(store, &adc->number);
    store_piece(store, &adc->from);
    store_piece(store, &adc->to);
    store_count(store, &adc->turn);
}

static void store_options(table_store *store)
{
    glpr_rows *rows = store->rows;
    glpr_table_state *state = store->state;
    store_switch(store, "exact", &state->options.exact);
    galloper_table_options *options = state->options.exact ? &state->set_aside : &state->options;
    store_switch(store, "real_dice", &options->real_dice);
    store_switch(store, "real_chits", &options->real_chits);
    store_switch(store, "no_skip", &options->no_skip);
    store_switch(store, "open", &options->open);
    if (glpr_row(rows, "automatic", options->automatic[0] || options->automatic[1]))
        for (int32_t side = 0; side < GLPR_SIDES; side++)
            glpr_field_within(rows, &options->automatic[side], 0, GALLOPER_COMMANDER_PLANNER);
    store_switch(store, "secret", &options->secret);
    if (state->options.secret) {
        glpr_field_within(rows, &state->viewer, GALLOPER_NONE, GLPR_SIDES - 1);
        state->is_blank = glpr_row(rows, "blank", state->is_blank);
    }
    state->has_seats = glpr_row(rows, "seats", state->has_seats);
    state->is_undecided = glpr_row(rows, "undecided", state->is_undecided);
    state->is_revealed = glpr_row(rows, "revealed", state->is_revealed);
}

static void store_question(table_store *store, glpr_own_question *asked)
{
    glpr_rows *rows = store->rows;
    if (!glpr_row(rows, "asked", asked->asking))
        return;
    int32_t asking = (int32_t)asked->asking;
    glpr_field_within(rows, &asking, GLPR_ASKING_CONFIRM, GLPR_ASKING_TEXT);
    asked->asking = (glpr_asking)asking;
    store_count(store, &asked->steps);
    glpr_field_text(rows, &asked->question);
    glpr_field_text(rows, &asked->start);
    for (int32_t i = 0; glpr_row(rows, "option", i < asked->options.count); i++) {
        glpr_choice option = store->reads ? (glpr_choice){0} : asked->options.items[i];
        glpr_field_text(rows, &option.label);
        glpr_field_text(rows, &option.line);
        if (store->reads)
            GLPR_APPEND(store->pool, asked->options, option);
    }
}

static void store_listeners(table_store *store)
{
    for (int32_t each = 0; each <= GLPR_UMPIRE && glpr_row(store->rows, "told", true); each++) {
        glpr_listener *listener = &store->state->listeners[each];
        store_count(store, &listener->told);
        store_count(store, &listener->tips_given);
        store_question(store, &listener->asked);
    }
}

static void store_menu_numbers(table_store *store)
{
    glpr_rows *rows = store->rows;
    glpr_menu_numbers *given = &store->state->menu_numbers;
    if (!glpr_row(rows, "menu", true))
        return;
    store_count(store, &given->turn);
    store_piece(store, &given->who);
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        glpr_field_within(rows, &given->used[side], 0, LARGEST_MENU_NUMBER);
    const int32_t slots = GLPR_MENU_SLOTS * store->state->game->piece_count;
    if (store->reads)
        given->numbers = glpr_pool_zeros(store->pool, slots);
    for (int32_t slot = 0; given->numbers; slot++) {
        while (!store->reads && slot < slots && !given->numbers[slot])
            slot++;
        if (!glpr_row(rows, "number", slot < slots))
            break;
        glpr_field_within(rows, &slot, 0, slots - 1);
        int32_t number = given->numbers[slot];
        glpr_field_within(rows, &number, 0, LARGEST_MENU_NUMBER);
        if (store->reads)
            given->numbers[slot] = number;
    }
}

static void store_queued(table_store *store, glpr_queued *item)
{
    glpr_rows *rows = store->rows;
    int32_t kind = (int32_t)item->kind;
    glpr_field_within(rows, &kind, GLPR_QUEUED_STEP, GLPR_QUEUED_READY);
    item->kind = (glpr_queued_kind)kind;
    store_side(store, &item->side);
    store_piece(store, &item->who);
    store_count(store, &item->turn);
    if (item->kind == GLPR_QUEUED_NEWS || glpr_is_umpires_item(item)) {
        glpr_field_text(rows, &item->text);
        glpr_field_text(rows, &item->shown);
    }
    store_step(store, &item->step);
    glpr_field_within(rows, &item->places, 0, 1);
    store_step(store, &item->on_arrival);
    store_adc(store, &item->adc);
}

static void append_items(table_store *store, glpr_queue *queue, int32_t first, int32_t count)
{
    for (int32_t i = first; i < first + count; i++)
        GLPR_APPEND(store->pool, *queue, store->queue.items[i]);
}

/* One answer's queue is much like the one before, so only what differs in the middle is stored. */
static void store_queue(table_store *store, glpr_queue *queue)
{
    const glpr_queue *before = &store->queue;
    const int32_t most = queue->count < before->count ? queue->count : before->count;
    int32_t start = 0;
    int32_t end = 0;
    while (start < most && glpr_is_same_item(&queue->items[start], &before->items[start]))
        start++;
    while (start + end < most && glpr_is_same_item(&queue->items[queue->count - 1 - end],
                                                   &before->items[before->count - 1 - end]))
        end++;
    if (!glpr_row(store->rows, "queue", start < queue->count || start < before->count)) {
        *queue = *before;
        return;
    }
    glpr_field_within(store->rows, &start, 0, before->count);
    glpr_field_within(store->rows, &end, 0, before->count - start);
    store->queued_size += (uint64_t)(start + end) * BYTES_FOR_EACH_QUEUED;
    store->rows->is_wrong |= glpr_size_check(store->queued_size, store->limit, NULL) != GALLOPER_OK;

    if (store->reads)
        append_items(store, queue, 0, start);
    for (int32_t i = start; glpr_row(store->rows, "queued", i < queue->count - end); i++) {
        glpr_queued item = store->reads ? (glpr_queued){0} : queue->items[i];
        store_queued(store, &item);
        if (store->reads)
            GLPR_APPEND(store->pool, *queue, item);
    }
    if (store->reads)
        append_items(store, queue, before->count - end, end);
    store->queue = *queue;
}

/* An answer that is stored already, or none, by how many have been stored since. */
static void store_link(table_store *store, const glpr_answer **answer)
{
    const int32_t count = store->answers.count;
    int32_t since = count - (!store->reads && *answer ? store->places[(*answer)->serial] : 0);
    glpr_field_within(store->rows, &since, 0, count);
    *answer = count && since < count ? store->answers.items[count - 1 - since].answer : NULL;
}

/* It takes more than its text to tell whether a step still fits. */
static void store_step_to_redo(table_store *store, glpr_past_step *past)
{
    galloper_prompt *question = &past->question;
    glpr_field_text(store->rows, &past->shown);
    store_step(store, &past->step);
    int32_t *const counts[] = {
        &past->step.faces[0], &past->step.faces[1], &past->step.faces[2], &past->bytes_used,
        &past->bag[0],        &past->bag[1],        &past->bag[2],        &question->turn,
        &question->wait,      &question->reason,    &question->highest,   &question->result.dice,
    };
    for (int32_t i = 0; i < GLPR_COUNT(counts); i++)
        store_count(store, counts[i]);
    glpr_field_within(store->rows, &question->side, GALLOPER_NONE, GLPR_SIDES - 1);
    store_piece(store, &question->who);
    store_piece(store, &question->officer);
    store_piece(store, &question->unit);
    store_adc(store, &past->captured);
}

static void store_former(table_store *store, const glpr_former_log **former, bool is_under_way)
{
    glpr_rows *rows = store->rows;
    if (!glpr_row(rows, "former", *former))
        return;
    glpr_former_log log = *former ? **former : (glpr_former_log){0};
    GLPR_LIST_OF(glpr_past_step) read = {0};
    store_count(store, &log.from);
    glpr_field_number(rows, &log.bytes_used);
    store_link(store, &log.answers);
    for (int32_t i = 0; glpr_row(rows, "was", i < log.count); i++) {
        glpr_past_step past = store->reads ? (glpr_past_step){0} : log.steps[i];
        glpr_field_text(rows, &past.text);
        if (is_under_way)
            store_step_to_redo(store, &past);
        if (store->reads)
            GLPR_APPEND(store->pool, read, past);
    }
    log.steps = read.items;
    log.count = read.count;
    if (store->reads)
        *former = glpr_pool_keep(store->pool, &log, sizeof log);
}

static void store_answer(table_store *store, glpr_answer *answer, bool is_under_way)
{
    glpr_rows *rows = store->rows;
    int32_t is_fix = answer->is_fix;
    store_link(store, &answer->earlier);
    store_count(store, &answer->steps);
    store_side(store, &answer->side);
    glpr_field_text(rows, &answer->text);
    glpr_field_text(rows, &answer->question);
    store_count(store, &answer->wait);
    store_count(store, &answer->dice.count);
    store_count(store, &answer->dice.lowest);
    store_count(store, &answer->dice.highest);
    glpr_field_within(rows, &is_fix, 0, 1);
    answer->is_fix = is_fix;
    store_queue(store, &answer->queue);
    store_former(store, &answer->former, is_under_way);
}

/* By serial, the answers that `undo` can still reach. Each refers only to those made before it. */
static const glpr_answer **answers_in_reach(table_store *store)
{
    const glpr_table_state *state = store->state;
    const glpr_answer *fix = state->correction.fix;
    const size_t size = ((size_t)state->answers_made + 1) * sizeof(const glpr_answer *);
    const glpr_answer **found = glpr_pool_take(store->pool, size);
    store->places = glpr_pool_zeros(store->pool, state->answers_made + 1);
    if (!found || !store->places)
        return NULL;
    memset((void *)found, 0, size);
    const glpr_answer *links[] = {state->answers, fix ? fix->former->answers : NULL};
    for (int32_t serial = state->answers_made; serial > 0; serial--) {
        for (int32_t i = 0; i < GLPR_COUNT(links); i++)
            if (links[i])
                found[links[i]->serial] = links[i];
        const glpr_answer *each = found[serial];
        links[0] = each ? each->earlier : NULL;
        links[1] = each && each->former ? each->former->answers : NULL;
    }
    return found;
}

static void write_answers(table_store *store)
{
    const glpr_answer **found = answers_in_reach(store);
    for (int32_t serial = 1; serial <= store->state->answers_made && !store->pool->failed;
         serial++) {
        if (!glpr_row(store->rows, "answer", found[serial]))
            continue;
        glpr_answer answer = *found[serial];
        store_answer(store, &answer, false);
        GLPR_APPEND(store->pool, store->answers, (stored_answer){found[serial]});
        store->places[serial] = store->answers.count;
    }
}

static void read_answers(table_store *store)
{
    while (glpr_row(store->rows, "answer", true)) {
        glpr_answer answer = {.serial = ++store->state->answers_made};
        store_answer(store, &answer, false);
        const glpr_answer *kept = glpr_pool_keep(store->pool, &answer, sizeof answer);
        GLPR_APPEND(store->pool, store->answers, (stored_answer){kept});
    }
}

/* The save has the game that stands, and this has the steps of the one that will replace it. */
static galloper_status store_corrected_game(table_store *store, int32_t from)
{
    glpr_table_state *state = store->state;
    galloper_status status = GALLOPER_OK;
    if (store->reads) {
        GLPR_TRY(galloper_game_clone(state->game, &state->uncorrected));
        status = galloper_game_undo(state->game, state->game->state.steps - from);
    }
    for (int32_t i = from; !status && glpr_row(store->rows, "step", i < state->game->state.steps);
         i++) {
        const galloper_step step = logged_step(state->game, i);
        const char *text = store->reads ? NULL : glpr_step_line(store->pool, state->game, &step);
        glpr_field_text(store->rows, &text);
        if (store->reads)
            status = galloper_game_apply_text(state->game, text, NULL);
    }
    store->rows->is_wrong |= status != GALLOPER_OK;
    return status == GALLOPER_ERROR_MEMORY ? status : GALLOPER_OK;
}

static galloper_status store_correction(table_store *store)
{
    glpr_correction *correction = &store->state->correction;
    if (!glpr_row(store->rows, "fix", correction->fix))
        return GALLOPER_OK;
    glpr_answer fix = correction->fix ? *correction->fix : (glpr_answer){0};
    store_count(store, &correction->redone);
    store_answer(store, &fix, true);
    if (!fix.former) {
        store->rows->is_wrong = true;
        return GALLOPER_OK;
    }
    if (store->reads)
        correction->fix = glpr_pool_keep(store->pool, &fix, sizeof fix);
    for (int32_t i = 0; glpr_row(store->rows, "later", i < correction->later.count); i++) {
        glpr_answer later = store->reads ? (glpr_answer){0} : correction->later.items[i];
        later.earlier = NULL;
        later.former = NULL;
        store_answer(store, &later, false);
        if (store->reads)
            GLPR_APPEND(store->pool, correction->later, later);
    }
    return store_corrected_game(store, fix.former->from);
}

galloper_status glpr_state_rows(glpr_rows *rows, glpr_table_state *state, uint64_t limit,
                                galloper_error *error)
{
    table_store store = {
        .rows = rows, .state = state, .pool = rows->pool, .reads = !rows->text, .limit = limit};
    store_options(&store);
    store_listeners(&store);
    store_menu_numbers(&store);
    (store.reads ? read_answers : write_answers)(&store);
    if (store.pool->failed)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    if (glpr_row(rows, "latest", true))
        store_link(&store, &state->answers);
    store_queue(&store, &state->queue);
    const galloper_status status = store_correction(&store);
    glpr_rows_end(rows);
    if (status || store.pool->failed)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    return glpr_size_check(store.queued_size, limit, error);
}

static bool is_same_queue(const glpr_queue *one, const glpr_queue *other)
{
    for (int32_t i = 0; i < one->count && one->count == other->count; i++)
        if (!glpr_is_same_item(&one->items[i], &other->items[i]))
            return false;
    return one->count == other->count;
}

bool glpr_states_differ(const glpr_table_state *one, const glpr_table_state *other)
{
    bool differ =
        memcmp(&one->options, &other->options, sizeof one->options) != 0 ||
        (one->options.secret &&
         (one->viewer != other->viewer || one->is_blank != other->is_blank)) ||
        one->has_seats != other->has_seats || one->is_undecided != other->is_undecided ||
        one->answers != other->answers || one->correction.fix != other->correction.fix ||
        memcmp(&one->menu_numbers, &other->menu_numbers, offsetof(glpr_menu_numbers, numbers)) != 0;
    for (int32_t each = 0; each <= GLPR_UMPIRE; each++) {
        const glpr_listener *his = &one->listeners[each];
        const glpr_listener *others = &other->listeners[each];
        differ |= his->told != others->told || his->tips_given != others->tips_given ||
                  his->asked.question != others->asked.question;
    }
    return differ || !is_same_queue(&one->queue, &other->queue);
}
