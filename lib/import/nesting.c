#include "import/nesting.h"

#include "base/unicode.h"
#include "base/words.h"
#include "import/counts.h"

#include <string.h>

enum {
    TAB_WIDTH = 8,
    HEADING_LEVELS = 6,
    DEEPEST = 1 << 20
};

static bool is_bullet(uint32_t character)
{
    return (character && character < 0x80 && strchr("-*+>.|`\\:", (int)character)) ||
           character == 0xB7 || character == 0x2022 || character == 0x2023 || character == 0x2043 ||
           character == 0x2013 || character == 0x2014 || glpr_within(character, 0x2190, 0x21FF) ||
           glpr_within(character, 0x2500, 0x25FF) || glpr_within(character, 0xF000, 0xF0FF);
}

/* A list starts at 1; but "1. Brigade" is German for the first, unlike "1. Army of Italy". */
static glpr_ordinals numbering_from(const char *number, const char *name)
{
    const size_t size = strcspn(name, " ");
    const bool is_ordinal =
        strncmp(number, "1.", 2) != 0 ||
        (!glpr_is_digit(*name) && glpr_means_troops(glpr_sense_of(glpr_excerpt(name, size).text)) &&
         strncmp(name + size, " of ", 4) != 0);
    return is_ordinal ? GLPR_ORDINALS : GLPR_LIST_NUMBERS;
}

/* "1.2 ", "a) ", "iv. " or Word's "o ". Gives its parts. */
static int32_t cut_numbering(const char **text, glpr_ordinals *ordinals)
{
    const char *rest = *text + strspn(*text, "0123456789.");
    int32_t parts = 1;
    for (const char *each = *text; each + 1 < rest; each++)
        parts += *each == '.';
    if (rest == *text && glpr_is_lower(*rest))
        rest += 1 + strspn(rest + 1, strchr("ivx", *rest) ? "ivx" : "");
    if (rest == *text)
        return 0;
    const bool is_closed = *rest == ')' || *rest == '.' || rest[-1] == '.';
    rest += *rest == ')' || *rest == '.';
    if (*rest != ' ' && *rest != '\t')
        return 0;
    const bool may_be_ordinal = parts == 1 && glpr_is_digit(**text) && rest[-1] == '.';
    rest = glpr_skip_spaces(rest);
    if (may_be_ordinal && !*ordinals)
        *ordinals = numbering_from(*text, rest);
    if ((may_be_ordinal && *ordinals == GLPR_ORDINALS) ||
        !(is_closed || parts > 1 || **text == 'o'))
        return 0;
    *text = rest;
    return parts;
}

glpr_indent glpr_cut_indent(const char **text, glpr_ordinals *ordinals)
{
    /* Markdown's headings lie outside everything else. */
    const int32_t hashes = (int32_t)strspn(*text, "#=");
    if (hashes && hashes <= HEADING_LEVELS &&
        ((*text)[hashes] == ' ' || (**text == '=' && strchr(*text + hashes, '=')))) {
        *text = glpr_skip_spaces(*text + hashes);
        return (glpr_indent){hashes - HEADING_LEVELS - 1, (uint32_t)hashes};
    }
    glpr_indent indent = {0, 0};
    for (const char *next = *text; indent.depth < DEEPEST; *text = next) {
        /* These are bold type, not bullets. */
        if (strncmp(next, "**", 2) == 0 && !strchr("* ", next[2]) && strstr(next + 2, "**"))
            break;
        const uint32_t character = glpr_utf8_next(&next);
        if (character == '\t' || character == ',' || character == ';')
            indent.depth += TAB_WIDTH - indent.depth % TAB_WIDTH;
        else if (glpr_is_space(character) || is_bullet(character))
            indent.depth++;
        else
            break;
        indent.marks += is_bullet(character) ? character : 0;
    }
    const uint32_t style = glpr_is_digit(**text) ? '1' : 'a';
    const int32_t parts = cut_numbering(text, ordinals);
    return (glpr_indent){indent.depth + parts, indent.marks + (uint32_t)parts * style};
}

/* How low a line stands among those of its indentation. */
static glpr_echelon standing(const glpr_node *node, bool has_children)
{
    const glpr_echelon echelon = glpr_node_echelon(node);
    if (glpr_count_in(node->name))
        return GLPR_BELOW_ALL;
    if (echelon)
        return echelon;
    if (node->by_kind.rank)
        return node->by_kind.rank == GALLOPER_KIND_GENERAL ? GLPR_DIVISION : GLPR_BRIGADE;
    if (glpr_has_arm(node))
        return has_children ? GLPR_CORPS : GLPR_BELOW_ALL;
    if (glpr_node_names_side(node))
        return GLPR_ARMY;
    const bool is_numbered = glpr_is_digit(*node->name);
    return is_numbered && !has_children ? GLPR_BELOW_ALL : 0;
}

