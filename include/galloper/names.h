/**
 * @file
 * The names of the values of enumerations.
 */
#ifndef GALLOPER_NAMES_H
#define GALLOPER_NAMES_H

#include <galloper/base.h>

GALLOPER_BEGIN_DECLS

/** Which enumeration a name belongs to: one of ::galloper_names_values. */
typedef int32_t galloper_names;

/** The values of ::galloper_names. */
enum galloper_names_values {
    GALLOPER_NAMES_STATUS = 1,      /**< ::galloper_status */
    GALLOPER_NAMES_LIMIT = 2,       /**< ::galloper_limit_values */
    GALLOPER_NAMES_LENGTH = 3,      /**< ::galloper_length_values */
    GALLOPER_NAMES_PRESET = 4,      /**< ::galloper_preset */
    GALLOPER_NAMES_SYSTEM = 5,      /**< ::galloper_system */
    GALLOPER_NAMES_ABOUT = 6,       /**< ::galloper_about */
    GALLOPER_NAMES_ROLL = 7,        /**< ::galloper_roll */
    GALLOPER_NAMES_PERSONALITY = 8, /**< ::galloper_personality */
    GALLOPER_NAMES_SPECIAL = 9,     /**< ::galloper_special */
    GALLOPER_NAMES_KIND = 10,       /**< ::galloper_kind */
    GALLOPER_NAMES_ATTRIBUTE = 11,  /**< ::galloper_attribute */
    GALLOPER_NAMES_PRESENCE = 12,   /**< ::galloper_presence */
    GALLOPER_NAMES_WHEN = 13,       /**< ::galloper_when */
    GALLOPER_NAMES_WAIT = 14,       /**< ::galloper_wait */
    GALLOPER_NAMES_REASON = 15,     /**< ::galloper_reason */
    GALLOPER_NAMES_VERB = 16,       /**< ::galloper_verb */
    GALLOPER_NAMES_EVENT = 17,      /**< ::galloper_event_kind */
    GALLOPER_NAMES_COMMANDER = 18,  /**< ::galloper_commander */
    GALLOPER_NAMES_MEASURE = 19,    /**< ::galloper_measure */
    GALLOPER_NAMES_SHAPE = 20,      /**< ::galloper_shape */
    GALLOPER_NAMES_DAMAGE = 21,     /**< ::galloper_damage */
    GALLOPER_NAMES_PART = 22,       /**< ::galloper_part */
    GALLOPER_NAMES_KNOWN = 23,      /**< ::galloper_known */
    GALLOPER_NAMES_FORM = 24,       /**< ::galloper_form */
    GALLOPER_NAMES_FACT = 25,       /**< ::galloper_fact */
    GALLOPER_NAMES_REFUSAL = 26,    /**< ::galloper_refusal */
    GALLOPER_NAMES_SECTION = 27,    /**< ::galloper_section */
    GALLOPER_NAMES_LOOK = 28,       /**< ::galloper_look */
    GALLOPER_NAMES_DUTY = 29,       /**< ::galloper_duty */
    GALLOPER_NAMES_FIELD = 30,      /**< ::galloper_field */
    GALLOPER_NAMES_REMEDY = 31,     /**< ::galloper_remedy */
    GALLOPER_NAMES_CAPTION = 32,    /**< ::galloper_caption */
    GALLOPER_NAMES_OUTPUT = 33      /**< ::galloper_output */
};

/**
 * The static, lower-case name of a value, such as "careful"; NULL if there is no such value.
 * @param names The enumeration that the value belongs to.
 */
GALLOPER_API const char *galloper_name(galloper_names names, int32_t value);

/**
 * Finds the value that has a name, in any ASCII case.
 * @param names The enumeration to look in.
 */
GALLOPER_API galloper_status galloper_name_parse(galloper_names names, const char *name,
                                                 int32_t *value, galloper_error *error);

GALLOPER_END_DECLS

#endif
