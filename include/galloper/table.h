/**
 * @file
 * A game as people play it at the table.
 */
#ifndef GALLOPER_TABLE_H
#define GALLOPER_TABLE_H

#include <galloper/base.h>

#endif
