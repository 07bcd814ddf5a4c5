#include "import/draft.h"

#include "base/memory.h"
#include "base/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void glpr_draft_release(glpr_draft *draft)
{
    glpr_pool_free(&draft->pool);
    free(draft->sections);
    free(draft->nodes);
    free(draft->values);
    free(draft->remarks);
    galloper_scenario_free(draft->scenario);
}

static bool got_memory(glpr_draft *draft, bool succeeded)
{
    draft->pool.failed |= !succeeded;
    return succeeded;
}

bool glpr_draft_begin_section(glpr_draft *draft, glpr_section section)
{
    if (!got_memory(draft, GLPR_RESERVE(draft->sections, draft->section_capacity,
                                        draft->section_count + 1)))
        return false;
    draft->sections[draft->section_count++] = section;
    return true;
}

glpr_node *glpr_draft_add(glpr_draft *draft, int32_t line)
{
    const int32_t section = draft->section_count - 1;
    if (draft->count == GALLOPER_LIMIT_PIECES + GLPR_OBJECTIVES && !draft->is_full) {
        draft->is_full = true;
        GLPR_REPORT(draft, GALLOPER_ERROR_LIMIT,
                    (glpr_spot){draft->sections[section].file, line, 0},
                    "there can be at most %d pieces", GALLOPER_LIMIT_PIECES);
    }
    if (!glpr_draft_can_go_on(draft) ||
        !got_memory(draft, GLPR_RESERVE(draft->nodes, draft->capacity, draft->count + 1)))
        return NULL;
    draft->nodes[draft->count] = (glpr_node){
        .section = section,
        .line = line,
        .id = "",
        .name = "",
        .leader = "",
        .side = "",
        .kind = "",
        .staff = "",
        .commander = GALLOPER_NONE,
        .first_child = GALLOPER_NONE,
        .last_child = GALLOPER_NONE,
        .next_sibling = GALLOPER_NONE,
        .first_of_count = GALLOPER_NONE,
    };
    return &draft->nodes[draft->count++];
}

void glpr_draft_copy(glpr_draft *draft, int32_t node)
{
    glpr_node *twin = glpr_draft_add(draft, draft->nodes[node].line);
    if (twin) {
        *twin = draft->nodes[node];
        draft->nodes[node].next_sibling = draft->count - 1;
    }
}

void glpr_draft_add_value(glpr_draft *draft, glpr_node *node, glpr_raw_value value)
{
    if (!got_memory(draft,
                    GLPR_RESERVE(draft->values, draft->value_capacity, draft->value_count + 1)))
        return;
    if (!node->value_count++)
        node->first_value = draft->value_count;
    draft->values[draft->value_count++] = value;
}

void glpr_node_name(glpr_node *node, const char *name)
{
    node->name = name;
    node->by_name = glpr_sense_of(name);
}

void glpr_draft_link(glpr_draft *draft, int32_t node, int32_t commander)
{
    if (commander == GALLOPER_NONE)
        return;
    glpr_node *above = &draft->nodes[commander];
    draft->nodes[node].commander = commander;
    *(above->last_child == GALLOPER_NONE ? &above->first_child
                                         : &draft->nodes[above->last_child].next_sibling) = node;
    above->last_child = node;
}

static const char *key_text(const void *owner, int32_t item)
{
    const glpr_keys *keys = owner;
    return keys->items[item].text;
}

int32_t glpr_keys_find(const glpr_keys *keys, const char *text)
{
    const int32_t item = glpr_index_find(&keys->index, text, key_text, keys);
    return item == GALLOPER_NONE ? GALLOPER_NONE : keys->items[item].node;
}

void glpr_keys_set(glpr_draft *draft, glpr_keys *keys, const char *text, int32_t node)
{
    const int32_t item = glpr_index_find(&keys->index, text, key_text, keys);
    if (item != GALLOPER_NONE) {
        keys->items[item].node = node;
    } else if (got_memory(draft, GLPR_RESERVE(keys->items, keys->capacity, keys->count + 1) &&
                                     glpr_index_reserve(&keys->index))) {
        keys->items[keys->count] =
            (struct glpr_key){glpr_pool_trimmed(&draft->pool, text, strlen(text)), node};
        glpr_index_add(&keys->index, text, keys->count++);
    }
}

void glpr_keys_release(glpr_keys *keys)
{
    free(keys->index.slots);
    free(keys->items);
}

glpr_loose_key glpr_key_for(int32_t owner, const char *name)
{
    glpr_loose_key key;
    glpr_text text = GLPR_TEXT_IN(key.text);
    glpr_put_format(&text, "%d:", owner);
    glpr_put_loose(&text, name);
    return key;
}

glpr_spot glpr_spot_of(const glpr_draft *draft, const glpr_node *node, glpr_role role)
{
    const glpr_section *section = &draft->sections[node->section];
    return (glpr_spot){section->file, node->line, role ? section->place_of[role] : 0};
}

/* Those about all the files come last. */
static bool comes_after(const galloper_remark *remark, glpr_spot spot)
{
    return remark->file != spot.file ? (uint32_t)remark->file > (uint32_t)spot.file
                                     : remark->line > spot.line;
}

/* A cell's first fault is its real one, and a line that stands for several units is one line. */
static bool repeats(const galloper_remark *remark, const galloper_remark *earlier)
{
    const bool are_faults =
        remark->status && earlier->status && earlier->status != GALLOPER_ERROR_DOUBT;
    return remark->file == earlier->file && remark->line == earlier->line &&
           remark->column == earlier->column &&
           ((are_faults && remark->column) || strcmp(remark->message, earlier->message) == 0);
}

void glpr_remark_with_remedy(glpr_draft *draft, galloper_remedy remedy, galloper_status status,
                             glpr_spot spot, const char *format, ...)
{
    int32_t *count = status == GALLOPER_ERROR_DOUBT ? &draft->doubts
                     : status                       ? &draft->faults
                                                    : &draft->assumptions;
    if (*count == GLPR_MOST_REMARKS ||
        !got_memory(draft,
                    GLPR_RESERVE(draft->remarks, draft->remark_capacity, draft->remark_count + 1)))
        return;
    galloper_remark made = {status, spot.file, spot.line, spot.column, "", remedy, {0}};
    char message[2 * sizeof made.message];
    const int start = spot.line ? snprintf(message, sizeof message, "line %d: ", spot.line) : 0;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message + start, sizeof message - (size_t)start, format, arguments);
    va_end(arguments);
    (void)galloper_text_clean(message, made.message, sizeof made.message, NULL);
    for (int32_t i = 0; i < draft->remark_count; i++)
        if (repeats(&made, &draft->remarks[i]))
            return;

    ++*count;
    galloper_remark *remark = &draft->remarks[draft->remark_count++];
    for (; remark > draft->remarks && comes_after(remark - 1, spot); remark--)
        *remark = remark[-1];
    *remark = made;
}

bool glpr_draft_check(glpr_draft *draft, glpr_spot spot, galloper_status status)
{
    if (status != GALLOPER_OK && got_memory(draft, status != GALLOPER_ERROR_MEMORY))
        GLPR_REPORT(draft, status, spot, "%s", draft->error.message);
    return status == GALLOPER_OK;
}
