/**
 * @file
 * Orders of battle as people keep them.
 */
#ifndef GALLOPER_IMPORT_H
#define GALLOPER_IMPORT_H

#include <galloper/base.h>

#endif
