/* Names that are indented in their column, or have a depth beside them, or are just in order. */
#include "base/number.h"
#include "base/words.h"
#include "import/caption.h"
#include "import/nesting.h"
#include "import/outline.h"
#include "import/posts.h"
#include "import/shape.h"

static glpr_indent indent_of(const glpr_sheet *sheet, int32_t row, glpr_ordinals *ordinals,
                             const char **name)
{
    const glpr_cell *cell = glpr_sheet_cell(sheet, row, sheet->heading_of[GLPR_COLUMN_NAME]);
    const char *rest = cell->text;
    glpr_indent indent = {0, 0};
    if (!cell->guarded || *rest == '-' || *rest == '+')
        indent = glpr_cut_indent(&rest, ordinals);
    *name = *rest ? rest : cell->text;
    indent.depth += cell->indent;
    return indent;
}

bool glpr_names_are_indented(const glpr_sheet *sheet)
{
    const char *name;
    glpr_ordinals ordinals = GLPR_NO_NUMBER_YET;
    const int32_t first = sheet->row_count ? indent_of(sheet, 0, &ordinals, &name).depth : 0;
    for (int32_t row = 1; row < sheet->row_count; row++)
        if (indent_of(sheet, row, &ordinals, &name).depth > first)
            return true;
    return false;
}

/* A depth is a number, or an echelon. */
static glpr_indent depth_given(const glpr_sheet *sheet, int32_t row, glpr_node *node)
{
    const char *text = glpr_sheet_text(sheet, row, GLPR_ROLE_DEPTH);
    const glpr_sense sense = glpr_sense_of_kind(text);
    int32_t depth = GLPR_BELOW_ALL;
    if (sense.echelon) {
        node->by_name.echelon = sense.echelon;
        depth = (int32_t)sense.echelon;
    } else if (!sense.arm && !glpr_is_integer(text, 0, GALLOPER_LIMIT_LEVELS, &depth)) {
        GLPR_FAULT(sheet->draft, glpr_spot_of(sheet->draft, node, GLPR_ROLE_DEPTH),
                   "a level is a number from 0, or a word such as corps, not \"%.60s\"", text);
    }
    return (glpr_indent){depth, (uint32_t)depth};
}

static bool is_called(const glpr_node *node, const char *text)
{
    return glpr_alike(text, node->name) || glpr_alike(text, node->id);
}

/* "CO" is taken for a row's own leader, but may be the superior that the rows' order denies. */
static void doubt_leaders(const glpr_sheet *sheet, int32_t first)
{
    glpr_draft *draft = sheet->draft;
    const glpr_heading *heading = sheet->heading_of[GLPR_ROLE_LEADER];
    if (!heading || heading->claim == GLPR_CHOSEN)
        return;
    glpr_keys rows = {0};
    for (int32_t i = first; i < draft->count; i++) {
        glpr_keys_set(draft, &rows, glpr_key_for(0, draft->nodes[i].name).text, i);
        glpr_keys_set(draft, &rows, glpr_key_for(0, draft->nodes[i].id).text, i);
    }
    for (int32_t i = first; i < draft->count; i++) {
        const glpr_node *node = &draft->nodes[i];
        if (glpr_alike(node->leader, "") || is_called(node, node->leader) ||
            (node->commander != GALLOPER_NONE &&
             is_called(&draft->nodes[node->commander], node->leader)) ||
            glpr_keys_find(&rows, glpr_key_for(0, node->leader).text) == GALLOPER_NONE)
            continue;
        glpr_remark_with_remedy(
            draft, GALLOPER_REMEDY_COLUMNS, GALLOPER_ERROR_DOUBT,
            glpr_spot_of(draft, node, GLPR_ROLE_LEADER),
            "%.40s is not put under %.40s, who has a row of his own; if \"%.30s\" says who is "
            "under whom, choose it as the commander column",
            glpr_node_called(node), node->leader, heading->cell->text);
        break;
    }
    glpr_keys_release(&rows);
}

void glpr_link_by_indent(const glpr_sheet *sheet)
{
    glpr_draft *draft = sheet->draft;
    const int32_t first = draft->count;
    const bool is_indented = glpr_names_are_indented(sheet);
    glpr_ordinals ordinals = GLPR_NO_NUMBER_YET;
    const bool is_by_order = !is_indented && !sheet->heading_of[GLPR_ROLE_DEPTH];
    for (int32_t row = 0; row < sheet->row_count; row++) {
        glpr_list_line line = {.text = glpr_sheet_text(sheet, row, GLPR_COLUMN_NAME)};
        if (is_indented)
            line.indent = indent_of(sheet, row, &ordinals, &line.text);
        const char *person = line.text;
        if (sheet->rows[row].cells->count == 1 && glpr_cut_post(&person) &&
            glpr_outline_take_post(draft, first, &line))
            continue;
        glpr_node *node = glpr_sheet_add(sheet, row);
        if (!node)
            return;
        draft->sections[node->section].is_list = is_by_order;
        if (is_indented && !sheet->heading_of[GLPR_ROLE_LEADER])
            glpr_caption_name(draft, node, line.text);
        else
            glpr_node_name(node, line.text);
        node->indent =
            sheet->heading_of[GLPR_ROLE_DEPTH] ? depth_given(sheet, row, node) : line.indent;
    }
    /* A list of officers alone is of the two sides' chiefs. */
    if (draft->count == first + GLPR_SIDES && draft->nodes[first + 1].by_kind.rank &&
        draft->nodes[first].indent.depth == draft->nodes[first + 1].indent.depth)
        return;
    if (glpr_nest(draft, first) && is_by_order)
        glpr_remark_with_remedy(
            draft, GALLOPER_REMEDY_COLUMNS, GALLOPER_OK,
            (glpr_spot){sheet->file, sheet->header.row->line, 0},
            "no column says who is under whom, so each row is put under the nearest "
            "larger formation above it; if one does, choose it as the commander column");
    if (is_by_order)
        doubt_leaders(sheet, first);
}
