/* What the words of an order of battle say about a piece. */
#ifndef GLPR_IMPORT_VOCABULARY_H
#define GLPR_IMPORT_VOCABULARY_H

#include "pieces/roster.h"

/* From the largest down; 0 is none. */
typedef enum glpr_echelon {
    GLPR_ARMY = 1,
    GLPR_WING,
    GLPR_CORPS,
    GLPR_DIVISION,
    GLPR_BRIGADE,
    GLPR_REGIMENT,
    GLPR_BATTALION,
    GLPR_BELOW_ALL
} glpr_echelon;

typedef struct glpr_sense {
    galloper_kind rank; /* general or brigadier, if a word is an officer's; or an objective */
    galloper_kind arm;
    glpr_echelon echelon;
    int32_t words, known;
    const char *side; /* the first colour or nation in it, which is NULL or can be compared */
    bool starts_with_rank;
    bool ends_with_arm; /* "Corps artillery" is no corps */
    bool has_owner;     /* "General Orme's Regiment" is no general */
    bool is_person;     /* a rank and a name */
} glpr_sense;

/* Of a name, or any other phrase. */
glpr_sense glpr_sense_of(const char *phrase);

/* Of a cell that is meant to give a kind, where a letter or two may be a code. */
glpr_sense glpr_sense_of_kind(const char *cell);

/* How many of a phrase's words are in a list such as "left right centre"; with NULL, all. */
int32_t glpr_count_words(const char *phrase, const char *words);

/* If a text's first words, up to one of `endings`, are among `words`: the rest. Otherwise NULL. */
const char *glpr_after_label(const char *text, const char *words, const char *endings);

/* Whether a phrase names a side and no more, as "The French" does. */
bool glpr_is_side_name(const char *phrase);

/* Whether it sounds like a country, as "Syldavia" does. So do a few surnames. */
bool glpr_sounds_like_country(const char *phrase);

/* Whether it is only a place in an army's order of battle, such as "First Line". */
bool glpr_is_part_of_army(const char *phrase);

/* The arm that a kind gives, unless it is only a grade: Hussars that are "Regular" are horse. */
galloper_kind glpr_arm_from(const char *kind, galloper_kind by_name);

/* Whether a phrase speaks of troops rather than of a person. */
static inline bool glpr_means_troops(glpr_sense sense)
{
    return (sense.arm || sense.echelon) && !sense.is_person;
}

static inline bool glpr_is_formation(glpr_echelon echelon)
{
    return glpr_within(echelon, GLPR_ARMY, GLPR_BRIGADE);
}

#endif
