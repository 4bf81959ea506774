/* Seeded errors of execution. */
#pragma once

#include <hogline.h>

/* Independent normal errors with these standard deviations. They come in opposite pairs, which
 * takes the luck out of their mean. One seed gives the same bits on every machine. */
void hl_draw_slips(HoglineSlip slips[], int count, HoglineSlip deviation, uint64_t seed);

/* From 0 to under 1, by SplitMix64. */
double hl_uniform(uint64_t *state);
