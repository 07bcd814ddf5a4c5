/**
 * @file
 * The whole of Galloper. base.h states the conventions that all of it follows.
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
