/**
 * @file
 * Rosters, house rules, saved games and tallies, as plain text.
 *
 * Each has four functions: `_read` takes bytes, `_load` takes a path, `_write` gives text, and
 * `_save` replaces a file atomically. Readers take UTF-8, UTF-16 or Windows-1252, with any line
 * ends. A `limit` of more than 512 MiB counts as 512 MiB. Nothing is saved that loading with the
 * same limit would refuse. Dice, armies, officers, bags and ADCs have only `_read` and `_write`.
 */
#ifndef GALLOPER_FILES_H
#define GALLOPER_FILES_H

#include <galloper/adc.h>
#include <galloper/bag.h>
#include <galloper/simulation.h>

GALLOPER_BEGIN_DECLS

/** What to do about a damaged save: one of ::galloper_damage_values. */
typedef int32_t galloper_damage;

/** The values of ::galloper_damage. */
enum galloper_damage_values {
    GALLOPER_DAMAGE_REFUSE = 0, /**< Fail, and name the first line that is wrong. */
    /**
     * Succeed with the steps before that line, if the rules and the roster are sound. The error
     * is then filled even on success: with what was wrong, or with ::GALLOPER_OK if nothing was.
     */
    GALLOPER_DAMAGE_RECOVER = 1
};

/**
 * A file's text as every reader here takes it: UTF-8, with a line feed for each line end. It is for
 * a host that shows the lines that errors and remarks point to. It fails if the bytes are not text.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_text_decode(const void *bytes, uint64_t size, uint64_t limit,
                                                  char *buffer, uint64_t capacity, uint64_t *length,
                                                  galloper_error *error);

/** Reads what galloper_dice_write() wrote. */
GALLOPER_API galloper_status galloper_dice_read(const void *bytes, uint64_t size,
                                                galloper_dice **dice, galloper_error *error);

/** Writes a stream as a save does: its seed, or a fork's key, with its number and position. */
GALLOPER_API galloper_status galloper_dice_write(const galloper_dice *dice, char *buffer,
                                                 uint64_t capacity, uint64_t *length);

/**
 * Reads exactly what galloper_army_write() wrote. For what people write, see import.h.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_army_read(const void *bytes, uint64_t size, uint64_t limit,
                                                galloper_army **army, galloper_error *error);

/** Writes an army as a roster with one side. */
GALLOPER_API galloper_status galloper_army_write(const galloper_army *army, char *buffer,
                                                 uint64_t capacity, uint64_t *length);

/**
 * Reads what galloper_officer_write() wrote, as an officer who is in no army.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_officer_read(const void *bytes, uint64_t size, uint64_t limit,
                                                   galloper_officer **officer,
                                                   galloper_error *error);

/** Writes an officer with his notes, but without his commander or his subordinates. */
GALLOPER_API galloper_status galloper_officer_write(const galloper_officer *officer, char *buffer,
                                                    uint64_t capacity, uint64_t *length);

/** Reads what galloper_bag_write() wrote. */
GALLOPER_API galloper_status galloper_bag_read(const void *bytes, uint64_t size, galloper_bag **bag,
                                               galloper_error *error);

/** Writes the chits of each colour, now and next turn. */
GALLOPER_API galloper_status galloper_bag_write(const galloper_bag *bag, char *buffer,
                                                uint64_t capacity, uint64_t *length);

/** Reads what galloper_adc_write() wrote. He rides on exactly as the original would. */
GALLOPER_API galloper_status galloper_adc_read(const void *bytes, uint64_t size, galloper_adc **adc,
                                               galloper_error *error);

/** Writes a rider, with his pace and the actions that he has left. */
GALLOPER_API galloper_status galloper_adc_write(const galloper_adc *adc, char *buffer,
                                                uint64_t capacity, uint64_t *length);

