/*
 * Guessing cannot cover all that people write, so the finished tree is looked over for what a wrong
 * guess leaves behind. What a table states is never doubted.
 */
#include "base/unicode.h"
#include "base/words.h"
#include "import/build.h"
#include "import/counts.h"
#include "import/posts.h"

#include <string.h>

static const char sentence_words[] =
    "is are was were has had have who which this that these we our "
    "you it its they their from until when after if not each see";
static const char heading_words[] =
    "reinforcement attached unattached unbrigaded independent support other unit troops contents "
    "reference note source bibliography link comment staff objective deployment terrain rule "
    "victory rating point pts morale advert* label tag photo image posted share categor* page "
    "detached";

/* A node among its neighbours, each of which may be NULL. */
typedef struct node_in_tree {
    const glpr_node *node, *commander, *first_child, *first_sibling, *next, *after_next;
    const glpr_node *nodes; /* all of the draft's */
    const char *name;
    glpr_sense sense; /* of the name alone */
    bool is_listed;
} node_in_tree;

typedef bool check(const node_in_tree *piece);

static bool is_sentence(const node_in_tree *piece)
{
    const char *last = strrchr(piece->name, ' ');
    return glpr_count_words(piece->name, sentence_words) ||
           glpr_count_words(piece->node->leader, sentence_words) ||
           (last && glpr_is_lower(last[1]) && !piece->sense.known && !glpr_is_digit(*piece->name));
}

/* The rest of its line is on the next. */
static bool is_cut_off(const node_in_tree *piece)
{
    const char *last = strrchr(piece->name, ' ');
    const glpr_node *child = piece->first_child;
    const bool is_over_surname =
        piece->is_listed && child && child->next_sibling == GALLOPER_NONE &&
        !glpr_has_children(child) && !child->by_name.known && !child->value_count &&
        !glpr_is_digit(*child->name) && *piece->node->leader && piece->next &&
        glpr_is_unit(piece->next->entry.traits.kind);
    return piece->node->leaves_bracket_open || is_over_surname ||
           (last && glpr_alike_any(last, "of|the|and|de|von"));
}

static bool is_post(const node_in_tree *piece)
{
    const char *name = piece->name;
    return piece->commander && (glpr_post_called(name) || glpr_cut_post(&name));
}

static bool is_heading(const node_in_tree *piece)
{
    return !(*piece->node->leader && piece->first_child) && !glpr_means_troops(piece->sense) &&
           !piece->sense.side && !piece->sense.is_person &&
           glpr_count_words(piece->name, heading_words);
}

static bool is_named_as_formation(const node_in_tree *piece)
{
    const glpr_sense sense = piece->sense;
    if (glpr_node_names_side(piece->node) || glpr_is_part_of_army(piece->name))
        return true;
    /* "Corps artillery", "Corps of Guides" and "Orme Free Corps" are units. */
    if (sense.arm == GALLOPER_KIND_GUNS || (sense.ends_with_arm && sense.echelon != GLPR_DIVISION))
        return false;
    if (sense.echelon != GLPR_CORPS)
        return glpr_within(glpr_node_echelon(piece->node), GLPR_ARMY, GLPR_DIVISION) &&
               (sense.echelon || *piece->node->kind);
    return *piece->node->leader ||
           ((sense.has_owner || sense.known == sense.words) && !sense.arm) ||
           glpr_is_digit(*piece->name) || strchr(" .", piece->name[strspn(piece->name, "IVX")]);
}

static bool begins_with_rank(const node_in_tree *piece)
{
    const glpr_label first = glpr_excerpt(piece->name, strcspn(piece->name, " "));
    const bool is_titled =
        !piece->sense.known && !piece->node->value_count &&
        glpr_count_words(first.text, "sir lord duke earl count baron prince king");
    return !piece->sense.has_owner && piece->sense.echelon < GLPR_REGIMENT &&
           (piece->sense.starts_with_rank || is_titled);
}

static bool begins_with_count(const node_in_tree *piece)
{
    return piece->first_child ? glpr_count_in(piece->name) > 1 : piece->node->has_unclear_number;
}

static bool lists_several(const node_in_tree *piece)
{
    const char *join = strstr(piece->name, " and ");
    join = join ? join : strstr(piece->name, " & ");
    const bool joins_two =
        join && !glpr_count_words(join, "battalions squadrons companies") &&
        (glpr_has_digit(join) ||
         (glpr_sense_of(join).arm &&
          glpr_sense_of(glpr_excerpt(piece->name, (size_t)(join - piece->name)).text).arm));
    return piece->node->lists_units || joins_two;
}

