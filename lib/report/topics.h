/* What each measure is called in each of its shapes, and how its numbers are written. */
#ifndef GLPR_REPORT_TOPICS_H
#define GLPR_REPORT_TOPICS_H

#include "base/pool.h"

#include <galloper/simulation.h>

typedef enum glpr_prominence {
    GLPR_BOOKKEEPING, /* a detail that no answer speaks of unasked */
    GLPR_DETAIL,
    GLPR_CAVEAT, /* how often a thing came at all: it matters unless that is always */
    GLPR_MAIN,
    GLPR_FELT /* one of the few that a player would feel, and so may be the headline */
} glpr_prominence;

typedef struct glpr_topic {
    galloper_measure measure;
    galloper_shape shape;
    glpr_prominence prominence;
    const char *title;
    const char *bins;   /* what the bins count, such as "turn"; NULL if it has none */
    const char *phrase; /* for a sentence; NULL unless this is the measure's chief figure */
} glpr_topic;

/* Topics lie in one array, in the order in which they are read. */
const glpr_topic *glpr_topic_of(const galloper_row *row);

bool glpr_is_share(galloper_shape shape);
bool glpr_is_by_turn(galloper_shape shape);

/* Such as "71.2%", or "5.80+" for a mean that is cut short; "-" if there is none. */
const char *glpr_value_text(glpr_pool *pool, const galloper_row *row);

/* It has a sign, and shares differ by points. */
const char *glpr_difference_text(glpr_pool *pool, galloper_shape shape,
                                 const galloper_estimate *difference);

/* Such as "70.9 to 71.5", rounded outward if its ends would look alike; empty if there is none. */
const char *glpr_interval_text(glpr_pool *pool, galloper_shape shape,
                               const galloper_estimate *estimate);

const char *glpr_fixed_text(glpr_pool *pool, double value, int places);

/* Such as "1,000". */
const char *glpr_grouped_text(glpr_pool *pool, uint64_t number);

#endif
