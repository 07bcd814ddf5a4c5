/**
 * @file
 * An aide-de-camp who rides with a message, for a turn loop of one's own.
 */
#ifndef GALLOPER_ADC_H
#define GALLOPER_ADC_H

#include <galloper/length.h>
#include <galloper/rules.h>

GALLOPER_BEGIN_DECLS

/** A rider. He has `adc.actions` actions a turn, each of `adc.move`. */
typedef struct galloper_adc galloper_adc;

/** How a rider is getting on. */
typedef struct galloper_ride {
    int32_t message;          /**< What he carries. Its meaning is the host's. */
    int32_t arrived;          /**< 1 once he has delivered it. */
    int32_t actions;          /**< His actions left this turn. */
    galloper_length distance; /**< How far he has to go. */
    galloper_point place;     /**< Where he is, if he rides on a map. */
    int32_t on_map;           /**< 1 if he does, and 0 by tape. */
    int32_t reserved[5];      /**< Zero. */
} galloper_ride;

/**
 * Sends a rider across a map, with a full turn's actions.
 * @param from Where he starts.
 * @param to Where his target is now.
 * @param message Any number, such as an order's place on the ladder. He only carries it.
 */
GALLOPER_API galloper_status galloper_adc_new_on_map(const galloper_rules *rules,
                                                     const galloper_point *from,
                                                     const galloper_point *to, int32_t message,
                                                     galloper_adc **adc);

/**
 * Sends a rider who knows only how far he has to go, with a full turn's actions.
 * @param message Any number, such as an order's place on the ladder. He only carries it.
 */
GALLOPER_API galloper_status galloper_adc_new_by_tape(const galloper_rules *rules,
                                                      galloper_length distance, int32_t message,
                                                      galloper_adc **adc);

/** Copies a rider. */
GALLOPER_API galloper_status galloper_adc_clone(const galloper_adc *adc, galloper_adc **copy);

/** Frees a rider. */
GALLOPER_API void galloper_adc_free(galloper_adc *adc);

/** Tells a rider on a map where his target is now. */
GALLOPER_API galloper_status galloper_adc_aim(galloper_adc *adc, const galloper_point *to,
                                              galloper_error *error);

/** Tells a rider by tape how far his target is now. */
GALLOPER_API galloper_status galloper_adc_measure(galloper_adc *adc, galloper_length distance,
                                                  galloper_error *error);

/**
 * Rides for 1 or more actions, and stops early on arriving. One action at a time ends the turn
 * exactly where all at once would.
 * @return ::GALLOPER_ERROR_REFUSED if he has fewer left, or has delivered already.
 */
GALLOPER_API galloper_status galloper_adc_ride(galloper_adc *adc, int32_t actions,
                                               galloper_error *error);

/** Begins a turn: he has all his actions again. */
GALLOPER_API galloper_status galloper_adc_next_turn(galloper_adc *adc);

/** Says how he is getting on. */
GALLOPER_API galloper_status galloper_adc_state(const galloper_adc *adc, galloper_ride *ride);

GALLOPER_END_DECLS

#endif
