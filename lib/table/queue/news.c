#include "table/queue/news.h"

#include "table/queue/queue.h"
#include "table/reply/labels.h"
#include "table/secrets.h"

/* Unless `step` is empty, the text is why that was dropped. */
static void add_news(glpr_table_draft *draft, int32_t side, const char *step, const char *text)
{
    glpr_queue_add(
        draft, (glpr_queued){.kind = GLPR_QUEUED_NEWS, .side = side, .text = text, .shown = step});
}

void glpr_tell_dropped(glpr_table_draft *draft, int32_t side, const char *step, const char *why)
{
    step = glpr_pool_format(draft->lasting, "%s", step);
    why = glpr_pool_format(draft->lasting, "%s", why);
    add_news(draft, side, step, why);
    /* An umpire hears of what his own line costs a seat. */
    if (draft->next.has_seats && draft->next.viewer == GALLOPER_NONE && glpr_is_side(side))
        add_news(draft, GLPR_UMPIRE, step, why);
}

static bool has_word_of_rewind(const glpr_queue *queue, int32_t side)
{
    for (int32_t i = 0; i < queue->count; i++) {
        const glpr_queued *item = &queue->items[i];
        if (item->kind == GLPR_QUEUED_NEWS && item->side == side && !*item->shown)
            return true;
    }
    return false;
}

static bool must_hear_of_rewind(const glpr_table_draft *draft, const glpr_answers *undone,
                                int32_t side)
{
    for (int32_t i = 0; i < undone->count; i++)
        if (undone->items[i].side == side)
            return true;
    /* Going back again puts an older queue in place, which has no word of the last time. */
    return draft->next.listeners[side].told < draft->last->listeners[side].told ||
           has_word_of_rewind(&draft->last->queue, side);
}

void glpr_tell_of_rewind(glpr_table_draft *draft, const glpr_answers *undone)
{
    glpr_table_state *next = &draft->next;
    for (int32_t each = 0; each <= GLPR_UMPIRE && (next->has_seats || glpr_is_seat(next)); each++)
        if (&next->listeners[each] != glpr_listener_of(next) &&
            must_hear_of_rewind(draft, undone, each) && !has_word_of_rewind(&next->queue, each))
            add_news(draft, each, "",
                     "An answer has been taken back or corrected, so some of what you were told "
                     "before no longer stands.");
}

/* The umpire may see a seat's news, but must leave it for the seat. */
static bool is_for_viewer(const glpr_table_state *state, const glpr_queued *news)
{
    return state->has_seats && glpr_is_side(news->side) ? news->side == state->viewer
                                                        : glpr_may_see(state, news->side);
}

/* A step is named only now, since names are the reader's. */
static void tell(glpr_table_draft *draft, const glpr_queued *news)
{
    if (*news->shown)
        GLPR_SHOW(draft, GALLOPER_LOOK_BAD, "Dropped %s: %s.", glpr_label_seen(draft, news->shown),
                  news->text);
    else
        glpr_table_show(draft, GALLOPER_LOOK_BAD, news->text);
}

void glpr_tell_news(glpr_table_draft *draft)
{
    glpr_queue *queue = &draft->next.queue;
    int32_t left = 0;
    for (int32_t i = 0; i < queue->count; i++) {
        const glpr_queued *item = &queue->items[i];
        if (item->kind == GLPR_QUEUED_NEWS && is_for_viewer(&draft->next, item))
            tell(draft, item);
        else
            queue->items[left++] = *item;
    }
    queue->count = left;
    if (draft->is_saving_up && left && queue->items[0].kind == GLPR_QUEUED_STEP &&
        piece_get(draft->game, queue->items[0].who, GALLOPER_ATTRIBUTE_POINTS) &&
        glpr_may_see(&draft->next, queue->items[0].side))
        GLPR_SHOW(draft, GALLOPER_LOOK_ASIDE, "%s will follow when he can pay for it.",
                  glpr_label_seen(draft,
                                  glpr_step_line(draft->pool, draft->game, &queue->items[0].step)));
}

void glpr_queue_cancel(glpr_table_draft *draft, int32_t side, const char *why)
{
    for (int32_t i = 0; i < draft->next.queue.count;) {
        const glpr_queued item = draft->next.queue.items[i];
        if (item.side != side ||
            (item.kind != GLPR_QUEUED_STEP && item.kind != GLPR_QUEUED_SIT_OUT)) {
            i++;
            continue;
        }
        glpr_queue_remove(draft, i);
        /* Whoever typed the choice hears of it, even if he now sees another side's view. */
        if (item.kind == GLPR_QUEUED_STEP)
            glpr_tell_dropped(
                draft, draft->next.options.secret || draft->next.has_seats ? side : GLPR_UMPIRE,
                glpr_queued_line(draft->pool, draft->game, &item), why);
    }
}
