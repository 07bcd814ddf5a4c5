/* From trees to sides. */
#include "base/unicode.h"
#include "base/words.h"
#include "import/build.h"

#include <string.h>

typedef struct side {
    const char *name; /* empty if no cell gives it */
    int32_t section;
    int32_t first, tops;   /* the first node with no commander, and how many there are */
    bool is_whole_section; /* it takes those of its section that have no side */
} side;

typedef struct side_finder {
    glpr_draft *draft;
    int32_t *top_of;  /* for each node */
    int32_t *side_of; /* for each top */
    side sides[GLPR_SIDES];
    int32_t count;
    int32_t sections; /* those that have pieces */
} side_finder;

static bool is_top(const glpr_node *node)
{
    return node->commander == GALLOPER_NONE && !node->is_left_out && !glpr_node_is_objective(node);
}

static bool is_army(const glpr_node *node)
{
    return glpr_node_echelon(node) == GLPR_ARMY;
}

/* Where superiors are named, a unit or a stray line without one is a slip. */
static void check_top(glpr_draft *draft, glpr_node *node)
{
    const glpr_section *section = &draft->sections[node->section];
    if (!section->names_superiors || glpr_has_children(node) || node->by_kind.rank || is_army(node))
        return;
    if (glpr_has_arm(node) || glpr_node_echelon(node) >= GLPR_BRIGADE) {
        node->is_left_out = true;
        GLPR_FAULT(draft, glpr_spot_of(draft, node, GALLOPER_ATTRIBUTE_COMMANDER),
                   "%.60s is a unit, and needs a commander", glpr_node_called(node));
    } else if (!*node->kind && section->place_of[GALLOPER_ATTRIBUTE_KIND]) {
        node->is_left_out = true;
        GLPR_FAULT(draft, glpr_spot_of(draft, node, GALLOPER_ATTRIBUTE_KIND),
                   "\"%.60s\" has no kind and no place in the chain of command; give it a kind, or "
                   "delete the row",
                   *node->name ? node->name : node->side);
    }
}

/* A side may be given on any row of a tree, but must be the same on all. */
static void spread_side(side_finder *in, int32_t index)
{
    glpr_node *nodes = in->draft->nodes;
    int32_t top = index;
    while (in->top_of[top] == GALLOPER_NONE && nodes[top].commander != GALLOPER_NONE)
        top = nodes[top].commander;
    top = in->top_of[top] == GALLOPER_NONE ? top : in->top_of[top];
    for (int32_t each = index; each != GALLOPER_NONE && in->top_of[each] == GALLOPER_NONE;
         each = nodes[each].commander)
        in->top_of[each] = top;

    if (!*nodes[top].side)
        nodes[top].side = nodes[index].side;
    if (*nodes[index].side && !glpr_alike(nodes[index].side, nodes[top].side))
        GLPR_FAULT(in->draft, glpr_spot_of(in->draft, &nodes[index], GALLOPER_ATTRIBUTE_SIDE),
                   "%.60s is on the side \"%.60s\", but under %.60s, whose side is \"%.60s\"",
                   glpr_node_called(&nodes[index]), nodes[index].side,
                   glpr_node_called(&nodes[top]), nodes[top].side);
}

/* In a staircase, the army's own row is often in the same column as its corps. */
static void gather_under_armies(glpr_draft *draft)
{
    int32_t army = GALLOPER_NONE;
    for (int32_t i = 0; i < draft->count; i++) {
        const glpr_node *node = &draft->nodes[i];
        if (!is_top(node) || draft->sections[node->section].names_superiors)
            continue;
        const glpr_node *head = army == GALLOPER_NONE ? NULL : &draft->nodes[army];
        if (is_army(node))
            army = i;
        else if (head && head->section == node->section && glpr_alike(head->side, node->side) &&
                 (*node->side || (glpr_means_troops(node->by_name) && !node->by_name.side)))
            glpr_draft_link(draft, i, army);
    }
}

