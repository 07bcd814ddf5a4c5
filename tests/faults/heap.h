/* The linker sends the library's allocations through here, to be counted or failed. */
#ifndef TESTS_HEAP_H
#define TESTS_HEAP_H

#include <stdbool.h>

/* The blocks allocated less those freed. Only a change in it means anything. */
int heap_blocks(void);

/* Has one allocation fail, counting from 1 from now; 0 for none. */
void heap_fail(int which);

/* Stops that, and says whether the allocation came. */
bool heap_recover(void);

#endif
