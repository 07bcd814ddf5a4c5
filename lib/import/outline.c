#include "import/outline.h"

#include "base/unicode.h"
#include "base/words.h"
#include "import/caption.h"
#include "import/counts.h"
#include "import/markup.h"
#include "import/nesting.h"
#include "import/posts.h"
#include "io/decode.h"

#include <string.h>

enum {
    MOST_WORDS_IN_BARE_NAME = 3,
    LONGEST_STAFF = 1024
};

typedef struct outline {
    glpr_draft *draft;
    int32_t file, first;
    bool is_numbered; /* so that the "1" of "1 Red Army" is not part of its name */
    glpr_ordinals ordinals;
} outline;

static bool is_title(const glpr_node *node)
{
    return !node->by_name.echelon && !glpr_node_names_side(node) &&
           (glpr_after_label(node->name, "battle|scenario|oob", " ") ||
            (glpr_after_label(node->name, "order|orders", " ") &&
             glpr_count_words(node->name, "battle")));
}

/* A "Brigade commander" does not lead a division, nor a "Commander-in-chief" a regiment. */
static bool fits_label(const glpr_node *node, const char *label)
{
    const glpr_echelon echelon = glpr_sense_of_kind(label).echelon;
    return !echelon || echelon == node->by_name.echelon ||
           (echelon == GLPR_ARMY && node->by_name.echelon < GLPR_REGIMENT && !node->by_name.arm);
}

/* A rank and a name, with no label, lead the heading above unless they begin a new command. */
static bool leads_unlabelled(const glpr_node *above, const glpr_list_line *line, bool is_indented)
{
    const bool is_formation = glpr_is_formation(above->by_name.echelon);
    if (!glpr_sense_of(glpr_excerpt(line->text, 1 + strcspn(line->text + 1, "([,;")).text)
             .is_person)
        return false;
    return line->has_children ? is_formation && !is_indented
                              : is_formation || is_indented || glpr_node_names_side(above);
}

bool glpr_outline_take_post(glpr_draft *draft, int32_t first, const glpr_list_line *line)
{
    if (draft->count == first || is_title(&draft->nodes[draft->count - 1]))
        return false;
    glpr_node *above = &draft->nodes[draft->count - 1];
    const int32_t step = line->indent.depth - (above->indent.depth < 0 ? 0 : above->indent.depth);
    const char *person = line->text;
    const glpr_post post = glpr_cut_post(&person);
    if (post == GLPR_STAFF_POST) {
        if ((step > 0 && line->has_children) || strlen(above->staff) > LONGEST_STAFF)
            return false;
        above->staff = glpr_pool_join(&draft->pool, above->staff, "; ", line->text);
        return true;
    }
    if (*above->leader || above->by_name.is_person || step < 0 ||
        !(post ? fits_label(above, glpr_excerpt(line->text, (size_t)(person - line->text)).text)
               : leads_unlabelled(above, line, step > 0)))
        return false;
    const glpr_node formation = *above;
    glpr_caption_read(draft, above, person);
    /* In "General: Aldous", the rank is only a label. */
    if (!*above->leader || above->by_name.known < above->by_name.words)
        above->leader = glpr_pool_join(&draft->pool, above->name, ", ", above->leader);
    above->name = formation.name;
    above->by_name = formation.by_name;
    above->ends_with_colon = false;
    return true;
}

/* Cuts off the next line that has any words; its text is NULL at the end. */
static glpr_list_line cut_line(outline *in, glpr_lines *lines)
{
    for (char *whole; (whole = glpr_cut_line(lines)) != NULL;) {
        const char *start = whole;
        const glpr_indent indent = glpr_cut_indent(&start, &in->ordinals);
        const size_t digits = glpr_count_digits(start);
        if (in->is_numbered && !indent.depth && digits && start[digits] == ' ')
            start += digits + 1;
        char *text = glpr_tidy_line(whole + (start - whole));
        if (!glpr_alike(text, ""))
            return (glpr_list_line){text, lines->line, indent, false};
    }
    return (glpr_list_line){.text = NULL};
}