/**
 * Reads house rules: `key = value` lines that change a `preset`.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_rules_read(const void *bytes, uint64_t size, uint64_t limit,
                                                 galloper_rules **rules, galloper_error *error);

/**
 * The same, but rules that name no preset or system start from @p preset, not from Clausewitz.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_rules_read_for(galloper_preset preset, const void *bytes,
                                                     uint64_t size, uint64_t limit,
                                                     galloper_rules **rules, galloper_error *error);

/**
 * Reads house rules from a file.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_rules_load(const char *path, uint64_t limit,
                                                 galloper_rules **rules, galloper_error *error);

/** Writes every setting, each under a comment with its meaning, range and source. */
GALLOPER_API galloper_status galloper_rules_write(const galloper_rules *rules, char *buffer,
                                                  uint64_t capacity, uint64_t *length);

/**
 * Writes house rules to a file.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_rules_save(const galloper_rules *rules, const char *path,
                                                 uint64_t limit, galloper_error *error);

/**
 * Reads a roster with two sides, as galloper_import_read() does, and drops the remarks.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_scenario_read(const void *bytes, uint64_t size,
                                                    uint64_t limit, galloper_scenario **scenario,
                                                    galloper_error *error);

/**
 * Reads a roster from a file.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_scenario_load(const char *path, uint64_t limit,
                                                    galloper_scenario **scenario,
                                                    galloper_error *error);

/** Writes a roster as CSV, so that a spreadsheet will not take a name for a formula or number. */
GALLOPER_API galloper_status galloper_scenario_write(const galloper_scenario *scenario,
                                                     char *buffer, uint64_t capacity,
                                                     uint64_t *length);

/**
 * Writes a roster to a file, with the byte-order mark that tells a spreadsheet it is UTF-8.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_scenario_save(const galloper_scenario *scenario,
                                                    const char *path, uint64_t limit,
                                                    galloper_error *error);

/**
 * Writes a name as one cell of CSV, in the same safe way as galloper_scenario_write(). Text
 * from outside the library needs galloper_text_clean() first.
 */
GALLOPER_API galloper_status galloper_text_csv(const char *text, char *buffer, uint64_t capacity,
                                               uint64_t *length);

/**
 * Reads a saved game, and checks each step against the rules and each `roll` against the seed.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_game_read(const void *bytes, uint64_t size, uint64_t limit,
                                                galloper_damage damage, galloper_game **game,
                                                galloper_error *error);

/**
 * Reads a saved game from a file.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_game_load(const char *path, uint64_t limit,
                                                galloper_damage damage, galloper_game **game,
                                                galloper_error *error);

/**
 * Writes a game: its settings, roster, seed and steps.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 * @return ::GALLOPER_ERROR_LIMIT if reading with the same @p limit would refuse it.
 */
GALLOPER_API galloper_status galloper_game_write(const galloper_game *game, uint64_t limit,
                                                 char *buffer, uint64_t capacity, uint64_t *length);

/**
 * Writes a game to a file.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_game_save(const galloper_game *game, const char *path,
                                                uint64_t limit, galloper_error *error);

/**
 * Reads a tally. One from another revision of the commanders can be read but not run further.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_tally_read(const void *bytes, uint64_t size, uint64_t limit,
                                                 galloper_tally **tally, galloper_error *error);

/**
 * Reads a tally from a file.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_tally_load(const char *path, uint64_t limit,
                                                 galloper_tally **tally, galloper_error *error);

/**
 * Writes a tally: its experiment, the numbers of its games, and its sums.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 * @return ::GALLOPER_ERROR_LIMIT if reading with the same @p limit would refuse it.
 */
GALLOPER_API galloper_status galloper_tally_write(const galloper_tally *tally, uint64_t limit,
                                                  char *buffer, uint64_t capacity,
                                                  uint64_t *length);

/**
 * Writes a tally to a file.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_tally_save(const galloper_tally *tally, const char *path,
                                                 uint64_t limit, galloper_error *error);

GALLOPER_END_DECLS

#endif
