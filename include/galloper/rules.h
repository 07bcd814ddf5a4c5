/**
 * @file
 * The rules as data: presets, settings and house-rules files.
 */
#ifndef GALLOPER_RULES_H
#define GALLOPER_RULES_H

#include <galloper/base.h>

GALLOPER_BEGIN_DECLS

/** A value for every setting. */
typedef struct galloper_rules galloper_rules;

/** A starting point for rules: one of ::galloper_preset_values. */
typedef int32_t galloper_preset;

/** The values of ::galloper_preset. */
enum galloper_preset_values {
    GALLOPER_PRESET_CLAUSEWITZ = 1,       /**< Clausewitz, as revised in March 2021. */
    GALLOPER_PRESET_TRICORNE = 2,         /**< Tricorne Wars. */
    GALLOPER_PRESET_TRICORNE_2008 = 3,    /**< Tricorne Wars with slower Steady officers. */
    GALLOPER_PRESET_COMBINED = 4,         /**< Tricorne officers in the Clausewitz turn. */
    GALLOPER_PRESET_CLAUSEWITZ_EARLY = 5, /**< Clausewitz before that revision. */
    GALLOPER_PRESET_TRICORNE_2007 = 6     /**< Tricorne Wars as in the playtest of July 2007. */
};

/** A rule system, which the setting `system` chooses: one of ::galloper_system_values. */
typedef int32_t galloper_system;

/** The values of ::galloper_system. */
enum galloper_system_values {
    GALLOPER_SYSTEM_CLAUSEWITZ = 1, /**< Chits drawn from a bag say which side acts. */
    GALLOPER_SYSTEM_TRICORNE = 2    /**< One side acts, and then the other. */
};

/** Something to ask about a setting: one of ::galloper_about_values. */
typedef int32_t galloper_about;

/** The values of ::galloper_about. */
enum galloper_about_values {
    GALLOPER_ABOUT_KEY = 1,     /**< Its name, such as "adc.cost". */
    GALLOPER_ABOUT_MEANING = 2, /**< What it does, in a sentence. */
    GALLOPER_ABOUT_RANGE = 3,   /**< What it may be, such as "1 to 100". */
    GALLOPER_ABOUT_SOURCE = 4,  /**< Its presets' source: "published", "ours" or "mixed". */
    GALLOPER_ABOUT_CHOICES = 5  /**< The few words that it may be, such as "on,off"; or empty. */
};

/** The number of settings. Their order may change between releases; their keys do not. */
GALLOPER_API int32_t galloper_setting_count(void);

/** Describes a setting, counted from 0. */
GALLOPER_API galloper_status galloper_setting_text(int32_t index, galloper_about about,
                                                   char *buffer, uint64_t capacity,
                                                   uint64_t *length);

/** Makes rules from a preset. */
GALLOPER_API galloper_status galloper_rules_new(galloper_preset preset, galloper_rules **rules);

/** Copies rules. */
GALLOPER_API galloper_status galloper_rules_clone(const galloper_rules *rules,
                                                  galloper_rules **copy);

/** Frees rules. */
GALLOPER_API void galloper_rules_free(galloper_rules *rules);

/**
 * Changes a setting, such as "order.step" to "10cm". Only its own range is checked, so settings
 * that depend on one another can be given in any order.
 * @param key The setting's name, such as "adc.cost".
 * @param value As a file of house rules would have it.
 */
GALLOPER_API galloper_status galloper_rules_set(galloper_rules *rules, const char *key,
                                                const char *value, galloper_error *error);

/** Checks the settings against one another, as games and the rolls that use them do. */
GALLOPER_API galloper_status galloper_rules_check(const galloper_rules *rules,
                                                  galloper_error *error);

/**
 * A setting as text, in a form that galloper_rules_set() takes.
 * @param key The setting's name, such as "adc.cost".
 */
GALLOPER_API galloper_status galloper_rules_text(const galloper_rules *rules, const char *key,
                                                 char *buffer, uint64_t capacity, uint64_t *length);

/**
 * A setting as a number: a count, a ::galloper_length, 1 or 0 for a switch, a ::galloper_system,
 * the number of words in a list, or the place of `ladder.hold`. There is no number for a chart or a
 * row of one, for `order.dice` or for `chits.rating`.
 * @param key The setting's name, such as "adc.cost".
 */
GALLOPER_API galloper_status galloper_rules_get(const galloper_rules *rules, const char *key,
                                                int32_t *value);

/**
 * The word at a place, from 1, in the list `ladder` or `division.orders`. Everywhere else the
 * library names an order by its place, and 0 is no order.
 * @param key "ladder" or "division.orders".
 */
GALLOPER_API galloper_status galloper_rules_word(const galloper_rules *rules, const char *key,
                                                 int32_t place, char *buffer, uint64_t capacity,
                                                 uint64_t *length);

/**
 * The place of a word in a list setting.
 * @param key "ladder" or "division.orders".
 * @param place Receives it, counted from 1.
 */
GALLOPER_API galloper_status galloper_rules_place(const galloper_rules *rules, const char *key,
                                                  const char *word, int32_t *place,
                                                  galloper_error *error);

GALLOPER_END_DECLS

#endif
