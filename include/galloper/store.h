/**
 * @file
 * Files that several programs may write.
 */
#ifndef GALLOPER_STORE_H
#define GALLOPER_STORE_H

#include <galloper/base.h>

#endif