/* What follows "Side:", or NULL. After "Army:", an unknown name is the leader's. */
static const char *after_side_label(const char *text)
{
    const char *name = glpr_after_label(text, "army", ":");
    if (name && glpr_is_side_name(name))
        return name;
    name = glpr_after_label(text, "side|faction|team|nation|country", ":");
    return name && *name ? name : NULL;
}

static void take_line(const outline *in, const glpr_list_line *line)
{
    glpr_draft *draft = in->draft;
    const bool follows_piece =
        draft->count > in->first && draft->nodes[draft->count - 1].by_name.known;
    if (glpr_outline_take_post(draft, in->first, line) ||
        glpr_skip_comment(draft, (glpr_spot){in->file, line->number, 0}, line->text, follows_piece))
        return;
    glpr_node *node = glpr_draft_add(draft, line->number);
    if (!node)
        return;
    node->indent = line->indent;
    node->ends_with_colon = line->text[strlen(line->text) - 1] == ':';
    const char *side = after_side_label(line->text);
    node->has_side_label = side != NULL;
    glpr_caption_read(draft, node, side ? side : glpr_count_first(draft, line->text));
}

static bool is_whole_side(const glpr_node *node)
{
    return node->by_name.echelon == GLPR_ARMY || glpr_node_names_side(node);
}

static bool is_bare(const glpr_node *node)
{
    return !glpr_means_troops(node->by_name) && !node->by_name.rank && !*node->kind &&
           !glpr_post_called(node->name) && !is_whole_side(node);
}

/* Takes out the titles: lines at the top with nothing under them, or with whole armies. */
static void drop_titles(const outline *in)
{
    glpr_draft *draft = in->draft;
    glpr_node *nodes = draft->nodes + in->first;
    const int32_t count = draft->count - in->first;
    int32_t titles = 0;
    for (; titles + 1 < count; titles++) {
        const glpr_node *node = &nodes[titles];
        const glpr_echelon next = is_whole_side(node + 1) ? GLPR_ARMY : node[1].by_name.echelon;
        const bool is_over_nothing =
            node[1].indent.depth <= node->indent.depth && next <= GLPR_ARMY && !node[1].by_name.arm;
        if (!is_title(node) &&
            !(is_bare(node) && (next == GLPR_ARMY ? !*node->leader || is_over_nothing
                                                  : is_over_nothing && count > 2)))
            break;
        /* A side's name may stand over its army. */
        if (!is_title(node) && node[1].indent.depth > node->indent.depth && next == GLPR_ARMY &&
            node->indent.depth >= 0)
            break;
        GLPR_ASSUME(draft, glpr_spot_of(draft, node, 0), "\"%.60s\" is taken for a title",
                    node->name);
        draft->sections[node->section].title = node->name;
    }
    memmove(nodes, nodes + titles, (size_t)(count - titles) * sizeof *nodes);
    draft->count -= titles;
}

/* "French" over a single officer or army is the name of his side, and not his commander. */
static void lift_side_names(const outline *in)
{
    for (int32_t i = in->first; i < in->draft->count; i++) {
        glpr_node *node = &in->draft->nodes[i];
        if (node->commander != GALLOPER_NONE)
            continue;
        if (node->has_side_label)
            node->side = node->name;
        if (!glpr_has_children(node) || node->first_child != node->last_child || *node->leader ||
            node->value_count)
            continue;
        glpr_node *only = &in->draft->nodes[node->first_child];
        const bool is_side =
            node->has_side_label || (node->by_name.side && !glpr_means_troops(node->by_name));
        const bool is_chief = (only->by_name.echelon == GLPR_ARMY && !node->by_name.rank) ||
                              (is_side && !glpr_means_troops(only->by_name));
        if (is_chief && glpr_has_children(only)) {
            only->commander = node->first_child = node->last_child = GALLOPER_NONE;
            only->side = node->name;
            node->is_left_out = true;
        }
    }
}

