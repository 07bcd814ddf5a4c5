/* A table's reply as JSON. */
#include "table/json/parts.h"

#include <string.h>

static void put_refusal(glpr_json *out, const galloper_table *table, const galloper_game *seen)
{
    const galloper_verdict *verdict = &table->verdict;
    glpr_json_text(out, "code", galloper_name(GALLOPER_NAMES_STATUS, table->refusal.status));
    glpr_json_text(out, "error", table->refusal.message);
    if (!verdict->refusal) {
        glpr_json_text(out, "refusal", NULL);
        return;
    }
    glpr_json_open(out, "refusal", '{');
    glpr_json_text(out, "reason", galloper_name(GALLOPER_NAMES_REFUSAL, verdict->refusal));
    glpr_json_text(out, "piece", piece_id(seen, verdict->piece));
    glpr_json_text(out, "target", piece_id(seen, verdict->target));
    glpr_json_number(out, "figure", verdict->figure);
    glpr_json_number(out, "limit", verdict->limit);
    glpr_json_close(out, '}');
}

static bool is_put(const glpr_reply_writer *reply, const glpr_reply_part *part)
{
    if (reply->table->is_hushed)
        return part->traits & GLPR_PART_WHEN_HUSHED;
    return (!reply->now->options.exact ||
            part->traits & (GLPR_PART_WHEN_EXACT | GLPR_PART_EXACT_ON_REQUEST)) &&
           (!reply->now->is_blank || part->traits & GLPR_PART_WHEN_BLANK);
}

static void put_reply(const glpr_reply_writer *reply, uint32_t parts)
{
    glpr_json *out = reply->out;
    const galloper_table *table = reply->table;
    glpr_json_open(out, NULL, '{');
    glpr_json_switch(out, "ok", !table->refusal.status);
    if (table->refusal.status)
        put_refusal(out, table, reply->seen);
    else
        glpr_json_members(out, reply->now->reply.members);
    for (int32_t i = 0; glpr_reply_part_at(i); i++)
        if (parts >> i & 1 && is_put(reply, glpr_reply_part_at(i)))
            glpr_reply_part_at(i)->put(reply);
    glpr_json_close(out, '}');
}

/* A bit for each part, by its place in the list. */
static galloper_status choose_parts(const char *names, bool is_exact, uint32_t *parts)
{
    const int left_out = GLPR_PART_ON_REQUEST | (is_exact ? GLPR_PART_EXACT_ON_REQUEST : 0);
    for (int32_t i = 0; !names && glpr_reply_part_at(i); i++)
        *parts |= glpr_reply_part_at(i)->traits & left_out ? 0 : 1U << i;
    while (names && *(names += strspn(names, " ,"))) {
        const size_t size = strcspn(names, " ,");
        const glpr_reply_part *part = NULL;
        int32_t i = 0;
        while ((part = glpr_reply_part_at(i)) &&
               (strlen(part->name) != size || strncmp(part->name, names, size) != 0))
            i++;
        if (!part)
            return GALLOPER_ERROR_UNKNOWN;
        *parts |= 1U << i;
        names += size;
    }
    return GALLOPER_OK;
}

galloper_status galloper_table_json_parts(const galloper_table *table, const char *parts,
                                          char *buffer, uint64_t capacity, uint64_t *length)
{
    if (!table)
        return GALLOPER_ERROR_NULL;
    uint32_t chosen = 0;
    GLPR_TRY(choose_parts(parts, table->now.options.exact, &chosen));
    const glpr_table_state *now = &table->now;
    galloper_game *view = NULL;
    if (now->viewer != GALLOPER_NONE)
        GLPR_TRY(galloper_game_view(now->game, now->viewer, &view));
    glpr_pool pool = {0};
    glpr_json out = {.text = GLPR_TEXT_ON_HEAP, .pool = &pool};
    put_reply(&(glpr_reply_writer){&out, table, now, view ? view : now->game}, chosen);
    galloper_game_free(view);
    return glpr_json_give(&out, buffer, capacity, length);
}

galloper_status galloper_table_json(const galloper_table *table, char *buffer, uint64_t capacity,
                                    uint64_t *length)
{
    return galloper_table_json_parts(table, NULL, buffer, capacity, length);
}
