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
    bool starts_with_rank;
    bool names_side; /* by a colour or a nation */
} glpr_sense;

/* Of a name, or any other phrase. */
glpr_sense glpr_sense_of(const char *phrase);

/* Of a cell that is meant to give a kind, where a letter or two may be a code. */
glpr_sense glpr_sense_of_kind(const char *cell);

/* Whether a phrase speaks of troops rather than of a person. */
static inline bool glpr_means_troops(glpr_sense sense)
{
    return sense.arm || sense.echelon;
}

#endif
