/* The numbers that describe a piece, the same in an army, a scenario and a game. */
#ifndef GLPR_PIECES_TRAITS_H
#define GLPR_PIECES_TRAITS_H

#include "base/text.h"
#include "rolls/roll.h"

#include <galloper/facts.h>
#include <galloper/piece.h>

#define GLPR_BLANK INT32_MIN

enum {
    GLPR_ALL_OBJECTIVES = (1 << GLPR_OBJECTIVES) - 1
};

typedef union glpr_traits {
    struct {
        galloper_kind kind;
        int32_t side;
        int32_t commander;
        int32_t rating;
        galloper_personality personality;
        int32_t initiative;
        galloper_length radius;
        galloper_length foot_radius;
        int32_t objectives;
        int32_t arrives;
        galloper_point place;
    };
    int32_t by_attribute[GALLOPER_ATTRIBUTE_Y]; /* attribute n is at n - 1 */
} glpr_traits;

static inline bool glpr_is_trait(galloper_attribute attribute)
{
    return glpr_within(attribute, GALLOPER_ATTRIBUTE_KIND, GALLOPER_ATTRIBUTE_Y);
}

/* Which pieces can have an attribute. */
typedef enum glpr_holder {
    GLPR_ANY_PIECE,
    GLPR_OFFICERS,
    GLPR_BRIGADIERS
} glpr_holder;

/* All that an attribute is: a row of the table in traits.c. */
typedef struct glpr_attribute {
    galloper_form form;
    glpr_holder holder;
    bool umpire_sets; /* with `set` */
    /* What a host may give it, and the status for anything else. With none, he cannot. */
    int32_t lowest, highest;
    galloper_status fault;
    const char *range; /* in words, if the status does not say it */
} glpr_attribute;

/* NULL if there is no such attribute. */
const glpr_attribute *glpr_attribute_of(galloper_attribute attribute);

static inline bool glpr_is_officer(galloper_kind kind)
{
    return kind == GALLOPER_KIND_GENERAL || kind == GALLOPER_KIND_BRIGADIER;
}

static inline bool glpr_is_unit(galloper_kind kind)
{
    return kind == GALLOPER_KIND_FOOT || kind == GALLOPER_KIND_HORSE || kind == GALLOPER_KIND_GUNS;
}

static inline int32_t glpr_objective_bit(int32_t number)
{
    return 1 << (number - 1);
}

static inline int32_t glpr_count_objectives(int32_t held)
{
    const int32_t pairs = (held & 0x15) + (held >> 1 & 0x15);
    return (pairs & 3) + (pairs >> 2 & 3) + (pairs >> 4);
}

/* Those of a piece that has been given nothing but its kind. */
glpr_traits glpr_traits_of(galloper_kind kind);

galloper_status glpr_traits_get(const glpr_traits *traits, galloper_attribute attribute,
                                int32_t *value);

/* Whether a piece of this kind can be given this value. */
galloper_status glpr_trait_check(galloper_kind kind, galloper_attribute attribute, int32_t value,
                                 galloper_error *error);

/* How to read a bare number, and which decimal mark is in use: see glpr_length_parse(). */
typedef struct glpr_notation {
    galloper_length unit;
    char mark;
} glpr_notation;

#define GLPR_PLAIN_NOTATION ((glpr_notation){0, '.'})

galloper_status glpr_trait_parse(galloper_attribute attribute, const char *text,
                                 glpr_notation notation, int32_t *value, galloper_error *error);
void glpr_put_trait(glpr_text *text, galloper_attribute attribute, int32_t value,
                    galloper_length unit);

/* The radius within which an officer commands a kind of piece. */
galloper_length glpr_reach(const glpr_traits *officer, galloper_kind kind);

/* The next roll that an officer needs to fill his blanks; 0 if there is none. */
galloper_roll glpr_muster_needs(const glpr_traits *officer);
void glpr_muster_take(glpr_traits *officer, const galloper_result *result);

/* Makes all those rolls; false if the stream ends first. */
bool glpr_muster(glpr_traits *officer, glpr_stream *stream);

#endif
