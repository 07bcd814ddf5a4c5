/**
 * @file
 * What each verb, roll, event and attribute is, so that a host needs no tables of its own.
 */
#ifndef GALLOPER_FACTS_H
#define GALLOPER_FACTS_H

#include <galloper/names.h>

GALLOPER_BEGIN_DECLS

/**
 * What a number in a step, an event or an attribute stands for: one of ::galloper_form_values, or 0
 * for nothing.
 */
typedef int32_t galloper_form;

/** The values of ::galloper_form. Treat one that you do not know as a plain number. */
enum galloper_form_values {
    GALLOPER_FORM_NUMBER = 1,         /**< A plain number. */
    GALLOPER_FORM_SWITCH = 2,         /**< Yes for 1, and no for 0. */
    GALLOPER_FORM_LENGTH = 3,         /**< A ::galloper_length. */
    GALLOPER_FORM_SIDE = 4,           /**< A side. */
    GALLOPER_FORM_PIECE = 5,          /**< A piece, or ::GALLOPER_NONE. */
    GALLOPER_FORM_ORDER = 6,          /**< A place on the ladder, or 0. */
    GALLOPER_FORM_DIVISION_ORDER = 7, /**< A place in `division.orders`, or 0. */
    GALLOPER_FORM_OBJECTIVES = 8,     /**< Objectives: bit n - 1 stands for objective n. */
    GALLOPER_FORM_KIND = 9,           /**< A ::galloper_kind. */
    GALLOPER_FORM_PRESENCE = 10,      /**< A ::galloper_presence. */
    GALLOPER_FORM_PERSONALITY = 11,   /**< A ::galloper_personality. */
    GALLOPER_FORM_ATTRIBUTE = 12,     /**< A ::galloper_attribute. */
    GALLOPER_FORM_TEXT = 13           /**< A text: see galloper_game_text(). */
};

/** Something to ask about a value of an enumeration: one of ::galloper_fact_values. */
typedef int32_t galloper_fact;

/** The values of ::galloper_fact, each with what it can be asked of. */
enum galloper_fact_values {
    /** An attribute, an event's or a verb's `value`, a refusal's `figure`: its ::galloper_form. */
    GALLOPER_FACT_FORM = 1,
    /** A verb: 1 if it is one of the umpire's steps. An attribute: 1 if `set` changes it. */
    GALLOPER_FACT_UMPIRE = 2,
    /** A roll: 1 if initiative can give re-rolls of it. */
    GALLOPER_FACT_REROLLED = 3,
    /** A roll: the ::galloper_preset of the rule set that it comes from, for use as a default. */
    GALLOPER_FACT_PRESET = 4,
    /** A roll: the sum of the ::galloper_field values of what it reads from a request. */
    GALLOPER_FACT_FIELDS = 5,
    /** A roll: the same for those among them that can be left out, as 0. */
    GALLOPER_FACT_OPTIONAL_FIELDS = 6,
    /** A verb: how many pieces its step names. The first is its `piece`, the next its `target`. */
    GALLOPER_FACT_PIECES = 7
};

/** A field of a ::galloper_request, as a bit: one of ::galloper_field_values. */
typedef int32_t galloper_field;

/** The values of ::galloper_field. Each has the name of its field. */
enum galloper_field_values {
    GALLOPER_FIELD_INITIATIVE = 1,  /**< `initiative` */
    GALLOPER_FIELD_RIVAL = 2,       /**< `rival` */
    GALLOPER_FIELD_PERSONALITY = 4, /**< `personality` */
    GALLOPER_FIELD_CURRENT = 8,     /**< `current` */
    GALLOPER_FIELD_ORDER = 16,      /**< `order` */
    GALLOPER_FIELD_SENDER = 32,     /**< `sender` */
    GALLOPER_FIELD_FOOT = 64,       /**< `foot` */
    GALLOPER_FIELD_GENERAL = 128,   /**< `general` */
    GALLOPER_FIELD_BRIGADE = 256,   /**< `brigade` */
    GALLOPER_FIELD_DISTANCE = 512   /**< `distance` */
};

/**
 * A fact about a verb, a roll, a kind of event, an attribute or a refusal.
 * @param names Which of those five enumerations is meant.
 * @param value One of its values.
 * @return ::GALLOPER_ERROR_BLANK if the fact is not one of that enumeration's.
 */
GALLOPER_API galloper_status galloper_fact_get(galloper_names names, int32_t value,
                                               galloper_fact fact, int32_t *answer);

/**
 * A short static text that shows how a value is used; NULL if it has none.
 *
 * - A verb: its text form, such as "order OFFICER PIECE".
 * - A roll: the fields of a ::galloper_request that it reads, such as "personality order [sender]".
 * - A kind of event: what its `value` is called, such as "points".
 */
GALLOPER_API const char *galloper_fact_usage(galloper_names names, int32_t value);

GALLOPER_END_DECLS

#endif
