/* What a tool's author would otherwise write: each rolls so many d6 and returns their sum. */
#ifndef BENCHMARKS_YARDSTICK_H
#define BENCHMARKS_YARDSTICK_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

int64_t yardstick_plain(int64_t dice);  /* built with -O2 */
int64_t yardstick_native(int64_t dice); /* built with -O3 -march=native */

#ifdef __cplusplus
}
#endif

#endif
