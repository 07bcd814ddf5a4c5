/* The rolls on requests that are known to be good. */
#ifndef GLPR_ROLLS_ROLL_H
#define GLPR_ROLLS_ROLL_H

#include "dice/stream.h"
#include "rules/rules.h"

#include <galloper/roll.h>

enum {
    GLPR_BEST_RATING = 1,
    GLPR_USUAL_RATING = 3,
    GLPR_WORST_RATING = 5,
    GLPR_BEST_INITIATIVE = 3,
    GLPR_MOST_DICE = 3
};

/* The dice of a kind of roll. */
typedef struct glpr_cup {
    int32_t dice;
    int32_t sides;
    bool average;
} glpr_cup;

static inline glpr_cup glpr_cup_for(galloper_roll roll)
{
    static const glpr_cup cups[] = {
        [GALLOPER_ROLL_INITIATIVE] = {2, 3, false}, [GALLOPER_ROLL_PERSONALITY] = {1, 4, false},
        [GALLOPER_ROLL_RADIUS] = {3, 6, true},      [GALLOPER_ROLL_ROLLOFF] = {2, 6, false},
        [GALLOPER_ROLL_INERTIA] = {1, 6, false},    [GALLOPER_ROLL_INTERPRET] = {1, 6, false},
        [GALLOPER_ROLL_PIPS] = {1, 6, false},       [GALLOPER_ROLL_ORDER] = {2, 6, false},
    };
    return cups[roll];
}

/* What a side of one of its dice shows. */
static inline int32_t glpr_cup_face(glpr_cup cup, int32_t side)
{
    return cup.average ? glpr_average_face(side) : side;
}

static inline bool glpr_is_rating(int32_t value)
{
    return glpr_within(value, GLPR_BEST_RATING, GLPR_WORST_RATING);
}

static inline bool glpr_is_initiative(int32_t value)
{
    return glpr_within(value, 1, GLPR_BEST_INITIATIVE);
}

static inline bool glpr_is_personality(int32_t value)
{
    return glpr_within(value, 1, GLPR_PERSONALITIES);
}

static inline int32_t glpr_rerolls_of(int32_t initiative)
{
    return initiative - 1;
}

/* Checks a request, and the rules if the roll uses them. */
galloper_status glpr_request_check(const galloper_rules *rules, const galloper_request *request);

/* Whether the roll's dice can show these faces, with 0 for each die that it lacks. */
bool glpr_faces_fit(galloper_roll roll, const int32_t faces[GLPR_MOST_DICE]);

/* Takes a roll's faces from a stream. At the stream's end it fails and uses nothing. */
bool glpr_faces_roll(galloper_roll roll, glpr_stream *stream, int32_t faces[GLPR_MOST_DICE]);

/* Works out the rest of a result from its request and faces. */
void glpr_resolve(const galloper_rules *rules, galloper_result *result);

/* "4 and 3 make 7, ...": the part of a sentence that follows its subject. */
void glpr_put_result(glpr_text *text, const galloper_rules *rules, const galloper_result *result);
void glpr_put_rolloff(glpr_text *text, const galloper_result *result, const char *winner);

/* Works a caller's result out afresh, and refuses one that these rules would not have given. */
galloper_status glpr_result_check(const galloper_rules *rules, const galloper_result *result,
                                  galloper_result *sound);

#endif
