/* A path to each row: numbers such as 1.2.3, or names such as Army/I Corps/1st Division. */
#include "base/words.h"
#include "import/shape.h"

#include <string.h>

/* The size of a path without its end: an outline's "1.2.", or a spreadsheet's "1.0". */
static size_t size_of(const char *path)
{
    size_t size = strlen(path);
    if (size > 1 && path[size - 1] == '.')
        size--;
    while (size > 2 && strncmp(path + size - 2, ".0", 2) == 0)
        size -= 2;
    return size;
}

/* Whether some path is the one above it with a step more. */
static bool has_step(const glpr_sheet *sheet, const glpr_heading *heading, char separator)
{
    for (int32_t row = 1; row < sheet->row_count; row++) {
        const char *above = glpr_sheet_cell(sheet, row - 1, heading)->text;
        const char *path = glpr_sheet_cell(sheet, row, heading)->text;
        const size_t size = size_of(above);
        if (size && size_of(path) > size && strncmp(above, path, size) == 0 &&
            *glpr_skip_spaces(path + size) == separator)
            return true;
    }
    return false;
}

char glpr_path_separator(const glpr_sheet *sheet, const glpr_heading *heading)
{
    if (!heading || heading->role != GLPR_ROLE_PATH)
        return has_step(sheet, heading, '.') ? '.' : '\0';
    char best = '.';
    int32_t most = 0;
    for (const char *separator = ">\\/|.:"; *separator; separator++) {
        int32_t count = has_step(sheet, heading, *separator) ? sheet->row_count : 0;
        for (int32_t row = 0; row < sheet->row_count; row++)
            count += strchr(glpr_sheet_cell(sheet, row, heading)->text, *separator) != NULL;
        if (count > most) {
            most = count;
            best = *separator;
        }
    }
    return best;
}

typedef struct path_reader {
    const glpr_sheet *sheet;
    const glpr_heading *heading;
    char separator;
    glpr_keys steps;
} path_reader;

/* The node at the end of a row's path, which is made if need be, with those on the way. */
static int32_t follow(path_reader *in, int32_t row)
{
    glpr_draft *draft = in->sheet->draft;
    const char *path = glpr_sheet_cell(in->sheet, row, in->heading)->text;
    const char *side = glpr_sheet_text(in->sheet, row, GALLOPER_ATTRIBUTE_SIDE);
    const char *end = path + size_of(path);
    int32_t above = GALLOPER_NONE;
    for (size_t size; path < end; path += size + 1) {
        const char *next = memchr(path, in->separator, (size_t)(end - path));
        size = (size_t)((next ? next : end) - path);
        const char *step = glpr_pool_trimmed(&draft->pool, path, size);
        if (!*step)
            continue;
        const glpr_loose_key key = glpr_key_for(above, step);
        int32_t found = glpr_keys_find(&in->steps, key.text);
        if (found == GALLOPER_NONE ||
            (*side && *draft->nodes[found].side && !glpr_alike(side, draft->nodes[found].side))) {
            glpr_node *node = glpr_sheet_imply(in->sheet, row);
            if (!node)
                return GALLOPER_NONE;
            glpr_node_name(node, step);
            found = draft->count - 1;
            glpr_draft_link(draft, found, above);
            glpr_keys_set(draft, &in->steps, key.text, found);
        }
        above = found;
    }
    return above;
}

static bool is_number(const char *step)
{
    return !step[glpr_count_digits(step)];
}

/* Paths that repeat, or that are missing at the top, lead to the rows' superiors. */
static bool leads_to_superiors(const path_reader *in)
{
    for (int32_t row = 0; row < in->sheet->row_count; row++) {
        const char *path = glpr_sheet_cell(in->sheet, row, in->heading)->text;
        const char *name = glpr_sheet_text(in->sheet, row, GLPR_COLUMN_NAME);
        const char *last = strrchr(path, in->separator);
        last = last ? last + 1 : path;
        if (*name &&
            (!*path || (row && !is_number(last) && !glpr_alike(last, name) &&
                        glpr_same(path, glpr_sheet_cell(in->sheet, row - 1, in->heading)->text))))
            return true;
    }
    return false;
}

static void take_row(path_reader *in, int32_t row, bool is_superiors)
{
    glpr_draft *draft = in->sheet->draft;
    const char *name = glpr_sheet_text(in->sheet, row, GLPR_COLUMN_NAME);
    const int32_t end = follow(in, row);
    int32_t own = is_superiors ? glpr_keys_find(&in->steps, glpr_key_for(end, name).text) : end;
    if (own == GALLOPER_NONE || !draft->nodes[own].is_implied) {
        glpr_node *node = glpr_sheet_imply(in->sheet, row);
        if (!node)
            return;
        const int32_t twin = own;
        own = draft->count - 1;
        if (is_superiors) {
            glpr_draft_link(draft, own, end);
            glpr_keys_set(draft, &in->steps, glpr_key_for(end, name).text, own);
        } else if (twin != GALLOPER_NONE && !*name) {
            glpr_node_name(node, draft->nodes[twin].name);
            glpr_draft_link(draft, own, draft->nodes[twin].commander);
        } else {
            node->is_left_out = true;
            GLPR_FAULT(
                draft, glpr_spot_of(draft, node, in->heading->role),
                "the path \"%.60s\" is blank, or is the same as another row's; a spreadsheet turns "
                "1.10 into 1.1 unless the column is text",
                glpr_sheet_cell(in->sheet, row, in->heading)->text);
        }
    }
    glpr_node *node = &draft->nodes[own];
    glpr_sheet_describe(in->sheet, row, node);
    node->leader = glpr_sheet_text(in->sheet, row, GLPR_ROLE_LEADER);
    if (*name)
        glpr_node_name(node, name);
}

void glpr_link_by_path(const glpr_sheet *sheet)
{
    glpr_draft *draft = sheet->draft;
    const glpr_heading *path = sheet->heading_of[GLPR_ROLE_PATH];
    path_reader in = {.sheet = sheet, .heading = path ? path : sheet->heading_of[GLPR_COLUMN_ID]};
    in.separator = glpr_path_separator(sheet, in.heading);
    const bool is_superiors = path && leads_to_superiors(&in);
    const int32_t first = draft->count;
    for (int32_t row = 0; row < sheet->row_count && glpr_draft_can_go_on(draft); row++)
        take_row(&in, row, is_superiors);
    for (int32_t i = first; i < draft->count; i++) {
        const glpr_node *node = &draft->nodes[i];
        if (node->is_implied && is_number(node->name))
            GLPR_FAULT(draft, glpr_spot_of(draft, node, in.heading->role),
                       "this path goes through a number %.20s that has no row", node->name);
    }
    glpr_keys_release(&in.steps);
}
