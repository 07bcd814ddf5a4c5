/* 95% intervals. They use only arithmetic and square roots, which every platform rounds alike. */
#ifndef GLPR_SIM_INTERVAL_H
#define GLPR_SIM_INTERVAL_H

#include "sim/layout.h"

/* The share of independent games in which something happened. */
galloper_estimate glpr_estimate_count(uint64_t hits, uint64_t games);

/* A ratio of sums over games. A share lies from 0 to 1, and a mean is never below 0. */
galloper_estimate glpr_estimate_ratio(const double sums[GLPR_SUMS], uint64_t games, bool is_share);

#endif
