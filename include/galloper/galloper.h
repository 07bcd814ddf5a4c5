/**
 * @file
 * The whole of Galloper. base.h states the conventions that all of it follows.
 *
 * These words are used throughout. The manual's glossary has the rest.
 *
 * - The *host* is the program that calls the library.
 * - A *piece* is an officer or a unit of troops, and a *roster* is a list of who commands whom.
 * - An *ADC* is an aide-de-camp: a rider who carries an officer's message.
 * - A *chit* is a counter that is drawn from a bag, to say which side may act next.
 * - The *umpire* sees everything, and reports what has happened on the tabletop.
 * - A game *on a map* knows where each piece is. A game *by tape* asks for each distance.
 * - *Real* dice are thrown by the players. *Seeded* dice come from a *stream* in the library.
 * - The *ladder* is the list of orders from the boldest to the most cautious.
 * - A d6 is a die of six sides, and 2d6 is two of them.
 * - A dotted name, such as `adc.cost`, is a setting of the rules: see rules.h.
 */
#ifndef GALLOPER_H
#define GALLOPER_H

#include <galloper/adc.h>
#include <galloper/army.h>
#include <galloper/bag.h>
#include <galloper/base.h>
#include <galloper/dice.h>
#include <galloper/facts.h>
#include <galloper/files.h>
#include <galloper/game.h>
#include <galloper/import.h>
#include <galloper/length.h>
#include <galloper/names.h>
#include <galloper/odds.h>
#include <galloper/piece.h>
#include <galloper/report.h>
#include <galloper/roll.h>
#include <galloper/rules.h>
#include <galloper/scenario.h>
#include <galloper/simulation.h>
#include <galloper/step.h>
#include <galloper/store.h>
#include <galloper/table.h>
#include <galloper/verdict.h>

#endif
