/**
 * @file
 * Armies, their officers and their units: a chain of command that needs no game.
 */
#ifndef GALLOPER_ARMY_H
#define GALLOPER_ARMY_H

#include <galloper/dice.h>
#include <galloper/length.h>
#include <galloper/piece.h>

GALLOPER_BEGIN_DECLS

/** One side: a tree of officers and units under a commander-in-chief. */
typedef struct galloper_army galloper_army;

/**
 * An officer. One from galloper_officer_new() or galloper_officer_read() belongs to the caller.
 * Any other belongs to his army, and lasts until that army is freed.
 */
typedef struct galloper_officer galloper_officer;

/** A unit of troops. It belongs to its army, and lasts until that army is freed. */
typedef struct galloper_unit galloper_unit;

/** Makes an army with nobody in it. Its id is made from its name. */
GALLOPER_API galloper_status galloper_army_new(const char *name, galloper_army **army,
                                               galloper_error *error);

/** Copies an army. The copy has officers and units of its own. */
GALLOPER_API galloper_status galloper_army_clone(const galloper_army *army, galloper_army **copy);

/** Frees an army with its officers and units. */
GALLOPER_API void galloper_army_free(galloper_army *army);

/**
 * The army's "id" or "name". For "notes" it gives the headers of the roster's columns that the
 * library keeps but does not use, one on each line.
 */
GALLOPER_API galloper_status galloper_army_text(const galloper_army *army, const char *column,
                                                char *buffer, uint64_t capacity, uint64_t *length);

/**
 * Adds an officer, last among his commander's subordinates.
 * @param commander An officer of this army. It may be NULL for the commander-in-chief, who comes
 * first.
 * @param kind ::GALLOPER_KIND_GENERAL or ::GALLOPER_KIND_BRIGADIER.
 * @param id What steps and rosters call him. It may be NULL, and is then made from the name.
 * @param name What sentences call him. It may be NULL if there is an id, and is then made from
 * that.
 * @param officer Receives the new officer. It may be NULL.
 */
GALLOPER_API galloper_status galloper_army_add_officer(galloper_army *army,
                                                       galloper_officer *commander,
                                                       galloper_kind kind, const char *id,
                                                       const char *name, galloper_officer **officer,
                                                       galloper_error *error);

/**
 * Adds a unit, last among its commander's subordinates.
 * @param commander An officer of this army.
 * @param kind Foot, horse or guns.
 * @param id What steps and rosters call it. It may be NULL, and is then made from the name.
 * @param name What sentences call it. It may be NULL if there is an id, and is then made from that.
 * @param unit Receives the new unit. It may be NULL.
 */
GALLOPER_API galloper_status galloper_army_add_unit(galloper_army *army,
                                                    galloper_officer *commander, galloper_kind kind,
                                                    const char *id, const char *name,
                                                    galloper_unit **unit, galloper_error *error);

/**
 * Brings in an officer who is alone or in another army, with everyone under him and their notes.
 * None of their ids may be in use here. They are removed from the other army, except that a lone
 * officer or a commander-in-chief is copied, and the original stays as it was.
 * @param commander An officer of this army. It may be NULL if the army is empty, which makes the
 * newcomer its commander-in-chief.
 * @param officer The newcomer.
 * @param adopted Receives his handle in this army. It may be NULL.
 */
GALLOPER_API galloper_status galloper_army_adopt(galloper_army *army, galloper_officer *commander,
                                                 galloper_officer *officer,
                                                 galloper_officer **adopted, galloper_error *error);

/** The commander-in-chief; NULL if there is none yet. */
GALLOPER_API galloper_officer *galloper_army_chief(const galloper_army *army);

/** The officer with an id, in any ASCII case; NULL if there is none. */
GALLOPER_API galloper_officer *galloper_army_officer(const galloper_army *army, const char *id);

/** The unit with an id, in any ASCII case; NULL if there is none. */
GALLOPER_API galloper_unit *galloper_army_unit(const galloper_army *army, const char *id);

/**
 * Makes an officer who is in no army.
 * @param kind ::GALLOPER_KIND_GENERAL or ::GALLOPER_KIND_BRIGADIER.
 * @param id What steps and rosters call him. It may be NULL, and is then made from the name.
 * @param name What sentences call him. It may be NULL if there is an id, and is then made from
 * that.
 */
GALLOPER_API galloper_status galloper_officer_new(galloper_kind kind, const char *id,
                                                  const char *name, galloper_officer **officer,
                                                  galloper_error *error);

/** Frees an officer who is in no army. It does nothing to one who belongs to an army. */
GALLOPER_API void galloper_officer_free(galloper_officer *officer);

/** Rolls those of his personality, initiative and radius that are blank, in that order. */
GALLOPER_API galloper_status galloper_officer_muster(galloper_officer *officer,
                                                     galloper_dice *dice);

