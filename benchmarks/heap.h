/* The most heap in use, counted by standing in front of glibc's allocator. For one thread only. */
#ifndef BENCHMARKS_HEAP_H
#define BENCHMARKS_HEAP_H

#include <stddef.h>

void heap_watch(void);

/* The most that was in use since then, above what was in use then. */
size_t heap_peak(void);

#endif
