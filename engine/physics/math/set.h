/* Sets of stones: bit i is the stone at index i. An HlInt holds one set in each lane. */
#pragma once

#include "real.h"

typedef unsigned HlSet;

static inline HlSet hl_only(int index) { return 1U << index; }
static inline int hl_first(HlSet set) { return __builtin_ctz(set); }
static inline HlMask hl_holds(HlInt sets, int index) {
  return (sets & hl_only(index)) == hl_only(index);
}

/* Declares `index`, and runs the block for each member of the set. */
#define HL_EACH(index, set)                                                                        \
  for (int index##_left = (int)(set), (index) = 0;                                                 \
       index##_left && ((index) = hl_first((HlSet)index##_left), 1);                               \
       index##_left &= index##_left - 1)
