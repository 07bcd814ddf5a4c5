/* The forms of steps: which fields each verb uses, and how they are packed and written. */
#ifndef GLPR_GAME_STEP_H
#define GLPR_GAME_STEP_H

#include "game/game.h"

enum {
    GLPR_LAST_VERB = GALLOPER_VERB_CONTACT
};

/* What follows a verb in its text form. */
typedef enum glpr_part {
    GLPR_PART_NONE,
    GLPR_PART_PIECE,
    GLPR_PART_TARGET,
    GLPR_PART_FACES,
    GLPR_PART_PLACE,
    /* These go in the step's value. */
    GLPR_PART_SIDE,
    GLPR_PART_LENGTH,
    GLPR_PART_NUMBER,
    GLPR_PART_ORDER_IF_ANY,
    GLPR_PART_DIVISION_ORDER,
    GLPR_PART_ATTRIBUTE_AND_VALUE
} glpr_part;

typedef struct glpr_form {
    const char *usage;
    glpr_part parts[4]; /* up to GLPR_PART_NONE */
} glpr_form;

const glpr_form *glpr_form_of(galloper_verb verb);

static inline bool glpr_is_verb(galloper_verb verb)
{
    return glpr_within(verb, 1, GLPR_LAST_VERB);
}

static inline bool glpr_is_umpires(galloper_verb verb)
{
    return glpr_within(verb, GALLOPER_VERB_PLACE, GALLOPER_VERB_CONTACT);
}

/* Keeps only the fields that an accepted step's verb uses. */
glpr_logged glpr_step_pack(const galloper_step *step);
galloper_step glpr_step_unpack(const glpr_logged *logged);

/* Whether `set` can change an attribute. */
galloper_status glpr_settable_check(galloper_attribute attribute, galloper_error *error);

/* The value of such an attribute, as `set` writes it. */
void glpr_put_set_value(glpr_text *text, const galloper_rules *rules, galloper_attribute attribute,
                        int32_t value);

/* For a step whose fields are in range. */
void glpr_put_step(glpr_text *text, const galloper_game *game, const galloper_step *step);

#endif
