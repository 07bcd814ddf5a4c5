/* The rolls on requests that are known to be good. */
#ifndef GLPR_ROLLS_ROLL_H
#define GLPR_ROLLS_ROLL_H

#include "dice/stream.h"
#include "rules/rules.h"

#include <galloper/facts.h>
#include <galloper/game.h>

enum {
    GLPR_BEST_RATING = 1,
    GLPR_USUAL_RATING = 3,
    GLPR_WORST_RATING = GLPR_RATINGS,
    GLPR_BEST_INITIATIVE = 3
};

/* All that a kind of roll is: a row of the table in kinds.c. */
typedef struct glpr_roll_kind {
    const char *subject;      /* "Inertia" */
    const char *purpose;      /* what follows "rolls": "against inertia" */
    const char *usage;        /* its fields, for people to read */
    glpr_cup cup;             /* but an order's is `order.dice` */
    galloper_reason reason;   /* why a game waits for it */
    galloper_preset preset;   /* of the rule set that it comes from */
    bool is_rerolled;         /* whether initiative can give re-rolls of it */
    int32_t needed, optional; /* the fields of a request that it reads, as galloper_field bits */
    galloper_status (*check)(const galloper_rules *rules, const galloper_request *request);
    void (*resolve)(const galloper_rules *rules, galloper_result *result);
    /* "4 and 3 make 7, ...": the part of a sentence that follows its subject. */
    void (*put)(glpr_text *text, const galloper_rules *rules, const galloper_result *result);
    /* The name of an outcome, or NULL if there is no such outcome. Absent for plain numbers. */
    const char *(*name)(const galloper_rules *rules, int32_t outcome);
} glpr_roll_kind;

extern const glpr_roll_kind glpr_roll_kinds[];

bool glpr_is_roll(galloper_roll roll);

static inline int32_t glpr_roll_fields(galloper_roll roll)
{
    return glpr_roll_kinds[roll].needed | glpr_roll_kinds[roll].optional;
}

static inline glpr_cup glpr_cup_for(const galloper_rules *rules, galloper_roll roll)
{
    return roll == GALLOPER_ROLL_ORDER ? rules->order.dice : glpr_roll_kinds[roll].cup;
}

/* What a side of one of its dice shows. */
static inline int32_t glpr_cup_face(glpr_cup cup, int32_t side)
{
    return cup.average ? glpr_average_face(side) : side;
}

static inline int32_t glpr_total_of(const galloper_result *result)
{
    return result->faces[0] + result->faces[1] + result->faces[2];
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

/* The re-rolls of a kind of roll that an officer has in a turn. */
static inline int32_t glpr_rerolls_of(const galloper_rules *rules, galloper_roll roll,
                                      int32_t initiative)
{
    const bool allowed =
        roll == GALLOPER_ROLL_ORDER ? rules->order.rerolls : glpr_roll_kinds[roll].is_rerolled;
    return allowed && glpr_is_initiative(initiative) ? initiative - 1 : 0;
}

static inline int32_t glpr_most_pips(const galloper_rules *rules)
{
    int32_t most = 0;
    for (int32_t face = 0; face < GLPR_CHART_FACES; face++)
        most = rules->pips.chart[face] > most ? rules->pips.chart[face] : most;
    return most;
}

/* Checks a request, and the rules if the roll uses them. */
galloper_status glpr_request_check(const galloper_rules *rules, const galloper_request *request);

/* Whether the dice can show these faces, with 0 for each die that is lacking. */
bool glpr_faces_fit(glpr_cup cup, const int32_t faces[GLPR_MOST_DICE]);

/* Takes a roll's faces from a stream. At the stream's end it fails and uses nothing. */
static inline bool glpr_faces_roll(glpr_cup cup, glpr_stream *stream, int32_t faces[GLPR_MOST_DICE])
{
    const uint64_t start = glpr_stream_position(stream);
    faces[0] = faces[1] = faces[2] = 0;
    for (int32_t i = 0; i < cup.dice; i++) {
        const int32_t side = glpr_stream_roll(stream, cup.sides);
        if (!side) {
            glpr_stream_seek(stream, start);
            return false;
        }
        faces[i] = glpr_cup_face(cup, side);
    }
    return true;
}

/* Works out the rest of a result from its request and faces. */
static inline void glpr_resolve(const galloper_rules *rules, galloper_result *result)
{
    result->dice = glpr_cup_for(rules, result->request.roll).dice;
    glpr_roll_kinds[result->request.roll].resolve(rules, result);
}

/* A roll-off in words, with its winner's name. */
void glpr_put_rolloff(glpr_text *text, const galloper_result *result, const char *winner);

/* Works a caller's result out afresh, and refuses one that these rules would not have given. */
galloper_status glpr_result_check(const galloper_rules *rules, const galloper_result *result,
                                  galloper_result *sound);

#endif