/* Whether the trees of a section, with no side given, are parts of one army. */
static bool holds_one_army(const side_finder *in, int32_t first)
{
    const glpr_draft *draft = in->draft;
    const glpr_section *section = &draft->sections[draft->nodes[first].section];
    const char *nation = draft->nodes[first].by_name.side;
    int32_t tops = 0;
    int32_t armies = 0;
    int32_t formations = 0;
    int32_t numbered = 0;
    int32_t flanks = 0;
    for (const glpr_node *node = draft->nodes + first; node < draft->nodes + draft->count; node++) {
        if (!is_top(node) || node->section != draft->nodes[first].section)
            continue;
        const bool is_flank =
            glpr_is_part_of_army(node->name) ||
            glpr_count_words(node->name, "left right centre center wing aile flugel");
        const bool is_formation =
            is_flank || (node->by_name.known && glpr_means_troops(node->by_name));
        const bool is_foreign =
            node->by_name.side && (node->by_name.side != nation || !is_formation);
        const bool is_whole = is_army(node) || *node->side || is_foreign;
        tops++;
        armies += is_whole + (is_foreign && nation);
        formations += !is_whole && is_formation;
        flanks += is_flank && !node->by_name.is_person;
        numbered += node->by_name.side || node->name[strspn(node->name, "IVX")] == ' ' ||
                    glpr_is_digit(*node->name);
    }
    const bool is_titled = glpr_sense_of(section->title).echelon == GLPR_ARMY;
    if (in->sections > 1 || armies > 1)
        return in->sections > 1;
    if (tops > GLPR_SIDES)
        return true;
    /* Two divisions may be a small battle, or a small army. */
    return formations == tops &&
           (flanks || (!section->names_superiors &&
                       (is_titled || numbered == tops || section->place_of[GLPR_ROLE_LEVEL])));
}

static void join_side(side_finder *in, int32_t top)
{
    glpr_draft *draft = in->draft;
    const glpr_node *node = &draft->nodes[top];
    side *joined = in->sides;
    for (; joined < in->sides + in->count; joined++) {
        const bool is_same_part = joined->section == node->section;
        if (*node->side && *joined->name
                ? glpr_alike(node->side, joined->name) && (is_same_part || in->sections != 2)
                : is_same_part && joined->is_whole_section)
            break;
    }
    if (joined == in->sides + GLPR_SIDES) {
        GLPR_FAULT(draft, glpr_spot_of(draft, node, GALLOPER_ATTRIBUTE_COMMANDER),
                   "%.60s has no commander, and nor have %.60s and %.60s; there are two sides, so "
                   "give one of them a commander, give allies the same side, or delete what is "
                   "only a heading",
                   glpr_node_called(node), glpr_node_called(&draft->nodes[in->sides[0].first]),
                   glpr_node_called(&draft->nodes[in->sides[1].first]));
        return;
    }
    if (joined == in->sides + in->count) {
        in->count++;
        *joined = (side){"", node->section, top, 0, holds_one_army(in, top)};
    }
    if (joined > in->sides && !joined->tops && in->sections == 1 && !*node->side &&
        !draft->sections[node->section].names_superiors && node->by_name.known &&
        !node->by_name.is_person && node->by_name.echelon > GLPR_ARMY && !node->by_name.side)
        GLPR_DOUBT(draft, glpr_spot_of(draft, node, 0),
                   "%.60s is taken for the enemy of %.60s; if they are one side, put an army above "
                   "them",
                   node->name, glpr_node_called(&draft->nodes[in->sides->first]));
    joined->name = *joined->name ? joined->name : node->side;
    joined->tops++;
    in->side_of[top] = (int32_t)(joined - in->sides);
}