/* A colon or a change of bullet; or "Infantry" or "1st Brigade", and then regiments of that arm. */
static bool heads_what_follows(const node_in_tree *piece)
{
    const glpr_node *next = piece->next;
    if (piece->node->ends_with_colon || (next && next->indent.marks != piece->node->indent.marks &&
                                         next->indent.depth == piece->node->indent.depth &&
                                         !piece->sense.arm && !glpr_has_children(next)))
        return true;
    if (!piece->is_listed || !next || next->entry.traits.kind != piece->node->entry.traits.kind ||
        glpr_is_formation(next->by_name.echelon) || glpr_same(next->name, piece->name))
        return false;
    return glpr_alike_any(piece->name, "infantry|cavalry|artillery") ||
           (piece->sense.echelon == GLPR_BRIGADE && piece->after_next &&
            piece->after_next->entry.traits.kind != GALLOPER_KIND_GUNS);
}

/* At the margin, a bare name could as well be the enemy's, or a part of the page. */
static bool is_bare_at_margin(const node_in_tree *piece)
{
    const glpr_node *node = piece->node;
    if (!piece->is_listed || !piece->commander || glpr_means_troops(node->by_name) ||
        glpr_is_digit(*piece->name) ||
        !(node->is_placed_by_order || (piece->commander->indent.depth < 0 && !node->indent.depth)))
        return false;
    if (piece->first_child)
        return glpr_means_troops(piece->first_sibling->by_name) &&
               !glpr_is_part_of_army(piece->name);
    return !piece->sense.known && (!node->value_count || *node->leader);
}

static bool is_in_wrong_brigade(const node_in_tree *piece)
{
    return piece->node->is_placed_by_order && piece->commander->by_name.echelon >= GLPR_BRIGADE &&
           (glpr_count_words(piece->name, "divisional") ||
            (piece->sense.arm == GALLOPER_KIND_FOOT &&
             piece->commander->by_name.arm > GALLOPER_KIND_FOOT));
}

static bool commands_nobody(const node_in_tree *piece)
{
    return !piece->first_child && (piece->commander || (piece->is_listed && !*piece->node->kind));
}

/* "Infantry:" over regiments, or a regiment over lines that were indented by mistake. */
static bool is_named_as_troops(const node_in_tree *piece)
{
    return piece->commander && piece->first_child && !*piece->node->leader &&
           piece->sense.ends_with_arm &&
           !glpr_within(piece->sense.echelon, GLPR_DIVISION, GLPR_BRIGADE) &&
           !glpr_count_words(piece->name, "guard garde line reserve wing") &&
           piece->first_child->by_name.echelon != GLPR_BATTALION;
}

static bool commands_officer(const glpr_node *nodes, const glpr_node *node)
{
    for (int32_t i = node->first_child; i != GALLOPER_NONE; i = nodes[i].next_sibling)
        if (glpr_has_children(&nodes[i]))
            return true;
    return false;
}

/*
 * A commander-in-chief seldom has one officer under him and nothing else, but a side's name often
 * does. Two plain names over a few units are too little to judge by.
 */
static bool may_be_side(const node_in_tree *piece)
{
    const glpr_node *node = piece->node;
    const glpr_node *only = piece->first_child;
    if (!piece->is_listed || piece->commander || *node->kind || node->value_count || !only ||
        only->next_sibling != GALLOPER_NONE || !glpr_has_children(only) ||
        glpr_means_troops(only->by_name))
        return false;
    if (*node->leader)
        return glpr_sounds_like_country(node->leader);
    return !piece->sense.known && (glpr_sounds_like_country(piece->name) || only->value_count ||
                                   commands_officer(piece->nodes, only));
}

static bool is_over_own_leader(const node_in_tree *piece)
{
    return piece->is_listed && !*piece->node->leader && !piece->sense.is_person &&
           piece->first_child && piece->first_child->by_name.is_person &&
           piece->first_child->next_sibling == GALLOPER_NONE;
}

static bool outranks_commander(const node_in_tree *piece)
{
    return piece->commander && piece->commander->by_name.echelon >= GLPR_DIVISION &&
           !piece->sense.is_person && !piece->commander->by_name.is_person &&
           !piece->sense.ends_with_arm && glpr_count_words(piece->name, "army corps division");
}

enum {
    UNITS = 1,
    OFFICERS = 2
};

