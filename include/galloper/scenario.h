/**
 * @file
 * Scenarios: two armies and the objectives.
 */
#ifndef GALLOPER_SCENARIO_H
#define GALLOPER_SCENARIO_H

#include <galloper/army.h>
#include <galloper/rules.h>

GALLOPER_BEGIN_DECLS

/**
 * Two armies and the objectives. Its pieces are numbered from 0 in roster order: one side and
 * then the other, with each officer followed by everyone under him. A game gives them the same
 * numbers. The one exception is the scenario of a view (see galloper_game_view()), and a file, a
 * game or a tally that is made from that has roster order again.
 */
typedef struct galloper_scenario galloper_scenario;

/** A list in a scenario, such as its pieces or its sides: one of ::galloper_part_values. */
typedef int32_t galloper_part;

/** The values of ::galloper_part. */
enum galloper_part_values {
    GALLOPER_PART_PIECE = 1,     /**< Officers and units, from 0. */
    GALLOPER_PART_SIDE = 2,      /**< Sides, from 0. */
    GALLOPER_PART_OBJECTIVE = 3, /**< Objectives, from 1. */
    GALLOPER_PART_NOTE = 4,      /**< Columns of notes, from 0. The "name" of one is its header. */
    /**
     * The pieces again. The "name" of one is what sentences call it: an officer goes by the
     * name in the roster's "leader" column if he has one there, and pieces with the same name are
     * told apart, as in "1st Brigade (Billard)".
     */
    GALLOPER_PART_TITLE = 5
};

/** Makes a scenario from copies of @p count armies. There must be two, with no id in common. */
GALLOPER_API galloper_status galloper_scenario_new(const galloper_army *const *armies,
                                                   int32_t count, galloper_scenario **scenario,
                                                   galloper_error *error);

/** Copies a scenario. */
GALLOPER_API galloper_status galloper_scenario_clone(const galloper_scenario *scenario,
                                                     galloper_scenario **copy);

/** Frees a scenario. */
GALLOPER_API void galloper_scenario_free(galloper_scenario *scenario);

/**
 * Gives an objective a name and a place.
 * @param number 1 to 6.
 * @param name It may be NULL, for none.
 * @param place It may be NULL, for none.
 */
GALLOPER_API galloper_status galloper_scenario_set_objective(galloper_scenario *scenario,
                                                             int32_t number, const char *name,
                                                             const galloper_point *place,
                                                             galloper_error *error);

/**
 * Where an objective is; ::GALLOPER_ERROR_BLANK if it has no place.
 * @param number 1 to 6.
 */
GALLOPER_API galloper_status galloper_scenario_objective(const galloper_scenario *scenario,
                                                         int32_t number, galloper_point *place);

/**
 * Puts a piece at a place. In a scenario that has no map, all the other pieces go there too, until
 * each is given a place of its own.
 */
GALLOPER_API galloper_status galloper_scenario_place(galloper_scenario *scenario, int32_t piece,
                                                     const galloper_point *place);

/** Forgets every coordinate, so that a game of the scenario asks for each distance. */
GALLOPER_API galloper_status galloper_scenario_drop_map(galloper_scenario *scenario);

/** Does galloper_officer_muster() for every officer, in roster order. */
GALLOPER_API galloper_status galloper_scenario_muster(galloper_scenario *scenario,
                                                      galloper_dice *dice);

/**
 * Copies one side out as an army, which the caller frees.
 * @param side 0 or 1, in roster order.
 */
GALLOPER_API galloper_status galloper_scenario_army(const galloper_scenario *scenario, int32_t side,
                                                    galloper_army **army);

/** How many members a part has. */
GALLOPER_API galloper_status galloper_scenario_count(const galloper_scenario *scenario,
                                                     galloper_part part, int32_t *count);

/**
 * The number of the piece or the side with an id, in any ASCII case. Failing that, the one piece
 * with that name, or with that name or surname in the roster's "leader" column.
 * @param part ::GALLOPER_PART_PIECE or ::GALLOPER_PART_SIDE.
 */
GALLOPER_API galloper_status galloper_scenario_find(const galloper_scenario *scenario,
                                                    galloper_part part, const char *id,
                                                    int32_t *index, galloper_error *error);

/**
 * One of a piece's attributes.
 * @param piece Its number in the scenario: see galloper_scenario_find().
 * @param value Receives it, in the form that ::galloper_attribute_values gives.
 */
GALLOPER_API galloper_status galloper_scenario_get(const galloper_scenario *scenario, int32_t piece,
                                                   galloper_attribute attribute, int32_t *value);

/**
 * The "id" or "name" of a member of a part; for a piece or an objective, any other column of the
 * roster too, as galloper_officer_text() gives it.
 * @param index The member, counted as ::galloper_part_values says.
 */
GALLOPER_API galloper_status galloper_scenario_text(const galloper_scenario *scenario,
                                                    galloper_part part, int32_t index,
                                                    const char *column, char *buffer,
                                                    uint64_t capacity, uint64_t *length);

/**
 * Sets a column of a piece or an objective, as galloper_officer_set_text() does, or the "name" of
 * a side. A piece with a commander and no subordinates can take any "kind". A new "commander", of
 * either side, takes the piece with all under it, and the pieces are numbered afresh. It takes time
 * in proportion to the scenario's size.
 * @param index The member, counted as ::galloper_part_values says.
 */
GALLOPER_API galloper_status galloper_scenario_set_text(galloper_scenario *scenario,
                                                        galloper_part part, int32_t index,
                                                        const char *column, const char *text,
                                                        galloper_error *error);

/**
 * Deletes any piece but a commander-in-chief. Those directly under it pass to its commander, and
 * the pieces are numbered afresh.
 */
GALLOPER_API galloper_status galloper_scenario_remove(galloper_scenario *scenario, int32_t piece,
                                                      galloper_error *error);

/**
 * Makes one change to the rules or to the scenario, for testing a variant. The @p key is one of:
 *
 * - A setting, as for galloper_rules_set().
 * - A piece and a column of the roster, as in "foy.rating". The piece is found as by
 *   galloper_scenario_find().
 * - A side and a column, as in "french.rating", which changes all of its officers.
 *
 * The column is any that the roster has but "id" and "side". A new "commander" renumbers the
 * pieces. If a key could mean two things, say which, as in "piece.chits.rating" or
 * "side.french.rating".
 */
GALLOPER_API galloper_status galloper_scenario_vary(galloper_scenario *scenario,
                                                    galloper_rules *rules, const char *key,
                                                    const char *value, galloper_error *error);

GALLOPER_END_DECLS

#endif
