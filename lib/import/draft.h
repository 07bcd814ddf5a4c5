/*
 * What the files say, before it is a scenario. Each shape of file adds nodes to a draft, and
 * kinds.c, sides.c and build.c then make one tree of them all.
 *
 * Nothing here stops at a fault, so that all are found at once. Nor does anything fail for want of
 * memory: the pool notes it, and gives something harmless.
 */
#ifndef GLPR_IMPORT_DRAFT_H
#define GLPR_IMPORT_DRAFT_H

#include "base/pool.h"
#include "import/vocabulary.h"
#include "pieces/columns.h"
#include "pieces/scenario.h"

#include <galloper/import.h>

/* What a column of a file is for: a glpr_column, one of these, or 0 for notes. */
typedef int32_t glpr_role;

enum {
    GLPR_ROLE_LEADER = GLPR_COLUMNS + 1,
    GLPR_ROLE_LEVEL,
    GLPR_ROLE_PATH,
    GLPR_ROLE_DEPTH,
    GLPR_ROLE_OFFICER_RATING,
    GLPR_ROLE_UNIT_RATING,
    GLPR_ROLES
};

enum {
    GLPR_MOST_REMARKS = 100 /* of assumptions, of faults and of doubts, each */
};

typedef struct glpr_spot {
    int32_t file, line, column;
} glpr_spot;

/* A file, or the part of one from a header to its next copy. */
typedef struct glpr_section {
    int32_t file;
    const char *file_name, *title;
    int32_t place_of[GLPR_ROLES]; /* from 1; 0 if there is no such column */
    bool names_superiors;         /* so that a piece with none is meant to be at the top */
    bool is_list;                 /* an outline, or rows that only their order makes a tree of */
    bool pads_numbers;            /* it writes 3 as "3.00", so "14.00" is no time of day */
    bool is_as_written;           /* by Galloper, so that nothing in it is second-guessed */
} glpr_section;

/* A value or a note, which can be judged only when its piece's kind is known. */
typedef struct glpr_raw_value {
    glpr_role role;
    const char *header, *text;
    int32_t note; /* its column of notes, if it has one yet; otherwise GALLOPER_NONE */
    int32_t place;
    glpr_notation notation;
} glpr_raw_value;

typedef struct glpr_indent {
    int32_t depth;  /* how far in a line's words begin; below 0 for a heading */
    uint32_t marks; /* the same for lines that have the same bullets or numbering */
} glpr_indent;

typedef struct glpr_node {
    int32_t section, line;
    const char *id, *name, *leader, *side, *kind, *staff; /* empty if not given */
    glpr_sense by_kind, by_name;
    int32_t first_value, value_count;
    int32_t commander, first_child, last_child, next_sibling; /* nodes, or GALLOPER_NONE */
    glpr_indent indent;
    bool is_placed_by_order; /* no indentation puts it under its commander */
    bool has_side_label;     /* as in "Side: Syldavia" */
    bool ends_with_colon, lists_units, leaves_bracket_open, has_unclear_number;
    int32_t first_of_count; /* the first node that its line's count made, or GALLOPER_NONE */
    bool is_implied;        /* it has no row of its own */
    bool is_left_out;       /* it is in no tree, by a fault or being only a heading */
    bool shares_id;
    glpr_entry entry; /* its kind, values and notes, once they are settled */
} glpr_node;

/* Texts that stand for nodes. A key may be pointed at another node later. */
typedef struct glpr_keys {
    glpr_index index;
    struct glpr_key {
        const char *text;
        int32_t node;
    } * items;
    int32_t count, capacity;
} glpr_keys;

