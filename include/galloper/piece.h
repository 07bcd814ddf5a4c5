/**
 * @file
 * What officers and units are, and what can be asked of them.
 */
#ifndef GALLOPER_PIECE_H
#define GALLOPER_PIECE_H

#include <galloper/base.h>

GALLOPER_BEGIN_DECLS

/** A kind of officer or of unit: one of ::galloper_kind_values. */
typedef int32_t galloper_kind;

/** The values of ::galloper_kind. */
enum galloper_kind_values {
    GALLOPER_KIND_GENERAL = 1,   /**< An officer with the same radius for all troops. */
    GALLOPER_KIND_BRIGADIER = 2, /**< An officer with a shorter radius for foot and guns. */
    GALLOPER_KIND_FOOT = 3,      /**< Infantry. */
    GALLOPER_KIND_HORSE = 4,     /**< Cavalry. */
    GALLOPER_KIND_GUNS = 5       /**< Artillery. */
};

/** Whether a piece is on the tabletop: one of ::galloper_presence_values. */
typedef int32_t galloper_presence;

/** The values of ::galloper_presence. */
enum galloper_presence_values {
    GALLOPER_PRESENCE_ABSENT = 1,  /**< Yet to arrive. */
    GALLOPER_PRESENCE_PRESENT = 2, /**< On the tabletop. */
    GALLOPER_PRESENCE_REMOVED = 3  /**< Gone, unless the umpire restores it. */
};

/** The value of ::GALLOPER_ATTRIBUTE_ARRIVES that is not a turn. */
enum galloper_arrival_values {
    GALLOPER_ARRIVES_ON_CALL = 0 /**< When the umpire says. */
};

/**
 * A number that a piece may have: one of ::galloper_attribute_values. Asking for one that it
 * lacks, or that belongs to the other rule system, gives ::GALLOPER_ERROR_BLANK.
 */
typedef int32_t galloper_attribute;

/**
 * The values of ::galloper_attribute. Those from `ORDER` on have a number only in a game.
 *
 * An order is given by its place on the ladder, and a division order (one order to all of a
 * general's units) by its place in `division.orders`. A piece is active if it holds an objective or
 * is a commander-in-chief.
 */
enum galloper_attribute_values {
    GALLOPER_ATTRIBUTE_KIND = 1,        /**< Its ::galloper_kind. */
    GALLOPER_ATTRIBUTE_SIDE = 2,        /**< Its side in a scenario or a game. */
    GALLOPER_ATTRIBUTE_COMMANDER = 3,   /**< The piece above it in a scenario or a game. */
    GALLOPER_ATTRIBUTE_RATING = 4,      /**< 1 (best) to 5; 3 unless set. */
    GALLOPER_ATTRIBUTE_PERSONALITY = 5, /**< An officer's ::galloper_personality. */
    GALLOPER_ATTRIBUTE_INITIATIVE = 6,  /**< An officer's initiative, 1 to 3. */
    GALLOPER_ATTRIBUTE_RADIUS = 7,      /**< An officer's command radius. */
    GALLOPER_ATTRIBUTE_FOOT_RADIUS = 8, /**< A brigadier's radius for foot and guns. */
    GALLOPER_ATTRIBUTE_OBJECTIVES = 9,  /**< Its objectives: bit n - 1 is objective n. */
    GALLOPER_ATTRIBUTE_ARRIVES = 10,    /**< A turn, or ::GALLOPER_ARRIVES_ON_CALL. */
    GALLOPER_ATTRIBUTE_X = 11,          /**< Its place on the map. */
    GALLOPER_ATTRIBUTE_Y = 12,          /**< Its place on the map. */
    GALLOPER_ATTRIBUTE_ORDER = 13,      /**< Tricorne Wars: the order that it is on. */
    GALLOPER_ATTRIBUTE_PRESENCE = 14,   /**< Its ::galloper_presence. */
    GALLOPER_ATTRIBUTE_ORDERED = 15,    /**< 1 once it has been ordered this turn. */
    GALLOPER_ATTRIBUTE_REROLLS = 16,    /**< The re-rolls that an officer has left this turn. */
    GALLOPER_ATTRIBUTE_POINTS = 17,     /**< Clausewitz: an officer's saved points. */
    GALLOPER_ATTRIBUTE_CHITS = 18,      /**< Clausewitz: the chits that he has taken this turn. */
    GALLOPER_ATTRIBUTE_ALLOWANCE = 19,  /**< Clausewitz: the chits that he may take this turn. */
    GALLOPER_ATTRIBUTE_BLUNDERED = 20,  /**< Clausewitz: 1 after a blunder or a stop this turn. */
    GALLOPER_ATTRIBUTE_ACTIONS = 21,    /**< Clausewitz: the actions that a unit has left. */
    GALLOPER_ATTRIBUTE_RESTRICTED = 22, /**< Clausewitz: the division order it obeys, or 0. */
    GALLOPER_ATTRIBUTE_WRITTEN = 23,    /**< Tricorne Wars: an officer's order as written. */
    GALLOPER_ATTRIBUTE_PENDING = 24,    /**< Tricorne Wars: an order yet to be heeded, or 0. */
    GALLOPER_ATTRIBUTE_PIPS = 25,       /**< Tricorne Wars: the pips that he has left. */
    GALLOPER_ATTRIBUTE_ACTIVE = 26      /**< Clausewitz: 1 if it can take part in a turn. */
};

GALLOPER_END_DECLS

#endif