/**
 * One of an officer's attributes.
 * @param value Receives it, in the form that ::galloper_attribute_values gives.
 */
GALLOPER_API galloper_status galloper_officer_get(const galloper_officer *officer,
                                                  galloper_attribute attribute, int32_t *value);

/**
 * Sets his rating, personality, initiative, radius, foot radius, objectives, arrival, x or y.
 * Setting his kind promotes a brigadier, who loses his foot radius, or demotes a general. An army
 * has no rules by which to number orders, so set his order with galloper_officer_set_text().
 */
GALLOPER_API galloper_status galloper_officer_set(galloper_officer *officer,
                                                  galloper_attribute attribute, int32_t value,
                                                  galloper_error *error);

/**
 * What a roster would show for him in a column, such as "name", "radius" or a column of notes. A
 * blank cell is empty text. A column of notes belongs to the whole army, so reading "regiment",
 * say, gives ::GALLOPER_ERROR_UNKNOWN until some piece has a note under that header. From then on
 * it is blank for the other pieces.
 */
GALLOPER_API galloper_status galloper_officer_text(const galloper_officer *officer,
                                                   const char *column, char *buffer,
                                                   uint64_t capacity, uint64_t *length);

/**
 * Sets a column as a roster would, such as "order" to "attack"; empty text makes it blank. A
 * column that the library does not know is kept as a note. The id, side and commander
 * cannot be set in this way.
 */
GALLOPER_API galloper_status galloper_officer_set_text(galloper_officer *officer,
                                                       const char *column, const char *text,
                                                       galloper_error *error);

/**
 * How far away he can command a kind of piece. A piece at exactly that distance is within reach.
 * @param kind The kind of the piece that is commanded.
 */
GALLOPER_API galloper_status galloper_officer_reach(const galloper_officer *officer,
                                                    galloper_kind kind, galloper_length *radius);

/** His commander; NULL for a commander-in-chief, or once he is removed. */
GALLOPER_API galloper_officer *galloper_officer_commander(const galloper_officer *officer);

/**
 * The next of the officers directly under him; NULL after the last.
 * @param after The one before. It may be NULL, to get the first.
 */
GALLOPER_API galloper_officer *galloper_officer_next_officer(const galloper_officer *officer,
                                                             const galloper_officer *after);

/**
 * The next of the units directly under him; NULL after the last.
 * @param after The one before. It may be NULL, to get the first.
 */
GALLOPER_API galloper_unit *galloper_officer_next_unit(const galloper_officer *officer,
                                                       const galloper_unit *after);

/**
 * Moves an officer, with everyone under him, to another commander in his army. He cannot be put
 * under himself or one of his own subordinates.
 */
GALLOPER_API galloper_status galloper_officer_attach(galloper_officer *officer,
                                                     galloper_officer *commander,
                                                     galloper_error *error);

/**
 * Takes an officer out of his army for good, and frees his id. He must not be its
 * commander-in-chief, nor have anybody under him. His handle lasts until the army is freed.
 */
GALLOPER_API galloper_status galloper_officer_remove(galloper_officer *officer,
                                                     galloper_error *error);

/**
 * Makes an officer commander-in-chief, and so present from the first turn. He keeps his own
 * subordinates and takes over those of the old one, who is removed as by galloper_officer_remove().
 */
GALLOPER_API galloper_status galloper_officer_succeed(galloper_officer *officer,
                                                      galloper_error *error);

/** As galloper_officer_get(), for a unit. */
GALLOPER_API galloper_status galloper_unit_get(const galloper_unit *unit,
                                               galloper_attribute attribute, int32_t *value);

/** As galloper_officer_set(), for a unit. */
GALLOPER_API galloper_status galloper_unit_set(galloper_unit *unit, galloper_attribute attribute,
                                               int32_t value, galloper_error *error);

/** As galloper_officer_text(), for a unit. */
GALLOPER_API galloper_status galloper_unit_text(const galloper_unit *unit, const char *column,
                                                char *buffer, uint64_t capacity, uint64_t *length);

/** As galloper_officer_set_text(), for a unit. */
GALLOPER_API galloper_status galloper_unit_set_text(galloper_unit *unit, const char *column,
                                                    const char *text, galloper_error *error);

/** The unit's commander; NULL once it is removed. */
GALLOPER_API galloper_officer *galloper_unit_commander(const galloper_unit *unit);

/** Moves a unit to another commander in its army. */
GALLOPER_API galloper_status galloper_unit_attach(galloper_unit *unit, galloper_officer *commander,
                                                  galloper_error *error);

/** As galloper_officer_remove(), for a unit. */
GALLOPER_API galloper_status galloper_unit_remove(galloper_unit *unit, galloper_error *error);

GALLOPER_END_DECLS

#endif