/* It may be a chief over two allies, or the title of a battle between them. */
static void doubt_allies(const outline *in)
{
    const glpr_node *nodes = in->draft->nodes;
    const glpr_node *top = &nodes[in->first];
    if (!is_bare(top) || *top->leader || !glpr_has_children(top) ||
        nodes[top->first_child].next_sibling != top->last_child ||
        !is_whole_side(&nodes[top->first_child]) || !is_whole_side(&nodes[top->last_child]))
        return;
    GLPR_DOUBT(in->draft, glpr_spot_of(in->draft, top, 0),
               "%.60s and %.60s are taken for allies under %.60s; if that is a title, delete it",
               nodes[top->first_child].name, nodes[top->last_child].name, top->name);
}

/* It ends in a word with no capital that says nothing of troops. */
static bool is_phrase(const char *name)
{
    const char *space = strrchr(name, ' ');
    return space && glpr_is_lower(space[1]) && !glpr_sense_of(space).known;
}

/* Any indented text has a tree, so it must also speak of troops, or be nothing but names. */
static bool is_order_of_battle(const outline *in)
{
    int32_t linked = 0;
    int32_t military = 0;
    bool is_all_names = in->draft->count - in->first > 2;
    for (int32_t i = in->first; i < in->draft->count; i++) {
        const glpr_node *node = &in->draft->nodes[i];
        linked += node->commander != GALLOPER_NONE;
        is_all_names &= node->by_name.words <= MOST_WORDS_IN_BARE_NAME && !is_phrase(node->name);
        military += (node->by_name.known && !is_phrase(node->name)) || *node->kind ||
                    glpr_sense_of(node->leader).rank ||
                    (node->value_count && in->draft->values[node->first_value].role);
    }
    return linked && (is_all_names || 4 * military >= in->draft->count - in->first);
}

static int32_t count_in_line(const char *line, char delimiter)
{
    int32_t count = 0;
    for (; *line && *line != '\n'; line++)
        count += *line == delimiter;
    return count;
}

/* Bare words over lines of as many cells, or more, are an unknown header, and not a title. */
static bool is_table(const char *text)
{
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
        const char endings[] = {*delimiter, '\n', '\0'};
        const glpr_sense sense = glpr_sense_of(glpr_excerpt(text, strcspn(text, endings)).text);
        const int32_t count = count_in_line(text, *delimiter);
        bool is_grid = count > 1 && !sense.known && !sense.side;
        for (const char *end = text; is_grid && (end = strchr(end, '\n')) != NULL;) {
            end += strspn(end, "\r\n");
            is_grid =
                !*end || (count_in_line(end, *delimiter) >= count && !strchr(" \t,;-*", *end));
        }
        if (is_grid)
            return true;
    }
    return false;
}

bool glpr_outline_read(glpr_draft *draft, glpr_section section, const char *text)
{
    if (is_table(text))
        return false;
    outline in = {.draft = draft, .file = section.file, .first = draft->count};
    in.is_numbered = strstr(text, "1.1 ") || strstr(text, "1.1. ");
    in.ordinals = in.is_numbered ? GLPR_LIST_NUMBERS : GLPR_NO_NUMBER_YET;
    const glpr_draft before = *draft;
    char *copy = glpr_pool_copy(&draft->pool, text);
    section.is_list = true;
    if (!copy || !glpr_draft_begin_section(draft, section))
        return true;
    glpr_lines lines = {copy, 0};
    for (glpr_list_line line = cut_line(&in, &lines), next;
         line.text && glpr_draft_can_go_on(draft); line = next) {
        next = cut_line(&in, &lines);
        line.has_children = next.text && next.indent.depth > line.indent.depth;
        take_line(&in, &line);
    }
    if (draft->count > in.first && glpr_draft_can_go_on(draft)) {
        drop_titles(&in);
        (void)glpr_nest(draft, in.first);
        lift_side_names(&in);
        doubt_allies(&in);
    }
    if (!glpr_draft_can_go_on(draft) || is_order_of_battle(&in))
        return true;
    draft->count = before.count;
    draft->remark_count = before.remark_count;
    draft->assumptions = before.assumptions;
    draft->doubts = before.doubts;
    return false;
}