#define OR_GIVE_KIND ", or give its kind, as in \"(foot)\""

/* Only the first that fits a piece is raised. */
static const struct {
    unsigned is_for;
    check *fits;
    const char *why;
} checks[] = {
    {UNITS | OFFICERS, is_cut_off, "its line seems to go on in the next; join the two"},
    {UNITS | OFFICERS, is_sentence, "its words are not like a name; shorten them, or delete it"},
    {UNITS | OFFICERS, is_post,
     "it looks like a job title; put the man's name on the line of what he leads"},
    {UNITS | OFFICERS, is_heading, "it looks like a heading or a label; if so, delete it"},
    {UNITS | OFFICERS, begins_with_count,
     "it begins with a number; write \"3 x Line\" for a count, \"3rd Line\" for a name, or \"Line "
     "(600)\" for a strength"},
    {UNITS, lists_several, "its line seems to list several; give each a line"},
    {UNITS, is_named_as_formation, "it is named like a command; indent its units" OR_GIVE_KIND},
    {UNITS, begins_with_rank, "it begins like an officer's name; indent his units" OR_GIVE_KIND},
    {UNITS, heads_what_follows, "it seems to head the lines below; indent them" OR_GIVE_KIND},
    {UNITS, is_in_wrong_brigade, "it does not fit the brigade above it; indent the lines"},
    {OFFICERS, commands_nobody,
     "he commands nobody; indent his units, or put him on the line of what he leads"},
    {OFFICERS, is_named_as_troops, "it is named like troops; give it a leader, or delete it"},
    {OFFICERS, may_be_side,
     "it may be the name of a side; if so, put \"Side:\" before it, and if not, give him a rank"},
    {OFFICERS, is_over_own_leader,
     "it has only one officer under it; if he leads it, put him on its line"},
    {OFFICERS, outranks_commander,
     "it is under a formation that is no larger; check its indentation"},
    {UNITS | OFFICERS, is_bare_at_margin,
     "nothing shows that it belongs to the army above; delete it, or indent it"},
};

static const glpr_node *node_at(const glpr_draft *draft, int32_t index)
{
    return index == GALLOPER_NONE ? NULL : &draft->nodes[index];
}

static void look_over(glpr_draft *draft, const glpr_node *node)
{
    const bool is_unit = glpr_is_unit(node->entry.traits.kind);
    const bool is_listed = draft->sections[node->section].is_list;
    /* The first under a made-up commander-in-chief may be the real one. */
    const bool is_place_guessed =
        is_listed || (node->is_placed_by_order && !draft->sections[node->section].names_superiors &&
                      node_at(draft, draft->nodes[node->commander].first_child) == node);
    if ((*node->kind && (!is_place_guessed || (is_unit && node->by_kind.arm))) ||
        node->is_left_out || node->is_implied ||
        (node->first_of_count != GALLOPER_NONE && !node->lists_units) ||
        glpr_node_is_objective(node))
        return;
    /* A table's cell may end with a remark in brackets. */
    const char *called = glpr_node_called(node);
    const char *bracket = strstr(called, " (");
    const bool has_remark = bracket && called[strlen(called) - 1] == ')';
    const glpr_label name =
        glpr_excerpt(called, has_remark ? (size_t)(bracket - called) : strlen(called));
    node_in_tree piece = {
        .node = node, .nodes = draft->nodes, .name = name.text, .is_listed = is_listed};
    piece.sense = glpr_sense_of(piece.name);
    piece.first_child = node_at(draft, node->first_child);
    piece.commander = node_at(draft, node->commander);
    piece.first_sibling = piece.commander ? node_at(draft, piece.commander->first_child) : node;
    piece.next = node_at(draft, node->next_sibling);
    piece.after_next = piece.next ? node_at(draft, piece.next->next_sibling) : NULL;
    for (int32_t i = 0; i < GLPR_COUNT(checks); i++) {
        if ((checks[i].is_for & (is_unit ? UNITS : OFFICERS)) && checks[i].fits(&piece)) {
            GLPR_DOUBT(draft, glpr_spot_of(draft, node, 0), "\"%.60s\" is read as %s, but %s",
                       piece.name, is_unit ? "one unit" : "an officer", checks[i].why);
            return;
        }
    }
}

void glpr_raise_doubts(glpr_draft *draft)
{
    for (int32_t i = 0; i < draft->count && !draft->faults; i++)
        look_over(draft, &draft->nodes[i]);
}