/* The first name that tells the sides apart: a side's title, chief, chief's leader or file. */
static void name_sides(side_finder *in)
{
    enum {
        CHOICES = 5
    };
    const char *names[GLPR_SIDES][CHOICES] = {{"", "", "", "", "Red"}, {"", "", "", "", "Blue"}};
    for (int32_t i = 0; i < in->count; i++) {
        const side *each = &in->sides[i];
        const glpr_section *section = &in->draft->sections[each->section];
        const glpr_node *chief = &in->draft->nodes[each->first];
        const bool is_plain = glpr_alike_any(chief->name, "army|hq|army hq|cinc");
        const bool is_alone = in->count == 1 || in->sections > 1;
        const bool names_army = is_army(chief) && chief->by_name.echelon && !is_plain;
        names[i][0] = is_alone && !names_army ? section->title : "";
        names[i][1] = each->tops == 1 && !is_plain ? glpr_node_called(chief) : "";
        names[i][2] = each->tops == 1 ? chief->leader : "";
        names[i][3] = is_alone ? section->file_name : "";
    }
    for (int32_t i = 0; i < in->count; i++) {
        const char *other = in->count > 1 ? in->sides[!i].name : "";
        for (int32_t choice = 0; choice < CHOICES && !*in->sides[i].name; choice++)
            if (*glpr_label_id(NULL, names[i][choice]).text &&
                !glpr_alike(names[i][choice], names[!i][choice]) &&
                !glpr_alike(names[i][choice], other))
                in->sides[i].name = names[i][choice];
        if (!*in->sides[i].name)
            in->sides[i].name = names[!i][CHOICES - 1];
    }
}

static int32_t make_chief(side_finder *in, int32_t index, int32_t node_count)
{
    glpr_draft *draft = in->draft;
    const side *own = &in->sides[index];
    glpr_node *chief = glpr_draft_add(draft, draft->nodes[own->first].line);
    if (!chief)
        return own->first;
    chief->section = own->section;
    chief->name = own->name;
    chief->is_implied = true;
    GLPR_ASSUME(draft, glpr_spot_of(draft, chief, 0),
                "%.60s has no single officer at its head, so it is given a commander-in-chief of "
                "that name, over %.60s%s",
                own->name, glpr_node_called(&draft->nodes[own->first]),
                own->tops > 1 ? " and the rest" : "");
    for (int32_t i = 0; i < node_count; i++) {
        if (in->side_of[i] == index) {
            glpr_draft_link(draft, i, draft->count - 1);
            draft->nodes[i].is_placed_by_order = true;
        }
    }
    return draft->count - 1;
}

static void give_chiefs(side_finder *in)
{
    glpr_draft *draft = in->draft;
    const int32_t node_count = draft->count;
    for (int32_t i = 0; i < in->count; i++) {
        const side *own = &in->sides[i];
        glpr_node *top = &draft->nodes[own->first];
        struct glpr_side *labels = &draft->scenario->roster.sides[i];
        glpr_draft_check(
            draft, glpr_spot_of(draft, top, GALLOPER_ATTRIBUTE_SIDE),
            glpr_label_pair(NULL, own->name, &labels->id, &labels->name, &draft->error));
        const bool is_unit = !glpr_has_children(top) && !top->by_kind.rank && glpr_has_arm(top);
        if (glpr_alike(top->name, "army") && !draft->sections[own->section].names_superiors)
            top->name = own->name;
        draft->chiefs[i] = own->tops > 1 || is_unit ? make_chief(in, i, node_count) : own->first;
    }
    draft->side_count = in->count;
}

void glpr_settle_sides(glpr_draft *draft)
{
    side_finder in = {.draft = draft};
    in.top_of = glpr_pool_zeros(&draft->pool, draft->count);
    in.side_of = glpr_pool_zeros(&draft->pool, draft->count);
    if (!in.top_of || !in.side_of)
        return;
    gather_under_armies(draft);
    int32_t section = GALLOPER_NONE;
    for (int32_t i = 0; i < draft->count; i++) {
        glpr_node *node = &draft->nodes[i];
        in.top_of[i] = in.side_of[i] = GALLOPER_NONE;
        if (is_top(node))
            check_top(draft, node);
        if (is_top(node) && node->section != section) {
            section = node->section;
            in.sections++;
        }
    }
    for (int32_t i = 0; i < draft->count; i++)
        spread_side(&in, i);
    for (int32_t i = 0; i < draft->count; i++)
        if (is_top(&draft->nodes[i]))
            join_side(&in, i);
    name_sides(&in);
    give_chiefs(&in);
}
