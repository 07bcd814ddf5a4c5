/**
 * @file
 * An aide-de-camp (ADC), who rides with a message. It is for a host that runs the turn itself.
 */
#ifndef GALLOPER_ADC_H
#define GALLOPER_ADC_H

#include <galloper/length.h>
#include <galloper/rules.h>

GALLOPER_BEGIN_DECLS

/** A rider. He has `adc.actions` actions in a turn, and each takes him the length `adc.move`. */
typedef struct galloper_adc galloper_adc;

/** How a rider is getting on. */
typedef struct galloper_ride {
    int32_t message;          /**< What he carries. Its meaning is the host's. */
    int32_t arrived;          /**< 1 once he has delivered it. */
    int32_t actions;          /**< His actions left this turn. */
    galloper_length distance; /**< How far he has to go. */
    galloper_point place;     /**< Where he is, if he rides on a map. */
    int32_t on_map;           /**< 1 if he does, and 0 if the host measures for him. */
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
 * Sends a rider by tape, with a full turn's actions. He knows only how far he has to go.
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

/** Tells a rider who was sent by tape how far away his target is now. */
GALLOPER_API galloper_status galloper_adc_measure(galloper_adc *adc, galloper_length distance,
                                                  galloper_error *error);

/**
 * Rides for 1 or more actions, and stops early on arriving. He ends the turn at exactly the same
 * place whether he is given his actions one at a time or all at once.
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