typedef struct glpr_draft {
    galloper_scenario *scenario;
    glpr_section *sections;
    int32_t section_count, section_capacity;
    glpr_node *nodes;
    int32_t count, capacity;
    glpr_raw_value *values;
    int32_t value_count, value_capacity;
    galloper_remark *remarks; /* by file and line */
    int32_t remark_count, remark_capacity;
    int32_t faults, assumptions, doubts;
    int32_t chiefs[GLPR_SIDES], side_count;
    uint32_t choices_found; /* a bit for each header that the user named and the file in hand has */
    glpr_pool pool;
    galloper_error error; /* for the calls that glpr_draft_check() is given */
    bool is_full;
} glpr_draft;

void glpr_draft_release(glpr_draft *draft);

static inline bool glpr_draft_can_go_on(const glpr_draft *draft)
{
    return !draft->pool.failed && !draft->is_full;
}

/* Later nodes belong to it. */
bool glpr_draft_begin_section(glpr_draft *draft, glpr_section section);

/* Adds a node with no commander; NULL if the draft cannot go on. It may move the others. */
glpr_node *glpr_draft_add(glpr_draft *draft, int32_t line);

/* Adds a twin of a childless node, straight after it in the tree. It may move the others. */
void glpr_draft_copy(glpr_draft *draft, int32_t node);

/* A node's values must be given one after another. */
void glpr_draft_add_value(glpr_draft *draft, glpr_node *node, glpr_raw_value value);

void glpr_node_name(glpr_node *node, const char *name);
void glpr_draft_link(glpr_draft *draft, int32_t node, int32_t commander);

static inline const char *glpr_node_called(const glpr_node *node)
{
    return *node->name ? node->name : node->id;
}

static inline bool glpr_has_children(const glpr_node *node)
{
    return node->first_child != GALLOPER_NONE;
}

/* Whether its kind or its name speaks of foot, horse or guns. */
static inline bool glpr_has_arm(const glpr_node *node)
{
    return node->by_kind.arm || node->by_name.arm;
}

static inline glpr_echelon glpr_node_echelon(const glpr_node *node)
{
    return node->by_kind.echelon ? node->by_kind.echelon : node->by_name.echelon;
}

static inline bool glpr_node_names_side(const glpr_node *node)
{
    return node->has_side_label || glpr_is_side_name(node->name);
}

static inline bool glpr_node_is_objective(const glpr_node *node)
{
    return node->by_kind.rank == GLPR_KIND_OBJECTIVE;
}

/* The node for a key, in any ASCII case; GALLOPER_NONE if it has none. */
int32_t glpr_keys_find(const glpr_keys *keys, const char *text);
void glpr_keys_set(glpr_draft *draft, glpr_keys *keys, const char *text, int32_t node);
void glpr_keys_release(glpr_keys *keys);

/* A key for a name among those of one owner, the same for names that are alike. */
typedef struct glpr_loose_key {
    char text[GALLOPER_LIMIT_NAME + 16];
} glpr_loose_key;

glpr_loose_key glpr_key_for(int32_t owner, const char *name);

/* Where a node's cell is; role 0 stands for its whole row. */
glpr_spot glpr_spot_of(const glpr_draft *draft, const glpr_node *node, glpr_role role);

GLPR_PRINTF(5)
void glpr_remark_with_remedy(glpr_draft *draft, galloper_remedy remedy, galloper_status status,
                             glpr_spot spot, const char *format, ...);

#define GLPR_REPORT(draft, ...) glpr_remark_with_remedy(draft, 0, __VA_ARGS__)
#define GLPR_ASSUME(draft, ...) GLPR_REPORT(draft, GALLOPER_OK, __VA_ARGS__)
#define GLPR_DOUBT(draft, ...) GLPR_REPORT(draft, GALLOPER_ERROR_DOUBT, __VA_ARGS__)
#define GLPR_FAULT(draft, ...) GLPR_REPORT(draft, GALLOPER_ERROR_ROSTER, __VA_ARGS__)

/* Makes a fault of the failure of a call that fills `draft->error`. Says whether it succeeded. */
bool glpr_draft_check(glpr_draft *draft, glpr_spot spot, galloper_status status);

#endif