typedef struct indented_list {
    glpr_node *nodes;
    int32_t count, outermost;
    int32_t step; /* by which the list is mostly indented: 1, 2, or 3 for anything more */
} indented_list;

static void measure(indented_list *list)
{
    int32_t steps[4] = {0};
    int32_t indented = 0;
    for (int32_t line = 0; line < list->count; line++) {
        const int32_t depth = list->nodes[line].indent.depth;
        const int32_t before = line ? list->nodes[line - 1].indent.depth : -1;
        const int32_t step = before < 0 ? 0 : depth - before;
        steps[step < 0 ? 0 : step < 3 ? step : 3]++;
        indented += depth != list->nodes->indent.depth;
        if (depth >= 0 && depth < list->outermost)
            list->outermost = depth;
    }
    /* One line alone may be a slip. */
    steps[1] *= indented > 1 || list->count <= 3;
    list->step = steps[1] > steps[2] && steps[1] > steps[3] ? 1 : steps[2] > steps[3] ? 2 : 3;
}

/* Whether only a stray space sets one line further in than another. */
static bool is_stray(const indented_list *list, const glpr_node *outer, const glpr_node *inner)
{
    if (inner->indent.depth != outer->indent.depth + 1 ||
        inner->indent.marks != outer->indent.marks)
        return false;
    /* With steps of two, it is as likely that a space is missing. */
    return list->step == 2 ? standing(outer, false) >= standing(inner, false) : list->step > 2;
}

static bool has_children(const indented_list *list, const glpr_node *node)
{
    return node + 1 < list->nodes + list->count && node[1].indent.depth > node->indent.depth &&
           !is_stray(list, node, node + 1);
}

/* Whether a line is a heading for a later one that is indented no further. */
static bool heads(const indented_list *list, const glpr_node *heading, const glpr_node *node)
{
    if (heading->indent.depth != node->indent.depth || node->indent.depth != list->outermost ||
        has_children(list, heading))
        return false;
    const glpr_echelon high = standing(heading, false);
    const glpr_echelon low = standing(node, has_children(list, node));
    if (node == heading + 1 && node->by_name.echelon == GLPR_ARMY && glpr_node_names_side(heading))
        return true;
    /* A bare name heads a side, but not in the midst of one. */
    if (!high)
        return heading->commander == GALLOPER_NONE && low > GLPR_ARMY;
    if (!low)
        return has_children(list, node) ? high == GLPR_ARMY : high < GLPR_REGIMENT;
    /* A regiment heads "1st Battalion", but not "Tarn Grenadier Battalion". */
    if (high == GLPR_REGIMENT && node->by_kind.echelon != GLPR_BATTALION &&
        (node->by_name.echelon != GLPR_BATTALION || node->by_name.arm || node->by_name.words > 2))
        return false;
    return high < low && high <= GLPR_REGIMENT &&
           !(heading->by_kind.arm && !heading->by_kind.echelon);
}

/* Climbs from the piece before a line to the one that the line is under. */
static int32_t find_commander(const indented_list *list, glpr_draft *draft, glpr_node *node,
                              int32_t above)
{
    bool lacks_space = false;
    for (; above != GALLOPER_NONE; above = draft->nodes[above].commander) {
        const glpr_node *earlier = &draft->nodes[above];
        if (!lacks_space && is_stray(list, earlier, node))
            node->indent = earlier->indent;
        lacks_space |= is_stray(list, node, earlier);
        if (earlier->indent.depth < node->indent.depth || heads(list, earlier, node))
            break;
    }
    return above;
}

bool glpr_nest(glpr_draft *draft, int32_t first)
{
    if (first == draft->count)
        return false;
    indented_list list = {draft->nodes + first, draft->count - first, DEEPEST, 0};
    measure(&list);
    bool by_echelon = false;
    const char *side = "";
    int32_t previous = GALLOPER_NONE;
    for (glpr_node *node = list.nodes; node < list.nodes + list.count; node++) {
        if (glpr_node_is_objective(node))
            continue;
        const bool is_new_side = (*node->side && *side && !glpr_alike(node->side, side)) ||
                                 (node > list.nodes && node->section != node[-1].section);
        side = *node->side ? node->side : side;
        const int32_t above =
            find_commander(&list, draft, node, is_new_side ? GALLOPER_NONE : previous);
        previous = (int32_t)(node - draft->nodes);
        glpr_draft_link(draft, previous, above);
        if (above == GALLOPER_NONE)
            node->side = side;
        else
            node->is_placed_by_order = draft->nodes[above].indent.depth == node->indent.depth;
        by_echelon |= node->is_placed_by_order;
    }
    return by_echelon;
}
